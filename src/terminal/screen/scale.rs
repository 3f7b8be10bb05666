//! How large the cards are.

use luchi_rules::COLUMNS;
use ratatui::layout::Size;

/// Thirteen of the narrowest cards, edge to edge, and a few lines of them.
pub(super) const SMALLEST_WINDOW: Size = Size::new(67, 16);

#[derive(Clone, Copy, Default)]
pub(super) struct Scale {
    pub(super) width: u16,
    /// From one column to the next.
    pub(super) pitch: u16,
    /// The left edge of the first column.
    pub(super) left: u16,
    /// Blank lines above the foundations.
    pub(super) margin: u16,
    pub(super) column_card_height: u16,
    pub(super) pile_height: u16,
    pub(super) row_card_height: u16,
    /// The lines that show of a covered card in a column.
    pub(super) overlap: u16,
}

impl Scale {
    /// The scales for a window, from the roomiest to the tightest. They differ only in heights,
    /// so that a column stays where it is as the table fills.
    pub(super) fn ladder(window: Size) -> [Self; 11] {
        let room = window.width.saturating_sub(2) / COLUMNS as u16;
        let (width, full) = match (room, window.height) {
            (12.., 40..) => (11, 7),
            (10.., 34..) => (9, 7),
            (8.., 26..) => (7, 5),
            _ => (5, 3),
        };
        let pitch = room.clamp(width, width + 2);
        let left = window.width.saturating_sub(pitch * (COLUMNS as u16 - 1) + width) / 2;
        let middle = full.min(5);
        let heights = [
            (full, full, full, 2),
            (full, middle, middle, 2),
            (full, full, full, 1),
            (full, middle, middle, 1),
            (full, 3, 3, 1),
            (middle, 3, 3, 1),
            (3, 3, 3, 1),
            (3, 3, 1, 1),
            (3, 1, 3, 1),
            (3, 1, 1, 1),
            (1, 1, 1, 1),
        ];
        heights.map(|(column_card_height, pile_height, row_card_height, overlap)| Self {
            width,
            pitch,
            left,
            margin: u16::from(window.height >= 26),
            column_card_height,
            pile_height,
            row_card_height,
            overlap,
        })
    }

    /// The left edge of the column with this index.
    pub(super) fn column_x(self, index: usize) -> u16 {
        self.left + self.pitch * index as u16
    }

    /// The cells that show of a covered card in an extra row: its edge and its index.
    pub(super) fn row_overlap(self) -> u16 {
        if self.width > 5 { 5 } else { 4 }
    }
}
