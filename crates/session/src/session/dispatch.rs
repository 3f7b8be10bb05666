//! Which part takes each action.

use luchi_rules::Record;

use super::{Clock, Done, Session, Turn};
use crate::action::Action;
use crate::activity::{Command, Lesson, OnTable, gesture};
use crate::adviser::Topic;
use crate::library::Store;
use crate::values::{Language, Phrase, Refusal, Settings, link};
use crate::view::Remark;

impl Session {
    pub(super) async fn dispatch(
        &mut self,
        action: Action,
        turn: &mut Turn<'_, impl Store>,
    ) -> Done {
        let (store, moment) = (turn.store, turn.moment);
        match action {
            Action::Tap(id) => self.move_card(id, None, turn).await?,
            Action::Drop(id, pile) => self.move_card(id, Some(pile), turn).await?,
            Action::Type(text) if link::is_code(&text) => self.open_link(&text, turn).await?,
            Action::Type(text) => self.take_typed(&text, turn).await?,
            Action::PlayAll => self.play_all(gesture::plain_plays, turn).await?,
            Action::PlayChoiceless => self.play_all(gesture::choiceless_plays, turn).await?,
            Action::Skip => self.skip(turn).await?,
            Action::Finish => self.finish(turn).await?,
            Action::Advance => self.command(Command::MainButton, turn).await?,
            Action::Undo => self.undo(turn).await?,
            Action::Redo => self.command(Command::Redo, turn).await?,
            Action::Restart => self.command(Command::Restart, turn).await?,
            Action::Tick => self.command(Command::Tick, turn).await?,

            Action::NewGame { rules, refill, deal } => {
                self.new_game(&rules, refill, deal, turn).await?
            }
            Action::OpenRecord(bytes) => {
                self.open_record(Record::from_bytes(&bytes)?, turn).await?
            }
            Action::OpenLink(link) => self.open_link(&link, turn).await?,
            Action::OpenDay(date) => self.open_day(date, turn).await?,
            Action::Puzzle(choice) => self.choose_puzzle(choice, turn).await?,
            Action::ChooseLevel(level) => self.choose_level(level, turn).await?,
            Action::OpenGame(id, purpose) => self.open_stored(&id, purpose, turn).await?,
            Action::Lesson => {
                let place = self.library.settings().lesson_place;
                self.take_up(OnTable::Lesson(Lesson::at_step(place.into())));
            }
            Action::Leave => {
                self.on_table = OnTable::Game;
                self.adviser.stop_thinking();
            }

            Action::Hint => self.ask(|plan| Topic::Hint(plan.clone()), turn).await?,
            Action::Review => self.ask(|_| Topic::Review, turn).await?,
            Action::Solution => self.ask(|_| Topic::Solution, turn).await?,
            Action::CheckPuzzle => self.command(Command::Check, turn).await?,
            Action::ToggleVerdict => self.adviser_for_own_game()?.toggle_verdict(),
            Action::Answer(answer) => self.accept(answer, turn).await?,
            Action::ShowTurning => self.show_turning(),
            Action::ShowDecision(moves_before) => self.show_decision(moves_before),
            Action::GoBack => self.go_back(moment),
            Action::ShowTip(index) => self.show_tip(index, turn).await?,
            Action::HeedWarning => self.heed_warning(moment),
            Action::KeepStep => self.keep_step(),
            Action::WatchBest => self.watch_best(turn).await?,
            Action::WatchFriend => self.watch_friend(turn).await?,
            Action::Challenge => {
                let share =
                    self.scene().challenge().ok_or(Refusal::because("challenge-not-yet"))?;
                self.remark = Some(Remark::challenging(share, self.words()));
            }
            Action::Share => self.remark = self.scene().share().map(Remark::sharing),

            Action::Configure(settings) => self.configure(settings, store).await,
            Action::SwitchLanguage => {
                self.choose_language(Some(self.words().language().next()), store).await;
            }
            Action::ChooseLanguage(language) => self.choose_language(language, store).await,
            Action::DismissWarning => self.library.dismiss_warning(store),
            Action::Hide => {
                self.clock = Clock::STOPPED;
                self.library.keep_time();
            }
            Action::Show => {
                self.clock = Clock::started(moment);
                self.library.catch_up(store).await;
            }
            Action::History(skip) => turn.history = Some(self.history(skip, store).await?),
            Action::Menu(choice) => turn.menu = Some(self.menu(choice, turn).await?),
            Action::Export => turn.export = Some(self.export(store).await?),
            Action::Import(text) => self.import(text, true, store).await?,
            Action::ImportGames(text) => self.import(text, false, store).await?,
        }
        Ok(())
    }

    pub(super) async fn configure(&mut self, settings: Settings, store: &impl Store) {
        if settings.language != self.library.settings().language {
            self.forced_language = None;
        }
        if settings.coach && !self.library.settings().coach {
            self.tell(Phrase::new("coach-on"));
        }
        self.library.configure(store, settings).await;
    }

    async fn choose_language(&mut self, language: Option<Language>, store: &impl Store) {
        self.forced_language = None;
        self.configure(Settings { language, ..self.settings() }, store).await;
    }
}
