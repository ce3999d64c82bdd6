//! Bpgame.
