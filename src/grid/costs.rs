//! Step costs as integers, so that ties are exact and a run is the same on every machine.

use super::{Dir, Pos};
use crate::Error;

/// Fixed point. The scale is chosen so that the most expensive path on the map is below 2⁶².
pub(crate) type Cost = u64;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Costs {
    pub straight: Cost,
    pub diagonal: Cost,
    /// What the user calls a straight step.
    pub unit: f64,
}

impl Costs {
    /// A straight step is at most 2³³, which leaves room for terrain up to 9 on the largest map.
    pub fn new(costs: [f64; 2]) -> Result<Self, Error> {
        // Both steps come out even, so the mean of two cells' terrain is exact as well.
        Self::scaled(costs, 33, 2)
    }

    /// A straight step is below 2 to the power of `bits`, and both steps are multiples of `factor`.
    pub(super) fn scaled([straight, diagonal]: [f64; 2], bits: u32, factor: u64) -> Result<Self, Error> {
        if !(straight <= diagonal && diagonal <= 2.0 * straight && (1e-100..=1e100).contains(&straight)) {
            let expected = "[straight, diagonal] with 0 < straight ≤ diagonal ≤ 2 × straight";
            return Err(Error::bad_value("costs", expected));
        }
        let (numerator, denominator) = fraction(diagonal / straight, (1 << bits) / factor);
        let (numerator, denominator) = (numerator * factor, denominator * factor);
        let shift = denominator.leading_zeros() + bits - 64;
        let step = denominator << shift;
        // Rounding must not carry a diagonal onto a limit that it was given short of.
        let least = if diagonal > straight { step + 2 } else { step };
        let most = if diagonal < 2.0 * straight { 2 * step - 2 } else { 2 * step };
        Ok(Self { straight: step, diagonal: (numerator << shift).clamp(least, most), unit: straight })
    }

    #[inline]
    pub fn step(&self, dir: Dir) -> Cost {
        if dir.is_diagonal() { self.diagonal } else { self.straight }
    }

    /// The cheapest eight-way walk on open ground.
    pub fn octile(&self, from: Pos, to: Pos) -> Cost {
        let (long, short) = from.offsets(to);
        Cost::from(long - short) * self.straight + Cost::from(short) * self.diagonal
    }

    /// The cost of a straight line that is `length` cells long.
    pub fn of_length(&self, length: f64) -> Cost {
        (length * self.straight as f64) as Cost
    }

    /// Converts to the user's units.
    pub fn real(&self, cost: Cost) -> f64 {
        cost as f64 * self.unit / self.straight as f64
    }
}

/// The simplest fraction that equals `ratio` as far as a float can tell: 7/5 for costs 10 and 14.
/// Its denominator is below `limit`.
fn fraction(ratio: f64, limit: u64) -> (u64, u64) {
    // Euclid's algorithm on the float's exact value gives its continued fraction.
    let mut a = (ratio * (1u64 << 52) as f64) as u64;
    let mut b = 1u64 << 52;
    let mut before = (0u64, 1u64);
    let mut best = (1u64, 0u64);
    while b != 0 {
        let next = (a / b * best.0 + before.0, a / b * best.1 + before.1);
        if next.1 >= limit {
            break;
        }
        before = std::mem::replace(&mut best, next);
        (a, b) = (b, a % b);
        if (best.0 as f64 / best.1 as f64 - ratio).abs() <= f64::EPSILON {
            break;
        }
    }
    best
}
