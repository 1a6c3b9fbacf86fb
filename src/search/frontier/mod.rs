//! The nodes of a search and the order in which they are taken.

mod sprint;

use super::OwnEstimates;
use super::landmarks::{Guide, Surveyor};
use super::nodes::{Nodes, StoredNode};
use super::open_list::{Keyed, OpenList};
use super::{
    Decider, Effect, LoggedExpansion, Node, NodeState, Observer, Preparation, Priority, Queue, Ranked,
    Relaxation, Revisit, Stats, Stop, Successors, TieBreak, Traits,
};
use crate::Error;
use crate::grid::{Cost, Costs, Directions, Graph, Pos};
use std::sync::Arc;

#[derive(Clone, Copy, Default)]
struct Counters {
    stats: Stats,
    work: u64,
    open: u32,
    has_reopened: bool,
}

pub(crate) struct Frontier {
    traits: Traits,
    priority: Priority,
    /// Under the landmark heuristic, once its table is made.
    guide: Option<Guide>,
    /// Until then.
    surveyor: Option<Box<Surveyor>>,
    /// Under someone else's heuristic, with the costs that convert its values.
    own_estimates: Option<(Arc<OwnEstimates>, Costs)>,
    start: Pos,
    goal: Pos,
    /// They are sorted, and outlast a query.
    other_goals: Vec<Pos>,
    /// Whether h is the usual estimate to the one goal. The loop then needs nothing else.
    has_plain_h: bool,
    /// Whether `sprint` can serve this query.
    is_plain_astar: bool,
    counters: Counters,
    work_limit: u64,
    nodes: Nodes,
    /// For scans on terrain: the lowest g with which a scan has passed each cell, whether that is a node or not.
    passes: Option<Nodes>,
    open: OpenList,
}

pub(super) struct FrontierSnapshot {
    counters: Counters,
    nodes: Nodes,
    passes: Option<Nodes>,
    open: OpenList,
}

impl Frontier {
    pub(super) fn new(graph: &Graph, traits: &Traits) -> Self {
        let leaps = traits.successors.are_jumps() || traits.successors == Successors::Links;
        let scans_terrain = traits.successors.are_jumps() && graph.has_terrain();
        let buckets = 8 * graph.map.width.max(graph.map.height) as usize;
        // How many straight steps most successors' f lies above their parent's.
        let reach = match (leaps, graph.has_terrain()) {
            (true, _) => 64,
            (false, true) => 16,
            (false, false) => 3,
        };
        Self {
            traits: *traits,
            priority: Priority::new(traits.heuristic, traits.weights, graph),
            guide: None,
            surveyor: None,
            own_estimates: None,
            start: Pos::default(),
            goal: Pos::default(),
            other_goals: Vec::new(),
            has_plain_h: true,
            is_plain_astar: false,
            counters: Counters::default(),
            work_limit: 0,
            nodes: Nodes::new(&graph.map, leaps && !scans_terrain),
            passes: scans_terrain.then(|| Nodes::new(&graph.map, false)),
            open: OpenList::new(traits.tie_break, buckets, reach * graph.costs.straight),
        }
    }

    #[inline]
    pub fn start(&self) -> Pos {
        self.start
    }

    #[inline]
    pub fn goal(&self) -> Pos {
        self.goal
    }

    #[inline]
    pub fn other_goals(&self) -> &[Pos] {
        &self.other_goals
    }

    #[inline(always)]
    pub fn is_goal(&self, at: Pos) -> bool {
        at == self.goal || !self.other_goals.is_empty() && self.other_goals.binary_search(&at).is_ok()
    }

    /// `goals` must be sorted.
    pub(super) fn set_other_goals(&mut self, goals: &[Pos]) {
        goals.clone_into(&mut self.other_goals);
    }

    pub fn node(&self, at: Pos) -> Option<StoredNode> {
        self.nodes.find(at)
    }

    #[inline(always)]
    pub(super) fn h(&self, at: Pos) -> Cost {
        if self.has_plain_h { self.priority.h(at, self.goal) } else { self.nearest_goal(at).0 }
    }

