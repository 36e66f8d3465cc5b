//! Redraws the README's screenshots: `cargo test --lib pictures -- --ignored`.

use super::{COLOUR, open};
use crate::tui::widgets::svg;

/// Each with the keys that lead to it.
const PICTURES: [(&str, &str); 4] = [
    ("optimal", "‹Optimal›12⏎"),
    ("penney", "9⏎"),
    ("say-n", "⇥4⏎8⏎"),
    ("bridge", "⇤⏎AQ852.K4.973.T62⏎↑⏎12-21, 5+ hearts⏎↑⏎0-11⏎"),
];

#[test]
#[ignore = "rewrites the pictures in assets/"]
fn redraw_the_pictures() {
    for (name, keys) in PICTURES {
        let mut app = open("", COLOUR);
        let screen = app.resize(112, 32).press(keys).wait().buffer();

        let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, svg(&screen, COLOUR.background)).unwrap();
    }
}
