// dist/embed.js. Figures link to the app that stands beside this script.

import { definePathScope } from "./path-scope.ts";

const script = (document.currentScript as HTMLScriptElement | null)?.src || location.href;
definePathScope(/^(https?|file):/.test(script) ? new URL("index.html", script).href : "index.html");
