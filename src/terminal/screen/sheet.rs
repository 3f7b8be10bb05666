use super::intent::{Intent, Page};
use super::scroll::Scroll;
use crate::terminal::reading::Passage;

/// A title, something to read, and something to choose.
pub(super) struct Sheet {
    pub(super) page: Page,
    pub(super) title: String,
    pub(super) passages: Vec<Passage>,
    pub(super) choices: Vec<Choice>,
    pub(super) selected: usize,
    pub(super) scroll: Scroll,
}

pub(super) struct Choice {
    pub(super) label: String,
    pub(super) note: String,
    pub(super) key: Option<char>,
    pub(super) intent: Intent,
    pub(super) starts_group: bool,
}

impl Sheet {
    pub(super) fn selection(&self) -> Intent {
        self.choices.get(self.selected).map_or(Intent::Close, |choice| choice.intent.clone())
    }

    pub(super) fn shortcut(&self, key: char) -> Option<Intent> {
        self.choices.iter().find(|it| it.key == Some(key)).map(|choice| choice.intent.clone())
    }

    /// Moves the selection round the choices; with none, scrolls the text.
    pub(super) fn step(&mut self, by: i16) {
        match self.choices.len() {
            0 => self.scroll.by(by),
            count => {
                self.selected = (self.selected + count).saturating_add_signed(by.into()) % count;
                self.scroll.follow_cursor();
            }
        }
    }
}
