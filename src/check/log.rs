//! Checks a log: replays it under each habit that correct programs have, until one fits.

use super::path::shorter_than;
use super::replay::{Habits, Replay, tolerance_of};
use super::successors::Dialect;
use super::text::{Record, Records};
use super::{CheckNote, Claim, Fault, FaultKind, Finding, HeuristicFaults, HeuristicReport, jumps};
use crate::Error;
use crate::algorithms::{Config, Method};
use crate::grid::{Diagonal, Pos, Tiles};
use crate::search::{Limit, Observer, Queue, Take, Traits};
use std::sync::Arc;

/// The faults that a scan's spare stop looks like.
const SAW_MORE: [FaultKind; 4] =
    [FaultKind::NotOpen, FaultKind::WrongG, FaultKind::WrongParent, FaultKind::CutCorner];

fn habits(traits: &Traits, rule: Diagonal) -> Vec<Habits> {
    let mut all = vec![Habits::default()];
    if traits.queue == Queue::Stack {
        all.push(Habits { marks_on_push: true, ..Habits::default() });
    }
    if traits.successors.are_jumps() {
        let variants = match rule {
            Diagonal::Never => 4,
            Diagonal::OneCorner => 2,
            _ => 1,
        };
        for stops_anywhere in [false, true] {
            for variant in 0..variants {
                let dialect = Dialect {
                    scans_all: true,
                    is_eager: variant % 2 == 1,
                    is_transposed: variant > 1,
                    stops_anywhere,
                };
                all.push(Habits { dialect, ..Habits::default() });
            }
        }
    }
    all
}

/// On a small map, such a log also looks like a right one with its decimals cut off.
fn counts_diagonals_as_one(mut claim: Claim, records: &Records) -> bool {
    claim.options.costs[1] = claim.options.costs[0];
    let passes = |(config, traits): (Config, Traits)| {
        Replay::new(&claim, &config.graph, traits, records, Habits::default()).run().fault.is_none()
    };
    records.decimals == 0 && records.list[0].g.is_some() && claim.settle().is_ok_and(passes)
}

/// The reading that gets furthest is the fairest.
pub(super) fn check(mut claim: Claim, records: &Records) -> Result<Finding, Error> {
    if claim.jumps_on_terrain() {
        return Err(Error::NeedsPath);
    }
    let [straight, exact] = claim.options.costs;
    let mut diagonals = vec![exact, (exact * 100.0).round() / 100.0, (exact * 10.0).round() / 10.0];
    diagonals.dedup();
    let has_diagonals = claim.options.diagonal != Diagonal::Never;
    diagonals.retain(|&rounded| {
        has_diagonals && rounded > straight && rounded < 2.0 * straight || rounded == exact
    });
    let only_rounds = has_diagonals && straight < exact && counts_diagonals_as_one(claim, records);
    let mut furthest = None::<Finding>;
    let mut effort = 0;
    'readings: for diagonal in diagonals {
        claim.options.costs = [straight, diagonal];
        let (config, traits) = claim.settle()?;
        if traits.heuristic == crate::Heuristic::Landmarks {
            return Err(Error::bad_value(
                "heuristic",
                "a formula to check a log, since each program picks its own landmarks",
            ));
        }
        if traits.heuristic == crate::Heuristic::Own && !records.list.iter().all(Record::has_estimate) {
            return Err(Error::NeedsEstimates);
        }
        if !traits.is_checkable {
            return Err(Error::bad_value(
                "algorithm",
                "astar, dijkstra, greedy, bfs, dfs or a jps to check a log",
            ));
        }
        for habits in habits(&traits, config.graph.rule) {
            if habits.dialect.stops_anywhere && !furthest.as_ref().is_some_and(|known| known.has(&SAW_MORE)) {
                break;
            }
            let finding =
                Replay::new(&claim, &config.graph, traits, records, Habits { only_rounds, ..habits }).run();
            effort += 8 + finding.expansions.len();
            if furthest.as_ref().is_none_or(|known| finding.progress() > known.progress()) {
                furthest = Some(finding);
            }
            if furthest.as_ref().is_some_and(|known| known.fault.is_none()) {
                break 'readings;
            }
        }
        // Another rounding cannot bring back what the log lacks.
        if furthest.as_ref().is_some_and(|known| known.has(&[FaultKind::StoppedEarly, FaultKind::PastGoal])) {
            break;
        }
    }
    Ok(Finding { effort, ..furthest.unwrap_or_default() })
}

/// What takes a search of its own: the order of ties, and whether the path is a shortest one.
pub(super) fn conclude(claim: Claim, records: &Records, finding: &mut Finding) -> Result<(), Error> {
    let has_spare_stops = finding.notes.contains(&CheckNote::SpareJumpPoints);
    if claim.options.tie_break.is_some() && !has_spare_stops {
        check_order(claim, records, finding)?;
    }
    if finding.fault.is_some() {
        return Ok(());
    }
    let (config, traits) = claim.settle()?;
    let last = records.list.len() - 1;
    // Rounding the diagonal makes a path up to this much more expensive, by the exact costs.
    let [straight, diagonal] = claim.options.costs;
    let rounding = 1.0 + ((diagonal * 10.0).round() / 10.0 - diagonal).abs() / straight / 20.0;
    let cost = finding.cost.unwrap_or(f64::INFINITY);
    match shorter_than(cost / rounding, &config.graph, [claim.start, claim.goal], finding)? {
        Some(_) if cost.is_infinite() => {
            finding.fault =
                Some(Fault::at(FaultKind::StoppedEarly, &claim, records, last + 1).with(claim.goal));
        }
        // Only a scan that may stop anywhere can lose the shortest path with no step to blame.
        Some(shortest) if traits.caveat.is_none() && has_spare_stops => {
            finding.fault = Some(Fault::at(FaultKind::TooLong, &claim, records, last).values(cost, shortest));
        }
        Some(shortest) => finding.notes.push(CheckNote::NotShortest { cost, shortest }),
        None => {}
    }
    Ok(())
}

