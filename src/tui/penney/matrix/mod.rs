//! Every pair, at one of three zoom levels.

mod numbers;
mod pictures;
mod scale;
mod zoom;

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use super::export::{file_name, whole_list};
use super::figures::main_figure;
use super::pane;
use super::reply_map::Square;
use super::tab::{self, PenneyTab};
use super::work::{LONGEST_HELD, Wanted};
use crate::penney::{ByPlayer, Deck, Pair, Pattern, Player, Solver};
use crate::report::penney::{Detail, PairRow, write_matrix};
use crate::report::{Format, Table};
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Motion, Screen, Section, Typed, cycled, keys,
    scrolled,
};
use crate::tui::widgets::{Canvas, Theme};
use zoom::{Extent, MatrixLayout, Zoom};

/// Up to this length a matrix is exported whole, where that is quick.
const LONGEST_WHOLE_MATRIX: usize = 7;

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    /// Zara's pattern stays.
    MoveYvonne(Motion),
    MoveZara(Motion),
    ZoomOut,
    ZoomIn,
}

#[derive(Default)]
pub struct Matrix {
    /// The level that was chosen, and on which visit to a length. Without one, it is the closest
    /// that shows the whole matrix.
    zoom: Option<(Zoom, u64)>,
    /// As last planned.
    layout: Option<MatrixLayout>,
}

impl Matrix {
    fn chosen_zoom(&self, tab: &PenneyTab) -> Option<Zoom> {
        let (zoom, visit) = self.zoom?;
        (visit == tab.visit).then_some(zoom)
    }

    fn zoom_by(&mut self, tab: &PenneyTab, levels: isize) {
        let zooms: &[Zoom] = if tab.k <= LONGEST_HELD {
            &[Zoom::Numbers, Zoom::HeatMap, Zoom::ReplyMap]
        } else {
            &[Zoom::Numbers, Zoom::HeatMap]
        };
        let current = self
            .chosen_zoom(tab)
            .or(self.layout.map(|layout| layout.zoom));
        self.zoom = Some((
            cycled(zooms, current.unwrap_or(Zoom::Numbers), levels),
            tab.visit,
        ));
    }

    /// In the reply map a step is a pixel, and Zara follows Yvonne with her best reply.
    fn move_cursor(&self, tab: &mut PenneyTab, player: Player, motion: Motion) {
        let page = self.layout.map_or(1, |layout| layout.shown.yvonne);
        let map = self.layout.filter(|matrix| matrix.zoom == Zoom::ReplyMap);
        let mut pair = tab.pair;
        pair[player] = match map {
            Some(map) => moved_by_pixels(tab, pair[player], motion, map.shown[player]),
            None => tab.moved(pair[player], motion, page),
        };

        if map.is_some() && player == Player::Yvonne {
            tab.select_row(pair.yvonne);
        } else {
            tab.select(pair);
        }
    }
}

