//! Follows a log in its own order with a right search's bookkeeping, and stops at the first real fault.

use super::ledger::{Ledger, Way};
use super::path::misplaced;
use super::successors::{Dialect, Find, Scanner};
use super::text::{Record, Records};
use super::{CheckNote, Claim, Fault, FaultKind, Finding, Origin, Tolerance};
use crate::grid::{Cost, Dir, Directions, Graph, Pos, Tiles};
use crate::search::{Heuristic, LoggedExpansion, OwnEstimates, Priority, Queue, Traits};

/// Covers single precision, six printed digits, and 1.414 for √2.
const RELATIVE_SLACK: f64 = 2e-4;
/// Of the costs that a cell may have had when the log does not say.
const MAX_COSTS: usize = 4;

/// Just under one unit of the last decimal place that the log prints.
fn last_digit(records: &Records) -> f64 {
    (0..records.decimals.min(12)).fold(0.999, |unit, _| unit / 10.0)
}

/// How far the difference of two printed estimates may be off. Whole numbers are taken as they are.
pub(super) fn tolerance_of(records: &Records) -> Tolerance {
    let absolute = if records.decimals > 0 { 2.0 * last_digit(records) } else { 0.0 };
    Tolerance { absolute, relative: RELATIVE_SLACK }
}

/// Choices that a correct program may make either way, but makes the same throughout.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    pub dialect: Dialect,
    /// A depth-first search pushes each cell only once.
    pub marks_on_push: bool,
    /// A whole number may have been rounded, but not cut off.
    pub only_rounds: bool,
}

pub(super) struct Replay<'a> {
    claim: &'a Claim<'a>,
    graph: &'a Graph,
    traits: Traits,
    records: &'a Records,
    habits: Habits,
    priority: Priority,
    own_estimates: Option<OwnEstimates>,
    ledger: Ledger,
    listed: Tiles<bool>,
    repeats: usize,
    expansions: Vec<LoggedExpansion>,
}

impl<'a> Replay<'a> {
    pub fn new(
        claim: &'a Claim,
        graph: &'a Graph,
        traits: Traits,
        records: &'a Records,
        habits: Habits,
    ) -> Self {
        let mut listed = Tiles::new(&graph.map);
        if habits.dialect.stops_anywhere {
            let cells = records.list.iter().map(|record| claim.cell(record.at));
            cells.filter(|&at| graph.map.contains(at)).for_each(|at| *listed.get_mut(at) = true);
        }
        let priority = Priority::new(traits.heuristic, traits.weights, graph);
        let ledger = Ledger::new(&graph.map);
        Self {
            claim,
            graph,
            traits,
            records,
            habits,
            priority,
            own_estimates: claim.printed_estimates(records).filter(|_| traits.heuristic == Heuristic::Own),
            ledger,
            listed,
            repeats: 0,
            expansions: Vec::new(),
        }
    }

    pub fn run(mut self) -> Finding {
        let start = self.claim.start;
        let directions = self.graph.rule.directions();
        self.offer(
            start,
            Way { g: 0, depth: 0, parent: start, step: 0, directions, rank: 0.0, certain: true },
        );
        let mut finding = Finding::default();
        finding.fault = self.follow(&mut finding).err().map(|fault| *fault);
        let Dialect { is_eager, stops_anywhere, .. } = self.habits.dialect;
        finding.notes.extend((is_eager || stops_anywhere).then_some(CheckNote::SpareJumpPoints));
        finding.notes.extend((self.repeats > 0).then_some(CheckNote::Repeats { count: self.repeats }));
        Finding { expansions: self.expansions, ..finding }
    }

