// CodeMirror, set up for one language. Its colours are in styles/editor.css.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { csharp, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { ruby } from "@codemirror/legacy-modes/mode/ruby";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../types";
import type { Mark } from "./marks";

/** The modes that a language's folder can choose from. */
const grammars: Record<string, () => Extension> = {
  cpp,
  csharp: () => StreamLanguage.define(csharp),
  go,
  java,
  javascript,
  kotlin: () => StreamLanguage.define(kotlin),
  python,
  ruby: () => StreamLanguage.define(ruby),
  rust,
  typescript: () => javascript({ typescript: true }),
};

/** Parts a file after the comment line that holds mark. Without one it is all body. */
function split(text: string, mark: string): [head: string, body: string] {
  const lines = text.split("\n");
  const at = lines.slice(0, -1).findIndex((line) => line.replace(/^[^\w\s]+ /, "\n").startsWith(`\n${mark}`));
  return [at < 0 ? "" : `${lines.slice(0, at + 1).join("\n")}\n`, lines.slice(at + 1).join("\n")];
}

/** It shows a file without the head that a starter has for other editors. Line numbers are the file's. */
export class Editor {
  private readonly view: EditorView;
  private readonly numbers = new Compartment();
  private following = false;
  private head: string;

  /** onEdit hears of each change that the user makes. Without it, they can make none. */
  constructor(
    parent: HTMLElement,
    private readonly language: Language,
    text: string,
    onEdit?: (text: string) => void,
  ) {
    const [head, body] = split(text, language.solution_mark);
    this.head = head;
    parent.replaceChildren();
    this.view = new EditorView({
      parent,
      doc: body,
      extensions: [
        EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? ""),
        EditorView.contentAttributes.of({ "aria-label": "Solution. Press Escape and then Tab to leave." }),
        EditorState.readOnly.of(!onEdit),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !this.following) onEdit?.(this.headOf(state) + state.doc.toString());
        }),
        [lintGutter(), this.numbers.of(this.numbering()), highlightActiveLine(), highlightSpecialChars(), history()],
        [bracketMatching(), closeBrackets(), indentOnInput(), syntaxHighlighting(classHighlighter)],
        placeholder("Write a whole program that reads standard input."),
        indentUnit.of(language.editor.indent || "    "),
        grammars[language.editor.mode]?.() ?? [],
        keymap.of([
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...searchKeymap,
          ...historyKeymap,
          ...lintKeymap,
          indentWithTab,
        ]),
      ],
    });
  }

  /** A whole file that was pasted in repeats the head's first line, and would clash with what it cannot see. */
  private headOf({ doc }: EditorState): string {
    const [first] = this.head.split("\n");
    return doc
      .toString()
      .split("\n")
      .some((line) => line === first?.trimEnd())
      ? ""
      : this.head;
  }

  private hiddenLines(state: EditorState): number {
    return this.headOf(state).split("\n").length - 1;
  }

  private numbering(): Extension {
    return lineNumbers({ formatNumber: (line, state) => String(line + this.hiddenLines(state)) });
  }

  /** Replaces the text as one step that can be undone, and leaves the cursor where it can. */
  show(file: string): void {
    const [hidden, text] = split(file, this.language.solution_mark);
    this.head = hidden;
    const old = this.view.state.doc.toString();
    const shortest = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shortest && old[head] === text[head]) head++;
    while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.following = true;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      effects: this.numbers.reconfigure(this.numbering()),
      annotations: isolateHistory.of("full"),
    });
    this.following = false;
    this.mark([]);
  }

  mark(marks: Mark[]): void {
    const { state } = this.view;
    const diagnostics = marks.map(({ line, message }) => {
      const { from, to, text } = state.doc.line(Math.min(Math.max(line - this.hiddenLines(state), 1), state.doc.lines));
      return { from: from + Math.max(text.search(/\S/), 0), to, message, severity: "error" as const };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
    if (diagnostics[0]) this.view.dispatch({ effects: EditorView.scrollIntoView(diagnostics[0].from) });
  }

  focus(): void {
    this.view.focus();
  }

  close(): void {
    this.view.destroy();
  }
}
