//! Runs the compiler's run tests, in `test/run`, as a wgpu application would.
//!
//! `docs/judges.md` describes their format. A test is skipped if the device lacks what it needs, if
//! it is about an option that wgpu does not have, or if wgpu cannot bind it for a passthrough shader.

mod resources;
mod scenes;
mod steps;
mod values;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use toml::{Table, Value};
use wgslc::reflect::Reflection;
use wgslc_wgpu::wgpu::{Backend, Backends};

use self::resources::Resource;
use crate::gpu::{COVER, Gpu, Mode};
use crate::{Outcome, Skip, Test};

/// Flags that change no result, or that the crate's options imply.
const HARMLESS_FLAGS: &[&str] = &[
    "--enable",
    "--keep-overrides",
    "-O",
    "--scalarize",
    "--maximal-reconvergence",
    "--spirv-",
    "--threadgroup-in-kernel",
    "--workaround",
    "--device-offers",
];

/// Parts of the errors that say that a device lacks something.
const LACKS: &[&str] = &[
    "does not support multisampling",
    "is `unfilterable-float` in the layout",
    "extension-not-allowed",
    "missing-feature",
    "unsupported-by-target",
    "are required but not enabled",
    "are required but not supported",
    "not allowed on a texture of type",
];

/// Tests that ask for what WebGPU forbids, or that fail on plain wgpu in the same way.
const EXCEPTIONS: &[(Backends, &str, &str)] = &[
    (Backends::all(), "bounds/stores", "its buffer is smaller than WebGPU's minimum"),
    (Backends::all(), "overrides/guards", "its values are errors unless the overrides are kept"),
    (Backends::all(), "binding_array/sized", "wgpu cannot turn that draft on"),
    (Backends::VULKAN, "binding_array/constant_element", UNIFORM_ARRAYS),
    (Backends::VULKAN, "binding_array/uniform_buffers", UNIFORM_ARRAYS),
    (
        Backends::GL,
        "direct3d/derivative_in_uniform_branch",
        "Debian's Mesa gets it wrong for naga too",
    ),
    (Backends::GL, "stage_io/interpolation", LAST_VERTEX),
    (Backends::GL, "stage_io/vertex_and_instance_index", LAST_VERTEX),
    (Backends::GL, "stage_io/vertex_attributes", LAST_VERTEX),
    (Backends::GL, "storage_texture/formats_8_bit", "wgpu cannot read `snorm` texels back"),
    (Backends::GL, "storage_texture/load", ONE_SLICE),
    (Backends::GL, "storage_texture/store", ONE_SLICE),
];
const UNIFORM_ARRAYS: &str = "wgpu's layout of an array of uniform buffers is not valid Vulkan";
const LAST_VERTEX: &str = "wgpu takes flat values from the last vertex";
const ONE_SLICE: &str = "wgpu binds only the first slice of a 3D storage texture";

pub fn tests() -> Vec<Test> {
    let entries = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test/run");
    let mut paths = Vec::from_iter(entries(&root).flat_map(|folder| entries(&folder)));
    paths.retain(|path| path.extension().is_some_and(|it| it == "wgsl"));
    paths.sort();
    let test = |path: &Path| -> Test {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let name = name.to_string_lossy().replace('\\', "/");
        let source = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        (format!("run::{name}"), Box::new(move |backend| run(backend, &name, source)))
    };
    paths.iter().map(|path| test(path)).collect()
}

struct RunTest {
    gpu: Gpu,
    source: String,
    tables: Table,
    reflection: Reflection,
    resources: BTreeMap<String, Resource>,
}

