//! Which types can be values, which can be parts of others, and which each address space can store.

use foldhash::HashSet;
use wgslc_syntax::tree;

use super::ModuleState;
use crate::ast::Program;
use crate::base::{Extension, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::limits;
use crate::resolve::Resolved;
use crate::types::{Access, AddressSpace, Contents, Type, TypeInfo, TypeKind, round_up};

/// What has the store type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StoreRole {
    Variable,
    /// A pointer can also point to a buffer of unknown size, or to a view of one.
    Pointee,
}

pub fn why_not_constructible(info: TypeInfo) -> &'static str {
    match info.contents {
        contents if contents.contains(Contents::BINDING_ARRAY) => {
            "a `binding_array` is the type of a resource variable, and is a value only if it has a count and holds no buffers"
        }
        contents if contents.contains(Contents::HANDLE) => {
            "textures and samplers are declared as `var` with no address space, at module scope"
        }
        contents if contents.contains(Contents::RAY_QUERY) => {
            "a `ray_query` is the type of a function's `var`, which code can only point to"
        }
        contents if contents.contains(Contents::UNSTORABLE) => {
            "a pointer can only be a `let` or a parameter"
        }
        contents if contents.contains(Contents::BUFFER) => {
            "a `buffer` is `storage`, `uniform` or `workgroup` memory, accessed through `bufferView`"
        }
        contents if contents.contains(Contents::ATOMIC) => {
            "atomics exist only in `workgroup` and `storage, read_write` memory"
        }
        contents if contents.contains(Contents::RUNTIME_SIZED) => {
            "a runtime-sized array exists only in `storage` memory"
        }
        _ => "an array sized by an override exists only in `workgroup` memory",
    }
}

