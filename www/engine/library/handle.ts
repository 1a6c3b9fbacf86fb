// How a public object holds its state.
//
// A framework such as Vue calls methods on a proxy, which has neither the private fields of its target nor its
// identity. So the state is behind a hidden function, which a proxy hands on as it is.

import { refuse } from "../problem.js";

const HANDLE = Symbol("state");

interface Slot<State> {
  state: State | undefined;
}

const slotOf = <State>(owner: object): Slot<State> => (owner as { [HANDLE](): Slot<State> })[HANDLE]();

export function attach<State>(owner: object, state: State): void {
  const slot: Slot<State> = { state };
  Object.defineProperty(owner, HANDLE, { value: () => slot });
}

export function stateOf<State>(owner: object, name: string): State {
  return slotOf<State>(owner).state ?? refuse({ code: "freed", name }, `this ${name} has been freed`);
}

/** Frees the state. A second call does nothing. */
export function detach(owner: object): void {
  const slot = slotOf<{ free(): void }>(owner);
  slot.state?.free();
  slot.state = undefined;
}
