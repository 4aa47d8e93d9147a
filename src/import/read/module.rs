//! What the ids at module scope stand for.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use spirv::{Decoration, StorageClass, Word};

use super::annotations::{Annotations, Decorated};
use super::body::Place;
use super::interface::Implicit;
use super::outline::{Outline, SpirvFunction};
use super::types::SpirvTypes;
use super::usage::{Conduct, MemoryUsage};
use crate::import::refusal::{Result, damaged, mistyped};
use crate::import::wgsl::WgslExpr;

/// What an id stands for. The expressions in it give the same whenever the id is used.
#[derive(Clone)]
pub enum Item {
    Value(WgslExpr),
    Pointer(Place),
    /// A texture, a sampler or both, or arrays of them, or a pointer to any of these.
    Handle {
        texture: Option<WgslExpr>,
        sampler: Option<WgslExpr>,
    },
    /// A pointer to a block such as `gl_PerVertex`, whose members are variables of their own.
    Block(Rc<[Item]>),
    /// A pointer to the size of points, which is always 1.
    PointSize,
    /// A pointer to a texel: the texture, the coordinates and any layer.
    Texel(Vec<WgslExpr>),
}

/// Which loads of workgroup memory become `workgroupUniformLoad`. That costs a barrier, but WGSL
/// lets no other loaded value decide whether a barrier is reached.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum UniformLoads {
    None,
    /// Those from a fixed address, right after a barrier.
    Fixed,
    /// Also those from any address, between two barriers.
    Fenced,
}

/// An `Input`, `Output` or `Private` variable, which may become a parameter or a local.
#[derive(Clone, Copy)]
pub struct InterfaceVariable {
    pub class: StorageClass,
    pub ty: Word,
    pub initializer: Option<Word>,
}

pub struct ModuleReader<'a> {
    pub outline: &'a Outline<'a>,
    pub uniform_loads: UniformLoads,
    pub types: SpirvTypes,
    pub items: HashMap<Word, Result<Item>>,
    pub interface_variables: HashMap<Word, InterfaceVariable>,
    /// The ids of the values that are or hold 16-bit integers.
    pub narrow_values: HashSet<Word>,
    pub usage: MemoryUsage,
    /// The constant that overrules every entry point's `LocalSize`.
    pub workgroup_size: Option<Word>,
    /// The variable through which a function that has discarded makes its callers return.
    pub killed: Option<WgslExpr>,
}

impl<'a> ModuleReader<'a> {
    pub fn new(outline: &'a Outline<'a>, uniform_loads: UniformLoads) -> Self {
        Self {
            outline,
            uniform_loads,
            types: SpirvTypes::default(),
            items: HashMap::default(),
            interface_variables: HashMap::default(),
            narrow_values: HashSet::default(),
            usage: MemoryUsage::default(),
            workgroup_size: None,
            killed: None,
        }
    }

    /// Notes the values of functions that have 16-bit integers.
    pub fn find_narrow_values(&mut self) {
        for function in self.outline.functions.values() {
            let results =
                function.instructions().filter_map(|it| it.operands.first_chunk().copied());
            let phis = function.phis.values().flatten().map(|&[ty, id, _]| [ty, id]);
            let values = results.chain(phis).chain(function.parameters.iter().copied());
            self.narrow_values
                .extend(values.filter(|&[ty, _]| self.types.is_narrow(ty)).map(|[_, id]| id));
        }
    }

    pub fn annotations(&self) -> &'a Annotations<'a> {
        &self.outline.annotations
    }

    pub fn item(&self, id: Word) -> Result<Item> {
        let undefined = || Err(damaged(format_args!("%{id} is used where it is not defined")));
        self.items.get(&id).cloned().unwrap_or_else(undefined)
    }

    pub fn constant(&self, id: Word) -> Result<WgslExpr> {
        if let Item::Value(value) = self.item(id)? { Ok(value) } else { Err(mistyped()) }
    }

    /// The value of an integer constant.
    pub fn word(&self, id: Word) -> Result<Word> {
        let value = self.constant(id).ok().and_then(|value| value.integer());
        value
            .map(|value| value as Word)
            .ok_or_else(|| damaged(format_args!("%{id} is not a constant")))
    }

    pub fn function(&self, id: Word) -> Result<&'a SpirvFunction<'a>> {
        let function = self.outline.functions.get(&id).filter(|it| !it.blocks.is_empty());
        function.ok_or_else(|| damaged(format_args!("the function %{id} has no body")))
    }

    pub fn conduct(&self, function: Word) -> Result<&Conduct> {
        self.usage.functions.get(&function).ok_or_else(|| damaged("a call has no callee"))
    }

    pub fn is_input(&self, id: Word) -> bool {
        let declared = self.interface_variables.get(&id);
        declared.map_or(Implicit::of(id).is_some(), |it| it.class == StorageClass::Input)
    }

    pub fn name(&self, id: Word) -> Option<String> {
        let name = self.annotations().name_of(id);
        name.or_else(|| Some(Implicit::of(id)?.name())).map(str::to_owned)
    }

    pub fn member_name(&self, structure: Word, index: u32) -> String {
        let name = self.annotations().name_of(Decorated(structure, Some(index)));
        name.map_or_else(|| format!("member_{index}"), str::to_owned)
    }

    /// The decoration by which other invocations may change `target` at any time.
    pub fn sharing(&self, target: Decorated) -> Option<Decoration> {
        let decorations = [Decoration::Volatile, Decoration::Coherent];
        decorations.into_iter().find(|&it| self.annotations().has(target, it))
    }
}
