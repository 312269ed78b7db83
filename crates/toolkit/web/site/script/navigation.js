import { byId, find, make, press } from "../../../view/page/script/dom.js";
import { keep, recall } from "../../../view/page/script/storage.js";
import { pieceSwatch } from "../../../view/page/script/tokens.js";
import { say } from "./words.js";

// The choice of a problem, a language, a mode, and what the sidebar shows.

/** That of the address, else the one chosen before, else the browser's. */
export function wantedLocale() {
  const asked = new URLSearchParams(location.search).get("lang");
  return asked ?? recall("localStorage", "language") ?? navigator.language;
}

/** @param {import("./types.js").Setup} setup */
export function offerLanguages({ language, languages }) {
  const chooser = find("language", HTMLSelectElement);
  chooser.append(...languages.map(([code, name]) => new Option(name, code)));
  chooser.value = language;
  chooser.addEventListener("change", () => {
    keep("localStorage", "language", chooser.value);
    // The page is built again in that language. The maze stays in the address.
    location.replace(`?lang=${chooser.value}${location.hash}`);
  });
}

/** @param {import("./desk.js").Desk} desk */
export function bindNavigation(desk) {
  const listProblems = () => {
    const buttons = desk.problems.map((problem) => {
      const button = make("button", [pieceSwatch(problem.emblem), make("span", [problem.title])]);
      Object.assign(button, { ariaLabel: problem.title, title: problem.title });
      button.addEventListener("click", () => desk.choose(problem));
      return button;
    });
    byId("problems").replaceChildren(...buttons);
    markProblem();
  };
  const markProblem = () => press(byId("problems"), desk.problems.indexOf(desk.problem));
  listProblems();
  document.addEventListener("themechange", listProblems);
  desk.addEventListener("problem", () => {
    markProblem();
    showLessons(desk.problem);
  });

  byId("mode-draw").addEventListener("click", () => desk.setMode(false));
  byId("mode-try").addEventListener("click", () => {
    desk.setMode(true);
    desk.viewer.board.canvas.focus({ preventScroll: true });
  });

  const tabs = [...byId("tabs").children];
  const showTab = (/** @type {number} */ chosen) => {
    press(byId("tabs"), chosen);
    for (const [index, tab] of tabs.entries()) {
      byId(tab.getAttribute("aria-controls") ?? "").hidden = index !== chosen;
    }
  };
  for (const [index, tab] of tabs.entries()) tab.addEventListener("click", () => showTab(index));
  showTab(0);
}

/**
 * Their HTML is the course's own, and holds nothing of a user's.
 * @param {import("./types.js").Problem} problem
 */
function showLessons({ statement, hints }) {
  byId("statement").innerHTML = statement;
  const items = hints.map(([title, innerHTML], index) =>
    make("details", [
      make("summary", [say("hint", index + 1, title)]),
      Object.assign(make("div"), { innerHTML }),
    ]),
  );
  byId("hint-list").replaceChildren(...items);
}
