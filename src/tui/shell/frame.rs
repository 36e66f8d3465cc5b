//! What surrounds a screen: the tabs, its heading, and the footer with its keys or a notice.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use super::command::Command;
use super::effects::Notice;
use super::keymap::{Binding, Section, key_names, live_bindings};
use super::motion::Motion;
use crate::text::escaped;
use crate::tui::widgets::{Canvas, Prose, Theme, shortened, span};

/// A little under 80×24, so that a status line or a scroll bar does not lock anyone out.
const SMALLEST: Size = Size::new(76, 22);
const AIRY_HEIGHT: u16 = 30;

/// How the window is divided.
pub struct Frame {
    pub window: Rect,
    pub tabs: Rect,
    /// The views and settings, and the line about the view.
    pub heading: Rect,
    /// The part that the tab draws, within a margin.
    pub body: Rect,
    pub footer: Rect,
    /// All between the tabs and the footer.
    pub under_tabs: Rect,
}

impl Frame {
    /// A prompt's hint takes a row from the body.
    pub fn of(window: Rect, has_hint: bool) -> Self {
        let [tabs, under_tabs, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).areas(window);

        // A tall window can spare a blank row on each side of the body.
        let air = u16::from(window.height >= AIRY_HEIGHT);
        let below = air.max(has_hint.into());
        let [heading, _, body, _] =
            Layout::vertical([Length(2), Length(air), Fill(1), Length(below)]).areas(under_tabs);

        Self {
            window,
            tabs,
            heading,
            body: body.inner(Margin::new(1, 0)),
            footer,
            under_tabs,
        }
    }

    pub fn is_too_small(&self) -> bool {
        self.window.width < SMALLEST.width || self.window.height < SMALLEST.height
    }

    pub fn draw_too_small<A>(&self, canvas: &mut Canvas<A>) {
        let Rect { width, height, .. } = self.window;
        let notice = format!("Too small: {width}x{height}. Oddsmith needs 80x24. Ctrl-C quits.");

        let [_, area] = Layout::vertical([Length(height / 3), Fill(1)]).areas(self.window);
        canvas.render(Paragraph::new(notice).wrap(Wrap { trim: true }), area);
    }
}

const GAUGE_WIDTH: u16 = 6;

/// The letters of a closed view's name that stay when the row is too narrow for all of them.
const SHORT_NAME: usize = 4;

/// What a screen puts in the header.
pub struct Heading<A> {
    /// Each with its key and its value.
    settings: Vec<(&'static str, String, A)>,
    /// Shown at the end of the summary's row.
    status: Line<'static>,
    pub summary: String,
}

impl<A> Heading<A> {
    /// `summary` says in one line what the view shows.
    pub fn new(summary: impl ToString) -> Self {
        Self {
            settings: Vec::new(),
            status: Line::default(),
            summary: summary.to_string(),
        }
    }

    /// A setting with the `key` that changes it. A click asks for `action`.
    pub fn setting(mut self, key: &'static str, value: impl ToString, action: A) -> Self {
        self.settings.push((key, value.to_string(), action));
        self
    }

    /// For a key that does something else just now. A click still changes its setting.
    pub fn without_key(mut self, key: &str) -> Self {
        for setting in self.settings.iter_mut().filter(|it| it.0 == key) {
            setting.0 = "";
        }
        self
    }

    pub fn status(self, status: Line<'static>) -> Self {
        Self { status, ..self }
    }

