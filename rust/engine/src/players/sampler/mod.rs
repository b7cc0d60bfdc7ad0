//! Deals the hidden tiles in agreement with all that a seat has seen.
//!
//! Every tile that another seat took this round is a slot, and so is every tile in the boneyard. The
//! clues say which slots each tile could fill. Each way to fill them all stands for one shuffle, so
//! all are equally likely, and the sampler walks among them: it lifts a tile, puts it in any slot
//! that it could fill, and goes on with the tile that it displaces until one lands in the first
//! slot. Such a loop is as likely as its reverse, so the walk favours no deal.
//!
//! To heed a model's beliefs, a tile picks its slot by weight. A loop is then likelier
//! than its reverse by just the ratio of the two fillings' weights, so deals come up by their weights.

mod chain;
mod listing;
mod pool;

use std::ops::Range;

use arrayvec::ArrayVec;

use chain::Chain;
pub(crate) use chain::is_a_chain;
pub use pool::Pool;

use super::clues::Clues;
use super::deal_clues::DealClues;
use crate::game::{History, PerSeat, Record, Seat, State, View};
use crate::observe::{BONEYARD, ByHolder};
use crate::players::{Halt, Playable};
use crate::tiles::{MOST_TILES, Stream, Tile, TileSet};

/// Loops enough for the walk to forget where it began.
const LOOPS_TO_FORGET: u32 = 40;
/// A loop longer than this is undone. Its reverse would be too, so the walk stays fair.
const LONGEST_LOOP: u32 = 4096;
/// How often a tile's likeliest slot is listed. Every slot that it could fill is listed once at least.
const MOST_LISTINGS: f32 = 24.0;
const MOST_REJECTIONS: u32 = 20_000;

/// Which of the sampler's tiles fills each slot: seat by seat, then the boneyard, and last those that are buried.
pub(super) type Filling = [u8; 256];

pub struct Sampler<R: Playable> {
    /// With only the seat's own hand.
    known: State<R>,
    seat: Seat,
    buried: usize,
    /// The unseen tiles, and after them those that other seats have laid.
    tiles: ArrayVec<Tile, MOST_TILES>,
    unseen: usize,
    /// For each of `tiles`, the slots that it could fill, each listed as often as it is likely.
    allowed: Vec<Vec<u8>>,
    filling: Filling,
    /// Each other seat's first slot, and how many tiles it was dealt.
    starts: PerSeat<u8>,
    dealt: PerSeat<u8>,
    /// Whose each slot is, as far as the boneyard.
    owners: Vec<Seat>,
    deal: Option<DealClues>,
    chain: Option<Chain>,
}

impl<R: Playable> Sampler<R> {
    /// With no [`beliefs`](super::model::beliefs), each deal is as likely as the shuffle makes it. None
    /// if no deal agrees with the view, which cannot happen in a real game.
    pub fn new(
        view: View<'_, R>,
        history: &History<R>,
        beliefs: Option<&[ByHolder]>,
        stream: &mut Stream,
    ) -> Option<Self> {
        let clues = Clues::gather(view, history);
        let others = || (0..view.board.seats).filter(|seat| *seat != view.seat);
        let (mut starts, mut slots) = (PerSeat::<u8>::default(), 0);
        for seat in others() {
            starts[seat] = slots;
            slots += clues.received[seat];
        }
        let of_seat =
            |seat: Seat, taken: Range<u8>| starts[seat] + taken.start..starts[seat] + taken.end;
        let buried = view.board.buried();
        let mut tiles: ArrayVec<Tile, MOST_TILES> = view.unseen().iter().collect();
        let anywhere = |tile: &Tile| {
            let hands = others().flat_map(|seat| of_seat(seat, clues.candidates(seat, *tile)));
            hands.chain(slots..slots + view.board.boneyard_size + buried).collect()
        };
        let (unseen, mut allowed) = (tiles.len(), tiles.iter().map(anywhere).collect::<Vec<_>>());
        for (tile, seat, taken) in clues.laid.iter().filter(|laid| laid.1 != view.seat) {
            tiles.push(*tile);
            allowed.push(of_seat(*seat, taken.clone()).collect());
        }
        let filling = first_filling(&allowed)?;
        let owners: Vec<_> =
            others().flat_map(|seat| (0..clues.received[seat]).map(move |_| seat)).collect();
        for (slots, odds) in allowed.iter_mut().zip(beliefs.unwrap_or_default()) {
            *slots = listed_by_odds(slots, |slot| odds[holder(&owners, (*slot).into())]);
        }
        let deal = DealClues::gather(view, history.opening(), &clues, starts);
        let dealt = history.opening().hand_sizes;
        let chain = Chain::of(history.opening(), &allowed).filter(|_| buried > 0);
        let (known, seat, buried) = (State::imagined(view, 0), view.seat, buried.into());
        let mut sampler = Self {
            known,
            seat,
            buried,
            tiles,
            unseen,
            allowed,
            filling,
            starts,
            dealt,
            owners,
            deal,
            chain,
        };
        if let Some(chain) = &sampler.chain {
            let mut filling = sampler.filling;
            chain.find(&sampler, &mut filling, stream).then(|| sampler.filling = filling)?;
        }
        (0..MOST_REJECTIONS).find(|_| {
            sampler.walk((sampler.distance(&sampler.filling) > 0).into(), stream);
            sampler.distance(&sampler.filling) == 0
        })?;
        sampler.walk(LOOPS_TO_FORGET, stream);
        Some(sampler)
    }

