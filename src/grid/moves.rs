//! The one rule for which steps are legal.

use super::Directions;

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
    pub(crate) fn legal(self, free: Directions) -> Directions {
        let passable = match self {
            Self::NoCornerCutting => free.turn(1) & free.turn(-1),
            Self::OneCorner => free.turn(1) | free.turn(-1),
            Self::Always => Directions::ALL,
            Self::Never => Directions::NONE,
        };
        free & (Directions::STRAIGHT | passable)
    }

    /// The steps that exist on open ground.
    pub(crate) fn directions(self) -> Directions {
        self.legal(Directions::ALL)
    }

    /// The rule for a line that touches a corner. Four-way movers have no diagonals to go by.
    pub(crate) fn for_sight(self) -> Self {
        if self == Self::Never { Self::NoCornerCutting } else { self }
    }
}
