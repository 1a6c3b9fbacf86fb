import { loadEngine } from "../../www/engine/load.ts";
import { loadTools } from "../../www/engine/load-tools.ts";
import { Figure } from "../../www/player/figure.ts";
import { END, parseMap } from "../../www/scene/scene.ts";

await Promise.all([loadEngine(), loadTools()]);

export function sceneFrom({ text, start, goal }, changes = {}) {
  return { ...parseMap(text), start, goal, ...changes };
}

const holds = new WeakMap();

/** A figure whose searches have come to the scene's position. */
export async function running(scene) {
  const figure = new Figure(scene);
  holds.set(figure, new AbortController());
  figure.player.hold(holds.get(figure).signal);
  await figure.player.settled();
  return figure;
}

export const finished = (scene) => running({ ...scene, position: END });
export const release = (figure) => holds.get(figure).abort();

export function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error.detail?.code ?? error;
  }
}
