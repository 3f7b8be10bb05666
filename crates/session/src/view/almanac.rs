//! The results of the days as a calendar.

use super::words::sentences;
use super::{Calendar, DayState, DayView, Entry, Group, Medal, Menu, MonthView, Offer, Words};
use crate::action::Action;
use crate::activity::Mark;
use crate::library::{Days, GameResult, PuzzleLog};
use crate::values::{Day, MenuChoice, Phrase, PuzzleChoice, Source};

pub(crate) struct Almanac<'a> {
    pub(crate) today: Day,
    /// The day whose deal and puzzle are on offer.
    pub(crate) chosen: Day,
    pub(crate) days: &'a Days,
    pub(crate) log: &'a PuzzleLog,
    pub(crate) words: Words,
}

impl Menu {
    /// With the calendar of the month that holds `shown`.
    pub(crate) fn of_day(almanac: &Almanac, shown: Day) -> Self {
        let Almanac { today, chosen, words, .. } = *almanac;
        let DayView { result, state, .. } = almanac.day(chosen);
        let deal = Entry {
            is_done: matches!(state, DayState::Won | DayState::Lost),
            ..Entry::new(words.say("daily"), result, chosen.opening())
        };
        let mark = almanac.log.mark(&Source::Daily(chosen));
        let choice =
            if chosen == today { PuzzleChoice::Daily } else { PuzzleChoice::Day(chosen.date()) };
        let puzzle = Entry {
            is_done: mark.is_some_and(Mark::is_solved),
            ..Entry::new(words.say("daily-puzzle"), words.mark(mark), Action::Puzzle(choice))
        };
        let title = Phrase::on(if chosen == today { "day-title" } else { "day-and-month" }, chosen);
        let groups = vec![Group { text: None, entries: vec![deal, puzzle] }];
        Self { calendar: Some(almanac.calendar(shown)), ..Self::new(words.phrase(&title), groups) }
    }
}

impl Almanac<'_> {
    fn calendar(&self, shown: Day) -> Calendar {
        let (words, first) = (self.words, shown.months_back(0));
        let months: Vec<_> = self.today.months_backwards().collect();
        let months_ago = months.iter().take_while(|&&it| it > first).count();
        let offer = |months_ago: usize| {
            let MonthView { title, action, .. } = self.month(*months.get(months_ago)?, months_ago);
            Some(Offer { label: title, action })
        };
        let month = self.month(first, months_ago);
        let medals = Medal::ALL.map(|it| (it, it.stars_needed(first.rest_of_month().count())));
        let next =
            medals.into_iter().find(|&(_, needed)| needed > month.stars).map(|(medal, needed)| {
                let blanks = [
                    ("medal", words.say(medal.key()).into()),
                    ("count", (needed - month.stars).into()),
                ];
                words.say_with("medal-next", &blanks)
            });
        let standing =
            if month.stars == 0 { words.say("month-empty") } else { month.result.clone() };
        let begun = self.days.first().map(|day| day.months_back(0));
        let others = months
            .iter()
            .enumerate()
            .filter(|(_, it)| **it != first && begun.is_some_and(|begun| **it >= begun));
        Calendar {
            title: month.title.clone(),
            run: words.phrase(&Phrase::new("day-run").with("count", self.days.run(self.today))),
            weekdays: words.say("weekdays").split(' ').map(String::from).collect(),
            first_weekday: first.weekday(),
            days: first.rest_of_month().map(|day| self.day(day)).collect(),
            earlier: offer(months_ago + 1),
            later: months_ago.checked_sub(1).and_then(offer),
            progress: sentences([Some(standing), next]),
            medals: medals.into(),
            month,
            shelf: others.map(|(ago, &it)| self.month(it, ago)).filter(|it| it.stars > 0).collect(),
        }
    }

    fn month(&self, first: Day, months_ago: usize) -> MonthView {
        let come = first.rest_of_month().filter(|&day| day <= self.today);
        let stars = come.filter_map(|day| self.days.on(day)?.stars).map(usize::from).sum();
        let (words, medal) = (self.words, Medal::for_stars(stars, first.rest_of_month().count()));
        let earned = medal
            .map(|it| words.say_with("medal-earned", &[("medal", words.say(it.key()).into())]));
        MonthView {
            number: first.parts()[1],
            title: words.phrase(&Phrase::on("month-title", first)),
            stars,
            medal,
            result: sentences([
                Some(words.say_with("month-stars", &[("count", stars.into())])),
                earned,
            ]),
            action: Action::Menu(MenuChoice::Today(months_ago)),
        }
    }

    fn day(&self, day: Day) -> DayView {
        let Self { today, days, words, .. } = *self;
        let played = days.on(day).filter(|_| day <= today);
        let (rays, is_unaided) = played.and_then(|it| it.rays).unzip();
        let (state, key) = match played.map(|it| it.result) {
            None => (DayState::Unplayed, "day-unplayed"),
            Some(None) => (DayState::Begun, "result-unfinished"),
            Some(Some(GameResult::Lost)) => (DayState::Lost, "result-lost"),
            Some(Some(GameResult::Abandoned)) => (DayState::Lost, "result-abandoned"),
            Some(_) if is_unaided == Some(true) => (DayState::Won, "day-won"),
            Some(_) => (DayState::Won, "day-won-aided"),
        };
        let best = played.and_then(|it| it.best).filter(|&best| Some(best) > rays);
        let better = best.map(|best| format!(". {}", words.with_rays("day-best", best)));
        let stars = played.and_then(|it| it.stars);
        let result = words.with_rays(key, rays.unwrap_or(0)) + &better.unwrap_or_default();
        DayView {
            number: day.parts()[2],
            date: words.phrase(&Phrase::on("day-and-month", day)),
            state,
            result: sentences([stars.map(Words::stars), Some(result)]),
            stars,
            rays,
            is_aided: is_unaided == Some(false),
            best,
            is_today: day == today,
            action: (day <= today).then(|| day.opening()),
            choose: (day <= today).then(|| Action::Menu(MenuChoice::Day(day.date()))),
            is_chosen: day == self.chosen,
            is_puzzle_solved: self.log.is_solved(&Source::Daily(day)),
        }
    }
}

impl Day {
    pub(super) fn opening(self) -> Action {
        Action::OpenDay(self.date())
    }

    /// As actions give it.
    fn date(self) -> u32 {
        self.number() as u32
    }
}
