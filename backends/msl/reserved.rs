//! The names that C++, Metal and Metal's headers have taken, and where each is in the way.
//!
//! WGSL reserves many of C++'s keywords itself; they are here too, since our own hints could be
//! any word.

use wgslc_syntax::one_of;

use crate::backends::text::NameScope::{self, Function, Module, Structure};
use crate::backends::text::ReservedNames;

pub static RESERVED: ReservedNames = ReservedNames::new(
    &[
        (Structure, KEYWORDS),
        (Structure, SCALARS),
        (Structure, TYPES),
        (Structure, MACROS),
        (Function, CALLED),
        (Module, SCALARS_SET_ASIDE),
        (Module, LIBRARY),
    ],
    is_in_family,
);

const KEYWORDS: &str = "
    alignas alignof and and_eq asm auto bitand bitor break case catch char16_t char32_t char8_t
    class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit
    continue decltype default delete do dynamic_cast else enum explicit export extern false for
    friend goto if inline mutable namespace new noexcept not not_eq nullptr operator or or_eq
    private protected public register reinterpret_cast requires restrict return signed sizeof static
    static_assert static_cast struct switch template this thread_local throw true try typedef typeid
    typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq

    coherent constant device fragment kernel object_data ray_data thread threadgroup
    threadgroup_imageblock vertex

    assert defined offsetof";

const SCALARS: &str = "
    bfloat bool char double float half int long short ubfloat ubool uchar udouble ufloat uhalf uint
    ulong ushort";

/// The other types that the output names, or that the compiler knows without a header.
const TYPES: &str = "
    array atomic_int atomic_uint atomic_ulong depth2d depth2d_array depth2d_ms depthcube
    depthcube_array sampler texture1d texture2d texture2d_array texture2d_ms texture3d texturecube
    texturecube_array";

const MACROS: &str = "
    INFINITY MAXBFLOAT MAXDOUBLE MAXFLOAT MAXHALF NAN NULL";

const CALLED: &str = "
    abs acos acosh all any asin asinh atan atan2 atanh ceil clamp clz cos cosh cross ctz determinant
    dfdx dfdy distance dot exp exp2 faceforward floor fma fmod fract frexp fwidth gradient2d
    gradient3d gradientcube ldexp length log log2 max min mix modf normalize popcount pow reflect
    refract rint rsqrt saturate select sign sin sinh smoothstep sqrt step tan tanh transpose trunc

    as_type discard_fragment extract_bits insert_bits memory_order_relaxed reverse_bits
    threadgroup_barrier wgslc_grid wgslc_mesh wgslc_ray_parameters";

const SCALARS_SET_ASIDE: &str = "
    complex imaginary llong quad ullong";

/// Beside `using namespace metal`, any other name of that namespace is ambiguous.
const LIBRARY: &str = "
    access main metal simd std

    int16_t int32_t int64_t int8_t intptr_t nullptr_t ptrdiff_t size_t uint16_t uint32_t uint64_t
    uint8_t uintptr_t

    array_ref atomic atomic_bool atomic_float command_buffer compute_command compute_pipeline_state
    depth2d_ms_array imageblock imageblock_slice interpolant interpolation matrix mesh
    mesh_grid_properties packed_vec primitive_type r16snorm r16unorm r8snorm r8unorm raytracing
    render_command render_pipeline_state rg11b10f rg16snorm rg16unorm rg8snorm rg8unorm rgb10a2
    rgb9e5 rgba16snorm rgba16unorm rgba8snorm rgba8unorm sparse_color srgba8unorm tensor
    texture1d_array texture2d_ms_array texture_buffer topology uniform vec vertex_index vertex_value
    visible_function_table

    address bias border_color compare_func component coord filter level lod_clamp mag_filter
    max_anisotropy mem_flags min_filter min_lod_clamp mip_filter r_address reduction s_address
    t_address

    absdiff addsat atomic_thread_fence copysign cospi distance_squared divide exp10 fabs fast fdim
    fmax fmax3 fmedian3 fmin fmin3 get_num_samples get_sample_position hadd ilogb
    is_function_constant_defined is_null_texture is_uniform isfinite isinf isnan isnormal isordered
    isunordered length_squared log10 mad24 madhi madsat make_array_ref make_filled_simdgroup_matrix
    make_uniform os_log os_log_default max3 median3 min3 mul24 mulhi nextafter powr precise rhadd
    rotate round signbit sincos sinpi subsat tanpi

    conditional conjunction decay declval disjunction negation

    MTLQuadTessellationFactorsHalf MTLTriangleTessellationFactorsHalf patch_control_point quad_vote
    simd_vote";

/// A name is known by what comes before its first underscore, or else by the digits that end it.
fn is_in_family(name: &str, scope: NameScope) -> bool {
    match name.bytes().position(|letter| letter == b'_') {
        Some(underscore) => is_in_family_before(underscore, name, scope),
        None => matches!(name.as_bytes(), [.., b'0'..=b'9']) && has_reserved_width(name, scope),
    }
}

#[inline(never)]
fn has_reserved_width(name: &str, scope: NameScope) -> bool {
    is_numeric_type(name) || scope == Module && is_set_aside(name)
}

#[inline(never)]
fn is_in_family_before(underscore: usize, name: &str, scope: NameScope) -> bool {
    let (family, rest) = (&name[..underscore], &name[underscore + 1..]);
    let is_called = || match family {
        "atomic" => rest.ends_with("_explicit"),
        "pack" | "unpack" => rest.contains("_to_"),
        "quad" | "simd" => is_collective(rest),
        _ => false,
    };
    let is_in_library = || match family {
        "matrix" | "packed" | "simd" | "vector" => is_set_aside(rest),
        "memory" => rest.starts_with("order"),
        "simdgroup" => true,
        "thread" => rest.starts_with("scope"),
        _ => is_trait(family, rest),
    };
    match family.as_bytes() {
        [b'A'..=b'Z', ..] => is_macro(family, rest),
        b"packed" if is_numeric_type(rest) => true,
        _ => scope >= Function && is_called() || scope == Module && is_in_library(),
    }
}

