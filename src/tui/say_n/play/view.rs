//! Drawing Play: the count, the steps, the board, the protocol and the notes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::List;

use super::action::Action;
use super::message;
use super::setup::rules;
use super::state::Play;
use crate::say_n::{Bar, Finish, secret};
use crate::text::grouped;
use crate::tui::say_n::board::{self, Scene};
use crate::tui::say_n::playthrough::ProtocolLine;
use crate::tui::say_n::side::Side;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Big, Canvas, Ink, Prose, Theme, span};

/// The most that each note takes from the board.
const MOST_NOTE_ROWS: u16 = 4;

const STEP_GAP: &str = "   ";
const MOST_STEP_ROWS: usize = 3;
/// More cards of a step than this are given as a number.
const MOST_PIPS: u32 = 6;

const SPEAKER_WIDTH: usize = 11;
const LEAST_PROTOCOL_WIDTH: usize = 24;

struct Parts {
    /// The count, and what is said about it.
    top: Rect,
    steps: Rect,
    board: Rect,
    protocol: Rect,
    notes: Rect,
}

fn layout(play: &Play, area: Rect, theme: Theme) -> Parts {
    let top_rows = if area.height >= 34 { 9 } else { 6 };
    let step_rows = step_strip(play, area.width, theme).len() as u16;
    let note_rows = notes(play, area.width, theme).height();
    let [top, steps, middle, notes] = Layout::vertical([
        Length(top_rows),
        Length(step_rows),
        Fill(1),
        Length(note_rows),
    ])
    .areas(area);

    let beside = if play.shows_protocol {
        protocol_width(play) + 2
    } else {
        0
    };
    let [board, protocol] = Layout::horizontal([Fill(1), Length(beside)]).areas(middle);
    Parts {
        top,
        steps,
        board,
        protocol,
        notes,
    }
}

/// How many lines of the protocol show at once.
pub fn protocol_rows(play: &Play, area: Rect, theme: Theme) -> usize {
    layout(play, area, theme)
        .protocol
        .height
        .saturating_sub(1)
        .into()
}

pub fn score(play: &Play, theme: Theme) -> Line<'static> {
    let names = play.names();
    let score = play.score();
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

pub fn draw(play: &Play, canvas: &mut Canvas<Action>, area: Rect) {
    if play.pending.is_some() {
        return solving(play, canvas, area);
    }

    let theme = canvas.theme;
    let parts = layout(play, area, theme);

    let scene = Scene {
        game: &play.game,
        names: play.names(),
        count: play.shown_count(),
        choice: play.is_choosing().then_some(play.choice),
        shows_rule: play.shows_rule,
    };

    // The board cannot mark a winning move that it has no room for.
    let names_winners =
        play.shows_hint || play.shows_rule && board::hides_a_choice(&scene, parts.board);
    count_and_message(play, canvas, parts.top, names_winners);
    canvas.render(Text::from(step_strip(play, area.width, theme)), parts.steps);
    board::draw(&scene, canvas, parts.board, Action::Say);
    draw_protocol(play, canvas, parts.protocol);
    canvas.render(notes(play, area.width, theme), parts.notes);
}

fn solving(play: &Play, canvas: &mut Canvas<Action>, area: Rect) {
    let percent = (play.solving.progress().unwrap_or(0.0) * 100.0).floor();
    let text = Text::from(vec![
        format!("Solving this game: {percent}%").into(),
        span("Moves that you type now are kept.", canvas.theme.muted()).into(),
    ]);
    canvas.render(text.centered(), area.centered_vertically(Length(2)));
}

fn count_and_message(play: &Play, canvas: &mut Canvas<Action>, area: Rect, names_winners: bool) {
    let theme = canvas.theme;
    let count = play.shown_count();
    let speaker = play.game.speaker_of(count).filter(|_| count > 0);
    let style = speaker.map_or(theme.muted(), |side| theme.text(side.ink()));

    // Sized for N, so that nothing moves as the count grows.
    let digits = play.setup.variant.n().max(count).to_string().len();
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
    message::draw(play, canvas, right, names_winners);
}

