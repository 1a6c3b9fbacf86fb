//! Checks a path of cells, or of jump points with straight or diagonal runs between them.

use super::text::{Record, Records};
use super::{CheckNote, Claim, Fault, FaultKind, Finding};
use crate::algorithms::{Method, shortest};
use crate::grid::{Cost, Dir, Graph, Pos};
use crate::search::Caveat;
use crate::{Algorithm, Error};

/// Sums of the same steps in another order differ by less than this share.
const SAME_COST: f64 = 1e-9;

pub(super) fn check(claim: Claim, records: &Records) -> Result<Finding, Error> {
    if records.list.is_empty() {
        return check_none(claim, records.no_path_line);
    }
    let graph = claim.options.config(claim.grid)?.graph;
    let last = records.list.len() - 1;
    let [first, end] = [0, last].map(|index| claim.cell(records.list[index].at));
    let is_beside_start = |at: Pos| at.offsets(claim.start).0 == 1;
    // Following parents lists a path from the goal, and often stops short of the start.
    let is_reversed = first == claim.goal && last > 0;
    let lacks_start =
        if is_reversed { is_beside_start(end) } else { is_beside_start(first) && end == claim.goal };
    let (start, goal) = if is_reversed { (claim.goal, claim.start) } else { (claim.start, claim.goal) };
    let graph = if is_reversed { graph.reversed() } else { graph };
    let mut finding = Finding { effort: records.list.len(), ..Finding::default() };
    let fault = |kind, index: usize| Fault::at(kind, &claim, records, index.min(last));
    if first != start && !lacks_start {
        return Ok(Finding { fault: Some(fault(FaultKind::WrongStart, 0).with(start)), ..finding });
    }
    let cells = records.list.iter().map(|record| claim.cell(record.at));
    let walked = walk(&graph, start, &mut cells.chain((is_reversed && lacks_start).then_some(goal)), &fault);
    let (cost, steps) = match walked {
        Ok((at, ..)) if at != goal => {
            return Ok(Finding { fault: Some(fault(FaultKind::WrongGoal, last).with(goal)), ..finding });
        }
        Ok((_, cost, steps)) => (graph.costs.real(cost), steps),
        Err(fault) => return Ok(Finding { fault: Some(*fault), ..finding }),
    };
    finding.notes.extend(lacks_start.then_some(CheckNote::StartLeftOut));
    finding.cost = Some(cost);
    if let Some(shortest) = shorter_than(cost, &graph, [start, goal], &mut finding)? {
        match may_be_longer(claim, steps)? {
            true => finding.notes.push(CheckNote::NotShortest { cost, shortest }),
            false => finding.fault = Some(fault(FaultKind::TooLong, last).values(cost, shortest)),
        }
    }
    Ok(finding)
}

/// The path that the parents in a log give, from the start to the goal. Of a cell that is listed twice, the later line counts.
pub(super) fn traced(claim: Claim, records: &Records) -> Option<Vec<Record>> {
    let mut chain = Vec::new();
    let mut wanted = claim.goal;
    // A node is expanded after its parent, so one pass from the end finds them all.
    for record in records.list.iter().rev() {
        if claim.cell(record.at) == wanted {
            chain.push(Record::bare(record.at, record.line));
            if wanted == claim.start {
                chain.reverse();
                return Some(chain).filter(|chain| chain.len() > 1);
            }
            wanted = claim.cell(record.parent?);
        }
    }
    None
}

fn shortest_cost(claim: Claim) -> Result<f64, Error> {
    let mut search = shortest(&claim.options.config(claim.grid)?.graph, claim.start, claim.goal);
    search.run_for(u64::MAX)?;
    Ok(search.cost())
}

pub(super) fn is_reachable(claim: Claim) -> Result<bool, Error> {
    Ok(shortest_cost(claim)?.is_finite())
}

/// Grades the answer that there is no path, which stands on `line`.
fn check_none(claim: Claim, line: usize) -> Result<Finding, Error> {
    let cost = shortest_cost(claim)?;
    if cost.is_infinite() {
        return Ok(Finding { notes: vec![CheckNote::RightlyNoPath], ..Finding::default() });
    }
    let fault =
        Fault { expected: Some(cost), ..Fault::new(FaultKind::MissedPath, 1, line, claim.start.into()) };
    Ok(Finding { fault: Some(fault.with(claim.goal)), ..Finding::default() })
}

