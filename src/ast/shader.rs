//! What transforms rewrite and a backend prints.

use std::sync::Arc;

use foldhash::HashMap;
use smallvec::SmallVec;

use super::{
    Constructs, Effect, ExprId, ExprKind, Exprs, Function, FunctionId, Global, GlobalId,
    MeshOutput, Progress,
};
use crate::base::{Arena, Extension, Extensions, PostOrder, SharedList, Span};
use crate::budget::{Budget, Work};
use crate::diagnostics::Sources;
use crate::options::{DeviceFeatures, ExternalTextureLayout, Offers, Workaround, Workarounds};
use crate::types::{
    Access, AddressSpace, Constants, Contents, EarlyDepthTest, Name, Names, Stage, Texture, Type,
    Types, Value,
};

/// The chosen entry points and only what they statically access, with overrides substituted.
#[derive(Debug, Default)]
pub struct Shader {
    pub names: Names,
    pub types: Types,
    pub constants: Constants,
    pub extensions: Extensions,
    pub globals: Arena<Global>,
    /// In no particular order, and some may have lost their last caller: see [`Self::call_order`].
    pub functions: Arena<Function>,
    pub entry_points: Vec<EntryPoint>,
    /// The scalar overrides that the pipeline supplies later. Transforms take them for run-time
    /// values. An `ExprKind::Override` in a shader counts in this list.
    pub kept_overrides: Vec<KeptOverride>,
    /// The format of each `debugPrintf`, with its escapes replaced.
    pub print_formats: SharedList<String>,
    /// What spans point into, if the output is to have debug information.
    pub debug_sources: Option<Arc<Sources>>,
    /// Whether the output is to have only the names that the host needs.
    pub strip_names: bool,
    /// What the source of the entry points needs of the device.
    pub needed_features: DeviceFeatures,
    /// The kinds of robust access that take the place of bounds checks.
    pub robustness: Offers,
    pub workarounds: Workarounds,
    /// What the host binds for each `texture_external`.
    pub external_textures: ExternalTextureLayout,
    /// The functions that transforms have added, so that each is built once.
    pub helpers: HashMap<HelperKey, FunctionId>,
    pub progress: Progress,
    /// What is left for transforms and the printer. While a builder has the shader, it has this too.
    pub budget: Budget,
    /// How many [`Self::declarations`] the budget has been charged for.
    pub paid_declarations: usize,
}

#[derive(Clone, Debug)]
pub struct EntryPoint {
    /// The user's name for it, which outlives any wrapper that a transform adds.
    pub name: Name,
    /// The host's name for it, if it has another.
    pub output_name: Option<String>,
    pub function: FunctionId,
    pub stage: Stage,
    /// All ones in a stage that has no workgroups.
    pub workgroup_size: [u32; 3],
    pub subgroup_size: Option<u32>,
    pub early_depth_test: Option<EarlyDepthTest>,
    /// The `task_payload` variable that a task shader fills, or a mesh shader is given.
    pub payload: Option<GlobalId>,
    pub mesh: Option<MeshOutput>,
    /// The user's variables that it statically accesses, in order, then the parts that they are
    /// split into.
    pub globals: Vec<GlobalId>,
}

/// A specialization constant or function constant.
#[derive(Clone, Copy, Debug)]
pub struct KeptOverride {
    pub name: Name,
    /// Its `@id`, or the one that reflection gives it.
    pub id: u16,
    pub ty: Type,
    pub default: Option<Value>,
}

/// What makes two helper functions the same.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct HelperKey {
    pub name: &'static str,
    pub variant: u64,
    /// The parameters, then the result.
    pub signature: SmallVec<[Type; 4]>,
}

impl Shader {
    /// How many members, variables and derived names there are.
    pub fn declarations(&self) -> usize {
        self.types.member_count() + self.globals.len() + self.names.derived_count()
    }

    /// Charges for the declarations that have been added since the last time.
    pub fn pay_for_declarations(&mut self, span: Span) {
        let count = self.declarations();
        let paid = std::mem::replace(&mut self.paid_declarations, count);
        self.budget.spend(Work::Declaration, count.saturating_sub(paid), span);
    }

    /// What an entry point would like to be called in the output.
    pub fn name_in_output<'a>(&'a self, entry: &'a EntryPoint) -> &'a str {
        entry.output_name.as_deref().unwrap_or_else(|| self.names.text(entry.name))
    }

