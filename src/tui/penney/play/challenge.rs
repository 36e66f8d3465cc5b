//! The challenge: you pick, Zara answers, and rounds are dealt for a score.

use std::time::Duration;

use crate::Probability;
use crate::penney::{ByPlayer, Colour, Game, Matchup, Pattern, Player, Playout, Solver};
use crate::tui::shell::{AnyTask, Effects, Lane, Task};

const TIME_BETWEEN_CARDS: Duration = Duration::from_millis(150);
/// A long round is turned up several cards at a time, so that it takes no more ticks than this.
const MOST_TICKS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeAction {
    /// Opens the challenge, or starts another pick.
    Pick,
    AddCard(Colour),
    TakeBack,
    DealRounds(usize),
    ToggleOdds,
}

/// Zara's best reply.
pub struct Answer {
    pub matchup: Matchup,
    /// Yours.
    pub chance: Probability,
}

/// The rounds played with one pick. You are Yvonne.
pub struct Bout {
    pub pick: Pattern,
    pub answer: Option<Answer>,
    /// Who won each round, or `None` for a draw.
    pub winners: Vec<Option<Player>>,
    /// The latest round.
    pub round: Option<Playout>,
    /// Rounds that are asked for and not yet dealt.
    owed: usize,
}

impl Bout {
    fn is_waiting(&self) -> bool {
        self.answer.is_none() || self.owed > 0
    }
}

pub fn score(winners: &[Option<Player>]) -> ByPlayer<usize> {
    ByPlayer::from_fn(|player| winners.iter().filter(|&&won| won == Some(player)).count())
}

pub struct Challenge {
    game: Game,
    k: usize,
    /// The seed of the next round.
    pub seed: u64,
    /// The cards of the next pick, while it is being made.
    pub picking: Option<Vec<Colour>>,
    /// The current one is last.
    pub bouts: Vec<Bout>,
    /// How many cards of the latest round are still face down.
    pub face_down: usize,
    pub shows_odds: bool,
    /// Each is for the first bout that is waiting, and is asked with its index or its seed.
    answering: Task<usize, Answer>,
    dealing: Task<u64, Playout>,
}

impl Challenge {
    pub fn new(game: Game, k: usize, seed: u64) -> Self {
        Self {
            game,
            k,
            seed,
            picking: Some(Vec::new()),
            bouts: Vec::new(),
            face_down: 0,
            shows_odds: false,
            answering: Task::new(Lane::Visible),
            dealing: Task::new(Lane::Visible),
        }
    }

    /// The bout on the table.
    pub fn bout(&self) -> Option<&Bout> {
        self.bouts.last().filter(|_| self.picking.is_none())
    }