impl ModuleState<'_> {
    /// Checks that the type `written` has values, so that one can `verb` it.
    #[inline]
    pub fn require_constructible(
        &mut self,
        ty: Type,
        written: tree::ExprId,
        verb: &str,
    ) -> Resolved<()> {
        if ty.is_numeric() { Ok(()) } else { self.check_constructible(ty, written, verb) }
    }

    fn check_constructible(&mut self, ty: Type, written: tree::ExprId, verb: &str) -> Resolved<()> {
        let (info, span) = (self.program.types.info(ty), self.tree.span(written));
        if info.is_constructible() {
            return self.check_value_size(ty, span);
        }
        let message = format!("cannot {verb} a value of type `{}`", self.spell(ty));
        Err(self.report(
            Problem::error(ErrorCode::NotConstructible, span, message)
                .note(why_not_constructible(info)),
        ))
    }

    pub fn check_value_size(&mut self, ty: Type, span: Span) -> Resolved<()> {
        self.enforce(
            limits::VALUE_SCALARS.check(self.program.types.info(ty).scalars as usize, span),
        )
    }

    pub fn check_store_type(
        &mut self,
        ty: Type,
        written: Option<tree::ExprId>,
        space: AddressSpace,
        access: Access,
        role: StoreRole,
        span: Span,
    ) -> Resolved<()> {
        // Each element of a binding array has the rules of a variable of its own.
        let ty = match role == StoreRole::Variable && space.is_resource() {
            true => self.program.types.bound(ty).0,
            false => ty,
        };
        let info = self.program.types.info(ty);
        let may_be_view = role == StoreRole::Pointee && self.has(Extension::BufferView);
        // naga lets a buffer with atomics be bound for reading, as a later pass often wants it.
        let access = match space {
            AddressSpace::Storage if self.options.lenient && !access.writes() => {
                self.tolerate_read_only_atomics(info, span)?;
                Access::ReadWrite
            }
            _ => access,
        };
        let info = self.as_wgpu_sees(info, space, span)?;
        if let Some(reason) = why_not_storable(info, space, access, may_be_view) {
            let message = match space {
                AddressSpace::Handle => format!(
                    "a module-scope `var` of type {} needs an address space",
                    self.describe(ty, written)
                ),
                _ => format!(
                    "{} cannot be stored in the `{}` address space",
                    self.describe(ty, written),
                    space.into_str()
                ),
            };
            let problem = match (space.is_host_shared() && !self.is_saturated())
                .then(|| self.bool_member(ty))
                .flatten()
            {
                Some(member) => Problem::error(ErrorCode::InvalidStoreType, member, message)
                    .label(member, "this member holds a `bool`")
                    .label(span, format!("it is in `{}` memory here", space.into_str())),
                None => Problem::error(ErrorCode::InvalidStoreType, span, message),
            };
            return Err(self.report(problem.note(reason)));
        }
        match space {
            AddressSpace::Function | AddressSpace::Private => self.check_value_size(ty, span),
            _ => self.check_layout(ty, space, span),
        }
    }

    /// The name of the innermost member of `ty` on the way to its first `bool`.
    fn bool_member(&self, mut ty: Type) -> Option<Span> {
        let (types, mut name) = (&self.program.types, None);
        loop {
            ty = match types.members(ty).iter().find(|it| types.holds(it.ty, Contents::BOOL)) {
                Some(member) => {
                    name = member.name.span();
                    member.ty
                }
                None if let TypeKind::Array { element, .. } = types.kind(ty) => element,
                None => return name,
            };
        }
    }

    /// Leaves out the contents that wgpu allows in `space`, and WGSL or its drafts do not.
    fn as_wgpu_sees(
        &mut self,
        info: TypeInfo,
        space: AddressSpace,
        span: Span,
    ) -> Resolved<TypeInfo> {
        let allowed = match space {
            AddressSpace::Private if self.has(Extension::WgpuCooperativeMatrix) => {
                Contents::SUBGROUP_MATRIX
            }
            AddressSpace::Immediate
                if self.options.lenient && info.contents.contains(Contents::ARRAY) =>
            {
                let message = "immediate data cannot hold arrays";
                let problem = Problem::error(ErrorCode::InvalidStoreType, span, message);
                self.tolerate(problem.help("use vectors, matrices or members in their place"))?;
                Contents::ARRAY
            }
            _ => Contents::empty(),
        };
        Ok(TypeInfo { contents: info.contents - allowed, ..info })
    }

    fn tolerate_read_only_atomics(&mut self, info: TypeInfo, span: Span) -> Resolved<()> {
        if !info.contents.intersects(Contents::ATOMIC) {
            return Ok(());
        }
        let message = "a read-only buffer cannot hold atomics";
        let problem = Problem::error(ErrorCode::InvalidStoreType, span, message);
        self.tolerate(problem.help("declare it with a type that has plain integers in their place"))
    }

    pub fn check_viewed_type(
        &mut self,
        ty: Type,
        written: tree::ExprId,
        space: AddressSpace,
        is_array_view: bool,
    ) -> Resolved<()> {
        let (info, span) = (self.program.types.info(ty), self.tree.span(written));
        let reason = match () {
            () if !can_be_viewed(info) => {
                "a view's type must be host-shareable, with no atomic or `buffer` in it"
            }
            () if is_array_view && info.has_fixed_size() => {
                "`bufferArrayView` needs a runtime-sized array, or a structure that ends with one"
            }
            () => return self.check_layout(ty, space, span),
        };
        let message = format!("a buffer cannot be viewed as {}", self.describe(ty, Some(written)));
        Err(self.report(Problem::error(ErrorCode::InvalidStoreType, span, message).note(reason)))
    }

    /// Without `uniform_buffer_standard_layout`, uniform buffers have stricter rules.
    fn check_layout(&mut self, ty: Type, space: AddressSpace, span: Span) -> Resolved<()> {
        if space != AddressSpace::Uniform || self.has(Extension::UniformBufferStandardLayout) {
            return Ok(());
        }
        let verdict = self.check_uniform_layout(ty, span, &mut HashSet::default());
        self.enforce(verdict.map_err(|problem| {
            problem.note("the host does not allow `uniform_buffer_standard_layout`")
        }))
    }

    fn check_uniform_layout(
        &self,
        ty: Type,
        span: Span,
        checked: &mut HashSet<Type>,
    ) -> Result<(), Problem> {
        const ALIGN: u32 = 16;
        let Program { types, names, .. } = &self.program;
        if !checked.insert(ty) {
            return Ok(());
        }
        if let TypeKind::Array { element, .. } = types.kind(ty) {
            let stride = types.info(element).stride();
            if !stride.is_multiple_of(ALIGN) {
                let message = format!(
                    "the elements of `{}` are {stride} bytes apart, but a uniform buffer needs a multiple of {ALIGN}",
                    self.spell(ty)
                );
                return Err(Problem::error(ErrorCode::InvalidLayout, span, message)
                    .help("use vectors of four components, or a structure with `@size(16)`"));
            }
            return self.check_uniform_layout(element, span, checked);
        }
        let mut earliest = 0;
        for member in types.members(ty) {
            self.check_uniform_layout(member.ty, span, checked)?;
            if member.offset < earliest
                || (!member.ty.is_numeric() && !member.offset.is_multiple_of(ALIGN))
            {
                let message = format!(
                    "`{}` cannot be at offset {} of a uniform buffer's structure",
                    names.text(member.name),
                    member.offset
                );
                let problem = Problem::error(ErrorCode::InvalidLayout, span, message)
                    .label(member.name.span(), "declared here");
                return Err(problem.help("give it `@align(16)`"));
            }
            if let TypeKind::Struct(_) = types.kind(member.ty) {
                earliest =
                    member.offset.saturating_add(round_up(types.info(member.ty).size, ALIGN));
            }
        }
        Ok(())
    }

    /// Checks a type that is to be `role`, a part of an array or of a structure.
    pub fn check_part(
        &mut self,
        ty: Type,
        written: Option<tree::ExprId>,
        span: Span,
        role: &str,
    ) -> Resolved<()> {
        let info = self.program.types.info(ty);
        let reason = match info.contents {
            _ if !info.is_plain() => {
                "only scalars, vectors, matrices, atomics, arrays and structures can be"
            }
            contents if contents.contains(Contents::RUNTIME_SIZED) => {
                "a runtime-sized array can only be a whole buffer, or the last member of a buffer's structure"
            }
            contents if contents.contains(Contents::OVERRIDE_SIZED) => {
                "an array sized by an override can only be a whole workgroup variable"
            }
            _ => return Ok(()),
        };
        let message = format!("{} cannot be {role}", self.describe(ty, written));
        Err(self.report(Problem::error(ErrorCode::InvalidElementType, span, message).note(reason)))
    }

    pub fn check_type_limits(&mut self, ty: Type, span: Span) -> Resolved<Type> {
        let info = self.program.types.info(ty);
        self.enforce(
            limits::TYPE_NESTING
                .check(info.depth.into(), span)
                .and(limits::TYPE_BYTES.check(info.size as usize, span)),
        )?;
        Ok(ty)
    }
}

