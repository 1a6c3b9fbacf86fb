//! Whether the values of someone else's heuristic are admissible and consistent.

use super::report::{CheckNote, HeuristicReport};
use crate::Error;
use crate::grid::{Graph, Pos};
use crate::search::{FlowField, OwnEstimates};

/// How far a value may be off, because it was rounded.
#[derive(Clone, Copy)]
pub(crate) struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Tolerance {
    fn exceeds(self, value: f64, limit: f64) -> bool {
        value > limit * (1.0 + self.relative) + self.absolute
    }
}

pub(crate) struct HeuristicFaults {
    /// Each cell whose h is above its true cost to the goal.
    pub overestimated: Vec<Pos>,
    /// The worst overestimate, or else the first move over which h falls by more than the move costs.
    pub example: Option<CheckNote>,
}

impl HeuristicFaults {
    /// It tries every step between two cells that have a value, and also `jumps`: straight lines on uniform ground.
    pub fn find(
        graph: &Graph,
        goal: Pos,
        estimates: &OwnEstimates,
        jumps: &[[Pos; 2]],
        tolerance: Tolerance,
    ) -> Result<Self, Error> {
        let field = FlowField::new(graph, vec![goal])?;
        let mut overestimated = Vec::new();
        let mut worst = None;
        let mut excess = 0.0;
        for (at, h) in estimates.iter() {
            let Some(cost) = field.cost(graph.map.index(at)).map(|cost| graph.costs.real(cost)) else {
                continue;
            };
            if tolerance.exceeds(h, cost) {
                overestimated.push(at);
                if h - cost > excess {
                    excess = h - cost;
                    worst = Some(CheckNote::Overestimates { cell: at.into(), h, cost });
                }
            }
        }
        let steps = estimates.iter().filter(|&(at, _)| graph.map.is_free(at)).flat_map(|(at, _)| {
            graph.legal(at).iter().map(move |dir| (at, at.step(dir, 1), graph.step_cost(at, dir)))
        });
        let lines =
            jumps.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).map(|(a, b)| (a, b, graph.costs.octile(a, b)));
        let example = worst.or_else(|| {
            steps.chain(lines).find_map(|(from, to, cost)| {
                let (h, other_h, cost) = (estimates.get(from)?, estimates.get(to)?, graph.costs.real(cost));
                let note =
                    CheckNote::Inconsistent { cell: from.into(), other: to.into(), fall: h - other_h, cost };
                tolerance.exceeds(h, cost + other_h).then_some(note)
            })
        });
        Ok(Self { overestimated, example })
    }

    /// A consistent heuristic is always admissible, so one that overestimates is not consistent either.
    pub fn report(&self) -> HeuristicReport {
        HeuristicReport { admissible: self.overestimated.is_empty(), consistent: self.example.is_none() }
    }
}
