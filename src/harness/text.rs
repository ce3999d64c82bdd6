//! Text as people really save it, and text that is safe to show.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Serialize};

/// The most bytes that a text file may hold.
pub const MOST_BYTES: u64 = 16 << 20;

/// Bad input, with the file and place that the user must look at.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct InputError {
    place: String,
    cause: String,
}

impl InputError {
    pub fn new(place: impl ToString, cause: impl ToString) -> Self {
        Self {
            place: place.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// A text, and what messages call the file that it came from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

impl TextFile {
    pub fn read(path: &Path) -> Result<Self, InputError> {
        let (name, text) = (path.display().to_string(), read(path)?);
        Ok(Self { name, text })
    }

    /// Its name without the folders.
    pub fn bare_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }
}

/// Reads a text file, or standard input for `-`.
pub fn read(path: &Path) -> Result<String, InputError> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

/// Reads at most [`MOST_BYTES`] of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, InputError> {
    let fail = |cause: std::io::Error| InputError::new(path.display(), cause);
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(std::io::stdin()),
        _ => Box::new(File::open(path).map_err(fail)?),
    };
    let mut bytes = Vec::new();
    source
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(fail)?;
    if bytes.len() as u64 > MOST_BYTES {
        let cause = format!("the file is over the limit of {} MiB", MOST_BYTES >> 20);
        return Err(InputError::new(path.display(), cause));
    }
    Ok(bytes)
}

/// The text that `bytes` hold, and the encoding that they were saved in.
pub fn text_and_encoding(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector
        .guess(Some(b"pt"), Utf8Detection::Allow)
        .decode(bytes);
    (text, encoding)
}

/// The text, less a BOM or a DOS end mark, with its lines ended by LF.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _) = text_and_encoding(bytes);
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text`, saved with the encoding, BOM and line ends of `model`.
pub fn encode_like(model: &[u8], text: &str) -> Vec<u8> {
    let (old, encoding) = text_and_encoding(model);
    let line_end = ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| old.contains(end));
    let bom = Encoding::for_bom(model).map_or("", |_| "\u{feff}");
    let text = bom.to_owned() + &text.replace('\n', line_end.unwrap_or("\n"));
    match encoding.encode(&text) {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        (bytes, _, false) => bytes.into_owned(),
        // Latin-1 cannot hold the new text.
        (.., true) => text.clone().into_bytes(),
    }
}

/// Replaces the characters that a terminal would obey, and that XML forbids.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        (c.is_control() && c != '\n' && c != '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if text.contains(is_unsafe) {
        text.replace(is_unsafe, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// `text` on one line of at most `most` characters.
pub fn one_line(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The candidate that `name` was most likely meant to be.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    candidates
        .into_iter()
        .map(|candidate| {
            (
                strsim::damerau_levenshtein(&name, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|&(distance, _)| distance <= (name.len() / 4).clamp(1, 4))
        .min()
        .map(|(_, candidate)| candidate)
}

pub fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn every_way_of_saving_reads_alike() {
        let windows = "; acção\r\n(a)\r\n";
        let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{windows}")
                .encode_utf16()
                .flat_map(order)
                .collect()
        };
        for bytes in [
            windows.as_bytes().to_vec(),
            format!("\u{feff}{windows}\u{1a}").into_bytes(),
            b"; ac\xe7\xe3o\r(a)\r".to_vec(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes), "; acção\n(a)\n");
            let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(&bytes);
            assert_eq!(encode_like(bytes, &decode(bytes)), bytes);
        }
    }

    #[test]
    fn a_few_latin_letters_are_not_taken_for_another_alphabet() {
        for text in [
            "; grupo nº 7",
            "João",
            "(é)",
            "; ç",
            "Conceição;17,5",
            "Núñez, Inês",
            "1ª",
        ] {
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0), text);
        }
    }

    #[test]
    fn escape_sequences_are_disarmed() {
        assert_eq!(harmless("a\u{1b}[2J\n\u{202e}"), "a\u{fffd}[2J\n\u{fffd}");
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(nearest("accoes", ["ACOES", "solucao"]), Some("ACOES"));
        assert_eq!(nearest("accoes", ["solucao"]), None);
    }
}
