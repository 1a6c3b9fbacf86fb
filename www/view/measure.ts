// The width of text, before it is drawn.

export const FONT = "system-ui, -apple-system, 'Segoe UI', 'Noto Sans KR', sans-serif";
const MEASURED_AT = 100;

let context: CanvasRenderingContext2D | null | undefined;

/** Without a browser there are no fonts, so this goes by the wider of the usual ones. */
function estimate(text: string, isBold: boolean): number {
  const widthOf = (symbol: string): number =>
    symbol > "\u2e7f" ? 1 : /[ .,:;'()ijlftrI·]/.test(symbol) ? 0.36 : /[A-Zmw]/.test(symbol) ? 0.8 : 0.64;
  return [...text].reduce((sum, symbol) => sum + widthOf(symbol), 0) * (isBold ? 1.1 : 1);
}

export function textWidth(text: string, size: number, isBold = false): number {
  context ??= globalThis.document?.createElement("canvas").getContext("2d");
  if (!context) return estimate(text, isBold) * size;
  context.font = `${isBold ? 700 : 400} ${MEASURED_AT}px ${FONT}`;
  return (context.measureText(text).width * size) / MEASURED_AT;
}

/** Breaks a list into lines that fit. */
export function wrap<Item>(items: Item[], widthOf: (item: Item) => number, room: number): Item[][] {
  const lines: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    if (used + widthOf(item) > room) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(item);
    used += widthOf(item);
  }
  return lines;
}

/** Breaks between words, and inside one only if it is longer than a line. */
export function wrapText(text: string, room: number, size: number, isBold = false): string[] {
  const widthOf = (part: string): number => textWidth(part, size, isBold);
  const parts = (text.match(/[^ ]+ */g) ?? []).flatMap((word) => (widthOf(word) > room ? [...word] : word));
  return wrap(parts, widthOf, room).map((line) => line.join("").trimEnd());
}
