//! A line that is given by its tiles, or by its ends alone.

use super::table::Table;
use super::{Line, Scoring};
use crate::game::{Board, Place, Setting, SettingError};
use crate::tiles::{LaidTile, TileSet};

pub(super) fn set_table<S: Scoring>(
    board: &mut Board<Line<S>>,
    setting: &Setting,
) -> Result<TileSet, SettingError> {
    setting.takes_only(&["line"])?;
    let (spins, tiles): (_, TileSet) =
        (board.rules.spinner, setting.line_tiles().map(LaidTile::tile).collect());
    board.table = Table::new(false);
    let (Some(&[left, _]), Some(&[_, right])) = (setting.line.first(), setting.line.last()) else {
        let &[left, right] = &setting.ends[..] else {
            return Err(SettingError::EndsCount { least: 2, most: 2 });
        };
        board.table.open_at(left, right);
        return if S::COUNTS_ENDS { Err(SettingError::CountNeedsLine) } else { Ok(tiles) };
    };
    if !setting.ends.is_empty()
        && ![[left, right], [right, left]].iter().any(|ends| setting.ends == ends)
    {
        return Err(SettingError::EndsNotTheLines);
    } else if spins && tiles.doubles().count_ones() > 1 {
        return Err(SettingError::SpinnerUnknown);
    }
    for (place, laid) in lays(setting) {
        if board.table.open != 0 && board.table.end(place) != laid.touching {
            return Err(SettingError::LineBroken { tile: laid.tile() });
        }
        board.table.lay::<S>(laid.tile(), place, spins);
    }
    Ok(tiles)
}

/// The line as if it had been laid from its first tile on. Place 0 is at that tile's low end.
pub(super) fn lays(setting: &Setting) -> impl Iterator<Item = (Place, LaidTile)> {
    let onward = setting.line.first().map_or(0, |[left, right]| Place::from(left <= right));
    (0..).zip(setting.line_tiles()).map(move |(at, laid)| (if at == 0 { 0 } else { onward }, laid))
}
