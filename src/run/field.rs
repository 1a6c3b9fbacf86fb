//! The public flow field.

use super::goals::{require_goals, sorted};
use crate::Error;
use crate::grid::{Cell, Costs, Graph, Pos, locate};
use crate::search::FlowField;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, Weak};

/// A field in the user's cells and units.
pub(crate) struct FieldState {
    flow: FlowField,
    size: [u32; 2],
    scale: Costs,
}

impl FieldState {
    pub fn new(graph: &Graph, goals: &[Pos]) -> Result<Self, Error> {
        require_goals(goals)?;
        let size = [graph.map.width as u32, graph.map.height as u32];
        Ok(Self { flow: FlowField::new(graph, sorted(goals.iter().copied()))?, size, scale: graph.costs })
    }

    /// See `FlowField::catch_up`.
    pub fn catch_up(&mut self, graph: &Graph, touch: &mut dyn FnMut(Pos)) {
        self.flow.catch_up(graph, touch);
        self.scale = graph.costs;
    }

    /// By the cell's index, row after row.
    pub fn cost(&self, index: usize) -> f64 {
        self.flow.cost(index).map_or(f64::INFINITY, |cost| self.scale.real(cost))
    }

    pub fn next(&self, index: usize) -> Option<Pos> {
        let width = self.size[0] as usize;
        Some(Pos::new((index % width) as i32, (index / width) as i32).step(self.flow.next(index)?, 1))
    }

    pub fn costs(&self) -> Vec<f64> {
        (0..(self.size[0] * self.size[1]) as usize).map(|index| self.cost(index)).collect()
    }

    fn index_of(&self, cell: Cell) -> Result<usize, Error> {
        locate("cell", cell.map(i64::from), self.size).map(|_| (cell[1] * self.size[0] + cell[0]) as usize)
    }
}

/// Every cell's cost to its cheapest goal, and its next step. [`Solver::update`](crate::Solver::update) repairs it.
///
/// ```
/// use pathscope::{Grid, Options, Solver};
///
/// let mut grid = Grid::parse("...\n...")?;
/// let mut solver = Solver::new(&grid, Options::default())?;
/// let field = solver.field(&[[2, 0]])?;
/// assert_eq!((field.cost([0, 0])?, field.next([0, 0])?), (2.0, Some([1, 0])));
/// grid.set_wall([1, 0], true)?;
/// solver.update(&grid)?;
/// assert_eq!((field.cost([0, 0])?, field.next([0, 0])?), (4.0, Some([0, 1])));
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Clone)]
pub struct Field(Arc<RwLock<FieldState>>);

/// What a solver keeps of a field. It does not keep the field alive.
pub(super) type WeakField = Weak<RwLock<FieldState>>;

impl std::fmt::Debug for Field {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Field").field("size", &self.state().size).finish_non_exhaustive()
    }
}

impl Field {
    pub(super) fn new(state: FieldState) -> (Self, WeakField) {
        let shared = Arc::new(RwLock::new(state));
        let weak = Arc::downgrade(&shared);
        (Self(shared), weak)
    }

    fn state(&self) -> RwLockReadGuard<'_, FieldState> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the cost from `cell` to its cheapest goal. It is infinite on a wall, and where there is no route.
    pub fn cost(&self, cell: Cell) -> Result<f64, Error> {
        let state = self.state();
        Ok(state.cost(state.index_of(cell)?))
    }

    /// Gives the cell to step to from `cell`. There is none on a goal, and where there is no route.
    pub fn next(&self, cell: Cell) -> Result<Option<Cell>, Error> {
        let state = self.state();
        Ok(state.next(state.index_of(cell)?).map(Pos::cell))
    }

    /// Gives the cost of every cell, row after row.
    pub fn costs(&self) -> Vec<f64> {
        self.state().costs()
    }
}
