//! The line that the user types in.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use super::keymap::is_control;
use crate::text::{self, Cause, Mistake};
use crate::tui::widgets::{Canvas, Theme, one_cell};

/// Room for a PBN or LIN record.
pub(super) const MOST_CHARACTERS: usize = 2000;

/// Why typed text is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Complaint {
    pub(in crate::tui) message: String,
    /// The part to underline.
    span: text::Span,
    is_unfinished: bool,
}

impl Complaint {
    /// About the text as a whole.
    pub(in crate::tui) fn new(message: impl ToString) -> Self {
        Self {
            message: message.to_string(),
            span: 0..0,
            is_unfinished: false,
        }
    }
}

impl<C: Cause> From<Mistake<C>> for Complaint {
    fn from(mistake: Mistake<C>) -> Self {
        Self {
            message: mistake.to_string(),
            is_unfinished: mistake.cause.is_unfinished(),
            span: mistake.span,
        }
    }
}

pub(in crate::tui) struct Prompt<F> {
    pub(super) field: F,
    label: &'static str,
    pub(super) hint: String,
    pub(super) original: String,
    input: Input,
    pub(super) complaint: Option<Complaint>,
}

impl<F> Prompt<F> {
    pub(in crate::tui) fn new(field: F, label: &'static str, hint: impl ToString) -> Self {
        Self {
            field,
            label,
            hint: hint.to_string(),
            original: String::new(),
            input: Input::default(),
            complaint: None,
        }
    }

    pub(in crate::tui) fn with_text(self, text: &str) -> Self {
        Self {
            original: text.into(),
            input: Input::new(text.into()),
            ..self
        }
    }

    pub(super) fn text(&self) -> &str {
        self.input.value()
    }

    pub(super) fn clear(&mut self) {
        self.input.reset();
    }

    /// Keeps the verdict on text that is still being typed.
    pub(super) fn judge_so_far(&mut self, verdict: Result<(), Complaint>) {
        self.complaint = verdict.err().filter(|complaint| !complaint.is_unfinished);
    }

    /// Inserts `text`, unless that would make the line too long.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        let fits = self.text().chars().count() + text.chars().count() <= MOST_CHARACTERS;
        if fits {
            for c in text.chars() {
                self.input.handle(InputRequest::InsertChar(c));
            }
        }
        fits
    }

    pub(super) fn key(&mut self, key: KeyEvent) {
        match edit_request(key) {
            Some(InputRequest::InsertChar(c)) => {
                self.insert(c.encode_utf8(&mut [0; 4]));
            }
            Some(request) => {
                self.input.handle(request);
            }
            None => {}
        }
    }

    pub(super) fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let label = Span::styled(format!(" {}: ", self.label), canvas.theme.key());
        let [label_area, text_area] = Layout::horizontal([
            Constraint::Length(label.width() as u16),
            Constraint::Fill(1),
        ])
        .areas(area);
        canvas.render(label, label_area);

        // The stand-ins for control characters have a width, so they are what must be scrolled.
        let shown = Input::new(self.text().chars().map(one_cell).collect())
            .with_cursor(self.input.cursor());
        let scroll = shown.visual_scroll(text_area.width.saturating_sub(2).into());
        let line = Paragraph::new(self.styled(canvas.theme)).scroll((0, scroll as u16));
        canvas.render(line, text_area);
    }

    /// The text with its cursor, and with the mistake underlined.
    fn styled(&self, theme: Theme) -> Line<'static> {
        let text = self.text();
        let room_for_cursor = [(text.len(), ' ')];
        let characters = text.char_indices().chain(room_for_cursor).enumerate();

        let spans = characters.map(|(index, (at, c))| {
            let mut style = match &self.complaint {
                Some(complaint) if complaint.span.contains(&at) => theme.error().underlined(),
                _ => Style::new(),
            };
            if index == self.input.cursor() {
                style = style.reversed();
            }
            Span::styled(one_cell(c).to_string(), style)
        });
        spans.collect()
    }
}

/// The usual line-editing keys.
fn edit_request(key: KeyEvent) -> Option<InputRequest> {
    use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};

    Some(match (key.code, is_control(key)) {
        (Char(c), false) => InputRequest::InsertChar(c),
        (Backspace, false) | (Char('h'), true) => InputRequest::DeletePrevChar,
        (Backspace | Char('w'), true) => InputRequest::DeletePrevWord,
        (Delete, _) => InputRequest::DeleteNextChar,
        (Char('u'), true) => InputRequest::DeleteLine,
        (Char('k'), true) => InputRequest::DeleteTillEnd,
        (Left, false) => InputRequest::GoToPrevChar,
        (Right, false) => InputRequest::GoToNextChar,
        (Left, true) => InputRequest::GoToPrevWord,
        (Right, true) => InputRequest::GoToNextWord,
        (Home, _) | (Char('a'), true) => InputRequest::GoToStart,
        (End, _) | (Char('e'), true) => InputRequest::GoToEnd,
        _ => return None,
    })
}
