// What the parts of the form share.
import type { Book, Copyright, Cover, Draft, Pupil, Section } from "#types";

import type { Files } from "../engine/messages";
import { Slot } from "../store/state";
import type { Saying } from "../words";

export type Difficulty = Pick<Draft<Section>, "stars" | "level">;

/** What is switched off, and returns when it is switched on again. */
export const aside = {
  cover: new Slot<Draft<Cover>>("make/cover", {}),
  copyright: new Slot<Draft<Copyright>>("make/copyright", {}),
  /** By the section's place, the stars or the level that a technique, minutes or a rating stand in for. */
  levels: new Slot<(Difficulty | undefined)[]>("make/levels", []),
};

export interface FormProps {
  book: Draft<Book>;
  /** With words for what goes, it can be undone. */
  change: (news: Draft<Book>, said?: Saying) => void;
  /** Keeps the user's files for the library to read, and returns the names of those that it took. */
  keep: (files: File[]) => string[];
}

/** The props that tie a field to one key of a table. `path` is where the library would blame it. */
export function binding<T extends object>(table: T, change: (news: Partial<T>) => void, path: string) {
  return <Key extends keyof T & string>(
    key: Key,
  ): { value: T[Key]; onChange: (value: T[Key] | undefined) => void; path: string } => ({
    value: table[key],
    onChange: (value) => change({ [key]: value } as Partial<T>),
    path: `order.${path}.${key}`,
  });
}

export const printerOf = ({ printer, kdp }: Draft<Book>): Book["printer"] => printer ?? (kdp ? "kdp" : undefined);

export const picturesAmong = (symbols: Draft<Book>["symbols"]): string[] => (Array.isArray(symbols) ? symbols : []);

/** Those that have a group. */
export const groupedPupils = ({ pupils }: Draft<Book>): Draft<Pupil>[] =>
  Array.isArray(pupils) ? pupils.filter((pupil) => typeof pupil !== "string") : [];

/** Letter case plays no part in a group. */
export function groupsOf(book: Draft<Book>): string[] {
  const all = [...(book.section ?? []), ...groupedPupils(book)].flatMap(({ group }) => (group ? [group] : []));
  return all.filter((group, n) => all.findIndex((other) => other.toLowerCase() === group.toLowerCase()) === n);
}

/** The files that a book names. A puzzle or an id may stand among those of a section. */
function namedFiles(book: Draft<Book>): string[] {
  const { fonts = [], except = [], section = [], page = [] } = book;
  const all = [...fonts, book.heading_font, book.digit_font, book.cover?.picture, ...except];
  all.push(...page.map(({ file }) => file), ...section.flatMap(({ files = [] }) => files));
  all.push(...[book, ...section].flatMap(({ symbols }) => picturesAmong(symbols)));
  return all.filter((name) => name !== undefined);
}

/** Whether any of them is a real file, and no typed puzzle. */
export const needsFiles = (book: Draft<Book>): boolean =>
  !namedFiles(book).every(isTypedPuzzle) || (book.page ?? []).some(({ text }) => text?.includes("!["));

/** Whether the first, small module can show it. */
export const isPlainWorksheet = (book: Draft<Book>): boolean =>
  ![book.title, book.how_to_play, book.cage_table, book.hints, book.teach, book.cover, book.page].some(Boolean) &&
  namedFiles(book).length === 0;

/** Those of them that the tab does not have. */
export const missingFiles = (book: Draft<Book>, files: Files): string[] =>
  namedFiles(book).filter((name) => !isTypedPuzzle(name) && !files.has(name.split(/[/\\]/).at(-1) ?? name));

export const isTypedPuzzle = (name: string): boolean => /^[\d.]{81}$|^[^/\\]{2,}:[^/\\]+$/.test(name);
