//! The app as a user meets it, and under abuse.

mod bridge;
mod bridge_calls;
mod bridge_cards;
mod bridge_deals;
mod bridge_fields;
mod bridge_suit;
mod driver;
mod figures;
mod penney;
mod penney_optimal;
mod penney_race;
mod penney_table;
mod pictures;
mod say_n;
mod say_n_judge;
mod say_n_ladder;
mod say_n_variants;
mod shell;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::widgets::Theme;
use super::{Depth, Launch};
use crate::penney::{Deck, Game, Rules};
use crate::random::{Generator, seeded};
use driver::{COLOUR, Driver};

/// Every view, and the keys that lead to it.
const VIEWS: &[(&str, &str)] = &[
    ("matrix", ""),
    ("matrix_four", "4⏎"),
    ("matrix_zaras_side", "r«tricks»x"),
    ("matrix_heat", "5⏎z"),
    ("matrix_replies", "9⏎"),
    ("matrix_long", "/BBBBBBBBRRRRRR⏎zz"),
    ("matrix_longest", "/BBBBBBBBBBBBBBRRRRRRRRRRRR⏎"),
    ("matrix_eight_decks", "-d8⏎/BR vs RR⏎"),
    ("optimal", "v12⏎"),
    ("optimal_compared", "vd6 6⏎c«Keep»r«tricks»"),
    ("replies", "4s"),
    ("why", "⏎"),
    ("why_coin", "r«coin»⏎"),
    ("why_long", "/BBBBBBBBRRRRRR⏎⏎"),
    ("why_longest", "/BBBBBBBBBBBBBBRRRRRRRRRRRR⏎⏎"),
    ("play", "+‹Play›   t"),
    ("play_tricks", "r«tricks»‹Play›⇲"),
    ("play_longest", "/BBBBBBBBBBBBBBRRRRRRRRRRRR⏎‹Play›"),
    ("race", "‹Race›   "),
    ("race_most", "‹Race›g«Litt»a"),
    ("race_word", "‹Race›g«ABRACADABRA»"),
    (
        "race_crowd",
        "r«coin»‹Race›/HTH HTT HHHH TTTT THHT HHTT TTHH THTH HHHT TTTH HH⏎",
    ),
    ("play_entered", "/RRB vs BBB⏎‹Play›RBBRR"),
    ("play_score", "‹Play›/RRB⏎wwwwwwwwww"),
    ("play_hidden", "‹Play›i/RRB⏎www/BRR⏎Rb"),
    ("rules_list", "r"),
    ("commands", ":"),
    ("help", "?"),
    ("say_n", "⇥4⏎wi"),
    ("say_n_hundred", "⇥g«Race to 100»1⏎"),
    ("say_n_over", "⇥⏎⏎:resign⏎"),
    ("say_n_huge", "⇥g1e18 1e17⏎⇲⏎"),
    ("say_n_games", "⇥4⏎8⏎12⏎16⏎20⏎g"),
    ("say_n_steps", "⇥g«Steps 1-3-4»i⏎w"),
    ("say_n_no_repeat", "⇥g«Dudeney's 37»4⏎wi"),
    ("say_n_cards", "⇥g«Dudeney's 31»5⏎i"),
    ("say_n_own", "⇥g«Dudeney's 31»r"),
    ("say_n_many_steps", "⇥r1e18⏎r«Steps»2..60⏎r«Finish»«Exact»w"),
    ("say_n_stuck", "⇥r1⏎r«Steps»2,3⏎r«Finish»«Exact»"),
    ("bridge", "⇤"),
    ("bridge_facts", "⇤⏎AQ852.K4.973.T62⏎p«1NT»aNS: 25+⏎"),
    (
        "bridge_deal",
        "⇤⏎N:QT5.QJ85.AK3.AJ2 9763.74.T54.Q986 KJ4.A962.Q87.T53 A82.KT3.J962.K74⏎aN: 3 spades⏎",
    ),
    ("bridge_mistake", "⇤↑↑⏎15-17 blanced⏎"),
    ("bridge_shapes", "⇤m«shapes»m«logarithmic»"),
    ("bridge_splits", "⇤‹Suit›"),
    ("bridge_holdings", "⇤‹Suit›/QJxx⏎cW:xx E:Q⏎"),
    ("bridge_unclear_card", "⇤‹Suit›/432 AJT9⏎cW:xx E:K⏎"),
    ("bridge_lines", "⇤‹Suit›/K32 AJ98⏎"),
    ("bridge_playing_out", "⇤‹Suit›/K32 AJ98⏎⏎xxx"),
    ("bridge_losers", "⇤m«losers»"),
    ("bridge_presets", "⇤p⇲"),
    (
        "bridge_long_claims",
        "⇤⏎AQ852.K4.973.T62⏎↑↑↑⏎5-10, 6 hearts, 0-3 spades, 0-4 clubs⏎:whole deal⏎NS: 15+⏎",
    ),
    ("bridge_calls", "⇤‹Calls›"),
    ("bridge_calls_facts", "⇤⏎AQ852.K4.973.T62⏎‹Calls›↓↓"),
    ("bridge_cards", "⇤‹Cards›"),
    (
        "bridge_cards_dummy",
        "⇤⏎AJT52.K4.973.T62; N:K43.A86.KQ4.9753⏎↑↑↑⏎5-10, 6 hearts⏎‹Cards›",
    ),
    ("judge", "⇥‹Judge›"),
    ("judge_by_hand", "⇥‹Judge›g20 3⏎3⏎99⏎"),
    ("judge_command", "⇥‹Judge›/python3 solution.py⏎"),
    ("bridge_deals", "⇤‹Deals›"),
    ("bridge_deals_facts", "⇤⏎AKQJT98765432...⏎‹Deals›7⏎"),
    ("bridge_puzzle", "⇤z"),
];

