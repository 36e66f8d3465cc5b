//! `penney play --cards`: following a real deal.

use super::run::{Done, Run};
use crate::penney::{Colour, Deal, Error, Matchup, Pair, Pattern, Playout};
use crate::report::penney::StepRow;

impl Run<'_> {
    pub(super) fn follow(
        mut self,
        yvonne: Pattern,
        zara: Option<Pattern>,
        cards: &[Colour],
    ) -> Done {
        let zara = match zara {
            Some(zara) => zara,
            None => {
                self.solvers
                    .for_length(yvonne.k())?
                    .best_reply(yvonne)?
                    .zara
            }
        };
        let matchup = Matchup::new(self.game, Pair { yvonne, zara })?;
        let deal = Deal::of(matchup, cards).map_err(Error::from)?;
        let playout = deal.playout(&self.solvers.progress)?;

        self.name_game()?;
        self.note(&format!(
            "Yvonne's {} against Zara's {}",
            self.game.spell(yvonne),
            self.game.spell(zara)
        ))?;
        StepRow::table(self.game, &playout, cards.len()).write(self.format, self.out)?;

        if playout.is_finished {
            return self.remark(&playout.result());
        }
        match deal.left() {
            Some(deck) => self.remark(&format!("The game goes on. The deck holds {deck}."))?,
            None => self.remark("The game goes on.")?,
        }
        self.remark(&standing(&playout))
    }
}

/// Where an unfinished game stands.
fn standing(playout: &Playout) -> String {
    let Some(last) = playout.steps.last() else {
        return String::new();
    };

    match &last.chance {
        Some(chance) => format!("Yvonne's chance so far: {} = {chance}", chance.percent()),
        None => format!(
            "The score so far, which is not a chance: Yvonne {}, Zara {}.",
            last.score.yvonne, last.score.zara
        ),
    }
}
