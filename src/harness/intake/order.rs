//! The order in which to load parts that have no loader.

use super::source::Source;

/// A file, with those that it loads.
pub struct Unit<'a> {
    pub root: usize,
    pub sources: Vec<&'a Source>,
    pub place_in_script: Option<usize>,
}

/// What one file wants from another, from the mildest to the gravest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Function,
    /// A constant, a special or a structure, or a function that is called while loading.
    Declaration,
    Macro,
}

/// The roots, each after those that it needs. In a circle, the mildest need goes unmet.
pub fn load_order(units: &[Unit]) -> Vec<usize> {
    let needs: Vec<Vec<Option<Need>>> = units
        .iter()
        .map(|user| units.iter().map(|giver| user.need_of(giver)).collect())
        .collect();
    let mut pending: Vec<usize> = (0..units.len()).collect();
    let mut order = Vec::new();
    while let Some(&next) = pending.iter().min_by_key(|&&unit| {
        let gravest = pending.iter().filter_map(|&it| needs[unit][it]).max();
        let serious = gravest.filter(|&need| need > Need::Function);
        let Unit {
            root,
            place_in_script,
            ..
        } = units[unit];
        (serious, place_in_script, gravest, root)
    }) {
        order.push(units[next].root);
        pending.retain(|&unit| unit != next);
    }
    order
}

impl Unit<'_> {
    fn need_of(&self, other: &Self) -> Option<Need> {
        if self.root == other.root {
            return None;
        }
        let needs = |user| (other.sources.iter()).filter_map(move |giver| need(user, giver));
        self.sources.iter().copied().flat_map(needs).max()
    }
}

fn need(user: &Source, giver: &Source) -> Option<Need> {
    if !user.uses.is_disjoint(&giver.macros) {
        Some(Need::Macro)
    } else if !user.uses.is_disjoint(&giver.declares)
        || !user.uses_at_once.is_disjoint(&giver.defines)
    {
        Some(Need::Declaration)
    } else {
        (!user.uses.is_disjoint(&giver.defines)).then_some(Need::Function)
    }
}
