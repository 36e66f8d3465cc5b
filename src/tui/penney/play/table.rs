//! One game to step through or to enter, the score of those before it, and a tally of many.

use std::collections::VecDeque;
use std::time::Duration;

use super::score::Scores;
use crate::penney::{
    Colour, DealtCard, Error, FollowedGame, ImpossibleCard, Matchup, Player, Playout, WinTally,
};
use crate::tui::penney::figures::TIME_BETWEEN_CARDS;
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task};
use crate::{Progress, random};

/// How many games a simulation plays.
pub const MOST_GAMES: u64 = 1_000_000;

/// The tally is shown a report at a time, or it would be over before anyone saw it wander.
const TIME_BETWEEN_TALLIES: Duration = Duration::from_millis(40);
const CARDS_IN_A_PAGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// Deals a card, or starts the next game.
    Deal,
    /// Deals the rest of this game, or all of the next.
    DealGame,
    /// A card from a real deck.
    EnterCard(Colour),
    StopFollowing,
    ClearScore,
    MoveThroughCards(Motion),
    ToggleAutoDeal,
    Shuffle,
    ToggleTally,
}

/// All that decides which cards come.
#[derive(Clone, Copy, PartialEq)]
pub struct Shuffle {
    matchup: Matchup,
    seed: u64,
}

/// Every card that is face up, once one has been typed. Until then the seed deals them all.
#[derive(Clone, PartialEq)]
struct RealDeal {
    matchup: Matchup,
    cards: Vec<Colour>,
    /// How many of them come before the first that was dealt at random.
    typed: usize,
}

/// What undo puts back. Dealing from the seed is no step.
pub struct Entries {
    scores: Scores,
    is_following: bool,
    real: Option<RealDeal>,
    shuffle: Option<Shuffle>,
    seed: u64,
    shown: usize,
}

impl Entries {
    pub fn matchup(&self) -> Option<Matchup> {
        Some(self.shuffle?.matchup)
    }

    /// The pair whose real cards were on the table.
    fn followed(&self) -> Option<Matchup> {
        let matchup = self.real.as_ref()?.matchup;
        (matchup == self.shuffle?.matchup).then_some(matchup)
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        (&self.real, &self.scores, self.is_following, self.followed())
            == (
                &other.real,
                &other.scores,
                other.is_following,
                other.followed(),
            )
    }
}

pub struct PlayTable {
    pub seed: u64,
    pub shows_odds: bool,
    /// Without the game on the table, whose cards can still be taken back.
    earlier: Scores,
    /// From the first real card on, through any number of games.
    is_following: bool,
    /// The deal that is on the table.
    shuffle: Option<Shuffle>,
    /// It is put aside while another pair is dealt.
    real: Option<RealDeal>,
    /// It stays in view while the one with the next card is worked out.
    pub playout: Option<Playout>,
    /// Whether `playout` is that of the cards as they now stand.
    is_current: bool,
    /// How many cards of `playout` are face up.
    pub shown: usize,
    /// What keys asked for before the playout was there to act on.
    waiting: VecDeque<PlayAction>,
    is_auto_dealing: bool,
    is_tallying: bool,
    dealing: Task<(Shuffle, Vec<Colour>), Playout>,
    /// After ever more games.
    tallies: Task<Shuffle, WinTally>,
    /// How many of the `tallies` are on the chart.
    tallies_shown: usize,
    /// Since the last card that was dealt automatically.
    waited: Duration,
}

