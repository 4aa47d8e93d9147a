import { standardKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { Output, Refusal } from "../compiler/job";
import { linesFrom } from "../compiler/origins";
import { byId, copy, element } from "../dom";
import { common, selectedLines, trace } from "../editor/common";
import { languages } from "../editor/languages";
import { type Format, formats } from "../formats";

/** The text of an output, whose lines are tied to the source's. */
export class OutputPane {
  private readonly container = byId("output", HTMLElement);
  private readonly view = new EditorView({ parent: this.container });
  private readonly refusal = byId("refusal", HTMLElement);
  private readonly command = byId("command", HTMLElement);
  private readonly copyButton = byId("copy", HTMLButtonElement);
  private readonly downloadButton = byId("download", HTMLButtonElement);
  private shown: { format: Format; output: Output } | undefined;
  /** The source has changed since, so the output's origins no longer hold. */
  private outdated = false;

  constructor(private readonly source: EditorView) {
    this.copyButton.onclick = async () => {
      this.copyButton.textContent = (await copy(this.shown?.output.text ?? ""))
        ? "Copied"
        : "Not allowed";
      setTimeout(() => (this.copyButton.textContent = "Copy"), 1500);
    };
    this.downloadButton.onclick = () => this.download();
  }

  /** `null` stands for a shader with errors, during which the last output stays, dimmed. */
  show(format: Format, output: Output | Refusal | null): void {
    const isKept = !output && this.shown?.format === format;
    this.container.classList.toggle("stale", isKept);
    this.copyButton.disabled = this.downloadButton.disabled = !output || "refusal" in output;
    if (isKept) return;
    if (!output || "refusal" in output) {
      this.clear(output?.refusal ?? "The output appears once the errors are fixed.");
      return;
    }

    this.refusal.hidden = true;
    this.container.hidden = false;
    if (this.shown?.format === format) {
      const { scrollTop } = this.view.scrollDOM;
      this.view.dispatch({
        changes: { from: 0, to: this.view.state.doc.length, insert: output.text },
      });
      this.view.scrollDOM.scrollTop = scrollTop;
    } else {
      this.view.setState(this.stateFor(format, output.text));
      this.view.scrollDOM.scrollTo(0, 0);
    }
    this.shown = { format, output };
    this.outdated = false;
    this.command.textContent = this.command.title = output.command;
    this.followSource();
  }

  clear(reason = ""): void {
    this.shown = undefined;
    this.container.hidden = true;
    this.refusal.hidden = false;
    this.refusal.textContent = reason;
    this.command.textContent = "";
    this.copyButton.disabled = this.downloadButton.disabled = true;
  }

  outdate(): void {
    this.outdated = true;
  }

  /** Highlights the lines that the source's selection became. */
  followSource(): void {
    const { state } = this.source;
    const lines =
      this.shown && !this.outdated
        ? linesFrom(
            state.doc.toJSON(),
            ...selectedLines(state),
            this.view.state.doc.toJSON(),
            this.shown.output.origins,
          )
        : [];
    trace(this.view, lines);
    trace(this.source, []);
  }

  private followOutput(): void {
    if (!this.shown || this.outdated) return;
    const [first, last] = selectedLines(this.view.state);
    const { origins } = this.shown.output;
    const sources = new Set(origins.slice(first - 1, last).filter(Boolean));
    trace(
      this.source,
      [...sources].sort((a, b) => a - b),
    );
    trace(this.view, []);
  }

  private stateFor(format: Format, doc: string): EditorState {
    const extensions = [
      common(`${formats[format].label} output`),
      languages[format],
      EditorState.readOnly.of(true),
      // A tap must not bring up a phone's keyboard.
      EditorView.contentAttributes.of({ inputmode: "none" }),
      keymap.of(standardKeymap),
      EditorView.updateListener.of(({ selectionSet }) => {
        if (selectionSet) this.followOutput();
      }),
    ];
    return EditorState.create({ doc, extensions });
  }

  private download(): void {
    if (!this.shown) return;
    const { format, output } = this.shown;
    const href = URL.createObjectURL(new Blob([output.binary?.slice() ?? output.text]));
    element("a", { href, download: `shader.${formats[format].suffix}` }).click();
    URL.revokeObjectURL(href);
  }
}
