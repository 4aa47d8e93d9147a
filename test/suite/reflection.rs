//! The JSON of `--reflect`: its schema, and the meaning that version 1 has for good.

use std::collections::BTreeSet;
use std::fs;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};
use walkdir::WalkDir;
use wgslc::{Extensions, Module, ModuleOptions, Options, Target};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    every_input_follows_the_schema_on_every_target,
    version_1_keeps_its_meaning,
    the_schema_catches_a_renamed_or_added_field,
    wide_constants_are_exact,
    types_are_given_as_data,
    immediates_list_the_bytes_that_are_set_and_read,
    one_run_moves_a_binding_in_every_output,
];

const SCHEMA: &str = include_str!("../../docs/reflection.schema.json");
const SAMPLE: &str = include_str!("../reflection/version_1.wgsl");
const FROZEN: &str = include_str!("../reflection/version_1.json");

struct Schema(Schemas, SchemaIndex);

impl Schema {
    fn new() -> Self {
        let (mut schemas, mut compiler) = (Schemas::new(), Compiler::new());
        compiler.add_resource("urn:reflection", serde_json::from_str(SCHEMA).unwrap()).unwrap();
        let index = compiler.compile("urn:reflection", &mut schemas).unwrap();
        Self(schemas, index)
    }

    fn check(&self, json: &Value) -> Result<(), String> {
        self.0.validate(json, self.1).map_err(|error| format!("{error:#}"))
    }
}

fn every_input_follows_the_schema_on_every_target() {
    let schema = Schema::new();
    let mut lenient = ModuleOptions::default();
    lenient.enabled_extensions = Extensions::all();
    let mut translations = 0;
    for entry in WalkDir::new("test/tint") {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|suffix| suffix == "wgsl")
            && let Ok(module) =
                Module::with_options("", &fs::read_to_string(&path).unwrap(), &lenient)
            && let Some(json) = reflect_all(&module)
        {
            schema.check(&json).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            translations += json["outputs"].as_array().unwrap().len();
        }
    }
    assert!(translations > 1000, "only {translations} translations were described");
}

/// With each translation of each entry point that its target accepts.
fn reflect_all(module: &Module) -> Option<Value> {
    let mut options = Options::default();
    let mut reflection = module.reflect(&options).ok()?;
    let required = reflection.overrides.iter().filter(|info| info.required);
    options.overrides.extend(required.map(|info| (info.name.clone(), 1.0)));
    for (name, _) in module.entry_points() {
        options.entry_point = Some(name.to_owned());
        for target in [Target::Spirv, Target::Msl, Target::Hlsl, Target::Glsl] {
            if let Ok(output) = module.compile(target, &options) {
                reflection.add_output(target, &output);
            }
        }
    }
    Some(serde_json::to_value(reflection).unwrap())
}

/// One JSON for each of these runs.
fn sample() -> Value {
    let sandbox = Sandbox::new(&[("in.wgsl", SAMPLE)]);
    let runs = [
        "-o o.spv -o o.metal --keep-overrides",
        "-o o.hlsl --sampler-heap --dynamic-offset 0:4",
        "-o o.comp --entry-point scatter",
    ];
    let run = |flags| {
        sandbox.run(&format!("in.wgsl {flags} --reflect o.json"), 0);
        serde_json::from_str::<Value>(&sandbox.read("o.json")).unwrap()
    };
    let [mut first, rest @ ..] = runs.map(run);
    let outputs = rest.iter().flat_map(|json| json["outputs"].as_array().unwrap().clone());
    first["outputs"].as_array_mut().unwrap().extend(outputs);
    first
}

fn version_1_keeps_its_meaning() {
    let current = sample();
    Schema::new().check(&current).unwrap();
    assert_kept(&serde_json::from_str(FROZEN).unwrap(), &current, "");
}

fn types_are_given_as_data() {
    let source = "struct Bone { pose: array<mat4x3f, 2>, hits: atomic<u32> }
        @group(0) @binding(0) var<storage, read_write> bones: array<Bone>;
        @group(0) @binding(1) var glow: texture_storage_2d_array<rg11b10ufloat, write>;";
    let reflection = Module::new("", source).unwrap().reflect(&Options::default()).unwrap();
    let json = serde_json::to_value(reflection).unwrap();
    let matrix = json!({"kind": "matrix", "scalar": "f32", "columns": 4, "rows": 3, "stride": 16});
    assert_eq!(
        json["structs"][0]["members"][0]["type_info"],
        json!({"kind": "array", "element": matrix, "count": 2, "stride": 64})
    );
    let bone = json!({"kind": "struct", "name": "Bone"});
    assert_eq!(
        json["resources"][0]["type_info"],
        json!({"kind": "array", "element": bone, "count": null, "stride": 144})
    );
    assert_eq!(
        json["resources"][1]["type_info"],
        json!({"kind": "storage_texture", "view_dimension": "2d-array", "format": "rg11b10ufloat",
            "scalar": "f32", "channels": 3, "access": "write"})
    );
}

