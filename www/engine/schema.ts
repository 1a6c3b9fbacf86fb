// The engine's names, defaults and limits, as the build took them from the crate.

import schema from "#schema";
import type { Method, Traits } from "#types";

export type { CheckKind, Method, Pattern } from "#types";

export const METHODS = schema.methods.map(([method]) => method);
/** The traits of each method under the default options. */
export const USUAL_TRAITS = Object.fromEntries(schema.methods) as Record<Method, Traits>;
export const ALGORITHMS = schema.algorithms;
export const DEFAULTS = schema.defaults;
export const LIMITS = schema.limits;

/** A cell's mark holds one of these kinds in its low two bits, and one of the colours above them. */
export const MARK = schema.mark;
