//! The line above the table: the rays and their target, the deal, and the stages of the game.

use luchi_rules::RAYS;
use luchi_session::{Mode, Progress, StageView, View};
use ratatui::layout::Rect;

use super::canvas::{Canvas, width_of};
use super::ink::Ink;

/// A narrower window has the count alone.
const ROOM_FOR_RAYS: u16 = 80;

pub(super) fn paint(canvas: &mut Canvas, area: Rect, view: &View) {
    canvas.fill(area, Ink::Panel);
    let (lit, name) = (usize::from(view.sun.rays), canvas.words.say("name"));
    let mut x = canvas.put(1, area.y, &format!("☼ {name} {lit:>2} "), Ink::Accent);
    if area.width >= ROOM_FOR_RAYS {
        x = canvas.put(x, area.y, &"│".repeat(lit), Ink::Accent);
        x = canvas.put(x, area.y, &"·".repeat(usize::from(RAYS) - lit), Ink::Faint);
    }
    if let Some(goal) = view.sun.goal.as_ref().filter(|_| view.mode == Mode::Game) {
        x = canvas.put(x + 1, area.y, &format!("{goal}."), Ink::Accent);
    }
    let x = x + 1;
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
