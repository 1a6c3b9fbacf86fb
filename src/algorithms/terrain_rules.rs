//! Which neighbours Jump Point Search may prune where the ground is not uniform.
//!
//! A scan steps from `p` to `x`. A neighbour `n` of `x` is pruned if another way from `p` to `n`, inside the 3 × 3
//! block around `x`, is cheaper. An equally cheap way prunes it only if the last step of that way has a lower rank.
//! The idea is that of Carlson, Moghadam, Harabor, Stuckey and Ebrahimi. docs/jps-on-terrain.md has the proof.

use super::jump_rules::{JumpRules, side_scans};
use crate::grid::{Cost, Diagonal, Dir, Directions, Graph, Pos, Tiles};

/// A way is one number: its cost, and below that the rank of its last step.
const RANK_BITS: u32 = 2;
const NO_WAY: Cost = Cost::MAX >> 1;

/// Horizontal steps come first, then vertical steps, then diagonal steps. So a path makes its diagonal steps early.
fn rank(dir: Dir) -> Cost {
    Cost::from(dir.dy() != 0) + Cost::from(dir.is_diagonal())
}

/// The directions that a scan in `dir` follows without making a node.
#[inline(always)]
pub(super) fn natural(rule: Diagonal, dir: Dir) -> Directions {
    let ahead = Directions::only(dir);
    side_scans(rule, dir)
        .map_or(ahead, |[left, right]| ahead | Directions::only(left) | Directions::only(right))
}

/// Whether the rules of uniform ground hold in the block around a cell.
#[inline]
pub(super) fn is_uniform_around(graph: &Graph, at: Pos) -> bool {
    // Those rules count on a diagonal step being cheaper than two straight steps.
    (graph.rule == Diagonal::Never || graph.has_cheap_diagonals()) && graph.map.has_one_terrain_around(at)
}

/// The directions that are not pruned at `at`, for a scan that came in `dir`. All of them are legal steps.
pub(super) fn successors(graph: &Graph, rules: &JumpRules, at: Pos, dir: Dir) -> Directions {
    if is_uniform_around(graph, at) {
        rules.onward(dir, graph.map.free_around(at)) & graph.legal(at)
    } else {
        search_block(graph, at, dir)
    }
}

/// Finds the cheapest ways from the previous cell to the ring of eight cells around `at`.
fn search_block(graph: &Graph, at: Pos, dir: Dir) -> Directions {
    let (free, legal) = (graph.map.free_around(at), graph.legal(at));
    let centre = graph.map.terrain(at);
    let ring: [u8; 8] = std::array::from_fn(|index| {
        let side = Dir::new(index);
        if free.contains(side) { graph.map.terrain(at.step(side, 1)) } else { centre }
    });
    let step = |from: u8, to: u8, dir: Dir| graph.cost_between(from, to, dir) << RANK_BITS;
    let back = dir.turn(4);
    let arrival = step(ring[back.index()], centre, dir);
    let through_centre: [Cost; 8] = std::array::from_fn(|index| {
        let out = Dir::new(index);
        if legal.contains(out) { arrival + step(centre, ring[index], out) + rank(out) } else { NO_WAY }
    });
    let mut best = through_centre;
    best[back.index()] = 0;
    let cost_of = |way: Cost| way >> RANK_BITS << RANK_BITS;
    // A cheapest way along the ring never turns round, so one pass in each direction finds them all.
    for turn in [1, -1] {
        for from in (0..7).map(|count| back.turn(count * turn)).filter(|&from| free.contains(from)) {
            let so_far = cost_of(best[from.index()]);
            let mut offer = |to: Dir, heading: Dir| {
                let way = so_far + step(ring[from.index()], ring[to.index()], heading) + rank(heading);
                best[to.index()] = best[to.index()].min(way);
            };
            let next = from.turn(turn);
            if free.contains(next) {
                offer(next, from.turn(turn * if from.is_diagonal() { 3 } else { 2 }));
            }
            // From a side cell, a diagonal step passes between the centre and a corner of the block.
            let may_pass = graph.rule != Diagonal::NoCornerCutting || free.contains(next);
            if !from.is_diagonal()
                && graph.rule != Diagonal::Never
                && may_pass
                && free.contains(next.turn(turn))
            {
                offer(next.turn(turn), from.turn(3 * turn));
            }
        }
    }
    let beats_arrival =
        |from: Dir| cost_of(best[from.index()]) + step(ring[from.index()], centre, from) < arrival;
    if legal.iter().any(beats_arrival) {
        return Directions::NONE;
    }
    legal.iter().filter(|out| best[out.index()] == through_centre[out.index()]).collect()
}

