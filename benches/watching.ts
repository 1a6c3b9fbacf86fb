// What the benchmarks of the page share.

import type { Page } from "@playwright/test";

export function report(name: string, figure: number, target: number, unit = "ms"): void {
  console.log(
    `${name.padEnd(56)}${figure.toFixed(1).padStart(8)} ${unit}  ${figure <= target ? "within" : "MISSES"} ${target}`,
  );
}

/** The gaps between frames, or between turns of the event loop, while `work` goes on. */
export async function gapsDuring(
  page: Page,
  between: "frames" | "turns",
  work: () => Promise<unknown>,
): Promise<number[]> {
  const watch = await page.evaluateHandle((kind) => ({ kind, gaps: [] as number[], isOn: true }), between);
  await watch.evaluate(async (state) => {
    void (async () => {
      for (let last = 0; state.isOn; ) {
        const now = await new Promise<number>((resolve) =>
          state.kind === "frames" ? requestAnimationFrame(resolve) : setTimeout(() => resolve(performance.now())),
        );
        if (last) state.gaps.push(now - last);
        last = now;
      }
    })();
  });
  await work();
  return (await watch.evaluate((state) => Object.assign(state, { isOn: false }).gaps)).sort((a, b) => a - b);
}
