//! What the SPIR-V backend promises beyond its expectation files.

use wgslc::{MaximalReconvergence, Module, Options, Resource, Slot, SpirvVersion, Target};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    workgroup_variables_are_zeroed_before_one_barrier,
    a_constant_table_is_declared_once,
    a_long_chain_does_not_nest,
    a_long_name_is_cut_short,
    a_limit_of_the_target_is_named,
    exponential_workgroup_copies_are_refused,
    reconvergence_is_edited_in_a_binary,
    only_a_whole_binary_is_edited,
    the_driver_can_zero_workgroup_memory,
    stripping_leaves_only_entry_point_names,
    statements_and_conditions_name_their_lines,
    each_file_has_its_own_lines,
    a_long_source_is_embedded_whole,
    a_zero_byte_does_not_end_a_file_name,
    only_a_varying_index_is_non_uniform,
    descriptor_indexing_is_an_extension_before_1_5,
    a_binding_array_needs_a_count_to_be_checked,
    version_1_0_needs_no_extension_for_buffers,
    offers_are_used_in_any_version,
    an_output_lists_what_it_declares,
    a_missing_capability_is_refused_where_it_is_needed,
    a_mesh_pipeline_is_at_least_version_1_4,
    input_attachments_follow_the_bindings_or_the_host,
    marked_buffers_are_coherent_in_both_memory_models,
    what_wgpu_never_enables_is_refused_or_left_out,
];

const OUT: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32>;";

