// Writes values as Node's `console.log` does, though always on one line.

const MAX_DEPTH = 4;

export function inspect(value: unknown, isNested = false, depth = 0): string {
  if (typeof value === "string") return isNested ? `'${value}'` : value;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > MAX_DEPTH) return "…";
  const inner = (each: unknown): string => inspect(each, true, depth + 1);
  const list = (open: string, items: string[], close: string): string =>
    items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return list("[", Array.from(value as unknown[], inner), "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value].map(inner), "}");
  if (value instanceof Map)
    return list(
      `Map(${value.size}) {`,
      [...value].map(([key, each]) => `${inner(key)} => ${inner(each)}`),
      "}",
    );
  const name = value.constructor?.name;
  const fields = Object.entries(value).map(([key, each]) => `${key}: ${inner(each)}`);
  return list(name && name !== "Object" ? `${name} {` : "{", fields, "}");
}

/** The first argument may hold `%s`, `%d` and the like. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map((value) => inspect(value)).join(" ");
  const filled = first.replace(/%[sdifjoO%]/g, (code) => {
    if (code === "%%" || rest.length === 0) return code === "%%" ? "%" : code;
    const value = rest.shift();
    return code === "%j" ? JSON.stringify(value) : inspect(code === "%i" ? Math.trunc(Number(value)) : value);
  });
  return [filled, ...rest.map((value) => inspect(value))].join(" ");
}
