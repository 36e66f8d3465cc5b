//! The line under the chart that says what a field may also have meant, or why Ask has no
//! answer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::text::escaped;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::form::Field;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, Ink, Prose};

const MOST_ROWS: u16 = 4;

/// Draws the line if there is one, and returns the room that is left.
pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
    let theme = canvas.theme;
    let (field, text, style) = match (refusal(tab), warning(tab)) {
        (Some(text), _) => (Field::Ask, text, theme.error()),
        (None, Some((field, text))) => (field, text, theme.text(Ink::GOLD)),
        (None, None) => return area,
    };
    let prose = Prose::new(area.width)
        .with(&escaped(&text), style)
        .at_most(MOST_ROWS);

    let [rest, place] = Layout::vertical([Fill(1), Length(prose.height())]).areas(area);
    canvas.render(prose, place);
    canvas.on_click(place, Action::EditField(field));
    rest
}

/// Why Ask has no answer, unless the view says the same.
fn refusal(tab: &BridgeTab) -> Option<String> {
    let error = tab.asking.error()?;
    (tab.view_task().error() != Some(error)).then(|| format!("! Ask: {error}."))
}

/// The chosen field's warning, or else the first.
fn warning(tab: &BridgeTab) -> Option<(Field, String)> {
    let chosen = tab.warnings.iter().find(|(field, _)| *field == tab.field);
    let (field, warning) = chosen.or(tab.warnings.first())?;

    let label = match tab.warnings.len() {
        1 => "Warning".into(),
        count => format!("Warning (1 of {count})"),
    };
    Some((*field, format!("{label}: {warning}")))
}
