//! Looks for the conventions that explain most of a faulty text.

use super::text::Records;
use super::{Axes, CheckKind, CheckNote, Claim, FaultKind, Finding, Hint, judge, log};
use crate::Algorithm;
use crate::grid::{Diagonal, Pos, TerrainCost};
use crate::search::Heuristic;
use std::f64::consts::SQRT_2;

const MAX_HINTS: usize = 3;
const COSTS: [[f64; 2]; 8] = [
    [1.0, SQRT_2],
    [10.0, 14.0],
    [1.0, 1.0],
    [100.0, 141.0],
    [1.0, 1.5],
    [2.0, 3.0],
    [5.0, 7.0],
    [10.0, 10.0],
];
const ALGORITHMS: [Algorithm; 6] = [
    Algorithm::AStar,
    Algorithm::Jps,
    Algorithm::Dijkstra,
    Algorithm::Bfs,
    Algorithm::Greedy,
    Algorithm::Dfs,
];
/// In expansions: enough to try every combination on a small map.
const BASE_BUDGET: usize = 400_000;
/// A log of this many right steps has shown what its conventions are.
const CONVINCING: usize = 500;

impl Hint {
    fn is_own_heuristic(&self) -> bool {
        self.heuristic == Some(Heuristic::Own)
    }

    /// Whether it names the claim's own endpoints, with the row and the column exchanged.
    fn transposes_endpoints(&self, claim: Claim) -> bool {
        let transposed = |at: Pos| Some(Pos::new(at.y, at.x).cell());
        [self.start, self.goal] == [claim.start, claim.goal].map(transposed)
    }

    fn changes(&self) -> usize {
        let settings = [
            self.algorithm.is_some(),
            self.diagonal.is_some(),
            self.heuristic.is_some(),
            self.costs.is_some(),
        ];
        let others = [
            self.drops_numbering,
            self.swap_axes,
            self.from_one,
            self.y_up,
            self.squared_h,
            self.start.is_some(),
            self.terrain_cost.is_some(),
        ];
        settings.into_iter().chain(others).filter(|&is_changed| is_changed).count()
    }

    /// How many records from the fault on it must explain. Many settings explain a few records by chance.
    fn steps_needed(&self, fault: FaultKind, records: &Records, leaves_a_fault: bool) -> usize {
        use FaultKind::{MissedNode, MissedParent, NotLowest, NotOpen, OutOfOrder, StoppedEarly};
        let is_renumbered = self.drops_numbering || self.swap_axes || self.from_one || self.y_up;
        // A step or a value that the log shows is direct evidence. That a node is absent or late proves less.
        let is_absence = matches!(fault, MissedNode | MissedParent | NotLowest | OutOfOrder | StoppedEarly)
            || fault == NotOpen && self.algorithm != Some(Algorithm::Jps);
        let is_lax = matches!(self.algorithm, Some(Algorithm::Bfs | Algorithm::Dfs | Algorithm::Greedy));
        let has_g = records.list.iter().any(|record| record.g.is_some());
        let surcharges = [
            (is_absence && !is_renumbered, 3),
            (true, if is_absence { 8 } else { 3 } * (self.changes() - 1)),
            (is_absence && leaves_a_fault, 12),
            (is_lax, 12),
            (self.costs.is_some() && !has_g, 30),
            (self.start.is_some(), 3),
        ];
        1 + surcharges.into_iter().filter(|&(applies, _)| applies).map(|(_, steps)| steps).sum::<usize>()
    }

    fn apply<'a>(&self, mut claim: Claim<'a>) -> Claim<'a> {
        let bits =
            [(self.swap_axes, Axes::SWAPPED), (self.from_one, Axes::FROM_ONE), (self.y_up, Axes::Y_UP)];
        if self.drops_numbering {
            claim.axes = Axes::default();
        }
        claim.axes.0 |= bits.into_iter().filter(|(is_set, _)| *is_set).map(|(_, bit)| bit).sum::<u8>();
        let cell = |[x, y]: [u32; 2]| Pos::new(x as i32, y as i32);
        claim.start = self.start.map_or(claim.start, cell);
        claim.goal = self.goal.map_or(claim.goal, cell);
        claim.squares_h = self.squared_h;
        let options = &mut claim.options;
        options.algorithm = self.algorithm.unwrap_or(options.algorithm);
        options.diagonal = self.diagonal.unwrap_or(options.diagonal);
        options.heuristic = self.heuristic.or(options.heuristic);
        options.costs = self.costs.unwrap_or(options.costs);
        options.terrain_cost = self.terrain_cost.unwrap_or(options.terrain_cost);
        claim
    }
}

