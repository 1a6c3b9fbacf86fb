//! Where a search keeps its nodes.

use crate::grid::{Cost, Directions, Map, Pos, Tiles};

/// Few enough to stay in the processor's cache.
const MAX_SLOTS: usize = 1 << 13;

/// Sixteen bytes. It belongs to the current query only if its stamp says so.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct StoredNode {
    pub g: Cost,
    /// Packed. The start is its own parent.
    parent: u32,
    stamp: u16,
    /// Where expanding this node has to look.
    pub directions: Directions,
    pub is_closed: bool,
}

impl StoredNode {
    pub fn parent(&self) -> Pos {
        Pos::unpack(self.parent)
    }

    #[inline(always)]
    pub(super) fn set_parent(&mut self, parent: Pos) {
        self.parent = parent.pack();
    }

    #[inline(always)]
    pub(super) fn is_of_same_query(&self, other: &Self) -> bool {
        self.stamp == other.stamp
    }
}

/// In tiles, scattered nodes would each cost a cache miss. So they go into a small table of hashed slots
/// first: a slot belongs to the first cell that asks for it in a query, and later ones use the tiles.
#[derive(Clone)]
pub(super) struct Nodes {
    /// Each with its packed cell. There are none for a search whose nodes lie close together.
    slots: Vec<(StoredNode, u32)>,
    tiles: Tiles<StoredNode>,
    stamp: u16,
}

impl Nodes {
    pub fn new(map: &Map, are_scattered: bool) -> Self {
        let slots = if are_scattered { (map.around.len() / 4).next_power_of_two().min(MAX_SLOTS) } else { 0 };
        Self { slots: vec![Default::default(); slots], tiles: Tiles::new(map), stamp: 1 }
    }

    /// Forgets every node without touching any.
    pub fn begin_query(&mut self) {
        if self.stamp == u16::MAX {
            self.release();
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    #[inline(always)]
    fn slot(&self, at: Pos) -> Option<usize> {
        if self.slots.is_empty() {
            return None;
        }
        let index = (at.pack().wrapping_mul(0x9E37_79B1) >> 19) as usize & (self.slots.len() - 1);
        let (node, cell) = &self.slots[index];
        ((*cell == at.pack()) | (node.stamp != self.stamp)).then_some(index)
    }

    /// A node of this query, not yet stored.
    #[inline(always)]
    pub fn open_node(&self, g: Cost, parent: Pos, directions: Directions) -> StoredNode {
        StoredNode { g, parent: parent.pack(), stamp: self.stamp, directions, is_closed: false }
    }

    pub fn find(&self, at: Pos) -> Option<StoredNode> {
        Some(self.get(at)).filter(|node| node.stamp == self.stamp)
    }

    /// For a cell that is known to be a node.
    #[inline(always)]
    pub fn get(&self, at: Pos) -> StoredNode {
        self.slot(at).map_or_else(|| self.tiles.get(at), |index| self.slots[index].0)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, at: Pos) -> &mut StoredNode {
        let Some(index) = self.slot(at) else { return self.tiles.get_mut(at) };
        let (node, cell) = &mut self.slots[index];
        *cell = at.pack();
        node
    }

    /// All the nodes of a search whose nodes lie close together.
    pub fn tiles_mut(&mut self) -> &mut Tiles<StoredNode> {
        &mut self.tiles
    }

    #[inline]
    pub fn is_starved(&self) -> bool {
        self.tiles.is_starved()
    }

    pub fn bytes(&self) -> usize {
        self.tiles.bytes()
    }

    /// See `Tiles::share`.
    pub fn share(&mut self) {
        self.tiles.share();
    }

    pub fn release(&mut self) {
        self.slots.fill(Default::default());
        self.tiles.release();
    }
}
