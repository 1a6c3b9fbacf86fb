// Choosing a tool, and the shape and size that it draws.

import { html, nothing, type TemplateResult } from "lit";
import {
  ChevronDown,
  Flag,
  type IconNode,
  Link2,
  MapPin,
  Mountain,
  MousePointer2,
  PaintBucket,
  Paintbrush,
  Pencil,
  Redo2,
  Ruler,
  Slash,
  Square,
  StickyNote,
  Undo2,
} from "lucide";
import { icon, iconButton } from "../element/icon.ts";
import { hasTerrain } from "../scene/board.ts";
import { usesNetwork } from "../scene/scene.ts";
import type { Shape, Tool, UiState } from "../store/state.ts";
import { type Choice, choicesOf, segments } from "../ui/fields.ts";
import type { App } from "./app.ts";
import { setPredicting } from "./panels/prediction.ts";

export const BRUSH_SIZES = [1, 2, 3, 5, 10, 25, 50];
const USUAL_TOOLS: Tool[] = ["draw", "inspect"];
const TOOL_ICONS: Record<Tool, IconNode> = {
  draw: Pencil,
  inspect: MousePointer2,
  terrain: Mountain,
  goal: Flag,
  waypoint: MapPin,
  link: Link2,
  bresenham: Ruler,
  note: StickyNote,
};
const SHAPE_ICONS: Record<Shape, IconNode> = { brush: Paintbrush, line: Slash, rectangle: Square, fill: PaintBucket };

export const labelled = (node: IconNode, label: string): TemplateResult =>
  html`${icon(node)}<span class="label">${label}</span>`;

const paints = (tool: Tool): boolean => tool === "draw" || tool === "terrain";

/** A click on the map would still be a guess, so taking a tool ends Predict. */
function takeTool(app: App, changes: Partial<UiState>): void {
  setPredicting(app, false);
  // A note may be about the line.
  if (changes.tool !== "note") app.figure.dispatch({ type: "look", changes: { line: undefined } });
  const noteCell = changes.tool === "note" ? (app.figure.ui.noteCell ?? app.figure.scene.look?.select) : undefined;
  app.figure.dispatch({ type: "ui", changes: { ...changes, noteCell, preview: undefined } });
  if (noteCell) app.figure.dispatch({ type: "look", changes: { select: undefined } });
}

/** Choosing a shape or a size is choosing to draw. */
export function setBrush(app: App, changes: Partial<Pick<UiState, "shape" | "brushSize">>): void {
  const { tool, shape } = app.figure.ui;
  const isSized = shape === "brush" || shape === "line";
  takeTool(app, { tool: paints(tool) ? tool : "draw", shape: isSized ? shape : "brush", ...changes });
}

function toolButton(app: App, tool: Tool): TemplateResult {
  const { text, figure } = app;
  const label = text.tools[tool];
  return html`<button type="button" aria-pressed=${tool === figure.ui.tool} title="${label}: ${text.hints[tool]}" @click=${() => takeTool(app, { tool })}>
    ${labelled(TOOL_ICONS[tool], label)}
  </button>`;
}

/** The usual ones, and those that the scene or the user has called for. */
export function toolRow(app: App): TemplateResult {
  const { scene, ui } = app.figure;
  const hasNetwork = scene.panes.some(usesNetwork) || ui.tool === "waypoint" || ui.tool === "link";
  const tools = new Set<Tool>([
    ...USUAL_TOOLS,
    ...(hasTerrain(scene.board) ? (["terrain"] as const) : []),
    ...(scene.otherGoals ? (["goal"] as const) : []),
    ...(hasNetwork ? (["waypoint", "link"] as const) : []),
    ui.tool,
  ]);
  return html`<div class="segments tools" role="group" aria-label=${app.text.bar.tool}>${[...tools].map((tool) => toolButton(app, tool))}</div>`;
}

/** Every tool, shape and size. Its button shows what is in hand. */
export function toolMenu(app: App): TemplateResult {
  const { text, figure } = app;
  const { tool, shape, brushSize } = figure.ui;
  const close = ({ target, currentTarget }: Event): unknown =>
    (target as Element).closest("button") && (currentTarget as HTMLElement).hidePopover();
  const shapeButton = ([name, label]: Choice<Shape>): TemplateResult =>
    html`<button type="button" aria-pressed=${paints(tool) && name === shape} @click=${() => setBrush(app, { shape: name })}>${labelled(SHAPE_ICONS[name], label)}</button>`;
  const sizes = BRUSH_SIZES.map((size): Choice<number> => [size, String(size)]);
  const size = brushSize > 1 && (shape === "brush" || shape === "line") ? ` ${brushSize}` : "";
  const isPlain = shape === "brush" && brushSize === 1;
  return html`<button type="button" class="plain tool-menu" popovertarget="tool-menu" title=${text.bar.tools}>
      <span class="in-hand">${labelled(TOOL_ICONS[tool], text.tools[tool])}</span>
      ${paints(tool) ? html`<span class="shape ${isPlain ? "usual" : ""}">${labelled(SHAPE_ICONS[shape], text.shapes[shape])}${size}</span>` : nothing}
      <span class="speech">${text.bar.tools}</span>${icon(ChevronDown)}
    </button>
    <div id="tool-menu" popover @click=${close}>
      <div class="segments tiles" role="group" aria-label=${text.bar.shape}>${choicesOf(text.shapes).map(shapeButton)}</div>
      <p class="note" aria-hidden="true">${text.bar.brushSize}</p>
      ${segments(text.bar.brushSize, sizes, brushSize, (chosen) => setBrush(app, { brushSize: chosen }))}
      <p class="note" aria-hidden="true">${text.bar.tool}</p>
      <div class="segments tiles" role="group" aria-label=${text.bar.tools}>${choicesOf(text.tools).map(([name]) => toolButton(app, name))}</div>
    </div>`;
}

/** Redo shows only while there is something to redo. */
export function historyButtons({ text, figure }: App): TemplateResult {
  const redo = ({ currentTarget }: MouseEvent): void => {
    const undoButton = (currentTarget as Element).previousElementSibling as HTMLButtonElement;
    figure.dispatch({ type: "redo" });
    // The pressed button goes away with the last step, and Undo is enabled in the same render.
    if (!figure.canRedo) requestAnimationFrame(() => undoButton.focus());
  };
  return html`<button type="button" class="plain square" title=${text.undo} aria-label=${text.undo} ?disabled=${!figure.canUndo} @click=${() => figure.dispatch({ type: "undo" })}>${icon(Undo2)}</button>
    ${figure.canRedo ? iconButton(Redo2, text.bar.redo, redo) : nothing}`;
}