/// The numberings under which the text begins on the start, or else those that put its ends on floor.
fn numberings(claim: Claim, records: &Records, kind: CheckKind) -> Vec<Hint> {
    let map = &claim.grid.map;
    let given = claim.axes.0;
    let all = (0..8u8).map(|bits| {
        let drops_numbering = bits & given != given;
        let named = Axes(if drops_numbering { bits } else { bits & !given });
        Hint {
            drops_numbering,
            swap_axes: named.has(Axes::SWAPPED),
            from_one: named.has(Axes::FROM_ONE),
            y_up: named.has(Axes::Y_UP),
            ..Hint::default()
        }
    });
    let is_floor = |at: Pos| map.contains(at) && map.is_free(at);
    let mut found = Vec::new();
    let mut moved = Vec::new();
    for hint in all.filter(|hint| !records.are_moves || hint.changes() == 0) {
        let read = hint.apply(claim);
        let [first, last] = [0, records.list.len() - 1].map(|index| read.cell(records.list[index].at));
        let begins =
            first == claim.start || kind == CheckKind::Path && (first == claim.goal || last == claim.goal);
        if begins {
            found.push(hint);
        }
        let has_ends =
            [first, last] == [claim.start, claim.goal] || [last, first] == [claim.start, claim.goal];
        if !has_ends && is_floor(first) && is_floor(last) && first != last {
            moved.push(Hint { start: Some(first.cell()), goal: Some(last.cell()), ..hint });
        }
    }
    // A text that begins on the start has at most another goal. But the map may have its endpoints transposed.
    moved.retain(|hint| {
        found.is_empty() || hint.start == Some(claim.start.cell()) || hint.transposes_endpoints(claim)
    });
    found.into_iter().chain(moved).collect()
}

/// Every combination of other settings, and the settings as they are.
fn settings(claim: Claim, kind: CheckKind) -> Vec<Hint> {
    let options = claim.options;
    let mut all = vec![Hint::default()];
    let mut vary = |variants: &dyn Fn(Hint) -> Vec<Hint>| {
        all = all.iter().copied().chain(all.iter().flat_map(|&hint| variants(hint))).collect();
    };
    vary(&|hint| {
        Diagonal::ALL
            .iter()
            .filter(|&&rule| rule != options.diagonal)
            .map(|&rule| Hint { diagonal: Some(rule), ..hint })
            .collect()
    });
    let prices = TerrainCost::ALL
        .iter()
        .filter(|&&price| price != options.terrain_cost && claim.grid.map.has_terrain());
    vary(&|hint| prices.clone().map(|&price| Hint { terrain_cost: Some(price), ..hint }).collect());
    vary(&|hint| {
        let has_diagonals = hint.diagonal.unwrap_or(options.diagonal) != Diagonal::Never;
        let differs = |costs: &[f64; 2]| {
            *costs != options.costs && (has_diagonals || costs[0] != options.costs[0] && costs[0] != costs[1])
        };
        COSTS.into_iter().filter(differs).map(|costs| Hint { costs: Some(costs), ..hint }).collect()
    });
    if kind == CheckKind::Log {
        vary(&|hint| {
            let formulas = Heuristic::ALL.iter().filter(|&&heuristic| heuristic != Heuristic::Landmarks);
            let named = formulas
                .chain([&Heuristic::Own])
                .map(|&heuristic| Hint { heuristic: Some(heuristic), ..hint });
            named
                .filter(|hint| hint.heuristic != options.heuristic)
                .chain([Hint { squared_h: true, ..hint }])
                .collect()
        });
        vary(&|hint| {
            let has_estimate = hint.heuristic.is_some() || hint.squared_h;
            let fits = |&algorithm: &Algorithm| {
                let is_uninformed =
                    matches!(algorithm, Algorithm::Dijkstra | Algorithm::Bfs | Algorithm::Dfs);
                // Every node would tie, so any order would pass.
                let is_aimless = algorithm == Algorithm::Greedy
                    && hint.heuristic.or(options.heuristic) == Some(Heuristic::Zero);
                algorithm != options.algorithm && !(has_estimate && is_uninformed || is_aimless)
            };
            ALGORITHMS
                .into_iter()
                .filter(fits)
                .map(|algorithm| Hint { algorithm: Some(algorithm), ..hint })
                .collect()
        });
    }
    all
}

