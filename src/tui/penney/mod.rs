//! The Penney tab: six views. All but the race share one game, one length and one selected pair.

mod action;
mod challenge;
mod coin;
mod dialogs;
mod export;
mod input;
mod keys;
mod listing;
mod optimal;
mod play;
mod play_keys;
mod race;
mod reply_map;
mod requests;
mod selection;
mod state;
mod story;
mod view;
mod viewport;
mod work;
mod zoom;

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::layout::Rect;

use super::shell::{
    Delivery, Effects, Export, Heading, Section, cycled, legacy::Dialog, legacy::Tab,
};
use super::widgets::{Canvas, Theme};
use crate::penney::{Coin, Error, Game, Player, Rules};
use crate::text::{Mistake, whole_number};
use action::Action;
use dialogs::{Field, deck_name};
use race::RaceAction;
use state::Bookmark;

pub(crate) use action::View;
pub(super) use state::PenneyTab;

impl PenneyTab {
    fn try_to(&mut self, action: Action, effects: &mut Effects) -> Result<(), Error> {
        match action {
            Action::OpenView(view) => self.open(view),
            Action::NextView => self.open(cycled(&View::ALL, self.view, 1)),
            Action::PreviousView => self.open(cycled(&View::ALL, self.view, -1)),
            Action::ExplainReply => self.open(View::Why),
            Action::TurnSides => self.side = self.side.other(),

            Action::Lengthen => self.set_length(self.k + 1)?,
            Action::Shorten => self.set_length(self.k - 1)?,
            Action::SetLength(k) => self.set_length(k)?,
            Action::SetRules(Rules::Coin) => self.use_coin(self.coin, effects)?,
            Action::SetRules(rules) => self.change_game(Game::new(rules, self.deck), effects)?,
            Action::SetDeck(deck) => self.use_deck(deck, effects)?,
            Action::SetCoin(coin) => self.use_coin(coin, effects)?,
            Action::FewerHeads => self.nudge_coin(Ordering::Less, effects)?,
            Action::MoreHeads => self.nudge_coin(Ordering::Greater, effects)?,

            Action::SelectPair(pair) => self.select(pair),
            Action::SelectBestReply => self.select_best_reply(),
            Action::SelectNextOptimal => self.select_next_optimal(),
            Action::MoveYvonne(motion) => self.move_in_matrix(Player::Yvonne, motion),
            Action::MoveZara(motion) => self.move_in_matrix(Player::Zara, motion),
            Action::MoveYvonneAndReply(motion) => {
                self.select_row(self.moved(self.pair.yvonne, motion))
            }
            Action::MoveInReplies(motion) => self.move_in_list(motion),
            Action::MoveInRanking(motion) => self.move_in_ranking(motion),
            Action::MoveInLengths(motion) => self.move_in_lengths(motion),
            Action::MoveInOptimalPairs(motion) => self.move_in_optimal_pairs(motion),

            Action::Race(action) => self.race.act(action, effects),

            Action::ZoomOut => self.zoom_by(1),
            Action::ZoomIn => self.zoom_by(-1),
            Action::ToggleSortByChance => self.list.order.by_chance = !self.list.order.by_chance,
            Action::SetFilter(filter) => self.list.order.filter = filter,
            Action::Play(action) => self.play.act(action),
            Action::Challenge(action) => self.act_in_challenge(action, effects),

            // These only open a dialog.
            Action::ListLengths
            | Action::ListRules
            | Action::ListDecks
            | Action::ListFilters
            | Action::TypeLength
            | Action::TypeDeck
            | Action::ListDecksOrCoins
            | Action::TypeCoin
            | Action::TypePatterns => {}
        }
        Ok(())
    }

    /// A length that is refused leaves the one from `before` the typing.
    fn type_length(&mut self, text: &str, before: Bookmark) -> Result<(), Mistake> {
        let typed = whole_number(text).and_then(|k| {
            let k = usize::try_from(k).unwrap_or(usize::MAX);
            self.set_length(k).map_err(Mistake::refusal)
        });
        typed.inspect_err(|_| self.return_to(before))
    }
}

impl Tab for PenneyTab {
    const TITLE: &str = "Penney";
    type Action = Action;
    type Field = Field;

    fn help() -> String {
        include_str!("../../../assets/help/penney.txt").into()
    }

    fn keys(&self) -> Vec<Section<Action>> {
        let in_view = self.play_keys().unwrap_or_else(|| keys::in_view(self.view));
        vec![in_view, keys::in_every_view()]
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        let views = View::ALL.map(keys::in_view);
        [keys::in_every_view()].into_iter().chain(views).collect()
    }

