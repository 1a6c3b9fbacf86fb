// What a figure says, in English. ko.ts has the type of this file, so it cannot miss a line.

import type { Problem } from "../engine/problem.ts";
import type { Caveat, Stage } from "../engine/run.ts";
import type { Method } from "../engine/schema.ts";
import type { Fault } from "../engine/types.ts";
import type { Layer } from "../scene/look.ts";
import type { OPTIONS, OptionName } from "../scene/options.ts";
import { num } from "./format.ts";

/** A fault's cells and numbers, already written out. */
export type FaultFacts = Record<"cell" | "other" | "found" | "expected", string>;

export const place = ({ line, column }: { line: number; column: number }): string => `Line ${line}, column ${column}:`;

const list = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);

/** Why a path may turn at a cell: walls with the neighbours that they force, and the turns at a border of terrain. */
export type Turns = Record<"walls" | "neighbours" | "border", string[]>;

function forcing({ walls, neighbours, border }: Turns): string {
  const cause = walls.length > 1 ? `the walls at ${list(walls)} make` : `the wall at ${walls[0]} makes`;
  const forced = `${cause} ${list(neighbours)} ${neighbours.length > 1 ? "forced neighbours" : "a forced neighbour"}`;
  const turning = `the terrain changes, so a cheapest path may turn to ${list(border, "disjunction")}`;
  return [walls.length > 0 && forced, border.length > 0 && turning].filter(Boolean).join("; also ");
}

export type Wording<Facts extends { code: string }, Codes = Facts["code"]> = {
  [Code in Codes & string]: (facts: Facts & { code: Code }) => string;
};

/** What a figure can meet. The app words the rest. */
const problems = {
  size: ({ width, height }) => `A map’s sides run from 1 to 4096, not ${width} × ${height}.`,
  "off-map": ({ x, y }) => `(${x}, ${y}) is off the map.`,
  "bad-value": ({ name, expected }) => `${name} must be ${expected}.`,
  "needs-uniform-costs": ({ algorithm }) =>
    `${methods[algorithm as Method]} needs uniform costs, and this map has terrain. Plain Jump Point Search takes terrain.`,
  "needs-estimates": () => "A log that is judged by its own heuristic must print h on every line, or else g and f.",
  "needs-path": () =>
    "A log of Jump Point Search on terrain has no standard form. Print the path, or each node with its parent.",
  "needs-cheaper-diagonals": () =>
    "Jump Point Search can miss the shortest path when a diagonal cuts corners and costs two straight steps.",
  "needs-goal": () => "This search needs a goal.",
  "needs-one-goal": ({ algorithm }) =>
    `${methods[algorithm as Method]} cannot search for several goals. Choose another algorithm, or keep one goal.`,
  "checks-one-goal": () => "The checker takes a map with one goal, and this map has several.",
  "cannot-walk": () => "A unit cannot walk with Waypoints. Choose another algorithm.",
  "out-of-memory": () => "There is not enough memory for this. Your map is safe; try fewer panes.",
  "too-much-text": ({ megabytes }) => `That is larger than the limit of ${megabytes} MB.`,
  "no-map": () => "No map was found. Type rows of . for floor and # for wall.",
  "in-paragraph": () => "No map was found. A <p> cannot hold a <pre>: put this figure in a <div>.",
  "no-figure": ({ name, id }) =>
    id ? `${name}="${id}" names no other <path-scope> on this page.` : "This page has no <path-scope> to show.",
  "too-large": ({ line }) => `Line ${line}: the map is larger than 4096 cells a side.`,
  "unknown-symbol": (facts) => `${place(facts)} unknown symbol “${facts.symbol}”.`,
  ragged: (facts) => `${place(facts)} this row has ${facts.found} cells, but ${facts.expected} were expected.`,
  "empty-cell": (facts) => `${place(facts)} a cell is empty.`,
  "second-endpoint": (facts) => `${place(facts)} a second ${facts.name}; a map has only one.`,
  "no-cells": () => "No cells were found in the text.",
  "needs-kind": () =>
    "These cells have no fault as a log of expanded nodes, but as a path they are too long. Say which of the two they are.",
  "unclear-drawing": ({ line }) => `Line ${line}: the marks in this picture of the map do not form one path.`,
  "bad-record": ({ line }) => `Line ${line}: expected a cell such as “3 4”, then optionally g, h, f and a parent.`,
  "cut-short": ({ line }) =>
    `Line ${line}: “...” stands for cells that were left out. Print each cell on its own line.`,
  "too-many-records": ({ line, limit }) => `Line ${line}: more than ${limit} cells.`,
  "link-cut": () => "This link was cut off or mistyped. Ask for the whole link, or for a scene file.",
  "link-too-long": ({ limit }) => `This link is longer than ${num(limit)} characters. Ask for a scene file.`,
  "scene-newer": () => "This was made by a newer Pathscope. Open it there, or update this one.",
  "scene-too-large": () => "This scene unpacks to more than Pathscope’s limits allow.",
  "scene-damaged": () => "This scene is damaged and cannot be read.",
  "no-engine": () => "The search engine could not start. This page needs WebAssembly, and the browser refused it.",
  cancelled: () => "Cancelled.",
  crash: ({ message }) => `Something failed (${message}). Your map is safe: save it, then reload.`,
} satisfies Partial<Wording<Problem>>;

