//! The kernels' largest buffer. They take turns, so one serves them all.

use crate::buffer::Buffer;

#[derive(Debug, Default)]
pub(super) struct Scratch {
    buffer: Buffer,
    /// How many bytes have been lent, and so may not be zero.
    used: usize,
}

impl Scratch {
    /// Zeroed words, of which the first `written` are about to be.
    pub(super) fn lend(&mut self, words: usize, written: usize) -> &mut [u64] {
        let len = 8 * words;
        if self.buffer.len() < len {
            // With room to spare for the kernels that come after the first, which need more.
            *self = Self {
                buffer: Buffer::sparse(if self.used == 0 { 9 * len / 4 } else { len }),
                used: 0,
            };
        }
        if written > 0 {
            self.buffer.prepare(8 * written);
        }
        self.buffer[..self.used.min(len)].fill(0);
        self.used = self.used.max(len);
        bytemuck::cast_slice_mut(&mut self.buffer[..len])
    }
}
