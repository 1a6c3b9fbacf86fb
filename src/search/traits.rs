//! What an algorithm says of itself. The loop, playback and the page go by this, never by its name.

use super::{Effect, Heuristic, TieBreak};
use serde::Serialize;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Traits {
    pub successors: Successors,
    pub queue: Queue,
    pub tie_break: TieBreak,
    pub revisit: Revisit,
    pub stop: Stop,
    pub colouring: Colouring,
    pub heuristic: Heuristic,
    /// The weights of g and h: f = weights[0] × g + weights[1] × h.
    pub weights: [f64; 2],
    /// Why its path may not be a shortest one.
    pub caveat: Option<Caveat>,
    pub ignores_terrain: bool,
    /// Whether the user's weights play no part.
    pub ignores_weights: bool,
    /// Whether someone else's log of it can be checked.
    pub is_checkable: bool,
    pub takes_several_goals: bool,
    /// Whether it searches outward from the goals, so that each node's parent is its next step.
    pub is_flow_field: bool,
}

/// Where an expansion finds them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Successors {
    Neighbours,
    /// At the ends of scans in the directions of its byte.
    Scans,
    /// The same, read from a table.
    Lookups,
    /// Its neighbours, linked to whichever ancestor sees them.
    Sight,
    /// Along the links of a network.
    Links,
}

impl Successors {
    pub fn are_jumps(self) -> bool {
        matches!(self, Self::Scans | Self::Lookups)
    }

    /// Whether paths are polylines at any angle rather than walks from cell to cell.
    pub fn are_any_angle(self) -> bool {
        matches!(self, Self::Sight | Self::Links)
    }
}

/// Which open node is taken next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Queue {
    LowestF,
    FirstInFirstOut,
    /// One of those that the latest expansion reached, if any is left.
    Stack,
}

/// What another way to a known node does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Revisit {
    Never,
    /// A cheaper one improves an open node.
    WhileOpen,
    /// A cheaper one also reopens a closed node.
    Always,
    /// Any one, cheaper or not, takes over an open node.
    Latest,
}

impl Revisit {
    /// Why a way to a known node changed nothing: the test that this search really makes.
    #[inline(always)]
    pub(super) fn refusal(self, is_closed: bool) -> Effect {
        match (self, is_closed) {
            (Self::Never, false) => Effect::Seen,
            (Self::Always, _) | (_, false) => Effect::NoBetter,
            (_, true) => Effect::Closed,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stop {
    /// When it takes the goal.
    AtGoal,
    /// When no node is open.
    WhenExhausted,
    /// When no open node can beat the best path known.
    AtBound,
}

/// What the groups of `Take` and `Probe` stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colouring {
    Plain,
    Rounds,
    Expansions,
    /// From the start, from the goal, and from both.
    Frontiers,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Caveat {
    IgnoresG,
    Weighted,
    Overestimates,
    OwnHeuristic,
    CountsSteps,
    GoesDeep,
    AnyAngle,
    Network,
}
