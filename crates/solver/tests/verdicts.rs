//! Known verdicts, whole deals and budgets.

mod common;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use common::*;
use luchi_rules::*;
use luchi_solver::*;

fn assert_wins(game: Record, verdict: Verdict) {
    let Verdict::Win(line) = verdict else { panic!("{verdict:?} for\n{game}") };
    assert_eq!(after(game, &line).position().outcome(), Outcome::Won);
}

#[test]
fn every_known_verdict_is_reached() {
    assert_eq!(cases().len(), 31);
    for Case { name, record, verdict } in cases() {
        let found = solve(record.position(), Budget::default());
        assert_eq!(found.name(), verdict, "{name}");
        if verdict == "win" {
            assert_wins(record, found);
        }
    }
}

#[test]
fn whole_deals_are_won_under_all_rules() {
    for rules in every_rules() {
        for game in (1..=20).map(|number| Record::new(rules, Deal::Numbered(number))) {
            let verdict = solve(game.position(), Budget::default());
            assert_wins(game, verdict);
        }
    }
}

#[test]
fn finished_games_have_verdicts_too() {
    let mut outcomes = Vec::new();
    for game in (1..=10).map(|number| first_card_until(new_game(RuleSet::Short, number), |_| false))
    {
        let outcome = game.position().outcome();
        let expected = if outcome == Outcome::Won { Verdict::Win(vec![]) } else { Verdict::Loss };
        assert_eq!(solve(game.position(), Budget::default()), expected);
        outcomes.push(outcome);
    }
    assert!(outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost));
}

#[test]
fn too_small_a_budget_gives_unknown_and_never_another_answer() {
    for Case { record, .. } in cases() {
        let answer = solve(record.position(), Budget::default());
        assert_eq!(solve(record.position(), Budget::positions(0)), Verdict::Unknown);
        for positions in (0..16).map(|power| 1 << power) {
            let verdict = solve(record.position(), Budget::positions(positions));
            assert!(verdict == Verdict::Unknown || verdict == answer);
        }
    }
}

#[test]
fn stop_is_polled_often_and_obeyed_at_once() {
    let budget = Budget::positions(100_000);
    let mut games = (1..).map(|number| new_game(RuleSet::Strict, number));
    let hard = games.find(|game| solve(game.position(), budget) == Verdict::Unknown).unwrap();
    let polls = AtomicU32::new(0);
    let twentieth_poll = || polls.fetch_add(1, Relaxed) == 19;
    assert_eq!(solve(hard.position(), budget.until(&twentieth_poll)), Verdict::Unknown);
    assert_eq!(polls.into_inner(), 20);
}
