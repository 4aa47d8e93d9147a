//! Holds each entry point to the limits of the device, counting as WebGPU does.

use crate::ast::{EntryPoint, Global, Parameter, Shader};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::DeviceLimit::{self, *};
use crate::options::DeviceLimits;
use crate::types::{
    AddressSpace, BuiltinValue, Count, Io, Name, Stage, TextureClass, Type, TypeKind, Types,
};

pub fn check(shader: &Shader, limits: &DeviceLimits) -> Result<(), Problem> {
    if limits.is_empty() {
        return Ok(());
    }
    shader.entry_points.iter().try_for_each(|entry| {
        let checker = Checker { shader, limits, entry };
        checker.resources()?;
        match entry.stage {
            Stage::Compute => checker.workgroup(),
            Stage::Task => {
                checker.mesh_stage(MaxTaskInvocationsPerDimension, MaxTaskInvocationsPerWorkgroup)
            }
            Stage::Mesh => {
                checker.mesh_stage(MaxMeshInvocationsPerDimension, MaxMeshInvocationsPerWorkgroup)
            }
            Stage::Vertex | Stage::Fragment => checker.varyings(),
        }
    })
}

/// The bytes that `maxComputeWorkgroupStorageSize` limits.
pub fn workgroup_storage_size(shader: &Shader, entry: &EntryPoint) -> u64 {
    entry.globals.iter().map(|&id| workgroup_bytes(&shader.types, &shader.globals[id])).sum()
}

fn workgroup_bytes(types: &Types, global: &Global) -> u64 {
    const GRANULE: u64 = 16;
    match global.space {
        AddressSpace::Workgroup => u64::from(types.info(global.ty).size).next_multiple_of(GRANULE),
        _ => 0,
    }
}

struct Checker<'a> {
    shader: &'a Shader,
    limits: &'a DeviceLimits,
    entry: &'a EntryPoint,
}

impl Checker<'_> {
    /// `blamed` is the declaration that takes the entry point past the limit.
    fn need(&self, limit: DeviceLimit, needed: u64, blamed: Name) -> Result<(), Problem> {
        let Some(most) = self.limits.get(limit).filter(|&most| needed > most) else {
            return Ok(());
        };
        let entry = self.entry.name;
        let name = self.shader.names.text(entry);
        let message = format!("`{name}` needs a `{limit}` of {needed}, but the device's is {most}");
        Err(Problem::error(ErrorCode::LimitExceeded, blamed.span(), message)
            .label(entry.span().filter(|_| blamed != entry), "the entry point"))
    }

    /// Holds the sum of some amounts to `limit`.
    fn need_total(
        &self,
        limit: DeviceLimit,
        amounts: impl Iterator<Item = (Name, u64)> + Clone,
    ) -> Result<(), Problem> {
        let (most, mut so_far) = (self.limits.get(limit).unwrap_or(u64::MAX), 0);
        let first_over = amounts.clone().find(|&(_, amount)| {
            so_far += amount;
            so_far > most
        });
        let total = amounts.map(|(_, amount)| amount).sum();
        first_over.map_or(Ok(()), |(blamed, _)| self.need(limit, total, blamed))
    }

    fn globals(&self) -> impl Iterator<Item = &Global> + Clone {
        self.entry.globals.iter().map(|&id| &self.shader.globals[id])
    }

    fn resources(&self) -> Result<(), Problem> {
        let types = &self.shader.types;
        for &Global { name, space, ty, binding, .. } in self.globals() {
            if let Some(at) = binding {
                self.need(MaxBindGroups, u64::from(at.group) + 1, name)?;
                self.need(MaxBindingsPerBindGroup, u64::from(at.binding) + 1, name)?;
            }
            let limit = match space {
                AddressSpace::Uniform => MaxUniformBufferBindingSize,
                AddressSpace::Storage => MaxStorageBufferBindingSize,
                AddressSpace::Immediate => MaxImmediateSize,
                AddressSpace::TaskPayload => MaxTaskPayloadSize,
                _ => continue,
            };
            self.need(limit, types.info(ty).size.into(), name)?;
        }
        for limit in [
            MaxSampledTexturesPerShaderStage,
            MaxSamplersPerShaderStage,
            MaxStorageBuffersPerShaderStage,
            MaxStorageTexturesPerShaderStage,
            MaxUniformBuffersPerShaderStage,
            MaxAccelerationStructuresPerShaderStage,
        ] {
            self.need_total(limit, self.globals().map(|it| (it.name, slots(types, it, limit))))?;
        }
        Ok(())
    }

    fn workgroup(&self) -> Result<(), Problem> {
        let (name, [x, y, z]) = (self.entry.name, self.entry.workgroup_size.map(u64::from));
        self.need(MaxComputeWorkgroupSizeX, x, name)?;
        self.need(MaxComputeWorkgroupSizeY, y, name)?;
        self.need(MaxComputeWorkgroupSizeZ, z, name)?;
        self.need(MaxComputeInvocationsPerWorkgroup, x * y * z, name)?;
        self.workgroup_storage()
    }

    fn mesh_stage(&self, each_size: DeviceLimit, invocations: DeviceLimit) -> Result<(), Problem> {
        let (name, [x, y, z]) = (self.entry.name, self.entry.workgroup_size.map(u64::from));
        self.need(each_size, x.max(y).max(z), name)?;
        self.need(invocations, x * y * z, name)?;
        if let Some(mesh) = self.entry.mesh {
            let (types, name) = (&self.shader.types, self.shader.globals[mesh.variable].name);
            self.need(MaxMeshOutputVertices, mesh.most_vertices.into(), name)?;
            self.need(MaxMeshOutputPrimitives, mesh.most_primitives.into(), name)?;
            let outputs =
                [mesh.vertex, mesh.primitive].map(|ty| flatten(types, name, ty, Io::default()));
            self.locations(
                MaxInterStageShaderVariables,
                &Vec::from_iter(outputs.into_iter().flatten()),
                0,
            )?;
        }
        self.workgroup_storage()
    }

    fn workgroup_storage(&self) -> Result<(), Problem> {
        let sizes = self.globals().map(|it| (it.name, workgroup_bytes(&self.shader.types, it)));
        self.need_total(MaxComputeWorkgroupStorageSize, sizes)
    }

    fn varyings(&self) -> Result<(), Problem> {
        let (types, function) = (&self.shader.types, &self.shader.functions[self.entry.function]);
        let inputs = function.parameters.iter().flat_map(|&Parameter { local, io }| {
            flatten(types, function.locals[local].name, function.locals[local].ty, io)
        });
        let outputs = flatten(types, self.entry.name, function.result, function.result_io);
        let (inputs, outputs): (Vec<_>, Vec<_>) = (inputs.collect(), outputs.collect());
        let (outer_limit, outer, between) = match self.entry.stage {
            Stage::Vertex => (MaxVertexAttributes, inputs, outputs),
            Stage::Fragment => (MaxColorAttachments, outputs, inputs),
            Stage::Compute | Stage::Task | Stage::Mesh => return Ok(()),
        };
        self.locations(outer_limit, &outer, 0)?;
        // Clip distances take the highest locations.
        let reserved = between.iter().map(|&(_, ty, io)| clip_variables(types, ty, io)).sum();
        self.locations(MaxInterStageShaderVariables, &between, reserved)?;
        let counts = between.iter().map(|&(name, ty, io)| {
            (name, u64::from(is_counted(io)) + clip_variables(types, ty, io))
        });
        self.need_total(MaxInterStageShaderVariables, counts)
    }

    fn locations(
        &self,
        limit: DeviceLimit,
        varyings: &[(Name, Type, Io)],
        reserved: u64,
    ) -> Result<(), Problem> {
        let highest = varyings.iter().filter_map(|&(name, _, io)| Some((name, io.location?)));
        let highest = highest.max_by_key(|&(_, location)| location);
        highest.map_or(Ok(()), |(name, at)| self.need(limit, u64::from(at) + 1 + reserved, name))
    }
}

