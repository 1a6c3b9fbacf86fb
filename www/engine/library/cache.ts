// A bounded cache of wasm objects. JavaScript holds all that is needed to make each of them again.
//
// Garbage collection cannot free wasm memory inside a synchronous loop. This cache can, so a forgotten object costs
// nothing lasting. An object that was dropped and then needed again is clearly in use, and gets a larger allowance.

const MEGABYTE = 1 << 20;
/** One call uses at most a solver and its grid or field, so that many objects always stay. */
const ALWAYS_KEPT = 2;
/** What the smallest object costs, with the JavaScript that goes with it. */
const OVERHEAD_BYTES = 16_384;

interface Tier {
  limit: number;
  bytes: number;
  /** The least recently used comes first. */
  entries: Set<{ evict(): void }>;
}

interface Freeable {
  free(): void;
}

const FIRST_USE: Tier = { limit: 96 * MEGABYTE, bytes: 0, entries: new Set() };
const REUSE: Tier = { limit: 1024 * MEGABYTE, bytes: 0, entries: new Set() };
let latest: object | undefined;

export class Cached<Core extends Freeable> {
  readonly #make: () => Core;
  readonly #bytesOf: (core: Core) => number;
  #core: Core | undefined;
  #tier = FIRST_USE;
  #bytes = 0;

  constructor(make: () => Core, bytesOf: (core: Core) => number) {
    this.#make = make;
    this.#bytesOf = bytesOf;
  }

  /** The object, if it exists now. */
  peek(): Core | undefined {
    return this.#core;
  }

  /** The object, which is made if it must be. It stays valid until the next `weigh` of any other object. */
  get(): Core {
    if (this.#core && latest === this) return this.#core;
    this.#core ??= this.#make();
    this.#tier.entries.delete(this);
    this.#tier.entries.add(this);
    latest = this;
    return this.#core;
  }

  /** Takes note of the object's present size, and drops the least recently used objects that no longer fit. */
  weigh(): void {
    if (!this.#core) return;
    const tier = this.#tier;
    const bytes = OVERHEAD_BYTES + this.#bytesOf(this.#core);
    tier.bytes += bytes - this.#bytes;
    this.#bytes = bytes;
    if (tier.bytes <= tier.limit) return;
    for (const oldest of tier.entries) {
      if (tier.bytes <= tier.limit || tier.entries.size <= ALWAYS_KEPT) return;
      oldest.evict();
    }
  }

  /** Frees the object to make room for others. */
  evict(): void {
    this.free();
    this.#tier = REUSE;
  }

  /** Frees the object. A later `get` makes it again. */
  free(): void {
    this.#core?.free();
    this.#core = undefined;
    this.#tier.entries.delete(this);
    this.#tier.bytes -= this.#bytes;
    this.#bytes = 0;
  }
}
