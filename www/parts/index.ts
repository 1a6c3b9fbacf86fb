// Defines the parts. This is dist/parts.js, and the app and the lessons import it too.

import { PathCell } from "./path-cell.ts";
import { PathControl } from "./path-control.ts";
import { PathPanel } from "./path-panel.ts";
import { PathValue } from "./path-value.ts";

const PARTS = { "path-panel": PathPanel, "path-value": PathValue, "path-cell": PathCell, "path-control": PathControl };

// A page may include the script twice.
for (const [name, part] of Object.entries(PARTS)) if (!customElements.get(name)) customElements.define(name, part);
