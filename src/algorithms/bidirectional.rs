//! Bidirectional A* (Pohl): one A* from the start and one from the goal, an expansion each in turn.
//!
//! Where they first touch need not lie on a shortest path. They keep the cheapest meeting, and stop when
//! either has no open node whose f is lower: any cheaper path would pass through such a node on both sides.

use super::neighbours::Neighbours;
use super::{Built, Config, astar};
use crate::Error;
use crate::grid::{Cost, Dir, Graph, Pos};
use crate::search::{
    BestFirst, Bound, Cause, Colouring, Limit, NoObserver, Node, NodeState, Observer, Preparation, Probe,
    Progress, Ranked, Search, Snapshot, Stats, Status, Stop, Take, Traits,
};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;
/// The group of a cell that both have reached. The others have that of their side.
const BOTH: u64 = 2;

pub(super) fn build(config: &Config) -> Built {
    let reversed = Config { graph: config.graph.reversed(), ..config.clone() };
    Ok(Box::new(Bidirectional::new([astar::search(config), astar::search(&reversed)])))
}

struct Bidirectional {
    sides: [BestFirst<Neighbours>; 2],
    state: State,
}

#[derive(Clone, Copy)]
struct State {
    status: Status,
    /// The side that is expanding, or will next.
    turn: usize,
    /// The cost of the cheapest path known, and the cell where its halves meet.
    best: Option<(Cost, Pos)>,
    peak_open: u32,
}

impl Bidirectional {
    fn new(sides: [BestFirst<Neighbours>; 2]) -> Self {
        Self { sides, state: State { status: Status::NoPath, turn: FORWARD, best: None, peak_open: 0 } }
    }

    fn begin_again(&mut self) {
        let [start, goal] = self.sides[FORWARD].ends();
        self.begin(start, goal);
    }

    /// Does one expansion, unless the observer pauses it. Returns whether it is whole.
    fn expand(&mut self, observer: &mut dyn Observer) -> Result<bool, Error> {
        let side = self.state.turn;
        let [forward, backward] = &mut self.sides;
        let (own, other) = if side == FORWARD { (forward, backward) } else { (backward, forward) };
        let before = own.progress();
        let limit =
            Limit { expanded: before.stats.expanded + u64::from(!before.is_mid_expansion), ..Limit::NONE };
        let mut watcher = Watcher { side, other, best: &mut self.state.best, observer };
        let status = own.run(limit, Some(&mut watcher))?;
        let after = own.progress();
        self.state.peak_open = self.state.peak_open.max(after.open + other.progress().open);
        if after.is_mid_expansion {
            return Ok(false);
        }
        self.state.turn = 1 - side;
        self.state.status = match self.state.best {
            Some((cost, _)) if status != Status::Running || !own.can_beat(cost) || !other.can_beat(cost) => {
                Status::Found
            }
            _ => status,
        };
        Ok(true)
    }
}

fn on_side(side: usize, node: Node) -> Node {
    Node { from_goal: Some(side == BACKWARD), ..node }
}

fn ranked_on_side(side: usize, ranked: Ranked) -> Ranked {
    Ranked { node: on_side(side, ranked.node), ..ranked }
}

/// Stands between one side and the observer, and notes where that side touches the other.
struct Watcher<'a> {
    side: usize,
    other: &'a BestFirst<Neighbours>,
    best: &'a mut Option<(Cost, Pos)>,
    observer: &'a mut dyn Observer,
}

impl Observer for Watcher<'_> {
    fn wants_detail(&self) -> bool {
        self.observer.wants_detail()
    }

    fn wants_pause(&self) -> bool {
        self.observer.wants_pause()
    }

    fn take(&mut self, take: Take) {
        let met = self.other.stored_node(take.at);
        self.observer.take(Take {
            node: take.node.map(|node| on_side(self.side, node)),
            group: if met.is_some() { BOTH } else { self.side as u64 },
            stays_open: met.is_some_and(|node| !node.is_closed),
            runner_up: take.runner_up.map(|ranked| ranked_on_side(self.side, ranked)),
            ..take
        });
    }

    fn probe(&mut self, mut probe: Probe) {
        probe.group = self.side as u64;
        if let Some(relaxation) = probe.relaxation.filter(|relaxation| relaxation.effect.opens())
            && let Some(met) = self.other.stored_node(probe.to)
        {
            probe.group = BOTH;
            let cost = relaxation.g + met.g;
            if self.best.is_none_or(|(best, _)| cost < best) {
                *self.best = Some((cost, probe.to));
            }
        }
        self.observer.probe(probe);
    }
}

impl Search for Bidirectional {
    fn graph(&self) -> &Graph {
        self.sides[FORWARD].graph()
    }

