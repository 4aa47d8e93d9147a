//! Shapes: WGSL with parts that repeat, so that a short input stands for a large shader.
//!
//! `«TEXT»` repeats TEXT as often as makes the shader the size that is wanted, and `«40|TEXT»`
//! 40 times. In TEXT, `$` is the number of the repetition, from 0, and `$+` the next number.

use std::fmt::Write;

use fastrand::Rng;

enum Part<'a> {
    Text(&'a str),
    /// The number of the repetition, plus this.
    Number(usize),
    Repeat(Option<usize>, Vec<Part<'a>>),
}

/// The shader of about `size` bytes that `shape` stands for, if it can be so small.
pub fn expand(mut shape: &str, size: usize) -> Option<String> {
    let parts = parse(&mut shape);
    let at_scale = |scale| {
        let (mut text, mut steps) = (String::new(), 4 * size);
        write(&parts, scale, 0, &mut text, &mut steps, size).map(|()| text)
    };
    let (mut fitting, mut excessive, mut text) = (1, size, at_scale(1)?);
    while excessive - fitting > 1 + fitting / 16 {
        let scale = (fitting * excessive).isqrt().max(fitting + 1);
        match at_scale(scale) {
            Some(larger) => (fitting, text) = (scale, larger),
            None => excessive = scale,
        }
    }
    Some(text)
}

/// Makes a stretch of one line repeat, and perhaps numbers a name in it wherever that is used.
pub fn add_repetition(shape: &str, rng: &mut Rng) -> String {
    let ends: Vec<_> =
        shape.match_indices([';', '{', '}', ',', '(', '\n']).map(|it| it.0 + 1).collect();
    let first = rng.usize(..=ends.len());
    let (Some(&start), Some(&end)) = (ends.get(first), ends.get(first + rng.usize(1..6))) else {
        return shape.to_owned();
    };
    let mut stretch = shape[start..end].to_owned();
    let words = shape[start..end].split(|letter: char| !letter.is_alphanumeric());
    let kept = match rng.choice(words.filter(|word| !word.is_empty()).collect::<Vec<_>>()) {
        Some(word) if rng.bool() => {
            stretch = stretch.replacen(word, &format!("{word}$"), rng.usize(1..4));
            &shape[start..end]
        }
        _ => "",
    };
    let count = ["", "", "", "12|", "60|", "180|"][rng.usize(..6)];
    format!("{}{kept}«{count}{stretch}»{}", &shape[..start], &shape[end..])
}

/// Reads up to the end of the current repetition.
fn parse<'a>(rest: &mut &'a str) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    loop {
        let next = ["«", "»", "$+", "$"].into_iter().filter_map(|it| Some((rest.find(it)?, it)));
        let (at, token) = next.min_by_key(|&(at, _)| at).unwrap_or((rest.len(), ""));
        parts.push(Part::Text(&rest[..at]));
        *rest = &rest[at + token.len()..];
        match token {
            "$" | "$+" => parts.push(Part::Number(token.len() - 1)),
            "«" => {
                let counted =
                    rest.split_once('|').and_then(|(n, text)| Some((n.parse().ok()?, text)));
                *rest = counted.map_or(*rest, |(_, text)| text);
                parts.push(Part::Repeat(counted.map(|(count, _)| count), parse(rest)));
            }
            _ => return parts,
        }
    }
}

/// Fails past `size` bytes, or past `steps` repetitions, which may be of nothing.
fn write(
    parts: &[Part],
    scale: usize,
    number: usize,
    text: &mut String,
    steps: &mut usize,
    size: usize,
) -> Option<()> {
    for part in parts {
        match part {
            Part::Text(piece) => text.push_str(piece),
            Part::Number(offset) => write!(text, "{}", number + offset).ok()?,
            Part::Repeat(count, inner) => (0..count.unwrap_or(scale))
                .try_for_each(|number| write(inner, scale, number, text, steps, size))?,
        }
    }
    *steps = steps.checked_sub(1)?;
    (text.len() <= size).then_some(())
}
