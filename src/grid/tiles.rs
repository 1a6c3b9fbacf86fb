//! A value for each cell, in tiles allocated on first touch, so that memory follows the search.

use super::{Map, Pos};
use std::rc::Rc;

const SIDE_BITS: i32 = 5;
const SIDE: i32 = 1 << SIDE_BITS;
const AREA: usize = (SIDE * SIDE) as usize;
/// A failed allocation aborts. So every so many tiles we check that this much is still to be had.
const HEADROOM: usize = 16 << 20;
const TILES_BETWEEN_CHECKS: usize = 128;
/// A check also grows wasm memory in one step, where a step for each few tiles would stall the page.
const FIRST_CHECK: usize = 16;

/// A copy of some tiles.
pub(crate) struct Frozen<T>(Vec<Option<Rc<[T; AREA]>>>);

#[derive(Clone)]
pub(crate) struct Tiles<T> {
    tiles: Vec<Option<Box<[T; AREA]>>>,
    across: i32,
    allocated: usize,
    starved: bool,
}

impl<T: Copy + Default> Tiles<T> {
    pub fn new(map: &Map) -> Self {
        let [across, down] = [map.width, map.height].map(|side| (side + SIDE - 1) >> SIDE_BITS);
        Self { tiles: vec![None; (across * down) as usize], across, allocated: 0, starved: false }
    }

    #[inline]
    fn address(&self, at: Pos) -> (usize, usize) {
        let tile = (at.y >> SIDE_BITS) * self.across + (at.x >> SIDE_BITS);
        (tile as usize, ((at.y & (SIDE - 1)) << SIDE_BITS | at.x & (SIDE - 1)) as usize)
    }

    #[inline]
    pub fn get(&self, at: Pos) -> T {
        let (tile, cell) = self.address(at);
        self.tiles[tile].as_ref().map_or_else(T::default, |tile| tile[cell])
    }

    #[inline]
    pub fn get_mut(&mut self, at: Pos) -> &mut T {
        let (tile, cell) = self.address(at);
        &mut self.tiles[tile].get_or_insert_with(|| allocate(&mut self.allocated, &mut self.starved))[cell]
    }

    /// Copies row `y` into the start of `row`, at least as far as these columns go.
    pub fn copy_row(&self, y: i32, [first, last]: [i32; 2], row: &mut [T]) {
        let strips = row.as_chunks_mut::<{ SIDE as usize }>().0;
        for column in first >> SIDE_BITS..=last >> SIDE_BITS {
            let (tile, cell) = self.address(Pos::new(column << SIDE_BITS, y));
            let strip = self.tiles[tile].as_ref().and_then(|tile| tile[cell..].first_chunk());
            strips[column as usize] = strip.copied().unwrap_or([T::default(); SIDE as usize]);
        }
    }

    /// Memory is about to run out; the owner should stop and `release`.
    #[inline]
    pub fn is_starved(&self) -> bool {
        self.starved
    }

    pub fn bytes(&self) -> usize {
        self.allocated * size_of::<[T; AREA]>()
    }

    pub fn release(&mut self) {
        self.tiles.fill(None);
        self.allocated = 0;
        self.starved = false;
    }
}

impl<T: Copy + PartialEq> Tiles<T> {
    /// The copy shares each tile that has not changed since an earlier one.
    pub fn freeze(&self, earlier: Option<&Frozen<T>>) -> Frozen<T> {
        let copy = |(index, tile): (usize, &Option<Box<[T; AREA]>>)| {
            let tile = tile.as_deref()?;
            let unchanged = earlier.and_then(|earlier| earlier.0[index].clone()).filter(|old| **old == *tile);
            Some(unchanged.unwrap_or_else(|| Rc::new(*tile)))
        };
        Frozen(self.tiles.iter().enumerate().map(copy).collect())
    }

    pub fn thaw(&mut self, frozen: &Frozen<T>) {
        self.tiles = frozen.0.iter().map(|tile| tile.as_deref().copied().map(Box::new)).collect();
        self.allocated = self.tiles.iter().flatten().count();
    }
}

#[cold]
#[inline(never)]
fn allocate<T: Copy + Default>(allocated: &mut usize, starved: &mut bool) -> Box<[T; AREA]> {
    *allocated += 1;
    if *allocated % TILES_BETWEEN_CHECKS == FIRST_CHECK {
        let mut probe = Vec::<u8>::new();
        *starved |= probe.try_reserve_exact(HEADROOM).is_err();
        std::hint::black_box(probe);
    }
    Box::new([T::default(); AREA])
}
