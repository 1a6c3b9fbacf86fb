// How the app's panes share its window.

import type { Board } from "../scene/scene.ts";
import { marginsOf, type Point } from "../view/camera.ts";

/** About what a pane's heading and status take, what the dock and the transport do, and the legend. */
const AROUND_PANE = 84;
const AROUND_PANES = 130;
const LEGEND = 56;
const PANE_GAP = 16;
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

export interface Arrangement {
  columns: number;
  /** One pane shows at a time, with a switch. */
  isSolo: boolean;
  /** Whether several panes would fit. */
  hasRoomForAll: boolean;
  /** All the words stand in a column beside the map. */
  isBeside: boolean;
  /** Only the status does: the window is both low and narrow. */
  isSplit: boolean;
  hasLegend: boolean;
}

export interface Wishes {
  /** Unset, it depends on the room. */
  isEnlarged: boolean | undefined;
  isPresenting: boolean;
}

type Size = Pick<Board, "width" | "height">;

function cellIn([width, height]: Point, board: Size, columns: number, rows: number): number {
  const [across, down] = marginsOf(board);
  return Math.min(
    (width / columns - PANE_GAP - across) / board.width,
    ((height - AROUND_PANES) / rows - AROUND_PANE - down) / board.height,
  );
}

/** The number of columns that gives the largest cells, and their side. */
export function bestColumns(room: Point, board: Size, count: number, narrowest = 0): [columns: number, cell: number] {
  const cellOf = (columns: number): number =>
    columns > 1 && room[0] / columns < narrowest ? -Infinity : cellIn(room, board, columns, Math.ceil(count / columns));
  const columns = [2, 1, 3, 4]
    .filter((each) => each <= count)
    .reduce((best, each) => (cellOf(each) > cellOf(best) ? each : best));
  return [columns, cellOf(columns)];
}

export function arrange(room: Point, board: Board, count: number, wishes: Wishes): Arrangement {
  const [width, height] = room;
  const [across, down] = marginsOf(board);
  const [columns, cell] = bestColumns(room, board, count, NARROWEST_PANE);
  const lone = cellIn(room, board, 1, 1);
  const side = cell * Math.max(board.width, board.height);
  const isCramped = cell < SMALL_CELL && side < SMALL_MAP && lone > 1.25 * cell;
  const isLow = height < LOW_WINDOW;
  const hasRoomForAll = count > 1 && !isLow && !(isCramped && side < SMALLEST_MAP);
  const isSolo = !hasRoomForAll || (wishes.isEnlarged ?? (isCramped || wishes.isPresenting));
  const isBeside = isSolo && width > height && width >= NARROWEST_BESIDE && (isLow || wishes.isPresenting);
  const splitCell = (width * SPLIT_SHARE - across) / board.width;
  const isSplit = isLow && !isBeside && splitCell > lone + DOCK_GAIN / board.height;
  const spare = height - AROUND_PANES - AROUND_PANE - down - lone * board.height;
  const hasLegend = !isLow && (width >= 560 || (isSolo && spare >= LEGEND));
  return { columns: isSolo ? 1 : columns, isSolo, hasRoomForAll, isBeside, isSplit, hasLegend };
}
