//! The boards of the file that the app was opened with.

use super::action::Action;
use super::form::Form;
use super::state::BridgeTab;
use crate::bridge::{Board, Facts, Seat};
use crate::text::Mistake;
use crate::tui::shell::Menu;

#[derive(Default)]
pub(crate) struct BoardFile {
    pub(crate) boards: Vec<Board>,
    /// The number of the board on the table.
    pub(crate) chosen: Option<u32>,
    /// The seats whose cards are put on the table.
    pub(crate) seen: Vec<Seat>,
}

impl BoardFile {
    pub(super) fn has_a_choice(&self) -> bool {
        self.boards.len() > 1
    }

    pub(super) fn menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("The file's boards").searchable();
        for (index, board) in self.boards.iter().enumerate() {
            let is_current = self.chosen == Some(board.number);
            menu.add(
                format!("Board {}", board.number),
                "",
                Action::UseBoard(index),
                is_current,
            );
        }
        menu
    }
}

impl BridgeTab {
    /// Facts go with the board that they were given for. So the first board joins what is on the
    /// table, and a later one replaces it.
    pub(super) fn use_board(&mut self, index: usize) -> Result<(), Mistake> {
        let file = &self.board_file;
        let Some(board) = file.boards.get(index) else {
            return Ok(());
        };

        let mut facts = Facts::default();
        facts.read_hand(Seat::South, &board.record)?;
        facts.keep_only(&file.seen);
        facts.set_scale(self.question.facts.scale());

        if file.chosen.is_none() {
            for (seat, _) in self.question.facts.known_hands() {
                facts.read_hand(seat, &self.question.facts.spelled_hand(seat))?;
            }
            for claim in self.question.facts.claims() {
                facts.add_claim(claim.clone());
            }
        }

        let number = board.number;
        self.use_form(Form::of(&facts), self.field)?;
        self.board_file.chosen = Some(number);
        Ok(())
    }
}
