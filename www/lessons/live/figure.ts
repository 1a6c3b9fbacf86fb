// A lesson's figure as the reader has left it.

import { reducedMotion } from "../../element/media.ts";
import type { Aid } from "../../parts/aids/aid.ts";
import { useAid } from "../../parts/aids/index.ts";
import { Figure } from "../../player/figure.ts";
import { stepBy, stepFinely } from "../../player/stepping.ts";
import type { FigurePart } from "../format/lesson.ts";

/** A clicker takes every step of a run this short. Of a longer one it takes a few, and plays the rest. */
const SHORT_RUN = 12;
const USUAL_CLICKS = 4;

export class LiveFigure {
  readonly part: FigurePart;
  readonly figure: Figure;
  readonly #aids: Aid[];
  #clicks = 0;

  /** Its aids and a shared map last until `signal` aborts, also on slides that are not on show. */
  constructor(part: FigurePart, mapOwner: Figure | undefined, signal: AbortSignal) {
    this.part = part;
    this.figure = new Figure(part.scene);
    if (mapOwner) this.figure.shareMapOf(mapOwner, signal);
    this.#aids = part.aids.map((name) => useAid(this.figure, name, signal));
    for (const aid of this.#aids) aid.rewind?.();
    if (!part.loop) return;
    // It waits until its element comes into view.
    this.figure.dispatch({ type: "ui", changes: { loop: part.loop, isOutOfView: true } });
    if (reducedMotion.matches) this.figure.player.seek(part.loop[1]);
    else this.figure.player.play();
  }

  get hasControls(): boolean {
    return this.part.block.read("controls") === undefined || this.part.block.isOn("controls");
  }

  playToEnd(): void {
    const { player } = this.figure;
    if (!this.hasControls || player.position.step === Infinity) return;
    if (reducedMotion.matches || this.figure.ui.isPlaying) player.seek(Infinity);
    else player.play();
  }

  /** A clicker's press. Returns whether it had anywhere to go. */
  advance(direction: 1 | -1): boolean {
    const stepped = this.#aids.find((aid) => aid.advance);
    if (stepped?.advance) return stepped.advance(direction);
    const { player } = this.figure;
    const { block, scene, clicks } = this.part;
    const first = scene.position.step;
    const step = (): unknown => (block.isOn("fine") ? stepFinely(player, direction) : stepBy(player, direction));
    const isAtFirst = player.step <= Math.min(first, player.length) && player.position.fineStep === 0;
    if (isAtFirst) this.#clicks = 0;
    if (!this.hasControls || (direction > 0 ? player.position.step === Infinity : isAtFirst)) return false;
    const singles = clicks ?? (player.length - first <= SHORT_RUN && !block.isOn("fine") ? SHORT_RUN : USUAL_CLICKS);
    if (direction < 0 && (this.#clicks === 0 || this.#clicks > singles))
      this.figure.dispatch({ type: "seek", position: scene.position });
    else if (direction > 0 && this.#clicks >= singles) this.playToEnd();
    else step();
    this.#clicks += direction;
    return true;
  }
}