    fn traits(&self) -> Traits {
        let own = self.sides[FORWARD].traits();
        Traits {
            stop: Stop::AtBound,
            colouring: Colouring::Frontiers,
            is_checkable: false,
            takes_several_goals: false,
            ..own
        }
    }

    fn prepare(&mut self, budget: u64) -> Result<Preparation, Error> {
        let [forward, backward] = &mut self.sides;
        let preparation = forward.prepare(budget)?;
        backward.mirror_landmarks(forward);
        Ok(preparation)
    }

    fn begin(&mut self, start: Pos, goal: Pos) {
        self.sides[FORWARD].begin(start, goal);
        self.sides[BACKWARD].begin(goal, start);
        let Progress { status, open, .. } = self.sides[FORWARD].progress();
        let best = (status == Status::Running && start == goal).then_some((0, start));
        self.state = State { status, turn: FORWARD, best, peak_open: 2 * open };
    }

    fn run(&mut self, limit: Limit, observer: Option<&mut dyn Observer>) -> Result<Status, Error> {
        let mut no_observer = NoObserver;
        let observer: &mut dyn Observer = observer.map_or(&mut no_observer, |observer| observer);
        while self.state.status == Status::Running {
            let Progress { stats, work, is_mid_expansion, .. } = self.progress();
            let is_due = stats.expanded >= limit.expanded || work >= limit.work || observer.wants_pause();
            if is_due && !is_mid_expansion {
                break;
            }
            // The side that ran out of memory has begun again, so both must.
            let is_whole = self.expand(observer).inspect_err(|_| self.begin_again())?;
            if !is_whole {
                break;
            }
        }
        Ok(self.state.status)
    }

    fn progress(&self) -> Progress {
        let [forward, backward] = self.sides.each_ref().map(Search::progress);
        let stats = Stats {
            expanded: forward.stats.expanded + backward.stats.expanded,
            generated: forward.stats.generated + backward.stats.generated,
            scanned: forward.stats.scanned + backward.stats.scanned,
            peak_open: self.state.peak_open,
        };
        Progress {
            status: self.state.status,
            stats,
            work: forward.work + backward.work,
            open: forward.open + backward.open,
            is_mid_expansion: forward.is_mid_expansion || backward.is_mid_expansion,
            bound: self
                .state
                .best
                .map(|(cost, through)| Bound { cost: self.graph().costs.real(cost), through }),
        }
    }

    fn nodes(&self, at: Pos) -> [Option<Node>; 2] {
        let [forward, backward] =
            [FORWARD, BACKWARD].map(|side| self.sides[side].node(at).map(|node| on_side(side, node)));
        let rank = |node: Option<Node>| node.map(|node| node.state == NodeState::Open);
        if rank(backward) > rank(forward) { [backward, forward] } else { [forward, backward] }
    }

    fn estimate(&self, at: Pos) -> f64 {
        self.sides[FORWARD].estimate(at)
    }

    fn open_list(&mut self, count: usize) -> Vec<Ranked> {
        let side = self.state.turn;
        self.sides[side].open_list(count).into_iter().map(|ranked| ranked_on_side(side, ranked)).collect()
    }

    fn trace(&self, chain: &mut Vec<Pos>, budget: u64) -> bool {
        if chain.is_empty() {
            chain.extend(self.state.best.map(|(_, meeting)| meeting));
            self.sides[BACKWARD].trace(chain, u64::MAX);
            chain.reverse();
        }
        self.sides[FORWARD].trace(chain, budget)
    }

    fn cost(&self) -> f64 {
        let bound = self.progress().bound.filter(|_| self.state.status == Status::Found);
        bound.map_or(f64::INFINITY, |bound| bound.cost)
    }

    fn snapshot(&mut self) -> Snapshot {
        Box::new((self.sides.each_mut().map(Search::snapshot), self.state))
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        let (sides, state) =
            snapshot.downcast_ref::<([Snapshot; 2], State)>().expect("a snapshot of this search");
        self.sides.iter_mut().zip(sides).for_each(|(side, snapshot)| side.restore(snapshot));
        self.state = *state;
    }

    fn fork(&self) -> Box<dyn Search> {
        Box::new(Self::new(self.sides.each_ref().map(BestFirst::twin)))
    }

    fn cause(&self, at: Pos, arrival: Option<Dir>) -> Cause {
        let is_from_goal = self.node(at).is_some_and(|node| node.from_goal == Some(true));
        self.sides[usize::from(is_from_goal)].cause(at, arrival)
    }

    fn landmarks(&self) -> Vec<Pos> {
        self.sides[FORWARD].landmarks()
    }

    fn bytes(&self) -> usize {
        self.sides.iter().map(Search::bytes).sum()
    }
}