    fn follow(&mut self, finding: &mut Finding) -> Result<(), Box<Fault>> {
        let count = self.records.list.len();
        let goal = self.claim.goal;
        let mut ways = Vec::new();
        for (index, record) in self.records.list.iter().enumerate() {
            let at = self.claim.cell(record.at);
            let record =
                Record { at, parent: record.parent.map(|parent| self.claim.cell(parent)), ..*record };
            self.admit(index, &record, &mut ways)?;
            self.expand(index, at, &ways);
            if at == goal {
                finding.cost = self.cheapest(&ways);
                return if index + 1 < count {
                    Err(self.fault(FaultKind::PastGoal, index + 1).into())
                } else {
                    Ok(())
                };
            }
        }
        let to_goal = self.ledger.ways(goal);
        if !to_goal.is_empty() && self.may_keep_any_way() {
            finding.cost = self.cheapest(to_goal);
            finding.notes.push(CheckNote::GoalOnGeneration);
            return Ok(());
        }
        finding.notes.extend((!to_goal.is_empty()).then_some(CheckNote::GoalNotTaken));
        let Some((at, way)) = self.ledger.lowest() else { return Ok(()) };
        Err(blame(self.fault(FaultKind::StoppedEarly, count).with(at), way).into())
    }

    fn fault(&self, kind: FaultKind, index: usize) -> Fault {
        Fault::at(kind, self.claim, self.records, index)
    }

    fn real(&self, cost: Cost) -> f64 {
        self.graph.costs.real(cost)
    }

    fn cheapest(&self, ways: &[Way]) -> Option<f64> {
        ways.iter().map(|way| way.g).min().map(|g| self.real(g))
    }

    /// Whether g plays no part in the order, so that a cell may keep a more expensive parent.
    fn may_keep_any_way(&self) -> bool {
        self.traits.ignores_terrain
    }

    fn h(&self, at: Pos) -> f64 {
        // The h of a cell that is never expanded is not known, so no cell can be blamed for going before it.
        if let Some(estimates) = &self.own_estimates {
            return estimates.get(at).unwrap_or(f64::MAX / 1e6);
        }
        let (long, short) = at.offsets(self.claim.goal);
        match self.claim.squares_h {
            true => f64::from(long * long + short * short),
            false => self.real(self.priority.h(at, self.claim.goal)),
        }
    }

    fn f(&self, at: Pos, g: Cost) -> f64 {
        self.priority.f(self.real(g), self.h(at))
    }

    /// Whether a printed number can be `exact`, once each of its `terms` is rounded or cut off at the last digit.
    fn matches(&self, printed: f64, exact: f64, terms: f64) -> bool {
        let error = printed - exact;
        if self.records.decimals > 0 {
            return error.abs() <= exact * RELATIVE_SLACK + terms * last_digit(self.records);
        }
        let is_whole = (exact - exact.round()).abs() < 1e-6;
        let shortfall = if self.habits.only_rounds { 0.501 } else { 1.0 };
        if is_whole { error.abs() < 0.5 } else { -terms * shortfall < error && error <= terms * 0.501 }
    }

    /// Leaves in `ways` those by which this record can be right.
    fn admit(&mut self, index: usize, record: &Record, ways: &mut Vec<Way>) -> Result<(), Box<Fault>> {
        let at = record.at;
        if index == 0 && at != self.claim.start {
            return Err(self.fault(FaultKind::WrongStart, index).with(self.claim.start).into());
        }
        if let Some(kind) = misplaced(self.graph, at) {
            return Err(self.fault(kind, index).into());
        }
        self.ways_as_printed(index, record, ways)?;
        let is_repeat = self.ledger.closed_at(at).is_some();
        if self.traits.queue == Queue::LowestF {
            self.check_estimate(index, record, ways, is_repeat)?;
        } else if is_repeat || at == self.claim.goal {
            return Ok(());
        }
        self.check_turn(index, at, ways)
    }

