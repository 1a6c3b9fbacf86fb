// A scene as bytes. Links, scene files and drafts all hold this one encoding.

import { refuse } from "../engine/problem.ts";
import { LIMITS } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import { damaged, Reader, Writer } from "./bytes.ts";
import { CODES, LAST_ALGORITHM_OF_VERSION_1, readName } from "./codes.ts";
import { hasRecords, readCell, readRecords, writeRecords } from "./records.ts";
import {
  type Board,
  FLOOR,
  MAX_PANES,
  MAX_SIDE,
  MAX_TITLE,
  MAX_WAYPOINTS,
  type Pair,
  type PaneSpec,
  type Scene,
} from "./scene.ts";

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
    (costs !== undefined && [costs[0], 2 * costs[0]].includes(costs[1]));
  return hasRecords(scene) || scene.panes.some(isNew) ? 2 : 1;
}

function writeBoard(out: Writer, { width, height, values }: Board): void {
  let dearest = FLOOR;
  for (let index = 0; index < values.length; index++) dearest |= values[index] as number;
  const bits = dearest > FLOOR ? 4 : 1;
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
  return { width, height, values };
}

function writePane(
  out: Writer,
  { algorithm, diagonal, heuristic, smoothing, check, weightG, weightH, costs }: PaneSpec,
): void {
  out.whole(
    CODES.algorithm[algorithm],
    diagonal ? CODES.diagonal[diagonal] : 0,
    heuristic ? CODES.heuristic[heuristic] : 0,
    smoothing ? CODES.smoothing[smoothing] : 0,
    check ? CODES.checkKind[check.kind] : 0,
  );
  for (const number of [weightG, weightH, costs?.[0], costs?.[1]]) out.number(number);
  if (check) out.text(check.text);
}

function readPane(input: Reader): PaneSpec {
  const algorithm = readName(input, CODES.algorithm) ?? damaged();
  const diagonal = readName(input, CODES.diagonal);
  const heuristic = readName(input, CODES.heuristic);
  const smoothing = readName(input, CODES.smoothing);
  const kind = readName(input, CODES.checkKind);
  const weightG = input.number();
  const weightH = input.number();
  const pair = [input.number(), input.number()];
  const costs = pair.includes(undefined) ? undefined : pair;
  const check = kind && { text: input.text(), kind };
  const options = Object.entries({ diagonal, heuristic, smoothing, weightG, weightH, costs, check });
  return { algorithm, ...Object.fromEntries(options.filter(([, value]) => value !== undefined)) };
}

export function encodeScene(scene: Scene): Uint8Array {
  const { title, board, start, goal, network, panes, position } = scene;
  const out = new Writer();
  out.whole(position.step === Infinity ? 0 : position.step + 1, position.fineStep, Number(position.byWork));
  out.text(title);
  out.whole(panes.length);
  for (const pane of panes) writePane(out, pane);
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
