// Files on their way in and out.
import type { Written } from "./engine/messages";

const MOST_MEGABYTES = 64;
const LONGEST_NAME = 60;

/** Why the file cannot be taken, if it is too large. */
export const sizeFault = ({ name, size }: File): string | undefined =>
  size > MOST_MEGABYTES * 1e6
    ? `${name} is too large for a tab, which takes up to ${MOST_MEGABYTES} MB; split it, or use the command line`
    : undefined;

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
