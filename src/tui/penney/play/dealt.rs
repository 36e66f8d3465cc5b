//! The face-up cards of a game and its result, in Play and in the challenge.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::penney::{Player, Playout, Step};
use crate::tui::penney::figures::cards;
use crate::tui::penney::tab::PenneyTab;
use crate::tui::widgets::{Canvas, Ink, Theme, span};

/// Draws the cards from index `first` on, each at its `place`, with a line under each match.
pub fn draw<A>(
    tab: &PenneyTab,
    canvas: &mut Canvas<A>,
    dealt: &[Step],
    first: usize,
    place: impl Fn(usize) -> Rect,
) {
    for (index, step) in dealt.iter().enumerate().skip(first) {
        cards(tab, canvas.theme).draw(canvas, step.card, place(index));

        if let Some(player) = step.completes {
            let matching = (index + 1).saturating_sub(tab.k).max(first)..=index;
            underline(canvas, player, matching.map(&place));
        }
    }
}

/// Marks the cards of a match, and ends with the initial of the player who made it.
fn underline<A>(canvas: &mut Canvas<A>, player: Player, cards: impl Iterator<Item = Rect>) {
    let style = canvas.theme.player(player).bold();
    let mut end = Position::ORIGIN;
    for card in cards {
        for x in card.left()..card.right() {
            end = Position::new(x, card.bottom());
            canvas.paint(end, '━', style);
        }
    }
    canvas.paint(end, player.name().chars().next().unwrap_or(' '), style);
}

/// How a finished game ended, as a sentence.
pub fn result(playout: &Playout, wins: fn(Player) -> &'static str) -> String {
    match (playout.winner, playout.flip) {
        (Some(winner), _) => format!("{}.", wins(winner)),
        (None, Some(lucky)) => format!("No match. {} by lot.", wins(lucky)),
        (None, None) if playout.keeps_score => "A tie.".into(),
        (None, None) => "No match.".into(),
    }
}

/// `text` on the colour of whoever won, by a match or by lot.
pub fn banner(playout: &Playout, text: &str, theme: Theme) -> Span<'static> {
    let winner = playout.winner.or(playout.flip);
    let style = winner.map_or(Style::new(), |winner| theme.filled(Ink::of(winner)));
    span(format!(" {text} "), style.bold())
}
