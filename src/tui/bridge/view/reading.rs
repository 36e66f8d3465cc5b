//! The lines under the view that say in plain words what was asked, and what the chosen field means.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::bridge::Claim;
use crate::text::escaped;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::form::Field;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, Prose};

/// Draws the lines if there are any, and returns the room that is left.
pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, mut area: Rect) -> Rect {
    let theme = canvas.theme;
    let most_rows = (area.height / 6).max(2);
    let asked = match refusal(tab) {
        Some(text) => Some((text, theme.error())),
        None => in_words(tab, Field::Ask)
            .map(|words| (format!("The chance that {words}."), theme.muted())),
    };
    let chosen = in_words(tab, tab.field).filter(|_| tab.field != Field::Ask);
    let chosen = chosen.map(|words| (format!("Given that {words}."), theme.muted()));

    for (field, line) in [(Field::Ask, asked), (tab.field, chosen)] {
        let Some((text, style)) = line else { continue };
        let prose = Prose::new(area.width)
            .with(&escaped(&text), style)
            .at_most(most_rows);

        let [rest, place] = Layout::vertical([Fill(1), Length(prose.height())]).areas(area);
        canvas.render(prose, place);
        canvas.on_click(place, Action::EditField(field));
        area = rest;
    }
    area
}

fn in_words(tab: &BridgeTab, field: Field) -> Option<String> {
    let claims: Vec<_> = tab.said_in(field).map(Claim::in_words).collect();
    (!claims.is_empty()).then(|| claims.join("; "))
}

/// Why Ask has no answer, unless the view says the same.
fn refusal(tab: &BridgeTab) -> Option<String> {
    let error = tab.asking.error()?;
    (tab.view_task().error() != Some(error)).then(|| format!("! Ask: {error}."))
}
