import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Block } from "../../www/lessons/format/block.ts";
import {
  viewOf,
  withChoices,
  withFencesClosed,
  withLines,
  withScene,
  withSlides,
  withTitle,
  withView,
} from "../../www/lessons/format/editing.ts";
import { isFenced, mistakesInBlocks, partsOf, readLesson } from "../../www/lessons/format/lesson.ts";
import { lessonFragment, readLessonLink } from "../../www/lessons/format/link.ts";
import { openBoard, valuesOf } from "../../www/scene/board.ts";
import { fragmentOf, readLink } from "../../www/scene/link.ts";
import { sceneOf } from "../../www/scene/scene.ts";
import { quotesOf, runFigures, textOf } from "../support/lessons.js";
import { codeOf } from "../support/scenes.js";
import { random } from "../support/world.js";

const block = (info, ...lines) => [`\`\`\`${info}`, ...lines, "```", ""].join("\n");
const SAMPLE = /^````lesson\n(.*?)^````/ms.exec(readFileSync("docs/lessons.md", "utf8"))[1];
const outline = ({ title, slides }) => [
  title,
  slides.map(({ parts }) => parts.map(({ kind, scene }) => [kind, scene])),
];

test("the manual's lesson reads, also as editors save it", () => {
  const lesson = readLesson(SAMPLE);
  assert.deepEqual(
    lesson.slides.map(({ parts }) => parts.map(({ kind }) => kind).join()),
    ["prose,figure,prose,reveal", "exercise", "exercise"],
  );
  for (const saved of [
    `\ufeff${SAMPLE}`,
    SAMPLE.replaceAll("\n", "\r\n"),
    SAMPLE.replaceAll("\n", "  \n"),
    SAMPLE.replaceAll("\n\n", "\n"),
    SAMPLE.replace("# ", "#\u00a0"),
    SAMPLE.trimEnd(),
  ])
    assert.deepEqual(outline(readLesson(saved)), outline(lesson));
  assert.equal(readLessonLink(`https://example.org/#${lessonFragment(SAMPLE)}/print.`), SAMPLE);
});

test("settings may be written as the element's attributes", () => {
  const [first, second] = partsOf(
    readLesson(
      block("figure", 'algorithm="astar jps" costs=“10 14” editable', "S.G") +
        block("figure", "Algorithm: astar jps", "costs: 10, 14", "S.G"),
    ),
    "figure",
  );
  assert.deepEqual(first.scene, second.scene);
  assert.ok(first.block.isOn("editable"));
});

test("a variant drops words about the teacher's own map, and shuffles answers only if asked", () => {
  const read = (...lines) => partsOf(readLesson(block(...lines)), "exercise")[0].exercise;
  const asked = ({ ask, first, variant }) => [ask(first), ask(variant(5))];
  assert.deepEqual(asked(read("exercise path", "ask: Mind (2, 0).", "S.#..", ".....", "....G")), ["Mind (2, 0).", ""]);
  assert.deepEqual(asked(read("exercise path", "ask: Take care.")), ["Take care.", "Take care."]);
  const firsts = (setting) => {
    const { variant } = read("exercise choice", setting, "- [x] a", "- [ ] b", "- [ ] c");
    return new Set([1, 2, 3, 4, 5, 6].map((seed) => variant(seed).input.choices[0].text)).size;
  };
  assert.deepEqual([firsts(""), firsts("shuffle") > 1], [1, true]);
});

test("a figure that takes another view keeps the settings that no view holds", () => {
  const body = withScene('aid: queue\nclicks: 3\nshow="path" controls="none" editable\nS.G', sceneOf(openBoard(3, 3)));
  assert.deepEqual(body.split("\n").slice(1), ["aid: queue", "clicks: 3", "controls: none", "editable"]);
});

test("a figure that takes another view keeps words that strayed into it", () => {
  assert.match(withScene("S.#\n..G\n\nSome prose.", sceneOf(openBoard(3, 3))), /^scene: \w+\nSome prose.$/);
});

