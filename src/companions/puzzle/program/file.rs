//! Reading and writing pictures.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};

use crate::harness::{files, text};

/// Also keeps a side's pixels times the number of tiles within a `u32`.
const MOST_PIXELS: u64 = 64_000_000;
const JPEG_QUALITY: u8 = 90;

/// The picture in a file, whatever its name says, turned the way that its camera was held.
pub fn read(path: &Path) -> Result<RgbImage> {
    let mut file = BufReader::new(File::open(path)?);
    // A plain PPM is text, which an editor may have saved with a BOM or in UTF-16.
    let start = file.fill_buf()?;
    if !start.starts_with(b"P") && text::decode(start).starts_with("P3") {
        return decode(&mut Cursor::new(text::read(path)?));
    }
    decode(&mut file)
}

trait Source: BufRead + Seek {}
impl<T: BufRead + Seek> Source for T {}

fn decode(source: &mut dyn Source) -> Result<RgbImage> {
    const DAMAGED: &str = "the picture cannot be read";
    let reader = ImageReader::new(source).with_guessed_format()?;
    ensure!(
        reader
            .format()
            .is_some_and(|format| format.reading_enabled()),
        "this is not a PNG, JPEG or PPM picture"
    );
    let mut decoder = reader.into_decoder().context(DAMAGED)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "{width} by {height} pixels is over the limit of {} million",
        MOST_PIXELS / 1_000_000
    );
    let orientation = decoder.orientation().context(DAMAGED)?;
    let mut picture = DynamicImage::from_decoder(decoder).context(DAMAGED)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

/// A file to write, in the format that its name asks for.
pub struct Destination<'a> {
    path: &'a Path,
    format: ImageFormat,
}

impl<'a> Destination<'a> {
    pub fn new(path: &'a Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            Some("png") => ImageFormat::Png,
            Some("jpg" | "jpeg") => ImageFormat::Jpeg,
            Some("ppm") => ImageFormat::Pnm,
            _ => bail!("{}: --out must end in .png, .jpg or .ppm", path.display()),
        };
        Ok(Self { path, format })
    }

    /// Whether `other` leads to the same file.
    pub fn is(&self, other: &Path) -> bool {
        matches!((self.path.canonicalize(), other.canonicalize()), (Ok(a), Ok(b)) if a == b)
    }

    pub fn write(&self, picture: &RgbImage) -> std::io::Result<()> {
        files::write_atomically(self.path, |out| {
            match self.format {
                ImageFormat::Png => picture.write_with_encoder(PngEncoder::new(out)),
                ImageFormat::Jpeg => {
                    picture.write_with_encoder(JpegEncoder::new_with_quality(out, JPEG_QUALITY))
                }
                _ => picture.write_with_encoder(
                    PnmEncoder::new(out).with_subtype(PnmSubtype::Pixmap(SampleEncoding::Binary)),
                ),
            }
            .map_err(std::io::Error::other)
        })
    }
}
