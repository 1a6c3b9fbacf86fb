// dist/embed.js.

import { lookForApp, setUsualApp } from "./app-link.ts";
import { definePathScope, PathScope } from "./path-scope.ts";

/** embed.html has no script or style of its own, so that a strict content security policy allows it. */
function fillWindow(): void {
  const figure = new PathScope();
  figure.setAttribute("fill", "");
  figure.lang = navigator.language;
  for (const [name, value] of new URLSearchParams(location.search)) {
    // Anyone can write this address, so it does not get to choose where the link leads.
    const isAllowed = name === "app" ? value === "none" : PathScope.observedAttributes.includes(name);
    if (isAllowed) figure.setAttribute(name, value);
  }
  const showScene = (): void => figure.setAttribute("scene", location.hash);
  addEventListener("hashchange", showScene);
  showScene();
  figure.style.height = "100vh";
  document.body.style.margin = "0";
  document.body.append(figure);
}

const script = document.currentScript as HTMLScriptElement | null;
// Under any other name, it was bundled into someone's own script.
if (script && /^(https?|file):[^?#]*\/embed\.js([?#]|$)/.test(script.src)) {
  // Only the single file runs from a disk, or in a window that a sandbox has opened.
  const page = script.src.startsWith("file:") || origin === "null" ? "pathscope.html" : "index.html";
  setUsualApp(new URL(page, script.src).href, new URL("pathscope.svg", script.src).href);
  // Asking a server is left until a reader comes near a figure.
  if (script.src.startsWith("file:")) lookForApp();
}
definePathScope();
if (script?.hasAttribute("data-fills-window")) fillWindow();
