//! The `?` page: the open screen's keys, and then the game explained.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::keymap::{Section, key_names};
use super::motion::Motion;
use crate::tui::widgets::{Canvas, Prose, span};

const KEY_COLUMN: usize = 22;
/// Longer lines of prose are hard to read.
const WIDEST: u16 = 110;

#[derive(PartialEq)]
enum HelpEntry {
    Heading(String),
    Paragraph(String),
    Keys { names: String, help: &'static str },
}

#[derive(Default)]
pub struct HelpPage {
    entries: Vec<HelpEntry>,
    top: usize,
}

impl HelpPage {
    /// A line of `text` that starts with `# ` is a heading.
    pub fn add_prose(&mut self, text: &str) {
        self.add_gap();
        self.entries
            .extend(text.lines().map(|line| match line.strip_prefix("# ") {
                Some(heading) => HelpEntry::Heading(heading.into()),
                None => HelpEntry::Paragraph(line.into()),
            }));
    }

    fn add_gap(&mut self) {
        if !self.entries.is_empty() {
            self.entries.push(HelpEntry::Paragraph(String::new()));
        }
    }

    pub fn add_keys<A>(&mut self, section: &Section<A>) {
        self.add_gap();
        self.entries.push(HelpEntry::Heading(section.title.into()));

        let bindings: Vec<_> = section.bindings.iter().collect();
        for alike in bindings.chunk_by(|a, b| a.help == b.help) {
            let names = key_names(alike);
            let has_keys = !names.is_empty();
            let help = alike[0].help;
            let entry = HelpEntry::Keys { names, help };
            // A view repeats a key of its tab to have it in the footer.
            if has_keys && !self.entries.contains(&entry) {
                self.entries.push(entry);
            }
        }
    }

    fn lines(&self, area: Rect, key_style: Style) -> Vec<Line<'static>> {
        let width = area.width.saturating_sub(4).min(WIDEST);
        let mut prose = Prose::new(width);

        for entry in &self.entries {
            match entry {
                HelpEntry::Heading(heading) => prose.add(heading, Style::new().bold()),
                HelpEntry::Paragraph(text) => prose.add(text, Style::new()),
                HelpEntry::Keys { names, help } => {
                    let mut margin = format!("  {names}");
                    let help = Prose::new(width.saturating_sub(KEY_COLUMN as u16))
                        .with(help, Style::new());
                    for mut line in help.into_lines() {
                        line.spans
                            .insert(0, span(format!("{margin:KEY_COLUMN$}"), key_style));
                        prose.add_line(line);
                        margin.clear();
                    }
                }
            }
        }
        prose.into_lines()
    }

    fn page(area: Rect) -> usize {
        area.height.saturating_sub(2).into()
    }

    pub fn scroll(&mut self, motion: Motion, area: Rect) {
        let hidden = self
            .lines(area, Style::new())
            .len()
            .saturating_sub(Self::page(area));
        self.top = motion.apply(self.top, hidden + 1, Self::page(area));
    }

    pub fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let lines = self.lines(area, canvas.theme.key());
        let hidden = lines.len().saturating_sub(Self::page(area));
        let top = self.top.min(hidden);

        let note = match hidden - top {
            0 => String::new(),
            below => format!("↓ {below} more lines, with the game explained"),
        };
        let inner = canvas.popup(area, "Help", &note);
        canvas.render(Paragraph::new(lines).scroll((top as u16, 0)), inner);
    }
}
