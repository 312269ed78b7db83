//! Bit access on the raw bytes of a plane. Bit 0 of byte 0 comes first.

use bitvec::order::Lsb0;
use bitvec::view::BitView;

/// Whether a bit is set. Bits past the end are clear.
#[inline]
pub(crate) fn get(plane: &[u8], index: usize) -> bool {
    plane.view_bits::<Lsb0>().get(index).is_some_and(|bit| *bit)
}

#[inline]
pub(crate) fn set(plane: &mut [u8], index: usize, value: bool) {
    plane.view_bits_mut::<Lsb0>().set(index, value);
}

/// The 64 bits that start at a byte. They are all clear where they would run off the end.
#[inline]
pub(crate) fn word(plane: &[u8], byte: usize) -> u64 {
    plane.get(byte..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u64::from_le_bytes(*bytes))
}
