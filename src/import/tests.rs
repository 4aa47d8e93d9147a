//! What needs no other tool. `test/judges/import` runs what glslang writes.

use spirv::{Op, Word};

use super::{spirv, spirv_with_options};
use crate::{Module, ModuleOptions, Options, Target};

const SCENE: &str = "
    struct Light { colour: vec3f, @size(20) power: f32, turns: array<mat2x2f, 2> }
    @group(1) @binding(2) var<storage> light: Light;
    @group(0) @binding(3) var image: texture_2d<f32>;
    @group(0) @binding(4) var filtering: sampler;
    @vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
    @fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {
        var sum = vec4(light.colour, light.power);
        for (var i = 0; i < 2; i++) { sum += textureSample(image, filtering, light.turns[i] * at.xy); }
        return sum;
    }";

fn binary_with(source: &str, options: &Options) -> Vec<u8> {
    let output = Module::new("a.wgsl", source).unwrap().compile(Target::Spirv, options);
    output.unwrap().as_bytes().into_owned()
}

/// Without guards, so that the SPIR-V has only what the source has.
fn binary(source: &str) -> Vec<u8> {
    let mut options = Options::default();
    options.safety.bounds_checks = false;
    options.safety.loop_guards = false;
    options.safety.arithmetic_guards = false;
    options.safety.workgroup_init = false;
    binary_with(source, &options)
}

fn round_trip(source: &str) -> String {
    let wgsl = spirv("a.spv", &binary(source)).unwrap();
    Module::new("", &wgsl).unwrap_or_else(|errors| panic!("{errors}"));
    wgsl
}

/// A compute shader whose function is %1, and in which %2 is `void`, %4 `u32`, %5 `bool`, %6 true
/// and %7 the number 2.
#[derive(Default)]
struct Assembly {
    declarations: Vec<Word>,
    code: Vec<Word>,
}

fn encode(op: Op, operands: &[Word]) -> Vec<Word> {
    [&[(operands.len() as Word + 1) << 16 | op as Word], operands].concat()
}

impl Assembly {
    fn declare(&mut self, op: Op, operands: &[Word]) {
        self.declarations.extend(encode(op, operands));
    }

    fn add(&mut self, op: Op, operands: &[Word]) {
        self.code.extend(encode(op, operands));
    }

    fn import(mut self) -> Result<String, String> {
        self.add(Op::Return, &[]);
        self.add(Op::FunctionEnd, &[]);
        let words = [
            vec![spirv::MAGIC_NUMBER, 0x1_0300, 0, Word::MAX, 0],
            encode(Op::EntryPoint, &[5, 1, Word::from(b'f')]),
            encode(Op::ExecutionMode, &[1, 17, 1, 1, 1]),
            encode(Op::TypeVoid, &[2]),
            encode(Op::TypeFunction, &[3, 2]),
            encode(Op::TypeInt, &[4, 32, 0]),
            encode(Op::TypeBool, &[5]),
            encode(Op::ConstantTrue, &[5, 6]),
            encode(Op::Constant, &[4, 7, 2]),
            self.declarations,
            encode(Op::Function, &[2, 1, 0, 3]),
            encode(Op::Label, &[8]),
            self.code,
        ];
        let bytes: Vec<_> = words.concat().into_iter().flat_map(Word::to_le_bytes).collect();
        let import = move || spirv("", &bytes).map_err(|errors| errors[0].message.clone());
        std::thread::Builder::new().stack_size(2 << 20).spawn(import).unwrap().join().unwrap()
    }
}

#[test]
fn our_spirv_keeps_its_interface_and_its_layout() {
    let reflection =
        Module::new("", &round_trip(SCENE)).unwrap().reflect(&Options::default()).unwrap();
    let bindings = reflection.resources.iter().map(|info| (info.group, info.binding));
    assert_eq!(bindings.collect::<Vec<_>>(), [(0, 3), (0, 4), (1, 2)]);
    let names: Vec<_> = reflection.entry_points.iter().map(|entry| &entry.name).collect();
    assert_eq!(names, ["place", "shade"]);
    let light = reflection.structs.iter().find(|info| info.name == "Light").unwrap();
    assert_eq!(light.members.iter().map(|member| member.offset).collect::<Vec<_>>(), [0, 12, 32]);
}

