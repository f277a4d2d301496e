// The part of the address after the #, like #/play/PUZZLE?name=Tea. It holds all that a link needs.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";

export const SCREENS = ["make", "rate", "play", "explain"] as const;
export type Screen = (typeof SCREENS)[number];

export interface Address {
  screen: Screen;
  /** A puzzle or an id. */
  subject: string;
  query: string;
}

export interface ScreenProps {
  address: Address;
  isShown: boolean;
  /** Changes the address without a step in the history. */
  replace: (address: Address) => void;
}

/** Some browsers refuse many changes of the address in a short time. */
const MILLISECONDS_BETWEEN_WRITES = 350;

export const encode = (text: string): string => encodeURIComponent(text.toWellFormed()).replaceAll("%3A", ":");

export function queryOf(values: Record<string, string | null | undefined>): string {
  return Object.entries(values)
    .flatMap(([key, value]) => (value ? [`${key}=${encode(value)}`] : []))
    .join("&");
}

export function linkTo({ screen, subject = "", query = "" }: Partial<Address> & { screen: Screen }): string {
  return `#/${screen}${subject && `/${encode(subject).replaceAll("%2B", "+")}`}${query && `?${query}`}`;
}

/** Makes a step in the history, so that Back undoes the next change. */
export const keepForBack = (): void => history.pushState(null, "");

function parse(hash: string): Address {
  const [, name, subject = "", query = ""] = /^#\/(\w+)\/?([^?]*)\??(.*)/.exec(hash) ?? [];
  // This takes a stray % as it is, where decodeURIComponent would throw.
  const decoded = new URLSearchParams(`s=${subject.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("s") ?? "";
  return { screen: SCREENS.find((screen) => screen === name) ?? "make", subject: decoded, query };
}

interface Places {
  current: Screen;
  /** Where each screen that has been visited was left. */
  last: Partial<Record<Screen, Address>>;
}

export function useAddress(): Places & Pick<ScreenProps, "replace"> {
  const visit = (last: Places["last"]): Places => {
    const address = parse(location.hash);
    return { current: address.screen, last: { ...last, [address.screen]: address } };
  };
  const [places, setPlaces] = useState(() => visit({}));
  const lastWrite = useRef(-Infinity);
  useEffect(() => {
    const follow = (): void => setPlaces(({ last }) => visit(last));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const address = places.last[places.current];
  useEffect(() => {
    const before = location.hash;
    const write = (): void => {
      if (!address || location.hash !== before || before === linkTo(address)) return;
      lastWrite.current = performance.now();
      history.replaceState(null, "", linkTo(address));
    };
    const timer = setTimeout(write, lastWrite.current + MILLISECONDS_BETWEEN_WRITES - performance.now());
    return () => clearTimeout(timer);
  }, [address]);
  const replace = useCallback((next: Address) => {
    setPlaces(({ current, last }) => ({ current, last: { ...last, [next.screen]: next } }));
  }, []);
  return { ...places, replace };
}
