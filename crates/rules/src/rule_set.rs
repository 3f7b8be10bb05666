use std::fmt;

/// A reading of the traditional description.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum RuleSet {
    /// The deal, the tour, then dissolving with the leftmost column open.
    #[default]
    Classic,
    /// No tour.
    Short,
    /// No column is open while dissolving.
    Strict,
}

impl RuleSet {
    /// Every rule set, easiest first.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Short, Self::Strict];

    /// Its name in a record.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Short => "short",
            Self::Strict => "strict",
        }
    }

    /// The rule set with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.name().eq_ignore_ascii_case(name))
    }

    /// Whether each column is visited before any is dissolved.
    pub const fn has_tour(self) -> bool {
        !matches!(self, Self::Short)
    }

    /// Whether the leftmost column is open while dissolving.
    pub const fn opens_while_dissolving(self) -> bool {
        !matches!(self, Self::Strict)
    }
}

/// The rules of one game. Displays as in a record: `classic refill`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// The rule set.
    pub set: RuleSet,
    /// Whether columns are topped up to the height of the tallest before each new row.
    pub refill: bool,
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.set.name(), if self.refill { " refill" } else { "" })
    }
}
