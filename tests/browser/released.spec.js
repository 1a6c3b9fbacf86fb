// A page written against the first release. It must keep passing as it is.

import { startSite } from "../support/server.js";
import { expect, test } from "./app.js";

const LINK = "v1sePiQ3frF1ZZH83qUTeFMHKAU2yeAERY9dNfYoLYo";

test("a released page's figures, iframe and script still work", async ({ page, address }) => {
  const site = await startSite(`<script src="${address}embed.js"></script>
    <path-scope algorithm="astar jps" diagonal="never" heuristic="manhattan" smoothing="none" weight-g="1" weight-h="1"
      costs="10 14" at-step="2" editable controls lang="ko" theme="dark"><pre>
S..#..
...#.G
......
</pre></path-scope>
    <path-scope scene="${LINK}" algorithm="dijkstra" autoplay controls="none"></path-scope>
    <iframe title="A* and JPS" width="100%" height="360" src="${address}embed.html?autoplay&amp;controls#${LINK}"></iframe>`);
  await page.goto(site.address).finally(site.stop);
  const seen = await page.evaluate(async () => {
    const [typed, linked] = document.querySelectorAll("path-scope");
    await Promise.all([typed.ready, linked.ready]);
    const steps = [typed.panes[0].stats.expanded];
    await typed.step(1);
    steps.push(typed.panes[0].stats.expanded);
    typed.play();
    typed.pause();
    await Promise.all([typed.seek(Infinity), linked.seek(Infinity)]);
    return [
      steps,
      [...typed.panes, ...linked.panes].map(
        ({ algorithm, status, cost }) => `${algorithm} ${status} ${cost.toFixed(2)}`,
      ),
    ];
  });
  expect(seen).toEqual([
    [2, 3],
    ["astar found 80.00", "jps found 80.00", "dijkstra found 7.24"],
  ]);
  const framed = page.frameLocator("iframe").locator("path-scope");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect
    .poll(() => framed.evaluate((figure) => figure.panes?.map(({ status }) => status)))
    .toEqual(["found", "found"]);
});
