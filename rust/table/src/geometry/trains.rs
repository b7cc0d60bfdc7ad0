//! Mexican Train: a track for each train. On a screen, a long train's middle is folded away, so that
//! every open end is in sight.

use dominokit_engine::game::Place;
use dominokit_engine::games::{Train, TrainsLayout};
use dominokit_engine::tiles::LaidTile;

use super::Room;
use super::shapes::{DOWN, Pose, RIGHT};
use super::sheet::Sheet;
use super::snake::Snake;

/// In pixels.
const LARGEST_CELL: f32 = 44.0;
const FOLD: f32 = 1.3;
const END: f32 = 1.4;
/// A fold, two tiles and the open end, with a little over.
const SHORTEST_TRACK: f32 = FOLD + 4.2 + END;
const NAME: f32 = 4.6;
/// The least pitch of tracks on which doubles can lie across.
const ROOMY: f32 = 2.1;

/// A way to set the tracks out.
#[derive(Clone, Copy)]
struct Tracks {
    columns: usize,
    /// Else they stand before their tracks, and the hub at the left.
    names_above: bool,
}

impl Tracks {
    /// The room that the hub takes, at the left and at the top.
    fn corner(self) -> (f32, f32) {
        if self.names_above { (0.0, 1.2) } else { (1.5, 0.0) }
    }

    /// From a track's left to its first tile.
    fn start(self) -> f32 {
        if self.names_above { 0.4 } else { NAME + 1.3 }
    }

    fn largest_cell(self, trains: usize, room: Room) -> f32 {
        let ((left, top), pitch) = (self.corner(), if self.names_above { 2.0 } else { 1.25 });
        let width = left + self.columns as f32 * (self.start() + SHORTEST_TRACK + 2.0) + 0.6;
        let height = top + trains.div_ceil(self.columns) as f32 * pitch + 0.6;
        (room.width / width).min(room.height / height).min(LARGEST_CELL)
    }
}

pub(super) fn draw(sheet: &mut Sheet, table: &TrainsLayout, hub: u8, room: Room) {
    let (count, mut best) = (table.trains.len(), (Tracks { columns: 1, names_above: false }, 0.0));
    for (columns, names_above) in [(1, false), (1, true), (2, false), (2, true), (3, true)] {
        let tracks = Tracks { columns, names_above };
        // A later way is less plain, so it must be clearly larger.
        if tracks.largest_cell(count, room) > 1.08 * best.1 && !(room.is_picture && best.1 > 0.0) {
            best = (tracks, tracks.largest_cell(count, room));
        }
    }
    let ((tracks, cell), rows) = (best, count.div_ceil(best.0.columns));
    let (left, top) = tracks.corner();
    let width = (room.width / cell - 0.6 - left) / tracks.columns as f32;
    let pitch = ((room.height / cell - 0.6 - top) / rows as f32).min(2.6);
    let (mut y, mut ys) = (0.0, Vec::new());
    for (train, place) in table.trains.iter().zip(0..) {
        let (column, row) = (usize::from(place) / rows, usize::from(place) % rows);
        let x = column as f32 * width;
        y = if room.is_picture { y + ROOMY } else { top + (row as f32 + 0.5) * pitch };
        y += if tracks.names_above { 0.3 } else { 0.0 };
        name(sheet, train, place, (x, y), tracks, width);
        ys.push(y);
        let span = (x + tracks.start(), x + width - 0.2);
        let tip = if room.is_picture {
            let edges = (span.0, span.0 + 32.0);
            let mut snake =
                Snake { x: span.0, y, edges, heading: 1.0, drift: 1.0, at_corner: false };
            snake.lay(sheet, &train.tiles);
            y = snake.y;
            snake.tip()
        } else {
            sheet.hold(span.1, y + pitch / 2.0 - 0.3);
            folded(sheet, &train.tiles, span, y, !tracks.names_above && pitch >= ROOMY)
        };
        sheet.end(place, train.end, tip, table.uncovered.last() == Some(&place));
    }
    draw_hub(sheet, hub, tracks, &ys[..rows], width);
}

fn name(
    sheet: &mut Sheet,
    train: &Train,
    place: Place,
    (x, y): (f32, f32),
    tracks: Tracks,
    width: f32,
) {
    sheet.cord(&[(x, y), (x + 0.3, y)]);
    let (name_y, marker_x) =
        if tracks.names_above { (y - 0.95, x + 0.9) } else { (y, x + NAME + 0.7) };
    let name_x = x + if tracks.names_above && train.marker { 1.6 } else { 0.45 };
    sheet.label(place, name_x, name_y, if tracks.names_above { width - 2.0 } else { NAME - 0.3 });
    if train.marker {
        sheet.marker(marker_x, name_y);
    }
}

fn draw_hub(sheet: &mut Sheet, hub: u8, tracks: Tracks, rows: &[f32], width: f32) {
    let (hub, first, last) = (LaidTile { touching: hub, open: hub }, rows[0], rows[rows.len() - 1]);
    let top = if tracks.names_above { 0.5 } else { first };
    for column in (0..tracks.columns).map(|column| column as f32 * width) {
        sheet.cord(&[(column, top), (column, last)]);
    }
    if tracks.names_above {
        sheet.cord(&[(0.0, top), ((tracks.columns - 1) as f32 * width + 0.3, top)]);
        sheet.tile(hub, Pose::at(0.9, top, RIGHT));
    } else {
        let middle = (first + last) / 2.0;
        sheet.cord(&[(-1.0, middle), (0.0, middle)]);
        sheet.tile(hub, Pose::at(-1.0, middle, DOWN));
    }
}

/// Lays as many of the last tiles as fit, and the first too if there is room. Returns the open end.
fn folded(
    sheet: &mut Sheet,
    tiles: &[LaidTile],
    span: (f32, f32),
    y: f32,
    is_roomy: bool,
) -> (f32, f32) {
    let is_across = |laid: &LaidTile| is_roomy && laid.touching == laid.open;
    let length =
        |run: &[LaidTile]| run.iter().map(|laid| 2.0 - f32::from(is_across(laid))).sum::<f32>();
    let room = span.1 - span.0 - END;
    let head = usize::from(room > FOLD + 8.0).min(tiles.len());
    let fits = |tail: &usize| length(&tiles[..head]) + FOLD + length(&tiles[*tail..]) <= room;
    let tail =
        if length(tiles) <= room { head } else { (head..tiles.len()).find(fits).unwrap_or(head) };
    let mut x = span.0;
    for (at, laid) in tiles.iter().enumerate() {
        if at == head && tail > head {
            sheet.fold(x + FOLD / 2.0, y, tail - head);
            x += FOLD;
        }
        if !(head..tail).contains(&at) {
            let (length, towards) = if is_across(laid) { (1.0, DOWN) } else { (2.0, RIGHT) };
            sheet.tile(*laid, Pose::at(x + length / 2.0, y, towards));
            x += length;
        }
    }
    (x + 0.62, y)
}
