// A site's puzzle of the day, and its archive. It asks for no day that is still to come.
/** @import { Day, Say } from "#page/day.js" */
import { create } from "#page/board.js";
import { Game, workOn } from "#page/day.js";

/** @typedef {{ weeks: [string, boolean[]][], words: Record<string, string> }} Series */

/** If today's file is not there yet, it tries so many days before. */
const DAYS_BACK = 31;

/** Days are those of the reader's calendar, and are counted in UTC.
 * @type {(date: string, days: number) => string} */
const after = (date, days) => new Date(Date.parse(date) + days * 864e5).toISOString().slice(0, 10);

/** @type {(date: string) => number} */
const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** @type {(date: string, options: Intl.DateTimeFormatOptions) => string} */
const inWords = (date, options) =>
  new Date(date).toLocaleDateString(document.documentElement.lang, { timeZone: "UTC", ...options });

/** By the reader's calendar, like 2027-01-04.
 * @returns {string} */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}

/** @type {(date: string) => Promise<Day | undefined>} */
function load(date) {
  const [script, listening] = [create("script", { src: `days/${date}.js`, charset: "utf-8" }), new AbortController()];
  /** @type {Promise<Day | undefined>} */
  const loading = new Promise((resolve) => {
    /** @param {Event} event */
    const take = (event) => {
      const { detail } = /** @type {CustomEvent<Day>} */ (event);
      if (detail.date === date && detail.version === 1) resolve(detail);
    };
    addEventListener("ninefold-day", take, listening);
    script.onload = script.onerror = () => resolve(undefined);
  });
  document.head.append(script);
  return loading.finally(() => {
    listening.abort();
    script.remove();
  });
}

/** The month that starts on `first`.
 * @type {(first: string, isOut: (date: string) => boolean, say: Say, turn: (first: string) => void) => HTMLElement} */
function calendar(first, isOut, say, turn) {
  /** @type {(start: string) => string[]} */
  const daysOf = (start) =>
    Array.from({ length: 31 }, (_, n) => after(start, n)).filter((date) => date.startsWith(start.slice(0, 8)));
  /** @type {(sign: string, id: string, date: string) => HTMLElement} */
  const turning = (sign, id, date) => {
    const other = `${date.slice(0, 8)}01`;
    const button = create("button", { type: "button", "aria-label": say(id) }, sign);
    return Object.assign(button, { disabled: !daysOf(other).some(isOut), onclick: () => turn(other) });
  };
  const days = daysOf(first).map((date) => {
    const label = inWords(date, { dateStyle: "full" });
    const button = create(
      "button",
      { type: "button", "aria-label": label, class: workOn(date)?.isSolved ? "done" : "" },
      String(Number(date.slice(8))),
    );
    return Object.assign(button, { disabled: !isOut(date), onclick: () => (location.hash = date) });
  });
  const monday = after(first, -weekdayOf(first));
  const names = Array.from({ length: 7 }, (_, n) =>
    create("span", { class: "quiet" }, inWords(after(monday, n), { weekday: "short" })),
  );
  const before = Array.from({ length: weekdayOf(first) }, () => create("span", {}));
  const title = create("h2", {}, inWords(first, { month: "long", year: "numeric" }));
  return create(
    "div",
    { class: "day" },
    create(
      "div",
      { class: "month" },
      turning("‹", "page-back", after(first, -1)),
      title,
      turning("›", "page-next", after(first, 31)),
    ),
    create("div", { class: "calendar" }, ...names, ...before, ...days),
  );
}

/** The address ends in `#2027-01-04` for a day, and in `#2027-01` for a month of the archive.
 * @type {(series: Series, main: HTMLElement) => void} */
export function start({ weeks, words }, main) {
  /** @type {Say} */
  const say = (id, values) =>
    (words[id] ?? "").replace(/\{(\w+)\}/g, (_, /** @type {string} */ name) => String(values?.[name]));
  /** @type {(date: string) => boolean} */
  const isOut = (date) => date <= today() && weeks.findLast(([since]) => since <= date)?.[1][weekdayOf(date)] === true;
  const [link, view] = [create("a", { class: "button" }), create("div", {})];
  main.querySelector("header")?.append(link);
  main.append(view);
  const show = async () => {
    const { hash } = location;
    const [, month, ofMonth] = /^#(\d{4}-(?:0[1-9]|1[0-2]))(-\d\d)?$/.exec(hash) ?? [];
    const isArchive = month !== undefined && !ofMonth;
    link.href = isArchive ? "#" : `#${month ?? today().slice(0, 7)}`;
    link.textContent = isArchive ? say("page-today") : say("page-archive");
    if (isArchive) {
      view.replaceChildren(calendar(`${month}-01`, isOut, say, (first) => location.replace(`#${first.slice(0, 7)}`)));
      return;
    }
    const dates = ofMonth ? [hash.slice(1)] : Array.from({ length: DAYS_BACK }, (_, n) => after(today(), -n));
    let day;
    for (const date of dates.filter(isOut)) day ??= await load(date);
    if (location.hash === hash)
      view.replaceChildren(day ? new Game(day, say).element : create("p", { role: "status" }, say("page-not-out")));
  };
  addEventListener("hashchange", () => void show());
  void show();
}