fn compute(declarations: &str, body: &str) -> Sandbox {
    let source =
        format!("{OUT}\n{declarations}\n@compute @workgroup_size(1) fn main() {{ {body} }}");
    Sandbox::new(&[("a.wgsl", &source)])
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn workgroup_variables_are_zeroed_before_one_barrier() {
    let source = include_str!("../tint/var/uses/many_workgroup_vars.wgsl");
    let assembly = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl", 0).stdout;
    let instructions: Vec<_> = assembly.lines().map(str::trim).collect();
    let null =
        instructions.iter().find_map(|line| line.strip_suffix(" = OpConstantNull %mat2v2float"));

    let barrier = "OpControlBarrier %uint_2 %uint_2 %uint_264";
    let cell = |index: usize| format!("{}{}", char::from(b'a' + index as u8 / 10), index % 10);
    let stores = lines(100, |index| format!("OpStore %{} {}", cell(index), null.unwrap()));
    assert_contains(&instructions.join("\n"), &(stores + barrier));
    assert_eq!(assembly.matches("OpControlBarrier").count(), 1);
    assert_eq!(assembly.matches("OpVariable %_ptr_Workgroup_mat2v2float Workgroup").count(), 100);
}

fn a_constant_table_is_declared_once() {
    let uses = lines(20, |index| format!("out[{index}] = table[out[{index}]];"));
    let assembly = compute("const table = array(3u, 1u, 4u);", &uses).run("a.wgsl", 0).stdout;
    assert_eq!(assembly.matches("OpConstantComposite").count(), 1);
    assert_eq!(assembly.matches("OpVariable").count(), 2);
    assert_eq!(assembly.matches("OpStore").count(), 20);
}

/// Nested, it would pass the limit of 1,023 constructs, which the backend reports.
fn a_long_chain_does_not_nest() {
    let arms = lines(1500, |index| format!("if x == {index} {{ out[1] = {index}; }} else"));
    let assembly = compute("", &format!("let x = out[0]; {arms} {{}}")).run("a.wgsl", 0).stdout;
    assert_eq!(assembly.matches("OpIEqual").count(), 1500);
}

fn a_long_name_is_cut_short() {
    let name = format!("a{}", "é".repeat(150_000));
    let assembly = compute(&format!("var<private> {name}: u32;"), &format!("{name} = 1;"));
    assert_contains(&assembly.run("a.wgsl", 0).stdout, &format!(" \"{}\"\n", &name[..1023]));
}

fn a_limit_of_the_target_is_named() {
    let name = "a".repeat(270_000);
    let sandbox = Sandbox::new(&[("a.wgsl", &format!("@fragment fn {name}() {{}}"))]);
    assert_contains(&sandbox.run("a.wgsl", 1).stderr, "SPIR-V allows at most 65531 words");
}

fn exponential_workgroup_copies_are_refused() {
    let structures =
        lines(18, |index| format!("struct S{} {{ a: S{index}, b: S{index} }}", index + 1));
    let variables = "@group(1) @binding(0) var<storage> given: S18; var<workgroup> kept: S18;";
    let sandbox =
        compute(&format!("struct S0 {{ a: u32 }} {structures} {variables}"), "kept = given;");
    assert_contains(&sandbox.run("a.wgsl", 1).stderr, "limit-exceeded");
    assert_contains(&sandbox.run("a.wgsl --spirv-version 1.4", 0).stdout, "OpCopyLogical");
}

fn reconvergence_is_edited_in_a_binary() {
    let sandbox = compute("@fragment fn paint() {}", "out[0] = 1;");
    let bytes = |name| std::fs::read(sandbox.path(name)).unwrap();
    sandbox.run("a.wgsl -o plain.spv", 0);
    sandbox.run("a.wgsl -o direct.spv --maximal-reconvergence add", 0);
    sandbox.run("plain.spv -o once.spv --maximal-reconvergence add", 0);
    sandbox.run("once.spv -o twice.spv --maximal-reconvergence add", 0);
    sandbox.run("twice.spv -o undone.spv --maximal-reconvergence remove", 0);
    assert_ne!(bytes("once.spv"), bytes("plain.spv"));
    assert_eq!(bytes("once.spv"), bytes("direct.spv"));
    assert_eq!(bytes("twice.spv"), bytes("once.spv"));
    assert_eq!(bytes("undone.spv"), bytes("plain.spv"));
}

fn only_a_whole_binary_is_edited() {
    let sandbox = compute("", "out[0] = 1;");
    sandbox.run("a.wgsl -o a.spv", 0);
    let module = std::fs::read(sandbox.path("a.spv")).unwrap();
    sandbox.write("cut.spv", &module[..module.len() - 1]);
    sandbox.write("text.spv", "; SPIR-V");
    for (arguments, status, message) in [
        ("cut.spv -o b.spv --maximal-reconvergence add", 1, "the SPIR-V module is truncated"),
        ("text.spv -o b.spv --maximal-reconvergence add", 1, "not a SPIR-V module"),
    ] {
        assert_contains(&sandbox.run(arguments, status).stderr, message);
    }
    assert_eq!(sandbox.listing(), ["a.spv", "a.wgsl", "cut.spv", "text.spv"]);
}

fn the_driver_can_zero_workgroup_memory() {
    let variables = "var<workgroup> tile: array<atomic<u32>, 64>; var<workgroup> flag: bool;";
    let sandbox = compute(variables, "out[0] = atomicLoad(&tile[1]) + u32(flag);");
    let nulls = |flags: &str| {
        let assembly = sandbox.run(&format!("a.wgsl {flags}"), 0).stdout;
        let is_null = |id: &&str| assembly.contains(&format!("{id} = OpConstantNull"));
        let variables = assembly.lines().filter(|line| line.contains("OpVariable"));
        let initializers = variables.filter_map(|line| Some(line.split_once(" Workgroup ")?.1));
        (initializers.filter(is_null).count(), assembly.matches("OpControlBarrier").count())
    };
    assert_eq!(nulls(""), (0, 1));
    assert_eq!(nulls("--spirv-native-workgroup-init"), (2, 0));
    assert_eq!(nulls("--spirv-native-workgroup-init --no-workgroup-init"), (0, 0));
}

fn stripping_leaves_only_entry_point_names() {
    let declarations = "struct Secret { secret: u32 } override secret_size = 1u;
        fn secret(secret_value: Secret) -> u32 { let secret_sum = secret_size + 1; return secret_sum; }";
    let sandbox =
        compute(declarations, "var secret_copy = Secret(); out[0] = secret(secret_copy);");
    let assembly = sandbox.run("a.wgsl --keep-overrides --strip-names", 0).stdout;
    assert!(!assembly.contains("ecret") && !assembly.contains("Name"), "{assembly}");
    assert_contains(&assembly, "\"main\"");
}

fn statements_and_conditions_name_their_lines() {
    let source = "@group(0) @binding(0) var<storage, read_write> out: vec2i;
        @compute @workgroup_size(1)
        fn main() {
            const unused = 1;
            if out.x > 4 { out.x -= 1; }
            else if
                out.x < 3 {
                out.y /= out.x;
            }
            out.y *= 2;
        }";
    let assembly = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl -g", 0).stdout;
    assert_contains(&assembly, "%2 = OpString \"a.wgsl\"\n");
    assert_contains(&assembly, &format!("OpSource WGSL 0 %2 \"{source}\"\n"));
    // A line is in force until its block ends.
    let line_of = |instruction: &str| {
        let before = &assembly[..assembly.find(instruction).unwrap()];
        let mut since =
            before.lines().rev().map(str::trim).take_while(|it| !it.ends_with("OpLabel"));
        since.find_map(|line| line.strip_prefix("OpLine %2 ")?.strip_suffix(" 0"))
    };
    let instructions = [
        "%main = OpFunction",
        "OpSGreaterThan",
        "OpISub",
        "OpSLessThan",
        "OpFunctionCall",
        "OpIMul",
    ];
    assert_eq!(instructions.map(line_of), ["3", "5", "5", "7", "8", "10"].map(Some));
    assert_eq!(line_of("OpSDiv"), None);
}

fn each_file_has_its_own_lines() {
    let library = "\n\nfn double(x: f32) -> f32 { return x * 2; }";
    let main = "@fragment fn main() -> @location(0) f32 { return double(1); }";
    let sandbox = Sandbox::new(&[("library.wgsl", library), ("a.wgsl", main)]);
    let assembly = sandbox.run("a.wgsl --prepend library.wgsl -g", 0).stdout;
    for (name, text, line, next) in
        [("library.wgsl", library, 3, "OpFMul"), ("a.wgsl", main, 1, "OpFunctionCall")]
    {
        let string = format!(" = OpString \"{name}\"");
        let file = assembly.lines().find_map(|it| it.trim().strip_suffix(&string)).unwrap();
        assert_contains(&assembly, &format!("OpSource WGSL 0 {file} \"{text}\"\n"));
        let last = assembly[..assembly.find(next).unwrap()].rsplit_once("OpLine ").unwrap().1;
        assert!(last.starts_with(&format!("{file} {line} 0\n")), "{assembly}");
    }
}

/// The strings that the instructions with these opcodes end in, each after so many operands.
fn strings(name: &str, source: &str, opcodes: &[(u32, usize)]) -> Vec<String> {
    let mut options = Options::default();
    options.debug_info = true;
    let output = Module::new(name, source).unwrap().compile(Target::Spirv, &options).unwrap();
    let (mut rest, mut strings) = (&output.words().unwrap()[5..], Vec::new());
    while let Some(&first) = rest.first() {
        let instruction = rest.split_off(..(first >> 16) as usize).unwrap();
        for &(_, skipped) in opcodes.iter().filter(|(opcode, _)| *opcode == first & 0xffff) {
            let bytes = instruction[1 + skipped..].iter().flat_map(|word| word.to_le_bytes());
            strings.push(String::from_utf8(bytes.take_while(|&it| it != 0).collect()).unwrap());
        }
    }
    strings
}

fn a_long_source_is_embedded_whole() {
    for padding in ["", " ", "  "] {
        let source = format!("{padding}@fragment fn main() {{}} // {}", "€".repeat(200_000));
        let pieces = strings("a.wgsl", &source, &[(3, 3), (2, 0)]);
        assert_eq!(pieces.len(), 3);
        assert!(pieces.concat() == source);
    }
}

fn a_zero_byte_does_not_end_a_file_name() {
    let name = |name: &str| strings(name, "@fragment fn main() {}", &[(7, 1)]).concat();
    assert_eq!(name("a\0b.wgsl"), "a\u{fffd}b.wgsl");
    assert_eq!(name(&"é".repeat(200_000)).len(), 262_122);
}

fn bindless(count: &str, index: &str) -> Sandbox {
    let source = format!(
        "enable wgpu_binding_array;
         @group(0) @binding(0) var textures: binding_array<texture_2d<f32>{count}>;
         @group(0) @binding(1) var nearest: sampler;
         @group(0) @binding(2) var<uniform> chosen: u32;
         @fragment fn main(@location(0) @interpolate(flat) material: u32) -> @location(0) vec4f {{
             return textureSample(textures[{index}], nearest, vec2());
         }}"
    );
    Sandbox::new(&[("a.wgsl", &source)])
}

fn only_a_varying_index_is_non_uniform() {
    let marked = |index| {
        let assembly = bindless(", 4", index).run("a.wgsl", 0).stdout;
        let definition = |line: &str| {
            let id = line.trim().strip_prefix("OpDecorate ")?.strip_suffix(" NonUniform")?;
            Some(assembly.split_once(&format!("{id} = "))?.1.split(' ').next()?.to_owned())
        };
        let capabilities = assembly.matches("OpCapability SampledImageArray").count();
        (assembly.lines().filter_map(definition).collect::<Vec<_>>().join(" "), capabilities)
    };
    assert_eq!(marked("3"), (String::new(), 0));
    assert_eq!(marked("chosen"), (String::new(), 1));
    assert_eq!(marked("material"), ("OpExtInst OpAccessChain OpLoad OpSampledImage".into(), 2));
}

fn descriptor_indexing_is_an_extension_before_1_5() {
    let extends = |count, index, flags| {
        let assembly = bindless(count, index).run(&format!("a.wgsl {flags}"), 0).stdout;
        assembly.contains("OpExtension \"SPV_EXT_descriptor_indexing\"")
    };
    assert!(extends(", 4", "material", "--spirv-version 1.4"));
    assert!(extends("", "0", "--no-bounds-checks"));
    assert!(!extends(", 4", "material", "--spirv-version 1.5"));
    assert!(!extends(", 4", "chosen", ""));
}

fn a_binding_array_needs_a_count_to_be_checked() {
    let sandbox = bindless("", "material");
    assert_contains(&sandbox.run("a.wgsl", 1).stderr, "`--binding-count 0:0=COUNT`");
    assert_contains(&sandbox.run("a.wgsl --binding-count 0:0=0", 1).stderr, "must be positive");
    let counted = sandbox.run("a.wgsl --binding-count 0:0=100", 0).stdout;
    assert_contains(&counted, " %uint_99\n");
    assert!(!counted.contains("OpTypeRuntimeArray"));
    assert_contains(&sandbox.run("a.wgsl --no-bounds-checks", 0).stdout, "OpTypeRuntimeArray");
}

fn version_1_0_needs_no_extension_for_buffers() {
    let assembly = compute("", "out[0] = 1;").run("a.wgsl --spirv-version 1.0", 0).stdout;
    assert_contains(&assembly, "; Version: 1.0");
    assert_contains(&assembly, " BufferBlock\n");
    assert!(!assembly.contains("OpExtension") && !assembly.contains("StorageBuffer"));

    let sum = compute("", "out[0] = subgroupAdd(1u);");
    let refusal = sum.run("a.wgsl --enable subgroups --spirv-version 1.2", 1).stderr;
    assert_contains(&refusal, "SPIR-V 1.2 has no subgroup operations");
    assert_contains(&refusal, "a.wgsl:3:50");
}

const DISCARDS: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@fragment fn main() {
    out[0] = dot4U8Packed(out[1], out[2]);
    discard;
}";

fn offers_are_used_in_any_version() {
    let sandbox = Sandbox::new(&[("a.wgsl", DISCARDS)]);
    let assembly = |flags: &str| sandbox.run(&format!("a.wgsl {flags}"), 0).stdout;
    for (offer, instruction, extension) in [
        ("demote-to-helper", "OpDemoteToHelperInvocation", "SPV_EXT_demote_to_helper_invocation"),
        ("integer-dot-product", "OpUDot", "SPV_KHR_integer_dot_product"),
        ("vulkan-memory-model", "NonPrivatePointer", "SPV_KHR_vulkan_memory_model"),
    ] {
        assert!(!assembly("").contains(instruction));
        let older = assembly(&format!("--device-offers {offer}"));
        let newer = assembly(&format!("--device-offers {offer} --spirv-version 1.6"));
        assert!(older.contains(instruction) && older.contains(extension), "{older}");
        assert!(newer.contains(instruction) && !newer.contains(extension), "{newer}");
    }
    assert_contains(&assembly("--spirv-version 1.6 --device-capabilities Shader"), "OpKill");
}

fn an_output_lists_what_it_declares() {
    let source = "enable f16;
        @group(0) @binding(0) var<storage, read_write> out: f16;
        @fragment fn main(@builtin(sample_index) sample: u32) { out = f16(sample); }";
    let mut options = Options::default();
    options.spirv.version = SpirvVersion::V1_0;
    options.spirv.maximal_reconvergence = Some(MaximalReconvergence::Add);
    let module = Module::new("a.wgsl", source).unwrap();
    let needs = module.compile(Target::Spirv, &options).unwrap().needs;
    assert_eq!(
        needs.capabilities,
        ["Float16", "SampleRateShading", "Shader", "StorageBuffer16BitAccess"]
    );
    assert_eq!(needs.extensions, ["SPV_KHR_16bit_storage", "SPV_KHR_maximal_reconvergence"]);
}

fn a_missing_capability_is_refused_where_it_is_needed() {
    let source = "@group(0) @binding(0) var line: texture_1d<f32>;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
    let slope = 2 * dpdxFine(x);
    discard;
    return slope + f32(textureDimensions(line));
}";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let all = ["DerivativeControl", "Sampled1D", "ImageQuery"];
    for (missing, place) in all.into_iter().zip(["3:21", "1:27", "5:24"]) {
        let others: Vec<_> = all.into_iter().filter(|&name| name != missing).collect();
        let flags = format!("a.wgsl --device-capabilities {}", others.join(","));
        let refusal = sandbox.run(&flags, 1).stderr;
        assert_contains(&refusal, &format!("needs the capability `{missing}`"));
        assert_contains(&refusal, &format!("a.wgsl:{place}"));
    }
    let flags = "a.wgsl --device-offers demote-to-helper --device-extensions SPV_KHR_multiview";
    let refusal = sandbox.run(flags, 1).stderr;
    assert_contains(&refusal, "needs the extension `SPV_EXT_demote_to_helper_invocation`");
    assert_contains(&refusal, "a.wgsl:4:5");
}

