//! The loop of plain A* when nobody watches.

use super::{Counters, Frontier, OpenList};
use crate::grid::{Directions, Graph, Pos};

impl Frontier {
    /// Makes the same expansions as the usual loop would for plain A*, up to `most` in all or to the limit of work.
    /// It decides once what that loop decides for each cell. For any other search it does nothing.
    /// It returns whether it has taken the goal. `onward` gives a node's directions by its parent's legal steps.
    #[inline(never)]
    pub fn sprint<const IS_UNIFORM: bool>(
        &mut self,
        graph: &Graph,
        most: u64,
        onward: &[[Directions; 8]; 256],
    ) -> bool {
        let (true, OpenList::Newest(queue)) = (self.is_plain_astar, &mut self.open) else { return false };
        let (priority, goal, work_limit) = (self.priority, self.goal, self.work_limit);
        let mut opened = self.nodes.open_node(0, goal, Directions::ALL);
        let Counters { stats, work, open, .. } = &mut self.counters;
        let tiles = self.nodes.tiles_mut();
        while *open > 0 && stats.expanded < most && *work < work_limit && !tiles.is_starved() {
            let Some(entry) = queue.pop() else { break };
            let at = Pos::unpack(entry.cell);
            let node = tiles.get_mut(at);
            if std::mem::replace(&mut node.is_closed, true) {
                continue;
            }
            let (g, legal) = (node.g, graph.legal(at));
            let mut steps = legal & node.directions;
            *open -= 1;
            stats.expanded += 1;
            *work += 1;
            if at == goal {
                return true;
            }
            stats.scanned += u64::from(legal.count());
            *work += u64::from(legal.count());
            opened.set_parent(at);
            while let Some(dir) = steps.first() {
                steps = steps.without(dir);
                let to = at.step(dir, 1);
                opened.g = g + if IS_UNIFORM { graph.costs.step(dir) } else { graph.step_cost(at, dir) };
                let node = tiles.get_mut(to);
                let is_new = !node.is_of_same_query(&opened);
                if is_new || opened.g < node.g && !node.is_closed {
                    stats.generated += u64::from(is_new);
                    *open += u32::from(is_new);
                    if IS_UNIFORM {
                        opened.directions = onward[legal.index()][dir.index()];
                    }
                    *node = opened;
                    queue.push(opened.g + priority.plain_h(to, goal), to.pack());
                }
            }
            stats.peak_open = stats.peak_open.max(*open);
        }
        false
    }
}
