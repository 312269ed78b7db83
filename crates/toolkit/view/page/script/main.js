import { byId, find, showFailure } from "./dom.js";
import { Viewer } from "./viewer.js";
import { say, setWords } from "./words.js";

// The page of `show`: the mazes that it carries, and a choice among them.

/** @type {import("./data.js").PageData} */
const { scenes, words } = JSON.parse(byId("data").textContent);
setWords(words);

const chooser = find("maze", HTMLSelectElement);
chooser.append(...scenes.map(({ name, answer }) => new Option(`${name}: ${answer}`)));
chooser.hidden = scenes.length < 2;
byId("name").hidden = !chooser.hidden;
// The browser's own memory of the choice would come back after the page has been drawn.
chooser.selectedIndex = history.state?.maze < scenes.length ? history.state.maze : 0;

const viewer = new Viewer();

function openChosen() {
  history.replaceState({ maze: chooser.selectedIndex }, "");
  viewer.open(scenes[chooser.selectedIndex]).catch((error) => {
    showFailure(say("failure", String(error)));
    throw error;
  });
}

chooser.addEventListener("change", openChosen);
openChosen();
