// A lesson's figure as the reader has left it.

import { Figure } from "../../element/figure.ts";
import { reducedMotion } from "../../element/media.ts";
import { Session } from "../../player/session.ts";
import { copyOf } from "../../scene/scene.ts";
import type { Aid } from "../aids/aid.ts";
import { AIDS } from "../aids/index.ts";
import type { FigurePart } from "../format/lesson.ts";
import { drawMarks } from "../marks.ts";

/** A clicker takes every step of a run this short. Of a longer one it takes a few, and plays the rest. */
const SHORT_RUN = 12;
const USUAL_CLICKS = 4;

export class LiveFigure {
  readonly part: FigurePart;
  readonly figure: Figure;
  readonly aid: Aid | undefined;
  /** Until then, a click only asks about a cell. */
  isUnlocked = false;
  #clicks = 0;

  constructor(part: FigurePart) {
    const session = new Session(copyOf(part.scene), true);
    this.part = part;
    this.figure = new Figure(session, false);
    this.aid = part.aid && AIDS[part.aid](session);
    this.figure.overlay = (sheet) => drawMarks(sheet, this.aid?.marks?.() ?? []);
    session.point({ onGuess: this.aid?.pick });
  }

  get hasControls(): boolean {
    return this.part.block.read("controls") === undefined || this.part.block.isOn("controls");
  }

  playToEnd(): void {
    const { player } = this.figure.session;
    if (!this.hasControls || player.position.step === Infinity) return;
    if (reducedMotion.matches || player.isPlaying) player.seek(Infinity);
    else player.play();
  }

  /** A clicker's press. Returns whether it had anywhere to go. */
  advance(direction: 1 | -1): boolean {
    if (this.aid?.advance) return this.aid.advance(direction);
    const { session } = this.figure;
    const { player } = session;
    const { block, scene, clicks } = this.part;
    const first = scene.position.step;
    const step = (): unknown => (block.isOn("fine") ? session.stepFinely(direction) : player.stepBy(direction));
    const isAtFirst = player.step <= Math.min(first, player.length) && player.position.fineStep === 0;
    if (isAtFirst) this.#clicks = 0;
    if (!this.hasControls || (direction > 0 ? player.position.step === Infinity : isAtFirst)) return false;
    const singles = clicks ?? (player.length - first <= SHORT_RUN && !block.isOn("fine") ? SHORT_RUN : USUAL_CLICKS);
    if (direction < 0 && (this.#clicks === 0 || this.#clicks > singles)) player.jump(scene.position);
    else if (direction > 0 && this.#clicks >= singles) this.playToEnd();
    else step();
    this.#clicks += direction;
    return true;
  }
}
