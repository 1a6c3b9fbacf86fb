// A formula in TeX, as MathML. Its library loads when a lesson first needs it.

/** They keep a formula from a stranger small and quick. Temml follows no link and fetches nothing unless it is trusted. */
export const FORMULA_LIMITS = { maxExpand: 200, maxSize: [10, 100] as [number, number] };
const MAX_CHARACTERS = 5000;

/** A clicker cannot scroll, so a wide formula shrinks to this share of its size before it overflows. */
const SMALLEST = 0.5;

function fit(element: HTMLElement): void {
  element.style.fontSize = "";
  if (element.scrollWidth > element.clientWidth)
    element.style.fontSize = `${Math.max(SMALLEST, element.clientWidth / element.scrollWidth - 0.02)}em`;
}

/** The element shows the TeX itself until the formula is ready, and keeps it if the formula has a mistake. */
export function formula(tex: string): [element: HTMLElement, ready: Promise<void>] {
  const element = Object.assign(document.createElement("div"), { className: "formula", textContent: tex, tabIndex: 0 });
  const render = async (): Promise<void> => {
    try {
      if (tex.length > MAX_CHARACTERS) throw new Error(`A formula may have at most ${MAX_CHARACTERS} characters.`);
      const { default: temml } = await import("temml");
      temml.render(tex, element, { displayMode: true, throwOnError: true, ...FORMULA_LIMITS });
      new ResizeObserver(() => requestAnimationFrame(() => fit(element))).observe(element);
    } catch (error) {
      element.classList.add("mistake");
      element.textContent = `${tex.trim()}\n${(error as Error).message.split("\n")[0]?.trim()}`;
    }
  };
  return [element, render()];
}
