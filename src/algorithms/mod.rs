//! One file an algorithm. Each has a `build` that makes its search from the user's settings.

mod astar;
mod bellman_ford;
mod bfs;
mod bidirectional;
mod config;
#[cfg(test)]
mod conventions;
mod dfs;
mod dijkstra;
mod flow_field;
mod greedy;
mod jps;
mod jps_block;
mod jps_cost;
mod jps_plus;
mod jps_terrain;
mod jump_rules;
mod neighbours;
#[cfg(test)]
mod properties;
#[cfg(feature = "wasm-figure")]
pub(crate) mod pruning;
#[cfg(feature = "wasm-figure")]
pub(crate) mod symmetry;
mod terrain_rules;
mod theta;
mod waypoint_corners;
mod waypoint_horizon;
mod waypoint_network;
mod waypoints;

pub(crate) use config::Config;
pub(crate) use jump_rules::JumpRules;
pub(crate) use waypoint_corners::corner_waypoints;
pub(crate) use waypoint_network::Layout;
pub(crate) use waypoint_network::MAX_WAYPOINTS;

use crate::Error;
use crate::grid::{Graph, Pos};
use crate::search::{BestFirst, Expander, Heuristic, Search};

type Built = Result<Box<dyn Search>, Error>;

/// Lists each algorithm once: its variant, its name, and the file that has its `build`.
macro_rules! register {
    (
        public { $($(#[$doc:meta])* $variant:ident = $name:literal in $file:ident,)+ }
        internal { $($internal:ident = $internal_name:literal in $internal_file:ident,)+ }
    ) => {
        named_values! {
            /// Which search to run.
            pub enum Algorithm as "algorithm" {
                $($(#[$doc])* $variant = $name,)+
            }
        }

        named_values! {
            /// An algorithm, or a search that needs more than a grid and so only the page offers.
            pub(crate) enum Method as "algorithm" {
                $($variant = $name,)+
                $($internal = $internal_name,)+
            }
        }

        impl From<Algorithm> for Method {
            fn from(algorithm: Algorithm) -> Self {
                match algorithm {
                    $(Algorithm::$variant => Self::$variant,)+
                }
            }
        }

        impl Method {
            pub fn build(self, config: &Config) -> Built {
                if config.heuristic == Some(Heuristic::Own) && config.own_estimates.is_none() {
                    return Err(Error::bad_value("heuristic", "a formula or landmarks, since own is only for a check"));
                }
                match self {
                    $(Self::$variant => $file::build(config),)+
                    $(Self::$internal => $internal_file::build(config),)+
                }
            }
        }
    };
}

register! {
    public {
        /// A*: lowest f first, one neighbour at a time.
        AStar = "astar" in astar,
        /// Jump Point Search, scanning cell by cell. It finds a cheapest path on terrain too.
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
        /// Depth-first: any path at all. Ignores the heuristic, the weights, and costs when choosing.
        Dfs = "dfs" in dfs,
        /// A* from the start and from the goal in turn.
        Bidirectional = "bidirectional" in bidirectional,
        /// Dijkstra's algorithm outward from the goals, until every cell has its next step. Ignores the heuristic and the weights.
        FlowField = "flow-field" in flow_field,
    }
    internal {
        Waypoints = "waypoints" in waypoints,
    }
}

/// A search, just begun, that will find a shortest path. The yardstick for the others.
pub(crate) fn shortest(graph: &Graph, start: Pos, goal: Pos) -> Box<dyn Search> {
    shortest_to_any(graph, start, goal, &[])
}

/// See `Search::set_other_goals`.
pub(crate) fn shortest_to_any(graph: &Graph, start: Pos, goal: Pos, others: &[Pos]) -> Box<dyn Search> {
    let mut search = astar::search(&Config::new(graph.clone()));
    search.set_other_goals(others);
    search.begin(start, goal);
    Box::new(search)
}

/// Dijkstra's algorithm, just begun, with no goal.
pub(crate) fn flood(graph: &Graph, start: Pos) -> BestFirst<impl Expander + use<>> {
    let mut search =
        astar::search(&Config { heuristic: Some(Heuristic::Zero), ..Config::new(graph.clone()) });
    search.begin(start, Pos::NOWHERE);
    search
}
