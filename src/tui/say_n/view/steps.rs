//! The game's steps, with those that are barred and the cards that are left.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::say_n::{Bar, Finish, Position, Variant};
use crate::text::{grouped, listed};
use crate::tui::say_n::state::SayNTab;
use crate::tui::widgets::{Theme, span};

const GAP: &str = "   ";
const MOST_ROWS: usize = 3;
/// More cards of a step than this are given as a number.
const MOST_PIPS: u32 = 6;
/// More steps without a card than this are only counted.
const MOST_NAMED: usize = 3;

/// No lines at all for a game in which a step is never barred.
pub(super) fn strip(tab: &SayNTab, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let variant = &tab.setup.variant;
    let title = match variant.cards() {
        Some(_) => "Cards left",
        None if variant.no_repeat() || variant.finish() == Finish::Exact => "Steps",
        None => return Vec::new(),
    };

    // The margin leaves room for the mark that says there are more.
    let room = usize::from(width).saturating_sub(GAP.len() + 1);
    let mut lines = Vec::new();
    let mut line = Line::from(span(title, theme.muted()));
    for step in variant.steps().iter() {
        let chip = chip(step, tab, theme);
        if line.width() + GAP.len() + chip.width() > room {
            if lines.len() + 1 == MOST_ROWS {
                line.push_span(span(format!("{GAP}…"), theme.muted()));
                break;
            }
            lines.push(std::mem::take(&mut line).centered());
        }
        line.extend([GAP.into(), chip]);
    }

    lines.push(line.centered());
    lines
}

/// `+3 ●●○○`, dimmed when it is barred or the game is over.
fn chip(step: u64, tab: &SayNTab, theme: Theme) -> Span<'static> {
    let variant = &tab.setup.variant;
    let position = tab.shown_position();

    let cards = match variant.cards().zip(variant.cards_left(position, step)) {
        Some((each, left)) if each > MOST_PIPS => format!(" ({left})"),
        Some((each, left)) => {
            let used = "○".repeat((each - left) as usize);
            format!(" {}{used}", "●".repeat(left as usize))
        }
        None => String::new(),
    };

    match variant.bar(position, step) {
        _ if tab.shown_winner().is_some() => span(format!("+{step}{cards}"), theme.muted()),
        Some(Bar::NoCardLeft(_)) => span(format!("+{step}{cards}"), theme.muted()),
        Some(_) => span(format!("+{step}{cards} barred"), theme.muted()),
        None => span(format!("+{step}{cards}"), Style::new().bold()),
    }
}

/// Why some steps are barred now, if any are.
pub(super) fn barred(variant: &Variant, position: &Position) -> Option<String> {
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
