// The few kinds of value that a stored scene is made of. docs/storage.md specifies them.

import { refuse } from "../engine/problem.ts";

export class Writer {
  #parts: Uint8Array[] = [];

  /** Seven bits a byte, low bits first. */
  whole(...values: readonly number[]): void {
    const bytes: number[] = [];
    for (let rest of values) {
      for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
      bytes.push(rest);
    }
    this.bytes(Uint8Array.from(bytes));
  }

  /** Most numbers that people type are whole hundredths, and take a byte or two. */
  number(value: number | undefined): void {
    const hundredths = Math.round((value ?? 0) * 100);
    if (value === undefined) this.whole(0);
    else if (value === Math.SQRT2) this.whole(2);
    else if (hundredths / 100 === value && hundredths >= 0 && hundredths < 2 ** 40) this.whole(hundredths + 3);
    else {
      const bytes = new Uint8Array(9).fill(1);
      new DataView(bytes.buffer).setFloat64(1, value, true);
      this.bytes(bytes);
    }
  }

  text(text: string): void {
    const bytes = new TextEncoder().encode(text);
    this.whole(bytes.length);
    this.bytes(bytes);
  }

  bytes(bytes: Uint8Array): void {
    this.#parts.push(bytes);
  }

  finish(): Uint8Array {
    const all = new Uint8Array(this.#parts.reduce((sum, part) => sum + part.length, 0));
    let offset = 0;
    for (const part of this.#parts) {
      all.set(part, offset);
      offset += part.length;
    }
    return all;
  }
}

export function damaged(): never {
  return refuse({ code: "scene-damaged" });
}

export class Reader {
  #offset = 0;
  readonly #all: Uint8Array;

  constructor(all: Uint8Array) {
    this.#all = all;
  }

  get isSpent(): boolean {
    return this.#offset === this.#all.length;
  }

  /** A whole number below `limit`. */
  whole(limit = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 56; scale *= 128) {
      const byte = this.#all[this.#offset++] ?? damaged();
      value += (byte % 128) * scale;
      if (byte < 128) return value < limit ? value : damaged();
    }
    return damaged();
  }

  number(): number | undefined {
    const code = this.whole();
    if (code === 1) return new DataView(this.bytes(8).slice().buffer).getFloat64(0, true);
    return code === 0 ? undefined : code === 2 ? Math.SQRT2 : (code - 3) / 100;
  }

  text(): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes(this.whole()));
  }

  bytes(length: number): Uint8Array {
    if (this.#offset + length > this.#all.length) damaged();
    this.#offset += length;
    return this.#all.subarray(this.#offset - length, this.#offset);
  }
}
