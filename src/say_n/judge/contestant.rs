//! The solution under test, as the referee meets it.

/// The other side of the protocol.
pub(super) trait Contestant {
    /// Sends a line. A contestant that has gone is noticed by listening, so a failure here is not
    /// one.
    fn tell(&mut self, line: &str);

    /// Waits for what the contestant does next, within the time limit.
    fn listen(&mut self) -> Heard;

    /// The same once the game is over, when the right answer is [`Heard::Left`].
    fn listen_after_the_end(&mut self) -> Heard {
        self.listen()
    }
}

/// What a contestant did next.
pub(super) enum Heard {
    /// A line that is not blank, trimmed.
    Line(Vec<u8>),
    /// The start of a line too long to hold.
    Overlong(Vec<u8>),
    /// The time ran out, with this much of a line waiting for its newline.
    Silence(Vec<u8>),
    /// The time ran out on a program that closed its output and ran on.
    Muted,
    /// A clean exit, or the end of the stream.
    Left,
    /// A clean exit that left some of Grant's lines unread.
    LeftUnread,
    /// Any other exit, described.
    Crashed(String),
}

impl Heard {
    /// What it wrote, if anything, be that a whole line or not.
    pub(super) fn output(&self) -> Option<&[u8]> {
        match self {
            Self::Line(line) | Self::Overlong(line) => Some(line),
            Self::Silence(partial) if !partial.is_empty() => Some(partial),
            _ => None,
        }
    }
}
