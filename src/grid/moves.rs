//! The one rule for which steps are legal.

use super::Dir;

named_values! {
    /// When a diagonal step may be taken. The side cells are the two that it passes between.
    ///
    /// ```
    /// use pathscope::Diagonal;
    /// assert_eq!("one-corner".parse(), Ok(Diagonal::OneCorner));
    /// ```
    pub enum Diagonal as "diagonal" {
        /// Both side cells are free.
        NoCornerCutting = "no-corner-cutting",
        /// At least one side cell is free.
        OneCorner = "one-corner",
        /// Even between two walls.
        Always = "always",
        /// Four-way movement.
        Never = "never",
    }
}

impl Diagonal {
    /// The legal steps from a cell, given the set of its neighbours that are free.
    #[inline]
    pub(crate) fn legal(self, free: u8) -> u8 {
        let (left, right) = (free.rotate_left(1), free.rotate_right(1));
        let passable = match self {
            Self::NoCornerCutting => left & right,
            Self::OneCorner => left | right,
            Self::Always => 0xFF,
            Self::Never => 0,
        };
        free & (Dir::STRAIGHTS | passable)
    }

    /// The steps that exist on open ground.
    pub(crate) fn directions(self) -> u8 {
        self.legal(0xFF)
    }

    /// The rule for a line that touches a corner. Four-way movers have no diagonals to go by.
    pub(crate) fn for_sight(self) -> Self {
        if self == Self::Never { Self::NoCornerCutting } else { self }
    }
}
