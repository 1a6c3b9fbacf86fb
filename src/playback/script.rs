//! Who chooses each expansion: the search itself, someone else's log, or a student.

use super::recorder::Recorder;
use crate::Error;
use crate::search::{Limit, LoggedExpansion, Search, Status};

#[derive(Clone, Copy)]
pub(crate) enum Cue {
    Logged(LoggedExpansion),
    /// An open node, on the search's own terms.
    Picked(crate::grid::Pos),
}

impl Cue {
    fn expansion(self, search: &dyn Search) -> Option<LoggedExpansion> {
        match self {
            Self::Logged(logged) => Some(logged),
            Self::Picked(at) => search.expansion_of(at),
        }
    }
}

pub(super) struct Script(Option<Vec<Cue>>);

impl Script {
    pub fn new(log: Option<Vec<Cue>>) -> Self {
        Self(log)
    }

    pub fn has_log(&self) -> bool {
        self.0.is_some()
    }

    /// Returns whether it has come to the end.
    pub fn run(
        &self,
        search: &mut dyn Search,
        limit: Limit,
        mut recorder: Option<&mut Recorder>,
    ) -> Result<bool, Error> {
        let Some(log) = &self.0 else {
            return Ok(search.run(limit, recorder.map(|recorder| recorder as _))? != Status::Running);
        };
        loop {
            let progress = search.progress();
            let mut expanded = progress.stats.expanded;
            let must_pause =
                progress.work >= limit.work || recorder.as_ref().is_some_and(|recorder| recorder.is_paused());
            if !progress.is_mid_expansion {
                let next = log.get(expanded as usize).and_then(|cue| cue.expansion(search));
                let Some(logged) = next else { return Ok(true) };
                if must_pause || expanded >= limit.expanded {
                    return Ok(false);
                }
                search.follow(logged, recorder.as_deref_mut().map(|recorder| recorder as _));
                expanded += 1;
            } else if must_pause {
                return Ok(false);
            }
            search.run(Limit { expanded, ..limit }, recorder.as_deref_mut().map(|recorder| recorder as _))?;
        }
    }
}
