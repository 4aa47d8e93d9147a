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
#[derive(Clone, Copy)]
pub struct Attributes<'a> {
    list: &'a [Attribute],
    /// By name, one more than its position in the list, or 0.
    ordinals: [u32; AttributeName::COUNT],
}

impl<'a> Attributes<'a> {
    pub fn count(&self) -> usize {
        self.list.len()
    }

    #[inline]
    pub fn get(&self, name: AttributeName) -> Option<&'a Attribute> {
        self.list.get((self.ordinals[name as usize] as usize).wrapping_sub(1))
    }

    #[inline]
    pub fn span(&self, name: AttributeName) -> Option<Span> {
        self.get(name).map(|attribute| attribute.span)
    }
}

impl<'a> ModuleState<'a> {
    /// Sorts out the attributes of `owner`, such as "a parameter", which may have `allowed`.
    #[inline(always)]
    pub fn attributes(
        &mut self,
        list: tree::Attributes,
        allowed: &[AttributeName],
        owner: &str,
    ) -> Resolved<Attributes<'a>> {
        let mut found = Attributes { list: &self.tree.attributes[list], ordinals: [0; _] };
        let allowed = allowed.iter().fold(0, |mask, &name| mask | 1 << name as u32);
        self.sort_attributes(&mut found, allowed, owner)?;
        Ok(found)
    }

    /// `allowed` has a bit for each name.
    #[inline(never)]
    fn sort_attributes(
        &mut self,
        found: &mut Attributes,
        allowed: u32,
        owner: &str,
    ) -> Resolved<()> {
        let mut verdict = Ok(());
        for (ordinal, attribute) in (1..).zip(found.list) {
            verdict = self.add_attribute(found, ordinal, attribute, allowed, owner).and(verdict);
        }
        verdict
    }

    /// Checks attributes that can have no effect on what they are attached to.
    #[inline]
    pub fn check_attributes(
        &mut self,
        list: tree::Attributes,
        allowed: &[AttributeName],
        owner: &str,
    ) {
        if !list.is_empty() {
            self.check_some_attributes(list, allowed, owner);
        }
    }

    #[cold]
    fn check_some_attributes(
        &mut self,
        list: tree::Attributes,
        allowed: &[AttributeName],
        owner: &str,
    ) {
        self.attributes(list, allowed, owner).ok();
    }

    pub fn no_attributes(&mut self, list: tree::Attributes, owner: &str) {
        self.check_attributes(list, &[], owner);
    }

    #[inline]
    fn add_attribute(
        &mut self,
        found: &mut Attributes,
        ordinal: u32,
        attribute: &Attribute,
        allowed: u32,
        owner: &str,
    ) -> Resolved<()> {
        let Ok(name) = self.text(attribute.name.span).parse::<AttributeName>() else {
            return Err(self.unknown_attribute(attribute.name.span));
        };
        if allowed >> name as u32 & 1 == 0 {
            return Err(self.misplaced(name, attribute.span, owner));
        }
        if let Some(extension) = name.extension() {
            self.require(extension, attribute.span)?;
        }
        let earlier = found.get(name);
        found.ordinals[name as usize] = ordinal;
        if let Some(first) = earlier.filter(|_| name != AttributeName::Diagnostic) {
            return Err(self.fail(move |_| {
                let message = format!("`@{}` is given twice", name.into_str());
                Problem::error(ErrorCode::DuplicateAttribute, attribute.span, message)
                    .label(first.span, "first given here")
            }));
        }
        let counts = name.argument_counts();
        let fits = match attribute.args {
            None => *counts.start() == 0,
            Some(args) => *counts.end() > 0 && counts.contains(&args.len()),
        };
        if fits { Ok(()) } else { Err(self.wrong_arguments(name, attribute.span)) }
    }

    #[cold]
    fn unknown_attribute(&mut self, span: Span) -> Reported {
        let text = self.text(span);
        let message = format!("`@{text}` is not an attribute");
        let problem = Problem::error(ErrorCode::UnknownAttribute, span, message);
        self.report(match foreign::unsupported_attribute(text) {
            Some(advice) => advice.add_to(problem, span),
            None => problem.did_you_mean(text, AttributeName::VARIANTS.iter().copied()),
        })
    }

    #[cold]
    fn wrong_arguments(&mut self, name: AttributeName, span: Span) -> Reported {
        let wanted = match name.argument_counts().into_inner() {
            (0, 0) => "no arguments, and no parentheses".to_owned(),
            (least, most) if least == most => count_of(most, "argument"),
            (least, most) => format!("{least} to {most} arguments"),
        };
        self.error(
            ErrorCode::InvalidAttribute,
            span,
            format!("`@{}` takes {wanted}", name.into_str()),
        )
    }

    #[cold]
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
        let position = self.position_among(span, words);
        position.ok_or_else(|| self.unknown_word(ErrorCode::InvalidAttribute, span, what, words))
    }
}
