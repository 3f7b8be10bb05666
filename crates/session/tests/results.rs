//! Results that a player can predict, and that nothing takes away.

mod common;

use common::*;
use luchi_session::*;

const YEAR: i64 = 365 * 86_400;

fn resume(id: &str) -> Action {
    Action::OpenGame(id.into(), Purpose::Continue)
}

fn exchange(one: &mut Player, other: &mut Player) {
    let (from_one, from_other) = (one.export(), other.export());
    one.act(Action::ImportGames(from_other));
    other.act(Action::ImportGames(from_one));
}

#[test]
fn a_move_in_a_daily_or_linked_game_leaves_the_game_in_progress_its_place_in_the_streak() {
    for other in [Action::OpenDay(TODAY), Action::OpenLink("#deal_7".into())] {
        let store = MemoryStore::default();
        let mut player = Player::sit(&store);
        let id = player.deal(WON_DEAL).act(Action::PlayAll).view().game.clone();
        player.act(other).act(Action::Advance).act(resume(&id));
        assert_eq!(player.play_out().figures(), [2, 1, 1, 1, 1]);
    }
}

#[test]
fn a_loss_is_withdrawn_until_a_later_game_has_a_result() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let lost = player.deal(WON_DEAL).play_out().deal(LOST_DEAL).play_out().view().game.clone();
    player.act(Action::OpenDay(TODAY)).act(Action::Advance);
    assert_eq!(player.act(resume(&lost)).act(Action::Undo).figures(), [3, 1, 1, 1, 1]);
    assert_eq!(player.history().statistics[0].rays.games, 1);

    player.act(Action::Redo).deal(DIM_DEAL).play_out().act(resume(&lost)).act(Action::Restart);
    let History { statistics, games, .. } = player.history();
    assert_eq!((statistics[0].rays.games, statistics[0].unaided_rays.games), (3, 3));
    assert_eq!((games[0].standing, &*games[0].offers[0].label), (Standing::Lost, "Continue"));
    assert_eq!(player.play_the_best_line().figures(), [4, 3, 2, 1, 1]);
}

#[test]
fn a_day_once_finished_stays_so_and_one_given_up_was_never_finished() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    for day in TODAY - 4..=TODAY {
        player.act(Action::OpenDay(day)).play_out();
    }
    let lost = (4..8).find(|&day| player.day(day).state == DayState::Lost).unwrap();
    player.act(Action::OpenDay(TODAY - 8 + lost as u32)).act(Action::Undo);
    assert_eq!(
        (player.day(lost).state, &*player.calendar(0).run),
        (DayState::Lost, "You have played 5 days in a row.")
    );

    player.act(Action::OpenDay(TODAY - 5)).act(Action::Advance).deal(1).act(Action::Advance);
    assert_eq!((player.day(3).state, &*player.day(3).result), (DayState::Lost, "Given up"));
    player.act(Action::OpenDay(TODAY - 5)).act(Action::Advance);
    assert_eq!(
        (player.day(3).state, &*player.calendar(0).run),
        (DayState::Begun, "You have played 5 days in a row.")
    );
}

#[test]
fn a_friends_finished_game_that_the_player_wins_is_their_win() {
    let lost = Player::sit(&MemoryStore::default()).deal(LOST_DEAL).play_out().view().clone();
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.act(Action::OpenLink(lost.game_link.clone())).act(Action::Restart).play_the_best_line();
    assert_eq!(player.figures(), [1, 1, 1, 1, 1]);

    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.act(Action::OpenLink(lost.game_link)).act(Action::Undo).act(Action::Redo);
    assert_eq!(player.figures(), [0; 5], "the friend's loss is theirs");
    while player.view().can_undo {
        player.act(Action::Undo);
    }
    assert_eq!(player.play_the_best_line().view().celebration.as_deref(), Some("Brilliant!"));
    assert_eq!(player.figures(), [1, 1, 0, 1, 1]);
}

#[test]
fn a_game_under_a_clock_years_ahead_disorders_no_later_result_on_two_devices() {
    for is_carried_first in [false, true] {
        let (home, away) = (MemoryStore::default(), MemoryStore::default());
        let (mut here, mut there) = (Player::sit(&home), Player::sit(&away));
        turn_clock_by(8 * YEAR);
        here.deal(WON_DEAL).play_out();
        turn_clock_by(-8 * YEAR);
        if is_carried_first {
            exchange(&mut here, &mut there);
        }
        there.deal(LOST_DEAL).play_out();
        here.deal(WON_DEAL).play_out();
        there.deal(WON_DEAL).play_out();
        here.deal(LOST_DEAL).play_out();
        there.deal(WON_DEAL).play_out();
        exchange(&mut here, &mut there);
        assert_eq!([here.figures(), there.figures()], [[6, 4, 4, 1, 2]; 2]);
    }
}

