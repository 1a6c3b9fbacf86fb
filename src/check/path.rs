//! Checks a path of cells, or of jump points with straight or diagonal runs between them.

use super::records::Records;
use super::{Claim, Fault, FaultKind};
use crate::Error;
use crate::algorithms::shortest;
use crate::grid::{Field, Pos};

pub(super) fn check(claim: Claim, records: &Records) -> Result<Option<Fault>, Error> {
    let field = claim.options.brief(claim.grid)?.field;
    let fault = |kind, index| Fault::at(kind, records, index);
    let (first, last) = (records.list[0].at, records.list.len() - 1);
    // Following parents lists a path from the goal, and costs are the same both ways.
    let (start, goal) =
        if first == claim.goal { (claim.goal, claim.start) } else { (claim.start, claim.goal) };
    if first != start {
        return Ok(Some(fault(FaultKind::WrongStart, 0).with(start)));
    }
    let (mut at, mut cost) = (start, 0u64);
    for (index, record) in records.list.iter().enumerate() {
        if let Some(kind) = misplaced(&field, record.at) {
            return Ok(Some(fault(kind, index)));
        }
        let from = at;
        while at != record.at {
            let Some((dir, _)) = at.ray_to(record.at) else {
                return Ok(Some(fault(FaultKind::Gap, index).with(from)));
            };
            let next = at.step(dir, 1);
            if !dir.is_in(field.legal(at)) {
                let kind = misplaced(&field, next).unwrap_or(FaultKind::CutCorner);
                return Ok(Some(Fault { cell: next, ..fault(kind, index).with(at) }));
            }
            cost = cost.saturating_add(field.step_cost(at, dir));
            at = next;
        }
    }
    if at != goal {
        return Ok(Some(fault(FaultKind::WrongGoal, last).with(goal)));
    }
    let mut search = shortest(&field, start, goal);
    search.run_for(u64::MAX)?;
    let (cost, best) = (field.costs.real(cost), search.cost());
    Ok((cost > best * (1.0 + 1e-9)).then(|| fault(FaultKind::TooLong, last).values(cost, best)))
}

/// Why nothing can stand on a cell.
pub(super) fn misplaced(field: &Field, at: Pos) -> Option<FaultKind> {
    if !field.map.contains(at) {
        Some(FaultKind::OffMap)
    } else {
        (!field.map.is_free(at)).then_some(FaultKind::Wall)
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
