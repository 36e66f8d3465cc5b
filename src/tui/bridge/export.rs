//! What the exports of several screens have in common: they say which facts they are for.

use ratatui::layout::Size;

use super::readout::odds;
use super::tab::BridgeTab;
use crate::bridge::{Claim, Facts, Seat, Suit};
use crate::tui::shell::Figure;
use crate::tui::widgets::percent;

/// `bridge-points-S-AQ852-K4-973-T62-N-15-17`, once the export has tidied it.
pub fn file_name(tab: &BridgeTab, view: &str) -> String {
    let facts = tab.facts();
    let fact = |claim: &Claim| match tab.table.call_behind(claim) {
        Some((seat, name)) => format!("{}-{name}", seat.initial()),
        None => claim.to_string(),
    };
    let hand = |seat: Seat| format!("{}-{}", seat.initial(), facts.spelled_hand(seat));
    let parts = std::iter::once(format!("bridge-{view}"))
        .chain(facts.known_hands().map(|(seat, _)| hand(seat)))
        .chain(facts.claims_beyond_hands().map(fact))
        .chain(facts.unusual_scale().map(|scale| scale.to_string()));
    Vec::from_iter(parts).join("-")
}

/// A figure whose title gives the facts, and its legend what was asked, in place of their panel.
pub fn figure_of(tab: &BridgeTab, view: &str, body: Size) -> Figure {
    let facts = tab.facts();
    let given: Vec<_> = (facts.known_hands().map(|(seat, _)| holds(facts, seat)))
        .chain(
            facts
                .claims_beyond_hands()
                .map(|it| tab.table.fact_in_words(it)),
        )
        .collect();

    let mut title = match &given[..] {
        [] => "Bridge, with nothing known of the deal".into(),
        given => format!("Bridge, given that {}", given.join("; ")),
    };
    if let Some(scale) = facts.unusual_scale() {
        title += &format!("; points count {scale}");
    }
    let figure = Figure::new(file_name(tab, view), title, body);

    let Some(chance) = tab.table.answer() else {
        return figure;
    };
    let asked = Vec::from_iter(tab.table.question.asked.iter().map(Claim::in_words));
    let (asked, share) = (asked.join("; "), percent(chance, 9));
    figure.note(format!(
        "The chance that {asked} is {share}, {}.",
        odds(chance)
    ))
}

/// Of a hand that is known only in part, the suits with no known card are left out.
fn holds(facts: &Facts, seat: Seat) -> String {
    let spelled = facts.spelled_hand(seat);
    let suit = |(suit, holding): (Suit, &str)| match holding {
        "" if facts.hand(seat).is_full() => Some(format!("{}-", suit.symbol())),
        "" => None,
        _ => Some(format!("{}{holding}", suit.symbol())),
    };
    let suits = Suit::ALL.into_iter().zip(spelled.split('.'));
    let suits = Vec::from_iter(suits.filter_map(suit));
    format!("{} holds {}", seat.name(), suits.join(" "))
}
