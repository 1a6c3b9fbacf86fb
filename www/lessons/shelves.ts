// The names of the lessons that come with the app, which are also their addresses.

export const SHELVES = {
  chapters: ["tiles", "search", "astar", "symmetry", "neighbours", "jumping", "code", "lines", "choosing"],
  further: ["fast-scans", "landmarks", "waypoints", "bellman-ford", "terrain", "theta", "debugging"],
  teaching: ["lecture", "homework"],
};

/** Where `#learn/1` to `#learn/13` lead: a lesson, and the id of a figure in it. */
export const NUMBERED: [name: string, figure?: string][] = [
  ["astar"],
  ["astar", "weights"],
  ["symmetry"],
  ["jumping"],
  ["lines", "smoothing"],
  ["choosing", "open-field"],
  ["choosing", "forest"],
  ["fast-scans"],
  ["waypoints"],
  ["bellman-ford"],
  ["terrain"],
  ["theta"],
  ["debugging"],
];
