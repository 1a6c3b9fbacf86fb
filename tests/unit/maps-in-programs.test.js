import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, init } from "../../dist/engine.js";
import { codes, rowsOf } from "../support/reading.js";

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

test("a list of goals is read however its JSON or its code is written", () => {
  const rows = "[[0,0,0,0],[0,1,1,0],[0,0,0,0]]";
  for (const text of [
    `{"start":[0,0],"goal":[3,2],"goals":[[3,2],[3,0]],"rows":${rows}}`,
    `{"start":[0,0],"goals":[[3.0,2.0],{"x":3,"y":0}],"rows":${rows}}`,
    `{"start":[0,0],"goal":[3,2],"goals":[[3,0],[3,2]],"rows":${rows}}`,
    `// Level one\n{"start":[0,0],"goal":[3,2],"goals":[[3,2],[3,0],],"rows":${rows},}`,
    `\`\`\`json\n{"start":[0,0],"goals":[{"x":3,"y":2},{"y":0,"x":3}],"rows":${rows}}\n\`\`\``,
    `grid = ${rows}\nstart = (0, 0)\ngoals = [(2, 3), (0, 3)]`,
  ]) {
    const grid = Grid.parse(text);
    assert.equal(`${rowsOf(grid).join("/")} ${grid.start} ${grid.goals.join(" ")}`, "..../.##./.... 0,0 3,2 3,0", text);
  }
  assert.deepEqual(Grid.parse(`{"goal":[3,2],"goals":["Find the key"],"rows":${rows}}`).goals, [[3, 2]]);
  assert.throws(() => Grid.parse(`{"goals":[[3,2],[1.5,0]],"rows":${rows}}`), /goals must be/);
});

test("endpoints are read as each language writes them", () => {
  const [lists, braces] = ["[[0,0,0,0,0],[0,1,1,0,0],[0,0,0,0,0]]", "{{0,0,0,0,0},{0,1,1,0,0},{0,0,0,0,0}}"];
  for (const text of [
    `maze = ${lists}\nstart, goal = (1, 0), (2, 2)`,
    `maze = ${lists}\ngoal, start = (2, 2), (1, 0)\nend = max(3, 1)`,
    `maze = ${lists}\ngoal = random.randint(0, 1)\nstart = np.array([1, 0])\nend = (2, 2)`,
    `int[][] grid = ${braces};\nPoint start = new Point(1, 0);\nPoint goal = new Point(2, 2);`,
    `int grid[3][5] = ${braces};\nauto start = std::make_pair(1, 0), goal = std::make_pair(2, 2);`,
    `int[][] grid = new int[][]${braces};\nint[] start = new int[]{1, 0};\nint[] end = new int[2] { 2, 2 };`,
    `int[,] grid = ${braces};\nvar start = new[] { 1, 0 };\nvar goal = new Tuple<int, int>(2, 2);`,
    `int grid[3][5] = ${braces};\nint start[2] = {1, 0}, goal[] = {2, 2};`,
    `int grid[3][5] = ${braces};\nint start[2]{1, 0};\nauto goal = std::pair<int,int>{2, 2};`,
    `int grid[3][5] = ${braces};\nstd::pair<int, int> start = {1, 0};\nstd::array<int, 2> goal{2, 2};`,
    `int[][] grid = ${braces};\nvar start = new Pair<>(1, 0);\nint[][] goals = new int[][]{{2, 2}};`,
    `grid := [][]int${braces}\nstart := [2]int{1, 0}\ngoal := []int{2, 2}`,
    `val grid = ${lists}\nval start = intArrayOf(1, 0)\nval goal = Pair(2, 2)`,
    `let grid = ${lists};\nlet start: (usize, usize) = (1, 0);\nlet goal: [i32; 2] = [2, 2];`,
    `maze = ${lists}\nis_small = width<5\nend = []\nstart = (1, 0)\ngoal[0] = (4, 0)\ngoal = (2, 2)`,
    `maze = ${lists}\nlevel = 5, start = (1, 0), goal = (2, 2)`,
    `maze = ${lists}\nstart: tuple[int, int] = (1, 0)\ngoal: Cell = Cell(2, 2)`,
    `const maze = ${lists};\nconst start: Node = { row: 0, col: 1 };\nconst goal = { col: 2, row: 2 };`,
    '{"width": 5, "height": 3, "start": [1, 0], "goal": [2, 2], "obstacles": [[1, 1], {"x": 2, "y": 1}]}',
    `local map = ${braces}\nlocal start = {x=2,y=1}\nlocal goal = {x=3,y=3}`,
    "map = [0 0 0 0 0; 0 1 1 0 0; 0 0 0 0 0];\nstart = [1, 2];\ngoal = [3, 3];",
  ]) {
    const grid = Grid.parse(text);
    assert.equal(`${rowsOf(grid).join("/")} ${grid.start} ${grid.goal}`, "...../.##../..... 1,0 2,2", text);
  }
  const swapped = Grid.parse(`{"maze": ${lists}, "start": [0, 1], "end": [2, 4]}`);
  assert.equal(`${swapped.start} ${swapped.goal}`, "1,0 4,2");
  assert.ok(swapped.notes.some(({ message }) => message.includes("row, column")));
  assert.throws(() => Grid.parse(`{"maze": ${lists}, "start": [0, 1], "end": [9, 9]}`), /off the/);
  assert.throws(() => Grid.parse('{"width": 2, "height": 2, "walls": [[2, 0]]}'), /walls must be cells on the map/);
  assert.throws(() => Grid.parse('{"width": 99999, "height": 99999, "walls": []}'), /4096/);
  assert.ok(codes(`maze = ${lists}\nstart = (9, 9)`).includes("skipped-line"));
});

