//! Play's real cards and its score.

use super::driver::Driver;

/// Play, with the contest's example.
fn at_the_table() -> Driver {
    let mut driver = Driver::new();
    driver.press("/RRB vs BBB⏎‹Play›");
    driver
}

#[test]
fn typed_cards_are_followed_to_the_end_and_into_the_next_game() {
    let mut driver = at_the_table();
    driver.press("RBBR").shows("After card 4.");
    driver.shows("22 red and 20 black");
    driver.press("RRB").shows("After card 7.  Yvonne wins.");
    driver
        .press("R")
        .shows("After card 1.")
        .shows("1 real game:");
    driver.press("uu").shows("After card 6.");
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
    driver
        .shows("Real tosses.")
        .press("HT")
        .shows("Yvonne wins.");
}

#[test]
fn small_letters_are_cards_too() {
    let capitals = at_the_table().press("RBBRRRBBB").screen();
    assert_eq!(at_the_table().press("Rbbrrrbbb").screen(), capitals);

    let mut hurried = Driver::new();
    hurried.is_stalled = true;
    hurried.press("r«coin»‹Play›/HHT⏎Hhtthh").catch_up();
    hurried.shows("2 real games: Yvonne 1, Zara 1");

    let capitals = at_the_table().press("BRR").screen();
    assert_eq!(at_the_table().press("brr").screen(), capitals);
    at_the_table().press("r").shows("After card 1.");
    at_the_table().press(":rules⏎").shows("most cards");
}

#[test]
fn hidden_odds_show_nowhere_until_they_are_asked_for() {
    let mut driver = Driver::new();
    driver.press("r«coin»‹Play›i/HHT⏎").hides("25.00%");
    driver.press("wwwt").wait().shows("1,000,000 simulated");
    driver.shows("exact chance is hidden").hides("exact 25");
    driver
        .press("nHy")
        .hides("chance: ")
        .shows("The odds are hidden");
    assert_eq!(driver.copied, None);
    assert_eq!(
        driver.export(),
        "card,colour,yvonne_matched,zara_matched\n1,H,1,0\n"
    );

    driver.press("i").shows("her exact chance is 25.00%");
    assert!(driver.export().contains("chance"));
    assert_eq!(driver.value(), "1/2");
}

#[test]
fn hurried_games_are_all_scored() {
    let keys = "‹Play›/RRB⏎wwwww";
    let mut hurried = Driver::new();
    hurried.is_stalled = true;
    hurried.press(keys).catch_up().shows("5 simulated games");
    assert_eq!(hurried.screen(), Driver::new().press(keys).screen());
}

#[test]
fn a_simulation_is_never_called_a_real_deal() {
    let mut driver = at_the_table();
    driver.shows("Simulated").press("RB").shows("A real deal");
    driver.press(" ").shows("partly simulated");
    driver.press("⌫").shows("A real deal");
    driver.press("t").wait().hides("A real deal");
    driver.shows("1,000,000 simulated games");
    driver.press("wRRB").shows("1 real and 1 simulated game:");
}

/// Play, with a coin that shows 1% heads.
fn with_rare_heads() -> Driver {
    let mut driver = Driver::new();
    driver.press("r«coin»d1%⏎‹Play›").shows("1% heads");
    driver
}

#[test]
fn a_refused_game_does_not_hold_up_the_next_pick() {
    let mut driver = with_rare_heads();
    driver.press("/HHHHHHH⏎ ").shows("too rare");
    driver.press("/TTTTTTT⏎w").shows("1 simulated game:");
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
        ":choose the rules⏎«coin»",
        "d4 9⏎",
        "⎋",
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
    let elsewhere = "‹Matrix›↓‹Play›";
    for change in [
        "/THT⏎",
        "+",
        ">",
        "r«tricks»",
        ":clear the score⏎",
        elsewhere,
    ] {
        let mut driver = Driver::new();
        driver.press("r«coin»‹Play›/HHT⏎www");
        driver.press(change).hides("3 simulated games");
        driver.press("u").shows("3 simulated games");
    }
}

#[test]
fn a_real_deck_keeps_the_score_of_any_pair() {
    let mut driver = at_the_table();
    driver.press("RRBBBB").shows("Yvonne 1, Zara 1");
    driver.press("⌫").shows("1 real game: Yvonne 1, Zara 0");
    driver.press("u").shows("2 real games");

    driver.press("/RRB⏎").shows("Before: RRB 1:1 BBB");
    driver.press("brr").shows("1 real game: Yvonne 0, Zara 1");
    driver.press("/RRB vs BBB⏎").shows("2 real games");
}

#[test]
fn a_real_deck_that_runs_out_counts_half_to_each() {
    let mut driver = Driver::new();
    driver.press("r«full»d2 2⏎‹Play›/RRB⏎RBRB");
    driver.shows("No match.").shows("Yvonne's share is 50%");
}

#[test]
fn level_bars_of_one_column_keep_their_tops_apart() {
    let mut driver = Driver::new();
    driver
        .resize(90, 40)
        .press("r«tricks»/RRB vs BRR⏎‹Play›⇲")
        .shows("share of the score");
    driver.shows("▌▌▌").hides("▉");
}
