// What a hosted site has besides the app: tags for chat programs, a manifest, and the list of files to keep offline.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { en } from "../www/app/text/en.ts";

export const PREVIEW = { file: "preview.png", width: 1200, height: 630 };
export const ICON_SIZES = [192, 512];
export const iconFile = (size: number): string => `icon-${size}.png`;

const MANIFEST_FILE = "manifest.webmanifest";
const DESCRIPTION = "Draw a map, and watch A*, Jump Point Search and their relatives search it, step by step.";
export const ICON_BACKGROUND = "#2b3444";

const MANIFEST = {
  name: "Pathscope",
  description: DESCRIPTION,
  start_url: "./",
  display: "standalone",
  background_color: ICON_BACKGROUND,
  icons: ICON_SIZES.map((size) => ({ src: iconFile(size), sizes: `${size}x${size}`, purpose: "any maskable" })),
};

function siteTags(): HtmlTagDescriptor[] {
  // Most chat programs need the whole address of the picture.
  const site = process.env.PATHSCOPE_SITE?.replace(/(?<=[^/])$/, "/") ?? "";
  const preview = {
    type: "website",
    title: en.tagline,
    description: DESCRIPTION,
    image: site + PREVIEW.file,
    "image:width": `${PREVIEW.width}`,
    "image:height": `${PREVIEW.height}`,
    "image:alt": "A* and Jump Point Search on the same map",
  };
  const tags = [
    ...Object.entries(preview).map(([name, content]) => ({ tag: "meta", attrs: { property: `og:${name}`, content } })),
    { tag: "meta", attrs: { name: "twitter:card", content: "summary_large_image" } },
    { tag: "meta", attrs: { name: "description", content: DESCRIPTION } },
    { tag: "link", attrs: { rel: "manifest", href: MANIFEST_FILE } },
    { tag: "link", attrs: { rel: "apple-touch-icon", href: iconFile(192) } },
  ];
  return tags.map((tag) => ({ ...tag, injectTo: "head" }));
}

/** The one-file page has nothing beside it, so only the site's build uses this plugin. */
export const hostedSite: Plugin = {
  name: "hosted-site",
  transformIndexHtml: siteTags,
  generateBundle() {
    this.emitFile({ type: "asset", fileName: MANIFEST_FILE, source: JSON.stringify(MANIFEST) });
  },
};

/** The files of dist/ that the app shows or hands out, each with its hash. */
export function offlineFiles(): { url: string; revision: string; integrity: string }[] {
  const pages = ["index.html", "pathscope.html", "embed.html", "embed.js", "parts.js"];
  const icons = ["pathscope.svg", MANIFEST_FILE, ...ICON_SIZES.map(iconFile)];
  const assets = readdirSync("dist/assets").map((name) => `assets/${name}`);
  return [...pages, ...icons, ...assets].map((url) => {
    const revision = createHash("sha256")
      .update(readFileSync(`dist/${url}`))
      .digest("base64");
    return { url, revision, integrity: `sha256-${revision}` };
  });
}
