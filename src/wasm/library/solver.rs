//! The solver of the npm package.

use crate::grid::has_headroom;
use crate::wasm::convert::{cell, options, typed, whole};
use crate::wasm::figure::grid::CoreGrid;
use crate::{Cell, Error, Grid, Node, Scan, Solution, Solver, Stats, Status};
use js_sys::{Float64Array, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreSolver {
    solver: Solver,
    grid: Grid,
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
        Ok(Self { solver: Solver::new(&grid.0, options(settings)?)?, grid: grid.0.clone() })
    }

    fn cell(&self, name: &'static str, value: &JsValue) -> Result<Cell, Error> {
        Ok(cell(&self.grid.map, name, value)?.cell())
    }

    pub fn solve(&mut self, start: &JsValue, goal: &JsValue) -> Result<Ts<Solution>, Error> {
        make_room();
        Ok(typed(&self.solver.solve(self.cell("start", start)?, self.cell("goal", goal)?)?))
    }

    #[wasm_bindgen(js_name = solveMany)]
    pub fn solve_many(&mut self, queries: &JsValue) -> Result<Float64Array, Error> {
        let numbers = queries.dyn_ref::<Uint32Array>().filter(|numbers| numbers.length() % 4 == 0);
        let numbers =
            numbers.ok_or_else(|| Error::bad_value("queries", "a Uint32Array of four numbers a query"))?;
        make_room();
        let numbers = numbers.to_vec();
        Ok(self.solver.solve_many(numbers.as_chunks::<2>().0.as_chunks().0)?.as_slice().into())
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
