//! Both searches against a plain walk over every run.

use dominokit_engine::tiles::run::longest_run;
use dominokit_engine::tiles::{Tile, TileSet};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

#[derive(Default)]
struct Walk {
    run: Vec<Tile>,
    best: Vec<Tile>,
    visits: u32,
}

impl Walk {
    fn visit(&mut self, hand: &[Tile], end: u8, limit: u32) {
        let key = |run: &[Tile]| (run.len(), run.iter().map(|t| u32::from(t.pips())).sum::<u32>());
        self.visits += 1;
        if key(&self.run) > key(&self.best) {
            self.best = self.run.clone();
        }
        if self.visits > limit {
            return;
        }
        for &tile in hand {
            if tile.shows(end) && !self.run.contains(&tile) {
                self.run.push(tile);
                self.visit(hand, tile.other_end(end), limit);
                self.run.pop();
            }
        }
    }

    fn best(hand: &[Tile], end: u8, limit: u32) -> Vec<Tile> {
        let mut walk = Self::default();
        walk.visit(hand, end, limit);
        walk.best
    }
}

fn hands(most_tiles: usize) -> impl Strategy<Value = (Vec<Tile>, u8)> {
    (3..=15u8).prop_flat_map(move |set| {
        let tiles: Vec<Tile> = TileSet::whole(set).iter().collect();
        let sizes = 0..=most_tiles.min(tiles.len());
        (subsequence(tiles, sizes).prop_shuffle(), 0..=set)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_exact_run_is_the_unbounded_walks((hand, end) in hands(16)) {
        let found = longest_run(&hand, end, None).unwrap();
        prop_assert_eq!(found.to_vec(), Walk::best(&hand, end, u32::MAX));
    }

    #[test]
    fn the_bounded_run_is_the_bounded_walks((hand, end) in hands(136), limit in 0..5000u32) {
        let found = longest_run(&hand, end, Some(limit)).unwrap();
        prop_assert_eq!(found.to_vec(), Walk::best(&hand, end, limit));
    }

    #[test]
    fn a_limit_may_fall_anywhere_in_a_small_hand((hand, end) in hands(20), limit in 0..200u32) {
        let found = longest_run(&hand, end, Some(limit)).unwrap();
        prop_assert_eq!(found.to_vec(), Walk::best(&hand, end, limit));
    }
}
