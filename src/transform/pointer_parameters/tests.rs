use super::*;
use crate::ast::Shader;
use crate::transform::testing::{check, shader};
use crate::types::AddressSpace;

const UNPASSABLE: Unpassable = Unpassable {
    spaces: &[AddressSpace::Storage, AddressSpace::Handle],
    parts_of: &[AddressSpace::Function],
};

fn lower(shader: &mut Shader) -> Result<(), Problem> {
    specialize_pointer_parameters(shader, &UNPASSABLE)
}

#[test]
fn calls_that_differ_only_in_indices_share_a_copy() {
    check!(
        "struct Table { total: u32, rows: array<array<u32, 2>, 2> }
         @group(0) @binding(0) var<storage, read_write> table: Table;
         fn put(cell: ptr<storage, u32, read_write>, value: u32) { *cell = value; }
         fn fill(row: ptr<storage, array<u32, 2>, read_write>) { put(&row[0], 1); put(&row[1], 2); }
         @compute @workgroup_size(1) fn main() {
             fill(&table.rows[table.total]);
             put(&table.total, 3);
         }",
        lower,
    );
}

#[test]
fn a_part_of_a_local_is_passed_as_the_whole_and_indices() {
    check!(
        "fn increment(counter: ptr<function, i32>) { *counter += 1; }
         @compute @workgroup_size(1) fn main() {
             var whole = 0;
             var parts: array<i32, 2>;
             increment(&whole);
             increment(&parts[whole]);
         }",
        lower,
    );
}

#[test]
fn handles_are_named_by_the_copy() {
    check!(
        "@group(0) @binding(0) var image: texture_2d<f32>;
         @group(0) @binding(1) var linear: sampler;
         fn fetch(from_image: texture_2d<f32>, uv: vec2f, by: sampler) -> vec4f {
             return textureSample(from_image, by, uv);
         }
         @fragment fn main() -> @location(0) vec4f { return fetch(image, vec2(0.5), linear); }",
        lower,
    );
}

/// `f0` to `f{depth}`, each of which calls the one before it twice, with these arguments.
fn call_tree(depth: usize, pointee: impl Fn(usize) -> String, args: [&str; 2]) -> Shader {
    let [left, right] = args;
    let header = |level| format!("fn f{level}(p: ptr<storage, {}>) -> u32", pointee(level));
    let mut source = format!("alias S0 = u32; {} {{ return *p; }}", header(0));
    for level in 1..=depth {
        let (header, below) = (header(level), level - 1);
        source += &format!("struct S{level} {{ a: {0}, b: {0} }}", pointee(below));
        source += &format!("{header} {{ return f{below}({left}) + f{below}({right}); }}");
    }
    shader(&format!(
        "{source}
         @group(0) @binding(0) var<storage> root: {};
         @fragment fn main() -> @location(0) u32 {{ return f{depth}(&root); }}",
        pointee(depth)
    ))
}

#[test]
fn a_long_chain_of_diamonds_is_copied_once() {
    let mut shader = call_tree(3000, |_| "u32".into(), ["p", "p"]);
    lower(&mut shader).unwrap();
    assert_eq!(shader.call_order([shader.entry_points[0].function]).len(), 3002);
}

#[test]
fn exponential_growth_meets_the_limit() {
    let mut shader = call_tree(28, |level| format!("S{level}"), ["&p.a", "&p.b"]);
    shader.budget = crate::budget::Budget::new(Some(1_000_000), 0);
    let problem = lower(&mut shader).unwrap_err();
    assert!(problem.0.message.contains("budget"), "{problem:?}");
}

#[test]
fn an_element_of_a_binding_array_is_passed_as_its_index() {
    check!(
        "enable wgpu_binding_array;
         @group(0) @binding(0) var images: binding_array<texture_1d<f32>, 4>;
         @group(0) @binding(1) var single: texture_1d<f32>;
         fn width(image: texture_1d<f32>) -> u32 { return textureDimensions(image); }
         @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
             let sum = width(images[i]) + width(single);
         }",
        |shader| specialize_on_binding_arrays(shader).unwrap(),
    );
}
