//! What the sheets over the table say and offer.

use luchi_rules::{RuleSet, Rules};
use luchi_session::{Action, DealChoice, History, Language, PastGame, Purpose, View, Words};

use super::intent::{Field, Intent, Page};
use super::scroll::Scroll;
use crate::terminal::reading::{self, Passage};
use crate::terminal::seat::Seat;

/// A title, something to read, and something to choose.
pub(super) struct Sheet {
    pub(super) page: Page,
    pub(super) title: String,
    pub(super) passages: Vec<Passage>,
    pub(super) choices: Vec<Choice>,
    pub(super) selected: usize,
    pub(super) scroll: Scroll,
}

pub(super) struct Choice {
    pub(super) label: String,
    pub(super) note: String,
    pub(super) key: Option<char>,
    pub(super) intent: Intent,
}

impl Sheet {
    /// `None` if it needs the store, and the store can't be read.
    pub(super) fn of(page: Page, seat: &mut Seat) -> Option<Self> {
        let words = seat.words();
        let text = |key| vec![Passage::Text(words.say(key))];
        let (title, passages, choices) = match &page {
            Page::Welcome => ("tagline", text("welcome-text"), welcome(words)),
            Page::Menu => ("menu", Vec::new(), menu(words)),
            Page::Keys => ("screen-keys", reading::glossary("screen-help", words), Vec::new()),
            Page::Rules => ("rules", reading::rules(words), Vec::new()),
            Page::Settings => ("settings", Vec::new(), settings(seat.view(), words)),
            Page::NewGame(chosen) => {
                let rules = chosen.unwrap_or_else(|| rules_of(seat.view()));
                ("new-game", text("deal-grades"), new_game(rules, words))
            }
            Page::Statistics => {
                ("statistics", reading::statistics(&seat.history(0)?, words), Vec::new())
            }
            Page::Games(skip) => match games(seat.history(*skip)?, words) {
                none if none.is_empty() => ("past-games", text("no-games"), none),
                games => ("past-games", Vec::new(), games),
            },
            Page::Game(game) => {
                let about = vec![Passage::Text(format!("{}. {}.", game.title, game.result))];
                ("past-games", about, purposes(game, words))
            }
        };
        let title = words.say(title);
        Some(Self { page, title, passages, choices, selected: 0, scroll: Scroll::default() })
    }

    pub(super) fn selection(&self) -> Intent {
        self.choices.get(self.selected).map_or(Intent::Close, |choice| choice.intent.clone())
    }

    pub(super) fn shortcut(&self, key: char) -> Option<Intent> {
        self.choices.iter().find(|it| it.key == Some(key)).map(|choice| choice.intent.clone())
    }

    /// Moves the selection round the choices; with none, scrolls the text.
    pub(super) fn step(&mut self, by: i16) {
        match self.choices.len() {
            0 => self.scroll.by(by),
            count => {
                self.selected = (self.selected + count).saturating_add_signed(by.into()) % count;
                self.scroll.follow_cursor();
            }
        }
    }
}

fn choice(label: String, intent: Intent) -> Choice {
    Choice { label, note: String::new(), key: None, intent }
}

fn ticked(is_on: bool, label: &str) -> String {
    format!("[{}] {label}", if is_on { '×' } else { ' ' })
}

fn rules_of(view: &View) -> Rules {
    Rules { set: RuleSet::from_name(view.rules).unwrap_or_default(), refill: view.refill }
}

fn welcome(words: Words) -> Vec<Choice> {
    vec![
        choice(words.say("welcome-lesson"), Intent::Act(Action::Lesson)),
        choice(words.say("welcome-skip"), Intent::Close),
    ]
}

fn menu(words: Words) -> Vec<Choice> {
    let entries = [
        ("new-game", Some('g'), Intent::Open(Page::NewGame(None))),
        ("restart", None, Intent::Act(Action::Restart)),
        ("verdict", Some('v'), Intent::Act(Action::ToggleVerdict)),
        ("review", Some('w'), Intent::Act(Action::Review)),
        ("solution", None, Intent::Act(Action::Solution)),
        ("statistics", Some('s'), Intent::Open(Page::Statistics)),
        ("past-games", None, Intent::Open(Page::Games(0))),
        ("save-record", None, Intent::Ask(Field::FileToSave)),
        ("settings", None, Intent::Open(Page::Settings)),
        ("lesson", None, Intent::Act(Action::Lesson)),
        ("rules", Some('i'), Intent::Open(Page::Rules)),
        ("screen-keys", Some('?'), Intent::Open(Page::Keys)),
        ("screen-quit", None, Intent::Quit),
    ];
    entries.map(|(label, key, intent)| Choice { key, ..choice(words.say(label), intent) }).into()
}

fn settings(view: &View, words: Words) -> Vec<Choice> {
    let (mut translated, mut marked) = (view.settings.clone(), view.settings.clone());
    let is_russian = view.language == Language::Russian;
    translated.language = Some(if is_russian { Language::English } else { Language::Russian });
    marked.mark_playable ^= true;
    let marking = ticked(view.settings.mark_playable, &words.say("mark-playable"));
    vec![
        choice(marking, Intent::Tell(Action::Configure(marked))),
        choice(words.say("other-language"), Intent::Tell(Action::Configure(translated))),
    ]
}

fn new_game(rules: Rules, words: Words) -> Vec<Choice> {
    let start = |deal| {
        Intent::Act(Action::NewGame { rules: rules.set.name().into(), refill: rules.refill, deal })
    };
    let deals = [
        ("deal-random", start(DealChoice::Random)),
        ("deal-easy", start(DealChoice::Easy)),
        ("deal-medium", start(DealChoice::Medium)),
        ("deal-hard", start(DealChoice::Hard)),
        ("daily", start(DealChoice::Daily)),
        ("deal-number", Intent::Ask(Field::DealNumber(rules))),
    ];
    let switch = |key: &str, is_on, rules| Choice {
        note: words.say(&format!("{key}-about")),
        ..choice(ticked(is_on, &words.say(key)), Intent::Open(Page::NewGame(Some(rules))))
    };
    let sets = RuleSet::ALL.map(|set| {
        switch(&format!("rules-{}", set.name()), set == rules.set, Rules { set, ..rules })
    });
    let refill = switch("refill", rules.refill, Rules { refill: !rules.refill, ..rules });
    let deals = deals.map(|(label, intent)| choice(words.say(label), intent));
    deals.into_iter().chain(sets).chain([refill]).collect()
}

fn games(history: History, words: Words) -> Vec<Choice> {
    let listed = |game: PastGame| Choice {
        note: game.result.clone(),
        ..choice(game.title.clone(), Intent::Open(Page::Game(game)))
    };
    let older = |skip| choice(words.say("more-games"), Intent::Open(Page::Games(skip)));
    history.games.into_iter().map(listed).chain(history.more.map(older)).collect()
}

fn purposes(game: &PastGame, words: Words) -> Vec<Choice> {
    let purposes = [
        ("game-continue", Purpose::Continue),
        ("game-replay", Purpose::Replay),
        ("game-review", Purpose::Review),
        ("game-retry", Purpose::Retry),
    ];
    let open = |(label, purpose)| {
        choice(words.say(label), Intent::Act(Action::OpenGame(game.id.clone(), purpose)))
    };
    purposes.into_iter().skip(usize::from(!game.unfinished)).map(open).collect()
}
