//! Arithmetic on lanes that hold three nine-bit fields, each under a guard bit.
//!
//! ```text
//!   bit   29 28 .. 20   19 18 .. 10    9 8 ... 0
//!        | g  field 2  | g  field 1  | g  field 0 |
//! ```
//!
//! Guard bits are zero at rest. They catch carries, so one addition serves all three fields.

use super::Lanes;

/// The lowest bit of each field.
pub(crate) const ONES: u32 = 1 | 1 << 10 | 1 << 20;
/// All nine bits of each field.
pub(crate) const FULL: u32 = 0x1ff * ONES;
/// The guard bit of each field.
pub(crate) const GUARDS: u32 = ONES << 9;

/// The guard bit of each field that is not zero: adding 511 carries into it.
#[inline(always)]
pub(crate) fn nonzero<V: Lanes>(fields: V) -> V {
    (fields + V::splat(FULL)) & V::splat(GUARDS)
}

/// Turns each guard bit into the nine bits below it.
#[inline(always)]
pub(crate) fn spread<V: Lanes>(guards: V) -> V {
    guards - (guards >> 9)
}

/// Clears each field's lowest bit. Adding 511 subtracts one without borrowing from the next field.
#[inline(always)]
pub(crate) fn drop_lowest<V: Lanes>(fields: V) -> V {
    fields & (fields + V::splat(FULL))
}

/// The bits that are set in two or all three.
#[inline(always)]
pub(crate) fn at_least_two<V: Lanes>([a, b, c]: [V; 3]) -> V {
    a & b | c & (a | b)
}
