//! A line played out, against cards that the user chooses for the defenders.

use super::cards::Cards;
use super::declarer::{Declarer, Scene};
use super::planner::SearchStop;
use super::script::Script;
use crate::bridge::{Rank, Seat};

/// A card played to a trick. There is none if the hand had no card left.
pub type PlayedCard = (Seat, Option<Rank>);

/// The play so far, up to the first card that a defender has yet to choose.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinePlayout {
    /// Each from its lead. The last may be unfinished.
    pub tricks: Vec<Vec<PlayedCard>>,
    pub won: u8,
    /// Whether declarer has had to do something that the line's words do not say.
    pub has_left_the_words: bool,
    /// What each of our hands has left.
    pub hands: Vec<(Seat, String)>,
    /// The defender to play, unless the suit is over.
    pub turn: Option<Seat>,
    /// What he may play, from the top and then showing out.
    pub choices: Vec<Option<Rank>>,
}

/// Plays declarer's cards from `scene` for `target` or the mean, where `seats` are those of our hands.
/// He follows `script`, except where the defenders' cards call for something better.
///
/// The defenders play `chosen` in turn, passing over any that is not among their choices. One who is
/// known to be out is not asked.
pub fn play(
    declarer: &mut Declarer,
    mut scene: Scene,
    script: &Script,
    target: Option<u8>,
    seats: [Seat; 2],
    chosen: &[Option<Rank>],
) -> Result<LinePlayout, SearchStop> {
    let mut table = Defenders {
        playout: LinePlayout::default(),
        chosen,
        unseen: scene.at.missing,
    };

    let (mut script, mut round) = (script.clone(), 0);
    while !scene.is_over() {
        declarer.take_what_is_given(&mut scene, target, Declarer::can_keep)?;
        let (told, mut step) = script.step(round, scene.at);
        round = told;
        if !declarer.is_sound(&scene, step)? {
            table.playout.has_left_the_words = true;
            step = declarer.step(&scene)?;
            (script, round) = (Script::of(vec![step]), 0);
        }
        let lead = step.lead(scene.at);
        let [leader, partner] = [lead.hand, lead.across()].map(|hand| seats[hand]);
        table.playout.tricks.push(vec![(leader, lead.card.rank())]);

        let seconds = declarer.seconds(&scene, lead);
        let Some((second, mut after_second)) = table.reply(declarer, leader.next(), seconds) else {
            break;
        };
        declarer.take_what_is_given(&mut after_second, target, |declarer, scene| {
            declarer.can_keep_after_second(scene, lead, second)
        })?;
        let trick = declarer.third(&after_second, script.trick(round, scene.at, second))?;
        table.put((partner, trick.third.rank()));

        let fourths = declarer.fourths(&after_second, trick);
        let Some((fourth, next)) = table.reply(declarer, partner.next(), fourths) else {
            break;
        };
        let (rest, next_round) = script.after(round, second, fourth);
        (script, round) = (rest.into_owned(), next_round);
        scene = next;
        table.playout.won = scene.at.won;
    }
    let played: Cards = table
        .playout
        .tricks
        .iter()
        .flatten()
        .filter_map(|&(_, card)| card)
        .collect();
    let hands = declarer
        .layouts
        .start
        .hands
        .map(|hand| (hand - played).to_string());
    table.playout.hands = seats.into_iter().zip(hands).collect();
    Ok(table.playout)
}

/// The defenders' real cards, which the search knows only by kind.
struct Defenders<'a> {
    playout: LinePlayout,
    chosen: &'a [Option<Rank>],
    unseen: Cards,
}

impl Defenders<'_> {
    fn put(&mut self, played: PlayedCard) {
        if let Some(trick) = self.playout.tricks.last_mut() {
            trick.push(played);
        }
    }

    /// The one of `replies` that `seat` makes, unless he has yet to choose.
    fn reply(
        &mut self,
        declarer: &Declarer,
        seat: Seat,
        replies: Vec<(Cards, Scene)>,
    ) -> Option<(Cards, Scene)> {
        let kind_of = |card| declarer.layouts.kind_of(card);
        let held: Cards = replies
            .iter()
            .map(|&(card, _)| kind_of(card) & self.unseen)
            .collect();
        let may_be_out = replies.iter().any(|(card, _)| card.is_empty());
        let choices = Vec::from_iter(held.ranks().map(Some).chain(may_be_out.then_some(None)));

        let choice = match self.chosen.iter().position(|it| choices.contains(it)) {
            _ if held.is_empty() => None,
            Some(place) => {
                let choice = self.chosen[place];
                self.chosen = &self.chosen[place + 1..];
                choice
            }
            None => {
                (self.playout.turn, self.playout.choices) = (Some(seat), choices);
                return None;
            }
        };

        let card = choice.map_or(Cards::NONE, Cards::from);
        self.unseen = self.unseen - card;
        self.put((seat, choice));
        replies
            .into_iter()
            .find(|&(reply, _)| kind_of(reply) == kind_of(card))
    }
}
