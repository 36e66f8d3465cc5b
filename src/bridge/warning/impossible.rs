//! Claims that can never hold, and so are unlikely to be what was meant.

use super::Warning;
use crate::bridge::cards::BySuit;
use crate::bridge::claim::{Interval, Term};
use crate::bridge::{Claim, Hand, Scale, Shape, Suit, Who};
use crate::text::listed;

/// The warnings for claims that are asked about together, whose chance would be a bare zero.
pub(crate) fn of_question(claims: &[Claim], scale: Scale) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for who in Who::ALL {
        let terms: Vec<_> = claims
            .iter()
            .filter(|claim| claim.who() == who)
            .flat_map(|claim| claim.terms().iter().copied())
            .collect();

        warnings.extend(of_contradiction(who, &terms));
        warnings.extend(of_points_off_the_scale(who, &terms, scale));
    }
    warnings
}

/// Warns if `terms` cannot all hold, since they may have been meant as alternatives.
pub(in crate::bridge) fn of_contradiction(who: Who, terms: &[Term]) -> Option<Warning> {
    if terms.len() < 2 {
        return None;
    }
    let clash = clash_of_points(terms).or_else(|| clash_of_lengths(who, terms))?;

    let together = listed(clash.iter().map(|term| format!("`{term}`")), "and");
    let apart: Vec<_> = clash
        .iter()
        .map(|term| format!("`{who}: {term}`"))
        .collect();
    let message = format!(
        "{together} for {} are read as holding at once, which they never do: for one or another, \
         ask about {}",
        who.name(),
        apart.join(", then ")
    );
    Some(Warning { who, message })
}

fn points_in(terms: &[Term]) -> impl Iterator<Item = Interval> {
    terms.iter().filter_map(|term| match term {
        Term::Points(points) => Some(*points),
        _ => None,
    })
}

fn clash_of_points(terms: &[Term]) -> Option<Vec<Term>> {
    let lowest = points_in(terms).min_by_key(|points| points.high.unwrap_or(u8::MAX))?;
    let highest = points_in(terms).max_by_key(|points| points.low)?;

    (lowest.high? < highest.low).then(|| vec![Term::Points(lowest), Term::Points(highest)])
}

/// Some terms that no suit lengths satisfy, and of which none can be spared.
fn clash_of_lengths(who: Who, terms: &[Term]) -> Option<Vec<Term>> {
    let every = every_distribution(who);

    // Keeping only the terms that rule something out bounds the work on a very long claim.
    let mut open = every.clone();
    let mut needed = Vec::new();
    for &term in terms {
        let before = open.len();
        open.retain(|&lengths| allows(term, lengths));
        if open.len() < before {
            needed.push(term);
        }
    }
    if !open.is_empty() {
        return None;
    }

    for place in (0..needed.len()).rev() {
        let term = needed.remove(place);
        let satisfies_rest = |&lengths: &_| needed.iter().all(|&term| allows(term, lengths));
        if every.iter().any(satisfies_rest) {
            needed.insert(place, term);
        }
    }
    Some(needed)
}

fn cards_of(who: Who) -> usize {
    who.seats().count() * Hand::FULL
}

/// Every way for the cards of `who` to divide among the suits.
fn every_distribution(who: Who) -> Vec<BySuit<u8>> {
    let cards = cards_of(who) as u8;
    let longest = Suit::SIZE as u8;

    let mut every = Vec::new();
    for spades in 0..=longest {
        for hearts in 0..=longest {
            for diamonds in 0..=longest {
                if let Some(clubs) = cards.checked_sub(spades + hearts + diamonds)
                    && clubs <= longest
                {
                    every.push(BySuit::new([spades, hearts, diamonds, clubs]));
                }
            }
        }
    }
    every
}

fn allows(term: Term, lengths: BySuit<u8>) -> bool {
    match term {
        Term::Points(_) => true,
        Term::Balanced => Shape::of(lengths).is_balanced(),
        Term::SemiBalanced => Shape::of(lengths).is_semi_balanced(),
        Term::Pattern(shape) => Shape::of(lengths) == shape,
        Term::Lengths(wanted) => lengths == wanted,
        Term::Length(suit, Interval { low, high }) => {
            (low..=high.unwrap_or(u8::MAX)).contains(&lengths[suit])
        }
    }
}

/// Warns of points that are out of reach on another scale, as `15-17` is in controls.
fn of_points_off_the_scale(who: Who, terms: &[Term], scale: Scale) -> Option<Warning> {
    if scale == Scale::default() {
        return None;
    }

    let most = most_points(who, scale);
    let points = points_in(terms).find(|points| u32::from(points.low) > most)?;
    let message = format!(
        "`{points} hcp` for {} is read on the scale {scale}, where the most is {most}: set the \
         scale to `{}` for the usual points",
        who.name(),
        Scale::default().dashed()
    );
    Some(Warning { who, message })
}

fn most_points(who: Who, scale: Scale) -> u32 {
    let deck = Hand::default().others();
    let mut scores: Vec<_> = Suit::ALL
        .into_iter()
        .flat_map(|suit| deck.scores_in(suit, scale))
        .collect();

    scores.sort_unstable();
    scores.into_iter().rev().take(cards_of(who)).sum()
}
