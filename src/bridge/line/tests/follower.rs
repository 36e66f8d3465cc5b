//! A player who knows a line only by its words.

use super::super::cards::Cards;
use super::super::declarer::{Declarer, Scene};
use super::super::position::{Lead, SuitPosition, Trick};
use super::super::{Line, step, told_for};
use crate::Progress;
use crate::bridge::{Rank, Seat};

/// The hand that leads, and the cards named for the lead and the third hand. Any other is the lowest.
#[derive(Clone, Copy)]
struct Step {
    hand: usize,
    led: Cards,
    third: Cards,
    ducks: bool,
}

#[derive(Default)]
struct Turn {
    round: usize,
    /// By defender. With none, any card will do.
    cards: [Cards; 2],
    third: Option<Cards>,
    then: Option<Vec<Step>>,
}

struct Follower {
    declarer: Declarer,
    target: Option<u8>,
}

/// Whether following the words of `line` takes all that it claims, against every defence.
pub fn takes_what_is_claimed(line: &Line) -> bool {
    let layouts = &line.setting.layouts;
    let words = line.to_string();
    let mut parts = words.split("; ");
    let steps = read_steps(parts.next().unwrap(), layouts.start);
    let turns = Vec::from_iter(parts.map(|it| read_turn(it, &steps, layouts.start)));

    let declarer = Declarer::new(layouts.clone(), &Progress::default());
    let scene = line.start();
    Follower {
        declarer,
        target: told_for(line.target, &line.promise),
    }
    .wins(&scene, &steps, &turns, 0)
}

fn cards_in(text: &str) -> Vec<Cards> {
    let text = text.replace("10", "T");
    let words = text
        .split([' ', ','])
        .filter(|word| word.len() == 1 && !word.contains(char::is_lowercase));
    words
        .filter_map(|word| Some(Rank::lettered(word.parse().ok()?)?.into()))
        .collect()
}

fn read_steps(text: &str, start: SuitPosition) -> Vec<Step> {
    let hand_with = |card: Cards| usize::from(start.hands[1].meets(card));
    let none = Cards::NONE;
    let mut steps = Vec::new();
    let mut verb = String::new();

    for part in text.replace(" and ", ", ").split(", ") {
        let part = part.trim_start_matches("then ").trim_start_matches("next ");
        if !part.starts_with("the ") {
            verb = part.split(" the ").next().unwrap().to_lowercase();
        }
        let times = match part.rsplit(' ').collect::<Vec<_>>()[..] {
            ["times", count, ..] | [_, _, "times", count, ..] => count.parse().unwrap(),
            _ => 1 + usize::from(part.contains("twice")),
        };
        let low = |hand, ducks| {
            vec![
                Step {
                    hand,
                    led: none,
                    third: none,
                    ducks
                };
                times
            ]
        };
        let longer = usize::from(start.hands[1].len() > start.hands[0].len());

        steps.extend(match (verb.as_str(), &cards_in(part)[..]) {
            ("play from", _) => Vec::new(),
            (verb, _) if verb.starts_with("duck") => {
                low(usize::from(part.ends_with("North")), true)
            }
            ("cash" | "run" | "lead", &[led]) => vec![Step {
                hand: hand_with(led),
                led,
                third: none,
                ducks: false,
            }],
            ("lead", &[led, third]) => vec![Step {
                hand: hand_with(led),
                led,
                third,
                ducks: false,
            }],
            ("finesse" | "lead towards" | "lead low to", &[third]) => {
                vec![Step {
                    hand: 1 - hand_with(third),
                    led: none,
                    third,
                    ducks: false,
                }]
            }
            (verb, _) if verb.starts_with("lead low") => low(longer, false),
            _ => panic!("{part}"),
        });
    }
    steps
}

fn read_turn(text: &str, steps: &[Step], start: SuitPosition) -> Turn {
    // The commas of `the K, Q or J` are followed by a card.
    let is_the_end = |&(at, _): &(usize, &str)| text[at + 2..].starts_with(char::is_lowercase);
    let (end, _) = text.match_indices(", ").find(is_the_end).unwrap();
    let (event, mut advice) = (&text[..end], &text[end + 2..]);

    let round_of = |text: &str| {
        steps
            .iter()
            .position(|it| it.led.max(it.third) == cards_in(text)[0])
            .unwrap()
    };
    let mut turn = Turn::default();
    if let Some((ours, theirs)) = event.split_once(" loses to ") {
        turn.round = round_of(ours);
        turn.cards[1 - steps[turn.round].hand] = cards_in(theirs).into_iter().collect();
    } else {
        let (plays, when) = event
            .split_once(" under ")
            .or(event.split_once(" on the "))
            .unwrap();
        let mut rounds = ["first", "second", "third", "fourth", "fifth"].iter();
        turn.round = rounds
            .position(|it| when.starts_with(it))
            .unwrap_or_else(|| round_of(when));
        for play in plays.split(" and ") {
            turn.cards[usize::from(play.contains(Seat::East.name()))] =
                cards_in(play).into_iter().collect();
        }
    }

    if advice.starts_with("play ") && !advice.starts_with("play from") {
        let (third, rest) = advice.split_once(" and ").unwrap_or((advice, ""));
        turn.third = Some(cards_in(third).into_iter().collect());
        advice = rest;
    }
    turn.then = (!advice.is_empty()).then(|| read_steps(advice, start));
    turn
}