test("a fence left open in a slide's text is closed there", () => {
  assert.equal(withFencesClosed("Run:\n````py\nx = 1"), "Run:\n````py\nx = 1\n````");
  assert.equal(withFencesClosed("```\nx\n```"), "```\nx\n```");
});

test("a mistake stays in its block, with its line", () => {
  const huge = fragmentOf(sceneOf(openBoard(4096, 4096)));
  const cases = [
    [block("figure", "costs: 10 14", "colour: red", "S.G"), 4, "unknown-setting"],
    [block("figure", "costs: 10 14", "S.G", ".?."), 5, "unknown-symbol"],
    [block("figure", "weight-h: lots", "S.G"), 3, "bad-value"],
    [block("figure", "algorithm: jps-plus", "S5G"), 2, "needs-uniform-costs"],
    [block("figure", "id: a", `scene: ${huge}`), 4, "scene-too-large"],
    [block("exercise path", "S#G"), 2, "unsuited"],
    [block("exercise choice", "- [x] a", "- [x] b"), 2, "unsuited"],
    [block("exercise next", "seed 2"), 3, "needs-colon"],
    [block("choice", "- [x] a", "- [ ] b"), 2, "bad-value"],
    ["``exercise choice\n- [x] a\n- [ ] b\n``\n", 2, "bad-fence"],
    ["\n    ```exercise choice\n    - [x] a\n    - [ ] b\n    ```\n", 3, "bad-fence"],
    ["```figure\nS.G\n", 2, "unclosed-block"],
    [block("exercise guess"), 2, "bad-value"],
    [block("excercise path", "S.G"), 2, "bad-value"],
    [block("reveel", "It is 4."), 2, "bad-value"],
    [block("exercise choice", "- [x] {cost}", "- [ ] 3"), 2, "unsuited"],
  ];
  for (const [text, line, code] of cases) {
    const lesson = readLesson(`Before\n${text}${block("figure", "S.G")}`);
    assert.deepEqual(
      partsOf(lesson, "mistake").map(({ mistake }) => [mistake.line, mistake.problem.code]),
      [[line, code]],
    );
    assert.equal(partsOf(lesson, "figure").length, 1);
  }
});

const LINK = `scene: ${fragmentOf(sceneOf(openBoard(4, 3)))}`;

test("a block without its closing fence takes neither the next slide nor its settings", () => {
  for (const next of [block("figure", "algorithm: dfs", "S.G"), block("", "a listing"), "Only words"]) {
    const lesson = readLesson(`# One\n\`\`\`figure\n${LINK}\n\n---\n\n# Two\n${next}`);
    assert.deepEqual(mistakesInBlocks(lesson), [{ line: 2, problem: { code: "unclosed-block" } }]);
    assert.equal(textOf(lesson.slides[1].parts[0]).slice(0, 3), "Two");
  }
});

test("a line that has no effect gets a warning, and its figure still shows", () => {
  for (const [lines, code] of [
    [[LINK, "Look at the wall"], "unused-line"],
    [["costs: 1 1", "Look at the wall", "S.G"], "unused-line"],
    [["costs: 1 1", "algorithm jps", "S.G"], "needs-colon"],
    [["S.G", `caption: ${"x".repeat(201)}`], "bad-value"],
  ]) {
    const lesson = readLesson(block("figure", ...lines));
    assert.deepEqual(
      mistakesInBlocks(lesson).map(({ line, problem }) => [line, problem.code]),
      [[3, code]],
    );
    assert.equal(partsOf(lesson, "figure").length, 1);
  }
});

test("deep lists, an apostrophe and a faulty exercise take nothing from the rest", () => {
  const list = Array.from({ length: 40 }, (_, depth) => `${"  ".repeat(depth)}- item${depth}`).join("\n");
  const exercises = block("exercise next", "sede: 2") + block("exercise next");
  const lesson = readLesson(`---\ntitle: 'Bob's homework'\n---\n${list}\n\n---\n\n${exercises}`);
  assert.deepEqual([lesson.title, partsOf(lesson, "exercise")[0].number], ["Bob's homework", 2]);
  assert.equal(textOf(lesson.slides[0].parts[0]).match(/item\d+/g).length, 40);
});

