//! What no Direct3D device can exceed, and both compilers refuse.

use crate::ast::{EntryPoint, Function, Shader};
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{AddressSpace, Member, Name, Stage, Type, TypeKind, Types};

const INVOCATIONS: u64 = 1024;
const INVOCATIONS_ALONG_Z: u64 = 64;
const WORKGROUP_BYTES: u64 = 32 << 10;
const MESH_INVOCATIONS: u64 = 128;
const MESH_WORKGROUP_BYTES: u64 = 28 << 10;
/// Of vertices, and of primitives.
const MESH_OUTPUTS: u64 = 256;
pub const PAYLOAD_BYTES: u64 = 16 << 10;
const CONSTANT_BUFFER_BYTES: u64 = 64 << 10;
const RENDER_TARGETS: u64 = 8;
/// Each has four components.
const VARYING_REGISTERS: u64 = 32;

/// Runs on the lowered shader, which has all that we add.
pub fn check(shader: &Shader) -> Result<(), Problem> {
    for entry in &shader.entry_points {
        check_memory(shader, entry)?;
        match entry.stage {
            Stage::Compute => check_workgroup_size(entry)?,
            Stage::Vertex | Stage::Fragment => check_varyings(shader, entry)?,
            Stage::Task | Stage::Mesh => check_mesh_stage(shader, entry)?,
        }
    }
    Ok(())
}

fn at_most(limit: u64, needed: u64, what: &str, name: Name) -> Result<(), Problem> {
    if needed <= limit {
        return Ok(());
    }
    let message = format!("this needs {needed} {what}, but Direct3D has only {limit}");
    Err(Problem::error(ErrorCode::UnsupportedByTarget, name.span(), message))
}

fn check_workgroup_size(entry: &EntryPoint) -> Result<(), Problem> {
    let [x, y, z] = entry.workgroup_size.map(u64::from);
    at_most(INVOCATIONS, (x * y).saturating_mul(z), "invocations in a workgroup", entry.name)?;
    at_most(INVOCATIONS_ALONG_Z, z, "invocations along a workgroup's z", entry.name)
}

fn check_mesh_stage(shader: &Shader, entry: &EntryPoint) -> Result<(), Problem> {
    let Shader { types, globals, .. } = shader;
    let invocations = entry.workgroup_size.into_iter().map(u64::from).product();
    at_most(MESH_INVOCATIONS, invocations, "invocations in a task or mesh shader", entry.name)?;
    if let Some(payload) = entry.payload.map(|id| &globals[id]) {
        let bytes = PackedSizes::new(types).of(payload.ty);
        at_most(PAYLOAD_BYTES, bytes, "bytes in a payload", payload.name)?;
    }
    let Some(mesh) = entry.mesh else { return Ok(()) };
    at_most(MESH_OUTPUTS, mesh.most_vertices.into(), "vertices in a mesh", entry.name)?;
    at_most(MESH_OUTPUTS, mesh.most_primitives.into(), "primitives in a mesh", entry.name)?;
    let Function { parameters, locals, .. } = &shader.functions[entry.function];
    let registers = parameters.iter().filter(|it| it.io.is_bound()).filter_map(|it| {
        let array = types.as_pointer(locals[it.local].ty)?.store;
        Some(fewest_registers(types.members(types.part(array, 0))))
    });
    check_varying_registers(registers.sum(), entry)
}

fn check_memory(Shader { types, globals, .. }: &Shader, entry: &EntryPoint) -> Result<(), Problem> {
    let used = || entry.globals.iter().map(|&id| &globals[id]);
    let size = |ty| u64::from(types.info(ty).size);
    for buffer in used().filter(|global| global.space == AddressSpace::Uniform) {
        let bytes = size(types.bound(buffer.ty).0);
        at_most(CONSTANT_BUFFER_BYTES, bytes, "bytes in a constant buffer", buffer.name)?;
    }
    let shared = || {
        used().filter(|it| matches!(it.space, AddressSpace::Workgroup | AddressSpace::TaskPayload))
    };
    let most = if entry.stage == Stage::Mesh { MESH_WORKGROUP_BYTES } else { WORKGROUP_BYTES };
    if shared().map(|global| size(global.ty)).sum::<u64>() > most {
        let (sizes, mut total) = (PackedSizes::new(types), 0);
        for global in shared() {
            total = sizes.of(global.ty).saturating_add(total);
            at_most(most, total, "bytes of workgroup memory", global.name)?;
        }
    }
    Ok(())
}

/// Workgroup memory has none of WGSL's padding.
struct PackedSizes<'a> {
    types: &'a Types,
    /// By type, for arrays and structures.
    known: Vec<u64>,
}

impl<'a> PackedSizes<'a> {
    /// A type comes after its parts.
    fn new(types: &'a Types) -> Self {
        let count = types.interned().next_back().map_or(0, |last| last.index() + 1);
        let mut sizes = Self { types, known: vec![0; count] };
        for ty in types.interned() {
            sizes.known[ty.index()] = match types.kind(ty) {
                TypeKind::Array { element, .. } => {
                    sizes.of(element).saturating_mul(types.part_count(ty).into())
                }
                _ => (types.members(ty).iter())
                    .fold(0, |sum, member| sizes.of(member.ty).saturating_add(sum)),
            };
        }
        sizes
    }

    fn of(&self, ty: Type) -> u64 {
        match self.types.kind(ty) {
            TypeKind::Array { .. } | TypeKind::Struct(_) => self.known[ty.index()],
            TypeKind::Matrix { columns, rows, scalar } => (columns * rows * scalar.size()).into(),
            TypeKind::Vector { width, scalar } => (width * scalar.size()).into(),
            _ => self.types.info(ty).size.into(),
        }
    }
}

fn check_varyings(shader: &Shader, entry: &EntryPoint) -> Result<(), Problem> {
    let (types, function) = (&shader.types, &shader.functions[entry.function]);
    let inputs = function.parameters.first().map(|first| function.locals[first.local].ty);
    let (inputs, outputs) =
        (inputs.map_or(&[][..], |ty| types.members(ty)), types.members(function.result));
    if entry.stage == Stage::Vertex {
        check_varying_registers(inputs.len() as u64, entry)?;
        return check_varying_registers(fewest_registers(outputs), entry);
    }
    check_varying_registers(fewest_registers(inputs), entry)?;
    at_most(RENDER_TARGETS, target_count(types, function).into(), "render targets", entry.name)
}

pub fn check_varying_registers(needed: u64, entry: &EntryPoint) -> Result<(), Problem> {
    at_most(VARYING_REGISTERS, needed, "registers for inputs or outputs", entry.name)
}

/// Varyings share registers, but none is split between two.
fn fewest_registers(varyings: &[Member]) -> u64 {
    let mut by_width = [0_u64; 5];
    varyings.iter().for_each(|varying| by_width[varying.ty.width() as usize] += 1);
    let [_, ones, twos, threes, fours] = by_width;
    fours + threes + (2 * twos + ones.saturating_sub(threes)).div_ceil(4)
}

/// One more than the highest `SV_Target` of a fragment shader.
pub fn target_count(types: &Types, function: &Function) -> u32 {
    let members = types.members(function.result).iter().map(|member| member.io);
    let indices = (members.chain([function.result_io]))
        .filter_map(|io| io.blend_src.map(u32::from).or(io.location));
    indices.max().map_or(0, |highest| highest.saturating_add(1))
}