/// Where it ends, its cost and its number of steps.
fn walk(
    graph: &Graph,
    mut at: Pos,
    cells: &mut dyn Iterator<Item = Pos>,
    fault: &dyn Fn(FaultKind, usize) -> Fault,
) -> Result<(Pos, Cost, usize), Box<Fault>> {
    let mut cost: Cost = 0;
    let mut steps = 0;
    for (index, to) in cells.enumerate() {
        if let Some(kind) = misplaced(graph, to).or(misplaced(graph, at)) {
            return Err(fault(kind, index).into());
        }
        let from = at;
        while at != to {
            let (dir, _) = at.ray_to(to).ok_or_else(|| fault(FaultKind::Gap, index).with(from))?;
            let next = at.step(dir, 1);
            if !graph.legal(at).contains(dir) {
                let kind = misplaced(graph, next).unwrap_or(FaultKind::CutCorner);
                return Err(Fault { cell: next.into(), ..fault(kind, index).with(at) }.into());
            }
            cost = cost.saturating_add(graph.step_cost(at, dir));
            steps += 1;
            at = next;
        }
    }
    Ok((at, cost, steps))
}

/// The cost of a shortest path, if that is less than `cost`.
pub(super) fn shorter_than(
    cost: f64,
    graph: &Graph,
    [start, goal]: [Pos; 2],
    finding: &mut Finding,
) -> Result<Option<f64>, Error> {
    let mut search = shortest(graph, start, goal);
    search.run_for(u64::MAX)?;
    finding.effort += search.progress().stats.expanded as usize / 8;
    Ok(Some(search.cost()).filter(|&best| is_longer(cost, best)))
}

pub(super) fn is_longer(cost: f64, other: f64) -> bool {
    cost > other * (1.0 + SAME_COST)
}

/// Whether the algorithm gives up the shortest path on purpose. An estimate that is too high by mistake is no excuse.
fn may_be_longer(claim: Claim, steps: usize) -> Result<bool, Error> {
    let Ok((config, traits)) = claim.settle() else { return Ok(false) };
    if traits.caveat != Some(Caveat::CountsSteps) {
        return Ok(matches!(traits.caveat, Some(Caveat::IgnoresG | Caveat::GoesDeep | Caveat::Weighted)));
    }
    let mut search = Method::from(Algorithm::Bfs).build(&config)?;
    search.begin(claim.start, claim.goal);
    search.run_for(u64::MAX)?;
    let mut fewest = Vec::new();
    search.trace(&mut fewest, u64::MAX);
    Ok(steps < fewest.len())
}

/// Why nothing can stand on a cell.
pub(super) fn misplaced(graph: &Graph, at: Pos) -> Option<FaultKind> {
    if !graph.map.contains(at) {
        Some(FaultKind::OffMap)
    } else {
        (!graph.map.is_free(at)).then_some(FaultKind::Wall)
    }
}

/// The direction and length of the run between two cells, if they lie on one.
type Ray = Option<(Dir, i32)>;

fn rays(records: &Records) -> impl Iterator<Item = Ray> + Clone {
    records.list.windows(2).map(|pair| pair[0].at.ray_to(pair[1].at))
}

/// Whether each cell is beside the one before.
pub(super) fn is_chain(records: &Records) -> bool {
    rays(records).all(|ray| matches!(ray, Some((_, 1))))
}

/// Whether the number beside each cell of a legal chain is a constant, a count or the cost so far.
pub(super) fn explains_values(claim: Claim, records: &Records) -> bool {
    let Ok(config) = claim.options.config(claim.grid) else { return false };
    let first = records.list[0].g.unwrap_or_default();
    let mut cost = 0.0;
    let mut fits = [true; 3];
    for (index, pair) in records.list.windows(2).enumerate() {
        let [from, to] = [0, 1].map(|end| claim.cell(pair[end].at));
        cost += from
            .ray_to(to)
            .map_or(0.0, |(dir, _)| config.graph.costs.real(config.graph.step_cost(from, dir)));
        let grown = (pair[1].g.unwrap_or_default() - first).abs();
        for (fits, expected) in fits.iter_mut().zip([0.0, (index + 1) as f64, cost]) {
            *fits &= (grown - expected).abs() <= 0.05 + 0.011 * expected;
        }
    }
    // A log has h or f as well, and only a right g excuses it.
    fits[2] || (fits[0] || fits[1]) && records.list[0].h.is_none()
}

/// Whether bare cells that pass as neither were more likely meant as a path than as a log.
pub(super) fn resembles(records: &Records) -> bool {
    let leaps = rays(records).filter(|ray| !matches!(ray, Some((_, 1)))).count();
    let off_ray = rays(records).filter(Option::is_none).count();
    let turns_back = |(before, after): (Ray, Ray)| {
        before
            .zip(after)
            .is_some_and(|((before, _), (after, _))| (3..=5).any(|eighths| before.turn(eighths) == after))
    };
    let is_list_of_corners = off_ray == 0 && 2 * leaps >= records.list.len() - 1;
    !rays(records).zip(rays(records).skip(1)).any(turns_back) && (leaps <= 1 || is_list_of_corners)
}
