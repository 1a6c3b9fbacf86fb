//! A unit that walks its route, and searches again when it learns that the route is blocked.
//!
//! The walk is worked out to its end, in slices, and leaves a log that the page can show at any step.
//! A unit with a sight radius takes every cell that it has not seen for plain floor.

use super::SLICE;
use super::paint::Window;
use crate::grid::{Dir, FLOOR, Graph, Map, Pos, Tiles, WALL, corners, line};
use crate::run::{Goals, Searcher, nearest_reachable};
use crate::search::{Reason, Status};
use crate::{Error, Options};
use serde::Serialize;
use std::sync::Arc;

pub(crate) struct WalkRules {
    pub options: Options,
    pub goals: Vec<Pos>,
    /// In cells. Without it, the unit knows the whole map.
    pub sight: Option<i32>,
    /// Whether it goes as near as it can to a goal that it cannot reach.
    pub finds_nearest: bool,
}

/// Where the unit stands after a number of steps, and what those steps add up to.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Place {
    at: Pos,
    cost: f64,
    /// The cost without terrain.
    distance: f64,
    /// The measure that any other path's length has: along straight lines, and weighted by terrain.
    length: f64,
}

/// One search of a walk. Its counts include those of the searches before it.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Replanning {
    step: usize,
    expanded: u64,
    generated: u64,
    work: u64,
    /// How many cells the unit had learned by then.
    #[serde(skip)]
    learned: usize,
    /// The corners of the route that it found.
    #[serde(skip)]
    corners: Vec<Pos>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct WalkLog {
    places: Vec<Place>,
    searches: Vec<Replanning>,
    /// Why the unit stopped short, if it did.
    reason: Option<Reason>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Looking,
    Preparing,
    Searching,
    Over,
}

pub(crate) struct Walk {
    rules: WalkRules,
    truth: Arc<Map>,
    /// What the unit knew before its first look.
    first_known: Arc<Map>,
    /// Its map is what the unit knows now.
    searcher: Searcher,
    /// Each cell that the unit has learned, with its value and the step.
    learned: Vec<(Pos, u8, usize)>,
    /// For each cell, one more than the step at which the unit first saw it as it is now, or 0.
    seen_at: Tiles<u32>,
    /// Without a sight radius: the edited cells that the unit has yet to learn.
    news: Vec<Pos>,
    /// Every cell of the latest search's route.
    route: Vec<Pos>,
    log: WalkLog,
    phase: Phase,
}

impl Walk {
    pub fn new(truth: Arc<Map>, start: Pos, rules: WalkRules) -> Result<Self, Error> {
        Self::require_accepted(&truth, &rules)?;
        let open = || Arc::new(Map::new(truth.width as usize, &vec![FLOOR; truth.around.len()]));
        let first_known = if rules.sight.is_some() { open() } else { truth.clone() };
        Ok(Self {
            searcher: Searcher::new(&first_known, rules.options)?,
            seen_at: Tiles::new(&truth),
            log: WalkLog {
                places: vec![Place { at: start, cost: 0.0, distance: 0.0, length: 0.0 }],
                searches: Vec::new(),
                reason: None,
            },
            rules,
            truth,
            first_known,
            learned: Vec::new(),
            news: Vec::new(),
            route: Vec::new(),
            phase: Phase::Looking,
        })
    }

    /// An algorithm that refuses the map does so at once, and not half way through the fog.
    fn require_accepted(truth: &Arc<Map>, rules: &WalkRules) -> Result<(), Error> {
        Searcher::new(truth, Options { unit_size: 1, ..rules.options }).map(drop)
    }

    pub fn log(&self) -> &WalkLog {
        &self.log
    }

    /// The map that a search ran on.
    pub fn known_at(&self, search: usize) -> Arc<Map> {
        self.known_after(self.log.searches.get(search).map_or(0, |search| search.learned))
    }

    /// Every cell of the route that a search found.
    pub fn route_of(&self, search: usize) -> Vec<Pos> {
        self.log.searches.get(search).map(|search| line::cells_along(&search.corners)).unwrap_or_default()
    }

    /// For each pixel's cell, 1 if the unit has seen it by this step and otherwise 0.
    pub fn seen(&self, window: Window, step: u32) -> Vec<u8> {
        window.cells(&self.truth).map(|at| (1..=step + 1).contains(&self.seen_at.get(at)).into()).collect()
    }

