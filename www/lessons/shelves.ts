// The names of the lessons that come with the app, which are also their addresses.

export const SHELVES = {
  chapters: [
    "tiles",
    "search",
    "astar",
    "symmetry",
    "neighbours",
    "jumping",
    "code",
    "lines",
    "choosing",
    "terrain",
    "goals",
    "changes",
  ],
  further: ["fast-scans", "landmarks", "waypoints", "bellman-ford", "theta", "debugging", "terms"],
  teaching: ["lecture", "homework", "lab"],
};
