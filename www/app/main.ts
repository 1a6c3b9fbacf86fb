// Starts the app.

import "../element/controls.css";
import "../ui/fields.css";
import "../ui/diagrams.css";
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
import { runCheck } from "../jobs/client.ts";
import { setChecker } from "../player/pane.ts";
import { App } from "./app.ts";
import { AppView } from "./app-view.ts";
import { Navigation } from "./navigation.ts";
import { Notices } from "./notices.ts";
import { keepOffline, switchToNewVersion, WORKER_FILE } from "./offline/registration.ts";
import { listenForFiles } from "./opening.ts";
import { Preferences } from "./preferences.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { migrate } from "./storage/migration.ts";
import { savedWork } from "./storage/saved-work.ts";

await switchToNewVersion();
const preferences = new Preferences();
const storageOpened = savedWork.open().then(migrate);
try {
  await loadEngine();
} catch {
  const message = Object.assign(document.createElement("p"), { role: "alert", className: "fatal" });
  message.textContent = preferences.text.problems["no-engine"]({ code: "no-engine" });
  document.body.append(message);
  throw new Error("WebAssembly is not available");
}
setChecker((map, pane, signal) => runCheck(map, pane, true, signal));
// Under Trusted Types, a worker can start only from an address that a policy has passed.
const { trustedTypes } = window as { trustedTypes?: { createPolicy(name: string, rules: object): void } };
const createScriptURL = (url: string): string | null => (url.startsWith("blob:") || url === WORKER_FILE ? url : null);
trustedTypes?.createPolicy("default", { createScriptURL });
setUsualApp("");
definePathScope();
const app = new App(preferences);
document.body.append(Object.assign(new Notices(), { app }));
addEventListener("error", ({ error }) => error && app.fail(error));
addEventListener("unhandledrejection", ({ reason }) => app.fail(reason));
await storageOpened;
await new Navigation(app).start();
document.body.prepend(Object.assign(new AppView(), { app }));
listenForFiles(app);
listenForShortcuts(app);
void keepOffline(() => app.notify("update", { say: () => app.text.newVersion }));
