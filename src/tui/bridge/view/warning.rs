//! The line under the chart that says what a field may also have meant.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::text::escaped;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::widgets::{Canvas, Ink, Prose};

const MOST_ROWS: u16 = 4;

/// Draws the chosen field's warning, or else the first, and returns the room that is left.
pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
    let chosen = tab.warnings.iter().find(|(field, _)| *field == tab.field);
    let Some((field, warning)) = chosen.or(tab.warnings.first()) else {
        return area;
    };

    let label = match tab.warnings.len() {
        1 => "Warning".into(),
        count => format!("Warning (1 of {count})"),
    };
    let text = escaped(&format!("{label}: {warning}"));
    let prose = Prose::new(area.width).with(&text, canvas.theme.text(Ink::GOLD));

    let [rest, place] =
        Layout::vertical([Fill(1), Length(prose.height().min(MOST_ROWS))]).areas(area);
    canvas.render(prose, place);
    canvas.on_click(place, Action::EditField(*field));
    rest
}
