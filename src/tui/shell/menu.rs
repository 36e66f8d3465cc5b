//! A list to choose from: a setting's values, or every command.

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::List;
use unicode_width::UnicodeWidthStr;

use super::command::Command;
use super::frame::Frame;
use super::motion::Motion;
use super::prompt::Prompt;
use crate::bridge::Suit;
use crate::text::plain;
use crate::tui::widgets::{Canvas, Prose, Scroll, shortened, span};

/// A border and a space on each side, and the mark before a name.
const FRAME_WIDTH: u16 = 6;
const GAP: usize = 2;
const MOST_DETAIL_ROWS: u16 = 4;

/// Fewer letters than this begin too many words to single out a keyword.
const LEAST_KEYWORD_LETTERS: usize = 3;

/// What a search must say to find a choice.
pub enum FoundBy {
    /// Parts of its line, or the start of one of these keywords.
    LettersOr(Vec<&'static str>),
    /// The start of this word alone, for a choice that must not be taken by accident.
    Only(&'static str),
}

impl FoundBy {
    /// How well `typed` finds the choice with this `name`, given the score of the `letters` in its
    /// line.
    fn score(&self, typed: &str, name: &str, letters: Option<u32>) -> Option<u32> {
        let typed = typed.trim().to_lowercase();
        let begins = |word: &&str| word.to_lowercase().starts_with(&typed);

        match self {
            _ if typed.is_empty() => letters,
            Self::Only(word) => begins(word).then_some(u32::MAX),
            _ if name.to_lowercase() == typed => Some(u32::MAX),
            Self::LettersOr(keywords) => {
                let is_keyword =
                    typed.len() >= LEAST_KEYWORD_LETTERS && keywords.iter().any(begins);
                (is_keyword || begins(&name))
                    .then_some(u32::MAX - 1)
                    .or(letters)
            }
        }
    }
}

/// Lists write a bid as `3H`, and people also as `3♥`.
fn with_lettered_bids(typed: &str) -> String {
    let mut text = String::new();
    for c in plain(typed).chars() {
        let follows_digit = text.ends_with(|last: char| last.is_ascii_digit());
        let suit = Suit::ALL.into_iter().find(|suit| suit.symbol() == c);
        match suit.filter(|_| follows_digit) {
            Some(suit) => text.extend(suit.to_string().chars().next()),
            None => text.push(c),
        }
    }
    text
}

struct Choice<A> {
    name: String,
    about: String,
    found_by: FoundBy,
    action: A,
}

pub struct Menu<A> {
    title: String,
    choices: Vec<Choice<A>>,
    /// The choice that is in force now.
    current: Option<usize>,
    /// The choices that match the search, the best first.
    shown: Vec<usize>,
    cursor: usize,
    search: Prompt<()>,
    /// Whether the search has its row before anything is typed.
    offers_search: bool,
    /// The action whose prompt takes over when a digit is typed.
    on_digit: Option<A>,
    /// The list from which this one was chosen, and to which Esc goes back.
    pub(super) opener: Option<Box<Menu<A>>>,
}

impl<A> Menu<A> {
    pub fn new(title: impl ToString) -> Self {
        Self {
            title: title.to_string(),
            choices: Vec::new(),
            current: None,
            shown: Vec::new(),
            cursor: 0,
            search: Prompt::new((), "Search", ""),
            offers_search: false,
            on_digit: None,
            opener: None,
        }
    }

    /// Typing narrows any list. A long one says so.
    pub fn searchable(self) -> Self {
        Self {
            offers_search: true,
            ..self
        }
    }

    pub fn typing_digits_into(self, action: A) -> Self {
        Self {
            on_digit: Some(action),
            ..self
        }
    }

    /// Adds a choice, with a line `about` it. The cursor starts on the first that `is_current`.
    pub fn add(&mut self, name: impl ToString, about: impl ToString, action: A, is_current: bool) {
        let index = self.choices.len();
        if is_current && self.current.is_none() {
            self.current = Some(index);
            self.cursor = index;
        }

        self.shown.push(index);
        self.choices.push(Choice {
            name: name.to_string(),
            about: about.to_string(),
            found_by: FoundBy::LettersOr(Vec::new()),
            action,
        });
    }

    /// Sets what finds the choice that was added last.
    pub fn find_last_by(&mut self, found_by: FoundBy) {
        if let Some(choice) = self.choices.last_mut() {
            choice.found_by = found_by;
        }
    }

    /// Adds the choice that stands for every value that is not listed before it.
    pub fn add_other(&mut self, about: &str, action: A) {
        self.add("Other…", about, action, self.current.is_none());
    }

    pub fn map<B>(self, wrap: fn(A) -> B) -> Menu<B> {
        let choices = self.choices.into_iter().map(
            |Choice {
                 name,
                 about,
                 found_by,
                 action,
             }| Choice {
                name,
                about,
                found_by,
                action: wrap(action),
            },
        );

        Menu {
            title: self.title,
            choices: choices.collect(),
            current: self.current,
            shown: self.shown,
            cursor: self.cursor,
            search: self.search,
            offers_search: self.offers_search,
            on_digit: self.on_digit.map(wrap),
            opener: self.opener.map(|menu| Box::new(menu.map(wrap))),
        }
    }

    fn shows_search(&self) -> bool {
        self.offers_search || !self.search.text().is_empty()
    }

    /// What a digit starts. In the middle of a search it is one more letter.
    pub fn on_digit(&self) -> Option<&A> {
        self.on_digit
            .as_ref()
            .filter(|_| self.search.text().is_empty())
    }

    pub fn chosen(&self) -> Option<A>
    where
        A: Clone,
    {
        Some(self.choices[*self.shown.get(self.cursor)?].action.clone())
    }

    pub fn move_cursor(&mut self, motion: Motion) {
        const PAGE: usize = 10;
        self.cursor = motion.apply(self.cursor, self.shown.len(), PAGE);
    }

    /// Changes the text searched for, and narrows the list to it.
    pub fn search(&mut self, change: impl FnOnce(&mut Prompt<()>)) {
        let before = self.search.text().to_owned();
        change(&mut self.search);
        let search = &self.search;
        if search.text() == before {
            return;
        }

        let typed = with_lettered_bids(search.text());
        let pattern = Pattern::new(
            &typed,
            CaseMatching::Ignore,
            Normalization::Smart,
            AtomKind::Substring,
        );
        let mut matcher = Matcher::new(Config::DEFAULT);
        let mut score = |choice: &Choice<A>| {
            let text = format!("{} {}", choice.about, choice.name);
            let letters = pattern.score(Utf32Str::new(&text, &mut Vec::new()), &mut matcher);
            choice.found_by.score(&typed, &choice.name, letters)
        };

        let scored = self.choices.iter().enumerate();
        let mut matches: Vec<_> = scored
            .filter_map(|(index, choice)| Some((index, score(choice)?)))
            .collect();
        matches.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        self.shown = matches.into_iter().map(|(index, _)| index).collect();
        self.cursor = self
            .current
            .filter(|_| search.text().is_empty())
            .unwrap_or(0);
    }

    fn name_width(&self) -> usize {
        self.choices
            .iter()
            .map(|choice| choice.name.width())
            .max()
            .unwrap_or(0)
    }

    /// If some choice's line is too long for the list, the chosen one is spelled out under a rule.
    /// These are the rows for that.
    fn detail_rows(&self, room: Rect) -> u16 {
        let beside_names = usize::from(room.width.saturating_sub(FRAME_WIDTH))
            .saturating_sub(self.name_width() + GAP);
        let cut = self
            .choices
            .iter()
            .filter(|choice| choice.about.width() > beside_names);

        let width = room.width.saturating_sub(FRAME_WIDTH);
        let heights =
            cut.map(|choice| Prose::new(width).with(&choice.about, Style::new()).height());
        heights
            .max()
            .map_or(0, |rows| rows.min(MOST_DETAIL_ROWS) + 1)
    }

    fn draw_detail<B>(&self, canvas: &mut Canvas<B>, area: Rect) {
        let Some(&index) = self.shown.get(self.cursor) else {
            return;
        };
        let Choice { name, about, .. } = &self.choices[index];

        let area = canvas.section(area, name);
        let prose = Prose::new(area.width).with(about, Style::new());
        canvas.render(prose.at_most(area.height), area);
    }

    /// The box keeps its size while a search narrows the list.
    fn place(&self, room: Rect) -> Rect {
        let about = self.choices.iter().map(|choice| choice.about.width()).max();
        let width = (self.name_width() + GAP + about.unwrap_or(0)).max(self.title.width()) as u16;
        let rows = self.choices.len().min(room.height.into()) as u16;
        let height = rows + 2 + u16::from(self.shows_search()) + self.detail_rows(room);

        let [top, _] = Layout::vertical([Length(height), Fill(1)]).areas(room);
        top.centered_horizontally(Length(width + FRAME_WIDTH))
    }

    pub fn draw(&self, canvas: &mut Canvas<Command>, frame: &Frame) {
        let place = self.place(frame.body);
        let search_rows = u16::from(self.shows_search());
        let detail_rows = self.detail_rows(frame.body);
        let rows = usize::from(place.height.saturating_sub(2 + search_rows + detail_rows));
        let scroll = Scroll::new(self.shown.len(), rows).showing(self.cursor);

        let note = if self.shown.is_empty() {
            "nothing matches".into()
        } else {
            scroll.more()
        };
        let inner = canvas.popup(place, &self.title, &note);
        // A click on anything but a choice closes the list.
        canvas.on_click(frame.window, Command::Dismiss);

        let [search_row, list, detail] =
            Layout::vertical([Length(search_rows), Fill(1), Length(detail_rows)]).areas(inner);
        self.draw_detail(canvas, detail);
        if self.shows_search() {
            self.search.draw(canvas, search_row);
        }

        let mut lines = Vec::new();
        for (position, row) in scroll.rows().zip(list.rows()) {
            lines.push(self.line(canvas, position, row.width));
            canvas.on_click(row, Command::Choose(position));
        }
        canvas.render(List::new(lines), list);
    }

    fn line<B>(&self, canvas: &Canvas<B>, position: usize, width: u16) -> Line<'static> {
        let theme = canvas.theme;
        let index = self.shown[position];
        let Choice { name, about, .. } = &self.choices[index];

        let mark = if self.current == Some(index) {
            '●'
        } else {
            ' '
        };
        let name = format!("{mark} {name:0$}", self.name_width() + GAP);
        let about = shortened(about, width.saturating_sub(name.width() as u16));

        if position == self.cursor {
            span(
                format!("{:1$}", name + &about, width.into()),
                theme.selected(),
            )
            .into()
        } else {
            span(name, theme.key()) + span(about, Style::new())
        }
    }
}
