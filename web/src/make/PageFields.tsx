import type { VNode } from "preact";

import { choices } from "#choices";

import { Check, Choice, Count, Several, Text } from "../controls/fields";
import { Fold } from "../controls/Fold";
import { OWN_NAMES } from "../languages";
import { say, sayOf } from "../words";
import { FileField, PICTURES } from "./FileField";
import { type FormProps, binding, picturesAmong, printerOf } from "./form";
import { nameOfSymbols, withNamedSymbols } from "./symbols";

const BOOK_PAPERS = ["5x8", "5.5x8.5", "6x9", "7x10", "8x10"];
const SITES: Record<string, string | undefined> = {
  sudokuexchange: "Sudoku Exchange",
  sudokuwiki: "SudokuWiki",
  sudokucoach: "Sudoku Coach",
  sudokupad: "SudokuPad",
};
const FONTS = ".ttf,.otf,.ttc";

function nameOfPaper(paper: string): string {
  const [, width, height] = /^(\d*\.?\d+)x(\d*\.?\d+)$/.exec(paper) ?? [];
  if (width) return say("app-inches", { width: Number(width), height: Number(height) });
  return /^[ab]\d$/.test(paper) ? paper.toUpperCase() : sayOf("app-paper", paper);
}

/** A link may bring a language that the app lacks. */
const nameOfLanguage = (code: string): string => new Map(Object.entries(OWN_NAMES)).get(code) ?? code;

export function PageFields({ book, change }: FormProps): VNode {
  const bind = binding(book, change, "book");
  return (
    <section class="card">
      <h2>{say("app-pages")}</h2>
      <div class="fields">
        <Choice
          label={say("app-paper")}
          options={[...choices.papers, ...BOOK_PAPERS]}
          name={nameOfPaper}
          {...bind("paper")}
          value={book.paper ?? (printerOf(book) ? "6x9" : "a4")}
        />
        <Choice
          label={say("app-per-page")}
          none={say("app-automatic")}
          options={choices.perPage}
          {...bind("per_page")}
        />
        <Choice
          label={say("app-language")}
          options={choices.languages}
          name={nameOfLanguage}
          {...bind("language")}
          value={book.language ?? choices.defaults.book.language}
        />
        <Choice
          label={say("app-part-solutions")}
          options={choices.solutions}
          name={(where) => sayOf("app-solutions", where)}
          {...bind("solutions")}
          value={book.solutions ?? choices.defaults.book.solutions}
        />
        <Text label={say("app-heading")} placeholder={say("app-heading-example")} isWide {...bind("heading")} />
      </div>
    </section>
  );
}

export function LookFields({ book, change, keep }: FormProps): VNode {
  const bind = binding(book, change, "book");
  // A copy on a disk has no address that a phone could open.
  const here = location.protocol.startsWith("http") ? [location.origin + location.pathname] : [];
  const isPublic = [printerOf(book), book.cover, book.copyright?.isbn, book.pupils, book.daily].some(Boolean);
  const isElsewhere = book.qr !== undefined && !SITES[book.qr];
  const nameOfPlayer = (player: string): string =>
    SITES[player] ?? (here.includes(player) ? say("app-qr-this-app") : say("app-qr-website"));
  return (
    <Fold title={say("app-look")} about={say("app-look-about")}>
      <Choice
        label={say("app-style")}
        options={choices.styles}
        name={(style) => sayOf("app-style", style)}
        {...bind("style")}
        value={book.style ?? choices.defaults.book.style}
      />
      <Text
        label={say("app-symbols")}
        placeholder={say("app-symbols-digits")}
        suggestions={["numbers", "letters", "shapes"].map(nameOfSymbols)}
        help={say("app-help-with-symbols")}
        {...withNamedSymbols(bind("symbols"))}
      />
      <FileField
        label={say("app-symbol-pictures")}
        help={say("app-symbol-pictures-help")}
        accept={PICTURES}
        multiple
        names={picturesAmong(book.symbols)}
        keep={keep}
        onChange={(names, said) => change({ symbols: names.length ? names : undefined }, said)}
      />
      <Check label={say("app-cut-and-stick")} {...bind("cut_and_stick")} />
      <Check label={say("app-style-large-print")} {...bind("large_print")} />
      <Check label={say("app-pencil-marks")} {...bind("pencil_marks")} />
      <Check label={say("app-quickest-first")} {...bind("ramp")} />
      {book.ramp_as_in_version_1 && <Check label={say("app-earlier-order")} {...bind("ramp_as_in_version_1")} />}
      <Check
        label={say("app-print-ids")}
        value={book.ids ?? !isPublic}
        onChange={(isOn) => change({ ids: isOn ?? false })}
      />
      <Several
        label={say("app-in-each-label")}
        options={choices.extras}
        name={(extra) => (extra === "minutes" ? say("app-target-time") : sayOf("app-measure", extra))}
        {...bind("show")}
      />
      <Choice
        label={say("app-pace")}
        options={choices.paces}
        name={(pace) => sayOf("app-pace", pace)}
        {...bind("pace")}
        value={book.pace ?? choices.defaults.book.pace}
      />
      <Choice
        label={say("app-qr-opens")}
        none={say("app-no-qr")}
        options={[...(here.length ? here : ["https://"]), ...choices.players]}
        name={nameOfPlayer}
        {...bind("qr")}
      />
      <Text label={say("app-other-paper")} placeholder="170x240mm" {...bind("paper")} />
      <Count label={say("app-solutions-per-page")} placeholder={say("app-automatic")} {...bind("solutions_per_page")} />
      {isElsewhere && <Text label={say("app-qr-address")} help={say("app-qr-address-help")} isWide {...bind("qr")} />}
      <FileField
        label={say("app-fonts")}
        help={say("app-fonts-help")}
        accept={FONTS}
        multiple
        names={book.fonts}
        keep={keep}
        onChange={(fonts, said) => change({ fonts }, said)}
      />
      <FileField
        label={say("app-heading-font")}
        accept={FONTS}
        names={[book.heading_font]}
        keep={keep}
        onChange={([name], said) => change({ heading_font: name }, said)}
      />
      <FileField
        label={say("app-digit-font")}
        accept={FONTS}
        names={[book.digit_font]}
        keep={keep}
        onChange={([name], said) => change({ digit_font: name }, said)}
      />
    </Fold>
  );
}
