//! Reads maps from text. Whatever is ambiguous is an error with its line and column.

#[cfg(feature = "formats")]
mod literal;
#[cfg(feature = "formats")]
mod moving_ai;
mod table;
mod typed;

use crate::{Error, Grid};

pub(crate) const MAX_MEGABYTES: usize = 64;

impl Grid {
    /// Reads a typed map: `.` floor, `#` wall, `S` start, `G` goal, `2` to `9` dearer floor.
    /// Also reads Moving AI `.map` files, and matrices of 0 and 1 as CSV, TSV, JSON or array literals.
    ///
    /// ```
    /// let grid = pathscope::Grid::parse("S.#\n.5G")?;
    /// assert_eq!((grid.width(), grid.start, grid.goal), (3, Some([0, 0]), Some([2, 1])));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, Error> {
        check_length(text.len())?;
        let text = text.trim_start_matches('\u{feff}');
        #[cfg(feature = "formats")]
        if let Some(grid) = moving_ai::read(text).or_else(|| literal::read(text)) {
            return grid;
        }
        typed::read(text)
    }
}

pub(crate) fn check_length(length: usize) -> Result<(), Error> {
    if length > MAX_MEGABYTES << 20 { Err(Error::TooMuchText { megabytes: MAX_MEGABYTES }) } else { Ok(()) }
}

/// The lines that are not blank, numbered from 1, whatever ends them.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all).filter(|(_, line)| !line.chars().all(is_blank))
}

/// White space, and the invisible marks that come along when text is copied from a page.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}' | '\u{1a}')
}
