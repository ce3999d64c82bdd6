//! The limits on one top-level form. They count work and not time, so a result is reproducible.
//!
//! Values never leave their thread, so the meter is the thread's: that lets a list walk or a
//! drop report to it without being handed an interpreter.

use std::cell::Cell;

use super::{Result, Signal};

/// The steps that one top-level form may take.
pub const MAX_STEPS: usize = 20_000_000;

/// The variables, slots, array elements and halves of conses that may be alive at once.
pub const MAX_CELLS: usize = 5_000_000;

/// How deeply evaluations and calls may nest.
pub const MAX_DEPTH: usize = 20_000;

/// The stack that one level may use, a native function included.
const RED_ZONE: usize = 512 * 1024;
const STACK_SEGMENT: usize = 8 * 1024 * 1024;

thread_local! {
    static STEPS: Cell<usize> = const { Cell::new(0) };
    static CELLS: Cell<usize> = const { Cell::new(0) };
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// Runs `work` with a full budget of steps. `cells` is the environment's count of live cells.
pub(super) fn metered<T>(cells: &mut usize, work: impl FnOnce() -> T) -> T {
    let outer = (STEPS.replace(0), CELLS.replace(*cells), DEPTH.replace(0));
    let result = with_stack(work);
    STEPS.set(outer.0);
    *cells = CELLS.replace(outer.1);
    DEPTH.set(outer.2);
    result
}

/// Charges for work. One step is about the cost of evaluating one small form.
pub fn spend(steps: usize) -> Result<()> {
    STEPS.set(STEPS.get().saturating_add(steps));
    if STEPS.get() > MAX_STEPS {
        return Err(Signal::timeout(format!(
            "still running after {MAX_STEPS} steps"
        )));
    }
    Ok(())
}

/// Charges for cells about to be made, and refuses if they would not fit.
pub fn reserve(cells: usize) -> Result<()> {
    if CELLS.get().saturating_add(cells) > MAX_CELLS {
        return Err(Signal::memory(format!(
            "the data outgrew {MAX_CELLS} cells"
        )));
    }
    spend(cells)
}

/// Runs one level of a recursion whose depth the input decides.
pub(super) fn nested<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    reserve(1)?;
    let depth = DEPTH.get();
    if depth >= MAX_DEPTH {
        return Err(Signal::memory(format!(
            "recursion went more than {MAX_DEPTH} levels deep"
        )));
    }
    DEPTH.set(depth + 1);
    let result = with_stack(work);
    DEPTH.set(depth);
    result
}

pub(super) fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RED_ZONE, STACK_SEGMENT, work)
}

pub(super) fn cell_made() {
    CELLS.set(CELLS.get() + 1);
    STEPS.set(STEPS.get().saturating_add(1));
}

pub(super) fn cell_dropped() {
    CELLS.set(CELLS.get().saturating_sub(1));
}
