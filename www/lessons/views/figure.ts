// A lesson's figure: the element that authors embed, with its panels.

import "../../parts/index.ts";
import { html, nothing, type TemplateResult } from "lit";
import { Pencil } from "lucide";
import { icon } from "../../element/icon.ts";
import type { Figure } from "../../player/figure.ts";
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
  const hasLink = hasControls && !isPresenting;
  return html`<path-scope lang=${language} theme=${scheme} ?editable=${isEditable} ?fill=${isPresenting} controls=${hasControls ? "" : "none"}
    app=${hasLink ? nothing : "none"} .figure=${figure} .lineWeight=${isLarge ? PRESENTER_WEIGHT : 1}></path-scope>`;
}

export function figureView(context: Context, part: FigurePart, isPresenting: boolean): Halves {
  const { openLesson, words } = context;
  const { figure, hasControls } = openLesson.figureOf(part);
  const isUnlocked = openLesson.isUnlocked(part);
  const lock = (): TemplateResult =>
    html`<div class="row centred unlock"><button type="button" aria-pressed=${isUnlocked} @click=${() => openLesson.toggleLock(part)}>${icon(Pencil)}${words.unlock}</button><span class="note">${isUnlocked ? words.unlocked : ""}</span></div>`;
  const panel = (kind: string): TemplateResult =>
    html`<path-panel kind=${kind} lang=${context.language} theme=${context.scheme} ?bare=${isPresenting} .figure=${figure} .settings=${context.settings}></path-panel>`;
  return {
    picture: scope(context, figure, { isPresenting, hasControls, isEditable: isPresenting || isUnlocked }),
    words: html`${part.aids.length > 0 ? html`<div class="aids">${part.aids.map(panel)}</div>` : nothing}${part.block.isOn("editable") && !isPresenting ? lock() : nothing}`,
  };
}
