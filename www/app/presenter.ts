// Entering and leaving the presenter view.

import type { Shell } from "./shell.ts";

/** Only some browsers let a page in full screen hear Escape. */
const { keyboard } = navigator as { keyboard?: { lock(keys: string[]): Promise<void> } };

/** Where full screen is refused, as on some phones, a view still fills the window. */
export function fillScreen(isOn: boolean): void {
  const change = isOn
    ? document.documentElement.requestFullscreen?.().then(() => keyboard?.lock(["Escape"]))
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {});
}

export function present(shell: Shell, isPresenting: boolean): void {
  shell.session.point({ isEnlarged: undefined });
  shell.set({ isPresenting });
  fillScreen(isPresenting);
  // The others leave full screen on Escape by themselves. That press too drops a selection first.
  document.onfullscreenchange = () => {
    if (!document.fullscreenElement && shell.state.isPresenting && !shell.state.dialog) dismiss(shell);
  };
}

/** What Escape does: one thing at a time, the smallest first. */
export function dismiss(shell: Shell): void {
  const { session, state } = shell;
  const { selected, ruler } = session.pointing;
  if (selected || ruler) session.point({ selected: undefined, ruler: undefined });
  else if (state.isPresenting) present(shell, false);
  else session.point({ isEnlarged: undefined });
}
