// Small things of English.
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's messages are made to follow a colon, and may start with a cell or a file. */
export const asSentence = (text: string): string =>
  (/^[a-z]+[ ,]/.test(text) ? capitalised(text) : text) + (/[.?!]$/.test(text) ? "" : ".");

const NUMBERS = new Intl.NumberFormat("en");

export const number = (value: number): string => NUMBERS.format(value);

export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export function clock(seconds: number): string {
  const [hours, minutes, rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const two = (part: number): string => String(part).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

export const freshSeed = (): string => String(100_000_000 + Math.floor(Math.random() * 900_000_000));
