//! Replays a log in its own order through the real search loop, and stops at the first real fault.

use super::ledger::{Ledger, Way};
use super::path::misplaced;
use super::records::{Record, Records};
use super::{Claim, Fault, FaultKind, Origin};
use crate::Error;
use crate::algorithms::{Algorithm, Method};
use crate::grid::{Cost, Dir, Directions, Graph, Pos};
use crate::search::{
    Heuristic, Limit, LoggedExpansion, Observer, Priority, Probe, Relaxation, Search, Traits,
};

/// Covers single precision, six printed digits, and 1.414 for √2.
const RELATIVE_SLACK: f64 = 2e-4;

/// Tries the claim as it is, then with the roundings and the lighter pruning that correct programs use.
/// The reading that gets furthest is the fairest.
pub(super) fn check(claim: Claim, records: &Records) -> Result<(Option<Fault>, Vec<LoggedExpansion>), Error> {
    let [straight, diagonal] = claim.options.costs;
    let mut diagonals = vec![diagonal, (diagonal * 100.0).round() / 100.0, (diagonal * 10.0).round() / 10.0];
    diagonals.dedup();
    diagonals.retain(|&rounded| rounded > straight && rounded < 2.0 * straight || rounded == diagonal);
    let mut furthest = (None::<Fault>, Vec::new());
    for diagonal in diagonals {
        let mut claim = claim;
        claim.options.costs = [straight, diagonal];
        for prunes in [true, false] {
            let mut replay = Replay::new(claim, records, prunes)?;
            let Some(fault) = replay.run()? else { return Ok((None, replay.expansions)) };
            let saw_more =
                matches!(fault.kind, FaultKind::NotOpen | FaultKind::WrongG | FaultKind::WrongParent);
            if furthest.0.as_ref().is_none_or(|known| fault.step > known.step) {
                furthest = (Some(fault), replay.expansions);
            }
            if !saw_more || !replay.traits.successors.are_jumps() {
                break;
            }
        }
    }
    Ok(furthest)
}

struct Replay<'a> {
    records: &'a Records,
    graph: Graph,
    priority: Priority,
    traits: Traits,
    search: Box<dyn Search>,
    start: Pos,
    goal: Pos,
    /// Without pruning, a jump point may also scan in directions that it need not.
    prunes: bool,
    ledger: Ledger,
    expansions: Vec<LoggedExpansion>,
}

#[derive(Default)]
struct Finds(Vec<(Pos, Dir, Relaxation)>);

impl Observer for Finds {
    fn probe(&mut self, probe: Probe) {
        self.0.extend(probe.dir.zip(probe.relaxation).map(|(dir, relaxation)| (probe.to, dir, relaxation)));
    }
}

impl<'a> Replay<'a> {
    fn new(
        Claim { grid, options, start, goal }: Claim,
        records: &'a Records,
        prunes: bool,
    ) -> Result<Self, Error> {
        let config = options.config(grid)?;
        let mut search = Method::from(options.algorithm).build(&config)?;
        if !search.traits().is_checkable {
            return Err(Error::bad_value("algorithm", "astar, dijkstra, greedy or a jps to check a log"));
        }
        if search.traits().successors.are_jumps() {
            // Every variant makes the same nodes, and this one needs no tables.
            search = Method::from(Algorithm::Jps).build(&config)?;
        }
        search.begin(start, goal);
        let traits = search.traits();
        let graph = config.graph;
        let priority = Priority::new(traits.heuristic, traits.weights, &graph.costs);
        let mut ledger = Ledger::default();
        ledger.add(
            start,
            Way { g: 0, parent: start, step: 0, directions: graph.rule.directions(), certain: true },
            0,
        );
        Ok(Self {
            records,
            graph,
            priority,
            traits,
            search,
            start,
            goal,
            prunes,
            ledger,
            expansions: Vec::new(),
        })
    }

