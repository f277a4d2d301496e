import "#page/colours.css";
import "#page/board.css";
import "#page/walkthrough.css";
import "./styles/app.css";
import "./styles/controls.css";
import "./styles/make.css";
import "./styles/photo.css";
import "./styles/rate.css";
import "./styles/play.css";

import { render } from "preact";

import { App } from "./App";
import { keepFocusIn } from "./focus";
import { loadLanguage } from "./languages";
import { takeOverEarlierGames } from "./play/earlierGames";
import { loadState } from "./store/state";

const root = document.getElementById("app") ?? document.body;
keepFocusIn(root);

async function start(): Promise<void> {
  // A browser may forbid all storage, and the app runs without it.
  await loadState().catch(() => undefined);
  await loadLanguage();
  await takeOverEarlierGames().catch(() => undefined);
  render(<App />, root);
}

// Styles cannot tell whether there is WebAssembly.
if (typeof WebAssembly === "undefined") document.getElementById("too-old")?.style.setProperty("display", "block");
else start().catch(() => document.getElementById("no-words")?.removeAttribute("hidden"));
