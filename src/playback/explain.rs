//! Reasons as data. The page puts them into words.

use super::recorder::SCANNED;
use super::{Playback, Stage};
use crate::Node;
use crate::algorithms::jps::walk;
use crate::algorithms::jump_rules::{JumpRules, forcings, side_scans};
use crate::grid::{Cost, Dir, Pos, in_line};
use crate::search::{End, Probe, ProbeKind, Verdict};
use serde::Serialize;

/// A waypoint can have thousands of links.
const MOST_PROBES: usize = 40;

/// A node in the open list.
#[derive(Debug, Serialize)]
pub(crate) struct Ranked {
    at: Pos,
    g: f64,
    h: f64,
    f: f64,
    /// Its key equals that of the node before it, so the tie-break put it second.
    tied: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Look {
    kind: ProbeKind,
    from: Pos,
    to: Pos,
    direction: Option<usize>,
    end: Option<End>,
    blocker: Option<Pos>,
    verdict: Option<Verdict>,
    parent: Option<Pos>,
    g: Option<f64>,
    known: Option<f64>,
}

/// The latest expansion, as far as it has come.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Account {
    taken: Ranked,
    runner_up: Option<Ranked>,
    turn: u64,
    /// Side scans are left out, except the latest and those that found something.
    looks: Vec<Look>,
    side_scans: usize,
    added: usize,
    improved: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct Forced {
    wall: Pos,
    neighbour: Pos,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Visit {
    /// Every scan that entered it went on, or ran into an obstacle.
    Passed,
    /// A side scan stopped on it: it is the goal, or has a forced neighbour.
    Found,
    /// A paused scan stands on it.
    Current,
}

/// Why a cell is what it is.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Inspection {
    node: Option<Node>,
    forced: Vec<Forced>,
    /// The side scan that made it a jump point.
    side_scan: Option<Look>,
    /// What the scans made of a cell that is no node.
    visit: Option<Visit>,
    /// The node whose scan passed it, or the cell whose side scan stopped on it, if that was recent.
    visited_from: Option<Pos>,
    jump_distances: Option<[i16; 8]>,
}

impl Playback {
    fn ranked(&self, at: Pos, g: Cost, tied: bool) -> Ranked {
        let (costs, frontier) = (&self.search.state.field.costs, &self.search.state.frontier);
        let (g, h) = (costs.real(g), costs.real(frontier.h(at)));
        Ranked { at, g, h, f: frontier.policy.priority.f(g, h), tied }
    }

    fn look(&self, probe: &Probe) -> Look {
        let Probe { kind, from, to, dir, end, blocker, offer } = *probe;
        let real = |cost| self.search.state.field.costs.real(cost);
        Look {
            kind,
            from,
            to,
            direction: dir.map(Dir::index),
            end,
            blocker,
            verdict: offer.map(|offer| offer.verdict),
            parent: offer.map(|offer| offer.parent),
            g: offer.map(|offer| real(offer.g)),
            known: offer.filter(|offer| offer.verdict != Verdict::Added).map(|offer| real(offer.known)),
        }
    }

    /// The first open nodes, in the order that they will be taken.
    pub fn queue(&mut self, count: usize) -> Vec<Ranked> {
        let frontier = &mut self.search.state.frontier;
        let rows = match count {
            _ if self.heading.is_none() => Vec::new(),
            1 => frontier.peek().into_iter().collect(),
            _ => frontier.ranked(count),
        };
        let row = |(index, &(at, key)): (usize, &(Pos, u64))| {
            let g = self.search.state.frontier.nodes.get(at).g;
            self.ranked(at, g, index > 0 && rows[index - 1].1 == key)
        };
        rows.iter().enumerate().map(row).collect()
    }

