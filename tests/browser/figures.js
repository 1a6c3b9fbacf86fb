// Figures on someone else's page.

import { startSite } from "../support/server.js";
import { WALLED } from "./app.js";

export const WITH_PARTS = ["parts.js", "embed.js"];

export const figure = (attributes, map = WALLED, notes = "") =>
  `<path-scope ${attributes}><pre>\n${map}\n</pre>${notes}</path-scope>`;

/** Each script is there twice, and parts.js comes first, since neither may matter. */
export async function visit({ page, address }, body, scripts = ["embed.js"]) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = [];
    WebAssembly.instantiate = async (...args) => {
      instances.push(await instantiate(...args));
      return instances.at(-1);
    };
  });
  const site = await startSite(
    scripts.map((name) => `<script src="${address}${name}"></script>`.repeat(2)).join("") + body,
  );
  await page.goto(site.address);
  await page.evaluate(() => Promise.all([...document.querySelectorAll("path-scope")].map((element) => element.ready)));
  site.stop();
}
