//! A plan as a player would tell it: its main branch, and the turns that call for something else.
//!
//! Whoever follows a script takes its steps in order, each until its card has gone, and then plays
//! from the top. He covers a high card as cheaply as he can. Once a defender has shown out or
//! played above his lowest kind without winning, and that leaves nothing to guess, he needs no telling.
//! A turn is given wherever all that would fail in a layout that the answer claims.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::cards::Cards;
use super::declarer::{Declarer, Scene};
use super::planner::SearchStop;
use super::position::{Lead, SuitPosition, Trick};
use super::step::{Manner, Step};

/// More than this would not be read.
const MOST_TURNS: usize = 3;
/// The rest are not worth the time to work out.
const MOST_TURNS_TRIED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub steps: Vec<Step>,
    pub turns: Vec<ScriptTurn>,
    /// Whether it gives every turn that matters.
    pub is_whole: bool,
}

/// What to do if the defenders play such cards to one of the steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptTurn {
    /// The place of the step.
    pub round: usize,
    /// The cards that each may play. With none, any will do.
    pub second: Cards,
    pub fourth: Cards,
    /// Whether the fourth card wins the trick.
    pub is_lost: bool,
    /// Our third card, if it is not the usual one. It is [`Cards::NONE`] for the lowest.
    pub third: Option<Cards>,
    /// What replaces the later steps, if anything does.
    pub then: Option<Vec<Step>>,
    deals: u128,
}

impl Script {
    pub fn of(steps: Vec<Step>) -> Self {
        Self {
            steps,
            turns: Vec::new(),
            is_whole: true,
        }
    }

    /// The first step from `round` on that can be taken, with its place. Past the last, play is from the top.
    pub fn step(&self, round: usize, at: SuitPosition) -> (usize, Step) {
        let mut steps = self.steps.iter().copied().enumerate().skip(round);
        let step = steps.find(|(_, step)| step.can_be_taken(at));
        step.unwrap_or((self.steps.len(), Step::from_the_top(at)))
    }

    /// How the step at `round` goes on after `second`.
    pub fn trick(&self, round: usize, at: SuitPosition, second: Cards) -> Trick {
        let mut trick = self.step(round, at).1.trick(at, second);
        if let Some(third) = self
            .turn(round, second, Cards::NONE)
            .and_then(|turn| turn.third)
        {
            let opposite = at.hands[trick.lead.across()];
            trick.third = (third & opposite).max(opposite.lowest());
        }
        trick
    }

    /// What is followed after those cards to the step at `round`, and from which of its steps.
    pub fn after(&self, round: usize, second: Cards, fourth: Cards) -> (Cow<'_, Self>, usize) {
        match self
            .turn(round, second, fourth)
            .and_then(|turn| turn.then.clone())
        {
            Some(steps) => (Cow::Owned(Self::of(steps)), 0),
            None => {
                // A step is not done with while its card is unplayed.
                let is_done = self
                    .steps
                    .get(round)
                    .is_none_or(|step| step.card().is_empty());
                (Cow::Borrowed(self), round + usize::from(is_done))
            }
        }
    }

    /// The most particular turn for these cards. `fourth` is none before it is played.
    fn turn(&self, round: usize, second: Cards, fourth: Cards) -> Option<&ScriptTurn> {
        let fits = |named: Cards, played| named.is_empty() || named.meets(played);
        let turns = self
            .turns
            .iter()
            .filter(|it| it.round == round && fits(it.second, second) && fits(it.fourth, fourth));
        turns.min_by_key(|turn| (turn.second.is_empty(), turn.fourth.is_empty()))
    }

    /// Turns with the same advice become one, and only the likeliest are kept.
    fn shorten(&mut self) {
        let mut merged: Vec<ScriptTurn> = Vec::new();
        for turn in std::mem::take(&mut self.turns) {
            // It differs only in a later turn of its own, which is not told.
            if turn.third.is_none() && turn.then.as_deref() == Some(&self.steps[turn.round + 1..]) {
                continue;
            }
            let is_alike = |other: &&mut ScriptTurn| {
                let named = |it: &ScriptTurn| [it.second.is_empty(), it.fourth.is_empty()];
                (other.round, other.is_lost, other.third, &other.then)
                    == (turn.round, turn.is_lost, turn.third, &turn.then)
                    && named(other) == named(&turn)
                    && (other.second == turn.second || other.fourth == turn.fourth)
            };
            match merged.iter_mut().find(is_alike) {
                Some(other) => {
                    other.second = other.second | turn.second;
                    other.fourth = other.fourth | turn.fourth;
                    other.deals += turn.deals;
                }
                None => merged.push(turn),
            }
        }

        merged.sort_by_key(|turn| Reverse(turn.deals));
        merged.truncate(MOST_TURNS);
        merged.sort_by_key(|turn| (turn.round, turn.second.is_empty(), turn.fourth.is_empty()));
        self.turns = merged;
    }
}

/// Writes the script for one aim: a `target`, or else the mean.
pub struct ScriptWriter<'a> {
    pub declarer: &'a mut Declarer,
    pub target: Option<u8>,
}

