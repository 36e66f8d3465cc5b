//! Every pair as numbers, or where those do not fit, each pattern with its best reply.

mod exports;
mod list;
mod listing;
mod numbers;
mod pictures;
mod scale;
mod zoom;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::export::{figure_of, file_name};
use super::figures::main_figure;
use super::pane;
use super::tab::{self, PenneyTab};
use super::work::Wanted;
use crate::penney::{ByPlayer, Pair, Player, Rules};
use crate::text::{Mistake, grouped};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Motion, Screen, Section, Typed, keys,
};
use crate::tui::widgets::{Canvas, Scroll, Theme, shortened, span};
use list::List;
use listing::Filter;
use zoom::{Extent, MOST_IN_A_HEAT_MAP, MOST_IN_NUMBERS, MatrixLayout, Zoom};

/// There is a row to spare for what the game is with patterns this short, or in a room this tall.
const SHORT_PATTERN: usize = 3;
const TALL_ROOM: u16 = 38;

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    MoveYvonne(Motion),
    MoveZara(Motion),
    NextZoom,
    ToggleSort,
    ListFilters,
    SetFilter(Filter),
}

pub struct Matrix {
    /// Without one, it is the numbers if they all fit, and else the list.
    chosen: Option<Zoom>,
    list: List,

    // As last planned.
    fitting: Zoom,
    /// The numbers or the heat map. The list lays itself out.
    layout: Option<MatrixLayout>,
    /// The row for the summary, while the heading says what the game is.
    summary_row: Rect,
}

impl Matrix {
    pub fn new(tab: &PenneyTab) -> Self {
        Self {
            chosen: tab.opens_on_replies.then_some(Zoom::Replies),
            list: List::new(),
            fitting: Zoom::Numbers,
            layout: None,
            summary_row: Rect::ZERO,
        }
    }

    fn zoom(&self) -> Zoom {
        self.chosen.unwrap_or(self.fitting)
    }

    /// Coming round to what fits lets each length choose again.
    fn next_zoom(&mut self) {
        self.chosen = Some(self.zoom().next()).filter(|&zoom| zoom != self.fitting);
    }

    /// In the list Zara follows Yvonne with her best reply, and elsewhere her pattern stays.
    fn move_cursor(&self, tab: &mut PenneyTab, player: Player, motion: Motion) {
        if self.zoom() == Zoom::Replies && player == Player::Yvonne {
            return self.list.move_cursor(tab, motion);
        }

        let page = self.layout.map_or(1, |layout| layout.shown.yvonne);
        let mut pair = tab.pair;
        pair[player] = tab.moved(pair[player], motion, page);
        tab.select(pair);
    }

    fn plan_cells(&mut self, tab: &mut PenneyTab, mut layout: MatrixLayout, effects: &mut Effects) {
        let patterns = tab.playable.len();
        let corner = self.layout.map(|last| last.corner).unwrap_or_default();
        layout.corner = ByPlayer::from_fn(|player| {
            let at = tab.playable.position(tab.pair[player]);
            let scroll = Scroll::new(patterns, layout.shown[player]).starting_at(corner[player]);
            scroll.showing(at).rows().start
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
            ..tab.wanted()
        };
        tab.request(wanted, effects);
    }

    fn summary(&self, tab: &PenneyTab) -> String {
        let what = match (self.zoom(), tab.side) {
            (Zoom::Replies, _) => return self.list.summary(tab),
            (Zoom::Numbers, Player::Yvonne) => "Each cell is Yvonne's chance in %",
            (Zoom::Numbers, Player::Zara) if tab.game.scoring().keeps_score() => {
                "Zara's wins (and ties) in %"
            }
            (Zoom::Numbers, Player::Zara) => "Zara's wins (and no match) in %",
            (Zoom::HeatMap, _) => "The colour says who is ahead",
        };
        format!("Yvonne picks a row, then Zara a column. {what}.")
    }

    fn draw_zoom(&self, tab: &PenneyTab, canvas: &mut Canvas<tab::Action>) {
        let Some(layout) = &self.layout else {
            return self.list.draw(tab, canvas);
        };
        if layout.zoom == Zoom::Numbers {
            numbers::draw(tab, canvas, layout);
        } else {
            pictures::draw_heat_map(tab, canvas, layout);
        }
        pane::draw(tab, canvas, layout.pane);
    }
}

impl Screen for Matrix {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = tab::Entries;

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let is_list = self.zoom() == Zoom::Replies;
        let next_zoom = match self.zoom().next() {
            Zoom::Numbers => "numbers",
            Zoom::Replies => "list",
            Zoom::HeatMap => "heat map",
        };

        let own = Section::new("Matrix")
            .up_down(Action::MoveYvonne, "Change Yvonne's pattern")
            .footer("pair")
            .left_right(Action::MoveZara, "Change Zara's pattern")
            .footer("pair")
            .pages(Action::MoveYvonne)
            .bind(keys::ENTER, Action::Tab(tab::Action::Explain), tab::EXPLAIN)
            .footer("why")
            .bind('/', Action::Tab(tab::Action::TypePatterns), tab::FIND)
            .footer("find")
            .bind(
                'z',
                Action::NextZoom,
                "Show the numbers, the list of best replies or a heat map",
            )
            .footer(next_zoom)
            .bind(
                's',
                Action::ToggleSort,
                "Sort the best replies by chance, or by pattern",
            )
            .footer_if(is_list, "sort")
            .bind('f', Action::ListFilters, "Filter the best replies")
            .footer_if(is_list, "filter");
        vec![own, tab::keys().map(Action::Tab)]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        let needs_list = matches!(action, Action::ToggleSort | Action::SetFilter(_));
        if needs_list && self.zoom() != Zoom::Replies {
            self.chosen = Some(Zoom::Replies);
        }

