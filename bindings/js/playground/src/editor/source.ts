import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { type Diagnostic, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap } from "@codemirror/view";
import type { Message } from "wgslc";
import { byId, element, prose } from "../dom";
import { common } from "./common";
import { wgsl } from "./languages";

const MOST_PROBLEMS = 100;

interface SourceListener {
  edited(source: string): void;
  selected(): void;
}

/** The editor, and the list of problems below it. */
export class SourceEditor {
  readonly view = new EditorView({ parent: byId("editor", HTMLElement) });
  private readonly list = byId("problems", HTMLElement);
  private messages: Message[] = [];
  /** The text that the messages' offsets are in. */
  private checked: Text | undefined;

  constructor(private readonly listener: SourceListener) {}

  open(source: string): void {
    const extensions = [
      common("WGSL source"),
      wgsl,
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      highlightActiveLine(),
      highlightSpecialChars(),
      // Tab is left unbound, so that it moves the focus on.
      keymap.of([
        { key: "Mod-.", run: () => this.fixAtCaret() },
        { key: "F8", run: nextDiagnostic },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) this.listener.edited(state.doc.toString());
        else if (selectionSet) this.listener.selected();
      }),
    ];
    this.view.setState(EditorState.create({ doc: source, extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
    this.show([]);
  }

  /** The messages must be about the text as it is now. */
  show(messages: Message[]): void {
    this.messages = messages.slice(0, MOST_PROBLEMS);
    this.checked = this.view.state.doc;
    const placed = this.messages.filter(({ lineNum }) => lineNum > 0);
    this.view.dispatch(
      setDiagnostics(
        this.view.state,
        placed.map((message) => this.diagnostic(message)),
      ),
    );
    this.list.replaceChildren(...this.messages.map((message) => this.listItem(message)));
  }

  private diagnostic(message: Message): Diagnostic {
    // Where something is missing, the character before it is underlined.
    const before = Number(message.length === 0 && message.linePos > 1);
    return {
      from: message.offset - before,
      to: message.offset + message.length,
      severity: message.type,
      message: message.message,
      renderMessage: () => this.explanation(message),
      actions: message.fix ? [{ name: "Fix", apply: () => this.fix(message) }] : [],
    };
  }

  private listItem(message: Message): HTMLElement {
    const { type, lineNum, linePos, fix } = message;
    const place = lineNum > 0 ? `${type} ${lineNum}:${linePos}` : type;
    return element(
      "li",
      { className: type },
      element(
        "button",
        { className: "place", disabled: lineNum === 0, onclick: () => this.goTo(message) },
        place,
      ),
      this.explanation(message),
      fix && element("button", { onclick: () => this.fix(message) }, "Fix"),
    );
  }

  private explanation({ message, labels, notes, help }: Message): HTMLElement {
    const details = [
      ...labels
        .filter((label) => label.message)
        .map((label) => `line ${label.lineNum}: ${label.message}`),
      ...notes,
      ...(help ? [help] : []),
    ];
    const lines = details.map((detail) => element("p", { className: "detail" }, ...prose(detail)));
    return element(
      "div",
      { className: "explanation" },
      element("p", {}, ...prose(message)),
      ...lines,
    );
  }

  private goTo({ offset, length }: Message): void {
    if (this.checked !== this.view.state.doc) return;
    this.view.dispatch({
      selection: { anchor: offset, head: offset + length },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  private fix({ fix }: Message): void {
    if (!fix || this.checked !== this.view.state.doc) return;
    this.view.dispatch({
      changes: { from: fix.offset, to: fix.offset + fix.length, insert: fix.text },
      selection: { anchor: fix.offset + fix.text.length },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  private fixAtCaret(): boolean {
    const { doc, selection } = this.view.state;
    const { from, to } = doc.lineAt(selection.main.head);
    const isHere = ({ offset, length }: { offset: number; length: number }) =>
      offset <= to && offset + length >= from;
    const message = this.messages.find(
      (message) => message.fix && (isHere(message) || isHere(message.fix)),
    );
    if (message) this.fix(message);
    return true;
  }
}
