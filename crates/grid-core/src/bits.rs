//! Bit access for the inner loops, on the raw bytes of a plane. Bit 0 of byte 0 comes first.

/// Whether a bit is set. Bits past the end are clear.
#[inline]
pub(crate) fn get(plane: &[u8], index: usize) -> bool {
    plane.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1)
}

#[inline]
pub(crate) fn set(plane: &mut [u8], index: usize) {
    plane[index / 8] |= 1 << (index % 8);
}

/// Clears a bit, and tells whether it was set.
#[inline]
pub(crate) fn take(plane: &mut [u8], index: usize) -> bool {
    let was_set = get(plane, index);
    if was_set {
        plane[index / 8] &= !(1 << (index % 8));
    }
    was_set
}

/// The 64 bits that start at a byte. They are all clear where they would run off the end.
#[inline]
pub(crate) fn word(plane: &[u8], byte: usize) -> u64 {
    plane.get(byte..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u64::from_le_bytes(*bytes))
}

/// The indices of the set bits among `count` that begin at `first`, which starts a byte.
pub(crate) fn ones(plane: &[u8], first: usize, count: usize) -> impl Iterator<Item = usize> {
    (first..first + count).step_by(64).flat_map(move |start| {
        let mut rest =
            word(plane, start / 8) & u64::MAX >> (start + 64).saturating_sub(first + count);
        std::iter::from_fn(move || {
            let offset = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(start + offset)
        })
    })
}
