// What version 2 adds to the scene bytes: records of a tag, a length and that many bytes, up to the end.
//
// A new field is a new tag, and needs no new version. An odd tag changes the search, so a reader that
// does not know it must refuse the scene. An even one only changes the look, and may be passed over.

import { refuse } from "../engine/problem.ts";
import type { Cell } from "../engine/types.ts";
import type { Board } from "./board.ts";
import { damaged, Reader, Writer } from "./bytes.ts";
import { LABELS, LAYERS, type Look } from "./look.ts";
import { OPTION_NAMES, type OptionName, specOfOption } from "./options.ts";
import { readOption, readPane, writeOption, writePane } from "./pane-bytes.ts";
import { MAX_GOALS, MAX_NOTE, MAX_NOTES, MAX_PANES, MAX_SIGHT, type PaneSpec, type Scene } from "./scene.ts";

const MAX_RECORDS = 4096;
/** Above any sum of `AXES`. */
const AXES_LIMIT = 8;

interface Extension {
  tag: number;
  /** The content of each of its records. */
  write(scene: Scene): Uint8Array[];
  read(input: Reader, scene: Scene): Scene;
}

export function readCell(input: Reader, { width, height }: Board): Cell {
  return [input.whole(width), input.whole(height)];
}

function contentOf(write: (out: Writer) => void): Uint8Array {
  const out = new Writer();
  write(out);
  return out.finish();
}

/** One record, if the look has that part. */
function lookExtension<Name extends keyof Look>(
  tag: number,
  name: Name,
  numbersOf: (value: NonNullable<Look[Name]>) => readonly number[],
  read: (input: Reader, board: Board) => Look[Name],
): Extension {
  return {
    tag,
    write: ({ look: { [name]: value } = {} }) => (value ? [contentOf((out) => out.whole(...numbersOf(value)))] : []),
    read: (input, scene) => ({ ...scene, look: { ...scene.look, [name]: read(input, scene.board) } }),
  };
}

/** A record for each pane that sets the option: the pane's place, and then the value. */
function optionExtension(name: OptionName, tag: number): Extension {
  return {
    tag,
    write: ({ panes }) =>
      panes.flatMap(({ [name]: value }, index) => {
        if (value === undefined) return [];
        return contentOf((out) => {
          out.whole(index);
          writeOption(out, name, value);
        });
      }),
    read: (input, scene) => {
      const index = input.whole(scene.panes.length);
      const value = readOption(input, name) ?? damaged();
      return { ...scene, panes: scene.panes.map((pane, at) => (at === index ? { ...pane, [name]: value } : pane)) };
    },
  };
}

const OPTION_EXTENSIONS = OPTION_NAMES.flatMap((name) => {
  const { tag } = specOfOption(name);
  return tag ? optionExtension(name, tag) : [];
});

