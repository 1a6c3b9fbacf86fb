//! What every search offers, and the one loop that serves them all.

mod best_first;
mod bucket_queue;
mod expander;
mod flow_field;
mod frontier;
mod landmarks;
mod nodes;
mod observer;
mod open_list;
mod own_estimates;
mod priority;
mod report;
mod traits;

pub(crate) use best_first::BestFirst;
pub(crate) use expander::{Expander, Expansion, Hooks};
pub(crate) use flow_field::FlowField;
pub(crate) use frontier::Frontier;
pub use observer::End;
pub(crate) use observer::{Effect, NoObserver, Observer, Probe, ProbeKind, Relaxation, Take};
pub use open_list::TieBreak;
pub(crate) use own_estimates::OwnEstimates;
pub use priority::Heuristic;
pub(crate) use priority::MAX_WEIGHT;
pub(crate) use priority::Priority;
pub(crate) use report::{Bound, Cause, Decider, Edge, EdgeKind, Forced, Preparation, Progress, Ranked};
pub use report::{Node, NodeState, Reason, Stats, Status};
pub(crate) use traits::{Caveat, Colouring, Queue, Revisit, Stop, Successors, Traits};

use crate::Error;
use crate::grid::{Cost, Dir, Directions, Graph, Pos};
use std::any::Any;

/// Where to pause: after so many whole expansions, or at the first chance after so much work.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit {
    pub expanded: u64,
    pub work: u64,
}

impl Limit {
    pub const NONE: Self = Self { expanded: u64::MAX, work: u64::MAX };
}

/// An expansion from someone else's log.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LoggedExpansion {
    pub at: Pos,
    pub parent: Pos,
    pub g: Cost,
    pub directions: Directions,
}

/// A moment of a search. Only the search that made it can read it.
pub(crate) type Snapshot = Box<dyn Any>;

/// What a search has precomputed. Only a search of the same algorithm can read it.
pub(crate) type Tables = Box<dyn Any>;

pub(crate) trait Search: Send + Sync {
    fn graph(&self) -> &Graph;

    fn traits(&self) -> Traits;

    /// Does about `budget` of the work that comes before any query.
    fn prepare(&mut self, budget: u64) -> Result<Preparation, Error>;

    /// Gives up the tables that `prepare` has made, for the search of an edited map.
    fn take_tables(&mut self) -> Option<Tables> {
        None
    }

    /// Takes over the tables of a search with the same settings, and repairs them around the `edited` cells.
    fn adopt_tables(&mut self, _tables: Tables, _edited: &[Pos]) {}

    /// Later queries end at any of these sorted floor cells, as well as at their own goal.
    /// Only where `Traits::takes_several_goals`.
    fn set_other_goals(&mut self, _goals: &[Pos]) {}

    /// Starts a query.
    fn begin(&mut self, start: Pos, goal: Pos);

    /// The cost of a query, by any means. It may leave the search in no state to be read.
    fn cost_of(&mut self, start: Pos, goal: Pos) -> Result<f64, Error> {
        self.solve(start, goal)
    }

    /// Stepping, seeking and timing all come here; only the limit and the observer differ.
    fn run(&mut self, limit: Limit, observer: Option<&mut dyn Observer>) -> Result<Status, Error>;

    fn progress(&self) -> Progress;

    /// A node for each frontier that has reached a cell. One that is still open comes first.
    fn nodes(&self, at: Pos) -> [Option<Node>; 2];

    /// The h of any cell, in the user's units.
    fn estimate(&self, at: Pos) -> f64;

    /// The first nodes of the open list that is used next, in the order that they will be taken.
    fn open_list(&mut self, count: usize) -> Vec<Ranked>;

    /// Extends a chain that runs back from the goal by about `budget` nodes. Returns whether it is whole.
    fn trace(&self, chain: &mut Vec<Pos>, budget: u64) -> bool;

    /// The cost of the path in the user's units; infinite without one.
    fn cost(&self) -> f64;

    /// It shares its memory with the search, until that changes it.
    fn snapshot(&mut self) -> Snapshot;

    fn restore(&mut self, snapshot: &Snapshot);

    /// Another search, not yet begun, that shares this one's map and precomputed tables.
    fn fork(&self) -> Box<dyn Search>;

    /// The memory that its nodes take.
    fn bytes(&self) -> usize;

    /// Takes a node on someone else's terms; `run` then expands it. Only where `Traits::is_checkable`.
    fn follow(&mut self, _logged: LoggedExpansion, _observer: Option<&mut dyn Observer>) {}

    /// How `follow` would take an open node as it stands.
    fn expansion_of(&self, _at: Pos) -> Option<LoggedExpansion> {
        None
    }

    /// What the algorithm has to say of a cell, and of entering it in a direction.
    fn cause(&self, _at: Pos, _arrival: Option<Dir>) -> Cause {
        Cause::default()
    }

    /// The edges of a graph that it searches instead of the grid.
    fn edges(&self) -> Vec<Edge> {
        Vec::new()
    }

    /// The cells whose distances give its h.
    fn landmarks(&self) -> Vec<Pos>;

    /// Runs a whole query, unwatched, and gives its cost.
    fn solve(&mut self, start: Pos, goal: Pos) -> Result<f64, Error> {
        self.begin(start, goal);
        self.run(Limit::NONE, None)?;
        Ok(self.cost())
    }

    fn node(&self, at: Pos) -> Option<Node> {
        self.nodes(at)[0]
    }

    /// Runs on for about `budget` of work, unwatched.
    fn run_for(&mut self, budget: u64) -> Result<Status, Error> {
        self.run(Limit { work: self.progress().work.saturating_add(budget), ..Limit::NONE }, None)
    }
}
