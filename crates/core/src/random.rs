//! Random numbers whose state is always passed explicitly.

const INCREMENT: u32 = 0x6D2B_79F5;

/// Mulberry32's output mix, without its counter.
#[inline]
pub fn mix(mut t: u32) -> u32 {
    t = (t ^ (t >> 15)).wrapping_mul(t | 1);
    t ^= t.wrapping_add((t ^ (t >> 7)).wrapping_mul(t | 61));
    t ^ (t >> 14)
}

/// 32 random bits as a number in `0.0..1.0`.
#[inline]
pub fn unit(bits: u32) -> f64 {
    f64::from(bits) / 4_294_967_296.0
}

/// A mulberry32 stream. Its state is a counter, so any draw can be reached at once.
///
/// ```
/// use dayseed_core::random::Stream;
///
/// let mut walked = Stream::new(7);
/// for _ in 0..1000 {
///     walked.bits();
/// }
/// assert_eq!(walked.bits(), Stream::new(7).skip(1000).bits());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stream(u32);

impl Stream {
    /// The stream with this seed.
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// The stream seeded `(number xor salt) × multiplier`: one of several drawn from one number.
    pub const fn salted(number: u32, salt: u32, multiplier: u32) -> Self {
        Self((number ^ salt).wrapping_mul(multiplier))
    }

    /// The seed from which the stream would go on as it does from here.
    pub const fn seed(self) -> u32 {
        self.0
    }

    /// The same stream, `draws` draws further on.
    #[must_use]
    #[inline]
    pub const fn skip(self, draws: u32) -> Self {
        Self(self.0.wrapping_add(draws.wrapping_mul(INCREMENT)))
    }

    /// Draws 32 bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        *self = self.skip(1);
        mix(self.0)
    }

    /// Draws from `0.0..1.0`.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        unit(self.bits())
    }

    /// Draws from `low..high`.
    #[inline]
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// Draws from `0..count`.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(count)) >> 32) as u32
    }

    /// Draws `true` with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// Draws one of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }
}
