import assert from "node:assert/strict";
import { test } from "node:test";
import { isStale, meetsOptimum, parseScenarios } from "../../www/scene/scenarios.ts";
import { codeOf } from "../support/scenes.js";

test("the quirks of real scenario files are read", () => {
  const text =
    "\ufeffversion 1.0\r\n3 maps/my level.map 9 9 1 2 3 4 2.83\r\n\r\n0\ta.map\t1\t1\t5\t5\t5\t5\t0\n0\ta.map\t9\t9\t0\t0\t5\t5\t0";
  const [plain, still, cutOff] = parseScenarios(text);
  assert.deepEqual(plain, { line: 2, start: [1, 2], goal: [3, 4], length: 2.83 });
  assert.deepEqual([still.length, cutOff.length], [0, Infinity]);
  assert.deepEqual(
    [2 * Math.SQRT2, 2.84].map((cost) => meetsOptimum(plain, cost)),
    [true, false],
  );
  assert.deepEqual(
    [Infinity, 0].map((cost) => meetsOptimum(cutOff, cost)),
    [true, false],
  );
  assert.deepEqual(
    [4, 9].map((width) => isStale(still, { width, height: 9, isWall: () => false })),
    [true, false],
  );
  assert.ok(isStale(plain, { width: 9, height: 9, isWall: (x) => x === 3 }));
});

test("a short row is refused", () => {
  assert.equal(
    codeOf(() => parseScenarios("version 1\n0 a.map 9 9 1 2 3")),
    "bad-scenario",
  );
});
