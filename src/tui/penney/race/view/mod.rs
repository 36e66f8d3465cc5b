//! Drawing the Race view: the list, the exact figures, the chart and the deal, from the top down.

mod chart;
mod deal;
mod figures;
mod list;
mod symbols;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::presets::Preset;
use super::{RaceView, Row};
use crate::penney::race::Ending;
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, CardSize, Ink, Prose};

/// From this height on there is room for blank rows, and for large cards.
const TALL: u16 = 32;
const LEAST_CHART_ROWS: u16 = 7;

struct Places {
    why: Rect,
    list: Rect,
    /// The size of the cards in the list, and so the height of its rows.
    card: CardSize,
    figures: Rect,
    chart: Rect,
    deal: Rect,
}

impl Places {
    fn of(view: &RaceView, area: Rect) -> Self {
        let is_tall = area.height >= TALL;
        let air = u16::from(is_tall);
        let why_rows = why(view, area.width).map_or(0, |why| why.height() + air);
        let figure_rows = figures::height(view, area.width) + 2 * air;
        let deal_rows = if is_tall { 7 } else { 2 };
        let chart_rows = match (view.setup.keeps_score(), is_tall) {
            (true, _) => 0,
            (false, true) => LEAST_CHART_ROWS + 4,
            (false, false) => LEAST_CHART_ROWS,
        };

        let others = why_rows + list::HEADING_ROWS + figure_rows + chart_rows + deal_rows;
        let room = area.height.saturating_sub(others).max(1);
        let rows = view.rows().len() as u16;
        let highest_card = if is_tall { (room / rows).min(3) } else { 1 };
        let card = list::card_size(view, area.width, highest_card);
        let list_rows = list::HEADING_ROWS + room.min(rows * card.height);

        // A short window has its one blank row for as long as the list leaves room for it.
        let spare = u16::from(!is_tall && room > rows);
        let [why, list, _, figures, chart, _, deal] = Layout::vertical([
            Length(why_rows),
            Length(list_rows),
            Length(air + spare),
            Length(figure_rows - air),
            Fill(1),
            Length(air),
            Length(deal_rows - air),
        ])
        .areas(area);

        Self {
            why,
            list,
            card,
            figures,
            chart,
            deal,
        }
    }
}

/// How many rows of the list show.
pub(super) fn page(view: &RaceView, area: Rect) -> usize {
    let Places { list, card, .. } = Places::of(view, area);
    (list.height.saturating_sub(list::HEADING_ROWS) / card.height).into()
}

/// Why a famous race surprises.
fn why(view: &RaceView, width: u16) -> Option<Prose> {
    let preset = Preset::matching(&view.setup)?;
    Some(Prose::new(width).with(preset.why, Style::new().italic()))
}

/// The colour of a row's bar, in the list and in the chart.
fn ink(row: Row) -> Ink {
    const PLAYERS: [Ink; 5] = [Ink::BLUE, Ink::ORANGE, Ink::TEAL, Ink::GOLD, Ink::GREEN];

    match row {
        Row::Pattern(at) => PLAYERS[at % PLAYERS.len()],
        Row::Draw | Row::Add => Ink::GREY,
    }
}

impl RaceView {
    pub(in crate::tui::penney) fn summary(&self) -> String {
        let symbols = self.setup.supply.kind.plural_noun();
        match self.setup.ending {
            _ if self.setup.is_a_wait() => "How long this pattern takes to turn up".into(),
            Ending::FirstMatch => "Which pattern turns up first".into(),
            Ending::Within(length) => {
                format!(
                    "Which pattern turns up first, within {} {symbols}",
                    grouped(length)
                )
            }
            Ending::MostIn(length) => {
                format!(
                    "Which pattern turns up most often in {} {symbols}",
                    grouped(length)
                )
            }
        }
    }

    pub(in crate::tui::penney) fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let places = Places::of(self, area);
        if let Some(why) = why(self, area.width) {
            canvas.render(why, places.why);
        }

        list::draw(self, canvas, places.list, places.card);
        if let Some(refusal) = self.work.solving.error() {
            canvas.pending(places.figures.union(places.chart), Some(refusal));
        } else {
            figures::draw(self, canvas, places.figures);
            chart::draw(self, canvas, places.chart);
        }

        // With no chart, its room goes to the many symbols of a race for the most matches.
        let deal = if self.setup.keeps_score() && self.work.solving.error().is_none() {
            places.chart.union(places.deal)
        } else {
            places.deal
        };
        deal::draw(self, canvas, deal);
    }
}
