import type { VNode } from "preact";

import { choices } from "#choices";
import type { Copyright, Cover, Draft, TextPage } from "#types";

import { Check, Choice, Count, FileButton, RemoveButton, Text } from "../controls/fields";
import { Fold } from "../controls/Fold";
import { save } from "../store/state";
import { type Saying, say, sayOf } from "../words";
import { FileField, PICTURES } from "./FileField";
import { type FormProps, aside, binding, printerOf } from "./form";

const PRINTERS: Record<string, string | undefined> = { kdp: "Amazon KDP", ingram: "IngramSpark" };

interface Props extends FormProps {
  pictureFault: string | null | undefined;
}

export function BookFields(form: Props): VNode {
  const { book, change, keep } = form;
  const bind = binding(book, change, "book");
  const [isBook, printer] = [book.title !== undefined, printerOf(book)];
  return (
    <Fold title={say("app-book")} about={say("app-book-about")} isInUse={isBook}>
      <Text label={say("app-book-title")} help={say("app-book-title-help")} isWide {...bind("title")} />
      <Text label={say("app-subtitle")} {...bind("subtitle")} />
      <Text label={say("app-author")} {...bind("author")} />
      <Check
        label={say("app-explain-rules")}
        value={book.how_to_play ?? (printer !== undefined && isBook)}
        onChange={(isOn) => change({ how_to_play: isOn ?? false })}
      />
      <Check label={say("app-cage-table")} {...bind("cage_table")} />
      <Check label={say("app-keep-order")} {...bind("keep_order")} />
      <Check
        label={say("app-dividers")}
        value={book.dividers ?? true}
        onChange={(isOn) => change({ dividers: isOn ? undefined : false })}
      />
      <Check label={say("app-hints")} {...bind("hints")} />
      <Check label={say("app-teach")} {...bind("teach")} />
      <Text
        label={say("app-replace")}
        help={say("app-replace-help")}
        placeholder="7, 23"
        isWide
        path={bind("replace").path}
        value={Array.isArray(book.replace) ? book.replace.join(", ") : book.replace}
        // The library reads the numbers from the text.
        onChange={(text) => change({ replace: text as number[] | undefined })}
      />
      <fieldset class="fields part wide">
        <legend>{say("app-print-on-demand")}</legend>
        <Choice
          label={say("app-printer")}
          none={say("app-no-printer")}
          isWide
          options={choices.printers}
          name={(key) => PRINTERS[key] ?? key}
          value={printer}
          onChange={(chosen) => change({ printer: chosen, kdp: undefined })}
        />
        {(printer ?? book.cover) && (
          <Text label={say("app-spine")} help={say("app-spine-help")} placeholder="0.3in" isWide {...bind("spine")} />
        )}
        {(printer ?? book.cover) && printer !== "ingram" && (
          <Choice
            label={say("app-stock")}
            options={choices.stocks}
            name={(stock) => sayOf("app-stock", stock)}
            {...bind("stock")}
            value={book.stock ?? choices.defaults.book.stock}
          />
        )}
      </fieldset>
      <CoverFields {...form} />
      <CopyrightFields {...form} />
      <OwnPages {...form} />
      <FileField
        label={say("app-keep-out")}
        help={say("app-keep-out-help")}
        multiple
        names={book.except}
        keep={keep}
        onChange={(except, said) => change({ except }, said)}
      />
    </Fold>
  );
}

