// The modules, fonts and messages, from the server or from inside the single file.
import firstModule from "../generated/first_bg.wasm?url";
import fullModule from "../generated/full_bg.wasm?url";
import photoModule from "../generated/photo_bg.wasm?url";
import { Problem } from "../words";

const MODULES = { first: firstModule, full: fullModule, photo: photoModule };

/** The first module is the small one, which has only what it takes to show a worksheet. */
export type ModuleName = keyof typeof MODULES;

const FONTS = import.meta.glob<string>("../../../crates/print/fonts/*.ttf", {
  query: "?url",
  import: "default",
  eager: true,
});

const MESSAGES = import.meta.glob<string>("../../../crates/engine/src/words/*.ftl", {
  query: "?url",
  import: "default",
  eager: true,
});

const embedded = (url: string): HTMLElement | null => document.getElementById(url.slice(url.lastIndexOf("/") + 1));

export const isSingleFile = (): boolean => embedded(fullModule) !== null;

async function fetchAsset(url: string): Promise<Blob> {
  const inside = embedded(url);
  const response = await fetch(inside ? `data:;base64,${inside.textContent}` : url).catch(() => undefined);
  if (!response?.ok) throw new Problem("app-not-loaded");
  return (inside ? new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))) : response).blob();
}

/** Does the work once for each key, or again if it has failed. */
function once<T>(work: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (key) => {
    const result = known.get(key) ?? work(key);
    known.set(key, result);
    result.catch(() => known.delete(key));
    return result;
  };
}

const compile = once(async (url) => WebAssembly.compile(await (await fetchAsset(url)).arrayBuffer()));

let hasFullModule = false;

export async function loadModule(name: ModuleName): Promise<WebAssembly.Module> {
  const module = await compile(MODULES[name]);
  hasFullModule ||= name === "full";
  return module;
}

/** The first module is slower, and is used only to save a wait. */
export const isFullModuleAtHand = (): boolean => hasFullModule || isSingleFile();

export const loadFont = once((name) => fetchAsset(FONTS[`../../../crates/print/fonts/${name}`] ?? name));

export const loadMessages = once(async (language) =>
  (await fetchAsset(MESSAGES[`../../../crates/engine/src/words/${language}.ftl`] ?? language)).text(),
);
