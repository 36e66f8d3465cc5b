//! Drawing the Don't Say N tab.

mod board;
mod message;
mod protocol;
mod steps;
mod tile;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Text};

use super::action::Action;
use super::setup::rules;
use super::side::Side;
use super::state::SayNTab;
use crate::say_n::secret;
use crate::text::grouped;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Big, Canvas, Ink, Prose, Theme, span};

/// The most that each note takes from the board.
const MOST_NOTE_ROWS: u16 = 4;

struct Parts {
    /// The count, and what is said about it.
    top: Rect,
    steps: Rect,
    board: Rect,
    protocol: Rect,
    notes: Rect,
}

fn layout(tab: &SayNTab, area: Rect, theme: Theme) -> Parts {
    let top_rows = if area.height >= 34 { 9 } else { 6 };
    let step_rows = steps::strip(tab, area.width, theme).len() as u16;
    let note_rows = notes(tab, area.width, theme).height();
    let [top, steps, middle, notes] = Layout::vertical([
        Length(top_rows),
        Length(step_rows),
        Fill(1),
        Length(note_rows),
    ])
    .areas(area);

    let protocol_width = if tab.shows_protocol {
        protocol::width(tab) + 2
    } else {
        0
    };
    let [board, protocol] = Layout::horizontal([Fill(1), Length(protocol_width)]).areas(middle);
    Parts {
        top,
        steps,
        board,
        protocol,
        notes,
    }
}

/// How many lines of the protocol show at once.
pub(super) fn protocol_rows(tab: &SayNTab, area: Rect, theme: Theme) -> usize {
    layout(tab, area, theme)
        .protocol
        .height
        .saturating_sub(1)
        .into()
}

pub(super) fn score(tab: &SayNTab, theme: Theme) -> Line<'static> {
    let names = tab.names();
    let score = tab.score();
    Line::from(vec![
        span(
            format!("{} {}", names.user.label, score.user),
            theme.text(Side::User.ink()).bold(),
        ),
        " : ".into(),
        span(
            format!("{} {}", score.opponent, names.opponent.label),
            theme.text(Side::Opponent.ink()).bold(),
        ),
    ])
}

pub(super) fn draw(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    if tab.pending.is_some() {
        return solving(tab, canvas, area);
    }

    let theme = canvas.theme;
    let parts = layout(tab, area, theme);

    // The board cannot mark a winning move that it has no room for.
    let names_winners = tab.shows_hint || tab.shows_rule && board::hides_a_choice(tab, parts.board);
    count_and_message(tab, canvas, parts.top, names_winners);
    canvas.render(
        Text::from(steps::strip(tab, area.width, theme)),
        parts.steps,
    );
    board::draw(tab, canvas, parts.board);
    protocol::draw(tab, canvas, parts.protocol);
    canvas.render(notes(tab, area.width, theme), parts.notes);
}

fn solving(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let percent = (tab.solving.progress().unwrap_or(0.0) * 100.0).floor();
    let text = Text::from(vec![
        format!("Solving this game: {percent}%").into(),
        span("Moves that you type now are kept.", canvas.theme.muted()).into(),
    ]);
    canvas.render(text.centered(), area.centered_vertically(Length(2)));
}

fn count_and_message(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect, names_winners: bool) {
    let theme = canvas.theme;
    let count = tab.shown_count();
    let speaker = tab.play.speaker_of(count).filter(|_| count > 0);
    let style = speaker.map_or(theme.muted(), |side| theme.text(side.ink()));

    // Sized for N, so that nothing moves as the count grows.
    let digits = tab.setup.variant.n().max(count).to_string().len();
    let room = Size::new(area.width / 3, area.height - 1);
    let widest = Big::fitting("0".repeat(digits), style, room, theme).size();
    let (text, width) = match widest.height {
        1 => (
            grouped(count),
            grouped(10u64.pow(digits as u32 - 1)).len() as u16,
        ),
        _ => (count.to_string(), widest.width),
    };

    let indent = area.width.saturating_sub(width + 70) / 2;
    let [_, left, _, right] =
        Layout::horizontal([Length(indent), Length(width + 2), Length(2), Fill(1)]).areas(area);
    canvas.render(Big::sized_for(digits, text, style, room, theme), left);
    message::draw(tab, canvas, right, names_winners);
}

/// What goes under the board: a refusal, rules too long for the heading, and the secret.
fn notes(tab: &SayNTab, width: u16, theme: Theme) -> Prose {
    let mut prose = Prose::new(width);
    if let Some(refusal) = &tab.refusal {
        return prose.with(refusal, theme.error());
    }

    let rules = rules(&tab.setup.variant);
    if rules.chars().count() > width.into() {
        prose.add(&rules, theme.muted());
    }

    let mut prose = prose.at_most(MOST_NOTE_ROWS);
    if tab.shows_rule {
        let secret = Prose::new(width).with(&advice(tab), theme.text(Ink::GREEN));
        for line in secret.at_most(MOST_NOTE_ROWS).into_lines() {
            prose.add_line(line);
        }
    }
    prose
}

fn advice(tab: &SayNTab) -> String {
    let variant = &tab.setup.variant;
    let how = if variant.is_classic() {
        let round = grouped(variant.steps().largest() + 1);
        format!(" Once on one, make each pair of moves add up to {round}.")
    } else if variant.has_memory() {
        " The moves that win now are marked.".into()
    } else {
        String::new()
    };
    format!("◆ {}{how}", secret(&tab.play.solver))
}
