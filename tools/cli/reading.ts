// The files that a command is given.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { en } from "../../www/app/text/en.ts";
import { sayNote } from "../../www/app/text/notes.ts";
import { overridesOf } from "../../www/engine/overrides.ts";
import { refuse } from "../../www/engine/problem.ts";
import type { Overrides } from "../../www/engine/reading.ts";
import { LIMITS } from "../../www/engine/schema.ts";
import { IMAGE_NAME, LDTK_LEVEL_NAME, readContent, YAML_NAME } from "../../www/jobs/reading.ts";
import { cellIn } from "../../www/scene/attributes.ts";
import { readRobotMap } from "../../www/scene/robot-map.ts";
import type { Scene } from "../../www/scene/scene.ts";
import type { Values } from "./settings.ts";
import { printable } from "./terminal.ts";

const MAX_TILESETS = 200;

export function readLimited(path: string): Buffer {
  if (statSync(path).size > LIMITS.megabytes << 20) throw new Error(`${path} is larger than ${LIMITS.megabytes} MB`);
  return readFileSync(path);
}

export const blobOf = (path: string): Blob => new Blob([new Uint8Array(readLimited(path))]);

export const READING_FLAGS = {
  wall: { type: "string", multiple: true },
  floor: { type: "string", multiple: true },
  layer: { type: "string" },
  level: { type: "string" },
  start: { type: "string" },
  goal: { type: "string" },
} as const;

export const READING_HELP = `How to read the map:
  --wall SYMBOL        may be repeated; walls that were only guessed become floor
  --floor SYMBOL       may be repeated
  --start X,Y          a cell, or the symbol that marks it
  --goal X,Y
  --layer NAME         of a Tiled or LDtk file
  --level NAME         of a file with several maps`;

/** A robot's map is a picture and a YAML file, and either one names both. The map comes first. */
function robotFiles(path: string): [map: string, yaml?: string] {
  if (!YAML_NAME.test(path))
    return [
      path,
      [".yaml", ".yml"]
        .map((ending) => path.replace(/\.(pgm|png)$/i, ending))
        .find((yaml) => yaml !== path && existsSync(yaml)),
    ];
  const { image } = readRobotMap(readLimited(path).toString());
  // A YAML file from elsewhere must not get just any file read.
  if (!/\.(pgm|png|bmp)$/i.test(image)) throw new Error(`${path} names ${image}, which is no PGM, PNG or BMP`);
  const beside = resolve(dirname(path), basename(image));
  return [existsSync(beside) ? beside : resolve(dirname(path), image), path];
}

/** The tilesets and object templates that a Tiled map names, where they lie at that path or beside the map. */
function tilesetFiles(path: string): string[] {
  const text = /\.(tmx|tmj|json|xml)$/i.test(path) ? readLimited(path).toString() : "";
  const mentions = text.matchAll(/(?:source|template)"?\s*[=:]\s*"([^"]{1,500}\.(?:ts?[xj]|json))"/g);
  const sources = new Set([...mentions].map(([, written = ""]) => written));
  return [...sources].slice(0, MAX_TILESETS).flatMap((written) => {
    const source = written.replace(/\\+\/?/g, "/");
    const isTileset = (file: string): boolean =>
      existsSync(file) && /<tileset|"tilewidth"|[<"]template/.test(readLimited(file).toString());
    return [source, basename(source)].map((name) => resolve(dirname(path), name)).find(isTileset) ?? [];
  });
}

/** The map that a path names, and then the files that belong to it. */
export function withCompanions(path: string): string[] {
  // LDtk saves the levels of `world.ldtk` in the folder `world` beside it.
  if (LDTK_LEVEL_NAME.test(path)) return [path, ...[`${resolve(dirname(path))}.ldtk`].filter(existsSync)];
  const [map, yaml] = robotFiles(path);
  return yaml ? [map, yaml] : [map, ...tilesetFiles(map)];
}

/** The path of a file as its map would write it. Two files may have one name in different folders. */
export const nameBeside = (map: string, file: string): string => relative(dirname(map), file).replaceAll("\\", "/");

const END_NAMES = ["start", "goal"] as const;
const isCell = (value: unknown): boolean => /^\(?\s*-?\d+[\s,]+-?\d+\s*\)?$/.test(String(value));

function overridesIn(values: Values, map: string, companions: string[]): Overrides {
  const isOverride = (name: string): boolean => !isCell(values[name]) && !(name === "goal" && values.goal === "none");
  const names = Object.keys(READING_FLAGS).filter((name) => Array.isArray(values[name]) || isOverride(name));
  const overrides = overridesOf(Object.fromEntries(names.map((name) => [name, values[name]])));
  const texts = companions.map((file): [string, string] => [nameBeside(map, file), readLimited(file).toString()]);
  const [, yaml] = texts.find(([name]) => YAML_NAME.test(name)) ?? [];
  return yaml === undefined
    ? { ...overrides, tilesets: texts }
    : { ...overrides, thresholds: readRobotMap(yaml).thresholds };
}

export interface Source {
  scene: Scene;
  /** Whether it is a whole scene, with its own panes and position. */
  isScene: boolean;
  /** The endpoints that neither the file nor a flag gives. */
  unmarked: string[];
}

/** A map or a scene. Each guess made in reading it goes to standard error. */
export async function readSource(path: string, values: Values): Promise<Source> {
  const [file = path, ...companions] = withCompanions(path);
  if (IMAGE_NAME.test(file)) throw new Error(`${file} is an image: save it as PGM, or open it in the page`);
  const content = await readContent(blobOf(file), file, overridesIn(values, file, companions), () => {});
  if (content.kind === "scenarios") return refuse({ code: "no-map" });
  const reading = content.kind === "map" ? content.reading : undefined;
  if (reading?.doubt) refuse(reading.doubt);
  for (const note of reading?.notes ?? []) console.error(printable(`${path}: ${sayNote(en, note)}`));
  const given = END_NAMES.filter((name) => isCell(values[name]));
  const cells = given.map((name) => [name, cellIn(name, String(values[name]), content.scene.board)]);
  return {
    scene: { ...content.scene, ...Object.fromEntries(cells), ...(given.includes("goal") && { otherGoals: undefined }) },
    isScene: content.kind === "scene",
    unmarked: END_NAMES.filter(
      (name) => reading && !(name === "goal" ? reading.goals[0] : reading.start) && !given.includes(name),
    ),
  };
}
