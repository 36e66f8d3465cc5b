//! A script in a player's words.

use super::cards::Cards;
use super::script::{Script, ScriptTurn};
use super::step::{Manner, Step};
use crate::bridge::{Rank, Seat};
use crate::text::listed;

/// A defender has at most this many cards while his partner has one.
const ROUNDS: [&str; 12] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth",
];

/// `seats` are those of our two hands.
pub fn words(script: &Script, seats: [Seat; 2]) -> String {
    let mut parts = vec![steps(&script.steps, seats)];
    parts.extend(
        script
            .turns
            .iter()
            .map(|it| turn(it, script.steps[it.round], seats)),
    );
    parts.extend((!script.is_whole).then(|| "rarer turns are left out".into()));

    let mut words = parts.join("; ");
    words[..1].make_ascii_uppercase();
    words
}

/// `the J`, or `the Q or J` for several.
fn named(cards: Cards) -> String {
    let name = |rank| match rank {
        Rank::Ten => "10".into(),
        rank => rank.to_string(),
    };
    format!("the {}", listed(cards.ranks().map(name), "or"))
}

fn steps(steps: &[Step], seats: [Seat; 2]) -> String {
    let mut parts: Vec<String> = Vec::new();
    let mut last = None;
    for run in
        steps.chunk_by(|one, next| [one.manner, next.manner] == [Manner::Cash; 2] || one == next)
    {
        let step = run[0];
        let card = named(step.card());
        let times = match run.len() {
            1 => String::new(),
            2 => " twice".into(),
            count => format!(" {count} times"),
        };
        parts.push(match step.manner {
            Manner::Cash => format!(
                "cash {}",
                listed(run.iter().map(|it| named(it.card())), "and")
            ),
            Manner::Finesse | Manner::Run | Manner::Towards if last == Some(step.manner) => card,
            Manner::Finesse => format!("finesse {card}"),
            Manner::Run => format!("run {card}"),
            Manner::Towards => format!("lead towards {card}"),
            Manner::UpTo => format!("lead low to {card}"),
            Manner::Force => format!("lead {card}"),
            Manner::Overtake => format!("lead {} to {card}", named(step.led)),
            Manner::Duck => format!("duck{times} from {}", seats[step.hand].name()),
            Manner::GiveUp => format!("lead low{times}"),
        });
        last = Some(step.manner);
    }

    match parts.split_last() {
        None => "play from the top".into(),
        Some((only, [])) => only.clone(),
        Some((last, earlier)) => format!("{}, then {last}", earlier.join(", ")),
    }
}

fn turn(turn: &ScriptTurn, step: Step, seats: [Seat; 2]) -> String {
    let [second, fourth] = [step.hand, 1 - step.hand].map(|hand| seats[hand].next().name());
    let round = ROUNDS.get(turn.round).unwrap_or(&"last");
    let ours = named(step.card());

    let event = match (turn.second, turn.fourth) {
        (Cards::NONE, cards) | (cards, Cards::NONE) => {
            let (who, cards) = (
                if turn.second.is_empty() {
                    fourth
                } else {
                    second
                },
                named(cards),
            );
            match step.manner {
                Manner::Cash => format!("{who} drops {cards} under {ours}"),
                _ if turn.is_lost && !step.card().is_empty() => {
                    format!("{ours} loses to {cards}")
                }
                _ if turn.second.is_empty() && !turn.is_lost && turn.fourth < step.card() => {
                    format!("{who} drops {cards} under {ours}")
                }
                _ => format!("{who} plays {cards} on the {round} round"),
            }
        }
        (one, other) => format!(
            "{second} plays {} and {fourth} {} on the {round} round",
            named(one),
            named(other)
        ),
    };

    let third = turn.third.map(|card| match card {
        Cards::NONE => "play low".into(),
        card => format!("play {}", named(card)),
    });
    // After the second hand's card, advice might be taken for this trick's.
    let when = if turn.second.is_empty() || step.manner == Manner::Cash {
        ""
    } else {
        "next "
    };
    let then = turn
        .then
        .as_ref()
        .map(|then| format!("{when}{}", steps(then, seats)));
    format!(
        "if {event}, {}",
        Vec::from_iter(third.into_iter().chain(then)).join(" and ")
    )
}
