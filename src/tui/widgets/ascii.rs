//! `--ascii`: one pass over the finished frame, so that no view can forget it.

use ratatui::buffer::Buffer;

pub(super) fn convert(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(glyph) = cell
            .symbol()
            .chars()
            .next()
            .filter(|glyph| !glyph.is_ascii())
        {
            cell.set_char(stand_in(glyph));
        } else if !cell.symbol().is_ascii() {
            // A letter with combining marks.
            cell.set_char('?');
        }
    }
}

fn stand_in(glyph: char) -> char {
    match glyph {
        '─' | '–' => '-',
        '│' | '▏' | '▎' | '▍' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┤' | '┬' | '◆' => {
            '+'
        }
        '█' | '▇' | '▆' | '▅' | '▉' | '▊' | '▋' | '▌' => '#',
        '▀' => '"',
        '▄' | '▃' | '▒' | '━' => '=',
        '▂' | '▁' => '_',
        '·' | '░' | '\u{2801}'..='\u{28ff}' => '.',
        '\u{2800}' => ' ',
        '…' => '~',
        '★' | '●' | '•' | '✹' => '*',
        '○' => 'o',
        '×' => 'x',
        '▲' | '↑' => '^',
        '↓' | '▾' => 'v',
        '←' => '<',
        '→' | '▸' => '>',
        '♠' => 'S',
        '♥' => 'H',
        '♦' => 'D',
        '♣' => 'C',
        '¶' => '/',
        _ => '?',
    }
}