fn a_mesh_pipeline_is_at_least_version_1_4() {
    let source = include_str!("../run/mesh/task_payload.wgsl");
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    for entry_point in ["plan", "shape", "main"] {
        let flags = format!("a.wgsl --entry-point {entry_point}");
        assert_contains(&sandbox.run(&flags, 0).stdout, "; Version: 1.4");
        let refusal = sandbox.run(&format!("{flags} --spirv-version 1.2"), 1).stderr;
        assert_contains(&refusal, "SPIR-V 1.2 has no task or mesh shaders");
    }
    // The payload still needs the stores.
    let native = sandbox.run("a.wgsl --spirv-native-workgroup-init", 0).stdout;
    assert_eq!(native, sandbox.run("a.wgsl", 0).stdout);
}

const FETCHES: &str = "enable chromium_experimental_framebuffer_fetch;
@group(0) @binding(4) var<uniform> scale: f32;
@fragment fn main(@color(3) before: vec4f) -> @location(3) vec4f { return scale * before; }";

fn input_attachments_follow_the_bindings_or_the_host() {
    let module = Module::new("a.wgsl", FETCHES).unwrap();
    let output = module.compile(Target::Spirv, &Options::default()).unwrap();
    let slot = output.entry_points[0].slots[&Resource::ColorInput { color: 3 }];
    assert_eq!(slot, Slot { set: Some(0), index: 5 });

    let sandbox = Sandbox::new(&[("a.wgsl", FETCHES)]);
    let moved = sandbox.run("a.wgsl --color-input-slot 3=2:7", 0).stdout;
    for decoration in ["DescriptorSet 2", "Binding 7", "InputAttachmentIndex 3"] {
        assert_contains(&moved, &format!("OpDecorate %before {decoration}"));
    }
    assert_contains(&sandbox.run("a.wgsl --color-input-slot 3=0:4", 1).stderr, "binding-conflict");
}

