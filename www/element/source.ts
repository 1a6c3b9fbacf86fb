// The scene that an element's attributes and text describe.

import { refuse } from "../engine/problem.ts";
import { DEFAULTS, METHODS, SETTING_NAMES } from "../engine/schema.ts";
import { gridOf } from "../scene/grids.ts";
import { readLink } from "../scene/link.ts";
import { cornerNetwork } from "../scene/network.ts";
import { MAX_PANES, type PaneSpec, parseMap, type Scene, usesNetwork } from "../scene/scene.ts";

const attributeOf = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const SCENE_ATTRIBUTES = ["algorithm", ...SETTING_NAMES.map(attributeOf), "scene", "at-step"];

/** A setting has the type of its default. The engine checks the values, and names any that is wrong. */
function optionsOf(read: (name: string) => string | undefined): Partial<PaneSpec> {
  const entries = SETTING_NAMES.flatMap((name): [string, unknown][] => {
    const text = read(attributeOf(name));
    if (text === undefined) return [];
    if (Array.isArray(DEFAULTS[name])) return [[name, text.match(/[^\s,[\]]+/g)?.map(Number)]];
    return [[name, typeof DEFAULTS[name] === "number" ? Number(text) : text]];
  });
  return Object.fromEntries(entries);
}

function panesOf(names: string, inherited: readonly PaneSpec[]): PaneSpec[] {
  const list = names.toLowerCase().match(/[^\s,]+/g) ?? [];
  const wrong = (expected: string): never => refuse({ code: "bad-value", name: "algorithm", expected });
  if (list.length === 0 || list.length > MAX_PANES) wrong(`1 to ${MAX_PANES} names`);
  return list.map((name, index) => ({
    ...(inherited[index] ?? inherited[0]),
    algorithm: METHODS.find((method) => method === name) ?? wrong(`one of ${METHODS.join(", ")}, not "${name}"`),
  }));
}

export function sceneOfElement(element: Element): Scene {
  const read = (name: string): string | undefined => element.getAttribute(name)?.trim() || undefined;
  const link = read("scene");
  const names = read("algorithm");
  const atStep = read("at-step");
  const scene = link ? readLink(link) : parseMap((element.querySelector("pre") ?? element).textContent ?? "");
  const panes = (names ? panesOf(names, scene.panes) : scene.panes).map((pane) => ({ ...pane, ...optionsOf(read) }));
  const step = Number(atStep);
  if (atStep && !(step >= 0)) refuse({ code: "bad-value", name: "at-step", expected: "0 or more, or Infinity" });
  const position = atStep ? { ...scene.position, step: Math.floor(step), fineStep: 0 } : scene.position;
  // A typed map has no way to place waypoints.
  if (link || !panes.some(usesNetwork)) return { ...scene, panes, position };
  const grid = gridOf(scene.board);
  const network = cornerNetwork(grid);
  grid.free();
  return { ...scene, panes, position, network };
}