const faults: Record<Fault["kind"], (facts: FaultFacts) => string> = {
  "off-map": ({ cell }) => `${cell} is off the map.`,
  wall: ({ cell }) => `${cell} is a wall.`,
  "cut-corner": ({ cell, other }) => `The step from ${other} to ${cell} cuts a corner.`,
  gap: ({ cell, other }) => `There is a gap: no straight or diagonal run leads from ${other} to ${cell}.`,
  "wrong-start": ({ cell, other }) => `It begins at ${cell}, not at ${other}.`,
  "wrong-goal": ({ cell, other }) => `It ends at ${cell}, not at ${other}.`,
  "too-long": ({ found, expected }) => `The path is legal but costs ${found}; the shortest costs ${expected}.`,
  "not-open": ({ cell }) => `${cell} was not in the open list.`,
  "not-lowest": ({ cell, found, other, expected }) =>
    `${cell} has f = ${found}, but ${other} was open with f = ${expected}.`,
  "wrong-g": ({ cell, found, expected }) => `${cell} has g = ${found}; it should be ${expected}.`,
  "wrong-h": ({ cell, found, expected }) => `${cell} has h = ${found}; it should be ${expected}.`,
  "wrong-f": ({ cell, found, expected }) => `${cell} has f = ${found}; it should be ${expected}.`,
  "wrong-parent": ({ cell, other }) => `${cell} cannot have that parent; it was reached from ${other}.`,
  "missed-parent": ({ cell, other, found, expected }) =>
    `A cheaper parent for ${other} was missed: g = ${expected}, not ${found}${cell === other ? "" : `, so it goes before ${cell}`}.`,
  "missed-node": ({ cell, other }) => `${other} was missed: it should have been expanded before ${cell}.`,
  "stopped-early": ({ other }) => `The log ends before the goal, and ${other} was never expanded.`,
  "out-of-order": ({ cell, other }) => `${cell} was taken out of turn: ${other} was due first.`,
  "missed-path": ({ expected }) => `It says that there is no path, but there is a path of cost ${expected}.`,
  "past-goal": ({ cell }) => `The goal was already taken, yet ${cell} follows it.`,
};

const methods: Record<Method, string> = {
  astar: "A*",
  jps: "Jump Point Search",
  dijkstra: "Dijkstra",
  greedy: "Greedy best-first",
  bfs: "Breadth-first",
  "bellman-ford": "Bellman-Ford",
  "jps-block": "Block JPS",
  "jps-plus": "JPS+",
  theta: "Theta*",
  dfs: "Depth-first",
  bidirectional: "Bidirectional A*",
  "flow-field": "Flow field",
  waypoints: "Waypoints",
};

export interface OptionWords {
  /** The name of the option's field. A pair has a second field. */
  label: string;
  secondLabel?: string;
  /** What an unset choice is called, if that is not the same as one of its values. */
  unset?: string;
  values?: Record<string, string>;
  /** What the field says when the engine refuses a value. */
  rule?: string;
  /** How a value reads in the heading of a pane. By default the value stands alone. */
  tag?(value: string): string;
}

type ValueWords<Option> = Option extends { codes: infer Codes } ? { values: Record<keyof Codes, string> } : unknown;

