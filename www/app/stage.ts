// The app's own figure: the element that authors embed, with more controls in its slots.

import { html, nothing, type TemplateResult } from "lit";
import { Columns2, Maximize2 } from "lucide";
import { type Arrangement, arrange } from "../element/arrangement.ts";
import { iconButton } from "../element/icon.ts";
import { HOST, type PathScope } from "../element/path-scope.ts";
import { type Method, USUAL_TRAITS } from "../engine/schema.ts";
import { type PaneSpec, usesNetwork } from "../scene/scene.ts";
import { sayName } from "../text/sentences.ts";
import { type Choice, choicesOf, select } from "../ui/fields.ts";
import { dock } from "./dock.ts";
import { paneChoice, paneNames } from "./panels/pane-choice.ts";
import { Part } from "./part.ts";
import { placeWaypoints } from "./toolbox.ts";
import { viewControls } from "./view-controls.ts";

const PRESENTER_WEIGHT = 1.6;
/** A smaller window is a phone, where large type would leave no map. */
const SMALLEST_PRESENTER = { width: 640, height: 480 };

export class Stage extends Part {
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
    const { shell } = this;
    const { text, session } = shell;
    const { panes } = session.scene;
    const choose = (algorithm: Method): void => {
      session.changePane(index, { algorithm });
      session.point({ active: index });
      if (usesNetwork({ algorithm }) && session.scene.network.points.length === 0) placeWaypoints(shell);
    };
    const offered = choicesOf(text.methods).filter(
      ([algorithm]) => !spec.check || USUAL_TRAITS[algorithm].isCheckable || algorithm === spec.algorithm,
    );
    const choices = offered.map(([algorithm]): Choice<Method> => [algorithm, sayName(text, { ...spec, algorithm })]);
    const resize = async (): Promise<void> => {
      session.point({ active: index, isEnlarged: !isSolo });
      shell.set({});
      await this.updateComplete;
      await this.querySelector<PathScope>("path-scope")?.updateComplete;
      this.querySelector<HTMLElement>(`[slot="corner-${index}"] button`)?.focus();
    };
    const resizer = isSolo
      ? iconButton(Columns2, text.stage.showAll, resize)
      : iconButton(Maximize2, text.stage.enlarge(paneNames(shell)[index] ?? ""), resize);
    const hasSwitch = isSolo && panes.length > 1;
    const isMarked = !isSolo && index === session.pointing.active;
    return html`<span class="pane-name ${hasSwitch ? "with-switch" : ""} ${isMarked ? "active" : ""}" slot="pane-${index}">
        ${hasSwitch ? paneChoice(shell) : nothing} ${select(text.stage.algorithm(index + 1), choices, spec.algorithm, choose)}
      </span>
      <span class="pane-corner" slot="corner-${index}" ?hidden=${!hasRoomForAll}>${resizer}</span>`;
  }

  protected override render(): TemplateResult {
    const { shell } = this;
    const { preferences, session, figure, state } = shell;
    const { board, panes } = session.scene;
    const hasRoom = this.clientWidth >= SMALLEST_PRESENTER.width && this.clientHeight >= SMALLEST_PRESENTER.height;
    const isLarge = Boolean(state.isPresenting) && hasRoom;
    const wishes = { isEnlarged: session.pointing.isEnlarged, isPresenting: isLarge };
    const arrangement = arrange([this.clientWidth, this.clientHeight], board, panes.length, wishes);
    figure.arrangement = arrangement;
    figure.camera.weight = isLarge ? PRESENTER_WEIGHT : 1;
    this.classList.toggle("large", isLarge);
    this.classList.toggle("beside", arrangement.isBeside);
    return html`<path-scope editable controls lang=${preferences.language} theme=${preferences.scheme} .style=${`--columns:${arrangement.columns}`}>
      ${figure.shownPanes.map(([index, { spec }]) => this.#heading(spec, index, arrangement))}
      ${dock(shell, isLarge && arrangement.isBeside)} ${viewControls(shell, this.clientWidth < 760 || (arrangement.isBeside && !isLarge))}
    </path-scope>`;
  }

  protected override updated(): void {
    if (this.isConnected) this.querySelector<PathScope>("path-scope")?.[HOST](this.shell.figure);
  }
}

customElements.define("app-stage", Stage);
