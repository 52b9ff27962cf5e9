import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { goLanguage } from "@codemirror/lang-go";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { diagnosticCount, lintGutter, setDiagnostics } from "@codemirror/lint";
import { countColumn, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, type KeyBinding, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { LanguageName } from "../engines/languages.js";
import { marks } from "./decorations.js";

const GRAMMARS: Record<LanguageName, { grammar: Extension; indent: string }> = {
  javascript: { grammar: javascriptLanguage, indent: "  " },
  typescript: { grammar: typescriptLanguage, indent: "  " },
  python: { grammar: pythonLanguage, indent: "    " },
  go: { grammar: goLanguage, indent: "\t" },
};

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

/** A line that wraps goes on inside its own indentation, which in Python has a meaning. */
const hanging = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
  return Decoration.set(
    lines.map(({ text, from }) => {
      const columns = countColumn(text, tabSize, Math.max(0, text.search(/\S/)));
      return Decoration.line({ attributes: { style: `text-indent: ${Math.min(columns, 16) + 2}ch hanging` } }).range(
        from,
      );
    }),
  );
});

/** A paste keeps its own indentation. In Python, a mix of tabs and spaces is an error. */
const indentIn = (code: string): string | undefined =>
  code.match(/^(\t| {2}| {4})(?=\S)/m)?.[1] ?? code.match(/^\t/m)?.[0];

const display = (language: LanguageName, attributes: Record<string, string>): Extension => [
  lineNumbers(),
  GRAMMARS[language].grammar,
  syntaxHighlighting(classHighlighter),
  EditorView.lineWrapping,
  hanging,
  EditorView.contentAttributes.of({ tabindex: "0", ...attributes }),
  marks,
];

/** Code to read. */
export const createListing = (root: ShadowRoot, doc: string, language: LanguageName, label: string): EditorView =>
  new EditorView({
    root,
    doc: doc.trimEnd(),
    extensions: [
      display(language, { "aria-label": label }),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
    ],
  });

/** The editors in which Tab is down. */
const pressedIn = new WeakSet<EditorView>();

/** A reader who has only come by with Tab passes on with it. Any other key or a click starts the editing. */
const passingBy = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(false),
  keyup({ key }, view) {
    if (key === "Tab" && !pressedIn.delete(view)) view.setTabFocusMode(true);
  },
  keydown({ key }, view) {
    if (key === "Tab") pressedIn.add(view);
    else if (key !== "Shift") view.setTabFocusMode(false);
  },
  mousedown: (_, view) => view.setTabFocusMode(false),
  blur: (_, view) => void pressedIn.delete(view),
});

/** A line's mark is of the code as it was. */
const unmarkOnEdit = EditorView.updateListener.of(({ docChanged, view }) => {
  if (docChanged && diagnosticCount(view.state)) markFault(view, "", undefined);
});

export function createEditor(root: ShadowRoot, doc: string, language: LanguageName, host: EditorHost): EditorView {
  const own = [
    bind("Ctrl-Enter", host.onRun),
    bind("Meta-Enter", host.onRun),
    bind("Escape", host.onLeave),
    { key: "Tab", run: indentMore, shift: indentLess },
  ];
  return new EditorView({
    root,
    doc,
    extensions: [
      lintGutter(),
      display(language, { "aria-label": host.label, "aria-description": "Escape leaves the editor." }),
      history(),
      passingBy,
      unmarkOnEdit,
      indentOnInput(),
      indentUnit.compute(["doc"], ({ doc }) => indentIn(doc.toString()) ?? GRAMMARS[language].indent),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...own, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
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
