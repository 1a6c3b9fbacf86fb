// The YAML file that goes with a robot's occupancy map.

import { parse } from "yaml";
import { refuse, refuseValue } from "../engine/problem.ts";
import type { Thresholds } from "../engine/reading.ts";

/** Such a file has some ten lines. */
export const MAX_YAML_BYTES = 64_000;

const MODES = ["trinary", "scale", "raw"] as const;

function fieldsOf(yaml: string): Record<string, unknown> {
  try {
    return { ...parse(yaml, { logLevel: "error" }) };
  } catch {
    return refuse({ code: "bad-yaml" }, "the YAML file cannot be read");
  }
}

/** `image` is the path of the picture, from the YAML file's folder. */
export function readRobotMap(yaml: string): { image: string; thresholds: Thresholds } {
  const { image, occupied_thresh: occupied, free_thresh: free, negate, mode = "trinary" } = fieldsOf(yaml);
  if (typeof image !== "string" || typeof occupied !== "number" || typeof free !== "number")
    refuse({ code: "bad-yaml" }, "the YAML file needs image, occupied_thresh and free_thresh");
  const known = MODES.find((each) => each === String(mode).toLowerCase());
  // ROS reads YAML 1.1, in which these words are true as well.
  const isNegated = /^(y|yes|true|on)$/i.test(String(negate)) || Boolean(Number(negate));
  return {
    image,
    thresholds: { occupied, free, negate: isNegated, mode: known ?? refuseValue("mode", "trinary, scale or raw") },
  };
}