/// The fewest changes that leave no fault, or else those that put it furthest off.
pub(super) fn find(claim: Claim, records: &Records, kind: CheckKind, finding: &mut Finding) -> Vec<Hint> {
    let count = records.list.len();
    let progress = finding.progress();
    if finding.fault.is_none() || finding.has(&[FaultKind::OutOfOrder]) && claim.options.tie_break.is_some() {
        return Vec::new();
    }
    let is_convinced = kind == CheckKind::Log && progress >= CONVINCING;
    let mut budget = if is_convinced { count } else { BASE_BUDGET + 2 * count };
    let settings = settings(claim, kind);
    let combine = |of: Hint| {
        let Hint { drops_numbering, swap_axes, from_one, y_up, start, goal, .. } = of;
        settings.iter().map(move |&hint| Hint {
            drops_numbering,
            swap_axes,
            from_one,
            y_up,
            start,
            goal,
            ..hint
        })
    };
    let mut candidates: Vec<Hint> = numberings(claim, records, kind).into_iter().flat_map(combine).collect();
    let Some(fault) = finding.fault.as_ref().map(|fault| fault.kind) else { return Vec::new() };
    let prints_estimate = records.list.iter().any(|record| record.h.is_some_and(|h| h > 0.0));
    let prints_other_h = fault == FaultKind::WrongH || fault == FaultKind::WrongF && !prints_estimate;
    candidates.retain(|hint| {
        // Any text that stops short would pass with the goal moved to its end, unless its h points at that goal.
        let moves_only_goal = hint.start == Some(claim.start.cell())
            && fault != FaultKind::WrongH
            && !(hint.swap_axes && hint.transposes_endpoints(claim));
        let ignores_estimate =
            matches!(hint.algorithm, Some(Algorithm::Dijkstra | Algorithm::Bfs | Algorithm::Dfs));
        let swaps_labels = hint.swap_axes && records.names_rows;
        // Any h would pass as the program's own, so that must not excuse a fault of another kind.
        let excuses =
            hint.is_own_heuristic() && (hint.algorithm == Some(Algorithm::Greedy) || !prints_other_h);
        hint.changes() > 0
            && !(moves_only_goal || ignores_estimate && prints_estimate || swaps_labels || excuses)
    });
    // A queue's wrong order is likelier another algorithm than another map rule.
    let blames_order = finding.has(&[FaultKind::OutOfOrder]);
    // A known formula says more than the program's own heuristic does, even if it needs one more change.
    candidates.sort_by_key(|hint| {
        2 * hint.changes()
            + usize::from(blames_order && hint.algorithm.is_none())
            + 3 * usize::from(hint.is_own_heuristic())
    });

    let mut whole: Vec<(Hint, Finding)> = Vec::new();
    let mut partial: Option<(Hint, usize)> = None;
    for hint in candidates {
        // With the ends moved, a numbering more or less is as likely.
        let is_as_simple = |(first, _): &(Hint, Finding)| {
            hint.changes() <= first.changes() + usize::from(first.start.is_some())
        };
        if budget == 0 || whole.len() == MAX_HINTS || !whole.first().is_none_or(is_as_simple) {
            break;
        }
        let adds_a_setting = |(known, _): &(Hint, Finding)| {
            hint.changes() > known.changes() && hint.apply(claim).axes == known.apply(claim).axes
        };
        if whole.iter().any(adds_a_setting) || hint.is_own_heuristic() && !whole.is_empty() {
            continue;
        }
        let Ok(found) = judge(hint.apply(claim), records, kind) else { continue };
        budget =
            budget.saturating_sub(found.effort.min(found.progress().saturating_mul(4).saturating_add(40)));
        // A JPS that may stop anywhere may also skip any neighbour, which would excuse an A* that misses one.
        if fault != FaultKind::NotOpen
            && hint.algorithm.is_some()
            && found.notes.contains(&CheckNote::SpareJumpPoints)
        {
            continue;
        }
        let reached = found.progress();
        let explained = reached.min(count).saturating_sub(progress);
        if kind == CheckKind::Log && explained < hint.steps_needed(fault, records, found.fault.is_some()) {
            continue;
        }
        let explains_most = reached >= 2 * progress + 4 && (reached >= count / 2 || progress <= 2);
        if found.fault.is_none() {
            whole.push((hint, found));
        } else if explains_most && partial.is_none_or(|(_, known)| reached > known + known / 4) {
            partial = Some((hint, reached));
        }
    }
    let mut hints: Vec<Hint> =
        whole.into_iter().map(|(hint, found)| priced(hint, found, claim, records, kind)).collect();
    if hints.is_empty() {
        hints.extend(partial.map(|(hint, reached)| Hint { fault_step: Some(reached + 1), ..hint }));
    }
    if hints.first().is_some_and(|hint| hint.squared_h) {
        finding.notes.push(CheckNote::SquaredH);
    }
    hints
}

/// Settings that explain a log must not hide that its path is too long.
fn priced(mut hint: Hint, mut found: Finding, claim: Claim, records: &Records, kind: CheckKind) -> Hint {
    let mut claim = hint.apply(claim);
    claim.options.tie_break = None;
    if kind == CheckKind::Log && log::conclude(claim, records, &mut found).is_ok() {
        hint.fault_step = found.fault.map(|fault| fault.step);
        // Where a diagonal costs one step, the usual estimate goes by this name.
        let is_chebyshev =
            hint.costs.is_some_and(|[straight, diagonal]| straight == diagonal) && !hint.squared_h;
        hint.heuristic = hint
            .heuristic
            .or((is_chebyshev && claim.options.heuristic.is_none()).then_some(Heuristic::Chebyshev));
    }
    hint.too_long = found.notes.iter().find_map(|note| match *note {
        CheckNote::NotShortest { cost, shortest } => Some([cost, shortest]),
        _ => None,
    });
    hint
}
