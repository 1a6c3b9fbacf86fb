import { loadEngine } from "../../www/engine/load.ts";
import { Session } from "../../www/player/session.ts";
import { END, parseMap } from "../../www/scene/scene.ts";

await loadEngine();

export function sceneFrom({ text, start, goal }, changes = {}) {
  return { ...parseMap(text), start, goal, ...changes };
}

export async function finished(scene) {
  const session = new Session({ ...scene, position: END });
  await session.player.settle();
  return session;
}

export function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error.detail?.code ?? error;
  }
}