    pub fn account(&self) -> Option<Account> {
        let (take, probes) = (self.recorder.take?, &self.recorder.probes);
        let is_side = |probe: &Probe| probe.kind == ProbeKind::SideScan;
        let matters = |&(index, probe): &(usize, &Probe)| {
            !is_side(probe) || probe.end.is_some_and(End::is_find) || index + 1 == probes.len()
        };
        let latest = probes.iter().enumerate().rev().filter(matters).take(MOST_PROBES);
        let mut looks: Vec<Look> = latest.map(|(_, probe)| self.look(probe)).collect();
        looks.reverse();
        let offers = || probes.iter().filter_map(|probe| probe.offer);
        let count = |verdicts: &[Verdict]| offers().filter(|offer| verdicts.contains(&offer.verdict)).count();
        Some(Account {
            taken: self.ranked(take.at, self.search.state.frontier.nodes.get(take.at).g, false),
            runner_up: take.runner_up.map(|(at, g, tied)| self.ranked(at, g, tied)),
            turn: take.turn,
            looks,
            side_scans: probes.iter().filter(|probe| is_side(probe)).count(),
            added: count(&[Verdict::Added]),
            improved: count(&[Verdict::Improved, Verdict::Reopened]),
        })
    }

    pub fn inspect(&self, at: Pos) -> Inspection {
        let state = &self.search.state;
        if self.survey.stage != Stage::Ready || self.heading.is_none() {
            return Inspection::default();
        }
        let mut inspection = Inspection {
            node: Node::at(state, self.traits.family, at),
            jump_distances: self.search.driver.jump_distances(&state.field, at),
            ..Inspection::default()
        };
        let Some(node) = state.frontier.node(at) else { return self.why_no_node(at, inspection) };
        if let Some((dir, _)) = node.parent().ray_to(at).filter(|_| self.scans() && at != state.frontier.goal)
        {
            (inspection.forced, inspection.side_scan) = self.why_jump_point(at, dir);
        }
        inspection
    }

    fn why_no_node(&self, at: Pos, mut inspection: Inspection) -> Inspection {
        let mut rays = self.recorder.rays.iter().rev();
        let latest = self.recorder.probes.last().filter(|_| self.search.state.interrupted.is_some());
        if latest.is_some_and(|probe| probe.kind == ProbeKind::SideScan && probe.from == at) {
            inspection.visit = Some(Visit::Current);
        } else if let Some(dir) = self.recorder.found_going(at) {
            let finder = rays.find(|ray| ray.found && ray.to == at.pack());
            inspection.visit = Some(Visit::Found);
            inspection.visited_from = finder.map(|ray| Pos::unpack(ray.from));
            if at != self.search.state.frontier.goal {
                inspection.forced = self.forced(at, dir);
            }
        } else {
            let passer = rays.find(|ray| in_line(Pos::unpack(ray.from), at, Pos::unpack(ray.to)));
            let is_scanned = self.recorder.marks.get(at) & 3 == SCANNED || passer.is_some();
            inspection.visit = is_scanned.then_some(Visit::Passed);
            inspection.visited_from = passer.map(|ray| Pos::unpack(ray.node));
        }
        inspection
    }

    /// The forced neighbours of a cell entered in `dir`.
    fn forced(&self, at: Pos, dir: Dir) -> Vec<Forced> {
        let field = &self.search.state.field;
        forcings(field.rule, dir, field.map.free_around(at))
            .map(|pair| Forced { wall: at.step(pair.wall, 1), neighbour: at.step(pair.neighbour, 1) })
            .collect()
    }

    /// The forced neighbours of a cell entered in `dir`, or else of the cell that its side scan finds.
    fn why_jump_point(&self, at: Pos, dir: Dir) -> (Vec<Forced>, Option<Look>) {
        let (field, goal) = (&self.search.state.field, self.search.state.frontier.goal);
        let own = self.forced(at, dir);
        for side in side_scans(field.rule, dir).into_iter().flatten().filter(|_| own.is_empty()) {
            let ray = walk(field, JumpRules::of(field.rule), goal, at, side);
            let to = at.step(side, ray.length);
            if ray.find.is_some() {
                let probe =
                    Probe { dir: Some(side), end: ray.find, ..Probe::new(ProbeKind::SideScan, at, to) };
                return (
                    if to == goal { Vec::new() } else { self.forced(to, side) },
                    Some(self.look(&probe)),
                );
            }
        }
        (own, None)
    }
}
