//! Verdicts, fair hints, reviews and graded deals for Luchi.

mod budget;

use std::collections::HashSet;

pub use budget::{Budget, Stop};
use luchi_rules::*;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, from the given position on.
    Win(Vec<Move>),
    /// Proved: it can't be won without the shuffle.
    Luck,
    /// Proved lost, the shuffle being spent.
    Loss,
    /// The budget ran out.
    Unknown,
}

impl Verdict {
    /// Its name in JSON.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Luck => "luck",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        }
    }
}

/// Searches for a win, knowing the stock's order and never counting on a future shuffle.
pub fn solve(position: &Position, mut budget: Budget) -> Verdict {
    for width in [4, 16, 64, 256, 1024, 4096] {
        let (mut layer, mut complete) = (vec![(position.clone(), Vec::new())], true);
        while !layer.is_empty() {
            let (mut seen, mut following) = (HashSet::new(), Vec::new());
            while let Some((here, line)) = layer.pop() {
                if here.outcome() == Outcome::Won {
                    return Verdict::Win(line);
                } else if !budget.spend() {
                    return Verdict::Unknown;
                } else if !seen.insert(here.clone()) {
                    continue;
                }
                let plays = here.playable().filter_map(|(place, _)| here.shortest_play(place));
                for step in plays.chain(here.check(Move::Next).map(|()| vec![Move::Next])) {
                    let mut there = here.clone();
                    step.iter().for_each(|&made| there.play(made).expect("a legal step"));
                    let queue = if step == [Move::Next] { &mut following } else { &mut layer };
                    queue.push((there, [&line[..], &step].concat()));
                }
            }
            following.sort_by_key(|(there, _)| PACK_SIZE - there.foundations().total());
            complete &= following.len() <= width;
            following.truncate(width);
            layer = following;
        }
        if complete {
            return if position.stage() == Stage::Shuffled { Verdict::Loss } else { Verdict::Luck };
        }
    }
    Verdict::Unknown
}

/// What the player sees and has seen.
#[derive(Clone)]
pub struct Sight(Position);

impl Sight {
    /// The sight at the end of `record`.
    pub fn of(record: &Record) -> Self {
        Self(record.position().clone())
    }
}

/// One advised step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Transfers and a play, or `next`, or `shuffle`.
    pub moves: Vec<Move>,
    /// Why.
    pub reason: Reason,
}

/// Why a step is advised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The stock is out and this step starts a line proved to win.
    WinningLine,
    /// The same, and the step is `next` although a card could be played.
    WinningLineHoldsBack,
    /// Not proved; the play makes this card available.
    Uncovers(Card),
    /// Not proved; this available card can be played after it.
    MakesRoomFor(Card),
    /// Not proved; a play, the best found.
    BestFound,
    /// Not proved; `next` although a card could be played.
    HoldBack,
    /// Not proved to win; `next`, and no card can be played.
    NothingToPlay,
    /// Proved not winnable without the shuffle; the step is just the best try.
    NoWinWithoutShuffle,
    /// Proved lost.
    NoWin,
    /// The step is `shuffle`.
    DeadEnd,
}

fn first_step(line: &[Move]) -> Vec<Move> {
    let mut steps = line.split_inclusive(|made| !matches!(made, Move::Transfer { .. }));
    steps.next().unwrap_or_default().to_vec()
}

/// Advises one step; `None` if the game is over or `stop` fired.
pub fn hint(Sight(position): &Sight, stop: Stop) -> Option<Hint> {
    let moves = first_card_step(position)?;
    let budget = Budget::positions(if position.stock().is_empty() { 50_000 } else { 0 });
    let hint = |moves, reason| (!stop()).then_some(Hint { moves, reason });
    match (solve(position, budget.until(stop)), moves[0]) {
        (_, Move::Shuffle) => hint(moves, Reason::DeadEnd),
        (Verdict::Win(line), first) if line[0] == Move::Next && first != Move::Next => {
            hint(first_step(&line), Reason::WinningLineHoldsBack)
        }
        (Verdict::Win(line), _) => hint(first_step(&line), Reason::WinningLine),
        (Verdict::Luck, _) => hint(moves, Reason::NoWinWithoutShuffle),
        (Verdict::Loss, _) => hint(moves, Reason::NoWin),
        (Verdict::Unknown, Move::Next) => hint(moves, Reason::NothingToPlay),
        (Verdict::Unknown, _) => hint(moves, Reason::BestFound),
    }
}

/// What became of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// The game is won.
    Won,
    /// Proved: the final position can be won.
    StillWinnable,
    /// Not even the start was found winnable.
    NoWinFound {
        /// Whether the start is proved not winnable without the shuffle.
        proved: bool,
    },
    /// A move threw the win away.
    Turned(Turning),
}

/// The move that threw a win away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turning {
    /// `record.prefix(moves_before)` is the last position proved winnable.
    pub moves_before: usize,
    /// The move made there.
    pub played: Move,
    /// One step from there that is proved to keep the win.
    pub better: Vec<Move>,
    /// Whether the position after `played` is proved `luck` or `loss`, not merely unknown.
    pub proved: bool,
    /// Whether the stock was out, so that nothing was hidden.
    pub could_have_known: bool,
}

/// Finds the last position that could still be won.
pub fn review(record: &Record, budget: Budget) -> Review {
    let (moves, mut proved) = (record.moves(), false);
    for moves_before in (0..=moves.len()).rev() {
        let earlier = record.prefix(moves_before);
        match (solve(earlier.position(), budget.share(16)), moves.get(moves_before)) {
            (Verdict::Win(line), None) if line.is_empty() => return Review::Won,
            (Verdict::Win(_), None) => return Review::StillWinnable,
            (Verdict::Win(line), Some(&played)) => {
                let could_have_known = earlier.position().stock().is_empty();
                let better = first_step(&line);
                let turning = Turning { moves_before, played, better, proved, could_have_known };
                return Review::Turned(turning);
            }
            (verdict, _) => proved = verdict != Verdict::Unknown,
        }
    }
    Review::NoWinFound { proved }
}

/// How hard a deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    /// Random play wins it more often than most.
    Easy,
    /// In between.
    Medium,
    /// Random play seldom wins it.
    Hard,
}

/// A deal number below 1,000,000,000 that is proved winnable; `None` only if stopped.
pub fn find_deal(rules: Rules, grade: Grade, seed: u64, stop: Stop) -> Option<u64> {
    let mut random = SplitMix64::new(seed ^ grade as u64);
    let numbers = std::iter::repeat_with(|| random.below(1_000_000_000) as u64);
    numbers.take_while(|_| !stop()).find(|&number| {
        let start = Position::new(rules, &Pack::numbered(number));
        matches!(solve(&start, Budget::positions(50_000).until(stop)), Verdict::Win(_))
    })
}
