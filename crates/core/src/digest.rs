use std::{fmt, hash::Hasher};

use fnv::FnvHasher;

/// A 64-bit FNV-1a hash that is the same on every platform. It detects accidents, not attacks.
///
/// It takes no `usize`, whose width differs between native and wasm builds.
#[derive(Default)]
pub struct Digest(FnvHasher);

impl Digest {
    /// The digest of some bytes.
    pub fn of(bytes: &[u8]) -> Self {
        let mut digest = Self::default();
        digest.bytes(bytes);
        digest
    }

    /// Adds raw bytes.
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.write(bytes);
        self
    }

    /// Adds an integer.
    pub fn u32(&mut self, value: u32) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    /// Adds a number, bit for bit.
    pub fn f64(&mut self, value: f64) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    /// The hash so far.
    pub fn finish(&self) -> u64 {
        self.0.finish()
    }

    /// The hash so far, folded to 32 bits.
    pub fn finish_short(&self) -> u32 {
        let hash = self.finish();
        (hash ^ (hash >> 32)) as u32
    }
}

/// Sixteen hexadecimal digits.
impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.finish())
    }
}
