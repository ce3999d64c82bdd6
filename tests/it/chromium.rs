//! A real browser, driven through its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Chromium {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    _profile: TempDir,
}

impl Chromium {
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let script = "exec timeout -s KILL 300 chromium --headless --remote-debugging-pipe \
            --disable-gpu --disable-quic --disable-sync --no-first-run \
            --disable-background-networking --disable-component-update \"$@\" 3<&0 4>&1 >&2";
        let mut command = Command::new("sh");
        command.args(["-c", script, "sh"]);
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium will not start its sandbox as root.
        command.args((profile.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let mut it = Self {
            replies: BufReader::new(process.stdout.take().unwrap()),
            process,
            session: None,
            _profile: profile,
        };
        let tab = it.call("Target.createTarget", json!({ "url": "about:blank" }));
        let wanted = json!({ "targetId": tab["targetId"], "flatten": true });
        it.session = Some(it.call("Target.attachToTarget", wanted)["sessionId"].take());
        it
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({ "id": 1, "method": method, "params": params });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        write!(self.process.stdin.as_ref().unwrap(), "{request}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            bytes.pop().expect("the browser has gone");
            let mut reply: Value = serde_json::from_slice(&bytes).unwrap();
            if reply["id"] == 1 {
                return reply["result"].take();
            }
        }
    }

    pub fn open(&mut self, url: &str) {
        self.leave(|it| drop(it.call("Page.navigate", json!({ "url": url }))));
    }

    /// The value of some JavaScript, in which `$(selector)` finds an element.
    pub fn value(&mut self, script: &str) -> Value {
        let script = format!("{{ const $ = (it) => document.querySelector(it); {script} }}");
        let wanted = json!({ "expression": script, "returnByValue": true });
        self.call("Runtime.evaluate", wanted)["result"]["value"].take()
    }

    pub fn text(&mut self, selector: &str) -> String {
        let text = self.value(&format!("$({}).innerText", json!(selector)));
        text.as_str().expect(selector).to_owned()
    }

    /// Presses the key of each character. A line's end is Enter.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let event = match key {
                '\n' => json!({ "type": "keyDown", "key": "Enter", "text": "\r" }),
                '\t' => json!({ "type": "keyDown", "key": "Tab", "windowsVirtualKeyCode": 9 }),
                _ => json!({ "type": "keyDown", "key": key, "text": key }),
            };
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    pub fn click(&mut self, selector: &str) {
        let script = format!("$({}).click(); true", json!(selector));
        assert_eq!(self.value(&script), true, "{selector}");
    }

    /// Does something that leads to another page, and waits for that page.
    pub fn leave(&mut self, action: impl FnOnce(&mut Self)) {
        self.value("window.isOld = true");
        action(self);
        self.wait_for("!window.isOld && document.readyState == 'complete'");
    }

    pub fn wait_for(&mut self, condition: &str) {
        for _ in 0..3000 {
            if self.value(condition) == true {
                return;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("{condition} never held in\n{}", self.text("body"));
    }
}

/// It leaves when its pipe closes.
impl Drop for Chromium {
    fn drop(&mut self) {
        self.process.wait().ok();
    }
}