    fn view(&self) -> View<'_, R> {
        self.known.view(self.seat)
    }

    /// One of its positions as a game, after the `history` that led to the view.
    pub fn record(&self, history: &History<R>, position: State<R>) -> Record<R> {
        let buried = self.known.board().unplayed - position.board().unplayed;
        Record::joining(history.unburying(buried), position)
    }

    /// A position that agrees with the view, as good as independent of the last.
    pub fn sample(&mut self, stream: &mut Stream) -> Option<State<R>> {
        let mut position = State::imagined(self.view(), stream.word());
        (0..MOST_REJECTIONS).find(|_| {
            self.redeal(&mut position, LOOPS_TO_FORGET / 4, stream);
            self.is_plausible(&position)
        })?;
        Some(position)
    }

    /// Each unseen tile's chance of being in each seat's hand, from `samples` positions.
    pub fn chances(
        &mut self,
        samples: u32,
        stream: &mut Stream,
        halt: &Halt,
    ) -> Option<Vec<(Tile, PerSeat<f64>)>> {
        let mut counts = vec![PerSeat::<u32>::default(); 256];
        for _ in (0..samples).take_while(|_| !halt.is_set()) {
            let position = self.sample(stream)?;
            for (hand, seat) in position.hands().0.iter().zip(0..) {
                hand.iter().for_each(|tile| counts[usize::from(tile.number())][seat] += 1);
            }
        }
        let share = |count: u32| f64::from(count) / f64::from(samples.max(1));
        let chances = |tile: Tile| (tile, PerSeat(counts[usize::from(tile.number())].0.map(share)));
        Some(self.view().unseen().iter().map(chances).collect())
    }

    /// For each unseen tile, its holders in some filling, a bit each, with the boneyard after the seats.
    pub fn possible_holders(&self) -> Vec<u16> {
        // A tile can move to a slot just if the tile there can, step by step, move into its own.
        let slots = self.tiles.len();
        let mut reached = vec![[0u64; 3]; slots];
        let has = |row: &[u64; 3], slot: usize| row[slot / 64] >> (slot % 64) & 1 != 0;
        for (row, tile) in reached.iter_mut().zip(self.filling) {
            for slot in &self.allowed[usize::from(tile)] {
                row[usize::from(slot / 64)] |= 1 << (slot % 64);
            }
        }
        for between in 0..slots {
            let onward = reached[between];
            for row in reached.iter_mut().filter(|row| has(row, between)) {
                row.iter_mut().zip(onward).for_each(|(word, more)| *word |= more);
            }
        }
        let mut holders = vec![0; slots];
        for (own, tile) in self.filling.into_iter().map(usize::from).enumerate().take(slots) {
            for slot in self.allowed[tile].iter().map(|slot| usize::from(*slot)) {
                holders[tile] |= u16::from(has(&reached[slot], own)) << holder(&self.owners, slot);
            }
        }
        holders.truncate(self.unseen);
        holders
    }

    /// Walks on by `loops`, and deals the hidden tiles of `position` as they then lie.
    #[inline(always)]
    pub(crate) fn redeal(&mut self, position: &mut State<R>, loops: u32, stream: &mut Stream) {
        self.walk(loops, stream);
        self.deal(&self.filling, position);
    }

    /// That of the last sample.
    pub(super) fn filling(&self) -> Filling {
        self.filling
    }

    /// The tiles that another seat was dealt, and those that it then drew.
    pub(super) fn taken(&self, filling: &Filling, seat: Seat) -> (TileSet, Vec<Tile>) {
        let slots = self.owners.iter().zip(filling).skip(self.starts[seat].into());
        let mut tiles =
            slots.map_while(|(owner, at)| (*owner == seat).then(|| self.tiles[usize::from(*at)]));
        (tiles.by_ref().take(self.dealt[seat].into()).collect(), tiles.collect())
    }

    #[inline(always)]
    pub(super) fn deal(&self, filling: &Filling, position: &mut State<R>) {
        let (mut hidden, mut count) = ([Tile::default(); 256], 0);
        for &index in &filling[..self.tiles.len()] {
            hidden[count % 256] = self.tiles[usize::from(index)];
            count += usize::from(usize::from(index) < self.unseen);
        }
        position.deal_hidden(self.seat, &hidden[..count]);
        if self.buried > 0 {
            position.bury(self.known.board().unplayed, &hidden[count - self.buried..count]);
        }
    }

    /// Some facts are no matter of slots: who would lead, that a double was dealt for it, and that the
    /// round has not blocked. None can fail while the seat itself has a lay.
    fn is_plausible(&self, position: &State<R>) -> bool {
        let (board, hands) = (position.board(), position.hands());
        // An arranged deal stands without a double, but only its leader can know that it has none.
        let needs_a_double = R::needs_a_double(board)
            && self.seat != board.leader
            && self.view().unseen().doubles() != 0;
        let would_lead = || {
            board.leader_with(hands) == board.leader
                && !(needs_a_double && hands[board.leader].doubles() == 0)
        };
        !R::is_blocked(board, hands) && (!board.awaits_lead() || would_lead())
    }

    /// How far a filling is from a deal that would have stood. The walk never goes further from one.
    fn distance(&self, filling: &Filling) -> u32 {
        let tile_in = |slot: u8| self.tiles[usize::from(filling[usize::from(slot)])];
        self.deal.as_ref().map_or(0, |deal| deal.distance(tile_in))
    }

    #[inline(always)]
    fn walk(&mut self, loops: u32, stream: &mut Stream) {
        let mut filling = self.filling;
        for _ in 0..loops {
            self.step(&mut filling, stream);
        }
        self.filling = filling;
    }

    #[inline(always)]
    fn step(&self, filling: &mut Filling, stream: &mut Stream) {
        match &self.chain {
            Some(chain) => _ = chain.find(self, filling, stream),
            None => self.one_loop(filling, stream),
        }
    }

    #[inline(always)]
    fn one_loop(&self, filling: &mut Filling, stream: &mut Stream) {
        let (before, hole) = (*filling, stream.below(self.tiles.len() as u32) as u8);
        let mut lifted = filling[usize::from(hole)];
        let closed = (0..LONGEST_LOOP).any(|_| {
            let allowed = &self.allowed[usize::from(lifted)];
            let slot = allowed[stream.below(allowed.len() as u32) as usize];
            lifted = std::mem::replace(&mut filling[usize::from(slot)], lifted);
            slot == hole
        });
        let is_barred = self.deal.is_some() && self.distance(filling) > self.distance(&before);
        if !closed || is_barred {
            *filling = before;
        }
    }
}