    fn ways_as_printed(&self, index: usize, record: &Record, ways: &mut Vec<Way>) -> Result<(), Box<Fault>> {
        let at = record.at;
        let known = self.ledger.ways(at);
        let counts_steps = self.traits.queue != Queue::LowestF;
        let is_from = |parent: Pos| record.parent.is_none_or(|printed| printed == parent);
        let costs = |g: Cost| record.g.is_none_or(|printed| self.matches(printed, self.real(g), 1.0));
        let agrees = |way: &&Way| costs(way.g) || counts_steps && record.g == Some(way.depth.into());
        ways.clear();
        ways.extend(known.iter().filter(|way| is_from(way.parent)).filter(agrees));
        if self.ledger.closed_at(at).is_some()
            && ways.is_empty()
            && known.iter().any(|way| is_from(way.parent))
        {
            // A stale entry may be printed with its own g, and the parent that has replaced its own.
            ways.extend(known.iter().filter(agrees));
        }
        let Some(&first) = ways.first() else {
            let cuts_corner = |&dir: &Dir| {
                let from = at.step(dir, -1);
                let is_illegal = self.graph.map.contains(from) && !self.graph.legal(from).contains(dir);
                is_illegal
                    && is_from(from)
                    && self.ledger.closed_at(from).is_some_and(|g| costs(g + self.graph.step_cost(from, dir)))
            };
            let by_parent = known.iter().filter(|way| is_from(way.parent)).min_by_key(|way| way.g);
            let fault = |kind| self.fault(kind, index);
            return Err(Box::new(match (Dir::all().find(cuts_corner), by_parent, known.first()) {
                (Some(dir), ..) => fault(FaultKind::CutCorner).with(at.step(dir, -1)),
                (_, Some(way), _) => {
                    fault(FaultKind::WrongG).values(record.g.unwrap_or_default(), self.real(way.g))
                }
                (.., Some(way)) => {
                    fault(FaultKind::WrongParent).with(self.ledger.best(at).unwrap_or(*way).parent)
                }
                _ => fault(FaultKind::NotOpen),
            }));
        };
        let must_improve = self.ledger.closed_at(at).is_none() && !self.may_keep_any_way();
        if let Some(best) = self.ledger.best(at).filter(|_| must_improve) {
            ways.retain(|way| self.real(way.g) <= self.real(best.g) * (1.0 + RELATIVE_SLACK));
            if ways.is_empty() {
                let missed =
                    self.fault(FaultKind::MissedParent, index).values(self.real(first.g), self.real(best.g));
                return Err(blame(missed.with(at), best).into());
            }
        }
        Ok(())
    }

    fn check_estimate(
        &self,
        index: usize,
        record: &Record,
        ways: &mut Vec<Way>,
        is_repeat: bool,
    ) -> Result<(), Box<Fault>> {
        if index == 0 && record.has_unset_estimate() {
            return Ok(());
        }
        let at = record.at;
        let h = self.h(at);
        let is_h = |printed: f64| {
            self.matches(printed, h, 1.0) || self.matches(printed, h * self.traits.weights[1], 1.0)
        };
        // A stale entry's h is often worked out as its f less the cell's newer g.
        if let Some(printed) = record.h.filter(|&printed| !is_h(printed) && !is_repeat) {
            return Err(self.fault(FaultKind::WrongH, index).values(printed, h).into());
        }
        let Some(printed) = record.f else { return Ok(()) };
        let has_f = |way: &Way| {
            let sum = self.real(way.g) + h;
            self.matches(printed, self.f(at, way.g), 2.0)
                || self.may_keep_any_way() && self.matches(printed, sum, 2.0)
        };
        if ways.iter().any(has_f) {
            ways.retain(has_f);
        } else if !is_repeat || !self.ledger.ways(at).iter().any(has_f) {
            let g = ways.iter().map(|way| way.g).min().unwrap_or_default();
            return Err(self.fault(FaultKind::WrongF, index).values(printed, self.f(at, g)).into());
        }
        Ok(())
    }

