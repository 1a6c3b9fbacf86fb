//! The public solver.

use super::{Options, Scan, Solution};
use crate::Error;
use crate::algorithms::Method;
use crate::grid::{Cell, Grid, Pos, line};
use crate::search::{Limit, Node, Observer, Probe, Reason, Search, Stats, Status, Take};
use crate::smoothing::Smoother;

/// Searches a snapshot of a grid, at once or an expansion at a time. Later edits need a new solver.
///
/// ```
/// use pathscope::{Grid, Options, Solver, Status};
///
/// let grid = Grid::parse("S.#.\n...G")?;
/// let mut solver = Solver::new(&grid, Options::default())?;
/// let solution = solver.solve([0, 0], [3, 1])?;
/// assert_eq!(solution.path, [[0, 0], [1, 1], [2, 1], [3, 1]]);
///
/// solver.begin([0, 0], [3, 1])?;
/// assert_eq!(solver.step(1)?, Status::Running);
/// assert_eq!(solver.node([1, 0])?.map(|node| node.g), Some(1.0));
/// assert_eq!(solver.seek(u64::MAX)?, Status::Found);
/// assert_eq!(solver.result()?, solution);
/// # Ok::<(), pathscope::Error>(())
/// ```
pub struct Solver {
    search: Box<dyn Search>,
    options: Options,
    /// The start and the goal of the latest query.
    ends: Option<[Pos; 2]>,
    latest: LatestScans,
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("options", &self.options)
            .field("query", &self.ends.map(|ends| ends.map(Pos::cell)))
            .field("stats", &self.stats())
            .finish_non_exhaustive()
    }
}

#[derive(Default)]
struct LatestScans {
    node: Pos,
    scans: Vec<Scan>,
}

impl Observer for LatestScans {
    fn wants_detail(&self) -> bool {
        true
    }

    fn take(&mut self, take: Take) {
        self.node = take.at;
        self.scans.clear();
    }

    fn probe(&mut self, probe: Probe) {
        self.scans.extend(Scan::of(self.node, &probe));
    }
}

impl Solver {
    /// Makes a solver, and does whatever precomputing its algorithm needs.
    ///
    /// - `grid` is the map to search. The solver keeps a snapshot of it.
    /// - `options` chooses the algorithm and its rules. A value that is out of range is an error.
    pub fn new(grid: &Grid, options: Options) -> Result<Self, Error> {
        let mut search = Method::from(options.algorithm).build(&options.config(grid)?)?;
        search.prepare(u64::MAX)?;
        Ok(Self { search, options, ends: None, latest: LatestScans::default() })
    }

    /// Runs a whole search, and gives its path and its cost.
    ///
    /// - `start` is the cell where the search begins.
    /// - `goal` is the cell that it looks for.
    ///
    /// A cell that is off the map is an error. A cell on a wall gives a solution with no path.
    pub fn solve(&mut self, start: Cell, goal: Cell) -> Result<Solution, Error> {
        self.begin(start, goal)?;
        self.search.run(Limit::NONE, None)?;
        self.result()
    }

