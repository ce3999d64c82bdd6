//! Adjusting marks in a browser. Every change goes straight to `adjustments.toml`, and every
//! page is made from that file as it is then, so the server holds nothing that could be lost.

mod desk;
mod groups;
mod pages;
mod printer;
mod server;

pub use server::Server;

use sha2::{Digest, Sha256};

/// A name for a page that needs no quoting, and stays the same while the class changes.
fn page_name(kind: &str, identity: &str) -> String {
    let digest = super::text::hexadecimal(&Sha256::digest(identity)[..8]);
    format!("{kind}-{digest}")
}
