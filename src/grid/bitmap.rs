//! One bit a cell, with a border of zeros so that neighbours need no range checks.

#[derive(Debug, Clone, Default)]
pub(crate) struct Bitmap {
    words: Vec<u64>,
    /// Words in a row, border included.
    pub stride: usize,
}

impl Bitmap {
    /// Cell `(x, y)` is bit `x + 1` of row `y + 1`. Rows are added up to a multiple of 64.
    pub fn new(width: usize, height: usize) -> Self {
        let stride = (width + 2).div_ceil(64);
        Self { words: vec![0; stride * (height + 2).next_multiple_of(64)], stride }
    }

    pub fn rows(&self) -> usize {
        self.words.len() / self.stride
    }

    /// Every row, one after another.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Row `index`, where 0 is the border.
    pub fn row(&self, index: usize) -> &[u64] {
        &self.words[index * self.stride..][..self.stride]
    }

    pub fn row_mut(&mut self, index: usize) -> &mut [u64] {
        &mut self.words[index * self.stride..][..self.stride]
    }

    #[inline]
    fn address(&self, x: i32, y: i32) -> (usize, u64) {
        let column = (x + 1) as usize;
        ((y + 1) as usize * self.stride + column / 64, 1 << (column % 64))
    }

    /// Works up to one cell off the map.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> bool {
        let (word, bit) = self.address(x, y);
        self.words[word] & bit != 0
    }

    pub fn set(&mut self, x: i32, y: i32, on: bool) {
        let (word, bit) = self.address(x, y);
        self.words[word] = if on { self.words[word] | bit } else { self.words[word] & !bit };
    }

    /// Swaps x and y, a block of 64 by 64 bits at a time.
    pub fn transposed(&self) -> Self {
        let stride = self.rows() / 64;
        let mut words = vec![0; self.words.len()];
        for block_y in 0..stride {
            for block_x in 0..self.stride {
                let mut block: [u64; 64] = std::array::from_fn(|y| self.row(block_y * 64 + y)[block_x]);
                transpose(&mut block, 1);
                for (x, word) in block.into_iter().enumerate() {
                    words[(block_x * 64 + x) * stride + block_y] = word;
                }
            }
        }
        Self { words, stride }
    }

    /// Reverses every row, border and spare bits included.
    pub fn mirrored(&self) -> Self {
        let mut words: Vec<u64> = self.words.iter().map(|word| word.reverse_bits()).collect();
        words.chunks_mut(self.stride).for_each(<[u64]>::reverse);
        Self { words, stride: self.stride }
    }
}

/// Transposes every square of `N` words by `N` items, where an item has `bits` bits.
/// It swaps the off-diagonal quarters of squares of each size.
#[inline(always)]
pub(super) fn transpose<const N: usize>(block: &mut [u64; N], bits: usize) {
    for level in 0..N.ilog2() {
        let side = 1 << level;
        let shift = bits << level;
        let low_halves = u64::MAX / ((1 << shift) + 1);
        for pair in 0..N / 2 {
            let upper = pair + (pair & !(side - 1));
            let difference = (block[upper] >> shift ^ block[upper + side]) & low_halves;
            block[upper] ^= difference << shift;
            block[upper + side] ^= difference;
        }
    }
}

/// The 64 bits of a row that start at bit `start`, which may be negative. Zeros lie beyond its ends.
pub(super) fn bits_at(row: &[u64], start: isize) -> u64 {
    let word = |index: isize| row.get(index as usize).copied().unwrap_or(0);
    let index = start >> 6;
    let shift = start & 63;
    word(index) >> shift | word(index + 1) << 1 << (63 - shift)
}