    /// The lowest estimate to any goal, and that goal. The lowest of consistent estimates is consistent too.
    #[inline(never)]
    pub(super) fn nearest_goal(&self, at: Pos) -> (Cost, Pos) {
        let h_to = |goal: Pos| {
            let usual = match &self.own_estimates {
                Some((estimates, costs)) => estimates.cost(costs, at, goal),
                None => self.priority.h(at, goal),
            };
            (self.guide.as_ref().map_or(usual, |guide| usual.max(guide.bound(at, goal))), goal)
        };
        self.other_goals
            .iter()
            .map(|&goal| h_to(goal))
            .fold(h_to(self.goal), |best, other| if other.0 < best.0 { other } else { best })
    }

    /// The h in the user's units. It is NaN where someone else's heuristic has given no value.
    pub(super) fn shown_h(&self, graph: &Graph, at: Pos) -> f64 {
        match self.own_estimates() {
            Some(estimates) => estimates.get(at).unwrap_or(f64::NAN),
            None => graph.costs.real(self.h(at)),
        }
    }

    pub(super) fn own_estimates(&self) -> Option<&Arc<OwnEstimates>> {
        self.own_estimates.as_ref().map(|(estimates, _)| estimates)
    }

    pub(super) fn set_own_estimates(&mut self, graph: &Graph, estimates: Option<Arc<OwnEstimates>>) {
        self.own_estimates = estimates.map(|estimates| (estimates, graph.costs));
    }

    /// Does about `budget` of the work of measuring the landmarks.
    pub(super) fn survey_landmarks(&mut self, graph: &Graph, budget: u64) -> Result<Preparation, Error> {
        if let Some(guide) = &self.guide {
            return Ok(Preparation { share: 1.0, work: guide.work() });
        }
        let surveyor = self.surveyor.get_or_insert_with(|| Box::new(Surveyor::new(graph)));
        let preparation = surveyor.advance(graph, budget)?;
        self.guide = self.surveyor.take_if(|_| preparation.share >= 1.0).map(|surveyor| surveyor.finish());
        Ok(preparation)
    }

    pub(super) fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    pub(super) fn set_guide(&mut self, guide: Option<Guide>) {
        self.guide = guide;
    }

    /// The landmark that gave a cell its h, unless the usual estimate did.
    pub(super) fn landmark_behind(&self, at: Pos) -> Option<usize> {
        let guide = self.guide.as_ref()?;
        let (h, goal) = self.nearest_goal(at);
        guide.best_landmark(at, goal).filter(|_| h > self.priority.h(at, goal))
    }

    /// Counts cells that were each read on their own.
    #[inline]
    pub fn count_scanned(&mut self, cells: u32) {
        self.count_reads(cells, cells);
    }

    #[inline]
    pub fn count_reads(&mut self, cells: u32, reads: u32) {
        self.counters.stats.scanned += u64::from(cells);
        self.counters.work += u64::from(reads);
    }

    #[inline]
    pub fn should_pause(&self, observer: &(impl Observer + ?Sized)) -> bool {
        self.counters.work >= self.work_limit || observer.wants_pause()
    }

    /// Tries a way to `to` that costs `g`. Parent, cost and directions always change together.
    #[inline(always)]
    pub fn relax(&mut self, to: Pos, parent: Pos, g: Cost, directions: Directions) -> Relaxation {
        let opened = self.nodes.open_node(g, parent, directions);
        let node = self.nodes.get_mut(to);
        let known = node.g;
        let result = |effect| Relaxation { effect, parent, g, known };
        let effect = if !node.is_of_same_query(&opened) {
            self.counters.stats.generated += 1;
            self.counters.open += 1;
            Effect::Added
        } else {
            // Most ways to a known node are no better, so that is settled first.
            let changes = g < known || self.traits.revisit == Revisit::Latest;
            match (self.traits.revisit, node.is_closed) {
                _ if !changes => return result(self.traits.revisit.refusal(node.is_closed)),
                (Revisit::Latest, false) => Effect::Moved,
                (Revisit::WhileOpen | Revisit::Always, false) => Effect::Improved,
                (Revisit::Always, true) => {
                    self.counters.open += 1;
                    self.counters.has_reopened = true;
                    Effect::Reopened
                }
                (revisit, is_closed) => return result(revisit.refusal(is_closed)),
            }
        };
        *node = opened;
        if self.traits.queue == Queue::LowestF {
            self.open.push(self.priority.key(g, self.h(to)), to, g);
        } else {
            self.push_by_arrival(to, g, effect);
        }
        result(effect)
    }

