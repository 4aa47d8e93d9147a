// What the source's editor and the output's viewer share.

import { syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const setTraced = StateEffect.define<DecorationSet>();
const tracedLine = Decoration.line({ class: "traced" });

const traced = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, changes }) =>
    effects.find((effect) => effect.is(setTraced))?.value ?? lines.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function common(label: string): Extension {
  return [
    lineNumbers(),
    EditorView.lineWrapping,
    syntaxHighlighting(classHighlighter),
    search({ top: true }),
    keymap.of(searchKeymap),
    traced,
    EditorView.contentAttributes.of({ "aria-label": label }),
  ];
}

/** Highlights these lines, which count from 1 and ascend, and brings one of them into view. */
export function trace(view: EditorView, lines: number[]): void {
  const { doc } = view.state;
  const starts = lines
    .filter((line) => line >= 1 && line <= doc.lines)
    .map((line) => doc.line(line).from);
  view.dispatch({
    effects: setTraced.of(Decoration.set(starts.map((start) => tracedLine.range(start)))),
  });

  // The last is shown, as helper functions come before the statement that needs them. Only the pane
  // scrolls: `scrollIntoView` would also take a phone's page away from the caret.
  const last = starts.at(-1);
  if (last === undefined) return;
  const { top, bottom } = view.lineBlockAt(last);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom + 16 > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top - clientHeight * 0.6;
}

/** The first and last selected lines. A selection that ends at the start of a line leaves that out. */
export function selectedLines({ doc, selection }: EditorState): [number, number] {
  const { from, to } = selection.main;
  return [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
}
