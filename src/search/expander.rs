//! What an algorithm supplies to the search loop.

use super::nodes::StoredNode;
use super::{Cause, Edge, Frontier, Observer, Preparation, Tables};
use crate::Error;
use crate::grid::{Cost, Dir, Graph, Pos};

/// A node being expanded.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Expansion<Cursor> {
    pub at: Pos,
    pub node: StoredNode,
    /// Where a pause left it. Nothing at first.
    pub cursor: Option<Cursor>,
}

pub(crate) trait Expander: Hooks + Clone + Send + Sync + 'static {
    /// All that is needed to go on after a pause.
    type Cursor: Copy + Send + Sync;

    /// Relaxes the edges to a node's successors. Gives a cursor if it paused before the last one.
    fn expand<O: Observer + ?Sized>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        expansion: Expansion<Self::Cursor>,
        observer: &mut O,
    ) -> Option<Self::Cursor>;
}

/// Where an algorithm can step in around the loop. Most need none of these.
pub(crate) trait Hooks {
    /// Does about `budget` of the work that comes before any query.
    fn prepare(&mut self, _graph: &Graph, _budget: u64) -> Result<Preparation, Error> {
        Ok(Preparation::NONE)
    }

    /// See `Search::take_tables`.
    fn take_tables(&mut self) -> Option<Tables> {
        None
    }

    /// See `Search::adopt_tables`.
    fn adopt_tables(&mut self, _graph: &Graph, _tables: Tables, _edited: &[Pos]) {}

    fn begin_query(&mut self, _graph: &Graph, _frontier: &mut Frontier) {}

    /// A quicker way to make the same expansions when nobody watches, up to `most` in all. It may stop at any time.
    /// It returns whether it has taken the goal.
    fn sprint(&self, _graph: &Graph, _frontier: &mut Frontier, _most: u64) -> bool {
        false
    }

    /// A quicker way to a shortest path's cost, from an empty frontier. It gives `Cost::MAX` for no path.
    fn shortest_cost(&self, _graph: &Graph, _frontier: &mut Frontier) -> Option<Cost> {
        None
    }

    /// The corners of an edge that is not a straight line.
    fn corners_between(&self, _from: Pos, _to: Pos) -> Vec<Pos> {
        Vec::new()
    }

    /// The cost of a chain of nodes, for a search that may stop with the goal's g out of date.
    fn chain_cost(&self, _graph: &Graph, _chain: &[Pos]) -> Option<Cost> {
        None
    }

    /// See `Search::cause`.
    fn cause(&self, _graph: &Graph, _frontier: &Frontier, _at: Pos, _arrival: Option<Dir>) -> Cause {
        Cause::default()
    }

    /// About the memory that its searches have added.
    fn bytes(&self) -> usize {
        0
    }

    /// See `Search::edges`.
    fn edges(&self) -> Vec<Edge> {
        Vec::new()
    }
}
