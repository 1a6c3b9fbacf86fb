// What the benchmark says, in English.

export const racing = {
  race: {
    question: "Which is faster on this map?",
    map: (name: string, size: string): string => (name ? `${name} (${size})` : `the open map (${size})`),
    intro: (names: string, count: number, map: string): string =>
      `Races ${names} on ${count} random trips across ${map}.`,
    run: "Race",
    wins: (name: string, times: string, other: string, map: string): string =>
      `${name} is ${times} times as fast as ${other} on ${map}, over all trips together.`,
    ties: (name: string, other: string, map: string): string =>
      `${name} and ${other} are about as fast on ${map}, over all trips together.`,
    timesOf: (name: string, total: string, typical: string, slowest: string): string =>
      `${name} takes ${total} in total, ${typical} for a typical trip, and ${slowest} for its slowest.`,
    shorter: (name: string, length: string): string =>
      `${name} leads on trips shorter than a length of about ${length}.`,
    longer: (name: string, length: string): string => `${name} leads on trips longer than a length of about ${length}.`,
    steady: "The lead does not change with the length of the trip.",
    prepares: (name: string, time: string): string => `${name} first needs ${time} to prepare.`,
    ready: "Each of the two is prepared within a millisecond.",
    fails: (name: string, trips: string): string =>
      `${name} found no route for ${trips} of the trips, so it is not ranked.`,
    impossible: (trips: string): string => `With these settings, ${trips} of the trips have no route.`,
    method:
      "Each trip is warmed up, then timed three times in turn, on this device. Its best time counts. The answer goes by the total time, and is a tie within a tenth. The typical trip is the median.",
  },
  benchmark: {
    title: "Published scenarios",
    intro: "Drop a Moving AI .map and its .scen file here to run every scenario in your browser.",
    choose: "Choose the files",
    loaded: (name: string, rows: string, map: string): string => `${name}: ${rows} scenarios, to run on ${map}.`,
    stale: (rows: string): string => `Skipped, as they begin or end in a wall or off the map: ${rows}.`,
    otherMap: (name: string, size: string): string => `They say that they are for ${name} (${size}).`,
    wrongMap: "Most rows do not fit the open map. Drop the .map that belongs to them.",
    rule: "Published lengths assume diagonals of √2, no corner cutting and no terrain, so the run does too.",
    algorithms: "Algorithms",
    rows: "Scenarios",
    all: "All",
    spread: (count: number): string => `${count}, evenly spread`,
    run: "Run",
    optima: "Shortest paths",
    total: "Total time",
    time: "Typical trip",
    slowest: "Slowest trip",
    expanded: "Median expanded",
    length: "Path length",
    micros: "Microseconds",
    nodes: "Nodes expanded",
    anyAngle: (name: string): string =>
      `${name} moves at any angle, and often beats the grid’s shortest path. That counts as shortest here.`,
    pick: "Click a point to watch that query.",
    line: "Line of the .scen file",
    trip: "Number of the trip",
    watch: "Watch",
    csv: "Export CSV",
  },
};
