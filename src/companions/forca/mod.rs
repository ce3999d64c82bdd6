//! Forca.
