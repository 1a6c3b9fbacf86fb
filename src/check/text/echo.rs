//! Leaves out a program's own printout of the map, whose rows of 0 and 1 look like cells.

use super::items::{Item, Unit};
use crate::Error;
use crate::grid::{Map, Pos};

pub(super) struct Echo<'a> {
    map: &'a Map,
    /// Lines that have spelt out the map so far.
    held: Vec<Unit<'a>>,
    matched: i32,
    /// What the printout has for the first cell.
    first: f64,
}

impl<'a> Echo<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self { map, held: Vec::new(), matched: 0, first: 0.0 }
    }

    fn spells(&mut self, items: &[Item]) -> bool {
        items.iter().all(|item| match item {
            &Item::Number(value, _) => {
                let at = Pos::new(self.matched % self.map.width, self.matched / self.map.width);
                if self.matched == 0 {
                    self.first = value;
                }
                self.matched += 1;
                let is_like_first =
                    self.map.contains(at) && self.map.is_free(at) == self.map.is_free(Pos::new(0, 0));
                self.map.contains(at)
                    && (value == 0.0 || value == 1.0)
                    && (value == self.first) == is_like_first
            }
            Item::Group(inside, _) => {
                !matches!(inside[..], [Item::Number(..), Item::Number(..)]) && self.spells(inside)
            }
            _ => true,
        })
    }

    /// Hands on each line, as soon as it is known whether it belongs to a printout.
    pub fn pass(
        &mut self,
        unit: Unit<'a>,
        take: &mut dyn FnMut(Unit<'a>, bool) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let before = self.matched;
        // A row of one or two cells cannot be told from a cell.
        let is_row =
            self.spells(&unit.items) && self.matched - before > 2 && self.matched % self.map.width == 0;
        let is_whole = is_row && self.matched == self.map.width * self.map.height;
        let is_bare_line = self.held.is_empty() && !matches!(unit.items.last(), Some(Item::Group(..)));
        self.held.push(unit);
        if is_row && !is_whole {
            return Ok(());
        }
        self.matched = 0;
        self.held.drain(..).try_for_each(|unit| take(unit, is_whole && !is_bare_line))
    }

    pub fn rest(self) -> Vec<Unit<'a>> {
        self.held
    }
}
