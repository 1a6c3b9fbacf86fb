// A lesson's figure: the element that authors embed, with its aid.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { Pencil } from "lucide";
import type { Figure } from "../../element/figure.ts";
import { icon } from "../../element/icon.ts";
import { HAS_HEIGHT, HOST, type PathScope } from "../../element/path-scope.ts";
import type { FigurePart } from "../format/lesson.ts";
import type { Context } from "./view.ts";

const PRESENTER_WEIGHT = 1.4;
/** In a smaller window, large type would leave no map. */
const SMALLEST_PRESENTER = { width: 800, height: 500 };

/** A reader has them one under the other, and a presenter side by side. */
export interface Halves {
  picture: unknown;
  words: unknown;
}

interface Showing {
  isPresenting: boolean;
  isEditable?: boolean;
  hasControls?: boolean;
}

export function scope(
  { language, scheme }: Context,
  figure: Figure,
  { isPresenting, isEditable, hasControls }: Showing,
): unknown {
  const isLarge = isPresenting && innerWidth >= SMALLEST_PRESENTER.width && innerHeight >= SMALLEST_PRESENTER.height;
  const host = (element?: Element): void => {
    if (!element) return;
    figure.camera.weight = isLarge ? PRESENTER_WEIGHT : 1;
    (element as PathScope)[HAS_HEIGHT] = isPresenting;
    (element as PathScope)[HOST](figure);
  };
  const hasLink = hasControls && !isPresenting;
  return keyed(
    figure,
    html`<path-scope lang=${language} theme=${scheme} ?editable=${isEditable} controls=${hasControls ? "" : "none"} app=${hasLink ? nothing : "none"} ${ref(host)}></path-scope>`,
  );
}

export function figureView(context: Context, part: FigurePart, isPresenting: boolean): Halves {
  const { desk, words } = context;
  const live = desk.figureOf(part);
  const { figure, aid, hasControls, isUnlocked } = live;
  const toggle = (): void => {
    live.isUnlocked = !isUnlocked;
    desk.announce();
  };
  const lock = (): TemplateResult =>
    html`<div class="row centred unlock"><button type="button" aria-pressed=${isUnlocked} @click=${toggle}>${icon(Pencil)}${words.unlock}</button><span class="note">${isUnlocked ? words.unlocked : ""}</span></div>`;
  const help = aid?.view?.(words);
  return {
    picture: scope(context, figure, { isPresenting, hasControls, isEditable: isPresenting || isUnlocked }),
    words: html`${help ? html`<div class="aid stack">${help}</div>` : nothing}${part.block.isOn("editable") && !isPresenting ? lock() : nothing}`,
  };
}
