import type { Shell } from "./shell.ts";

/** Where full screen is refused, as on some phones, the view still fills the window. */
export function present(shell: Shell, isPresenting: boolean): void {
  shell.set({ isPresenting });
  const change = isPresenting
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {});
  document.onfullscreenchange = () => document.fullscreenElement || shell.set({ isPresenting: false });
}
