use std::ops::Range;

/// How far something too tall for its window has been moved up.
#[derive(Default)]
pub(super) struct Scroll {
    offset: u16,
    /// The player has scrolled by hand, and may have left the cursor out of sight.
    is_free: bool,
}

impl Scroll {
    pub(super) fn by(&mut self, lines: i16) {
        (self.offset, self.is_free) = (self.offset.saturating_add_signed(lines), true);
    }

    pub(super) fn follow_cursor(&mut self) {
        self.is_free = false;
    }

    /// The lines to show out of `total`, in a window of `height`.
    pub(super) fn fit(
        &mut self,
        total: u16,
        height: u16,
        cursor: Option<Range<u16>>,
    ) -> Range<u16> {
        if let Some(cursor) = cursor.filter(|_| !self.is_free) {
            self.offset = self.offset.max(cursor.end.saturating_sub(height)).min(cursor.start);
        }
        self.offset = self.offset.min(total.saturating_sub(height));
        self.offset..total.min(self.offset + height)
    }
}
