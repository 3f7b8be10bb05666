use serde::{Deserialize, Serialize};

/// Which deal a new game gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DealChoice {
    /// Any.
    Random,
    /// Proved winnable, and often won by random play.
    Easy,
    /// Proved winnable, and sometimes won by random play.
    Medium,
    /// Proved winnable, and seldom won by random play.
    Hard,
    /// Today's, always under the classic rules.
    Daily,
    /// A number as typed. It travels as text because JavaScript would round it.
    Number(String),
}
