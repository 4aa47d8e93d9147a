//! Who made a device and its driver.

use strum::{EnumString, FromRepr, VariantNames};

/// A GPU and its driver, as far as the host knows them. What it leaves out is taken to be affected
/// by each fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Adapter {
    /// As the API reports it. If it is no [`Vendor`]'s, the default workarounds apply.
    pub vendor_id: u32,
    /// As the API reports it, or 0.
    pub device_id: u32,
    /// Who wrote the driver.
    pub driver: Option<Driver>,
    /// Major, minor and patch.
    pub driver_version: Option<[u32; 3]>,
    /// Whether the driver runs in a 32-bit process.
    pub is_32_bit: bool,
}

/// A maker of GPUs. Its number is its PCI or Khronos id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, FromRepr, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[repr(u32)]
#[non_exhaustive]
pub enum Vendor {
    /// Radeon.
    Amd = 0x1002,
    /// Apple silicon.
    Apple = 0x106B,
    /// Mali.
    Arm = 0x13B5,
    /// VideoCore.
    Broadcom = 0x14E4,
    /// SwiftShader.
    Google = 0x1AE0,
    /// PowerVR.
    Imagination = 0x1010,
    /// HD, Iris and Arc.
    Intel = 0x8086,
    /// llvmpipe and lavapipe.
    Mesa = 0x10005,
    /// WARP.
    Microsoft = 0x1414,
    /// GeForce.
    Nvidia = 0x10DE,
    /// Adreno.
    Qualcomm = 0x5143,
    /// Xclipse.
    Samsung = 0x144D,
}

/// Who wrote a driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Driver {
    /// The maker of the GPU or of the system.
    Vendor,
    /// The Mesa project: RADV, ANV, Turnip, PanVK and the like.
    Mesa,
}

impl Vendor {
    /// The id that APIs report for it.
    pub const fn id(self) -> u32 {
        self as u32
    }
}

impl Adapter {
    /// With nothing known of the driver.
    pub fn new(vendor_id: u32, device_id: u32) -> Self {
        Self { vendor_id, device_id, ..Self::default() }
    }

    pub(super) fn vendor(&self) -> Option<Vendor> {
        // Direct3D reports Qualcomm by its ACPI id, "QCOM".
        let is_acpi_qualcomm = self.vendor_id == u32::from_le_bytes(*b"QCOM");
        Vendor::from_repr(self.vendor_id).or(is_acpi_qualcomm.then_some(Vendor::Qualcomm))
    }

    pub(super) fn is(&self, vendor: Vendor) -> bool {
        self.vendor() == Some(vendor)
    }

    pub(super) fn may_run(&self, driver: Driver) -> bool {
        self.driver.is_none_or(|known| known == driver)
    }

    /// Whether it is `vendor`'s, and may have `vendor`'s own driver.
    pub(super) fn is_stock(&self, vendor: Vendor) -> bool {
        self.is(vendor) && self.may_run(Driver::Vendor)
    }

    pub(super) fn may_predate(&self, version: [u32; 3]) -> bool {
        self.driver_version.is_none_or(|known| known < version)
    }

    pub(super) fn may_be_intel_gen9(&self) -> bool {
        self.is(Vendor::Intel)
            && (self.device_id == 0 || INTEL_GEN9.contains(&(self.device_id >> 8)))
    }

    /// Whether it is Intel's, and not known to be older than Gen12.
    pub(super) fn may_be_intel_xe(&self) -> bool {
        let mut older = INTEL_GEN7_AND_8.iter().chain(INTEL_GEN9).chain(INTEL_GEN11);
        self.is(Vendor::Intel) && !older.any(|&family| family == self.device_id >> 8)
    }
}

// The high bytes of their device ids.
const INTEL_GEN7_AND_8: &[u32] = &[0x01, 0x04, 0x0A, 0x0C, 0x0D, 0x0F, 0x16, 0x22];
const INTEL_GEN9: &[u32] = &[0x19, 0x31, 0x3E, 0x59, 0x5A, 0x87, 0x9B];
const INTEL_GEN11: &[u32] = &[0x45, 0x4E, 0x8A, 0x98];