    fn run(&mut self) -> Result<Option<Fault>, Error> {
        let count = self.records.list.len();
        for (index, record) in self.records.list.iter().enumerate() {
            match self.admit(index, record) {
                Ok(ways) => self.expand(index, record.at, &ways)?,
                Err(fault) => return Ok(Some(*fault)),
            }
            if record.at == self.goal {
                return Ok(
                    (index + 1 < count).then(|| Fault::at(FaultKind::PastGoal, self.records, index + 1))
                );
            }
        }
        let stopped =
            |(at, way)| blame(Fault::at(FaultKind::StoppedEarly, self.records, count).with(at), way);
        Ok(self.ledger.lowest().map(stopped))
    }

    fn h(&self, at: Pos) -> f64 {
        self.graph.costs.real(self.priority.h(at, self.goal))
    }

    fn f(&self, at: Pos, g: Cost) -> f64 {
        self.priority.f(self.graph.costs.real(g), self.h(at))
    }

    /// Whether a printed number can be `exact`, rounded or cut off at its last digit.
    fn matches(&self, printed: f64, exact: f64) -> bool {
        let last_digit = (0..self.records.decimals.min(12)).fold(0.999, |unit, _| unit / 10.0);
        (printed - exact).abs() <= exact * RELATIVE_SLACK + last_digit
    }

    /// The ways by which this record can be right.
    fn admit(&mut self, index: usize, record: &Record) -> Result<Vec<Way>, Box<Fault>> {
        let at = record.at;
        let records = self.records;
        let fault = |kind| Fault::at(kind, records, index);
        let start = self.start;
        if index == 0 && at != start {
            return Err(fault(FaultKind::WrongStart).with(start).into());
        }
        if let Some(kind) = misplaced(&self.graph, at) {
            return Err(fault(kind).into());
        }
        let mut ways = self.ways_as_printed(record, fault)?;
        let g = ways.iter().map(|way| way.g).min().unwrap_or_default();
        if let Some(h) = record.h.filter(|&h| !self.matches(h, self.h(at)))
            && !self.matches(h, self.h(at) * self.traits.weights[1])
        {
            return Err(fault(FaultKind::WrongH).values(h, self.h(at)).into());
        }
        if let Some(f) = record.f {
            // Its two terms may each have been rounded.
            ways.retain(|way| self.matches(f / 2.0, self.f(at, way.g) / 2.0));
            if ways.is_empty() {
                return Err(fault(FaultKind::WrongF).values(f, self.f(at, g)).into());
            }
        }
        let Some((lowest, way)) = self.ledger.lowest() else { return Ok(ways) };
        // Programs with whole costs cut a Euclidean estimate off to a whole number.
        let is_cut_off = self.traits.heuristic == Heuristic::Euclidean && self.graph.costs.unit > 1.0;
        let slack = if is_cut_off { self.traits.weights[1] } else { 0.0 };
        let f = self.f(at, g);
        let lowest_f = self.f(lowest, way.g);
        let is_below = |other_f: f64| other_f + slack < f * (1.0 - RELATIVE_SLACK);
        if !is_below(lowest_f) {
            return Ok(ways);
        }
        let later = records.list[index..].iter().find(|later| later.at == lowest);
        let first_g = self.ledger.ways(lowest)[0].g;
        let real = |g| self.graph.costs.real(g);
        let passed_over = |kind| fault(kind).values(f, lowest_f);
        let fault = match later.map(|later| later.g) {
            Some(Some(g)) if self.matches(g, real(way.g)) => passed_over(FaultKind::NotLowest),
            _ if first_g > way.g && !is_below(self.f(lowest, first_g)) => {
                fault(FaultKind::MissedParent).values(real(first_g), real(way.g))
            }
            Some(None) => passed_over(FaultKind::NotLowest),
            _ => passed_over(FaultKind::MissedNode),
        };
        Err(blame(fault.with(lowest), way).into())
    }

