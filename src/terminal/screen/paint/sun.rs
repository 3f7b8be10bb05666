//! A won table: the sun with the rays that it has kept, and the result under it.

use luchi_rules::RAYS;
use luchi_session::View;
use ratatui::layout::Rect;

use super::canvas::{Canvas, width_of};
use super::ink::Ink;

/// Each ray clockwise from the top: its offset from the centre, and its stroke.
const STROKES: [(i16, i16, &str); RAYS as usize] = [
    (0, -2, "│"),
    (3, -2, "/"),
    (5, -1, "/"),
    (6, 0, "─"),
    (5, 1, "\\"),
    (4, 2, "\\"),
    (1, 2, "│"),
    (-1, 2, "│"),
    (-4, 2, "/"),
    (-5, 1, "/"),
    (-6, 0, "─"),
    (-5, -1, "\\"),
    (-3, -2, "\\"),
];

/// With the blank line under it.
const SUN_HEIGHT: u16 = 6;

pub(super) fn paint(canvas: &mut Canvas, window: Rect, view: &View) {
    let headline = view.result.as_ref().map(|result| &result.headline);
    let titles: Vec<_> = view.celebration.iter().chain(headline).collect();
    let figures = view.result.as_ref().map_or(&[][..], |result| &result.figures);
    let text_height = (titles.len() + figures.len() + 1) as u16;
    let sun_height = if window.height >= SUN_HEIGHT + text_height { SUN_HEIGHT } else { 0 };
    let top = window.y + window.height.saturating_sub(sun_height + text_height) / 2;
    if sun_height > 0 {
        paint_rays(canvas, (window.width / 2, top + 2), view.sun.rays);
    }
    let mut lines = (top + sun_height..window.bottom()).map(|y| Rect { y, ..window });
    for (title, line) in titles.into_iter().zip(&mut lines) {
        canvas.put_centred(line, title, Ink::Accent);
    }
    for ((name, figure), line) in figures.iter().zip(lines.skip(1)) {
        let middle = window.width / 2 + 6;
        canvas.put(middle.saturating_sub(width_of(name) + 2), line.y, name, Ink::FeltText);
        canvas.put(middle, line.y, figure, Ink::Accent);
    }
}

fn paint_rays(canvas: &mut Canvas, (x, y): (u16, u16), rays: u8) {
    canvas.put(x - 2, y, "( ☼ )", Ink::Accent);
    for (index, (across, down, stroke)) in (0..).zip(STROKES) {
        let (stroke, ink) =
            if index < rays { (stroke, Ink::Accent) } else { ("·", Ink::FeltLine) };
        canvas.put(x.saturating_add_signed(across), y.saturating_add_signed(down), stroke, ink);
    }
}
