// The strip under the toolbar: the settings of a tool that has some.

import { html, nothing } from "lit";
import { runJob } from "../jobs/client.ts";
import { flattened, MAX_PANES, NO_NETWORK } from "../scene/scene.ts";
import { button, type Choice, segments } from "../ui/fields.ts";
import type { Shell } from "./shell.ts";

const COSTS = [2, 3, 4, 5, 6, 7, 8, 9].map((cost): Choice<number> => [cost, String(cost)]);

export async function placeWaypoints(shell: Shell): Promise<void> {
  const { board } = shell.session.scene;
  const network = await shell.attempt("waypoints", (watch) => runJob("cornerNetwork", [board], shell.size, watch));
  if (network && board === shell.session.scene.board) shell.session.apply({ network });
}

function waypointTools(shell: Shell): unknown[] {
  const [{ session }, { toolbox }] = [shell, shell.words];
  const { panes, network } = session.scene;
  const showRoute = (): void =>
    session.apply({ panes: [{ algorithm: "waypoints" as const }, ...panes].slice(0, MAX_PANES) });
  return [
    button(toolbox.atCorners, () => placeWaypoints(shell)),
    network.points.length > 0 ? button(toolbox.removeAll, () => session.apply({ network: NO_NETWORK })) : nothing,
    panes.some((pane) => pane.algorithm === "waypoints") ? nothing : button(toolbox.showRoute, showRoute),
  ];
}

function terrainTools({ session, words, text }: Shell): unknown[] {
  return [
    segments(words.toolbox.cost, COSTS, session.pointing.terrain, (terrain) => session.point({ terrain })),
    button(text.flatten, () => session.apply({ board: flattened(session.scene.board) })),
  ];
}

export function toolbox(shell: Shell): unknown {
  const { tool } = shell.session.pointing;
  const settings =
    tool === "terrain" ? terrainTools(shell) : tool === "waypoint" || tool === "link" ? waypointTools(shell) : [];
  return settings.length > 0 ? html`<div class="toolbox">${settings}</div>` : nothing;
}
