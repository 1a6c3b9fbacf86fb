//! Checks someone else's search: a path, or a log of the nodes that it expanded.

mod answer;
mod heuristic;
mod hints;
mod jumps;
mod ledger;
mod log;
mod path;
mod replay;
mod report;
mod successors;
#[cfg(test)]
mod tests;
mod text;

use crate::algorithms::{Config, Method};
use crate::grid::{Cell, Grid, Pos};
use crate::search::{Heuristic, LoggedExpansion, OwnEstimates, Traits};
use crate::size::IS_SMALL_BUILD;
use crate::{Algorithm, Error, Options};
pub(crate) use heuristic::{HeuristicFaults, Tolerance};
pub use report::{CheckKind, CheckNote, CheckReport, Fault, FaultKind, HeuristicReport, Hint, Origin, Point};
use std::sync::Arc;
use text::{Record, Records};

/// How a program numbers its cells. Each is a bit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Axes(pub u8);

impl Axes {
    pub const SWAPPED: u8 = 1;
    pub const FROM_ONE: u8 = 2;
    pub const Y_UP: u8 = 4;

    fn has(self, bit: u8) -> bool {
        self.0 & bit != 0
    }

    /// The cell that a printed pair means.
    fn cell(self, printed: Pos, height: i32) -> Pos {
        let shift = i32::from(self.has(Self::FROM_ONE));
        let at = if self.has(Self::SWAPPED) { Pos::new(printed.y, printed.x) } else { printed };
        Pos::new(at.x - shift, if self.has(Self::Y_UP) { height - 1 - (at.y - shift) } else { at.y - shift })
    }
}

/// The search that the text claims to be.
#[derive(Clone, Copy)]
pub(crate) struct Claim<'a> {
    pub grid: &'a Grid,
    pub options: Options,
    pub start: Pos,
    pub goal: Pos,
    pub axes: Axes,
    pub squares_h: bool,
}

impl<'a> Claim<'a> {
    pub fn new(grid: &'a Grid, options: Options, [start, goal]: [Pos; 2], axes: Axes) -> Self {
        Self { grid, options, start, goal, axes, squares_h: false }
    }

    fn settle(&self) -> Result<(Config, Traits), Error> {
        let own_estimates = self.has_own_heuristic().then(|| Arc::new(OwnEstimates::new(&self.grid.map, [])));
        let config = Config { own_estimates, ..self.options.config(self.grid)? };
        let traits = Method::from(self.options.algorithm).build(&config)?.traits();
        Ok((config, traits))
    }

    fn has_own_heuristic(&self) -> bool {
        self.options.heuristic == Some(Heuristic::Own)
    }

    /// The h that a log prints, or that follows from its g and its f. Only `Heuristic::Own` has a use for those.
    fn printed_estimates(&self, records: &Records) -> Option<OwnEstimates> {
        let Options { weight_g, weight_h, .. } = self.options;
        let printed = |record: &Record| {
            let h = record.h.or_else(|| Some((record.f? - weight_g * record.g?) / weight_h))?;
            Some((self.cell(record.at), h.max(0.0)))
        };
        let is_unset = |first: &Record| first.has_unset_estimate() && first.h.is_none_or(|h| h == 0.0);
        let known = records.list.iter().skip(usize::from(records.list.first().is_some_and(is_unset)));
        self.has_own_heuristic().then(|| OwnEstimates::new(&self.grid.map, known.filter_map(printed)))
    }

    /// Right programs then make very different nodes, so a log cannot be followed.
    fn jumps_on_terrain(&self) -> bool {
        self.options.algorithm == Algorithm::Jps
            && self.settle().is_ok_and(|(config, _)| config.graph.has_terrain())
    }

    fn cell(&self, printed: Pos) -> Pos {
        self.axes.cell(printed, self.grid.map.height)
    }
}

/// The outcome of one reading of the text.
#[derive(Default)]
struct Finding {
    fault: Option<Fault>,
    notes: Vec<CheckNote>,
    cost: Option<f64>,
    /// Those of a log, up to its fault.
    expansions: Vec<LoggedExpansion>,
    /// In expansions, so that the search for hints can be bounded.
    effort: usize,
}

impl Finding {
    /// How many records came before the fault.
    fn progress(&self) -> usize {
        self.fault.as_ref().map_or(usize::MAX, |fault| fault.step - 1)
    }

    fn has(&self, kinds: &[FaultKind]) -> bool {
        self.fault.as_ref().is_some_and(|fault| kinds.contains(&fault.kind))
    }
}

/// Checks what another search printed, and reports its first fault.
///
/// - `grid` is the map that the program searched.
/// - `text` is what the program printed: a path, or a log of expanded cells.
/// - `options` names the algorithm and the rules that the program is meant to follow.
/// - `start` and `goal` are the endpoints of its search.
/// - `kind` says whether the text is a path or a log, or lets the checker decide.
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
    let ends = [grid.map.locate("start", start)?, grid.map.locate("goal", goal)?];
    Ok(check(Claim::new(grid, options, ends, Axes::default()), text, kind, true)?.report)
}

/// A report, with what a replay of the log needs.
pub(crate) struct Checked {
    pub report: CheckReport,
    /// The expansions up to the fault.
    pub expansions: Vec<LoggedExpansion>,
    pub own_estimates: Option<OwnEstimates>,
}