function CoverFields({ book: { cover }, change, keep, pictureFault }: Props): VNode {
  const edit = (news: Draft<Cover>, said?: Saying): void => change({ cover: { ...cover, ...news } }, said);
  const toggle = (): void => {
    if (cover) save(aside.cover.to(cover));
    change({ cover: cover ? undefined : aside.cover.value });
  };
  const bind = binding(cover ?? {}, edit, "book.cover");
  return (
    <fieldset class="fields part wide">
      <legend>{say("app-part-cover")}</legend>
      <div class="wide">
        <Check label={say("app-make-cover")} value={cover !== undefined} onChange={toggle} />
      </div>
      {cover && (
        <>
          <Choice
            label={say("app-design")}
            none={say("app-automatic")}
            options={choices.designs}
            name={(design) => sayOf("app-design", design)}
            {...bind("design")}
          />
          <Text label={say("app-colour")} placeholder={say("app-colour-example")} {...bind("colour")} />
          <Text label={say("app-blurb")} rows={3} isWide {...bind("blurb")} />
          <FileField
            label={say("app-picture")}
            help={say("app-picture-help")}
            accept={PICTURES}
            names={[cover.picture]}
            keep={keep}
            fault={pictureFault}
            onChange={([picture], said) => edit({ picture }, said)}
          />
          {cover.picture && <Check label={say("app-picture-only")} {...bind("picture_only")} />}
          {cover.picture && <Check label={say("app-picture-wraps")} {...bind("picture_wraps")} />}
        </>
      )}
    </fieldset>
  );
}

function CopyrightFields({ book: { copyright }, change }: FormProps): VNode {
  const bind = binding<Draft<Copyright>>(
    copyright ?? {},
    (news) => change({ copyright: { ...copyright, ...news } }),
    "book.copyright",
  );
  const toggle = (): void => {
    if (copyright) save(aside.copyright.to(copyright));
    change({ copyright: copyright ? undefined : { year: new Date().getFullYear(), ...aside.copyright.value } });
  };
  return (
    <fieldset class="fields part wide">
      <legend>{say("app-copyright")}</legend>
      <div class="wide">
        <Check label={say("app-add-copyright")} value={copyright !== undefined} onChange={toggle} />
      </div>
      {copyright && (
        <>
          <Text label={say("app-holder")} placeholder={say("app-holder-usual")} {...bind("holder")} />
          <Count label={say("app-year")} {...bind("year")} />
          <Text label="ISBN" isWide {...bind("isbn")} />
          <Text label={say("app-copyright-text")} rows={2} isWide {...bind("text")} />
        </>
      )}
    </fieldset>
  );
}

function OwnPages({ book: { page: pages = [] }, change, keep }: FormProps): VNode {
  return (
    <>
      {pages.map((page, n) => {
        const edit = (news: Draft<TextPage>, said?: Saying): void =>
          change({ page: pages.with(n, { ...page, ...news }) }, said);
        const addPictures = (files: File[]): void => {
          const links = keep(files).map((name) => `![](<${name}>)`);
          edit({ text: [page.text ?? "", ...links].join("\n\n").trimStart() });
        };
        const bind = binding(page, edit, `book.page[${n}]`);
        return (
          <fieldset key={n} class="fields part wide">
            <legend>{say("app-own-page", { number: n + 1 })}</legend>
            <Text label={say("app-own-page-title")} {...bind("title")} />
            <Choice
              label={say("app-own-page-place")}
              options={choices.places}
              name={(place) => sayOf("app-place", place)}
              {...bind("place")}
              value={page.place ?? choices.defaults.page.place}
            />
            <Text label={say("app-own-page-text")} help={say("app-markdown-help")} rows={5} isWide {...bind("text")} />
            <FileField
              label={say("app-own-page-file")}
              accept=".txt,.md"
              names={[page.file]}
              keep={keep}
              onChange={([file], said) => edit({ file }, said)}
            />
            <div class="row wide">
              <FileButton accept={PICTURES} multiple onChoose={addPictures}>
                {say("app-add-picture")}
              </FileButton>
              <RemoveButton
                onRemove={() => change({ page: pages.toSpliced(n, 1) }, { id: "app-own-page-removed", number: n + 1 })}
              >
                {say("app-remove")}
              </RemoveButton>
            </div>
          </fieldset>
        );
      })}
      <div class="wide">
        <button type="button" class="small" onClick={() => change({ page: [...pages, { title: say("app-preface") }] })}>
          {say("app-add-own-page")}
        </button>
      </div>
    </>
  );
}
