//! What a query aims at: one goal, several goals, or the nearest cell that can be reached.

use crate::Error;
use crate::algorithms::{Method, shortest_to_any};
use crate::grid::{Connectivity, Graph, Pos};
use crate::search::Search;

/// The goals of a query, as a search takes them.
#[derive(Clone, Default)]
pub(crate) struct Goals {
    /// It is a wall only if every goal is.
    pub first: Pos,
    /// They are sorted, and all are floor.
    pub others: Vec<Pos>,
}

/// Each cell once. An insertion sort is enough for goals, and adds little to a figure's download.
pub(crate) fn sorted(cells: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
    let mut sorted = Vec::new();
    for at in cells {
        if let Err(index) = sorted.binary_search(&at) {
            sorted.insert(index, at);
        }
    }
    sorted
}

pub(crate) fn require_goals(goals: &[Pos]) -> Result<Pos, Error> {
    goals.first().copied().ok_or_else(|| Error::bad_value("goals", "a list of one or more cells"))
}

impl Goals {
    pub fn one(goal: Pos) -> Self {
        Self { first: goal, others: Vec::new() }
    }

    /// `search` is a search by `method`, which may refuse several goals.
    pub fn new(method: Method, search: &dyn Search, goals: &[Pos]) -> Result<Self, Error> {
        let given = require_goals(goals)?;
        if !search.traits().takes_several_goals && goals.iter().any(|&goal| goal != given) {
            return Err(Error::NeedsOneGoal { algorithm: method.name() });
        }
        let mut free = goals.iter().copied().filter(|&goal| search.graph().map.is_free(goal));
        let first = free.next().unwrap_or(given);
        Ok(Self { first, others: sorted(free.filter(|&goal| goal != first)) })
    }
}

/// The cell to go to when no goal can be reached. It is the reachable cell with the least straight-line distance
/// to a goal, and of those the cheapest. It gives nothing if a goal can be reached, or if the start is a wall.
pub(crate) fn nearest_reachable(
    graph: &Graph,
    regions: &Connectivity,
    start: Pos,
    goals: &[Pos],
) -> Result<Option<Pos>, Error> {
    if !graph.map.is_free(start) || goals.iter().any(|&goal| regions.are_connected(start, goal)) {
        return Ok(None);
    }
    let mut least = i32::MAX;
    let mut nearest = Vec::new();
    // It looks at ever larger square rings around the goals, until a ring lies beyond the nearest cell so far.
    let mut ring = 1;
    while ring * ring <= least {
        for &goal in goals {
            for along in -ring..ring {
                for [x, y] in [[along, -ring], [ring, along], [-along, ring], [-ring, -along]] {
                    let at = Pos::new(goal.x + x, goal.y + y);
                    let distance = x * x + y * y;
                    if distance <= least && regions.are_connected(at, start) {
                        nearest.truncate(if distance < least { 0 } else { nearest.len() });
                        nearest.push(at);
                        least = distance;
                    }
                }
            }
        }
        ring += 1;
    }
    let nearest = sorted(nearest);
    if nearest.len() == 1 {
        return Ok(Some(nearest[0]));
    }
    let mut search = shortest_to_any(graph, start, nearest[0], &nearest[1..]);
    search.run_for(u64::MAX)?;
    let mut chain = Vec::new();
    search.trace(&mut chain, 0);
    Ok(Some(chain[0]))
}
