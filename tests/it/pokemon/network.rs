//! Battles over HTTP (POK-12). Every server is started here, on a free port of the loopback.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use gabarito::companions::pokemon::{Pokemon, cria_bs, le_pokemon};
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use super::server::{Server, head, reply};
use super::{OWL, REAL, play};
use crate::support::{data, root, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        two_processes_fight_the_worked_battle: Data(REAL),
        two_processes_fight_as_one_does,
        people_play_both_ends,
        a_person_who_is_choosing_keeps_nobody_waiting,
        both_ends_stop_after_1000_attacks,
        each_error_has_its_reply_and_changes_nothing,
        a_large_request_is_refused,
        idle_peers_are_dropped,
        a_client_names_what_is_wrong_with_a_server,
    ]
}

fn owl() -> Pokemon {
    le_pokemon(OWL).unwrap()
}

fn with_owl() -> tempfile::TempDir {
    let scratch = tempfile::tempdir().unwrap();
    write(scratch.path().join("owl.txt"), OWL);
    scratch
}

fn two_processes_fight_the_worked_battle() {
    let folder = data(REAL).unwrap();
    let server = Server::start(&folder, "Bulbasaur.txt --seed 1", "");
    let client = server.client(&folder, "Pikachu.txt --player computer", "");
    insta::assert_snapshot!(
        "worked_battle",
        format!("{client}---{}", server.says(" wins"))
    );
}

fn two_processes_fight_as_one_does() {
    let server = Server::start(root("docs"), "iara --seed 9", "");
    // One server takes them all, so it is free again after each.
    for name in ["boitata", "curupira", "iara", "saci"] {
        let local = play(
            root("docs"),
            &format!("local {name} iara --player1 computer --seed 9"),
            "",
        )
        .stdout;
        let client = server.client(root("docs"), &format!("{name} --player computer"), "");
        assert_eq!(server.says(" wins").trim(), local.trim());
        assert_eq!(client.lines().last(), local.lines().last());
    }
}

fn people_play_both_ends() {
    let (scratch, typed) = (with_owl(), "1\n0\n0\n0\n0\n0\n");
    let server = Server::start(&scratch, "owl.txt --player person --seed 2", typed);
    let client = server.client(&scratch, "owl.txt", typed);
    let local = play(
        &scratch,
        "local owl.txt owl.txt --player1 computer --seed 2",
        "",
    )
    .stdout;
    assert_eq!(client.lines().last(), local.lines().last());
    for screen in [client, server.says("It is a draw")] {
        assert!(
            screen.contains("  1  Peck    1 PP") && screen.contains("  0  Struggle"),
            "{screen}"
        );
    }
}

fn a_person_who_is_choosing_keeps_nobody_waiting() {
    let server = Server::start(root("docs"), "saci --player person", "");
    let slow = cria_bs(&[Pokemon { spd: 0, ..owl() }]).unwrap();
    let _waiting = server.send(&(head("/battle/", slow.len()) + &slow));
    server.says(" PP");
    assert_eq!(server.post("/battle/", &slow).0, 423);
}

fn both_ends_stop_after_1000_attacks() {
    let scratch = tempfile::tempdir().unwrap();
    for speed in [1, 2, 3] {
        let wisp = format!("Wisp\n5\n20\n9\n9\n{speed}\n9\n8\n16\n0");
        write(scratch.path().join(format!("{speed}.txt")), wisp);
    }
    let server = Server::start(&scratch, "2.txt", "");
    for file in ["1.txt", "3.txt"] {
        let client = server.client(&scratch, &format!("{file} --player computer"), "");
        assert!(
            client.ends_with("It is a draw: 1000 attacks have been made.\n"),
            "{client}"
        );
        assert_eq!(server.says("It is a draw").matches(" uses ").count(), 1000);
    }
}

