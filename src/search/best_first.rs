//! The one search loop: take a node, stop or expand it, and again.

use super::OwnEstimates;
use super::frontier::FrontierSnapshot;
use super::landmarks::Guide;
use super::nodes::StoredNode;
use super::{
    Cause, Edge, Expander, Expansion, Frontier, Heuristic, Limit, LoggedExpansion, NoObserver, Node,
    Observer, Preparation, Progress, Queue, Ranked, Reason, Search, Snapshot, Status, Stop, Tables, Take,
    Traits,
};
use crate::Error;
use crate::grid::{Cost, Dir, Graph, Pos};
use crate::size::IS_SMALL_BUILD;
use std::sync::Arc;

pub(crate) struct BestFirst<E: Expander> {
    graph: Graph,
    traits: Traits,
    expander: E,
    frontier: Frontier,
    state: State<E::Cursor>,
}

#[derive(Clone, Copy)]
struct State<Cursor> {
    status: Status,
    interrupted: Option<Expansion<Cursor>>,
    rounds: Rounds,
}

/// In a first-in, first-out search, a round expands the nodes that the round before opened.
#[derive(Clone, Copy, Default)]
struct Rounds {
    current: u64,
    ends_at: u64,
}

impl<Cursor> State<Cursor> {
    fn new(status: Status) -> Self {
        Self { status, interrupted: None, rounds: Rounds::default() }
    }
}

impl<E: Expander> BestFirst<E> {
    pub fn new(graph: Graph, traits: Traits, expander: E) -> Self {
        let frontier = Frontier::new(&graph, &traits);
        Self { graph, traits, expander, frontier, state: State::new(Status::NoPath) }
    }

    /// Under `Heuristic::Own`, these values take the place of a formula.
    pub fn with_own_estimates(mut self, estimates: Option<Arc<OwnEstimates>>) -> Self {
        self.frontier
            .set_own_estimates(&self.graph, estimates.filter(|_| self.traits.heuristic == Heuristic::Own));
        self
    }

    /// A search like this one, not yet begun.
    pub fn twin(&self) -> Self {
        let mut twin = Self::new(self.graph.clone(), self.traits, self.expander.clone())
            .with_own_estimates(self.frontier.own_estimates().cloned());
        twin.frontier.set_guide(self.frontier.guide().cloned());
        twin.frontier.set_other_goals(self.frontier.other_goals());
        twin
    }

    /// Shares the landmarks of a search that runs the other way over the same map.
    pub fn mirror_landmarks(&mut self, other: &Self) {
        self.frontier.set_guide(other.frontier.guide().map(Guide::reversed));
    }

    pub fn ends(&self) -> [Pos; 2] {
        [self.frontier.start(), self.frontier.goal()]
    }

    pub fn stored_node(&self, at: Pos) -> Option<StoredNode> {
        self.frontier.node(at)
    }

    /// Opens one more cell at no cost, in a search that has just begun.
    pub fn add_start(&mut self, at: Pos) {
        self.frontier.relax(at, at, 0, self.graph.rule.directions());
        self.frontier.note_peak();
    }

    /// Whether some open node has a lower f than a whole path of this cost.
    pub fn can_beat(&mut self, cost: Cost) -> bool {
        self.frontier.can_beat(cost)
    }

    fn run_with<O: Observer + ?Sized>(&mut self, limit: Limit, observer: &mut O) {
        self.frontier.limit_work(limit.work);
        let mut interrupted = self.state.interrupted.take();
        let may_sprint = !IS_SMALL_BUILD && !observer.is_watching() && interrupted.is_none();
        if may_sprint && self.state.status == Status::Running {
            let has_goal = self.expander.sprint(&self.graph, &mut self.frontier, limit.expanded);
            if has_goal || self.frontier.open_count() == 0 {
                return self.conclude();
            }
        }
        while self.state.status == Status::Running {
            let expansion = match interrupted.take() {
                Some(expansion) => expansion,
                None if self.must_pause(limit, observer) => return,
                None => match self.take(observer) {
                    Some(expansion) if !self.stops_at(expansion.at) => expansion,
                    _ => return self.conclude(),
                },
            };
            let cursor = self.expander.expand(&self.graph, &mut self.frontier, expansion, observer);
            self.frontier.note_peak();
            if cursor.is_some() {
                self.state.interrupted = Some(Expansion { cursor, ..expansion });
                return;
            }
            if self.frontier.open_count() == 0 {
                self.conclude();
            }
        }
    }