impl PlayTable {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shows_odds: true,
            earlier: Scores::default(),
            is_following: false,
            shuffle: None,
            real: None,
            playout: None,
            is_current: false,
            shown: 0,
            waiting: VecDeque::new(),
            is_auto_dealing: false,
            is_tallying: false,
            dealing: Task::new(Lane::Visible),
            tallies: Task::new(Lane::Sweep),
            tallies_shown: 0,
            waited: Duration::ZERO,
        }
    }

    /// The table after the last card that is face up.
    pub fn step(&self) -> Option<&DealtCard> {
        self.playout.as_ref()?.steps.get(self.shown.checked_sub(1)?)
    }

    pub fn is_over(&self) -> bool {
        self.playout
            .as_ref()
            .is_some_and(|playout| playout.is_finished && self.shown == playout.steps.len())
    }

    /// Why the game cannot be dealt.
    pub fn refusal(&self) -> Option<&str> {
        self.dealing.error()
    }

    fn real(&self) -> Option<&RealDeal> {
        let matchup = self.shuffle?.matchup;
        self.real.as_ref().filter(|real| real.matchup == matchup)
    }

    pub fn entered(&self) -> &[Colour] {
        self.real().map_or(&[], |real| &real.cards)
    }

    /// A first real card counts while it waits, so that the next is read as a card too.
    pub fn is_following(&self) -> bool {
        let latest = self.waiting.iter().rev().find_map(|action| match action {
            PlayAction::EnterCard(_) => Some(true),
            PlayAction::StopFollowing => Some(false),
            _ => None,
        });
        latest.unwrap_or(self.is_following)
    }

    /// Whether no card on the table was dealt at random.
    pub fn is_real(&self) -> bool {
        match self.real() {
            Some(real) => real.typed == real.cards.len(),
            None => self.is_following && self.shown == 0,
        }
    }

    /// Once the game on the table is over, its winner if it has one.
    fn ending(&self) -> Option<Option<Player>> {
        if let Some(real) = self.real() {
            let deal = FollowedGame::of(real.matchup, &real.cards).ok()?;
            return deal.is_over().then(|| deal.winner());
        }
        let playout = self.playout.as_ref().filter(|_| self.is_over())?;
        (self.shown > 0).then_some(playout.winner.or(playout.flip))
    }

    /// With the game on the table, if it is over.
    pub fn scores(&self) -> Scores {
        let mut scores = self.earlier.clone();
        if let Some((shuffle, winner)) = self.shuffle.zip(self.ending()) {
            scores.add(shuffle.matchup, winner, self.is_real());
        }
        scores
    }

    pub fn entries(&self) -> Entries {
        Entries {
            scores: self.earlier.clone(),
            is_following: self.is_following,
            real: self.real.clone(),
            shuffle: self.shuffle,
            seed: self.seed,
            shown: self.shown,
        }
    }

    pub fn restore(&mut self, entries: Entries) {
        self.pause();
        self.clear_table(entries.shuffle);
        self.earlier = entries.scores;
        self.is_following = entries.is_following;
        self.real = entries.real;
        self.seed = entries.seed;
        self.shown = entries.shown;
    }

    pub fn shown_tallies(&self) -> &[WinTally] {
        self.tallies
            .items
            .get(..self.tallies_shown)
            .unwrap_or_default()
    }

    pub fn show_every_tally(&mut self) {
        self.tallies_shown = self.tallies.items.len();
    }

    fn has_tallies_to_show(&self) -> bool {
        self.tallies_shown < self.tallies.items.len()
    }

    fn is_tally_moving(&self) -> bool {
        self.tallies.progress().is_some() || self.has_tallies_to_show()
    }

    pub fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.tallies, &mut self.dealing]
    }

    pub fn pace(&self) -> Option<Duration> {
        if self.has_tallies_to_show() {
            return Some(TIME_BETWEEN_TALLIES);
        }
        self.is_auto_dealing.then_some(TIME_BETWEEN_CARDS)
    }

    pub fn tick(&mut self) {
        self.waited += self.pace().unwrap_or_default();
        self.tallies_shown += usize::from(self.has_tallies_to_show());

        if self.is_auto_dealing && self.is_current && self.waited >= TIME_BETWEEN_CARDS {
            self.waited = Duration::ZERO;
            self.waiting
                .push_back(PlayAction::MoveThroughCards(Motion::Forward));
        }
    }

    /// Stops all that moves, and forgets the keys that are waiting.
    pub fn pause(&mut self) {
        self.forget_waiting();
        self.is_auto_dealing = false;
        self.stop_tally();
    }

    pub fn forget_waiting(&mut self) {
        self.waiting.clear();
    }

    fn stop_tally(&mut self) {
        self.tallies.stop();
        self.tallies.items.truncate(self.tallies_shown);
    }

    /// The action takes effect at once, unless it or one before it must wait for the deal.
    pub fn act(&mut self, action: PlayAction, matchup: Option<Matchup>, effects: &mut Effects) {
        self.waiting.push_back(action);
        self.plan(matchup, effects);
    }

    fn carry_out(&mut self, action: PlayAction, matchup: Matchup) -> Result<(), ImpossibleCard> {
        let is_over = self.ending().is_some();

        match action {
            PlayAction::Deal if is_over => self.shuffle(),
            PlayAction::Deal => self.move_through_cards(Motion::Forward, matchup)?,
            PlayAction::DealGame | PlayAction::EnterCard(_) if is_over => {
                self.shuffle();
                self.waiting.push_front(action);
            }
            PlayAction::DealGame => self.move_through_cards(Motion::Last, matchup)?,
            PlayAction::EnterCard(card) => self.enter(card, matchup)?,
            PlayAction::StopFollowing => {
                self.shuffle();
                self.is_following = false;
            }
            PlayAction::ClearScore => {
                if is_over {
                    self.shuffle();
                }
                self.earlier = Scores::default();
            }
            PlayAction::MoveThroughCards(motion) => self.move_through_cards(motion, matchup)?,
            PlayAction::Shuffle => self.shuffle(),
            PlayAction::ToggleAutoDeal => {
                self.is_auto_dealing = !self.is_auto_dealing;
                if self.is_auto_dealing && is_over {
                    self.shuffle();
                }
            }
            PlayAction::ToggleTally if self.is_tally_moving() => self.stop_tally(),
            PlayAction::ToggleTally => {
                self.tallies.clear();
                self.tallies_shown = 0;
                self.is_tallying = true;
            }
        }
        Ok(())
    }

    /// A game that is over goes into the score.
    fn shuffle(&mut self) {
        self.earlier = self.scores();
        self.seed = self.seed.wrapping_add(1);
        if !self.entered().is_empty() {
            self.real = None;
        }
    }

    fn enter(&mut self, card: Colour, matchup: Matchup) -> Result<(), ImpossibleCard> {
        let face_up = match &self.playout {
            Some(playout) if self.is_current => playout.cards(self.shown),
            _ => self.entered().to_vec(),
        };
        let mut deal = FollowedGame::of(matchup, &face_up)?;
        deal.add(card)?;

        let typed = self.real().map_or(0, |real| real.typed);
        self.real = Some(RealDeal {
            matchup,
            cards: deal.cards(),
            typed: typed + usize::from(typed == face_up.len()),
        });
        self.is_following = true;
        self.is_auto_dealing = false;
        Ok(())
    }

    fn move_through_cards(
        &mut self,
        motion: Motion,
        matchup: Matchup,
    ) -> Result<(), ImpossibleCard> {
        let entered = self.entered();
        if entered.is_empty() {
            let cards = self
                .playout
                .as_ref()
                .map_or(0, |playout| playout.steps.len());
            self.shown = motion.apply(self.shown, cards + 1, CARDS_IN_A_PAGE);
            return Ok(());
        }

        let wanted = motion.apply(entered.len(), usize::MAX, CARDS_IN_A_PAGE);
        let kept = wanted.min(entered.len());
        let mut deal = FollowedGame::of(matchup, &entered[..kept])?;
        deal.add_at_random(wanted - kept, self.seed);

        self.real = (wanted > 0).then(|| RealDeal {
            matchup,
            cards: deal.cards(),
            typed: self.real().map_or(0, |real| real.typed.min(kept)),
        });
        self.shown = self.shown.min(wanted);
        Ok(())
    }

    /// `matchup` is `None` while there is nothing to deal, or nobody is watching.
    pub fn plan(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        if let Some(playout) = self.dealing.items.pop() {
            if !self.entered().is_empty() {
                self.shown = self.entered().len();
            }
            self.shown = self.shown.min(playout.steps.len());
            self.playout = Some(playout);
            self.is_current = true;
        }

        self.request_work(matchup, effects);

        while let Some(matchup) = matchup
            && let Some(action) = self.next_action(effects)
        {
            if let Err(misdeal) = self.carry_out(action, matchup) {
                effects.refuse(misdeal);
            }
            self.request_work(Some(matchup), effects);
        }

        let has_ended = self.is_current && self.is_over();
        self.is_auto_dealing &= matchup.is_some() && !has_ended && self.refusal().is_none();
    }

    /// A real deal never waits for the random game, and nothing waits for one that was refused.
    fn next_action(&mut self, effects: &mut Effects) -> Option<PlayAction> {
        while let Some(action) = self.waiting.front() {
            let is_real = matches!(action, PlayAction::EnterCard(_) | PlayAction::StopFollowing)
                || !self.entered().is_empty();
            if self.is_current || is_real {
                return self.waiting.pop_front();
            }

            effects.refuse(self.refusal()?.to_owned());
            self.waiting.pop_front();
        }
        None
    }

    /// Clears the table, unless it is laid for `matchup`.
    pub fn turn_to(&mut self, matchup: Option<Matchup>) {
        let is_another_pair = (self.shuffle)
            .is_some_and(|laid| laid.seed == self.seed && Some(laid.matchup) != matchup);
        if is_another_pair && self.ending().is_some() {
            self.shuffle();
        }

        let seed = self.seed;
        let shuffle = matchup.map(|matchup| Shuffle { matchup, seed });
        if shuffle != self.shuffle {
            self.clear_table(shuffle);
        }
    }

    fn request_work(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        self.turn_to(matchup);

        let shuffle = self.shuffle;
        let question = shuffle.map(|shuffle| (shuffle, self.entered().to_vec()));
        self.is_current &= self.dealing.question() == question.as_ref();
        self.dealing
            .want(question, effects, |(shuffle, entered), progress, send| {
                send(playout_of(shuffle, &entered, progress)?);
                Ok(())
            });

        self.tallies.want(
            shuffle.filter(|_| self.is_tallying),
            effects,
            |shuffle, progress, send| Ok(tally_in_stages(shuffle, progress, send)?),
        );
    }

    fn clear_table(&mut self, next: Option<Shuffle>) {
        self.shuffle = next;
        self.dealing.clear();
        self.playout = None;
        self.is_current = false;
        self.shown = 0;
        self.is_tallying = false;
        self.tallies_shown = 0;
    }
}

fn playout_of(shuffle: Shuffle, entered: &[Colour], progress: &Progress) -> Result<Playout, Error> {
    if entered.is_empty() {
        shuffle.matchup.play_out(shuffle.seed, progress)
    } else {
        FollowedGame::of(shuffle.matchup, entered)?.playout(progress)
    }
}

/// Reports after each tenth more games.
fn tally_in_stages(
    shuffle: Shuffle,
    progress: &Progress,
    report: &dyn Fn(WinTally),
) -> Result<(), Error> {
    let mut tally = WinTally::default();
    let mut generator = random::seeded(shuffle.seed);
    progress.begin(MOST_GAMES);

    while tally.games() < MOST_GAMES {
        let games = (tally.games() + tally.games() / 10 + 1).min(MOST_GAMES);
        shuffle
            .matchup
            .play_until(games, &mut tally, &mut generator, progress)?;
        report(tally);
    }
    Ok(())
}
