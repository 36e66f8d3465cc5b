//! The challenge: you pick, Zara answers, and rounds are dealt, or followed, for a score.

use std::rc::Rc;
use std::time::Duration;

use crate::Probability;
use crate::penney::{
    ByPlayer, Colour, Deal, Error, Game, Matchup, Misdeal, Pattern, Player, Playout,
};
use crate::tui::penney::tab::PenneyTab;
use crate::tui::shell::{AnyTask, Effects, Lane, Task};

const TIME_BETWEEN_CARDS: Duration = Duration::from_millis(150);
/// A long round is turned up several cards at a time, so that it takes no more ticks than this.
const MOST_TICKS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeAction {
    PickAgain,
    /// To your pick while you make it, and then to a round with a real deck.
    AddCard(Colour),
    TakeBack,
    DealRounds(usize),
    ToggleOdds,
}

/// Zara's best reply.
#[derive(Clone)]
pub struct Answer {
    pub matchup: Matchup,
    /// Yours.
    pub chance: Probability,
}

/// The rounds played with one pick. You are Yvonne.
#[derive(Clone)]
pub struct Bout {
    game: Game,
    pub pick: Pattern,
    pub answer: Option<Answer>,
    /// Who won each finished round, if anyone did.
    pub winners: Vec<Option<Player>>,
    /// The latest round. Only a real one can be unfinished.
    pub round: Option<Rc<Playout>>,
    /// The cards of that round, if it is real.
    real: Vec<Colour>,
    /// Rounds that are asked for and not yet dealt.
    owed: usize,
}

impl Bout {
    pub fn is_in_mid_round(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_finished)
    }

    /// The round that is under way, or else a new one.
    fn real_deal(&self, matchup: Matchup) -> Result<Deal, Misdeal> {
        let so_far = if self.is_in_mid_round() {
            &self.real[..]
        } else {
            &[]
        };
        Deal::of(matchup, so_far)
    }

    fn follow(&mut self, deal: &Deal) {
        let round = deal.outline();
        if round.is_finished {
            self.winners.push(round.winner);
        }
        self.real = deal.cards();
        self.round = (!self.real.is_empty()).then(|| Rc::new(round));
        self.owed = 0;
    }

    fn take_back(&mut self, matchup: Matchup) -> Result<(), Misdeal> {
        if let Some((_, earlier)) = self.real.split_last() {
            let deal = Deal::of(matchup, earlier)?;
            if !self.is_in_mid_round() {
                self.winners.pop();
            }
            self.follow(&deal);
        }
        Ok(())
    }

    /// What you asked for, whether or not it has been worked out.
    fn asked(&self) -> (Pattern, usize, &[Colour]) {
        (self.pick, self.winners.len() + self.owed, &self.real)
    }
}

pub fn score(winners: &[Option<Player>]) -> ByPlayer<usize> {
    ByPlayer::from_fn(|player| winners.iter().filter(|&&won| won == Some(player)).count())
}

/// All that has been picked and played, under any rules. Undo puts it back.
#[derive(Clone)]
pub struct Record {
    /// The seed of the next round.
    seed: u64,
    /// The cards of the next pick, while it is being made.
    picking: Option<Vec<Colour>>,
    /// The latest is last.
    bouts: Vec<Bout>,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|record| record.bouts.iter().map(Bout::asked));
        self.picking == other.picking && own.eq(others)
    }
}

pub struct Challenge {
    record: Record,
    /// How many cards of the latest round are still face down.
    pub face_down: usize,
    pub shows_odds: bool,
    /// For a seed.
    dealing: Task<(Matchup, u64), Playout>,
}

impl Challenge {
    pub fn new(seed: u64) -> Self {
        Self {
            record: Record {
                seed,
                picking: None,
                bouts: Vec::new(),
            },
            face_down: 0,
            shows_odds: false,
            dealing: Task::new(Lane::Visible),
        }
    }

    pub fn record(&self) -> Record {
        self.record.clone()
    }

    pub fn restore(&mut self, record: Record) {
        self.record = record;
        self.face_down = 0;
        self.dealing.clear();
    }

    /// The bout on the table. It waits while the game or the length is another.
    pub fn bout(&self, tab: &PenneyTab) -> Option<&Bout> {
        let bout = self.record.bouts.last()?;
        let is_in_play = bout.game == tab.game && bout.pick.k() == tab.k;
        (is_in_play && self.record.picking.is_none()).then_some(bout)
    }

    fn bout_mut(&mut self, tab: &PenneyTab) -> Option<&mut Bout> {
        self.bout(tab)?;
        self.record.bouts.last_mut()
    }

    /// The other bouts of this game, the latest first.
    pub fn earlier_bouts(&self, tab: &PenneyTab) -> impl Iterator<Item = &Bout> {
        let game = tab.game;
        let bouts = self.record.bouts.iter().rev();
        bouts
            .skip(self.bout(tab).is_some().into())
            .filter(move |bout| bout.game == game)
    }

    /// The cards of your next pick. A shorter length leaves its last card still to choose.
    pub fn picked(&self, tab: &PenneyTab) -> &[Colour] {
        let cards = self.record.picking.as_deref().unwrap_or_default();
        &cards[..cards.len().min(tab.k - 1)]
    }

    pub fn can_take_back(&self, tab: &PenneyTab) -> bool {
        let cards = self.bout(tab).map_or(self.picked(tab), |bout| &bout.real);
        !cards.is_empty()
    }