    #[inline(always)]
    fn must_pause<O: Observer + ?Sized>(&self, limit: Limit, observer: &O) -> bool {
        let frontier = &self.frontier;
        frontier.stats().expanded >= limit.expanded
            || frontier.should_pause(observer)
            || frontier.is_starved()
    }

    #[inline(always)]
    fn stops_at(&self, at: Pos) -> bool {
        self.frontier.is_goal(at) && self.traits.stop == Stop::AtGoal
    }

    #[inline(always)]
    fn take<O: Observer + ?Sized>(&mut self, observer: &mut O) -> Option<Expansion<E::Cursor>> {
        let rounds = &mut self.state.rounds;
        if self.traits.queue == Queue::FirstInFirstOut && self.frontier.stats().expanded == rounds.ends_at {
            rounds.current += 1;
            rounds.ends_at += u64::from(self.frontier.open_count());
        }
        let (at, node, key) = self.frontier.take()?;
        if observer.is_watching() {
            let next = if observer.wants_detail() { self.frontier.peek() } else { None };
            let runner_up = next.map(|next| self.frontier.rank(&self.graph, next, Some((key, node.g))));
            self.announce(at, runner_up, observer);
        }
        Some(Expansion { at, node, cursor: None })
    }

    fn announce<O: Observer + ?Sized>(&self, at: Pos, runner_up: Option<Ranked>, observer: &mut O) {
        let in_rounds = self.traits.queue == Queue::FirstInFirstOut;
        let turn = if in_rounds { self.state.rounds.current } else { self.frontier.stats().expanded };
        let node = observer.wants_detail().then(|| self.frontier.describe(&self.graph, at)).flatten();
        observer.take(Take { at, node, turn, group: turn.saturating_sub(1), stays_open: false, runner_up });
    }

    /// The goal that the search has come to: one that it has taken, or else the cheapest.
    fn reached_goal(&self) -> Option<(Pos, StoredNode)> {
        let goals = [self.frontier.goal()].into_iter().chain(self.frontier.other_goals().iter().copied());
        let nodes = goals
            .filter(|&goal| goal != Pos::NOWHERE)
            .filter_map(|goal| Some((goal, self.frontier.node(goal)?)));
        nodes.min_by_key(|(_, node)| (!node.is_closed, node.g))
    }

    fn conclude(&mut self) {
        self.state.status = if self.reached_goal().is_some() { Status::Found } else { Status::NoPath };
    }
}

impl<E: Expander> Search for BestFirst<E> {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn traits(&self) -> Traits {
        self.traits
    }

    fn prepare(&mut self, budget: u64) -> Result<Preparation, Error> {
        let own = self.expander.prepare(&self.graph, budget)?;
        if self.traits.heuristic != Heuristic::Landmarks {
            return Ok(own);
        }
        let landmarks = self.frontier.survey_landmarks(&self.graph, budget)?;
        Ok(Preparation { share: own.share.min(landmarks.share), work: own.work + landmarks.work })
    }

    fn take_tables(&mut self) -> Option<Tables> {
        self.expander.take_tables()
    }

    fn adopt_tables(&mut self, tables: Tables, edited: &[Pos]) {
        self.expander.adopt_tables(&self.graph, tables, edited);
    }

    fn set_other_goals(&mut self, goals: &[Pos]) {
        self.frontier.set_other_goals(goals);
    }

    fn begin(&mut self, start: Pos, goal: Pos) {
        self.frontier.reset(start, goal);
        if Reason::blocking(&self.graph, start, goal).is_some() {
            self.state = State::new(Status::NoPath);
            return;
        }
        self.state = State::new(Status::Running);
        self.expander.begin_query(&self.graph, &mut self.frontier);
        self.add_start(start);
    }

    fn cost_of(&mut self, start: Pos, goal: Pos) -> Result<f64, Error> {
        let has_fast_loop = !IS_SMALL_BUILD && self.traits.caveat.is_none();
        if has_fast_loop && Reason::blocking(&self.graph, start, goal).is_none() {
            self.frontier.reset(start, goal);
            self.state = State::new(Status::NoPath);
            let cost = self.expander.shortest_cost(&self.graph, &mut self.frontier);
            if let Some(cost) = cost.filter(|_| !self.frontier.is_starved()) {
                return Ok(if cost == Cost::MAX { f64::INFINITY } else { self.graph.costs.real(cost) });
            }
        }
        self.solve(start, goal)
    }

