// The menu of examples and drafts, and the notice below it.

import { byId, element } from "../dom";
import { examples } from "../examples";
import type { Draft } from "../work/shelf";

export const menu = byId("open", HTMLSelectElement);
export const deleteButton = byId("delete", HTMLButtonElement);
export const shareButton = byId("share", HTMLButtonElement);
const notice = byId("notice", HTMLElement);

const dates = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export function showMenu(drafts: Draft[], current: Draft): void {
  const option = ({ id, title, saved }: Draft) =>
    new Option(saved ? `${title} · ${dates.format(saved)}` : title, id);
  const group = (label: string, members: Draft[]) =>
    members.length > 0 ? [element("optgroup", { label }, ...members.map(option))] : [];
  menu.replaceChildren(...group("Examples", examples), ...group("Your work", drafts));
  menu.value = current.id;
  deleteButton.hidden = current.saved === 0;
}

export function notify(text: string, extra?: HTMLElement): void {
  const onclick = () => {
    dismissNotice();
    shareButton.focus();
  };
  const dismiss = element("button", { className: "quiet", onclick }, "Dismiss");
  notice.replaceChildren(
    element("div", { className: "bar" }, element("p", {}, text), extra, dismiss),
  );
}

export function dismissNotice(): void {
  notice.replaceChildren();
}