impl ScriptWriter<'_> {
    pub fn script(&mut self, start: &Scene) -> Result<Script, SearchStop> {
        let branch = self.main_branch(start)?;
        let said = Self::worth_saying(&branch);
        let steps = Vec::from_iter(branch[..said].iter().map(|(_, step)| *step));
        let script = self.with_turns(steps, &branch, start)?;

        // Defenders seldom duck, so what follows a lost trick may make the simpler main branch.
        let lost = script
            .turns
            .iter()
            .find(|turn| turn.is_lost && turn.second.is_empty());
        let Some((round, then)) = lost.and_then(|turn| Some((turn.round, turn.then.as_ref()?)))
        else {
            return Ok(script);
        };
        let steps = [&script.steps[..=round], then].concat();
        let shared = steps
            .iter()
            .zip(&branch)
            .take_while(|(step, (_, main))| *step == main)
            .count();
        let other = self.with_turns(steps, &branch[..shared], start)?;

        let length = |script: &Script| (!script.is_whole, script.turns.len());
        Ok(if length(&other) < length(&script) {
            other
        } else {
            script
        })
    }

    /// `steps` with the turns off their main `branch`. Where that is longer, it is said as far as it has one.
    fn with_turns(
        &mut self,
        steps: Vec<Step>,
        branch: &[(Scene, Step)],
        start: &Scene,
    ) -> Result<Script, SearchStop> {
        let mut script = Script::of(steps);

        // Later turns come first, since they may serve on other branches too.
        for (round, (scene, _)) in branch.iter().enumerate().rev() {
            let said = script.steps.len();
            script.steps.extend(
                branch
                    .iter()
                    .take(round + 1)
                    .skip(said)
                    .map(|(_, step)| *step),
            );
            let turns = script.turns.len();
            self.add_turns(&mut script, round, scene)?;
            if script.turns.len() == turns {
                script.steps.truncate(said);
            }
        }
        script.shorten();
        script.is_whole = self.follows(&script, 0, start)?;
        Ok(script)
    }

    /// The steps while both defenders play as usual, for as long as any is in doubt.
    fn main_branch(&mut self, start: &Scene) -> Result<Vec<(Scene, Step)>, SearchStop> {
        let mut branch = Vec::new();
        let mut scene = start.clone();
        while !scene.is_over() && !scene.at.missing.is_empty() {
            let step = self.declarer.step(&scene)?;
            let (trick, after_second) = self.declarer.plain_trick(&scene, step);
            let (fourth, mut next) = self.declarer.fourths(&after_second, trick).swap_remove(0);
            let is_settled = trick.second.is_empty() || fourth.is_empty();
            if is_settled && !branch.is_empty() && self.declarer.needs_no_care(&scene) {
                break;
            }
            branch.push((scene, step));

            self.declarer
                .take_what_is_given(&mut next, self.target, Declarer::can_keep)?;
            scene = next;
        }
        Ok(branch)
    }

    /// How many steps come before the rest is play from the top. Winners that are taken in a row are
    /// all named, since to cash the last is not to finesse.
    fn worth_saying(branch: &[(Scene, Step)]) -> usize {
        let last_with_care = branch
            .iter()
            .rposition(|(scene, step)| *step != Step::from_the_top(scene.at));
        let takes_every_trick = |(start, _): &(Scene, Step)| {
            start
                .cases
                .iter()
                .all(|it| it.planned == start.at.won + start.at.tricks_left())
        };
        if last_with_care.is_none() && branch.first().is_some_and(takes_every_trick) {
            return 0;
        }

        let is_a_winner =
            |(_, step): &&(Scene, Step)| [Manner::Cash, Manner::UpTo].contains(&step.manner);
        let from = last_with_care.unwrap_or(0);
        let winners = branch[from..].iter().take_while(is_a_winner).count();
        from + winners.max(last_with_care.is_some().into())
    }

    fn add_turns(
        &mut self,
        script: &mut Script,
        round: usize,
        scene: &Scene,
    ) -> Result<(), SearchStop> {
        let step = script.steps[round];
        let seconds = self.declarer.seconds(scene, step.lead(scene.at));
        for (place, (second, scene)) in seconds.into_iter().enumerate() {
            if self.follows_after_second(script, round, &scene, second)? {
                continue;
            }
            if script.turns.len() >= MOST_TURNS_TRIED {
                return Ok(());
            }

            let trick = self.declarer.third(&scene, step.trick(scene.at, second))?;
            let third = (trick != step.trick(scene.at, second)).then(|| {
                let opposite = scene.at.hands[trick.lead.across()];
                let is_low =
                    trick.third == opposite.lowest() && trick.third < second.max(step.card());
                if is_low { Cards::NONE } else { trick.third }
            });
            let named_second = if place == 0 {
                Cards::NONE
            } else {
                self.declarer.layouts.kind_of(second)
            };

            for (place, (fourth, mut next)) in
                self.declarer.fourths(&scene, trick).into_iter().enumerate()
            {
                let is_usual = place == 0 && !named_second.is_empty();
                let follows = self.follows_after_fourth(
                    script,
                    round,
                    scene.at.missing,
                    trick,
                    fourth,
                    &next,
                )?;
                if follows && !(is_usual && third.is_some()) {
                    continue;
                }

                let mut then = None;
                if !follows {
                    self.declarer
                        .take_what_is_given(&mut next, self.target, Declarer::can_keep)?;
                    let branch = self.main_branch(&next)?;
                    let steps = branch[..Self::worth_saying(&branch)]
                        .iter()
                        .map(|(_, step)| *step);
                    then = Some(steps.collect());
                }
                script.turns.push(ScriptTurn {
                    round,
                    second: named_second,
                    fourth: if is_usual {
                        Cards::NONE
                    } else {
                        self.declarer.layouts.kind_of(fourth)
                    },
                    is_lost: !is_usual && fourth > trick.our_best().max(second),
                    third,
                    then,
                    deals: self.deals_claimed(&next),
                });
            }
        }
        Ok(())
    }

    fn deals_claimed(&self, scene: &Scene) -> u128 {
        let claimed = scene
            .cases
            .iter()
            .filter(|case| case.claimed > scene.at.won);
        claimed
            .map(|case| self.declarer.layouts.all[case.layout].deals)
            .sum()
    }

    /// Whether a follower who is to take the step at `round` gets all that is claimed.
    fn follows(
        &mut self,
        script: &Script,
        round: usize,
        scene: &Scene,
    ) -> Result<bool, SearchStop> {
        let at = scene.at;
        if scene.cases.iter().any(|&case| {
            case.claimed > at.won && case.claimed > self.declarer.with_open_cards(at, case)
        }) {
            return Ok(false);
        }
        if at.missing.is_empty() || self.deals_claimed(scene) == 0 {
            return Ok(true);
        }

        let (round, step) = script.step(round, at);
        for (second, scene) in self.declarer.seconds(scene, step.lead(at)) {
            if !self.follows_after_second(script, round, &scene, second)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn follows_after_second(
        &mut self,
        script: &Script,
        round: usize,
        scene: &Scene,
        second: Cards,
    ) -> Result<bool, SearchStop> {
        let at = scene.at;
        let trick = script.trick(round, at, second);
        let turn = script.turn(round, second, Cards::NONE);
        if turn.is_none()
            && self.is_telling(second, at.missing)
            && self.leaves_no_guess_after(scene, trick.lead, second)?
        {
            return Ok(true);
        }

        for (fourth, next) in self.declarer.fourths(scene, trick) {
            if !self.follows_after_fourth(script, round, at.missing, trick, fourth, &next)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `missing` is as it was at the lead.
    fn follows_after_fourth(
        &mut self,
        script: &Script,
        round: usize,
        missing: Cards,
        trick: Trick,
        fourth: Cards,
        next: &Scene,
    ) -> Result<bool, SearchStop> {
        let wins = fourth > trick.our_best().max(trick.second);
        let is_telling = self.is_telling(trick.second, missing)
            || (!wins && self.is_telling(fourth, missing - trick.second));
        if is_telling && self.leaves_no_guess(next)? {
            return Ok(true);
        }
        let (script, round) = script.after(round, trick.second, fourth);
        self.follows(&script, round, next)
    }

    /// Whether a defender has shown out, or played above the lowest kind that was `missing`.
    fn is_telling(&self, card: Cards, missing: Cards) -> bool {
        !self.declarer.layouts.kind_of(missing.lowest()).meets(card)
    }

    /// `scene`, with all planned that `most` gives and the aim cares about. None if that is less than is claimed.
    fn at_best(
        &mut self,
        scene: &Scene,
        mut most: impl FnMut(&mut Declarer, usize) -> u8,
    ) -> Option<Scene> {
        let mut best = scene.clone();
        for (place, case) in best.cases.iter_mut().enumerate() {
            let most = most(self.declarer, place);
            case.planned = self
                .target
                .map_or(most, |target| if most >= target { target } else { 0 });
            if case.planned < case.claimed {
                return None;
            }
        }
        Some(best)
    }

    /// Whether one way to go on does as well as open cards would, in every layout.
    fn leaves_no_guess(&mut self, scene: &Scene) -> Result<bool, SearchStop> {
        let best = self.at_best(scene, |declarer, place| {
            declarer.with_open_cards(scene.at, scene.cases[place])
        });
        best.map_or(Ok(false), |best| self.declarer.can_keep(&best))
    }

    fn leaves_no_guess_after(
        &mut self,
        scene: &Scene,
        lead: Lead,
        second: Cards,
    ) -> Result<bool, SearchStop> {
        let at = scene.at;
        let best = self.at_best(scene, |declarer, place| {
            let case = scene.cases[place];
            let held = declarer.layouts.all[case.layout].held_by(lead.across(), at.missing);
            let mut least = |trick| {
                held.choices()
                    .map(|fourth| declarer.with_open_cards(at.after(trick, fourth), case))
                    .min()
            };
            at.tricks(lead, second)
                .filter_map(&mut least)
                .max()
                .unwrap_or(0)
        });
        best.map_or(Ok(false), |best| {
            self.declarer.can_keep_after_second(&best, lead, second)
        })
    }
}
