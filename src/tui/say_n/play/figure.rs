//! The game as a figure: the whole board, and what each side said.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Text;

use super::action::Action;
use super::message::how_it_ended;
use super::setup::Opponent;
use super::state::PlayState;
use super::view::{advice, step_strip};
use crate::say_n::{Finish, NamedGame, Variant};
use crate::text::{grouped, listed};
use crate::tui::say_n::board::{self, BoardScene};
use crate::tui::say_n::side::Side;
use crate::tui::shell::Figure;
use crate::tui::widgets::{Canvas, Ink, Theme, span};

/// A longer game is told by its moves alone.
const MOST_TILES: u64 = 1000;
const LEAST_BOARD_ROWS: u16 = 24;

/// `say-n-21-add-1-to-3`, and then each rule that is not the usual one.
pub fn file_name(variant: &Variant) -> String {
    let finish = match variant.finish() {
        Finish::ReachLoses => "",
        Finish::ReachWins => "-wins",
        Finish::Exact => "-exact",
    };
    let repeats = if variant.no_repeat() {
        "-no-repeat"
    } else {
        ""
    };
    let cards = variant.cards().map(|each| format!("-{each}-cards"));
    let (n, cards) = (variant.n(), cards.unwrap_or_default());
    format!("say-n-{n}{finish}{repeats}{cards}-add-{}", variant.steps())
}

fn scene(play: &PlayState) -> BoardScene<'_> {
    BoardScene {
        game: &play.game,
        names: play.names(),
        count: play.game.count(),
        choice: None,
        shows_rule: play.shows_rule,
    }
}

/// Tiles of three rows, ten across, or as many more rows as lining up the winning numbers takes.
fn board_rows(play: &PlayState) -> u16 {
    let n = play.setup.variant.n();
    let least = LEAST_BOARD_ROWS.max(3 * n.min(MOST_TILES).div_ceil(10) as u16);
    let is_whole =
        |&rows: &u16| board::is_whole(&scene(play), Rect::new(0, 0, Figure::WIDTH, rows));
    let rows = (n <= MOST_TILES).then(|| (least..=least.max(n as u16)).find(is_whole));
    rows.flatten().unwrap_or(0)
}

pub fn describe(play: &PlayState, theme: Theme) -> Figure {
    let (variant, names) = (&play.setup.variant, play.names());
    let game =
        NamedGame::of(variant).map_or(format!("N = {}", grouped(variant.n())), |it| it.name.into());
    let players = match play.setup.opponent {
        Opponent::Friend => "two players".into(),
        bot => format!("you against the {}", bot.name()),
    };
    let title = format!(
        "Don't Say N, {game}: {players}; {}",
        names[play.game.starter].starts
    );

    let steps = step_strip(play, Figure::WIDTH, theme).len() as u16;
    let body = Size::new(Figure::WIDTH, steps + board_rows(play));
    let mut figure = Figure::new(file_name(variant), title, body);

    for side in Side::ALL {
        let turns = play.game.turns().filter(|turn| turn.side == side);
        let said = match Vec::from_iter(turns.map(|turn| grouped(turn.said))) {
            numbers if numbers.is_empty() => "nothing yet".into(),
            numbers => listed(numbers, "and"),
        };
        let meaning = format!("{} said {said}.", names[side].starting_a_sentence);
        figure = figure.key(span("▇▇", theme.text(side.ink())), meaning);
    }
    if play.shows_rule {
        figure = figure.key(span('◆', theme.text(Ink::GREEN)), advice(play));
    }
    if let Some(winner) = play.game.winner() {
        let wins = names[winner].wins.trim_end_matches('!');
        figure = figure.note(format!("{} {wins}.", how_it_ended(play)));
    }
    match play.game.review(names).filter(|_| play.shows_review()) {
        Some(review) => figure.note(review),
        None => figure,
    }
}

pub fn draw(play: &PlayState, canvas: &mut Canvas<Action>, area: Rect) {
    let strip = step_strip(play, area.width, canvas.theme);
    let [steps, tiles] = Layout::vertical([Length(strip.len() as u16), Fill(1)]).areas(area);
    canvas.render(Text::from(strip), steps);
    if !tiles.is_empty() {
        board::draw(&scene(play), canvas, tiles, Action::Say);
    }
}
