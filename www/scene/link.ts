// A scene as the fragment of a link: letters and digits only, so that no linkifier trims it.

import { base58xmr } from "@scure/base";
import { deflateSync, Inflate } from "fflate";
import { refuse } from "../engine/problem.ts";
import { damaged, Writer } from "./bytes.ts";
import { decodeScene, encodeScene, requireVersion, versionOf } from "./codec.ts";
import type { Scene } from "./scene.ts";

/** The largest map with terrain, and the longest log. */
const MAX_BYTES = 32 << 20;
/** Firefox opens no longer address, so no longer link is made. */
export const MAX_NEW_LINK_CHARACTERS = 1_048_576;
/** Links this long were once made, and Chromium opens them. */
const MAX_LINK_CHARACTERS = 2_000_000;
/** Deflate grows at most about a thousandfold, so this much input cannot overshoot the limit by far. */
const SIP = 4096;

/** FNV-1a. */
function checksum(bytes: Uint8Array): number[] {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ (bytes[index] as number), 0x01000193);
  return [0, 8, 16, 24].map((shift) => (hash >>> shift) & 255);
}

/** Deflated, behind their checksum. */
export function pack(bytes: Uint8Array): Uint8Array {
  const out = new Writer();
  const body = deflateSync(bytes);
  out.bytes(Uint8Array.from(checksum(body)));
  out.bytes(body);
  return out.finish();
}

/** Nothing if the checksum fails. */
export function unpack(packed: Uint8Array, maxBytes = MAX_BYTES): Uint8Array | undefined {
  const body = packed.subarray(4);
  if (!checksum(body).every((byte, index) => byte === packed[index])) return undefined;
  const out = new Writer();
  let length = 0;
  const inflater = new Inflate((part) => {
    length += part.length;
    out.bytes(part);
  });
  for (let offset = 0; offset < body.length; offset += SIP) {
    try {
      inflater.push(body.subarray(offset, offset + SIP), offset + SIP >= body.length);
    } catch {
      damaged();
    }
    if (length > maxBytes) refuse({ code: "scene-too-large" });
  }
  return out.finish();
}

export function digitsOf(bytes: Uint8Array): string {
  return base58xmr.encode(pack(bytes));
}

export function bytesOf(digits: string, maxBytes?: number): Uint8Array {
  let packed: Uint8Array;
  try {
    packed = base58xmr.decode(digits);
  } catch {
    refuse({ code: "link-cut" });
  }
  return unpack(packed, maxBytes) ?? refuse({ code: "link-cut" });
}

/** What follows the `#`. Mail wraps long lines, so spaces are dropped. */
export function fragmentIn(link: string): string {
  if (link.length > MAX_LINK_CHARACTERS) refuse({ code: "link-too-long", limit: MAX_LINK_CHARACTERS });
  return link.slice(link.indexOf("#") + 1).replace(/\s|%20|%0A/g, "");
}

export function fragmentOf(scene: Scene): string {
  return `v${versionOf(scene)}s${digitsOf(encodeScene(scene))}`;
}

export function isSceneFragment(fragment: string): boolean {
  return /^v\d+(s|$)/.test(fragment);
}

/** Whether a text is a whole link or its fragment. */
export function isLink(text: string): boolean {
  return /^(\S*#)?v\d+s\w/.test(text);
}

export function requireLinkable(fragment: string): string {
  return fragment.length > MAX_LINK_CHARACTERS ? refuse({ code: "scene-too-large" }) : fragment;
}

/** Takes a whole link or its fragment. */
export function readLink(link: string, maxBytes?: number): Scene {
  // A sentence may leave its punctuation on the end.
  const [, version, digits = ""] = /^v(\d+)s([0-9A-Za-z]*)/.exec(fragmentIn(link)) ?? refuse({ code: "link-cut" });
  requireVersion(Number(version));
  return decodeScene(bytesOf(digits, maxBytes));
}
