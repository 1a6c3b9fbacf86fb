//! Checks the path that a program prints beside its log. A right log must not hide a wrong answer.

use super::text::{self, Record, Records};
use super::{Axes, CheckKind, CheckNote, Claim, FaultKind, Finding, path};
use crate::Error;

/// The program's answer: a path, or the words that there is no path. Other lists of cells are no answer.
pub(super) fn find(printed: &str, log: &Records, claim: &Claim) -> Option<Records> {
    let mut answer =
        after(printed, log, claim).or_else(|| named_path(log, claim)).or_else(|| no_path(printed, log))?;
    let [begins, ends] = answer.lines().unwrap_or([answer.no_path_line; 2]);
    let around_answer = |&[first, last]: &[usize; 2]| {
        [[first, last.min(begins.min(ends) - 1)], [first.max(ends.max(begins) + 1), last]]
    };
    answer.skipped =
        log.skipped.iter().flat_map(around_answer).filter(|[first, last]| first <= last).collect();
    Some(answer)
}

/// How many of the start and the goal are ends of the list.
fn count_ends_met(list: &[Record], claim: &Claim) -> usize {
    let ends = [list.first(), list.last()].map(|end| end.map(|record| claim.cell(record.at)));
    [claim.start, claim.goal].iter().filter(|&&end| ends.contains(&Some(end))).count()
}

/// `Path: (0, 0) -> (4, 2)` may only name the search.
fn is_only_ends(list: &[Record], claim: &Claim) -> bool {
    list.len() == 2 && count_ends_met(list, claim) == 2
}

fn repeats(list: &[Record], log: &Records) -> bool {
    list.iter().map(|record| record.at).eq(log.list.iter().map(|record| record.at))
}

/// A path among the lines of the log must join both endpoints, because it may be only the path so far.
fn named_path(log: &Records, claim: &Claim) -> Option<Records> {
    let list = &log.named_path;
    let [path_begins, path_ends] = [list.first()?.line, list.last()?.line];
    let [log_begins, log_ends] = log.lines()?;
    let is_within_log = log_begins < log_ends && log_begins <= path_begins && path_ends <= log_ends;
    let is_answer = count_ends_met(list, claim) > usize::from(is_within_log)
        && !is_only_ends(list, claim)
        && !repeats(list, log);
    is_answer.then(|| Records { list: list.clone(), label: Some(CheckKind::Path), ..Records::default() })
}

/// A text that has a path may still say "not found" about something else.
fn no_path(printed: &str, log: &Records) -> Option<Records> {
    let has_path = !log.named_path.is_empty() || log.label == Some(CheckKind::Path);
    if has_path { None } else { text::read_no_path(printed, log) }
}

fn after(printed: &str, log: &Records, claim: &Claim) -> Option<Records> {
    let last_line = log.list.last()?.line;
    let answer = text::read_after(printed, last_line, claim)?;
    let ends_met = count_ends_met(&answer.list, claim);
    let is_answer = match answer.label {
        _ if is_only_ends(&answer.list, claim) => false,
        Some(label) => label == CheckKind::Path && ends_met > 0,
        // A drawing may mark the visited cells, and a bare list may be the closed set.
        None => {
            ends_met == 2
                && !answer.are_moves
                && !answer.has_values()
                && !repeats(&answer.list, log)
                && path::resembles(&answer)
        }
    };
    is_answer.then_some(answer)
}

/// Whether the records beside an answer are its log, which a check of the path alone passes over.
pub(super) fn is_log(records: &Records, claim: Claim) -> Result<bool, Error> {
    Ok(records.label != Some(CheckKind::Path) && path::check(claim, records)?.fault.is_some())
}

/// Gives a finding only if the answer is wrong. `log_cost` is the cost of the path that the right log found.
pub(super) fn fault_in(
    answer: &Records,
    claim: Claim,
    log_cost: Option<f64>,
) -> Result<Option<Finding>, Error> {
    let mut finding = path::check(claim, answer)?;
    // The log's own note already says that its settings give a longer path.
    let is_path_of_log = finding.has(&[FaultKind::TooLong])
        && finding.cost.zip(log_cost).is_some_and(|(cost, log_cost)| !path::is_longer(cost, log_cost));
    if finding.fault.is_none() || is_path_of_log {
        return Ok(None);
    }
    finding.notes.push(CheckNote::AfterRightLog);
    // Many programs print x and y in the log, as the manual asks, but keep their path as rows and columns.
    let swapped = Claim { axes: Axes(claim.axes.0 ^ Axes::SWAPPED), ..claim };
    Ok(path::check(swapped, answer)?.fault.map(|_| finding))
}
