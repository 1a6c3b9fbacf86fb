import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, init } from "../../dist/engine.js";

await init();

test("a program's endpoints are read under their usual names, also beside a map in one string", () => {
  const programs = [
    "const level = `\n...#\n.#..\n....\n`;\nconst start = {x: 2, y: 0};\nconst goal = {x: 3, y: 2};",
    'MAZE = """\n...#\n.#..\n....\n"""\nSTART = (2, 0)\nGOAL_POS = (3, 2)',
    "int grid[3][4] = {{0,0,0,1},{0,1,0,0},{0,0,0,0}};\nPair src = make_pair(2, 0);\nPair dest = make_pair(3, 2);",
    "grid = [[0,0,0,1],[0,1,0,0],[0,0,0,0]]\nstartCell = [2, 0]\ntarget = [3, 2]",
  ];
  for (const text of programs) {
    const { width, height, start, goal } = Grid.parse(text);
    assert.deepEqual([width, height, start, goal], [4, 3, [2, 0], [3, 2]], text);
  }
});

test("the quotes of a long string may touch the first or the last row of a maze", () => {
  for (const rows of ["#######\n#S..#.#\n#...#G#\n#######", "#######\n#S  # #\n#   #G#\n#######"]) {
    const texts = [`MAZE = """\n${rows}"""`, `MAZE = '''${rows}\n'''`, `const level = \`${rows}\`;\nrun(level);`];
    for (const text of [...texts, `rows = parse("""${rows}""".strip())`]) {
      const { width, height, start, goal, notes } = Grid.parse(text);
      assert.deepEqual([width, height, start, goal, notes], [7, 4, [1, 1], [5, 2], []], text);
    }
  }
});

test("each endpoint of a program may name its numbers in its own way", () => {
  const matrix = "grid = [[0,0,0],[0,1,0],[0,0,0]]";
  const endings = [
    "start = Point(y=0, x=1)\ngoal = Cell(row=1, col=2)",
    "start = Cell(row=0, col=1)\ngoal = Point(x=2, y=1)",
    "def astar(maze, start=(0, 0), goal=(2, 2)):\n    pass\nstart = (1, 0)\ngoal = (2, 1)",
    "Point start{1, 0}, goal(2, 1);",
    "start = grid.node(1, 0)\nend = grid.node(2, 1)",
  ];
  for (const ending of endings) {
    const { start, goal } = Grid.parse(`${matrix}\n${ending}`);
    assert.equal(`${start} ${goal}`, "1,0 2,1", ending);
  }
});
