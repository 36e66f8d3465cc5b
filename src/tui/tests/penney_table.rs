//! Real cards in Play, and the challenge.

use super::driver::Driver;

/// Play, with the contest's example.
fn at_the_table() -> Driver {
    let mut driver = Driver::new();
    driver.press("/RRB vs BBB⏎‹Play›");
    driver
}

#[test]
fn typed_cards_are_followed_to_the_end_and_no_further() {
    let mut driver = at_the_table();
    driver.press("RBBR").shows("After card 4.");
    driver.shows("22 red and 20 black");
    driver.press("RRB").shows("After card 7.  Yvonne wins.");
    driver.press("R").shows("card 8 is one too many");
    driver.press("u").shows("After card 6.");
}

#[test]
fn each_undo_key_gives_back_the_chance_before() {
    let mut driver = at_the_table();
    let before = driver.press("RB").value();
    for undo in ["u", "←", "⌫"] {
        assert_ne!(driver.press("B").value(), before);
        assert_eq!(driver.press(undo).value(), before);
    }
}

#[test]
fn a_card_that_the_deck_lacks_changes_nothing() {
    let mut driver = Driver::new();
    let before = driver.press("d4 9⏎/RRB vs BBB⏎‹Play›RBRB").value();
    driver.press("R").shows("card 5 cannot be red");
    assert_eq!(driver.value(), before);
    driver.press("e").shows("up to card 4").press("⎋");
    assert_eq!(driver.export().lines().count(), 5);
}

#[test]
fn typed_and_dealt_cards_mix_and_none_is_lost_behind_slow_work() {
    let keys = "/RRRRRB vs BBBBBR⏎‹Play› R B ← ";
    let mut hurried = Driver::new();
    hurried.is_stalled = true;
    hurried.press(keys).catch_up().shows("After card 5.");

    assert_eq!(hurried.screen(), Driver::new().press(keys).screen());
}

#[test]
fn typed_cards_wait_while_another_view_is_open() {
    at_the_table()
        .press("RBB‹Why›‹Play›")
        .shows("After card 3.");
}

#[test]
fn a_coin_takes_heads_and_tails() {
    let mut driver = Driver::new();
    driver.press("r«coin»/HHT vs THH⏎‹Play›").shows("H/T real");
    assert_eq!(driver.press("H").value(), "1/2");
    driver.press("HT").shows("Yvonne wins.");
}

#[test]
fn the_challenge_hides_the_odds_until_they_are_asked_for() {
    let mut driver = Driver::new();
    driver.press("r«coin»‹Play›cHHT").shows("Zara answers THH.");
    driver.press("t ").wait().shows("Round 11.").hides("25.00%");
    driver.press("y");
    assert_eq!(driver.copied, None);

    driver.press("i").shows("25.00% = 1/4").shows("= 3/4");
    assert_eq!(driver.value(), "1/4");

    driver.press("cTHH").shows("Zara answers TTH.");
    driver.shows("Before: HHT").hides("33.33%");
    driver.press("⎋").shows("c challenge");
}

#[test]
fn the_challenge_opens_from_the_command_list_and_keeps_hurried_rounds() {
    let mut driver = Driver::new();
    driver.is_stalled = true;
    driver.press(":challenge⏎RRB   ").catch_up();
    driver.wait().shows("Round 3.");
    driver.press("/BRBR⏎").catch_up().shows("Zara answers");
}

/// Play, with a coin that shows 1% heads.
fn with_rare_heads() -> Driver {
    let mut driver = Driver::new();
    driver.press("r«coin»d1%⏎‹Play›").shows("1% heads");
    driver
}

#[test]
fn a_refused_round_does_not_hold_up_the_next_pick() {
    let mut driver = with_rare_heads();
    driver.press("7cHHHHHHH ").shows("too rare");
    driver.press("cTTTTTTT").shows("Zara answers");
    driver.press(" ").wait().shows("Round 1.");
}

#[test]
fn real_tosses_are_followed_where_a_random_game_is_refused() {
    let mut driver = with_rare_heads();
    driver.press("/HHHHHTT vs THHHHHT⏎").shows("too rare");
    driver.press(" HTH").shows(" 3.").hides("No random game");
    driver.press("uuu").shows("No random game");
}

#[test]
fn undo_brings_back_real_cards_after_any_change() {
    for change in [
        "/BBR⏎",
        "+",
        "r«coin»",
        "d4 9⏎",
        "b",
        "n",
        "‹Matrix›↓‹Play›",
    ] {
        let mut driver = at_the_table();
        let before = driver.press("RB").value();
        driver.press(change).hides("After card 2.");
        driver.press("u").shows("After card 2.");
        assert_eq!(driver.value(), before, "{change}");
    }
}

#[test]
fn undoing_the_first_real_card_keeps_those_that_were_dealt() {
    let mut driver = at_the_table();
    let before = driver.press("  ").value();
    assert_eq!(driver.press("Ru").shows("After card 2.").value(), before);
    driver.press("U").shows("After card 3.");
}

#[test]
fn undo_brings_back_the_score_after_any_change() {
    for change in ["/THT⏎", "+", ">", "r«tricks»", "c", "⎋", "‹Matrix›↓‹Play›"] {
        let mut driver = Driver::new();
        driver.press("r«coin»‹Play›cHHTt").wait();
        driver.press(change).hides("Round 10.");
        driver.press("u").shows("Round 10.");
    }
}

#[test]
fn the_challenge_keeps_the_score_of_a_real_deck() {
    let mut driver = Driver::new();
    driver.press("‹Play›cRRB").shows("Zara answers BRR.");
    driver.press("RR").shows("Round 1, after card 2");
    driver.press("B").shows("Round 1. You win.");
    driver
        .press("BBRR")
        .shows("Round 2. Zara wins.")
        .shows("Y Z");

    driver
        .press("⌫")
        .shows("Round 2, after card 3")
        .hides("Y Z");
    driver.press("u").shows("Y Z");
    driver.press("B ").shows("Round 3, after card 2");
}

#[test]
fn a_real_deck_that_runs_out_is_no_match() {
    let mut driver = Driver::new();
    driver.press("r«full»d2 2⏎‹Play›cRRB").shows("Zara answers");
    driver.press("RBRB").shows("No match.");
}

#[test]
fn the_other_views_open_on_the_challenge() {
    let mut driver = Driver::new();
    driver.press("‹Play›cRRB‹Why›").shows("RRB").shows("BRR");
    driver
        .press("‹Race›")
        .shows("1  R  R  B")
        .shows("2  B  R  R");
    driver.press("‹Play›").shows("Zara answers BRR.");
}
