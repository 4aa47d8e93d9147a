//! Attributes: where each may stand, and the arguments that it takes.

use std::ops::RangeInclusive;

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray, VariantNames};
use wgslc_syntax::tree::{self, Attribute, DeclarationKind};

use super::wording::count_of;
use super::{Reported, Resolved, Resolver, foreign};
use crate::ast::*;
use crate::diagnostics::{Code, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub(super) enum AttributeName {
    Align,
    Binding,
    BlendSrc,
    Builtin,
    Compute,
    Const,
    Diagnostic,
    Fragment,
    Group,
    Id,
    Interpolate,
    Invariant,
    Location,
    MustUse,
    Size,
    SubgroupSize,
    Vertex,
    WorkgroupSize,
}

impl AttributeName {
    fn argument_counts(self) -> RangeInclusive<usize> {
        use AttributeName::*;
        match self {
            Compute | Const | Fragment | Invariant | MustUse | Vertex => 0..=0,
            Align | Binding | BlendSrc | Group | Id | Location | Size | SubgroupSize => 1..=1,
            Builtin | Interpolate => 1..=2,
            WorkgroupSize => 1..=3,
            // Filters check their own arguments, as directives have them too.
            Diagnostic => 0..=usize::MAX,
        }
    }

    fn home(self) -> &'static str {
        use AttributeName::*;
        match self {
            Align | Size | BlendSrc => "a structure member",
            Binding | Group => "a resource variable",
            Builtin | Interpolate | Invariant | Location => {
                "an entry point's parameter or result, or a structure member"
            }
            Compute | Fragment | Vertex | MustUse => "a function",
            SubgroupSize | WorkgroupSize => "a compute entry point",
            Const => "builtin functions only",
            Diagnostic => "a function, a block or a control flow statement",
            Id => "an `override`",
        }
    }
}

/// The attributes of one thing, each in its right place and with the right number of arguments.
#[derive(Clone, Copy, Default)]
pub(super) struct Attributes<'a>([Option<&'a Attribute>; AttributeName::COUNT]);

impl<'a> Attributes<'a> {
    pub fn get(&self, name: AttributeName) -> Option<&'a Attribute> {
        self.0[name as usize]
    }

    pub fn span(&self, name: AttributeName) -> Option<Span> {
        self.get(name).map(|attribute| attribute.span)
    }
}

