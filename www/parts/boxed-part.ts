// A part that stands apart from the prose, in the colours and the type of its figure.

import { type CSSResultGroup, html, type PropertyDeclarations, unsafeCSS } from "lit";
import controlStyles from "../element/controls.css?inline";
import diagramStyles from "../ui/diagrams.css?inline";
import fieldStyles from "../ui/fields.css?inline";
import { cssVariables } from "../view/theme.ts";
import boxStyles from "./boxed.css?inline";
import { Part } from "./part.ts";

export abstract class BoxedPart extends Part {
  static override properties: PropertyDeclarations = { bare: { type: Boolean } };
  static override styles: CSSResultGroup = unsafeCSS(controlStyles + fieldStyles + diagramStyles + boxStyles);

  /** Whether it has no frame and no heading, and takes its type and its height from the page and its content. */
  declare bare: boolean | undefined;

  /** CSS variables for its box. */
  protected get sizes(): string {
    return "";
  }

  protected override frame(content: unknown): unknown {
    const theme = this.surroundings.themeFor(!this.bare, this.element);
    return html`<div class="scope ${this.bare ? "bare" : "framed"}" lang=${this.surroundings.language} .style=${`${cssVariables(theme)};${this.sizes}`}>${content}</div>`;
  }
}
