// Edits to a network of waypoints.

import type { EngineGrid } from "../engine/grid.ts";
import type { Cell } from "../engine/types.ts";
import { sameCell } from "./board.ts";
import { type Network, NO_NETWORK, type Pair } from "./scene.ts";

/** Adds a waypoint at each corner that has none. */
export function cornerNetwork(grid: EngineGrid, own: Network = NO_NETWORK): Network {
  const taken = new Set(own.points.map(String));
  const corners = grid.cornerWaypoints(own.points.length).filter((corner) => !taken.has(`${corner}`));
  return { ...own, points: [...own.points, ...corners] };
}

export function waypointAt(network: Network, cell: Cell): number {
  return network.points.findIndex((point) => sameCell(point, cell));
}

export function keepWaypoints(network: Network, keep: (point: Cell, index: number) => boolean): Network {
  const kept = network.points.flatMap((point, index) => (keep(point, index) ? [index] : []));
  const renumber = (pairs: readonly Pair[]): Pair[] =>
    pairs.map(([a, b]): Pair => [kept.indexOf(a), kept.indexOf(b)]).filter((pair) => !pair.includes(-1));
  return { points: network.points.filter(keep), added: renumber(network.added), cut: renumber(network.cut) };
}

/** Takes back an earlier cut or addition; otherwise cuts a link that sight gives, or adds one. */
export function toggleLink(network: Network, pair: Pair, seeEachOther: boolean): Network {
  const isOther = (other: Pair): boolean => !(other.includes(pair[0]) && other.includes(pair[1]));
  const added = network.added.filter(isOther);
  const cut = network.cut.filter(isOther);
  const wasEdited = added.length < network.added.length || cut.length < network.cut.length;
  if (!wasEdited || (seeEachOther && added.length < network.added.length)) (seeEachOther ? cut : added).push(pair);
  return { ...network, added, cut };
}
