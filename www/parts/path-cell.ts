// <path-cell>: words that light a cell of a figure, and that light up when the reader points at that cell.

import { html, unsafeCSS } from "lit";
import type { Figure } from "../player/figure.ts";
import { cellIn } from "../scene/attributes.ts";
import { xy } from "../text/format.ts";
import inlineStyles from "./inline.css?inline";
import { attributes, Part } from "./part.ts";
import { isPointedAt, lights } from "./pointing.ts";

export class PathCell extends Part {
  static override properties = attributes("cell");
  static override styles = unsafeCSS(inlineStyles);

  /** Its x and its y. */
  declare cell: string | null | undefined;

  protected override frame(content: unknown): unknown {
    return content ?? html`<slot></slot>`;
  }

  protected override view(figure: Figure): unknown {
    const cell = cellIn("cell", this.cell ?? "", figure.scene.board);
    // A real button could not break across two lines, as words in a sentence must.
    return html`<span class="cell ${isPointedAt(figure, [cell]) ? "lit" : ""}" part="cell" role="button" tabindex="0" ${lights(figure, [cell])}><slot>${this.hasChildNodes() ? "" : xy(cell)}</slot></span>`;
  }
}
