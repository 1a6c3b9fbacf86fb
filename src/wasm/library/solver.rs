//! The solver of the npm package.

use crate::grid::{Pos, has_headroom};
use crate::run::FieldState;
use crate::wasm::convert::{cell, cell_within, options, typed, whole};
use crate::wasm::figure::grid::CoreGrid;
use crate::{Cell, Error, Node, Scan, Solution, Solver, Stats, Status};
use js_sys::{Array, Float64Array, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreSolver {
    solver: Solver,
}

/// JavaScript asks its solver to repair it when it is next read, so a forgotten field costs an update nothing.
#[wasm_bindgen]
pub struct CoreField(FieldState);

#[wasm_bindgen]
impl CoreField {
    /// By the cell's index, row after row.
    pub fn cost(&self, index: usize) -> f64 {
        self.0.cost(index)
    }

    /// The next cell's y times 65,536 plus its x, or -1.
    pub fn next(&self, index: usize) -> i32 {
        self.0.next(index).map_or(-1, |next| next.pack() as i32)
    }

    pub fn costs(&self) -> Vec<f64> {
        self.0.costs()
    }
}

/// JavaScript holds the cells of a grid itself, and asks this for the error when a cell is not one of them.
#[wasm_bindgen(js_name = checkCell)]
pub fn check_cell(at: &JsValue, width: u32, height: u32) -> Result<(), Error> {
    cell_within([width, height], "cell", at).map(drop)
}

/// Thousands of small solvers would otherwise grow the memory a page at a time, and each growth is slow.
fn make_room() {
    has_headroom();
}

#[wasm_bindgen]
impl CoreSolver {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &CoreGrid, settings: &JsValue) -> Result<CoreSolver, Error> {
        make_room();
        Ok(Self { solver: Solver::new(&grid.0, options(settings)?)? })
    }

    fn cell(&self, name: &'static str, value: &JsValue) -> Result<Cell, Error> {
        Ok(cell(self.solver.searcher().cells(), name, value)?.cell())
    }

    pub fn solve(&mut self, start: &JsValue, goal: &JsValue) -> Result<Ts<Solution>, Error> {
        make_room();
        Ok(typed(&self.solver.solve(self.cell("start", start)?, self.cell("goal", goal)?)?))
    }

    fn goals(&self, goals: &Array) -> Result<Vec<Pos>, Error> {
        goals.iter().map(|goal| cell(self.solver.searcher().cells(), "goal", &goal)).collect()
    }

    #[wasm_bindgen(js_name = solveAny)]
    pub fn solve_any(&mut self, start: &JsValue, goals: &Array) -> Result<Ts<Solution>, Error> {
        make_room();
        let start = self.cell("start", start)?;
        let goals: Vec<Cell> = self.goals(goals)?.into_iter().map(Pos::cell).collect();
        Ok(typed(&self.solver.solve_any(start, &goals)?))
    }

    #[wasm_bindgen(js_name = solveNearest)]
    pub fn solve_nearest(&mut self, start: &JsValue, goal: &JsValue) -> Result<Ts<Solution>, Error> {
        make_room();
        Ok(typed(&self.solver.solve_nearest(self.cell("start", start)?, self.cell("goal", goal)?)?))
    }

    pub fn connected(&self, a: &JsValue, b: &JsValue) -> Result<bool, Error> {
        self.solver.connected(self.cell("cell", a)?, self.cell("cell", b)?)
    }

    /// Three numbers a cell: x, y and its cost.
    pub fn within(&self, start: &JsValue, max_cost: &JsValue) -> Result<Vec<f64>, Error> {
        let cells = self.solver.within(self.cell("start", start)?, max_cost.as_f64().unwrap_or(f64::NAN))?;
        Ok(cells.into_iter().flat_map(|([x, y], cost)| [x.into(), y.into(), cost]).collect())
    }

    /// Two numbers an edit: the cell's index, row after row, and its new value.
    pub fn edit(&mut self, edits: &[u32]) -> Result<(), Error> {
        let width = self.solver.searcher().cells().width;
        let change =
            |&[index, value]: &[u32; 2]| (Pos::new(index as i32 % width, index as i32 / width), value as u8);
        let changes: Vec<_> = edits.as_chunks().0.iter().map(change).collect();
        self.solver.change(|searcher| searcher.edit(&changes))
    }

    pub fn field(&self, goals: &Array) -> Result<CoreField, Error> {
        FieldState::new(self.solver.searcher().search().graph(), &self.goals(goals)?).map(CoreField)
    }

    pub fn repair(&self, field: &mut CoreField) {
        field.0.catch_up(self.solver.searcher().search().graph(), &mut |_| {});
    }

    pub fn expanded(&self) -> f64 {
        self.solver.stats().expanded as f64
    }

    pub fn bytes(&self) -> f64 {
        self.solver.searcher().bytes() as f64
    }

    #[wasm_bindgen(js_name = costsOf)]
    pub fn costs_of(&mut self, queries: &JsValue) -> Result<Float64Array, Error> {
        let numbers = queries.dyn_ref::<Uint32Array>().filter(|numbers| numbers.length() % 4 == 0);
        let numbers =
            numbers.ok_or_else(|| Error::bad_value("queries", "a Uint32Array of four numbers a query"))?;
        make_room();
        let numbers = numbers.to_vec();
        Ok(self.solver.costs_of(numbers.as_chunks::<2>().0.as_chunks().0)?.as_slice().into())
    }

    pub fn begin(&mut self, start: &JsValue, goal: &JsValue) -> Result<(), Error> {
        make_room();
        self.solver.begin(self.cell("start", start)?, self.cell("goal", goal)?)
    }

    pub fn step(&mut self, count: &JsValue) -> Result<Ts<Status>, Error> {
        Ok(typed(&self.solver.step(whole("the number of steps", count)? as u64)?))
    }

    pub fn seek(&mut self, expanded: &JsValue) -> Result<Ts<Status>, Error> {
        Ok(typed(&self.solver.seek(whole("the step to seek", expanded)? as u64)?))
    }

    pub fn node(&self, at: &JsValue) -> Result<Option<Ts<Node>>, Error> {
        Ok(self.solver.node(self.cell("cell", at)?)?.as_ref().map(typed))
    }

    pub fn scans(&self) -> Vec<Ts<Scan>> {
        self.solver.scans().iter().map(typed).collect()
    }

    pub fn stats(&self) -> Ts<Stats> {
        typed(&self.solver.stats())
    }

    pub fn result(&self) -> Result<Ts<Solution>, Error> {
        Ok(typed(&self.solver.result()?))
    }
}
