//! Submissions that are saved or laid out awkwardly, or cannot be read.

use std::io::{Cursor, Write};
use std::path::Path;

use pretty_assertions::assert_eq;
use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::support::{root, write};

/// What grading an awkward submission must give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    /// The clean solution's marks, and no problem.
    Full,
    /// Marks for all but this function, and a problem with these words.
    Loses(&'static str, &'static str),
    /// No marks, and a problem with these words.
    Nothing(&'static str),
    /// Not even a zero, and a problem with these words.
    Unopened(&'static str),
}

type Files = Vec<(&'static str, Vec<u8>)>;

/// Writes one submission of each awkward kind into `class`, and returns their names.
pub fn awkward_files(class: &Path) -> Vec<(&'static str, Expected)> {
    let solution = fixture("samples/solution.lisp");
    let sound = saved_oddly(&solution)
        .into_iter()
        .chain(laid_out_oddly(&solution));
    let sound = sound.map(|(name, files)| (name, Expected::Full, files));
    let litter = ["__MACOSX/._bom.lisp", ".DS_Store", "bom.fas"];
    litter.iter().for_each(|path| write(class.join(path), "\0"));
    let put = |(name, expected, files): (_, _, Files)| {
        for (path, bytes) in files {
            write(class.join(path), bytes);
        }
        (name, expected)
    };
    sound.chain(unreadable(&solution)).map(put).collect()
}

fn saved_oddly(solution: &str) -> Vec<(&'static str, Files)> {
    let utf16 = format!("\u{feff}; acção\r\n{solution}");
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"; ac\xe7\xe3o\n", solution.as_bytes()].concat();
    let file = |path, text: &str| vec![(path, text.into())];
    vec![
        ("bom", file("bom.lisp", &format!("\u{feff}{solution}"))),
        ("crlf", file("crlf.lisp", &solution.replace('\n', "\r\n"))),
        ("latin-1", vec![("latin-1.lisp", latin1)]),
        ("utf-16", vec![("utf-16.lisp", utf16)]),
        ("UPPER", file("UPPER.LISP", solution)),
        ("upper~2", file("upper.txt", solution)),
        ("acção (1)", file("acção (1).lisp", solution)),
    ]
}

fn laid_out_oddly(solution: &str) -> Vec<(&'static str, Files)> {
    let (boards, rest) = solution.split_once(";;; States").unwrap();
    let loader = r#"(load (compile-file "C:\\ia\\utils.lisp")) (mapc #'load '("B.fas" "src/a"))"#;
    let broken = format!("{solution}(defun cria-tabuleiro () nil)");
    let edited = fixture("utils.lisp") + "(error \"edited\")";
    let loader = vec![
        ("loader/main.lisp", loader.into()),
        ("loader/src/a.lisp", rest.into()),
        ("loader/src/b.lisp", boards.into()),
    ];
    let parts = vec![
        ("parts/a [2].lisp", rest.into()),
        ("parts/b [1].lisp", boards.into()),
        ("parts/debug.lisp", "(defun resultado (a b) nil)".into()),
    ];
    let backups = vec![
        ("backups/a.bak.lisp", broken.clone().into()),
        ("backups/old/proj.lisp", broken.into()),
        ("backups/proj.lisp", solution.into()),
        ("backups/tests.lisp", "(load \"proj\") (loop)".into()),
        ("backups/utils.lisp", edited.into()),
    ];
    let nested = zip("inner.zip", &zip("src/proj.lisp", solution.as_bytes()));
    vec![
        ("loader", loader),
        ("parts", parts),
        ("backups", backups),
        ("nested", vec![("nested.zip", nested)]),
    ]
}

fn unreadable(solution: &str) -> Vec<(&'static str, Expected, Files)> {
    let nothing = |name, path, bytes, cause| (name, Expected::Nothing(cause), vec![(path, bytes)]);
    let unopened =
        |name, path, bytes, cause| (name, Expected::Unopened(cause), vec![(path, bytes)]);
    let unbalanced = solution.replace("(defun qualidade (state)", "(defun qualidade (state) (");
    let escape = zip("../escaped.lisp", solution.as_bytes());
    let oversize = zip("proj.lisp", &vec![b' '; 3 << 20]);
    let other = "(defun faz-restricao (a b) (cons a b))";
    vec![
        nothing("report", "report.pdf", "%PDF-1.4".into(), "a PDF"),
        nothing("empty", "empty.lisp", Vec::new(), "empty"),
        unopened("escape", "escape.zip", escape, "leads out of"),
        unopened("damaged", "damaged.rar", "Rar!".into(), "cannot be read"),
        unopened("oversize", "oversize.zip", oversize, "over the limit"),
        nothing("other", "other.lisp", other.into(), "another assignment"),
        (
            "unbalanced",
            Expected::Loses("qualidade", "never closed"),
            vec![("unbalanced.lisp", unbalanced.into())],
        ),
    ]
}

fn fixture(path: &str) -> String {
    std::fs::read_to_string(root("lisp-fixtures/tetris").join(path)).unwrap()
}

fn zip(path: &str, contents: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(path, SimpleFileOptions::default()).unwrap();
    zip.write_all(contents).unwrap();
    zip.finish().unwrap().into_inner()
}

impl Expected {
    /// Panics unless `row`, one of the report's submissions, is as expected.
    pub fn check(self, row: &Value) {
        let (name, problems) = (&row["name"], row["problems"].to_string());
        match self {
            Self::Full => {
                assert_eq!(
                    (&row["score"], &*problems),
                    (&row["max_score"], "[]"),
                    "{name}"
                );
            }
            Self::Loses(function, cause) => {
                assert_eq!(row["faulty"], Value::from([function]), "{name}");
                assert!(row["score"].as_f64() > Some(0.0), "{name}");
                assert!(problems.contains(cause), "{name}: {problems}");
            }
            Self::Unopened(cause) => {
                assert!(row["score"].is_null() && row["unopened"] == true, "{name}");
                assert!(problems.contains(cause), "{name}: {problems}");
            }
            Self::Nothing(cause) => {
                assert_eq!(row["score"].as_f64(), Some(0.0), "{name}");
                assert!(problems.contains(cause), "{name}: {problems}");
            }
        }
    }
}