/// How many of the slots that `limit` counts a variable takes.
fn slots(types: &Types, global: &Global, limit: DeviceLimit) -> u64 {
    let (resource, count) = types.bound(global.ty);
    let resources = match count {
        Some(Count::Fixed(count)) => count.into(),
        _ => 1,
    };
    let taken = match (types.kind(resource), global.space) {
        (TypeKind::Texture(texture), _) => match (texture.class, limit) {
            (TextureClass::External, MaxSampledTexturesPerShaderStage) => return 4,
            (TextureClass::External, MaxSamplersPerShaderStage) => limit,
            (TextureClass::External, _) => MaxUniformBuffersPerShaderStage,
            (TextureClass::Storage(..), _) => MaxStorageTexturesPerShaderStage,
            (TextureClass::Sampled(_) | TextureClass::Depth, _) => MaxSampledTexturesPerShaderStage,
        },
        (TypeKind::Sampler { .. }, _) => MaxSamplersPerShaderStage,
        (TypeKind::AccelerationStructure { .. }, _) => MaxAccelerationStructuresPerShaderStage,
        (_, AddressSpace::Storage) => MaxStorageBuffersPerShaderStage,
        (_, AddressSpace::Uniform) => MaxUniformBuffersPerShaderStage,
        _ => return 0,
    };
    if taken == limit { resources } else { 0 }
}

/// A parameter or a result, or else its members.
fn flatten(types: &Types, name: Name, ty: Type, io: Io) -> impl Iterator<Item = (Name, Type, Io)> {
    let members = types.members(ty).iter().map(|member| (member.name, member.ty, member.io));
    io.is_bound().then_some((name, ty, io)).into_iter().chain(members)
}

/// Whether a value between the stages takes one variable.
fn is_counted(io: Io) -> bool {
    !matches!(io.builtin, Some(BuiltinValue::Position | BuiltinValue::ClipDistances))
        && io.color.is_none()
}

fn clip_variables(types: &Types, ty: Type, io: Io) -> u64 {
    match io.builtin {
        Some(BuiltinValue::ClipDistances) => types.part_count(ty).div_ceil(4).into(),
        _ => 0,
    }
}