    /// Notes that a scan has come to `at` for `g`. It returns false if an earlier scan came there for less.
    #[inline(always)]
    pub fn pass(&mut self, at: Pos, g: Cost) -> bool {
        let Some(passes) = &mut self.passes else { return true };
        let own = passes.open_node(g, at, Directions::NONE);
        let known = passes.get_mut(at);
        let is_cheapest = !known.is_of_same_query(&own) || g <= known.g;
        if is_cheapest {
            *known = own;
        }
        is_cheapest
    }

    /// `relax` for a search that wants only the cost, and whose h is consistent: no closed node can improve.
    /// It returns the g that the node has afterwards.
    #[inline(always)]
    pub fn offer(&mut self, to: Pos, g: Cost, directions: impl FnOnce() -> Directions) -> Cost {
        let mut opened = self.nodes.open_node(g, to, Directions::NONE);
        let node = self.nodes.get_mut(to);
        if (g < node.g) | !node.is_of_same_query(&opened) {
            opened.directions = directions();
            *node = opened;
            self.open.push(g + self.h(to), to, g);
            return g;
        }
        node.g
    }

    /// `take` for such a search. It also gives the f.
    #[inline(always)]
    pub fn take_offer(&mut self) -> Option<(Pos, StoredNode, Cost)> {
        loop {
            let Keyed { at, key } = self.open.pop(&self.nodes)?;
            let node = self.nodes.get_mut(at);
            if !std::mem::replace(&mut node.is_closed, true) {
                return Some((at, *node, key));
            }
        }
    }

    #[inline(never)]
    fn push_by_arrival(&mut self, at: Pos, g: Cost, effect: Effect) {
        if self.traits.queue == Queue::Stack {
            self.open.push(u64::MAX - self.counters.stats.expanded, at, g);
        } else if effect != Effect::Improved {
            self.open.push(self.open.arrival_key(), at, g);
        }
    }

    pub(super) fn reset(&mut self, start: Pos, goal: Pos) {
        self.nodes.begin_query();
        self.passes.iter_mut().for_each(Nodes::begin_query);
        self.open.clear();
        self.start = start;
        self.goal = goal;
        self.has_plain_h =
            self.guide.is_none() && self.own_estimates.is_none() && self.other_goals.is_empty();
        self.is_plain_astar = self.has_plain_h
            && self.priority.is_plain()
            && (self.traits.queue, self.traits.revisit, self.traits.stop)
                == (Queue::LowestF, Revisit::WhileOpen, Stop::AtGoal);
        self.counters = Counters::default();
    }

    #[inline]
    pub(super) fn stats(&self) -> Stats {
        self.counters.stats
    }

    pub(super) fn work(&self) -> u64 {
        self.counters.work
    }

    #[inline]
    pub(super) fn open_count(&self) -> u32 {
        self.counters.open
    }

    pub(super) fn has_reopened(&self) -> bool {
        self.counters.has_reopened
    }

    #[inline]
    pub fn is_starved(&self) -> bool {
        self.nodes.is_starved() || self.passes.as_ref().is_some_and(Nodes::is_starved)
    }

    pub(super) fn bytes(&self) -> usize {
        self.nodes.bytes() + self.passes.as_ref().map_or(0, Nodes::bytes)
    }

    pub(super) fn release(&mut self) {
        self.nodes.release();
        self.passes.iter_mut().for_each(Nodes::release);
    }

    pub(super) fn limit_work(&mut self, work: u64) {
        self.work_limit = work;
    }

    #[inline]
    pub(super) fn note_peak(&mut self) {
        self.counters.stats.peak_open = self.counters.stats.peak_open.max(self.counters.open);
    }

