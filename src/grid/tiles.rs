//! A value for each cell, in tiles allocated on first touch, so that memory follows the search.

use super::{Map, Pos};
use std::sync::Arc;

const SIDE_BITS: i32 = 5;
const SIDE: i32 = 1 << SIDE_BITS;
const AREA: usize = (SIDE * SIDE) as usize;
/// A failed allocation aborts. So every so many tiles we check that this much is still to be had.
const HEADROOM: usize = 16 << 20;
const TILES_BETWEEN_CHECKS: usize = 128;
const FIRST_CHECK: usize = 16;

#[derive(Clone)]
pub(crate) struct Tiles<T> {
    tiles: Vec<Option<Box<[T; AREA]>>>,
    /// Those that a copy holds too. Writing to one makes it our own again. Empty until the first copy.
    shared: Vec<Option<Arc<[T; AREA]>>>,
    across: i32,
    allocated: usize,
    starved: bool,
}

impl<T: Copy + Default> Tiles<T> {
    pub fn new(map: &Map) -> Self {
        let [across, down] = [map.width, map.height].map(|side| (side + SIDE - 1) >> SIDE_BITS);
        Self {
            tiles: vec![None; (across * down) as usize],
            shared: Vec::new(),
            across,
            allocated: 0,
            starved: false,
        }
    }

    #[inline]
    fn address(&self, at: Pos) -> (usize, usize) {
        let tile = (at.y >> SIDE_BITS) * self.across + (at.x >> SIDE_BITS);
        (tile as usize, ((at.y & (SIDE - 1)) << SIDE_BITS | at.x & (SIDE - 1)) as usize)
    }

    #[inline]
    fn tile(&self, index: usize) -> Option<&[T; AREA]> {
        self.tiles[index].as_deref().or_else(|| self.shared.get(index)?.as_deref())
    }

    #[inline]
    pub fn get(&self, at: Pos) -> T {
        let (tile, cell) = self.address(at);
        self.tile(tile).map_or_else(T::default, |tile| tile[cell])
    }

    #[inline]
    pub fn get_mut(&mut self, at: Pos) -> &mut T {
        let (tile, cell) = self.address(at);
        let make = || allocate(&mut self.shared, tile, &mut self.allocated, &mut self.starved);
        &mut self.tiles[tile].get_or_insert_with(make)[cell]
    }

    /// Copies row `y` into the start of `row`, at least as far as these columns go.
    pub fn copy_row(&self, y: i32, [first, last]: [i32; 2], row: &mut [T]) {
        let strips = row.as_chunks_mut::<{ SIDE as usize }>().0;
        for column in first >> SIDE_BITS..=last >> SIDE_BITS {
            let (tile, cell) = self.address(Pos::new(column << SIDE_BITS, y));
            let strip = self.tile(tile).and_then(|tile| tile[cell..].first_chunk());
            strips[column as usize] = strip.copied().unwrap_or([T::default(); SIDE as usize]);
        }
    }

    /// Memory is about to run out; the owner should stop and `release`.
    #[inline]
    pub fn is_starved(&self) -> bool {
        self.starved
    }

    /// Counts a tile again each time that it was copied for writing.
    pub fn bytes(&self) -> usize {
        self.allocated * size_of::<[T; AREA]>()
    }

    pub fn release(&mut self) {
        self.tiles.fill(None);
        self.shared.clear();
        self.allocated = 0;
        self.starved = false;
    }

    /// Makes later clones share its tiles, so that each costs only those that are written afterwards.
    pub fn share(&mut self) {
        self.shared.resize(self.tiles.len(), None);
        for (own, shared) in self.tiles.iter_mut().zip(&mut self.shared) {
            if let Some(tile) = own.take() {
                *shared = Some(tile.into());
            }
        }
    }
}

#[cold]
#[inline(never)]
fn allocate<T: Copy + Default>(
    shared: &mut [Option<Arc<[T; AREA]>>],
    index: usize,
    allocated: &mut usize,
    starved: &mut bool,
) -> Box<[T; AREA]> {
    *allocated += 1;
    if *allocated % TILES_BETWEEN_CHECKS == FIRST_CHECK {
        *starved |= !has_headroom();
    }
    Box::new(shared.get_mut(index).and_then(Option::take).map_or([T::default(); AREA], |tile| *tile))
}

/// Asking also grows wasm memory in one step, where a step for each small allocation would stall the page.
pub(crate) fn has_headroom() -> bool {
    let mut probe = Vec::<u8>::new();
    let has_room = probe.try_reserve_exact(HEADROOM).is_ok();
    std::hint::black_box(probe);
    has_room
}