test("every edit keeps the lines that it did not touch", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { below, pick } = random(seed);
    let serial = 0;
    const pieces = [
      () => `# Heading ${serial++}`,
      () => `Words ${serial++}`,
      () => `[link${serial++}]: https://example.org/`,
      () => `    indented ${serial++}`,
      () => `<!-- comment ${serial++} -->`,
      () => block("figure", `caption: ${serial++}`, "S.G"),
      () => block("reveal", `Answer ${serial++}`),
      () => `\`\`\`figure\ncaption: ${serial++}\nS.G`,
      () => "---",
      () => "---",
    ];
    const text = `${pick(["", "---\nlang: en0\n---\n"])}\n${Array.from({ length: 1 + below(12) }, () => pick(pieces)()).join("\n\n")}`;
    const lesson = readLesson(text);
    const { slides } = lesson;
    const numbered = (source) =>
      source
        .split("\n")
        .filter((row) => /\d/.test(row) && !/^pathscope-/.test(row))
        .sort();
    const removed = pick(slides);
    const ownLines = removed
      ? numbered(
          text
            .split("\n")
            .slice(...removed.lines)
            .join("\n"),
        )
      : [];
    const edits = [
      [withSlides(lesson, [...slides, "## New"]), []],
      [withSlides(lesson, slides.toReversed()), []],
      [withTitle(lesson, "Title"), []],
      [
        withSlides(
          lesson,
          slides.filter((slide) => slide !== removed),
        ),
        ownLines,
      ],
      [removed ? withLines(lesson, removed.lines, "Other words") : text, ownLines],
    ];
    for (const [edited, touched] of edits)
      assert.deepEqual(
        numbered(edited),
        numbered(text).filter((row) => !touched.includes(row)),
        text,
      );
  }
});

test("limits", () => {
  assert.equal(
    codeOf(() => readLesson("a".repeat(200_001))),
    "lesson-too-long",
  );
  assert.equal(
    codeOf(() => readLessonLink(lessonFragment("a".repeat(5_000_000)))),
    "scene-too-large",
  );
  assert.equal(
    codeOf(() => readLesson("---\npathscope-lesson: 2\n---\n")),
    "scene-newer",
  );
  assert.equal(partsOf(readLesson(block("figure", "SG").repeat(102)), "mistake").length, 2);
});

test("the star of A*, or of a product, is no emphasis", () => {
  for (const [source, shown] of [
    ["A*는 A*와 Theta*가", "A*는 A*와 Theta*가"],
    ["f = 2*g + 3*h, w*g*2", "f = 2*g + 3*h, w*g*2"],
    ["**A*** and *A*", "A*  and  A"],
  ])
    assert.equal(textOf(partsOf(readLesson(source), "prose")[0]).trim(), shown);
});

test("editing keeps the other slides as they were written", () => {
  const lesson = readLesson(SAMPLE);
  assert.equal(withSlides(lesson, lesson.slides), SAMPLE);
  const renamed = readLesson(withTitle(lesson, 'Week 3: "A*"'));
  assert.deepEqual(outline(renamed), ['Week 3: "A*"', outline(lesson)[1]]);
});

test("a slide keeps its figures when the one that they are like is moved or deleted", () => {
  const shown = ({ parts }) =>
    parts.map(({ kind, scene, exercise, aid, clicks, block, tokens }) => [
      kind,
      scene ?? exercise?.first.scene,
      aid,
      clicks,
      block && [block.isOn("editable"), block.isOn("controls"), block.choices],
      tokens?.map(({ content }) => content),
    ]);
  for (const name of ["astar", "neighbours", "lecture"]) {
    const lesson = readLesson(readFileSync(`www/lessons/course/en/${name}.md`, "utf8"));
    assert.ok(lesson.text.includes("like:"));
    const shorter = lesson.slides.map((_, index) => lesson.slides.toSpliced(index, 1));
    for (const slides of [lesson.slides.toReversed(), ...shorter])
      assert.deepEqual(readLesson(withSlides(lesson, slides)).slides.map(shown), slides.map(shown), name);
  }
});

