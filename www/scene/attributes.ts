// A scene from named texts: an element's attributes, a command's flags, or the lines of a lesson's figure.

import { refuse, refuseValue } from "../engine/problem.ts";
import { METHODS } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import { type Board, contains } from "./board.ts";
import { withGrid } from "./grids.ts";
import { readLink } from "./link.ts";
import { LABELS, LAYERS, type Look, type View } from "./look.ts";
import { cornerNetwork } from "./network.ts";
import { OPTION_NAMES, OPTIONS, type PaneOptions, withoutUnset } from "./options.ts";
import {
  type CellNote,
  MAX_NOTE,
  MAX_NOTES,
  MAX_PANES,
  MAX_SIGHT,
  MAX_TITLE,
  type PaneSpec,
  type Position,
  type Scene,
  usesNetwork,
} from "./scene.ts";

/** Gives nothing for an attribute that is not there. */
export type Attributes = (name: string) => string | undefined;

export const attributeOf = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const SEARCH_ATTRIBUTES = [
  "algorithm",
  ...OPTION_NAMES.map(attributeOf),
  "goal",
  "nearest",
  "walk",
  "sight",
  "at-step",
];
/** These attributes of a scene are on when they are there at all. */
export const SCENE_SWITCHES = ["overlay", "nearest", "walk"];
export const LOOK_ATTRIBUTES = ["show", "labels", "view", "line", "select", "caption", "overlay"];

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[^\s,/()[\]]+/g) ?? [];
export const numbersIn = (text: string): number[] => wordsIn(text).map(Number);

export function oneOf<Value extends string>(name: string, values: readonly Value[], word: string): Value {
  return values.find((value) => value === word) ?? refuseValue(name, `one of ${values.join(", ")}, not "${word}"`);
}

/** Reads an attribute, unless it is missing or blank. */
export function given<Value>(read: Attributes, name: string, parse: (text: string) => Value): Value | undefined {
  const text = read(name)?.trim();
  return text ? parse(text) : undefined;
}

/** Whether a switch such as `overlay` is on. It gives nothing for a switch that is not there. */
export function switchOf(read: Attributes, name: string): boolean | undefined {
  const text = read(name)?.trim().toLowerCase();
  return text === undefined ? undefined : !["false", "none", "no"].includes(text);
}

const PARSERS = { choice: (text: string): string => text.toLowerCase(), number: Number, pair: numbersIn, text: String };

/** The engine checks the values later, and names any that is wrong. */
export function optionsOf(read: Attributes): PaneOptions {
  const entries = OPTION_NAMES.map((name) => [
    name,
    given<unknown>(read, attributeOf(name), PARSERS[OPTIONS[name].kind]),
  ]);
  return withoutUnset(Object.fromEntries(entries));
}

function panesOf(text: string, inherited: readonly PaneSpec[]): PaneSpec[] {
  const names = wordsIn(text);
  if (names.length === 0 || names.length > MAX_PANES) refuseValue("algorithm", `1 to ${MAX_PANES} names`);
  return names.map((name, index) => ({
    ...(inherited[index] ?? inherited[0]),
    algorithm: oneOf("algorithm", METHODS, name),
  }));
}

const sizeOf = ({ width, height }: Board): string => `${width} × ${height}`;

/** Takes x and y in turn. Without a count, any number of cells will do. */
export function cellsIn(name: string, text: string, board: Board, count?: number): Cell[] {
  const numbers = numbersIn(text);
  const cells = numbers.flatMap((x, at): Cell[] => (at % 2 ? [] : [[x, numbers[at + 1] ?? -1]]));
  const isValid = numbers.every(Number.isInteger) && cells.every((cell) => contains(board, cell));
  if (!isValid || cells.length !== (count ?? cells.length))
    refuseValue(
      name,
      `"${Array(count ?? 2)
        .fill("x y")
        .join(" ")}" on the ${sizeOf(board)} map, not "${text}"`,
    );
  return cells;
}

export const cellIn = (name: string, text: string, board: Board): Cell => cellsIn(name, text, board, 1)[0] as Cell;

/** What lies off the map is left out. */
function viewIn(text: string, board: Board): View {
  const numbers = numbersIn(text);
  const [x = -1, y = -1, width = 0, height = 0] = numbers;
  const isValid = numbers.length === 4 && numbers.every(Number.isInteger) && width > 0 && height > 0;
  if (!isValid || !contains(board, [x, y]))
    refuseValue("view", `"x y width height", beginning on the ${sizeOf(board)} map, not "${text}"`);
  return [x, y, Math.min(width, board.width - x), Math.min(height, board.height - y)];
}

function lookOf({ board, look = {} }: Scene, read: Attributes): Look {
  const show = read("show");
  return {
    show: show === undefined ? look.show : wordsIn(show).map((word) => oneOf("show", LAYERS, word)),
    labels: given(read, "labels", (text) => oneOf("labels", LABELS, text.toLowerCase())) ?? look.labels,
    view: given(read, "view", (text) => viewIn(text, board)) ?? look.view,
    line: given(read, "line", (text) => cellsIn("line", text, board, 2) as [Cell, Cell]) ?? look.line,
    select: given(read, "select", (text) => cellIn("select", text, board)) ?? look.select,
    ...(look.selectedPane && { selectedPane: look.selectedPane }),
    overlay: (switchOf(read, "overlay") ?? look.overlay) || undefined,
  };
}

