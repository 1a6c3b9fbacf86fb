// The scene that an element's attributes and children describe.

import { refuse } from "../engine/problem.ts";
import { type Attributes, withAttributes, withNotes, withWaypoints } from "../scene/attributes.ts";
import { readLink } from "../scene/link.ts";
import { parseMap, type Scene } from "../scene/scene.ts";

export const attributesOf =
  (element: Element): Attributes =>
  (name) =>
    element.getAttribute(name) ?? undefined;

/** Editors end a line with a break, or put it in a block of its own. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.localName === "path-note") return "";
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches("br, p, div") ? `\n${text}` : text;
}

export function sceneOfElement(element: Element): Scene {
  const read = attributesOf(element);
  const link = read("scene")?.trim();
  const typed = textOf(element.querySelector("pre") ?? element);
  // A `<pre>` ends the paragraph around it, and the element with it.
  if (!link && !typed.trim() && element.parentElement?.localName === "p") refuse({ code: "in-paragraph" });
  const scene = withAttributes(link ? readLink(link) : parseMap(typed), read);
  const notes = [...element.querySelectorAll("path-note")].map(
    (note) => [note.getAttribute("cell") ?? "", [...note.childNodes].map(textOf).join("")] as const,
  );
  return withNotes(link ? scene : withWaypoints(scene), notes);
}
