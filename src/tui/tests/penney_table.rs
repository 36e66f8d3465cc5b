//! Real cards in Play, and the challenge.

use super::driver::Driver;

/// Play, with the contest's example.
fn at_the_table() -> Driver {
    let mut driver = Driver::new();
    driver.press("/RRB vs BBB⏎p");
    driver
}

#[test]
fn typed_cards_are_followed_to_the_end_and_no_further() {
    let mut driver = at_the_table();
    driver.press("rBbR").shows("After card 4.");
    driver.shows("22 red and 20 black");
    driver.press("rrb").shows("After card 7.  Yvonne wins.");
    driver.press("r").shows("card 8 is one too many");
    driver.press("u").shows("After card 6.");
}

#[test]
fn each_undo_key_gives_back_the_chance_before() {
    let mut driver = at_the_table();
    let before = driver.press("rb").value();
    for undo in ["u", "←", "⌫"] {
        assert_ne!(driver.press("b").value(), before);
        assert_eq!(driver.press(undo).value(), before);
    }
}

#[test]
fn a_card_that_the_deck_lacks_changes_nothing() {
    let mut driver = Driver::new();
    let before = driver.press("d4 9⏎/RRB vs BBB⏎prbrb").value();
    driver.press("r").shows("card 5 cannot be red");
    assert_eq!(driver.value(), before);
    driver.press("e");
    assert_eq!(driver.exported.unwrap().lines().count(), 5);
}

#[test]
fn typed_and_dealt_cards_mix_and_none_is_lost_behind_slow_work() {
    let keys = "/RRRRRB vs BBBBBR⏎p r b u ";
    let mut hurried = Driver::new();
    hurried.is_stalled = true;
    hurried.press(keys).catch_up().shows("After card 5.");

    assert_eq!(hurried.screen(), Driver::new().press(keys).screen());
}

#[test]
fn typed_cards_wait_while_another_view_is_open() {
    at_the_table().press("rbbwp").shows("After card 3.");
}

#[test]
fn a_coin_takes_heads_and_tails() {
    let mut driver = Driver::new();
    driver.press("r«coin»/HHT vs THH⏎p").shows("H/T enter");
    assert_eq!(driver.press("h").value(), "1/2");
    driver.press("Ht").shows("Yvonne wins.");
}

#[test]
fn the_challenge_hides_the_odds_until_they_are_asked_for() {
    let mut driver = Driver::new();
    driver.press("r«coin»pghht").shows("Zara answers THH.");
    driver.press("f ").wait().shows("Round 11:").hides("25.00%");
    driver.press("ye");
    assert_eq!((&driver.copied, &driver.exported), (&None, &None));

    driver.press("o").shows("25.00% = 1/4").shows("= 3/4");
    assert_eq!(driver.value(), "1/4");

    driver.press("gthh").shows("Zara answers TTH.");
    driver.shows("Before: HHT").hides("33.33%");
    driver.press("⎋").shows("g challenge");
}

#[test]
fn the_challenge_opens_from_the_command_list_and_keeps_hurried_rounds() {
    let mut driver = Driver::new();
    driver.is_stalled = true;
    driver.press(":challenge⏎rrb   ").catch_up();
    driver.wait().shows("Round 3:");
    driver.press("/BRBR⏎").catch_up().shows("Zara answers");
}

/// Play, with a coin that shows 1% heads.
fn with_rare_heads() -> Driver {
    let mut driver = Driver::new();
    driver.press("r«coin»d1%⏎p").shows("1% heads");
    driver
}

#[test]
fn a_refused_round_does_not_hold_up_the_next_pick() {
    let mut driver = with_rare_heads();
    driver.press("7ghhhhhhh ").shows("too rare");
    driver.press("gttttttt").shows("Zara answers");
    driver.press(" ").wait().shows("Round 1:");
}

#[test]
fn real_tosses_are_followed_where_a_random_game_is_refused() {
    let mut driver = with_rare_heads();
    driver.press("/HHHHHTT vs THHHHHT⏎").shows("too rare");
    driver.press(" hth").shows(" 3.").hides("No random game");
    driver.press("uuu").shows("No random game");
}

#[test]
fn stray_keys_keep_real_cards_and_the_score() {
    let mut driver = at_the_table();
    driver.press("rb1").shows("Press n").shows("After card 2.");
    driver.press("0+-⎋p").shows("After card 2.");

    let mut driver = Driver::new();
    driver.press("r«coin»pghhtf").wait();
    driver.press(">").shows("would end").shows("Round 10:");
    driver.press("1⎋").shows("Round 10:");
}
