//! Bad input is named, and the largest figures fit.

use pretty_assertions::assert_eq;

use super::*;
use crate::companions::Seed;

const OWL: &str =
    "Owl\n20\n55\n30\n25\n40\n35\n2\n16\n2\nPeck\n2\n95\n35\n30\nHoot\n13\n80\n60\n0\n";

fn owl() -> Pokemon {
    le_pokemon(OWL).unwrap()
}

#[test]
fn a_bad_data_file_is_refused_by_line_and_cause() {
    for (good, bad, message) in [
        (
            "\n20",
            "\n\n101",
            r#"line 3: the level must be a whole number from 1 to 100, not "101""#,
        ),
        (
            "55",
            "0",
            r#"line 3: the HP must be a whole number from 1 to 999, not "0""#,
        ),
        (
            "\n2\n16",
            "\n16\n16",
            r#"line 8: a type must be a whole number from 0 to 15, not "16""#,
        ),
        (
            "95",
            "95%",
            r#"line 13: a move's accuracy must be a whole number from 0 to 100, not "95%""#,
        ),
        (
            "16\n2",
            "16\n1",
            "line 16: the text goes on after its last move",
        ),
        ("60\n0\n", "60\n", "the text ends before a move's PP"),
        (
            "Peck",
            "\u{1b}[2J",
            "line 11: a name must not be blank, nor hold a control character",
        ),
    ] {
        let error = le_pokemon(&OWL.replacen(good, bad, 1)).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn bad_xml_is_refused_by_line_and_cause() {
    let xml = cria_bs(&[owl()])
        .unwrap()
        .replace("<attacks>", "\n<attacks>");
    for (good, bad, message) in [
        (
            "battle_state",
            "state",
            "line 1: expected <battle_state>, not <state>",
        ),
        (
            "<level>20</level>",
            "",
            "line 1: expected <level>, not <attributes>",
        ),
        (
            "<special>35</special>",
            "",
            "line 1: <attributes> lacks <special>",
        ),
        (
            "</special>",
            "</special><luck/>",
            "line 1: <luck> has no place in <attributes>",
        ),
        ("Peck", "<b>Peck</b>", "line 2: <b> has no place in <name>"),
        (
            "</level>",
            "</level>?",
            "line 1: <pokemon> has text between its elements",
        ),
        ("<id>2", "<id>3", "line 3: move 2 has the id 3"),
        (
            ">60<",
            ">-1<",
            r#"line 3: a move's power must be a whole number from 0 to 255, not "-1""#,
        ),
    ] {
        assert_eq!(
            le_bs(&xml.replace(good, bad)).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn xml_that_would_exhaust_the_parser_is_refused() {
    let entities = r#"<!DOCTYPE a [<!ENTITY b "bbbb">]><a>&b;</a>"#;
    for text in ["<a>".repeat(100_000), entities.to_owned()] {
        assert!(
            le_bs(&text)
                .unwrap_err()
                .to_string()
                .starts_with("bad XML: ")
        );
    }
}

#[test]
fn the_fullest_state_is_read_with_any_layout() {
    let mut owl = owl();
    owl.ataques.extend(owl.ataques.clone());
    let pair = [owl.clone(), owl];
    let xml = cria_bs(&pair).unwrap().replace("><", ">\r\n  <");
    let xml = xml
        .replace("<attacks>", "<!-- a move --> <attacks>")
        .replace("Owl", "<![CDATA[O]]>&#119;l");
    assert_eq!(le_bs(&xml).unwrap(), pair);
}

#[test]
fn the_greatest_damage_fits() {
    let moves = "1\nQuake\n4\n100\n255\n1";
    let giant = le_pokemon(&format!("Giant\n100\n999\n999\n0\n0\n0\n4\n16\n{moves}")).unwrap();
    let prey = Pokemon {
        tipo1: Tipo::Fire,
        tipo2: Some(Tipo::Rock),
        ..giant.clone()
    };
    // (21/25 * 999 * 255 + 2) * 3/2 * 4 * 41/21
    assert_eq!(calcula_dano(&giant, &prey, 1, true, 100), Ok(2_506_714));
    assert_eq!(melhor_ataque(&giant, &prey), Ok(1));
}

#[test]
fn a_pokemon_out_of_range_is_refused_everywhere() {
    let (owl, seed) = (owl(), Seed::new(1).unwrap());
    let bad = Pokemon {
        hp: u32::MAX,
        ..owl.clone()
    };
    for (one, other) in [(&bad, &owl), (&owl, &bad)] {
        assert!(calcula_dano(one, other, 1, false, 100).is_err());
        assert!(realiza_ataque(one, other, 1, 0, 0, 100).is_err());
        assert!(melhor_ataque(one, other).is_err());
        assert!(batalha(one, other, seed).is_err());
        assert!(cria_bs(&[one.clone(), other.clone()]).is_err());
    }
}
