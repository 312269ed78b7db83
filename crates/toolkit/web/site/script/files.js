import { byId, find, make } from "../../../view/page/script/dom.js";
import { ask, attempt, Refusal } from "./engine.js";
import { notify, say } from "./words.js";

// The maze as text: pasted, dropped, opened, copied and downloaded; and its link.

/** Several times the largest maze, in any encoding. */
const LARGEST_FILE = 16 << 20;

export class Files {
  #dialog = find("text-dialog", HTMLDialogElement);
  #text = find("text", HTMLTextAreaElement);

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    const onClick = (/** @type {string} */ id, /** @type {() => void} */ run) =>
      byId(id).addEventListener("click", run);
    const chooser = find("file", HTMLInputElement);
    onClick("open-text", () => this.#edit(this.#input(), null));
    onClick("use-text", () => this.#read(new Blob([this.#text.value])));
    onClick("open-file", () => chooser.click());
    onClick("copy", () => copy(this.#text.value, say("textCopied")));
    onClick("download", () => this.#download());
    onClick("share", () => {
      // Without the sender's choice of language.
      const link = new URL(`#${ask({ kind: "link", draft: desk.draft })}`, location.href);
      copy(Object.assign(link, { search: "" }).href, say("linkCopied"));
    });
    chooser.addEventListener("change", () => {
      this.#read(chooser.files?.[0]);
      chooser.value = "";
    });

    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    document.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  #input() {
    return ask({ kind: "input", draft: this.desk.draft });
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    const text = isInField ? "" : data?.getData("text/plain");
    const content = data?.files[0] ?? (text ? new Blob([text]) : undefined);
    if (content) event.preventDefault();
    this.#read(content);
  }

  /**
   * The reader gets the very bytes, since it knows the encodings that people save in.
   * @param {Blob | undefined} content
   */
  async #read(content) {
    if (!content) return;
    if (content.size > LARGEST_FILE) return notify(say("fileTooLarge"));
    const bytes = new Uint8Array(await content.arrayBuffer());
    const reading = attempt({ kind: "read", draft: this.desk.draft }, bytes);
    if (reading instanceof Refusal) return this.#edit(ask({ kind: "decode" }, bytes), reading);
    this.#dialog.close();
    this.desk.commit({ draft: reading.draft });
    if (reading.notes.length > 0) notify(reading.notes.join("\n"));
  }

  /**
   * Opens a text to be edited, with the place of its fault selected.
   * @param {string} text
   * @param {Refusal | null} fault
   */
  #edit(text, fault) {
    const field = Object.assign(this.#text, { value: text });
    Object.assign(byId("text-fault"), { textContent: fault?.message ?? "", hidden: !fault });
    if (!this.#dialog.open) this.#dialog.showModal();
    const [line, column] = fault?.place ?? [1, 1];
    const above = field.value.split("\n", line - 1);
    const start = above.reduce((length, row) => length + row.length + 1, column - 1);
    field.setSelectionRange(start, fault?.place ? start + 1 : start);
    field.focus();
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#input()], { type: "text/plain" }));
    Object.assign(make("a"), { href, download: "INPUT.TXT" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/**
 * @param {string} text
 * @param {string} confirmation
 */
async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation);
  } catch {
    notify(say("cannotCopy"));
  }
}