    pub fn map<B>(self, wrap: fn(A) -> B) -> Heading<B> {
        let settings = self
            .settings
            .into_iter()
            .map(|(key, value, action)| (key, value, wrap(action)));
        Heading {
            settings: settings.collect(),
            status: self.status,
            summary: self.summary,
        }
    }
}

impl Heading<Command> {
    /// With the `names` of the tab's screens, of which one is `open`.
    pub fn draw(self, canvas: &mut Canvas<Command>, area: Rect, names: &[&str], open: usize) {
        const GAP: u16 = 2;
        let [controls, summary] = Layout::vertical([Length(1); 2])
            .horizontal_margin(1)
            .areas(area);
        let status_width = self.status.width() as u16;
        let [words, status] = Layout::horizontal([Fill(1), Length(status_width)])
            .spacing(GAP.min(status_width))
            .areas(summary);
        canvas.render(shortened(&self.summary, words.width), words);
        canvas.render(self.status, status);

        let theme = canvas.theme;
        let settings_marked = |mark: &str| {
            let button = |(key, value, action): &(&str, String, Command)| {
                let key = span(format!("{key} ").trim_start(), theme.key());
                let value = span(format!("{value}{mark}"), theme.accent());
                (key + value, action.clone())
            };
            Vec::from_iter(self.settings.iter().map(button))
        };
        let width_of = |settings: &[(Line, Command)]| {
            let spaced = settings.iter().map(|(line, _)| line.width() as u16 + GAP);
            spaced.sum::<u16>().saturating_sub(GAP)
        };

        // In a tight row the marks of the menus go first, and then the ends of the names.
        let names_width: usize = names.iter().map(|name| name.len() + 2).sum();
        let room = (controls.width + 1).saturating_sub((names_width + " v> ".len()) as u16);
        let mut settings = settings_marked(" ▾");
        if width_of(&settings) > room {
            settings = settings_marked("");
        }
        let is_short = width_of(&settings) > room;

        let [left, right] =
            Layout::horizontal([Fill(1), Length(width_of(&settings))]).areas(controls);
        let next = (
            span(" v▸", theme.key()).into(),
            Command::ChangeScreen(Motion::Forward),
        );
        let views = names.iter().enumerate().map(|(screen, name)| {
            let label = match (screen == open, is_short) {
                (true, _) => format!("[{name}]").bold(),
                (false, true) => format!(" {name:.SHORT_NAME$} ").into(),
                (false, false) => format!(" {name} ").into(),
            };
            (label.into(), Command::OpenScreen(screen))
        });

        // The first name lines up with the text under it, so its bracket hangs in the margin.
        canvas.buttons(
            views.chain([next]).collect(),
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

pub fn draw_tabs<'a>(
    canvas: &mut Canvas<Command>,
    area: Rect,
    titles: impl Iterator<Item = &'a str>,
    open: usize,
    progress: Option<f64>,
) {
    let theme = canvas.theme;
    let [name, tabs, gauge, aids] =
        Layout::horizontal([Length(10), Length(35), Fill(1), Length(18)])
            .horizontal_margin(1)
            .areas(area);
    canvas.render("oddsmith".bold(), name);

    let tab = |(tab, title)| {
        let style = if tab == open {
            Style::new().reversed().bold()
        } else {
            Style::new()
        };
        (
            span(format!(" {title} "), style).into(),
            Command::OpenTab(tab),
        )
    };
    let next = (
        span(" Tab▸", theme.key()).into(),
        Command::ChangeTab(Motion::Forward),
    );
    canvas.buttons(titles.enumerate().map(tab).chain([next]).collect(), 0, tabs);

    if let Some(done) = progress {
        let filled = "█".repeat((done * f64::from(GAUGE_WIDTH)).round() as usize);
        let filled = format!("{filled:░<0$}", GAUGE_WIDTH.into());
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

const KEY_GAP: u16 = 3;
const MOST_NOTICE_ROWS: u16 = 5;

/// The keys that belong in the footer and work now.
fn hints(sections: &[Section<Command>], theme: Option<Theme>) -> Vec<(Line<'static>, Command)> {
    let mut shown = live_bindings(sections);
    shown.retain(|it| it.label.is_some());
    let key_style = theme.map(Theme::key).unwrap_or_default();

    let hint = |alike: &[&Binding<Command>]| {
        let label = format!(" {}", alike[0].label.unwrap_or_default());
        (
            span(key_names(alike), key_style) + span(label, Style::new()),
            alike[0].action.clone(),
        )
    };
    shown
        .chunk_by(|a, b| a.label == b.label)
        .map(hint)
        .collect()
}

/// The columns that `hints` take, with a margin on each side.
fn width_of(hints: &[(Line, Command)]) -> u16 {
    let spaced: u16 = hints
        .iter()
        .map(|(hint, _)| hint.width() as u16 + KEY_GAP)
        .sum();
    spaced.saturating_sub(KEY_GAP) + 2
}

pub fn width_of_keys(sections: &[Section<Command>]) -> u16 {
    width_of(&hints(sections, None))
}

pub fn draw_keys(canvas: &mut Canvas<Command>, area: Rect, sections: &[Section<Command>]) {
    let mut hints = hints(sections, Some(canvas.theme));
    while hints.len() > 1 && width_of(&hints) > area.width {
        // The way back and the way out stay. The help has what is dropped.
        let is_spare =
            |(_, command): &(_, Command)| !matches!(command, Command::Undo(_) | Command::GoBack);
        let spare = hints[..hints.len() - 1].iter().rposition(is_spare);
        hints.remove(spare.unwrap_or(0));
    }
    canvas.buttons(hints, KEY_GAP, area.inner(Margin::new(1, 0)));
}

/// Writes `notice` over the last rows of `area`.
pub fn draw_notice<A>(canvas: &mut Canvas<A>, area: Rect, notice: &Notice) {
    let text = escaped(&notice.text);
    let prose = Prose::new(area.width.saturating_sub(2));
    let prose = if notice.is_error {
        prose.with(&format!("! {text}"), canvas.theme.error())
    } else {
        prose.with(&text, canvas.theme.accent())
    };

    let [_, place] =
        Layout::vertical([Fill(1), Length(prose.height().min(MOST_NOTICE_ROWS))]).areas(area);
    canvas.clear(place);
    canvas.render(prose, place.inner(Margin::new(1, 0)));
}
