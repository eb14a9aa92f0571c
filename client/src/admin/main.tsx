import "../browser/without-eval.ts";
import "../input/guard.ts";
import "uplot/dist/uPlot.min.css";
import "./styles/page.css";
import "./styles/figures.css";
import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.getElementById("app") ?? document.body);
