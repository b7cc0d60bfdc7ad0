//! A game of All Fives between the expert and the classic player, with no Python.
//!
//! `cargo run --release --example play`

use std::error::Error;

use dominokit_engine::game::options::Options;
use dominokit_engine::game::{Move, Record};
use dominokit_engine::games::FivesOrThrees;
use dominokit_engine::players::{BuiltIn, Halt, next_move};

fn main() -> Result<(), Box<dyn Error>> {
    let players: [BuiltIn; 2] = ["expert:500".parse()?, "classic".parse()?];
    let rules = FivesOrThrees::all_fives().with("target", 100)?;
    let mut game = Record::new(rules, players.len(), 2026, None)?;
    loop {
        let player = players[usize::from(game.board().to_play)];
        let Some(chosen) = next_move(&game, &*player.player(&rules), 0, &Halt::default()) else {
            break;
        };
        game.play(chosen)?;
        match chosen {
            Move::Lay { tile, place } => println!("{player} lays {tile} on end {place}"),
            Move::Draw => println!("{player} draws"),
            Move::Pass | Move::Stop => println!("{player} passes"),
            Move::Next => println!("-- the totals are {:?}", game.board().totals.first(2)),
        }
    }
    for seat in game.board().winners.iter() {
        println!("{} wins with {}", players[usize::from(seat)], game.board().totals[seat]);
    }
    Ok(())
}
