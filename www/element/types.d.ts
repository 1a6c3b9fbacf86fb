// The types of `pathscope/embed.js`. The build copies this file into the package.

import type { Algorithm, Stats, Status } from "../engine/types.ts";

export interface PaneState {
  algorithm: Algorithm | "waypoints";
  status: Status;
  /** `Infinity` until a path is found. */
  cost: number;
  stats: Stats;
}

export interface StepDetail {
  /** The step on show. */
  step: number;
  /** The last step of the run. */
  length: number;
}

export interface PathScopeMembers {
  /** Resolves when the figure shows its scene, or its error. */
  readonly ready: Promise<void>;
  readonly panes: PaneState[];
  play(): void;
  pause(): void;
  step(count?: number): Promise<void>;
  /** `Infinity` is the end. */
  seek(step: number): Promise<void>;
}

export type PathScopeElement = PathScopeMembers & {
  addEventListener(
    type: "step",
    listener: (event: CustomEvent<StepDetail>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener(type: "step", listener: (event: CustomEvent<StepDetail>) => void): void;
} & HTMLElement;

type Texts = "algorithm" | "diagonal" | "heuristic" | "smoothing" | "tie-break" | "order" | "terrain-cost" | "costs";
type Looks = "scene" | "show" | "view" | "caption" | "line" | "select" | "app";

export interface PathScopeAttributes extends Partial<Record<Texts | Looks, string>> {
  "weight-g"?: number | string;
  "weight-h"?: number | string;
  "at-step"?: number | string;
  goal?: "none";
  labels?: "auto" | "none" | "g" | "h" | "f" | "order" | "all";
  theme?: "light" | "dark";
  autoplay?: boolean | "";
  editable?: boolean | "";
  controls?: boolean | "" | "none";
}

declare global {
  interface HTMLElementTagNameMap {
    "path-scope": PathScopeElement;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "path-scope": DetailedHTMLProps<HTMLAttributes<PathScopeElement>, PathScopeElement> &
        PathScopeAttributes & { onstep?: (event: CustomEvent<StepDetail>) => void; onchange?: (event: Event) => void };
      "path-note": HTMLAttributes<HTMLElement> & { cell: string };
    }
  }
}
