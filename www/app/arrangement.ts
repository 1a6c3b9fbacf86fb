// How the app's panes share its window.

import { AROUND_PANE, AROUND_PANES, bestColumns, cellIn, type Layout, type StepButton } from "../element/view.ts";
import type { Board } from "../scene/board.ts";
import { marginsOf, type Point } from "../store/camera.ts";

/** About the height of the legend, in pixels. */
const LEGEND = 56;
/** A map is too small to work on when both its cells and its longer side are below these, in pixels. */
const SMALL_CELL = 9;
const SMALL_MAP = 240;
/** Someone who asks for all panes gets them, down to maps of this side. */
const SMALLEST_MAP = 150;
const NARROWEST_PANE = 230;
/** In a window that is lower than this, the words go beside the map. */
const LOW_WINDOW = 400;
const NARROWEST_BESIDE = 520;
/** The map's share of the width beside its status, and the height that a window without a dock gains. */
const SPLIT_SHARE = 0.6;
const DOCK_GAIN = 40;
/** The width of the words beside a stacked map, and the height of the headline and the timeline around two of them. */
const STACKED_WORDS = 116;
const AROUND_STACK = 145;
/** Below this width, a window is an upright phone. */
const PHONE_WIDTH = 560;

export interface Arrangement extends Layout {
  /** Whether several panes would fit. */
  hasRoomForAll: boolean;
}

export interface Wishes {
  /** Unset, it depends on the room. */
  isEnlarged: boolean | undefined;
  isPresenting: boolean;
  /** Whether the picture cannot be read without its legend. */
  needsLegend: boolean;
}

/** The side of a cell when two maps stand one above the other, with their words on the left. */
function stackedCell([width, height]: Point, board: Board): number {
  const [across, down] = marginsOf(board);
  return Math.min((width - STACKED_WORDS - across) / board.width, ((height - AROUND_STACK) / 2 - down) / board.height);
}

export function arrange(room: Point, board: Board, count: number, wishes: Wishes): Arrangement {
  const [width, height] = room;
  const [across, down] = marginsOf(board);
  const [columns, cell] = bestColumns(room, board, count, NARROWEST_PANE);
  const lone = cellIn(room, board, 1, 1);
  const side = cell * Math.max(board.width, board.height);
  const isLow = height < LOW_WINDOW;
  // The comparison is what the page is for, so an upright phone shows both searches, however small they become.
  const isPairOnPhone = count === 2 && width < PHONE_WIDTH && !isLow;
  const isCramped = !isPairOnPhone && cell < SMALL_CELL && side < SMALL_MAP && lone > 1.25 * cell;
  const hasRoomForAll = count > 1 && !isLow && !(isCramped && side < SMALLEST_MAP);
  const isSolo = !hasRoomForAll || (wishes.isEnlarged ?? (isCramped || wishes.isPresenting));
  const isStacked = isPairOnPhone && !isSolo && stackedCell(room, board) > cell;
  const isBeside = isSolo && width > height && width >= NARROWEST_BESIDE && (isLow || wishes.isPresenting);
  const splitCell = (width * SPLIT_SHARE - across) / board.width;
  const isSplit = isLow && !isBeside && splitCell > lone + DOCK_GAIN / board.height;
  const spare = height - AROUND_PANES - AROUND_PANE - down - lone * board.height;
  const hasLegend = !isLow && (wishes.needsLegend || width >= PHONE_WIDTH || (isSolo && spare >= LEGEND));
  const foldedButtons: StepButton[] =
    isBeside && isLow ? ["reset", "back", "finish"] : width < PHONE_WIDTH ? ["reset", "finish"] : [];
  return {
    columns: isSolo || isStacked ? 1 : columns,
    isSolo,
    hasRoomForAll,
    isBeside,
    isSplit,
    isStacked,
    hasLegend,
    foldedButtons,
  };
}
