// The Share dialog's pictures and files.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { Download } from "lucide";
import { icon } from "../../element/icon.ts";
import type { Watch } from "../../engine/watch.ts";
import { still } from "../../export/filming.ts";
import { gif, paint, png } from "../../export/images.ts";
import { MAP_FORMATS, type MapFormat } from "../../export/maps.ts";
import type { Staging } from "../../export/picture.ts";
import { animatedSvg, stillSvg } from "../../export/svg.ts";
import { pathCsv } from "../../export/tables.ts";
import { runJob } from "../../jobs/client.ts";
import { xy } from "../../text/format.ts";
import { button, choicesOf, once } from "../../ui/fields.ts";
import { paneNames } from "../panels/pane-choice.ts";
import { download, saveScene } from "../saving.ts";
import type { Shell } from "../shell.ts";

export function saver(
  shell: Shell,
  label: string,
  extension: string,
  make: (watch: Watch) => Blob | string | Promise<Blob | string>,
): TemplateResult {
  const save = async (): Promise<void> => download(shell, await shell.attempt(label, make), extension);
  return button([icon(Download), label], once(save));
}

/** `signal` ends the work on the preview. */
export function pictures(shell: Shell, signal: AbortSignal): TemplateResult {
  const { figure, text, preferences } = shell;
  const staging: Staging = { text, theme: preferences.theme };
  const canvas = (): Promise<unknown> =>
    still(figure.scene, staging, { signal }, (picture) => paint(picture, 1).canvas).catch(() => nothing);
  return html`<p class="note">${text.share.pictureNote}</p>
    <div class="row">
      ${saver(shell, "PNG", "png", (watch) => png(figure.scene, staging, watch))}
      ${saver(shell, "SVG", "svg", (watch) => stillSvg(figure.scene, staging, watch))}
      ${saver(shell, text.share.animatedSvg, "animated.svg", (watch) => animatedSvg(figure.scene, staging, watch))}
      ${saver(shell, "GIF", "gif", (watch) => gif(figure.scene, staging, watch))}
    </div>
    <div class="picture" role="img" aria-label=${text.share.preview}>${guard([figure.scene.title], () => until(canvas()))}</div>`;
}

export function files(shell: Shell): TemplateResult {
  const { session } = shell;
  const { share } = shell.text;
  const names = paneNames(shell);
  const map = ([format, label]: readonly [MapFormat, string]): TemplateResult =>
    saver(shell, label, MAP_FORMATS[format].extension, (watch) =>
      runJob("mapFile", [session.scene, format], shell.size, watch),
    );
  const paths = session.player.panes.flatMap((pane, index) =>
    pane.path.length > 0
      ? saver(shell, names[index] ?? "", `${index + 1}-${pane.spec.algorithm}.path.csv`, () => pathCsv(pane))
      : [],
  );
  return html`<h3>${share.map}</h3>
    <div class="row">${choicesOf(share.formats).map(map)}</div>
    <p class="note">${share.noEndpoints(xy(session.scene.start), xy(session.scene.goal))}</p>
    ${session.editor.hasTerrain ? html`<p class="caution">${share.noTerrain}</p>` : nothing}
    <h3>${share.path}</h3>
    ${paths.length > 0 ? html`<div class="row">${paths}</div>` : html`<p class="note">${share.noPath}</p>`}
    <h3>${share.scene}</h3>
    <div class="row">${button([icon(Download), share.sceneFile], () => saveScene(shell))}</div>`;
}
