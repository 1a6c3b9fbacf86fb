//! The unwatched run that comes before any replay, and gives the timeline its length and its ending.

use super::{Clock, HUGE, Playback, SLICE, run};
use crate::algorithms::shortest;
use crate::grid::{Pos, line};
use crate::search::{Limit, Reason, Search, Stats, Status};
use crate::smoothing::{Smoother, clipped_wall};
use crate::{Error, Smoothing};
use serde::Serialize;

const CURVE_POINTS: usize = 128;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    #[default]
    Preparing,
    Searching,
    Tracing,
    Smoothing,
    Timing,
    Comparing,
    Rehearsing,
    Ready,
}

#[derive(Default)]
pub(crate) struct Survey {
    pub stage: Stage,
    /// The part of the preparation that is done.
    pub prepared: f64,
    pub ends: [Pos; 2],
    pub totals: Stats,
    pub work: u64,
    pub smoother: Option<Smoother>,
    pub outcome: Outcome,
    method: Smoothing,
    chain: Vec<Pos>,
    yardstick: Option<Search>,
}

/// How a search ends.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    pub found: bool,
    pub reason: Option<Reason>,
    pub cost: f64,
    /// The cost of a shortest path on the grid, where this algorithm does not promise one.
    pub optimum: Option<f64>,
    /// Both paths measured as straight lines.
    pub length: f64,
    pub smoothed_length: f64,
    /// A wall that the smoothed path enters.
    pub clipped: Option<Pos>,
    pub attempts: usize,
    pub preparation_ms: f64,
    pub preparation_work: u64,
    /// Expansions and work, at even intervals.
    pub curve: Vec<[u64; 2]>,
}

impl Survey {
    pub fn new(method: Smoothing, ends: [Pos; 2]) -> Self {
        let outcome = Outcome { curve: vec![[0, 0]], ..Outcome::default() };
        Self { method, ends, outcome, ..Self::default() }
    }
}

impl Playback {
    pub(super) fn survey_slice(&mut self, clock: Clock) -> Result<(), Error> {
        let (survey, search) = (&mut self.survey, &mut self.search);
        let [start, goal] = survey.ends;
        let field = search.state.field.clone();
        match survey.stage {
            Stage::Preparing => {
                let began = clock();
                survey.prepared = search.prepare(4 * SLICE)?;
                survey.outcome.preparation_ms += clock() - began;
                if survey.prepared >= 1.0 {
                    survey.outcome.preparation_work = search.driver.preparation_work();
                    search.begin(start, goal);
                    survey.stage = Stage::Searching;
                }
            }
            Stage::Searching => self.search_slice()?,
            Stage::Tracing if search.trace(&mut survey.chain, SLICE) => {
                survey.smoother =
                    Some(Smoother::new(&field, survey.method, std::mem::take(&mut survey.chain)));
                survey.stage = Stage::Smoothing;
            }
            Stage::Smoothing => {
                if let Some(smoother) = &mut survey.smoother {
                    if !smoother.advance(&field, SLICE) {
                        return Ok(());
                    }
                    let (outcome, smoothed) = (&mut survey.outcome, smoother.smoothed());
                    outcome.length =
                        field.costs.unit * line::polyline_length(&field.map, &smoother.original());
                    outcome.smoothed_length = field.costs.unit * line::polyline_length(&field.map, &smoothed);
                    outcome.attempts = smoother.attempts();
                    if survey.method == Smoothing::Bresenham {
                        outcome.clipped = clipped_wall(&field, &smoothed);
                    }
                }
                survey.stage = Stage::Timing;
            }
            Stage::Timing => {
                // A huge search is timed now, in its own nodes. Others wait until someone asks.
                let is_huge = search.state.frontier.nodes.tiles.bytes() > HUGE;
                if is_huge && !self.stopwatch.advance(search, survey.ends, survey.work, clock)? {
                    return Ok(());
                }
                let is_doubtful =
                    survey.outcome.found || self.traits.family == crate::algorithms::Family::Network;
                if self.traits.caveat.is_some() && is_doubtful && self.script.is_none() {
                    search.state.frontier.nodes.release();
                    survey.yardstick = Some(shortest(&field, start, goal));
                }
                survey.stage = Stage::Comparing;
            }
            Stage::Comparing => {
                if let Some(yardstick) = &mut survey.yardstick {
                    if yardstick.run_for(SLICE)? == Status::Running {
                        return Ok(());
                    }
                    survey.outcome.optimum = Some(yardstick.cost());
                }
                (survey.yardstick, survey.stage) = (None, Stage::Rehearsing);
            }
            Stage::Rehearsing => {
                if self.rehearse()? {
                    self.survey.stage = Stage::Ready;
                }
            }
            Stage::Tracing | Stage::Ready => {}
        }
        Ok(())
    }

    fn search_slice(&mut self) -> Result<(), Error> {
        let (survey, search) = (&mut self.survey, &mut self.search);
        let curve = &mut survey.outcome.curve;
        let due = curve[curve.len() - 1][0] + curve.get(1).map_or(1, |second| second[0]);
        let limit = Limit { expanded: due, work: search.state.frontier.work + SLICE };
        let is_over = run(search, self.script.as_deref(), limit, None)? != Status::Running;
        let state = &search.state;
        (survey.totals, survey.work) = (state.frontier.stats, state.frontier.work);
        if is_over || survey.totals.expanded == due && state.interrupted.is_none() {
            curve.push([survey.totals.expanded, survey.work]);
        }
        if is_over {
            survey.outcome.found =
                state.status == Status::Found && state.frontier.nodes.get(survey.ends[1]).closed;
            (survey.outcome.reason, survey.outcome.cost) = (state.reason(), search.cost());
            survey.stage = if survey.outcome.found { Stage::Tracing } else { Stage::Smoothing };
        } else if curve.len() > CURVE_POINTS {
            *curve = curve.iter().copied().step_by(2).collect();
        }
        Ok(())
    }
}
