//! Gives constants back the names that the source has for them.
//!
//! A `const` is declared once for each type that it is used at, always at module scope. An
//! expression of constants has been evaluated by WGSL's rules, which the target might not follow,
//! so its value is written, with the expression in a comment.
//!
//! ```text
//! case CMD_FILL: { angle = 6.2831855f /* 2.0 * PI */;
//! ```

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::{Identifier, Namer, Printer};
use crate::ast::{Constructs, Function, Shader, StmtKind, walk_stmts};
use crate::base::{Arrange, Span};
use crate::types::{Mention, Name, Value, Wording};

/// A `const`, at the type of one of its uses.
#[derive(Clone, Copy)]
pub struct NamedConstant {
    name: Name,
    value: Value,
    /// Whether it has the bits of a negative number, for arithmetic that wraps.
    is_reinterpreted: bool,
}

impl NamedConstant {
    /// What the constant `value` at `span` stands for, or is a splat of.
    #[inline]
    pub fn at(shader: &Shader, value: Value, span: Span) -> Option<Self> {
        Self::of(shader, value, mention_at(shader, span)?)
    }

    fn of(shader: &Shader, value: Value, mention: &Mention) -> Option<Self> {
        let Wording::Name { name, is_scalar } = mention.wording else { return None };
        let is_reinterpreted = value.ty != mention.value.ty
            && shader.constants.lanes(mention.value).any(|lane| lane.as_int() < 0);
        let value = if is_scalar { shader.constants.as_splat(value)? } else { value };
        Some(Self { name, value, is_reinterpreted })
    }

    pub fn is_scalar(self) -> bool {
        self.value.ty.is_scalar()
    }

    /// Adds those that select a case in `function`.
    pub fn find_selectors(shader: &Shader, function: &Function, found: &mut Vec<Self>) {
        if shader.constants.mentions.is_empty() || !function.constructs.contains(Constructs::SWITCH)
        {
            return;
        }
        walk_stmts(&function.body, &mut |stmt| {
            let StmtKind::Switch { cases, .. } = &stmt.kind else { return };
            let selectors = cases.iter().flat_map(|case| case.selectors(&shader.constants));
            found.extend(selectors.filter_map(|(value, span)| Self::at(shader, value, span)));
        });
    }
}

#[inline]
fn mention_at(shader: &Shader, span: Span) -> Option<&Mention> {
    shader.constants.mentions.at(span).filter(|_| !shader.strip_names)
}

/// The spelling of each, by its name in the source and its value, in the order of the source.
pub type ConstantNames<'a> = IndexMap<(&'a str, Value), Identifier, RandomState>;

/// The first type that a `const` is used at gets its name, and any other a suffix as well.
pub fn name_constants<'a>(
    shader: &'a Shader,
    used: &[NamedConstant],
    namer: &mut Namer,
) -> ConstantNames<'a> {
    let (mut names, mut used, mut last) = (ConstantNames::default(), used.to_vec(), None);
    used.arrange_by_key(|it| (it.name.span(), it.is_reinterpreted));
    for NamedConstant { name, value, is_reinterpreted } in used {
        let (text, is_first) = (shader.names.text(name), last.replace(name) != Some(name));
        names.entry((text, value)).or_insert_with(|| match value.ty.scalar() {
            Some(scalar) if is_reinterpreted || !is_first => {
                namer.claim(&[text.trim_end_matches('_'), "_", scalar.into_str()].concat())
            }
            _ => namer.claim(text),
        });
    }
    names
}

impl Printer<'_> {
    /// Declares each after `qualifier`, such as `static const`.
    pub(super) fn named_constants(&mut self, qualifier: &str) {
        let Some(constants) = self.names.constants.take() else { return };
        self.paragraph();
        for (&(_, value), &name) in &constants {
            self.constant_declaration(qualifier, name, value);
        }
        self.names.constants = Some(constants);
    }

    pub(super) fn is_mention(&self, span: Span) -> bool {
        mention_at(self.shader, span).is_some()
    }

    /// Writes a constant as nearly as the source has it at `span`.
    #[inline(always)]
    pub(super) fn mentioned(&mut self, value: Value, span: Span) {
        match mention_at(self.shader, span) {
            None => self.value(value),
            Some(mention) => self.as_worded(value, mention),
        }
    }

    #[inline(never)]
    fn as_worded(&mut self, value: Value, mention: &Mention) {
        let names = &self.shader.names;
        if let Some(constant) = NamedConstant::of(self.shader, value, mention)
            && let Some(constants) = &self.names.constants
            && let Some(&name) = constants.get(&(names.text(constant.name), constant.value))
        {
            return match constant.value.ty == value.ty {
                true => self.name(name),
                false => self.bracketed(self.notation.splat, value.ty, |this| this.name(name)),
            };
        }
        self.value(value);
        if let Wording::Expression(span) = mention.wording
            && let text = names.text(Name::Declared(span))
            && fits_in_comment(text)
        {
            self.write_all(&[" /* ", text, " */"]);
        }
    }
}

/// Whether `text` is one line of GLSL's characters, with no comment of its own.
fn fits_in_comment(text: &str) -> bool {
    text.bytes().all(|it| it.is_ascii_alphanumeric() || b" !%&()*+,-./:<=>[]^_|~".contains(&it))
        && !text.as_bytes().array_windows().any(|pair| matches!(pair, b"/*" | b"*/" | b"//"))
}