/// What a scan finds at a cell: the successors, turned so that the scan heads up.
/// The cells behind a scan are always pruned, so two of their bits are free to hold flags.
#[derive(Clone, Copy, Default)]
pub(super) struct Junction(u8);

impl Junction {
    const IS_KNOWN: u8 = 0x10;
    const IS_MIXED: u8 = 0x08;

    #[inline(always)]
    pub fn successors(self, dir: Dir) -> Directions {
        Directions::from_byte(self.0 & !(Self::IS_KNOWN | Self::IS_MIXED)).turn(dir.index() as i8)
    }

    /// Whether it took a search of the block.
    #[inline(always)]
    pub fn is_mixed(self) -> bool {
        self.0 & Self::IS_MIXED != 0
    }
}

#[derive(Clone, Copy, Default)]
struct CellFacts {
    /// By the direction of the scan.
    junctions: [Junction; 8],
    /// By straight direction. See `JumpCache::run`. It is 0 until it is known.
    runs: [u16; 4],
}

/// What the scans have worked out so far. It depends on the map alone, so it serves every later query too.
#[derive(Clone)]
pub(super) struct JumpCache {
    rules: &'static JumpRules,
    cells: Tiles<CellFacts>,
}

impl JumpCache {
    pub fn new(graph: &Graph) -> Self {
        Self { rules: JumpRules::of(graph.rule), cells: Tiles::new(&graph.map) }
    }

    pub fn bytes(&self) -> usize {
        self.cells.bytes()
    }

    /// All of it can be worked out again, so it goes first when memory runs short.
    #[inline(always)]
    pub fn make_room(&mut self) {
        if self.cells.is_starved() {
            self.cells.release();
        }
    }

    #[inline(always)]
    pub fn junction(&mut self, graph: &Graph, at: Pos, dir: Dir) -> Junction {
        let junction = &mut self.cells.get_mut(at).junctions[dir.index()];
        if junction.0 == 0 {
            *junction = find_junction(graph, self.rules, at, dir);
        }
        *junction
    }

    /// The steps of a straight scan to the first cell that has a forced neighbour, a wall ahead, or other terrain
    /// beside it. Those steps all cost the same. The first step must be legal.
    #[inline(always)]
    pub fn run(&mut self, graph: &Graph, from: Pos, dir: Dir) -> i32 {
        match self.cells.get_mut(from).runs[dir.index() / 2] {
            0 => self.measure_run(graph, from, dir),
            known => known.into(),
        }
    }

    #[inline(never)]
    fn measure_run(&mut self, graph: &Graph, from: Pos, dir: Dir) -> i32 {
        let is_plain =
            |at| !self.rules.halt(dir, graph.map.free_around(at)).is_any() && is_uniform_around(graph, at);
        let mut length = 1;
        while is_plain(from.step(dir, length)) {
            length += 1;
        }
        for steps in 0..length {
            self.cells.get_mut(from.step(dir, steps)).runs[dir.index() / 2] = (length - steps) as u16;
        }
        length
    }
}

#[inline(never)]
fn find_junction(graph: &Graph, rules: &JumpRules, at: Pos, dir: Dir) -> Junction {
    let mixed = if is_uniform_around(graph, at) { 0 } else { Junction::IS_MIXED };
    Junction(successors(graph, rules, at, dir).turn(-(dir.index() as i8)).byte() | Junction::IS_KNOWN | mixed)
}