    fn can(&self, action: Action) -> bool {
        let fits_the_view = match (self.view, action) {
            (View::Race, _) => self.race.can(action),
            (_, Action::Race(action)) => action == RaceAction::ListPresets,
            (view, Action::ExplainReply) => view == View::Replies,
            _ => true,
        };
        fits_the_view && action != Action::OpenView(self.view)
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        if let Some(reason) = self.guard_against(action) {
            return effects.tell(reason);
        }
        if let Some(view) = action.home() {
            self.open(view);
        }
        if !action.only_looks() {
            self.set_aside = None;
        }
        if let Err(error) = self.try_to(action, effects) {
            effects.refuse(error);
        }
    }

    fn dialog(&self, action: Action) -> Option<Dialog<Self>> {
        self.dialog_for(action)
    }

    fn paste_action(&self) -> Action {
        if self.view == View::Race {
            return Action::Race(RaceAction::TYPE_PATTERN);
        }
        Action::TypePatterns
    }

    fn digit_action(&self) -> Option<Action> {
        if self.view == View::Race {
            return Some(Action::Race(RaceAction::TYPE_PATTERN));
        }
        Some(Action::TypeLength)
    }

    fn capital_action(&self) -> Option<Action> {
        (self.view == View::Race).then_some(Action::Race(RaceAction::TYPE_PATTERN))
    }

    fn typing(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        match field {
            Field::Race(field) => self.race.typing(field, text),
            Field::Patterns => input::read_patterns(text).map(drop),
            // A preview of another length would end the bout, even if it is then cancelled.
            Field::Length(_) if self.play.challenge.is_some() => Ok(()),
            Field::Length(before) => self.type_length(text, before),
            Field::Deck => input::read_deck(text).map(drop),
            Field::Coin => Coin::read(text).map(drop),
        }
    }

    fn submit(&mut self, field: Field, text: &str, effects: &mut Effects) -> Result<(), Mistake> {
        match field {
            Field::Race(field) => self.race.submit(field, text, effects),
            Field::Patterns => {
                self.go_to(input::read_patterns(text)?, effects)
                    .map_err(Mistake::refusal)?;
                self.pick_in_challenge();
                Ok(())
            }
            Field::Coin => self
                .use_coin(Coin::read(text)?, effects)
                .map_err(Mistake::refusal),
            Field::Deck => self
                .use_deck(input::read_deck(text)?, effects)
                .map_err(Mistake::refusal),
            Field::Length(before) => self.type_length(text, before),
        }
    }

    fn cancel_typing(&mut self, field: Field, _original: &str) {
        if let Field::Race(_) = field {
            self.race.cancel_typing();
        }
        if let Field::Length(before) = field {
            self.return_to(before);
        }
    }

    fn plan(&mut self, area: Rect, theme: Theme, effects: &mut Effects) {
        self.follow_awaited();
        self.scroll(area, theme);
        self.request_work(area, effects);

        self.plan_play(effects);
    }

    fn leave(&mut self) {
        self.work.drop_unfinished();
        self.race.leave();
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.race.receive(delivery);
        self.work.receive(delivery);
        self.play.receive(delivery);
    }

    fn progress(&self) -> Option<f64> {
        let of_pairs = self.work.progress().or(self.play.progress());
        of_pairs.or(self.race.progress())
    }

    fn pace(&self) -> Option<Duration> {
        self.play.pace().or(self
            .race
            .is_auto_dealing()
            .then_some(play::TIME_BETWEEN_CARDS))
    }

    fn tick(&mut self) {
        if self.view == View::Race {
            return self.race.tick();
        }
        self.play.tick();
    }

    fn heading(&self, _theme: Theme) -> Heading<Action> {
        let mut heading = Heading::new(view::summary(self));
        for view in View::ALL {
            heading = heading.view(view.name(), view == self.view, Action::OpenView(view));
        }
        if self.view == View::Race {
            return self.race.with_settings(heading);
        }

        let heading = heading
            .setting(format!("k {}", self.k), Action::ListLengths)
            .setting(self.game.rules(), Action::ListRules);
        match self.game.deck() {
            Some(deck) => heading.setting(deck_name(deck), Action::ListDecks),
            None => heading.setting(coin::coin_name(self.coin), Action::ListDecksOrCoins),
        }
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self) -> Option<String> {
        if let Some(challenge) = self.challenge() {
            return challenge.odds(challenge.bout()?).map(ToString::to_string);
        }

        let live = self.play.step().and_then(|step| step.chance.as_ref());
        let outcome = match (self.view, live) {
            (View::Play, Some(chance)) => {
                return Some(view::live_chance(self.side, chance).to_string());
            }
            (View::Race, _) => return self.race.exact_value(),
            (View::Optimal, _) => self.optimal_pair(self.k)?.outcome?,
            _ => self.outcome()?,
        };
        Some(view::main_figure(self.side, outcome).to_string())
    }

    fn export(&self) -> Option<Export> {
        export::current_view(self)
    }
}
