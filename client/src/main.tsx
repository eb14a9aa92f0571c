import "./browser/without-eval.ts";
import "./input/guard.ts";
import "./ui/styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepInstallOffer } from "./browser/installing.ts";
import { watchRelease } from "./browser/release.ts";
import { startServiceWorkerLater } from "./browser/service-worker.ts";
import { language } from "./i18n/language.ts";
import { icon } from "./render/pictures.ts";
import { App } from "./ui/app.tsx";
import { urlOf } from "./ui/parts/picture.tsx";

effect(() => {
  document.documentElement.lang = language.value;
});
document.querySelector("link[rel=icon]")?.setAttribute("href", urlOf(icon("paw")));
watchRelease();
keepInstallOffer();
startServiceWorkerLater();
render(<App />, document.getElementById("app") ?? document.body);