/// What goes under the board: a refusal, rules too long for the heading, and the secret.
fn notes(play: &Play, width: u16, theme: Theme) -> Prose {
    let mut prose = Prose::new(width);
    if let Some(refusal) = &play.refusal {
        return prose.with(refusal, theme.error());
    }

    let rules = rules(&play.setup.variant);
    if rules.chars().count() > width.into() {
        prose.add(&rules, theme.muted());
    }

    let mut prose = prose.at_most(MOST_NOTE_ROWS);
    if play.shows_rule {
        let secret = Prose::new(width).with(&advice(play), theme.text(Ink::GREEN));
        for line in secret.at_most(MOST_NOTE_ROWS).into_lines() {
            prose.add_line(line);
        }
    }
    prose
}

fn advice(play: &Play) -> String {
    let variant = &play.setup.variant;
    let how = if variant.is_classic() {
        let round = grouped(variant.steps().largest() + 1);
        format!(" Once on one, make each pair of moves add up to {round}.")
    } else if variant.has_memory() {
        " The moves that win now are marked.".into()
    } else {
        String::new()
    };
    format!("◆ {}{how}", secret(&play.game.solver))
}

/// The steps, with those that are barred and the cards that are left. No lines at all for a game
/// in which a step is never barred.
fn step_strip(play: &Play, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let variant = &play.setup.variant;
    let title = match variant.cards() {
        Some(_) => "Cards left",
        None if variant.no_repeat() || variant.finish() == Finish::Exact => "Steps",
        None => return Vec::new(),
    };

    // The margin leaves room for the mark that says there are more.
    let room = usize::from(width).saturating_sub(STEP_GAP.len() + 1);
    let mut lines = Vec::new();
    let mut line = Line::from(span(title, theme.muted()));
    for step in variant.steps().iter() {
        let chip = chip(step, play, theme);
        if line.width() + STEP_GAP.len() + chip.width() > room {
            if lines.len() + 1 == MOST_STEP_ROWS {
                line.push_span(span(format!("{STEP_GAP}…"), theme.muted()));
                break;
            }
            lines.push(std::mem::take(&mut line).centered());
        }
        line.extend([STEP_GAP.into(), chip]);
    }

    lines.push(line.centered());
    lines
}

/// `+3 ●●○○`, dimmed when it is barred or the game is over.
fn chip(step: u64, play: &Play, theme: Theme) -> Span<'static> {
    let variant = &play.setup.variant;
    let position = play.shown_position();

    let cards = match variant.cards().zip(variant.cards_left(position, step)) {
        Some((each, left)) if each > MOST_PIPS => format!(" ({left})"),
        Some((each, left)) => {
            let used = "○".repeat((each - left) as usize);
            format!(" {}{used}", "●".repeat(left as usize))
        }
        None => String::new(),
    };

    match variant.bar(position, step) {
        _ if play.shown_winner().is_some() => span(format!("+{step}{cards}"), theme.muted()),
        Some(Bar::NoCardLeft(_)) => span(format!("+{step}{cards}"), theme.muted()),
        Some(_) => span(format!("+{step}{cards} barred"), theme.muted()),
        None => span(format!("+{step}{cards}"), Style::new().bold()),
    }
}

fn protocol_width(play: &Play) -> u16 {
    let longest = play
        .game
        .protocol()
        .iter()
        .map(|line| line.text.len())
        .max();
    (SPEAKER_WIDTH + longest.unwrap_or(0)).max(LEAST_PROTOCOL_WIDTH) as u16
}

/// The game as a judge and a solution would write it.
fn draw_protocol(play: &Play, canvas: &mut Canvas<Action>, area: Rect) {
    if area.is_empty() {
        return;
    }

    let theme = canvas.theme;
    let mut lines = play.game.protocol();
    if play.is_bot_speaking() {
        lines.pop();
    }
    let rows = usize::from(area.height - 1);
    let first = lines.len().saturating_sub(rows + play.scrolled_back);

    let title = match play.setup.variant.finish() {
        Finish::ReachWins => "Protocol (of N loses)",
        _ if lines.len() > rows => "Protocol, ↑↓ scroll",
        _ => "Protocol",
    };
    let inner = canvas.section(
        Rect {
            x: area.x + 2,
            width: area.width - 2,
            ..area
        },
        title,
    );

    let line = |ProtocolLine { from, text }| {
        let speaker = if from == Side::User {
            "solution → "
        } else {
            "judge → "
        };
        span(format!("{speaker:>SPEAKER_WIDTH$}"), theme.text(from.ink())) + text.into()
    };
    canvas.render(List::new(lines.into_iter().skip(first).map(line)), inner);
}
