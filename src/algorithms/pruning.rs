//! Why Jump Point Search keeps or drops each neighbour of a cell, for lessons.

use super::jump_rules::{JumpRules, forcings};
use crate::grid::{Cost, Dir, Graph, Pos};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Natural,
    Forced,
    Pruned,
    /// No legal step leads to it.
    Blocked,
    Parent,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Neighbour {
    at: Pos,
    role: Role,
    /// The wall that forces it.
    wall: Option<Pos>,
    /// The cost from the parent by way of the centre.
    through: f64,
    /// The cheapest way from the parent that keeps to the ring around the centre.
    around: Option<Detour>,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Detour {
    cells: Vec<Pos>,
    cost: f64,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Neighbourhood {
    byte: u8,
    /// Clockwise from up.
    neighbours: Vec<Neighbour>,
}

/// The cheapest way from `parent` to each neighbour of `centre`. Eight rounds of relaxation settle eight cells.
fn detours(graph: &Graph, centre: Pos, parent: Dir) -> [Option<(Cost, Vec<Pos>)>; 8] {
    let mut best: [Option<(Cost, Vec<Pos>)>; 8] = Default::default();
    best[parent.index()] = Some((0, vec![centre.step(parent, 1)]));
    for from in (0..64).map(Dir::new) {
        let Some((cost, cells)) = best[from.index()].clone() else { continue };
        let at = centre.step(from, 1);
        for step in graph.legal(at).iter() {
            let next = at.step(step, 1);
            let Some((to, 1)) = centre.ray_to(next) else { continue };
            let cost = cost + graph.costs.step(step);
            if best[to.index()].as_ref().is_none_or(|(known, _)| cost < *known) {
                best[to.index()] = Some((cost, [&cells[..], &[next]].concat()));
            }
        }
    }
    best
}

/// Nothing unless a legal step leads from `parent` to `centre`.
pub(crate) fn neighbourhood(graph: &Graph, parent: Pos, centre: Pos) -> Option<Neighbourhood> {
    let (arrival, 1) = parent.ray_to(centre)? else { return None };
    if !graph.map.is_free(parent) || !graph.legal(parent).contains(arrival) {
        return None;
    }
    let free = graph.map.free_around(centre);
    let onward = JumpRules::of(graph.rule).onward(arrival, free);
    let neighbour = |(dir, detour): (Dir, Option<(Cost, Vec<Pos>)>)| {
        let forcing = forcings(graph.rule, arrival, free).find(|forcing| forcing.neighbour == dir);
        let role = match forcing {
            Some(_) => Role::Forced,
            None if dir == arrival.turn(4) => Role::Parent,
            None if !graph.legal(centre).contains(dir) => Role::Blocked,
            None if onward.contains(dir) => Role::Natural,
            None => Role::Pruned,
        };
        Neighbour {
            at: centre.step(dir, 1),
            role,
            wall: forcing.map(|forcing| centre.step(forcing.wall, 1)),
            through: graph.costs.real(graph.costs.step(arrival) + graph.costs.step(dir)),
            around: detour.map(|(cost, cells)| Detour { cells, cost: graph.costs.real(cost) }),
        }
    };
    let neighbours = Dir::all().zip(detours(graph, centre, arrival.turn(4))).map(neighbour).collect();
    Some(Neighbourhood { byte: onward.byte(), neighbours })
}
