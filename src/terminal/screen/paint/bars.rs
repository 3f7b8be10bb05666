//! The title above the table, and the messages and buttons under it.

use luchi_session::{Mode, Progress, StageView, Tone, View, Words};
use ratatui::layout::Rect;

use super::canvas::{Canvas, width_of, wrap};
use super::ink::Ink;
use crate::terminal::screen::app::App;
use crate::terminal::screen::controls::shortcut;
use crate::terminal::screen::intent::Field;

/// Most messages fit in this many lines, so the table seldom has to make way for one.
const MESSAGE_LINES: usize = 2;
/// The lines that the title and the table keep, however much there is to say.
const KEPT_LINES: u16 = 8;

pub(super) fn paint_header(canvas: &mut Canvas, area: Rect, view: &View) {
    canvas.fill(area, Ink::Panel);
    let x = canvas.put(1, area.y, &format!("☼ {}  ", canvas.words.say("name")), Ink::Accent);
    let title_end = canvas.put(x, area.y, &view.title, Ink::Panel);
    let mut stages: Vec<_> = view.stages.iter().collect();
    let width =
        |stages: &[&StageView]| stages.iter().map(|it| width_of(&it.label) + 2).sum::<u16>();
    if title_end + width(&stages) >= area.width {
        stages.retain(|stage| stage.progress == Progress::Current);
    }
    let mut x = area.width.saturating_sub(width(&stages)).max(title_end + 1);
    for stage in stages {
        let ink = if stage.progress == Progress::Current { Ink::Highlight } else { Ink::Faint };
        x = canvas.put(x, area.y, &format!(" {} ", stage.label), ink);
    }
}

pub(super) struct Footer {
    window: Rect,
    messages: Vec<(String, Tone)>,
    /// The main button and the offers, line by line.
    buttons: Vec<Vec<Button>>,
}

struct Button {
    text: String,
    key: char,
    ink: Ink,
}

impl Footer {
    pub(super) fn of(app: &App, window: Rect) -> Self {
        let (view, width) = (app.view(), window.width - 2);
        let buttons = buttons(view, width);
        let lines = |(text, tone): (String, _)| {
            wrap(&text, width).into_iter().map(move |line| (line, tone))
        };
        let mut messages: Vec<_> = messages(app).into_iter().flat_map(lines).collect();
        let room = usize::from(window.height - KEPT_LINES).saturating_sub(buttons.len() + 1);
        messages.resize(messages.len().max(MESSAGE_LINES).min(room), (String::new(), Tone::Plain));
        Self { window, messages, buttons }
    }

    pub(super) fn height(&self) -> u16 {
        (self.messages.len() + self.buttons.len() + 1) as u16
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, app: &App) {
        let top = self.window.bottom() - self.height();
        canvas.fill(Rect { y: top, height: self.height(), ..self.window }, Ink::Panel);
        for (y, (line, tone)) in (top..).zip(&self.messages) {
            canvas.put(1, y, line, Ink::Message(*tone));
        }
        for (y, line) in (top + self.messages.len() as u16..).zip(&self.buttons) {
            line.iter().fold(1, |x, button| {
                let end = canvas.put(x, y, &button.text, button.ink);
                stand_for_key(canvas, Rect::new(x, y, end - x, 1), button.key, app.view());
                end + 1
            });
        }
        let last_line = Rect { y: self.window.bottom() - 1, height: 1, ..self.window };
        match &app.prompt {
            Some((field, text)) => paint_prompt(canvas, last_line, *field, text),
            None => paint_keys(canvas, last_line, app.view()),
        }
    }
}

fn messages(app: &App) -> Vec<(String, Tone)> {
    let view = app.view();
    let message = view.message.clone().map(|it| (it.text, it.tone));
    let news = app.notice.clone().map(|text| (text, Tone::Advice)).or(message);
    // The guided game's task must outlast a remark about it.
    let is_guided = news.is_none() || view.mode == Mode::Lesson;
    let guidance = is_guided.then(|| (view.guidance.clone(), Tone::Plain));
    let verdict = view.verdict.clone().map(|it| (it.text, it.tone));
    let warning = view.warning.clone().map(|text| (text, Tone::Bad));
    [news, guidance, verdict, warning].into_iter().flatten().collect()
}

fn buttons(view: &View, width: u16) -> Vec<Vec<Button>> {
    let pointer = if view.main.pointed { "◄ " } else { "" };
    let ink = if view.main.enabled { Ink::Highlight } else { Ink::Faint };
    let main = Button { text: format!(" N  {} {pointer}", view.main.label), key: 'n', ink };
    let (mut used, mut lines, mut line) = (width_of(&main.text), Vec::new(), vec![main]);
    for (key, offer) in ('1'..='9').zip(&view.offers) {
        let text = format!(" {key}  {} ", offer.label);
        used += 1 + width_of(&text);
        if used > width {
            lines.push(std::mem::take(&mut line));
            used = width_of(&text);
        }
        line.push(Button { text, key, ink: Ink::Button });
    }
    lines.push(line);
    lines
}

fn paint_keys(canvas: &mut Canvas, line: Rect, view: &View) {
    let mut x = 1;
    for (key, label, is_enabled) in keys_that_fit(view, canvas.words, line.width) {
        let inks = if is_enabled { (Ink::Accent, Ink::Panel) } else { (Ink::Faint, Ink::Faint) };
        let gap = canvas.put(x, line.y, &key.to_uppercase().to_string(), inks.0);
        let end = canvas.put(gap + 1, line.y, &label, inks.1);
        stand_for_key(canvas, Rect { x, width: end - x, ..line }, key, view);
        x = end + 2;
    }
}

fn keys_that_fit(view: &View, words: Words, width: u16) -> Vec<(char, String, bool)> {
    let keys = [
        ('p', "screen-next-card", true),
        ('a', "play-all", view.can_play_all),
        ('h', "hint", view.can_hint),
        ('u', "undo", view.can_undo),
        ('r', "redo", view.can_redo),
        ('t', "screen-type", true),
        ('v', "verdict", view.can_hint),
        ('m', "menu", true),
        ('?', "screen-keys", true),
        ('q', "screen-quit", true),
    ];
    let mut keys = Vec::from(keys.map(|(key, label, is_on)| (key, words.say(label), is_on)));
    for least_needed in ['v', 't', 'p', 'r', 'a'] {
        if keys.iter().map(|(_, label, _)| width_of(label) + 4).sum::<u16>() > width {
            keys.retain(|&(key, ..)| key != least_needed);
        }
    }
    keys
}

fn paint_prompt(canvas: &mut Canvas, line: Rect, field: Field, text: &str) {
    let question = canvas.words.say(match field {
        Field::Move => "screen-ask-move",
        Field::DealNumber(_) => "deal-number-label",
        Field::FileToSave => "screen-ask-file",
    });
    let x = canvas.put(1, line.y, &format!("{question}: "), Ink::Accent);
    let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
    let shown = tails.find(|tail| x + width_of(tail) < line.width).unwrap_or_default();
    let end = canvas.put(x, line.y, shown, Ink::Panel);
    canvas.put(end, line.y, " ", Ink::Highlight);
}

fn stand_for_key(canvas: &mut Canvas, area: Rect, key: char, view: &View) {
    if let Some(intent) = shortcut(key, view) {
        canvas.on_click(area, intent);
    }
}
