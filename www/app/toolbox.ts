// The strip under the toolbar: the settings of a tool that has some.

import { html, nothing } from "lit";
import { LIMITS } from "../engine/schema.ts";
import { runJob } from "../jobs/client.ts";
import { flattened, MAX_PANES, NO_NETWORK, usesNetwork } from "../scene/scene.ts";
import { button, type Choice, segments } from "../ui/fields.ts";
import type { Shell } from "./shell.ts";

const COSTS = Array.from({ length: LIMITS.terrain - 1 }, (_, index): Choice<number> => [index + 2, String(index + 2)]);

export async function placeWaypoints(shell: Shell): Promise<void> {
  const { board } = shell.session.scene;
  const network = await shell.attempt("waypoints", (watch) => runJob("cornerNetwork", [board], shell.size, watch));
  if (network && board === shell.session.scene.board) shell.session.apply({ network });
}

function waypointTools(shell: Shell): unknown[] {
  const { session } = shell;
  const { toolbox } = shell.text;
  const { panes, network } = session.scene;
  const showRoute = (): void =>
    session.apply({ panes: [{ algorithm: "waypoints" as const }, ...panes].slice(0, MAX_PANES) });
  return [
    button(toolbox.atCorners, () => placeWaypoints(shell)),
    network.points.length > 0 ? button(toolbox.removeAll, () => session.apply({ network: NO_NETWORK })) : nothing,
    panes.some(usesNetwork) ? nothing : button(toolbox.showRoute, showRoute),
  ];
}

function terrainTools({ session, text }: Shell): unknown[] {
  return [
    segments(text.toolbox.cost, COSTS, session.pointing.terrain, (terrain) => session.point({ terrain })),
    button(text.flatten, () => session.apply({ board: flattened(session.scene.board) })),
  ];
}

export function toolbox(shell: Shell): unknown {
  const { tool } = shell.session.pointing;
  const settings =
    tool === "terrain" ? terrainTools(shell) : tool === "waypoint" || tool === "link" ? waypointTools(shell) : [];
  return settings.length > 0 ? html`<div class="toolbox">${settings}</div>` : nothing;
}
