//! What a typed line asks for.

use luchi_session::{Action, DealChoice, Language, MenuChoice, PuzzleChoice, View, Words, is_code};

use crate::terminal::buttons::{self, Switch};
use crate::terminal::keyboard::key_of;
use crate::terminal::local_session;

pub(super) enum Request {
    Act(Action),
    /// A numbered offer, such as one of two twins.
    Offer(usize),
    Flip(Switch),
    /// A challenge, under this name.
    Sign(String),
    Table,
    Column(usize),
    ExtraRow(usize),
    Moves,
    Record,
    Statistics,
    Rules,
    Help,
    Quit,
}

impl Request {
    /// `None` for a blank line or a comment. Whatever isn't a command is left to the session,
    /// which reads moves and explains mistakes.
    pub(super) fn read(line: &str, view: &View) -> Option<Self> {
        if is_code(line) && !line.trim_start().starts_with("# ") {
            return Some(Self::Act(Action::OpenLink(line.into())));
        }
        let typed = line.split('#').next().unwrap_or_default().trim();
        let text = typed.to_lowercase();
        if text.is_empty() {
            return None;
        }
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let command = match rest.trim() {
            "" => lone_word(word, view),
            _ if means(word, "challenge") => {
                typed.split_once(char::is_whitespace).map(|(_, name)| Self::Sign(name.into()))
            }
            rest => with_argument(word, rest, view),
        };
        Some(command.unwrap_or(Self::Act(Action::Type(text))))
    }
}

fn lone_word(word: &str, view: &View) -> Option<Request> {
    use Request::Act;
    if let Ok(number) = word.parse() {
        return Some(Request::Offer(number));
    }
    let commands = [
        ("onward", Act(buttons::big(view).action)),
        ("next", Act(Action::Type("next".into()))),
        ("shuffle", Act(Action::Type("shuffle".into()))),
        ("all", Act(Action::PlayChoiceless)),
        ("undo", Act(Action::Undo)),
        ("redo", Act(Action::Redo)),
        ("hint", Act(Action::Hint)),
        ("tip", Act(Action::ShowTip(0))),
        ("coach", Request::Flip(buttons::COACH)),
        ("auto", Request::Flip(buttons::AUTO_PLAY)),
        ("verdict", Act(Action::ToggleVerdict)),
        ("review", Act(Action::Review)),
        ("solution", Act(Action::Solution)),
        ("restart", Act(Action::Restart)),
        ("lesson", Act(Action::Lesson)),
        ("today", Act(Action::Menu(MenuChoice::Today(0)))),
        ("puzzles", Act(Action::Menu(MenuChoice::Puzzles))),
        ("habits", Act(Action::Menu(MenuChoice::Habits))),
        ("puzzle", Act(Action::Puzzle(PuzzleChoice::Next))),
        ("challenge", Act(Action::Challenge)),
        ("check", Act(Action::CheckPuzzle)),
        ("dismiss", Act(Action::DismissWarning)),
        ("new", new_game(view, DealChoice::Random)),
        ("table", Request::Table),
        ("moves", Request::Moves),
        ("record", Request::Record),
        ("stats", Request::Statistics),
        ("rules", Request::Rules),
        ("help", Request::Help),
        ("quit", Request::Quit),
    ];
    commands.into_iter().find(|(name, _)| means(word, name)).map(|(_, request)| request)
}

fn with_argument(word: &str, argument: &str, view: &View) -> Option<Request> {
    if means(word, "new") {
        let choices = [
            ("easy", DealChoice::Easy),
            ("medium", DealChoice::Medium),
            ("hard", DealChoice::Hard),
            ("daily", DealChoice::Daily),
        ];
        let named = choices.into_iter().find(|(name, _)| means(argument, name));
        return Some(new_game(view, named.map_or(DealChoice::Number(argument.into()), |it| it.1)));
    }
    if means(word, "puzzle") {
        return Some(Request::Act(local_session::typed_puzzle(argument)));
    }
    let number = argument.parse().ok()?;
    let lines = [("column", Request::Column(number)), ("row", Request::ExtraRow(number))];
    lines.into_iter().find(|(name, _)| means(word, name)).map(|(_, request)| request)
}

fn new_game(view: &View, deal: DealChoice) -> Request {
    Request::Act(local_session::new_game(local_session::rules_of(view), deal))
}

/// Every language's words are always understood, so that a script works in any locale.
fn means(word: &str, command: &str) -> bool {
    let is_letter = word.chars().count() == 1;
    let word: String = if is_letter { word.chars().map(key_of).collect() } else { word.into() };
    Language::ALL.iter().any(|&language| {
        Words::new(language).say(&format!("word-{command}")).split(' ').any(|known| known == word)
    })
}
