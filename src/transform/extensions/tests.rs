use super::*;
use crate::transform::testing::check;

fn lower(shader: &mut Shader) {
    lower_before_guards(shader).unwrap();
    lower_after_guards(shader, &Safety::default()).unwrap();
}

#[test]
fn short_integers_are_widened_for_bits_and_subgroups() {
    check!(
        "enable wgpu_int16, subgroups;
         var<private> a: i16;
         @compute @workgroup_size(1) fn main() {
             a = countLeadingZeros(a) + countTrailingZeros(a) + reverseBits(a);
             a = extractBits(a, u32(a), 4);
             a = subgroupMin(a);
         }",
        lower,
    );
}

#[test]
fn a_matrix_is_moved_only_if_it_fits() {
    check!(
        "enable subgroup_matrix;
         alias Tile = subgroup_matrix_left<u8, 16, 8>;
         @group(0) @binding(0) var<storage, read_write> open: array<u32>;
         @group(0) @binding(1) var<uniform> n: i32;
         var<workgroup> fixed: array<vec2u, 16>;
         @compute @workgroup_size(32) fn main() {
             let tile = subgroupMatrixLoad<Tile, row_major>(&open, n, n);
             subgroupMatrixStore<col_major>(&fixed, 0, tile, 1);
             subgroupMatrixStore<row_major>(&fixed, n, Tile(u32(n)), 2);
         }",
        lower,
    );
}

#[test]
fn a_matrix_from_an_element_may_cover_nested_arrays() {
    check!(
        "enable wgpu_cooperative_matrix;
         var<workgroup> rows: array<array<f32, 8>, 10>;
         fn load(start: ptr<workgroup, f32>) -> coop_mat8x8<f32, C> {
             return coopLoadT<coop_mat8x8<f32, C>>(start);
         }
         @compute @workgroup_size(32) fn main(@builtin(workgroup_id) group: vec3u) {
             coopStore(2 * load(&rows[group.x][1]), &rows[0][0], 11);
         }",
        lower,
    );
}

#[test]
fn zero_values_are_filled() {
    check!(
        "enable subgroup_matrix;
         struct Sums { tiles: array<subgroup_matrix_result<f32, 8, 8>, 2>, count: u32 }
         @compute @workgroup_size(32) fn main() { var sums: Sums; sums = Sums(); }",
        fill_zero_matrices,
    );
}

#[test]
fn a_ray_query_has_its_state_beside_it() {
    check!(include_str!("../../../test/tint/extensions/ray_queries.wgsl"), lower);
}

#[test]
fn mesh_outputs_are_bounded() {
    let source = include_str!("../../../test/tint/extensions/mesh_triangles.wgsl");
    check!(source, |shader| lower_mesh_stages(shader, &crate::Options::default()));
}

#[test]
fn private_matrices_are_passed_down() {
    check!(
        "enable wgpu_cooperative_matrix;
         diagnostic(off, subgroup_matrix_uniformity);
         alias Tile = coop_mat8x8<f32, C>;
         var<private> sums: array<Tile, 2>;
         fn double(sum: ptr<private, Tile>) { *sum = *sum + *sum; }
         fn double_last() { double(&sums[1]); }
         @compute @workgroup_size(32) fn main() { sums[0] = Tile(); double_last(); }",
        lower,
    );
}
