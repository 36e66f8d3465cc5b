//! The terms that name a call: `opens 1S`, `opens 1NT or 2NT`, `opens`, `passes` and `passed hand`.

use super::cursor::Cursor;
use crate::bridge::claim::vocabulary::Word;
use crate::bridge::claim::{Call, Logic, Term};
use crate::text::Mistake;

/// Such a term, if one comes next.
pub fn read(at: &mut Cursor) -> Result<Option<Logic<Term>>, Mistake> {
    let mut ahead = *at;
    ahead.eat(Word::Has);
    ahead.eat(Word::A);

    let start = ahead;
    let terms = if ahead.eat(Word::PassedHand) {
        Logic::Is(Term::PassedHand)
    } else if ahead.eat(Word::Passes) {
        makes(Call::PASS)
    } else if ahead.eat(Word::Opens) {
        calls(&mut ahead)?
    } else if let Some(bid) = bid(&mut ahead).filter(|bid| bid.is_notrump()) {
        let advice = format!("is a call: write `{}`", bid.term());
        return Err(ahead.wrong(ahead.since(start), advice));
    } else {
        return Ok(None);
    };

    *at = ahead;
    Ok(Some(terms))
}

fn makes(call: Call) -> Logic<Term> {
    Logic::Is(Term::Opens(call))
}

/// What follows `opens`.
fn calls(at: &mut Cursor) -> Result<Logic<Term>, Mistake> {
    let start = *at;
    let Some(first) = call(at)? else {
        return any_call(*at);
    };
    let is_spelled_out = |text: &str| text.contains(' ') && !text.starts_with('"');
    let spells_out = is_spelled_out(at.since(start));

    let mut choices = vec![makes(first)];
    loop {
        let mut ahead = *at;
        let has_or = ahead.eat(Word::Or);
        let before = ahead;
        let next = if has_or { call(&mut ahead)? } else { None };
        let Some(next) = next else {
            return Ok(Logic::any(choices));
        };

        // `opens 1NT or 4 hearts` may end in a length.
        let text = ahead.since(before);
        if is_spelled_out(text) && !spells_out && !next.is_notrump() {
            return Err(at.two_ways(text, &next.to_string(), &format!("has {text}")));
        }
        choices.push(makes(next));
        *at = ahead;
    }
}

/// `opens` alone, unless what follows may have been meant for a call.
fn any_call(at: Cursor) -> Result<Logic<Term>, Mistake> {
    let mut ahead = at;
    if ahead.eat(Word::With) {
        let before = ahead;
        if let Some(bid) = bid(&mut ahead) {
            let length = format!("opens, {}", ahead.since(before));
            return Err(at.two_ways(ahead.since(at), &bid.term(), &length));
        }
    } else if !at.next_run().is_empty() && !ahead.eat_any(&[Word::And, Word::But, Word::Or]) {
        let advice = "is not a bid: write as in opens 1S, or put a call's own name in \"quotes\"";
        return Err(at.wrong(at.next_run(), advice));
    }
    Ok(makes(Call::PASS).negated())
}

fn call(at: &mut Cursor) -> Result<Option<Call>, Mistake> {
    let Some(rest) = at.rest().strip_prefix('"') else {
        return Ok(bid(at));
    };
    let Some((name, after)) = rest.split_once('"') else {
        return Err(at.mistake(&rest[rest.len()..], "expected `\"` at the end"));
    };

    let call = Call::named(name).map_err(|why| at.mistake(name, why))?;
    at.advance(at.rest().len() - after.len());
    Ok(Some(call))
}

fn bid(at: &mut Cursor) -> Option<Call> {
    let (bid, rest) = Call::bid_at(at.rest())?;
    at.advance(at.rest().len() - rest.len());
    Some(bid)
}
