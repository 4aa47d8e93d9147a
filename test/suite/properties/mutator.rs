//! Edits WGSL by lines and by tokens, so that much of what comes out is still valid.
//!
//! The fuzzers in `test/fuzz` share this file.

use fastrand::Rng;

/// Words and signs that the inputs would rarely put where a mutation does.
const SURPRISES: &str = "0 -1 0x7fffffff 4294967295u 1e38 1h 1li 1lu 1lf true f16 i64 u64 f64 vec3u \
    mat3x2f & * % << && ( { } return break continue discard const let var override é \u{2028}";

/// Statements to put a line in, at the `$`.
const WRAPPERS: &[&str] = &[
    "for (var turn = 0; turn < 2; turn++) { $ }",
    "loop { continuing { $ break if true; } }",
    "loop { switch 0 { case 1 { continue; } default { $ } } break; }",
    "if false {} else if true { $ }",
];

/// Makes one edit. New lines and words come from `donor`, which may be `source` itself.
pub fn mutate(source: &str, donor: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<_> = source.split('\n').map(String::from).collect();
    let [line, other] = [(); 2].map(|()| rng.usize(..lines.len()));
    let donated: Vec<_> = donor.split('\n').collect();
    match rng.u8(..10) {
        0 => lines.swap(line, other),
        1 => lines.insert(line, donated[rng.usize(..donated.len())].to_owned()),
        2 => lines[line] = WRAPPERS[rng.usize(..WRAPPERS.len())].replace('$', &lines[line]),
        3 => lines[line].clear(),
        4 => lines[line] = replace_token(&lines[line], SURPRISES.split(' ').collect(), rng),
        5 | 6 => lines[line] = replace_argument(&lines[line], donor, rng),
        _ => lines[line] = replace_token(&lines[line], tokens(donor), rng),
    }
    lines.join("\n")
}

/// Swaps a word for a word, or a sign for a sign.
fn replace_token<'a>(line: &'a str, mut vocabulary: Vec<&'a str>, rng: &mut Rng) -> String {
    let mut tokens = tokens(line);
    if let Some(token) = rng.choice(&mut tokens) {
        vocabulary.retain(|other| is_word(other) == is_word(token));
        *token = rng.choice(vocabulary).unwrap_or_default();
    }
    tokens.concat()
}

/// Swaps what stands in a pair of brackets for what stands in another, which nests expressions.
fn replace_argument(line: &str, donor: &str, rng: &mut Rng) -> String {
    let mut line = line.to_owned();
    if let (Some(old), Some(new)) = (rng.choice(bracketed(&line)), rng.choice(bracketed(donor))) {
        line.replace_range(old, &donor[new]);
    }
    line
}

fn bracketed(text: &str) -> Vec<std::ops::Range<usize>> {
    let (mut starts, mut ranges) = (Vec::new(), Vec::new());
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'(' | b'[' => starts.push(at + 1),
            b')' | b']' => ranges.extend(starts.pop().map(|start| start..at)),
            _ => {}
        }
    }
    ranges
}

fn is_word(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_alphanumeric() || letter == '_')
}

/// Words, and single characters between them.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let mut starts = text.char_indices().map(|(at, _)| at);
        let word_length = starts.find(|&at| !is_word(&text[at..])).unwrap_or(text.len());
        let (token, rest) = text.split_at(word_length.max(first.len_utf8()));
        tokens.push(token);
        text = rest;
    }
    tokens
}
