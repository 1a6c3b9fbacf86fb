//! Names the jump point that a faulty scan went past.

use super::successors::{Dialect, Scanner};
use super::text::Records;
use super::{Claim, Fault, FaultKind, Origin};
use crate::grid::{Graph, Pos, Tiles};
use crate::search::LoggedExpansion;

/// Turns `fault` into a missed node, if the log has a cell on the far side of a jump point that it lacks.
pub(super) fn name_passed_jump_point(
    claim: Claim,
    graph: &Graph,
    records: &Records,
    expansions: &[LoggedExpansion],
    fault: &mut Fault,
) {
    let listed = Tiles::new(&graph.map);
    let scanner = Scanner { graph, goal: claim.goal, dialect: Dialect::default(), listed: &listed };
    let cell = |[x, y]: [i32; 2]| Pos::new(x, y);
    // The first stop of the scan from one cell towards another, with its forced neighbour.
    let stop = |from: Pos, to: Pos| {
        let (dir, length) = from.ray_to(to)?;
        let mut found = None;
        scanner.scan(from, dir, &mut |find| found = Some(find));
        found
            .filter(|find| find.length <= length)
            .map(|find| (find.at, scanner.forced_neighbour(find.at, dir)))
    };
    if let Some((origin, missed)) = fault.origin.zip(fault.other) {
        fault.forced = stop(cell(origin.cell), cell(missed)).and_then(|(_, forced)| forced).map(Into::into);
        if fault.forced.is_some() {
            return;
        }
    }
    let is_listed = |at: Pos| records.list.iter().any(|record| claim.cell(record.at) == at);
    // A scan that may stop anywhere accepts the far cell, so the fault can show a step later.
    let far_cells = records.list.iter().take(fault.step).enumerate().rev().take(3);
    for (index, record) in far_cells.filter(|_| {
        !matches!(fault.kind, FaultKind::WrongH | FaultKind::WrongF | FaultKind::Wall | FaultKind::OffMap)
    }) {
        let far = claim.cell(record.at);
        let parent = expansions
            .get(index)
            .map(|logged| logged.parent)
            .or(record.parent.map(|parent| claim.cell(parent)));
        for (step, from) in (1..)
            .zip(expansions.iter().take(index))
            .filter(|(_, from)| parent.is_none_or(|parent| parent == from.at))
        {
            if let Some((passed, Some(forced))) =
                stop(from.at, far).filter(|&(passed, _)| passed != far && !is_listed(passed))
            {
                let origin = Some(Origin { step, cell: from.at.into() });
                let missed =
                    Fault::new(FaultKind::MissedNode, fault.step, fault.line, fault.cell).with(passed);
                *fault = Fault { origin, forced: Some(forced.into()), ..missed };
                return;
            }
        }
    }
}
