//! Remarks for Moodle's feedback cell, which it shows as HTML.

use quick_xml::escape::partial_escape;

use crate::harness::text::harmless;

/// `cell` with `remarks` as its last paragraph.
pub fn with_remarks(cell: &str, remarks: &str) -> String {
    let text = partial_escape(harmless(remarks.trim())).replace('\n', "<br>");
    let paragraph = format!("<p>{text}</p>");
    // A worksheet that was exported after an upload has them already.
    if text.is_empty() || cell.contains(&paragraph) {
        return cell.to_owned();
    }
    // A spreadsheet runs no cell that starts with a tag, and Moodle shows no apostrophe for it.
    match cell.trim() {
        old if old.is_empty() || old.starts_with('<') => format!("{old}{paragraph}"),
        old => format!("<p>{old}</p>{paragraph}"),
    }
}
