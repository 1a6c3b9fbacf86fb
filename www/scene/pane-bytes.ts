// A pane and its options as bytes.

import { damaged, type Reader, type Writer } from "./bytes.ts";
import { CODES, readName } from "./codes.ts";
import { type OptionName, specOfOption, withoutUnset } from "./options.ts";
import type { PaneSpec } from "./scene.ts";

/** Version 1 has these before the kind of check, and those after it. */
const FIRST_OPTIONS: OptionName[] = ["diagonal", "heuristic", "smoothing"];
const LAST_OPTIONS: OptionName[] = ["weightG", "weightH", "costs"];

export function writeOption(out: Writer, name: OptionName, value: unknown): void {
  const option = specOfOption(name);
  if (option.kind === "choice") out.whole(option.codes[value as string] ?? 0);
  if (option.kind === "number") out.number(value as number | undefined);
  if (option.kind === "pair") for (const at of [0, 1]) out.number((value as number[] | undefined)?.[at]);
  if (option.kind === "text") out.text(value as string);
}

export function readOption(input: Reader, name: OptionName): unknown {
  const option = specOfOption(name);
  if (option.kind === "choice") return readName(input, option.codes);
  if (option.kind === "number") return input.number();
  if (option.kind === "text") return input.text();
  const pair = [input.number(), input.number()];
  return pair.includes(undefined) ? undefined : pair;
}

/** Writes the part of a pane that version 1 has. `records.ts` writes the rest. */
export function writePane(out: Writer, pane: PaneSpec): void {
  out.whole(CODES.algorithm[pane.algorithm]);
  for (const name of FIRST_OPTIONS) writeOption(out, name, pane[name]);
  out.whole(pane.check ? CODES.checkKind[pane.check.kind] : 0);
  for (const name of LAST_OPTIONS) writeOption(out, name, pane[name]);
  if (pane.check) out.text(pane.check.text);
}

export function readPane(input: Reader): PaneSpec {
  const readAll = (names: OptionName[]): object =>
    Object.fromEntries(names.map((name) => [name, readOption(input, name)]));
  const algorithm = readName(input, CODES.algorithm) ?? damaged();
  const first = readAll(FIRST_OPTIONS);
  const kind = readName(input, CODES.checkKind);
  const last = readAll(LAST_OPTIONS);
  return withoutUnset({ algorithm, ...first, ...last, check: kind && { text: input.text(), kind } });
}
