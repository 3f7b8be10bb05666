//! A buffer that clips whatever is drawn on it, and remembers what can be clicked.

use luchi_session::Words;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::ink::{Ink, Look};
use crate::terminal::screen::intent::Intent;

/// The characters of a frame: its corners clockwise from the top left, then its two sides.
pub(super) type Edge = [char; 6];

pub(super) const THIN: Edge = ['╭', '╮', '╯', '╰', '─', '│'];
pub(super) const HEAVY: Edge = ['┏', '┓', '┛', '┗', '━', '┃'];
pub(super) const DASHED: Edge = ['╭', '╮', '╯', '╰', '╌', '┆'];

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) look: Look,
    pub(super) words: Words,
    targets: Vec<(Rect, Intent)>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: Look, words: Words) -> Self {
        Self { buffer, look, words, targets: Vec::new() }
    }

    pub(super) fn finish(self) -> Vec<(Rect, Intent)> {
        self.targets
    }

    pub(super) fn on_click(&mut self, area: Rect, intent: Intent) {
        self.targets.push((area, intent));
    }

    /// The one way for text to reach the screen. Returns where it ends.
    pub(super) fn put(&mut self, x: u16, y: u16, text: &str, ink: Ink) -> u16 {
        let text = self.look.charset.printable(text, self.words);
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, &text, self.look.style(ink));
        }
        x.saturating_add(width_of(&text))
    }

    /// On the first line of `area`.
    pub(super) fn put_centred(&mut self, area: Rect, text: &str, ink: Ink) {
        self.put(area.x + area.width.saturating_sub(width_of(text)) / 2, area.y, text, ink);
    }

    pub(super) fn fill(&mut self, area: Rect, ink: Ink) {
        let style = self.look.style(ink);
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].set_char(' ').set_style(style);
        }
    }

    /// A frame with a blank inside. One line high, it has only its two sides.
    pub(super) fn frame(&mut self, area: Rect, edge: Edge, ink: Ink) {
        let [top_left, top_right, bottom_right, bottom_left, level, upright] = edge;
        for y in area.top()..area.bottom() {
            let (left, middle, right) = match (y == area.top(), y + 1 == area.bottom()) {
                (true, false) => (top_left, level, top_right),
                (false, true) => (bottom_left, level, bottom_right),
                _ => (upright, ' ', upright),
            };
            let middle = middle.to_string().repeat(area.width.saturating_sub(2).into());
            self.put(area.x, y, &format!("{left}{middle}{right}"), ink);
        }
    }
}

pub(super) fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

pub(super) fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1))).into_iter().map(Into::into).collect()
}
