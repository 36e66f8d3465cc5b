//! The `?` page: the current game explained, then the keymap.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::command::{global_keys, prompt_keys};
use super::keymap::{Section, key_names};
use super::motion::Motion;
use super::tab::Tab;
use crate::tui::widgets::{Canvas, Theme, height, inside, width, wrapped};

const KEY_COLUMN: usize = 22;
/// Longer lines of prose are hard to read.
const WIDEST: usize = 110;

enum Entry {
    Heading(String),
    Paragraph(&'static str),
    Keys { names: String, help: &'static str },
}

pub(super) struct Help {
    entries: Vec<Entry>,
    top: usize,
}

impl Help {
    pub(super) fn of<T: Tab>(tab: &T) -> Self {
        let prose = T::HELP.lines().map(|line| match line.strip_prefix("# ") {
            Some(heading) => Entry::Heading(heading.into()),
            None => Entry::Paragraph(line),
        });
        let mut help = Self {
            entries: prose.collect(),
            top: 0,
        };

        for section in tab.all_keys() {
            help.add_keys(&section);
        }
        help.add_keys(&prompt_keys::<()>());
        help.add_keys(&global_keys::<()>());
        help
    }

    fn add_keys<A>(&mut self, section: &Section<A>) {
        self.entries.push(Entry::Paragraph(""));
        self.entries
            .push(Entry::Heading(format!("Keys: {}", section.title)));

        let bindings: Vec<_> = section.bindings.iter().collect();
        for alike in bindings.chunk_by(|a, b| a.help == b.help) {
            self.entries.push(Entry::Keys {
                names: key_names(alike),
                help: alike[0].help,
            });
        }
    }

    fn lines(&self, area: Rect, theme: Theme) -> Vec<Line<'_>> {
        let width = width(area).saturating_sub(4).min(WIDEST);
        let mut lines = Vec::new();

        for entry in &self.entries {
            match entry {
                Entry::Heading(heading) => lines.push(Line::from(heading.as_str()).bold()),
                Entry::Paragraph(text) => {
                    lines.extend(wrapped(text, width).into_iter().map(Line::from))
                }
                Entry::Keys { names, help } => {
                    let mut margin = format!("  {names}");
                    for part in wrapped(help, width.saturating_sub(KEY_COLUMN)) {
                        let keys = Span::styled(format!("{margin:KEY_COLUMN$}"), theme.key());
                        lines.push(keys + Span::from(part));
                        margin.clear();
                    }
                }
            }
        }
        lines
    }

    pub(super) fn scroll(&mut self, motion: Motion, area: Rect) {
        let page = height(inside(area));
        let positions = self.lines(area, Theme::PLAIN).len().saturating_sub(page) + 1;
        self.top = motion.apply(self.top, positions, page);
    }

    pub(super) fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let lines = self.lines(area, canvas.theme);
        let inner = canvas.panel(area, "Help");
        let top = self.top.min(lines.len().saturating_sub(height(inner)));

        for (y, line) in lines.iter().skip(top).take(height(inner)).enumerate() {
            canvas.line(inner, 1, y, line);
        }

        let below = lines.len().saturating_sub(top + height(inner));
        if below > 0 {
            canvas.caption(area, &format!("↓ {below} more lines, with every key"));
        }
    }
}
