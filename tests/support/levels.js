// Writes Tiled and LDtk levels, with Node's own compressors.

import { deflateSync, gzipSync } from "node:zlib";

/** One raw block in a Zstandard frame, since not every supported Node can compress one. */
function zstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

const PACKERS = { base64: (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };
export const ENCODINGS = ["csv", "xml", ...Object.keys(PACKERS)];

const packed = (tiles, encoding) => PACKERS[encoding](Buffer.from(Uint32Array.from(tiles).buffer)).toString("base64");
const compressionOf = (encoding) => (encoding === "base64" ? "" : encoding);

/** A layer is `{ name, rows }`, `{ name, chunks: [{ x, y, rows }] }` or `{ name, layers }`. */
export function tmx(layers, { encoding = "csv", solid = [], orientation = "orthogonal" } = {}) {
  const cells = (rows) => {
    if (encoding === "xml")
      return rows.flatMap((row) => row.map((tile) => (tile ? `<tile gid="${tile}"/>` : "<tile/>"))).join("");
    return `\n${encoding === "csv" ? rows.join(",\n") : packed(rows.flat(), encoding)}\n`;
  };
  const size = (rows) => `width="${rows[0].length}" height="${rows.length}"`;
  const how =
    { csv: 'encoding="csv"', xml: "" }[encoding] ?? `encoding="base64" compression="${compressionOf(encoding)}"`;
  const chunk = ({ x, y, rows }) => `<chunk x="${x}" y="${y}" ${size(rows)}>${cells(rows)}</chunk>`;
  const layer = ({ name, rows, chunks, layers }) =>
    layers
      ? `<group name="${name}">${layers.map(layer).join("\n")}</group>`
      : `<layer name="${name}" ${size(rows ?? [[0]])}><data ${how}>${chunks?.map(chunk).join("") ?? cells(rows)}</data></layer>`;
  const tile = (gid) =>
    `<tile id="${gid - 1}"><properties><property name="collides" value="true"/></properties></tile>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="${orientation}" infinite="${Number(layers.some(({ chunks }) => chunks))}">
<tileset firstgid="1">${solid.map(tile).join("")}</tileset>
${layers.map(layer).join("\n")}
</map>
`;
}

export function tmj(layers, { encoding = "csv", solid = [], orientation = "orthogonal" } = {}) {
  const cells = (rows) => ({
    width: rows[0].length,
    height: rows.length,
    data: encoding in PACKERS ? packed(rows.flat(), encoding) : rows.flat(),
  });
  const layer = ({ name, rows, chunks, layers }) => ({
    name,
    type: layers ? "group" : "tilelayer",
    layers: layers?.map(layer),
    chunks: chunks?.map(({ x, y, rows }) => ({ x, y, ...cells(rows) })),
    compression: encoding in PACKERS ? compressionOf(encoding) : undefined,
    ...(rows && cells(rows)),
  });
  const tiles = solid.map((gid) => ({ id: gid - 1, properties: [{ name: "collides", type: "bool", value: true }] }));
  return JSON.stringify(
    { type: "map", orientation, layers: layers.map(layer), tilesets: [{ firstgid: 1, tiles }] },
    null,
    1,
  );
}

/** Takes each level's layers by its name. */
export function ldtk(levels) {
  const layer = ({ name, rows }) => ({
    __identifier: name,
    __type: "IntGrid",
    __cWid: rows[0].length,
    __cHei: rows.length,
    intGridCsv: rows.flat(),
  });
  const level = ([identifier, layers]) => ({ identifier, layerInstances: layers.map(layer) });
  return JSON.stringify({ levels: Object.entries(levels).map(level) });
}

/** A project, and a level in a file of its own. The level has floor, a wall and a ladder. */
export function ldtkApart(listedLevel = "Cave", listedIid = "1f0c") {
  const layer = { __identifier: "Collisions", __type: "IntGrid", __cWid: 3, __cHei: 1, layerDefUid: 7 };
  const intGridValues = ["walls", "ladder"].map((identifier, index) => ({ identifier, value: index + 1 }));
  const levels = [{ identifier: listedLevel, iid: listedIid, externalRelPath: "world/Cave.ldtkl" }];
  return {
    "world.ldtk": JSON.stringify({ defs: { layers: [{ uid: 7, intGridValues }] }, levels }),
    "Cave.ldtkl": JSON.stringify({
      identifier: "Cave",
      iid: "1f0c",
      layerInstances: [{ ...layer, intGridCsv: [0, 1, 2] }],
    }),
  };
}
