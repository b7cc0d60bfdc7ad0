//! The deals on which the model plays moves out: all of them where they are few, and else a sample.

use super::Search;
use super::choices::{Choices, Reading};
use super::purpose::Kinds;
use super::tally::Weight;
use crate::game::{History, Seats, State, View};
use crate::observe::ByHolder;
use crate::players::sampler::Filling;
use crate::players::{Halt, Playable, Sampler};
use crate::tiles::Stream;

/// Where a sample's choices are replayed, so many deals are weighed for each that is played.
const WEIGHED_A_DEAL: usize = 8;
/// With more tiles unseen, or fewer deals to play, too few samples fit the choices to pay for
/// replaying them. The beliefs do better there.
const MOST_UNSEEN_TO_REPLAY: usize = 21;
const FEWEST_DEALS_TO_REPLAY: usize = 600;
/// A listed deal costs little to weigh, since its hands are in many others.
const LISTED_A_DEAL: usize = 30;
const MOST_LISTED: usize = 40_000;

pub(super) struct Deals<'a, R: Playable> {
    view: View<'a, R>,
    sampler: Sampler<R>,
    choices: Option<Choices<'a, R>>,
    /// Every deal, with the likelihood of the choices.
    listed: Option<Vec<(Filling, f64)>>,
}

impl<'a, R: Playable> Deals<'a, R> {
    /// For about `wanted` deals in all. None if it is halted, or if no deal agrees with the view.
    pub(super) fn new(
        search: &'a Search<R>,
        (view, history): (View<'a, R>, &History<R>),
        (beliefs, kinds): (Option<&[ByHolder]>, Kinds),
        wanted: usize,
        (stream, halt): (&mut Stream, &Halt),
    ) -> Option<Self> {
        let mut sampler = Sampler::new(view, history, None, stream)?;
        let listed = sampler.list(wanted.saturating_mul(LISTED_A_DEAL).min(MOST_LISTED));
        let is_worth_it =
            view.unseen().len() <= MOST_UNSEEN_TO_REPLAY && wanted >= FEWEST_DEALS_TO_REPLAY;
        let can_replay = search.infers && view.board.buried() == 0;
        let replays = can_replay && (listed.is_some() || is_worth_it);
        if beliefs.is_some() && !replays {
            sampler = Sampler::new(view, history, beliefs, stream)?;
        }
        let choices = replays.then(|| Choices::new(&search.model, kinds, view, history));
        let mut deals = Self { view, sampler, choices, listed: None };
        if let Some(fillings) = listed {
            deals.listed = Some(deals.weighed(fillings, halt)?);
        }
        Some(deals)
    }

    /// Whether one call of [`Deals::take`] gives all that there is to give.
    pub(super) fn is_listed(&self) -> bool {
        self.listed.is_some()
    }

    /// Whether deals are weighed by the other seats' choices.
    pub(super) fn replays(&self) -> bool {
        self.choices.is_some()
    }

    /// How often the model has been asked about past choices.
    pub(super) fn questions(&self) -> u32 {
        self.choices.as_ref().map_or(0, |choices| choices.questions)
    }

    /// At most `count` deals. None if it is halted, or if the sampler finds none.
    pub(super) fn take(
        &mut self,
        count: usize,
        stream: &mut Stream,
        halt: &Halt,
    ) -> Option<Vec<(Filling, Weight)>> {
        if let Some(listed) = &self.listed {
            return Some(thinned(listed, count, true, stream));
        }
        let (sampler, each) =
            (&mut self.sampler, if self.choices.is_some() { WEIGHED_A_DEAL } else { 1 });
        let sampled = (0..count * each).map(|_| sampler.sample(stream).map(|_| sampler.filling()));
        let sampled = sampled.collect::<Option<_>>()?;
        Some(thinned(&self.weighed(sampled, halt)?, count, false, stream))
    }

    fn weighed(&mut self, fillings: Vec<Filling>, halt: &Halt) -> Option<Vec<(Filling, f64)>> {
        let weigh = |filling| {
            let likelihood =
                self.choices.as_mut().map_or(1.0, |it| it.read(&self.sampler, &filling).likelihood);
            (!halt.is_set()).then_some((filling, likelihood))
        };
        fillings.into_iter().map(weigh).collect()
    }

    /// With the seats that seem to follow the rule of thumb there.
    pub(super) fn position(&mut self, filling: &Filling) -> (State<R>, Seats) {
        let mut position = State::imagined(self.view, 0);
        self.sampler.deal(filling, &mut position);
        let read =
            self.choices.as_mut().map_or(Reading::NONE, |it| it.read(&self.sampler, filling));
        (position, read.by_rule)
    }
}

/// At most `count` of the deals. The likely are all kept, and each of the rest stands for others too.
fn thinned(
    deals: &[(Filling, f64)],
    count: usize,
    are_all: bool,
    stream: &mut Stream,
) -> Vec<(Filling, Weight)> {
    let least = least_kept(deals.iter().map(|(_, likelihood)| *likelihood).collect(), count);
    // A list's order has a pattern, with which every so many could fall into step.
    let mut shuffled: Vec<_> = deals.iter().collect();
    stream.shuffle(&mut shuffled);
    let mut owed = f64::from(stream.word()) / (f64::from(u32::MAX) + 1.0);
    let keep = |(filling, likelihood): &(Filling, f64)| {
        let (chance, in_mean) = ((likelihood / least).min(1.0), likelihood.max(least));
        owed += chance;
        (owed >= 1.0).then(|| {
            owed -= 1.0;
            let by_luck = if are_all { 1.0 - chance } else { 1.0 };
            (*filling, Weight { in_mean, in_error: by_luck * in_mean * in_mean })
        })
    };
    shuffled.into_iter().filter_map(keep).take(count).collect()
}

/// The likelihood from which a deal is sure to be kept, if `count` are to be (Fearnhead and Clifford).
fn least_kept(mut sorted: Vec<f64>, count: usize) -> f64 {
    sorted.sort_by(f64::total_cmp);
    let (mut sum, mut least) = (0.0, sorted.first().copied().unwrap_or(1.0));
    for (likelihood, above) in sorted.iter().zip((0..sorted.len()).rev()) {
        sum += likelihood;
        if above < count && *likelihood * (count - above) as f64 <= sum {
            least = sum / (count - above) as f64;
        }
    }
    least
}
