//! Dealing the selected pair, or a challenge. In both, the letters of the colours are cards.

mod challenge;
mod charts;
mod dealt;
mod duel;
mod felt;
mod table;

use std::time::Duration;

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, Left};
use ratatui::layout::Rect;

use super::export::file_name;
use super::figures::{live_chance, main_figure};
use super::tab::{self, PenneyTab};
use crate::penney::{Alphabet, Colour};
use crate::report::penney::StepRow;
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Motion, Screen, Section, Typed, keys,
};
use crate::tui::widgets::{Canvas, Theme};
use challenge::{Challenge, ChallengeAction};
use table::{PlayAction, Table};

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    Play(PlayAction),
    Challenge(ChallengeAction),
    LeaveChallenge,
}

pub struct Play {
    table: Table,
    /// While there is one, it is shown in place of the table.
    challenge: Option<Challenge>,
    /// In earlier challenges, so that the next one deals other cards.
    rounds_dealt: u64,
}

impl Play {
    pub fn new(tab: &PenneyTab) -> Self {
        Self {
            table: Table::new(tab.seed),
            challenge: None,
            rounds_dealt: 0,
        }
    }

    fn close_challenge(&mut self) {
        if let Some(mut challenge) = self.challenge.take() {
            challenge.cancel();
            self.rounds_dealt = challenge.seed.wrapping_sub(self.table.seed);
        }
    }

    /// Why `action` is held back: a stray key must not wipe real cards or a score.
    fn guard_against(&self, tab: &PenneyTab, action: tab::Action) -> Option<&'static str> {
        let bends = matches!(action, tab::Action::FewerHeads | tab::Action::MoreHeads);
        let bends = bends && tab.game.coin().is_some();
        let resizes = matches!(
            action,
            tab::Action::TypeLength | tab::Action::Lengthen | tab::Action::Shorten
        );

        if let Some(challenge) = &self.challenge {
            return (bends && !challenge.bouts.is_empty())
                .then_some("Bending the coin would end this challenge. Esc leaves it first.");
        }
        (self.table.has_real_cards() && (bends || resizes))
            .then_some("That would lose the deal that you entered. Press n to clear it first.")
    }
}

impl Screen for Play {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = ();

    fn keys(&self, tab: &PenneyTab) -> Vec<Section<Action>> {
        let alphabet = tab.game.alphabet();
        let own = match &self.challenge {
            Some(open) => challenge_keys(alphabet, open.picking.is_some(), open.shows_odds),
            None => table_keys(alphabet),
        };
        vec![own, tab::keys().map(Action::Tab)]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Tab(action) => match self.guard_against(tab, action) {
                Some(reason) => effects.tell(reason),
                None => return Some(tab.act(action, effects)?.map(Action::Tab)),
            },
            Action::Play(action) => {
                self.close_challenge();
                self.table.act(action);
            }
            Action::Challenge(action) => {
                let seed = self.table.seed.wrapping_add(self.rounds_dealt);
                let fresh = Challenge::new(tab.game, tab.k, seed);
                self.challenge.get_or_insert(fresh).act(action, effects);
            }
            Action::LeaveChallenge => self.close_challenge(),
        }
        None
    }

    fn typed(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let Action::Tab(action) = action else {
            return Ok(());
        };
        // A preview of another length would end the bout, even if it is then cancelled.
        let is_preview = action == tab::Action::TypeLength && matches!(typed, Typed::SoFar(_));
        if is_preview && self.challenge.is_some() {
            return Ok(());
        }
        tab.typed(action, typed, effects)?;

        if action == tab::Action::TypePatterns
            && matches!(typed, Typed::Accepted(_))
            && let Some(challenge) = &mut self.challenge
        {
            challenge.pick(tab.pair.yvonne);
        }
        Ok(())
    }

    fn plan(&mut self, tab: &mut PenneyTab, _: Rect, _: Theme, effects: &mut Effects) {
        tab.catch_up();
        tab.request(tab.wanted(), effects);

        if let Some(challenge) = &mut self.challenge {
            challenge.plan(tab.game, tab.k, effects);
        }

        let is_watched = self.challenge.is_none();
        let is_illegal = tab.settled_pair().is_some() && tab.matchup().is_none();
        if !is_watched || is_illegal {
            self.table.forget_waiting();
        }
        self.table
            .plan(tab.matchup().filter(|_| is_watched), effects);
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        match &mut self.challenge {
            Some(challenge) => challenge.tasks(),
            None => self.table.tasks(),
        }
    }

    fn enter(&mut self, tab: &mut PenneyTab) -> Option<Dialog<Action>> {
        tab.seek_legal_pair();
        None
    }

    fn leave(&mut self, _: &mut PenneyTab) {
        self.table.pause();
    }

    fn pace(&self) -> Option<Duration> {
        match &self.challenge {
            Some(challenge) => challenge.pace(),
            None => self.table.pace(),
        }
    }

    fn tick(&mut self, _: &mut PenneyTab) {
        match &mut self.challenge {
            Some(challenge) => challenge.tick(),
            None => self.table.tick(),
        }
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        let rules = tab.game.rules().summary();
        let summary = match self.challenge {
            Some(_) => format!("Try to beat Zara. {rules}"),
            None => format!("{rules} Seed {}.", self.table.seed),
        };
        tab.heading(summary).map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if let Some(error) = tab.work.error() {
            return canvas.pending(area, Some(error));
        }

        match &self.challenge {
            Some(challenge) => duel::draw(tab, challenge, canvas, area),
            None => felt::draw(tab, &self.table, canvas, area),
        }
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        if let Some(challenge) = &self.challenge {
            return challenge.odds(challenge.bout()?).map(ToString::to_string);
        }

        Some(
            match self.table.step().and_then(|step| step.chance.as_ref()) {
                Some(chance) => live_chance(tab.side, chance).to_string(),
                None => main_figure(tab.side, tab.outcome()?).to_string(),
            },
        )
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        let playout = self
            .table
            .playout
            .as_ref()
            .filter(|_| self.challenge.is_none())?;
        let table = StepRow::table(tab.game, playout, self.table.shown);
        Some(Export::table(
            file_name(tab, "deal"),
            "the cards dealt",
            table,
        ))
    }
}

