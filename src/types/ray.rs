//! The structures and constants that come with ray queries, as wgpu defines them.

use super::{Scalar, Type};

const VEC3F: Type = Type::vector(3, Scalar::F32);
const TRANSFORM: Type = Type::matrix(4, 3, Scalar::F32);

/// To all but the resolver, these are structures like the user's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RayStructure {
    Description,
    Intersection,
}

impl RayStructure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Description => "RayDesc",
            Self::Intersection => "RayIntersection",
        }
    }

    pub(super) fn members(self) -> &'static [(&'static str, Type)] {
        match self {
            Self::Description => &[
                ("flags", Type::U32),
                ("cull_mask", Type::U32),
                ("tmin", Type::F32),
                ("tmax", Type::F32),
                ("origin", VEC3F),
                ("dir", VEC3F),
            ],
            Self::Intersection => {
                &const {
                    [
                        ("kind", Type::U32),
                        ("t", Type::F32),
                        ("instance_custom_data", Type::U32),
                        ("instance_index", Type::U32),
                        ("sbt_record_offset", Type::U32),
                        ("geometry_index", Type::U32),
                        ("primitive_index", Type::U32),
                        ("barycentrics", Type::vector(2, Scalar::F32)),
                        ("front_face", Type::BOOL),
                        ("object_to_world", TRANSFORM),
                        ("world_to_object", TRANSFORM),
                    ]
                }
            }
        }
    }
}

/// The bits of `RayDesc::flags`, which are those of Vulkan and Direct3D too.
pub mod ray_flags {
    pub const FORCE_OPAQUE: u32 = 0x1;
    pub const FORCE_NO_OPAQUE: u32 = 0x2;
    pub const TERMINATE_ON_FIRST_HIT: u32 = 0x4;
    pub const SKIP_CLOSEST_HIT_SHADER: u32 = 0x8;
    pub const CULL_BACK_FACING: u32 = 0x10;
    pub const CULL_FRONT_FACING: u32 = 0x20;
    pub const CULL_OPAQUE: u32 = 0x40;
    pub const CULL_NO_OPAQUE: u32 = 0x80;
    pub const SKIP_TRIANGLES: u32 = 0x100;
    pub const SKIP_AABBS: u32 = 0x200;
    pub const ALL: u32 = 0x3ff;
}

/// The values of `RayIntersection::kind`.
pub mod hit_kinds {
    pub const NONE: u32 = 0;
    pub const TRIANGLE: u32 = 1;
    /// Only of a committed hit.
    pub const GENERATED: u32 = 2;
    /// Only of a candidate.
    pub const AABB: u32 = 3;
}

/// The predeclared `u32`s.
pub const RAY_CONSTANTS: [(&str, u32); 15] = [
    ("RAY_FLAG_NONE", 0),
    ("RAY_FLAG_FORCE_OPAQUE", ray_flags::FORCE_OPAQUE),
    ("RAY_FLAG_FORCE_NO_OPAQUE", ray_flags::FORCE_NO_OPAQUE),
    ("RAY_FLAG_TERMINATE_ON_FIRST_HIT", ray_flags::TERMINATE_ON_FIRST_HIT),
    ("RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", ray_flags::SKIP_CLOSEST_HIT_SHADER),
    ("RAY_FLAG_CULL_BACK_FACING", ray_flags::CULL_BACK_FACING),
    ("RAY_FLAG_CULL_FRONT_FACING", ray_flags::CULL_FRONT_FACING),
    ("RAY_FLAG_CULL_OPAQUE", ray_flags::CULL_OPAQUE),
    ("RAY_FLAG_CULL_NO_OPAQUE", ray_flags::CULL_NO_OPAQUE),
    ("RAY_FLAG_SKIP_TRIANGLES", ray_flags::SKIP_TRIANGLES),
    ("RAY_FLAG_SKIP_AABBS", ray_flags::SKIP_AABBS),
    ("RAY_QUERY_INTERSECTION_NONE", hit_kinds::NONE),
    ("RAY_QUERY_INTERSECTION_TRIANGLE", hit_kinds::TRIANGLE),
    ("RAY_QUERY_INTERSECTION_GENERATED", hit_kinds::GENERATED),
    ("RAY_QUERY_INTERSECTION_AABB", hit_kinds::AABB),
];
