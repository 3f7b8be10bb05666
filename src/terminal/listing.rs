//! The session's menus as one flat list, for both front ends.

use luchi_session::{Action, Calendar, DayState, DayView, Menu, Words};

const CELL: usize = 5;

pub(super) struct Item {
    pub(super) label: String,
    pub(super) note: String,
    pub(super) action: Action,
    pub(super) starts_group: bool,
}

/// After the entries come the other months, and the past days from the latest, and the shelf.
pub(super) fn items(menu: &Menu) -> Vec<Item> {
    let item = |label: &str, note: &str, action: &Action| Item {
        label: label.into(),
        note: note.into(),
        action: action.clone(),
        starts_group: false,
    };
    let mut groups: Vec<Vec<_>> = Vec::new();
    for group in &menu.groups {
        groups.push(group.entries.iter().map(|it| item(&it.label, &it.note, &it.action)).collect());
    }
    if let Some(Calendar { earlier, later, days, shelf, .. }) = &menu.calendar {
        groups
            .push(earlier.iter().chain(later).map(|it| item(&it.label, "", &it.action)).collect());
        let past = days.iter().rev().filter(|day| !day.is_chosen);
        groups.push(
            past.filter_map(|it| Some(item(&it.date, &it.result, it.choose.as_ref()?))).collect(),
        );
        groups.push(shelf.iter().map(|it| item(&it.title, &it.result, &it.action)).collect());
    }
    groups.iter_mut().skip(1).flat_map(|it| it.first_mut()).for_each(|it| it.starts_group = true);
    groups.into_iter().flatten().collect()
}

pub(super) fn texts(menu: &Menu) -> impl Iterator<Item = String> {
    let run = menu.calendar.iter().flat_map(|it| [it.progress.clone(), it.run.clone()]);
    menu.groups.iter().filter_map(|group| group.text.clone()).chain(run)
}

/// The month in weeks. A day that was played shows its result in the place of its number, and a
/// tick if its puzzle is solved.
pub(super) fn grid(calendar: &Calendar) -> Vec<String> {
    let result = |day: &DayView| match (day.stars, day.rays, day.state) {
        (Some(stars), ..) => Words::stars(stars),
        (_, Some(rays), _) => format!("☼{rays}"),
        (.., DayState::Lost) => "×".into(),
        _ => day.number.to_string(),
    };
    let cell = |day: &DayView| result(day) + if day.is_puzzle_solved { "✓" } else { " " };
    let blanks = vec![String::new(); calendar.first_weekday];
    let cells =
        [calendar.weekdays.clone(), blanks, calendar.days.iter().map(cell).collect()].concat();
    let weeks = cells.chunks(7).map(|week| week.iter().map(|it| format!("{it:>CELL$}")).collect());
    [format!("{:^1$}", calendar.title, 7 * CELL + 3)].into_iter().chain(weeks).collect()
}
