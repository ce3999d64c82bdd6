//! `gabarito review`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::TempDir;

use crate::adjusting::{FULL, HALF, marks};
use crate::chromium::Chromium;
use crate::reports::{class, grade};
use crate::support::{command, read, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_teacher_goes_from_the_queue_to_the_gradebook: Clisp & Chromium,
        only_its_own_page_is_answered: Clisp,
        it_links_to_similar_submissions_and_no_report_does: Clisp & Chromium,
        two_tabs_and_an_editor_lose_nothing: Clisp,
        a_kill_in_mid_save_loses_no_saved_change: Clisp,
    ]
}

struct Review {
    process: Child,
    url: String,
}

impl Review {
    fn start(folder: &TempDir) -> Self {
        let mut command = command(folder, &["review", "out"]);
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let url = lines.next().unwrap().unwrap();
        Self { process, url }
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    fn stop(mut self) {
        self.signal(Signal::INT);
        assert!(self.process.wait().unwrap().success());
    }

    /// The status of a request as our own page would send it, but for what `alter` does to it.
    fn ask(&self, page: &str, body: &str, alter: impl Fn(String) -> String) -> Option<u16> {
        let (host, path) = self.url["http://".len()..].split_once('/')?;
        let method = if body.is_empty() { "GET" } else { "POST" };
        let request = format!(
            "{method} /{path}{page} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
            Connection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let (mut stream, mut reply) = (TcpStream::connect(host).ok()?, String::new());
        stream.write_all(alter(request).as_bytes()).ok()?;
        stream.read_to_string(&mut reply).ok()?;
        reply.split(' ').nth(1)?.parse().ok()
    }

    fn comment(&self, text: &str) -> bool {
        self.ask("change", &comment(text), |it| it) == Some(200)
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

fn comment(text: &str) -> String {
    json!({ "add": [{ "comment": { "who": "rui", "text": text } }], "remove": [] }).to_string()
}

fn one_graded() -> TempDir {
    let folder = class(&[("rui", HALF)]);
    grade(&folder, &["--out", "out"]).shows(1, &[]);
    folder
}

const SCRIPT: &str = "</pre><img src=x><script>document.title=1</script>";

fn a_teacher_goes_from_the_queue_to_the_gradebook() {
    let hostile = format!("\"{SCRIPT}\" {HALF}");
    let folder = class(&[("ana", &hostile), ("eva", HALF), ("ivo", "accao")]);
    let path = |name| folder.path().join(name);
    for (file, body) in [
        ("class/rui/a.lisp", "(cdr accao)"),
        ("class/rui/b.lisp", FULL),
    ] {
        write(path(file), format!("(defun accao-coluna (accao) {body})"));
    }
    write(path("class/zoe.zip"), "PK\u{3}\u{4} cut short");
    let rows = ["Ana", "Eva", "Ivo", "Rui", "Zoe"].iter().enumerate();
    let rows =
        String::from_iter(rows.map(|(id, name)| format!("Participant {id},{name},,20.00\n")));
    write(
        path("export.csv"),
        format!("Identifier,Full name,Grade,Maximum grade\n{rows}"),
    );
    grade(&folder, &["--out", "out", "--gradebook", "export.csv"]).shows(1, &[]);
    assert_eq!(
        marks(&folder),
        "ana 1.0>1.0, eva 1.0>1.0, ivo 0.0>0.0, rui 0.0>0.0, zoe null>null"
    );

    let (review, mut tab) = (Review::start(&folder), Chromium::start());
    let press = |tab: &mut Chromium, keys: &str| {
        tab.leave(|it| it.press(keys));
        tab.text("h1")
    };
    tab.open(&review.url);
    assert_eq!(press(&mut tab, "n"), "rui");
    tab.click("[name=files]:checked");
    tab.click("[name=files][value$='b.lisp']");
    tab.leave(|it| it.click("[data-kind=choose] button"));
    assert_eq!(press(&mut tab, "n"), "zoe");
    press(&mut tab, "m0,5\tIt opened by hand.\n");
    press(&mut tab, "d");
    assert_eq!(tab.text("#queue h2"), "Nothing needs a person");

    tab.leave(|it| it.click("#groups a"));
    assert_eq!(press(&mut tab, "m1.5\tOne bound.\n"), "2 in accao-coluna");
    tab.leave(|it| it.click("main h2 a"));
    tab.click("a.jump");
    assert!(tab.text(":target").contains(SCRIPT));
    assert_eq!(
        tab.value("[document.images.length, document.title]"),
        json!([0, "ana: review"])
    );
    press(&mut tab, "j");
    assert_eq!(press(&mut tab, "j"), "ivo");
    tab.press("m9\tToo much.\n");
    tab.wait_for("$('#status').innerText.includes('from 0 to 2')");
    tab.leave(|it| drop(it.value("location.reload()")));
    press(&mut tab, "m1\tNearly.\n");
    press(&mut tab, "cUse car.\n");
    press(&mut tab, "m2\tA slip of mine.\n");
    press(&mut tab, "u");

    review.stop();
    let filled = read(path("out/gradebook-filled.csv"));
    let grades = Vec::from_iter(filled.lines().filter_map(|row| row.split(',').nth(2)));
    assert_eq!(
        grades,
        ["Grade", "15.00", "15.00", "10.00", "20.00", "5.00"]
    );
    assert!(read(path("out/feedback/ivo.html")).contains("Use car."));
}

fn only_its_own_page_is_answered() {
    let folder = one_graded();
    let review = Review::start(&folder);
    let secret = review.url.rsplit('/').nth(1).unwrap();
    for (page, body) in [("", String::new()), ("change", comment("Forged."))] {
        for (from, to) in [
            (secret, "guess"),
            (secret, ""),
            ("Origin: http://127.0.0.1", "Origin: http://example.org"),
            ("127.0.0.1", "example.org"),
        ] {
            assert_eq!(
                review.ask(page, &body, |it| it.replace(from, to)),
                Some(403),
                "{to}"
            );
        }
    }
    assert_eq!(review.ask("", "", |it| it), Some(200));
    assert!(!folder.path().join("out/adjustments.toml").exists());
}

fn it_links_to_similar_submissions_and_no_report_does() {
    let folder = class(&[("ana", FULL), ("rui", HALF)]);
    run(&folder, "similar class --out out").shows(0, &[]);
    grade(&folder, &["--out", "out"]).shows(1, &[]);
    for file in ["feedback/ana.html", "marks.csv", "report.json"] {
        assert!(!read(folder.path().join("out").join(file)).contains("imilar"));
    }
    let (review, mut tab) = (Review::start(&folder), Chromium::start());
    tab.open(&review.url);
    tab.leave(|tab| tab.click("nav a[href='similar.html']"));
    assert_eq!(tab.text("h1"), "No pair stands out among 2 submissions.");
    write(folder.path().join("out/similar.html"), "The teacher's own.");
    assert_eq!(review.ask("similar.html", "", |it| it), Some(404));
}

fn two_tabs_and_an_editor_lose_nothing() {
    let folder = one_graded();
    let file = folder.path().join("out/adjustments.toml");
    let review = Review::start(&folder);
    assert!(review.comment("First."));
    let by_hand = read(&file) + "\n# Mine.\n[[adjust]]\nwho='rui'\nadd=1\nreason='By hand.'\n";
    write(&file, &by_hand);
    std::thread::scope(|scope| {
        for tab in 0..2 {
            let review = &review;
            scope
                .spawn(move || (0..5).for_each(|n| assert!(review.comment(&format!("{tab}.{n}")))));
        }
    });
    assert!(read(&file).starts_with(&by_hand));
    assert_eq!(read(&file).matches("[[comment]]").count(), 11);

    let saved = read(&file);
    write(&file, format!("{saved}[[adj"));
    assert!(!review.comment("Not over a half-typed file."));
    assert_eq!(read(&file), format!("{saved}[[adj"));
    write(&file, saved);
    review.stop();
    assert_eq!(marks(&folder), "rui 1.0>2.0");
}

fn a_kill_in_mid_save_loses_no_saved_change() {
    let folder = one_graded();
    let mut saved = Vec::new();
    for round in 0..8 {
        let review = Review::start(&folder);
        let mut texts = (0..).map(|number| format!("Note {round}.{number}."));
        saved.extend(texts.next().inspect(|it| assert!(review.comment(it))));
        std::thread::scope(|scope| {
            scope.spawn(|| saved.extend(texts.take_while(|it| review.comment(it))));
            std::thread::sleep(Duration::from_millis(7 * round));
            review.signal(Signal::KILL);
        });
    }
    run(&folder, "report out").shows(0, &[]);
    let page = read(folder.path().join("out/feedback/rui.html"));
    assert!(saved.iter().all(|text| page.contains(text)), "{page}");
}
