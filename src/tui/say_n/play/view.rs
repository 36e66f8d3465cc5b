//! Drawing Play: the count and what is said of it, the steps, the board and the notes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::action::Action;
use super::message::{ending, turn};
use super::setup::Opponent;
use super::state::PlayState;
use crate::say_n::{Bar, Finish, secret};
use crate::text::grouped;
use crate::tui::say_n::board::{self, BoardScene};
use crate::tui::say_n::side::Side;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Big, Canvas, Face, Ink, Prose, Theme, Tile, span};

/// The most that each note takes from the board.
const MOST_NOTE_ROWS: u16 = 4;

/// Between the rules and the score.
const HEADING_GAP: usize = 2;

const STEP_GAP: &str = "   ";
const MOST_STEP_ROWS: usize = 3;
/// More cards of a step than this are given as a number.
const MOST_PIPS: u32 = 6;

pub fn score(play: &PlayState, theme: Theme) -> Line<'static> {
    let names = play.names();
    let score = play.score();
    let name = |side| match play.setup.opponent {
        Opponent::Friend => names[side].short,
        _ => names[side].label,
    };
    Line::from(vec![
        span(
            format!("{} {}", name(Side::User), score.user),
            theme.text(Side::User.ink()).bold(),
        ),
        " : ".into(),
        span(
            format!("{} {}", score.opponent, name(Side::Opponent)),
            theme.text(Side::Opponent.ink()).bold(),
        ),
    ])
}

pub fn draw(play: &PlayState, canvas: &mut Canvas<Action>, area: Rect) {
    if play.pending.is_some() {
        return solving(play, canvas, area);
    }

    let theme = canvas.theme;
    let strip = step_strip(play, area.width, theme);
    let notes = notes(play, area.width, theme);
    let [top, steps, tiles, bottom] = Layout::vertical([
        Length(if area.height >= 34 { 9 } else { 6 }),
        Length(strip.len() as u16),
        Fill(1),
        Length(notes.height()),
    ])
    .areas(area);

    let scene = BoardScene {
        game: &play.game,
        names: play.names(),
        count: play.shown_count(),
        choice: play.is_choosing().then_some(play.choice),
        shows_rule: play.shows_rule,
    };

    // The board cannot mark a winning move that it has no room for.
    let names_winners = play.shows_hint || play.shows_rule && board::hides_a_choice(&scene, tiles);
    count_and_message(play, canvas, top, names_winners);
    canvas.render(Text::from(strip), steps);
    board::draw(&scene, canvas, tiles, Action::Say);
    canvas.render(notes, bottom);
}

fn solving(play: &PlayState, canvas: &mut Canvas<Action>, area: Rect) {
    let percent = (play.solving.progress().unwrap_or(0.0) * 100.0).floor();
    let text = Text::from(vec![
        format!("Solving this game: {percent}%").into(),
        span("Moves that you type now are kept.", canvas.theme.muted()).into(),
    ]);
    canvas.render(text.centered(), area.centered_vertically(Length(2)));
}

fn count_and_message(
    play: &PlayState,
    canvas: &mut Canvas<Action>,
    area: Rect,
    names_winners: bool,
) {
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
    message(play, canvas, right, names_winners);
}

/// What goes under the board: a refusal, rules too long for the heading, and the secret.
fn notes(play: &PlayState, width: u16, theme: Theme) -> Prose {
    let mut prose = Prose::new(width);
    if let Some(refusal) = &play.refusal {
        return prose.with(refusal, theme.error());
    }

    let rules = play.setup.variant.summary();
    let beside_them = HEADING_GAP + score(play, theme).width();
    if rules.chars().count() + beside_them > width.into() {
        prose.add(&rules, theme.muted());
    }

    let mut prose = prose.at_most(MOST_NOTE_ROWS);
    if play.shows_rule {
        let secret = Prose::new(width).with(&format!("◆ {}", advice(play)), theme.text(Ink::GREEN));
        for line in secret.at_most(MOST_NOTE_ROWS).into_lines() {
            prose.add_line(line);
        }
    }
    prose
}

pub fn advice(play: &PlayState) -> String {
    let variant = &play.setup.variant;
    let how = if variant.is_classic() {
        let round = grouped(variant.steps().largest() + 1);
        format!(" Once on one, make each pair of moves add up to {round}.")
    } else if variant.has_memory() {
        " The moves that win now are marked.".into()
    } else {
        String::new()
    };
    format!("{}{how}", secret(&play.game.solver))
}

/// The steps, with those that are barred and the cards that are left. No lines at all for a game
/// in which a step is never barred.
pub fn step_strip(play: &PlayState, width: u16, theme: Theme) -> Vec<Line<'static>> {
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
fn chip(step: u64, play: &PlayState, theme: Theme) -> Span<'static> {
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

/// What was just said and whose turn it is, or how the game ended.
fn message(play: &PlayState, canvas: &mut Canvas<Action>, area: Rect, names_winners: bool) {
    let Some(winner) = play.shown_winner() else {
        let prose = turn(play, names_winners, area.width, canvas.theme);
        let place = area.centered_vertically(Length(prose.height()));
        return canvas.render(prose, place);
    };

    let ending = ending(play, area.width, canvas.theme);
    let banner_rows = match area.height.saturating_sub(ending.height()) {
        6.. => 6,
        3.. => 3,
        _ => 1,
    };
    let [top, rest] = Layout::vertical([Length(banner_rows), Fill(1)]).areas(area);
    banner(
        play,
        canvas,
        winner,
        Rect {
            width: top.width.min(70),
            ..top
        },
    );
    canvas.render(ending, rest);
}

fn banner(play: &PlayState, canvas: &mut Canvas<Action>, winner: Side, area: Rect) {
    let Tile { inner, style } = Tile::draw(canvas, area, Face::Solid(winner.ink()));
    let words = play.names()[winner].wins;

    let large = Big::fitting(words, style, inner.as_size(), canvas.theme);
    let is_a_bots_win = winner == Side::Opponent && play.setup.opponent != Opponent::Friend;
    if large.size().height > 1 || is_a_bots_win {
        canvas.render(large, inner);
    } else {
        let line = span(format!("★  {words}  ★"), style.bold()).into_centered_line();
        canvas.render(line, inner.centered_vertically(Length(1)));
    }
}
