//! Text that wraps, shortens, or stands in for what cannot be shown.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

use crate::Probability;

pub fn span(text: impl ToString, style: Style) -> Span<'static> {
    Span::styled(text.to_string(), style)
}

/// A paragraph that is wrapped beforehand, so that a layout can be given its height.
pub struct Prose {
    width: u16,
    lines: Vec<Line<'static>>,
}

impl Prose {
    pub fn new(width: u16) -> Self {
        let lines = Vec::new();
        Self { width, lines }
    }

    pub fn add(&mut self, text: &str, style: Style) {
        let options = Options::new(self.width.max(1).into())
            .word_separator(WordSeparator::Custom(words))
            .word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(text, options).into_iter();
        self.lines
            .extend(lines.map(|line| Line::from(span(line, style))));
    }

    pub fn with(mut self, text: &str, style: Style) -> Self {
        self.add(text, style);
        self
    }

    /// Adds a list, and breaks it after a comma or a semicolon wherever that will do.
    pub fn add_list(&mut self, text: &str, style: Style) {
        let mut line = String::new();
        for item in text.split_inclusive([',', ';']) {
            let joined = line.trim_start().chars().count() + item.chars().count();
            if !line.is_empty() && joined > self.width.into() {
                self.add(std::mem::take(&mut line).trim_start(), style);
            }
            line.push_str(item);
        }
        self.add(line.trim_start(), style);
    }

    /// Adds a line that is not wrapped.
    pub fn add_line(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(line.into());
    }

    /// The first `rows` lines, marked as cut if there are more.
    pub fn at_most(mut self, rows: u16) -> Self {
        if self.height() <= rows {
            return self;
        }

        self.lines.truncate(rows.into());
        if let Some(line) = self.lines.last_mut() {
            let excess = (line.width() + 1).saturating_sub(self.width.into());
            if let Some(end) = line.spans.last_mut() {
                let kept = end.content.chars().count().saturating_sub(excess);
                end.content = end.content.chars().take(kept).chain(['…']).collect();
            }
        }
        self
    }

    /// The width of the longest line.
    pub fn widest(&self) -> u16 {
        self.lines.iter().map(Line::width).max().unwrap_or(0) as u16
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    pub fn into_lines(self) -> Vec<Line<'static>> {
        self.lines
    }
}

/// A line breaks at a space, or in a path after a folder. A fraction has only one slash.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    const SLASHES: [char; 2] = ['/', '\\'];

    Box::new(WordSeparator::AsciiSpace.find_words(line).flat_map(|word| {
        if word.word.matches(SLASHES).count() < 2 {
            return vec![word];
        }
        let mut parts = Vec::from_iter(word.word.split_inclusive(SLASHES).map(Word::from));
        if let Some(last) = parts.last_mut() {
            last.whitespace = word.whitespace;
        }
        parts
    }))
}

impl Widget for Prose {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Paragraph::new(self.lines).render(area, buffer);
    }
}

/// The start of `text`, marked as cut if it is longer than `width`.
pub fn shortened(text: &str, width: u16) -> String {
    let width = usize::from(width);
    if text.chars().count() <= width {
        return text.into();
    }
    text.chars()
        .take(width.saturating_sub(1))
        .chain(['…'])
        .collect()
}

/// A typed character as it may be shown: control characters become visible stand-ins.
pub fn one_cell(c: char) -> char {
    match c {
        '\n' => '¶',
        c if c.width().is_none() => '\u{fffd}',
        c => c,
    }
}

/// A chance as every view writes it.
pub fn percent(chance: &Probability, width: u16) -> String {
    chance.percent_for_people(width.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_breaks_after_a_folder_and_a_fraction_stays_whole() {
        let prose = Prose::new(16).with(
            "to /home/ann/a-long-name.svg of 1234567890 12/345",
            Style::new(),
        );
        let lines = Vec::from_iter(prose.into_lines().iter().map(Line::to_string));
        assert_eq!(
            lines,
            [
                "to /home/ann/",
                "a-long-name.svg",
                "of 1234567890",
                "12/345"
            ]
        );
    }
}
