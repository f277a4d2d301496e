export const freshSeed = (): string => String(100_000_000 + Math.floor(Math.random() * 900_000_000));

/** For what is published piece by piece. Nobody can try all seeds of 128 bits. */
export const secretSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
