// A scene as a file: the bytes of a link, of any size, in a line of JSON.

import { base64 } from "@scure/base";
import { damaged } from "./bytes.ts";
import { decodeScene, encodeScene, requireVersion, versionOf } from "./codec.ts";
import { pack, unpack } from "./link.ts";
import type { Scene } from "./scene.ts";

const FORMAT = "pathscope-scene";

export function sceneFileOfBytes(version: number, bytes: Uint8Array): string {
  return `${JSON.stringify({ format: FORMAT, version, data: base64.encode(pack(bytes)) })}\n`;
}

export function writeSceneFile(scene: Scene): string {
  return sceneFileOfBytes(versionOf(scene), encodeScene(scene));
}

export function isSceneFile(text: string): boolean {
  return text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);
}

function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    return damaged();
  }
}

export function readSceneFile(text: string): Scene {
  const { version, data } = orDamaged(() => ({ ...JSON.parse(text.trim()) }));
  requireVersion(version);
  return decodeScene(unpack(orDamaged(() => base64.decode(data))) ?? damaged());
}
