//! How a search got to each node that it expanded.

/// The actions taken so far, each with the position of the one before it.
///
/// It holds no states, so those are freed once expanded, and it is flat, so that dropping a very
/// long path takes no recursion.
pub(super) struct Trail<A>(Vec<(Option<usize>, A)>);

impl<A> Trail<A> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    /// Records `accao` as following `parent`, or the start for `None`, and returns its position.
    pub(super) fn extend(&mut self, parent: Option<usize>, accao: A) -> usize {
        self.0.push((parent, accao));
        self.0.len() - 1
    }

    /// The actions from the start to the one at `last`.
    pub(super) fn into_plan(self, mut last: Option<usize>) -> Vec<A> {
        let mut plan = Vec::new();
        // A parent is recorded before its children, so one pass backwards meets the whole path.
        for (position, (parent, accao)) in self.0.into_iter().enumerate().rev() {
            if last == Some(position) {
                plan.push(accao);
                last = parent;
            }
        }
        plan.reverse();
        plan
    }
}
