// Write a heuristic, a jump function or a whole program.

import { briefOf, CODE_LANGUAGES, CODE_TASKS, type CodeLanguage, requireShort } from "../../code/brief.ts";
import { STARTERS } from "../../code/starters.ts";
import { refuse, refuseValue } from "../../engine/problem.ts";
import { requireRunnable } from "../../player/at-once.ts";
import { given, oneOf } from "../../scene/attributes.ts";
import { hasTerrain } from "../../scene/board.ts";
import { withoutOwnHeuristic } from "../../scene/options.ts";
import { type PaneSpec, parseMap, type Scene } from "../../scene/scene.ts";
import { type Block, STARTER } from "../format/block.ts";
import { BLANK, type CodeInput, pictureOf, RIGHT, sayEstimate, sayMoves, type Task } from "./task.ts";

const USUAL_MAP = `..............
....#.........
.S..#....#....
....#....#....
....#....#..G.
.........#....
......####....
..............`;
/** Otherwise the heuristic 0 would pass, since it is admissible. */
const USUAL_HEURISTIC_EXPANSIONS = 100;

/** A path does not show which search found it, and a log of A* reads as a JPS that stops on every cell. */
const USUAL_FOR_JPS: Record<string, string> = { kind: "log", expansions: "150" };

const languageNamed = (name: string, text: string): CodeLanguage => oneOf(name, CODE_LANGUAGES, text.toLowerCase());

/** The teacher's own starter code, by language. A bare `starter:` is in the block's language. */
export function startersIn(block: Block): CodeInput["starters"] {
  const [, ...pieces] = block.starters.split(new RegExp(STARTER, "gim"));
  const entries = pieces.flatMap((named, at) => {
    if (at % 2 === 1) return [];
    const language =
      named || block.read("language") || refuseValue("starter", '"starter: python" or "starter: javascript"');
    return [[languageNamed("starter", language), requireShort(`${pieces[at + 1]?.replace(/^\n+/, "").trimEnd()}\n`)]];
  });
  return Object.fromEntries(entries);
}

export function code(block: Block, maxSide: number): Task {
  const task = oneOf("write", CODE_TASKS, block.read("write")?.toLowerCase() ?? "program");
  const whole = block.scene(maxSide, parseMap(USUAL_MAP));
  const { check, ...linked } = whole.panes[0] as PaneSpec;
  const isJps = task === "program" && block.read("algorithm") === "jps" && !block.read("terrain");
  const written = briefOf(task, (name) => block.read(name) ?? (isJps ? USUAL_FOR_JPS[name] : undefined));
  const spec = { ...linked, ...written.spec };
  if (whole.otherGoals || whole.walk || whole.findsNearest || (spec.unitSize ?? 1) > 1)
    refuse({ code: "unsuited", why: "plain-search" });
  if (task === "jump" && hasTerrain(whole.board)) refuse({ code: "jump-on-terrain" });
  const mostExpansions = written.mostExpansions ?? (task === "heuristic" ? USUAL_HEURISTIC_EXPANSIONS : undefined);
  const { check: _, ...ours } = withoutOwnHeuristic(spec);
  const scene: Scene = { ...whole, isFlood: false, panes: [ours] };
  requireRunnable(scene);
  const only = given(block.read, "language", (text) => languageNamed("language", text));
  const own = startersIn(block);
  // The exercise opens in its first language, so a language with the teacher's own code comes first.
  const all = { ...own, ...STARTERS[task], ...own };
  // The order of a log depends on the heuristic, so the question must name it.
  const needsHeuristic = task === "program" && spec.check.kind !== "path" && spec.heuristic !== "own";
  return {
    scene: pictureOf(scene),
    marks: [],
    ask: (words) => words.write.ask[task],
    rules: (words) =>
      `${sayMoves(words, scene, written.hasTerrain)} ${needsHeuristic ? sayEstimate(words, scene) : ""}`.trim(),
    input: { kind: "code", brief: { ...written, spec, mostExpansions }, starters: only ? { [only]: all[only] } : all },
    difficulty: 0,
    key: { answer: BLANK, say: (words) => words.write.key, marks: [] },
    grade: () => ({ ...RIGHT, result: "unfinished" }),
  };
}
