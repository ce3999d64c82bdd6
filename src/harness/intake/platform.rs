//! The names that Moodle, Canvas and Fenix give to what students hand in.

use serde::{Deserialize, Serialize};
use unicode_normalization::char::is_combining_mark;

use super::tree::{Body, Node};

/// Who handed a submission in, as the name that a learning platform gave it says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "from", rename_all = "lowercase")]
pub enum Student {
    /// `name` is a person's, a team's, or `TEAM-PERSON`. `id` is a participant's or a team's.
    Moodle { name: String, id: Option<String> },
    /// `id` is the user's, or an anonymous one.
    Canvas {
        name: String,
        id: String,
        late: bool,
    },
    Fenix {
        group: String,
        usernames: Vec<String>,
    },
}

/// What a platform's name for a file or a folder says.
pub struct Label {
    pub student: Student,
    /// The name that the student gave it. A folder of the platform's own making has none.
    pub file: String,
}

impl Label {
    pub fn of(node: &Node) -> Option<Self> {
        moodle(&node.name).or_else(|| match node.body {
            Body::Folder(_) => fenix(&node.name),
            _ => canvas(&node.name),
        })
    }

    /// The person's or the group's.
    pub fn name(&self) -> String {
        match &self.student {
            Student::Moodle { name, .. } | Student::Canvas { name, .. } => name.clone(),
            Student::Fenix { group, usernames } => format!("{group}-{}", usernames.join("-")),
        }
    }

    /// The same for all that one student handed in, and for nobody else's.
    pub fn owner(&self) -> (String, Option<String>) {
        let id = match &self.student {
            Student::Moodle { id, .. } => id.clone(),
            Student::Canvas { id, .. } => Some(id.clone()),
            Student::Fenix { .. } => None,
        };
        (self.name(), id)
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_ID_assignsubmission_file_FILE`, where a folder has no FILE and the default team no ID.
fn moodle(entry: &str) -> Option<Label> {
    let (who, what) = entry.split_once("_assignsubmission_")?;
    let (name, id) = match who.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id.to_owned())),
        _ => (who.trim_end_matches('_'), None),
    };
    let name = Some(name.trim()).filter(|it| !it.is_empty())?.to_owned();
    Some(Label {
        student: Student::Moodle { name, id },
        file: what.split_once('_').map_or("", |(_, file)| file).to_owned(),
    })
}

/// `NAME_[LATE_]USER_UPLOAD_FILE`, or `[LATE_]anon_USER_UPLOAD_FILE`. The student chose FILE, so
/// nothing in it counts: the ids are the leftmost pair.
fn canvas(entry: &str) -> Option<Label> {
    let words: Vec<&str> = entry.split('_').collect();
    let is_id = |word: &str| is_number(word) && !word.starts_with('0');
    let is_typed = |word: &str| matches!(word, "text.html" | "link.html");
    // Short numbers are more likely a date or a group in a name that a person typed.
    let is_upload = |word: &str| is_typed(word) || (is_id(word) && word.len() > 2);
    let is_pair =
        |at: &usize| is_id(words[*at]) && (is_number(words[at + 1]) || is_typed(words[at + 1]));
    let is_anonymous = matches!(words[..], ["anon", ..] | ["LATE", "anon", ..]);
    let at = match is_anonymous {
        true => 1 + usize::from(words[0] == "LATE"),
        false => (1..words.len() - 1).find(is_pair)?,
    };
    // A group's name can end in a number too.
    let at = at + usize::from(!is_anonymous && !is_upload(words[at + 1]));
    let (name, id, file) = match words.split_at_checked(at)? {
        (name, [id, typed]) if is_typed(typed) => (name, *id, &words[at + 1..]),
        (name, [id, upload, file @ ..]) if is_upload(upload) && !file.is_empty() => {
            (name, *id, file)
        }
        _ => return None,
    };
    let late = name.contains(&"LATE");
    let name = match is_anonymous {
        true => format!("anon_{id}"),
        false => name.strip_suffix(&["LATE"]).unwrap_or(name).join("_"),
    };
    let is_canvas_letter = |c: char| {
        c == '_' || is_combining_mark(c) || (c.is_alphanumeric() && !c.is_ascii_uppercase())
    };
    let id = id.to_owned();
    (is_anonymous || (!name.is_empty() && name.chars().all(is_canvas_letter))).then(|| Label {
        student: Student::Canvas { name, id, late },
        file: file.join("_"),
    })
}

/// `GROUP-USERNAME-USERNAME`, such as `12-ist170001-ist170002`.
fn fenix(folder: &str) -> Option<Label> {
    let (group, members) = folder.split_once('-')?;
    let is_username = |name: &str| {
        let number = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        number.len() < name.len() && number.len() > 2 && is_number(number)
    };
    (is_number(group) && members.split('-').all(is_username)).then(|| Label {
        student: Student::Fenix {
            group: group.to_owned(),
            usernames: members.split('-').map(str::to_owned).collect(),
        },
        file: String::new(),
    })
}
