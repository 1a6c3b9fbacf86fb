// Starts the app.

import "../element/controls.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/menus.css";
import "./styles/panels.css";
import "./styles/dialogs.css";
import "./styles/reading.css";
import { setUsualApp } from "../element/app-link.ts";
import { definePathScope } from "../element/path-scope.ts";
import { loadEngine } from "../engine/load.ts";
import { runJob, SMALL } from "../jobs/client.ts";
import { setJudge } from "../player/pane.ts";
import { judgePane } from "../scene/checking.ts";
import { AppView } from "./app-view.ts";
import { Navigation } from "./navigation.ts";
import { Notices } from "./notices.ts";
import { listenForFiles } from "./opening.ts";
import { Preferences } from "./preferences.ts";
import { Shell } from "./shell.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import fullFigureStyles from "./styles/full-figure.css?inline";

const preferences = new Preferences();
try {
  await loadEngine();
} catch {
  const message = Object.assign(document.createElement("p"), { role: "alert", className: "fatal" });
  message.textContent = preferences.text.problems["no-engine"]({ code: "no-engine" });
  document.body.append(message);
  throw new Error("WebAssembly is not available");
}
setJudge((grid, { board, start, goal }, spec, signal) => {
  // The search for hints replays a text many times over.
  const size = 200 * (spec.check.text.length + board.values.length);
  const course = { board, start, goal };
  return size < SMALL ? judgePane(grid, course, spec) : runJob("judgeText", [course, spec], size, { signal });
});
// Under Trusted Types, a worker can start only from an address that a policy has passed.
const { trustedTypes } = window as { trustedTypes?: { createPolicy(name: string, rules: object): void } };
trustedTypes?.createPolicy("default", { createScriptURL: (url: string) => (url.startsWith("blob:") ? url : null) });
setUsualApp("");
definePathScope(fullFigureStyles);
const shell = new Shell(preferences);
document.body.append(Object.assign(new Notices(), { shell }));
addEventListener("error", ({ error }) => error && shell.fail(error));
addEventListener("unhandledrejection", ({ reason }) => shell.fail(reason));
await new Navigation(shell).start();
document.body.prepend(Object.assign(new AppView(), { shell }));
listenForFiles(shell);
listenForShortcuts(shell);
