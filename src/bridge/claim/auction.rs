//! What the order of some claims says of the auction: which passes came before the opening, and who dealt.
//!
//! A system knows only what a hand does as the first to speak. So a call beside an opening can be
//! counted only if it is a pass that is known to have come first.

use super::{Call, Clause, Logic, Subject, Term};
use crate::bridge::Seat;

const PASSES: Term = Term::Opens(Call::PASS);

/// Whether `logic` cannot hold unless some statement in it holds of which `leaf_is_sure`. With each
/// statement comes whether it is denied.
fn is_sure<T>(logic: &Logic<T>, is_denied: bool, leaf_is_sure: &impl Fn(&T, bool) -> bool) -> bool {
    let part_is_sure = |part| is_sure(part, is_denied, leaf_is_sure);
    match (logic, is_denied) {
        (Logic::Is(leaf), _) => leaf_is_sure(leaf, is_denied),
        (Logic::Not(inner), _) => is_sure(inner, !is_denied, leaf_is_sure),
        (Logic::All(parts), false) | (Logic::Any(parts), true) => parts.iter().any(part_is_sure),
        (Logic::Any(parts), false) | (Logic::All(parts), true) => parts.iter().all(part_is_sure),
    }
}

/// Whether `claim` says outright of some subject that `is_meant` that it `does` something.
fn says(
    claim: &Logic<Clause>,
    is_meant: impl Fn(Subject) -> bool,
    does: fn(&Term, bool) -> bool,
) -> bool {
    is_sure(claim, false, &|clause, is_denied| {
        is_meant(clause.subject) && is_sure(&clause.terms, is_denied, &does)
    })
}

fn opens(term: &Term, is_denied: bool) -> bool {
    matches!(*term, Term::Opens(call) if (call == Call::PASS) == is_denied)
}

fn passes(term: &Term, is_denied: bool) -> bool {
    term.plain() == PASSES && !is_denied
}

fn only(seat: Seat) -> impl Fn(Subject) -> bool {
    move |subject| subject == Subject::One(seat.into())
}

/// The first seat that is sure to open, and the place of the claim that says so.
fn opening(claims: &[Logic<Clause>]) -> Option<(Seat, usize)> {
    claims.iter().enumerate().find_map(|(place, claim)| {
        let opener = Seat::ALL
            .into_iter()
            .find(|&seat| says(claim, only(seat), opens));
        Some((opener?, place))
    })
}

/// The seats before `seat`, the nearest first.
fn before(seat: Seat) -> [Seat; 3] {
    [seat.previous(), seat.partner(), seat.next()]
}

/// `claim`, in which a pass is a passed hand if `spoken` gives every call from it to the opening, in order.
pub fn with_passed_hands(claim: &Logic<Clause>, spoken: &[Logic<Clause>]) -> Logic<Clause> {
    let mut passed = Vec::new();
    if let Some((opener, opened)) = opening(spoken) {
        let mut earlier = &spoken[..opened];
        let is_passed_hand = |term: &Term, is_denied: bool| *term == Term::PassedHand && !is_denied;
        for seat in before(opener) {
            if says(&spoken[opened], only(seat), is_passed_hand) {
                continue;
            }
            let Some(place) = earlier.iter().rposition(|it| says(it, only(seat), passes)) else {
                break;
            };
            if spoken[opened + 1..].iter().any(|it| {
                says(it, only(seat), |&term, is_denied| {
                    term == PASSES && !is_denied
                })
            }) {
                break;
            }
            passed.push(Subject::One(seat.into()));
            // One claim may give several passes, as `S and W each pass` does.
            earlier = &earlier[..=place];
        }
    }

    claim.with_terms(|subject, term| match term {
        PASSES if passed.contains(&subject) => Term::PassedHand,
        other => other,
    })
}

pub fn has_an_opening(claim: &Logic<Clause>) -> bool {
    says(claim, |_| true, opens)
}

/// Refuses a second player's bid, and a pass beside another's opening unless it is known to have come first.
pub fn check_calls(claims: &[Logic<Clause>]) -> Result<(), String> {
    // A bare `opens` for a second player only says that he is strong enough.
    let bids = |term: &Term, is_denied: bool| !is_denied && opens(term, is_denied);
    let mut bidders = Seat::ALL
        .into_iter()
        .filter(|&seat| claims.iter().any(|it| says(it, only(seat), bids)));
    if let (Some(one), Some(other)) = (bidders.next(), bidders.next()) {
        return Err(format!(
            "{} and {} cannot both open, and a system does not say what a later bid shows: give its \
             points and lengths, as in E: 10-16, 5+ hearts",
            one.name(),
            other.name()
        ));
    }
    doubtful_pass(claims).map_or(Ok(()), |passer| {
        Err(format!(
            "{} may pass after the opening, and a system does not say what that shows. If the pass \
             came first, write `{passer}: passed hand`; if not, leave it out or give what it denies",
            passer.name()
        ))
    })
}

