import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Summarised } from "#types";

import { Choice } from "../controls/fields";
import { capitalised, number } from "../words";

const MEASURES = ["stars", "level", "minutes", "se", "score"] as const;

export function Histogram({ histograms }: Pick<Summarised, "histograms">): VNode {
  const [measure, setMeasure] = useState<(typeof MEASURES)[number] | undefined>("stars");
  const bins = histograms.find(([name]) => name === measure)?.[1] ?? [];
  const most = Math.max(1, ...bins.map(({ count }) => count));
  return (
    <div class="histogram">
      <Choice
        label="Histogram of"
        value={measure}
        options={MEASURES}
        name={(name) => (name === "se" ? "SE rating" : capitalised(name))}
        onChange={setMeasure}
      />
      <ul tabIndex={0} aria-label="The histogram">
        {bins.map(({ label, count }) => (
          <li key={label}>
            <span>{capitalised(label) + (measure === "stars" ? " ★" : "")}</span>
            <span>
              <i style={{ width: count ? `max(2px, ${(100 * count) / most}%)` : "0" }} />
            </span>
            <span>{number(count)}</span>
          </li>
        ))}
        {!bins.length && <li>None has this measure.</li>}
      </ul>
    </div>
  );
}
