//! The line: each arm winds away from the lead, or from the spinner.

use dominokit_engine::games::LineLayout;
use dominokit_engine::tiles::LaidTile;

use super::shapes::{DOWN, Pose, RIGHT, UP};
use super::sheet::Sheet;
use super::snake::Snake;
use super::{OnTable, Room};

/// The square cells that a tile takes with its share of the gaps.
const AREA_A_TILE: f32 = 4.4;

pub(super) fn draw(sheet: &mut Sheet, line: &LineLayout, table: &OnTable, room: Room) {
    if line.arms.is_empty() {
        return;
    }
    let places = if table.is_mirrored { [1, 0] } else { [0, 1] };
    let led =
        line.first.map(|it| it.laid_against(if table.is_mirrored { it.high() } else { it.low() }));
    let [left, right] = places.map(|place| &line.arms[usize::from(place)].tiles);
    let row: Vec<_> = turned(left).into_iter().chain(led).chain(right.iter().copied()).collect();
    let middle =
        row.iter().position(|laid| Some(laid.tile()) == line.spinner).unwrap_or(left.len());
    let is_across = led.is_some() && row[middle].touching == row[middle].open;
    match led {
        Some(_) => {
            sheet.tile(row[middle], Pose::at(0.0, 0.0, if is_across { DOWN } else { RIGHT }))
        }
        None => sheet.fold(0.0, 0.0, table.given),
    }

    let reach_for = |tiles: f32| room.half_width(AREA_A_TILE * tiles).round().max(5.0);
    // With a spinner, each arm winds through its own quarter of the table, like a pinwheel.
    let (inner, reach) = match line.spinner {
        Some(_) => (1.0, reach_for(2.0 * table.most_tiles).max(6.5)),
        None => (-reach_for(table.most_tiles), reach_for(table.most_tiles)),
    };
    let halves = [
        (-1.0, turned(&row[..middle])),
        (1.0, row[middle + usize::from(led.is_some())..].to_vec()),
    ];
    for (place, (side, tiles)) in places.into_iter().zip(halves) {
        let (x, edges) = (side * if is_across { 0.5 } else { 1.0 }, (side * inner, side * reach));
        let mut snake = Snake { x, y: 0.0, edges, heading: side, drift: side, at_corner: false };
        snake.lay(sheet, &tiles);
        sheet.end(place, line.arms[usize::from(place)].end, snake.tip(), false);
    }
    for ((place, side, towards), arm) in
        [(2, -1.0, UP), (3, 1.0, DOWN)].into_iter().zip(&line.arms[2..])
    {
        let Some((first, rest)) = arm.tiles.split_first() else {
            sheet.end(place, arm.end, (0.0, side * 1.62), false);
            continue;
        };
        sheet.tile(*first, Pose::at(0.0, side * 2.0, towards));
        let (x, y, edges) = (side * 0.5, side * 3.5, (side * 0.5, -side * reach));
        let mut snake = Snake { x, y, edges, heading: -side, drift: side, at_corner: true };
        snake.lay(sheet, rest);
        sheet.end(place, arm.end, snake.tip(), false);
    }
}

/// The same tiles as they lie when read from the other end.
fn turned(tiles: &[LaidTile]) -> Vec<LaidTile> {
    tiles.iter().rev().map(|laid| LaidTile { touching: laid.open, open: laid.touching }).collect()
}
