//! Submissions with the same failure.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::page_name;
use crate::harness::record::adjustments::Decided;
use crate::harness::report::digest::{Digest, Loss};

#[derive(Serialize)]
pub struct Group {
    pub page: String,
    pub function: String,
    pub message: String,
    /// Their places in the class.
    pub members: Vec<usize>,
}

/// The groups of two or more, the largest first.
pub fn among(class: &[Decided]) -> Vec<Group> {
    let mut groups = BTreeMap::<String, Group>::new();
    let marked = class
        .iter()
        .enumerate()
        .filter(|(_, it)| it.report.score.is_some());
    for (index, decided) in marked {
        for loss in Digest::of(&decided.report).losses {
            let group = groups
                .entry(signature(&loss))
                .or_insert_with_key(|signature| Group {
                    page: page_name("group", signature),
                    function: loss.title.to_owned(),
                    message: loss.lead.message.clone().unwrap_or_default(),
                    members: Vec::new(),
                });
            group.members.push(index);
        }
    }
    let mut groups = Vec::from_iter(groups.into_values().filter(|it| it.members.len() > 1));
    groups.sort_by_key(|group| Reverse(group.members.len()));
    groups
}

/// The same function loses the same cases, and the plainest of them in the same way.
fn signature(loss: &Loss) -> String {
    let others = Vec::from_iter(loss.others.iter().map(|case| &case.id));
    format!(
        "{:?}",
        (loss.title, &loss.lead.id, &loss.lead.message, others)
    )
}
