//! Counts of layouts, which overflow `f64` on large boards.

use std::ops::{AddAssign, Mul};

/// 2^256: a product of two mantissas still fits an `f64`, and scaling by it is exact.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// A non-negative number that neither overflows nor underflows, so it is zero only when the
/// true count is. That is how "certainly safe" is decided without rounding.
#[derive(Debug, Clone, Copy, Default)]
pub struct BigFloat {
    /// Zero, or from 1 up to `BASE`.
    mantissa: f64,
    /// The power of `BASE`.
    exponent: i32,
}

impl BigFloat {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub const ONE: Self = Self::whole(1);

    #[inline(always)]
    pub const fn whole(number: usize) -> Self {
        Self { mantissa: number as f64, exponent: 0 }
    }

    /// The number of ways to choose `k` of `n`.
    pub fn binomial(n: usize, k: usize) -> Self {
        if k > n {
            return Self::ZERO;
        }
        (0..k.min(n - k)).fold(Self::ONE, |ways, taken| ways.times_fraction(n - taken, taken + 1))
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    pub fn times_fraction(self, numerator: usize, denominator: usize) -> Self {
        match self.mantissa * (numerator as f64 / denominator as f64) {
            0.0 => Self::ZERO,
            small @ ..1.0 => Self { mantissa: small * BASE, exponent: self.exponent - 1 },
            mantissa => Self::carry(mantissa, self.exponent),
        }
    }

    /// The quotient, which may round to zero or to infinity.
    pub fn over(self, divisor: Self) -> f64 {
        let gap = (self.exponent - divisor.exponent).clamp(-6, 6);
        let scale = if gap < 0 { 1.0 / BASE } else { BASE };
        (0..gap.abs()).fold(self.mantissa / divisor.mantissa, |quotient, _| quotient * scale)
    }

    #[inline(always)]
    fn carry(mantissa: f64, exponent: i32) -> Self {
        if mantissa < BASE {
            Self { mantissa, exponent }
        } else {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        }
    }

    #[cold]
    fn add_unaligned(self, other: Self) -> Self {
        let other_leads = self.is_zero() || (!other.is_zero() && other.exponent > self.exponent);
        let (large, small) = if other_leads { (other, self) } else { (self, other) };
        let addend = if large.exponent - small.exponent == 1 { small.mantissa / BASE } else { 0.0 };
        Self::carry(large.mantissa + addend, large.exponent)
    }
}

impl AddAssign for BigFloat {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = if self.exponent == other.exponent {
            Self::carry(self.mantissa + other.mantissa, self.exponent)
        } else {
            self.add_unaligned(other)
        };
    }
}

impl Mul for BigFloat {
    type Output = Self;

    #[inline(always)]
    #[allow(clippy::suspicious_arithmetic_impl, reason = "exponents add")]
    fn mul(self, other: Self) -> Self {
        Self::carry(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

/// The layouts in which a cell is a mine and those in which it is not, in any common unit.
#[derive(Debug, Clone, Copy, Default)]
pub struct Split {
    mine: BigFloat,
    safe: BigFloat,
}

impl Split {
    /// Adds layouts that put `mines` among `size` interchangeable cells.
    #[inline]
    pub fn add(&mut self, layouts: BigFloat, mines: usize, size: usize) {
        self.mine += layouts * BigFloat::whole(mines);
        self.safe += layouts * BigFloat::whole(size - mines);
    }

    /// Exactly 0 or 1 only when that is certain.
    pub fn probability(self) -> f64 {
        if self.mine.is_zero() || self.safe.is_zero() {
            return f64::from(u8::from(!self.mine.is_zero()));
        }
        let mut all = self.mine;
        all += self.safe;
        self.mine.over(all).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }
}