    /// The start has none.
    pub(super) fn parent(&self, at: Pos) -> Option<Pos> {
        Some(self.node(at)?.parent()).filter(|&parent| parent != at)
    }

    /// Closes and returns the next node, with the key that it was taken for.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<(Pos, StoredNode, u64)> {
        loop {
            let Keyed { at, key } = self.open.pop(&self.nodes)?;
            let node = self.nodes.get_mut(at);
            if !node.is_closed {
                node.is_closed = true;
                self.counters.open -= 1;
                self.counters.stats.expanded += 1;
                self.counters.work += 1;
                return Some((at, *node, key));
            }
        }
    }

    pub(super) fn take_logged(
        &mut self,
        LoggedExpansion { at, parent, g, directions }: LoggedExpansion,
    ) -> StoredNode {
        let known = self.node(at);
        self.counters.stats.generated += u64::from(known.is_none());
        self.counters.open -= u32::from(known.is_some_and(|node| !node.is_closed));
        self.counters.stats.expanded += 1;
        self.counters.work += 1;
        let mut node = self.nodes.open_node(g, parent, directions);
        node.is_closed = true;
        *self.nodes.get_mut(at) = node;
        node
    }

    /// The node that will be taken next.
    pub(super) fn peek(&mut self) -> Option<Keyed> {
        self.open.peek(&self.nodes)
    }

    pub(super) fn can_beat(&mut self, cost: Cost) -> bool {
        let bound = self.priority.key(cost, 0);
        self.peek().is_some_and(|next| next.key < bound)
    }

    pub(super) fn describe(&self, graph: &Graph, at: Pos) -> Option<Node> {
        self.node(at).map(|node| self.in_user_units(graph, at, node))
    }

    fn in_user_units(&self, graph: &Graph, at: Pos, node: StoredNode) -> Node {
        let g = graph.costs.real(node.g);
        let h = self.shown_h(graph, at);
        Node {
            g,
            h,
            f: self.priority.f(g, h),
            state: if node.is_closed { NodeState::Closed } else { NodeState::Open },
            parent: (node.parent() != at).then(|| node.parent().cell()),
            directions: self.traits.successors.are_jumps().then_some(node.directions.byte()),
            from_goal: None,
        }
    }

    /// `ahead` is the key and the g of the node before it.
    pub(super) fn rank(&self, graph: &Graph, Keyed { at, key }: Keyed, ahead: Option<(u64, Cost)>) -> Ranked {
        let node = self.nodes.get(at);
        let goes_by_g = matches!(self.traits.tie_break, TieBreak::HighG | TieBreak::LowG);
        let decider = match ahead.filter(|&(ahead_key, _)| ahead_key == key) {
            None => Decider::Key,
            Some((_, ahead_g)) if goes_by_g && ahead_g != node.g => Decider::G,
            Some(_) => Decider::Age,
        };
        Ranked { at, node: self.in_user_units(graph, at, node), decider }
    }

    pub(super) fn ranked(&mut self, graph: &Graph, count: usize) -> Vec<Ranked> {
        let first =
            if count == 1 { self.peek().into_iter().collect() } else { self.open.first(count, &self.nodes) };
        let ahead = |index: usize| first[..index].last().map(|ahead| (ahead.key, self.nodes.get(ahead.at).g));
        first.iter().enumerate().map(|(index, &keyed)| self.rank(graph, keyed, ahead(index))).collect()
    }

    pub(super) fn snapshot(&mut self) -> FrontierSnapshot {
        self.nodes.share();
        self.passes.iter_mut().for_each(Nodes::share);
        FrontierSnapshot {
            counters: self.counters,
            nodes: self.nodes.clone(),
            passes: self.passes.clone(),
            open: self.open.clone(),
        }
    }

    pub(super) fn restore(&mut self, snapshot: &FrontierSnapshot) {
        self.counters = snapshot.counters;
        self.nodes = snapshot.nodes.clone();
        self.passes = snapshot.passes.clone();
        self.open = snapshot.open.clone();
    }
}
