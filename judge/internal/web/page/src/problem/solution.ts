// One open file: its editor, whether it is saved, and the notices about it.
import { get, routeOf } from "../api";
import { button, type Child, fill, h } from "../dom";
import { complaint, output } from "../parts";
import type { Language, SolutionFile } from "../types";
import { Editor } from "./editor";
import { inTurn, Sync } from "./sync";

export class Solution {
  readonly element = h("div", { class: "solution" });
  readonly status = h("span", { id: "saved", class: "quiet" });
  readonly sync: Sync;
  editor: Editor | undefined;
  private readonly notices = h("div", { class: "notices" });
  private readonly closed = new AbortController();
  private shown = "";

  private constructor(
    readonly language: string,
    route: string,
    root: string,
    file: SolutionFile,
  ) {
    this.sync = new Sync(route, `draft ${root}/${file.name} `, file, {
      replaced: (text) => this.editor?.show(text),
      changed: () => this.render(),
    });
  }

  static async open(root: string, slug: string, language: Language, onEdit: () => void): Promise<Solution> {
    const route = `${routeOf(slug)}/solutions/${encodeURIComponent(language.id)}`;
    const solution = new Solution(language.id, route, root, await inTurn(() => get<SolutionFile>(route)));
    await solution.sync.recover();
    solution.start(language, onEdit);
    return solution;
  }

  private start(language: Language, onEdit: () => void): void {
    const { sync } = this;
    const { signal } = this.closed;
    const host = h("div", { class: "editor" });
    fill(this.element, this.notices, host);
    this.editor = new Editor(host, language, sync.text, (text) => {
      sync.edited(text);
      onEdit();
    });
    const follow = async (): Promise<void> => {
      if (signal.aborted) return;
      if (!document.hidden || sync.unsaved) await sync.sync();
      setTimeout(follow, 1000);
    };
    setTimeout(follow, sync.unsaved ? 0 : 1000);
    addEventListener("beforeunload", (event) => sync.atRisk && event.preventDefault(), { signal });
    this.render();
  }

  close(): void {
    this.closed.abort();
    if (this.sync.unsaved) void this.sync.sync();
    this.editor?.close();
    this.editor = undefined;
  }

  private render(): void {
    const { conflict, failure, file, kept, unsaved } = this.sync;
    let words = file.revision ? "Saved" : "";
    if (unsaved) words = conflict || failure ? "Not saved" : "Saving…";
    fill(this.status, words).title = file.name;
    // Drawing the same notice again would take the focus from its buttons.
    const state = JSON.stringify([conflict?.revision, failure && String(failure), kept]);
    if (state === this.shown) return;
    this.shown = state;
    fill(
      this.notices,
      failure !== undefined && complaint(failure),
      conflict ? this.conflictNotice(conflict) : kept && this.keptNotice(kept),
    );
  }

  private conflictNotice(disk: SolutionFile): Child {
    return h(
      "div",
      { class: "notice", id: "conflict", role: "alert" },
      h(
        "p",
        {},
        h("code", {}, disk.name),
        " changed on disk while you typed. Choose one text; the other is kept beside it.",
      ),
      h("details", {}, h("summary", {}, "Show the file's text"), output(disk.source)),
      h(
        "div",
        { class: "actions" },
        button("Keep mine", () => this.sync.keepMine(), { id: "keep-mine" }),
        button("Use the file's", () => this.sync.takeTheirs(), { id: "take-theirs" }),
      ),
    );
  }

  private keptNotice(kept: string): Child {
    const dismiss = (): void => {
      this.sync.kept = "";
      this.render();
    };
    return h(
      "p",
      { class: "notice calm", id: "kept", role: "status" },
      "The other text is kept in ",
      h("code", {}, kept),
      ". ",
      button("Dismiss", dismiss, { class: "plain link" }),
    );
  }
}
