//! `bridge deal`, in each of its formats.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::program::{csv, json, oddsmith, records, refusal, text};

const FORMATS: [&str; 5] = ["table", "csv", "json", "pbn", "lin"];
const AUCTION: [&str; 4] = [
    "'N: 15-17 balanced'",
    "'E: 5-10, 6 hearts'",
    "'S: 8+, 5+ spades'",
    "'W: 0-9, 3+ hearts'",
];

fn dealing_the_auction(count: u32) -> String {
    let given = AUCTION.join(" --given ");
    format!("bridge deal --count {count} --seed 7 --given {given}")
}

/// The answer of `bridge chance` about one board of `file`.
fn chance_on_board(claims: &str, file: &str, board: usize) -> serde_json::Value {
    let line = format!("bridge chance {claims} --file - --board {board} --format json");
    let run = oddsmith(&line).write_stdin(file).assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

#[test]
fn dealt_boards_fit_their_facts() {
    for format in ["pbn", "lin"] {
        let file = text(&format!("{} --format {format}", dealing_the_auction(8)));

        for board in 1..=8 {
            let answer = chance_on_board(&AUCTION.join(" "), &file, board);
            assert_eq!(answer["chance"]["exact"], "1/1", "{board} of {file}");
        }
    }
}

#[test]
fn pbn_and_lin_read_back_as_the_boards_of_the_rows() {
    let dealing = "bridge deal --count 17 --seed 3 --hand AQ852..K9743.T62";
    let rows = csv(dealing);

    for format in ["pbn", "lin"] {
        let file = text(&format!("{dealing} --format {format}"));

        for (row, board) in records(&rows).iter().zip(1..) {
            assert_eq!(row["board"], board.to_string());
            assert_eq!(row["south"], "AQ852..K9743.T62");

            let facts = &chance_on_board("'S: 9'", &file, board)["facts"];
            for (index, seat) in ["north", "east", "south", "west"].iter().enumerate() {
                let fact = facts[index].as_str().unwrap();
                assert!(fact.contains(&format!(" holds {} ", row[seat])), "{fact}");
            }
        }
    }
}

#[test]
fn pbn_has_the_tags_of_the_export_format_in_order() {
    let file = text("bridge deal --format pbn");
    let tags = file.lines().filter_map(|line| line.strip_prefix('['));
    let names: Vec<_> = tags.filter_map(|tag| tag.split(' ').next()).collect();

    assert!(file.starts_with("% PBN 2.1\r\n% EXPORT\r\n"));
    assert_eq!(file.matches('\n').count(), file.matches("\r\n").count());
    assert_eq!(
        names.join(" "),
        "Event Site Date Board West North East South Dealer Vulnerable Deal \
         Scoring Declarer Contract Result"
    );
}

#[test]
fn a_known_deal_is_drawn_and_listed_as_it_was_given() {
    let dealing = "bridge deal --count 2 --seed 1 \
                   --hand 'N:KJ94..AQ8652.J53 T7.QJT9.KT.AK987 AQ852.K4.973.T62 63.A876532.J4.Q4'";

    assert_eq!(
        json(dealing)[1],
        serde_json::json!({
            "north": "KJ94..AQ8652.J53", "east": "T7.QJT9.KT.AK987",
            "south": "AQ852.K4.973.T62", "west": "63.A876532.J4.Q4",
            "board": 2, "dealer": "E", "vulnerable": "NS",
        })
    );
    insta::assert_snapshot!(text(dealing));
    assert!(text(&format!("{dealing} --ascii")).is_ascii());
}

#[test]
fn a_seed_gives_the_same_boards_on_any_number_of_threads() {
    let on = |threads| {
        let mut command = oddsmith(&format!("{} --format lin", dealing_the_auction(3000)));
        let run = command.env("RAYON_NUM_THREADS", threads).assert().success();
        run.get_output().stdout.clone()
    };
    assert!(on("1") == on("3"));
}

#[test]
fn fewer_boards_are_the_first_of_more() {
    let more = csv(&dealing_the_auction(3000));
    assert_eq!(more.lines().count(), 3001);

    for count in [1, 1100] {
        assert!(more.starts_with(&csv(&dealing_the_auction(count))));
    }
}

#[test]
fn a_chosen_seed_is_told_and_repeats_the_boards() {
    for format in FORMATS {
        let dealing = format!("bridge deal --count 2 --format {format}");
        let run = oddsmith(&dealing).output().unwrap();

        let told = if format == "table" {
            &run.stdout
        } else {
            &run.stderr
        };
        let told = String::from_utf8_lossy(told);
        let (_, seed) = told.lines().next().unwrap().split_once(", with ").unwrap();
        assert_eq!(text(&format!("{dealing} {seed}")).as_bytes(), run.stdout);
    }
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    for count in ["0", "1000001", "1e18"] {
        assert!(refusal(&format!("bridge deal --count {count}")).contains("1 to 1,000,000"));
    }
    for format in ["pbn", "lin"] {
        assert!(refusal(&format!("bridge hcp --format {format}")).contains("table, csv, json"));
    }
}

#[test]
fn impossible_facts_print_nothing_in_any_format() {
    for format in FORMATS {
        let line = format!("bridge deal --given 'N: 25+' --given 'S: 25+' --format {format}");
        assert!(refusal(&line).contains("no deal"), "{format}");
    }
}

#[test]
fn a_closed_pipe_ends_a_million_boards_quietly() {
    for format in FORMATS {
        let mut child = Command::new(env!("CARGO_BIN_EXE_oddsmith"))
            .args(["bridge", "deal", "--count", "1e6", "--seed", "1"])
            .args(["--format", format])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();

        let run = child.wait_with_output().unwrap();
        assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
fn a_fixed_dealer_leaves_the_vulnerability_its_cycle() {
    let boards = json("bridge deal --count 4 --seed 1 --dealer E");

    for (board, vulnerable) in ["None", "NS", "EW", "All"].into_iter().enumerate() {
        assert_eq!(boards[board]["dealer"], "E");
        assert_eq!(boards[board]["vulnerable"], vulnerable);
    }
}
