//! What kind of file this is, by its name and by its first bytes.

use crate::harness::finding::Content;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Lisp,
    Zip,
    Tar,
    Gzip,
    SevenZip,
    Rar,
    /// An archive of a kind that we do not open.
    Sealed,
    Compiled,
    /// It may say how the parts of a solution are joined.
    Script,
    /// Certainly not code.
    Other(Content),
    Unknown,
}

const PDF: Format = Format::Other(Content::Pdf);
const DOCUMENT: Format = Format::Other(Content::Document);
const WEB_PAGE: Format = Format::Other(Content::WebPage);

impl Format {
    pub fn of_name(name: &str) -> Self {
        let name = name.to_lowercase();
        match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "lisp" | "lsp" | "cl" => Self::Lisp,
            "zip" => Self::Zip,
            "tar" => Self::Tar,
            "gz" | "tgz" => Self::Gzip,
            "7z" => Self::SevenZip,
            "rar" => Self::Rar,
            "xz" | "txz" | "bz2" | "tbz" | "tbz2" | "zst" | "lz" | "lzma" | "z" | "zipx"
            | "ace" | "arj" | "lzh" | "cab" | "sit" | "sitx" | "dmg" | "iso" | "gpg" => {
                Self::Sealed
            }
            "fas" | "fasl" | "lib" | "mem" | "x86f" | "ofasl" => Self::Compiled,
            "sh" | "bat" | "cmd" | "ps1" => Self::Script,
            "pdf" => PDF,
            "doc" | "docx" | "odt" | "rtf" | "pages" => DOCUMENT,
            "html" | "htm" => WEB_PAGE,
            "png" | "jpg" | "jpeg" | "gif" | "mp4" | "mov" => Self::Other(Content::Media),
            "xls" | "xlsx" | "ods" | "ppt" | "pptx" => Self::Other(Content::Spreadsheet),
            _ if name.ends_with("makefile") => Self::Script,
            _ => Self::Unknown,
        }
    }

    /// What the bytes say, which outranks the name: renaming a PDF does not make it Lisp.
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        const SIGNATURES: [(&[u8], Format); 14] = [
            (b"%PDF-", PDF),
            (b"{\\rtf", DOCUMENT),
            (b"\xd0\xcf\x11\xe0", DOCUMENT),
            (b"<!DOCTYPE", WEB_PAGE),
            (b"<html", WEB_PAGE),
            (b"PK\x03\x04", Format::Zip),
            (b"\x1f\x8b", Format::Gzip),
            (b"Rar!", Format::Rar),
            (b"7z\xbc\xaf", Format::SevenZip),
            (b"\xfd7zXZ", Format::Sealed),
            (b"BZh91AY", Format::Sealed),
            (b"(|SYSTEM|::|VERSION|", Format::Compiled),
            (b"(SYSTEM::VERSION", Format::Compiled),
            (b"# FASL", Format::Compiled),
        ];
        let has_at = |offset: usize, mark: &[u8]| {
            (bytes.get(offset..)).is_some_and(|rest| rest.starts_with(mark))
        };
        // Word's and LibreOffice's documents are zips, known by the name of their first member.
        if has_at(0, b"PK") && (has_at(30, b"[Content_Types]") || has_at(30, b"mimetype")) {
            return Some(DOCUMENT);
        }
        if has_at(257, b"ustar\0") || has_at(257, b"ustar  \0") {
            return Some(Self::Tar);
        }
        let known = SIGNATURES.iter().find(|(mark, _)| has_at(0, mark));
        known.map(|&(_, format)| format)
    }

    pub fn is_archive(self) -> bool {
        matches!(self, Self::Zip | Self::Tar | Self::Gzip) || self.is_solid()
    }

    /// Whether it is an archive whose members are compressed together.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::SevenZip | Self::Rar)
    }
}

/// The encoding that a BOM announces, which alone keeps text from being ASCII.
pub fn saved_as(bytes: &[u8]) -> Option<&'static str> {
    encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.name())
}

/// Whether more of it is control characters than any text has.
pub fn is_binary(text: &str) -> bool {
    let is_odd = |c: &char| c.is_ascii_control() && !c.is_ascii_whitespace();
    text.chars().filter(is_odd).count() * 20 > text.len()
}
