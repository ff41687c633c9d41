//! The parts of the rand crate that solutions use, under the names of its versions 0.7 to 0.10.

pub mod distributions;
pub mod rngs;
pub mod seq;

pub use distributions as distr;
pub use Rng as RngExt;

pub mod prelude {
    pub use crate::distributions::Distribution;
    pub use crate::rngs::{SmallRng, StdRng, ThreadRng};
    pub use crate::seq::{IteratorRandom, SliceRandom, SliceRandom as IndexedRandom};
    pub use crate::{random, rng, thread_rng, Rng, RngCore, RngExt, SeedableRng};
}

use distributions::uniform::{SampleRange, SampleUniform};
use distributions::{Distribution, Standard};
use rngs::ThreadRng;

pub trait RngCore {
    fn next_u64(&mut self) -> u64;

    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        bytes.fill_with(|| self.next_u32() as u8);
    }
}

impl<R: RngCore + ?Sized> RngCore for &mut R {
    fn next_u64(&mut self) -> u64 {
        (**self).next_u64()
    }
}

impl<R: RngCore + ?Sized> RngCore for Box<R> {
    fn next_u64(&mut self) -> u64 {
        (**self).next_u64()
    }
}

pub trait Rng: RngCore {
    fn random<T>(&mut self) -> T
    where
        Standard: Distribution<T>,
    {
        Standard.sample(self)
    }

    fn r#gen<T>(&mut self) -> T
    where
        Standard: Distribution<T>,
    {
        Standard.sample(self)
    }

    #[track_caller]
    fn random_range<T: SampleUniform, R: SampleRange<T>>(&mut self, range: R) -> T {
        let (low, high, inclusive) = range.bounds();
        T::between(low, high, inclusive, self)
    }

    #[track_caller]
    fn gen_range<T: SampleUniform, R: SampleRange<T>>(&mut self, range: R) -> T {
        self.random_range(range)
    }

    /// Version 0.7's gen_range. Methods cannot be overloaded, so the judge renames the calls that have two arguments.
    #[track_caller]
    fn gen_among<T: SampleUniform>(&mut self, low: T, high: T) -> T {
        T::between(low, high, false, self)
    }

    #[track_caller]
    fn random_bool(&mut self, probability: f64) -> bool {
        assert!((0.0..=1.0).contains(&probability), "the probability {probability} is not between 0 and 1");
        self.random::<f64>() < probability
    }

    #[track_caller]
    fn gen_bool(&mut self, probability: f64) -> bool {
        self.random_bool(probability)
    }

    #[track_caller]
    fn random_ratio(&mut self, numerator: u32, denominator: u32) -> bool {
        assert!(numerator <= denominator, "the ratio {numerator}/{denominator} is above 1");
        self.random_range(0..denominator) < numerator
    }

    #[track_caller]
    fn gen_ratio(&mut self, numerator: u32, denominator: u32) -> bool {
        self.random_ratio(numerator, denominator)
    }

    fn sample<T, D: Distribution<T>>(&mut self, distribution: D) -> T {
        distribution.sample(self)
    }
}

impl<R: RngCore + ?Sized> Rng for R {}

pub trait SeedableRng: Sized {
    fn seed_from_u64(seed: u64) -> Self;

    fn from_seed(seed: [u8; 32]) -> Self {
        Self::seed_from_u64(seed.iter().fold(0, |mixed: u64, &byte| mixed.wrapping_mul(257).wrapping_add(byte.into())))
    }

    fn from_rng(mut source: impl RngCore) -> Self {
        Self::seed_from_u64(source.next_u64())
    }

    fn from_entropy() -> Self {
        Self::seed_from_u64(random())
    }

    fn from_os_rng() -> Self {
        Self::from_entropy()
    }
}

pub fn rng() -> ThreadRng {
    ThreadRng
}

pub fn thread_rng() -> ThreadRng {
    ThreadRng
}

pub fn random<T>() -> T
where
    Standard: Distribution<T>,
{
    rng().random()
}

#[track_caller]
pub fn random_range<T: SampleUniform, R: SampleRange<T>>(range: R) -> T {
    rng().random_range(range)
}

#[track_caller]
pub fn random_bool(probability: f64) -> bool {
    rng().random_bool(probability)
}

#[track_caller]
pub fn random_ratio(numerator: u32, denominator: u32) -> bool {
    rng().random_ratio(numerator, denominator)
}
