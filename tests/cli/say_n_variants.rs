//! `say-n best` and `say-n table` in the variants.

use crate::program::{csv, json, refusal, text};
use serde_json::{Value, json};

#[test]
fn every_reference_game_has_its_winning_numbers() {
    let reference = include_str!("../data/say-n-variants.jsonl");
    assert_eq!(reference.lines().count(), 12);

    for line in reference.lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let args: Vec<String> = serde_json::from_value(row["args"].clone()).unwrap();

        let answer = json(&format!("say-n best {}", args.join(" ")));
        assert_eq!(answer["winning"], row["winning"], "{line}");
        assert_eq!(answer["best"], row["winning"][0], "{line}");
    }
}

#[test]
fn named_games_and_steps_are_given_in_any_form() {
    for (arguments, answer) in [
        ("--game Got-It", "3\n"),
        ("--game dudeney-37 --played 4,2", "11\n"),
        ("--game dudeney-31", "1, 2 or 5\n"),
        ("-n 31 -k 6 --exact --each 4", "1, 2 or 5\n"),
        ("-n 31 --steps '6, 1..5' --exact", "3\n"),
        ("-n 500 --steps 100,2,500 --exact --at 400", "500\n"),
        (
            "-n 10 --steps 4 --exact --at 8",
            "none: there is no legal move, so the game is lost\n",
        ),
        (
            "-n 3 --steps 4 --exact",
            "none: there is no legal first move, so go second\n",
        ),
        ("-n 21 --played 3,2", "8\n"),
        ("-n 21 -k 3 --reach-wins --at 20", "21\n"),
    ] {
        assert_eq!(text(&format!("say-n best {arguments}")), answer);
    }

    assert_eq!(
        csv("say-n best -n 10 --steps 1,3,4 --exact"),
        "n,k,at,best,winning,winning_count\n10,,0,1,1 3,2\n"
    );
}

#[test]
fn a_vast_run_of_winning_moves_is_counted_and_cut_short() {
    let answer = json("say-n best -n 5 -k 1e18 --reach-wins");

    assert_eq!(answer["winning"], json!((5..1005).collect::<Vec<_>>()));
    assert_eq!(answer["winning_count"], 10_u64.pow(18) - 4);
    assert_eq!(
        json("say-n best -n 5 -k 1e18 --exact")["winning"],
        json!([5])
    );
}

fn column(table: &Value, name: &str) -> Value {
    let rows = table["rows"].as_array().unwrap();
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_table_gives_the_period_the_rule_and_the_numbers_nearest_n() {
    let small = json("say-n table -n 10 --steps 1,3,4 --exact");
    assert_eq!(small["period"], 7);
    assert_eq!(small["lead_in"], 0);
    assert_eq!(
        small["rule"],
        "The winning numbers leave 1 or 3 when divided by 7."
    );
    assert_eq!(column(&small, "number"), json!([1, 3, 8, 10]));
    assert_eq!(small["complete"], true);

    let vast = json("say-n table -n 1e18 --steps 1,3,4 --exact --limit 4");
    assert_eq!(column(&vast, "distance"), json!([9, 7, 2, 0]));
    assert_eq!(vast["complete"], false);

    let sparse = json("say-n table -n 1e18 -k 499999999999999999");
    assert_eq!(
        column(&sparse, "distance"),
        json!([500_000_000_000_000_001_u64, 1])
    );

    let cards = json("say-n table --game dudeney-31");
    assert_eq!(cards.get("period"), Some(&Value::Null));
    assert_eq!(column(&cards, "number"), json!([1, 2, 5]));

    assert_eq!(json("say-n table --game dudeney-37")["period"], 13);
    assert!(text("say-n table --game 21").contains("go second"));
}

#[test]
fn a_rule_is_as_simple_as_its_numbers() {
    for (arguments, words) in [
        (
            "-n 100 --steps 10..20 --exact",
            "leave 1 to 10 when divided by 30.",
        ),
        (
            "-n 100 --steps 9 --exact",
            "leave 2 to 10 when divided by 18.",
        ),
        ("-n 10 --steps 1 --no-repeat", "always wins"),
        ("-n 21 -k 3 --each 100", "the multiples of 4."),
        ("-n 20 --steps 4,9,12", "The winning numbers are "),
        ("-n 5 --steps 2,5,7", "The winning numbers are 0, 3 and 4."),
        ("-n 10 -k 20 --reach-wins", "The only winning number is 10."),
    ] {
        let table = text(&format!("say-n table {arguments}"));
        assert!(table.contains(words), "{table}");
    }

    let scattered = text("say-n table -n 38 --steps 2,4,5,8 --exact --no-repeat");
    assert_eq!(scattered.matches("period").count(), 1, "{scattered}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("-k 3", "add -n N"),
        ("-n 9 --steps ''", "there are no steps"),
        ("-n 9 --steps 1,,3", "a step is empty"),
        ("-n 9 --steps 0..3", "a step of 0"),
        ("-n 9 --steps 1..3,2", "the step 2 is repeated"),
        ("-n 9 --steps 5..2", "the range 5..2 is empty"),
        ("-n 9 --steps 1-3", "write `1..3` or `1,3`"),
        ("-n 9 --steps 1,050", "may set off thousands"),
        ("-n 9 --steps 1..2,500", "may set off thousands"),
        ("-n 9 --steps '1, 2,500'", "may set off thousands"),
        ("-n 9 --steps 1-3-4", "`1-3-4` is not a step"),
        ("-n 9 --steps '1 200'", "`1 200` is not a step"),
        ("-n 9 --steps 2..1e18", "at most 1,000 steps"),
        ("-n 9 -k 1e18 --no-repeat", "at most 1,000 steps"),
        ("-n 9 -k 2 --steps 1,3", "cannot be used with"),
        ("-n 9 --exact --reach-wins", "cannot be used with"),
        ("-n 9 --each 0", "from 1 to"),
        ("-n 9 --game 21", "cannot be used with"),
        ("--game chess", "dudeney-37"),
        ("--game 21 --played 1,4", "move 2 of --played, a step of 4"),
        ("--game dudeney-37 --played 4,9,11", "--played 4,5,2"),
        ("--game 21 --played '1 200'", "`1 200` is not a step"),
        (
            "--game 21 --played 1,,2",
            "a step is empty; write them like 4,2",
        ),
        ("--game 1-3-4 --played 2", "a move adds 1, 3 or 4"),
        ("--game dudeney-37 --played 4,4", "the step 4 was just used"),
        (
            "--game dudeney-31 --played 1,1,1,1,1",
            "no card of 1 is left",
        ),
        ("-n 4 --exact --played 3,2", "nobody may pass 4"),
        ("-n 4 --exact --played 3,1", "the game is over at 4"),
        ("--game dudeney-37 --at 6", "which step is barred"),
        ("--game dudeney-31 --at 6", "which cards are left"),
        ("-n 400 -k 30 --each 1", "too many positions"),
        ("-n 1e18 --steps 1,1e9", "no period shows within 8,000,000"),
    ] {
        let message = refusal(&format!("say-n best {arguments}"));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}
