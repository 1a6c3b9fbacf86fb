// Entering and leaving the presenter view.

import type { App } from "./app.ts";

/** Only some browsers let a page in full screen hear Escape. */
const { keyboard } = navigator as { keyboard?: { lock(keys: string[]): Promise<void> } };

/** Where full screen is refused, as on some phones, a view still fills the window. */
export function fillScreen(isOn: boolean): void {
  const change = isOn
    ? document.documentElement.requestFullscreen?.().then(() => keyboard?.lock(["Escape"]))
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {});
}

export function present(app: App, isPresenting: boolean): void {
  app.set({ isPresenting, isEnlarged: undefined });
  fillScreen(isPresenting);
  // The others leave full screen on Escape by themselves. That press too drops a selection first.
  document.onfullscreenchange = () => {
    if (!document.fullscreenElement && app.state.isPresenting && !app.state.dialog) dismiss(app);
  };
}

/** What Escape does: one thing at a time, the smallest first. */
export function dismiss(app: App): void {
  const { figure, state } = app;
  const { select, line } = figure.scene.look ?? {};
  if (figure.ui.noteCell) figure.dispatch({ type: "ui", changes: { noteCell: undefined } });
  else if (select || line) figure.dispatch({ type: "look", changes: { select: undefined, line: undefined } });
  else if (state.isPresenting) present(app, false);
  else app.set({ isEnlarged: undefined });
}