    /// Whether the output is to avoid a driver's fault.
    pub fn works_around(&self, fault: Workaround) -> bool {
        self.workarounds.contains(fault)
    }

    /// Whether any function may contain one of `constructs`.
    pub fn contains(&self, constructs: Constructs) -> bool {
        self.functions.items().iter().any(|function| function.constructs.intersects(constructs))
    }

    /// Where the shader uses a type that holds any of `contents`, which must be among `INT16`,
    /// `INT64`, `F64` and `BINDING_ARRAY`. Unreachable code counts.
    pub fn uses(&self, contents: Contents) -> Option<Span> {
        let is_possible = [
            (Contents::INT16, Extension::WgpuInt16),
            (Contents::INT64, Extension::Int64),
            (Contents::F64, Extension::Float64),
            (Contents::BINDING_ARRAY, Extension::WgpuBindingArray),
        ]
        .into_iter()
        .any(|(held, extension)| contents.intersects(held) && self.extensions.contains(extension));
        if !is_possible {
            return None;
        }
        let globals = self.globals.items().iter().map(|global| (global.ty, global.name.span()));
        let in_functions = self.functions.items().iter().flat_map(|function| {
            let locals = function.locals.items().iter().map(|local| (local.ty, local.name.span()));
            locals.chain(function.exprs.nodes.items().iter().map(|expr| (expr.ty, Some(expr.span))))
        });
        let (_, span) =
            globals.chain(in_functions).find(|&(ty, _)| self.types.holds(ty, contents))?;
        Some(span.unwrap_or_default())
    }

    /// A variable whose texture [has atomic texels](Texture::has_atomic_texels).
    pub fn atomic_texture(&self) -> Option<&Global> {
        if !self.extensions.contains(Extension::TextureAtomics) {
            return None;
        }
        let texture_of = |global: &Global| self.types.as_texture(self.types.bound(global.ty).0);
        self.globals
            .items()
            .iter()
            .find(|it| texture_of(it).is_some_and(Texture::has_atomic_texels))
    }

    /// Whether a node itself has effects, whatever its operands do.
    pub fn has_effects(&self, kind: ExprKind) -> bool {
        match kind {
            ExprKind::Call(callee, _) => self.functions[callee].has_effects,
            ExprKind::Builtin(builtin, _) => builtin.row().has_effects,
            ExprKind::Intrinsic(intrinsic, _) => intrinsic.effect == Effect::Writes,
            _ => false,
        }
    }

    /// Whether a node itself works together with other invocations, as a derivative does. Without
    /// effects it may be moved, but never to where only some of them would run it.
    pub fn is_collective(&self, kind: ExprKind) -> bool {
        match kind {
            ExprKind::Call(callee, _) => {
                self.functions[callee].constructs.contains(Constructs::COLLECTIVE)
            }
            ExprKind::Builtin(builtin, _) => builtin.row().uniformity.is_collective(),
            ExprKind::Intrinsic(intrinsic, _) => intrinsic.effect == Effect::Collective,
            _ => false,
        }
    }

    /// The address space and access mode of a place.
    pub fn space_of(&self, exprs: &Exprs, place: ExprId) -> (AddressSpace, Access) {
        match exprs[exprs.root(place)].kind {
            ExprKind::Global(id) => Some((self.globals[id].space, self.globals[id].access)),
            ExprKind::Deref(pointer) => self
                .types
                .as_pointer(exprs[pointer].ty)
                .map(|pointer| (pointer.space, pointer.access)),
            _ => None,
        }
        .unwrap_or((AddressSpace::Function, Access::ReadWrite))
    }

    /// A quicker [`Self::call_order`] of the entry points, where calls in dead code count too.
    pub fn callees_first(&self) -> Vec<FunctionId> {
        let mut order = PostOrder::new(self.functions.len());
        for entry in &self.entry_points {
            order.visit(entry.function, |id| {
                let Function { constructs, exprs, .. } = &self.functions[id];
                let nodes =
                    if constructs.contains(Constructs::CALL) { exprs.nodes.items() } else { &[] };
                nodes.iter().filter_map(|expr| expr.kind.callee())
            });
        }
        order.nodes
    }

    /// The functions that `roots` reach, each after those that it calls.
    pub fn call_order(&self, roots: impl IntoIterator<Item = FunctionId>) -> Vec<FunctionId> {
        let mut order = PostOrder::new(self.functions.len());
        for root in roots {
            order.visit(root, |id| self.functions[id].callees());
        }
        order.nodes
    }
}
