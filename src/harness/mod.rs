//! Setting and grading an assignment. Nothing here knows a game or a course.

pub mod assignment;
pub mod audit;
pub mod draft;
pub mod export;
pub mod files;
pub mod finding;
pub mod grade;
pub mod host;
pub mod intake;
pub mod language;
pub mod lisp;
pub mod record;
pub mod report;
pub mod review;
pub mod semester;
pub mod similar;
pub mod suite;
pub mod syntax;
pub mod text;
mod toml_file;
