// The page's side of the service worker.
import { useEffect, useState } from "preact/hooks";

import { isSingleFile, loadModule } from "./engine/assets";

const { promise: firstAnswer, resolve } = Promise.withResolvers<undefined>();
/** Loading and storing the whole app should not hold up the first thing that it is asked for. */
const MILLISECONDS_OF_HEAD_START = 8000;

export const startStoring = (): void => resolve(undefined);

/** Gives the way to switch to a newer build, once one is waiting. */
export function useUpdate(): (() => void) | undefined {
  const [waiting, setWaiting] = useState<ServiceWorker>();
  useEffect(() => {
    if (import.meta.env.DEV || isSingleFile()) return;
    setTimeout(startStoring, MILLISECONDS_OF_HEAD_START);
    // A browser that forbids it still runs the app, though not offline.
    firstAnswer
      .then(() => loadModule("full"))
      .then(() => register(setWaiting))
      .catch(() => undefined);
  }, []);
  return waiting && (() => waiting.postMessage("take over"));
}

async function register(onWaiting: (worker: ServiceWorker) => void): Promise<void> {
  const { serviceWorker } = navigator;
  let hadOne = serviceWorker.controller !== null;
  // The files of this tab's build are gone then.
  serviceWorker.oncontrollerchange = () => {
    if (hadOne) location.reload();
    hadOne = true;
  };
  const registration = await serviceWorker.register("service-worker.js");
  const look = (): void => {
    if (registration.waiting && serviceWorker.controller) onWaiting(registration.waiting);
    registration.installing?.addEventListener("statechange", look, { once: true });
  };
  registration.onupdatefound = look;
  look();
  await registration.update();
}
