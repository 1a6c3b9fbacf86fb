//! Heuristics, weights, and the key that orders the open list.

use crate::Error;
use crate::grid::{Cost, Costs, Diagonal, Graph, Pos};

named_values! {
    /// The estimate H of the cost from a cell to the goal.
    ///
    /// ```
    /// use pathscope::Heuristic;
    /// assert_eq!("manhattan".parse(), Ok(Heuristic::Manhattan));
    /// ```
    pub enum Heuristic as "heuristic" {
        /// The cheapest eight-way walk on open ground.
        Octile = "octile",
        /// Columns plus rows. Overestimates when diagonals are allowed.
        Manhattan = "manhattan",
        /// The straight line. Overestimates when a diagonal costs less than √2 straight steps.
        Euclidean = "euclidean",
        /// The larger of columns and rows.
        Chebyshev = "chebyshev",
        /// No estimate.
        Zero = "zero",
        /// A bound from the true distances to up to eight far-apart cells, or the default estimate if that
        /// is larger. A solver measures them when it is made.
        Landmarks = "landmarks",
    }
    unlisted {
        /// Only for `check_search`: the log is judged by the h that it prints.
        Own = "own",
    }
}

pub(crate) const MAX_WEIGHT: f64 = 100.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Priority {
    heuristic: Heuristic,
    /// The G and H weights as the user gave them.
    weights: [f64; 2],
    /// All heuristics but the Euclidean are a sum over the longer and the shorter offset.
    per_long: Cost,
    per_short: Cost,
    /// The weights as whole numbers, or `None` when they are equal and so cancel out.
    scaled: Option<[u64; 2]>,
}

/// In millionths, or in smaller parts if a weight is tiny. One that is not zero never becomes it.
fn in_whole_numbers(weights: [f64; 2]) -> [u64; 2] {
    let mut parts = weights.map(|weight| weight * 1e6);
    while parts.iter().any(|&part| part > 0.0 && part < 1000.0) && parts[0].max(parts[1]) <= MAX_WEIGHT * 1e5
    {
        parts = parts.map(|part| part * 10.0);
    }
    parts.map(|part| (part.round() as u64).max(u64::from(part > 0.0)))
}

impl Priority {
    pub fn new(heuristic: Heuristic, weights: [f64; 2], Graph { costs, rule, .. }: &Graph) -> Self {
        let (per_long, per_short) = match heuristic {
            Heuristic::Landmarks if *rule == Diagonal::Never => (costs.straight, costs.straight),
            Heuristic::Octile | Heuristic::Landmarks => (costs.straight, costs.diagonal - costs.straight),
            Heuristic::Manhattan => (costs.straight, costs.straight),
            Heuristic::Chebyshev | Heuristic::Euclidean => (costs.straight, 0),
            Heuristic::Zero | Heuristic::Own => (0, 0),
        };
        let cancel = weights[0] > 0.0 && (weights[0] == weights[1] || heuristic == Heuristic::Zero);
        let scaled = (!cancel).then(|| in_whole_numbers(weights));
        Self { heuristic, weights, per_long, per_short, scaled }
    }

    pub fn check_weight(name: &'static str, weight: f64) -> Result<(), Error> {
        if (0.0..=MAX_WEIGHT).contains(&weight) {
            Ok(())
        } else {
            Err(Error::bad_value(name, &format!("a number from 0 to {}", MAX_WEIGHT as u32)))
        }
    }

    #[inline(always)]
    pub fn h(&self, at: Pos, goal: Pos) -> Cost {
        if self.heuristic == Heuristic::Euclidean {
            return (at.distance(goal) * self.per_long as f64) as Cost;
        }
        self.plain_h(at, goal)
    }

    /// Whether the key is `g + plain_h`.
    pub fn is_plain(&self) -> bool {
        self.heuristic != Heuristic::Euclidean && self.scaled.is_none()
    }

    #[inline(always)]
    pub fn plain_h(&self, at: Pos, goal: Pos) -> Cost {
        let (long, short) = at.offsets(goal);
        Cost::from(long) * self.per_long + Cost::from(short) * self.per_short
    }

    /// Proportional to f. Equal f gives equal keys, whatever the weights.
    #[inline(always)]
    pub fn key(&self, g: Cost, h: Cost) -> u64 {
        let Some([of_g, of_h]) = self.scaled else { return g + h };
        // The weighted sum needs 96 bits. It is built from halves and scaled back into 64.
        let shift = (of_g | of_h | 1).ilog2();
        let high = (g >> 32) * of_g + (h >> 32) * of_h;
        let low = (g & 0xFFFF_FFFF) * of_g + (h & 0xFFFF_FFFF) * of_h;
        (high << (32 - shift)) + (low >> shift)
    }

    pub fn f(&self, g: f64, h: f64) -> f64 {
        self.weights[0] * g + self.weights[1] * h
    }

    pub fn ignores_g(&self) -> bool {
        self.scaled.is_some_and(|[of_g, _]| of_g == 0)
    }

    /// Whether weighted H can fall by more over one step than weighted G rises.
    pub fn overestimates(&self, rule: Diagonal, costs: &Costs) -> bool {
        let [of_g, of_h] = self.scaled.unwrap_or([1, 1]).map(|weight| weight as f64);
        let exceeds = |step: Pos, cost: Cost| {
            of_h * self.h(step, Pos::default()) as f64 > of_g * cost as f64 * (1.0 + 1e-14)
        };
        exceeds(Pos::new(1, 0), costs.straight)
            || rule != Diagonal::Never && exceeds(Pos::new(1, 1), costs.diagonal)
    }
}
