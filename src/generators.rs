//! Seeded maps. The same seed and size give the same map on every machine.

use crate::Error;
use crate::grid::{Dir, Directions, FLOOR, Grid, Map, Pos, WALL, check_size, region_cells};

named_values! {
    pub(crate) enum Pattern as "pattern" {
        Scatter = "scatter",
        Maze = "maze",
        Rooms = "rooms",
        Caves = "caves",
    }
}

/// `density` is the share of walls in a scatter. The endpoints lie far apart, and are connected.
pub(crate) fn generate(
    pattern: Pattern,
    [width, height]: [u32; 2],
    seed: u32,
    density: f64,
) -> Result<Grid, Error> {
    check_size(width, height)?;
    let cells = vec![WALL; (width * height) as usize];
    let random = fastrand::Rng::with_seed(seed.into());
    let mut plan = Plan { width: width as i32, height: height as i32, cells, random };
    match pattern {
        Pattern::Scatter => plan.scatter(density),
        Pattern::Maze => plan.maze(),
        Pattern::Rooms => plan.rooms(),
        Pattern::Caves => plan.caves(),
    }
    let ends = plan.far_ends();
    ends.iter().for_each(|&end| plan.set(end, FLOOR));
    let mut grid = Grid::from_values(width as usize, &plan.cells);
    [grid.start, grid.goal] = ends.map(|end| Some(end.cell()));
    Ok(grid)
}

struct Plan {
    width: i32,
    height: i32,
    cells: Vec<u8>,
    random: fastrand::Rng,
}

impl Plan {
    fn index(&self, at: Pos) -> Option<usize> {
        let inside = (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y);
        inside.then(|| (at.y * self.width + at.x) as usize)
    }

    fn get(&self, at: Pos) -> Option<u8> {
        self.index(at).map(|index| self.cells[index])
    }

    fn set(&mut self, at: Pos, value: u8) {
        if let Some(index) = self.index(at) {
            self.cells[index] = value;
        }
    }

    fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// Each cell draws one number, so raising the density only adds walls.
    fn scatter(&mut self, density: f64) {
        for cell in &mut self.cells {
            *cell = if self.random.f64() < density { WALL } else { FLOOR };
        }
    }

    /// A depth-first walk that digs two cells at a time.
    fn maze(&mut self) {
        let first = Pos::new(i32::from(self.width > 2), i32::from(self.height > 2));
        self.set(first, FLOOR);
        let mut trail = vec![first];
        while let Some(&at) = trail.last() {
            let undug = Directions::STRAIGHT.iter().filter(|&dir| self.get(at.step(dir, 2)) == Some(WALL));
            let choices: Directions = undug.collect();
            let pick = self.random.u32(..choices.count().max(1));
            let Some(dir) = choices.iter().nth(pick as usize) else {
                trail.pop();
                continue;
            };
            self.set(at.step(dir, 1), FLOOR);
            self.set(at.step(dir, 2), FLOOR);
            trail.push(at.step(dir, 2));
        }
    }

    /// Splits the map again and again. Walls stand on odd lines and doors on even ones, so none is walled up.
    fn rooms(&mut self) {
        self.cells.fill(FLOOR);
        let longest = 12 + self.width.max(self.height) / 32;
        let mut rooms = vec![([0, 0], [self.width, self.height])];
        while let Some((low, high)) = rooms.pop() {
            let across = usize::from(high[1] - low[1] > high[0] - low[0]);
            let along = 1 - across;
            let span = high[across] - low[across];
            if span <= longest {
                continue;
            }
            let line = (low[across] + self.random.i32(span / 3..span * 2 / 3)) | 1;
            let doors = [(); 2].map(|()| self.random.i32(low[along]..high[along]) & !1);
            for offset in (low[along]..high[along]).filter(|offset| !doors.contains(offset)) {
                self.set(if across == 0 { Pos::new(line, offset) } else { Pos::new(offset, line) }, WALL);
            }
            let mut first_high = high;
            let mut second_low = low;
            first_high[across] = line;
            second_low[across] = line + 1;
            rooms.extend([(low, first_high), (second_low, high)]);
        }
    }

    /// Noise, smoothed by letting each cell follow the majority around it.
    fn caves(&mut self) {
        self.scatter(0.43);
        for _ in 0..4 {
            let is_floor = |at| self.get(at) == Some(FLOOR);
            let floor_around = |at: Pos| Dir::all().filter(|&dir| is_floor(at.step(dir, 1))).count();
            let vote = |at| if floor_around(at) + usize::from(is_floor(at)) >= 5 { FLOOR } else { WALL };
            self.cells = self.positions().map(vote).collect();
        }
    }

    /// The cells nearest the top left and the bottom right in the largest connected area.
    fn far_ends(&self) -> [Pos; 2] {
        let inset = self.width.min(self.height) / 12;
        let corners = [Pos::new(inset, inset), Pos::new(self.width - 1 - inset, self.height - 1 - inset)];
        let map = Map::new(self.width as usize, &self.cells);
        let nearer = |ends: [Pos; 2], cells: [Pos; 2]| {
            [0, 1].map(|end| std::cmp::min_by_key(ends[end], cells[end], |cell| cell.offsets(corners[end])))
        };
        region_cells(&map, None).map(|at| [at; 2]).reduce(nearer).unwrap_or(corners)
    }
}