const EXTENSIONS: Extension[] = [
  // The fifth pane comes first, since later records name a pane by its place.
  {
    tag: 11,
    write: ({ panes }) => panes.slice(MAX_PANES).map((pane) => contentOf((out) => writePane(out, pane))),
    read: (input, scene) =>
      scene.panes.length === MAX_PANES ? { ...scene, panes: [...scene.panes, readPane(input)] } : damaged(),
  },
  ...OPTION_EXTENSIONS.toSorted((a, b) => a.tag - b.tag),
  {
    tag: 7,
    write: ({ panes }) =>
      panes.flatMap(({ check: { axes } = {} }, index) => (axes ? contentOf((out) => out.whole(index, axes)) : [])),
    read: (input, scene) => {
      const index = input.whole(scene.panes.length);
      const pane = scene.panes[index] as PaneSpec;
      const check = { ...(pane.check ?? damaged()), axes: input.whole(AXES_LIMIT) };
      return { ...scene, panes: scene.panes.map((each) => (each === pane ? { ...pane, check } : each)) };
    },
  },
  {
    tag: 9,
    write: ({ isFlood }) => (isFlood ? [new Uint8Array()] : []),
    read: (_, scene) => ({ ...scene, isFlood: true }),
  },
  {
    tag: 17,
    write: ({ otherGoals }) =>
      otherGoals ? [contentOf((out) => out.whole(otherGoals.length, ...otherGoals.flat()))] : [],
    read: (input, scene) => ({
      ...scene,
      otherGoals: Array.from({ length: input.whole(MAX_GOALS) || damaged() }, () => readCell(input, scene.board)),
    }),
  },
  {
    tag: 19,
    write: ({ findsNearest }) => (findsNearest ? [new Uint8Array()] : []),
    read: (_, scene) => ({ ...scene, findsNearest: true }),
  },
  {
    tag: 21,
    write: ({ walk }) => (walk ? [contentOf((out) => out.whole(walk.sight ?? 0))] : []),
    read: (input, scene) => {
      const sight = input.whole(MAX_SIGHT + 1);
      return { ...scene, walk: sight ? { sight } : {} };
    },
  },
  lookExtension(
    2,
    "show",
    (show) => [LAYERS.reduce((sum, layer, bit) => sum + (show.includes(layer) ? 2 ** bit : 0), 0)],
    (input) => {
      const bits = input.whole();
      return LAYERS.filter((_, bit) => bits & (1 << bit));
    },
  ),
  lookExtension(
    4,
    "labels",
    (labels) => [LABELS.indexOf(labels)],
    (input) => LABELS[input.whole()],
  ),
  lookExtension(
    6,
    "view",
    ([x, y, width, height]) => [x, y, width - 1, height - 1],
    (input, board) => {
      const [x, y] = readCell(input, board);
      return [x, y, input.whole(board.width - x) + 1, input.whole(board.height - y) + 1];
    },
  ),
  lookExtension(
    8,
    "line",
    (ends) => ends.flat(),
    (input, board) => [readCell(input, board), readCell(input, board)],
  ),
  lookExtension(10, "select", (cell) => cell, readCell),
  {
    tag: 12,
    write: ({ notes = [] }) =>
      notes.map(({ cell, text }) =>
        contentOf((out) => {
          out.whole(...cell);
          out.text(text);
        }),
      ),
    read: (input, { notes = [], ...scene }) => {
      const note = { cell: readCell(input, scene.board), text: input.text().slice(0, MAX_NOTE) };
      return { ...scene, notes: [...notes, note].slice(0, MAX_NOTES) };
    },
  },
  lookExtension(
    14,
    "overlay",
    () => [],
    () => true,
  ),
  {
    tag: 16,
    write: ({ position: { stops }, panes }) =>
      stops?.length === panes.length ? [contentOf((out) => out.whole(...stops))] : [],
    read: (input, scene) => ({
      ...scene,
      position: { ...scene.position, stops: scene.panes.map(() => input.whole()) },
    }),
  },
  lookExtension(
    18,
    "selectedPane",
    (place) => [place],
    (input) => input.whole(),
  ),
];

export function hasRecords(scene: Scene): boolean {
  return EXTENSIONS.some((extension) => extension.write(scene).length > 0);
}

export function writeRecords(out: Writer, scene: Scene): void {
  for (const extension of EXTENSIONS) {
    for (const content of extension.write(scene)) {
      out.whole(extension.tag, content.length);
      out.bytes(content);
    }
  }
}

export function readRecords(input: Reader, base: Scene): Scene {
  let scene = base;
  for (let count = 0; !input.isSpent; count++) {
    if (count === MAX_RECORDS) refuse({ code: "scene-too-large" });
    const tag = input.whole() || damaged();
    const content = new Reader(input.bytes(input.whole()));
    const extension = EXTENSIONS.find((each) => each.tag === tag);
    if (extension) scene = extension.read(content, scene);
    else if (tag % 2 === 1) refuse({ code: "scene-newer" });
  }
  return scene;
}
