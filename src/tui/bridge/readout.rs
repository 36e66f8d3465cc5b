//! What is read out under a view: odds, an error, and the command that gives the view.

use ratatui::layout::Rect;

use crate::Probability;
use crate::text::escaped;
use crate::tui::shell::Section;
use crate::tui::widgets::{Canvas, Prose};

pub fn odds(chance: &Probability) -> String {
    chance.odds()
}

/// It may be longer than `area`, and then covers the foot of a view that is out of date anyway.
pub fn draw_error<A>(canvas: &mut Canvas<A>, area: Rect, error: &str) {
    let text = escaped(&format!("! {error}."));
    let prose = Prose::new(area.width).with(&text, canvas.theme.error());
    let height = prose.height().max(area.height);
    let place = Rect {
        y: area.bottom().saturating_sub(height),
        height,
        ..area
    };

    canvas.clear(place);
    canvas.render(prose, place);
}

pub fn command_key<A>(copy: A) -> Section<A> {
    Section::new("The command line").bind([], copy, "Copy the command that gives this view")
}

pub fn draw_command<A>(canvas: &mut Canvas<A>, area: Rect, command: Option<String>, copy: A) {
    let Some(command) = command else { return };

    let prose = Prose::new(area.width).with(&format!("$ {command}"), canvas.theme.muted());
    canvas.render(prose.at_most(area.height), area);
    canvas.on_click(area, copy);
}
