//! Checks the path that a program prints after its log. A right log must not hide a wrong answer.

use super::text::{self, Records};
use super::{Axes, CheckKind, Claim, FaultKind, Finding, path};
use crate::Error;

/// The path, or the words that there is no path, on the lines after a log. Other lists of cells are no answer.
pub(super) fn after(printed: &str, log: &Records, claim: &Claim) -> Option<Records> {
    let last_line = log.list.last()?.line;
    let mut answer = text::read_after(printed, last_line, claim)?;
    let ends = [answer.list.first(), answer.list.last()].map(|end| end.map(|record| claim.cell(record.at)));
    let ends_met = [claim.start, claim.goal].iter().filter(|&&end| ends.contains(&Some(end))).count();
    let repeats_log = answer.list.iter().map(|record| record.at).eq(log.list.iter().map(|record| record.at));
    let is_answer = match answer.label {
        _ if answer.list.is_empty() => true,
        // Two cells may be only the ends, as in "Path from (0, 0) to (4, 2)".
        _ if answer.list.len() < 3 => false,
        Some(label) => label == CheckKind::Path && ends_met > 0,
        // A drawing may mark the visited cells, and a bare list may be the closed set.
        None => {
            ends_met == 2
                && !answer.are_moves
                && !answer.has_values()
                && !repeats_log
                && path::resembles(&answer)
        }
    };
    let skipped_before = log.skipped.iter().copied().filter(|&[first, _]| first < last_line);
    answer.skipped.splice(..0, skipped_before);
    is_answer.then_some(answer)
}

/// Gives a finding only if the answer is wrong. `log_cost` is the cost of the path that the right log found.
pub(super) fn fault_in(
    answer: &Records,
    claim: Claim,
    log_cost: Option<f64>,
) -> Result<Option<Finding>, Error> {
    let finding = path::check(claim, answer)?;
    // The log's own note already says that its settings give a longer path.
    let is_path_of_log = finding.has(&[FaultKind::TooLong])
        && finding.cost.zip(log_cost).is_some_and(|(cost, log_cost)| !path::is_longer(cost, log_cost));
    if finding.fault.is_none() || is_path_of_log {
        return Ok(None);
    }
    // Many programs print x and y in the log, as the manual asks, but keep their path as rows and columns.
    let swapped = Claim { axes: Axes(claim.axes.0 ^ Axes::SWAPPED), ..claim };
    Ok(path::check(swapped, answer)?.fault.map(|_| finding))
}
