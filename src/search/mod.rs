//! The one search loop. Stepping, seeking and timing all run it; only its limit and observer differ.

mod expander;
mod frontier;
mod nodes;
mod observer;
mod open_list;
mod priority;

pub(crate) use expander::{Expander, Expansion, Groundwork};
pub use frontier::Stats;
pub(crate) use frontier::{Frontier, Order, Policy, Revisit};
pub(crate) use nodes::Node;
pub use observer::End;
pub(crate) use observer::{Nobody, Observer, Offer, Probe, ProbeKind, Take, Verdict};
pub use priority::Heuristic;
pub(crate) use priority::Priority;

use crate::Error;
use crate::grid::{Field, Pos};
use serde::Serialize;

/// Where a search stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// There are nodes left to expand.
    Running,
    /// It has a path.
    Found,
    /// It has shown that there is none.
    NoPath,
}

/// Why there is no path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Walls separate the start from the goal.
    Unreachable,
    /// The start is a wall.
    StartBlocked,
    /// The goal is a wall.
    GoalBlocked,
}

/// Where to pause: after so many whole expansions, or at the first chance after so much work.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit {
    pub expanded: u64,
    pub work: u64,
}

impl Limit {
    pub const NONE: Self = Self { expanded: u64::MAX, work: u64::MAX };
}

#[derive(Clone)]
pub(crate) struct State {
    pub field: Field,
    pub frontier: Frontier,
    pub status: Status,
    /// The expansion that a pause interrupted.
    pub interrupted: Option<Expansion>,
    /// In a first-in, first-out search, a round expands the nodes that the round before opened.
    pub round: u64,
    round_ends_at: u64,
}

impl State {
    fn run<E: Expander, O: Observer + ?Sized>(&mut self, expander: &E, limit: Limit, observer: &mut O) {
        self.frontier.work_limit = limit.work;
        let mut interrupted = self.interrupted.take();
        while self.status == Status::Running {
            let mut expansion = match interrupted.take() {
                Some(expansion) => expansion,
                None => {
                    let frontier = &self.frontier;
                    if frontier.stats.expanded >= limit.expanded
                        || frontier.should_pause(observer)
                        || frontier.nodes.tiles.starved
                    {
                        return;
                    }
                    let Some((at, node)) = self.take(observer) else { return self.conclude() };
                    if at == self.frontier.goal && !self.frontier.policy.exhaustive {
                        return self.conclude();
                    }
                    let detail = observer.wants_detail();
                    let pending = expander.plan(&self.field, &mut self.frontier, at, node, detail);
                    Expansion { at, node, pending, progress: 0, phase: 0 }
                }
            };
            let complete = expander.expand(&self.field, &mut self.frontier, &mut expansion, observer);
            let frontier = &mut self.frontier;
            frontier.stats.peak_open = frontier.stats.peak_open.max(frontier.open_count);
            if !complete {
                self.interrupted = Some(expansion);
                return;
            }
            if frontier.open_count == 0 {
                self.conclude();
            }
        }
    }

    #[inline(always)]
    fn take<O: Observer + ?Sized>(&mut self, observer: &mut O) -> Option<(Pos, Node)> {
        let frontier = &mut self.frontier;
        let in_rounds = frontier.policy.first_in_first_out;
        if in_rounds && frontier.stats.expanded == self.round_ends_at {
            self.round += 1;
            self.round_ends_at += u64::from(frontier.open_count);
        }
        let (at, node, key) = frontier.take()?;
        frontier.stats.expanded += 1;
        frontier.work += 1;
        let next = if observer.wants_detail() { frontier.peek() } else { None };
        let turn = if in_rounds { self.round } else { frontier.stats.expanded };
        let runner_up = next.map(|(cell, next_key)| (cell, frontier.nodes.get(cell).g, next_key == key));
        observer.take(Take { at, turn, runner_up });
        Some((at, node))
    }

    fn conclude(&mut self) {
        let reached = self.frontier.node(self.frontier.goal).is_some();
        self.status = if reached { Status::Found } else { Status::NoPath };
    }

    pub fn reason(&self) -> Option<Reason> {
        let is_wall = |at| !self.field.map.is_free(at);
        if is_wall(self.frontier.start) {
            Some(Reason::StartBlocked)
        } else if is_wall(self.frontier.goal) {
            Some(Reason::GoalBlocked)
        } else {
            (self.status == Status::NoPath).then_some(Reason::Unreachable)
        }
    }
}

