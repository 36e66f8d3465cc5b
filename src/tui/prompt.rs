//! The line that the user types in.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use super::keymap::is_control;
use super::widgets::{Canvas, one_cell};

/// Room for a PBN or LIN record.
pub(super) const MOST_CHARACTERS: usize = 2000;

pub(super) struct Prompt {
    label: &'static str,
    pub(super) hint: String,
    input: Input,
    pub(super) error: Option<String>,
}

impl Prompt {
    pub(super) fn new(label: &'static str, hint: String, text: &str) -> Self {
        Self {
            label,
            hint,
            input: Input::new(text.into()),
            error: None,
        }
    }

    pub(super) fn text(&self) -> &str {
        self.input.value()
    }

    /// Inserts `text`, unless that would make the line too long.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        let fits = self.text().chars().count() + text.chars().count() <= MOST_CHARACTERS;
        for c in text.chars().filter(|_| fits) {
            self.input.handle(InputRequest::InsertChar(c));
        }
        fits
    }

    pub(super) fn clear(&mut self) {
        self.input.reset();
    }

    pub(super) fn key(&mut self, key: KeyEvent) {
        let request = match (key.code, is_control(key)) {
            (KeyCode::Char(c), false) if self.text().chars().count() < MOST_CHARACTERS => {
                InputRequest::InsertChar(c)
            }
            (KeyCode::Backspace, false) | (KeyCode::Char('h'), true) => {
                InputRequest::DeletePrevChar
            }
            (KeyCode::Backspace | KeyCode::Char('w'), true) => InputRequest::DeletePrevWord,
            (KeyCode::Delete, _) => InputRequest::DeleteNextChar,
            (KeyCode::Char('u'), true) => InputRequest::DeleteLine,
            (KeyCode::Char('k'), true) => InputRequest::DeleteTillEnd,
            (KeyCode::Left, false) => InputRequest::GoToPrevChar,
            (KeyCode::Right, false) => InputRequest::GoToNextChar,
            (KeyCode::Left, true) => InputRequest::GoToPrevWord,
            (KeyCode::Right, true) => InputRequest::GoToNextWord,
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => InputRequest::GoToStart,
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => InputRequest::GoToEnd,
            _ => return,
        };
        self.input.handle(request);
    }

    /// Draws the line, underlining the text that `error` quotes.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, error: Option<&str>) {
        let start = canvas.put(
            area,
            1,
            0,
            &format!("{}: ", self.label),
            canvas.theme.accent().bold(),
        );
        let room = usize::from(area.width).saturating_sub(start + 2);
        let quoted = error
            .and_then(|error| error.split('`').nth(1))
            .filter(|word| !word.is_empty());
        let mistake = quoted.and_then(|word| {
            let at = self
                .text()
                .to_ascii_lowercase()
                .rfind(&word.to_ascii_lowercase())?;
            Some(at..at + word.len())
        });
        let shown = self
            .text()
            .char_indices()
            .chain([(self.text().len(), ' ')])
            .map(|(at, c)| (at, one_cell(c)));
        let width = |c: char| c.width().unwrap_or(0);
        let scroll = shown
            .clone()
            .take(self.input.cursor())
            .map(|(_, c)| width(c))
            .sum::<usize>()
            .saturating_sub(room);
        let mut column = 0;
        for (index, (at, c)) in shown.enumerate() {
            let is_wrong = mistake.as_ref().is_some_and(|range| range.contains(&at));
            let style = if is_wrong {
                canvas.theme.error().underlined()
            } else {
                Style::new()
            };
            if column >= scroll {
                let style = if index == self.input.cursor() {
                    style.reversed()
                } else {
                    style
                };
                canvas.put(
                    area,
                    start + column - scroll,
                    0,
                    c.encode_utf8(&mut [0; 4]),
                    style,
                );
            }
            column += width(c);
        }
    }
}
