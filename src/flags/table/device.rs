//! The flags that describe the device.

use std::collections::BTreeSet;
use std::str::FromStr;

use strum::VariantNames;

use crate::flags::flag::Takes;
use crate::flags::form::{ValueForm, choice, from_str, items, word};
use crate::flags::scope::{PIPELINE, SPIRV, TARGETS};
use crate::flags::{Flag, FlagGroup, Notation, OutputKinds, Prerequisite, Settings};
use crate::options::{Adapter, DeviceFeatures, Vendor, Workaround};

const HAS_ADAPTER: Prerequisite = Prerequisite {
    holds: |it| it.translation.device.adapter.is_some_and(|adapter| adapter.vendor_id != 0),
    otherwise: "without `--adapter`",
};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Device",
    changes_module: false,
    flags: &[
        Flag::single(
            "device-features",
            PIPELINE,
            "The device has only these features, or `none`",
            &Takes(ValueForm::new("NAME,...", Notation::List, features), |it, features| {
                it.translation.device.features = features
            }),
        ),
        Flag::repeated(
            "without-feature",
            PIPELINE,
            "The device lacks this feature",
            &Takes(ValueForm::new("NAME", Notation::Names, named), |it, feature| {
                it.translation.device.features.remove(feature)
            }),
        ),
        Flag::single(
            "device-capabilities",
            SPIRV.and(OutputKinds::DXIL),
            "The device has only these capabilities of SPIR-V or of Direct3D, or `none`",
            &Takes(ValueForm::new("NAME,...", Notation::List, names), |it, names| {
                it.translation.device.capabilities = Some(names)
            }),
        ),
        Flag::single(
            "device-extensions",
            SPIRV.and(OutputKinds::GLSL),
            "The device has only these extensions of SPIR-V or of GLSL, or `none`",
            &Takes(ValueForm::new("NAME,...", Notation::List, names), |it, names| {
                it.translation.device.extensions = Some(names)
            }),
        ),
        Flag::repeated(
            "device-offers",
            TARGETS.but_not(OutputKinds::MSL),
            "Use demote-to-helper, robust-buffer-access, robust-image-access, vulkan-memory-model, \
             integer-dot-product or linear-comparisons",
            &Takes(ValueForm::new("NAME", Notation::Names, named), |it, offer| {
                it.translation.device.offers.insert(offer)
            }),
        ),
        Flag::single(
            "adapter",
            TARGETS,
            "Choose the workarounds for this GPU, as in qualcomm or 0x8086:0x9A49",
            &Takes(word("VENDOR[:DEVICE]", ids), |it, ids| {
                let adapter = adapter(it);
                (adapter.vendor_id, adapter.device_id) = ids;
            }),
        ),
        Flag::single(
            "driver",
            TARGETS.when(HAS_ADAPTER),
            "Who wrote the adapter's driver",
            &Takes(choice("AUTHOR"), |it, driver| adapter(it).driver = Some(driver)),
        ),
        Flag::single(
            "driver-version",
            TARGETS.when(HAS_ADAPTER),
            "The version of the adapter's driver, as in 25.2.1",
            &Takes(word("VERSION", version), |it, version| {
                adapter(it).driver_version = Some(version)
            }),
        ),
        Flag::switch(
            "driver-32-bit",
            TARGETS.when(HAS_ADAPTER),
            "The adapter's driver runs in a 32-bit process",
            |it| adapter(it).is_32_bit = true,
        ),
        Flag::repeated(
            "workaround",
            TARGETS,
            "Turn the workaround for a driver's fault on, or `all` that are not named",
            &Takes(ValueForm::new("NAME", Notation::Names, row_or_all), |it, row| {
                turn(it, row, true)
            }),
        ),
        Flag::repeated(
            "no-workaround",
            TARGETS,
            "Turn a workaround off, or `all` that are not named",
            &Takes(ValueForm::new("NAME", Notation::Names, row_or_all), |it, row| {
                turn(it, row, false)
            }),
        ),
    ],
};

fn adapter(settings: &mut Settings) -> &mut Adapter {
    settings.translation.device.adapter.get_or_insert_default()
}

fn named<T: FromStr + VariantNames>(name: &str) -> Result<T, String> {
    name.parse().map_err(|_| format!("the names are {}", T::VARIANTS.join(", ")))
}

fn features(list: &str) -> Result<DeviceFeatures, String> {
    items(list).map(named).collect()
}

fn names(list: &str) -> Result<BTreeSet<String>, String> {
    Ok(items(list).map(str::to_owned).collect())
}

fn row_or_all(name: &str) -> Result<Option<Workaround>, String> {
    (name != "all").then(|| named(name)).transpose()
}

/// A row that is named wins over `all`, in whichever order the two come.
fn turn(settings: &mut Settings, row: Option<Workaround>, is_on: bool) {
    let device = &mut settings.translation.device;
    match row {
        Some(row) => device.workarounds.extend([(row, is_on)]),
        None => device.other_workarounds = Some(is_on),
    }
}

fn ids(text: &str) -> Result<(u32, u32), String> {
    let id = |text: &str| match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    };
    let (vendor, device) = text.split_once(':').unwrap_or((text, "0"));
    let vendor = id(vendor).map_or_else(|| named(vendor).map(Vendor::id), Ok)?;
    Ok((vendor, id(device).ok_or("a device's id is a number, as in 0x9A49")?))
}

fn version(text: &str) -> Result<[u32; 3], String> {
    let expected = "expected up to three numbers, as in 25.2.1";
    let (mut numbers, mut parts) = ([0; 3], text.split('.'));
    for (number, part) in numbers.iter_mut().zip(&mut parts) {
        *number = from_str(part).map_err(|_| expected)?;
    }
    parts.next().map_or(Ok(numbers), |_| Err(expected.to_owned()))
}
