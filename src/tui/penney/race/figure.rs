//! The race as a figure: every pattern with its exact chance, and when the race ends.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect, Size};

use super::action::Action;
use super::board::RaceBoard;
use super::setup::RaceSetup;
use super::{chart, list, source_name, why};
use crate::penney::race::Ending;
use crate::penney::{Coin, SourceKind};
use crate::tui::shell::Figure;
use crate::tui::widgets::{Canvas, CardSize};

const CHART_ROWS: u16 = 14;

pub fn file_name(setup: &RaceSetup) -> String {
    let taken_out = match setup.source.kind() {
        SourceKind::DeckLessPatterns => "-taken-out",
        _ => "",
    };
    let ending = match setup.ending {
        Ending::FirstMatch => String::new(),
        Ending::Within(length) => format!("-within-{length}"),
        Ending::MostIn(length) => format!("-most-in-{length}"),
    };
    let source = source_name(&setup.source).replace(" + ", "+");
    let patterns = setup.patterns.join("-");
    format!("penney-race-{source}{taken_out}{ending}-{patterns}")
}

pub fn describe(board: &RaceBoard) -> Option<Figure> {
    let RaceSetup { source, .. } = &board.setup;
    let source = match (source.kind(), source.as_deck()) {
        (_, Some(deck)) => format!("{} red and {} black cards", deck.red(), deck.black()),
        (SourceKind::Symbols, _) => format!("the symbols {}", source.symbol_list()),
        (SourceKind::Coin, _) if source.as_coin() != Some(Coin::FAIR) => {
            format!("a coin with {}", source_name(source))
        }
        _ => format!("a {}", source_name(source)),
    };

    let body = Size::new(Figure::WIDTH, heights(board)?.iter().map(|it| it + 1).sum());
    let title = format!("Penney's race with {source}");
    let figure = Figure::new(file_name(&board.setup), title, body);
    Some(match list::aside_title(board, true) {
        Some(title) => figure.key(
            title,
            format!(
                "the mean number of {} until that pattern turns up, with no rival",
                board.setup.source.kind().plural_noun()
            ),
        ),
        None => figure,
    })
}

fn card(board: &RaceBoard) -> CardSize {
    list::card_size(board, Figure::WIDTH, 3)
}

/// Of why the race is famous, the list, the exact figures and the chart.
fn heights(board: &RaceBoard) -> Option<[u16; 4]> {
    let rows = board.results().len() as u16;
    Some([
        why(board, Figure::WIDTH).map_or(0, |why| why.height()),
        list::HEADING_ROWS + rows * card(board).height,
        list::every_figure(board, board.answer()?, Figure::WIDTH).height(),
        CHART_ROWS,
    ])
}

pub fn draw(board: &RaceBoard, canvas: &mut Canvas<Action>, area: Rect) {
    let (Some(heights), Some(answer)) = (heights(board), board.answer()) else {
        return;
    };
    let [famous, patterns, figures, endings] =
        Layout::vertical(heights.map(Length)).spacing(1).areas(area);

    canvas.render(why(board, area.width), famous);
    list::draw(board, canvas, patterns, card(board));
    canvas.render(list::every_figure(board, answer, area.width), figures);
    chart::draw(board, canvas, endings);
}
