//! Every colour, and what stands in for it under `NO_COLOR`.

use luchi_session::Tone;
use ratatui::style::{Color, Style};

use crate::charset::Charset;

// From the 256-colour cube, which looks the same under every theme.
const FELT: u8 = 23;
const FELT_LINE: u8 = 66;
const FELT_TEXT: u8 = 152;
const GOLD: u8 = 221;
const PANEL: u8 = 234;
const SHEET: u8 = 236;
const TEXT: u8 = 253;
const FAINT: u8 = 245;
const BLACK: u8 = 16;

#[derive(Clone, Copy)]
pub(in crate::terminal::screen) struct Look {
    pub(super) charset: Charset,
    has_colour: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    // These set the background.
    Felt,
    Panel,
    Sheet,
    Highlight,
    Button,
    /// A card's paper, with its edge.
    Paper(Paper),
    /// Half a line of paper over the felt.
    Rim(Paper),
    // These keep the background that is there.
    FeltText,
    FeltLine,
    Accent,
    Faint,
    Suit(char),
    Message(Tone),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paper {
    Back,
    Covered,
    Available,
    Playable,
    /// A reason names it.
    Lit,
    UnderCursor,
}

impl Paper {
    /// The paper's colour, and its edge's.
    fn colours(self) -> (u8, u8) {
        match self {
            Self::Back => (88, 131),
            Self::Covered => (252, FAINT),
            Self::Available => (231, 249),
            Self::Playable => (229, 172),
            Self::Lit => (225, 133),
            Self::UnderCursor => (159, 25),
        }
    }
}

impl Look {
    pub(in crate::terminal::screen) fn detect(charset: Charset) -> Self {
        Self { charset, has_colour: std::env::var_os("NO_COLOR").is_none_or(|it| it.is_empty()) }
    }

    /// Whether a card can be a block of colour, instead of an outline.
    pub(super) fn has_solid_cards(self) -> bool {
        self.has_colour && self.charset == Charset::Unicode
    }

    pub(super) fn style(self, ink: Ink) -> Style {
        if self.has_colour { in_colour(ink) } else { without_colour(ink) }
    }
}

fn in_colour(ink: Ink) -> Style {
    let pen = |colour| Style::new().fg(Color::Indexed(colour));
    let on = |ground, colour| Style::reset().bg(Color::Indexed(ground)).patch(pen(colour));
    match ink {
        Ink::Felt => on(FELT, FELT_TEXT),
        Ink::Panel => on(PANEL, TEXT),
        Ink::Sheet => on(SHEET, TEXT),
        Ink::Highlight => on(GOLD, BLACK).bold(),
        Ink::Button => on(239, 231),

        Ink::Paper(paper) => on(paper.colours().0, paper.colours().1),
        Ink::Rim(paper) => on(FELT, paper.colours().0),
        Ink::FeltText => pen(FELT_TEXT),
        Ink::FeltLine => pen(FELT_LINE),
        Ink::Accent => pen(GOLD).bold(),
        Ink::Faint | Ink::Message(Tone::Thinking) => pen(FAINT),
        Ink::Suit('C') => pen(28).bold(),
        Ink::Suit('D') => pen(20).bold(),
        Ink::Suit('H') => pen(160).bold(),
        Ink::Suit(_) => pen(BLACK).bold(),
        Ink::Message(Tone::Refusal | Tone::Bad) => pen(217),
        Ink::Message(Tone::Advice) => pen(GOLD),
        Ink::Message(Tone::Good) => pen(157),
        Ink::Message(_) => pen(TEXT),
    }
}

fn without_colour(ink: Ink) -> Style {
    match ink {
        Ink::Felt | Ink::Panel | Ink::Sheet => Style::reset(),
        Ink::Rim(_) | Ink::Paper(Paper::Back | Paper::Covered) => Style::reset(),
        Ink::Paper(Paper::Available | Paper::Playable | Paper::Lit) => Style::reset().bold(),
        Ink::Highlight | Ink::Paper(Paper::UnderCursor) => Style::reset().reversed(),
        Ink::Button => Style::reset().underlined(),
        Ink::Accent | Ink::Message(Tone::Refusal | Tone::Advice) => Style::new().bold(),
        Ink::Faint | Ink::FeltLine => Style::new().dim(),
        Ink::FeltText | Ink::Suit(_) | Ink::Message(_) => Style::new(),
    }
}
