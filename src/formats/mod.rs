//! Reads maps in two steps: `find` gets a sheet of symbols out of a file, and `reading` gives each its meaning.

#[cfg(feature = "formats")]
mod find;
#[cfg(feature = "formats")]
mod guess;
mod lines;
#[cfg(feature = "formats")]
mod options;
#[cfg(feature = "formats")]
mod reading;
#[cfg(feature = "formats")]
mod sheet;
#[cfg(any(test, not(feature = "formats")))]
mod typed;

#[cfg(feature = "formats")]
use crate::note::{Meaning, Note};
use crate::{Error, Grid};
#[cfg(feature = "formats")]
pub use options::ParseOptions;
#[cfg(feature = "formats")]
pub(crate) use reading::Reading;
#[cfg(feature = "app")]
pub(crate) use sheet::{Choices, Symbol};

pub(crate) const MAX_MEGABYTES: usize = 64;

impl Grid {
    /// Reads a typed map: `.` floor, `#` wall, `S` start, `G` goal, `2` to `9` dearer floor.
    /// With the `formats` feature it also reads other text mazes, matrices, and Moving AI, Tiled, LDtk and PGM files.
    ///
    /// ```
    /// let grid = pathscope::Grid::parse("S.#\n.5G")?;
    /// assert_eq!((grid.width(), grid.start, grid.goal), (3, Some([0, 0]), Some([2, 1])));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, Error> {
        #[cfg(feature = "formats")]
        return Self::parse_with(text, &ParseOptions::default());
        #[cfg(not(feature = "formats"))]
        check_length(text.len()).and_then(|()| typed::read(text.trim_start_matches('\u{feff}')))
    }
}

#[cfg(feature = "formats")]
impl Grid {
    /// Reads a map from text or from a file's bytes, and takes `options` over its own guesses.
    ///
    /// ```
    /// use pathscope::{Grid, ParseOptions};
    ///
    /// let grid = Grid::parse_with("1,1,0\n1,0,1", &ParseOptions::default().wall(0))?;
    /// assert!(grid.is_wall([2, 0])?);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse_with(file: impl AsRef<[u8]>, options: &ParseOptions) -> Result<Self, Error> {
        let reading = Reading::new(file.as_ref(), options)?;
        reading.doubt.map_or(Ok(reading.grid), Err)
    }

    /// Each guess made in reading the map that could be wrong.
    ///
    /// ```
    /// let grid = pathscope::Grid::parse("0,1\n0,0")?;
    /// assert_eq!(grid.notes()[0].to_string(), "read \"1\" as wall");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

pub(crate) fn check_length(length: usize) -> Result<(), Error> {
    if length > MAX_MEGABYTES << 20 { Err(Error::TooMuchText { megabytes: MAX_MEGABYTES }) } else { Ok(()) }
}
