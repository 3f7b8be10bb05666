//! Graded deals.

mod common;

use common::*;
use luchi_rules::*;
use luchi_solver::*;

/// A player that shares neither the grader's code nor its random numbers: any legal play will do.
fn wins_of_another_random_player(start: &Position, games: u64) -> usize {
    let wins = |seed: &u64| {
        let (mut position, mut random) = (start.clone(), SplitMix64::new(seed + 1000));
        while position.outcome() == Outcome::Playing {
            let ways = position.available().flat_map(|(at, _)| Direction::BOTH.map(|to| (at, to)));
            let mut steps: Vec<_> =
                ways.filter_map(|(at, to)| position.moves_to_play(at, to).ok()).collect();
            random.mix(&mut steps);
            let step = steps.pop().or_else(|| first_card_step(&position)).unwrap();
            step.into_iter().for_each(|chosen| position.play(chosen).unwrap());
        }
        position.outcome() == Outcome::Won
    };
    (0..games).filter(wins).count()
}

#[test]
fn graded_deals_are_winnable_and_another_player_finds_them_in_order_of_difficulty() {
    for rules in every_rules() {
        let wins = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| -> usize {
            let wins_of_deal = |seed| {
                let number = find_deal(rules, grade, seed, NEVER).unwrap();
                let start = Position::new(rules, &Pack::numbered(number));
                assert!(number < 1_000_000_000);
                assert_eq!(solve(&start, Budget::default()).name(), "win");
                wins_of_another_random_player(&start, 100)
            };
            (0..4).map(wins_of_deal).sum()
        });
        assert!(wins.is_sorted_by(|easier, harder| easier > harder), "{rules}: {wins:?}");
    }
}

#[test]
fn the_seed_decides_the_deal() {
    let deal = |seed| find_deal(Rules::default(), Grade::Medium, seed, NEVER);
    assert_eq!(deal(1), deal(1));
    assert_ne!(deal(1), deal(2));
}

#[test]
fn a_stopped_search_offers_no_deal() {
    assert_eq!(find_deal(Rules::default(), Grade::Easy, 1, &|| true), None);
}
