//! Work for the solver, packed so that it can be done on another thread or in another worker.

use luchi_rules::{Deal, Move, Record, RuleSet, Rules};
use luchi_solver::{Budget, Grade, Review, Sight, Verdict};
use serde::{Deserialize, Serialize};

use crate::interface::deal_choice::DealChoice;
use crate::text_form::{self, TextForm};
use crate::view::words::Words;
use crate::view::words::language::Language;

/// Something that takes thought. Equal questions have equal answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ opaque: \"question\" }"))]
pub struct Question {
    pub(crate) topic: Topic,
    #[serde(with = "text_form")]
    pub(crate) record: Record,
    pub(crate) language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Topic {
    Hint,
    Verdict,
    Solution,
    Review,
    Deal { choice: DealChoice, rule_set: String, refill: bool, seed: TextForm<u64> },
}

/// What thinking found, for [`Action::Answer`](crate::Action::Answer).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ opaque: \"answer\" }"))]
pub struct Answer(pub(crate) Box<(Question, Finding)>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Advice(Advice),
    Verdict(Judgement),
    Solution(Vec<TextForm<Move>>),
    Deal(Box<TextForm<Record>>),
}

/// A hint, or the result of a review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(crate) text: String,
    /// The move that the table points at.
    pub(crate) pointer: Option<TextForm<Move>>,
    /// The number of moves before the one that lost the game, and what to say on returning there.
    pub(crate) turning: Option<(usize, Box<Advice>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub(crate) text: String,
    /// `None` while nothing is proved.
    pub(crate) winnable: Option<bool>,
}

impl Question {
    /// Works the answer out, which may take some seconds. `None` if `stop` returned true.
    pub fn think(self, stop: &(dyn Fn() -> bool + Sync)) -> Option<Answer> {
        let (record, words) = (&self.record, Words::new(self.language));
        let budget = Budget::positions(Budget::DEFAULT_POSITIONS).until(stop);
        let finding = match &self.topic {
            Topic::Hint => {
                let hint = luchi_solver::hint(&Sight::of(record), stop)?;
                Finding::Advice(pointing(words.hint(record.position(), &hint), &hint.moves))
            }
            Topic::Verdict | Topic::Solution => {
                match luchi_solver::solve(record.position(), budget) {
                    Verdict::Win(line) if self.topic == Topic::Solution => {
                        Finding::Solution(line.into_iter().map(TextForm).collect())
                    }
                    verdict => Finding::Verdict(judge(words, record, &verdict)),
                }
            }
            Topic::Review => {
                Finding::Advice(advise(words, record, &luchi_solver::review(record, budget)))
            }
            Topic::Deal { choice, rule_set, refill, seed } => {
                let rules = Rules { set: RuleSet::from_name(rule_set)?, refill: *refill };
                let number = luchi_solver::find_deal(rules, grade_of(choice)?, seed.0, stop)?;
                Finding::Deal(Box::new(TextForm(Record::new(rules, Deal::Numbered(number)))))
            }
        };
        (!stop()).then(|| Answer(Box::new((self, finding))))
    }
}

fn grade_of(choice: &DealChoice) -> Option<Grade> {
    match choice {
        DealChoice::Easy => Some(Grade::Easy),
        DealChoice::Medium => Some(Grade::Medium),
        DealChoice::Hard => Some(Grade::Hard),
        DealChoice::Random | DealChoice::Daily | DealChoice::Number(_) => None,
    }
}

fn pointing(text: String, step: &[Move]) -> Advice {
    Advice { text, pointer: step.last().copied().map(TextForm), turning: None }
}

fn judge(words: Words, record: &Record, verdict: &Verdict) -> Judgement {
    let winnable = match verdict {
        Verdict::Win(_) => Some(true),
        Verdict::Luck | Verdict::Loss => Some(false),
        Verdict::Unknown => None,
    };
    Judgement { text: words.verdict(record.position(), verdict), winnable }
}

fn advise(words: Words, record: &Record, review: &Review) -> Advice {
    let turning = match review {
        Review::Turned(turning) => {
            let then = record.prefix(turning.moves_before);
            let step = words.step(then.position(), &turning.better);
            let text = words.say_with("review-returned", &[("step", step.into())]);
            Some((turning.moves_before, Box::new(pointing(text, &turning.better))))
        }
        _ => None,
    };
    Advice { text: words.review(record, review), pointer: None, turning }
}