    fn run(&mut self, limit: Limit, observer: Option<&mut dyn Observer>) -> Result<Status, Error> {
        match observer {
            Some(observer) => self.run_with(limit, observer),
            None if IS_SMALL_BUILD => self.run_with(limit, &mut NoObserver as &mut dyn Observer),
            None => self.run_with(limit, &mut NoObserver),
        }
        if self.frontier.is_starved() {
            self.frontier.release();
            self.begin(self.frontier.start(), self.frontier.goal());
            return Err(Error::OutOfMemory);
        }
        Ok(self.state.status)
    }

    fn progress(&self) -> Progress {
        Progress {
            status: self.state.status,
            stats: self.frontier.stats(),
            work: self.frontier.work(),
            open: self.frontier.open_count(),
            is_mid_expansion: self.state.interrupted.is_some(),
            bound: None,
        }
    }

    fn nodes(&self, at: Pos) -> [Option<Node>; 2] {
        [self.frontier.describe(&self.graph, at), None]
    }

    fn estimate(&self, at: Pos) -> f64 {
        self.frontier.shown_h(&self.graph, at)
    }

    fn open_list(&mut self, count: usize) -> Vec<Ranked> {
        self.frontier.ranked(&self.graph, count)
    }

    fn trace(&self, chain: &mut Vec<Pos>, budget: u64) -> bool {
        if chain.is_empty() {
            chain.push(self.reached_goal().map_or(self.frontier.goal(), |(goal, _)| goal));
        }
        for _ in 0..budget {
            let at = chain[chain.len() - 1];
            let Some(parent) = self.frontier.parent(at) else { return true };
            chain.extend(self.expander.corners_between(at, parent));
            chain.push(parent);
        }
        false
    }

    fn cost(&self) -> f64 {
        let Some((_, goal)) = self.reached_goal().filter(|_| self.state.status == Status::Found) else {
            return f64::INFINITY;
        };
        let mut cost = goal.g;
        // An improvement of a closed node may not have been passed on to the goal.
        if self.frontier.has_reopened() && self.traits.stop == Stop::AtGoal {
            let mut chain = Vec::new();
            self.trace(&mut chain, u64::MAX);
            cost = self.expander.chain_cost(&self.graph, &chain).unwrap_or(cost);
        }
        self.graph.costs.real(cost)
    }

    fn snapshot(&mut self) -> Snapshot {
        Box::new((self.frontier.snapshot(), self.state))
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        let (frontier, state): &(FrontierSnapshot, _) =
            snapshot.downcast_ref().expect("a snapshot of this search");
        self.frontier.restore(frontier);
        self.state = *state;
    }

    fn fork(&self) -> Box<dyn Search> {
        Box::new(self.twin())
    }

    fn bytes(&self) -> usize {
        self.frontier.bytes() + self.expander.bytes()
    }

    fn follow(&mut self, logged: LoggedExpansion, observer: Option<&mut dyn Observer>) {
        let node = self.frontier.take_logged(logged);
        if let Some(observer) = observer {
            self.announce(logged.at, None, observer);
        }
        if self.stops_at(logged.at) {
            return self.conclude();
        }
        self.state.status = Status::Running;
        self.state.interrupted = Some(Expansion { at: logged.at, node, cursor: None });
    }

    fn expansion_of(&self, at: Pos) -> Option<LoggedExpansion> {
        let node = self.frontier.node(at).filter(|node| !node.is_closed)?;
        Some(LoggedExpansion { at, parent: node.parent(), g: node.g, directions: node.directions })
    }

    fn cause(&self, at: Pos, arrival: Option<Dir>) -> Cause {
        let own = self.expander.cause(&self.graph, &self.frontier, at, arrival);
        let has_choice = !self.frontier.other_goals().is_empty() && self.traits.heuristic != Heuristic::Zero;
        let goal = has_choice.then(|| self.frontier.nearest_goal(at).1);
        Cause { landmark: self.frontier.landmark_behind(at), goal, ..own }
    }

    fn landmarks(&self) -> Vec<Pos> {
        self.frontier.guide().map(Guide::landmarks).unwrap_or_default()
    }

    fn edges(&self) -> Vec<Edge> {
        self.expander.edges()
    }
}