    /// The known ways that agree with the printed g and parent, and that nothing certain beats.
    fn ways_as_printed(
        &self,
        record: &Record,
        fault: impl Fn(FaultKind) -> Fault,
    ) -> Result<Vec<Way>, Box<Fault>> {
        let real = |g| self.graph.costs.real(g);
        let known = self.ledger.ways(record.at);
        let agrees = |parent: Pos, g: Cost| {
            record.parent.is_none_or(|printed| printed == parent)
                && record.g.is_none_or(|printed| self.matches(printed, real(g)))
        };
        let mut ways: Vec<Way> = known.iter().copied().filter(|way| agrees(way.parent, way.g)).collect();
        let Some(&first) = ways.first() else {
            let cuts_corner = |&dir: &Dir| {
                let from = record.at.step(dir, -1);
                self.ledger.closed_at(record.at).is_none()
                    && self.ledger.closed_at(from).is_some_and(|g| {
                        !self.graph.legal(from).contains(dir)
                            && agrees(from, g + self.graph.step_cost(from, dir))
                    })
            };
            let by_parent =
                known.iter().filter(|way| record.parent.is_none_or(|printed| printed == way.parent));
            let fault = match (Dir::all().find(cuts_corner), by_parent.min_by_key(|way| way.g), known.first())
            {
                (Some(dir), ..) => fault(FaultKind::CutCorner).with(record.at.step(dir, -1)),
                (_, Some(way), _) => {
                    fault(FaultKind::WrongG).values(record.g.unwrap_or_default(), real(way.g))
                }
                (.., Some(way)) => {
                    fault(FaultKind::WrongParent).with(self.ledger.best(record.at).unwrap_or(*way).parent)
                }
                _ => fault(FaultKind::NotOpen),
            };
            return Err(fault.into());
        };
        if let Some(best) = self.ledger.best(record.at) {
            ways.retain(|way| real(way.g) <= real(best.g) * (1.0 + RELATIVE_SLACK));
            if ways.is_empty() {
                let missed = fault(FaultKind::MissedParent).values(real(first.g), real(best.g));
                return Err(blame(missed.with(record.at), best).into());
            }
        }
        Ok(ways)
    }

    fn expand(&mut self, index: usize, at: Pos, ways: &[Way]) -> Result<(), Error> {
        let Some(best) = ways.iter().min_by_key(|way| way.g) else { return Ok(()) };
        let all_costs = || ways.iter().map(|way| way.g);
        let next_cost = |&below: &Cost| all_costs().filter(|&g| g > below).min();
        let costs: Vec<Cost> = std::iter::successors(Some(best.g), next_cost).take(4).collect();
        let dearest = all_costs().max().unwrap_or(best.g);
        let certain = ways.iter().fold(Directions::ALL, |set, way| set & way.directions);
        let possible = ways.iter().fold(Directions::NONE, |set, way| set | way.directions);
        let logged = LoggedExpansion { at, parent: best.parent, g: best.g, directions: possible };
        self.expansions.push(logged);
        self.ledger.close(at, dearest);

        let mut finds = Finds::default();
        let directions = if self.prunes { possible } else { self.graph.rule.directions() };
        self.search.follow(LoggedExpansion { directions, ..logged }, None);
        self.search.run(Limit { expanded: index as u64 + 1, ..Limit::NONE }, Some(&mut finds))?;
        for (to, dir, relaxation) in finds.0 {
            let directions =
                if self.traits.successors.are_jumps() { relaxation.directions } else { Directions::ALL };
            for (rank, &from_g) in costs.iter().filter(|&&g| g != dearest).chain([&dearest]).rev().enumerate()
            {
                let g = relaxation.g - best.g + from_g;
                let way = Way {
                    g,
                    parent: at,
                    step: index + 1,
                    directions,
                    certain: rank == 0 && certain.contains(dir),
                };
                self.ledger.add(to, way, self.priority.key(g, self.priority.h(to, self.goal)));
            }
        }
        Ok(())
    }
}

fn blame(fault: Fault, way: Way) -> Fault {
    Fault { origin: Some(Origin { step: way.step, cell: way.parent.into() }), ..fault }
}