impl Screen for Matrix {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = ();

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let own = Section::new("Matrix")
            .up_down(Action::MoveYvonne, "Change Yvonne's pattern")
            .footer("pair")
            .left_right(Action::MoveZara, "Change Zara's pattern")
            .footer("pair")
            .pages(Action::MoveYvonne)
            .bind(
                keys::DIGITS,
                Action::Tab(tab::Action::TypeLength),
                tab::TYPE_LENGTH,
            )
            .footer("length")
            .bind(
                'o',
                Action::Tab(tab::Action::Open("Optimal")),
                tab::OPEN_OPTIMAL,
            )
            .footer("optimal")
            .bind(
                'z',
                Action::ZoomOut,
                "Zoom out: numbers, heat map, reply map, and round",
            )
            .footer("zoom")
            .bind('Z', Action::ZoomIn, "Zoom in, and round")
            .bind(
                [Char('w'), Enter],
                Action::Tab(tab::Action::Open("Why")),
                tab::OPEN_WHY,
            )
            .footer("why")
            .bind('p', Action::Tab(tab::Action::Open("Play")), tab::OPEN_PLAY)
            .footer("play");
        vec![own, tab::keys().map(Action::Tab)]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Tab(action) => return Some(tab.act(action, effects)?.map(Action::Tab)),
            Action::MoveYvonne(motion) => self.move_cursor(tab, Player::Yvonne, motion),
            Action::MoveZara(motion) => self.move_cursor(tab, Player::Zara, motion),
            Action::ZoomOut => self.zoom_by(tab, 1),
            Action::ZoomIn => self.zoom_by(tab, -1),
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
        tab.typed(action, typed, effects)
    }

    fn plan(&mut self, tab: &mut PenneyTab, area: Rect, theme: Theme, effects: &mut Effects) {
        tab.catch_up();

        let patterns = tab.playable.len();
        let extent = Extent {
            k: tab.k,
            patterns,
            area,
            theme,
        };
        let mut layout = extent.layout(self.chosen_zoom(tab));
        let corner = self.layout.map(|last| last.corner).unwrap_or_default();
        layout.corner = ByPlayer::from_fn(|player| {
            let at = tab.playable.position(tab.pair[player]);
            scrolled(corner[player], at, layout.shown[player], patterns)
        });
        self.layout = Some(layout);

        let window = layout.window(tab.playable);
        let row = |&yvonne| window.zara.iter().map(move |&zara| Pair { yvonne, zara });
        let wanted = Wanted {
            cells: window.yvonne.iter().flat_map(row).collect(),
            rows: if layout.zoom == Zoom::Numbers {
                window.yvonne
            } else {
                Vec::new()
            },
            ranking: pane::has_ranking(layout.pane),
            table: layout.zoom == Zoom::ReplyMap,
            ..tab.wanted()
        };
        tab.request(wanted, effects);
        if layout.zoom == Zoom::ReplyMap {
            tab.work.map.gather(tab.k, layout.shown);
        }
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        let zoom = self.layout.map_or(Zoom::Numbers, |matrix| matrix.zoom);
        let what = match (zoom, tab.side) {
            (Zoom::Numbers, Player::Yvonne) => "Each cell is Yvonne's chance in %",
            (Zoom::Numbers, Player::Zara) => "Zara's wins (and draws) in %",
            (Zoom::HeatMap, _) => "The colour says who is ahead",
            (Zoom::ReplyMap, _) => "A dot marks each best reply",
        };
        let summary = format!("Yvonne picks a row, and Zara a column. {what}.");
        tab.heading(summary).map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if let Some(error) = tab.work.error() {
            return canvas.pending(area, Some(error));
        }

        let Some(layout) = &self.layout else { return };
        match layout.zoom {
            Zoom::Numbers => {
                canvas.nested(Action::Tab, |canvas| numbers::draw(tab, canvas, layout))
            }
            Zoom::HeatMap => canvas.nested(Action::Tab, |canvas| {
                pictures::draw_heat_map(tab, canvas, layout)
            }),
            Zoom::ReplyMap => canvas.nested(Action::MoveYvonne, |canvas| {
                pictures::draw_reply_map(tab, canvas, layout)
            }),
        }
        canvas.nested(Action::Tab, |canvas| pane::draw(tab, canvas, layout.pane));
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        Some(main_figure(tab.side, tab.outcome()?).to_string())
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        let is_one_deck = tab
            .game
            .deck()
            .is_none_or(|deck| deck.cards() <= Deck::STANDARD.cards());
        let playable = tab.playable;

        if tab.k <= LONGEST_WHOLE_MATRIX && is_one_deck {
            Some(whole_matrix(tab))
        } else if self.layout?.zoom == Zoom::ReplyMap {
            whole_list(tab, playable.len(), move |row| playable.get(row))
        } else {
            cells_in_view(tab)
        }
    }
}

fn moved_by_pixels(tab: &PenneyTab, pattern: Pattern, motion: Motion, pixels: usize) -> Pattern {
    let square = Square::new(tab.k, tab.game.alphabet());
    let to = motion.apply(square.bin(pattern, pixels), pixels, pixels / 4);
    let wanted = square.first_in(to, pixels).unwrap_or(pattern);

    // The nearest playable pattern after it may be the one that the move began on.
    let nearest = tab.moved(pattern, Motion::To(tab.playable.position(wanted)), 1);
    if nearest == pattern && motion == Motion::Back {
        tab.moved(pattern, motion, 1)
    } else {
        nearest
    }
}

fn whole_matrix(tab: &PenneyTab) -> Export {
    let PenneyTab { game, k, .. } = *tab;
    Export::computed(
        file_name(tab, "matrix"),
        "the whole matrix",
        move |progress, out| {
            let solver = Solver::with_progress(game, k, progress)?;
            write_matrix(&solver, Detail::ChanceOnly, Format::Csv, out)
        },
    )
}

fn cells_in_view(tab: &PenneyTab) -> Option<Export> {
    let task = &tab.work.in_view;
    let pairs = task.question().filter(|_| task.progress().is_none())?;

    let cells = pairs.iter().filter_map(|pair| tab.work.cells.get(pair));
    let rows = cells.map(|cell| PairRow::new(tab.game, cell.pair, cell.outcome.chance.clone()));
    let table = Table::new(PairRow::columns(), rows);
    Some(Export::table(
        file_name(tab, "matrix"),
        "the cells in view",
        table,
    ))
}
