//! Reasons as data. The page puts them into words.

use super::Playback;
use crate::grid::{Dir, Pos, in_line};
use crate::search::{Effect, End, Forced, Node, Probe, ProbeKind, Ranked};
use serde::Serialize;

/// A waypoint can have thousands of links.
const MAX_PROBES: usize = 40;

/// A probe in the user's units.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct ProbeReport {
    kind: ProbeKind,
    from: Pos,
    to: Pos,
    direction: Option<usize>,
    end: Option<End>,
    blocker: Option<Pos>,
    effect: Option<Effect>,
    parent: Option<Pos>,
    g: Option<f64>,
    /// The g that the cell had before.
    known: Option<f64>,
}

/// The latest expansion, as far as it has come.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepReport {
    pub at: Pos,
    #[cfg_attr(feature = "wasm", tsify(type = "SearchNode"))]
    node: Node,
    pub runner_up: Option<Ranked>,
    turn: u64,
    /// Side scans are left out, except the latest and those that found something.
    probes: Vec<ProbeReport>,
    side_scans: usize,
    added: usize,
    /// Known nodes that got a new parent.
    changed: usize,
}

/// What the scans made of a cell that is no node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Visit {
    /// Every scan that entered it went on, or ran into an obstacle.
    Passed,
    /// A side scan stopped on it: it is the goal, has a forced neighbour, or lies at a border between terrains.
    Found,
    /// The latest scan that entered it gave up there, since an earlier scan had come for less.
    Beaten,
    /// A paused scan stands on it.
    Current,
}

/// Why a cell is what it is.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Inspection {
    #[cfg_attr(feature = "wasm", tsify(type = "SearchNode | undefined"))]
    pub node: Option<Node>,
    /// That of a second frontier.
    #[cfg_attr(feature = "wasm", tsify(type = "SearchNode | undefined"))]
    other_node: Option<Node>,
    pub forced: Vec<Forced>,
    /// The neighbours that the terrain leaves unpruned, besides the forced ones.
    border: Vec<Pos>,
    /// The side scan that made it a jump point.
    side_scan: Option<ProbeReport>,
    pub visit: Option<Visit>,
    /// The node whose scan passed it, or the cell whose side scan stopped on it, if that was recent.
    pub visited_from: Option<Pos>,
    /// What the algorithm has precomputed for it, clockwise from up.
    by_direction: Option<[i16; 8]>,
    /// The index of the landmark that gave its h.
    landmark: Option<usize>,
    /// Of several goals, the one that gave its h.
    goal: Option<Pos>,
    /// Whether the unit cannot stand there. For a unit of one cell, that is a wall.
    is_blocked: bool,
}

impl Playback {
    fn probe_report(&self, probe: &Probe) -> ProbeReport {
        let Probe { kind, from, to, dir, end, blocker, relaxation, .. } = *probe;
        let real = |cost| self.search.graph().costs.real(cost);
        ProbeReport {
            kind,
            from,
            to,
            direction: dir.map(Dir::index),
            end,
            blocker,
            effect: relaxation.map(|way| way.effect),
            parent: relaxation.map(|way| way.parent),
            g: relaxation.map(|way| real(way.g)),
            known: relaxation.filter(|way| way.effect != Effect::Added).map(|way| real(way.known)),
        }
    }

    /// The first open nodes, in the order that they will be taken.
    pub fn open_list(&mut self, count: usize) -> Vec<Ranked> {
        if self.is_replaying() { self.search.open_list(count) } else { Vec::new() }
    }

    pub fn step_report(&self) -> Option<StepReport> {
        let take = self.recorder.latest_take()?;
        let probes = self.recorder.probes();
        let is_side = |probe: &Probe| probe.kind == ProbeKind::SideScan;
        let matters = |&(index, probe): &(usize, &Probe)| {
            !is_side(probe) || probe.end.is_some_and(End::is_find) || index + 1 == probes.len()
        };
        let latest = probes.iter().enumerate().rev().filter(matters).take(MAX_PROBES);
        let mut listed: Vec<ProbeReport> = latest.map(|(_, probe)| self.probe_report(probe)).collect();
        listed.reverse();
        let opened = || {
            probes.iter().filter_map(|probe| Some(probe.relaxation?.effect)).filter(|effect| effect.opens())
        };
        Some(StepReport {
            at: take.at,
            node: take.node.or_else(|| self.search.node(take.at))?,
            runner_up: take.runner_up,
            turn: take.turn,
            probes: listed,
            side_scans: probes.iter().filter(|probe| is_side(probe)).count(),
            added: opened().filter(|&effect| effect == Effect::Added).count(),
            changed: opened().filter(|&effect| effect != Effect::Added).count(),
        })
    }

    pub fn inspect(&self, at: Pos) -> Inspection {
        if !self.is_replaying() {
            return Inspection::default();
        }
        let [node, other_node] = self.search.nodes(at);
        let (visit, visited_from) = if node.is_some() { (None, None) } else { self.visit(at) };
        let arrival = match node {
            Some(node) => node.parent.and_then(|[x, y]| Some(Pos::new(x as i32, y as i32).ray_to(at)?.0)),
            None => self.marks().get(at).found_going().filter(|_| visit == Some(Visit::Found)),
        };
        let cause = self.search.cause(at, arrival);
        Inspection {
            node,
            other_node,
            forced: cause.forced,
            border: cause.border,
            side_scan: cause.side_scan.map(|probe| self.probe_report(&probe)),
            visit,
            visited_from,
            by_direction: cause.by_direction,
            landmark: cause.landmark,
            goal: cause.goal,
            is_blocked: !self.search.graph().map.is_free(at),
        }
    }

    fn visit(&self, at: Pos) -> (Option<Visit>, Option<Pos>) {
        let mark = self.marks().get(at);
        let latest = self.recorder.probes().last().filter(|_| self.search.progress().is_mid_expansion);
        if latest.is_some_and(|probe| probe.kind == ProbeKind::SideScan && probe.from == at) {
            (Some(Visit::Current), None)
        } else if mark.found_going().is_some() {
            let finder = self.recorder.rays().find(|ray| ray.end.is_find() && ray.to == at.pack());
            (Some(Visit::Found), finder.map(|ray| Pos::unpack(ray.from)))
        } else {
            let passer =
                self.recorder.rays().find(|ray| in_line(Pos::unpack(ray.from), at, Pos::unpack(ray.to)));
            let is_beaten = passer.is_some_and(|ray| ray.end == End::CheaperWay && ray.to == at.pack());
            let visit = if is_beaten { Visit::Beaten } else { Visit::Passed };
            (
                (mark.is_scanned() || passer.is_some()).then_some(visit),
                passer.map(|ray| Pos::unpack(ray.node)),
            )
        }
    }
}
