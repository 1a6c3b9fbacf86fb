// Two exercises on one arrival at a cell: mark its natural and forced neighbours, or set its direction byte.

import { refuse } from "../../engine/problem.ts";
import { type Neighbour, type Neighbourhood, neighbourhood } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import { cellBefore, roleMarks, routesOf, sayBareRole, sayRole, withRole } from "../../parts/pruning.ts";
import { expansionsOf, withSearchAt } from "../../player/at-once.ts";
import { contains, FLOOR, flattened, painted, sameCell, spanOf } from "../../scene/board.ts";
import { withGrid } from "../../scene/grids.ts";
import type { Scene } from "../../scene/scene.ts";
import { ARROWS, arrowsOf, hex, xy } from "../../text/format.ts";
import { mark } from "../../view/marks.ts";
import { DIRECTIONS } from "../../view/nodes.ts";
import {
  BLANK,
  closeUp,
  has,
  type Kind,
  listed,
  pictureOf,
  RIGHT,
  type Say,
  type Setting,
  sayMoves,
  specOf,
  type Task,
  withSpec,
  wrong,
} from "./task.ts";

interface Arrival extends Neighbourhood {
  from: Cell;
  cell: Cell;
  /** What both exercises share. */
  task: Pick<Task, "scene" | "marks" | "difficulty">;
}

function around(scene: Scene, from: Cell, cell: Cell): Neighbourhood | undefined {
  return withGrid(scene.board, (grid) => neighbourhood(grid, specOf(scene), from, cell));
}

/** The node that the teacher named or selected, or else the first from the scene's step on that has a forced neighbour. */
function nodeOf(scene: Scene, named: Cell | undefined): [from: Cell, cell: Cell] {
  const order = expansionsOf(scene).filter((cell) => !sameCell(cell, scene.goal));
  const cells = named ? [named] : [...order.slice(scene.position.step), ...order];
  const arrivals = withSearchAt(scene, Infinity, (pane) =>
    cells.flatMap((cell): [Cell, Cell][] => {
      const parent = pane.inspect(cell).node?.parent;
      return parent ? [[cellBefore(parent, cell), cell]] : [];
    }),
  );
  const isForcing = (arrival: [Cell, Cell]): boolean =>
    around(scene, ...arrival)?.neighbours.some(({ wall }) => wall) ?? false;
  return arrivals.find(isForcing) ?? arrivals[0] ?? refuse({ code: "unsuited", why: "no-parent" });
}

function arrivalOf(setting: Setting): Arrival {
  const scene = withSpec({ ...setting.scene, board: flattened(setting.scene.board) }, { algorithm: "jps" });
  const named = setting.cell ?? scene.look?.select;
  const [from, cell] = setting.from && named ? [setting.from, named] : nodeOf(scene, named);
  const found = around(scene, from, cell) ?? refuse({ code: "unsuited", why: "no-parent" });
  const shown = withSpec({ ...scene, start: from, isFlood: true }, { algorithm: "astar" });
  const task = {
    scene: pictureOf(shown, 0, [], "none", closeUp(scene.board, [cell], 2)),
    marks: [mark("frame", "asked", cell), mark("arrow", "asked", from, cell)],
    difficulty: withRole(found.neighbours, "forced").length,
  };
  return { ...found, from, cell, task };
}

/** In the middle of the map, from any side. */
const place: Kind["place"] = ({ scene }, random) => {
  const { board } = scene;
  const cell: Cell = [board.width >> 1, board.height >> 1];
  const [dx, dy] = DIRECTIONS[random(8)] as Cell;
  const from: Cell = [cell[0] + dx, cell[1] + dy];
  const spans = [cell, from].filter((each) => contains(board, each)).map(spanOf);
  return { scene: { ...scene, board: painted(board, spans, FLOOR) }, cell, from };
};

const SEEDED = { size: [5, 5], step: 0, difficulty: 2, place } as const;

export const neighbours: Kind = {
  ...SEEDED,
  make(setting) {
    const { from, cell, neighbours: all, task } = arrivalOf(setting);
    const natural = withRole(all, "natural");
    const forced = withRole(all, "forced");
    return {
      ...task,
      ask: (words) => words.neighbours.ask(xy(from), xy(cell)),
      rules: (words) => `${words.neighbours.legal} ${sayMoves(words, setting.scene)}`,
      input: { kind: "roles" },
      key: {
        answer: { ...BLANK, cells: natural, forced },
        say: (words) => words.neighbours.key(listed(natural), listed(forced)),
        marks: roleMarks(natural, forced, "good"),
      },
      grade(answer) {
        const stray = [...answer.cells, ...answer.forced].find((each) => !all.some(({ at }) => sameCell(at, each)));
        if (sameCell(stray, cell))
          return wrong((words) => words.neighbours.itself(xy(cell)), mark("cross", "bad", cell));
        if (stray) return wrong((words) => words.neighbours.stray(xy(stray), xy(cell)), mark("cross", "bad", stray));
        const miss = all.find(
          ({ at, role }) =>
            has(answer.cells, at) !== (role === "natural") || has(answer.forced, at) !== (role === "forced"),
        );
        return miss ? wrong((words) => sayRole(words, miss), ...routesOf(from, cell, miss)) : RIGHT;
      },
    };
  },
};

export const byte: Kind = {
  ...SEEDED,
  make(setting) {
    const { from, cell, neighbours: all, byte: right, task } = arrivalOf(setting);
    return {
      ...task,
      ask: (words) => words.byte.ask(xy(from), xy(cell)),
      rules: (words) =>
        `${words.byte.blocked} ${words.rules.diagonals[specOf(setting.scene).diagonal ?? "no-corner-cutting"]}`,
      input: { kind: "bits" },
      key: {
        answer: { ...BLANK, numbers: [right] },
        say: () => `${hex(right)} ${arrowsOf(right)}`,
        marks: all.filter((_, bit) => right & (1 << bit)).map(({ at }) => mark("arrow", "good", cell, at)),
      },
      grade({ numbers: [given] }) {
        const bit = all.findIndex((_, index) => ((given ?? 0) ^ right) & (1 << index));
        if (bit < 0) return RIGHT;
        const neighbour = all[bit] as Neighbour;
        const isSet = Boolean(right & (1 << bit));
        // This question states no costs, so its feedback has none.
        const why: Say = (words) =>
          isSet && neighbour.role === "blocked" ? words.byte.blocked : sayBareRole(words, neighbour);
        const say: Say = (words) =>
          `${words.byte.wrong(`${hex(1 << bit)} ${ARROWS[bit]}`, Number(isSet))} ${why(words)}`;
        return wrong(
          say,
          mark("frame", "bad", neighbour.at),
          ...(neighbour.role === "blocked" ? [] : routesOf(from, cell, neighbour)),
        );
      },
    };
  },
};
