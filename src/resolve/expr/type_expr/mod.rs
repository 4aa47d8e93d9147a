//! Expressions that name types, and their template lists.

mod binding_array;
mod storage_texture;
mod subgroup_matrix;

use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, ExprKind};

use super::ExprResolver;
use crate::analysis::extent;
use crate::ast::Early;
use crate::base::{Extension, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::state::{Meaning, StoreRole, alternatives};
use crate::resolve::{Reported, Resolved};
use crate::scope::predeclared::Generator;
use crate::types::{
    Access, AddressSpace, Count, Scalar, Texture, TextureClass, Type, TypeKind, Value,
};

impl ExprResolver<'_> {
    #[inline(never)]
    pub fn type_expr(&mut self, syntax: tree::ExprId) -> Resolved<Type> {
        match self.known_numeric_type(syntax) {
            Some(ty) => Ok(ty),
            None => self.any_type_expr(syntax),
        }
    }

    /// The scalar, vector or matrix that `syntax` names, if it is a name that has been met before.
    #[inline(always)]
    fn known_numeric_type(&self, syntax: tree::ExprId) -> Option<Type> {
        let ExprKind::Name(symbol) = self.tree.exprs[syntax].kind else { return None };
        match self.module.scopes[symbol].meaning {
            Meaning::Type(ty) if ty.is_numeric() && self.module.trace.is_none() => Some(ty),
            _ => None,
        }
    }

    #[inline(never)]
    fn any_type_expr(&mut self, syntax: tree::ExprId) -> Resolved<Type> {
        if let ExprKind::Parenthesized(inner) = self.tree.exprs[syntax].kind {
            return self.nested(syntax, |this| this.type_expr(inner));
        }
        let (symbol, name, template) = self.split_template(syntax)?;
        match *self.module.lookup(symbol, name)? {
            Meaning::Type(ty) => {
                self.no_template(name, template)?;
                if !self.module.program.overrides.is_empty() {
                    // An alias uses the override that sizes its type.
                    self.facts
                        .overrides
                        .extend(extent::sizing_override(&self.module.program.types, ty));
                }
                Ok(ty)
            }
            Meaning::Generator(generator) => {
                self.nested(syntax, |this| match (generator, &this.tree.expr_lists[template]) {
                    (Generator::Vector { width }, &[component]) => {
                        use Scalar::{Bool, F16, F32, F64, I16, I32, I64, U16, U32, U64};
                        let allowed = &[F32, I32, U32, F16, Bool, I64, U64, F64, I16, U16];
                        Ok(Type::vector(width, this.scalar_argument(component, name, allowed)?))
                    }
                    _ => this.generate(generator, name, template, syntax),
                })
            }
            _ => Err(self.module.wrong_kind(symbol, name, "a type")),
        }
    }

    /// A name, its span, and its template list, which is empty if it has none.
    #[inline(always)]
    pub(super) fn split_template(
        &mut self,
        syntax: tree::ExprId,
    ) -> Resolved<(Symbol, Span, tree::ExprList)> {
        let (name, template) = match self.tree.exprs[syntax].kind {
            ExprKind::Template(name, template) => (name, template),
            _ => (syntax, tree::ExprList::EMPTY),
        };
        match self.tree.exprs[name] {
            tree::Expr { kind: ExprKind::Name(symbol), span } => Ok((symbol, span, template)),
            tree::Expr { kind: ExprKind::Invalid, .. } => Err(Reported),
            tree::Expr { span, .. } => Err(self.module.fail(move |module| {
                let message = format!("`{}` is not a type", module.quote(span));
                Problem::error(ErrorCode::WrongKindOfName, span, message)
            })),
        }
    }

    #[inline]
    pub(super) fn no_template(&mut self, name: Span, template: tree::ExprList) -> Resolved<()> {
        if template.is_empty() {
            return Ok(());
        }
        Err(self.module.fail(move |module| {
            let message = format!("`{}` takes no template list", module.text(name));
            Problem::error(ErrorCode::InvalidTemplate, name, message)
        }))
    }

    /// Exactly `N` template arguments, as in `usage`.
    pub(super) fn template_arguments<const N: usize>(
        &mut self,
        name: Span,
        template: tree::ExprList,
        usage: &str,
    ) -> Resolved<[tree::ExprId; N]> {
        self.tree.expr_lists[template]
            .try_into()
            .map_err(|_| self.wrong_template(name, template, usage))
    }

    #[cold]
    pub(super) fn wrong_template(
        &mut self,
        name: Span,
        template: tree::ExprList,
        usage: &str,
    ) -> Reported {
        let text = self.module.text(name);
        let complaint = if template.is_empty() {
            "needs a template list"
        } else {
            "has the wrong number of template arguments"
        };
        let usage = &usage[usage.find('<').unwrap_or(0)..];
        self.module.report(
            Problem::error(ErrorCode::InvalidTemplate, name, format!("`{text}` {complaint}"))
                .help(format!("write `{text}{usage}`")),
        )
    }

    #[inline(never)]
    fn generate(
        &mut self,
        generator: Generator,
        name: Span,
        template: tree::ExprList,
        syntax: tree::ExprId,
    ) -> Resolved<Type> {
        use Scalar::{F16, F32, F64, I32, U32};
        let kind = match (generator, &self.tree.expr_lists[template]) {
            (Generator::Matrix { columns, rows }, &[component]) => {
                return Ok(Type::matrix(
                    columns,
                    rows,
                    self.scalar_argument(component, name, &[F32, F16, F64])?,
                ));
            }
            (Generator::Array, &[written, ref count @ ..]) if count.len() <= 1 => {
                let (element, count) =
                    (self.type_expr(written), self.count(count.first(), extent::array_count));
                return self.array_type(element?, Some(written), count?, self.tree.span(syntax));
            }
            (Generator::BindingArray, &[element, ref count @ ..]) if count.len() <= 1 => {
                self.binding_array(name, element, count.first())?
            }
            (Generator::Atomic, &[written]) => {
                TypeKind::Atomic(self.atomic_argument(written, name, syntax)?)
            }
            (Generator::Pointer, &[space, written, ref access @ ..]) if access.len() <= 1 => {
                let (space, access) = self.space_and_access(space, access.first().copied())?;
                let store = self.type_expr(written)?;
                self.module.check_store_type(
                    store,
                    Some(written),
                    space,
                    access,
                    StoreRole::Pointee,
                    self.tree.span(written),
                )?;
                return Ok(self.module.program.types.pointer(space, access, store));
            }
            (Generator::Buffer, size) if size.len() <= 1 => {
                let extensions = self.module.program.extensions;
                TypeKind::Buffer(self.count(size.first(), |size, span| {
                    extent::buffer_size(size, span, extensions)
                })?)
            }
            (Generator::SampledTexture(shape), &[sampled]) => {
                let class =
                    TextureClass::Sampled(self.scalar_argument(sampled, name, &[F32, I32, U32])?);
                TypeKind::Texture(Texture { class, ..shape })
            }
            (Generator::StorageTexture(shape), &[format, access]) => {
                TypeKind::Texture(self.storage_texture(shape, format, access)?)
            }
            (Generator::SubgroupMatrix(role), &[component, columns, rows]) => {
                self.subgroup_matrix(role, component, [columns, rows])?
            }
            (Generator::CooperativeMatrix { size }, &[component, role]) => {
                self.cooperative_matrix(name, size, component, role)?
            }
            (Generator::AccelerationStructure, tags @ ([] | [_])) => {
                TypeKind::AccelerationStructure { vertex_return: self.returns_vertices(tags)? }
            }
            (Generator::RayQuery, tags @ ([] | [_])) => {
                TypeKind::RayQuery { vertex_return: self.returns_vertices(tags)? }
            }
            _ => return Err(self.wrong_template(name, template, usage(generator))),
        };
        Ok(self.module.program.types.intern(kind))
    }

    fn returns_vertices(&mut self, tags: &[tree::ExprId]) -> Resolved<bool> {
        let &[tag] = tags else { return Ok(false) };
        self.template_word(tag, "a tag of ray queries", &["vertex_return"])?;
        self.module.require(Extension::WgpuRayQueryVertexReturn, self.tree.span(tag)).map(|()| true)
    }

    /// The position of `syntax` among `words`, which only this template list knows.
    pub(super) fn template_word(
        &mut self,
        syntax: tree::ExprId,
        what: &str,
        words: &[&str],
    ) -> Resolved<usize> {
        let tree::Expr { kind, span } = self.tree.exprs[syntax];
        match (self.module.free_word(syntax), kind) {
            (word, _) if let Some(position) = words.iter().position(|&it| Some(it) == word) => {
                Ok(position)
            }
            (None, ExprKind::Name(symbol)) => Err(self.module.wrong_kind(symbol, span, what)),
            _ => Err(self.module.unknown_word(ErrorCode::InvalidTemplate, span, what, words)),
        }
    }

    #[inline]
    fn scalar_argument(
        &mut self,
        written: tree::ExprId,
        generator: Span,
        allowed: &[Scalar],
    ) -> Resolved<Scalar> {
        let ty = self.type_expr(written)?;
        allowed.iter().copied().find(|&scalar| Type::of(scalar) == ty).ok_or_else(|| {
            self.module.fail(move |module| {
                let offered = allowed.iter().filter(|it| it.is_offered(module.program.extensions));
                let names: Vec<_> = offered.map(Scalar::into_str).collect();
                let (generator, found) =
                    (module.text(generator), module.describe(ty, Some(written)));
                let message = format!("`{generator}` takes {}, not {found}", alternatives(&names));
                Problem::error(ErrorCode::InvalidElementType, module.tree.span(written), message)
            })
        })
    }

    fn atomic_argument(
        &mut self,
        written: tree::ExprId,
        generator: Span,
        atomic: tree::ExprId,
    ) -> Resolved<Type> {
        match self.type_expr(written)? {
            wide if wide == Type::vector(2, Scalar::U32) => {
                self.module.require(Extension::AtomicVec2uMinMax, self.tree.span(atomic))?;
                Ok(wide)
            }
            ty if ty.is_scalar() && ty.is_integer() && !ty.is_short_integer() => Ok(ty),
            Type::F32 => {
                self.module.require(Extension::Float32Atomics, self.tree.span(atomic))?;
                Ok(Type::F32)
            }
            _ => {
                let integers = [Scalar::I32, Scalar::U32, Scalar::I64, Scalar::U64];
                self.scalar_argument(written, generator, &integers).map(Type::of)
            }
        }
    }

    /// An array's count or a buffer's size; `check` has the rules for its value.
    fn count(
        &mut self,
        syntax: Option<&tree::ExprId>,
        check: impl FnOnce(Value, Span) -> Result<u32, Problem>,
    ) -> Resolved<Count> {
        let Some(&syntax) = syntax else { return Ok(Count::Runtime) };
        // Only counts that are the same override's bare name make the same type.
        if let ExprKind::Name(name) = self.tree.exprs[syntax].kind
            && let Meaning::Override(id) = self.module.scopes[name].meaning
        {
            self.isolated(|this| this.integer(syntax))?;
            return Ok(Count::Override(id.index() as u32));
        }
        match self.early("a count", |this| this.concrete_integer(syntax))? {
            Early::Constant(value) => {
                self.module.enforce(check(value, self.tree.span(syntax))).map(Count::Fixed)
            }
            Early::Override(id) => Ok(Count::Override(id.index() as u32)),
        }
    }

    pub(super) fn array_type(
        &mut self,
        element: Type,
        written: Option<tree::ExprId>,
        count: Count,
        span: Span,
    ) -> Resolved<Type> {
        self.module.check_part(
            element,
            written,
            written.map_or(span, |written| self.tree.span(written)),
            "an array's element",
        )?;
        let ty = self.module.program.types.array(element, count);
        self.module.check_type_limits(ty, span)
    }

    pub(super) fn space_and_access(
        &mut self,
        space: tree::ExprId,
        access: Option<tree::ExprId>,
    ) -> Resolved<(AddressSpace, Access)> {
        const STANDARD: [&str; 6] = {
            let (mut names, mut index) = ([""; 6], 0);
            while index < names.len() {
                names[index] = AddressSpace::WRITTEN[index].into_str();
                index += 1;
            }
            names
        };
        const PAYLOAD: [&str; 1] = [AddressSpace::TaskPayload.into_str()];
        let is_payload = self.module.spelling(self.tree.span(space)) == PAYLOAD[0].as_bytes();
        let names: &[_] = if is_payload { &PAYLOAD } else { &STANDARD };
        let space = self.enumerant(space, "an address space", names, |meaning| match meaning {
            Meaning::AddressSpace(space) => Some(space),
            _ => None,
        })?;
        let Some(written) = access else { return Ok((space, space.default_access())) };
        let message = match (space, self.access_mode(written)?) {
            (AddressSpace::Storage, Access::Write) => {
                "`storage` memory is either `read` or `read_write`".to_owned()
            }
            (AddressSpace::Storage, access) => return Ok((space, access)),
            _ => format!(
                "only `storage` takes an access mode; `{}` is always `{}`",
                space.into_str(),
                space.default_access().into_str()
            ),
        };
        Err(self.module.error(ErrorCode::InvalidAddressSpace, self.tree.span(written), message))
    }

    fn access_mode(&mut self, syntax: tree::ExprId) -> Resolved<Access> {
        self.enumerant(syntax, "an access mode", &Access::NAMES, |meaning| match meaning {
            Meaning::Access(access) => Some(access),
            _ => None,
        })
    }

    /// A predeclared word that is `what`. Unlike an attribute's word, it can be shadowed.
    fn enumerant<T>(
        &mut self,
        mut syntax: tree::ExprId,
        what: &str,
        names: &[&str],
        pick: impl Fn(Meaning) -> Option<T>,
    ) -> Resolved<T> {
        while let ExprKind::Parenthesized(inner) = self.tree.exprs[syntax].kind {
            syntax = inner;
        }
        let tree::Expr { kind, span } = self.tree.exprs[syntax];
        match kind {
            ExprKind::Invalid => Err(Reported),
            ExprKind::Name(symbol)
                if self.module.scopes[symbol].declared.is_some()
                    || self.module.position_among(span, names).is_some() =>
            {
                pick(*self.module.lookup(symbol, span)?)
                    .ok_or_else(|| self.module.wrong_kind(symbol, span, what))
            }
            _ => Err(self.module.unknown_word(ErrorCode::InvalidTemplate, span, what, names)),
        }
    }
}

fn usage(generator: Generator) -> &'static str {
    match generator {
        Generator::Vector { .. } | Generator::Matrix { .. } | Generator::SampledTexture(_) => {
            "<f32>"
        }
        Generator::Array | Generator::BindingArray => "<element, count>",
        Generator::Atomic => "<u32>",
        Generator::Pointer => "<address_space, type>",
        Generator::Buffer => "<bytes>",
        Generator::StorageTexture(_) => "<format, access>",
        Generator::SubgroupMatrix(_) => "<component, columns, rows>",
        Generator::CooperativeMatrix { .. } => "<f32, A>",
        Generator::AccelerationStructure | Generator::RayQuery => "<vertex_return>",
    }
}