    /// The map has become `truth` while the unit stood at `step`. The walk up to there stays, and the rest is new.
    /// What the unit learned and searched at that very step is new too, so the parts of one stroke count as one edit.
    pub fn divert(&mut self, truth: Arc<Map>, step: usize) -> Result<(), Error> {
        Self::require_accepted(&truth, &self.rules)?;
        // A unit that had stopped short has waited in its place since.
        self.log.places.resize(step + 1, self.place());
        self.log.searches.retain(|search| search.step < step);
        self.log.reason = None;
        self.learned.retain(|&(_, _, at_step)| at_step < step);
        let known = self.known_after(self.learned.len());
        self.searcher = Searcher::new(&known, self.rules.options)?;
        self.route = self.route_of(self.log.searches.len().saturating_sub(1));
        self.news =
            truth.differences_from(&known, known.journal.version()).into_iter().map(|(at, _)| at).collect();
        if self.rules.sight.is_some() {
            self.forget_sights_from(step as u32);
        }
        self.truth = truth;
        self.phase = Phase::Looking;
        Ok(())
    }

    /// A cell that has changed since the unit saw it goes back into the fog too.
    fn forget_sights_from(&mut self, step: u32) {
        for at in self.truth.cells_around(Pos::default(), self.truth.width.max(self.truth.height)) {
            if self.seen_at.get(at) > step {
                *self.seen_at.get_mut(at) = 0;
            }
        }
        for at in self.news.drain(..) {
            if self.seen_at.get(at) > 0 {
                *self.seen_at.get_mut(at) = 0;
            }
        }
    }

    fn known_after(&self, learned: usize) -> Arc<Map> {
        let mut known = self.first_known.clone();
        self.learned[..learned].iter().for_each(|&(at, value, _)| Arc::make_mut(&mut known).set(at, value));
        known
    }

    fn step(&self) -> usize {
        self.log.places.len() - 1
    }

    fn place(&self) -> Place {
        self.log.places[self.step()]
    }

    /// Does one slice of work, and returns whether the walk is over.
    pub fn advance(&mut self) -> Result<bool, Error> {
        match self.phase {
            Phase::Looking => self.look_and_step()?,
            Phase::Preparing if self.searcher.prepare(4 * SLICE)? => self.begin_search()?,
            Phase::Searching if self.searcher.search_mut().run_for(SLICE)? != Status::Running => {
                self.end_search()
            }
            _ => {}
        }
        Ok(self.phase == Phase::Over)
    }

    fn look_and_step(&mut self) -> Result<(), Error> {
        let has_learned = self.look()?;
        let graph = self.searcher.search().graph();
        let walked = self.log.searches.last().map_or(0, |search| self.step() - search.step);
        let ahead = &self.route[walked.min(self.route.len())..];
        let is_blocked = || ahead.windows(2).any(|pair| step_between(graph, pair[0], pair[1]).is_none());
        // A unit that had no route, or one to the nearest cell only, tries again when the map has changed.
        let is_short = || ahead.len() <= 1 && !self.rules.goals.contains(&self.place().at);
        if self.log.searches.is_empty() || has_learned && (is_blocked() || is_short()) {
            self.phase = Phase::Preparing;
        } else if let Some(dir) = ahead.get(1).and_then(|&next| step_between(graph, ahead[0], next)) {
            let Place { at, cost, distance, length } = self.place();
            let cost = cost + graph.costs.real(graph.step_cost(at, dir));
            let distance = distance + self.rules.options.costs[usize::from(dir.is_diagonal())];
            let length = length + graph.costs.unit * line::polyline_length(graph, &ahead[..2]);
            self.log.places.push(Place { at: at.step(dir, 1), cost, distance, length });
        } else {
            let ends = [
                self.place().at,
                self.rules
                    .goals
                    .iter()
                    .copied()
                    .find(|&goal| graph.map.is_free(goal))
                    .unwrap_or(self.rules.goals[0]),
            ];
            self.log.reason =
                Reason::of(graph, ends, if self.route.is_empty() { Status::NoPath } else { Status::Found });
            self.phase = Phase::Over;
        }
        Ok(())
    }

