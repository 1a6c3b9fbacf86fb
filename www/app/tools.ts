// Choosing a tool, and the shape and size that it draws.

import { html, nothing, type TemplateResult } from "lit";
import {
  ChevronDown,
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
import { icon } from "../element/icon.ts";
import type { Pointing, Shape, Tool } from "../player/session.ts";
import { usesNetwork } from "../scene/scene.ts";
import { type Choice, choicesOf, segments } from "../ui/fields.ts";
import type { Shell } from "./shell.ts";

export const BRUSH_SIZES = [1, 2, 3, 5, 10, 25, 50];
const USUAL_TOOLS: Tool[] = ["draw", "inspect", "terrain"];
const TOOL_ICONS: Record<Tool, IconNode> = {
  draw: Pencil,
  inspect: MousePointer2,
  terrain: Mountain,
  waypoint: MapPin,
  link: Link2,
  bresenham: Ruler,
  note: StickyNote,
};
const SHAPE_ICONS: Record<Shape, IconNode> = { brush: Paintbrush, line: Slash, rectangle: Square, fill: PaintBucket };

export const labelled = (node: IconNode, label: string): TemplateResult =>
  html`${icon(node)}<span class="label">${label}</span>`;

const paints = (tool: Tool): boolean => tool === "draw" || tool === "terrain";

/** Choosing a shape or a size is choosing to draw. */
export function setBrush({ session }: Shell, changes: Partial<Pick<Pointing, "shape" | "brushSize">>): void {
  const { tool, shape } = session.pointing;
  const isSized = shape === "brush" || shape === "line";
  session.point({ tool: paints(tool) ? tool : "draw", shape: isSized ? shape : "brush", ruler: undefined, ...changes });
}

function toolButton({ text, session }: Shell, tool: Tool): TemplateResult {
  const label = text.tools[tool];
  const choose = (): void =>
    session.point({
      tool,
      ruler: tool === "note" ? session.look.line : undefined,
      selected: session.look.select,
      preview: undefined,
    });
  return html`<button type="button" aria-pressed=${tool === session.pointing.tool} title="${label}: ${text.hints[tool]}" @click=${choose}>
    ${labelled(TOOL_ICONS[tool], label)}
  </button>`;
}

/** The usual ones, and those that the scene or the user has called for. */
export function toolRow(shell: Shell): TemplateResult {
  const { scene, pointing } = shell.session;
  const hasNetwork = scene.panes.some(usesNetwork) || pointing.tool === "waypoint" || pointing.tool === "link";
  const tools = new Set<Tool>([...USUAL_TOOLS, ...(hasNetwork ? (["waypoint", "link"] as const) : []), pointing.tool]);
  return html`<div class="segments tools" role="group" aria-label=${shell.text.bar.tool}>${[...tools].map((tool) => toolButton(shell, tool))}</div>`;
}

/** Every tool, shape and size. Its button shows what is in hand. */
export function toolMenu(shell: Shell): TemplateResult {
  const { text, session } = shell;
  const { tool, shape, brushSize } = session.pointing;
  const close = ({ target, currentTarget }: Event): unknown =>
    (target as Element).closest("button") && (currentTarget as HTMLElement).hidePopover();
  const shapeButton = ([name, label]: Choice<Shape>): TemplateResult =>
    html`<button type="button" aria-pressed=${paints(tool) && name === shape} @click=${() => setBrush(shell, { shape: name })}>${labelled(SHAPE_ICONS[name], label)}</button>`;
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
      ${segments(text.bar.brushSize, sizes, brushSize, (chosen) => setBrush(shell, { brushSize: chosen }))}
      <p class="note" aria-hidden="true">${text.bar.tool}</p>
      <div class="segments tiles" role="group" aria-label=${text.bar.tools}>${choicesOf(text.tools).map(([name]) => toolButton(shell, name))}</div>
    </div>`;
}

/** Undo and redo. */
export function historyButtons({ text, session }: Shell): TemplateResult {
  const labels = { undo: text.undo, redo: text.bar.redo };
  const travel = (direction: "undo" | "redo", node: IconNode, isPossible: boolean): TemplateResult =>
    html`<button type="button" class="plain square" title=${labels[direction]} aria-label=${labels[direction]} ?disabled=${!isPossible} @click=${() => session.travel(direction)}>
      ${icon(node)}
    </button>`;
  return html`${travel("undo", Undo2, session.editor.canUndo)} ${travel("redo", Redo2, session.editor.canRedo)}`;
}