impl Follower {
    fn wins(&mut self, scene: &Scene, steps: &[Step], turns: &[Turn], round: usize) -> bool {
        let at = scene.at;
        if scene.cases.iter().all(|case| case.claimed <= at.won) || scene.is_over() {
            return scene.cases.iter().all(|case| case.claimed <= at.won);
        }

        let is_there = |step: &Step| {
            !at.hands[step.hand].is_empty() && ((step.led | step.third) - at.ours()).is_empty()
        };
        let round = (round..steps.len())
            .find(|&it| is_there(&steps[it]))
            .unwrap_or(steps.len());
        let top = step::Step::from_the_top(at);
        let step = steps.get(round).copied().unwrap_or(Step {
            hand: top.hand,
            led: top.led,
            third: Cards::NONE,
            ducks: false,
        });
        let lead = Lead {
            hand: step.hand,
            card: step.led.max(at.hands[step.hand].lowest()),
        };
        let turn_for = |second: Cards, fourth: Cards| {
            let named = |turn: &Turn| [turn.cards[lead.hand], turn.cards[lead.across()]];
            let fits = |turn: &&Turn| {
                named(turn)
                    .iter()
                    .zip([second, fourth])
                    .all(|(it, card)| it.is_empty() || it.meets(card))
            };
            turns
                .iter()
                .filter(|it| it.round == round)
                .filter(fits)
                .min_by_key(|it| named(it).map(Cards::is_empty))
        };
        let layouts = self.declarer.layouts.clone();
        let is_telling =
            |card: Cards, missing: Cards| !layouts.kind_of(missing.lowest()).meets(card);

        self.declarer
            .seconds(scene, lead)
            .into_iter()
            .all(|(second, scene)| {
                let opposite = at.hands[lead.across()];
                let mut third = step.third.max(opposite.lowest());
                if second > third.max(lead.card) && !step.ducks {
                    third = opposite.above(second).lowest();
                }
                third = turn_for(second, Cards::NONE)
                    .and_then(|it| it.third)
                    .unwrap_or(third)
                    & opposite;
                let trick = Trick {
                    lead,
                    second,
                    third: third.max(opposite.lowest()),
                };

                let by_the_words =
                    self.declarer
                        .fourths(&scene, trick)
                        .into_iter()
                        .all(|(fourth, next)| {
                            let has_dropped = fourth < trick.our_best().max(second)
                                && is_telling(fourth, at.missing - second);
                            let is_obvious = (has_dropped || is_telling(second, at.missing))
                                && self.needs_no_guess(&next);
                            is_obvious
                                || match turn_for(second, fourth).and_then(|it| it.then.as_ref()) {
                                    Some(then) => self.wins(&next, then, &[], 0),
                                    None => self.wins(
                                        &next,
                                        steps,
                                        turns,
                                        round + usize::from((step.led | step.third).is_empty()),
                                    ),
                                }
                        });
                by_the_words
                    || (is_telling(second, at.missing)
                        && self.has_a_plain_third(&scene, lead, second))
            })
    }

    /// What the aim makes of `tricks`.
    fn counted(&self, tricks: u8) -> u8 {
        self.target
            .map_or(tricks, |target| if tricks >= target { target } else { 0 })
    }

    fn needs_no_guess(&mut self, scene: &Scene) -> bool {
        let mut best = scene.clone();
        for case in &mut best.cases {
            let most = self.declarer.with_open_cards(scene.at, *case);
            case.planned = self.counted(most).max(case.claimed);
        }
        self.declarer.can_keep(&best).unwrap()
    }

    fn has_a_plain_third(&mut self, scene: &Scene, lead: Lead, second: Cards) -> bool {
        let mut best = scene.clone();
        for case in &mut best.cases {
            let alone = Scene {
                at: scene.at,
                cases: vec![*case],
            };
            let mut most = 0;
            for trick in scene.at.tricks(lead, second) {
                let outcomes = self.declarer.fourths(&alone, trick).into_iter();
                most = most.max(
                    outcomes
                        .map(|(_, next)| self.declarer.with_open_cards(next.at, *case))
                        .min()
                        .unwrap(),
                );
            }
            case.planned = self.counted(most).max(case.claimed);
        }
        self.declarer
            .can_keep_after_second(&best, lead, second)
            .unwrap()
    }
}
