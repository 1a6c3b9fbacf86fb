//! What the code lab needs to call a student's function, and to judge its answers.

use super::check::CoreChecker;
use super::convert::{cell, options, typed};
use super::script::unpack_estimates;
use crate::Error;
use crate::algorithms::Method;
use crate::check::{CheckNote, HeuristicFaults, HeuristicReport, Tolerance};
use crate::grid::Pos;
use crate::search::{End, Limit, Observer, Probe, Take};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A function's values were never printed, so only floating point can have rounded them.
const EXACT: Tolerance = Tolerance { absolute: 1e-9, relative: 1e-9 };

#[derive(Serialize, Tsify)]
pub(crate) struct HeuristicVerdict {
    report: HeuristicReport,
    overestimated: Vec<Pos>,
    example: Option<CheckNote>,
}

#[derive(Default)]
struct ScanList {
    step: i32,
    numbers: Vec<i32>,
}

impl Observer for ScanList {
    fn wants_detail(&self) -> bool {
        true
    }

    fn take(&mut self, _take: Take) {
        self.step += 1;
    }

    fn probe(&mut self, Probe { from, to, dir, end, .. }: Probe) {
        let Some(dir) = dir else { return };
        let find = [End::Goal, End::Forced, End::SideScan].iter().position(|&find| end == Some(find));
        let find = find.map_or(0, |index| index as i32 + 1);
        self.numbers.extend([self.step, from.x, from.y, dir.dx(), dir.dy(), to.x, to.y, find]);
    }
}

#[wasm_bindgen]
impl CoreChecker {
    /// The direction byte of the legal steps from each cell, row after row. A wall has none.
    #[wasm_bindgen(js_name = legalSteps)]
    pub fn legal_steps(&self, settings: &JsValue) -> Result<Vec<u8>, Error> {
        let graph = options(settings)?.config(&self.0)?.graph;
        let cells = (0..graph.map.height).flat_map(|y| (0..graph.map.width).map(move |x| Pos::new(x, y)));
        Ok(cells.map(|at| if graph.map.is_free(at) { graph.legal(at).byte() } else { 0 }).collect())
    }

    /// Every scan of Jump Point Search, side scans included. Each has eight numbers: its step, its first cell,
    /// its direction, its last cell, and what it found there: nothing, the goal, a forced neighbour, or a side scan's find.
    pub fn scans(&self, settings: &JsValue, start: &JsValue, goal: &JsValue) -> Result<Vec<i32>, Error> {
        let mut search = Method::Jps.build(&options(settings)?.config(&self.0)?)?;
        let mut list = ScanList::default();
        search.begin(cell(&self.0.map, "start", start)?, cell(&self.0.map, "goal", goal)?);
        search.run(Limit::NONE, Some(&mut list))?;
        Ok(list.numbers)
    }

    #[wasm_bindgen(js_name = judgeHeuristic)]
    pub fn judge_heuristic(
        &self,
        settings: &JsValue,
        goal: &JsValue,
        estimates: &[f64],
    ) -> Result<Ts<HeuristicVerdict>, Error> {
        let graph = options(settings)?.config(&self.0)?.graph;
        let goal = cell(&graph.map, "goal", goal)?;
        let faults =
            HeuristicFaults::find(&graph, goal, &unpack_estimates(&graph.map, estimates), &[], EXACT)?;
        let report = faults.report();
        Ok(typed(&HeuristicVerdict { report, overestimated: faults.overestimated, example: faults.example }))
    }
}
