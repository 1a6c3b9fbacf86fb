// Every aid, declared once. A lesson is read with this table alone, and `index.ts` has the code of each aid.

export interface AidTraits {
  /** The height of its panel in em, where the panel is wide and where it is narrow. The content never changes it. */
  heights: readonly [wide: number, narrow: number];
  /** Whether it shows one search, so that the reader can choose the pane. */
  isPerPane?: boolean;
  /** Whether it suits a column beside the map. */
  fitsBeside?: boolean;
  /** Whether it works on every cell at once, so that the map must be small. */
  needsSmallMap?: boolean;
}

/** The longest side of a small map. */
export const MAX_AIDED_SIDE = 64;

const TRAITS = {
  pseudocode: { heights: [13.5, 17], isPerPane: true, fitsBeside: true },
  reason: { heights: [12, 17], isPerPane: true, fitsBeside: true },
  queue: { heights: [15, 15], isPerPane: true, fitsBeside: true },
  byte: { heights: [12.5, 13.5], isPerPane: true, fitsBeside: true },
  chart: { heights: [18, 17], fitsBeside: true },
  code: { heights: [23, 27], isPerPane: true },
  graph: { heights: [1.6, 3.2], needsSmallMap: true },
  legs: { heights: [3.2, 4.6] },
  shortest: { heights: [1.6, 1.6], needsSmallMap: true },
  reorder: { heights: [6.6, 8], needsSmallMap: true },
  tree: { heights: [3.2, 6], needsSmallMap: true },
  pruning: { heights: [9.5, 15], needsSmallMap: true },
  scan: { heights: [8, 13], needsSmallMap: true },
  lerp: { heights: [6, 9] },
  bresenham: { heights: [7, 9.5] },
  crossed: { heights: [3.2, 4.6], needsSmallMap: true },
  smoothing: { heights: [7, 9.5] },
  bug: { heights: [3.2, 4.6], needsSmallMap: true },
  race: { heights: [17, 28] },
} satisfies Record<string, AidTraits>;

export type AidName = keyof typeof TRAITS;

export const AID_TRAITS: Record<AidName, AidTraits> = TRAITS;
export const AID_NAMES = Object.keys(TRAITS) as AidName[];
