//! The public solver.

use super::field::WeakField;
use super::range::cells_within;
use super::{Field, FieldState, Goals, Options, Scan, Searcher, Solution, nearest_reachable};
use crate::Error;
use crate::grid::{Cell, Grid, Pos, line};
use crate::search::{Limit, Node, Observer, Probe, Reason, Search, Stats, Status, Take};
use crate::smoothing::Smoother;
use std::sync::{Mutex, PoisonError};

/// Searches a snapshot of a grid, at once or an expansion at a time. [`update`](Self::update) takes in later edits.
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
    searcher: Searcher,
    fields: Mutex<Vec<WeakField>>,
    /// The start and the goal of the latest query.
    ends: Option<[Pos; 2]>,
    latest: LatestScans,
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("options", self.searcher.options())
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
        let mut searcher = Searcher::new(&grid.map, options)?;
        searcher.prepare(u64::MAX)?;
        Ok(Self { searcher, fields: Mutex::default(), ends: None, latest: LatestScans::default() })
    }

    /// Takes the present cells of `grid`, which must have the solver's size. It repairs what was precomputed,
    /// and each [`Field`] of this solver. It ends a search that is being stepped.
    ///
    /// If the algorithm refuses the new map, that is an error, and the solver keeps the old map.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Solver};
    /// let mut grid = Grid::parse("...")?;
    /// let mut solver = Solver::new(&grid, Options::default())?;
    /// grid.set_wall([1, 0], true)?;
    /// assert!(solver.connected([0, 0], [2, 0])?);
    /// solver.update(&grid)?;
    /// assert!(!solver.connected([0, 0], [2, 0])?);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn update(&mut self, grid: &Grid) -> Result<(), Error> {
        self.change(|searcher| searcher.update(&grid.map))
    }

    pub(crate) fn change(
        &mut self,
        edit: impl FnOnce(&mut Searcher) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.ends = None;
        let result = edit(&mut self.searcher);
        let fields = self.fields.get_mut().unwrap_or_else(PoisonError::into_inner);
        for field in fields.iter().filter_map(WeakField::upgrade) {
            field
                .write()
                .unwrap_or_else(PoisonError::into_inner)
                .catch_up(self.searcher.search().graph(), &mut |_| {});
        }
        result
    }

    pub(crate) fn searcher(&self) -> &Searcher {
        &self.searcher
    }

    /// Runs a whole search, and gives its path and its cost.
    ///
    /// - `start` is the cell where the search begins.
    /// - `goal` is the cell that it looks for.
    ///
    /// A cell that is off the map is an error. A cell on a wall gives a solution with no path.
    pub fn solve(&mut self, start: Cell, goal: Cell) -> Result<Solution, Error> {
        self.begin(start, goal)?;
        self.finish()
    }

    /// Finds a path to whichever goal is cheapest. A goal on a wall is never reached.
    ///
    /// - `start` is the cell where the search begins.
    /// - `goals` holds one or more cells. A bidirectional search refuses more than one.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Solver};
    /// let grid = Grid::parse("G..S.G")?;
    /// let solution = Solver::new(&grid, Options::default())?.solve_any([3, 0], &grid.goals())?;
    /// assert_eq!(solution.path.last(), Some(&[5, 0]));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn solve_any(&mut self, start: Cell, goals: &[Cell]) -> Result<Solution, Error> {
        let start = self.searcher.cells().locate("start", start)?;
        let goals = Goals::new(self.searcher.method(), self.searcher.search(), &self.locate_goals(goals)?)?;
        self.begin_at(start, &goals)?;
        self.finish()
    }

    /// Like [`solve`](Self::solve), but if the goal cannot be reached, the path ends as near to it as it can.
    /// That is the reachable cell with the least straight-line distance to the goal, and of those the cheapest.
    ///
    /// - `start` is the cell where the search begins.
    /// - `goal` is the cell that it looks for. It may be a wall.
    pub fn solve_nearest(&mut self, start: Cell, goal: Cell) -> Result<Solution, Error> {
        let (start, goal) = self.locate(start, goal)?;
        let nearest =
            nearest_reachable(self.searcher.search().graph(), self.searcher.regions(), start, &[goal])?;
        self.begin_at(start, &Goals::one(nearest.unwrap_or(goal)))?;
        self.finish()
    }

    /// Says whether a path joins the cells `a` and `b`, without a search. A wall is connected to nothing.
    pub fn connected(&self, a: Cell, b: Cell) -> Result<bool, Error> {
        let cells = self.searcher.cells();
        let (a, b) = (cells.locate("cell", a)?, cells.locate("cell", b)?);
        Ok(self.searcher.regions().are_connected(a, b))
    }

    /// Gives each cell that can be reached for some cost, with its own cost. The cheapest comes first.
    ///
    /// - `start` is the cell where the unit stands. It is in the list, unless it is a wall.
    /// - `max_cost` is the most that the unit may spend. A cell that costs exactly that is in the list.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Solver};
    /// let solver = Solver::new(&Grid::parse("....")?, Options::default())?;
    /// assert_eq!(solver.within([0, 0], 1.0)?, [([0, 0], 0.0), ([1, 0], 1.0)]);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn within(&self, start: Cell, max_cost: f64) -> Result<Vec<(Cell, f64)>, Error> {
        cells_within(self.searcher.search().graph(), self.searcher.cells().locate("start", start)?, max_cost)
    }

    /// Makes a flow field, in which every cell has its cost and its next step to the cheapest of `goals`.
    pub fn field(&self, goals: &[Cell]) -> Result<Field, Error> {
        let (field, weak) =
            Field::new(FieldState::new(self.searcher.search().graph(), &self.locate_goals(goals)?)?);
        let mut fields = self.fields.lock().unwrap_or_else(PoisonError::into_inner);
        fields.retain(|field| field.strong_count() > 0);
        fields.push(weak);
        Ok(field)
    }

    fn locate_goals(&self, goals: &[Cell]) -> Result<Vec<Pos>, Error> {
        goals.iter().map(|&goal| self.searcher.cells().locate("goal", goal)).collect()
    }

    fn finish(&mut self) -> Result<Solution, Error> {
        self.searcher.search_mut().run(Limit::NONE, None)?;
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
        let Some((&[start, goal], others)) = queries.split_last() else { return Ok(Vec::new()) };
        self.locate(start, goal)?;
        let mut costs = self.costs_of(others)?;
        // The last is searched in full, so that `stats` and `result` can tell of it.
        self.begin(start, goal)?;
        self.searcher.search_mut().run(Limit::NONE, None)?;
        costs.push(self.searcher.search().cost());
        Ok(costs)
    }

    /// Like `solve_many`, but it leaves no search to tell of.
    pub(crate) fn costs_of(&mut self, queries: &[[Cell; 2]]) -> Result<Vec<f64>, Error> {
        let located: Vec<_> =
            queries.iter().map(|&[start, goal]| self.locate(start, goal)).collect::<Result<_, _>>()?;
        if !located.is_empty() {
            self.ends = None;
            self.searcher.prepare(u64::MAX)?;
            self.searcher.search_mut().set_other_goals(&[]);
        }
        located.into_iter().map(|(start, goal)| self.searcher.search_mut().cost_of(start, goal)).collect()
    }

    fn locate(&self, start: Cell, goal: Cell) -> Result<(Pos, Pos), Error> {
        let map = &self.searcher.search().graph().map;
        Ok((map.locate("start", start)?, map.locate("goal", goal)?))
    }

    /// Begins a search that [`step`](Self::step) then runs. Only the start is open.
    ///
    /// - `start` is the cell where the search begins.
    /// - `goal` is the cell that it looks for.
    pub fn begin(&mut self, start: Cell, goal: Cell) -> Result<(), Error> {
        let (start, goal) = self.locate(start, goal)?;
        self.begin_at(start, &Goals::one(goal))
    }

    fn begin_at(&mut self, start: Pos, goals: &Goals) -> Result<(), Error> {
        self.searcher.prepare(u64::MAX)?;
        self.searcher.search_mut().set_other_goals(&goals.others);
        self.searcher.search_mut().begin(start, goals.first);
        self.latest.scans.clear();
        self.ends = Some([start, goals.first]);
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
            self.searcher.search_mut().begin(start, goal);
        } else if expanded == self.stats().expanded {
            return Ok(self.searcher.search().progress().status);
        }
        self.latest.scans.clear();
        self.searcher
            .search_mut()
            .run(Limit { expanded: expanded.saturating_sub(1), ..Limit::NONE }, None)?;
        self.searcher.search_mut().run(Limit { expanded, ..Limit::NONE }, Some(&mut self.latest))
    }

    /// Gives the node at `cell`, if the search has made one. Both sides of a bidirectional search may have
    /// a node there. It then gives one that is still open, or else the one from the start.
    pub fn node(&self, cell: Cell) -> Result<Option<Node>, Error> {
        let at = self.searcher.cells().locate("cell", cell)?;
        Ok(self.begun().and_then(|search| search.node(at)))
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
        if self.begun().is_some_and(|search| search.progress().status == Status::Running) {
            &self.latest.scans
        } else {
            &[]
        }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.begun().map(|search| search.progress().stats).unwrap_or_default()
    }

    /// The search, unless none has begun on the present map.
    fn begun(&self) -> Option<&dyn Search> {
        self.ends.map(|_| self.searcher.search())
    }

    /// The solution of a search that has finished.
    pub fn result(&self) -> Result<Solution, Error> {
        let ends = self.ends.ok_or(Error::NotBegun)?;
        let graph = self.searcher.search().graph();
        let status = self.searcher.search().progress().status;
        let mut solution = Solution {
            status,
            reason: Reason::of(graph, ends, status),
            cost: self.searcher.search().cost(),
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
        self.searcher.search().trace(&mut chain, u64::MAX);
        let mut smoother = Smoother::new(graph, self.searcher.options().smoothing, chain);
        smoother.advance(graph, u64::MAX);
        let corners = smoother.original();
        let smoothed = smoother.smoothed();
        let path = if self.searcher.search().traits().successors.are_any_angle() {
            corners
        } else {
            line::cells_along(&corners)
        };
        solution.smoothed_cost = graph.costs.unit * line::polyline_length(graph, &smoothed);
        solution.path = path.into_iter().map(Pos::cell).collect();
        solution.smoothed = smoothed.into_iter().map(Pos::cell).collect();
        Ok(solution)
    }
}
