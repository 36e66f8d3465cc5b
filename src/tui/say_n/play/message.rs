//! What Play says of a game. Nothing here tells a good move from a bad one unless that was asked.

use ratatui::style::Style;

use super::climb::Rung;
use super::setup::Setup;
use super::state::PlayState;
use crate::say_n::{Bar, Finish, NAMED_GAMES, NamedGame, Position, Variant};
use crate::text::{grouped, listed};
use crate::tui::say_n::playthrough::Choices;
use crate::tui::say_n::side::Side;
use crate::tui::widgets::{Ink, Prose, Theme};

/// A longer run of numbers is given by its ends.
const MOST_LISTED: u64 = 4;
/// More steps without a card than this are only counted.
const MOST_NAMED: usize = 3;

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

/// What was just said, and whose turn it is.
pub fn turn(play: &PlayState, names_winners: bool, width: u16, theme: Theme) -> Prose {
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

    if let Some(warning) = last_straw(play) {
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
    if let Some(stake) = stake(play) {
        prose.add(&stake, theme.muted());
    }
    prose
}

fn rung_name(rung: &Rung) -> String {
    format!("Rung {} of {}", rung.place, NAMED_GAMES.len())
}

/// What a win would do for the ladder: said at the start, and again once help has changed it.
fn stake(play: &PlayState) -> Option<String> {
    let rung = Rung::of(&play.setup)?;
    if let Some(help) = play.help_that_cost_a_tick() {
        return Some(format!("No tick this game: you used {}.", help.name()));
    }

    let name = rung_name(&rung);
    (!play.has_person_moved()).then(|| match play.climb.ladder.is_beaten(rung.game) {
        true => format!("{name} is ticked already."),
        false => format!("{name}: win without hints or undo to tick it."),
    })
}

/// For a player who has nothing left to say but N.
fn last_straw(play: &PlayState) -> Option<String> {
    let variant = &play.setup.variant;
    let least = play.game.choices().first()?;
    let must_lose = variant.finish() == Finish::ReachLoses && least >= variant.n();
    must_lose.then(|| format!("Only {} is left, and it loses.", grouped(least)))
}

pub fn how_it_ended(play: &PlayState) -> String {
    let game = &play.game;
    let names = play.names();

    match game.resigned {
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
    }
}

/// How the game ended, its review or the offer of one, and what comes next.
pub fn ending(play: &PlayState, width: u16, theme: Theme) -> Prose {
    let (game, names) = (&play.game, play.names());
    let how = how_it_ended(play);
    let next = play.challenge();
    let mut prose = Prose::new(width);

    if play.shows_review() {
        prose.add(&how, Style::new());
        let review = game.review(names).unwrap_or_default();
        prose.add(&review, theme.text(Ink::GREEN).bold());
    } else {
        prose.add(
            &format!("{how} {}", tick(play).unwrap_or_default()),
            Style::new(),
        );
        if next.is_none() {
            prose.add("Work out why, or press i for the review.", theme.muted());
        }
    }

    if let Some(next) = next {
        let offer = match next == play.setup {
            true => "Now win it without help".into(),
            false => format!("Next challenge: {}", challenge_name(&next, &play.setup)),
        };
        prose.add(&format!("{offer}. Press Enter."), theme.key());
    }
    prose
}

/// What a win did for the ladder.
fn tick(play: &PlayState) -> Option<String> {
    let rung = Rung::of(&play.setup).filter(|_| play.game.winner() == Some(Side::User))?;
    let ladder = &play.climb.ladder;

    match play.help_that_cost_a_tick() {
        Some(help) => Some(format!("No tick: you used {}.", help.name())),
        None if ladder.next().is_none() => Some("✓ The whole ladder is ticked.".into()),
        None => ladder
            .is_beaten(rung.game)
            .then(|| format!("✓ {} is ticked.", rung_name(&rung))),
    }
}

fn challenge_name(next: &Setup, now: &Setup) -> String {
    if next.opponent != now.opponent {
        return format!("the {}", next.opponent.name());
    }

    match NamedGame::of(&next.variant) {
        Some(named) => named.name.into(),
        None => format!(
            "{}, in steps of up to {}",
            next.variant.n(),
            next.variant.steps().largest()
        ),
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