fn can_be_viewed(info: TypeInfo) -> bool {
    info.is_host_shareable() && !info.contents.intersects(Contents::ATOMIC | Contents::BUFFER)
}

fn why_not_storable(
    info: TypeInfo,
    space: AddressSpace,
    access: Access,
    may_be_view: bool,
) -> Option<&'static str> {
    use AddressSpace::*;
    let holds = |contents| info.contents.intersects(contents);
    let is_view = may_be_view
        && matches!(space, Uniform | Workgroup)
        && (can_be_viewed(info) || holds(Contents::BUFFER));
    match space {
        Handle => (!holds(Contents::HANDLE))
            .then_some("write `var<private>`, `var<workgroup>`, `var<uniform>` or `var<storage>`"),
        Function if holds(Contents::RAY_QUERY) => None,
        _ if holds(
            Contents::HANDLE | Contents::UNSTORABLE | Contents::BINDING_ARRAY | Contents::RAY_QUERY,
        ) =>
        {
            Some(why_not_constructible(info))
        }
        _ if space != Function && holds(Contents::SUBGROUP_MATRIX) => Some(
            "subgroup matrices exist only in functions; load and store them with their builtins",
        ),
        _ if space.is_host_shared() && holds(Contents::BOOL) => {
            Some("`bool` has no layout that the host can share; use `u32`")
        }
        _ if holds(Contents::OVERRIDE_SIZED) && space != Workgroup => {
            Some("only `workgroup` memory can be sized by an override")
        }
        Storage => (holds(Contents::ATOMIC) && !access.writes())
            .then_some("atomics need `var<storage, read_write>`"),
        Uniform | Workgroup if holds(Contents::RUNTIME_SIZED) && !is_view => {
            Some("only `storage` memory can have a size known at run time")
        }
        Workgroup | TaskPayload if holds(Contents::PAIR_ATOMIC) => {
            Some("`atomic<vec2<u32>>` exists only in `storage` memory")
        }
        Workgroup | TaskPayload if holds(Contents::FLOAT_ATOMIC) => {
            Some("`atomic<f32>` exists only in `storage` memory")
        }
        Workgroup => None,
        TaskPayload if info.is_plain() && info.has_fixed_size() => None,
        Uniform if !holds(Contents::ATOMIC) => None,
        Immediate if holds(Contents::ARRAY) => Some("immediate data cannot hold arrays"),
        _ => (!info.is_constructible()).then(|| why_not_constructible(info)),
    }
}