#[inline(never)]
fn is_numeric_type(name: &str) -> bool {
    let shape = match name.as_bytes() {
        [.., b'2'..=b'4', b'x', b'2'..=b'4'] => 3,
        [.., b'2'..=b'4'] => 1,
        _ => 0,
    };
    RESERVED.is_among(&name[..name.len() - shape], SCALARS)
}

/// Apple's headers declare more scalars than Metal has, in more widths and forms, to keep the names.
#[inline(never)]
fn is_set_aside(name: &str) -> bool {
    let scalar = name.trim_end_matches(|last: char| last.is_ascii_digit());
    let has_width = matches!(&name[scalar.len()..], "" | "2" | "3" | "4" | "8" | "16");
    let is_scalar = [SCALARS, SCALARS_SET_ASIDE].iter().any(|list| RESERVED.is_among(scalar, list));
    is_numeric_type(name) || is_scalar && has_width
}

#[cold]
fn is_collective(operation: &str) -> bool {
    one_of! { operation;
        active_threads_mask all and any ballot broadcast broadcast_first is_first
        is_helper_thread max min or prefix_exclusive_product prefix_exclusive_sum
        prefix_inclusive_product prefix_inclusive_sum product shuffle shuffle_and_fill_down
        shuffle_and_fill_up shuffle_down shuffle_rotate_down shuffle_rotate_up shuffle_up
        shuffle_xor sum vote xor
    }
}

/// The type traits, with their `_t` and `_v` forms and the `_impl`s behind them.
fn is_trait(family: &str, rest: &str) -> bool {
    let subject = match rest.as_bytes() {
        [subject @ .., b'_', b't' | b'v'] => &rest[..subject.len()],
        _ => rest,
    };
    match family {
        "" => rest.ends_with("_impl") || rest.ends_with("_traits"),
        "add" | "remove" => one_of! { subject;
            addrspace const cv cvref extent lvalue_reference pointer reference rvalue_reference
            volatile
        },
        "is" => one_of! { subject;
            arithmetic array assignable base_of class compound const constructible convertible empty
            enum floating_point function fundamental integral lvalue_reference metal_buffer_pointee
            null_pointer object packed_vector pointer reference rvalue_reference same scalar signed
            union unsigned vector void volatile
        },
        "make" => one_of! { subject; scalar signed unsigned },
        "conditional" | "conjunction" | "decay" | "disjunction" | "negation" | "void" => {
            matches!(rest, "t" | "v")
        }
        _ => matches!(
            (family, subject),
            ("bool" | "integral", "constant")
                | ("common" | "false" | "true" | "underlying", "type")
                | ("enable", "if")
                | ("numeric", "limits")
                | ("vec", "elements")
        ),
    }
}

#[cold]
fn is_macro(family: &str, rest: &str) -> bool {
    match family {
        "METAL" => true,
        "BFLT" | "DBL" | "FLT" | "HALF" => one_of! { rest;
            DECIMAL_DIG DIG EPSILON MANT_DIG MAX MAX_10_EXP MAX_EXP MIN MIN_10_EXP MIN_EXP RADIX
        },
        "CHAR" | "INT" | "LLONG" | "LONG" | "SCHAR" | "SHRT" | "UCHAR" | "UINT" | "ULLONG"
        | "ULONG" | "USHRT" => matches!(rest, "BIT" | "MAX" | "MIN"),
        "FP" => matches!(rest, "ILOGB0" | "ILOGBNAN"),
        "HUGE" => matches!(rest, "VAL" | "VALBF" | "VALF" | "VALH"),
        "M" => {
            let number = ["_F", "_H", "_BF"].iter().find_map(|suffix| rest.strip_suffix(suffix));
            let number = number.unwrap_or(rest);
            matches!(number, "1_PI" | "2_PI" | "2_SQRTPI")
                || one_of! { number; E LN10 LN2 LOG10E LOG2E PI PI_2 PI_4 SQRT1_2 SQRT2 }
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::backends::msl::builtins::spelling;
    use crate::builtins::Builtin;

    #[test]
    fn no_local_can_hide_a_builtin() {
        let builtins = Builtin::VARIANTS.iter().map(|name| name.parse().expect("its own name"));
        for name in builtins.filter_map(spelling) {
            assert!(RESERVED.holds(name, Function), "{name}");
        }
    }

    #[test]
    fn each_name_is_free_where_it_does_no_harm() {
        let scopes = [Structure, Function, Module];
        let count = |name| scopes.iter().filter(|&&scope| RESERVED.holds(name, scope)).count();
        assert_eq!(["kernel", "packed_uint3", "half4x2", "M_PI_F", "FLT_MAX"].map(count), [3; 5]);
        assert_eq!(["min", "simd_sum", "atomic_load_explicit"].map(count), [2; 3]);
        assert_eq!(["main", "level", "metal"].map(count), [1; 3]);
        let declared = "quad quad4 complex ullong8 float16 uint8 packed_half8 packed_quad2 \
            vector_float4 matrix_float4x4 is_same_v remove_const_t enable_if_t vec_elements";
        declared.split_whitespace().for_each(|name| assert_eq!(count(name), 1, "{name}"));
        assert_eq!(["uint32", "vector_length", "packed_color", "is_hit"].map(count), [0; 4]);
        assert_eq!(["float5", "HALF_PI", "quad_index", "atomic_count"].map(count), [0; 4]);
    }
}