test("a block that goes to the map and back unchanged leaves every block as it was", () => {
  const blocksOf = ({ slides }) => slides.flatMap(({ parts }) => parts.filter(isFenced));
  const shown = ({ kind, scene, exercise, aid, clicks, block }) => [
    kind,
    scene && fragmentOf(scene),
    exercise?.first.key.answer,
    [aid, clicks, block.isOn("editable"), block.isOn("controls"), block.isOn("fine")],
  ];
  const overridden = block(
    "figure",
    fragmentOf(sceneOf(openBoard(5, 3))),
    "algorithm: dijkstra",
    "note: 4 1 Hi",
    "caption: Mine",
  );
  const named = block("exercise byte", "cell: 2 1", "from: 1 2", "S....", ".....", "....G");
  const course = ["astar", "neighbours"].map((name) => readFileSync(`www/lessons/course/en/${name}.md`, "utf8"));
  for (const text of [overridden + named, ...course]) {
    let lesson = readLesson(text);
    const before = blocksOf(lesson).map(shown);
    for (const at of before.keys()) {
      const part = blocksOf(lesson)[at];
      if (!part.block.hasMap) continue;
      lesson = readLesson(withView(lesson, part, readLink(fragmentOf(viewOf(part)))));
      assert.deepEqual(blocksOf(lesson).map(shown), before);
    }
    assert.notEqual(lesson.text, text);
  }
});

test("a figure that takes another view leaves those that are like it alone", () => {
  const lesson = readLesson(
    block("figure", "id: a", "costs: 10 14", "S#G") + block("figure", "like: a") + block("figure", "like: a", "S..G"),
  );
  const [model, ...followers] = partsOf(lesson, "figure");
  const [changed, ...others] = partsOf(readLesson(withView(lesson, model, sceneOf(openBoard(7, 7)))), "figure");
  assert.equal(changed.scene.board.width, 7);
  assert.deepEqual(
    others.map(({ scene }) => scene),
    followers.map(({ scene }) => scene),
  );
});

test("an answer that was left blank is not offered", () => {
  const [{ exercise }] = partsOf(readLesson(block("exercise choice", "- [ ] No", "- [ ]", "- [x] Yes")), "exercise");
  assert.deepEqual(
    exercise.first.input.choices.map(({ text }) => text),
    ["No", "Yes"],
  );
  assert.equal(exercise.first.key.say(), "B: Yes");
});

test("golden lessons open whole, with the same seeded maps", async () => {
  // What released versions wrote. Add to it; never change it.
  const golden = JSON.parse(readFileSync(new URL("golden-lessons.json", import.meta.url)));
  for (const { link, text, parts, quotes, seeded } of golden) {
    assert.equal(readLessonLink(link), text);
    const lesson = readLesson(text);
    assert.deepEqual(
      lesson.slides.map((slide) => slide.parts.map(({ kind }) => kind).join(" ")),
      parts,
    );
    assert.deepEqual(
      [...quotesOf(lesson, await runFigures(lesson))].map(({ value }) => value),
      quotes,
    );
    const { scene, key } = partsOf(lesson, "exercise")[0].exercise.first;
    assert.deepEqual({ cells: valuesOf(scene.board).join(""), key: key.answer.cells }, seeded);
  }
});

test("bars in an answer or its reason come back as typed", () => {
  const texts = ["| dx | + | dy |", "|dx| + |dy|", "a | b", "a |", "| a", "|", "| |", "a || b"];
  const choices = texts.flatMap((text) => ["", ...texts].map((why) => ({ text, isRight: false, why })));
  assert.deepEqual(new Block(withChoices("", choices), 1).choices, choices);
});