fn each_error_has_its_reply_and_changes_nothing() {
    let scratch = with_owl();
    let server = Server::start(&scratch, "owl.txt --seed 2", "");
    let refuses = |path: &str, body: &str, status: u16, cause: &str| {
        let (found, text) = server.post(path, body);
        assert!(
            found == status && text.contains(cause),
            "{path}: {found} {text}"
        );
    };
    let (xml, pair) = (
        cria_bs(&[owl()]).unwrap(),
        cria_bs(&[owl(), owl()]).unwrap(),
    );
    refuses("/battle/attack/1", "", 409, "no battle is under way");
    refuses("/battle/", "", 400, "bad XML");
    refuses("/battle/", &xml[..200], 400, "bad XML");
    refuses("/battle/", &"<a>".repeat(20_000), 400, "bad XML");
    refuses(
        "/battle/",
        &xml.replace(">20<", ">101<"),
        400,
        "the level must be",
    );
    refuses("/battle/", &pair, 400, "the client's Pokémon alone");
    refuses(
        "/shutdown/",
        "",
        404,
        "the paths are /battle/ and /battle/attack/<id>",
    );
    assert_eq!(reply(server.send("GET /battle/ HTTP/1.1\r\n\r\n")).0, 405);

    // The client opens from this seed, so nothing has happened yet.
    assert_eq!(
        server.state_after("/battle/", &format!("\u{feff}{xml}\r\n")),
        [owl(), owl()]
    );
    refuses("/battle/", &xml, 423, "a battle is under way");
    let turned_away = server.client(&scratch, "saci", "");
    assert!(turned_away.contains("the server answered 423 Locked: a battle is under way"));
    refuses("/battle/attack/3", "", 400, "there is no move 3");
    refuses("/battle/attack/-1", "", 400, "the id of a move");
    refuses("/battle/attack/2", "", 400, "move 2 has no PP left");
    refuses("/battle/attack/0", "", 400, "Struggle is legal only when");

    let mut state = server.state_after("/battle/attack/1", "");
    while state.iter().all(|it| it.hp > 0) {
        state = server.state_after("/battle/attack/0", "");
    }
    let local = play(
        &scratch,
        "local owl.txt owl.txt --player1 computer --seed 2",
        "",
    )
    .stdout;
    assert_eq!(server.says("It is a draw").trim(), local.trim());
    refuses("/battle/attack/0", "", 409, "no battle is under way");

    // A Pokémon that has already fainted does not tie the server up.
    server.state_after("/battle/", &cria_bs(&[Pokemon { hp: 0, ..owl() }]).unwrap());
    server.state_after("/battle/", &xml);
}

fn a_large_request_is_refused() {
    const LIMIT: usize = 64 << 10;
    let server = Server::start(root("docs"), "", "");
    let refusal = (413, "the body is over the limit of 64 KiB".to_owned());
    assert_eq!(reply(server.send(&head("/battle/", LIMIT + 1))), refusal);
    let chunked = "POST /battle/ HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    let chunk = format!("{:x}\r\n{}", LIMIT + 1, " ".repeat(LIMIT + 1));
    assert_eq!(reply(server.send(&format!("{chunked}{chunk}"))), refusal);

    let xml = cria_bs(&[owl()]).unwrap();
    server.state_after("/battle/", &(xml.clone() + &" ".repeat(LIMIT - xml.len())));
}

fn idle_peers_are_dropped() {
    let scratch = with_owl();
    let server = Server::start(&scratch, "owl.txt --idle 1", "");
    let (mut silent, slow) = (server.send("POST /bat"), server.send(&head("/battle/", 9)));
    let xml = cria_bs(&[owl()]).unwrap();
    server.state_after("/battle/", &xml);

    // Knocking does not keep the abandoned battle alive.
    let is_free = || {
        thread::sleep(Duration::from_millis(100));
        server.post("/battle/", &xml).0 == 200
    };
    assert!((0..600).any(|_| is_free()));
    server.says("The battle is off: the client made no move in 1 second.");
    assert_eq!(
        reply(slow),
        (408, "the body took too long to arrive".to_owned())
    );
    silent.read_to_end(&mut Vec::new()).unwrap();
}

fn a_client_names_what_is_wrong_with_a_server() {
    let ok = |body: &str| {
        format!(
            "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    };
    for (answer, idle, cause) in [
        (String::new(), 1, "no answer came in 1 second"),
        (
            ok("<html/>"),
            60,
            "the server's answer is no battle_state: line 1: expected <battle_state>",
        ),
        (
            ok(&cria_bs(&[owl()]).unwrap()),
            60,
            "the server's answer has only one Pokémon",
        ),
        (
            ok(&" ".repeat(2 << 20)),
            60,
            "the server's answer cannot be read",
        ),
    ] {
        let mock = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = mock.local_addr().unwrap();
        thread::spawn(move || {
            let (mut stream, _) = mock.accept()?;
            stream.read_exact(&mut [0; 4])?;
            stream.write_all(answer.as_bytes())?;
            stream.read_to_end(&mut Vec::new())
        });
        let ran = play(
            root("docs"),
            &format!("client --address {address} --idle {idle}"),
            "",
        );
        assert!(
            ran.status == 2 && ran.stderr.contains(&format!("{address}: {cause}")),
            "{ran}"
        );
    }
}
