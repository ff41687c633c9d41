use crate::Rng;

pub use uniform::Uniform;
pub use Standard as StandardUniform;

pub trait Distribution<T> {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T;
}

impl<T, D: Distribution<T>> Distribution<T> for &D {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
        (**self).sample(rng)
    }
}

/// Any integer or bool, or a float from 0 up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standard;

macro_rules! standard {
    ($($type:ty),* = |$rng:ident| $draw:expr) => {$(
        impl Distribution<$type> for Standard {
            fn sample<R: Rng + ?Sized>(&self, $rng: &mut R) -> $type {
                ($draw) as $type
            }
        }
    )*};
}

standard!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize = |rng| rng.next_u64());
standard!(i128, u128 = |rng| u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()));
standard!(bool = |rng| rng.next_u64() >> 63 == 1);
standard!(f32 = |rng| (rng.next_u64() >> 40) as f32 / (1u32 << 24) as f32);
standard!(f64 = |rng| (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64);

pub mod uniform {
    use super::Distribution;
    use crate::Rng;
    use std::ops::{Range, RangeInclusive, RangeTo, RangeToInclusive};

    pub trait SampleUniform: Copy {
        fn between<R: Rng + ?Sized>(low: Self, high: Self, inclusive: bool, rng: &mut R) -> Self;
    }

    /// Draws from 0 to most, drawing again in the rare case that would favour some numbers.
    fn up_to<R: Rng + ?Sized>(most: u64, rng: &mut R) -> u64 {
        let Some(count) = most.checked_add(1) else { return rng.next_u64() };
        loop {
            let product = u128::from(rng.next_u64()) * u128::from(count);
            if product as u64 >= count || product as u64 >= count.wrapping_neg() % count {
                return (product >> 64) as u64;
            }
        }
    }

    macro_rules! uniform {
        ($($type:ty),* = |$low:ident, $high:ident, $inclusive:pat_param, $rng:ident| $draw:expr) => {$(
            impl SampleUniform for $type {
                #[track_caller]
                fn between<R: Rng + ?Sized>($low: Self, $high: Self, inclusive: bool, $rng: &mut R) -> Self {
                    assert!($low < $high || inclusive && $low == $high, "cannot sample empty range");
                    let $inclusive = inclusive;
                    $draw
                }
            }
        )*};
    }

    uniform!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize = |low, high, inclusive, rng| {
        low.wrapping_add(up_to(high.abs_diff(low) as u64 - u64::from(!inclusive), rng) as Self)
    });
    uniform!(f32, f64 = |low, high, _, rng| low + (high - low) * rng.random::<Self>());

    pub trait SampleRange<T> {
        /// Returns both ends, and whether the higher is included.
        fn bounds(self) -> (T, T, bool);
    }

    impl<T> SampleRange<T> for Range<T> {
        fn bounds(self) -> (T, T, bool) {
            (self.start, self.end, false)
        }
    }

    impl<T: Copy> SampleRange<T> for RangeInclusive<T> {
        fn bounds(self) -> (T, T, bool) {
            (*self.start(), *self.end(), true)
        }
    }

    impl<T: Default> SampleRange<T> for RangeTo<T> {
        fn bounds(self) -> (T, T, bool) {
            (T::default(), self.end, false)
        }
    }

    impl<T: Default> SampleRange<T> for RangeToInclusive<T> {
        fn bounds(self) -> (T, T, bool) {
            (T::default(), self.end, true)
        }
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Uniform<T>(T, T, bool);

    impl<T> Uniform<T> {
        pub fn new(low: T, high: T) -> Self {
            Uniform(low, high, false)
        }

        pub fn new_inclusive(low: T, high: T) -> Self {
            Uniform(low, high, true)
        }

        /// Since version 0.9 the constructors return a Result.
        pub fn unwrap(self) -> Self {
            self
        }

        pub fn expect(self, _message: &str) -> Self {
            self
        }
    }

    impl<T> From<Range<T>> for Uniform<T> {
        fn from(range: Range<T>) -> Self {
            Self::new(range.start, range.end)
        }
    }

    impl<T: Copy> From<RangeInclusive<T>> for Uniform<T> {
        fn from(range: RangeInclusive<T>) -> Self {
            Self::new_inclusive(*range.start(), *range.end())
        }
    }

    impl<T: SampleUniform> Distribution<T> for Uniform<T> {
        #[track_caller]
        fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
            T::between(self.0, self.1, self.2, rng)
        }
    }
}
