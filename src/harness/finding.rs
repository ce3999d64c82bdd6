//! What grading finds about a submission: each thing a reason and its arguments. Only
//! [`report`](super::report) turns them into sentences.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub reason: Reason,
    /// `FILE` or `FILE:LINE:COLUMN`.
    pub place: Option<String>,
    /// The clause of the course rule that is broken.
    pub rule: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Files(Files),
    Source(Source),
    Behaviour(Behaviour),
    /// A fault of ours, with its cause.
    GraderFailed(String),
}

/// About which files were graded. A text is a file's name, unless its field says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Files {
    NotRead(Refusal),
    /// There is no Lisp, but only this or nothing at all.
    NoSource(Option<Content>),
    AnotherAssignment {
        defined: usize,
        asked: usize,
        others: usize,
    },
    /// The name of the assignment that it fits better.
    BelongsTo(String),
    /// The solution may be in what we could not open, so there is no mark.
    Unopened,
    MaybeOneSubmission,
    ChosenByPolicy,
    NamedLikeSpare,
    NamedLikeModel,
    DefinedTwice {
        function: String,
        also_in: String,
    },
    LoadedInOrder(Vec<String>),
    LoadsWhatIsAbsent(Vec<String>),
    LeftOut(Omission),
    LeftOutNarrowly(Omission),
    LeftOutThoughUsed {
        why: Omission,
        name: String,
    },
    LeftOutAs(Content),
    OthersLeftOut(Vec<(String, Content)>),
}

/// Why a Lisp file is not among those that were graded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Omission {
    Support,
    SameAs(String),
    Rival {
        file: String,
        shared: Vec<String>,
        ground: Option<Ground>,
    },
    Unneeded,
}

/// Why one version of a file was preferred to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ground {
    Delivery,
    Staff,
    Completeness,
    Loaded,
    Spare,
    Final,
    Date,
    Depth,
    Number,
}

/// Why a file was not opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// In the words of the archive's reader.
    Damaged(String),
    Password,
    RepeatedPath,
    Escapes(String),
    FoldersPast(usize),
    ArchivesPast(usize),
    FilePast {
        mib: usize,
    },
    EntriesPast(usize),
    TotalPast {
        mib: usize,
    },
    LispPast {
        files: usize,
        mib: usize,
    },
}

/// What a file that is no solution turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Support,
    Link,
    TooLarge,
    Compiled,
    SealedArchive,
    Script,
    Empty,
    Comments,
    Binary,
    Prose,
    Pdf,
    Document,
    WebPage,
    Media,
    Spreadsheet,
}

/// About the text of the files, and what came of loading them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// In the words of the parser.
    Unreadable(String),
    DoesNotCompile,
    SeveralFiles(usize),
    NotAscii {
        first: char,
        more: usize,
    },
    HasBom {
        encoding: String,
    },
    NoHeader,
    OwnPackage,
    Forbidden(String),
    CompilerWarning {
        function: Option<String>,
        message: String,
    },
    PassedOver {
        function: Option<String>,
        message: String,
    },
    PrintsOnLoading(String),
}

/// What running the cases showed, and costs no marks. It may quote a hidden case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Behaviour {
    OtherTruth {
        function: String,
        value: String,
    },
    Prints {
        form: String,
        text: String,
    },
    KeepsState {
        form: String,
    },
    /// One of these functions is wrong, and nothing shows which.
    Inseparable(Vec<String>),
    /// The function passes its own cases, yet it fails this form in the case of another.
    ShowsElsewhere {
        function: String,
        case: String,
        form: String,
    },
}

impl Finding {
    pub fn at(self, place: impl ToString) -> Self {
        let place = Some(place.to_string());
        Self { place, ..self }
    }

    pub fn under(self, rule: &Option<String>) -> Self {
        let rule = rule.clone();
        Self { rule, ..self }
    }
}

impl From<Reason> for Finding {
    fn from(reason: Reason) -> Self {
        let (place, rule) = (None, None);
        Self {
            reason,
            place,
            rule,
        }
    }
}

impl Files {
    pub fn found(self) -> Finding {
        Reason::Files(self).into()
    }
}

impl Source {
    pub fn found(self) -> Finding {
        Reason::Source(self).into()
    }
}
