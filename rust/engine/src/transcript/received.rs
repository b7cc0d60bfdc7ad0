//! The order in which a seat received its tiles, which tells its hand as dealt from its draws.

use std::ops::Range;

use crate::game::SeatRecord;
use crate::players::{Clues, Playout};
use crate::tiles::Tile;

/// The seat's tiles of this round in the order received. A restored record has lost the order of those
/// that it laid, and gives any that explains its moves. None if none does.
pub fn tiles_received<R: Playout>(seen: &SeatRecord<R>) -> Option<Vec<Tile>> {
    let view = seen.view();
    let clues = Clues::gather(view, seen.history());
    let laid = clues.laid.iter().filter(|by| by.1 == view.seat);
    let mut laid: Vec<(Tile, Range<u8>)> = laid.map(|by| (by.0, by.2.clone())).collect();
    let mut held = Vec::new();
    for tile in view.tiles() {
        let Range { start, end } = clues.candidates(view.seat, tile);
        let after_the_last = held.last().map_or(0, |(_, last): &(Tile, Range<u8>)| last.start + 1);
        held.push((tile, start.max(after_the_last).min(end)..end));
    }
    let mut order = [&laid[..], &held].concat();
    order.sort_by_key(|(tile, _)| seen.position(*tile));
    if !order.iter().zip(0..).all(|((_, could_be), at)| could_be.contains(&at)) {
        // From the last tile back, each place goes to the tile that can least be put off.
        for at in (0..order.len() as u8).rev() {
            let latest = (0..laid.len()).filter(|index| laid[*index].1.end > at);
            let latest = latest.max_by_key(|index| laid[*index].1.start);
            let is_urgent =
                |index: &usize| held.last().is_none_or(|last| last.1.start < laid[*index].1.start);
            let next =
                latest.filter(is_urgent).map(|index| laid.remove(index)).or_else(|| held.pop());
            order[usize::from(at)] = next.filter(|(_, could_be)| could_be.contains(&at))?;
        }
    }
    Some(order.into_iter().map(|(tile, _)| tile).collect())
}
