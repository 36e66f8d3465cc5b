//! The line under the chart that says why Ask has no answer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::text::escaped;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::form::Field;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, Prose};

const MOST_ROWS: u16 = 4;

/// Draws the line if there is one, and returns the room that is left.
pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
    let Some(text) = refusal(tab) else {
        return area;
    };
    let prose = Prose::new(area.width)
        .with(&escaped(&text), canvas.theme.error())
        .at_most(MOST_ROWS);

    let [rest, place] = Layout::vertical([Fill(1), Length(prose.height())]).areas(area);
    canvas.render(prose, place);
    canvas.on_click(place, Action::EditField(Field::Ask));
    rest
}

/// Why Ask has no answer, unless the view says the same.
fn refusal(tab: &BridgeTab) -> Option<String> {
    let error = tab.asking.error()?;
    (tab.view_task().error() != Some(error)).then(|| format!("! Ask: {error}."))
}
