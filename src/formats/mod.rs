//! Reads maps. `typed` reads our own format, and `files` reads every other format around it.

#[cfg(feature = "formats")]
pub(crate) mod files;
mod lines;
pub(crate) mod typed;

use crate::{Error, Grid};
#[cfg(feature = "formats")]
use files::read;
#[cfg(not(feature = "formats"))]
use typed::read;

pub(crate) const MAX_MEGABYTES: usize = 64;

impl Grid {
    /// Reads `text` as a typed map: `.` floor, `#` wall, `S` start, `G` goal, `2` to `9` more expensive floor.
    /// With the `formats` feature it also reads other text mazes, matrices, and Moving AI, Tiled, LDtk and PGM files.
    ///
    /// ```
    /// let grid = pathscope::Grid::parse("S.#\n.5G")?;
    /// assert_eq!((grid.width(), grid.start, grid.goal), (3, Some([0, 0]), Some([2, 1])));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, Error> {
        read(text)
    }
}

pub(crate) fn check_length(length: usize) -> Result<(), Error> {
    if length > MAX_MEGABYTES << 20 { Err(Error::TooMuchText { megabytes: MAX_MEGABYTES }) } else { Ok(()) }
}
