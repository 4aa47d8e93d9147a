import { byId, element } from "../dom";
import { formats, isFormat, type View } from "../formats";

const labels = { output: "Output", host: "Host code", layout: "Layout", bindings: "Bindings" };
type Tab = keyof typeof labels;
const tabs = Object.keys(labels) as Tab[];

function tabOf(view: View): Tab {
  return isFormat(view) ? formats[view].tab : view;
}

/** Chooses what the results show: a tab and, for the tabs of code, a language. */
export class Tabs {
  /** What each tab showed last. */
  private readonly views: Record<Tab, View> = {
    output: "spvasm",
    host: "typescript",
    layout: "layout",
    bindings: "bindings",
  };
  private readonly buttons: HTMLButtonElement[];
  private readonly radios: HTMLInputElement[];

  constructor(chosen: (view: View) => void) {
    this.buttons = tabs.map((tab, index) => {
      const onkeydown = (event: KeyboardEvent) => {
        const moves: Record<string, number> = {
          ArrowLeft: index - 1,
          ArrowRight: index + 1,
          Home: 0,
          End: -1,
        };
        const move = moves[event.key];
        if (move === undefined) return;
        event.preventDefault();
        const next = this.buttons.at(move % tabs.length);
        next?.focus();
        next?.click();
      };
      return element(
        "button",
        { id: `${tab}-tab`, role: "tab", onclick: () => chosen(this.views[tab]), onkeydown },
        labels[tab],
      );
    });
    byId("tabs", HTMLElement).append(...this.buttons);

    this.radios = Object.keys(formats)
      .filter(isFormat)
      .map((format) => {
        const radio = element("input", {
          type: "radio",
          name: "format",
          value: format,
          onchange: () => chosen(format),
        });
        byId("formats", HTMLElement).append(element("label", {}, radio, formats[format].label));
        return radio;
      });
  }

  show(view: View): void {
    const tab = tabOf(view);
    this.views[tab] = view;
    this.buttons.forEach((button, index) => {
      button.ariaSelected = String(tabs[index] === tab);
      button.tabIndex = tabs[index] === tab ? 0 : -1;
    });
    for (const radio of this.radios) {
      radio.checked = radio.value === view;
      radio.parentElement?.toggleAttribute(
        "hidden",
        !isFormat(radio.value) || tabOf(radio.value) !== tab,
      );
    }
    byId("panel", HTMLElement).setAttribute("aria-labelledby", `${tab}-tab`);
    byId("output-panel", HTMLElement).hidden = !isFormat(view);
    byId("sheet", HTMLElement).hidden = isFormat(view);
  }
}
