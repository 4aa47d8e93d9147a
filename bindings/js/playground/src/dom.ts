type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text nodes, so nothing from a shader can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return made;
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

/** Text in which backticks quote code, as in the compiler's messages. */
export function prose(text: string): (Node | string)[] {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/** Leaves the same text alone, so that a screen reader does not announce it again. */
export function announce(region: HTMLElement, text: string): void {
  if (region.dataset.text === text) return;
  region.dataset.text = text;
  region.replaceChildren(...prose(text));
}

export function table(headings: string[], rows: Child[][]): HTMLElement {
  const head = element(
    "tr",
    {},
    ...headings.map((heading) => element("th", { scope: "col" }, heading)),
  );
  const cell = (content: Child, column: number) => {
    const made = element("td", {}, content);
    made.dataset.heading = headings[column];
    return made;
  };
  const body = rows.map((row) => element("tr", {}, ...row.map(cell)));
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return element("div", { className: "table" }, whole);
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** Resolves to whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
