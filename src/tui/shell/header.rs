//! The top of the window: the tabs, the open tab's views and settings, and what the view shows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::command::Command;
use super::tab_name::TabName;
use crate::tui::widgets::{Canvas, bar, shortened, span};

const GAUGE_WIDTH: u16 = 6;

/// The letters of a closed view's name that stay when the row is too narrow for all of them.
const SHORT_NAME: usize = 4;

struct ViewName<A> {
    name: String,
    is_open: bool,
    action: A,
}

impl<A> ViewName<A> {
    fn button(self, is_short: bool) -> (Line<'static>, A) {
        let name = self.name;
        let label = match (self.is_open, is_short) {
            (true, _) => format!("[{name}]").bold(),
            (false, true) => format!(" {name:.SHORT_NAME$} ").into(),
            (false, false) => format!(" {name} ").into(),
        };
        (label.into(), self.action)
    }
}

/// What a tab puts in the header.
pub(in crate::tui) struct Heading<A> {
    views: Vec<ViewName<A>>,
    settings: Vec<(Line<'static>, A)>,
    /// Shown on the right by a tab that has no views, whose settings then move to the left.
    status: Line<'static>,
    summary: String,
}

impl<A> Heading<A> {
    /// `summary` says in one line what the view shows.
    pub(in crate::tui) fn new(summary: impl ToString) -> Self {
        Self {
            views: Vec::new(),
            settings: Vec::new(),
            status: Line::default(),
            summary: summary.to_string(),
        }
    }

    pub(in crate::tui) fn view(mut self, name: &str, is_open: bool, action: A) -> Self {
        self.views.push(ViewName {
            name: name.into(),
            is_open,
            action,
        });
        self
    }

    /// `action` opens its list.
    pub(in crate::tui) fn setting(mut self, value: impl std::fmt::Display, action: A) -> Self {
        self.settings.push((format!("{value} ▾").into(), action));
        self
    }

    pub(in crate::tui) fn status(self, status: Line<'static>) -> Self {
        Self { status, ..self }
    }

    pub(super) fn draw(self, canvas: &mut Canvas<A>, area: Rect) {
        const GAP: u16 = 2;
        let [controls, summary] = Layout::vertical([Length(1); 2])
            .horizontal_margin(1)
            .areas(area);
        canvas.render(shortened(&self.summary, summary.width), summary);

        let accent = canvas.theme.accent();
        let settings: Vec<_> = self
            .settings
            .into_iter()
            .map(|(line, action)| (line.style(accent), action))
            .collect();
        if self.views.is_empty() {
            canvas.render(self.status.right_aligned(), controls);
            return canvas.buttons(settings, GAP + 1, controls);
        }

        let width = settings
            .iter()
            .map(|(line, _)| line.width() as u16 + GAP)
            .sum::<u16>();
        let [left, right] =
            Layout::horizontal([Fill(1), Length(width.saturating_sub(GAP))]).areas(controls);
        let needed: usize = self.views.iter().map(|view| view.name.len() + 2).sum();
        let is_short = needed > usize::from(left.width) + 1;
        let views = self.views.into_iter().map(|view| view.button(is_short));

        // The first name lines up with the text under it, so its bracket hangs in the margin.
        canvas.buttons(
            views.collect(),
            0,
            Rect {
                x: area.x,
                width: left.width + 1,
                ..left
            },
        );
        canvas.buttons(settings, GAP, right);
    }
}

pub(super) fn draw_tabs<A>(
    canvas: &mut Canvas<Command<A>>,
    area: Rect,
    open: TabName,
    progress: Option<f64>,
) {
    let theme = canvas.theme;
    let [name, tabs, gauge, aids] =
        Layout::horizontal([Length(10), Length(30), Fill(1), Length(18)])
            .horizontal_margin(1)
            .areas(area);
    canvas.render("oddsmith".bold(), name);

    let tab = |tab: TabName| {
        let style = if tab == open {
            Style::new().reversed().bold()
        } else {
            Style::new()
        };
        (
            span(format!(" {} ", tab.title()), style).into(),
            Command::OpenTab(tab),
        )
    };
    canvas.buttons(TabName::ALL.map(tab).into(), 0, tabs);

    if let Some(done) = progress {
        let filled = format!("{:░<1$}", bar(done, GAUGE_WIDTH), GAUGE_WIDTH.into());
        canvas.render(
            Line::styled(format!("working {filled} "), theme.accent()).right_aligned(),
            gauge,
        );
    }

    let aid = |key, label, command| (span(key, theme.key()) + span(label, Style::new()), command);
    let aids_shown = vec![
        aid(":", " commands", Command::ListCommands),
        aid("?", " help", Command::OpenHelp),
    ];
    canvas.buttons(aids_shown, 2, aids);
}
