//! Holds each entry point to the limits of the device, counting as WebGPU does.

use crate::ast::{EntryPoint, Global, Shader, Varying};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::DeviceLimit::{self, *};
use crate::options::DeviceLimits;
use crate::types::{
    AddressSpace, BuiltinValue, Count, Io, Name, Stage, TextureClass, TypeKind, Types,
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
            self.locations(MaxInterStageShaderVariables, &Vec::from_iter(mesh.outputs(types)), 0)?;
        }
        self.workgroup_storage()
    }

    fn workgroup_storage(&self) -> Result<(), Problem> {
        let sizes = self.globals().map(|it| (it.name, workgroup_bytes(&self.shader.types, it)));
        self.need_total(MaxComputeWorkgroupStorageSize, sizes)
    }

    fn varyings(&self) -> Result<(), Problem> {
        let (types, function) = (&self.shader.types, &self.shader.functions[self.entry.function]);
        let result = Varying { name: self.entry.name, ..function.result_varying() };
        let (inputs, outputs): (Vec<_>, Vec<_>) =
            (function.inputs(types).collect(), result.flatten(types).collect());
        let (outer_limit, outer, between) = match self.entry.stage {
            Stage::Vertex => (MaxVertexAttributes, inputs, outputs),
            Stage::Fragment => (MaxColorAttachments, outputs, inputs),
            Stage::Compute | Stage::Task | Stage::Mesh => return Ok(()),
        };
        self.locations(outer_limit, &outer, 0)?;
        // Clip distances take the highest locations.
        let reserved = between.iter().map(|it| u64::from(it.clip_variables(types))).sum();
        self.locations(MaxInterStageShaderVariables, &between, reserved)?;
        let count = |it: &Varying| u32::from(is_counted(it.io)) + it.clip_variables(types);
        let counts = between.iter().map(|it| (it.name, count(it).into()));
        self.need_total(MaxInterStageShaderVariables, counts)
    }

    fn locations(
        &self,
        limit: DeviceLimit,
        varyings: &[Varying],
        reserved: u64,
    ) -> Result<(), Problem> {
        let highest = varyings.iter().filter_map(|it| Some((it.name, it.io.location?)));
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

/// Whether a value between the stages takes one variable.
fn is_counted(io: Io) -> bool {
    !matches!(io.builtin, Some(BuiltinValue::Position | BuiltinValue::ClipDistances))
        && io.color.is_none()
}
