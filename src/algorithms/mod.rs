//! One file an algorithm. Each has a `design` that tells the search loop how to run it.

mod astar;
mod bellman_ford;
mod bfs;
mod dijkstra;
mod greedy;
pub(crate) mod jps;
mod jps_block;
mod jps_plus;
pub(crate) mod jump_rules;
mod neighbours;
pub(crate) mod network;
mod theta;
pub(crate) mod waypoints;

use crate::Error;
use crate::grid::{Diagonal, Field, Pos};
use crate::search::{Driver, Heuristic, Policy, Priority, Revisit, Search};
use serde::Serialize;

/// Lists each algorithm once: its variant, its name, and the file that has its `design`.
macro_rules! register {
    ($($(#[$doc:meta])* $variant:ident = $name:literal in $file:ident,)+) => {
        named_values! {
            /// Which search to run.
            ///
            /// ```
            /// use pathscope::Algorithm;
            /// assert_eq!("jps-plus".parse(), Ok(Algorithm::JpsPlus));
            /// ```
            pub enum Algorithm as "algorithm" {
                $($(#[$doc])* $variant = $name,)+
            }
        }

        impl Algorithm {
            fn designer(self) -> fn(&Brief) -> Design {
                match self {
                    $(Self::$variant => $file::design,)+
                }
            }
        }
    };
}

register! {
    /// A*: lowest f first, one neighbour at a time.
    AStar = "astar" in astar,
    /// Jump Point Search, scanning cell by cell. Needs uniform costs.
    Jps = "jps" in jps,
    /// Lowest g first. Ignores the heuristic and the weights.
    Dijkstra = "dijkstra" in dijkstra,
    /// Lowest h first. Ignores the weights, and terrain when choosing.
    Greedy = "greedy" in greedy,
    /// Breadth-first: fewest steps. Ignores the heuristic, the weights, and costs when choosing.
    Bfs = "bfs" in bfs,
    /// Rounds of relaxation until nothing improves. Ignores the heuristic and the weights.
    BellmanFord = "bellman-ford" in bellman_ford,
    /// Jump Point Search, scanning a machine word at a time. Needs uniform costs.
    JpsBlock = "jps-block" in jps_block,
    /// Jump Point Search with precomputed jump distances. Needs uniform costs.
    JpsPlus = "jps-plus" in jps_plus,
    /// Theta*: any-angle paths, measured by Euclidean length.
    Theta = "theta" in theta,
}

impl Algorithm {
    pub(crate) fn design(self, brief: &Brief) -> Result<Design, Error> {
        let design = self.designer()(brief);
        if design.traits.family == Family::Jumps && brief.field.map.has_terrain() {
            return Err(Error::NeedsUniformCosts { algorithm: self.name() });
        }
        Ok(design)
    }
}

/// A search, just begun, that will find a shortest path. The yardstick for the others.
pub(crate) fn shortest(field: &Field, start: Pos, goal: Pos) -> Search {
    let design = astar::design(&Brief { field: field.clone(), heuristic: None, weights: [1.0; 2] });
    let mut search = Search::new(field.clone(), design.policy, design.driver);
    search.begin(start, goal);
    search
}

/// What the user asked for.
#[derive(Clone)]
pub(crate) struct Brief {
    pub field: Field,
    pub heuristic: Option<Heuristic>,
    pub weights: [f64; 2],
}

/// How the loop runs an algorithm.
pub(crate) struct Design {
    pub policy: Policy,
    pub driver: Box<dyn Driver>,
    pub traits: Traits,
}

/// What a page needs to know to draw and explain an algorithm.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Traits {
    pub family: Family,
    /// Why its path may not be a shortest one.
    pub caveat: Option<Caveat>,
    pub ignores_terrain: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    Steps,
    Queue,
    Rounds,
    Jumps,
    Sight,
    Network,
}

impl Family {
    /// Whether its paths are polylines at any angle rather than walks from cell to cell.
    pub fn is_any_angle(self) -> bool {
        matches!(self, Self::Sight | Self::Network)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Caveat {
    IgnoresG,
    Weighted,
    Overestimates,
    CountsSteps,
    AnyAngle,
    Network,
}

impl Brief {
    /// The user's heuristic, or else the tightest admissible one for steps on the grid.
    fn grid_heuristic(&self) -> Heuristic {
        let tightest =
            if self.field.rule == Diagonal::Never { Heuristic::Manhattan } else { Heuristic::Octile };
        self.heuristic.unwrap_or(tightest)
    }

    /// A best-first search that improves open nodes and stops at the goal.
    fn best_first(&self, heuristic: Heuristic, weights: [f64; 2], driver: impl Driver + 'static) -> Design {
        let priority = Priority::new(heuristic, weights, &self.field.costs);
        let caveat = if priority.ignores_g() {
            Some(Caveat::IgnoresG)
        } else if priority.overestimates(self.field.rule, &self.field.costs) {
            Some(if weights[1] > weights[0] { Caveat::Weighted } else { Caveat::Overestimates })
        } else {
            None
        };
        let revisit = Revisit::WhileOpen;
        Design {
            policy: Policy { priority, first_in_first_out: false, revisit, exhaustive: false, leaps: false },
            driver: Box::new(driver),
            traits: Traits { family: Family::Steps, caveat, ignores_terrain: priority.ignores_g() },
        }
    }
}
