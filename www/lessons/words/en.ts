// What lessons say around their own text, in English. ko.ts has the type of this file.

import { en as figure } from "../../text/en.ts";
import { explaining } from "../../text/explaining.en.ts";

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const en = {
  ...figure,
  ...explaining,
  atLine: (line: number): string => `Line ${line}:`,
  hasMistakes: "This lesson has mistakes. Mend them under Edit before you hand it out.",
  badQuote: (source: string, line: number): string =>
    `${source} (from line ${line}: there is no such figure, pane or cell)`,
  wholeRange: (min: string, max: string): string => `A whole number from ${min} to ${max}`,
  reveal: "Show the answer",
  unlock: "Edit the map",
  unlocked: "Drag to draw walls, or to move the start and the flag.",
  previousSlide: "Previous slide",
  nextSlide: "Next slide",
  leave: "Leave the presentation",
  kinds: {
    next: "The next nodes",
    costs: "G, H and F",
    path: "A shortest path",
    neighbours: "Natural and forced neighbours",
    jumps: "Jump points",
    byte: "The direction byte",
    line: "A Bresenham line",
    choice: "A choice",
  },
  exercise: {
    title: (number: number): string => `Exercise ${number}.`,
    check: "Check",
    clear: "Clear",
    another: "Another like this",
    first: "Back to the first",
    again: "Try again",
    showKey: "Show the answer",
    right: "Right.",
    wrong: "Not quite.",
    done: "That is all of them.",
    key: "Answer:",
    how: {
      sequence: "Pick them one by one. With a keyboard: Tab to the map, arrows, Enter.",
      trail: "Pick each cell or each turn, up to the flag. Pick an earlier one to go back to it.",
      cells: "Pick a cell to mark it, and again to unmark it.",
      roles: "Choose a kind, and pick its cells.",
    },
  },
  rules: {
    costs: (straight: string, diagonal: string): string =>
      `A straight step costs ${straight}, and a diagonal ${diagonal}.`,
    straightCost: (straight: string): string => `A step costs ${straight}.`,
    diagonals: {
      "no-corner-cutting": "A diagonal needs both cells beside it free.",
      "one-corner": "A diagonal needs one of the cells beside it free.",
      always: "A diagonal may pass any corner.",
      never: "There are no diagonal steps.",
    },
    terrain: {
      mean: "A step’s cost is multiplied by the mean of its two cells’ digits; plain floor is 1.",
      entered: "A step’s cost is multiplied by the digit of the cell that it enters.",
    },
    estimate: (name: string, goal: string): string => `H: ${name}, to the goal at ${goal}.`,
  },
  next: {
    ask: (method: string, taken: number, count: number): string =>
      `${method} has expanded ${counted(taken, "node")}, beginning with S. The other outlined ones are open. Which ${count === 1 ? "does it expand next" : `${count} does it expand next, in order`}?`,
    lowest: (nodes: string): string =>
      `Numbers in cells are rounded to fit. The lowest open nodes, in no order: ${nodes}.`,
    ties: "A slash parts tied nodes. Any is right, and the later steps may then differ.",
  },
  costs: {
    ask: (cell: string, g: string, letters: string): string =>
      `The search now expands ${cell}, whose G is ${g}. What ${letters} does it give each marked cell?`,
    decimals: "One decimal is enough.",
    wrong: (letter: string, cell: string): string => `Look at ${letter} of ${cell}.`,
    g: (parent: string, before: string, step: string, g: string): string =>
      `G is that of ${parent} plus the step: ${before} + ${step} = ${g}.`,
    offsets: (across: number, down: number): string =>
      `The goal is ${counted(across, "column")} and ${counted(down, "row")} away, so`,
  },
  path: {
    ask: "Draw a shortest path from S to the flag.",
    unfinished: "The path has not reached the flag yet.",
    right: (cost: string): string => `It costs ${cost}, and nothing is cheaper.`,
    key: (cost: string, corners: string): string => `Any path that costs ${cost}, such as ${corners}.`,
  },
  neighbours: {
    ask: (from: string, cell: string): string =>
      `Jump Point Search steps from ${from} to ${cell}. Mark the natural and the forced neighbours of ${cell}.`,
    legal: "Mark only cells that it can step to.",
    roles: { natural: "● Natural", forced: "◆ Forced" },
    key: (natural: string, forced: string): string => `Natural: ${natural}. Forced: ${forced}.`,
    stray: (stray: string, cell: string): string => `${stray} is no neighbour of ${cell}.`,
  },
  roles: {
    natural: (cell: string): string => `${cell} is natural: it lies ahead, and would be kept with no walls around.`,
    forced: (cell: string, wall: string): string =>
      `${cell} is forced: the wall at ${wall} closes the usual way round.`,
    pruned: (cell: string): string => `${cell} is pruned: the parent has no need of this cell to get there.`,
    blocked: (cell: string): string => `No legal step leads from the centre to ${cell}.`,
    parent: (cell: string): string => `${cell} is where the search came from.`,
    costs: (through: string, around: string): string =>
      `Through the centre it costs ${through}, and around it ${around}.`,
    onlyThrough: (through: string): string =>
      `Through the centre it costs ${through}, and its other neighbours offer no way around.`,
    tie: (isAround: boolean, hasDiagonal: boolean): string =>
      `The way ${isAround ? "around" : "through"} wins the tie, as it takes its ${hasDiagonal ? "diagonal" : "vertical"} step first.`,
  },
  byte: {
    ask: (from: string, cell: string): string =>
      `Jump Point Search steps from ${from} to ${cell}, and makes a node there. Set its direction byte.`,
    blocked: "A natural direction is set even if it is blocked; its scan then ends at once.",
    wrong: (bit: string, value: number): string => `Bit ${bit} should be ${value}.`,
  },
  jumps: {
    askStart: "Jump Point Search expands S, which scans in every direction. Mark the jump points that it finds.",
    ask: (cell: string, parent: string, arrows: string): string =>
      `Jump Point Search expands ${cell}, which it reached from ${parent}, and scans ${arrows}. Mark the jump points that it finds.`,
    goal: "The goal counts, if a scan lands on it. There may be none.",
    missed: (cell: string): string => `${cell} is missing.`,
    sideOnly: (cell: string, point: string): string =>
      `Only a side scan reaches ${cell}. The node goes where that side scan began, at ${point}.`,
    short: (cell: string, end: string): string => `The scan towards ${cell} does not get there: it ends at ${end}.`,
    unscanned: (cell: string, node: string): string => `${cell} lies on none of the lines that ${node} scans.`,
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
    ask: (from: string, to: string): string => `Mark the tiles of the Bresenham line from ${from} to ${to}.`,
    rule: "The error starts at 0. Each step adds twice the short side. If it then exceeds the long side, move across and take off twice the long side.",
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
      `Bresenham picks ${counted(tiles, "tile")}. The true line also crosses ${skipped}, framed here.`,
    lineBack: "Back",
    lineOn: "Run on",
    language: "Programming language",
    download: "Download",
    hidden: (cost: string): string => `On this map the bug hides: it answers ${cost}, as a right program does.`,
    exposed: (own: string, right: string): string =>
      `Exposed. It answers ${own}, and the right answer, dashed, is ${right}.`,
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
  summary: {
    title: "Your summary",
    name: "Name",
    score: (solved: number, all: number): string => `${solved} of ${all} solved`,
    first: "Right first time",
    after: (misses: number): string => `Right after ${counted(misses, "miss", "misses")}`,
    missed: (misses: number): string => `Not yet: ${counted(misses, "miss", "misses")}`,
    shown: "Answer shown",
    helped: "Right after seeing an answer",
    untried: "Not done",
    practice:
      "This is practice, not a test: the answers can be worked out from the link. Progress is kept only in this browser.",
    copy: "Copy the summary",
    copied: "Copied.",
    refused: "The browser would not let the page copy. Select the table and copy it yourself.",
    print: "Print it",
    forget: "Start over",
    reallyForget: "Press again to erase your answers",
  },
  print: {
    what: "What to print",
    kinds: { worksheet: "Worksheet", key: "Answer key" },
    paper: "Paper",
    withText: "With the text and figures",
    variants: "Variants",
    seed: "Seed",
    print: "Print",
    making: "Making the variants",
    note: "Variant 1 has the lesson’s own maps. The same seed always gives the same variants, and their keys.",
    variant: (number: number, seed: number): string => `Variant ${number} (seed ${seed})`,
    map: (size: string): string => `A map of ${size} cells`,
    how: {
      trail: "Draw it on the map.",
      cells: "Circle the cells on the map.",
      roles: "Write N in each natural neighbour, and F in each forced one.",
    },
  },
};

export type Words = typeof en;
