//! Checks someone else's search: a path, or a log of the nodes that it expanded.

mod ledger;
mod log;
mod path;
mod records;

use crate::algorithms::Algorithm;
use crate::grid::{Diagonal, Grid, Pos};
use crate::search::{Heuristic, Order};
use crate::{Error, Options};
use records::Records;
use serde::Serialize;
use std::f64::consts::SQRT_2;

named_values! {
    /// What the text lists.
    pub(crate) enum Input as "kind" {
        Auto = "auto",
        Path = "path",
        Log = "log",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FaultKind {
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
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Fault {
    pub kind: FaultKind,
    /// Which of the listed cells, from 1. One more than their number if the list ends too soon.
    pub step: usize,
    pub line: usize,
    pub cell: Pos,
    pub found: Option<f64>,
    pub expected: Option<f64>,
    /// The cell that should have come instead, or the one that a bad step came from.
    pub other: Option<Pos>,
    /// The expansion that should have produced or improved the node in question.
    pub origin: Option<Origin>,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct Origin {
    pub step: usize,
    pub cell: Pos,
}

/// Changes to the reading or the options under which the text has no fault.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hint {
    pub swap_axes: bool,
    pub from_one: bool,
    pub algorithm: Option<Algorithm>,
    pub diagonal: Option<Diagonal>,
    pub heuristic: Option<Heuristic>,
    pub costs: Option<[f64; 2]>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    pub ok: bool,
    pub kind: Input,
    pub cells: Vec<Pos>,
    pub fault: Option<Fault>,
    pub hints: Vec<Hint>,
    /// The expansions of a log up to its fault, for replaying.
    #[serde(skip)]
    pub orders: Vec<Order>,
}

/// The search that the text claims to be.
#[derive(Clone, Copy)]
pub(crate) struct Claim<'a> {
    pub grid: &'a Grid,
    pub options: Options,
    pub start: Pos,
    pub goal: Pos,
}

pub(crate) fn check(claim: Claim, text: &str, kind: Input) -> Result<Report, Error> {
    let records = records::read(text)?;
    let kind = match kind {
        Input::Auto if records.has_values() => Input::Log,
        Input::Auto if path::check(claim, &records)?.is_none() => Input::Path,
        Input::Auto if judge(claim, &records, Input::Log).is_ok_and(|(fault, _)| fault.is_none()) => {
            Input::Log
        }
        Input::Auto if path::resembles(claim, &records) => Input::Path,
        Input::Auto => Input::Log,
        given => given,
    };
    let (fault, orders) = judge(claim, &records, kind)?;
    let hints = if fault.is_some() { hints(claim, &records, kind) } else { Vec::new() };
    let cells = records.list.iter().map(|record| record.at).collect();
    Ok(Report { ok: fault.is_none(), kind, cells, fault, hints, orders })
}

fn judge(claim: Claim, records: &Records, kind: Input) -> Result<(Option<Fault>, Vec<Order>), Error> {
    if kind == Input::Path {
        Ok((path::check(claim, records)?, Vec::new()))
    } else {
        log::check(claim, records)
    }
}

/// The smallest changes that explain the text: single ones, or failing those, pairs.
fn hints(claim: Claim, records: &Records, kind: Input) -> Vec<Hint> {
    type Change = Box<dyn Fn(&mut Hint)>;
    let mut changes: Vec<Change> =
        vec![Box::new(|hint| hint.swap_axes = true), Box::new(|hint| hint.from_one = true)];
    for &rule in Diagonal::ALL {
        changes.push(Box::new(move |hint| hint.diagonal = Some(rule)));
    }
    for costs in [[1.0, SQRT_2], [10.0, 14.0], [100.0, 141.0], [1.0, 1.5], [2.0, 3.0], [5.0, 7.0]] {
        changes.push(Box::new(move |hint| hint.costs = Some(costs)));
    }
    if kind == Input::Log {
        for &heuristic in Heuristic::ALL {
            changes.push(Box::new(move |hint| hint.heuristic = Some(heuristic)));
        }
        for algorithm in [Algorithm::AStar, Algorithm::Jps] {
            changes.push(Box::new(move |hint| hint.algorithm = Some(algorithm)));
        }
    }
    let explains = |pair: [&Change; 2]| {
        let (mut hint, mut options) = (Hint::default(), claim.options);
        pair.iter().for_each(|change| change(&mut hint));
        options.algorithm = hint.algorithm.unwrap_or(options.algorithm);
        options.diagonal = hint.diagonal.unwrap_or(options.diagonal);
        options.heuristic = hint.heuristic.or(options.heuristic);
        options.costs = hint.costs.unwrap_or(options.costs);
        let verdict = judge(Claim { options, ..claim }, &records.reread(hint.swap_axes, hint.from_one), kind);
        verdict.is_ok_and(|(fault, _)| fault.is_none()).then_some(hint)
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
        let (line, cell) = (record.line, record.at);
        Self { kind, step: index + 1, line, cell, found: None, expected: None, other: None, origin: None }
    }

    fn values(self, found: f64, expected: f64) -> Self {
        Self { found: Some(found), expected: Some(expected), ..self }
    }

    fn with(self, other: Pos) -> Self {
        Self { other: Some(other), ..self }
    }
}
