//! Chicken Foot, laid as a person would: each tile in its turn where there is room, bending an arm
//! to keep it on the table. Nothing that has been laid ever moves.

use dominokit_engine::games::FeetLayout;
use dominokit_engine::tiles::LaidTile;

use super::shapes::{DOWN, LEFT, Pose, RIGHT, Rectangle, UP};
use super::sheet::Sheet;
use super::{OnTable, Room};

/// The square cells that a tile takes with its share of the gaps.
const AREA_A_TILE: f32 = 6.0;
const RING: f32 = 1.15;
/// The outer toes' angle.
const SPREAD: f32 = 35.0;
const BENDS: [f32; 7] = [0.0, 15.0, -15.0, 30.0, -30.0, 45.0, -45.0];
/// What a way to lay a tile costs: for each degree that it bends, for each cell by which it heads off
/// the table, for each dead end that it makes, and for each cell of cord.
const A_DEGREE: f32 = 0.012;
const OFF_THE_TABLE: f32 = 0.7;
const A_DEAD_END: f32 = 1.6;
const OF_CORD: f32 = 1.0;

pub(super) fn draw(sheet: &mut Sheet, feet: &FeetLayout, table: &OnTable, room: Room) {
    let area = AREA_A_TILE * table.most_tiles;
    let half_width = room.half_width(area);
    let mut cloth = Cloth::new(half_width.max(6.0), (area / 4.0 / half_width).max(6.0));
    sheet.tile(LaidTile { touching: table.hub, open: table.hub }, Pose::at(0.0, 0.0, DOWN));
    let hub_toes = feet.arms.iter().filter(|arm| arm.parent == Some(0)).count()
        + usize::from(feet.toes_owed) * usize::from(feet.foot == Some(0));
    let given = feet.arms[1..].iter().filter(|arm| arm.parent.is_none()).count();
    let mut owed =
        if given == 0 { cloth.open_hub(hub_toes) } else { cloth.open_ends(sheet, given) };
    // For each arm, which of the cloth's tips is its own.
    let mut tips: Vec<_> =
        (0..feet.arms.len()).map(|place| place.min(given).saturating_sub(1)).collect();
    for tile in &table.order {
        let found = feet.arms.iter().enumerate().find_map(|(place, arm)| {
            arm.tiles
                .iter()
                .position(|laid| laid.tile() == *tile)
                .map(|at| (place, at, arm.tiles[at]))
        });
        let Some((place, at, laid)) = found else { continue };
        if at == 0 && place > given {
            let (near, tip) = owed.remove(0);
            sheet.tile(laid, near.moved(1.0, 0.0));
            tips[place] = tip;
        } else {
            owed = cloth.extend(sheet, tips[place], laid);
        }
    }
    for ((place, arm), tip) in (0..).zip(&feet.arms).zip(tips) {
        let is_foot = feet.foot == Some(place);
        let toes = owed.iter().map(|(near, _)| *near);
        let rings: Vec<Pose> =
            if is_foot { toes.collect() } else { cloth.tips[tip].into_iter().collect() };
        for (number, ring) in arm.end.into_iter().cycle().zip(rings) {
            let centre = ring.moved(0.6, 0.0);
            sheet.end(place, number, (centre.x, centre.y), is_foot);
        }
    }
}

/// Where a toe will lie, and the index of its tip.
type Toes = Vec<(Pose, usize)>;

/// The part of the table that is taken.
struct Cloth {
    half_size: [f32; 2],
    /// The tiles, and the toes that are owed.
    solid: Vec<Rectangle>,
    /// Where each arm goes on. None once it has ended in a double.
    tips: Vec<Option<Pose>>,
}

/// What a tile would take up, and where play would go on from it.
struct Footprint {
    solid: Vec<Rectangle>,
    toes: Vec<Pose>,
    tips: Vec<Pose>,
}

impl Footprint {
    fn of(near: Pose, is_double: bool) -> Self {
        if !is_double {
            let (solid, tips) =
                (vec![Rectangle::ahead(near, 2.0, 1.0)], vec![near.moved(2.0, 0.0)]);
            return Self { solid, toes: Vec::new(), tips };
        }
        Self::with_toes(Rectangle::ahead(near, 1.0, 2.0), foot(near.moved(1.0, 0.0)).to_vec())
    }

    fn with_toes(double: Rectangle, toes: Vec<Pose>) -> Self {
        let solid =
            toes.iter().map(|toe| Rectangle::ahead(*toe, 2.0, 1.0)).chain([double]).collect();
        Self { solid, tips: toes.iter().map(|toe| toe.moved(2.0, 0.0)).collect(), toes }
    }
}

/// Three toes, from the middle of a double's side. The outer two lean on its corners.
fn foot(side: Pose) -> [Pose; 3] {
    let outer = |hand: f32| {
        let inner_corner = side.moved(0.48 * SPREAD.to_radians().tan(), hand * 0.52);
        inner_corner.turned(hand * SPREAD).moved(0.0, hand * 0.5)
    };
    [side, outer(-1.0), outer(1.0)]
}

impl Cloth {
    fn new(half_width: f32, half_height: f32) -> Self {
        Self { half_size: [half_width, half_height], solid: Vec::new(), tips: Vec::new() }
    }

    fn open_hub(&mut self, toes: usize) -> Toes {
        let from_hub = |heading: f32, reach: f32| Pose::at(0.0, 0.0, heading).moved(reach, 0.0);
        let (right, left) = (from_hub(RIGHT, 0.5), from_hub(LEFT, 0.5));
        let toes = match toes {
            ..=4 => vec![right, left, from_hub(DOWN, 1.0), from_hub(UP, 1.0)],
            _ => [foot(right), foot(left)].concat(),
        };
        self.take(Footprint::with_toes(
            Rectangle::ahead(Pose::at(-0.5, 0.0, RIGHT), 1.0, 2.0),
            toes,
        ))
    }