#[test]
fn the_text_has_names_loops_and_expressions() {
    let wgsl = round_trip(
        "@group(0) @binding(0) var<storage, read_write> data: array<f32, 8>;
        fn total(count: i32) -> f32 {
            var sum = 0.0;
            for (var i = 0; i < count; i++) { sum += (data[i] - 1.0) * 2.0; }
            while sum > 8.0 && count > 0 { sum /= 2.0; }
            return sum;
        }
        @compute @workgroup_size(1) fn main() { data[0] = total(8); }",
    );
    for line in
        ["for (var i = 0; i < count; i++) {", "[i] - 1.0) * 2.0;", "while sum > 8.0 && count > 0 {"]
    {
        assert!(wgsl.contains(line), "{line} is not in {wgsl}");
    }
}

#[test]
fn a_derivative_does_not_move_into_a_branch() {
    let wgsl = round_trip(
        "@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
            let slope = dpdx(x);
            if x > 0.0 { return slope; }
            return 0.0;
        }",
    );
    assert!(wgsl.find("dpdx(").unwrap() < wgsl.find("if ").unwrap(), "{wgsl}");
}

#[test]
fn a_uniform_load_stays_one() {
    let wgsl = round_trip(
        "var<workgroup> flags: array<u32, 2>;
        @compute @workgroup_size(4) fn main(@builtin(workgroup_id) group: vec3u) {
            if workgroupUniformLoad(&flags[group.x]) > 0 { workgroupBarrier(); }
        }",
    );
    assert!(wgsl.contains("workgroupUniformLoad(&flags["), "{wgsl}");
}

#[test]
fn either_byte_order_is_read() {
    let little = binary(SCENE);
    let big: Vec<_> = little.chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
    assert_eq!(spirv("", &big).unwrap(), spirv("", &little).unwrap());
}

#[test]
fn a_refusal_names_the_instruction_and_shows_its_line() {
    let source =
        "@fragment fn main(@location(0) x: f32) -> @location(0) f32 {\n  return dpdx(x);\n}";
    let mut bytes = binary_with(source, &Options { debug_info: true, ..Options::default() });
    let first_word = |op| encode(op, &[0; 3])[0].to_le_bytes();
    let word = bytes.as_chunks_mut().0.iter_mut().find(|word| **word == first_word(Op::DPdx));
    *word.unwrap() = first_word(Op::IsNormal);
    let errors = spirv("a.spv", &bytes).unwrap_err();
    assert_eq!(errors[0].message, "cannot import `a.spv`: WGSL has no counterpart of `OpIsNormal`");
    let location = errors[0].location.as_ref().unwrap();
    assert_eq!((&location.source[..], location.line), ("a.wgsl", 2));
}

#[test]
fn every_truncation_is_an_error() {
    let whole = binary("@fragment fn main() -> @location(0) f32 { return 1; }");
    for length in 0..whole.len() {
        let errors = spirv("a.spv", &whole[..length]).unwrap_err();
        assert!(errors[0].message.starts_with("cannot import `a.spv`: "), "{errors}");
    }
}

#[test]
fn flipped_bits_give_a_verdict() {
    let whole = binary_with(SCENE, &Options::default());
    let mut random = fastrand::Rng::with_seed(1);
    let refuses = |_: &u32| {
        let mut damaged = whole.clone();
        damaged[random.usize(..whole.len())] ^= 1 << random.u8(..8);
        spirv("", &damaged).is_err()
    };
    assert!((0..1000).filter(refuses).count() > 300);
}

#[test]
fn the_host_chooses_the_budget() {
    let options = ModuleOptions { budget: Some(1000), ..ModuleOptions::default() };
    assert_eq!(
        spirv_with_options("", &binary(SCENE), &options).unwrap_err()[0].code,
        "limit-exceeded"
    );
}

#[test]
fn nesting_is_limited_and_fits_a_small_stack() {
    let nest = |depth: Word| {
        let mut module = Assembly::default();
        module.declare(Op::TypePointer, &[9, 6, 4]);
        module.declare(Op::Variable, &[9, 10, 6]);
        for level in 1..=depth {
            let [inner, merge] = [100 + 2 * level, 101 + 2 * level];
            module.add(Op::SelectionMerge, &[merge, 0]);
            module.add(Op::Switch, &[7, merge, 2, inner]);
            module.add(Op::Label, &[inner]);
            module.add(Op::Store, &[10, 7]);
        }
        for level in (1..=depth).rev() {
            module.add(Op::Branch, &[101 + 2 * level]);
            module.add(Op::Label, &[101 + 2 * level]);
        }
        module.import()
    };
    assert_eq!(nest(190).unwrap().matches("switch").count(), 190);
    assert!(nest(10_000).unwrap_err().contains("levels of nested blocks"));
}

