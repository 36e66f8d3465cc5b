//! What was just said and whose turn it is, or how the game ended.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::action::Action;
use super::setup::{Opponent, Setup, game_name};
use super::state::Play;
use crate::say_n::{Bar, Finish, Position, Variant};
use crate::text::{grouped, listed};
use crate::tui::say_n::playthrough::Choices;
use crate::tui::say_n::side::Side;
use crate::tui::widgets::{Big, Canvas, Face, Ink, Prose, Theme, Tile, span};

/// A longer run of numbers is given by its ends.
const MOST_LISTED: u64 = 4;
/// More steps without a card than this are only counted.
const MOST_NAMED: usize = 3;

pub fn draw(play: &Play, canvas: &mut Canvas<Action>, area: Rect, names_winners: bool) {
    let Some(winner) = play.shown_winner() else {
        let prose = turn(play, names_winners, area.width, canvas.theme);
        let place = area.centered_vertically(Length(prose.height()));
        return canvas.render(prose, place);
    };

    let review = review(play, winner, area.width, canvas.theme);
    let banner_rows = match area.height.saturating_sub(review.height()) {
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
    canvas.render(review, rest);
}

fn banner(play: &Play, canvas: &mut Canvas<Action>, winner: Side, area: Rect) {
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

/// `9, 10`, or `9 to 30`.
fn numbers(first: u64, last: u64, conjunction: Option<&str>) -> String {
    let each = (first..=last).map(grouped);
    match conjunction {
        _ if last - first >= MOST_LISTED => format!("{} to {}", grouped(first), grouped(last)),
        Some(conjunction) => listed(each, conjunction),
        None => each.collect::<Vec<_>>().join(", "),
    }
}

/// `3, 5 or 6`, or the first few and the last.
fn abridged(numbers: &[u64]) -> String {
    const MOST: usize = 8;
    match numbers {
        [first, second, third, .., last] if numbers.len() > MOST => {
            let start = [first, second, third].map(grouped).join(", ");
            format!("{start}, … or {}", grouped(last))
        }
        _ => listed(numbers.iter().map(grouped), "or"),
    }
}

fn turn(play: &Play, names_winners: bool, width: u16, theme: Theme) -> Prose {
    let names = play.names();
    let shown = play.shown_count();
    let mut prose = Prose::new(width);

    if let Some(turn) = play.game.turns().rfind(|turn| turn.from < shown) {
        let is_speaking = turn.said > shown;
        let deed = if !play.setup.variant.is_counted() {
            format!(
                "added {} and said {}.",
                grouped(turn.step()),
                grouped(turn.said)
            )
        } else if is_speaking {
            format!("says {}…", numbers(turn.from + 1, shown, None))
        } else {
            format!("said {}.", numbers(turn.from + 1, shown, None))
        };
        prose.add(
            &format!("{} {deed}", names[turn.side].starting_a_sentence),
            theme.text(turn.side.ink()),
        );
    }
    if play.is_bot_speaking() {
        let is_thinking = play
            .game
            .turns()
            .next_back()
            .is_some_and(|turn| turn.from == shown);
        return prose.with(
            if is_thinking {
                "The bot is thinking…"
            } else {
                ""
            },
            theme.muted(),
        );
    }

    let choices = match play.game.choices() {
        Choices::Run(run) => numbers(*run.start(), *run.end(), Some("or")),
        Choices::Listed(listed) => abridged(listed),
    };
    prose.add(
        &format!("{} turn: {choices}.", names[play.game.to_move()].possessive),
        Style::new().bold(),
    );

    if let Some(warning) = forced_loss(play) {
        prose.add(&warning, theme.error());
    }
    if names_winners {
        let hint = match &play.game.winning_moves()[..] {
            [] => "Hint: no move wins against best play.".into(),
            winning => format!("Hint: {} wins.", abridged(winning)),
        };
        prose.add(&hint, theme.text(Ink::GREEN).bold());
    }
    if let Some(barred) = barred(&play.setup.variant, play.game.position()) {
        prose.add(&barred, theme.muted());
    }
    prose
}

/// Only the perfect bot is sure to make use of a won position.
fn forced_loss(play: &Play) -> Option<String> {
    let variant = &play.setup.variant;
    let way_back = if play.can_undo() {
        " Press u to take back a move."
    } else {
        ""
    };

    let least = play.game.choices().first()?;
    if variant.finish() == Finish::ReachLoses && least >= variant.n() {
        return Some(format!(
            "Only {} is left, and it loses.{way_back}",
            grouped(least)
        ));
    }

    let is_lost = play.setup.opponent == Opponent::Perfect
        && !play.game.solver.is_won_for_mover(play.game.position());
    is_lost.then(|| format!("The bot can now force a win.{way_back}"))
}

fn review(play: &Play, winner: Side, width: u16, theme: Theme) -> Prose {
    let game = &play.game;
    let names = play.names();

    let how = match game.resigned {
        Some(side) => format!("{} resigned.", names[side].starting_a_sentence),
        None if game.count() < play.setup.variant.n() => format!(
            "{} had no legal move after {}.",
            names[game.to_move()].starting_a_sentence,
            grouped(game.count())
        ),
        None => format!(
            "{} said {}.",
            names[game.to_move().other()].starting_a_sentence,
            grouped(game.count())
        ),
    };
    let review = game.review(names).unwrap_or_default();
    let mut prose = Prose::new(width).with(&format!("{how} {review}"), Style::new());

    if let Some(next) = play.challenge().filter(|_| winner == Side::User) {
        prose.add(
            &format!(
                "Next challenge: {}. Press c.",
                challenge_name(next, &play.setup)
            ),
            theme.key(),
        );
    }
    prose
}

fn challenge_name(next: &Setup, now: &Setup) -> String {
    if next.opponent != now.opponent {
        return format!("the {}", next.opponent.name());
    }

    let name = game_name(&next.variant);
    if next.variant.is_classic() {
        format!(
            "{name}, in steps of up to {}",
            next.variant.steps().largest()
        )
    } else {
        name
    }
}

/// Why some steps are barred now, if any are.
fn barred(variant: &Variant, position: &Position) -> Option<String> {
    let is_barred = |step, bar| variant.bar(position, step) == Some(bar);
    let mut reasons = Vec::new();

    if let Some(step) = position.last_step()
        && is_barred(step, Bar::Repeat(step))
    {
        reasons.push(format!("+{} was just used", grouped(step)));
    }

    if variant.cards().is_some() {
        let steps = variant.steps().iter();
        let spent: Vec<_> = steps
            .filter(|&step| is_barred(step, Bar::NoCardLeft(step)))
            .map(|step| format!("+{}", grouped(step)))
            .collect();
        match spent.len() {
            0 => {}
            1..=MOST_NAMED => reasons.push(format!("no {} is left", listed(spent, "or"))),
            many => reasons.push(format!("{many} steps are used up")),
        }
    }

    if is_barred(variant.steps().largest(), Bar::PastN(variant.n())) {
        reasons.push(format!("nobody may pass {}", grouped(variant.n())));
    }

    (!reasons.is_empty()).then(|| format!("Barred: {}.", reasons.join("; ")))
}
