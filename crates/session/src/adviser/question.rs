//! Work for the solver, packed so that it can be done on another thread or in another worker.

use luchi_rules::{Deal, Record, Rules};
use luchi_solver::{Budget, Grade, Hint, Review, Sight, Verdict};
use serde::{Deserialize, Serialize};

/// Something that takes thought. Equal questions have equal answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ opaque: \"question\" }"))]
pub struct Question {
    pub(super) topic: Topic,
    pub(super) record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Topic {
    Hint,
    Verdict,
    Solution,
    Review,
    /// The seed is short because it passes through JavaScript.
    Deal {
        rules: Rules,
        grade: Grade,
        seed: u32,
    },
}

/// What thinking found, for [`Action::Answer`](crate::Action::Answer).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ opaque: \"answer\" }"))]
pub struct Answer(pub(super) Box<(Question, Finding)>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Finding {
    Hint(Hint),
    Verdict(Verdict),
    Review(Review),
    Deal(Box<Record>),
}

impl Question {
    /// Works the answer out, which may take some seconds. `None` if `stop` returned true.
    pub fn think(self, stop: &(dyn Fn() -> bool + Sync)) -> Option<Answer> {
        let (record, budget) = (&self.record, Budget::default().until(stop));
        let finding = match self.topic {
            Topic::Hint => Finding::Hint(luchi_solver::hint(&Sight::of(record), stop)?),
            Topic::Verdict | Topic::Solution => {
                Finding::Verdict(luchi_solver::solve(record.position(), budget))
            }
            Topic::Review => Finding::Review(luchi_solver::review(record, budget)),
            Topic::Deal { rules, grade, seed } => {
                let number = luchi_solver::find_deal(rules, grade, seed.into(), stop)?;
                Finding::Deal(Box::new(Record::new(rules, Deal::Numbered(number))))
            }
        };
        (!stop()).then(|| Answer(Box::new((self, finding))))
    }
}