fn doubtful_pass(claims: &[Logic<Clause>]) -> Option<Subject> {
    let has_another_opening = |passer| {
        claims
            .iter()
            .any(|it| says(it, |subject| subject != passer, opens))
    };
    let may_pass = |claim: &Logic<Clause>, passer| {
        let clauses = signed(claim, false).into_iter();
        let mut own = clauses.filter(|(clause, _)| clause.subject == passer);
        own.any(|(clause, is_denied)| signed(&clause.terms, is_denied).contains(&(&PASSES, false)))
    };

    let with_calls = claims.iter().filter(|it| it.terms().contains(&PASSES));
    with_calls
        .map(|claim| with_passed_hands(claim, claims))
        .find_map(|claim| {
            let mut subjects = claim.leaves().into_iter().map(|it| it.subject);
            subjects.find(|&subject| may_pass(&claim, subject) && has_another_opening(subject))
        })
}

/// Every statement of `logic`, with whether it is denied.
fn signed<T>(logic: &Logic<T>, is_denied: bool) -> Vec<(&T, bool)> {
    match logic {
        Logic::Is(leaf) => vec![(leaf, is_denied)],
        Logic::Not(inner) => signed(inner, !is_denied),
        Logic::All(parts) | Logic::Any(parts) => {
            parts.iter().flat_map(|it| signed(it, is_denied)).collect()
        }
    }
}

/// The seat that makes the first of the calls that `claims` give.
pub fn dealer(claims: &[Logic<Clause>]) -> Option<Seat> {
    let has_passed = |seat: &Seat| claims.iter().any(|it| says(it, only(*seat), passes));
    if let Some((opener, _)) = opening(claims) {
        return before(opener)
            .into_iter()
            .rfind(has_passed)
            .or(Some(opener));
    }

    // With no opening, the passes start where they take the fewest turns. A tie goes to the first given.
    let passers = claims.iter().flat_map(|it| {
        Seat::ALL
            .into_iter()
            .filter(|&seat| says(it, only(seat), passes))
    });
    let passers = Vec::from_iter(passers);
    let turns = |first: &Seat| {
        Vec::from_iter(first.clockwise())
            .iter()
            .rposition(has_passed)
    };
    passers.into_iter().min_by_key(turns)
}

#[cfg(test)]
mod tests {
    use crate::bridge::testing::assert_says;
    use crate::bridge::{Facts, Seat, Solver};

    /// The claims are parted by `|`.
    fn given(claims: &str) -> Facts {
        let mut facts = Facts::default();
        facts.set_system("1S: 12+".parse().unwrap());
        for claim in claims.split('|') {
            facts.add_claim(claim.parse().unwrap());
        }
        facts
    }

    #[test]
    fn the_first_to_speak_deals() {
        for (claims, dealer) in [
            ("E opens", Some(Seat::East)),
            ("S passes | W passes | N opens 1S", Some(Seat::South)),
            ("S passes; W passes; N opens 1S", Some(Seat::South)),
            (
                "W: opens 1NT or 2NT, 4 hearts; N: passed hand",
                Some(Seat::North),
            ),
            (
                "N opens 1S | W: passed hand | E: passed hand",
                Some(Seat::East),
            ),
            ("N passes | W passes", Some(Seat::West)),
            ("S passes | N passes", Some(Seat::South)),
            ("each: passes", None),
            ("N: opens 1S or passes", None),
            ("N or S opens 1S", None),
            ("N: 15-17 balanced", None),
        ] {
            assert_eq!(given(claims).dealer(), dealer, "{claims}");
        }
    }

    #[test]
    fn passes_that_come_first_deny_an_opening() {
        let likelihood = |claims| Solver::new(&given(claims)).likelihood().unwrap();
        let expected = likelihood("S: 0-11; W: 0-11; N: 12+");

        for claims in [
            "S passes | W passes | N opens 1S",
            "I pass, LHO passes and partner opens 1S",
            "S passes; W passes | N opens",
            "S passes | W passes; N opens 1S",
            "N opens 1S | W is a passed hand | S: passed hand",
        ] {
            assert_eq!(likelihood(claims), expected, "{claims}");
        }
    }

    #[test]
    fn any_other_call_beside_an_opening_is_refused() {
        for (claims, passer) in [
            ("N opens 1S | E passes", "East"),
            ("N opens 1S | W passes", "West"),
            ("E passes | N opens 1S", "East"),
            ("W passes | S passes | N opens 1S", "South"),
            ("W passes | N opens 1S | E passes", "East"),
            ("W passes | N opens 1S | W passes", "West"),
            ("N opens | E does not open", "East"),
            ("N or S opens 1S | E or W passes", "East"),
        ] {
            let refusal = Solver::new(&given(claims)).likelihood();
            assert_says(refusal, &format!("{passer} may pass after the opening"));
        }

        let overcall = Solver::new(&given("N opens 1S | E opens 1S")).likelihood();
        assert_says(overcall, "North and East cannot both open");
        assert!(
            Solver::new(&given("N opens 1S | S opens"))
                .likelihood()
                .is_ok()
        );

        let in_one = "N opens 1S; E passes".parse::<crate::bridge::Claim>();
        assert_says(in_one, "East may pass after the opening");

        let asked = Solver::new(&given("N opens 1S")).chance(&["E passes".parse().unwrap()]);
        assert_says(asked, "passed hand");
    }
}