    /// Ends that a position gave stand round the hub, each on a cord. No toe is owed.
    fn open_ends(&mut self, sheet: &mut Sheet, count: usize) -> Toes {
        let reach = (0.3 * count as f32).max(2.0);
        self.solid.push(Rectangle::ahead(Pose::at(-0.5, 0.0, RIGHT), 1.0, 2.0));
        for at in 0..count {
            let tip = Pose::at(0.0, 0.0, 360.0 * at as f32 / count as f32).moved(reach, 0.0);
            sheet.cord(&[(0.0, 0.0), (tip.x, tip.y)]);
            self.tips.push(Some(tip));
        }
        Toes::new()
    }

    /// Lays a tile at a tip. Returns the toes that it is owed.
    fn extend(&mut self, sheet: &mut Sheet, tip: usize, laid: LaidTile) -> Toes {
        let Some(from) = self.tips[tip].take() else { return Vec::new() };
        let is_double = laid.touching == laid.open;
        let near = self.cheapest(touching(from, is_double), is_double).unwrap_or_else(|| {
            let found = (1..).find_map(|reach| self.cheapest(apart(from, reach), is_double));
            let near = found.unwrap_or(from);
            let (start, end) = (from.moved(-0.3, 0.0), near.moved(0.3, 0.0));
            let (out, back) = (from.moved(0.3, 0.0), near.moved(-0.3, 0.0));
            sheet.cord(&[start, out, back, end].map(|point| (point.x, point.y)));
            near
        });
        if is_double {
            sheet.tile(laid, near.moved(0.5, 0.0).turned(90.0));
            return self.take(Footprint::of(near, true));
        }
        sheet.tile(laid, near.moved(1.0, 0.0));
        self.solid.push(Rectangle::ahead(near, 2.0, 1.0));
        self.tips[tip] = Some(near.moved(2.0, 0.0));
        Vec::new()
    }

    fn take(&mut self, Footprint { solid, toes, tips }: Footprint) -> Toes {
        let first = self.tips.len();
        self.solid.extend(solid);
        self.tips.extend(tips.into_iter().map(Some));
        toes.into_iter().zip(first..).collect()
    }

    fn cheapest(&self, ways: Vec<(Pose, f32)>, is_double: bool) -> Option<Pose> {
        let ahead =
            |length| self.tips.iter().flatten().map(move |tip| Rectangle::ahead(*tip, length, 1.0));
        let taken: Vec<Rectangle> = self.solid.iter().copied().chain(ahead(RING)).collect();
        let wanted: Vec<Rectangle> = ahead(3.2).collect();
        let costed = ways.into_iter().filter_map(|(near, cost)| {
            Some((near, cost + self.cost(&Footprint::of(near, is_double), &taken, &wanted)?))
        });
        costed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(near, _)| near)
    }

    /// None if it does not fit. `wanted` is the room in which the other arms would go on.
    fn cost(&self, print: &Footprint, taken: &[Rectangle], wanted: &[Rectangle]) -> Option<f32> {
        let is_free = |own: &Rectangle| !taken.iter().any(|other| own.meets(other));
        let rings = print.tips.iter().map(|tip| Rectangle::ahead(*tip, RING, 1.0));
        let own: Vec<Rectangle> = print.solid.iter().copied().chain(rings).collect();
        own.iter().all(is_free).then_some(())?;
        let in_the_way = wanted.iter().filter(|room| own.iter().any(|each| each.meets(room)));
        let mut cost = A_DEAD_END * in_the_way.count() as f32;
        for tip in &print.tips {
            let (far, shut) =
                (tip.moved(2.0, 0.0), |reach| !is_free(&Rectangle::ahead(*tip, reach, 1.0)));
            let off = (far.x.abs() - self.half_size[0]).max(0.0)
                + (far.y.abs() - self.half_size[1]).max(0.0);
            cost += OFF_THE_TABLE * off
                + A_DEAD_END * (f32::from(shut(3.2)) + f32::from(shut(5.0))) / 2.0;
        }
        Some(cost)
    }
}

/// The ways to lay a tile against the one that ends at `tip`, each with its cost.
fn touching(tip: Pose, is_double: bool) -> Vec<(Pose, f32)> {
    let bent = BENDS.map(|bend| (tip.moved(0.5 * bend.abs().to_radians().tan(), 0.0), bend));
    let at_the_side = [-1.0, 1.0].map(|hand| (tip.moved(-0.5, hand * 0.5), hand * 90.0));
    let ways = bent.into_iter().chain(at_the_side.into_iter().filter(|_| !is_double));
    ways.map(|(at, bend)| (at.turned(bend), A_DEGREE * bend.abs())).collect()
}

/// Where an arm is hemmed in, the ways to go on at the end of a cord.
fn apart(tip: Pose, reach: u16) -> Vec<(Pose, f32)> {
    let mut ways = Vec::new();
    for length in [1.5 * f32::from(reach) - 0.7, 1.5 * f32::from(reach)] {
        for direction in (-7..=8).map(|step| 22.5 * step as f32) {
            let at = tip.turned(direction).moved(length, 0.0);
            let cost = |bend: f32| OF_CORD * length + A_DEGREE * (direction.abs() + bend.abs());
            ways.extend([0.0, 45.0, -45.0].map(|bend| (at.turned(bend), cost(bend))));
        }
    }
    ways
}
