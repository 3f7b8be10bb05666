//! The lesson's game: the first-card player's win on one deal, stopping wherever a rule first shows.

use std::sync::LazyLock;

use luchi_rules::{
    Deal, Direction, Line, Move, NextStep, Place, Position, Record, Rules, Stage, first_card_step,
};

use crate::activity::Timeline;

/// A deal that shows every rule, in teaching order, and is won.
const DEAL: u64 = 4069;

/// A rule to teach: its message, and how to know the step that shows it.
type Topic = (&'static str, fn(&Position, &[Move]) -> bool);

const TOPICS: [Topic; 12] = [
    ("lesson-ace", |_, step| matches!(step, [Move::Play { card, .. }] if card.rank() == 1)),
    ("lesson-king", |_, step| matches!(step, [Move::Play { to: Direction::Down, .. }])),
    ("lesson-build", |_, step| matches!(step, [Move::Play { card, .. }] if card.rank() % 12 != 1)),
    ("lesson-deal", |_, step| step == [Move::Next]),
    ("lesson-covered", |position, step| {
        let covers_a_card = |from: &Place| from.index > 0 && position.stage() == Stage::Deal;
        matches!(step, [Move::Play { from, .. }] if covers_a_card(from))
    }),
    (
        "lesson-open-column",
        |position, step| matches!(step, [Move::Play { from, .. }] if is_buried(position, from)),
    ),
    ("lesson-tour", |position, step| position.stage() == Stage::Tour && step == [Move::Next]),
    ("lesson-transfer", |_, step| matches!(step, [Move::Transfer { .. }])),
    ("lesson-make-room", |_, step| matches!(step, [Move::Transfer { .. }, .., Move::Play { .. }])),
    ("lesson-dissolve", |position, step| step == [Move::Next] && overflows(position).is_some()),
    ("lesson-overflow", |position, step| step == [Move::Next] && overflows(position) == Some(true)),
    (
        "lesson-extra-row",
        |position, step| matches!(step, [Move::Play { from, .. }] if shows_the_last_two(position, from)),
    ),
];

/// Each step of the game, with its message if it is the player's to make.
static SCRIPT: LazyLock<Vec<(Vec<Move>, Option<&str>)>> = LazyLock::new(script);

pub(super) fn timeline() -> Timeline {
    Timeline::leading_to(start(), SCRIPT.iter().map(|(step, _)| step.clone()).collect())
}

/// The message for the step that comes next, if the player should make it.
pub(super) fn task(timeline: &Timeline) -> Option<&'static str> {
    SCRIPT.get(timeline.steps_done())?.1
}

/// How many tasks are done, and how many there are.
pub(super) fn progress(timeline: &Timeline) -> (usize, usize) {
    let done = SCRIPT.iter().take(timeline.steps_done()).filter(|(_, task)| task.is_some());
    (done.count(), TOPICS.len())
}

fn start() -> Record {
    Record::new(Rules::default(), Deal::Numbered(DEAL))
}

fn script() -> Vec<(Vec<Move>, Option<&'static str>)> {
    let mut position = start().position().clone();
    let mut untaught = TOPICS.to_vec();
    let mut script = Vec::new();
    while let Some(mut step) = first_card_step(&position) {
        if untaught.iter().any(|(key, _)| *key == "lesson-transfer") {
            // The first transfer is made by hand, as a step of its own.
            step.truncate(1);
        }
        let topic = untaught.iter().position(|(_, shows)| shows(&position, &step));
        for &chosen in &step {
            position.play(chosen).expect("the first-card player's moves are legal");
        }
        script.push((step, topic.map(|index| untaught.remove(index).0)));
    }
    script
}

fn is_buried(position: &Position, place: &Place) -> bool {
    position.piece_at(Place { index: place.index + 1, ..*place }).is_some()
}

/// Whether it is the last card but one of an extra row that has covered cards too.
fn shows_the_last_two(position: &Position, place: &Place) -> bool {
    matches!(place.line, Line::Extra(_)) && place.index >= 2 && is_buried(position, place)
}

/// Whether the column about to be dissolved leaves an extra row; `None` if none is about to be.
fn overflows(position: &Position) -> Option<bool> {
    match position.next_step()? {
        NextStep::Dissolve { landings, .. } => Some(matches!(landings.last()?, Line::Extra(_))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_is_taught_in_order() {
        let taught: Vec<_> = SCRIPT.iter().filter_map(|(_, task)| *task).collect();
        assert_eq!(taught, TOPICS.map(|(key, _)| key));
    }
}
