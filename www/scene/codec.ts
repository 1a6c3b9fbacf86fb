// A scene as bytes. Links, scene files and drafts all hold this one encoding.

import { refuse } from "../engine/problem.ts";
import { LIMITS } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import { type Board, boardOf, hasTerrain, valuesOf } from "./board.ts";
import { damaged, Reader, Writer } from "./bytes.ts";
import { CODES, LAST_ALGORITHM_OF_VERSION_1 } from "./codes.ts";
import { readPane, writePane } from "./pane-bytes.ts";
import { hasRecords, readCell, readRecords, writeRecords } from "./records.ts";
import { MAX_PANES, MAX_SIDE, MAX_TITLE, MAX_WAYPOINTS, type Pair, type PaneSpec, type Scene } from "./scene.ts";

const LATEST_VERSION = 2;
const MAX_PAIRS = 65_536;

export function requireVersion(version: unknown): void {
  if (version !== 1 && version !== LATEST_VERSION)
    refuse({ code: Number(version) > LATEST_VERSION ? "scene-newer" : "scene-damaged" });
}

/** The oldest that holds it, so that a scene without new settings still opens in older copies of Pathscope. */
export function versionOf(scene: Scene): number {
  const isNew = ({ algorithm, heuristic, costs }: PaneSpec): boolean =>
    CODES.algorithm[algorithm] > LAST_ALGORITHM_OF_VERSION_1 ||
    heuristic === "landmarks" ||
    heuristic === "own" ||
    (costs !== undefined && [costs[0], 2 * costs[0]].includes(costs[1]));
  return hasRecords(scene) || scene.panes.some(isNew) ? 2 : 1;
}

function writeBoard(out: Writer, board: Board): void {
  const { width, height } = board;
  const values = valuesOf(board);
  const bits = hasTerrain(board) ? 4 : 1;
  const packed = new Uint8Array(Math.ceil((values.length * bits) / 8));
  for (let index = 0, bit = 0; index < values.length; index++, bit += bits) {
    packed[bit >> 3] = (packed[bit >> 3] as number) | ((values[index] as number) << (bit & 7));
  }
  out.whole(width, height, bits);
  out.bytes(packed);
}

function readBoard(input: Reader): Board {
  const width = input.whole();
  const height = input.whole();
  const bits = input.whole();
  if (width > MAX_SIDE || height > MAX_SIDE) refuse({ code: "scene-too-large" });
  if (width === 0 || height === 0 || (bits !== 1 && bits !== 4)) damaged();
  const packed = input.bytes(Math.ceil((width * height * bits) / 8));
  const values = new Uint8Array(width * height);
  for (let index = 0, bit = 0, mask = 2 ** bits - 1; index < values.length; index++, bit += bits) {
    const value = ((packed[bit >> 3] as number) >> (bit & 7)) & mask;
    values[index] = value <= LIMITS.terrain ? value : damaged();
  }
  return boardOf(width, height, values);
}

export function encodeScene(scene: Scene): Uint8Array {
  const { title, board, start, goal, network, panes, position } = scene;
  const out = new Writer();
  out.whole(position.step === Infinity ? 0 : position.step + 1, position.fineStep, Number(position.byWork));
  out.text(title);
  out.whole(Math.min(panes.length, MAX_PANES));
  for (const pane of panes.slice(0, MAX_PANES)) writePane(out, pane);
  writeBoard(out, board);
  out.whole(...start, ...goal);
  for (const list of [network.points, network.added, network.cut]) {
    out.whole(list.length);
    for (const pair of list) out.whole(...pair);
  }
  writeRecords(out, scene);
  return out.finish();
}

export function decodeScene(bytes: Uint8Array): Scene {
  const input = new Reader(bytes);
  const list = <Item>(most: number, read: () => Item): Item[] => Array.from({ length: input.whole(most + 1) }, read);
  const step = input.whole();
  const position = {
    step: step === 0 ? Infinity : step - 1,
    fineStep: input.whole(2 ** 32),
    byWork: input.whole(2) === 1,
  };
  const title = input.text().slice(0, MAX_TITLE);
  const panes = list(MAX_PANES, () => readPane(input));
  const board = readBoard(input);
  const cell = (): Cell => readCell(input, board);
  const start = cell();
  const goal = cell();
  const points = list(MAX_WAYPOINTS, cell);
  const pair = (): Pair => [input.whole(points.length), input.whole(points.length)];
  const network = { points, added: list(MAX_PAIRS, pair), cut: list(MAX_PAIRS, pair) };
  if (panes.length === 0) damaged();
  return readRecords(input, { title, board, start, goal, network, panes, position });
}
