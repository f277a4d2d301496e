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

render(<App />, document.getElementById("app") ?? document.body);
