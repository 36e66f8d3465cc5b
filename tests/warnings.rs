//! Input that a player may mean otherwise keeps its meaning, and gains a warning.
#![cfg(test)]
#![cfg(feature = "app")]

#[path = "support/program.rs"]
mod program;

use program::{csv, oddsmith, refusal, text};

/// What a command that succeeds writes to standard error.
fn said(line: &str) -> String {
    let run = oddsmith(line).assert().success();
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// `line` warns once, with each of `parts`, and prints just what `plain` prints without a warning.
fn assert_warns(line: &str, plain: &str, parts: &[&str]) {
    let warning = said(line);
    assert!(warning.starts_with("warning: "), "{line}: {warning}");
    assert_eq!(warning.lines().count(), 1, "{line}: {warning}");
    for part in parts {
        assert!(warning.contains(part), "{line}: {warning} lacks {part}");
    }

    assert_eq!(said(plain), "", "{plain}");
    assert_eq!(text(line), text(plain), "{line}");
}

#[test]
fn a_term_with_two_meanings_names_a_spelling_for_each() {
    for (who, typed, plain, other) in [
        ("N", "5-5", "5 hcp", "`55xx`"),
        ("N", "4 – 5", "4-5 hcp", "`4 spades, 5 hearts`"),
        ("N", "5-3-1-4", "5-4-3-1", "`5=3=1=4`"),
        (
            "EW",
            "2-2 spades",
            "2 spades",
            "`E: 2 spades` and `W: 2 spades`",
        ),
        (
            "NS",
            "3-5♥",
            "3 to 5 hearts",
            "`N: 3 hearts` and `S: 5 hearts`",
        ),
        ("NS", "4-4", "4 hcp", "`N: 4 spades` and `S: 4 spades`"),
        ("N", "1H", "1 heart", "`12-21, 5+ hearts`"),
        ("W", "2♠", "2 spades", "`5-10, 6 spades`"),
        ("NS", "6s", "6 spades", "`25+, 8+ spades`"),
    ] {
        for command in ["bridge chance", "bridge hcp --given"] {
            assert_warns(
                &format!("{command} '{who}: {typed}'"),
                &format!("{command} '{who}: {plain}'"),
                &[&format!("`{typed}`"), &format!("`{plain}`"), other],
            );
        }
    }
    assert_warns(
        "bridge chance 'N: 64'",
        "bridge chance 'N: 64 hcp'",
        &["`6 spades, 4 hearts`"],
    );
}

#[test]
fn a_claim_with_one_meaning_has_no_warning() {
    for claim in [
        "N: 5-5 hcp",
        "N: 4..5",
        "N: 4 to 5",
        "N: 0-5",
        "N: 5-7",
        "N: 12",
        "N: 15-17 balanced, 4-5 hearts",
        "N: 5431",
        "N: 5=3=1=4",
        "N: 5♠/4♥/1♣",
        "N: 6♥",
        "N: 4+H",
        "N: void in clubs",
        "N: 12+, 0-17, 4333, balanced",
        "NS: 8-9 spades",
        "NS: 8 spades, 8 hearts",
        "EW: 2..3 spades",
    ] {
        assert_eq!(said(&format!("bridge chance '{claim}'")), "", "{claim}");
    }
}

#[test]
fn terms_that_contradict_each_other_are_named() {
    for (claims, clash) in [
        ("'N: 12+, 4333, 4432'", "`4-3-3-3` and `4-4-3-2` for North"),
        ("'N: 4333' 'N: 4432'", "type `N: 4-3-3-3 or 4-4-3-2`"),
        ("'N: 0-5 hcp, 20+ hcp'", "`0-5 hcp` and `20+ hcp`"),
        ("'N: bal, 2+ spades, 6 hearts'", "`balanced` and `6 hearts`"),
        (
            "'N: 5 spades, 5 hearts, 4+ clubs'",
            "`5 spades`, `5 hearts` and `4+ clubs`",
        ),
        ("'EW: 4 clubs, 5 clubs'", "`4 clubs` and `5 clubs`"),
    ] {
        let line = format!("bridge chance {claims}");
        assert!(said(&line).contains(clash), "{line}: {}", said(&line));
        assert!(!csv(&line).contains("warning"));
    }

    let message = refusal("bridge hcp --given 'N: 4333, 4432'");
    assert!(message.contains("for one or another") && message.contains("error: no deal"));
}

#[test]
fn a_dash_in_part_of_a_hand_may_be_an_unknown_suit() {
    let ask = |hand| format!("bridge length hearts --of W --hand '{hand}'");

    assert_warns(
        &ask("W:AK.-.."),
        &ask("W:AK.void.."),
        &["`void`", "`AK...`"],
    );
    assert_warns(&ask("W:♠AK ♥—"), &ask("W:♠AK ♥None"), &["a void"]);
    for hand in ["AK...", "KJ84 - AQ9763 J52", "AK-Q-J-T", "W:- - - AK.Q.."] {
        assert_eq!(said(&ask(hand)), "", "{hand}");
    }
}

#[test]
fn a_capital_x_may_be_a_ten() {
    let ask = |hand| format!("bridge hcp --of N --hand '{hand}'");

    assert_warns(
        &ask("E:AQX52.K4.973.J62"),
        &ask("E:AQx52.K4.973.J62"),
        &["East's", "`x`", "`T` for a ten"],
    );
    for hand in [
        "AQXXX.KX.XXX.XXX",
        "ATX...",
        "pn|MAX,,,|md|3S25TQAH4KD379C26T,,,|",
    ] {
        assert_eq!(said(&ask(hand)), "", "{hand}");
    }
}

#[test]
fn an_impossible_claim_on_another_scale_names_the_scale() {
    let refused = |claim| refusal(&format!("bridge hcp --points 2-1 --given {claim}"));
    assert_eq!(
        refused("'N: 15-17'"),
        "error: no deal satisfies `N: 15-17 hcp` on the scale A=2,K=1\n"
    );
    assert!(!refused("'N: 7 clubs' --given 'S: 7 clubs'").contains("scale"));

    let asked = |claim| said(&format!("bridge chance '{claim}' --points 2-1"));
    assert!(asked("N: 13+").contains("the scale A=2,K=1, where the most is 12"));
    assert_eq!(asked("N: 12+"), "");
}

#[test]
fn heads_and_tails_under_card_rules_hint_at_a_coin() {
    for (coins, cards) in [
        ("pair HHT THH", "pair RRB BRR"),
        ("timeline RRB thh", "timeline RRB BRR"),
        ("replies HHT 'tails heads heads'", "replies RRB BRR"),
        ("rank HHT --rules tricks", "rank RRB --rules tricks"),
        ("play RRB THH --seed 1", "play 'red red black' BRR --seed 1"),
    ] {
        assert_warns(
            &format!("penney {coins}"),
            &format!("penney {cards}"),
            &["R and B", "`--rules coin`"],
        );
    }
    assert_eq!(said("penney pair HHT THH --rules coin"), "");
}
