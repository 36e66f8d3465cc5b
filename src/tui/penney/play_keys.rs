//! The keys of the Play view and of its challenge. In both, the letters of the colours are cards.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, Left};

use super::action::{Action, ChallengeAction, PlayAction, View};
use super::state::PenneyTab;
use crate::penney::{Alphabet, Colour};
use crate::tui::shell::{Motion, Section, keys};

impl PenneyTab {
    /// The keys of Play as it stands, while it is open.
    pub(super) fn play_keys(&self) -> Option<Section<Action>> {
        let alphabet = self.game.alphabet();
        let section = match &self.play.challenge {
            Some(open) => challenge(alphabet, open.picking.is_some(), open.shows_odds),
            None => dealing(alphabet),
        };
        (self.view == View::Play).then_some(section)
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

pub(super) fn dealing(alphabet: Alphabet) -> Section<Action> {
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

fn challenge(alphabet: Alphabet, is_picking: bool, shows_odds: bool) -> Section<Action> {
    use ChallengeAction::{AddCard, DealRounds, Leave, Pick, TakeBack, ToggleOdds};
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
        .bind([Esc], Action::Challenge(Leave), "Leave the challenge")
        .footer("leave")
}
