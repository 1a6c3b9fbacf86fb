//! What each terrain digit costs.

use super::{Cost, Costs, Dir, FLOOR, MAX_TERRAIN, Map};
use crate::Error;
use serde::ser::{Serialize, SerializeStruct, Serializer};

const DIGITS: usize = MAX_TERRAIN as usize + 1;
const NAMES: [&str; DIGITS] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
const EXPECTED: &str =
    "digits from 1 to 9, each with a multiplier from 0.01 to 1000, such as \"2:0.5 3:2.5\"";
/// Half a step is a multiple of 1000, so a multiplier with three decimals is exact.
const STEP_FACTOR: u64 = 2000;
/// A finer scale would gain nothing, since straight lines are measured as floats.
const MAX_STEP_BITS: u32 = 38;

/// How many times as expensive as a plain step each terrain digit is. By default a digit is its own multiplier.
///
/// ```
/// use pathscope::{Options, TerrainMultipliers};
/// let options = Options::builder().terrain_multipliers([(2, 0.5), (3, 2.5)]).build();
/// assert_eq!(options.terrain_multipliers, "2:0.5 3:2.5".parse::<TerrainMultipliers>()?);
/// assert_eq!((options.terrain_multipliers.get(2), options.terrain_multipliers.get(4)), (Some(0.5), Some(4.0)));
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TerrainMultipliers([f64; DIGITS]);

impl Default for TerrainMultipliers {
    fn default() -> Self {
        Self(std::array::from_fn(|digit| digit as f64))
    }
}

impl TerrainMultipliers {
    /// Gives the multiplier of `digit`, if that is a digit from 1 to 9.
    pub fn get(&self, digit: u8) -> Option<f64> {
        self.0.get(usize::from(digit)).copied().filter(|_| digit >= FLOOR)
    }

    fn check(self) -> Result<Self, Error> {
        let is_valid = self.0[0] == 0.0 && self.0[1..].iter().all(|times| (0.01..=1000.0).contains(times));
        if is_valid { Ok(self) } else { Err(Error::bad_value("terrainMultipliers", EXPECTED)) }
    }
}

/// A solver refuses the result if a digit or a multiplier is out of range.
impl FromIterator<(u8, f64)> for TerrainMultipliers {
    fn from_iter<Pairs: IntoIterator<Item = (u8, f64)>>(pairs: Pairs) -> Self {
        let mut all = Self::default();
        for (digit, times) in pairs {
            match all.get(digit) {
                Some(_) => all.0[usize::from(digit)] = times,
                None => all.0[0] = f64::NAN,
            }
        }
        all
    }
}

impl<const COUNT: usize> From<[(u8, f64); COUNT]> for TerrainMultipliers {
    fn from(pairs: [(u8, f64); COUNT]) -> Self {
        pairs.into_iter().collect()
    }
}

impl TerrainMultipliers {
    /// Reads `2:0.5 3:2.5`. `number` reads one number, so that the wasm can leave that to JavaScript.
    pub(crate) fn read(text: &str, number: impl Fn(&str) -> Option<f64>) -> Result<Self, Error> {
        let mut words = text.split([' ', ',', ';', ':', '=', '\t', '\n']).filter(|word| !word.is_empty());
        let pairs = std::iter::from_fn(|| {
            let digit = NAMES.iter().position(|&name| Some(name) == words.clone().next()).unwrap_or(0);
            words.next()?;
            Some((digit as u8, words.next().and_then(&number).unwrap_or(f64::NAN)))
        });
        pairs.collect::<Self>().check()
    }
}

impl std::str::FromStr for TerrainMultipliers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, |word| word.parse().ok())
    }
}

/// It lists only the digits that have another multiplier than their own.
impl Serialize for TerrainMultipliers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let changed = || (1..DIGITS).filter(|&digit| self.0[digit] != digit as f64);
        let mut fields = serializer.serialize_struct("TerrainMultipliers", changed().count())?;
        changed().try_for_each(|digit| fields.serialize_field(NAMES[digit], &self.0[digit]))?;
        fields.end()
    }
}

/// The cost of half a step on each terrain. The scale does not depend on the cells, so costs outlast an edit.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TerrainPrices {
    /// For a straight step, and for a diagonal step.
    halves: [[Cost; DIGITS]; 2],
    /// The steps that estimates go by. With the default multipliers, they are those of plain floor.
    pub cheapest: Costs,
    /// Whether every step on this map costs what `cheapest` says.
    pub is_uniform: bool,
    pub has_cheap_diagonals: bool,
}

impl TerrainPrices {
    pub fn new(map: &Map, costs: [f64; 2], multipliers: TerrainMultipliers) -> Result<Self, Error> {
        let TerrainMultipliers(times) = multipliers.check()?;
        let is_default = multipliers == TerrainMultipliers::default();
        let plain = if is_default {
            Costs::new(costs)?
        } else {
            let most = times.iter().fold(1.0, |most: f64, &each| most.max(each)) * map.around.len() as f64;
            Costs::scaled(costs, (60 - (most as u64).ilog2()).min(MAX_STEP_BITS), STEP_FACTOR)?
        };
        let half_of = |step: Cost| times.map(|each| ((step / 2) as f64 * each + 0.5) as Cost);
        let mut halves = [half_of(plain.straight), half_of(plain.diagonal)];
        // Rounding must not make a diagonal step more expensive than two straight steps.
        (0..DIGITS).for_each(|digit| halves[1][digit] = halves[1][digit].min(2 * halves[0][digit]));
        let present = || (1..DIGITS).filter(|&digit| map.count_of(digit as u8) > 0);
        let lowest = present()
            .min_by_key(|&digit| halves[0][digit] + halves[1][digit])
            .filter(|_| !is_default)
            .unwrap_or(1);
        let [straight, diagonal] = halves.map(|row| 2 * row[lowest]);
        let cheapest =
            Costs { straight, diagonal, unit: if is_default { plain.unit } else { plain.real(straight) } };
        let is_uniform = present().all(|digit| times[digit] == times[lowest]);
        let has_cheap_diagonals = (1..DIGITS).all(|digit| halves[1][digit] < 2 * halves[0][digit]);
        Ok(Self { halves, cheapest, is_uniform, has_cheap_diagonals })
    }

    #[inline]
    pub fn half_step(&self, terrain: u8, dir: Dir) -> Cost {
        self.halves[usize::from(dir.is_diagonal())][usize::from(terrain)]
    }

    /// How many times as expensive as the steps of `cheapest` a terrain is.
    pub fn weight(&self, terrain: u8) -> f64 {
        2.0 * self.halves[0][usize::from(terrain)] as f64 / self.cheapest.straight as f64
    }
}
