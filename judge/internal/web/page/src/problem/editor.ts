// CodeMirror, set up for one language. Its colours are in styles/editor.css.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Mark } from "./marks";

const grammars: Record<string, () => Extension> = { c: cpp, cpp, go, java, javascript, python, rust };

export class Editor {
  private readonly view: EditorView;
  private following = false;

  /** onEdit hears of each change that the user makes. */
  constructor(parent: HTMLElement, language: string, text: string, onEdit: (text: string) => void) {
    parent.replaceChildren();
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? ""),
        EditorView.contentAttributes.of({ "aria-label": "Solution. Press Escape and then Tab to leave." }),
        EditorView.updateListener.of(
          (update) => update.docChanged && !this.following && onEdit(update.state.doc.toString()),
        ),
        [lintGutter(), lineNumbers(), highlightActiveLine(), highlightSpecialChars(), history()],
        [bracketMatching(), closeBrackets(), indentOnInput(), syntaxHighlighting(classHighlighter)],
        placeholder("Write a whole program that reads standard input."),
        indentUnit.of(language === "go" ? "\t" : "    "),
        grammars[language]?.() ?? [],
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

  /** Replaces the text as one step that can be undone, and leaves the cursor where it can. */
  show(text: string): void {
    const old = this.view.state.doc.toString();
    const shortest = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shortest && old[head] === text[head]) head++;
    while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.following = true;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: isolateHistory.of("full"),
    });
    this.following = false;
    this.mark([]);
  }

  mark(marks: Mark[]): void {
    const { state } = this.view;
    const diagnostics = marks.map(({ line, message }) => {
      const { from, to, text } = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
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
