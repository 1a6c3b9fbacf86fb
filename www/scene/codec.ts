// A scene as bytes. Links, scene files and drafts all hold this one encoding.

import { refuse } from "../engine/problem.ts";
import type { Cell } from "../engine/types.ts";
import { damaged, Reader, Writer } from "./bytes.ts";
import {
  type Board,
  CHECK_KINDS,
  DIAGONALS,
  FLOOR,
  HEURISTICS,
  MAX_PANES,
  MAX_SIDE,
  MAX_TITLE,
  MAX_WAYPOINTS,
  METHODS,
  type Pair,
  type PaneSpec,
  type Scene,
  SMOOTHINGS,
} from "./scene.ts";

export const VERSION = 1;
const MOST_PAIRS = 65_536;

export function requireVersion(version: unknown): void {
  if (version !== VERSION) refuse({ code: Number(version) > VERSION ? "scene-newer" : "scene-damaged" });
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
  const [width, height, bits] = [input.whole(), input.whole(), input.whole()];
  if (width > MAX_SIDE || height > MAX_SIDE) refuse({ code: "scene-too-large" });
  if (width === 0 || height === 0 || (bits !== 1 && bits !== 4)) damaged();
  const packed = input.bytes(Math.ceil((width * height * bits) / 8));
  const values = new Uint8Array(width * height);
  for (let index = 0, bit = 0, mask = 2 ** bits - 1; index < values.length; index++, bit += bits) {
    const value = ((packed[bit >> 3] as number) >> (bit & 7)) & mask;
    values[index] = value <= 9 ? value : damaged();
  }
  return { width, height, values };
}

function writePane(out: Writer, pane: PaneSpec): void {
  // 0 stands for an option that is not set.
  const code = (names: readonly string[], name = ""): number => names.indexOf(name) + 1;
  const numbers = [pane.weightG, pane.weightH, pane.costs?.[0], pane.costs?.[1]];
  out.whole(code(METHODS, pane.algorithm), code(DIAGONALS, pane.diagonal), code(HEURISTICS, pane.heuristic));
  out.whole(code(SMOOTHINGS, pane.smoothing), code(CHECK_KINDS, pane.check?.kind));
  for (const number of numbers) out.number(number);
  if (pane.check) out.text(pane.check.text);
}

function readPane(input: Reader): PaneSpec {
  const name = <Name>(names: readonly Name[]): Name | undefined => {
    const code = input.whole();
    return code > names.length ? refuse({ code: "scene-newer" }) : names[code - 1];
  };
  const algorithm = name(METHODS) ?? damaged();
  const named = { diagonal: name(DIAGONALS), heuristic: name(HEURISTICS), smoothing: name(SMOOTHINGS) };
  const kind = name(CHECK_KINDS);
  const [weightG, weightH, straight, diagonal] = [input.number(), input.number(), input.number(), input.number()];
  const costs = straight === undefined || diagonal === undefined ? undefined : [straight, diagonal];
  const options = Object.entries({ ...named, weightG, weightH, costs, check: kind && { text: input.text(), kind } });
  return { algorithm, ...Object.fromEntries(options.filter(([, value]) => value !== undefined)) };
}

export function encodeScene({ title, board, start, goal, network, panes, position }: Scene): Uint8Array {
  const out = new Writer();
  out.whole(position.step === Infinity ? 0 : position.step + 1, position.beat, Number(position.byWork));
  out.text(title);
  out.whole(panes.length);
  for (const pane of panes) writePane(out, pane);
  writeBoard(out, board);
  out.whole(...start, ...goal);
  for (const list of [network.points, network.added, network.cut]) {
    out.whole(list.length);
    for (const pair of list) out.whole(...pair);
  }
  return out.finish();
}

export function decodeScene(bytes: Uint8Array): Scene {
  const input = new Reader(bytes);
  const list = <Item>(most: number, read: () => Item): Item[] => Array.from({ length: input.whole(most + 1) }, read);
  const step = input.whole();
  const position = { step: step === 0 ? Infinity : step - 1, beat: input.whole(2 ** 32), byWork: input.whole(2) === 1 };
  const title = input.text().slice(0, MAX_TITLE);
  const panes = list(MAX_PANES, () => readPane(input));
  const board = readBoard(input);
  const cell = (): Cell => [input.whole(board.width), input.whole(board.height)];
  const [start, goal, points] = [cell(), cell(), list(MAX_WAYPOINTS, cell)];
  const pair = (): Pair => [input.whole(points.length), input.whole(points.length)];
  const network = { points, added: list(MOST_PAIRS, pair), cut: list(MOST_PAIRS, pair) };
  if (panes.length === 0 || !input.isSpent) damaged();
  return { title, board, start, goal, network, panes, position };
}