        let order = &mut self.list.order;
        match action {
            Action::Tab(action) => return Some(tab.act(action, effects)?.map(Action::Tab)),
            Action::MoveYvonne(motion) => self.move_cursor(tab, Player::Yvonne, motion),
            Action::MoveZara(motion) => self.move_cursor(tab, Player::Zara, motion),
            Action::NextZoom => self.next_zoom(),
            Action::ToggleSort => order.by_chance = !order.by_chance,
            Action::ListFilters => return Some(Dialog::Menu(order.filter.menu(Action::SetFilter))),
            Action::SetFilter(filter) => self.list.set_filter(filter),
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

    fn entries(&self, tab: &PenneyTab) -> Option<tab::Entries> {
        Some(tab.entries())
    }

    fn restore(&mut self, tab: &mut PenneyTab, entries: tab::Entries) {
        tab.restore(entries);
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["replies", "list", "table", "heat", "map"]
    }

    fn plan(&mut self, tab: &mut PenneyTab, area: Rect, theme: Theme, effects: &mut Effects) {
        tab.catch_up();

        let has_spare_row =
            !theme.is_figure && (tab.k <= SHORT_PATTERN || area.height >= TALL_ROOM);
        let [summary_row, area] =
            Layout::vertical([Length(has_spare_row.into()), Fill(1)]).areas(area);
        self.summary_row = summary_row;

        let extent = Extent {
            k: tab.k,
            patterns: tab.playable.len(),
            area,
            theme,
        };
        // A figure is of whichever is on show.
        if !theme.is_figure {
            self.fitting = extent.fitting_zoom();
        }

        match self.zoom() {
            Zoom::Numbers => self.plan_cells(tab, extent.numbers_layout(), effects),
            Zoom::HeatMap => self.plan_cells(tab, extent.heat_map_layout(), effects),
            Zoom::Replies => {
                self.list.plan(tab, area, theme, effects);
                self.layout = None;
            }
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.list.picked]
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        let line = if self.summary_row.is_empty() {
            self.summary(tab)
        } else {
            game_in_a_line(tab.game.rules()).into()
        };
        tab.heading(line).map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if let Some(error) = tab.work.error().or(self.list.picked.error()) {
            return canvas.pending(area, Some(error));
        }

        let summary = shortened(&self.summary(tab), self.summary_row.width);
        canvas.render(span(summary, canvas.theme.muted()), self.summary_row);
        canvas.nested(Action::Tab, |canvas| self.draw_zoom(tab, canvas));
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        Some(main_figure(tab.side, tab.outcome()?).to_string())
    }

    fn figure(&self, tab: &PenneyTab, _: Theme) -> Option<Figure> {
        let patterns = tab.playable.len() as u16;
        let (view, body) = match self.zoom() {
            Zoom::Numbers => ("matrix", zoom::numbers_figure(tab.k, patterns)),
            Zoom::HeatMap => ("heat-map", zoom::heat_map_figure(patterns)),
            Zoom::Replies => ("replies", self.list.figure_size(tab)),
        };

        let subject = format!("k = {}", tab.k);
        let figure = figure_of(tab.game, &subject, file_name(tab, view), body);
        let is_sound = tab.work.error().or(self.list.picked.error()).is_none();
        is_sound.then(|| match self.zoom() {
            Zoom::HeatMap => figure.note("The ends of the patterns lie along the edges."),
            Zoom::Numbers | Zoom::Replies => figure,
        })
    }

    fn too_much_for_a_figure(&self, tab: &PenneyTab) -> Option<String> {
        let (rows, most, instead) = match self.zoom() {
            Zoom::Numbers => (
                tab.playable.len(),
                MOST_IN_NUMBERS,
                "z shows the list or a heat map",
            ),
            Zoom::HeatMap => (tab.playable.len(), MOST_IN_A_HEAT_MAP, "z shows the list"),
            Zoom::Replies => (self.list.rows(tab), Figure::MOST_ROWS, "f filters them"),
        };
        (rows > most).then(|| {
            let [rows, most] = [rows, most].map(grouped);
            format!("This figure holds {most} patterns, and there are {rows}. {instead}.")
        })
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        match self.zoom() {
            Zoom::Replies => exports::replies(tab, &self.list),
            Zoom::Numbers | Zoom::HeatMap => exports::cells(tab),
        }
    }
}

fn game_in_a_line(rules: Rules) -> &'static str {
    match rules {
        Rules::Ipsc | Rules::FullDeck => {
            "Each picks a pattern of red (R) and black (B) cards. The first dealt wins."
        }
        Rules::Coin => "Each picks a pattern of heads (H) and tails (T). The first tossed wins.",
        Rules::Tricks => "Each picks a pattern of red (R) and black (B) cards. Most matches wins.",
        Rules::Cards => "Each picks a pattern of red (R) and black (B). Each match takes the pile.",
    }
}