const options: { [Name in OptionName]: OptionWords & ValueWords<(typeof OPTIONS)[Name]> } = {
  diagonal: {
    label: "Diagonal steps",
    values: {
      "no-corner-cutting": "No corner cutting",
      "one-corner": "Past one corner",
      always: "Even between walls",
      never: "No diagonals",
    },
  },
  heuristic: {
    label: "Heuristic",
    unset: "Tightest admissible",
    values: {
      octile: "Octile",
      manhattan: "Manhattan",
      euclidean: "Euclidean",
      chebyshev: "Chebyshev",
      zero: "Zero",
      landmarks: "Landmarks",
      own: "Your own",
    },
    tag: (name) => `${name} H`,
  },
  weightG: { label: "G weight", tag: (weight) => `${weight} × G` },
  weightH: { label: "H weight", tag: (weight) => `${weight} × H` },
  costs: {
    label: "Straight cost",
    secondLabel: "Diagonal cost",
    rule: "These costs are not in use yet. A diagonal must cost at least one straight step and at most two.",
    tag: (costs) => `Costs ${costs}`,
  },
  terrainCost: {
    label: "A step over terrain pays for",
    values: { mean: "Mean of both cells", entered: "The cell entered" },
    tag: (name) => `Terrain: ${name.toLowerCase()}`,
  },
  terrainMultipliers: {
    label: "Terrain multipliers",
    rule: "Give a terrain digit and its multiplier, from 0.01 to 1000, as in 2:0.5 3:2.5.",
    tag: (multipliers) => `Terrain ${multipliers}`,
  },
  unitSize: { label: "Unit size", tag: (size) => `Unit ${size} × ${size}` },
  tieBreak: {
    label: "Among equal F",
    values: { newest: "Newest first", oldest: "Oldest first", "high-g": "High G first", "low-g": "Low G first" },
  },
  order: { label: "Order of neighbours", rule: "List compass points once each, as in N S E W." },
  smoothing: {
    label: "Smoothing",
    values: { safe: "Safe", bresenham: "Bresenham (may clip walls)", none: "None" },
    tag: (name) => `Smoothing: ${name}`,
  },
};

const caveats: Record<Caveat, string> = {
  "ignores-g": "It ignores the cost so far",
  weighted: "H outweighs G",
  overestimates: "H overestimates",
  "own-heuristic": "Your own H may overestimate",
  "counts-steps": "It counts steps, not cost",
  "goes-deep": "It takes the first way that it finds",
  "any-angle": "Any-angle",
  network: "It keeps to the network",
};

const stages: Record<Stage, string> = {
  preparing: "Precomputing",
  searching: "Searching",
  tracing: "Tracing the path",
  smoothing: "Smoothing",
  timing: "Timing",
  comparing: "Finding the shortest path",
  rehearsing: "Preparing the timeline",
  ready: "Replaying",
};

