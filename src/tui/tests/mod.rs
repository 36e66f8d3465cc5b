//! The app as a user meets it, and under abuse.

mod driver;
mod flows;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Depth;
use super::widgets::Theme;
use driver::Driver;

/// Every view, and the keys that lead to it.
const VIEWS: [(&str, &str); 22] = [
    ("matrix", ""),
    ("matrix_long", "/BBBBBBBBRRRRRR⏎"),
    ("matrix_longest", "/BBBBBBBBBBBBBBRRRRRRRRRRRR⏎"),
    ("matrix_dense", "+++z"),
    ("matrix_eight_decks", "-d8⏎/BR vs RR⏎"),
    ("replies", "+vs"),
    ("replies_long", "/BBBBBBBBBBBBBBRRRRRRRRRRRR⏎v"),
    ("all_k", "vv"),
    ("why", "w"),
    ("why_long", "/BBBBBBBBRRRRRR⏎w"),
    ("play", "+p   f"),
    ("play_tricks", "rrrp⇲"),
    ("help", "?"),
    ("say_n", "2⏎wi"),
    ("say_n_over", "2⏎⏎rp"),
    ("say_n_huge", "2g1e18 1e17⏎⇲⏎"),
    ("bridge", "3"),
    ("bridge_facts", "3⏎AQ852.K4.973.T62⏎p⏎↓↓↓↓↓↓⏎NS: 25+⏎"),
    ("bridge_mistake", "3↓⏎15-17 blanced"),
    ("bridge_patterns", "3vvg"),
    ("bridge_presets", "3Vp"),
    ("bridge_puzzle", "3a"),
];

#[test]
fn every_view_at_80_by_24() {
    for (name, keys) in VIEWS {
        insta::assert_snapshot!(name, Driver::new().press(keys).screen());
    }
}

#[test]
fn every_view_draws_at_every_size_and_in_ascii() {
    let widths = [
        0, 1, 2, 9, 40, 75, 76, 77, 79, 80, 81, 97, 110, 133, 200, 401,
    ];
    for (name, keys) in VIEWS {
        let mut driver = Driver::new();
        driver.press(keys).is_stalled = true;
        driver.theme = Theme {
            depth: Depth::Basic,
            ascii: true,
        };
        let question_marks = |screen: &str| screen.matches('?').count();
        for (width, height) in widths
            .into_iter()
            .flat_map(|w| [0, 1, 2, 9, 21, 22, 23, 24, 31, 45, 60, 121].map(|h| (w, h)))
        {
            let screen = driver.resize(width, height).screen();
            assert!(screen.is_ascii(), "{name} at {width}x{height}");
            assert_eq!(
                screen.contains("oddsmith"),
                width >= 76 && height >= 22,
                "{name} at {width}x{height}"
            );
        }
        let ascii = driver.resize(80, 24).screen();
        driver.theme.ascii = false;
        assert_eq!(
            question_marks(&ascii),
            question_marks(&driver.screen()),
            "{name} has a glyph with no stand-in"
        );
    }
}

#[test]
fn random_use_breaks_nothing() {
    let keys: Vec<_> = "↑↓←→↑↓←→⏎⏎⏎⎋⎋⎋⌫⇞⇟⇱⇲⇥123?+--vvVbo/rdzsfwp anyeiugcxXY059"
        .chars()
        .collect();
    let pastes = [
        "RRB",
        "h t vs tt",
        "3 2",
        "1 1",
        "0 5",
        "7 12",
        "1e18 1e18",
        "AKQ.JT9.876.5432",
        "15-17 balanced",
        "37+",
        "EW: 13 clubs",
        "A=1",
        "0,0",
        "\u{1b}[2J\0\u{202e}界\u{301}",
        "",
    ];
    for seed in 0..24 {
        let mut generator = crate::random::seeded(seed);
        let deck =
            crate::penney::Deck::new(generator.random_range(3..9), generator.random_range(3..9))
                .unwrap();
        let penney = crate::penney::Game::new(crate::penney::Rules::Ipsc, deck);
        let mut driver = Driver::launch(super::Launch {
            seed,
            penney,
            k: 2,
            ..super::Launch::default()
        });
        for step in 0..400 {
            let area = driver.window;
            let (column, row) = (
                generator.random_range(0..=area.width),
                generator.random_range(0..=area.height),
            );
            // Solving a coin or many decks for every length is slow, so those jobs are left waiting.
            let screen = driver.screen();
            driver.is_stalled = generator.random_ratio(1, 5)
                || screen.contains("rules coin")
                || screen.contains("Deck:");
            match generator.random_range(0..20) {
                0 => driver.resize(
                    generator.random_range(70..160),
                    generator.random_range(20..50),
                ),
                1 => driver.input(Event::Paste(
                    pastes.choose(&mut generator).unwrap().to_string(),
                )),
                2..6 => driver.mouse(MouseEventKind::Down(MouseButton::Left), column, row),
                6 => driver.mouse(MouseEventKind::ScrollDown, column, row),
                _ if screen.contains("Deck:") => driver
                    .input(Event::Paste(pastes[2 + step % 4].into()))
                    .press("⏎⎋"),
                _ => driver.press(&keys.choose(&mut generator).unwrap().to_string()),
            };
            let screen = driver.screen();
            assert!(
                !screen.contains("internal error")
                    && !screen.contains(|c: char| c.is_control() && c != '\n'),
                "{screen}"
            );
        }
    }
}