fn run(backend: Backend, name: &str, mut source: String) -> Outcome {
    if let Some((.., reason)) =
        EXCEPTIONS.iter().find(|it| it.0.contains(backend.into()) && it.1 == name)
    {
        return Err(Skip((*reason).to_owned()));
    }
    let (_, rest) = source.split_once("/* test\n").expect("a description");
    let tables: Table = rest.split_once("\n*/").unwrap().0.parse().unwrap();
    let targets: &[_] = match backend {
        Backend::Vulkan => &["spirv"],
        Backend::Metal => &["msl"],
        Backend::Dx12 => &["hlsl", "dxil"],
        _ if shared_gpu(backend, Mode::Clamping)
            .adapter
            .get_info()
            .driver_info
            .contains(" ES ") =>
        {
            &["glsl-es"]
        }
        _ => &["glsl"],
    };
    if let Some(reason) =
        targets.iter().find_map(|target| tables.get("skip")?.get(target)?.as_str())
    {
        return Err(Skip(reason.to_owned()));
    }

    let mut options = wgslc::ModuleOptions::default();
    let own_flags = format!("// flags {}:", targets[0].trim_end_matches("-es"));
    let lines = source
        .lines()
        .filter_map(|it| it.strip_prefix("// flags:").or(it.strip_prefix(&own_flags)));
    let mut is_lenient = false;
    for word in lines.flat_map(|line| line.split([' ', ','])) {
        if let Ok(extension) = word.parse() {
            options.enabled_extensions.insert(extension);
        } else if word == "--lenient" {
            is_lenient = true;
        } else if word.starts_with('-') && !HARMLESS_FLAGS.iter().any(|it| word.starts_with(it)) {
            return Err(Skip(format!("wgpu has nothing like `{word}`")));
        }
    }
    options.lenient = is_lenient;
    source += &COVER.replace("cover", steps::COVER_NAME);
    let reflection = wgslc::Module::with_options("test", &source, &options)
        .unwrap()
        .reflect(&Default::default())
        .unwrap();

    let mode = match tables.get("robust") {
        _ if is_lenient => Mode::LenientClamping,
        Some(_) if backend != Backend::Vulkan => {
            return Err(Skip("it needs Vulkan's robust access".into()));
        }
        Some(_) => Mode::Strict,
        // On OpenGL, wgpu leaves this blending set in the context, where it spoils later draws.
        _ if source.contains("dual_source = true") => Mode::Strict,
        _ => Mode::Clamping,
    };
    let gpu = shared_gpu(backend, mode);
    let mut test = RunTest { gpu, source, tables, reflection, resources: BTreeMap::new() };
    test.create_resources()?;
    test.run_steps()?;
    test.check_results()
}

fn shared_gpu(backend: Backend, mode: Mode) -> Gpu {
    static OPEN: Mutex<Vec<(Backend, Mode, Gpu)>> = Mutex::new(Vec::new());
    let mut open = OPEN.lock().unwrap();
    let index = open.iter().position(|it| (it.0, it.1) == (backend, mode)).unwrap_or_else(|| {
        open.push((backend, mode, Gpu::with_everything(backend, mode)));
        open.len() - 1
    });
    open[index].2.clone()
}

/// The result of `work`, unless the device lacks something for it. Any other error fails the test.
fn if_supported<T>(gpu: &Gpu, work: impl FnOnce() -> T) -> Result<T, Skip> {
    let (result, error) = gpu.scoped(work);
    error.map_or(Ok(result), |error| Err(lack_in(&error)))
}

fn lack_in(error: &str) -> Skip {
    let reason = error.lines().find(|line| LACKS.iter().any(|it| line.contains(it)));
    Skip(reason.unwrap_or_else(|| panic!("{error}")).trim().to_owned())
}

/// Reads the keys of a table that may be missing.
#[derive(Clone, Copy)]
struct Keys<'a>(Option<&'a Value>);

impl<'a> Keys<'a> {
    fn get(self, key: &str) -> Option<&'a Value> {
        self.0?.get(key)
    }

    fn number(self, key: &str, default: u32) -> u32 {
        self.get(key).map_or(default, |it| it.as_integer().unwrap() as u32)
    }

    fn flag(self, key: &str) -> Option<bool> {
        self.get(key)?.as_bool()
    }

    fn text(self, key: &str) -> Option<&'a str> {
        self.get(key)?.as_str()
    }

    fn list(self, key: &str) -> &'a [Value] {
        self.get(key).map_or(&[], |it| it.as_array().unwrap())
    }

    fn tables(self, key: &str) -> impl Iterator<Item = Keys<'a>> + use<'a> {
        self.list(key).iter().map(|it| Keys(Some(it)))
    }

    /// Up to three sizes, with 1 for each that is left out.
    fn extent(self, key: &str) -> [u32; 3] {
        [0, 1, 2].map(|at| self.list(key).get(at).map_or(1, |it| it.as_integer().unwrap() as u32))
    }
}
