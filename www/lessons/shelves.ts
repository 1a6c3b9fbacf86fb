// The names of the lessons that come with the app, which are also their addresses.

export const SHELVES = {
  chapters: ["tiles", "search", "astar", "symmetry", "neighbours", "jumping", "code", "lines", "choosing"],
  further: ["fast-scans", "landmarks", "waypoints", "bellman-ford", "terrain", "theta", "debugging"],
  teaching: ["lecture", "homework"],
};
