import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, type KeyBinding, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "./languages/language.js";

export interface EditorHost {
  label: string;
  onChange(code: string): void;
  onRun(): void;
  /** Tab indents, so Escape is the way out. */
  onLeave(): void;
}

const bind = (key: string, act: () => void): KeyBinding => ({
  key,
  run() {
    act();
    return true;
  },
});

export function createEditor(root: ShadowRoot, doc: string, language: Language, host: EditorHost): EditorView {
  const own = [
    bind("Ctrl-Enter", host.onRun),
    bind("Meta-Enter", host.onRun),
    bind("Escape", host.onLeave),
    indentWithTab,
  ];
  return new EditorView({
    root,
    doc,
    extensions: [
      lintGutter(),
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of(language.indent),
      bracketMatching(),
      closeBrackets(),
      language.highlighting,
      syntaxHighlighting(classHighlighter),
      keymap.of([...own, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": host.label,
        "aria-description": "Escape leaves the editor.",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => update.docChanged && host.onChange(update.state.doc.toString())),
    ],
  });
}

/** Replaces all of the text, as one edit to undo. */
export function replaceText(editor: EditorView, insert: string): void {
  editor.dispatch({
    changes: { from: 0, to: editor.state.doc.length, insert },
    annotations: isolateHistory.of("full"),
  });
  markFault(editor, "", undefined);
}

/** Marks one line with a message, or with no line, none. */
export function markFault(editor: EditorView, message: string, line: number | undefined): void {
  const { doc } = editor.state;
  const lines = line ? [doc.line(Math.min(line, doc.lines))] : [];
  editor.dispatch(
    setDiagnostics(
      editor.state,
      lines.map(({ from, to }) => ({ from, to, message, severity: "error" })),
    ),
  );
}
