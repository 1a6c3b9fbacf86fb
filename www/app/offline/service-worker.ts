// Keeps one whole version of the site in the browser, so that the app works offline.

import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;
/** The build lists each file with its hash. A file of another version fails that hash, and then nothing is installed. */
declare const SITE_FILES: { url: string; revision: string; integrity: string }[];
/** The name of this folder holds the version of Pyodide, so its files never change. */
declare const PYTHON_FOLDER: string;

const { scope } = self.registration;
const PYTHON_CACHES = `python:${scope}:`;
const PYTHON_CACHE = PYTHON_CACHES + PYTHON_FOLDER;

// A query, such as ?theme=dark, is read by the page and never names another file.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
// Python is large, so it is kept only after somebody has run it.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}${PYTHON_FOLDER}/`),
  new CacheFirst({ cacheName: PYTHON_CACHE }),
);
clientsClaim();

async function deleteOldPython(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PYTHON_CACHES) && name !== PYTHON_CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Another open page may still need the files of the old version, so the asking page must be the only one. */
async function takeOverIfAlone(answer: MessagePort): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length <= 1;
  answer.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener("activate", (event) => event.waitUntil(deleteOldPython()));
self.addEventListener("message", (event) => {
  const [answer] = event.ports;
  if (event.data === "take-over" && answer) event.waitUntil(takeOverIfAlone(answer));
});
