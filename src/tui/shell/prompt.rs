//! The line that the user types in.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use super::keymap::{is_alt, is_control};
use crate::text::Mistake;
use crate::tui::widgets::{Canvas, Theme, one_cell};

/// Room for a PBN or LIN record with its commentary.
pub const MOST_CHARACTERS: usize = 30_000;

/// Given some text, the endings that would finish its last word or phrase, best first.
type Completer = fn(&str) -> Vec<&'static str>;

/// What a prompt is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PromptKind {
    Line,
    /// A digit that could only take the number past this one starts a new number.
    NumberUpTo(u64),
    /// Large numbers are also written as 1e8, 10^8 or 1,000.
    AnyNumber,
}

pub struct Prompt<A> {
    /// What the screen is told that the text is for.
    pub action: A,
    label: &'static str,
    pub hint: String,
    pub original: String,
    input: Input,
    pub mistake: Option<Mistake>,
    complete: Completer,
    entry: PromptKind,
    /// Whether Enter was the last key, and the text was not accepted.
    is_refused: bool,
}

impl<A> Prompt<A> {
    pub fn new(action: A, label: &'static str, hint: impl ToString) -> Self {
        Self {
            action,
            label,
            hint: hint.to_string(),
            original: String::new(),
            input: Input::default(),
            mistake: None,
            complete: |_| Vec::new(),
            entry: PromptKind::Line,
            is_refused: false,
        }
    }

    /// A prompt that stays out of the way: the tab follows each digit, and any key that is no part
    /// of a number closes the prompt and does what it usually does.
    pub fn for_any_number(action: A, label: &'static str) -> Self {
        Self {
            entry: PromptKind::AnyNumber,
            ..Self::new(action, label, "")
        }
    }

    /// The same for a small range, in which one number can follow another with no key between.
    pub fn for_number(action: A, label: &'static str, largest: u64) -> Self {
        Self {
            entry: PromptKind::NumberUpTo(largest),
            ..Self::new(action, label, "")
        }
    }

    pub fn map<B>(self, wrap: fn(A) -> B) -> Prompt<B> {
        Prompt {
            action: wrap(self.action),
            label: self.label,
            hint: self.hint,
            original: self.original,
            input: self.input,
            mistake: self.mistake,
            complete: self.complete,
            entry: self.entry,
            is_refused: self.is_refused,
        }
    }

    pub fn is_for_number(&self) -> bool {
        self.entry != PromptKind::Line
    }

    pub fn is_ended_by(&self, key: KeyEvent) -> bool {
        match key.code {
            KeyCode::Enter | KeyCode::Esc | KeyCode::Backspace | KeyCode::Char('0'..='9') => false,
            KeyCode::Char('e' | '^' | ',' | '_' | '.') => self.entry != PromptKind::AnyNumber,
            _ => !is_control(key),
        }
    }

    fn starts_a_new_number(&self, digit: char) -> bool {
        match self.entry {
            PromptKind::Line => false,
            _ if self.is_refused => true,
            PromptKind::AnyNumber => false,
            // Whoever types 3 and 0 means 30, and is told that it is too large.
            PromptKind::NumberUpTo(_) if digit == '0' && self.mistake.is_none() => false,
            PromptKind::NumberUpTo(largest) => {
                let number = self.text().parse::<u64>();
                number.is_ok_and(|number| number > largest / 10)
            }
        }
    }

    pub fn refuse(&mut self, mistake: Mistake) {
        self.mistake = Some(mistake);
        self.is_refused = true;
    }

    pub fn has_hint(&self) -> bool {
        !self.hint.is_empty()
    }

    /// The columns that it needs to be seen whole.
    pub fn width(&self) -> u16 {
        let characters = self.text().chars().chain(self.ending().chars()).count();
        (self.label.len() + characters + " : _".len() + 1) as u16
    }

    pub fn with_text(self, text: &str) -> Self {
        Self {
            original: text.into(),
            input: Input::new(text.into()),
            ..self
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn clear(&mut self) {
        self.input.reset();
    }

    /// Keeps the verdict on text that is still being typed. A mistake at its end waits for Enter.
    pub fn judge_so_far(&mut self, verdict: Result<(), Mistake>) {
        self.is_refused = false;
        // Half of a phrase, such as `at le`, is blamed on its first word.
        let is_mid_word = !self.ending().is_empty();
        self.mistake = verdict
            .err()
            .filter(|mistake| !is_mid_word && !mistake.is_at_end_of(self.text()));
    }

    /// Offers the first of the endings that `complete` has for the text.
    pub fn completing(self, complete: Completer) -> Self {
        Self { complete, ..self }
    }

    /// What is offered after the cursor. It is empty unless the cursor is at the end of the text.
    pub fn ending(&self) -> &'static str {
        if self.input.cursor() < self.text().chars().count() {
            return "";
        }
        let endings = (self.complete)(self.text());
        endings.first().copied().unwrap_or_default()
    }

    pub fn take_ending(&mut self) {
        self.insert(self.ending());
    }

    /// Inserts `text`, unless that would make the line too long.
    pub fn insert(&mut self, text: &str) -> bool {
        let fits = self.text().chars().count() + text.chars().count() <= MOST_CHARACTERS;
        if fits {
            let cursor = self.input.cursor();
            let before = self.text().chars().take(cursor);
            let after = self.text().chars().skip(cursor);

            let joined = before.chain(text.chars()).chain(after).collect();
            self.input = Input::new(joined).with_cursor(cursor + text.chars().count());
        }
        fits
    }

    pub fn key(&mut self, key: KeyEvent) {
        match edit_request(key) {
            Some(InputRequest::InsertChar(c)) => {
                if c.is_ascii_digit() && self.starts_a_new_number(c) {
                    self.clear();
                }
                self.insert(c.encode_utf8(&mut [0; 4]));
            }
            Some(request) => {
                self.input.handle(request);
            }
            None => {}
        }
    }

    pub fn draw<B>(&self, canvas: &mut Canvas<B>, area: Rect) {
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
        let room = usize::from(text_area.width.saturating_sub(2));
        let room_for_ending = self.ending().chars().count().min(room / 2);
        let scroll = shown.visual_scroll(room - room_for_ending);
        let line = Paragraph::new(self.styled(canvas.theme)).scroll((0, scroll as u16));
        canvas.render(line, text_area);

        let column = shown.visual_cursor().saturating_sub(scroll);
        canvas.caret = text_area.positions().nth(column);
    }

    /// The text with its cursor and any ending, and with the mistake underlined.
    fn styled(&self, theme: Theme) -> Line<'static> {
        let typed = self.text().len();
        // The space is room for the cursor.
        let shown = format!("{}{} ", self.text(), self.ending());
        let characters = shown.char_indices().enumerate();

        let spans = characters.map(|(index, (at, c))| {
            let mut style = match &self.mistake {
                Some(mistake) if mistake.span.contains(&at) => theme.error().underlined(),
                _ if at >= typed && at + 1 < shown.len() => theme.muted(),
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

    if is_alt(key) {
        return match key.code {
            Left | Char('b') => Some(InputRequest::GoToPrevWord),
            Right | Char('f') => Some(InputRequest::GoToNextWord),
            Backspace => Some(InputRequest::DeletePrevWord),
            Char('d') => Some(InputRequest::DeleteNextWord),
            _ => None,
        };
    }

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