/// Judges the values that a log prints for its own heuristic, and notes an example of what is wrong with them.
pub(super) fn judge_heuristic(
    claim: Claim,
    records: &Records,
    finding: &mut Finding,
) -> Result<Option<HeuristicReport>, Error> {
    let (Config { graph, .. }, traits) = claim.settle()?;
    let estimates = claim.printed_estimates(records).filter(|_| traits.heuristic == crate::Heuristic::Own);
    let Some(estimates) = estimates else { return Ok(None) };
    let jumps = finding.expansions.iter().filter(|_| traits.successors.are_jumps());
    let jumps: Vec<_> = jumps.map(|logged| [logged.parent, logged.at]).collect();
    let faults = HeuristicFaults::find(&graph, claim.goal, &estimates, &jumps, tolerance_of(records))?;
    finding.notes.extend(faults.example);
    Ok(Some(faults.report()))
}

/// Adds the likely cause of a fault, where the log shows it.
pub(super) fn explain(claim: Claim, records: &Records, finding: &mut Finding) -> Result<(), Error> {
    let Some(fault) = &mut finding.fault else { return Ok(()) };
    let (config, traits) = claim.settle()?;
    let [straight, diagonal] = claim.options.costs;
    let shortfall = fault.expected.zip(fault.found).map_or(0.0, |(expected, found)| expected - found);
    if fault.kind == FaultKind::WrongG
        && diagonal > straight
        && (shortfall - (diagonal - straight)).abs() < 0.02 * straight
    {
        finding.notes.push(CheckNote::DiagonalAsStraight);
    }
    if traits.successors.are_jumps() {
        jumps::name_passed_jump_point(claim, &config.graph, records, &finding.expansions, fault);
    }
    Ok(())
}

/// Whether floating-point numbers hold every g, h and f exactly, as they do with whole costs.
fn has_exact_sums(claim: Claim, traits: &Traits) -> bool {
    let [straight, diagonal] = claim.options.costs;
    let uses_diagonal =
        claim.options.diagonal != Diagonal::Never || traits.heuristic == crate::Heuristic::Octile;
    let mut terms = [straight].into_iter().chain(traits.weights).chain(uses_diagonal.then_some(diagonal));
    traits.heuristic != crate::Heuristic::Euclidean && terms.all(|term| (term * 1024.0).fract() == 0.0)
}

#[derive(Default)]
struct Taken(Vec<Pos>);

impl Observer for Taken {
    fn take(&mut self, take: Take) {
        self.0.push(take.at);
    }
}

/// Once the tie-break is given, the order is the engine's.
fn check_order(claim: Claim, records: &Records, finding: &mut Finding) -> Result<(), Error> {
    let (config, traits) = claim.settle()?;
    // Every variant makes the same nodes, and this one needs no tables.
    let method = if traits.successors.are_jumps() { Method::Jps } else { claim.options.algorithm.into() };
    let own_estimates = claim.printed_estimates(records).map(Arc::new);
    let mut search = method.build(&Config { own_estimates, ..config.clone() })?;
    let mut taken = Taken::default();
    search.begin(claim.start, claim.goal);
    search.run(Limit { expanded: finding.expansions.len() as u64, ..Limit::NONE }, Some(&mut taken))?;
    let mut seen = Tiles::<u8>::new(&config.graph.map);
    let mut is_new = |at: Pos, bit: u8| {
        let bits = seen.get_mut(at);
        let is_new = *bits & bit == 0;
        *bits |= bit;
        is_new
    };
    taken.0.retain(|&at| is_new(at, 1));
    let mut due = taken.0.into_iter();
    // A search that tests the goal on generation may print it out of turn.
    let may_jump_queue = |at: Pos| at == claim.goal && traits.queue != Queue::LowestF;
    for (index, logged) in finding.expansions.iter().enumerate() {
        let Some(due) = is_new(logged.at, 2).then(|| due.next()).flatten() else { continue };
        if due != logged.at && !may_jump_queue(logged.at) {
            // Two sums that are equal on paper may differ in their last bit, and a right program then sees no tie.
            let has_rounded_h = claim.has_own_heuristic() && records.decimals > 0;
            if traits.queue == Queue::LowestF && (has_rounded_h || !has_exact_sums(claim, &traits)) {
                finding.notes.push(CheckNote::UncheckedTies { step: index + 1 });
                break;
            }
            finding.fault = Some(Fault::at(FaultKind::OutOfOrder, &claim, records, index).with(due));
            finding.expansions.truncate(index);
            finding.cost = None;
            break;
        }
    }
    Ok(())
}
