//! Checks someone else's search: a path, or a log of the nodes that it expanded.

mod ledger;
mod log;
mod path;
mod records;
#[cfg(test)]
mod tests;

use crate::algorithms::Algorithm;
use crate::grid::{Cell, Diagonal, Grid, Pos};
use crate::search::{Heuristic, LoggedExpansion};
use crate::{Error, Options};
use records::Records;
use serde::Serialize;
use std::f64::consts::SQRT_2;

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

/// A reading, or options, under which the text has no fault.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Hint {
    /// The text gives the row first.
    pub swap_axes: bool,
    /// The text counts from 1.
    pub from_one: bool,
    /// Another algorithm.
    pub algorithm: Option<Algorithm>,
    /// Another diagonal rule.
    pub diagonal: Option<Diagonal>,
    /// Another heuristic.
    pub heuristic: Option<Heuristic>,
    /// Other costs.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly [straight: number, diagonal: number] | undefined"))]
    pub costs: Option<[f64; 2]>,
}

/// What the checker found.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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
}

/// The search that the text claims to be.
#[derive(Clone, Copy)]
pub(crate) struct Claim<'a> {
    pub grid: &'a Grid,
    pub options: Options,
    pub start: Pos,
    pub goal: Pos,
}

/// Checks what another search printed, a path or a log of expanded cells, and reports its first fault.
///
/// ```
/// use pathscope::{CheckKind, FaultKind, Grid, Options, check_search};
///
/// let grid = Grid::parse("S#\n.G")?;
/// let report = check_search(&grid, [[0, 0], [1, 1]], "(0, 0)\n(1, 1)", CheckKind::Path, Options::default())?;
/// assert_eq!(report.fault.map(|fault| fault.kind), Some(FaultKind::CutCorner));
/// # Ok::<(), pathscope::Error>(())
/// ```
pub fn check_search(
    grid: &Grid,
    [start, goal]: [Cell; 2],
    text: &str,
    kind: CheckKind,
    options: Options,
) -> Result<CheckReport, Error> {
    let claim = Claim {
        grid,
        options,
        start: grid.map.locate("start", start)?,
        goal: grid.map.locate("goal", goal)?,
    };
    Ok(check(claim, text, kind)?.0)
}

/// Also gives the expansions of a log up to its fault, for replaying.
pub(crate) fn check(
    claim: Claim,
    text: &str,
    kind: CheckKind,
) -> Result<(CheckReport, Vec<LoggedExpansion>), Error> {
    let records = records::read(text)?;
    let kind = match kind {
        CheckKind::Auto if records.has_values() => CheckKind::Log,
        CheckKind::Auto if path::check(claim, &records)?.is_none() => CheckKind::Path,
        CheckKind::Auto if judge(claim, &records, CheckKind::Log).is_ok_and(|(fault, _)| fault.is_none()) => {
            CheckKind::Log
        }
        CheckKind::Auto if path::resembles(claim, &records) => CheckKind::Path,
        CheckKind::Auto => CheckKind::Log,
        given => given,
    };
    let (fault, expansions) = judge(claim, &records, kind)?;
    let hints = if fault.is_some() { hints(claim, &records, kind) } else { Vec::new() };
    let cells = records.list.iter().map(|record| record.at.into()).collect();
    Ok((CheckReport { ok: fault.is_none(), kind, cells, fault, hints }, expansions))
}

fn judge(
    claim: Claim,
    records: &Records,
    kind: CheckKind,
) -> Result<(Option<Fault>, Vec<LoggedExpansion>), Error> {
    if kind == CheckKind::Path {
        Ok((path::check(claim, records)?, Vec::new()))
    } else {
        log::check(claim, records)
    }
}

/// The smallest changes that explain the text: single ones, or failing those, pairs.
fn hints(claim: Claim, records: &Records, kind: CheckKind) -> Vec<Hint> {
    type Change = Box<dyn Fn(&mut Hint)>;
    let mut changes: Vec<Change> =
        vec![Box::new(|hint| hint.swap_axes = true), Box::new(|hint| hint.from_one = true)];
    for &rule in Diagonal::ALL {
        changes.push(Box::new(move |hint| hint.diagonal = Some(rule)));
    }
    for costs in [[1.0, SQRT_2], [10.0, 14.0], [100.0, 141.0], [1.0, 1.5], [2.0, 3.0], [5.0, 7.0]] {
        changes.push(Box::new(move |hint| hint.costs = Some(costs)));
    }
    if kind == CheckKind::Log {
        for &heuristic in Heuristic::ALL {
            changes.push(Box::new(move |hint| hint.heuristic = Some(heuristic)));
        }
        for algorithm in [Algorithm::AStar, Algorithm::Jps] {
            changes.push(Box::new(move |hint| hint.algorithm = Some(algorithm)));
        }
    }
    let explains = |pair: [&Change; 2]| {
        let mut hint = Hint::default();
        let mut options = claim.options;
        pair.iter().for_each(|change| change(&mut hint));
        options.algorithm = hint.algorithm.unwrap_or(options.algorithm);
        options.diagonal = hint.diagonal.unwrap_or(options.diagonal);
        options.heuristic = hint.heuristic.or(options.heuristic);
        options.costs = hint.costs.unwrap_or(options.costs);
        let finding = judge(Claim { options, ..claim }, &records.reread(hint.swap_axes, hint.from_one), kind);
        finding.is_ok_and(|(fault, _)| fault.is_none()).then_some(hint)
    };
    let singles: Vec<Hint> = changes.iter().filter_map(|change| explains([change, change])).take(3).collect();
    // Each try can take a search of the whole map.
    if !singles.is_empty() || claim.grid.map.around.len() > 1 << 16 {
        return singles;
    }
    let pairs = (0..changes.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.filter_map(|pair| explains(pair.map(|index| &changes[index]))).take(1).collect()
}

impl Fault {
    fn at(kind: FaultKind, records: &Records, index: usize) -> Self {
        let record = &records.list[index.min(records.list.len() - 1)];
        let line = record.line;
        let cell = record.at.into();
        Self { kind, step: index + 1, line, cell, found: None, expected: None, other: None, origin: None }
    }

    fn values(self, found: f64, expected: f64) -> Self {
        Self { found: Some(found), expected: Some(expected), ..self }
    }

    fn with(self, other: Pos) -> Self {
        Self { other: Some(other.into()), ..self }
    }
}
