//! Ray tracing pipelines, whose stages wgslc does not have, so wgpu always compiles them.

use super::{PipelineLayout, ShaderModule};
use crate::context::Context;
use crate::wgpu::custom::DispatchRayTracingPipeline;
use crate::wgpu::{
    RayTracingIntersectionDescriptor, RayTracingPipelineDescriptor, RayTracingStage,
};

pub fn create_pipeline(
    context: &Context,
    descriptor: &RayTracingPipelineDescriptor,
) -> DispatchRayTracingPipeline {
    let intersections = descriptor.intersections.iter().map(|intersection| {
        let RayTracingIntersectionDescriptor::Triangle { closest_hit, any_hit } = intersection;
        let (closest_hit, any_hit) = (unwrap(closest_hit), any_hit.as_ref().map(unwrap));
        RayTracingIntersectionDescriptor::Triangle { closest_hit, any_hit }
    });
    context.dispatch.create_ray_tracing_pipeline(&RayTracingPipelineDescriptor {
        layout: descriptor.layout.map(PipelineLayout::unwrap),
        ray_generation: unwrap(&descriptor.ray_generation),
        miss: unwrap(&descriptor.miss),
        intersections: &intersections.collect::<Vec<_>>(),
        ..descriptor.clone()
    })
}

fn unwrap<'a>(stage: &RayTracingStage<'a>) -> RayTracingStage<'a> {
    RayTracingStage { module: ShaderModule::unwrap(stage.module), ..stage.clone() }
}