fn marked_buffers_are_coherent_in_both_memory_models() {
    let declarations = "@coherent @group(0) @binding(1) var<storage, read_write> flag: u32;
        @volatile @group(0) @binding(2) var<storage, read_write> clock: array<atomic<u32>, 1>;
        @volatile @group(0) @binding(3) var<storage> input: u32;";
    let sandbox = compute(declarations, "flag = input; out[0] = atomicLoad(&clock[0]);");
    let flags = "a.wgsl --enable coherent_buffers,volatile_buffers";
    let glsl = sandbox.run(flags, 0).stdout;
    assert_contains(&glsl, "OpDecorate %flag Coherent");
    assert_contains(&glsl, "OpDecorate %clock Volatile");
    assert_eq!(glsl.matches(" Coherent").count(), 1);

    let vulkan = sandbox.run(&format!("{flags} --device-offers vulkan-memory-model"), 0).stdout;
    assert_contains(&vulkan, " MakePointerAvailable|NonPrivatePointer %uint_5\n");
    assert_contains(&vulkan, " Volatile|MakePointerVisible|NonPrivatePointer %uint_5\n");
    assert_contains(&vulkan, " %uint_5 %uint_32768\n");
    assert!(!vulkan.contains(" Coherent"));
}

fn what_wgpu_never_enables_is_refused_or_left_out() {
    let fetches = Sandbox::new(&[("a.wgsl", FETCHES)]).run("a.wgsl --preset wgpu", 1);
    assert_contains(&fetches.stderr, "wgpu never binds input attachments");
    let sums = compute("", "out[0] = u32(subgroupAdd(u64(out[1])));");
    let refusal = sums.run("a.wgsl --preset wgpu --enable int64,subgroups", 1).stderr;
    assert_contains(&refusal, "shaderSubgroupExtendedTypes");

    let images =
        "@group(1) @binding(0) var images: binding_array<texture_storage_1d<r32uint, read>, 2>;";
    let indexes = compute(images, "out[0] = textureDimensions(images[out[1]]);");
    let declares = |flags: &str| {
        let assembly =
            indexes.run(&format!("a.wgsl --enable wgpu_binding_array {flags}"), 0).stdout;
        assembly.contains("StorageImageArrayDynamicIndexing")
    };
    assert!(declares("") && !declares("--preset wgpu"));
}
