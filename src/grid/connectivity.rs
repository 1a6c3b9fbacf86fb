//! Which cells a path can join, kept up to date as walls come and go.

use super::{Diagonal, Dir, Directions, Map, Pos};
use std::collections::VecDeque;

const NO_LABEL: u32 = 0;

/// Each floor cell has a label, and labels are merged into regions by union-find.
pub(crate) struct Connectivity {
    size: Pos,
    /// Unless a diagonal may pass between two walls, two straight steps can take its place.
    steps: Directions,
    labels: Vec<u32>,
    parents: Vec<u32>,
    /// For the root of a tree, about its height.
    ranks: Vec<u8>,
}

impl Connectivity {
    pub fn new(map: &Map, rule: Diagonal) -> Self {
        let mut all = Self {
            size: Pos::new(map.width, map.height),
            steps: if rule == Diagonal::Always { Directions::ALL } else { Directions::STRAIGHT },
            labels: vec![NO_LABEL; map.around.len()],
            parents: vec![NO_LABEL],
            ranks: vec![0],
        };
        for at in (0..map.height).flat_map(|y| (0..map.width).map(move |x| Pos::new(x, y))) {
            if map.is_free(at) {
                // The other neighbours have no label yet.
                all.add(at, [Dir::LEFT, Dir::UP, Dir::UP.turn(-1), Dir::UP.turn(1)]);
            }
        }
        all
    }

    /// A wall is connected to nothing.
    pub fn are_connected(&self, a: Pos, b: Pos) -> bool {
        self.label(a) != NO_LABEL && self.root(self.label(a)) == self.root(self.label(b))
    }

    pub fn bytes(&self) -> usize {
        4 * self.labels.len() + 5 * self.parents.len()
    }

    /// Whether edits have left so many labels behind that it should be made afresh.
    pub fn is_worn(&self) -> bool {
        self.parents.len() > self.labels.len() + 1024
    }

    pub fn set(&mut self, at: Pos, is_free: bool) {
        match (self.label(at) != NO_LABEL, is_free) {
            (false, true) => self.add(at, Dir::all()),
            (true, false) => self.remove(at),
            _ => {}
        }
    }

    fn label(&self, at: Pos) -> u32 {
        let is_inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        if is_inside { self.labels[self.index(at)] } else { NO_LABEL }
    }

    fn index(&self, at: Pos) -> usize {
        (at.y * self.size.x + at.x) as usize
    }

    fn set_label(&mut self, at: Pos, label: u32) {
        let index = self.index(at);
        self.labels[index] = label;
    }

    fn root(&self, mut label: u32) -> u32 {
        while self.parents[label as usize] != label {
            label = self.parents[label as usize];
        }
        label
    }

    fn new_label(&mut self) -> u32 {
        self.parents.push(self.parents.len() as u32);
        self.ranks.push(0);
        self.parents.len() as u32 - 1
    }

    fn merge(&mut self, a: u32, b: u32) {
        let [a, b] = [self.root(a) as usize, self.root(b) as usize];
        let [lower, higher] = if self.ranks[a] < self.ranks[b] { [a, b] } else { [b, a] };
        if lower != higher {
            self.parents[lower] = higher as u32;
            self.ranks[higher] = self.ranks[higher].max(self.ranks[lower] + 1);
        }
    }

    fn add(&mut self, at: Pos, dirs: impl IntoIterator<Item = Dir>) {
        let mut own = NO_LABEL;
        for dir in dirs {
            match if self.steps.contains(dir) { self.label(at.step(dir, 1)) } else { NO_LABEL } {
                other if other == NO_LABEL || other == own => {}
                other if own == NO_LABEL => own = other,
                other => self.merge(own, other),
            }
        }
        let own = if own == NO_LABEL { self.new_label() } else { own };
        self.set_label(at, own);
    }

    /// A walk begins at each neighbour of the new wall, and gives its cells a new label. The walks take turns,
    /// and merge where they meet. When only one is left, the rest of the old region is its own. So the work
    /// follows the smaller parts, or the way round the wall.
    fn remove(&mut self, at: Pos) {
        let old = self.label(at);
        self.set_label(at, NO_LABEL);
        let first_new = self.parents.len() as u32;
        let mut walks = Vec::new();
        for seed in self.steps.iter().map(|dir| at.step(dir, 1)) {
            if self.label(seed) != NO_LABEL {
                let label = self.new_label();
                self.set_label(seed, label);
                walks.push((label, VecDeque::from([seed])));
            }
        }
        while walks.iter().any(|(label, _)| self.root(*label) != self.root(walks[0].0)) {
            for (label, queue) in &mut walks {
                let Some(from) = queue.pop_front() else { continue };
                for to in self.steps.iter().map(|dir| from.step(dir, 1)) {
                    match self.label(to) {
                        NO_LABEL => {}
                        met if met >= first_new => self.merge(*label, met),
                        _ => {
                            self.set_label(to, *label);
                            queue.push_back(to);
                        }
                    }
                }
            }
            walks.retain(|(_, queue)| !queue.is_empty());
        }
        if let Some(&(last, _)) = walks.first() {
            self.merge(old, last);
        }
    }
}
