//! What the sheets over the table say and offer.

use luchi_rules::{RuleSet, Rules};
use luchi_session::{
    Action, CostlyMove, DealChoice, History, Menu, MenuChoice, Mode, Offer, PastGame, View, Words,
};

use super::chart;
use super::intent::{Field, Intent, Page};
use super::scroll::Scroll;
use super::sheet::{Choice, Sheet};
use crate::terminal::buttons::{self, AUTO_PLAY, COACH, MARKS, Switch};
use crate::terminal::listing::{self, Item};
use crate::terminal::local_session::{self, LocalSession};
use crate::terminal::reading::{self, Passage};
use crate::{system, text_table};

/// `None` if it needs the store, and the store can't be read.
pub(super) fn sheet(page: Page, session: &mut LocalSession) -> Option<Sheet> {
    let words = session.words();
    let text = |key| vec![Passage::Text(words.say(key))];
    let (title, passages, choices) = match &page {
        Page::Welcome => ("tagline", text("welcome-text"), welcome(words)),
        Page::Menu => ("menu", Vec::new(), menu(session.view(), words)),
        Page::ThisGame => ("this-game", Vec::new(), this_game(session.view(), words)),
        Page::List(choice) => return Some(list(session.menu(*choice)?, page, words)),
        Page::Keys => ("screen-keys", reading::glossary("screen-help", words), Vec::new()),
        Page::Rules => ("rules", reading::rules(words), Vec::new()),
        Page::Settings => ("settings", Vec::new(), settings(session.view(), words)),
        Page::NewGame(chosen) => {
            let rules = chosen.unwrap_or_else(|| local_session::rules_of(session.view()));
            ("new-game", text("deal-grades"), new_game(rules, words))
        }
        Page::Statistics => {
            ("statistics", reading::statistics(&session.history(0)?, words), Vec::new())
        }
        Page::Course => {
            let course = session.view().course.as_ref()?;
            let note = course.is_provisional.then(|| words.say("course-provisional"));
            let figures = session.view().result.as_ref().map(text_table::figures);
            let texts = [Some(course.summary.clone()), note, figures];
            let texts = texts.into_iter().flatten().map(Passage::Text);
            let passages = chart::lines(course).into_iter().map(Passage::Drawn).chain(texts);
            ("review", passages.collect(), course.decisions.iter().map(costly).collect())
        }
        Page::Games(skip) => match games(session.history(*skip)?, words) {
            none if none.is_empty() => ("past-games", text("no-games"), none),
            games => ("past-games", Vec::new(), games),
        },
        Page::Game(game) => {
            let about =
                vec![Passage::Text(format!("{}. {}: {}.", game.title, game.result, game.details))];
            let open = |offer: Offer| choice(offer.label, Intent::Act(offer.action));
            ("past-games", about, game.offers.iter().cloned().map(open).collect())
        }
    };
    let title = words.say(title);
    Some(Sheet { page, title, passages, choices, selected: 0, scroll: Scroll::default() })
}

fn choice(label: String, intent: Intent) -> Choice {
    Choice { label, note: String::new(), key: None, intent, starts_group: false }
}

fn costly(CostlyMove { text, offer, .. }: &CostlyMove) -> Choice {
    Choice { note: text.clone(), ..choice(offer.label.clone(), Intent::Act(offer.action.clone())) }
}

fn ticked(is_on: bool, label: &str) -> String {
    format!("[{}] {label}", if is_on { '×' } else { ' ' })
}

fn welcome(words: Words) -> Vec<Choice> {
    vec![
        choice(words.say("welcome-lesson"), Intent::Act(Action::Lesson)),
        choice(words.say("welcome-skip"), Intent::Close),
    ]
}

