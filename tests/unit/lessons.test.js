import assert from "node:assert/strict";
import { test } from "node:test";
import { COURSE } from "../../www/lessons/course.ts";
import { FIGURE, studyLesson } from "../../www/lessons/lesson.ts";
import "../support/scenes.js";

for (const lesson of COURSE) {
  test(`the claims of "${lesson.title.en}" hold for its figure`, async () => {
    const { claims, prose } = await studyLesson(lesson);
    assert.ok(Object.keys(claims).length > 0);
    for (const [claim, holds] of Object.entries(claims)) assert.ok(holds, claim);
    const [english, korean] = [prose.en, prose.ko].map(({ body }) => body.filter((part) => part !== FIGURE).join(" "));
    assert.doesNotMatch(english + korean, /undefined|NaN|∞/);
    assert.ok(prose.en.body.includes(FIGURE) && prose.ko.body.includes(FIGURE));
    for (const number of english.match(/\d[\d,.]*\d/g) ?? [])
      assert.ok(korean.includes(number), `${number} is missing in Korean`);
  });
}
