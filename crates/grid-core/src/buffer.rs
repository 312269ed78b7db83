//! Zeroed memory for bit planes.
//!
//! The system maps fresh memory a page at a time, as it is touched, and that can take longer than
//! the search itself. On Linux a large buffer asks for huge pages, or for all its pages at once.
//! Without that, theseus takes 15% longer at side 3163, and 50% longer on open ground there.

use std::fmt;
use std::ops::{Deref, DerefMut};

/// A whole number of words, seen as bytes.
#[derive(Default)]
pub(crate) struct Buffer {
    memory: Memory,
    len: usize,
    /// How many bytes have been asked of the system already.
    prepared: usize,
}

enum Memory {
    Heap(Vec<u64>),
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut),
    /// A piece of the huge page that several buffers share. Nothing else can reach it, so it is as
    /// unwind-safe as a `Box`, and `Grid` must stay so.
    #[cfg(target_os = "linux")]
    Carved(std::panic::AssertUnwindSafe<&'static mut [u8]>),
}

impl Default for Memory {
    fn default() -> Self {
        Self::Heap(Vec::new())
    }
}

impl Buffer {
    /// `len` zeros, of which few may ever be touched.
    pub(crate) fn sparse(len: usize) -> Self {
        let len = len.next_multiple_of(8);
        let memory = pages::map(len).unwrap_or_else(|| Memory::Heap(vec![0; len / 8]));
        Self { memory, len, prepared: 0 }
    }

    /// `len` zeros, most of which are about to be written.
    pub(crate) fn dense(len: usize) -> Self {
        let mut buffer = Self::sparse(len);
        buffer.prepare(len);
        buffer
    }

    /// Says that most of the first `len` bytes are about to be written.
    pub(crate) fn prepare(&mut self, len: usize) {
        if len > self.prepared {
            pages::prepare(&self.memory, len);
            self.prepared = len;
        }
    }

    /// Makes a buffer of zeros at least `len` long.
    #[inline]
    pub(crate) fn reserve(&mut self, len: usize) {
        if self.len < len {
            *self = Self::sparse(len);
        }
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        bytemuck::cast_slice(self)
    }

    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(self)
    }

    /// Keeps what fits, and adds zeros. Whatever is cut off must be zero already.
    pub(crate) fn resize(&mut self, len: usize) {
        if len > self.len {
            let mut larger = Self::sparse(len);
            larger.prepare(self.len);
            larger[..self.len].copy_from_slice(self);
            *self = larger;
        }
        self.len = len.next_multiple_of(8);
    }
}

impl Deref for Buffer {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match &self.memory {
            Memory::Heap(words) => &bytemuck::cast_slice(words)[..self.len],
            #[cfg(target_os = "linux")]
            Memory::Mapped(bytes) => &bytes[..self.len],
            #[cfg(target_os = "linux")]
            Memory::Carved(bytes) => &bytes[..self.len],
        }
    }
}

impl DerefMut for Buffer {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        match &mut self.memory {
            Memory::Heap(words) => &mut bytemuck::cast_slice_mut(words)[..self.len],
            #[cfg(target_os = "linux")]
            Memory::Mapped(bytes) => &mut bytes[..self.len],
            #[cfg(target_os = "linux")]
            Memory::Carved(bytes) => &mut bytes[..self.len],
        }
    }
}

impl Clone for Buffer {
    fn clone(&self) -> Self {
        let mut copy = Self::dense(self.len);
        copy.copy_from_slice(self);
        copy
    }
}

impl PartialEq for Buffer {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Buffer {}

impl fmt::Debug for Buffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(target_os = "linux")]
mod pages {
    use std::panic::AssertUnwindSafe;
    use std::sync::{LazyLock, Mutex};

    use memmap2::{Advice, MmapMut};

    use super::Memory;

    const SMALLEST_MAPPED: usize = 64 << 10;
    const HUGE_PAGE: usize = 2 << 20;
    /// Smaller buffers mean a search that would use too little of a huge page.
    const SMALLEST_CARVED: usize = 120 << 10;

    pub(super) fn map(len: usize) -> Option<Memory> {
        let mapped = |len| MmapMut::map_anon(len).ok().map(Memory::Mapped);
        match len {
            ..SMALLEST_MAPPED => None,
            SMALLEST_MAPPED..SMALLEST_CARVED => mapped(len),
            _ if len < HUGE_PAGE / 2 => carve(len).or_else(|| mapped(len)),
            // The system puts a mapping on a huge page's boundary if it is a whole number of them.
            _ => mapped(len.next_multiple_of(HUGE_PAGE)),
        }
    }

    /// A huge page takes as long to map as sixty small ones, so a process's first buffers share one.
    /// It is never given back. A second would save a little more time, for 2 MB more memory.
    fn carve(len: usize) -> Option<Memory> {
        static UNUSED: LazyLock<Mutex<&mut [u8]>> =
            LazyLock::new(|| Mutex::new(leak_huge_page().unwrap_or_default()));
        let piece = UNUSED.lock().ok()?.split_off_mut(..len.next_multiple_of(64))?;
        Some(Memory::Carved(AssertUnwindSafe(piece)))
    }

    fn leak_huge_page() -> Option<&'static mut [u8]> {
        let mut page = MmapMut::map_anon(HUGE_PAGE).ok()?;
        page.advise(Advice::HugePage).ok()?;
        // After a read, older systems would break the page up at the first write.
        page[0] = 0;
        Some(&mut Box::leak(Box::new(page))[..])
    }

    /// This is only advice: where the system refuses it, the pages come one by one.
    pub(super) fn prepare(memory: &Memory, len: usize) {
        let Memory::Mapped(bytes) = memory else { return };
        // A huge page is worth its memory if at least half of it will be used.
        let huge = (len + HUGE_PAGE / 2) / HUGE_PAGE * HUGE_PAGE;
        if huge > 0 {
            let _ = bytes.advise_range(Advice::HugePage, 0, huge);
        }
        let _ = bytes.advise_range(Advice::PopulateWrite, 0, len);
    }
}

#[cfg(not(target_os = "linux"))]
mod pages {
    use super::Memory;

    pub(super) fn map(_len: usize) -> Option<Memory> {
        None
    }

    pub(super) fn prepare(_memory: &Memory, _len: usize) {}
}

#[cfg(test)]
mod tests {
    use super::Buffer;

    #[test]
    fn buffers_of_every_kind_start_as_zeros_and_stay_apart() {
        let lengths = [8, 70_000, 900_008, 65_536, 3 << 20].into_iter().cycle();
        let filled = |(mark, len)| {
            let mut buffer = Buffer::sparse(len);
            assert_eq!(buffer.words(), vec![0; len / 8]);
            buffer.fill(mark);
            (mark, buffer)
        };
        let buffers: Vec<_> = (1..=30).zip(lengths).map(filled).collect();
        assert!(buffers.iter().all(|(mark, buffer)| buffer.iter().all(|byte| byte == mark)));
    }
}
