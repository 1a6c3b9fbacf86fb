//! A search with its own copy of a map, which takes in edits at a cost that follows them.

use super::Options;
use crate::Error;
use crate::algorithms::Method;
use crate::grid::{Connectivity, Footprint, Map, Pos, Version};
use crate::search::Search;
use crate::size::IS_SMALL_BUILD;
use std::sync::{Arc, OnceLock};

/// When more than one cell in this many is edited, making the tables afresh is quicker than repairing them.
const CELLS_PER_REPAIR: usize = 256;
const ALWAYS_REPAIRED: usize = 16;

pub(crate) struct Searcher {
    options: Options,
    /// It is missing only while the map is being edited, since a search shares the map.
    search: Option<Box<dyn Search>>,
    cells: Arc<Map>,
    /// For a unit of several cells, where it can stand.
    positions: Option<(Footprint, Arc<Map>)>,
    /// That of the map which `cells` was last made equal to.
    source: Version,
    /// They are found when they are first needed.
    regions: OnceLock<Connectivity>,
    /// What the latest `prepare` reported, once it was done.
    prepared_work: Option<u64>,
}

impl Searcher {
    /// It does no precomputing yet.
    pub fn new(map: &Arc<Map>, options: Options) -> Result<Self, Error> {
        let positions = options.footprint()?.map(|footprint| (footprint, Arc::new(footprint.positions(map))));
        let source = map.journal.version();
        let mut searcher = Self {
            options,
            search: None,
            cells: map.clone(),
            positions,
            source,
            regions: OnceLock::new(),
            prepared_work: None,
        };
        searcher.search = Some(searcher.build()?);
        Ok(searcher)
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn method(&self) -> Method {
        self.options.algorithm.into()
    }

    pub fn cells(&self) -> &Map {
        &self.cells
    }

    pub fn search(&self) -> &dyn Search {
        self.search.as_deref().expect("a search outside of an edit")
    }

    pub fn search_mut(&mut self) -> &mut dyn Search {
        self.search.as_deref_mut().expect("a search outside of an edit")
    }

    pub fn regions(&self) -> &Connectivity {
        let graph = self.search().graph();
        self.regions.get_or_init(|| Connectivity::new(&graph.map, graph.rule))
    }

    /// Does about `budget` of the precomputing, and returns whether that is done.
    pub fn prepare(&mut self, budget: u64) -> Result<bool, Error> {
        if self.prepared_work.is_none() {
            let preparation = self.search_mut().prepare(budget)?;
            self.prepared_work = (preparation.share >= 1.0).then_some(preparation.work);
        }
        Ok(self.prepared_work.is_some())
    }

    /// About the memory that it takes. A table has about two bytes for each read that made it.
    pub fn bytes(&self) -> usize {
        let maps = self.cells.bytes() + self.positions.as_ref().map_or(0, |(_, positions)| positions.bytes());
        let tables = 2 * self.prepared_work.unwrap_or(0) as usize;
        maps + tables + self.search().bytes() + self.regions.get().map_or(0, Connectivity::bytes)
    }

    /// Takes the cells of a map of the same size. See `edit`.
    pub fn update(&mut self, map: &Map) -> Result<(), Error> {
        if [map.width, map.height] != [self.cells.width, self.cells.height] {
            let size = format!("{} by {}, like the solver's own", self.cells.width, self.cells.height);
            return Err(Error::bad_value("grid", &size));
        }
        self.edit(&map.differences_from(&self.cells, self.source))?;
        self.source = map.journal.version();
        Ok(())
    }

    /// Gives cells new values. If the algorithm refuses the new map, it keeps the old one.
    /// Either way, the search must then be prepared and begun again.
    pub fn edit(&mut self, changes: &[(Pos, u8)]) -> Result<(), Error> {
        if changes.is_empty() {
            return Ok(());
        }
        let old: Vec<_> = changes.iter().map(|&(at, _)| (at, self.cells.value(at))).collect();
        let tables = self.search.take().and_then(|mut search| search.take_tables());
        let mut edited = self.write(changes);
        let mut result = Ok(());
        let mut search = self.build().or_else(|refusal| {
            result = Err(refusal);
            self.write(&old);
            edited.clear();
            self.build()
        })?;
        let is_small = edited.len() <= ALWAYS_REPAIRED + self.cells.around.len() / CELLS_PER_REPAIR;
        if let Some(tables) = tables.filter(|_| is_small && !IS_SMALL_BUILD) {
            search.adopt_tables(tables, &edited);
        }
        match self.regions.get_mut().filter(|regions| is_small && !regions.is_worn()) {
            Some(regions) => edited.iter().for_each(|&at| regions.set(at, search.graph().map.is_free(at))),
            None => drop(self.regions.take()),
        }
        self.search = Some(search);
        self.prepared_work = None;
        result
    }

    fn build(&self) -> Result<Box<dyn Search>, Error> {
        let positions = self.positions.as_ref().map_or(&self.cells, |(_, positions)| positions);
        self.method().build(&self.options.config_on(positions.clone())?)
    }

    /// Gives the positions whose values have changed.
    fn write(&mut self, changes: &[(Pos, u8)]) -> Vec<Pos> {
        let cells = Arc::make_mut(&mut self.cells);
        changes.iter().for_each(|&(at, value)| cells.set(at, value));
        let Some((footprint, positions)) = &mut self.positions else {
            return changes.iter().map(|&(at, _)| at).collect();
        };
        let positions = Arc::make_mut(positions);
        let values = if changes.len() * (self.options.unit_size as usize).pow(2) < cells.around.len() {
            changes.iter().flat_map(|&(at, _)| footprint.positions_over(cells, at)).collect()
        } else {
            let whole = footprint.positions(cells);
            whole.differences_from(positions, positions.journal.version())
        };
        let mut edited = Vec::new();
        for (at, value) in values {
            edited.extend((positions.value(at) != value).then_some(at));
            positions.set(at, value);
        }
        edited
    }
}