#[test]
fn a_long_chain_of_operations_stays_shallow() {
    let mut module = Assembly::default();
    module.declare(Op::TypePointer, &[9, 6, 4]);
    module.declare(Op::Variable, &[9, 10, 6]);
    module.add(Op::Load, &[4, 100, 10]);
    (100..5_000).for_each(|id| module.add(Op::BitReverse, &[4, id + 1, id]));
    module.add(Op::Store, &[10, 5_000]);
    Module::new("", &module.import().unwrap()).unwrap();
}

#[test]
fn a_copy_of_exponentially_many_parts_ends_at_the_budget() {
    let mut module = Assembly::default();
    // Two families of structures that differ only in their names.
    for first in [100, 200] {
        module.declare(Op::Name, &[first, first - 35]);
        module.declare(Op::TypeStruct, &[first, 4]);
        (first..first + 50).for_each(|id| module.declare(Op::TypeStruct, &[id + 1, id, id]));
    }
    module.declare(Op::ConstantNull, &[150, 10]);
    module.add(Op::CopyLogical, &[250, 11, 10]);
    assert!(module.import().unwrap_err().contains("budget"));
}

#[test]
fn an_empty_structure_gets_a_member_whatever_is_said_of_its_first() {
    let mut module = Assembly::default();
    module.declare(Op::MemberDecorate, &[9, 0, spirv::Decoration::Offset as Word, 4]);
    module.declare(Op::TypeStruct, &[9]);
    module.declare(Op::TypePointer, &[10, 6, 9]);
    module.declare(Op::Variable, &[10, 11, 6]);
    module.add(Op::CompositeConstruct, &[9, 12]);
    module.add(Op::Store, &[11, 12]);
    assert!(module.import().unwrap().contains("unused: u32"));
}

#[test]
fn a_literal_is_not_taken_for_the_16_bit_integer_that_has_its_number() {
    use spirv::Decoration::Binding;
    let sample = spirv::ImageOperands::SAMPLE.bits();
    let mut module = Assembly::default();
    module.declare(Op::TypeInt, &[9, 16, 0]);
    module.declare(Op::Constant, &[9, sample, 1]);
    module.declare(Op::TypeVector, &[10, 4, 2]);
    module.declare(Op::TypeVector, &[11, 4, 4]);
    module.declare(Op::ConstantNull, &[10, 12]);
    module.declare(Op::TypeImage, &[13, 4, 1, 0, 0, 1, 1, 0]);
    module.declare(Op::TypePointer, &[14, 0, 13]);
    module.declare(Op::Variable, &[14, 15, 0]);
    module.declare(Op::Decorate, &[15, Binding as Word, 0]);
    module.declare(Op::TypePointer, &[16, 6, 11]);
    module.declare(Op::Variable, &[16, 17, 6]);
    module.add(Op::Load, &[13, 18, 15]);
    module.add(Op::ImageFetch, &[11, 19, 18, 12, sample, 7]);
    module.add(Op::Store, &[17, 19]);
    let wgsl = module.import().unwrap();
    assert!(wgsl.contains("textureLoad(global, vec2u(), 2u)"), "{wgsl}");
}

#[test]
fn cycles_are_errors() {
    let mut recursion = Assembly::default();
    recursion.add(Op::FunctionCall, &[2, 10, 1]);
    assert!(recursion.import().unwrap_err().ends_with("WGSL has no recursion"));

    let mut jump = Assembly::default();
    jump.add(Op::Branch, &[8]);
    jump.add(Op::Label, &[9]);
    assert!(jump.import().unwrap_err().ends_with("its control flow is not structured"));

    let mut array = Assembly::default();
    array.declare(Op::TypeArray, &[9, 9, 7]);
    array.add(Op::Undef, &[9, 10]);
    assert!(array.import().unwrap_err().ends_with("%9 is not a type"));
}