#[test]
fn a_solution_once_seen_marks_later_games_of_its_deal_on_every_device() {
    let friends =
        Player::sit(&MemoryStore::default()).deal(DIM_DEAL).play_the_best_line().view().clone();
    let ways: [&dyn Fn(&mut Player); 3] = [
        &|it| _ = it.deal(DIM_DEAL).act(Action::Solution).think(),
        &|it| _ = it.deal(DIM_DEAL).play_out().think().think().act(Action::WatchBest),
        &|it| {
            let id = it.act(Action::OpenLink(friends.game_link.clone())).view().game.clone();
            it.deal(5).act(Action::OpenGame(id, Purpose::Replay));
        },
    ];
    for watch in ways {
        let (home, away) = (MemoryStore::default(), MemoryStore::default());
        let (mut here, mut there) = (Player::sit(&home), Player::sit(&away));
        watch(&mut here);
        let earlier = here.figures()[2];
        let won = here.deal(DIM_DEAL).play_out().view();
        assert!(
            !won.guidance.contains("no undo") && won.share.as_ref().unwrap().text.contains(")\n")
        );
        assert!(there.deal(DIM_DEAL).play_out().view().guidance.contains("no undo"));
        exchange(&mut here, &mut there);
        assert_eq!([here.figures()[2], there.figures()[2]], [earlier; 2]);
    }
}

#[test]
fn a_friends_link_to_todays_deal_resumes_the_begun_daily() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let begun = player.act(Action::OpenDay(TODAY)).act(Action::Advance).view().clone();
    player.act(Action::OpenLink("#deal_7".into())).act(Action::OpenLink(begun.deal_link));
    assert_eq!((&player.view().game, &player.view().record), (&begun.game, &begun.record));
    assert_eq!(player.play_the_best_line().day(8).state, DayState::Won);
}

#[test]
fn the_players_own_link_wins_once_even_on_another_device() {
    let (home, away) = (MemoryStore::default(), MemoryStore::default());
    let (mut here, mut there) = (Player::sit(&home), Player::sit(&away));
    let link = here.deal(WON_DEAL).play_out().act(Action::Undo).view().game_link.clone();
    here.act(Action::Redo).deal(1).act(Action::OpenLink(link.clone()));
    assert!(here.view().won && here.message().contains("as you left it"));
    there.act(Action::OpenLink(link)).play_out();
    exchange(&mut here, &mut there);
    assert_eq!([here.figures(), there.figures()], [[1; 5]; 2]);
}

#[test]
fn each_figure_of_a_game_won_twice_belongs_to_one_line() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let id = player.deal(DIM_DEAL).play_out().view().game.clone();
    while player.view().can_undo {
        player.act(Action::Undo);
    }
    let best = player.play_the_best_line().record();
    let attempt = player.act(Action::Undo).act(Action::Undo).record();
    let row = player.history().games.remove(0);
    assert_eq!((&*row.result, row.rays), ("Won again, with more rays", best.position().score()));
    assert!(
        row.details.ends_with(&format!("rays, {} moves", best.moves().len())),
        "{}",
        row.details
    );
    assert_eq!(row.offers[0].action, resume(&id));
    let results = player.history().statistics.remove(0);
    assert_eq!((results.unaided_rays.best, Some(results.rays.best)), (1, row.rays));

    player.act(Action::OpenGame(id, Purpose::Review)).think();
    assert!(player.record() == best && player.view().course.is_some());
    assert_eq!(player.act(Action::Advance).record(), attempt);
}

#[test]
fn a_won_line_can_be_played_on_from_its_review_after_the_game_has_gone_another_way() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let won = player.deal(DIM_DEAL).play_out().view().clone();
    while player.view().can_undo {
        player.act(Action::Undo);
    }
    player.act(Action::Advance).act(Action::OpenGame(won.game, Purpose::Review)).think();
    let costly = player.view().course.as_ref().unwrap().decisions[0].clone();
    let view = player.act(costly.offer.action).act(Action::Advance).view().clone();
    assert!(view.mode == Mode::Game && won.record.starts_with(&view.record));
    assert_eq!((player.record().moves().len() + 1, player.figures()), (costly.number, [1; 5]));
}
