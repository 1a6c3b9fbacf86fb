//! What the checker finds, as data.

use super::Claim;
use super::text::Records;
use crate::algorithms::Algorithm;
use crate::grid::{Cell, Diagonal, Pos, TerrainCost};
use crate::search::Heuristic;
use serde::Serialize;

/// `[x, y]` as someone's program printed it, which may be off the map.
pub type Point = [i32; 2];

named_values! {
    /// What a checked text lists.
    pub enum CheckKind as "kind" {
        /// Whichever fits it.
        Auto = "auto",
        /// The cells of a path, or its corners.
        Path = "path",
        /// The cells that a search expanded, in order.
        Log = "log",
    }
}

/// What went wrong. docs/checker.md says more of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)] // The names say it.
pub enum FaultKind {
    OffMap,
    Wall,
    CutCorner,
    Gap,
    WrongStart,
    WrongGoal,
    TooLong,
    NotOpen,
    NotLowest,
    WrongG,
    WrongH,
    WrongF,
    WrongParent,
    MissedParent,
    MissedNode,
    StoppedEarly,
    PastGoal,
    OutOfOrder,
    MissedPath,
}

/// The first thing that went wrong.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fault {
    /// What it was.
    pub kind: FaultKind,
    /// Which of the listed cells, from 1. One more than their number if a log ends too soon.
    pub step: usize,
    /// The line of the text, from 1.
    pub line: usize,
    /// The listed cell.
    pub cell: Point,
    /// The value at fault: for a missed parent the g of `other`, and for a node passed over the f of `cell`.
    pub found: Option<f64>,
    /// The right value.
    pub expected: Option<f64>,
    /// The cell that should have come instead, or the one that a bad step came from.
    pub other: Option<Point>,
    /// The expansion that should have produced or improved `other`.
    pub origin: Option<Origin>,
    /// The forced neighbour that makes `other` a jump point, where a scan passed over it.
    pub forced: Option<Point>,
}

/// An expansion of a log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Origin {
    /// From 1.
    pub step: usize,
    /// The cell that it expanded.
    pub cell: Point,
}

/// Conventions under which the text has no fault, or its first fault comes much later.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Hint {
    /// The numbering of cells that the caller gave is wrong. Only the next three fields then apply.
    pub drops_numbering: bool,
    /// The text gives the row first.
    pub swap_axes: bool,
    /// The text counts from 1.
    pub from_one: bool,
    /// The text counts rows from the bottom.
    pub y_up: bool,
    /// The program's h is the squared distance.
    pub squared_h: bool,
    /// The text begins here instead.
    pub start: Option<Cell>,
    /// The text ends here instead.
    pub goal: Option<Cell>,
    /// Another algorithm.
    pub algorithm: Option<Algorithm>,
    /// Another diagonal rule.
    pub diagonal: Option<Diagonal>,
    /// Another heuristic.
    pub heuristic: Option<Heuristic>,
    /// Other costs.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly [straight: number, diagonal: number] | undefined"))]
    pub costs: Option<[f64; 2]>,
    /// Another price for terrain.
    pub terrain_cost: Option<TerrainCost>,
    /// The step of a fault that remains.
    pub fault_step: Option<usize>,
    /// What the text's path then costs, and what a shortest one does, if that is less.
    pub too_long: Option<[f64; 2]>,
}

/// What is wasteful, or was guessed, but is no fault. `Display` gives an English sentence.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant's message documents it.
pub enum CheckNote {
    #[error("{count} lines take a cell that was already expanded")]
    Repeats { count: usize },
    #[error("it stops at jump points that it could pass over")]
    SpareJumpPoints,
    #[error("it stops as soon as it reaches the goal, without taking it")]
    GoalOnGeneration,
    #[error("it may stop on reaching the goal; it must first take the goal, and print it")]
    GoalNotTaken,
    #[error("the path leaves out its start")]
    StartLeftOut,
    #[error("a log of Jump Point Search on terrain has no standard form, so only its path was checked")]
    PathOnly,
    #[error("the log has no fault, but the answer that is printed with the log is wrong")]
    AfterRightLog,
    #[error("the path that is printed with the log was checked too")]
    RightPath,
    #[error("h is the squared distance, which overestimates")]
    SquaredH,
    #[error("it says that there is no path, and there is indeed no path")]
    RightlyNoPath,
    #[error("the goal cannot be reached, so there should be no path")]
    Unreachable,
    #[error("a diagonal step adds as much to g as a straight one")]
    DiagonalAsStraight,
    #[error(
        "from step {step} on, ties fall in another order; rounding in f can cause that, so use whole costs to check ties"
    )]
    UncheckedTies { step: usize },
    #[error("its path costs {cost}, and the shortest costs {shortest}")]
    NotShortest { cost: f64, shortest: f64 },
    #[error("h is {h} at {cell:?}, but the cheapest path from there costs {cost}")]
    Overestimates { cell: Point, h: f64, cost: f64 },
    #[error("h falls by {fall} from {cell:?} to {other:?}, but that move costs only {cost}")]
    Inconsistent { cell: Point, other: Point, fall: f64, cost: f64 },
}

/// What the values of a program's own heuristic are like. It covers only the cells for which the log prints h.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HeuristicReport {
    /// No value is above the true cost from its cell to the goal.
    pub admissible: bool,
    /// Over no move does h fall by more than that move costs.
    pub consistent: bool,
}

/// What the checker found.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CheckReport {
    /// Whether there is no fault.
    pub ok: bool,
    /// A path or a log.
    #[cfg_attr(feature = "wasm", tsify(type = "\"path\" | \"log\""))]
    pub kind: CheckKind,
    /// The cells that the text lists.
    pub cells: Vec<Point>,
    /// The first one.
    pub fault: Option<Fault>,
    /// What would explain it.
    pub hints: Vec<Hint>,
    /// What is wasteful, or was guessed.
    pub notes: Vec<CheckNote>,
    /// Of its path, if that is legal and joins the start and the goal.
    pub cost: Option<f64>,
    /// It is set for a log that was checked with `Heuristic::Own`.
    pub heuristic: Option<HeuristicReport>,
    /// The first and last line of each run of lines that was not read.
    pub skipped_lines: Vec<[usize; 2]>,
}

impl Fault {
    pub(super) fn at(kind: FaultKind, claim: &Claim, records: &Records, index: usize) -> Self {
        let record = &records.list[index.min(records.list.len() - 1)];
        let line = record.line;
        let cell = claim.cell(record.at).into();
        Self::new(kind, index + 1, line, cell)
    }

    pub(super) fn new(kind: FaultKind, step: usize, line: usize, cell: Point) -> Self {
        Self { kind, step, line, cell, found: None, expected: None, other: None, origin: None, forced: None }
    }

    pub(super) fn values(self, found: f64, expected: f64) -> Self {
        Self { found: Some(found), expected: Some(expected), ..self }
    }

    pub(super) fn with(self, other: Pos) -> Self {
        Self { other: Some(other.into()), ..self }
    }
}
