//! Dealing boards, from key to screen.

use super::Driver;
use super::bridge::COPY_COMMAND;
use crate::bridge::{Facts, Seat, Solver, Suit};

fn deals() -> Driver {
    let mut app = Driver::new();
    app.press("⇤").click("Deals");
    app
}

#[test]
fn boards_are_numbered_with_their_dealer_and_vulnerability() {
    let mut app = deals();
    app.shows("Board 1  North deals, neither vulnerable");
    app.press("→")
        .shows("Board 2  East deals, North-South vulnerable");
    app.press("⇲")
        .shows("Board 16  West deals, East-West vulnerable");
    app.press("0⏎")
        .shows("boards 1 to 1000")
        .press("⎋")
        .shows("Board 16");
}

#[test]
fn a_far_board_is_the_one_that_the_library_deals_from_the_seed() {
    let mut dealt = Solver::new(&Facts::default()).deals(42, 300).unwrap();
    let north = dealt.nth(299).unwrap().unwrap().hand(Seat::North);

    let screen = deals()
        .press(":type the seed⏎42⏎300⏎")
        .shows("seed 42")
        .shows("Board 300")
        .screen()
        .replace(' ', "");
    for suit in Suit::ALL {
        let holding = format!("{}{}", suit.symbol(), north.holding(suit));
        assert!(screen.contains(&holding), "no {holding}:\n{screen}");
    }
}

#[test]
fn a_new_seed_deals_other_boards_and_the_old_one_brings_them_back() {
    let mut app = deals();
    let first = app.value();

    assert_ne!(app.press("n").value(), first);
    assert_eq!(app.press("u").value(), first);
    assert_eq!(app.press("n:type the seed⏎7⏎").value(), first);
}

#[test]
fn the_set_is_copied_and_exported_in_the_chosen_size_and_format() {
    let mut app = deals();
    assert_eq!(app.value().matches("[Deal ").count(), 16);

    let lin = app
        .press(":how many boards⏎100⏎:format⏎")
        .choose("LIN")
        .value();
    assert_eq!(lin.matches("|md|").count(), 100);
    assert_eq!(app.export(), lin);
    assert_eq!(
        app.press(COPY_COMMAND).copied.take().unwrap(),
        "oddsmith bridge deal --count 100 --seed 7 --format lin"
    );

    assert!(
        app.press(":format⏎")
            .choose("diagrams")
            .value()
            .contains("Board 100, dealer West")
    );
}

#[test]
fn every_board_fits_the_facts() {
    let csv = deals().press("↑⏎7+ spades⏎:format⏎").choose("CSV").value();
    let spades: Vec<_> = csv
        .lines()
        .skip(1)
        .map(|row| row.find('.').unwrap())
        .collect();
    assert!(
        spades.len() == 16 && spades.iter().all(|&length| length >= 7),
        "{csv}"
    );
}

#[test]
fn boards_from_other_facts_are_marked_and_not_copied() {
    let mut app = deals();
    app.is_stalled = true;
    app.press("⏎A...⏎")
        .shows("as it was")
        .press("y")
        .shows("no value to copy");
    app.catch_up().hides("as it was");
}

#[test]
fn a_large_window_shows_more_boards() {
    deals()
        .hides("Board 2")
        .resize(160, 48)
        .shows("▸Board 1")
        .shows("Board 4");
}
