// What the parts say, in English. ko.ts has the type of this file.

import { en as figure } from "../../text/en.ts";
import { explaining } from "../../text/explaining.en.ts";

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const en = {
  ...figure,
  ...explaining,
  panel: {
    pane: "Which search",
    fineBack: "Previous line",
    fineStep: "Next line",
    reason: "What happened",
    expansions: "Expansions",
    touched: "Cells touched",
    graph: "Each line on the map is a step that is allowed.",
    tree: "Each line goes diagonally from the start, and then straight. These lines miss the shaded cells.",
  },
  control: {
    algorithm: "Algorithm",
    step: "Step",
    goal: "Goal",
    nearest: "With no path, go to the nearest reachable cell",
    walk: "Walk: a unit follows the route",
    sight: "Sight radius",
    goals: { flag: "The flag", none: "None: flood the map" },
  },
  right: "Right.",
  wrong: "Not quite.",
  offsets: (across: number, down: number): string =>
    `The goal is ${counted(across, "column")} and ${counted(down, "row")} away, so`,
  code: {
    take: "take the open node with the lowest F",
    takeLowestG: "take the open node with the lowest G",
    takeOldest: "take the node that has waited longest",
    takeTop: "take the node on top of the stack",
    turn: "turn to the other end’s search",
    drainedSide: "if either end has no open node: stop",
    bounded: "if either end has no F below the best meeting: stop",
    meet: "if the other end has it too, keep the cheapest meeting",
    skipTaken: "skip it if it is closed",
    push: "set its G and parent, and put it on the stack",
    goal: "if it is the goal: stop",
    drained: "if no node is open: stop",
    neighbours: "for each neighbour:",
    directions: "for each bit of its direction byte:",
    links: "for each link:",
    refuse: "skip walls and illegal steps",
    sight: "if the parent sees it and that costs no more, measure from there",
    scan: "scan to a jump point, or drop the scan if it is blocked",
    scanTerrain: "scan to a jump point or a border of terrain, or drop the scan",
    lookup: "look up the jump point that way, if there is one",
    side: "on a diagonal, scan both sides of each cell",
    sideVertical: "going up or down, scan both sides of each cell",
    skipSeen: "skip it unless it is new",
    skipClosed: "skip it if it is closed, or open and no cheaper",
    skipUnlessCheaper: "skip it unless it is new or cheaper",
    open: "set its G and parent, and open it",
  },
  roles: {
    natural: (cell: string): string => `${cell} is natural: it lies ahead, and would be kept with no walls around.`,
    forced: (cell: string, wall: string): string =>
      `${cell} is forced: the wall at ${wall} closes the usual way round.`,
    pruned: (cell: string): string => `${cell} is pruned: the parent can get there without passing through the centre.`,
    blocked: (cell: string): string => `No legal step leads from the centre to ${cell}.`,
    parent: (cell: string): string => `${cell} is where the search came from.`,
    costs: (through: string, around: string): string =>
      `Through the centre it costs ${through}, and around it ${around}.`,
    onlyThrough: (through: string): string =>
      `Through the centre it costs ${through}, and its other neighbours offer no way around.`,
    tie: (isAround: boolean, hasDiagonal: boolean): string =>
      `The way ${isAround ? "around" : "through"} wins the tie, as it takes its ${hasDiagonal ? "diagonal" : "vertical"} step first.`,
  },
  scans: {
    forced: (cell: string, walls: string, opened: string): string =>
      `At ${cell}, the wall at ${walls} forces ${opened}, so the scan stops.`,
    side: (cell: string): string => `A side scan from ${cell} finds something.`,
    goal: (cell: string): string => `${cell} is the goal, so the scan stops.`,
    blocked: (cell: string): string => `After ${cell} the way is blocked, so the scan ends and makes no node.`,
    passes: (cell: string): string => `The scan makes no node at ${cell}: it has no forced neighbour.`,
    harmless: (walls: string): string => `No turn is forced by the wall at ${walls}.`,
    noSide: "Its side scans find nothing either.",
  },
  line: {
    ask: (from: string, to: string): string => `Mark the cells of the Bresenham line from ${from} to ${to}.`,
    rule: "The error starts at 0. Each step adds twice the short side. If the error is then above the long side, move one cell sideways and subtract twice the long side.",
    begin: (long: number, short: number): string =>
      `The long side is ${long}, and the short side ${short}. The error starts at 0.`,
    step: (step: number, sum: string): string => `Step ${step}: the error is ${sum}.`,
    stays: (long: number, tile: string): string =>
      `That does not exceed ${long}, so the line goes straight on to ${tile}.`,
    moves: (long: number, tile: string, sum: string): string =>
      `That exceeds ${long}, so the line moves across to ${tile}: ${sum}.`,
    stray: (cell: string): string => `${cell} is beyond the ends of the line.`,
  },
  aids: {
    paths: (count: string): string => `Shortest paths: ${count}`,
    reorder: "Reorder the steps",
    diagonalFirst: "Diagonal first",
    clicks: "What a click does",
    modes: { routes: "Pick a neighbour", walls: "Toggle walls" },
    pickNeighbour: "Pick a neighbour of the framed cell to see both ways to it.",
    noArrival: "The walls now forbid the step from S to the centre.",
    pruningKey: "● natural   ◆ forced   solid: through the centre   dashed: around it",
    stopOrGo: (cell: string): string => `At ${cell}:`,
    stop: "Stop",
    go: "Go on",
    again: "Start again",
    pickPoint: "Pick a jump point to see its byte.",
    step: "Step",
    lerp: (share: string, point: string, tile: string): string =>
      `At t = ${share} the point is ${point}, which rounds to ${tile}.`,
    skipped: (tiles: number, skipped: number): string =>
      `Bresenham picks ${counted(tiles, "cell")}. The true line also crosses ${skipped}, framed here.`,
    lineBack: "Back",
    lineOn: "Next",
    language: "Programming language",
    download: "Download",
    hidden: (cost: string): string => `On this map the bug hides: it answers ${cost}, as a right program does.`,
    exposed: (own: string, right: string): string =>
      `Exposed. It answers ${own}, and the right answer, dashed, is ${right}.`,
    exposedStep: (from: string, to: string): string =>
      `Exposed. Its cost is right, but its step from ${from} to ${to} cuts a corner.`,
    ratio: "Scans per node",
    side: "Map",
    clutter: "Clutter",
    trip: "Trip",
    trips: { short: "Ten cells", long: "Across the map, round a wall" },
    whoWins: "Which costs less?",
    wins: (name: string): string => `${name} wins.`,
    price: (nodes: string, ratio: number, cells: string, sum: string): string =>
      `${nodes} nodes × ${ratio} + ${cells} cells = ${sum}`,
  },
};

export type PartWords = typeof en;
