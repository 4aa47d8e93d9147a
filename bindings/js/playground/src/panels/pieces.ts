// Cuts a structure into the runs of bytes that its picture shows.

import type { Reflection } from "wgslc";

export type Structure = Reflection["structs"][number];
type Member = Structure["members"][number];
type ShaderType = Member["type_info"];

export interface Piece {
  start: number;
  end: number;
  /** A path such as `lights[0].color`. */
  label: string;
  /** The index of the member that it is part of, or `null` for padding. */
  member: number | null;
}

/** A structure may have billions of parts. Beyond these counts, the rest is one piece. */
const MOST_PIECES = 128;
const MOST_ELEMENTS = 4;

export class Layouts {
  private readonly structures: Map<string, Structure>;
  private readonly dataSizes = new Map<string, number>();

  constructor(structures: Structure[]) {
    this.structures = new Map(structures.map((structure) => [structure.name, structure]));
  }

  /** All the bytes that hold nothing, at any depth. A runtime-sized array counts as one element. */
  padding({ name, size }: Structure): number {
    return size - this.dataSize({ kind: "struct", name });
  }

  /** They cover the whole structure, in order. */
  pieces(structure: Structure): Piece[] {
    const pieces: Piece[] = [];
    const padTo = (end: number) => {
      const start = pieces.at(-1)?.end ?? 0;
      if (start < end) pieces.push({ start, end, label: "padding", member: null });
    };
    const add = (start: number, size: number, label: string, member: number) => {
      padTo(start);
      pieces.push({ start, end: start + size, label, member });
    };

    const visitMembers = (
      { members, size }: Structure,
      start: number,
      path: string,
      owner?: number,
    ) => {
      for (const [index, { name, offset, type_info }] of members.entries()) {
        if (pieces.length >= MOST_PIECES) {
          add(start + offset, size - offset, `${path}${name} and the rest`, owner ?? index);
          break;
        }
        visit(type_info, start + offset, path + name, owner ?? index);
      }
    };
    const visit = (type: ShaderType, start: number, path: string, member: number): void => {
      const inner = type.kind === "struct" && this.structures.get(type.name);
      const row = elementsOf(type);
      if (inner) {
        visitMembers(inner, start, `${path}.`, member);
      } else if (row && pieces.length < MOST_PIECES) {
        const shown = row.count > MOST_ELEMENTS ? 2 : row.count;
        for (let index = 0; index < shown; index++)
          visit(row.element, start + index * row.stride, `${path}[${index}]`, member);
        const rest = row.count - shown;
        if (rest > 0)
          add(
            start + shown * row.stride,
            rest * row.stride,
            `${path}[${shown}…${row.count - 1}]`,
            member,
          );
      } else {
        add(start, row ? row.count * row.stride : this.dataSize(type), path, member);
      }
    };

    visitMembers(structure, 0, "");
    padTo(structure.size);
    return pieces;
  }

  private dataSize(type: ShaderType): number {
    const row = elementsOf(type);
    if (row) return row.count * this.dataSize(row.element);
    if (type.kind === "atomic") return this.dataSize(type.element);
    if (type.kind === "scalar") return Number(/\d+/.exec(type.scalar)?.[0] ?? 32) / 8;
    if (type.kind === "vector")
      return type.width * this.dataSize({ kind: "scalar", scalar: type.scalar });
    if (type.kind !== "struct") return 0;
    const members = this.structures.get(type.name)?.members ?? [];
    const size =
      this.dataSizes.get(type.name) ??
      members.reduce((sum, { type_info }) => sum + this.dataSize(type_info), 0);
    this.dataSizes.set(type.name, size);
    return size;
  }
}

/** An array's elements, or a matrix's columns. */
function elementsOf(
  type: ShaderType,
): { element: ShaderType; count: number; stride: number } | undefined {
  if (type.kind === "array") return { ...type, count: type.count ?? 1 };
  if (type.kind !== "matrix") return undefined;
  return {
    element: { kind: "vector", scalar: type.scalar, width: type.rows },
    count: type.columns,
    stride: type.stride,
  };
}
