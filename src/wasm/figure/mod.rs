//! What a figure needs: a map, and a search on it that can be drawn at any step.

pub(super) mod grid;
mod repair;
pub(super) mod run;
mod teaching;
mod walk;