type MenuEntry = (bool, &'static str, Option<char>, Intent);

/// Only those whose first part is true.
fn entries(all: impl IntoIterator<Item = MenuEntry>, words: Words) -> Vec<Choice> {
    let shown = all.into_iter().filter(|(is_shown, ..)| *is_shown);
    shown
        .map(|(_, label, key, intent)| Choice { key, ..choice(words.say(label), intent) })
        .collect()
}

fn menu(view: &View, words: Words) -> Vec<Choice> {
    let (open, is_new) = (Intent::Open, view.is_newcomer);
    let is_own = view.mode == Mode::Game;
    let resume = view.resume.clone().filter(|_| is_own).map_or(Intent::Close, Intent::Act);
    let all = [
        (view.resume.is_some() || !is_own, "resume", None, resume),
        (true, "this-game", None, open(Page::ThisGame)),
        (!is_new, "today", None, open(Page::List(MenuChoice::Today(0)))),
        (true, "new-game", Some('g'), open(Page::NewGame(None))),
        (!is_new, "puzzles", None, open(Page::List(MenuChoice::Puzzles))),
        (true, "statistics", Some('s'), open(Page::Statistics)),
        (true, "past-games", None, open(Page::Games(0))),
        (true, "settings", None, open(Page::Settings)),
        (true, "lesson", None, Intent::Act(Action::Lesson)),
        (true, "rules", Some('i'), open(Page::Rules)),
        (true, "screen-keys", Some('?'), open(Page::Keys)),
        (true, "screen-quit", None, Intent::Quit),
    ];
    entries(all, words)
}

fn this_game(view: &View, words: Words) -> Vec<Choice> {
    let is_own = view.mode == Mode::Game;
    let advice = [
        (true, "restart", None, Intent::Act(Action::Restart)),
        (is_own, "verdict", Some('v'), Intent::Act(Action::ToggleVerdict)),
        (is_own, "review", Some('w'), Intent::Act(Action::Review)),
        (is_own, "solution", None, Intent::Act(Action::Solution)),
    ];
    let files = view.files.iter().enumerate();
    let files =
        files.map(|(which, it)| choice(it.label.clone(), Intent::Ask(Field::FileToSave(which))));
    entries(advice, words).into_iter().chain(files).collect()
}

fn list(menu: Menu, page: Page, words: Words) -> Sheet {
    let listed = |Item { label, note, action, starts_group }| {
        let intent = match action {
            Action::Menu(other) => Intent::Open(Page::List(other)),
            action => Intent::Act(action),
        };
        Choice { note, starts_group, ..choice(label, intent) }
    };
    let grid = menu.calendar.iter().flat_map(listing::grid).map(Passage::Drawn);
    let passages = grid.chain(listing::texts(&menu).map(Passage::Text)).collect();
    let by_number =
        menu.level.map(|_| choice(words.say("puzzle-number"), Intent::Ask(Field::PuzzleNumber)));
    let choices = listing::items(&menu).into_iter().map(listed).chain(by_number).collect();
    Sheet { page, title: menu.title, passages, choices, selected: 0, scroll: Scroll::default() }
}

fn settings(view: &View, words: Words) -> Vec<Choice> {
    let switch = |switch: Switch| {
        let (is_on, action) = buttons::flip(switch, view);
        choice(ticked(is_on, &words.say(switch.0)), Intent::Tell(action))
    };
    let language = choice(words.say("other-language"), Intent::Tell(Action::SwitchLanguage));
    [MARKS, COACH, AUTO_PLAY].map(switch).into_iter().chain([language]).collect()
}

fn new_game(rules: Rules, words: Words) -> Vec<Choice> {
    let start = |deal| Intent::Act(local_session::new_game(rules, deal));
    let deals = [
        ("deal-random", start(DealChoice::Random)),
        ("deal-easy", start(DealChoice::Easy)),
        ("deal-medium", start(DealChoice::Medium)),
        ("deal-hard", start(DealChoice::Hard)),
        ("deal-number", Intent::Ask(Field::DealNumber(rules))),
    ];
    let switch = |label, key: &str, rules| Choice {
        note: words.say(&format!("{key}-about")),
        ..choice(label, Intent::Open(Page::NewGame(Some(rules))))
    };
    let mut sets = RuleSet::ALL.map(|set| {
        let key = format!("rules-{}", set.name());
        let label = format!("({}) {}", if set == rules.set { '•' } else { ' ' }, words.say(&key));
        switch(label, &key, Rules { set, ..rules })
    });
    sets[0].starts_group = true;
    let label = ticked(rules.refill, &words.say("refill").to_lowercase());
    let refill = switch(label, "refill", Rules { refill: !rules.refill, ..rules });
    let deals = deals.map(|(label, intent)| choice(words.say(label), intent));
    deals.into_iter().chain(sets).chain([refill]).collect()
}

fn games(history: History, words: Words) -> Vec<Choice> {
    let listed = |game: PastGame| Choice {
        note: match game.rays {
            Some(rays) => {
                let stars = game.stars.map(Words::stars).unwrap_or_default();
                format!("{stars} ☼ {rays}  {}", game.result).trim_start().into()
            }
            None => game.result.clone(),
        },
        ..choice(
            format!("{}  {}", system::date_and_time(game.updated), game.title),
            Intent::Open(Page::Game(game)),
        )
    };
    let older = |skip| choice(words.say("more-games"), Intent::Open(Page::Games(skip)));
    history.games.into_iter().map(listed).chain(history.more.map(older)).collect()
}