fn open(keys: &str, theme: Theme) -> Driver {
    let mut driver = Driver::themed(
        Launch {
            seed: 7,
            ..Launch::default()
        },
        theme,
    );
    driver.press(keys).wait();
    driver
}

#[test]
fn every_view_at_80_by_24() {
    for &(name, keys) in VIEWS {
        insta::assert_snapshot!(name, open(keys, COLOUR).screen());
    }
}

#[test]
fn every_view_draws_at_every_size() {
    let widths = [0, 1, 9, 75, 76, 77, 80, 97, 110, 133, 160, 401];
    let heights = [0, 1, 21, 22, 24, 31, 38, 48, 121];

    for &(name, keys) in VIEWS {
        let mut driver = open(keys, COLOUR);
        driver.is_stalled = true;
        for (width, height) in widths
            .into_iter()
            .flat_map(|width| heights.map(|height| (width, height)))
        {
            let is_drawn = driver
                .resize(width, height)
                .screen()
                .starts_with(" oddsmith");
            assert_eq!(
                is_drawn,
                width >= 76 && height >= 22,
                "{name} at {width}x{height}"
            );
        }
    }
}

#[test]
fn every_view_has_a_likeness_in_ascii_and_without_colour() {
    let theme = Theme {
        depth: Depth::Monochrome,
        ascii: true,
        ..COLOUR
    };

    for &(name, keys) in VIEWS {
        let mut driver = open(keys, theme);
        for (width, height) in [(80, 24), (160, 48)] {
            let screen = driver.resize(width, height).screen();
            let unexplained = screen
                .replace("? help", "")
                .replace("say?", "")
                .replace("`?", "")
                .replace(" ?  ", "");
            assert!(
                screen.is_ascii() && !unexplained.contains('?'),
                "{name}:\n{screen}"
            );

            let plain = ratatui::style::Color::Reset;
            assert!(
                driver
                    .buffer()
                    .content
                    .iter()
                    .all(|cell| cell.fg == plain && cell.bg == plain),
                "{name}"
            );
        }
    }
}

const PASTES: [&str; 18] = [
    "3 2",
    "1 1",
    "0 5",
    "7 12",
    "RRB",
    "h t vs tt",
    "1e18 1e18",
    "AKQ.JT9.876.5432",
    "15-17 balanced",
    "37+",
    "any: void",
    "W: has ♠2",
    "♠AQxxx ♥Kx",
    "EW: 13 clubs",
    "A=1",
    "0,0",
    "\u{1b}[2J\0\u{202e}界\u{301}",
    "",
];

fn use_at_random(driver: &mut Driver, generator: &mut Generator) {
    let keys: Vec<_> = "↑↓←→↑↓←→⏎⏎⏎⎋⎋⎋⌫⇞⇟⇱⇲⇥⇤123?:+--vVbmot/rdzZsfwp anyeiugcxXY059RBh"
        .chars()
        .collect();
    let column = generator.random_range(0..=driver.window.width);
    let row = generator.random_range(0..=driver.window.height);

    match generator.random_range(0..20) {
        0 => driver.resize(
            generator.random_range(70..170),
            generator.random_range(20..50),
        ),
        1 => driver.input(Event::Paste(PASTES.choose(generator).unwrap().to_string())),
        2..6 => driver.mouse(MouseEventKind::Down(MouseButton::Left), column, row),
        6 => driver.mouse(MouseEventKind::ScrollDown, column, row),
        7 => driver.tick(),
        _ => driver.press(&keys.choose(generator).unwrap().to_string()),
    };
}

#[test]
fn random_use_breaks_nothing() {
    for seed in 0..32 {
        let generator = &mut seeded(seed);
        let deck = Deck::new(generator.random_range(3..9), generator.random_range(3..9)).unwrap();
        let launch = Launch {
            seed,
            penney: Game::new(Rules::Ipsc, deck),
            k: 2,
            ..Launch::default()
        };
        let theme = Theme {
            ascii: seed % 4 == 0,
            ..COLOUR
        };
        let mut driver = Driver::themed(launch, theme);

        let small_deck = format!(" {} + {} cards", deck.red(), deck.black());

        let mut is_quick = true;
        driver.is_stalled = true;
        for _ in 0..400 {
            use_at_random(&mut driver, generator);

            let screen = driver.screen();
            assert!(!screen.contains("internal error"), "{screen}");
            assert!(
                !screen.contains(|c: char| c.is_control() && c != '\n'),
                "{screen}"
            );

            // Any other source may take long to solve, so its jobs wait until they are cancelled.
            if screen
                .lines()
                .nth(1)
                .is_some_and(|views| views.contains("Optimal"))
            {
                is_quick = screen.contains(&small_deck) || screen.contains("[Race]");
            }
            if is_quick && generator.random_ratio(4, 5) {
                driver.catch_up();
            }
        }
    }
}
