//! Reads a map file in two steps: `find` gets a table of symbols out of it, and `reading` gives each its meaning.

mod evidence;
mod find;
mod guess;
mod options;
mod reading;
mod table;
mod values;

use super::check_length;
use crate::note::{Meaning, Note};
use crate::{Error, Grid};
pub use options::ParseOptions;
pub(crate) use reading::Reading;
pub(crate) use table::{Choices, Symbol};

pub(super) fn read(text: &str) -> Result<Grid, Error> {
    Grid::parse_with(text, &ParseOptions::default())
}

impl Grid {
    /// Reads a map in any format.
    ///
    /// - `file` is the text or the bytes of the map's file.
    /// - `options` says what symbols mean, and which layer or level to read. It overrides the reader's guesses.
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
