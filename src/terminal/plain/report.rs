//! What plain mode says, as lines.

use luchi_rules::{Move, Record};
use luchi_session::{Action, Event, Menu, News, Reply, View, Words};

use crate::terminal::buttons;
use crate::terminal::listing::{self, Item};
use crate::terminal::reading::Passage;
use crate::text_table::{self, Line};

/// What an action did to the cards. It is kept short, because it may have to be listened to.
pub(super) fn change(Reply { view, events, news, announcement, .. }: &Reply) -> Vec<String> {
    let Some(announcement) = announcement else { return Vec::new() };
    if events.contains(&Event::Switched) {
        return text_table::lines(view);
    }
    let opened = view.table.columns.iter().find(|it| it.open && news.contains(&News::OpenColumn));
    let task = news.contains(&News::Task).then(|| view.guidance.clone());
    let more = [opened.map(|it| Line::column(it).in_brief()), text_table::playable(view), task];
    [announcement.clone()].into_iter().chain(more.into_iter().flatten()).collect()
}

/// What is left to say once an action has run its course. No action is met with silence.
pub(super) fn conclusion(view: &View, news: &[News], has_moved: bool) -> Vec<String> {
    let mut lines =
        prospects(view, news.contains(&News::MainButton) || buttons::big(view).is_pointed);
    let result = view.result.as_ref().filter(|_| news.contains(&News::Result));
    lines.splice(0..0, result.map(text_table::result));
    if !has_moved && news.contains(&News::VerdictOff) {
        lines.insert(0, Words::new(view.language).say("plain-verdict-off"));
    } else if !has_moved && (lines.is_empty() || news.contains(&News::Task)) {
        lines.insert(0, view.guidance.clone());
    }
    lines
}

/// The messages, the numbered offers, and what the main button would do.
pub(super) fn prospects(view: &View, with_main_button: bool) -> Vec<String> {
    let messages = view.message.iter().chain(&view.verdict).map(|it| it.text.clone());
    let offers =
        (1..).zip(buttons::numbered(view)).map(|(number, it)| format!("{number}: {}", it.label));
    let big = buttons::big(view);
    let main = (with_main_button && big.is_enabled).then(|| format!("n: {}", big.label));
    messages.chain(offers).chain(main).collect()
}

/// The review in words. Its moves are numbered on from the view's offers.
pub(super) fn course(view: &View) -> Vec<String> {
    let Some(course) = &view.course else { return Vec::new() };
    let numbered = (buttons::numbered(view).count() + 1..).zip(&course.decisions);
    let moves = numbered.map(|(number, it)| format!("{number}: {}. {}", it.offer.label, it.text));
    let figures = view.result.as_ref().map(text_table::figures);
    figures.into_iter().chain([course.summary.clone()]).chain(moves).collect()
}

pub(super) fn numbered_actions(view: &View) -> Vec<Action> {
    let moves = view.course.iter().flat_map(|course| &course.decisions).map(|it| &it.offer);
    buttons::numbered(view).chain(moves).map(|offer| offer.action.clone()).collect()
}

pub(super) fn menu(menu: &Menu) -> Vec<String> {
    let numbered = |(number, Item { label, note, .. })| {
        format!("{number}: {label}. {note}").trim_end().to_owned()
    };
    let items = (1..).zip(listing::items(menu)).map(numbered);
    [format!("{}.", menu.title)].into_iter().chain(listing::texts(menu)).chain(items).collect()
}

pub(super) fn legal_moves(view: &View, words: Words) -> Vec<String> {
    let moves = view.record.parse::<Record>().map(|record| record.position().legal_moves());
    let lines: Vec<_> = moves.iter().flatten().map(Move::to_string).collect();
    if lines.is_empty() { vec![words.say("illegal-game-over")] } else { lines }
}

pub(super) fn passages(passages: Vec<Passage>) -> Vec<String> {
    let line = |passage| match passage {
        Passage::Heading(title) => format!("{title}:"),
        Passage::Text(text) | Passage::Drawn(text) => format!("  {text}"),
        Passage::Entry(term, meaning) => format!("  {term}: {meaning}"),
    };
    passages.into_iter().map(line).collect()
}
