//! The shell round a screen that is only a prompt.

use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::*;
use crate::tui::widgets::{Background, Canvas, Depth, Theme};

struct Game;
struct Shapes;

fn endings(text: &str) -> Vec<&'static str> {
    let word = text.rsplit(' ').next().filter(|word| !word.is_empty());
    let ending = |term: &'static str| term.strip_prefix(word?);
    let terms = ["balanced", "bare"].into_iter();
    terms.filter_map(ending).collect()
}

impl Tab for Game {
    const TITLE: &str = "Game";
    const SCREENS: &[(&str, NewScreen<Self>)] = &[("Shapes", |tab| tab.screen(|_| Shapes))];

    fn help() -> String {
        String::new()
    }
}

impl Screen for Shapes {
    type Tab = Game;
    type Action = ();
    type Entries = ();

    fn keys(&self, _: &Game) -> Vec<Section<()>> {
        vec![Section::new("Shapes").bind(Key::Paste, (), "Type a shape")]
    }

    fn act(&mut self, _: &mut Game, (): (), _: &mut Effects) -> Option<Dialog<()>> {
        Some(Dialog::Prompt(
            Prompt::new((), "Shape", "").completing(endings),
        ))
    }

    fn plan(&mut self, _: &mut Game, _: Rect, _: Theme, _: &mut Effects) {}

    fn heading(&self, _: &Game, _: Theme) -> Heading<()> {
        Heading::new("")
    }

    fn draw(&self, _: &Game, _: &mut Canvas<()>, _: Rect) {}
}

/// The bottom row after `text` and `keys`, and the muted part of it.
fn footer(text: &str, keys: &[KeyCode]) -> (String, String) {
    let theme = Theme {
        depth: Depth::TrueColour,
        background: Background::Dark,
        ascii: false,
        is_figure: false,
    };
    let mut app = App::new(vec![Screens::of(Game, None)], 0, theme);
    app.input(Event::Paste(text.into()));
    for &key in keys {
        app.input(Event::Key(key.into()));
    }

    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    app.draw(&mut buffer);
    let row = &buffer.content[23 * 80..];
    let muted = row.iter().filter(|it| Some(it.fg) == theme.muted().fg);
    (
        row.iter().map(|cell| cell.symbol()).collect(),
        muted.map(|cell| cell.symbol()).collect(),
    )
}

#[test]
fn the_best_ending_is_offered_and_tab_or_right_takes_it() {
    let (row, muted) = footer("15-17 ba", &[]);
    assert!(row.contains("15-17 balanced ") && row.contains("Tab complete   Enter accept"));
    assert_eq!(muted, "lanced");

    for key in [KeyCode::Tab, KeyCode::Right] {
        let (row, muted) = footer("15-17 ba", &[key, KeyCode::Char('!')]);
        assert!(row.contains("15-17 balanced! ") && !row.contains("Tab"));
        assert_eq!(muted, "");
    }
}

#[test]
fn nothing_is_offered_or_taken_before_the_end() {
    let (row, _) = footer("ba", &[KeyCode::Left, KeyCode::Tab]);
    assert!(row.contains("Shape: ba ") && !row.contains("Tab"));

    let (_, muted) = footer("ba", &[KeyCode::Left, KeyCode::Right]);
    assert_eq!(muted, "lanced");
}

#[test]
fn the_ending_of_a_long_line_stays_in_view() {
    let (_, muted) = footer(&format!("{} ba", "x".repeat(200)), &[]);
    assert_eq!(muted, "lanced");
}
