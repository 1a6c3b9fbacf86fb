//! What an algorithm supplies to the search loop.

use super::{Frontier, Node, Observer};
use crate::Error;
use crate::grid::{Field, Pos};

/// An expansion under way. It holds all that is needed to go on after a pause.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Expansion {
    pub at: Pos,
    pub node: Node,
    /// Directions still to look in.
    pub pending: u8,
    /// How far the look in the first pending direction has come. The expander gives these a meaning.
    pub progress: i32,
    pub phase: u8,
}

/// The part of an algorithm that the loop calls for every node.
pub(crate) trait Expander: Groundwork + Clone + Send + Sync + 'static {
    /// The directions to look in. Without `detail` it may leave out those that cannot change anything.
    fn plan(&self, field: &Field, frontier: &mut Frontier, at: Pos, node: Node, detail: bool) -> u8;

    /// Offers successors to the frontier. Returns false if it paused before the last one.
    fn expand<O: Observer + ?Sized>(
        &self,
        field: &Field,
        frontier: &mut Frontier,
        expansion: &mut Expansion,
        observer: &mut O,
    ) -> bool;
}

/// The rest of an algorithm. Most need none of it.
pub(crate) trait Groundwork {
    /// Does about `budget` of the work that comes before any query. Returns the part done; 1 is all.
    fn prepare(&mut self, _field: &Field, _budget: u64) -> Result<f64, Error> {
        Ok(1.0)
    }

    /// Called at the start of each query.
    fn join(&mut self, _field: &Field, _frontier: &mut Frontier) {}

    /// The corners between two nodes whose connection is not a straight line.
    fn detour(&self, _from: Pos, _to: Pos) -> Vec<Pos> {
        Vec::new()
    }

    /// A cell's precomputed jump distances, clockwise from up.
    fn jump_distances(&self, _field: &Field, _at: Pos) -> Option<[i16; 8]> {
        None
    }

    /// Calls `visit` with the ends of each stretch of a precomputed graph, and whether it was added by hand.
    fn links(&self, _visit: &mut dyn FnMut(Pos, Pos, bool)) {}

    /// The reads of the map that `prepare` has made.
    fn preparation_work(&self) -> u64 {
        0
    }
}