    /// Your exact chance, once you have asked for it.
    pub fn odds<'a>(&self, bout: &'a Bout) -> Option<&'a Probability> {
        let answer = bout.answer.as_ref().filter(|_| self.shows_odds)?;
        Some(&answer.chance)
    }

    pub fn act(&mut self, action: ChallengeAction, effects: &mut Effects) {
        match (action, &mut self.picking) {
            (ChallengeAction::Pick, _) => self.start_picking(),
            (ChallengeAction::ToggleOdds, _) => self.shows_odds = !self.shows_odds,
            (ChallengeAction::AddCard(card), Some(_)) => self.add_card(card, effects),
            (ChallengeAction::TakeBack, Some(cards)) => drop(cards.pop()),
            (ChallengeAction::AddCard(_) | ChallengeAction::TakeBack, None) => {
                effects.tell("Zara has seen your pattern. Press g to pick again.");
            }
            (ChallengeAction::DealRounds(_), Some(_)) => effects.tell("Pick your pattern first."),
            (ChallengeAction::DealRounds(rounds), None) => {
                if let Some(bout) = self.bouts.last_mut() {
                    bout.owed += rounds;
                }
            }
        }
    }

    fn start_picking(&mut self) {
        self.picking = Some(Vec::new());
        self.face_down = 0;
        self.shows_odds = false;
    }

    fn add_card(&mut self, card: Colour, effects: &mut Effects) {
        let cards = self.picking.get_or_insert_default();
        if cards.len() + 1 < self.k {
            return cards.push(card);
        }

        let pick = Pattern::from_colours(cards.iter().copied().chain([card]));
        match pick.and_then(|pick| self.game.check_playable(pick).map(|()| pick)) {
            Ok(pick) => self.pick(pick),
            Err(error) => effects.refuse(error),
        }
    }

    /// `pick` must be playable.
    pub fn pick(&mut self, pick: Pattern) {
        self.abandon_work();
        self.k = pick.k();
        self.picking = None;
        self.face_down = 0;
        self.shows_odds = false;
        self.bouts.push(Bout {
            pick,
            answer: None,
            winners: Vec::new(),
            round: None,
            owed: 0,
        });
    }

    /// Gives up the rounds that are owed and a pick without an answer, so that neither holds up
    /// what comes next.
    fn abandon_work(&mut self) {
        self.cancel();
        self.bouts.retain(|bout| bout.answer.is_some());
        for bout in &mut self.bouts {
            bout.owed = 0;
        }
    }

    fn report_refusal(&mut self, effects: &mut Effects) {
        if let Some(error) = self.answering.error() {
            effects.refuse(error.to_owned());
            self.start_picking();
            self.abandon_work();
        } else if let Some(error) = self.dealing.error() {
            effects.refuse(error.to_owned());
            self.abandon_work();
        }
    }

    /// Another game starts the challenge afresh, and another length asks for a new pick.
    pub fn plan(&mut self, game: Game, k: usize, effects: &mut Effects) {
        self.collect();
        self.report_refusal(effects);

        if game != self.game {
            if !self.bouts.is_empty() {
                effects.tell("This is another game, so the challenge starts afresh.");
            }
            self.cancel();
            *self = Self::new(game, k, self.seed);
        } else if k != self.k {
            self.k = k;
            self.start_picking();
        }

        let mut bouts = self.bouts.iter().enumerate();
        let Some((index, bout)) = bouts.find(|(_, bout)| bout.is_waiting()) else {
            return;
        };
        match &bout.answer {
            None => self.ask_for_answer(index, bout.pick, effects),
            Some(answer) => self.ask_for_round(answer.matchup, effects),
        }
    }

    fn ask_for_answer(&mut self, bout: usize, pick: Pattern, effects: &mut Effects) {
        let game = self.game;
        self.answering
            .want(Some(bout), effects, move |_, progress, send| {
                let reply = Solver::with_progress(game, pick.k(), progress)?.best_reply(pick)?;
                send(Answer {
                    matchup: Matchup::new(game, reply.pair())?,
                    chance: reply.chance,
                });
                Ok(())
            });
    }

    fn ask_for_round(&mut self, matchup: Matchup, effects: &mut Effects) {
        self.dealing
            .want(Some(self.seed), effects, move |seed, progress, send| {
                send(matchup.play_out(seed, progress)?);
                Ok(())
            });
    }

    /// Takes what the tasks have delivered.
    fn collect(&mut self) {
        let current = self.bouts.len().saturating_sub(1);
        let mut bouts = self.bouts.iter_mut().enumerate();
        let Some((index, bout)) = bouts.find(|(_, bout)| bout.is_waiting()) else {
            return;
        };

        if let Some(answer) = self.answering.items.pop() {
            bout.answer = Some(answer);
        }
        if let Some(round) = self.dealing.items.pop() {
            if index == current && self.picking.is_none() {
                self.face_down = round.steps.len();
            }
            bout.winners.push(round.winner.or(round.flip));
            bout.round = Some(round);
            bout.owed -= 1;
            self.seed = self.seed.wrapping_add(1);
        }
    }

    pub fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.answering, &mut self.dealing]
    }

    pub fn cancel(&mut self) {
        self.answering.clear();
        self.dealing.clear();
    }

    pub fn pace(&self) -> Option<Duration> {
        (self.face_down > 0).then_some(TIME_BETWEEN_CARDS)
    }

    pub fn tick(&mut self) {
        let round = self.bout().and_then(|bout| bout.round.as_ref());
        let cards = round.map_or(0, |round| round.steps.len());
        self.face_down = self.face_down.saturating_sub(cards / MOST_TICKS + 1);
    }
}
