//! `gabarito::conformance`, used as another crate's tests would use it.

use std::error::Error;

use gabarito::conformance::Suite;
use gabarito::conformance::lexpr::{Value, sexp};
use insta::assert_debug_snapshot;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{root, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        a_right_function_passes_with_the_values_of_the_reference,
        a_wrong_function_fails_where_it_is_wrong,
        a_result_that_is_no_lisp_data_is_not_the_error_that_a_case_expects,
        a_wrong_name_is_refused,
    ]
}

fn judge_cases() -> Suite {
    Suite::read("forca", root("tests/it/conformance/judge.lisp")).unwrap()
}

fn guess([secret, lives, letter]: [Value; 3]) -> Result<Value, Box<dyn Error>> {
    let secret = secret.as_str().ok_or("the secret is no string")?;
    let letter: char = letter.as_str().ok_or("the letter is no string")?.parse()?;
    let lives = lives.as_u64().filter(|&it| it > 0).ok_or("no lives")?;
    let hits = (0_u64..).zip(secret.chars()).filter(|&(_, c)| c == letter);
    let positions = Value::list(hits.map(|(position, _)| position));
    let lives = lives - u64::from(positions.is_null());
    Ok(Value::list([positions, lives.into()]))
}

fn a_right_function_passes_with_the_values_of_the_reference() {
    let mut suite = judge_cases();
    let reference = suite.run();
    assert_eq!(reference[0].outcome, Ok(sexp!(((0 2 4) 3))));

    suite.define("tentar-letra", guess).unwrap();
    let own = suite.run();
    assert_eq!(own[..2], reference[..2]);
    assert!(own[2].passed && own[2].outcome.is_err());
}

fn a_wrong_function_fails_where_it_is_wrong() {
    let mut suite = judge_cases();
    let always_misses = |[_, _, _]: [Value; 3]| Ok(sexp!((() 2)));
    suite.define("tentar-letra", always_misses).unwrap();
    assert_debug_snapshot!(suite.run(), @r#"
    [
        FAIL every-position: (tentar-letra secret 3 "a") => (() 2),
        pass miss: (tentar-letra "sol" 3 "a") => (() 2),
        FAIL no-lives: (tentar-letra "sol" 0 "s") => (() 2),
    ]
    "#);
}

fn a_result_that_is_no_lisp_data_is_not_the_error_that_a_case_expects() {
    let mut suite = judge_cases();
    (suite.define("tentar-letra", |[_, _, _]| Ok(f64::NAN.into()))).unwrap();
    let passed: Vec<bool> = suite.run().iter().map(|step| step.passed).collect();
    assert_eq!(passed, [false; 3]);
}

fn a_wrong_name_is_refused() {
    let error = judge_cases().define("tentar-leta", guess).unwrap_err();
    assert_eq!(error.to_string(), "tentar-leta: forca has no such function");
    let error = Suite::built_in("chess").err().unwrap();
    assert_eq!(error.to_string(), "chess: there is no such assignment");
}
