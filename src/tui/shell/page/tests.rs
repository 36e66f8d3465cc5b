//! A page round a tab that is only a prompt.

use super::*;
use crate::text::Mistake;
use crate::tui::shell::{Export, Heading};
use crate::tui::widgets::{Background, Canvas, Depth};

struct Shapes;

fn endings(text: &str) -> Vec<&'static str> {
    let word = text.rsplit(' ').next().filter(|word| !word.is_empty());
    let ending = |term: &'static str| term.strip_prefix(word?);
    let terms = ["balanced", "bare"].into_iter();
    terms.filter_map(ending).collect()
}

impl Tab for Shapes {
    type Action = ();
    type Field = ();

    fn help() -> String {
        "".into()
    }

    fn keys(&self) -> Vec<Section<()>> {
        Vec::new()
    }
    fn all_keys(&self) -> Vec<Section<()>> {
        Vec::new()
    }
    fn can(&self, (): ()) -> bool {
        true
    }
    fn act(&mut self, (): (), _: &mut Effects) {}
    fn dialog(&self, (): ()) -> Option<Dialog<Self>> {
        let prompt = Prompt::new((), "Shape", "").completing(endings);
        Some(Dialog::Prompt(prompt))
    }
    fn paste_action(&self) {}
    fn digit_action(&self) -> Option<()> {
        None
    }
    fn typing(&mut self, (): (), _: &str) -> Result<(), Mistake> {
        Ok(())
    }
    fn submit(&mut self, (): (), _: &str, _: &mut Effects) -> Result<(), Mistake> {
        Ok(())
    }
    fn plan(&mut self, _: Rect, _: Theme, _: &mut Effects) {}
    fn heading(&self, _: Theme) -> Heading<()> {
        Heading::new(String::new())
    }
    fn draw(&self, _: &mut Canvas<()>, _: Rect) {}
    fn exact_value(&self) -> Option<String> {
        None
    }
    fn export(&self) -> Option<Export> {
        None
    }
}

/// The bottom row after `text` and `keys`, and the muted part of it.
fn footer(text: &str, keys: &[KeyCode]) -> (String, String) {
    let mut shared = Shared {
        open: TabName::Bridge,
        window: Rect::new(0, 0, 80, 24),
        theme: Theme {
            depth: Depth::TrueColour,
            background: Background::Dark,
            ascii: false,
        },
        effects: Effects::default(),
    };
    let mut page = Page::boxed(Shapes);
    page.paste(text, &mut shared);
    for &key in keys {
        page.key(key.into(), &mut shared);
    }

    let mut buffer = Buffer::empty(shared.window);
    page.draw(&shared, &mut buffer);
    let row = &buffer.content[23 * 80..];
    let muted = row
        .iter()
        .filter(|it| Some(it.fg) == shared.theme.muted().fg);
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
