//! The maths a simulation may use beyond `+ - * /` and `sqrt`: the same bits on every platform.

pub use libm::{cos, sin};

/// The linear blend from `from` to `to`, with `t` clamped to 0..1.
#[inline]
pub fn blend(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t.clamp(0.0, 1.0)
}

/// An S-curve from 0 to 1 that is flat at both ends, with `t` clamped to 0..1.
#[inline]
pub fn smoothstep(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
