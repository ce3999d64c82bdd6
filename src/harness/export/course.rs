//! `testNN/{input,output}` folders, as the course published its tests.

use super::{Bundle, Frozen};
use crate::harness::assignment::Assignment;

pub fn bundle(assignment: &Assignment, tests: &[Frozen]) -> Bundle {
    let mut bundle = Bundle::default();
    let digits = tests.len().to_string().len().max(2);
    let mut marks = String::from("test\tmarks\tcase\n");
    for (number, test) in (1..).zip(tests) {
        let folder = format!("test{number:0digits$}");
        bundle.add(format!("{folder}/input"), test.input.as_str());
        bundle.add(format!("{folder}/output"), test.output.as_str());
        marks += &format!("{folder}\t{:.6}\t{}\n", test.worth, test.case.id);
    }
    bundle.add("marks.txt", marks);
    bundle.add_driver(assignment);
    for file in assignment
        .lisp
        .support
        .iter()
        .filter(|_| assignment.model().is_none())
    {
        bundle.add(file.bare_name(), file.text.as_str());
    }
    bundle
}
