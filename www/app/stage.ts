// The app's own figure: the element that authors embed, with more controls in its slots.

import { html, nothing, type TemplateResult } from "lit";
import { shownPanes } from "../element/view.ts";
import { type Method, USUAL_TRAITS } from "../engine/schema.ts";
import { isOverlaid, mapCountOf, type PaneSpec, usesNetwork } from "../scene/scene.ts";
import { sayName } from "../text/sentences.ts";
import { type Choice, choicesOf, select } from "../ui/fields.ts";
import { AppElement } from "./app-element.ts";
import { type Arrangement, arrange } from "./arrangement.ts";
import { dock } from "./dock.ts";
import { paneChoice } from "./panels/pane-choice.ts";
import { placeWaypoints } from "./toolbox.ts";
import { viewControls } from "./view-controls.ts";

const PRESENTER_WEIGHT = 1.6;
/** A smaller window is a phone, where large type would leave no map. */
const SMALLEST_PRESENTER = { width: 640, height: 480 };

/** In a narrower pane, a long name leaves no room for the count beside it. */
const NARROW_PANE = 330;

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

  #heading(spec: PaneSpec, index: number, { isSolo, isStacked, columns }: Arrangement): TemplateResult {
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
    const isNarrow = columns > 1 && this.clientWidth / columns < NARROW_PANE;
    const names =
      isStacked || isNarrow || isOverlaid(figure.scene)
        ? { ...text, methods: { ...text.methods, ...text.shortMethods } }
        : text;
    const choices = offered.map(([algorithm]): Choice<Method> => [algorithm, sayName(names, { ...spec, algorithm })]);
    const isAlone = isSolo && !isOverlaid(figure.scene);
    const hasSwitch = isAlone && panes.length > 1;
    const isMarked = !isAlone && index === figure.ui.active && app.state.panel !== undefined;
    return html`<span class="pane-name ${hasSwitch ? "with-switch" : ""} ${isMarked ? "active" : ""}" slot="pane-${index}">
      ${hasSwitch ? paneChoice(app) : nothing} ${select(text.stage.algorithm(index + 1), choices, spec.algorithm, choose)}
    </span>`;
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { preferences, figure, state } = app;
    const { scene } = figure;
    const hasRoom = this.clientWidth >= SMALLEST_PRESENTER.width && this.clientHeight >= SMALLEST_PRESENTER.height;
    const isLarge = Boolean(state.isPresenting) && hasRoom;
    const wishes = { isEnlarged: state.isEnlarged, isPresenting: isLarge, needsLegend: isOverlaid(scene) };
    const arrangement = arrange([this.clientWidth, this.clientHeight], scene.board, mapCountOf(scene), wishes);
    const headed = isOverlaid(scene) ? [...figure.player.panes.entries()] : shownPanes(figure, arrangement);
    this.classList.toggle("large", isLarge);
    this.classList.toggle("stacked", arrangement.isStacked);
    this.classList.toggle("beside", arrangement.isBeside);
    return html`<path-scope editable controls zoomable lang=${preferences.language} theme=${preferences.scheme}
      .figure=${figure} .layout=${arrangement} .lineWeight=${isLarge ? PRESENTER_WEIGHT : 1}>
      ${headed.map(([index, { spec }]) => this.#heading(spec, index, arrangement))}
      ${dock(app, isLarge && arrangement.isBeside)} ${viewControls(app, arrangement, !isLarge || this.clientWidth < 900)}
    </path-scope>`;
  }
}

customElements.define("app-stage", Stage);