test("an obstacle that may cover several cells is refused", () => {
  const withField = (field) => `{"width": 4, "height": 2, "obstacles": [{"x": 1, "y": 0, ${field}}]}`;
  for (const field of ['"width": 3, "height": 2', '"w": 1, "h": 2', '"radius": 1', '"x2": 2, "y2": 1'])
    assert.throws(() => Grid.parse(withField(field)), /obstacles must be single cells/, field);
  for (const field of ['"w": 1, "h": 1.0', '"id": 7, "type": "rock"'])
    assert.deepEqual(rowsOf(Grid.parse(withField(field))), [".#..", "...."], field);
});

test("an endpoint may be given both as a symbol and as coordinates", () => {
  const { start, goal } = Grid.parse('{"grid": ["S.#", "..G"], "start": [0, 0], "goal": [2, 1]}');
  assert.equal(`${start} ${goal}`, "0,0 2,1");
  assert.throws(() => Grid.parse('{"grid": ["S.#", "..G"], "start": [1, 0]}'), /start/);
});

test("listed goals stay when the letter G is no goal", () => {
  const text = '{"grid": ["GG#G", "GGGG"], "start": [0, 0], "goals": [[3, 0], [3, 1]]}';
  assert.equal(Grid.parse(text, { floor: "G" }).goals.join(" "), "3,0 3,1");
});

test("a note names the other reading when both endpoints stand on 1", () => {
  const program = (goal) => `grid = [[1,0,1],[1,1,1]]\nstart = (0, 0)\ngoal = ${goal}`;
  assert.ok(codes(program("(2, 0)")).includes("other-reading"));
  assert.ok(!codes(program("(1, 0)")).includes("other-reading"));
  assert.ok(!codes(program("(2, 0)"), { wall: "0" }).includes("other-reading"));
  assert.deepEqual(rowsOf(Grid.parse(program("(2, 0)"))), ["#.#", "###"]);
});

test("stated endpoints count for more than a number that occurs once", () => {
  const programs = [
    ["grid = [[0,0,0,0],[0,1,2,0],[3,1,0,0]]\nstart = (0, 0)\ngoal = (3, 2)", "..../.##./##.. 0,0 3,2"],
    ['{"grid":[[0,0,0,0],[0,1,2,0],[0,1,0,0]],"start":[0,0],"goal":[3,2]}', "..../.##./.#.. 0,0 3,2"],
    [
      "grid = [[0,0,0,0,0,0],[0,1,1,1,1,0],[0,3,0,2,1,0],[0,3,1,1,1,0],[0,0,0,0,0,0]]\nstart = (1, 1)\ngoal = (4, 1)",
      "######/#....#/#3#2.#/#3...#/###### 1,1 4,1",
    ],
    // Counted from 1, this goal would fall on the 2 by chance.
    [
      "grid = [[0,0,0,0,0,0],[0,1,1,1,1,0],[0,3,0,2,1,0],[0,3,1,1,1,0],[0,0,0,0,0,0]]\nstart = (1, 1)\ngoal = (4, 3)",
      "######/#....#/#3#2.#/#3...#/###### 1,1 4,3",
    ],
    ["grid = [[2,0,0,0],[0,1,3,0],[0,1,0,0]]\nstart = (1, 1)\ngoal = (2, 3)", "..../.#../.#.. 0,0 2,1"],
    ["grid = [[0,0,0],[0,1,2],[0,1,0]]\nstart = (0, 1)\ngoal = (1, 2)", ".../.#./.#. 1,0 2,1"],
  ];
  for (const [text, expected] of programs) {
    const grid = Grid.parse(text);
    assert.equal(`${rowsOf(grid).join("/")} ${grid.start} ${grid.goal}`, expected, text);
  }
});
