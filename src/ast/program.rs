//! A whole resolved module, before a pipeline has chosen entry points and override values.

use smallvec::SmallVec;

use super::{Directory, ExprId, Exprs, Function, FunctionId};
use crate::base::{Arena, Binding, Extensions, Id, Resource, SharedList, Slot, Span};
use crate::types::{
    Access, AddressSpace, Constants, EarlyDepthTest, Io, Name, Names, Stage, TextureClass,
    Topology, Type, Types, Value,
};

pub type GlobalId = Id<Global>;
pub type OverrideId = Id<Override>;

/// The resolver's result. It is never changed: each translation copies a [`Shader`] out of it.
#[derive(Debug, Default)]
pub struct Program {
    pub names: Names,
    pub types: Types,
    pub constants: Constants,
    pub extensions: Extensions,
    pub globals: Arena<Global>,
    /// Each after those that its initializer uses.
    pub overrides: Arena<Override>,
    /// In source order.
    pub functions: Arena<Function>,
    /// Every function, each after those that it calls.
    pub call_order: SmallVec<[FunctionId; 4]>,
    /// In source order.
    pub entry_points: Vec<EntryDeclaration>,
    /// The private variables whose initializer depends on an override.
    pub deferred_initializers: Vec<(GlobalId, OverrideId)>,
    /// Every module-scope `const`, as it was declared, so perhaps abstract.
    pub named_constants: Vec<(Name, Value)>,
    /// The `@group`, `@binding` and `@location` that were left to the compiler, as WGSL, each with
    /// the span of its declaration's name. In source order.
    pub chosen_attributes: Vec<(Span, String)>,
    /// The format of each `debugPrintf`, with its escapes replaced.
    pub print_formats: SharedList<String>,
    /// If the module has many entry points.
    pub directory: Option<Box<Directory>>,
}

/// A module-scope `var`.
#[derive(Clone, Copy, Debug)]
pub struct Global {
    pub name: Name,
    pub space: AddressSpace,
    pub access: Access,
    pub ty: Type,
    /// For a resource that the user declared.
    pub binding: Option<Binding>,
    /// For a resource that a transform added.
    pub added: Option<Resource>,
    /// Where the target finds a resource, once a backend has chosen.
    pub slot: Option<Slot>,
    /// For a private variable; `None` is zero.
    pub initializer: Option<Value>,
    /// For a stage input or output.
    pub io: Io,
    /// `@coherent`: other workgroups can see a storage buffer's writes while the shader runs.
    pub is_coherent: bool,
    /// `@volatile`: each read and write of a storage buffer happens as written.
    pub is_volatile: bool,
}

impl Global {
    pub fn new(name: Name, space: AddressSpace, ty: Type) -> Self {
        let access = space.default_access();
        Self {
            name,
            space,
            access,
            ty,
            binding: None,
            added: None,
            slot: None,
            initializer: None,
            io: Io::default(),
            is_coherent: false,
            is_volatile: false,
        }
    }

    /// What the host knows it as, if the host supplies it.
    pub fn resource(&self) -> Option<Resource> {
        let immediates = (self.space == AddressSpace::Immediate).then_some(Resource::Immediates);
        self.added.or(self.binding.map(Resource::Declared)).or(immediates)
    }

    pub fn is_external_texture(&self, types: &Types) -> bool {
        self.space == AddressSpace::Handle
            && types.as_texture(self.ty).is_some_and(|it| it.class == TextureClass::External)
    }
}

/// An `override`, or an unnamed one that stands for an override-expression outside any function.
#[derive(Clone, Debug)]
pub struct Override {
    pub name: Option<Name>,
    pub id: Option<u16>,
    pub ty: Type,
    /// Its expressions, and which is the root.
    pub initializer: Option<(Exprs, ExprId)>,
    pub span: Span,
}

/// A value that is known by the time that a pipeline is created.
#[derive(Clone, Copy, Debug)]
pub enum Early {
    Constant(Value),
    Override(OverrideId),
}

/// An entry point as the module declares it.
#[derive(Clone, Debug)]
pub struct EntryDeclaration {
    pub function: FunctionId,
    pub stage: Stage,
    /// For a stage that has workgroups.
    pub workgroup_size: Option<[Early; 3]>,
    pub subgroup_size: Option<Early>,
    pub early_depth_test: Option<EarlyDepthTest>,
    /// The variable that `@payload` names.
    pub payload: Option<GlobalId>,
    pub mesh: Option<MeshOutput>,
    /// All that it statically accesses, itself included.
    pub uses: Uses,
}

/// What a mesh shader makes.
#[derive(Clone, Copy, Debug)]
pub struct MeshOutput {
    /// The workgroup variable that `@mesh` names.
    pub variable: GlobalId,
    pub topology: Topology,
    /// The structure of one vertex's outputs.
    pub vertex: Type,
    /// The structure of one primitive's outputs, its indices among them.
    pub primitive: Type,
    pub most_vertices: u32,
    pub most_primitives: u32,
}

/// Module-scope declarations that something names, whether or not that code runs.
#[derive(Clone, Debug, Default)]
pub struct Uses {
    pub functions: SmallVec<[FunctionId; 4]>,
    pub globals: SmallVec<[GlobalId; 8]>,
    pub overrides: Vec<OverrideId>,
}
