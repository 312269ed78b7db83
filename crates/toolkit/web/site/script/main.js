import { byId, make, showFailure } from "../../../view/page/script/dom.js";
import { decode, inflate } from "../../../view/page/script/unpack.js";
import { setWords } from "../../../view/page/script/words.js";
import { Desk } from "./desk.js";
import { Editor } from "./editor.js";
import { ask, startEngine } from "./engine.js";
import { Files } from "./files.js";
import { bindNavigation, offerLanguages, wantedLocale } from "./navigation.js";
import { Panel } from "./panel.js";
import { Solver } from "./solver.js";
import { Walker } from "./walker.js";
import { setSiteWords } from "./words.js";

// Starts the engine, and builds the playground from what it says.

async function start() {
  const module = await WebAssembly.compile(await inflate(decode(byId("module").textContent)));
  await startEngine(module, wantedLocale());
  const setup = ask({ kind: "setup" });
  setWords(setup.playerWords);
  setSiteWords(setup.words);
  document.documentElement.lang = setup.language;
  document.head.append(make("style", [setup.styles]));
  document.body.innerHTML = setup.body;

  const desk = new Desk(setup.problems, new Solver(module, setup.language));
  offerLanguages(setup);
  bindNavigation(desk);
  for (const Part of [Editor, Walker, Panel, Files]) new Part(desk);
  desk.setMode(false);
  desk.openAddress();
}

start().catch((error) => {
  // Without the engine there are no words, so this is said in both languages.
  const advice = "This page needs a browser from 2023 or later. Нужен браузер не старше 2023 года.";
  showFailure(`${advice} (${error})`);
  throw error;
});
