// Highlighting. Colours need only words, so one small tokenizer serves every language on the page.

import { StreamLanguage, type StringStream } from "@codemirror/language";
import type { Format } from "../formats";

interface Vocabulary {
  keywords: string;
  types: RegExp;
  /** Attributes and directives. */
  meta: RegExp;
  commentsNest?: boolean;
}

const NUMBER = /^(0x[\da-f.]+(p[+-]?\d+)?|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)\w*/i;
const STRING = /^"([^"\\]|\\.)*"/;

function withBraces({ keywords, types, meta, commentsNest = false }: Vocabulary) {
  const keywordSet = new Set(keywords.split(/\s+/));

  function blockComment(stream: StringStream, state: { comments: number }): string {
    while (state.comments > 0 && !stream.eol()) {
      if (stream.match("*/")) state.comments--;
      else if (commentsNest && stream.match("/*")) state.comments++;
      else stream.next();
    }
    return "comment";
  }

  return StreamLanguage.define({
    startState: () => ({ comments: 0, brackets: 0 }),
    token(stream, state) {
      if (state.comments === 0 && stream.match("/*")) state.comments = 1;
      if (state.comments > 0) return blockComment(stream, state);
      if (stream.eatSpace()) return null;
      if (stream.match(/^\/\/.*/)) return "comment";
      if (stream.match(meta)) return "meta";
      if (stream.match(NUMBER)) return "number";
      if (stream.match(STRING)) return "string";
      if (stream.match(/^\p{XID_Continue}+/u)) {
        if (keywordSet.has(stream.current())) return "keyword";
        if (types.test(stream.current())) return "typeName";
        return stream.peek() === "(" ? "labelName" : null;
      }
      if (stream.eat(/[{([]/)) state.brackets++;
      else if (stream.eat(/[})\]]/)) state.brackets = Math.max(0, state.brackets - 1);
      else stream.next();
      return null;
    },
    indent: ({ brackets }, after, { unit }) =>
      Math.max(0, brackets - Number(/^[})\]]/.test(after))) * unit,
    languageData: {
      commentTokens: { line: "//" },
      indentOnInput: /^\s*[})\]]$/,
      closeBrackets: { brackets: ["(", "[", "{"] },
    },
  });
}

const COMMON =
  "break case const continue default else false for if return struct switch true while";

export const wgsl = withBraces({
  keywords: `${COMMON} alias const_assert continuing diagnostic discard enable fn let loop override requires var`,
  types:
    /^(bool|[fiu](16|32|64)|vec[234][fhiu]?|mat[234]x[234][fh]?|array|atomic|ptr|sampler(_comparison)?|texture_\w+|[A-Z]\w*[a-z]\w*)$/,
  meta: /^(@\w+|#\w+)/,
  commentsNest: true,
});

const cFamily = withBraces({
  keywords: `${COMMON} buffer cbuffer constant device discard do fragment groupshared highp in inline inout kernel layout
    namespace out precision register shared static template thread threadgroup typedef uniform using vertex`,
  types:
    /^(void|(packed_)?(bool|u?int|u?char|u?short|float|half|double)(\d+_t)?([234](x[234])?)?|[biu]?vec[234]|mat[234](x[234])?|[iu]?(sampler|texture|image)(\d\w*)?|[A-Z][a-z]\w*)$/,
  meta: /^(#\s*\w+|\[\[.*?\]\])/,
});

const hostLanguage = withBraces({
  keywords: `${COMMON} as class export fn function impl interface let mod mut new of pub readonly self this type use`,
  types: /^(bool|boolean|number|string|void|usize|[fiu](8|16|32|64)|[A-Z]\w*[a-z]\w*)$/,
  meta: /^#!?\[.*\]/,
});

const assembly = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^;.*/)) return "comment";
    if (stream.match(STRING)) return "string";
    if (stream.match(/^%\w+/)) return null;
    if (stream.match(NUMBER)) return "number";
    if (stream.match(/^Op\w+/)) return "keyword";
    if (stream.match(/^[A-Z]\w*/)) return "typeName";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});

export const languages: Record<Format, StreamLanguage<unknown>> = {
  spvasm: assembly,
  dxilasm: assembly,
  msl: cFamily,
  hlsl: cFamily,
  glsl: cFamily,
  c: cFamily,
  wgsl,
  typescript: hostLanguage,
  rust: hostLanguage,
};
