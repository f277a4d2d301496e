import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Draw, Preview } from "#types";

import { linkTo } from "../address";
import { Check } from "../controls/fields";
import { useCopyLink } from "../controls/useCopyLink";
import type { Options } from "../engine/engine";
import { download } from "../files";
import { say, sayOf } from "../words";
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
  const { daily } = order.book;
  const site = (): void => add("site", (watch) => run("site", { order }, { ...watch, ...saving }));
  const copyLink = (): void => {
    const id = needsFiles(order.book) ? "app-link-gives-pages-with-files" : "app-link-gives-pages";
    copy(linkTo({ screen: "make", query: toQuery(order.book) }), {
      gives: [{ id, names: Array.isArray(order.book.pupils) ? "yes" : "no" }, "app-link-to-play"],
      instead: "app-pass-pages-on",
    });
  };
  return (
    <div class="downloads">
      <div class="row">
        <button type="button" class="primary" onClick={print("main")}>
          {say("app-download-main")}
        </button>
        {parts.slice(1).map(([part]) => (
          <button key={part} type="button" onClick={print(part)}>
            {sayOf("app-download", part)}
          </button>
        ))}
        {/* A link would give away the seed of a series. */}
        <button type="button" onClick={daily ? site : copyLink}>
          {daily ? say("app-download-site") : say("app-copy-link")}
        </button>
      </div>
      <div class="row quiet">
        {say("app-picture-of-each")}
        <button type="button" onClick={draw("png")}>
          PNG
        </button>
        <button type="button" onClick={draw("svg")}>
          SVG
        </button>
        {daily && (
          <button type="button" onClick={draw("pdf")}>
            PDF
          </button>
        )}
        <Check label={say("app-grid-alone")} value={isBare} onChange={setBare} />
      </div>
      <p class="quiet" role="status">
        {said}
      </p>
    </div>
  );
}
