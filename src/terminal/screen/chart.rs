//! The course of a game, as lines of blocks.

use luchi_rules::RAYS;
use luchi_session::{CoursePoint, CourseView};

const WIDTH: usize = 48;

/// Two rays to a line, with a sign under each costly move. Lighter blocks cover the deal.
pub(super) fn lines(course: &CourseView) -> Vec<String> {
    let span = course.points.last().map_or(0, |last| last.moves) + 1;
    let cell_of = |moves: usize| moves * WIDTH / span;
    let point_at = |cell| course.points.iter().rfind(|point| cell_of(point.moves) <= cell);
    let block = |point: &CoursePoint, floor: u8| match point.rays.unwrap_or(0).saturating_sub(floor)
    {
        0 => ' ',
        _ if !point.in_sight => '░',
        1 => '▄',
        _ => '█',
    };
    let line = |floor: u8| {
        let blocks = (0..WIDTH).map(|cell| point_at(cell).map_or(' ', |it| block(it, floor)));
        format!("{:>2}│{}", RAYS.min(floor + 2), blocks.collect::<String>())
    };
    let is_costly = |cell| course.decisions.iter().any(|it| cell_of(it.number) == cell);
    let axis: String = (0..WIDTH).map(|cell| if is_costly(cell) { '▲' } else { '─' }).collect();
    (0..RAYS).step_by(2).rev().map(line).chain([format!(" 0╰{axis}")]).collect()
}
