//! The coach's targets, on deals that had no part in tuning it. Times are as in `rows`.

use std::time::Duration;

use luchi_rules::*;
use luchi_solver::*;

use crate::people::Judge;
use crate::rows::{percentiles, timed};

const NEVER: Stop = &|| false;

/// The games behind a judge's mean.
const GAMES: u64 = 150;

fn env(name: &str, d: u64) -> u64 { std::env::var(name).map_or(d, |it| it.parse().unwrap()) }

/// Each rule set with so many deals under the classic rules, and a quarter as many under the others.
fn deals(classic: u64) -> impl Iterator<Item = (&'static str, Vec<Record>)> {
    let classic = env("N", classic);
    RuleSet::ALL.into_iter().take(env("SETS", 3) as usize).zip([classic, classic / 4, classic / 4]).map(|(set, count)| {
        let start = |number| Record::new(Rules { set, refill: false }, Deal::Numbered(number + env("FROM", 0)));
        (set.name(), (1..=count).map(start).collect())
    })
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn percent(cases: impl IntoIterator<Item = bool>) -> String {
    format!("{:.1}%", 100.0 * mean(cases.into_iter().map(f64::from)))
}

fn rays(scores: impl IntoIterator<Item = Option<u8>>) -> f64 {
    mean(scores.into_iter().map(|score| f64::from(score.unwrap_or(0))))
}

fn times(all: Vec<Duration>) -> String {
    format!("mean {:.1?}, {}", all.iter().sum::<Duration>() / all.len() as u32, percentiles(all))
}

pub(crate) fn first_tips() {
    println!("the first tip of won games of 1-9 rays (targets: 1.4 rays, a ray in 60%, harmful in 5%, 95% with a reason, 300 ms)");
    for (name, starts) in deals(600) {
        let (mut found, mut spent, mut gains) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        for (number, start) in starts.into_iter().enumerate() {
            let judges = [number % 3, (number + 1 + number / 3 % 2) % 3].map(|it| Judge::ALL[it]);
            // Wins are rare under some rules, so each deal is played until one comes.
            let mut games = (0..20).map(|seed| judges[0].play(start.clone(), (number as u64) << 8 | seed));
            let Some(game) = games.find(|it| matches!(it.position().score(), Some(1..=9))) else { continue };
            let (coaching, time) = timed(|| tips(&game, &[], NEVER).expect("it isn't stopped"));
            for (judge, gains) in judges.into_iter().zip(&mut gains) {
                gains.push(coaching.tips.first().map_or(0.0, |tip| {
                    let faced = game.prefix(tip.moves_before);
                    let after = |step| rays(judge.scores(&faced, step, GAMES));
                    after(&tip.better) - after(&tip.played)
                }));
            }
            found.push(coaching);
            spent.push(time);
        }
        let all = || found.iter().flat_map(|it| &it.tips);
        let claimed = mean(found.iter().map(|it| it.tips.first().map_or(0.0, |tip| f64::from(tip.gain) / 10.0)));
        println!("  {name:8}{} games, {} tips; {} with a tip, {} with praise; claimed {claimed:.2}", found.len(), all().count(),
            percent(found.iter().map(|it| !it.tips.is_empty())), percent(found.iter().map(|it| it.praise.is_some())));
        for (who, gains) in ["the game's player", "another judge"].into_iter().zip(gains) {
            println!("    followed by {who}: {:.2} rays, a ray in {}, harmful in {}", mean(gains.clone()),
                percent(gains.iter().map(|&it| it >= 1.0)), percent(gains.iter().map(|&it| it < 0.0)));
        }
        println!("    {} with a reason, {} with a habit", percent(all().map(|it| it.contrast.is_some())), percent(all().map(|it| it.habit.is_some())));
        println!("    {}", times(spent));
    }
}

pub(crate) fn checks() {
    println!("the check during play (targets: +2.5 rays, 3 stops, 5 ms on average and 50 at worst)");
    for (name, starts) in deals(400) {
        let [careful, coached] = [play_careful, play_coached].map(|play| Vec::from_iter(starts.iter().map(|it| play(it.position()))));
        let [before, after] = [&careful, &coached].map(|games| rays(games.iter().map(|it| it.score)));
        let stops = mean(coached.iter().map(|it| it.stops as f64));
        println!("  {name:8}careful {before:.2}, coached {after:.2}, with {stops:.2} stops; over 3 in {}", percent(coached.iter().map(|it| it.stops > 3)));
        let (mut spent, mut scores) = (Vec::new(), Vec::new());
        for (seed, mut game) in (0..).zip(starts) {
            let (judge, mut random) = (Judge::ALL[seed as usize % 3], SplitMix64::new(seed));
            let alone = judge.play(game.clone(), seed).position().score();
            while let Some(step) = judge.step(game.position(), &mut random) {
                let (tip, time) = timed(|| check_step(game.position(), &step, NEVER));
                spent.extend(game.position().stock().is_empty().then_some(time));
                tip.map_or(step, |it| it.better).into_iter().for_each(|it| game.play(it).expect("a legal step"));
            }
            scores.push([alone, game.position().score()]);
        }
        let [before, after] = [0, 1].map(|side| rays(scores.iter().map(|it| it[side])));
        println!("    the judges {before:.2}, coached {after:.2}; with the stock out, {}", times(spent));
    }
}

pub(crate) fn goals() {
    println!("goals (targets: a correlation of 0.7 with a judge's mean, 20 ms)");
    for (name, starts) in deals(400) {
        let (goals, spent): (Vec<_>, Vec<_>) = starts.iter().map(|it| timed(|| Goals::of(it.rules(), it.deal()))).unzip();
        let targets: Vec<_> = goals.iter().map(|it| rays([it.target])).collect();
        println!("  {name:8}target {:.1}, any win in {}, great {:.1}; {}", mean(targets.clone()), percent(goals.iter().map(|it| it.target.is_none())), rays(goals.iter().map(|it| Some(it.great))), times(spent));
        for judge in Judge::ALL {
            let scores: Vec<_> = starts.iter().map(|it| judge.scores(it, &[], GAMES)).collect();
            let means: Vec<_> = scores.iter().map(|it| rays(it.clone())).collect();
            let stars = || goals.iter().zip(&scores).flat_map(|(goals, scores)| scores.iter().map(|&it| goals.stars(it)));
            println!("    {judge:?}: {:.2} rays, correlation {:.2}; two stars in {}, three in {}", mean(means.clone()), correlation(&targets, &means), percent(stars().map(|it| it >= 2)), percent(stars().map(|it| it == 3)));
        }
    }
}

fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let covariance = |xs: &[f64], ys: &[f64]| {
        mean(xs.iter().zip(ys).map(|(x, y)| x * y)) - mean(xs.to_vec()) * mean(ys.to_vec())
    };
    covariance(one, other) / (covariance(one, one) * covariance(other, other)).sqrt()
}