    /// Returns whether the unit has learned anything.
    fn look(&mut self) -> Result<bool, Error> {
        let (at, step) = (self.place().at, self.step());
        let size = self.rules.options.unit_size as i32;
        let gap = |cell: i32, own: i32| (own - cell).max(cell - (own + size - 1)).max(0);
        let squared_distance = |cell: Pos| gap(cell.x, at.x).pow(2) + gap(cell.y, at.y).pow(2);
        let mut cells = std::mem::take(&mut self.news);
        if let Some(sight) = self.rules.sight {
            // The added radius rounds the circle, so that a radius of 1 holds all eight neighbours.
            cells.extend(
                self.truth
                    .cells_around(at, sight + size)
                    .filter(|&cell| squared_distance(cell) <= sight * (sight + 1)),
            );
        }
        let mut changes = Vec::new();
        for cell in cells {
            let value = self.truth.value(cell);
            // A wall that is drawn under the unit does not trap it. The unit learns of that wall once it has left.
            if value == WALL && step > 0 && squared_distance(cell) == 0 && self.searcher.cells().is_free(cell)
            {
                self.news.push(cell);
                continue;
            }
            if self.rules.sight.is_some() && self.seen_at.get(cell) == 0 {
                *self.seen_at.get_mut(cell) = step as u32 + 1;
            }
            changes.extend((self.searcher.cells().value(cell) != value).then_some((cell, value)));
        }
        self.learned.extend(changes.iter().map(|&(cell, value)| (cell, value, step)));
        self.searcher.edit(&changes)?;
        Ok(!changes.is_empty())
    }

    fn begin_search(&mut self) -> Result<(), Error> {
        let (start, search) = (self.place().at, self.searcher.search());
        let mut goals = Goals::new(self.searcher.method(), search, &self.rules.goals)?;
        if self.rules.finds_nearest {
            let nearest =
                nearest_reachable(search.graph(), self.searcher.regions(), start, &self.rules.goals)?;
            goals = nearest.map_or(goals, Goals::one);
        }
        self.searcher.search_mut().set_other_goals(&goals.others);
        self.searcher.search_mut().begin(start, goals.first);
        self.phase = Phase::Searching;
        Ok(())
    }

    fn end_search(&mut self) {
        let search = self.searcher.search();
        let progress = search.progress();
        let mut chain = Vec::new();
        if progress.status == Status::Found {
            search.trace(&mut chain, u64::MAX);
        }
        chain.reverse();
        self.route = steps_along(search.graph(), &chain);
        if search.traits().successors.are_any_angle() {
            self.route = with_diagonals(search.graph(), &self.route);
        }
        let before =
            self.log.searches.last().map_or([0; 3], |last| [last.expanded, last.generated, last.work]);
        self.log.searches.push(Replanning {
            step: self.step(),
            expanded: before[0] + progress.stats.expanded,
            generated: before[1] + progress.stats.generated,
            work: before[2] + progress.work,
            learned: self.learned.len(),
            corners: corners(self.route.iter().copied()),
        });
        self.phase = Phase::Looking;
    }
}

/// The direction of the step, if it is legal.
fn step_between(graph: &Graph, from: Pos, to: Pos) -> Option<Dir> {
    from.ray_to(to)
        .map(|(dir, _)| dir)
        .filter(|&dir| graph.map.is_free(from) && graph.legal(from).contains(dir))
}

/// A line crosses cells like a staircase. One diagonal step takes the place of two steps where it is no more expensive.
fn with_diagonals(graph: &Graph, route: &[Pos]) -> Vec<Pos> {
    let cost = |from: Pos, to: Pos| {
        step_between(graph, from, to)
            .filter(|_| from.offsets(to).0 == 1)
            .map(|dir| graph.step_cost(from, dir))
    };
    let mut cells = Vec::new();
    for &next in route {
        if let [.., before, last] = cells[..] {
            let two_steps = cost(before, last).zip(cost(last, next)).map(|(first, second)| first + second);
            if cost(before, next).is_some_and(|direct| Some(direct) <= two_steps) {
                cells.pop();
            }
        }
        cells.push(next);
    }
    cells
}

/// The legal steps along a chain of nodes. A line at any angle is followed through each cell that it crosses.
fn steps_along(graph: &Graph, chain: &[Pos]) -> Vec<Pos> {
    let mut cells: Vec<Pos> = chain.first().copied().into_iter().collect();
    for crossing in chain.windows(2).flat_map(|pair| line::crossings(pair[0], pair[1])) {
        let Some(exit) = crossing.exit else { continue };
        // With four-way moves, a line through a corner has both side cells free.
        cells.extend((!graph.legal(crossing.at).contains(exit)).then(|| crossing.at.step(exit.turn(1), 1)));
        cells.push(crossing.at.step(exit, 1));
    }
    cells
}
