// Ties the parts together: a change goes to the shelf and to the compiler, and an outcome to the panes.

import type { Flag } from "wgslc";
import { CompilerClient } from "./compiler/client";
import type { Outcome, Products } from "./compiler/job";
import { announce, byId, copy, count, element } from "./dom";
import { SourceEditor } from "./editor/source";
import { isFormat } from "./formats";
import { bindingsSheet } from "./panels/bindings";
import { deleteButton, dismissNotice, menu, notify, shareButton, showMenu } from "./panels/header";
import { layoutSheet } from "./panels/layout";
import { OptionsForm } from "./panels/options";
import { OutputPane } from "./panels/output";
import { Tabs } from "./panels/tabs";
import { Preview } from "./preview/preview";
import { fromFragment, toFragment } from "./work/link";
import { Shelf } from "./work/shelf";

const TYPING_PAUSE_MS = 150;

const shelf = new Shelf();
const verdict = byId("verdict", HTMLElement);
const sheet = byId("sheet", HTMLElement);
const results = byId("results", HTMLElement);
let flags: readonly Flag[] = [];

const editor = new SourceEditor({
  edited(source) {
    output.outdate();
    edit({ source });
  },
  selected: () => output.followSource(),
});
const output = new OutputPane(editor.view);
const options = new OptionsForm((settings) => edit({ settings }));
const preview = new Preview(() => edit({ fromLink: false }));
const tabs = new Tabs((view) => {
  shelf.setView(view);
  showView();
});
const compiler = new CompilerClient({
  loaded(table) {
    flags = table;
    showOptions();
  },
  finished: showOutcome,
  failed: (reason) => showVerdict("error", reason),
});

function compile(delay = 0): void {
  const { source, settings, view } = shelf.current;
  results.ariaBusy = "true";
  compiler.submit({ source, settings, format: isFormat(view) ? view : null }, delay);
}

function edit(changes: Parameters<Shelf["edit"]>[0]): void {
  const [id, wasSaved] = [shelf.current.id, shelf.isAllSaved()];
  shelf.edit(changes);
  if (shelf.current.id !== id) showMenu(shelf.drafts(), shelf.current);
  if (wasSaved && !shelf.isAllSaved())
    notify("This browser's storage is full or turned off. Copy a link to keep your work.");
  compile(TYPING_PAUSE_MS);
}

function showDraft(): void {
  showMenu(shelf.drafts(), shelf.current);
  editor.open(shelf.current.source);
  output.clear();
  preview.reset(shelf.current.fromLink);
  showView();
}

function showView(): void {
  tabs.show(shelf.current.view);
  sheet.replaceChildren();
  showOptions();
  compile();
}

function showOptions(): void {
  const { view, settings } = shelf.current;
  if (isFormat(view)) options.show(view, settings, flags);
}

function showOutcome({ messages, products, badOption }: Outcome): void {
  const { view } = shelf.current;
  editor.show(messages);
  preview.show(products?.preview ?? null);
  if (isFormat(view)) {
    const made = badOption ? { refusal: badOption } : (products?.output ?? null);
    output.show(view, made);
    if (products) options.showEntryPoints(products.entryPoints, products.entryPoint);
  } else {
    showSheet(view, products);
  }

  const errors = messages.filter(({ type }) => type === "error").length;
  if (badOption) showVerdict("error", `Bad option: ${badOption}`);
  else if (!products) showVerdict("error", count(errors, "error"));
  else if (messages.length > 0) showVerdict("warning", count(messages.length, "warning"));
  else showVerdict("valid", "No problems");
}

/** While the shader has errors, the last sheet stays, dimmed. */
function showSheet(view: "layout" | "bindings", products: Products | null): void {
  const isKept = !products && sheet.querySelector("figure, table") !== null;
  sheet.classList.toggle("stale", isKept);
  if (isKept) return;
  const reflection = products?.reflection ?? { refusal: "This appears once the errors are fixed." };
  if ("refusal" in reflection)
    sheet.replaceChildren(element("p", { className: "empty" }, reflection.refusal));
  else
    sheet.replaceChildren(
      ...(view === "layout" ? layoutSheet(reflection) : bindingsSheet(reflection)),
    );
}

function showVerdict(kind: "valid" | "warning" | "error", text: string): void {
  results.ariaBusy = "false";
  verdict.className = kind;
  announce(verdict, text);
}

async function openLink(): Promise<void> {
  const work = await fromFragment(location.hash);
  if (!work) {
    notify(
      "This link is damaged or incomplete, so it was not opened. Your work is as you left it.",
    );
  } else {
    const before = shelf.current;
    shelf.openLink(work);
    if (before.saved && before.id !== shelf.current.id)
      notify("The link is open. What you had before is in the menu, under “Your work”.");
    else dismissNotice();
  }
  // Left in the address, the link would be opened again by a reload, in place of the edits since.
  if (shelf.isAllSaved()) history.replaceState(null, "", location.pathname + location.search);
}

async function share(): Promise<void> {
  const fragment = await toFragment(shelf.current);
  if (!fragment) {
    notify("This shader is too large for a link, which holds 1 MiB.");
    return;
  }
  const link = new URL(fragment, location.href).href;
  const field = element("input", {
    value: link,
    readOnly: true,
    ariaLabel: "Link",
    onfocus: () => field.select(),
  });
  notify(
    (await copy(link)) ? "Copied. The link holds the source and the options." : "Copy this link:",
    field,
  );
}

// Another tab may have saved drafts meanwhile.
addEventListener("focus", () => showMenu(shelf.drafts(), shelf.current));
menu.onchange = () => {
  shelf.open(menu.value);
  dismissNotice();
  showDraft();
};
deleteButton.onclick = () => {
  if (!confirm("Delete this shader from the browser?")) return;
  shelf.deleteCurrent();
  showDraft();
  menu.focus();
};
shareButton.onclick = share;
addEventListener("hashchange", () => {
  if (location.hash) void openLink().then(showDraft);
});
addEventListener("beforeunload", (event) => {
  if (!shelf.isAllSaved()) event.preventDefault();
});

if (location.hash) await openLink();
showDraft();
