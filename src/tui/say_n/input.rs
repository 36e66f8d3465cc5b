//! Reading what is typed on this tab: a move, or one of the rules.

use super::action::Action;
use crate::say_n::{Game, Steps, Variant};
use crate::text::{Mistake, Traced, plain, whole_number};

/// A number to say, or `+2` for a step of two.
pub(super) fn read_move(text: &str) -> Result<Action, Mistake> {
    let number = whole_number(text)?;
    let is_step = plain(text).trim_start().starts_with('+');
    Ok(if is_step {
        Action::Add(number)
    } else {
        Action::Say(number)
    })
}

/// The rules that are typed.
#[derive(Clone, Copy)]
pub(in crate::tui) enum Rule {
    NAndK,
    N,
    Steps,
    Cards,
}

const GAME_FORM: &str = "type N, a space and K, such as 30 4";

/// `current` with `rule` as it is typed in `text`.
pub(super) fn read_rule(rule: Rule, text: &str, current: &Variant) -> Result<Variant, Mistake> {
    let changed = match rule {
        Rule::NAndK => return read_n_and_k(text, current),
        Rule::N => current.clone().with_n(whole_number(text)?),
        Rule::Steps => current.clone().with_steps(Steps::read(text)?),
        Rule::Cards => {
            let each = u32::try_from(whole_number(text)?)
                .map_err(|_| Mistake::refusal("that is too many cards"))?;
            current
                .clone()
                .with_limits(current.no_repeat(), (each > 0).then_some(each))
        }
    };
    changed.map_err(Mistake::refusal)
}

/// N alone keeps the other rules. With K it is the plain game, and keeps only the finish.
fn read_n_and_k(typed: &str, current: &Variant) -> Result<Variant, Mistake> {
    let text = Traced::of(typed).plain();
    let number = |word: &str| {
        whole_number(word.trim_end_matches(',')).map_err(|mistake| text.mistake(word, mistake))
    };
    let words = text.as_str().split_whitespace();
    let numbers: Vec<_> = words.map(number).collect::<Result<_, _>>()?;

    let variant = match numbers[..] {
        [n] => current.clone().with_n(n),
        [n, k] => Game::new(n, k).map(|game| Variant::from(game).with_finish(current.finish())),
        _ => return Err(Mistake::refusal(GAME_FORM)),
    };
    variant.map_err(Mistake::refusal)
}
