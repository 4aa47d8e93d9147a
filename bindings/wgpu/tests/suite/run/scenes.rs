//! A run test's acceleration structures.

use wgslc_wgpu::wgpu::*;

use super::Keys;
use super::values::{self, Encoding};
use crate::Skip;
use crate::gpu::Gpu;

const IDENTITY: [f32; 12] = [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0.];
const POINT_BYTES: u64 = 12;

pub fn build(gpu: &Gpu, keys: Keys, vertex_return: bool) -> Result<Tlas, Skip> {
    let mut needed = Features::EXPERIMENTAL_RAY_QUERY;
    needed.set(Features::EXPERIMENTAL_RAY_HIT_VERTEX_RETURN, vertex_return);
    if !gpu.features().contains(needed) {
        return Err(Skip(format!("the adapter lacks {needed}")));
    }
    if keys.tables("instances").any(|it| it.get("record_offset").is_some()) {
        return Err(Skip("wgpu has record offsets only with ray tracing pipelines".into()));
    }
    let mut flags = AccelerationStructureFlags::PREFER_FAST_TRACE;
    flags.set(AccelerationStructureFlags::ALLOW_RAY_HIT_VERTEX_RETURN, vertex_return);
    let update_mode = AccelerationStructureUpdateMode::Build;
    let max_instances = keys.list("instances").len() as u32;
    let mut scene =
        gpu.create_tlas(&CreateTlasDescriptor { label: None, max_instances, flags, update_mode });
    for (index, instance) in keys.tables("instances").enumerate() {
        let shapes =
            build_shapes(gpu, instance, &CreateBlasDescriptor { label: None, flags, update_mode });
        let rows = instance
            .get("transform")
            .map(|rows| values::to_bytes(&Encoding::Float.all(Some(rows))));
        scene[index] = Some(TlasInstance::new(
            &shapes,
            rows.map_or(IDENTITY, |rows| bytemuck::pod_read_unaligned(&rows)),
            instance.number("custom_data", 0),
            instance.number("mask", 0xFF) as u8,
            #[cfg(not(feature = "wgpu-30"))]
            0,
            #[cfg(not(feature = "wgpu-30"))]
            wgt::AccelerationStructureInstanceFlags::empty(),
        ));
    }
    gpu.submit(|encoder| encoder.build_acceleration_structures([], [&scene]));
    Ok(scene)
}

/// An instance's geometries are all triangles, or all boxes.
fn build_shapes(gpu: &Gpu, instance: Keys, descriptor: &CreateBlasDescriptor) -> Blas {
    let (mut triangles, mut boxes, mut buffers) = (Vec::new(), Vec::new(), Vec::new());
    for geometry in instance.tables("geometries") {
        let points = values::to_bytes(
            &Encoding::Float.all(geometry.get("triangles").or(geometry.get("boxes"))),
        );
        let vertex_count = points.len() as u32 / POINT_BYTES as u32;
        let mut flags = AccelerationStructureGeometryFlags::NO_DUPLICATE_ANY_HIT_INVOCATION;
        flags.set(
            AccelerationStructureGeometryFlags::OPAQUE,
            geometry.flag("opaque") != Some(false),
        );
        match geometry.get("boxes") {
            Some(_) => boxes
                .push(BlasAABBGeometrySizeDescriptor { primitive_count: vertex_count / 2, flags }),
            None => triangles.push(BlasTriangleGeometrySizeDescriptor {
                vertex_format: VertexFormat::Float32x3,
                vertex_count,
                index_format: None,
                index_count: None,
                flags,
            }),
        }
        buffers.push(gpu.buffer(BufferUsages::BLAS_INPUT, &points));
    }
    let (sizes, geometry) =
        if boxes.is_empty() {
            let geometries =
                triangles.iter().zip(&buffers).map(|(size, vertex_buffer)| BlasTriangleGeometry {
                    size,
                    vertex_buffer,
                    first_vertex: 0,
                    vertex_stride: POINT_BYTES,
                    index_buffer: None,
                    first_index: None,
                    transform_buffer: None,
                    transform_buffer_offset: None,
                });
            let sizes = BlasGeometrySizeDescriptors::Triangles { descriptors: triangles.clone() };
            (sizes, BlasGeometries::TriangleGeometries(geometries.collect()))
        } else {
            let geometries = boxes.iter().zip(&buffers).map(|(size, aabb_buffer)| {
                BlasAabbGeometry { size, stride: 2 * POINT_BYTES, aabb_buffer, primitive_offset: 0 }
            });
            let sizes = BlasGeometrySizeDescriptors::AABBs { descriptors: boxes.clone() };
            (sizes, BlasGeometries::AabbGeometries(geometries.collect()))
        };
    let blas = gpu.create_blas(descriptor, sizes);
    gpu.submit(|encoder| {
        encoder.build_acceleration_structures([&BlasBuildEntry { blas: &blas, geometry }], [])
    });
    blas
}
