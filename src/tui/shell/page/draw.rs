//! Drawing a page: the header, the tab, the footer, and what lies over them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Overlay, Page, Shared};
use crate::tui::shell::command::Command;
use crate::tui::shell::effects::Notice;
use crate::tui::shell::frame::Frame;
use crate::tui::shell::prompt::Prompt;
use crate::tui::shell::tab::Tab;
use crate::tui::shell::{footer, header};
use crate::tui::widgets::{Canvas, Targets};

/// Room for "Enter accept   Esc cancel".
const PROMPT_KEYS_WIDTH: u16 = 27;
/// Room for "Tab complete" before them.
const COMPLETE_KEY_WIDTH: u16 = 15;

type PageCanvas<'a, T> = Canvas<'a, Command<<T as Tab>::Action>>;

/// Returns what a click means where.
pub(super) fn page<T: Tab>(
    page: &Page<T>,
    shared: &Shared,
    buffer: &mut Buffer,
) -> Targets<Command<T::Action>> {
    let frame = page.frame(buffer.area);
    let mut canvas = Canvas::new(buffer, shared.theme);
    if frame.is_too_small() {
        frame.draw_too_small(&mut canvas);
        return canvas.finish();
    }

    header::draw_tabs(&mut canvas, frame.tabs, shared.open, page.tab.progress());
    match &page.overlay {
        Some(Overlay::Help(help)) => help.draw(&mut canvas, frame.under_tabs),
        _ => canvas.nested(Command::Tab, |canvas| {
            page.tab.heading(canvas.theme).draw(canvas, frame.heading);
            page.tab.draw(canvas, frame.body);
        }),
    }

    if let Some(Overlay::Menu(menu)) = &page.overlay {
        menu.draw(&mut canvas, &frame);
    }

    let notice = shared.effects.notice.as_ref();
    match (page.prompt(), notice) {
        (Some(open), _) => prompt(page, open, notice, &mut canvas, &frame),
        (None, Some(notice)) => footer::draw_notice(&mut canvas, frame.window, notice),
        (None, None) => match &shared.effects.saving {
            Some(saving) if page.overlay.is_none() => {
                footer::draw_notice(&mut canvas, frame.window, &saving.notice())
            }
            _ => keys(page, &mut canvas, frame.footer),
        },
    }
    canvas.finish()
}

fn keys<T: Tab>(page: &Page<T>, canvas: &mut PageCanvas<T>, area: Rect) {
    footer::draw(canvas, area, &page.keys(), |command| page.can(command));
}

fn prompt<T: Tab>(
    page: &Page<T>,
    prompt: &Prompt<T::Field>,
    notice: Option<&Notice>,
    canvas: &mut PageCanvas<T>,
    frame: &Frame,
) {
    // A stray click must not lose a line of typing.
    if !prompt.is_for_number() {
        canvas.forget_targets();
    }

    let mut keys_width = PROMPT_KEYS_WIDTH;
    if page.can(Command::Complete) {
        keys_width += COMPLETE_KEY_WIDTH;
    }
    if prompt.width() + keys_width > frame.footer.width {
        keys_width = 0;
    }
    let [line, hints] = Layout::horizontal([Fill(1), Length(keys_width)]).areas(frame.footer);
    prompt.draw(canvas, line);
    keys(page, canvas, hints);

    let mistake = prompt.mistake.as_ref().map(|it| it.message.as_str());
    let advice = mistake
        .map(Notice::error)
        .or(prompt.has_hint().then(|| Notice::news(&prompt.hint)));
    if let Some(notice) = notice.or(advice.as_ref()) {
        footer::draw_notice(canvas, frame.under_tabs, notice);
    }
}
