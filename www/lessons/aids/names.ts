export const AID_NAMES = [
  "graph",
  "legs",
  "shortest",
  "reorder",
  "tree",
  "pruning",
  "scan",
  "byte",
  "lerp",
  "bresenham",
  "crossed",
  "smoothing",
  "queue",
  "code",
  "bug",
  "race",
] as const;

export type AidName = (typeof AID_NAMES)[number];
