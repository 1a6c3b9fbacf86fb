#!/usr/bin/env node
// The `pathscope` command.

import { existsSync } from "node:fs";
import { en } from "../www/app/text/en.ts";
import { problemOf } from "../www/engine/problem.ts";
import { sayProblem } from "../www/text/sentences.ts";
import { check } from "./cli/check.ts";
import { render } from "./cli/render.ts";
import { serve } from "./cli/serve.ts";
import { printable } from "./cli/terminal.ts";
import { test } from "./cli/test.ts";

const COMMANDS = new Map([
  ["check", check],
  ["test", test],
  ["render", render],
]);

const args = process.argv.slice(2);
const [name = "", ...rest] = args;
// A map may be called what a command is.
const isMap = existsSync(name) && (rest.length === 0 || rest[0]?.startsWith("--port"));
const command = isMap ? undefined : COMMANDS.get(name);
try {
  process.exitCode = await (command ? command(rest) : serve(args));
} catch (error) {
  const problem = problemOf(error);
  const message = problem.code === "crash" ? problem.message.replace(/(?<=[.?])\n/g, " ") : sayProblem(en, problem);
  console.error(`pathscope: ${printable(message)}\nUsage: see pathscope ${command ? `${name} ` : ""}--help`);
  process.exitCode = command ? 2 : 1;
}
