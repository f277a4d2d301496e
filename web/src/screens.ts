export const SCREENS = ["make", "rate", "play", "explain"] as const;
export type Screen = (typeof SCREENS)[number];

export const forEachScreen = <T>(make: (screen: Screen) => T): Record<Screen, T> =>
  Object.fromEntries(SCREENS.map((screen) => [screen, make(screen)])) as Record<Screen, T>;