/// Binds the letters of both alphabets in either case, and shows those of `alphabet`.
fn with_colours(
    mut section: Section<Action>,
    alphabet: Alphabet,
    action: fn(Colour) -> Action,
    label: Option<&'static str>,
) -> Section<Action> {
    for (colour, help) in [
        (Colour::Red, "Enter a red card, or heads"),
        (Colour::Black, "Enter a black card, or tails"),
    ] {
        let [shown, card, toss] =
            [alphabet, Alphabet::Cards, Alphabet::Coin].map(|letters| letters.letter(colour));
        let other = if shown == card { toss } else { card };
        let [lower, other_lower] = [shown, other].map(|letter| letter.to_ascii_lowercase());

        let letters = [shown, lower, other, other_lower].map(Char);
        section = section
            .bind(letters, action(colour), help)
            .footer_if(label.is_some(), label.unwrap_or_default());
    }
    section
}

fn table_keys(alphabet: Alphabet) -> Section<Action> {
    use PlayAction::{Deal, EnterCard, MoveThroughCards, Shuffle, ToggleAutoDeal, ToggleTally};
    let through_cards = |motion| Action::Play(MoveThroughCards(motion));
    let enter = |colour| Action::Play(EnterCard(colour));

    let section = Section::new("Play")
        .bind(
            [Char(' '), Enter],
            Action::Play(Deal),
            "Deal the next card, or start the next game",
        )
        .footer("deal");

    with_colours(section, alphabet, enter, Some("enter"))
        .bind(
            [Char('u'), Backspace],
            through_cards(Motion::Back),
            "Undo the last card",
        )
        .footer("undo")
        .steps(
            [Left],
            keys::RIGHT,
            through_cards,
            "Take a card back, or deal one",
        )
        .pages(through_cards)
        .bind(
            'g',
            Action::Challenge(ChallengeAction::Pick),
            "Challenge Zara: you pick, she answers",
        )
        .footer("challenge")
        .bind('n', Action::Play(Shuffle), "Shuffle for a new game")
        .footer("new")
        .bind(
            'f',
            Action::Play(ToggleTally),
            "Fast-forward through a million games, or stop",
        )
        .footer("many games")
        .bind(
            'a',
            Action::Play(ToggleAutoDeal),
            "Deal automatically, or stop",
        )
        .footer("auto")
}

fn challenge_keys(alphabet: Alphabet, is_picking: bool, shows_odds: bool) -> Section<Action> {
    use ChallengeAction::{AddCard, DealRounds, Pick, TakeBack, ToggleOdds};
    let add = |colour| Action::Challenge(AddCard(colour));
    let label = is_picking.then_some("pick");

    with_colours(Section::new("Challenge"), alphabet, add, label)
        .bind(
            [Char('u'), Backspace, Left],
            Action::Challenge(TakeBack),
            "Take back the last card of your pick",
        )
        .footer_if(is_picking, "undo")
        .bind(
            [Char(' '), Enter],
            Action::Challenge(DealRounds(1)),
            "Deal a round",
        )
        .footer_if(!is_picking, "deal")
        .bind('f', Action::Challenge(DealRounds(10)), "Deal ten rounds")
        .footer_if(!is_picking, "ten rounds")
        .bind(
            'o',
            Action::Challenge(ToggleOdds),
            "Show the exact odds, or hide them",
        )
        .footer_if(!is_picking, if shows_odds { "hide" } else { "odds" })
        .bind(
            [Char('g'), Char('n')],
            Action::Challenge(Pick),
            "Pick another pattern",
        )
        .footer_if(!is_picking, "pick again")
        .bind([Esc], Action::LeaveChallenge, "Leave the challenge")
        .footer("leave")
}
