//! The eight directions, sets of them, and the order in which a search tries them.

use crate::Error;
use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

/// One of eight directions, clockwise from up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dir(u8);

impl Dir {
    pub const UP: Self = Self(0);
    pub const RIGHT: Self = Self(2);
    pub const DOWN: Self = Self(4);
    pub const LEFT: Self = Self(6);

    pub const fn new(index: usize) -> Self {
        Self(index as u8 & 7)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize & 7
    }

    pub const fn dx(self) -> i32 {
        self.digit(0x0111_0FFF)
    }

    pub const fn dy(self) -> i32 {
        self.digit(0xFF01_110F)
    }

    /// This direction's hex digit, from the left, with F as -1. Two shifts are faster than a table.
    const fn digit(self, digits: u32) -> i32 {
        (digits << (4 * self.index())) as i32 >> 28
    }

    pub const fn is_diagonal(self) -> bool {
        self.0 & 1 == 1
    }

    /// Turns clockwise by eighths of a circle.
    pub const fn turn(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) & 7)
    }
}

/// A set of directions: the direction byte, in which up is 0x01 and up-left 0x80.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0xFF);
    pub const STRAIGHT: Self = Self(0x55);

    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub const fn only(dir: Dir) -> Self {
        Self(1 << dir.index())
    }

    pub const fn byte(self) -> u8 {
        self.0
    }

    /// Its place in a table of all 256 sets.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn contains(self, dir: Dir) -> bool {
        self.0 & Self::only(dir).0 != 0
    }

    pub const fn without(self, dir: Dir) -> Self {
        Self(self.0 & !Self::only(dir).0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Turns each member clockwise by eighths of a circle.
    pub const fn turn(self, eighths: i8) -> Self {
        Self(self.0.rotate_left(eighths as u32))
    }

    /// Clockwise from up.
    #[inline(always)]
    pub fn first(self) -> Option<Dir> {
        (!self.is_empty()).then(|| Dir::new(self.0.trailing_zeros() as usize))
    }

    pub fn iter(self) -> impl Iterator<Item = Dir> {
        Dir::all().filter(move |&dir| self.contains(dir))
    }
}

impl BitAnd for Directions {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Directions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Directions {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Dir> for Directions {
    fn from_iter<I: IntoIterator<Item = Dir>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, |set, dir| set | Self::only(dir))
    }
}

const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/// The order in which a node's neighbours are tried, as compass points with N up.
/// Those left out follow, clockwise from N. By default that is all of them.
///
/// ```
/// let order: pathscope::Order = "N S E W".parse()?;
/// assert_eq!(order.to_string(), "N S E W NE SE SW NW");
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    dirs: [Dir; 8],
    /// Then the first of a set is its lowest bit, which is much quicker to find.
    is_clockwise: bool,
}

impl Order {
    fn new(dirs: [Dir; 8]) -> Self {
        Self { dirs, is_clockwise: dirs.into_iter().eq(Dir::all()) }
    }

    #[inline(always)]
    pub(crate) fn is_clockwise(&self) -> bool {
        self.is_clockwise
    }

    /// The member of a set that comes first.
    #[inline(always)]
    pub(crate) fn first(&self, set: Directions) -> Option<Dir> {
        if set.is_empty() {
            None
        } else if self.is_clockwise {
            Some(Dir::new(set.0.trailing_zeros() as usize))
        } else {
            Some(self.first_listed(set))
        }
    }

    #[cold]
    #[inline(never)]
    fn first_listed(&self, set: Directions) -> Dir {
        self.dirs.into_iter().find(|&dir| set.contains(dir)).unwrap_or(Dir::UP)
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::new(std::array::from_fn(Dir::new))
    }
}

impl std::str::FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut listed = Vec::new();
        for name in
            text.split(|symbol: char| symbol.is_whitespace() || symbol == ',').filter(|name| !name.is_empty())
        {
            let dir = COMPASS.iter().position(|point| point.eq_ignore_ascii_case(name)).map(Dir::new);
            let Some(dir) = dir.filter(|dir| !listed.contains(dir)) else {
                let expected =
                    format!("compass points such as \"N S E W\", each at most once, not \"{text}\"");
                return Err(Error::bad_value("order", &expected));
            };
            listed.push(dir);
        }
        let left_out = !listed.iter().copied().collect::<Directions>();
        listed.extend(left_out.iter());
        Ok(Self::new(std::array::from_fn(|index| listed[index])))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.dirs.map(|dir| COMPASS[dir.index()]).join(" "))
    }
}

impl fmt::Debug for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Order({self})")
    }
}

impl serde::Serialize for Order {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
