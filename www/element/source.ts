// The scene that an element's attributes and text describe.

import { refuse } from "../engine/problem.ts";
import { gridOf } from "../scene/grids.ts";
import { readLink } from "../scene/link.ts";
import { cornerNetwork } from "../scene/network.ts";
import { MAX_PANES, METHODS, type PaneSpec, parseMap, type Scene } from "../scene/scene.ts";

export const SCENE_ATTRIBUTES = [
  "algorithm",
  "diagonal",
  "heuristic",
  "costs",
  "weight-g",
  "weight-h",
  "smoothing",
  "scene",
  "at-step",
];

/** The engine checks the values, and names any that is wrong. */
function optionsOf(read: (name: string) => string | undefined): Partial<PaneSpec> {
  const number = (name: string): number | undefined => (read(name) === undefined ? undefined : Number(read(name)));
  const options = {
    diagonal: read("diagonal"),
    heuristic: read("heuristic"),
    smoothing: read("smoothing"),
    costs: read("costs")
      ?.match(/[^\s,[\]]+/g)
      ?.map(Number),
    weightG: number("weight-g"),
    weightH: number("weight-h"),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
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
  const [link, names, atStep] = [read("scene"), read("algorithm"), read("at-step")];
  const scene = link ? readLink(link) : parseMap((element.querySelector("pre") ?? element).textContent ?? "");
  const panes = (names ? panesOf(names, scene.panes) : scene.panes).map((pane) => ({ ...pane, ...optionsOf(read) }));
  const step = Number(atStep);
  if (atStep && !(step >= 0)) refuse({ code: "bad-value", name: "at-step", expected: "0 or more, or Infinity" });
  const position = atStep ? { ...scene.position, step: Math.floor(step), beat: 0 } : scene.position;
  // A typed map has no way to place waypoints.
  if (link || !panes.some((pane) => pane.algorithm === "waypoints")) return { ...scene, panes, position };
  const grid = gridOf(scene.board);
  const network = cornerNetwork(grid);
  grid.free();
  return { ...scene, panes, position, network };
}
