// What the code lab says, in English. text.ko.ts has the type of this file.

export const en = {
  title: "Code lab",
  task: "What to write",
  tasks: { heuristic: "Heuristic", jump: "Jump function", program: "Whole program" },
  language: "Language",
  languages: { python: "Python", javascript: "JavaScript" },
  editor: "Your code. Press Escape and then Tab to leave the editor.",
  run: "Run",
  test: "Test",
  stop: "Stop",
  runHelp: "Runs your code on the map on show (Ctrl + Enter)",
  testHelp: "Runs your code on 200 maps",
  restart: "Starter code",
  restartHelp: "Puts the starter code back. Your own code goes to Recently deleted.",
  bringBack: "Bring my code back",
  intro:
    "Press Run to see your search beside ours. Draw on the map, and your code runs again. Press Test to try your code on 200 maps.",
  given: {
    title: "What your code is given",
    heuristic: [
      "Write `h(x, y, goal)`. It returns an estimate of the cost from the cell (x, y) to the goal, as a number of 0 or more. The goal is a pair: `goal[0]` is its x, and `goal[1]` is its y.",
      "Our A* calls your function. To pass the test, your heuristic must be admissible: no estimate may be above the true cost.",
    ],
    jump: [
      "Write `jump(x, y, dx, dy)`. It scans from the cell (x, y) in the direction (dx, dy). For example, (1, 0) is east, and (1, −1) is north-east. It returns the first jump point as a pair, or `{none}` if the scan is blocked first.",
      "The cell where the scan begins does not count. The goal is a jump point, and so is each of these cells:",
    ],
    program: [
      "Your program reads a map on standard input, with one row on each line. `.` is floor, `#` is a wall, `S` is the start, and `G` is the goal.",
    ],
    terrain:
      "A digit from 2 to 9 is terrain. For example, a step between two cells of `3` costs three times as much as a step on floor, and a step between floor and `3` costs twice as much.",
    noTerrain: "The test maps have no terrain, so your program need not read digits.",
    printing: {
      auto: "For each node that it expands, your program prints a line with `x y`, or with `x y g h f`. It may print only the cells of its path instead. If there is no path, it may print nothing.",
      log: "For each node that it expands, your program prints a line with `x y`, or with `x y g h f`.",
      path: "Your program prints a line with `x y` for each cell of its path. If there is no path, it prints nothing.",
    },
    jumpPoints: {
      "no-corner-cutting": [
        "On a straight scan, a cell with a forced neighbour. Going east, (x, y) has one if (x, y − 1) is free and (x − 1, y − 1) is a wall. The same test applies to the row below.",
        "On a diagonal scan, a cell from which a side scan finds a jump point. The two side scans go in the directions (dx, 0) and (0, dy).",
      ],
      "one-corner": [
        "On a straight scan, a cell with a wall beside it, if a diagonal step forward past that wall is legal. Going east at (x, y), that is a wall at (x, y − 1) and a legal step (1, −1), or the same below.",
        "On a diagonal scan, a cell with a wall at (x − dx, y) and a legal step (−dx, dy), or with a wall at (x, y − dy) and a legal step (dx, −dy).",
        "On a diagonal scan, a cell from which a side scan finds a jump point. The two side scans go in the directions (dx, 0) and (0, dy).",
      ],
      never: [
        "On a horizontal scan, a cell with a forced neighbour. Going east, (x, y) has one if (x, y − 1) is free and (x − 1, y − 1) is a wall. The same test applies to the row below.",
        "On a vertical scan, a cell from which a side scan finds a jump point. The two side scans go east and west.",
      ],
    },
    helpers:
      "You may use `{isFree}(x, y)`, `{canStep}(x, y, dx, dy)`, `{isGoal}(x, y)`, `terrain(x, y)`, `width` and `height`. A cell off the map is not free.",
    axes: "(0, 0) is the top left cell, and y grows downwards.",
    limit: (percent: string): string =>
      `The test also counts the expanded nodes on all the maps. ${percent === "100" ? "You must not expand more nodes than our search does." : `You may expand at most ${percent}% as many nodes as our search.`}`,
  },
  loading: (percent: number): string => `Loading Python… ${percent}%`,
  starting: "Starting Python…",
  running: "Running…",
  testing: (number: number, count: number): string => `Testing map ${number} of ${count}…`,
  shrinking: (size: string): string => `Looking for a smaller map that fails: ${size}…`,
  outdated: "You have changed the code since this result. Press Run or Test again.",
  passed: (count: number): string => `All ${count} maps passed.`,
  failed: (number: number, count: number): string => `It failed on map ${number} of ${count}.`,
  cannotRun: "The test stopped at an error in your code.",
  smallest: (size: string): string => `The smallest failing map that we found is ${size}.`,
  tooMany: (percent: string): string =>
    `Every map is right, but your search expands too many nodes. The limit is ${percent}% of our count.`,
  expandedInAll: (own: string, ours: string, percent: string): string =>
    `In all, your search expanded ${own} nodes, and ours expanded ${ours}. That is ${percent}%.`,
  allConsistent: "Your heuristic is admissible and consistent on all of them.",
  someInconsistent: "Your heuristic is admissible on all of them, but it is not always consistent.",
  onLargerMaps: (hint: string): string => `On larger maps: ${hint}`,
  checkedAs: (method: string): string => `Its log is checked as ${method}.`,
  thisMap: "On this map:",
  foundMap: "This map was found by the test.",
  home: "Back to my map",
  jumpsRight: "Every scan is right.",
  consistent: "Your heuristic is admissible and consistent.",
  inconsistent: "Your heuristic is admissible, but not consistent. So A* may have to reopen a closed node.",
  overestimates: (count: string): string =>
    `Your heuristic is not admissible. It overestimates in the cells that are shaded red. Number of red cells: ${count}.`,
  comparison: (name: string, own: string, ours: string): string =>
    `A* expands ${own} nodes with your heuristic, and ${ours} with the ${name} distance.`,
  sameCost: (cost: string): string => `Both paths cost ${cost}.`,
  higherCost: (own: string, ours: string): string => `Your path costs ${own}, and the shortest costs ${ours}.`,
  atLine: (line: number): string => `Line ${line}:`,
  outputLine: (line: number): string => `Line ${line} of the output:`,
  showLine: (line: number): string => `Go to line ${line}`,
  inCall: (call: string): string => `This happened in the call ${call}.`,
  timeOut: (seconds: number): string => `It was still running after ${seconds} s, and was stopped.`,
  flood: (megabytes: number): string => `It printed more than ${megabytes} MB, and was stopped.`,
  memory: (megabytes: number): string => `It needed more than ${megabytes} MB of memory, and was stopped.`,
  tooSlow: (seconds: number): string => `It took more than ${seconds} s for all the maps together, and was stopped.`,
  noFunction: (name: string): string => `Your code has no function named ${name}.`,
  noCells: (cost: string): string => `It printed no cells, but there is a path of cost ${cost}.`,
  noReadableCells: (cost: string): string =>
    `The checker found no cells in the output, but there is a path of cost ${cost}. Print each cell as x y, on a line of its own.`,
  badEstimate: (call: string, value: string): string =>
    `${call} returned ${value}. It must return a number of 0 or more.`,
  badJump: (call: string, value: string): string =>
    `${call} returned ${value}. It must return a pair of whole numbers, or nothing.`,
  nothing: "nothing",
  returned: (call: string, value: string): string => `${call} returned ${value}.`,
  shouldStop: (cell: string): string => `This scan should have stopped at ${cell}.`,
  shouldFindNothing: "This scan should have returned nothing.",
  finds: {
    goal: "That cell is the goal.",
    forced: (neighbour: string, wall: string): string =>
      `That cell has the forced neighbour ${neighbour}, because of the wall at ${wall}.`,
    side: (cell: string): string => `A side scan from that cell finds ${cell}.`,
  },
  mistakes: {
    early: (cell: string): string =>
      `${cell} is not the goal, has no forced neighbour, and has no side scan that finds anything.`,
    blocked: (cell: string): string => `The scan is blocked after ${cell}.`,
    offLine: (cell: string): string => `${cell} does not lie ahead on the line of this scan.`,
  },
  output: (lines: string): string => `What it printed (lines: ${lines})`,
  rules: {
    title: "Rules",
    algorithm: "It runs",
    any: "Work it out",
    costs: "Step costs",
    terrain: "Test on maps with terrain",
  },
  programs: {
    title: "Your code and files",
    saved: "Your code is saved in this browser as you type.",
    create: "New",
    open: "Open a file",
    download: "Download",
    link: "Copy a link",
    linkNote: "The link holds your code, its rules and the map. The code runs only when someone presses Run or Test.",
    example: (method: string): string => `Example: ${method}`,
    fromLink: "From a link",
  },
};

export type LabText = typeof en;
