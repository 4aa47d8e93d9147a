//! Attributes: where each may stand, and the arguments that it takes.

use std::ops::RangeInclusive;

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray, VariantNames};
use wgslc_syntax::tree::{self, Attribute};

use super::ModuleState;
use super::wording::count_of;
use crate::base::{Extension, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::{Reported, Resolved};
use crate::scope::foreign;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum AttributeName {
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
    // Those of extensions.
    Coherent,
    Color,
    EarlyDepthTest,
    Mesh,
    Payload,
    PerPrimitive,
    Task,
    Volatile,
}

impl AttributeName {
    fn argument_counts(self) -> RangeInclusive<usize> {
        use AttributeName::*;
        match self {
            Compute | Const | Fragment | Invariant | MustUse | Vertex => 0..=0,
            Align | Binding | BlendSrc | Group | Id | Location | Size | SubgroupSize => 1..=1,
            Coherent | PerPrimitive | Task | Volatile => 0..=0,
            Color | EarlyDepthTest | Mesh | Payload => 1..=1,
            Builtin | Interpolate => 1..=2,
            WorkgroupSize => 1..=3,
            // Filters check their own arguments, as directives have them too.
            Diagnostic => 0..=usize::MAX,
        }
    }

    fn extension(self) -> Option<Extension> {
        Some(match self {
            Self::Coherent => Extension::CoherentBuffers,
            Self::Volatile => Extension::VolatileBuffers,
            Self::Color => Extension::ChromiumExperimentalFramebufferFetch,
            Self::EarlyDepthTest => Extension::EarlyDepthTest,
            Self::Mesh | Self::Payload | Self::PerPrimitive | Self::Task => {
                Extension::WgpuMeshShader
            }
            _ => return None,
        })
    }

    fn home(self) -> &'static str {
        use AttributeName::*;
        match self {
            Align | Size | BlendSrc => "a structure member",
            Binding | Group => "a resource variable",
            Builtin | Interpolate | Invariant | Location => {
                "an entry point's parameter or result, or a structure member"
            }
            Compute | Fragment | Vertex | Task | Mesh | MustUse => "a function",
            Coherent | Volatile => "a `storage` variable",
            Color => "a fragment shader's input",
            EarlyDepthTest => "a fragment shader",
            Payload => "a task or mesh shader",
            PerPrimitive => "a mesh shader's output, or a fragment shader's input",
            SubgroupSize | WorkgroupSize => "a compute entry point",
            Const => "builtin functions only",
            Diagnostic => "a function, a block or a control flow statement",
            Id => "an `override`",
        }
    }
}

/// The attributes of one thing, each in its right place and with the right number of arguments.
#[derive(Clone, Copy, Default)]
pub struct Attributes<'a>([Option<&'a Attribute>; AttributeName::COUNT]);

impl<'a> Attributes<'a> {
    pub fn get(&self, name: AttributeName) -> Option<&'a Attribute> {
        self.0[name as usize]
    }

    pub fn span(&self, name: AttributeName) -> Option<Span> {
        self.get(name).map(|attribute| attribute.span)
    }
}

impl<'a> ModuleState<'a> {
    /// Sorts out the attributes of `owner`, such as "a parameter", which may have `allowed`.
    pub fn attributes(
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
    pub fn check_attributes(
        &mut self,
        list: tree::Attributes,
        allowed: &[AttributeName],
        owner: &str,
    ) {
        if !list.is_empty() {
            self.attributes(list, allowed, owner).ok();
        }
    }

    pub fn no_attributes(&mut self, list: tree::Attributes, owner: &str) {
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
                ErrorCode::UnknownAttribute,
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
        if let Some(extension) = name.extension() {
            self.require(extension, span)?;
        }
        if let Some(first) =
            found.0[name as usize].replace(attribute).filter(|_| name != AttributeName::Diagnostic)
        {
            let problem = Problem::error(
                ErrorCode::DuplicateAttribute,
                span,
                format!("`@{text}` is given twice"),
            );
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
        Err(self.error(ErrorCode::InvalidAttribute, span, message))
    }

    pub fn misplaced(&mut self, name: AttributeName, span: Span, owner: &str) -> Reported {
        let message = format!("`@{}` cannot be applied to {owner}", name.into_str());
        self.report(
            Problem::error(ErrorCode::MisplacedAttribute, span, message)
                .note(format!("it belongs on {}", name.home())),
        )
    }

    pub fn arguments_of(&self, attribute: &Attribute) -> &'a [tree::ExprId] {
        &self.tree.expr_lists[attribute.args.unwrap_or_default()]
    }

    /// An argument that is one of the words of `T`, which no declaration can shadow.
    pub fn word<T: VariantNames + VariantArray + Copy>(
        &mut self,
        expr: tree::ExprId,
        what: &str,
    ) -> Resolved<T> {
        let position = self.choose_word(expr, what, <T as VariantNames>::VARIANTS)?;
        Ok(<T as VariantArray>::VARIANTS[position])
    }

    pub fn choose_word(
        &mut self,
        expr: tree::ExprId,
        what: &str,
        words: &[&str],
    ) -> Resolved<usize> {
        let span = self.tree.span(expr);
        let position = words.iter().position(|&word| word == self.text(span));
        position.ok_or_else(|| self.unknown_word(ErrorCode::InvalidAttribute, span, what, words))
    }
}
