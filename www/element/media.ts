// What the reader's system asks for.

const DARK = "(prefers-color-scheme: dark)";
// Reading a query can swallow its change event, so one is read and another is listened to.
const read = matchMedia(DARK);
const listened = matchMedia(DARK);

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The scheme that was chosen, or else the system's. */
export function schemeOf(chosen: string | null): "light" | "dark" {
  return chosen === "light" || chosen === "dark" ? chosen : read.matches ? "dark" : "light";
}

export function onSchemeChange(listener: () => void, signal?: AbortSignal): void {
  listened.addEventListener("change", listener, { signal });
}
