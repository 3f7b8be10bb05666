//! What counts, and how long it took.

mod common;

use common::*;
use luchi_session::*;

#[test]
fn statistics_count_what_the_player_did() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert_eq!(player.deal(1).deal(2).figures(), [0; 5]);
    assert_eq!(player.deal(WON_DEAL).play_out().figures(), [1, 1, 1, 1, 1]);
    assert_eq!(player.act(Action::Undo).act(Action::Redo).figures(), [1, 1, 1, 1, 1]);
    let won = player.view().record.clone();
    player.act(Action::Restart).act(Action::PlayAll).act(Action::Undo);
    assert_eq!(player.play_out().figures(), [2, 2, 1, 2, 2]);
    assert_eq!(player.deal(3).act(Action::Advance).figures(), [3, 2, 1, 2, 2]);
    assert_eq!(player.deal(4).figures(), [3, 2, 1, 0, 2]);
    player.act(Action::OpenRecord(won.into())).act(Action::Undo).act(Action::Redo);
    assert_eq!(player.figures(), [3, 2, 1, 0, 2]);
}

#[test]
fn the_clock_stops_while_the_table_is_hidden() {
    let best_time = |away: u64, is_hidden: bool| {
        let store = MemoryStore::default();
        let mut player = Player::sit(&store);
        player.deal(WON_DEAL).step();
        player.act(if is_hidden { Action::Hide } else { Action::Show });
        wait(away);
        player.act(Action::Show).play_out().history().statistics[0].best_seconds.unwrap()
    };
    assert_eq!(best_time(3600, true), best_time(0, true));
    assert_eq!(best_time(3600, false), best_time(0, false) + 3600);
}

#[test]
fn time_played_at_one_table_is_carried_to_another() {
    let store = MemoryStore::default();
    let mut one = Player::sit(&store);
    one.deal(WON_DEAL).step();
    let mut other = Player::sit(&store);
    other.act(Action::Hide);
    wait(3600);
    one.act(Action::Hide);
    let history = other.act(Action::Show).play_out().history();
    assert!(history.statistics[0].best_seconds.unwrap() > 3600);
}

#[test]
fn trying_a_past_game_again_gives_up_the_one_in_hand() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let won = player.deal(WON_DEAL).play_out().view().game.clone();
    player.deal(1).act(Action::Advance).act(Action::OpenGame(won, Purpose::Retry));
    assert_eq!(player.play_out().figures(), [3, 2, 2, 1, 1]);
}