function positionOf(text: string, { byWork }: Position): Position {
  if (!(Number(text) >= 0)) refuseValue("at-step", "0 or more, or Infinity");
  return { step: Math.floor(Number(text)), fineStep: 0, byWork };
}

function sightIn(text: string): number {
  const sight = Number(text);
  const isValid = Number.isInteger(sight) && sight >= 1 && sight <= MAX_SIGHT;
  return isValid ? sight : refuseValue("sight", `a whole number from 1 to ${MAX_SIGHT}, not "${text}"`);
}

/** A sight radius has no other use than a walk, so it turns the walk on. */
function walkOf({ walk }: Scene, read: Attributes): Scene["walk"] {
  const sight = given(read, "sight", sightIn) ?? walk?.sight;
  return (switchOf(read, "walk") ?? (walk || sight)) ? withoutUnset({ sight }) : undefined;
}

function withAttributes(scene: Scene, read: Attributes): Scene {
  const options = optionsOf(read);
  const panes = given(read, "algorithm", (text) => panesOf(text, scene.panes)) ?? scene.panes;
  if (switchOf(read, "overlay") && panes.length !== 2)
    refuseValue("algorithm", 'two names for overlay, such as "astar jps"');
  const isFlood = given(read, "goal", (text) => text.toLowerCase() === "none" || refuseValue("goal", '"none"'));
  return {
    ...scene,
    title: read("caption")?.trim().slice(0, MAX_TITLE) ?? scene.title,
    isFlood: isFlood ?? scene.isFlood,
    findsNearest: (switchOf(read, "nearest") ?? scene.findsNearest) || undefined,
    walk: walkOf(scene, read),
    panes: panes.map((pane) => ({ ...pane, ...options })),
    position: given(read, "at-step", (text) => positionOf(text, scene.position)) ?? scene.position,
    look: lookOf(scene, read),
  };
}

/** The first and the last step of the `loop` attribute. */
export function loopOf(read: Attributes): readonly [first: number, last: number] | undefined {
  const text = read("loop")?.trim();
  if (text === undefined || text === "false") return undefined;
  const [first = 0, last = Infinity, ...others] =
    text === "true"
      ? []
      : text
          .split(/[\s,]+/)
          .filter(Boolean)
          .map(Number);
  const isValid =
    Number.isInteger(first) && first >= 0 && last > first && Math.floor(last) === last && others.length === 0;
  return isValid ? [first, last] : refuseValue("loop", `a first and a later step, such as "3 7", not "${text}"`);
}

type WrittenNote = readonly [cell: string, text: string];

/** The listed notes follow the scene's own. */
function withNotes(scene: Scene, listed: WrittenNote[]): Scene {
  const noteOf = ([cell, text]: WrittenNote): CellNote => ({
    cell: cellIn("a note’s cell", cell, scene.board),
    text: text.trim().replace(/\s+/g, " "),
  });
  const notes = [...(scene.notes ?? []), ...listed.map(noteOf)].filter(({ text }) => text);
  if (notes.length > MAX_NOTES || notes.some(({ text }) => text.length > MAX_NOTE))
    refuseValue("notes", `at most ${MAX_NOTES}, of at most ${MAX_NOTE} characters`);
  return { ...scene, notes };
}

/** A note as one text: its cell, and then its words. */
export function splitNote(note: string): WrittenNote {
  const [, cell = note, text = ""] = /^\s*(\(?\d+[\s,]+\d+\)?):?(.*)/s.exec(note) ?? [];
  return [cell, text];
}

/** A map's text has no way to place waypoints, so a pane that needs some gets one at each corner. */
export function withWaypoints(scene: Scene): Scene {
  if (scene.network.points.length > 0 || !scene.panes.some(usesNetwork)) return scene;
  return { ...scene, network: withGrid(scene.board, cornerNetwork) };
}

export interface SceneSource {
  read: Attributes;
  /** Reads the map. It is not called when the `scene` attribute holds a link. */
  map(): Scene;
  /** A whole scene that takes the place of the map, as a link does. */
  stored?: Scene;
  notes: WrittenNote[];
  /** Limits for a place that takes only small maps. `bytes` is the size of a link's scene once it is inflated. */
  limits?: { side: number; bytes: number };
}

/** The one way in which an element, a lesson's block and a command get their scene. */
export function sceneFromAttributes({ read, map, stored, notes, limits }: SceneSource): Scene {
  const linked = given(read, "scene", (link) => readLink(link, limits?.bytes)) ?? stored;
  const base = linked ?? map();
  if (limits && Math.max(base.board.width, base.board.height) > limits.side)
    refuse({ code: "block-too-large", limit: limits.side });
  const scene = withAttributes(base, read);
  return withNotes(linked ? scene : withWaypoints(scene), notes);
}
