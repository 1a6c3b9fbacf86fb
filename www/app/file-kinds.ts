// Sorts files that arrive together, such as a level with its tilesets and their pictures.

import { IMAGE_NAME, LDTK_LEVEL_NAME, YAML_NAME } from "../jobs/reading.ts";

/** How many bytes at the end of a JSON file are searched for its type. */
const TILESET_SIGN = 1_000_000;

/** No browser draws a PGM, so the engine reads it. */
export const isImage = ({ name, type }: File): boolean => IMAGE_NAME.test(name) || /^image\/(?!x-portable)/.test(type);
const isScenarios = ({ name }: File): boolean => /\.scen$/i.test(name);
const isYaml = ({ name }: File): boolean => YAML_NAME.test(name);
const isLevel = ({ name }: File): boolean => /\.(tmx|tmj|ldtkl)$/i.test(name);

/** A template counts as a tileset. Either may be saved as JSON, like its map. It then names its type near its end. */
async function isTileset(file: File): Promise<boolean> {
  const text = /\.json$/i.test(file.name) ? await file.slice(-TILESET_SIGN).text() : "";
  return /\.ts?[xj]$/i.test(file.name) || /"type":\s*"(tileset|template)"/.test(text);
}

/** An LDtk project that saves its levels apart names their values, as a tileset marks its tiles. */
async function isProjectOfLevels(file: File): Promise<boolean> {
  return /\.ldtk$/i.test(file.name) && /"externalRelPath":\s*"/.test(await file.slice(-TILESET_SIGN).text());
}

export interface SortedFiles {
  scenarios: File | undefined;
  /** The thresholds of a robot's map. */
  yaml: File | undefined;
  tilesets: File[];
  /** Whether there are only tilesets and pictures. They are then meant for a level that is open already. */
  hasOnlyTilesets: boolean;
  /** The files that may be the map. The likeliest comes first. */
  maps: File[];
  /** The files that the user should hear of, if they are not opened. */
  worthNaming: File[];
}

/** `openName` is that of the file on show. A folder of levels may be dropped only to give that level its tilesets. */
export async function sortFiles(files: File[], openName: string | undefined): Promise<SortedFiles> {
  const hasLdtkLevel = [openName ?? "", ...files.map(({ name }) => name)].some((name) => LDTK_LEVEL_NAME.test(name));
  const isEachTileset = await Promise.all(
    files.map(async (file) => (await isTileset(file)) || (hasLdtkLevel && isProjectOfLevels(file))),
  );
  const tilesets = files.filter((_, index) => isEachTileset[index]);
  const others = files.filter((file) => !tilesets.includes(file));
  const levels = others.filter(isLevel);
  const likeliestFirst = new Set([
    ...levels.filter(({ name }) => name === openName),
    ...levels,
    ...others.filter((file) => !isImage(file)),
    ...others,
    ...tilesets,
  ]);
  return {
    scenarios: files.find(isScenarios),
    yaml: files.find(isYaml),
    tilesets,
    hasOnlyTilesets: tilesets.length > 0 && others.every(isImage),
    maps: [...likeliestFirst].filter((file) => !isScenarios(file) && !isYaml(file)),
    // The other files in a level's folder, such as the pictures of its tiles, are not maps.
    worthNaming: levels.length > 0 && tilesets.length > 0 ? levels : others,
  };
}