fn holder(owners: &[Seat], slot: usize) -> usize {
    owners.get(slot).map_or(BONEYARD, |seat| usize::from(*seat))
}

/// `of` gives a slot's log odds.
fn listed_by_odds(slots: &[u8], of: impl Fn(&u8) -> f32) -> Vec<u8> {
    // `max` passes over the NaN of a model whose weights overflow.
    let most = slots.iter().map(&of).fold(f32::MIN, f32::max);
    // What rounding takes from one slot goes to the next, which is mostly the same seat's.
    let (mut listed, mut owed) = (Vec::with_capacity(slots.len() * MOST_LISTINGS as usize), 0.5);
    for alike in slots.chunk_by(|a, b| of(a) == of(b)) {
        let due = (MOST_LISTINGS * libm::expf(of(&alike[0]) - most)).max(1.0);
        for &slot in alike {
            owed += due;
            listed.resize(listed.len() + owed as usize, slot);
            owed -= owed as usize as f32;
        }
    }
    listed
}

/// Any way to give each tile a slot, by augmenting paths.
pub(crate) fn first_filling(allowed: &[Vec<u8>]) -> Option<Filling> {
    const EMPTY: u8 = u8::MAX;
    fn place(
        tile: u8,
        allowed: &[Vec<u8>],
        filling: &mut Filling,
        tried: &mut [bool; 256],
    ) -> bool {
        let mut slots = allowed[usize::from(tile)].iter().map(|slot| usize::from(*slot));
        let found = slots.clone().find(|slot| filling[*slot] == EMPTY).or_else(|| {
            slots.find(|slot| {
                !std::mem::replace(&mut tried[*slot], true)
                    && place(filling[*slot], allowed, filling, tried)
            })
        });
        found.map(|slot| filling[slot] = tile).is_some()
    }
    let mut filling = [EMPTY; 256];
    // The laid tiles, which come last, have the least choice.
    let mut tiles = (0..allowed.len() as u8).rev();
    let placed = tiles.all(|tile| place(tile, allowed, &mut filling, &mut [false; 256]));
    (placed && !allowed.is_empty()).then_some(filling)
}
