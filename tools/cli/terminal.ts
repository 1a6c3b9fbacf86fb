// Users' text stays text in a terminal: it cannot move the cursor, or forge a line of ours.

const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** A line break or an escape code is shown as its number, such as `\u001b`. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (symbol) => `\\u${symbol.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Several lines that a program printed. Each is indented, so that none can pass for one of ours. */
export function quoted(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => `    ${printable(line.replaceAll("\t", "  "))}`)
    .join("\n");
}
