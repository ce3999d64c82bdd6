//! Rastros.