/// An expander with its type erased, and the loop compiled for it.
pub(crate) trait Driver: Groundwork + Send + Sync {
    fn drive(&self, state: &mut State, limit: Limit, observer: Option<&mut dyn Observer>);
    fn duplicate(&self) -> Box<dyn Driver>;
}

impl<E: Expander> Driver for E {
    fn drive(&self, state: &mut State, limit: Limit, observer: Option<&mut dyn Observer>) {
        match observer {
            Some(observer) => state.run(self, limit, observer),
            // The embed is built for size, and does without a second copy of each loop.
            None if cfg!(all(feature = "wasm", not(feature = "app"))) => {
                state.run(self, limit, &mut Nobody as &mut dyn Observer)
            }
            None => state.run(self, limit, &mut Nobody),
        }
    }

    fn duplicate(&self) -> Box<dyn Driver> {
        Box::new(self.clone())
    }
}

pub(crate) struct Search {
    pub state: State,
    pub driver: Box<dyn Driver>,
}

impl Search {
    pub fn new(field: Field, policy: Policy, driver: Box<dyn Driver>) -> Self {
        let frontier = Frontier::new(&field, policy);
        let status = Status::NoPath;
        Self {
            state: State { field, frontier, status, interrupted: None, round: 0, round_ends_at: 0 },
            driver,
        }
    }

    /// Another search that shares this one's map and precomputed tables.
    pub fn fork(&self) -> Self {
        Self::new(self.state.field.clone(), self.state.frontier.policy, self.driver.duplicate())
    }

    pub fn prepare(&mut self, budget: u64) -> Result<f64, Error> {
        self.driver.prepare(&self.state.field, budget)
    }

    pub fn begin(&mut self, start: Pos, goal: Pos) {
        let state = &mut self.state;
        state.frontier.reset(start, goal);
        (state.status, state.interrupted, state.round, state.round_ends_at) = (Status::Running, None, 0, 0);
        if state.reason().is_some() {
            state.status = Status::NoPath;
            return;
        }
        self.driver.join(&state.field, &mut state.frontier);
        state.frontier.offer(start, start, 0, state.field.rule.directions());
        state.frontier.stats.peak_open = 1;
    }

    pub fn restart(&mut self) {
        self.begin(self.state.frontier.start, self.state.frontier.goal);
    }

    pub fn run(&mut self, limit: Limit, observer: Option<&mut dyn Observer>) -> Result<Status, Error> {
        self.driver.drive(&mut self.state, limit, observer);
        if self.state.frontier.nodes.tiles.starved {
            self.state.frontier.nodes.release();
            self.restart();
            return Err(Error::OutOfMemory);
        }
        Ok(self.state.status)
    }

    /// Runs on for about `budget` of work, unwatched.
    pub fn run_for(&mut self, budget: u64) -> Result<Status, Error> {
        self.run(Limit { work: self.state.frontier.work.saturating_add(budget), ..Limit::NONE }, None)
    }

    /// Makes a node the next to be expanded, on someone else's terms. For replaying their log.
    pub fn dictate(&mut self, order: Order) {
        self.state.frontier.dictate(order);
        self.state.status = Status::Running;
    }

    /// Extends a chain of nodes that runs back from the goal by at most `budget` of them.
    /// Returns whether it has reached the start.
    pub fn trace(&self, chain: &mut Vec<Pos>, budget: u64) -> bool {
        let frontier = &self.state.frontier;
        if chain.is_empty() {
            chain.push(frontier.goal);
        }
        for _ in 0..budget {
            let at = chain[chain.len() - 1];
            let parent = frontier.nodes.get(at).parent();
            if parent == at {
                return true;
            }
            chain.extend(self.driver.detour(at, parent));
            chain.push(parent);
        }
        false
    }

    /// The cost of the path in the user's units; infinite without one.
    pub fn cost(&self) -> f64 {
        let State { field, frontier, status, .. } = &self.state;
        if *status != Status::Found {
            return f64::INFINITY;
        }
        // Only jump point search stops with improvements still to be passed on, and its links are rays.
        if frontier.reopened && !frontier.policy.exhaustive {
            let mut chain = Vec::new();
            self.trace(&mut chain, u64::MAX);
            return field.costs.real(chain.windows(2).map(|pair| field.costs.octile(pair[0], pair[1])).sum());
        }
        field.costs.real(frontier.nodes.get(frontier.goal).g)
    }
}
