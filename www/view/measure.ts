// The width of text, before it is drawn.

export const FONT = "system-ui, -apple-system, 'Segoe UI', 'Noto Sans KR', sans-serif";
const MEASURED_AT = 100;

let context: CanvasRenderingContext2D | null | undefined;

export function textWidth(text: string, size: number, isBold = false): number {
  context ??= document.createElement("canvas").getContext("2d");
  if (!context) return 0.6 * size * text.length;
  context.font = `${isBold ? 700 : 400} ${MEASURED_AT}px ${FONT}`;
  return (context.measureText(text).width * size) / MEASURED_AT;
}