    /// Gives the cost of each query, which is infinite where there is no path. It builds no paths.
    ///
    /// - `queries` holds a `[start, goal]` pair for each search.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Solver};
    /// let mut solver = Solver::new(&Grid::parse("..#.")?, Options::default())?;
    /// assert_eq!(solver.solve_many(&[[[0, 0], [1, 0]], [[0, 0], [3, 0]]])?, [1.0, f64::INFINITY]);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn solve_many(&mut self, queries: &[[Cell; 2]]) -> Result<Vec<f64>, Error> {
        for &[start, goal] in queries {
            self.locate(start, goal)?;
        }
        let Some((&[start, goal], others)) = queries.split_last() else { return Ok(Vec::new()) };
        let mut costs = Vec::with_capacity(queries.len());
        for &[start, goal] in others {
            let (start, goal) = self.locate(start, goal)?;
            self.ends = Some([start, goal]);
            costs.push(self.search.cost_of(start, goal)?);
        }
        // The last is searched in full, so that `stats` and `result` can tell of it.
        self.begin(start, goal)?;
        self.search.run(Limit::NONE, None)?;
        costs.push(self.search.cost());
        Ok(costs)
    }

    fn locate(&self, start: Cell, goal: Cell) -> Result<(Pos, Pos), Error> {
        let map = &self.search.graph().map;
        Ok((map.locate("start", start)?, map.locate("goal", goal)?))
    }

    /// Begins a search that [`step`](Self::step) then runs. Only the start is open.
    ///
    /// - `start` is the cell where the search begins.
    /// - `goal` is the cell that it looks for.
    pub fn begin(&mut self, start: Cell, goal: Cell) -> Result<(), Error> {
        let (start, goal) = self.locate(start, goal)?;
        self.search.begin(start, goal);
        self.latest.scans.clear();
        self.ends = Some([start, goal]);
        Ok(())
    }

    /// Goes on with the search that was begun.
    ///
    /// - `count` is the number of nodes to expand. The search may end before that.
    pub fn step(&mut self, count: u64) -> Result<Status, Error> {
        self.seek(self.stats().expanded.saturating_add(count))
    }

    /// Moves the search backwards or forwards.
    ///
    /// - `expanded` is the number of nodes that have been expanded at the wanted moment.
    pub fn seek(&mut self, expanded: u64) -> Result<Status, Error> {
        let [start, goal] = self.ends.ok_or(Error::NotBegun)?;
        if expanded < self.stats().expanded {
            self.search.begin(start, goal);
        } else if expanded == self.stats().expanded {
            return Ok(self.search.progress().status);
        }
        self.latest.scans.clear();
        self.search.run(Limit { expanded: expanded.saturating_sub(1), ..Limit::NONE }, None)?;
        self.search.run(Limit { expanded, ..Limit::NONE }, Some(&mut self.latest))
    }

    /// Gives the node at `cell`, if the search has made one. Both sides of a bidirectional search may have
    /// a node there. It then gives one that is still open, or else the one from the start.
    pub fn node(&self, cell: Cell) -> Result<Option<Node>, Error> {
        Ok(self.search.node(self.search.graph().map.locate("cell", cell)?))
    }

    /// The scans of the latest expansion of a running Jump Point Search; otherwise none.
    ///
    /// ```
    /// # use pathscope::{Algorithm, End, Grid, Options, Solver};
    /// let mut options = Options::default();
    /// options.algorithm = Algorithm::Jps;
    /// let mut solver = Solver::new(&Grid::new(5, 1)?, options)?;
    /// solver.begin([0, 0], [4, 0])?;
    /// solver.step(1)?;
    /// let right = solver.scans().iter().find(|scan| scan.direction == 0x04).unwrap();
    /// assert_eq!((right.node, right.length, right.end), ([0, 0], 4, End::Goal));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn scans(&self) -> &[Scan] {
        if self.search.progress().status == Status::Running { &self.latest.scans } else { &[] }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.search.progress().stats
    }

    /// The solution of a search that has finished.
    pub fn result(&self) -> Result<Solution, Error> {
        let ends = self.ends.ok_or(Error::NotBegun)?;
        let graph = self.search.graph();
        let status = self.search.progress().status;
        let mut solution = Solution {
            status,
            reason: Reason::of(graph, ends, status),
            cost: self.search.cost(),
            path: Vec::new(),
            smoothed: Vec::new(),
            smoothed_cost: f64::INFINITY,
            stats: self.stats(),
        };
        match status {
            Status::Running => return Err(Error::StillRunning),
            Status::NoPath => return Ok(solution),
            Status::Found => {}
        }
        let mut chain = Vec::new();
        self.search.trace(&mut chain, u64::MAX);
        let mut smoother = Smoother::new(graph, self.options.smoothing, chain);
        smoother.advance(graph, u64::MAX);
        let corners = smoother.original();
        let smoothed = smoother.smoothed();
        let path = if self.search.traits().successors.are_any_angle() {
            corners
        } else {
            line::cells_along(&corners)
        };
        solution.smoothed_cost = graph.costs.unit * line::polyline_length(&graph.map, &smoothed);
        solution.path = path.into_iter().map(Pos::cell).collect();
        solution.smoothed = smoothed.into_iter().map(Pos::cell).collect();
        Ok(solution)
    }
}
