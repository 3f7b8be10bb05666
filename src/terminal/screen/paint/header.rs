//! The line above the table: the deal, and the stages of the game.

use luchi_session::{Progress, StageView, View};
use ratatui::layout::Rect;

use super::canvas::{Canvas, width_of};
use super::ink::Ink;

pub(super) fn paint(canvas: &mut Canvas, area: Rect, view: &View) {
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
