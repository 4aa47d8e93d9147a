// The compiler's diagnostics in the shape of `GPUCompilationMessage`.

import type { Diagnostic, SourceLocation } from "./protocol.js";
import type { Message, Place } from "./types.js";

export function toMessage(diagnostic: Diagnostic): Message {
  const { severity, message, code, help, notes, labels, replacement } = diagnostic;
  return {
    type: severity,
    message,
    ...place(diagnostic.location),
    code: code ?? "",
    help,
    notes,
    labels: labels.map((label) => ({ ...place(label.location), message: label.message })),
    fix: replacement && { ...place(replacement.location), text: replacement.text },
  };
}

function place(location: SourceLocation | null): Place {
  if (location === null) return { file: null, lineNum: 0, linePos: 0, offset: 0, length: 0 };
  const { position, offset, length } = location.utf16;
  return { file: location.source, lineNum: location.line, linePos: position, offset, length };
}

/** A diagnostic about no place in a shader. */
export function unplaced(
  severity: Diagnostic["severity"],
  code: string | null,
  message: string,
): Diagnostic {
  const rest = { location: null, labels: [], notes: [], help: null, replacement: null };
  return { severity, code, message, ...rest };
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
