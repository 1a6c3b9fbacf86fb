//! Times repeated full-speed solves with a clock that may tick only once a millisecond, or slower.

use super::{Clock, SLICE};
use crate::Error;
use crate::grid::Pos;
use crate::search::{Search, Status};

const SAMPLES: u32 = 5;
const SHORTEST_SAMPLE_MS: f64 = 10.0;
const TICKS_IN_A_SAMPLE: f64 = 10.0;
/// Slow searches settle for two samples.
const PATIENCE_MS: f64 = 500.0;

#[derive(Default)]
pub(super) struct Stopwatch {
    /// The time of one solve in the fastest sample.
    best_ms: Option<f64>,
    samples: u32,
    total_ms: f64,
    sample_ms: f64,
    sample_solves: u64,
    /// The shortest time that the clock has shown, which is at least one tick.
    tick_ms: Option<f64>,
    is_mid_solve: bool,
}

impl Stopwatch {
    pub fn is_done(&self) -> bool {
        self.samples >= SAMPLES || self.samples >= 2 && self.total_ms > PATIENCE_MS
    }

    pub fn milliseconds(&self) -> Option<f64> {
        self.best_ms.filter(|_| self.is_done())
    }

    /// Runs a slice of solves that each take `work`, and returns whether it has enough.
    pub fn advance(
        &mut self,
        search: &mut dyn Search,
        ends: [Pos; 2],
        work: u64,
        clock: Clock,
    ) -> Result<bool, Error> {
        let began = clock();
        for _ in 0..=4 * SLICE / (work + 64) {
            if !self.is_mid_solve {
                search.begin(ends[0], ends[1]);
            }
            self.is_mid_solve = search.run_for(4 * SLICE)? == Status::Running;
            self.sample_solves += u64::from(!self.is_mid_solve);
        }
        let elapsed = clock() - began;
        if elapsed > 0.0 {
            self.tick_ms = Some(self.tick_ms.map_or(elapsed, |tick| tick.min(elapsed)));
        }
        self.sample_ms += elapsed;
        let enough = SHORTEST_SAMPLE_MS.max(TICKS_IN_A_SAMPLE * self.tick_ms.unwrap_or(0.0));
        if !self.is_mid_solve && self.sample_ms >= enough {
            let each = self.sample_ms / self.sample_solves as f64;
            self.best_ms = Some(self.best_ms.map_or(each, |best| best.min(each)));
            self.samples += 1;
            self.total_ms += std::mem::take(&mut self.sample_ms);
            self.sample_solves = 0;
        }
        Ok(self.is_done())
    }
}
