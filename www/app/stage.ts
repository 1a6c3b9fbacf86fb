// The app's own figure: the element that authors embed, with more controls in its slots.

import { html, nothing, type TemplateResult } from "lit";
import { Columns2, Maximize2 } from "lucide";
import { iconButton } from "../element/icon.ts";
import type { PathScope } from "../element/path-scope.ts";
import { shownPanes } from "../element/view.ts";
import { type Method, USUAL_TRAITS } from "../engine/schema.ts";
import { type PaneSpec, usesNetwork } from "../scene/scene.ts";
import { sayName } from "../text/sentences.ts";
import { type Choice, choicesOf, select } from "../ui/fields.ts";
import { AppElement } from "./app-element.ts";
import { type Arrangement, arrange } from "./arrangement.ts";
import { dock } from "./dock.ts";
import { paneChoice, paneNames } from "./panels/pane-choice.ts";
import { placeWaypoints } from "./toolbox.ts";
import { viewControls } from "./view-controls.ts";

const PRESENTER_WEIGHT = 1.6;
/** A smaller window is a phone, where large type would leave no map. */
const SMALLEST_PRESENTER = { width: 640, height: 480 };

export class Stage extends AppElement {
  readonly #size = new ResizeObserver(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#size.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size.disconnect();
  }

  #heading(spec: PaneSpec, index: number, { isSolo, hasRoomForAll }: Arrangement): TemplateResult {
    const { app } = this;
    const { text, figure } = app;
    const { panes } = figure.scene;
    const choose = (algorithm: Method): void => {
      figure.dispatch({ type: "editPanes", indices: [index], changes: { algorithm } });
      figure.dispatch({ type: "ui", changes: { active: index } });
      if (usesNetwork({ algorithm }) && figure.scene.network.points.length === 0) placeWaypoints(app);
    };
    const offered = choicesOf(text.methods).filter(
      ([algorithm]) => !spec.check || USUAL_TRAITS[algorithm].isCheckable || algorithm === spec.algorithm,
    );
    const choices = offered.map(([algorithm]): Choice<Method> => [algorithm, sayName(text, { ...spec, algorithm })]);
    const resize = async (): Promise<void> => {
      figure.dispatch({ type: "ui", changes: { active: index } });
      app.set({ isEnlarged: !isSolo });
      await this.updateComplete;
      await this.querySelector<PathScope>("path-scope")?.updateComplete;
      this.querySelector<HTMLElement>(`[slot="corner-${index}"] button`)?.focus();
    };
    const resizer = isSolo
      ? iconButton(Columns2, text.stage.showAll, resize)
      : iconButton(Maximize2, text.stage.enlarge(paneNames(app)[index] ?? ""), resize);
    const hasSwitch = isSolo && panes.length > 1;
    const isMarked = !isSolo && index === figure.ui.active;
    return html`<span class="pane-name ${hasSwitch ? "with-switch" : ""} ${isMarked ? "active" : ""}" slot="pane-${index}">
        ${hasSwitch ? paneChoice(app) : nothing} ${select(text.stage.algorithm(index + 1), choices, spec.algorithm, choose)}
      </span>
      <span class="pane-corner" slot="corner-${index}" ?hidden=${!hasRoomForAll}>${resizer}</span>`;
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { preferences, figure, state } = app;
    const { board, panes } = figure.scene;
    const hasRoom = this.clientWidth >= SMALLEST_PRESENTER.width && this.clientHeight >= SMALLEST_PRESENTER.height;
    const isLarge = Boolean(state.isPresenting) && hasRoom;
    const wishes = { isEnlarged: state.isEnlarged, isPresenting: isLarge };
    const arrangement = arrange([this.clientWidth, this.clientHeight], board, panes.length, wishes);
    this.classList.toggle("large", isLarge);
    this.classList.toggle("beside", arrangement.isBeside);
    return html`<path-scope editable controls zoomable lang=${preferences.language} theme=${preferences.scheme}
      .figure=${figure} .layout=${arrangement} .lineWeight=${isLarge ? PRESENTER_WEIGHT : 1}>
      ${shownPanes(figure, arrangement).map(([index, { spec }]) => this.#heading(spec, index, arrangement))}
      ${dock(app, isLarge && arrangement.isBeside)} ${viewControls(app, arrangement, this.clientWidth < 760 || (arrangement.isBeside && !isLarge))}
    </path-scope>`;
  }
}

customElements.define("app-stage", Stage);
