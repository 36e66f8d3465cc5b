//! The Penney tab: five views that share one game, one length and one selected pair.

mod action;
mod export;
mod input;
mod keys;
mod layout;
mod listing;
mod plan;
mod play;
mod selection;
mod state;
mod typing;
mod view;
mod work;

use ratatui::layout::Rect;

use super::shell::{Complaint, Delivery, Effects, Export, Prompt, Section, Tab, cycled};
use super::widgets::Canvas;
use crate::penney::Player;
use action::{Action, PlayAction, View};
use listing::Filter;
use state::Awaited;
use typing::Field;

pub(super) use state::PenneyTab;

impl Tab for PenneyTab {
    type Action = Action;
    type Field = Field;

    const HELP: &'static str = include_str!("../../../assets/help/penney.txt");

    fn keys(&self) -> Vec<Section<Action>> {
        vec![keys::in_view(self.view), keys::in_every_view()]
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        let views = View::ALL.map(keys::in_view);
        [keys::in_every_view()].into_iter().chain(views).collect()
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::SelectBestReply | Action::SelectNextOptimal => self.view != View::AllK,
            Action::OpenView(view) => view != self.view,
            Action::Play(PlayAction::MoveThroughCards(_)) => true,
            Action::Play(_) => self.matchup().is_some(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::OpenView(view) => self.open(view),
            Action::NextView => self.open(cycled(&View::ALL, self.view, 1)),
            Action::PreviousView => self.open(cycled(&View::ALL, self.view, -1)),
            Action::Lengthen => self.change_length(self.k + 1, effects),
            Action::Shorten => self.change_length(self.k - 1, effects),
            Action::NextRules => self.next_rules(effects),
            Action::TypeDeck | Action::TypePatterns => {}

            Action::SelectPair(pair) => self.select(pair),
            Action::SelectBestReply => self.awaited = Some(Awaited::BestReply),
            Action::SelectNextOptimal => self.select_next_optimal(),
            Action::MoveYvonne(motion) => self.move_pattern(Player::Yvonne, motion),
            Action::MoveZara(motion) => self.move_pattern(Player::Zara, motion),
            Action::MoveYvonneAndReply(motion) => {
                self.select_row(self.moved(self.pair.yvonne, motion))
            }
            Action::MoveInReplies(motion) => self.move_in_list(motion),
            Action::MoveInRanking(motion) => self.move_in_ranking(motion),
            Action::MoveInLengths(motion) => self.move_in_lengths(motion),
            Action::OpenChosenLength => self.open_chosen_length(effects),

            Action::ToggleDenseMatrix => self.is_dense = !self.is_dense,
            Action::ToggleSortByChance => self.list.order.by_chance = !self.list.order.by_chance,
            Action::NextFilter => {
                self.list.order.filter = cycled(&Filter::ALL, self.list.order.filter, 1)
            }
            Action::Play(action) => self.play.act(action),
        }
    }

    fn prompt(&self, action: Action) -> Option<Prompt<Field>> {
        match action {
            Action::TypeDeck => Some(self.deck_prompt()),
            Action::TypePatterns => Some(self.patterns_prompt()),
            _ => None,
        }
    }

    fn paste_action(&self) -> Action {
        Action::TypePatterns
    }

    fn typing(&mut self, field: Field, text: &str) -> Result<(), Complaint> {
        match field {
            Field::Patterns => Ok(input::read_patterns(text).map(drop)?),
            Field::Deck => Ok(()),
        }
    }

    fn submit(&mut self, field: Field, text: &str, effects: &mut Effects) -> Result<(), Complaint> {
        match field {
            Field::Patterns => self.go_to(input::read_patterns(text)?),
            Field::Deck => self.use_deck(input::read_deck(text)?, effects),
        }
        .map_err(Complaint::new)
    }

    fn plan(&mut self, area: Rect, effects: &mut Effects) {
        self.follow_awaited();
        self.scroll(area);
        self.request_work(area, effects);

        let dealt = self.matchup().filter(|_| self.view == View::Play);
        self.play.plan(dealt, effects);
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.work.receive(delivery);
        self.play.receive(delivery);
    }

    fn progress(&self) -> Option<f64> {
        self.work.progress().or(self.play.progress())
    }

    fn is_animating(&self) -> bool {
        self.view == View::Play && self.play.is_auto_dealing
    }

    fn tick(&mut self) {
        self.play.tick();
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self) -> Option<String> {
        let of_pair = self.outcome().map(|outcome| &outcome.chance);
        let chance = match self.view {
            View::AllK => Some(
                self.work
                    .solved
                    .get(&(self.length_cursor + 1))?
                    .solution
                    .chance(),
            ),
            View::Play => self
                .play
                .step()
                .and_then(|step| step.chance.as_ref())
                .or(of_pair),
            _ => of_pair,
        };
        chance.map(ToString::to_string)
    }

    fn export(&self) -> Option<Export> {
        export::current_view(self)
    }
}
