//! Which version of a game grew from which, with no clock involved.
//!
//! A *sitting* is a run of changes made to one copy of a game at one table, and has a random mark.
//! Versions are never merged, so they form a tree, and a version is its path from the root: each
//! sitting on the way, with how many of that sitting's changes it holds.

use serde::{Deserialize, Serialize};

use crate::library::game::MOST_PAIRS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ancestry(Vec<(u64, u32)>);

impl Ancestry {
    pub(crate) fn rooted_at(mark: u64) -> Self {
        Self(vec![(mark, 0)])
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn add_change(&mut self, sitting: u64) {
        match self.0.last_mut() {
            Some((mark, changes)) if *mark == sitting => *changes = changes.saturating_add(1),
            _ => self.begin(sitting),
        }
    }

    /// Credits the last change to another sitting, because the first went on without it.
    pub(crate) fn fork(&mut self, sitting: u64) {
        if let Some((_, changes)) = self.0.last_mut() {
            *changes = changes.saturating_sub(1);
        }
        self.begin(sitting);
    }

    /// A full path starts again as a root. The worst that can come of that is a second version.
    fn begin(&mut self, sitting: u64) {
        if self.len() >= MOST_PAIRS {
            self.0.clear();
        }
        self.0.push((sitting, 1));
    }

    /// Whether `later` is this version, or grew from it.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let Some((&(mark, changes), earlier)) = self.0.split_last() else { return false };
        later.0.starts_with(earlier)
            && later.0.get(earlier.len()).is_some_and(|it| it.0 == mark && it.1 >= changes)
    }
}
