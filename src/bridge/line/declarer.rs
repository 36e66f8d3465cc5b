//! Chooses cards that keep a plan's promise, the simplest first, and takes what the defenders give.

use std::cmp::Reverse;
use std::sync::Arc;

use super::cards::Cards;
use super::layouts::Layouts;
use super::planner::{Defence, Goal, Planner, Promise, SearchStop};
use super::position::{Lead, SuitPosition, Trick};
use super::search::planner;
use super::step::Step;
use crate::Progress;

/// A layout that the play so far allows.
#[derive(Clone, Copy)]
pub struct OpenLayout {
    pub layout: usize,
    /// The tricks that declarer now counts on.
    pub planned: u8,
    /// Those that the answer claims: the target where the line wins, or for the mean all that it promised.
    pub claimed: u8,
}

/// A position, and what is to be achieved from it. Within a trick it is still the position at the lead.
#[derive(Clone)]
pub struct Scene {
    pub at: SuitPosition,
    pub cases: Vec<OpenLayout>,
}

impl Scene {
    pub fn at_the_start(layouts: &Layouts, promise: &Promise, target: Option<u8>) -> Self {
        let case = |(layout, &planned): (usize, &u8)| OpenLayout {
            layout,
            planned,
            claimed: target.map_or(planned, |target| if planned >= target { target } else { 0 }),
        };
        Self {
            at: layouts.start,
            cases: promise.iter().enumerate().map(case).collect(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.at.ours().is_empty()
    }
}

pub struct Declarer {
    pub layouts: Arc<Layouts>,
    planner: Box<dyn Planner>,
}

impl Declarer {
    pub fn new(layouts: Arc<Layouts>, progress: &Progress) -> Self {
        Self {
            planner: planner(layouts.clone(), Defence::Any, progress),
            layouts,
        }
    }

    /// Each card that may be played second, with what is left. The usual one comes first: the lowest
    /// that leaves some of the claim still to be won, or else the lowest.
    pub fn seconds(&self, scene: &Scene, lead: Lead) -> Vec<(Cards, Scene)> {
        self.replies(scene, lead.hand, scene.at.missing, |_| scene.at)
    }

    /// The same for the fourth card, each with the scene at the next lead.
    pub fn fourths(&self, scene: &Scene, trick: Trick) -> Vec<(Cards, Scene)> {
        let missing = scene.at.missing - trick.second;
        self.replies(scene, trick.lead.across(), missing, |fourth| {
            scene.at.after(trick, fourth)
        })
    }

    fn replies(
        &self,
        scene: &Scene,
        defender: usize,
        missing: Cards,
        after: impl Fn(Cards) -> SuitPosition,
    ) -> Vec<(Cards, Scene)> {
        let reply = |card: Cards| {
            let can_play = |case: &&OpenLayout| {
                let held = self.layouts.all[case.layout].held_by(defender, missing);
                held.meets(card) || held == card
            };
            let cases = Vec::from_iter(scene.cases.iter().filter(can_play).copied());
            (!cases.is_empty()).then(|| {
                (
                    card,
                    Scene {
                        at: after(card),
                        cases,
                    },
                )
            })
        };
        let cards = self.layouts.next_cards(defender, missing);
        let mut replies = Vec::from_iter(cards.chain([Cards::NONE]).filter_map(reply));
        let is_usual = |(card, scene): &(Cards, Scene)| {
            !card.is_empty() && scene.cases.iter().any(|it| it.claimed > scene.at.won)
        };
        if let Some(usual) = replies.iter().position(is_usual) {
            replies[..=usual].rotate_right(1);
        }
        replies
    }

    /// The trick for `step` when the second hand plays as usual.
    pub fn plain_trick(&self, scene: &Scene, step: Step) -> (Trick, Scene) {
        let (second, scene) = self.seconds(scene, step.lead(scene.at)).swap_remove(0);
        (step.trick(scene.at, second), scene)
    }

    pub fn with_open_cards(&mut self, at: SuitPosition, case: OpenLayout) -> u8 {
        self.planner.with_open_cards(at, case.layout)
    }

    /// Whether one plan takes all that is planned.
    pub fn can_keep(&mut self, scene: &Scene) -> Result<bool, SearchStop> {
        let goal = |case: &OpenLayout| Goal {
            layout: case.layout,
            tricks: case.planned,
        };
        self.planner
            .can_meet(scene.at, &mut scene.cases.iter().map(goal))
    }

    fn can_keep_after(&mut self, scene: &Scene, trick: Trick) -> Result<bool, SearchStop> {
        for (_, next) in self.fourths(scene, trick) {
            if !self.can_keep(&next)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The first of `tricks` after which the plan still holds.
    fn sound_trick(
        &mut self,
        scene: &Scene,
        tricks: impl Iterator<Item = Trick>,
    ) -> Result<Option<Trick>, SearchStop> {
        for trick in tricks {
            if self.can_keep_after(scene, trick)? {
                return Ok(Some(trick));
            }
        }
        Ok(None)
    }

    pub fn can_keep_after_second(
        &mut self,
        scene: &Scene,
        lead: Lead,
        second: Cards,
    ) -> Result<bool, SearchStop> {
        Ok(self
            .sound_trick(scene, scene.at.tricks(lead, second))?
            .is_some())
    }

    /// The third card: as it was `meant` if that will do, or else the cheapest that will.
    pub fn third(&mut self, scene: &Scene, meant: Trick) -> Result<Trick, SearchStop> {
        let tricks = std::iter::once(meant).chain(scene.at.tricks(meant.lead, meant.second));
        Ok(self.sound_trick(scene, tricks)?.unwrap_or(meant))
    }

    /// The simplest step that keeps the plan.
    pub fn step(&mut self, scene: &Scene) -> Result<Step, SearchStop> {
        let at = scene.at;
        let from_the_top = Step::from_the_top(at);
        if self.needs_no_care(scene) {
            return Ok(from_the_top);
        }

        let mut steps = Vec::new();
        for lead in at.leads() {
            let (second, _) = self.seconds(scene, lead).swap_remove(0);
            steps.extend(at.tricks(lead, second).map(|trick| Step::of(at, trick)));
        }
        steps.sort_by_key(|step| (step.manner, Reverse(step.card())));

        for step in steps {
            if self.is_sound(scene, step)? {
                return Ok(step);
            }
        }
        Ok(from_the_top)
    }

    /// Whether the plan holds after `step`, with the third card as it means unless the second is high.
    pub fn is_sound(&mut self, scene: &Scene, step: Step) -> Result<bool, SearchStop> {
        let lead = step.lead(scene.at);
        for (place, (second, scene)) in self.seconds(scene, lead).into_iter().enumerate() {
            let is_sound = match place {
                0 => self.can_keep_after(&scene, step.trick(scene.at, second))?,
                _ => self.can_keep_after_second(&scene, lead, second)?,
            };
            if !is_sound {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether leading from the top takes all that is planned, whatever the defenders play.
    pub fn needs_no_care(&self, scene: &Scene) -> bool {
        let layout = |case: &OpenLayout| self.layouts.all[case.layout];
        // Against such play a defender has only to choose between his lowest card and winning.
        fn least(at: SuitPosition, held: [Cards; 2]) -> u8 {
            if at.ours().is_empty() || at.missing.is_empty() {
                return at.won + at.tricks_left();
            }
            let step = Step::from_the_top(at);
            let plays = |defender: usize| {
                let hand = held[defender] & at.missing;
                (hand.lowest() | hand.above(step.led).lowest()).choices()
            };
            let tricks = plays(step.hand).map(|second| step.trick(at, second));
            let outcomes = tricks.flat_map(|trick| {
                plays(1 - step.hand).map(move |fourth| least(at.after(trick, fourth), held))
            });
            outcomes.min().unwrap_or(0)
        }
        let held = |case: &OpenLayout| {
            [0, 1].map(|defender| layout(case).held_by(defender, scene.at.missing))
        };
        scene
            .cases
            .iter()
            .all(|case| least(scene.at, held(case)) >= case.planned)
    }

    /// Plans for more wherever that `is_safe`: for `target` first, and then in the likeliest layouts.
    pub fn take_what_is_given(
        &mut self,
        scene: &mut Scene,
        target: Option<u8>,
        is_safe: impl Fn(&mut Self, &Scene) -> Result<bool, SearchStop>,
    ) -> Result<(), SearchStop> {
        let most = scene.at.won + scene.at.tricks_left();
        let mut places = Vec::from_iter(0..scene.cases.len());
        places.sort_by_key(|&place| Reverse(self.layouts.all[scene.cases[place].layout].deals));

        let mut raise = |scene: &mut Scene, place: usize, tricks: u8| {
            let before = std::mem::replace(&mut scene.cases[place].planned, tricks);
            let is_raised = before < tricks && tricks <= most && is_safe(self, scene)?;
            if !is_raised {
                scene.cases[place].planned = before;
            }
            Ok(is_raised)
        };
        for (target, &place) in target
            .iter()
            .flat_map(|&target| places.iter().map(move |place| (target, place)))
        {
            raise(scene, place, target)?;
        }
        for place in places {
            let mut tricks = scene.cases[place].planned + 1;
            while raise(scene, place, tricks)? {
                tricks += 1;
            }
        }
        Ok(())
    }
}
