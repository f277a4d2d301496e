import "#page/colours.css";
import "#page/board.css";
import "#page/walkthrough.css";
import "./styles/app.css";
import "./styles/controls.css";
import "./styles/make.css";
import "./styles/rate.css";
import "./styles/play.css";

import { render } from "preact";

import { App } from "./App";
import { keepFocusIn } from "./focus";
import { takeOverEarlierGames } from "./play/earlierGames";
import { loadState } from "./store/state";

const root = document.getElementById("app") ?? document.body;
keepFocusIn(root);
void Promise.allSettled([loadState(), takeOverEarlierGames()]).then(() => render(<App />, root));
