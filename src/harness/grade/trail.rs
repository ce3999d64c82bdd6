//! Which of the API's parts a script really reached.

use std::collections::BTreeSet;

use crate::harness::assignment::{Assignment, Part};
use crate::harness::host::Sight;

/// Parts, by name.
pub type Parts<'a> = BTreeSet<&'a str>;

#[derive(Clone, Default)]
pub struct Trail<'a> {
    /// The parts whose own code ran, in the order that they were first entered.
    pub ran: Vec<&'a str>,
    /// The parts whose stand-ins ran.
    pub replaced: Parts<'a>,
    /// Each caller and callee, helpers apart.
    calls: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Trail<'a> {
    pub fn of(assignment: &'a Assignment, sights: &[Sight]) -> Self {
        let part = |name: &String| assignment.part(name).map(Part::name);
        let mut trail = Self::default();
        for sight in sights {
            match sight {
                Sight::Entered(name, caller) if let Some(name) = part(name) => {
                    if !trail.ran.contains(&name) {
                        trail.ran.push(name);
                    }
                    let caller = caller.as_ref().and_then(part);
                    trail.calls.extend(caller.map(|caller| (caller, name)));
                }
                Sight::Replaced(name) => trail.replaced.extend(part(name)),
                _ => {}
            }
        }
        trail
    }

    /// The parts whose own code ran.
    pub fn parts(&self) -> Parts<'a> {
        self.ran.iter().copied().collect()
    }

    pub fn has_call(&self, caller: &'a str, callee: &'a str) -> bool {
        self.calls.contains(&(caller, callee))
    }
}
