//! `--ascii`: one pass over the finished frame, so that no view can forget it.

use ratatui::buffer::Buffer;

pub(super) fn convert(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        let stand_in = match cell.symbol().chars().next().unwrap_or(' ') {
            '─' | '–' => '-',
            '│' => '|',
            '╭' | '╮' | '╰' | '╯' | '└' | '┤' | '┬' | '┼' => '+',
            '█' | '▇' | '▆' | '▅' | '▀' => '#',
            '▄' | '▃' => '=',
            '▂' | '▁' => '_',
            '┊' => ':',
            '·' | '░' => '.',
            '…' => '~',
            '★' | '●' => '*',
            '×' => 'x',
            '▲' | '↑' => '^',
            '↓' => 'v',
            '←' => '<',
            '→' | '▸' => '>',
            '♠' => 'S',
            '♥' => 'H',
            '♦' => 'D',
            '♣' => 'C',
            '¶' => '/',
            _ => '?',
        };
        cell.set_char(stand_in);
    }
}
