//! What was just said and whose turn it is, or how the game ended.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use crate::say_n::Ending;
use crate::text::{grouped, listed};
use crate::tui::say_n::action::Action;
use crate::tui::say_n::setup::{Opponent, Setup, game_name};
use crate::tui::say_n::side::Side;
use crate::tui::say_n::state::SayNTab;
use crate::tui::widgets::{Big, Canvas, Face, Ink, Prose, Theme, Tile, span};

/// A longer run of numbers is given by its ends.
const MOST_LISTED: u64 = 4;

pub(super) fn draw(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(winner) = tab.shown_winner() else {
        let prose = turn(tab, area.width, canvas.theme);
        let place = area.centered_vertically(Length(prose.height()));
        return canvas.render(prose, place);
    };

    let review = review(tab, winner, area.width, canvas.theme);
    let banner_rows = match area.height.saturating_sub(review.height()) {
        6.. => 6,
        3.. => 3,
        _ => 1,
    };
    let [top, rest] = Layout::vertical([Length(banner_rows), Fill(1)]).areas(area);
    banner(
        tab,
        canvas,
        winner,
        Rect {
            width: top.width.min(70),
            ..top
        },
    );
    canvas.render(review, rest);
}

fn banner(tab: &SayNTab, canvas: &mut Canvas<Action>, winner: Side, area: Rect) {
    let Tile { inner, style } = Tile::draw(canvas, area, Face::Solid(winner.ink()));
    let words = tab.names()[winner].wins;

    let large = Big::fitting(words, style, inner.as_size(), canvas.theme);
    let is_a_bots_win = winner == Side::Opponent && tab.setup.opponent != Opponent::Friend;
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

fn turn(tab: &SayNTab, width: u16, theme: Theme) -> Prose {
    let names = tab.names();
    let shown = tab.shown_count();
    let mut prose = Prose::new(width);

    if let Some(turn) = tab.round.turns().rfind(|turn| turn.from < shown) {
        let is_speaking = turn.said > shown;
        let verb = if is_speaking { "says" } else { "said" };
        let said = numbers(turn.from + 1, shown, None);
        let stop = if is_speaking { '…' } else { '.' };
        prose.add(
            &format!(
                "{} {verb} {said}{stop}",
                names[turn.side].starting_a_sentence
            ),
            theme.text(turn.side.ink()),
        );
    }
    if tab.is_bot_speaking() {
        let is_thinking = tab
            .round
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

    let (least, most) = tab.choices().into_inner();
    let choices = numbers(least, most, Some("or"));
    prose.add(
        &format!("{} turn: {choices}.", names[tab.round.to_move()].possessive),
        Style::new().bold(),
    );

    if let Some(warning) = forced_loss(tab) {
        prose.add(&warning, theme.error());
    }
    if tab.shows_hint {
        let hint = match tab.round.game.winning_move(tab.round.count()) {
            Some(best) => format!("Hint: {} wins.", grouped(best)),
            None => "Hint: no move wins against best play.".into(),
        };
        prose.add(&hint, theme.text(Ink::GREEN).bold());
    }
    prose
}

/// Only the perfect bot is sure to make use of a won position.
fn forced_loss(tab: &SayNTab) -> Option<String> {
    let game = tab.round.game;
    let count = tab.round.count();
    let way_back = if tab.can_undo() {
        " Press u to take back a move."
    } else {
        ""
    };

    if game.ending() == Ending::Loses && game.is_over(count + 1) {
        return Some(format!(
            "Only {} is left, and it loses.{way_back}",
            grouped(game.n())
        ));
    }
    let is_lost = tab.setup.opponent == Opponent::Perfect && game.winning_move(count).is_none();
    is_lost.then(|| format!("The bot can now force a win.{way_back}"))
}

fn review(tab: &SayNTab, winner: Side, width: u16, theme: Theme) -> Prose {
    let round = &tab.round;
    let names = tab.names();

    let how = match round.resigned {
        Some(side) => format!("{} resigned.", names[side].starting_a_sentence),
        None => format!(
            "{} said {}.",
            names[round.to_move().other()].starting_a_sentence,
            grouped(round.count())
        ),
    };
    let review = round.review(names).unwrap_or_default();
    let mut prose = Prose::new(width).with(&format!("{how} {review}"), Style::new());

    if let Some(next) = tab.challenge().filter(|_| winner == Side::User) {
        prose.add(
            &format!(
                "Next challenge: {}. Press c.",
                challenge_name(next, tab.setup)
            ),
            theme.key(),
        );
    }
    prose
}

fn challenge_name(next: Setup, now: Setup) -> String {
    if next.opponent == now.opponent {
        format!(
            "{}, in steps of up to {}",
            game_name(next.game),
            next.game.k()
        )
    } else {
        format!("the {}", next.opponent.name())
    }
}
