// What explains a step, in English. The app and lessons share it; a figure does without.

export const explaining = {
  explain: {
    step: (step: string): string => `Step ${step}`,
    pick: "Click a jump point, or pick any cell with Inspect, to see why it is what it is.",
    pickCell: "Pick any cell with Inspect to see why it is what it is.",
    bits: "Direction byte",
    runnerUp: (cell: string, key: string, value: string): string => `Next in line was ${cell}, with ${key} = ${value}.`,
    reachedGoal: "That is the goal, so the search ends and the parents give the path.",
    sideScans: (count: string): string => `Side scans so far in this step: ${count}. Use the fine steps to see each.`,
    kinds: {
      step: "Neighbour",
      scan: "Scan to",
      "side-scan": "Side scan to",
      lookup: "Jump to",
      sight: "Neighbour",
      link: "Link to",
    },
    noRoom: "Scan",
    ends: {
      wall: "stopped by a wall",
      edge: "stopped by the edge",
      corner: "stopped by a corner that may not be cut",
      goal: "reached the goal",
      forced: "found a forced neighbour",
      "side-scan": "a side scan found something",
    },
    effects: {
      moved: (g: string): string => `moved to the top of the stack, with G = ${g}`,
      added: (g: string): string => `added with G = ${g}`,
      improved: (g: string, known: string): string => `improved from G = ${known} to ${g}`,
      reopened: (g: string, known: string): string => `reopened: G falls from ${known} to ${g}`,
      "no-better": (g: string, known: string): string => `skipped: G = ${g} is no better than ${known}`,
      closed: (): string => "skipped: already closed",
      seen: (): string => "skipped: already queued",
    },
    rounding: (g: string): string => `given the new parent: both ways cost ${g}, and rounding decided`,
    forgone: (g: string, known: string): string => `yet G = ${g} would have beaten ${known}`,
    sees: (from: string): string => `in sight of ${from}`,
    hidden: (from: string, wall: string): string => `hidden from ${from} by ${wall}`,
    openList: "Open list",
    openFromStart: "Open, from the start",
    openFromGoal: "Open, from the goal",
    order: (key: string, rule: string): string => `Lowest ${key} first. In a tie, ${rule}.`,
    tieOrders: {
      newest: "the node added last goes first",
      oldest: "the node added first goes first",
      "high-g": "the highest G goes first, and then the node added first",
      "low-g": "the lowest G goes first, and then the node added first",
    },
    stackOrder: (isNewest: boolean): string =>
      `The top of the stack first. Of one node’s neighbours, the one tried ${isNewest ? "last" : "first"} is on top.`,
    neighbourOrder: (points: string): string => `Neighbours are tried in the order ${points}, with N up.`,
    mapOrder: "Listed from top to bottom of the map, not in the order that they will be taken.",
    queueOrder: "First in, first out: costs play no part.",
    tieMark: "tie",
    tie: "Ties with the row above",
    empty: "No node is open.",
    more: "Show more",
    fewer: "Show fewer",
    code: "Pseudocode",
    smoothing: "Smoothing",
    sightLine: "Sight line",
    replay: "Slide to replay each line that was tried, from the goal back.",
    clear: (from: string, to: string): string =>
      `The line from ${from} to ${to} is clear, so the nodes between are dropped.`,
    blocked: (from: string, to: string, wall: string): string =>
      `The line from ${from} to ${to} is blocked by the wall at ${wall}, so the node before is kept.`,
    costsMore: (from: string, to: string): string =>
      `The line from ${from} to ${to} would cost more, so the node before is kept.`,
  },
  predict: {
    title: "Predict the next node",
    ask: "Click the node that will be expanded next.",
    score: (right: number, all: number): string => `${right} of ${all} right`,
    right: (cell: string): string => `Right, ${cell}.`,
    tied: (cell: string, key: string, value: string): string => `Right: ${cell} ties for the lowest ${key}, ${value}.`,
    lostTie: (cell: string, key: string, value: string): string =>
      `Nearly: ${cell} also had ${key} = ${value}, but lost the tie.`,
    higher: (cell: string, key: string, value: string, lowest: string, least: string): string =>
      `No: ${cell} had ${key} = ${value}, and ${lowest} was open with ${least}.`,
    anyTie: (key: string): string => `Lowest ${key} first. In a tie, any of them is right.`,
    unfinished: "That step was only half done, so this guess does not count. Guess again.",
    deeper: (cell: string): string => `No: ${cell} was further down the stack.`,
    later: (cell: string): string => `No: ${cell} joined the queue later.`,
    closed: (cell: string): string => `No: ${cell} was already closed.`,
    notOpen: (cell: string): string => `No: ${cell} was not in the open list.`,
    otherEnd: (cell: string): string => `No: ${cell} was open, but it was the other end’s turn.`,
    over: "The search is over. Go back to the start to play again.",
  },
};

export type Explaining = typeof explaining;
