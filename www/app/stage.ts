// The app's own figure: the element that authors embed, with more controls in its slots.

import { html, nothing, type TemplateResult } from "lit";
import { Maximize, Minimize2, StepBack, StepForward, ZoomIn, ZoomOut } from "lucide";
import { iconButton } from "../element/icon.ts";
import { HOST, type PathScope } from "../element/path-scope.ts";
import { SPEEDS } from "../player/player.ts";
import type { Method, PaneSpec } from "../scene/scene.ts";
import { num } from "../text/format.ts";
import { sayName } from "../text/sentences.ts";
import { type Choice, choicesOf, select } from "../ui/fields.ts";
import { Part } from "./part.ts";
import { present } from "./presenter.ts";
import { zoom } from "./shortcuts.ts";
import { placeWaypoints } from "./toolbox.ts";

const PRESENTER_WEIGHT = 1.6;
/** About what a pane's heading and status take, and what the legend and transport do. */
const [AROUND_PANE, AROUND_PANES] = [80, 90];

export class Stage extends Part {
  readonly #size = new ResizeObserver(() => this.requestUpdate());
  #box = { width: 0, height: 0 };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#size.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size.disconnect();
  }

  /** The arrangement that makes the cells largest. */
  get #columns(): number {
    const { board, panes } = this.shell.session.scene;
    const { width, height } = this.#box;
    const cell = (columns: number): number =>
      Math.min(
        width / columns / board.width,
        ((height - AROUND_PANES) / Math.ceil(panes.length / columns) - AROUND_PANE) / board.height,
      );
    return [2, 1, 3, 4]
      .filter((columns) => columns <= panes.length)
      .reduce((best, columns) => (cell(columns) > cell(best) ? columns : best));
  }

  #heading(spec: PaneSpec, index: number): TemplateResult {
    const { text, words, session } = this.shell;
    const choose = (algorithm: Method): void => {
      session.changePane(index, { algorithm });
      session.point({ active: index });
      if (algorithm === "waypoints" && session.scene.network.points.length === 0) placeWaypoints(this.shell);
    };
    const choices = choicesOf(text.methods).map(
      ([algorithm]): Choice<Method> => [algorithm, sayName(text, { ...spec, algorithm })],
    );
    return html`<span class="heading" slot="pane-${index}">${select(words.stage.algorithm(index + 1), choices, spec.algorithm, choose)}</span>`;
  }

  #transport(): TemplateResult {
    const { shell } = this;
    const [{ player }, { stage, bar }] = [shell.session, shell.words];
    const speeds = SPEEDS.map(
      (speed): Choice<number | undefined> => [speed, speed === Infinity ? stage.instant : stage.perSecond(num(speed))],
    );
    return html`<div class="extras" slot="transport">
      ${iconButton(StepBack, stage.fineBack, () => player.stepFinely(-1), "fine")} ${iconButton(StepForward, stage.fineStep, () => player.stepFinely(1), "fine")}
      ${select(
        stage.speed,
        [[undefined, stage.autoSpeed], ...speeds],
        player.chosenSpeed,
        this.changing((speed) => (player.chosenSpeed = speed)),
      )}
      ${iconButton(ZoomOut, stage.zoomOut, () => zoom(shell, -1), "fine")} ${iconButton(ZoomIn, stage.zoomIn, () => zoom(shell, 1), "fine")}
      ${iconButton(Maximize, stage.fit, () => zoom(shell))}
      ${shell.state.isPresenting ? iconButton(Minimize2, bar.leavePresenter, () => present(shell, false)) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { preferences, session } = this.shell;
    this.#box = { width: this.clientWidth, height: this.clientHeight };
    return html`<path-scope editable controls lang=${preferences.language} theme=${preferences.scheme} .style=${`--columns:${this.#columns}`}>
      ${session.scene.panes.map((spec, index) => this.#heading(spec, index))} ${this.#transport()}
    </path-scope>`;
  }

  protected override updated(): void {
    const { figure, state } = this.shell;
    figure.hasPanel = state.panel === "explain";
    figure.weight = state.isPresenting ? PRESENTER_WEIGHT : 1;
    if (this.isConnected) this.querySelector<PathScope>("path-scope")?.[HOST](figure);
  }
}

customElements.define("app-stage", Stage);
