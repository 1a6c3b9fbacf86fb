// dist/embed.js.

import { engineBindings } from "../engine/load.ts";
import { wordsIn } from "../scene/attributes.ts";
import { setUsualApp } from "./app-link.ts";
import { definePathScope, PathScope } from "./path-scope.ts";

const MAX_PANELS = 6;

/** embed.html has no script or style of its own, so that a strict content security policy allows it. */
function fillWindow(): void {
  const figure = new PathScope();
  figure.setAttribute("fill", "");
  figure.lang = navigator.language;
  const query = new URLSearchParams(location.search);
  for (const [name, value] of query) {
    // Anyone can write this address, so it does not get to choose where the link leads.
    const isAllowed = name === "app" ? value === "none" : PathScope.observedAttributes.includes(name);
    if (isAllowed) figure.setAttribute(name, value);
  }
  const showScene = (): void => figure.setAttribute("scene", location.hash);
  addEventListener("hashchange", showScene);
  showScene();
  // An iframe cannot see the page behind it, so it has an opaque background that suits its own text.
  const theme = figure.getAttribute("theme");
  const { style } = document.documentElement;
  style.colorScheme = theme === "light" || theme === "dark" ? theme : "light dark";
  style.background = "Canvas";
  const kinds = wordsIn(query.get("panels") ?? "").slice(0, MAX_PANELS);
  const panels = document.createElement("div");
  panels.lang = figure.lang;
  panels.style.cssText = "display:grid;grid-template-columns:repeat(auto-fit,minmax(min(280px,100%),1fr));gap:0 8px";
  for (const kind of kinds) panels.appendChild(document.createElement("path-panel")).setAttribute("kind", kind);
  // In a frame that is too low for its content, the maps keep some height and the page scrolls.
  figure.style.cssText =
    "flex:1 0 auto;display:grid;grid-template:1fr 0/minmax(0,1fr);--least-map:100px;--stage-contain:size";
  document.body.style.cssText = "margin:0;min-height:100vh;display:flex;flex-direction:column";
  document.body.append(figure);
  if (kinds.length > 0)
    document.body.append(panels, Object.assign(document.createElement("script"), { src: "parts.js" }));
}

const script = document.currentScript as HTMLScriptElement | null;
// Under any other name, it was bundled into someone's own script.
if (script && /^(https?|file):[^?#]*\/embed\.js([?#]|$)/.test(script.src)) {
  // Only the single file runs from a disk, or in a window that a sandbox has opened.
  const page = script.src.startsWith("file:") || origin === "null" ? "pathscope.html" : "index.html";
  setUsualApp(new URL(page, script.src).href, new URL("pathscope.svg", script.src).href);
}
// parts.js has no engine of its own, and takes this one.
Object.assign(PathScope, { engineBindings });
definePathScope();
if (script?.hasAttribute("data-fills-window")) fillWindow();
