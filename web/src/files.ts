// Files on their way in and out.
import type { Written } from "./engine/messages";
import type { Saying } from "./words";

const MOST_MEGABYTES = 64;
const LONGEST_NAME = 60;

/** Why the file cannot be taken, if it is too large. */
export const sizeFault = ({ name, size }: File): Saying | undefined =>
  size > MOST_MEGABYTES * 1e6 ? { id: "app-file-too-large", name, megabytes: MOST_MEGABYTES } : undefined;

export const asPicture = <T extends Blob>(source: string | T | undefined): T | undefined =>
  typeof source === "object" && /^image\/(?!svg)/.test(source.type) ? source : undefined;

/** A chosen file only points at the disk, where it may move or change. One that is too large stays as it is. */
export const copied = async (file: File): Promise<File> =>
  sizeFault(file)
    ? file
    : file.arrayBuffer().then(
        (bytes) => new File([bytes], file.name, { type: file.type }),
        () => file,
      );

/** Only the letters and digits of the title get into the name. */
export function download(title: string, { ending, contents }: Written): void {
  const stem = Array.from(title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "sudoku")
    .slice(0, LONGEST_NAME)
    .join("");
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(contents),
    download: stem + ending,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