export const en = {
  problems: problems as Wording<Problem, keyof typeof problems>,
  faults,
  methods,
  /** For where several names must share a row. */
  shortMethods: { jps: "JPS", greedy: "Greedy", bfs: "BFS", dfs: "DFS" } as Partial<Record<Method, string>>,
  caveats,
  stages,
  cancel: "Cancel",
  retry: "Try again",
  useJps: "Use Jump Point Search",
  flatten: "Flatten the terrain",
  openInApp: "Open in Pathscope",
  yourSearch: (method: string): string => `Your ${method}`,
  halts: {
    "not-run": "Your code has not run on this map.",
    "no-result": "Your code gave no result on this map.",
    fault: "Your code goes wrong at the next step.",
  },
  mapLabel: (method: string, size: string): string => `${method} on a ${size} map. Arrow keys move between cells.`,
  close: "Close",
  undo: "Undo",
  restore: "Reset the map",
  makeWall: "Make it a wall",
  runToCell: "Run to this cell",
  overlay: {
    only: (name: string): string => `Expanded only by ${name}`,
    both: "Expanded by both",
    path: (name: string): string => `Path of ${name}`,
  },
  list: (items: string[]): string => list(items),
  counts: {
    expanded: (count: string): string => `${count} expanded`,
    touched: (count: string): string => `${count} touched`,
  },
  counters: {
    expanded: "Expanded: nodes taken from the open list.",
    touched:
      "Cells touched: one for each expansion, and one for each read of the map. A single read gives Block JPS up to 56 cells, and JPS+ a whole jump.",
  },
  presets: { standard: "Standard", classic: "Classic" },
  options,
  layers: {
    open: "Open nodes",
    closed: "Closed nodes",
    next: "The next node",
    parents: "Parent arrows",
    scans: "Scans",
    forced: "Forced neighbours",
    path: "Path",
    smoothed: "Smoothed path",
    field: "Shade by G",
    axes: "Axes",
    counts: "Counts",
    status: "Status line",
    legend: "Legend",
    frame: "Frame, in a blog",
  } satisfies Record<Layer, string>,
  transport: {
    reset: "Back to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    step: "Step",
    finish: "Finish",
    timeline: "Timeline",
    position: (step: string, length: string): string => `Step ${step} of ${length}`,
  },
  legend: {
    landmark: "Landmark",
    title: "Legend",
    field: "Stronger colour: higher G",
    open: "Open",
    closed: "Closed",
    round: "Closed, by round",
    openFromGoal: "Open, from the goal",
    fromGoal: "From the goal",
    fromBoth: "From both ends",
    parent: "To the parent",
    current: "Just expanded",
    next: "Next",
    jumpPoint: "Jump point",
    scan: "Scan",
    fruitless: "Found nothing",
    border: "Stopped at a border",
    forced: "Forced neighbour",
    waypoint: "Waypoint",
    terrain: "Terrain",
    path: "Path",
    smoothed: "Smoothed",
    shortest: "Shortest",
    yours: "Yours",
    fault: "Fault",
    involved: "Also involved",
    flow: "Next step",
    repaired: "Repaired after the edit",
    noRoom: "No room for the unit",
    nearest: "Nearest reachable cell",
    unit: "Unit",
    walked: "Walked",
    ahead: "Route ahead",
    searchedAgain: "Searched again",
    fog: "Not seen",
  },
  walk: {
    searches: (count: string): string => `Searches ${count}`,
    distance: (distance: string): string => `Distance ${distance}`,
    begin: "The unit has found its first route.",
    onTheWay: (cell: string): string => `The unit follows its route, and is at ${cell}.`,
    again: (cell: string): string => `At ${cell}, the route was blocked, so the unit searched again.`,
    arrived: "The unit has reached the goal.",
    stuck: (cell: string): string => `The unit stops at ${cell}: no route leads to a goal.`,
    unknownWall: "A wall, but the unit did not know that when it last searched.",
    formerWall: "The unit took this cell for a wall when it last searched.",
  },
  ending: {
    cost: "Cost",
    flooded: (count: string): string => `There is no goal, so it went everywhere it could. Nodes: ${count}.`,
    nearest: (cell: string): string => `No goal can be reached. The nearest reachable cell is ${cell}.`,
    cheapest: (cell: string): string => `The path leads to the goal at ${cell}.`,
    repaired: (count: string, anew: string): string =>
      `After the edit, a repair looks at ${count} cells. Starting again expands ${anew}.`,
    noRoom: {
      unreachable: "No path: no way to the goal is wide enough for the unit.",
      "start-blocked": "The unit does not fit at the start. All of its cells must be floor on the map.",
      "goal-blocked": "The unit does not fit at the goal. All of its cells must be floor on the map.",
    },
    unreachable: "No path: walls cut the goal off from the start.",
    "start-blocked": "The start is on a wall. Move it, or erase the wall.",
    "goal-blocked": "The goal is on a wall. Move it, or erase the wall.",
    disconnected: "The network does not connect these cells, though the grid does. Add waypoints or links.",
    longer: (why: string, percent: string, best: string): string =>
      `${why}: ${percent} longer than the shortest, ${best}.`,
    ownShortest: "This path is a shortest one. An H that never overestimates always gives one.",
    lucky: (why: string): string => `${why}: shortest this time, but not guaranteed.`,
    shorter: (best: string): string => `The best grid path costs ${best}. The true shortest line is not guaranteed.`,
    ignoresTerrain: "It ignores terrain when it chooses.",
    clipped: (cell: string): string => `The smoothed line clips the wall at ${cell}.`,
    passed: (count: string): string => `No fault found. Cells checked: ${count}.`,
    rightlyNoPath: "No fault found: there is indeed no path.",
    noPathExists: "The goal cannot be reached, so there should be no path.",
    forced: (cell: string, neighbour: string): string =>
      `The scan passed over the jump point ${cell}, which has the forced neighbour ${neighbour}.`,
    passedLonger: (cost: string, shortest: string): string =>
      `It keeps to these settings, but its path costs ${cost}, and the shortest costs ${shortest}.`,
    faultAt: (step: string, line: string): string => `Step ${step}, output line ${line}:`,
    origin: (step: string, cell: string): string => `Step ${step}, at ${cell}, should have found it.`,
  },
  step: {
    begin: "Only the start is open.",
    beginField: "Only the goals are open. The field spreads outward from them.",
    beginBoth: "Only the start and the goal are open.",
    lowest: (cell: string, key: string, value: string): string => `Took ${cell}: its ${key}, ${value}, was the lowest.`,
    tied: (cell: string, key: string, value: string, rule: string): string =>
      `Took ${cell}: it tied at ${key} = ${value} and ${rule}.`,
    tieRules: {
      newest: "was added last",
      oldest: "was added first",
      "high-g": "had the highest G",
      "low-g": "had the lowest G",
      "high-g oldest": "at the highest G, and was added first",
      "low-g oldest": "at the lowest G, and was added first",
    },
    stacked: (cell: string): string => `Took ${cell} from the top of the stack.`,
    fromStart: "From the start:",
    fromGoal: "From the goal:",
    bound: (cell: string, cost: string): string =>
      `The two meet at ${cell} for a cost of ${cost}, but both still have open nodes with a lower F, so a cheaper meeting may come.`,
    boundSoFar: (cell: string, cost: string): string => `The best meeting so far is at ${cell}, for a cost of ${cost}.`,
    proved: (cell: string, cost: string): string =>
      `The best meeting, at ${cell}, costs ${cost}. One end has no open node left with a lower F, so the search stops.`,
    moved: (added: string, moved: string): string => `Added ${added}, moved ${moved} to the top.`,
    only: (cell: string): string => `Took ${cell}, the only open node.`,
    logged: (cell: string, key: string, value: string): string => `Your log took ${cell}, with ${key} = ${value}.`,
    queued: (cell: string, round: string): string => `Round ${round}: took ${cell}, which had waited longest.`,
    due: (added: string, improved: string): string => `A right search adds ${added} here, and improves ${improved}.`,
    result: (added: string, improved: string): string => `Added ${added}, improved ${improved}.`,
  },
  cell: {
    open: "open",
    closed: "closed",
    parent: "Parent",
    directions: "Directions",
    gFromStart: "G from the start",
    gFromGoal: "G from the goal",
    fromGoal: "The search from the goal has it, so its G and H run backwards.",
    fromBoth: "Both ends have reached it.",
    jumpDistances: "Jump distances",
    landmark: (number: number, cell: string): string => `Its H comes from landmark ${number}, at ${cell}.`,
    noLandmark: "No landmark beats the usual estimate here.",
    estimateFrom: (goal: string): string => `Its H is the estimate for the goal at ${goal}, the lowest of all goals.`,
    flows: (next: string): string =>
      `Its arrow points to ${next}, the next step towards a goal. G is the cost of the rest.`,
    noRoom: (size: number): string => `Not a node: a unit of ${size} × ${size} cells does not fit here.`,
    nearest: "The nearest reachable cell, which the search takes for its goal.",
    start: "The start.",
    goal: "The goal.",
    wall: "A wall: it can never be a node.",
    terrain: (times: string): string => `Terrain: ${times} times the usual cost.`,
    unreached: "Not a node: the search has not reached it.",
    offNetwork: "Not a node: the route has not reached it, and only stops at waypoints.",
    noJump: "Not a node: no jump has found anything here.",
    reached: (parent: string): string => `It was reached from ${parent}.`,
    scanned: "Not a node: a scan came by and found no reason to turn here.",
    beaten: "Not a node: a scan gave up here, since an earlier scan had come here for less.",
    passedFrom: (node: string): string => `A scan from ${node} passed here.`,
    jumpedFrom: (node: string): string => `A jump from ${node} came by.`,
    scanning: "Not a node so far: the scan stands here, and looks to both sides.",
    foundForced: (turns: Turns): string => `Not a node: a side scan stopped here, where ${forcing(turns)}.`,
    foundGoal: "Not a node yet: a side scan has found it.",
    foundFrom: (cell: string): string => `That makes ${cell} a jump point.`,
    forced: (turns: Turns): string => `A jump point: ${forcing(turns)}.`,
    sideForced: (to: string, turns: Turns): string =>
      `A jump point: a side scan from here reaches ${to}, where ${forcing(turns)}.`,
    sideGoal: "A jump point: a side scan from here reaches the goal.",
  },
};

export type FigureText = typeof en;
