// The types of `pathscope/embed.js`. The build copies this file into the package.

import type { Algorithm, Options, Stats, Status } from "../engine/types.ts";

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

export interface ChangeDetail {
  /** The scene after the edit, as the fragment of a link. */
  readonly scene: string;
}

export interface PathScopeMembers {
  /** Resolves when the figure shows its scene, or its error. */
  readonly ready: Promise<void>;
  /** The present scene, edits included, as the fragment of a link. It is `undefined` until the figure is ready. */
  readonly currentScene: string | undefined;
  /** How the search of each pane stands at the step on show. */
  readonly panes: PaneState[];
  /** Plays on from the step on show, or from the start if the run has ended. */
  play(): void;
  /** Stops at the step on show. */
  pause(): void;
  /** Drops the reader's edits. In linked figures, it drops the edits of all of them. The step on show stays. */
  reset(): void;
  /**
   * Pauses, and moves along the timeline.
   * @param count The number of steps to move, by default 1. A negative number moves back.
   */
  step(count?: number): Promise<void>;
  /**
   * Pauses, and goes to one step.
   * @param step The number of nodes that are expanded at that step. `Infinity` is the end.
   */
  seek(step: number): Promise<void>;
}

export type PathScopeElement = PathScopeMembers & {
  addEventListener(
    type: "step",
    listener: (event: CustomEvent<StepDetail>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: "change",
    listener: (event: CustomEvent<ChangeDetail>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener(type: "change", listener: (event: CustomEvent<ChangeDetail>) => void): void;
  removeEventListener(type: "step", listener: (event: CustomEvent<StepDetail>) => void): void;
} & HTMLElement;

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : "";
/** Each option of the engine is an attribute. */
type OptionAttributes = {
  [Name in keyof Options as KebabCase<Name>]?: Options[Name] extends number | undefined ? number | string : string;
};
type Texts = "scene" | "show" | "view" | "caption" | "line" | "select" | "app" | "like";

export interface PathScopeAttributes extends OptionAttributes, Partial<Record<Texts, string>> {
  "at-step"?: number | string;
  goal?: "none";
  nearest?: boolean | "";
  walk?: boolean | "";
  sight?: number | string;
  labels?: "auto" | "none" | "g" | "h" | "f" | "order" | "all";
  theme?: "light" | "dark";
  autoplay?: boolean | "";
  loop?: boolean | string;
  overlay?: boolean | "";
  fill?: boolean | "";
  zoomable?: boolean | "";
  editable?: boolean | "";
  controls?: boolean | "" | "none";
}

declare global {
  interface HTMLElementTagNameMap {
    "path-scope": PathScopeElement;
  }
}

declare module "react" {
  type PartAttributes = HTMLAttributes<HTMLElement> & Attributes & { for?: string; theme?: "light" | "dark" };

  namespace JSX {
    interface IntrinsicElements {
      "path-scope": DetailedHTMLProps<HTMLAttributes<PathScopeElement>, PathScopeElement> &
        PathScopeAttributes & {
          onstep?: (event: CustomEvent<StepDetail>) => void;
          onchange?: (event: CustomEvent<ChangeDetail>) => void;
        };
      "path-note": HTMLAttributes<HTMLElement> & { cell: string };
      "path-panel": PartAttributes & { kind: string; pane?: number | string; rows?: number | string };
      "path-value": PartAttributes & { of: string };
      "path-cell": PartAttributes & { cell: string };
      "path-control": PartAttributes & { option: string } & Partial<Record<"min" | "max" | "step", number | string>>;
    }
  }
}
