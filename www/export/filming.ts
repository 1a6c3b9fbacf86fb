// Takes a picture through one step, or through its whole run.

import { refuse } from "../engine/problem.ts";
import type { Watch } from "../engine/watch.ts";
import type { Scene } from "../scene/scene.ts";
import { Picture, type PictureOptions } from "./picture.ts";

const RUN_MS = 6000;
const SLOWEST_FRAME_MS = 400;
export const LAST_FRAME_MS = 2500;

/** A run as evenly spaced frames. */
export interface Reel {
  picture: Picture;
  /** The first shows the start, and the last the end. */
  count: number;
  frameMs: number;
  /** Brings the picture to a frame. */
  show(frame: number): Promise<void>;
}

/** Lets the page answer its user. */
export const nextTurn = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

/** Without a step, it waits for the scene's own position, in which each pane may have a step of its own. */
type Seek = (step?: number) => Promise<void>;

async function withPicture<Result>(
  scene: Scene,
  options: PictureOptions,
  { signal }: Partial<Watch>,
  use: (picture: Picture, seek: Seek) => Promise<Result>,
): Promise<Result> {
  const picture = new Picture(scene, options);
  const { player } = picture.figure;
  const holding = new AbortController();
  signal?.addEventListener("abort", () => holding.abort());
  player.hold(holding.signal);
  const seek: Seek = async (step) => {
    await nextTurn();
    if (!signal?.aborted) await (step === undefined ? player.settled() : player.seek(step));
    if (signal?.aborted) refuse({ code: "cancelled" });
  };
  try {
    return await use(picture, seek);
  } finally {
    holding.abort();
  }
}

/** At the scene's own step. */
export function still<Result>(
  scene: Scene,
  options: PictureOptions,
  watch: Partial<Watch>,
  use: (picture: Picture) => Result | Promise<Result>,
): Promise<Result> {
  return withPicture(scene, options, watch, async (picture, seek) => {
    await seek();
    await nextTurn();
    picture.makeRoom(false);
    return use(picture);
  });
}

/** A run of more than `most` steps is thinned. */
export function film<Result>(
  scene: Scene,
  options: PictureOptions,
  watch: Partial<Watch>,
  most: number,
  use: (reel: Reel) => Promise<Result>,
): Promise<Result> {
  return withPicture(scene, options, watch, async (picture, seek) => {
    await seek(Infinity);
    const { length } = picture.figure.player;
    const last = Math.min(length, most);
    const goTo = async (frame: number, pass: number): Promise<void> => {
      await seek(frame === last ? Infinity : Math.round((length * frame) / last));
      watch.onProgress?.((pass + frame / (last || 1)) / 2);
    };
    for (let frame = 0; frame <= last; frame++) {
      await goTo(frame, 0);
      picture.makeRoom(true);
    }
    const frameMs = Math.round(Math.min(RUN_MS / last, SLOWEST_FRAME_MS));
    return use({ picture, count: last + 1, frameMs, show: (frame) => goTo(frame, 1) });
  });
}
