import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Draw, Preview } from "#types";

import { linkTo } from "../address";
import { Check } from "../controls/fields";
import { useCopyLink } from "../controls/useCopyLink";
import type { Options } from "../engine/engine";
import { download } from "../files";
import { needsFiles } from "./form";
import { toQuery } from "./link";
import type { Downloading } from "./useDownloads";
import { type Ordering, titleOf } from "./useOrder";

type Props = Pick<Ordering, "order" | "run"> & Pick<Preview, "parts"> & Pick<Downloading, "add">;

export function Downloads({ order, run, parts, add }: Props): VNode {
  const [isBare, setBare] = useState<boolean>();
  const { said, clear, copy } = useCopyLink();
  useEffect(clear, [order, clear]);
  const saving: Options = { onWritten: (file) => download(titleOf(order.book), file) };
  const print = (part: Preview["part"]) => () =>
    add(part, (watch) => run("print", { order, part }, { ...watch, ...saving }));
  const draw = (format: Draw["format"]) => () =>
    add(`${format} ${String(isBare)}`, (watch) =>
      run("draw", { order, format, no_labels: isBare ?? false }, { ...watch, ...saving }),
    );
  const copyLink = (): void => {
    const [whom, names] = [
      needsFiles(order.book) ? " to someone who has your files too" : "",
      Array.isArray(order.book.pupils) ? " and the pupils' names" : "",
    ];
    copy(linkTo({ screen: "make", query: toQuery(order.book) }), {
      gives: `The link gives these same pages${whom}, with the solutions${names}. For a link to play a puzzle, open its id under Play.`,
      instead: "To pass these pages on, save the book file.",
    });
  };
  return (
    <div class="downloads">
      <div class="row">
        <button type="button" class="primary" onClick={print("main")}>
          Download PDF
        </button>
        {parts.slice(1).map(([part]) => (
          <button key={part} type="button" onClick={print(part)}>
            Download {part}
          </button>
        ))}
        <button type="button" onClick={copyLink}>
          Copy link
        </button>
      </div>
      <div class="row quiet">
        A picture of each puzzle:
        <button type="button" onClick={draw("png")}>
          PNG
        </button>
        <button type="button" onClick={draw("svg")}>
          SVG
        </button>
        <Check label="Grid alone" value={isBare} onChange={setBare} />
      </div>
      <p class="quiet" role="status">
        {said}
      </p>
    </div>
  );
}