    fn check_turn(&mut self, index: usize, at: Pos, ways: &mut Vec<Way>) -> Result<(), Box<Fault>> {
        let Some((lowest, way)) = self.ledger.lowest() else { return Ok(()) };
        let rank = ways.iter().map(|way| way.rank).fold(f64::INFINITY, f64::min);
        if self.traits.queue != Queue::LowestF {
            ways.retain(|own| own.rank <= way.rank);
            return if ways.is_empty() {
                Err(self.fault(FaultKind::OutOfOrder, index).with(lowest).into())
            } else {
                Ok(())
            };
        }
        // Programs with whole costs cut a Euclidean estimate off to a whole number.
        let is_cut_off = self.traits.heuristic == Heuristic::Euclidean && self.graph.costs.unit > 1.0;
        let rounding = if self.own_estimates.is_some() { tolerance_of(self.records).absolute } else { 0.0 };
        let slack = self.traits.weights[1] * if is_cut_off { 1.0 } else { rounding };
        let is_below = |other: f64| other + slack < rank * (1.0 - RELATIVE_SLACK);
        // A search that ignores g may stop as soon as it reaches the goal.
        if !is_below(way.rank) || at == self.claim.goal && self.may_keep_any_way() {
            return Ok(());
        }
        let later = self.records.list[index..].iter().find(|later| self.claim.cell(later.at) == lowest);
        let first = self.ledger.ways(lowest)[0];
        let passed_over = |kind| self.fault(kind, index).values(rank, way.rank);
        let fault = match later.map(|later| later.g) {
            Some(Some(g)) if self.matches(g, self.real(way.g), 1.0) => passed_over(FaultKind::NotLowest),
            _ if first.g > way.g && !is_below(first.rank) => {
                self.fault(FaultKind::MissedParent, index).values(self.real(first.g), self.real(way.g))
            }
            Some(None) => passed_over(FaultKind::NotLowest),
            _ => passed_over(FaultKind::MissedNode),
        };
        Err(blame(fault.with(lowest), way).into())
    }

    fn offer(&mut self, at: Pos, mut way: Way) {
        way.rank = match self.traits.queue {
            Queue::LowestF => self.f(at, way.g),
            Queue::FirstInFirstOut => way.depth.into(),
            Queue::Stack => (self.records.list.len() - way.step) as f64,
        };
        if !self.habits.marks_on_push || self.ledger.ways(at).is_empty() {
            self.ledger.add(at, way);
        }
    }

    fn expand(&mut self, index: usize, at: Pos, ways: &[Way]) {
        let Some(&best) = ways.iter().min_by_key(|way| way.g) else { return };
        let is_repeat = self.ledger.closed_at(at).is_some();
        let highest_g = ways.iter().map(|way| way.g).max().unwrap_or(best.g);
        let certain = ways.iter().fold(Directions::ALL, |set, way| set & way.directions);
        let possible = ways.iter().fold(Directions::NONE, |set, way| set | way.directions);
        self.expansions.push(LoggedExpansion { at, parent: best.parent, g: best.g, directions: possible });
        self.ledger.close(at, highest_g);
        self.repeats += usize::from(is_repeat);
        if at == self.claim.goal {
            return;
        }
        // The search is held to the most expensive g that it may have had. A cell taken again may just be skipped.
        let next_cost = |&below: &Cost| ways.iter().map(|way| way.g).filter(|&g| g > below).min();
        let is_plain = is_repeat || self.may_keep_any_way();
        let mut costs: Vec<Cost> = std::iter::successors(Some(best.g), next_cost)
            .take(if is_plain { 1 } else { MAX_COSTS })
            .collect();
        if !is_plain {
            costs.retain(|&g| g != highest_g);
            costs.push(highest_g);
        }
        let has_jumps = self.traits.successors.are_jumps();
        let dialect = self.habits.dialect;
        let mut finds = Vec::new();
        for dir in (self.graph.legal(at) & if dialect.scans_all { Directions::ALL } else { possible }).iter()
        {
            let mut report = |find: Find| finds.push((dir, find));
            if has_jumps {
                Scanner { graph: self.graph, goal: self.claim.goal, dialect, listed: &self.listed }.scan(
                    at,
                    dir,
                    &mut report,
                );
            } else {
                report(Find { at: at.step(dir, 1), length: 1, onward: Directions::ALL, is_certain: true });
            }
        }
        for (dir, find) in finds {
            let link = self.graph.step_cost(at, dir) * find.length as Cost;
            let is_due = find.is_certain && certain.contains(dir) && !is_repeat;
            for (rank, &g) in costs.iter().rev().enumerate() {
                let way = Way {
                    g: g.saturating_add(link),
                    depth: best.depth + 1,
                    parent: at,
                    step: index + 1,
                    directions: find.onward,
                    rank: 0.0,
                    certain: is_due && rank == 0,
                };
                self.offer(find.at, way);
            }
        }
    }
}

fn blame(fault: Fault, way: Way) -> Fault {
    Fault { origin: Some(Origin { step: way.step, cell: way.parent.into() }), ..fault }
}
