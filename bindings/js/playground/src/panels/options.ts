import type { Flag } from "wgslc";
import { isOffered, type Settings } from "../compiler/settings";
import { byId, element, prose } from "../dom";
import { type Format, formats } from "../formats";

/** The controls for an output's options, made from the compiler's own table of flags. */
export class OptionsForm {
  private readonly form = byId("options", HTMLElement);
  private readonly toggle = byId("show-options", HTMLButtonElement);
  private readonly version = byId("version", HTMLSelectElement);
  private readonly entryPoint = byId("entry-point", HTMLSelectElement);
  private settings: Settings = {};
  private takesEntryPoint = false;

  constructor(private readonly changed: (settings: Settings) => void) {
    this.toggle.onclick = () => {
      this.form.hidden = !this.form.hidden;
      this.toggle.ariaExpanded = String(!this.form.hidden);
    };
    this.entryPoint.onchange = () => this.set("entry-point", this.entryPoint.value);
  }

  show(format: Format, settings: Settings, allFlags: readonly Flag[]): void {
    this.settings = settings;
    const { label, scope, versionFlag } = formats[format];
    const flags = allFlags.filter((flag) => isOffered(flag) && flag.outputs.includes(scope));
    this.takesEntryPoint = flags.some(({ name }) => name === "entry-point");
    if (!this.takesEntryPoint) this.entryPoint.hidden = true;

    const version = flags.find(({ name }) => name === versionFlag);
    this.version.hidden = !version;
    if (version) this.fillChoices(this.version, version);

    // The flags that are most often wanted come first.
    const listed = flags.filter((flag) => flag !== version && flag.name !== "entry-point");
    const headings = [...new Set(listed.map(({ heading }) => heading))];
    const rank = (heading: string) =>
      [label, "Host code", "Passes", "Pipeline"].reverse().indexOf(heading);
    const groups = headings
      .sort((a, b) => rank(b) - rank(a))
      .map((heading) => {
        const rows = listed
          .filter((flag) => flag.heading === heading)
          .map((flag) => this.row(flag));
        return element("fieldset", {}, element("legend", {}, heading), ...rows);
      });
    this.form.replaceChildren(...groups);
  }

  showEntryPoints(names: string[], chosen: string): void {
    this.entryPoint.hidden = !this.takesEntryPoint || names.length === 0;
    this.entryPoint.replaceChildren(
      ...names.map((name) => new Option(name || "All entry points", name)),
    );
    this.entryPoint.value = chosen;
  }

  private row(flag: Flag): HTMLElement {
    const help = element("span", { className: "detail" }, ...prose(flag.help));
    return element("label", {}, element("code", {}, `--${flag.name}`), this.control(flag), help);
  }

  private control(flag: Flag): HTMLElement {
    const { name, value, repeats } = flag;
    if (!value) {
      const box = element("input", { type: "checkbox", name, checked: name in this.settings });
      box.onchange = () => this.set(name, box.checked);
      return box;
    }
    if (value.choices.length > 0 && !repeats)
      return this.fillChoices(element("select", { name }), flag);
    const placeholder = value.placeholder + (repeats ? " …" : "");
    const field = element("input", {
      name,
      placeholder,
      value: this.textOf(name),
      spellcheck: false,
      autocapitalize: "off",
    });
    field.oninput = () => this.set(name, field.value.trim());
    return field;
  }

  private fillChoices(select: HTMLSelectElement, { name, value, help }: Flag): HTMLSelectElement {
    const fallback = /\[default: (.*?)\]/.exec(help)?.[1];
    const choices = value?.choices.map((choice) => new Option(choice)) ?? [];
    select.replaceChildren(
      new Option(fallback ? `${fallback} (default)` : "default", ""),
      ...choices,
    );
    select.value = this.textOf(name);
    select.onchange = () => this.set(name, select.value);
    return select;
  }

  private textOf(name: string): string {
    return String(this.settings[name] ?? "");
  }

  private set(name: string, value: string | boolean): void {
    const others = Object.fromEntries(
      Object.entries(this.settings).filter(([key]) => key !== name),
    );
    this.settings = value ? { ...others, [name]: value } : others;
    this.changed(this.settings);
  }
}
