//! Why one move may be better than another, in a line.

use crate::game::{Detail, Message, Move, SeatRecord, View};
use crate::observe::Log;
use crate::observe::features::{Candidates, Features};
use crate::players::Playable;
use crate::tiles::bits;

/// Something to be said for a move. Of two with one key, that with more `merit` says more; with none
/// they cannot be compared.
struct Fact {
    message: Message,
    merit: Option<u32>,
}

/// A fact that holds of the first of `ranked`, and less or not at all of the next that differs from it.
/// They must be legal moves of the seat. It need not be all that the search saw.
pub fn reason<R: Playable>(seen: &SeatRecord<R>, ranked: &[Move]) -> Option<Message> {
    let (view, listed, best) = (seen.view(), &mut Candidates::default(), *ranked.first()?);
    let (log, listed) = (&Log::after(seen.history().clone()), listed.gather(view));
    let kind = |each: Move| Candidates::place_of(view, listed, each);
    let rivals = facts(view, log, *ranked.iter().find(|each| kind(**each) != kind(best))?);
    let is_matched = |fact: &Fact, other: &Fact| match fact.merit {
        Some(_) => other.message.key == fact.message.key && other.merit >= fact.merit,
        None => other.message == fact.message,
    };
    let mut own = facts(view, log, best).into_iter();
    Some(own.find(|fact| !rivals.iter().any(|other| is_matched(fact, other)))?.message)
}

/// The weightiest first.
fn facts<R: Playable>(view: View<'_, R>, log: &Log<R>, played: Move) -> Vec<Fact> {
    let (View { board, seat, .. }, mut after, mut facts) = (view, *view.board, Vec::new());
    let Move::Lay { tile, place } = played else { return facts };
    after.apply(played);
    let feature = |name: &str| {
        let row = Features::named(&[name]).ok()?.rows((view, Some(log)), &[played]);
        Some(row[0] as u32)
    };
    let covered = R::end(board, place);
    let opened = covered.map(|number| tile.other_end(number));
    let (hand, unseen) = (*view.hand & after.unplayed, view.unseen());
    let (next, partner, wanted) = (after.to_play, board.partner(seat), after.wanted());
    let lacks = |who, number: &u8| log.lacks().of(who) >> number & 1 != 0;
    let about = |key, who, number| {
        Message::new(key).with("name", Detail::Seat(who)).with_number("number", number)
    };
    let mut add = |message: Option<Message>, merit| {
        facts.extend(message.map(|message| Fact { message, merit }))
    };

    let points = after.scored[seat] - board.scored[seat];
    add(
        (points > 0).then(|| Message::new("reason.scores").with_number("number", points)),
        Some(points),
    );
    if !board.side(seat).contains(next) {
        let is_stuck = !after.can_lay(&unseen.within(!log.lacks().of(next)));
        add(
            is_stuck.then(|| Message::new("reason.stuck").with("name", Detail::Seat(next))),
            Some(0),
        );
        let lacked = opened.filter(|number| lacks(next, number) && wanted >> number & 1 != 0);
        add(lacked.map(|number| about("reason.opens_lacked", next, number)), Some(0));
    }
    let spared =
        covered.filter(|number| partner != seat && lacks(partner, number) && opened != covered);
    let spared = spared.filter(|_| opened.is_some_and(|number| !lacks(partner, &number)));
    add(spared.map(|number| about("reason.spares_partner", partner, number)), Some(0));
    let own = opened.filter(|number| unseen.row(*number) == 0 && hand.row(*number) != 0);
    add(own.map(|number| Message::new("reason.only_you").with_number("number", number)), Some(0));
    add((feature("clears_marker") == Some(1)).then(|| Message::new("reason.marker")), Some(0));
    let run = feature("run_length").filter(|length| *length > 1 && feature("run_lost") == Some(0));
    add(run.map(|length| Message::new("reason.run").with_number("number", length)), run);
    add(tile.is_double().then(|| Message::new("reason.double")), Some(0));
    for number in bits(hand.numbers() & unseen.numbers()) {
        let is_last = view.hand.showing(number) == 1;
        add(is_last.then(|| Message::new("reason.keeps_last").with_number("number", number)), None);
    }
    // Where lays score, the pips left count for little or nothing.
    let pips = feature("count").is_none().then_some(u32::from(tile.pips()));
    add(pips.map(|pips| Message::new("reason.pips").with_number("number", pips)), pips);
    facts
}