    /// Your exact chance, once you have asked for it.
    pub fn odds<'a>(&self, bout: &'a Bout) -> Option<&'a Probability> {
        let answer = bout.answer.as_ref().filter(|_| self.shows_odds)?;
        Some(&answer.chance)
    }

    pub fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: ChallengeAction,
        effects: &mut Effects,
    ) -> Result<(), Error> {
        match action {
            ChallengeAction::PickAgain => {
                self.record.picking = Some(Vec::new());
                self.face_down = 0;
                self.shows_odds = false;
            }
            ChallengeAction::ToggleOdds => self.shows_odds = !self.shows_odds,
            _ if self.bout(tab).is_none() => self.change_pick(tab, action)?,
            _ => self.play(tab, action, effects)?,
        }
        Ok(())
    }

    fn change_pick(&mut self, tab: &mut PenneyTab, action: ChallengeAction) -> Result<(), Error> {
        let mut cards = self.picked(tab).to_vec();
        match action {
            ChallengeAction::AddCard(card) => cards.push(card),
            ChallengeAction::TakeBack => drop(cards.pop()),
            _ => return Ok(()),
        }

        if cards.len() < tab.k {
            self.record.picking = Some(cards);
        } else {
            let pick = Pattern::from_colours(cards)?;
            tab.game.check_playable(pick)?;
            self.pick(tab, pick);
        }
        Ok(())
    }

    /// `pick` must be playable, and of the tab's length.
    pub fn pick(&mut self, tab: &mut PenneyTab, pick: Pattern) {
        tab.select_row(pick);
        self.face_down = 0;
        self.shows_odds = false;
        self.dealing.clear();

        self.record.picking = None;
        self.record.bouts.push(Bout {
            game: tab.game,
            pick,
            answer: None,
            winners: Vec::new(),
            round: None,
            real: Vec::new(),
            owed: 0,
        });
    }

    fn play(
        &mut self,
        tab: &PenneyTab,
        action: ChallengeAction,
        effects: &mut Effects,
    ) -> Result<(), Misdeal> {
        let seed = self.record.seed;
        let Some(bout) = self.bout_mut(tab) else {
            return Ok(());
        };

        match (action, bout.answer.as_ref().map(|answer| answer.matchup)) {
            (ChallengeAction::DealRounds(_), Some(matchup)) if bout.is_in_mid_round() => {
                let mut deal = bout.real_deal(matchup)?;
                deal.add_at_random(1, seed.wrapping_add(bout.winners.len() as u64));
                bout.follow(&deal);
            }
            (ChallengeAction::DealRounds(rounds), _) => bout.owed += rounds,
            (ChallengeAction::AddCard(card), Some(matchup)) => {
                let mut deal = bout.real_deal(matchup)?;
                deal.add(card)?;
                bout.follow(&deal);
                self.face_down = 0;
            }
            (ChallengeAction::AddCard(_), None) => effects.refuse("Zara has yet to answer."),
            (ChallengeAction::TakeBack, Some(matchup)) => bout.take_back(matchup)?,
            _ => {}
        }
        Ok(())
    }

    /// Keeps the tab's pair on the bout's, which is also how Zara's answer is asked for.
    pub fn hold_pair(&mut self, tab: &mut PenneyTab) {
        let Some(bout) = self.bout_mut(tab) else {
            return;
        };
        if bout.answer.is_none()
            && let Some(reply) = tab.best_reply(bout.pick)
            && let Ok(matchup) = Matchup::new(tab.game, reply.pair())
        {
            let chance = reply.chance.clone();
            bout.answer = Some(Answer { matchup, chance });
        }

        match &bout.answer {
            Some(answer) => tab.select(answer.matchup.patterns),
            None => tab.select_row(bout.pick),
        }
    }

    /// Takes the round that has been dealt, and asks for the next that is owed.
    pub fn plan(&mut self, tab: &PenneyTab, effects: &mut Effects) {
        if let Some(bout) = self.record.bouts.last_mut() {
            if let Some(error) = self.dealing.error() {
                effects.refuse(error);
                bout.owed = 0;
            } else if let Some(round) = self.dealing.items.pop() {
                self.face_down = round.steps.len();
                self.record.seed = self.record.seed.wrapping_add(1);
                bout.winners.push(round.winner.or(round.flip));
                bout.round = Some(Rc::new(round));
                bout.real.clear();
                bout.owed -= 1;
            }
        }

        let owing = self.bout(tab).filter(|bout| bout.owed > 0);
        let answer = owing.and_then(|bout| bout.answer.as_ref());
        let question = answer.map(|answer| (answer.matchup, self.record.seed));
        self.dealing
            .want(question, effects, |(matchup, seed), progress, send| {
                send(matchup.play_out(seed, progress)?);
                Ok(())
            });
    }

    pub fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.dealing]
    }

    pub fn pause(&mut self) {
        self.dealing.clear();
    }

    pub fn pace(&self) -> Option<Duration> {
        (self.face_down > 0).then_some(TIME_BETWEEN_CARDS)
    }

    pub fn tick(&mut self) {
        let round = self
            .record
            .bouts
            .last()
            .and_then(|bout| bout.round.as_ref());
        let cards = round.map_or(0, |round| round.steps.len());
        self.face_down = self.face_down.saturating_sub(cards / MOST_TICKS + 1);
    }
}
