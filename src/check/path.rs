//! Checks a path of cells, or of jump points with straight or diagonal runs between them.

use super::records::Records;
use super::{Claim, Fault, FaultKind};
use crate::Error;
use crate::algorithms::shortest;
use crate::grid::{Graph, Pos};

pub(super) fn check(claim: Claim, records: &Records) -> Result<Option<Fault>, Error> {
    let graph = claim.options.config(claim.grid)?.graph;
    let fault = |kind, index| Fault::at(kind, records, index);
    let first = records.list[0].at;
    let last = records.list.len() - 1;
    // Following parents lists a path from the goal.
    let is_reversed = first == claim.goal;
    let (start, goal) = if is_reversed { (claim.goal, claim.start) } else { (claim.start, claim.goal) };
    let graph = if is_reversed { graph.reversed() } else { graph };
    if first != start {
        return Ok(Some(fault(FaultKind::WrongStart, 0).with(start)));
    }
    let mut at = start;
    let mut cost = 0u64;
    for (index, record) in records.list.iter().enumerate() {
        if let Some(kind) = misplaced(&graph, record.at) {
            return Ok(Some(fault(kind, index)));
        }
        let from = at;
        while at != record.at {
            let Some((dir, _)) = at.ray_to(record.at) else {
                return Ok(Some(fault(FaultKind::Gap, index).with(from)));
            };
            let next = at.step(dir, 1);
            if !graph.legal(at).contains(dir) {
                let kind = misplaced(&graph, next).unwrap_or(FaultKind::CutCorner);
                return Ok(Some(Fault { cell: next.into(), ..fault(kind, index).with(at) }));
            }
            cost = cost.saturating_add(graph.step_cost(at, dir));
            at = next;
        }
    }
    if at != goal {
        return Ok(Some(fault(FaultKind::WrongGoal, last).with(goal)));
    }
    let mut search = shortest(&graph, start, goal);
    search.run_for(u64::MAX)?;
    let cost = graph.costs.real(cost);
    let best = search.cost();
    Ok((cost > best * (1.0 + 1e-9)).then(|| fault(FaultKind::TooLong, last).values(cost, best)))
}

/// Why nothing can stand on a cell.
pub(super) fn misplaced(graph: &Graph, at: Pos) -> Option<FaultKind> {
    if !graph.map.contains(at) {
        Some(FaultKind::OffMap)
    } else {
        (!graph.map.is_free(at)).then_some(FaultKind::Wall)
    }
}

/// Whether bare cells that pass as neither were more likely meant as a path than as a log.
pub(super) fn resembles(claim: Claim, records: &Records) -> bool {
    let steps = records.list.windows(2).map(|pair| pair[0].at.ray_to(pair[1].at).map(|(_, length)| length));
    let leaps = steps.clone().filter(|&length| length != Some(1)).count();
    let off_ray = steps.filter(Option::is_none).count();
    let arrives = [records.list[0].at, records.list[records.list.len() - 1].at].contains(&claim.goal);
    off_ray <= 1 && (leaps <= 1 && records.list.len() > 2 || off_ray == 0 && arrives)
}
