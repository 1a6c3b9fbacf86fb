// The work of each search against its steps, with a dot at the step on show.

import { sayNames } from "../../text/sentences.ts";
import { plot, type Series } from "../../ui/plot.ts";
import type { MakeAid } from "./aid.ts";

export const chart: MakeAid = (figure) => ({
  view(words) {
    const names = sayNames(words, figure.scene.panes);
    const series = figure.player.panes.flatMap(({ outcome, stats, touched, showsPrintedPath }, index): Series | [] =>
      showsPrintedPath
        ? []
        : { name: names[index] ?? "", points: outcome?.curve ?? [], marker: outcome && [stats.expanded, touched] },
    );
    return plot({ xLabel: words.panel.expansions, yLabel: words.panel.touched, series });
  },
});
