// The line of 729 pencil marks. A cell has nine places, and each digit takes its own.

/** From cells with a digit or a dot each. A blank may be anything. */
export const asMarks = (digits: string): string =>
  digits.replace(/./g, (symbol) =>
    "123456789".replace(/\d/g, (digit) => (symbol === "." || symbol === digit ? digit : ".")),
  );

/** The cells with one mark, each with its place and its digit. */
export const singlesOf = (marks: string): [number, number][] =>
  (marks.match(/.{9}/g) ?? []).flatMap((cell, place) => {
    const digits = cell.replaceAll(".", "");
    return digits.length === 1 ? [[place, Number(digits)]] : [];
  });
