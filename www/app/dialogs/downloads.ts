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
import type { PictureOptions } from "../../export/picture.ts";
import { animatedSvg, stillSvg } from "../../export/svg.ts";
import { pathCsv } from "../../export/tables.ts";
import { runJob } from "../../jobs/client.ts";
import { hasTerrain } from "../../scene/board.ts";
import { xy } from "../../text/format.ts";
import { button, choicesOf, once } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import { paneNames } from "../panels/pane-choice.ts";
import { download, saveScene } from "../saving.ts";

export function saver(
  app: App,
  label: string,
  extension: string,
  make: (watch: Watch) => Blob | string | Promise<Blob | string>,
): TemplateResult {
  const save = async (): Promise<void> => download(app, await app.runTask(label, make), extension);
  return button([icon(Download), label], once(save));
}

/** `signal` ends the work on the preview. */
export function pictures(app: App, signal: AbortSignal): TemplateResult {
  const { figure, text, preferences } = app;
  const options: PictureOptions = { text, theme: preferences.theme };
  const canvas = (): Promise<unknown> =>
    still(figure.scene, options, { signal }, (picture) => paint(picture, 1).canvas).catch(() => nothing);
  return html`<p class="note">${text.share.pictureNote}</p>
    <div class="row">
      ${saver(app, "PNG", "png", (watch) => png(figure.scene, options, watch))}
      ${saver(app, "SVG", "svg", (watch) => stillSvg(figure.scene, options, watch))}
      ${saver(app, text.share.animatedSvg, "animated.svg", (watch) => animatedSvg(figure.scene, options, watch))}
      ${saver(app, "GIF", "gif", (watch) => gif(figure.scene, options, watch))}
    </div>
    <div class="picture" role="img" aria-label=${text.share.preview}>${guard([figure.scene.title], () => until(canvas()))}</div>`;
}

export function files(app: App): TemplateResult {
  const { figure } = app;
  const { share } = app.text;
  const names = paneNames(app);
  const map = ([format, label]: readonly [MapFormat, string]): TemplateResult =>
    saver(app, label, MAP_FORMATS[format].extension, (watch) =>
      runJob("mapFile", [figure.scene, format], app.size, watch),
    );
  const paths = figure.player.panes.flatMap((pane, index) =>
    pane.path.length > 0
      ? saver(app, names[index] ?? "", `${index + 1}-${pane.spec.algorithm}.path.csv`, () => pathCsv(pane))
      : [],
  );
  return html`<h3>${share.map}</h3>
    <div class="row">${choicesOf(share.formats).map(map)}</div>
    <p class="note">${share.noEndpoints(xy(figure.scene.start), xy(figure.scene.goal))}</p>
    ${hasTerrain(figure.scene.board) ? html`<p class="caution">${share.noTerrain}</p>` : nothing}
    <h3>${share.path}</h3>
    ${paths.length > 0 ? html`<div class="row">${paths}</div>` : html`<p class="note">${share.noPath}</p>`}
    <h3>${share.scene}</h3>
    <div class="row">${button([icon(Download), share.sceneFile], () => saveScene(app))}</div>`;
}
