//! The checks cover the API, and their inputs meet their aims.
