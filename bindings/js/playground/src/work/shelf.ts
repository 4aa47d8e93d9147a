// The examples and the user's drafts. Nothing is ever opened over a draft: a link, an edited example,
// and a draft that another tab has changed meanwhile each become a draft of their own.

import { examples } from "../examples";
import { isView } from "../formats";
import { keys, read, remove, write } from "./storage";
import { asWork, isRecord, sameShader, type Work } from "./work";

export interface Draft extends Work {
  id: string;
  title: string;
  /** When it was last changed, in milliseconds since 1970; 0 for an example. */
  saved: number;
  /** It came from a link, and the user has not yet let it run. */
  fromLink: boolean;
}

const DRAFT = "draft/";
const PLACE = "place";

function newId(): string {
  return DRAFT + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function readDraft(id: string): Draft | undefined {
  const json = read(id);
  const work = asWork(json);
  if (!work || !isRecord(json)) return undefined;
  return {
    ...work,
    id,
    title: String(json.title),
    saved: Number(json.saved),
    fromLink: json.fromLink !== false,
  };
}

export class Shelf {
  current: Draft;
  /** Drafts that the storage would not take. */
  private readonly unsaved = new Map<string, Draft>();

  constructor() {
    // A tab returns to its own place, and a new tab to the last of any.
    const place = read(PLACE, "sessionStorage") ?? read(PLACE);
    const { id, view } = isRecord(place) ? place : {};
    const found = this.find(id);
    this.current = found && isView(view) ? { ...found, view } : (this.drafts()[0] ?? examples[0]);
  }

  /** The newest first. */
  drafts(): Draft[] {
    const stored = keys().filter((key) => key.startsWith(DRAFT) && !this.unsaved.has(key));
    return [...stored.flatMap((id) => readDraft(id) ?? []), ...this.unsaved.values()].sort(
      (a, b) => b.saved - a.saved,
    );
  }

  isAllSaved(): boolean {
    return this.unsaved.size === 0;
  }

  open(id: string): void {
    this.moveTo(this.find(id) ?? this.current);
  }

  openLink(work: Work): void {
    const known = [...examples, ...this.drafts()].find((draft) => sameShader(draft, work));
    if (known) this.moveTo({ ...known, view: work.view });
    else
      this.save({ ...work, id: newId(), title: "From a link", saved: Date.now(), fromLink: true });
  }

  setView(view: Work["view"]): void {
    this.moveTo({ ...this.current, view });
  }

  edit(changes: Partial<Pick<Draft, "source" | "settings" | "fromLink">>): void {
    const { id, saved } = this.current;
    const isOurs = saved !== 0 && (this.unsaved.has(id) || readDraft(id)?.saved === saved);
    this.save({ ...this.current, ...changes, id: isOurs ? id : newId(), saved: Date.now() });
  }

  deleteCurrent(): void {
    remove(this.current.id);
    this.unsaved.delete(this.current.id);
    this.moveTo(this.drafts()[0] ?? examples[0]);
  }

  private find(id: unknown): Draft | undefined {
    if (typeof id !== "string") return undefined;
    return examples.find((example) => example.id === id) ?? this.unsaved.get(id) ?? readDraft(id);
  }

  private save(draft: Draft): void {
    if (write(draft.id, draft)) this.unsaved.delete(draft.id);
    else this.unsaved.set(draft.id, draft);
    this.moveTo(draft);
  }

  private moveTo(draft: Draft): void {
    this.current = draft;
    const place = { id: draft.id, view: draft.view };
    write(PLACE, place);
    write(PLACE, place, "sessionStorage");
  }
}
