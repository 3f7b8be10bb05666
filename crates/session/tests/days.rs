//! The deals of the day, on 8 March 2027.

mod common;

use common::*;
use luchi_session::*;

impl Player<'_> {
    fn finish_day(&mut self, date: u32) -> &mut Self {
        self.act(Action::OpenDay(date)).play_out()
    }
}

#[test]
fn the_month_is_laid_out_and_only_days_that_have_come_open() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let (march, february) = (player.calendar(0), player.calendar(1));
    assert_eq!((&*march.title, march.first_weekday, march.days.len()), ("March 2027", 0, 31));
    assert_eq!((&*february.title, february.days.len()), ("February 2027", 28));
    assert!(march.later.is_none() && february.later.is_some());
    assert_eq!(march.days.iter().filter(|day| day.action.is_some()).count(), 8);

    let view = player.act(march.days[2].action.clone().unwrap()).view();
    assert_eq!(view.title, "Deal of the day, 3 March 2027");
    assert_eq!(view.record, "luchi 1\nrules classic\ndeal 20270303\n\n");
    for date in [TODAY + 1, 20_270_230, 7] {
        assert!(player.act(Action::OpenDay(date)).message().contains("not come"));
    }
}

#[test]
fn a_day_opens_beside_the_game_in_progress_and_keeps_its_place() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.deal(WON_DEAL).act(Action::Advance);
    let begun = player.act(Action::OpenDay(TODAY)).act(Action::Advance).record();
    assert_eq!(player.standings(), [Standing::Unfinished; 2]);
    assert_eq!(player.day(8).state, DayState::Begun);
    player.act(Action::OpenDay(TODAY - 1));
    assert_eq!(player.act(Action::OpenDay(TODAY)).record(), begun);
}

#[test]
fn the_run_counts_days_caught_up_and_waits_for_today() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert!(
        player.finish_day(TODAY - 1).finish_day(TODAY - 3).calendar(0).run.contains("good start")
    );
    assert_eq!(player.finish_day(TODAY - 2).calendar(0).run, "You have played 3 days in a row.");
    assert_eq!(player.finish_day(TODAY).calendar(0).run, "You have played 4 days in a row.");
}

#[test]
fn the_game_begun_first_on_any_device_is_the_result_and_a_later_one_is_the_best() {
    let (home, away) = (MemoryStore::default(), MemoryStore::default());
    let (mut here, mut there) = (Player::sit(&home), Player::sit(&away));
    here.act(Action::OpenDay(TODAY)).step();
    let best = there.act(Action::OpenDay(TODAY)).play_the_best_line().view().sun.rays;
    let first = here.play_out().record().position().score();
    assert!(first < Some(best));

    let (from_here, from_there) = (here.export(), there.export());
    for (player, export) in [(&mut here, from_there), (&mut there, from_here)] {
        let day = player.act(Action::Import(export)).day(8);
        assert_eq!((day.rays, day.best, day.is_aided), (first, Some(best), false));
    }
}

#[test]
fn an_aided_result_is_marked_in_the_calendar_and_when_it_is_shared() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.act(Action::OpenDay(TODAY)).act(Action::Advance).act(Action::Undo).play_the_best_line();
    let shared = player.view().share.clone().unwrap();
    assert!(shared.text.ends_with("●\nLuchi. Deal of the day, 8 March 2027"), "{}", shared.text);
    assert!(shared.text.contains(")\n") && shared.link == "luchi_1/rules_classic/deal_20270308");
    assert!(player.day(8).is_aided);
}

#[test]
fn everyone_gets_the_same_puzzle_of_the_day() {
    let [one, other] = [(); 2].map(|()| {
        let store = MemoryStore::default();
        let mut player = Player::sit(&store);
        let puzzle = player.act(Action::Puzzle(PuzzleChoice::Daily)).think().record();
        player.play_the_best_line();
        assert!(player.menu(MenuChoice::Today(0)).groups[0].entries[1].is_done);
        puzzle
    });
    assert_eq!(one, other);
}

#[test]
fn a_finished_day_is_shown_by_the_calendar_and_dealt_afresh_as_a_new_game() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert!(player.finish_day(TODAY).deal(1).act(Action::OpenDay(TODAY)).view().result.is_some());
    assert!(player.new_game("classic", DealChoice::Daily).record().moves().is_empty());
}

#[test]
fn a_past_day_offers_its_deal_and_its_puzzle() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let choose = player.day(3).choose.unwrap();
    let puzzle = player.act(choose).reply.menu.take().unwrap().groups.remove(0).entries.remove(1);
    player.act(puzzle.action).think().play_the_best_line();
    assert_eq!(player.view().title, "Puzzle of the day, 3 March 2027");
    assert!(player.day(3).is_puzzle_solved && !player.day(8).is_puzzle_solved);
    assert!(player.choose(PuzzleChoice::Day(TODAY + 1)).message().contains("not come"));
}

#[test]
fn stars_earn_a_medal_and_the_month_goes_on_the_shelf() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let needed = player.calendar(1).medals[0].1;
    let mut dates = 20_270_201..=20_270_228;
    while player.calendar(1).month.stars < needed {
        assert_eq!(player.calendar(1).month.medal, None);
        player.act(Action::OpenDay(dates.next().unwrap())).play_the_best_line();
    }
    let february = player.calendar(1);
    let stars = february.days.iter().filter_map(|day| day.stars).map(usize::from).sum();
    assert_eq!((february.month.stars, february.month.medal), (stars, Some(Medal::Bronze)));
    assert!(february.progress.contains("needed for silver: "));
    let shelf = player.calendar(0).shelf;
    assert_eq!(
        shelf.iter().map(|it| (it.number, it.medal)).collect::<Vec<_>>(),
        [(2, Some(Medal::Bronze))]
    );
}

#[test]
fn today_is_offered_only_between_games_and_only_until_it_is_played() {
    let offers = |player: &Player, label| player.view().offers.iter().any(|it| it.label == label);
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert!(!offers(&player, "Deal of the day"));
    assert!(offers(player.deal(DIM_DEAL).play_out(), "Deal of the day"));
    player.deal(5);
    assert!(offers(&Player::sit(&store), "Deal of the day"));
    player.act(Action::Advance);
    assert!(!offers(&Player::sit(&store), "Deal of the day"));
    player.finish_day(TODAY);
    assert!(!offers(&player, "Deal of the day") && offers(&player, "Puzzle of the day"));
}