fn immediates_list_the_bytes_that_are_set_and_read() {
    let source = "struct Push { gain: f32, basis: mat2x3f, tint: vec4f }
        var<immediate> push: Push;
        fn blue() -> f32 { return push.tint.z; }
        @fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) f32 {
            return blue() * push.basis[1][i];
        }";
    let reflection = Module::new("", source).unwrap().reflect(&Options::default()).unwrap();
    assert_eq!(reflection.entry_points[0].immediate_bytes, [0..4, 16..28, 32..44, 48..64]);
    assert_eq!(reflection.entry_points[0].immediate_bytes_read, [32..44, 56..60]);
}

/// Objects may have gained fields; nothing else may differ.
fn assert_kept(frozen: &Value, current: &Value, path: &str) {
    match (frozen, current) {
        (Value::Object(fields), Value::Object(now)) => {
            for (key, value) in fields {
                let path = format!("{path}/{key}");
                assert_kept(value, now.get(key).unwrap_or_else(|| panic!("{path} is gone")), &path);
            }
        }
        (Value::Array(items), Value::Array(now)) if items.len() == now.len() => {
            for (index, (item, now)) in items.iter().zip(now).enumerate() {
                assert_kept(item, now, &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(frozen, current, "at {path}"),
    }
}

fn the_schema_catches_a_renamed_or_added_field() {
    let (schema, valid) = (Schema::new(), sample());
    let (mut objects, mut shapes) = (Vec::new(), BTreeSet::new());
    find_objects(&valid, String::new(), &mut objects);
    for pointer in objects {
        let keys = Vec::from_iter(valid.pointer(&pointer).unwrap().as_object().unwrap().keys());
        if !shapes.insert(keys.clone()) {
            continue;
        }
        for renamed in [None, keys.first()] {
            let mut changed = valid.clone();
            let object = changed.pointer_mut(&pointer).unwrap().as_object_mut().unwrap();
            let value = renamed.and_then(|&key| object.remove(key));
            object.insert("surprise".to_owned(), value.into());
            assert!(schema.check(&changed).is_err(), "{pointer} takes any field");
        }
    }
    assert!(shapes.len() > 20);
}

fn find_objects(value: &Value, pointer: String, found: &mut Vec<String>) {
    let mut visit = |key: &dyn std::fmt::Display, child| {
        find_objects(child, format!("{pointer}/{key}"), found);
    };
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(at, item)| visit(&at, item)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| visit(key, field));
            found.push(pointer);
        }
        _ => {}
    }
}

fn wide_constants_are_exact() {
    let source = "const a = 18446744073709551615lu; const b = -5li; const c = 1lf / 3;";
    let sandbox = Sandbox::new(&[("in.wgsl", source)]);
    sandbox.run("in.wgsl --enable int64,float64 --reflect o.json", 0);
    let json: Value = serde_json::from_str(&sandbox.read("o.json")).unwrap();
    let values = json["constants"].as_array().unwrap().iter().map(|info| info["value"].clone());
    assert_eq!(Value::from_iter(values), json!(["18446744073709551615", -5, 1.0 / 3.0]));
}

fn one_run_moves_a_binding_in_every_output() {
    let source = "@group(2) @binding(9) var<storage, read_write> n: u32;
        @compute @workgroup_size(1) fn main() { n = 1; }";
    let sandbox = Sandbox::new(&[("in.wgsl", source)]);
    let outputs = "-o o.spv -o o.spvasm -o o.metal -o o.hlsl -o o.comp";
    sandbox.run(&format!("in.wgsl --bind 2:9=5 {outputs} --reflect o.json"), 0);
    for (file, slot) in [
        ("o.spvasm", "Binding 5"),
        ("o.metal", "buffer(5)"),
        ("o.hlsl", "register(u5"),
        ("o.comp", "binding = 5"),
    ] {
        assert_contains(&sandbox.read(file), slot);
    }
    let json: Value = serde_json::from_str(&sandbox.read("o.json")).unwrap();
    let slots = json["outputs"].as_array().unwrap().iter();
    let slots = slots.map(|output| output["entry_points"][0]["slots"][0]["slot"]["index"].clone());
    assert_eq!(Value::from_iter(slots), json!([5, 5, 5, 5, 5]));
}
