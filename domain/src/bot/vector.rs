//! The network's arithmetic, in whichever vector instructions the processor has.
//!
//! Every sum is taken in a fixed order, and no multiplication is fused with an addition, so the
//! result has the same bits on every processor. Code is compiled with the vector instructions only
//! if it is inlined into a `dispatch!`. For that reason, every function that the network calls is
//! marked `#[inline(always)]`.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

const LANES: usize = 16;

/// An array of `16 * N` numbers in memory, aligned to a cache line.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Row<const N: usize>([[f32; LANES]; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([[0.0; LANES]; N]);

    pub fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        Self(std::array::from_fn(|part| std::array::from_fn(|lane| value(part * LANES + lane))))
    }

    #[inline(always)]
    pub const fn values(&self) -> &[f32] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub const fn values_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S, N> {
        let mut parts = [f32x16::splat(simd, 0.0); N];
        for (part, lanes) in parts.iter_mut().zip(&self.0) {
            *part = f32x16::load_array_ref(simd, lanes);
        }
        Vector(parts)
    }

    /// Multiplies this row vector by `matrix`, which has one row for each number in the vector.
    #[inline(always)]
    pub fn times<S: Simd, const M: usize>(&self, simd: S, matrix: &[Row<M>]) -> Vector<S, M> {
        // Sum the even and odd rows separately, so that the processor can add to one sum while an addition to
        // the other is still in progress.
        let (mut even, mut odd) = (Row::ZERO.load(simd), Row::ZERO.load(simd));
        let (factors, matrix) = (self.values(), &matrix[..N * LANES]);
        for pair in 0..N * LANES / 2 {
            even = even + matrix[2 * pair].load(simd) * factors[2 * pair];
            odd = odd + matrix[2 * pair + 1].load(simd) * factors[2 * pair + 1];
        }
        even + odd
    }
}

/// A [`Row`] in the processor's registers.
#[derive(Clone, Copy)]
pub struct Vector<S: Simd, const N: usize>(pub [f32x16<S>; N]);

impl<S: Simd, const N: usize> Vector<S, N> {
    #[inline(always)]
    pub fn splat(simd: S, value: f32) -> Self {
        Self([f32x16::splat(simd, value); N])
    }

    #[inline(always)]
    pub fn store(self) -> Row<N> {
        let mut row = Row::ZERO;
        for (lanes, part) in row.0.iter_mut().zip(self.0) {
            part.store_array(lanes);
        }
        row
    }

    #[inline(always)]
    pub fn relu(mut self) -> Self {
        for part in &mut self.0 {
            *part = part.max(0.0);
        }
        self
    }

    #[inline(always)]
    pub fn max(mut self, other: Self) -> Self {
        for (part, other) in self.0.iter_mut().zip(other.0) {
            *part = part.max(other);
        }
        self
    }

    /// Approximates `e` to the power of each number. The numbers must be at most 0. The standard
    /// library's `exp` is not used, because its results differ between systems and it has no vector
    /// form.
    #[inline(always)]
    pub fn exp(mut self) -> Self {
        for part in &mut self.0 {
            *part = part.max(-30.0) * (1.0 / 256.0) + 1.0;
            for _ in 0..8 {
                *part *= *part;
            }
        }
        self
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let mut sum = self.0[0] * other.0[0];
        for part in 1..N {
            sum += self.0[part] * other.0[part];
        }
        sum.reduce_sum()
    }
}

/// Implements an operator that combines two vectors number by number.
macro_rules! elementwise {
    ($operator:ident, $method:ident) => {
        impl<S: Simd, const N: usize> $operator for Vector<S, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (part, other) in self.0.iter_mut().zip(other.0) {
                    *part = $operator::$method(*part, other);
                }
                self
            }
        }
    };
}

elementwise!(Add, add);
elementwise!(Sub, sub);
elementwise!(Div, div);

impl<S: Simd, const N: usize> Mul<f32> for Vector<S, N> {
    type Output = Self;

    #[inline(always)]
    fn mul(mut self, factor: f32) -> Self {
        for part in &mut self.0 {
            *part *= factor;
        }
        self
    }
}
