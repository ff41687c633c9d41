use crate::{RngCore, SeedableRng};
use std::cell::RefCell;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

pub type SmallRng = StdRng;
pub type OsRng = ThreadRng;
#[allow(non_upper_case_globals)]
pub const OsRng: OsRng = ThreadRng;

/// SplitMix64, which is sound for statistics and not for secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StdRng(u64);

impl StdRng {
    /// Until version 0.9, from_rng returned a Result.
    pub fn unwrap(self) -> Self {
        self
    }

    pub fn expect(self, _message: &str) -> Self {
        self
    }
}

impl RngCore for StdRng {
    fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }
}

impl SeedableRng for StdRng {
    fn seed_from_u64(seed: u64) -> Self {
        StdRng(seed)
    }
}

thread_local! {
    // Seeded by the system at its first use, which comes after the fork for the case.
    static SHARED: RefCell<StdRng> = RefCell::new(StdRng(RandomState::new().build_hasher().finish()));
}

/// Every copy draws from the same generator.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThreadRng;

impl RngCore for ThreadRng {
    #[inline(never)]
    fn next_u64(&mut self) -> u64 {
        SHARED.with(|shared| shared.borrow_mut().next_u64())
    }
}
