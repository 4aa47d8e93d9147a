// The picture of each structure: rows of 16 bytes, with a colour for each member.

import type { Reflection } from "wgslc";
import { count, element, table } from "../dom";
import { Layouts, type Piece, type Structure } from "./pieces";

const ROW = 16;
const COLORS = 6;
const MOST_STRUCTURES = 100;

export function layoutSheet({ structs }: Reflection): HTMLElement[] {
  if (structs.length === 0)
    return [element("p", { className: "empty" }, "The shader has no structure to lay out.")];
  const layouts = new Layouts(structs);
  const figures = structs.slice(0, MOST_STRUCTURES).map((structure) => figure(structure, layouts));
  const rest = structs.length - figures.length;
  return rest > 0
    ? [...figures, element("p", { className: "empty" }, `And ${count(rest, "more structure")}.`)]
    : figures;
}

function figure(structure: Structure, layouts: Layouts): HTMLElement {
  const { name, size, align, members } = structure;
  const padding = layouts.padding(structure);
  const facts = `${count(size, "byte")}, aligned to ${align}, with ${padding ? count(padding, "byte") + " of" : "no"} padding`;
  const last = members.at(-1)?.type_info;
  const stride = last?.kind === "array" && last.count === null && last.stride;
  const pieces = layouts.pieces(structure);
  const ariaLabel = pieces.map(describe).join("; ");

  const details = element("details", {}, element("summary", {}, count(members.length, "member")));
  details.addEventListener("toggle", () => details.append(memberTable(structure)), { once: true });
  return element(
    "figure",
    {},
    element(
      "figcaption",
      {},
      element("h3", {}, element("code", {}, name)),
      element("span", { className: "detail" }, facts),
    ),
    element("div", { className: "bytes", role: "img", ariaLabel }, ...pieces.flatMap(cells)),
    stride !== false &&
      element("p", { className: "detail" }, `Each further element takes ${count(stride, "byte")}.`),
    details,
  );
}

function memberTable({ members }: Structure): HTMLElement {
  const code = (text: string) => element("code", {}, text);
  return table(
    ["Member", "Type", "Offset", "Size", "Alignment"],
    members.map(({ name, type, offset, size, align }) => [
      code(name),
      code(type),
      ...[offset, size, align].map(String),
    ]),
  );
}

function describe({ label, start, end }: Piece): string {
  return `${label}: ${count(end - start, "byte")} at ${start}`;
}

/** A piece's cell in each row that it reaches. Its whole rows are drawn as one. */
function cells(piece: Piece): HTMLElement[] {
  const made: HTMLElement[] = [];
  const className =
    piece.member === null ? "piece padding" : `piece color-${piece.member % COLORS}`;
  for (let at = piece.start; at < piece.end;) {
    const column = at % ROW;
    const wholeRows = column === 0 ? Math.floor((piece.end - at) / ROW) : 0;
    const bytes = wholeRows * ROW || Math.min(ROW - column, piece.end - at);
    const label = element("span", {}, bytes < 8 ? piece.label.replace(/.*\./, ".") : piece.label);
    const cell = element(
      "div",
      { className, title: describe(piece) },
      label,
      element("small", {}, String(bytes)),
    );
    cell.classList.toggle("tall", wholeRows > 1);
    cell.style.gridColumn = `${column + 2} / span ${Math.min(bytes, ROW)}`;
    if (column === 0) made.push(element("div", { className: "offset" }, String(at)));
    made.push(cell);
    at += bytes;
  }
  return made;
}