pub(crate) fn check(
    mut claim: Claim,
    text: &str,
    kind: CheckKind,
    mut wants_hints: bool,
) -> Result<Checked, Error> {
    if claim.options.unit_size != 1 {
        return Err(Error::bad_value("unitSize", "1 in a check"));
    }
    let mut records = read_records(text, &mut claim, kind)?;
    let mut answer = (kind != CheckKind::Log).then(|| answer::find(text, &records, &claim)).flatten();
    let traced = (kind != CheckKind::Path && claim.jumps_on_terrain())
        .then(|| path::traced(claim, &records))
        .flatten();
    let is_traced = traced.is_some();
    if let Some(list) = traced {
        records.list = list;
    }
    let wants_only_path = kind == CheckKind::Path || claim.jumps_on_terrain() && !is_traced;
    let skips_log = wants_only_path && answer.is_some() && answer::is_log(&records, claim)?;
    if let Some(answer) = answer.take_if(|_| skips_log) {
        records = answer;
    }
    let (mut kind, mut finding) = match kind {
        _ if is_traced || skips_log || records.list.is_empty() => {
            (CheckKind::Path, path::check(claim, &records)?)
        }
        CheckKind::Auto => judge_either(claim, &records, answer.is_some())?,
        kind => (kind, judge(claim, &records, kind)?),
    };
    let mut heuristic = None;
    if kind == CheckKind::Log {
        log::conclude(claim, &records, &mut finding)?;
        log::explain(claim, &records, &mut finding)?;
        heuristic = log::judge_heuristic(claim, &records, &mut finding)?;
    } else if finding.fault.is_some() && !path::is_reachable(claim)? {
        finding.notes.push(CheckNote::Unreachable);
    }
    finding.notes.extend(is_traced.then_some(CheckNote::PathOnly));
    if let Some(answer) = answer.filter(|_| finding.fault.is_none() && (kind == CheckKind::Log || is_traced))
    {
        records.skipped.clone_from(&answer.skipped);
        if let Some(wrong) = answer::fault_in(&answer, claim, finding.cost)? {
            // The right log has shown the program's conventions, so no hint can explain its answer.
            (kind, finding, records, heuristic, wants_hints) = (CheckKind::Path, wrong, answer, None, false);
        } else if !answer.list.is_empty() {
            finding.notes.push(CheckNote::RightPath);
        }
    }
    let has_hints = wants_hints && !IS_SMALL_BUILD && !records.list.is_empty();
    let hints = if has_hints { hints::find(claim, &records, kind, &mut finding) } else { Vec::new() };
    let Finding { fault, notes, cost, expansions, .. } = finding;
    let cells = records.list.iter().map(|record| claim.cell(record.at).into()).collect();
    let own_estimates = claim.printed_estimates(&records);
    let skipped_lines = records.skipped;
    let report =
        CheckReport { ok: fault.is_none(), kind, cells, fault, hints, notes, cost, heuristic, skipped_lines };
    Ok(Checked { report, expansions, own_estimates })
}

/// The labels `row` and `col` put the numbers in order, so they cancel a swap of the axes in `claim`.
fn read_records(text: &str, claim: &mut Claim, kind: CheckKind) -> Result<Records, Error> {
    let records = text::read(text, claim, kind)?;
    if records.names_rows && claim.axes.has(Axes::SWAPPED) {
        claim.axes.0 &= !Axes::SWAPPED;
        return text::read(text, claim, kind);
    }
    Ok(records)
}

/// The first fault of a path that is given as cells, and so needs no reading.
pub(crate) fn path_fault(claim: Claim, cells: &[Pos]) -> Result<Option<Fault>, Error> {
    let record = |(&at, line)| Record::bare(at, line);
    let records = Records { list: cells.iter().zip(1..).map(record).collect(), ..Records::default() };
    if cells.is_empty() { Err(Error::NoCells) } else { Ok(path::check(claim, &records)?.fault) }
}

fn judge(claim: Claim, records: &Records, kind: CheckKind) -> Result<Finding, Error> {
    if kind == CheckKind::Path { path::check(claim, records) } else { log::check(claim, records) }
}

fn judge_either(
    claim: Claim,
    records: &Records,
    has_answer_after: bool,
) -> Result<(CheckKind, Finding), Error> {
    let has_values = records.has_values();
    let has_estimates = records.list.iter().any(|record| record.h.or(record.f).is_some());
    // If the path comes later, the word "path" above these cells was only a title.
    let is_called_path = records.label == Some(CheckKind::Path) && !(has_answer_after && records.may_be_log);
    if records.are_moves || is_called_path && !has_estimates && path::resembles(records) {
        return Ok((CheckKind::Path, path::check(claim, records)?));
    }
    let as_log = log::check(claim, records);
    let is_log = |log: &Finding| log.fault.is_none() || log.has(&[FaultKind::WrongH, FaultKind::WrongF]);
    // An answer after the cells shows that they are a log, even where they would also make a path.
    let is_before_answer = has_answer_after && as_log.as_ref().is_ok_and(|log| log.fault.is_none());
    if is_before_answer || has_values && (!path::is_chain(records) || as_log.as_ref().is_ok_and(is_log)) {
        return Ok((CheckKind::Log, as_log?));
    }
    let as_path = path::check(claim, records)?;
    let is_path = match &as_log {
        _ if has_values => as_path.fault.is_none() && path::explains_values(claim, records),
        _ if as_path.fault.is_none() => true,
        // The cells are a right answer as a log, and a wrong one as a path.
        Ok(log) if log.fault.is_none() && as_path.has(&[FaultKind::TooLong]) => {
            records.label.ok_or(Error::NeedsKind)? == CheckKind::Path
        }
        Ok(log) if log.fault.is_none() || records.label == Some(CheckKind::Log) => false,
        // A search with no path to find often prints the way to its last cell.
        Ok(log) if log.has(&[FaultKind::StoppedEarly]) => {
            path::is_chain(records) && !path::is_reachable(claim)?
        }
        _ => is_called_path || path::resembles(records),
    };
    Ok(if is_path { (CheckKind::Path, as_path) } else { (CheckKind::Log, as_log?) })
}