impl<'a> Resolver<'a> {
    /// Sorts out the attributes of `owner`, such as "a parameter", which may have `allowed`.
    pub(super) fn attributes(
        &mut self,
        list: tree::Attributes,
        allowed: &[AttributeName],
        owner: &str,
    ) -> Resolved<Attributes<'a>> {
        let mut found = Attributes::default();
        let mut verdict = Ok(());
        for attribute in &self.tree.attributes[list] {
            verdict = self.add_attribute(&mut found, attribute, allowed, owner).and(verdict);
        }
        verdict.map(|()| found)
    }

    /// Checks attributes that can have no effect on what they are attached to.
    #[inline]
    pub(super) fn check_attributes(
        &mut self,
        list: tree::Attributes,
        allowed: &[AttributeName],
        owner: &str,
    ) {
        if !list.is_empty() {
            self.attributes(list, allowed, owner).ok();
        }
    }

    pub(super) fn no_attributes(&mut self, list: tree::Attributes, owner: &str) {
        self.check_attributes(list, &[], owner);
    }

    fn add_attribute(
        &mut self,
        found: &mut Attributes<'a>,
        attribute: &'a Attribute,
        allowed: &[AttributeName],
        owner: &str,
    ) -> Resolved<()> {
        let (text, span) = (self.text(attribute.name.span), attribute.span);
        let Ok(name) = text.parse::<AttributeName>() else {
            let problem = Problem::error(
                Code::UnknownAttribute,
                attribute.name.span,
                format!("`@{text}` is not an attribute"),
            );
            return Err(self.report(match foreign::unsupported_attribute(text) {
                Some(advice) => advice.add_to(problem, attribute.name.span),
                None => problem.did_you_mean(text, AttributeName::VARIANTS.iter().copied()),
            }));
        };
        if !allowed.contains(&name) {
            return Err(self.misplaced(name, span, owner));
        }
        if let Some(first) =
            found.0[name as usize].replace(attribute).filter(|_| name != AttributeName::Diagnostic)
        {
            let problem =
                Problem::error(Code::DuplicateAttribute, span, format!("`@{text}` is given twice"));
            return Err(self.report(problem.label(first.span, "first given here")));
        }
        let counts = name.argument_counts();
        let message = match (*counts.start(), *counts.end()) {
            (0, 0) if attribute.args.is_some() => {
                format!("`@{text}` takes no arguments, and no parentheses")
            }
            _ if counts.contains(&attribute.args.unwrap_or_default().len()) => return Ok(()),
            (least, most) if least == most => {
                format!("`@{text}` takes {}", count_of(most, "argument"))
            }
            (least, most) => format!("`@{text}` takes {least} to {most} arguments"),
        };
        Err(self.error(Code::InvalidAttribute, span, message))
    }

    #[cold]
    pub(super) fn misplaced(&mut self, name: AttributeName, span: Span, owner: &str) -> Reported {
        let message = format!("`@{}` cannot be applied to {owner}", name.into_str());
        self.report(
            Problem::error(Code::MisplacedAttribute, span, message)
                .note(format!("it belongs on {}", name.home())),
        )
    }

    pub(super) fn arguments_of(&self, attribute: &Attribute) -> &'a [tree::ExprId] {
        &self.tree.expr_lists[attribute.args.unwrap_or_default()]
    }

    /// The argument of the attribute `name`, if it is given: a constant integer within `range`.
    pub(super) fn integer_attribute(
        &mut self,
        attributes: &Attributes,
        name: AttributeName,
        range: RangeInclusive<u32>,
    ) -> Resolved<Option<u32>> {
        let Some(attribute) = attributes.get(name) else { return Ok(None) };
        let argument = self.arguments_of(attribute)[0];
        let operand = self.integer(argument)?;
        let value = self.require_constant(operand, "this attribute's argument")?.as_int();
        let bound = match u32::try_from(value) {
            Ok(value) if range.contains(&value) => return Ok(Some(value)),
            _ if value < i64::from(*range.start()) => format!("at least {}", range.start()),
            _ => format!("at most {}", range.end()),
        };
        let message = format!("`@{}` must be {bound}, but is {value}", name.into_str());
        Err(self.error(Code::InvalidAttribute, self.span(argument), message))
    }

    /// An argument that is one of the words of `T`, which no declaration can shadow.
    pub(super) fn word<T: VariantNames + VariantArray + Copy>(
        &mut self,
        expr: tree::ExprId,
        what: &str,
    ) -> Resolved<T> {
        let position = self.choose_word(expr, what, <T as VariantNames>::VARIANTS)?;
        Ok(<T as VariantArray>::VARIANTS[position])
    }

    pub(super) fn choose_word(
        &mut self,
        expr: tree::ExprId,
        what: &str,
        words: &[&str],
    ) -> Resolved<usize> {
        let span = self.span(expr);
        let position = words.iter().position(|&word| word == self.text(span));
        position.ok_or_else(|| self.unknown_word(Code::InvalidAttribute, span, what, words))
    }

    /// The attribute arguments in a structure that are words rather than names, in order.
    pub(super) fn attribute_words(&self, declaration: &tree::Declaration) -> Vec<tree::ExprId> {
        let DeclarationKind::Struct { members, .. } = declaration.kind else { return Vec::new() };
        let takes_words = |attribute: &&Attribute| {
            matches!(
                self.text(attribute.name.span).parse(),
                Ok(AttributeName::Builtin | AttributeName::Interpolate)
            )
        };
        let attributes = self.tree.fields[members]
            .iter()
            .flat_map(|member| &self.tree.attributes[member.attributes]);
        attributes
            .filter(takes_words)
            .flat_map(|attribute| self.arguments_of(attribute))
            .copied()
            .collect()
    }
}
