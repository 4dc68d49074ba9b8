//! A list of words that only grows. Built for size, a `Vec` makes a call for each push and each look-up; this does not.

use std::ops::Deref;

#[derive(Default)]
pub(super) struct Tape {
    room: Box<[u32]>,
    len: usize,
}

impl Tape {
    pub fn reserve(&mut self, words: usize) {
        let mut room = vec![0; self.len + words].into_boxed_slice();
        room[..self.len].copy_from_slice(self);
        self.room = room;
    }

    #[inline(always)]
    pub fn push(&mut self, word: u32) {
        if self.len == self.room.len() {
            self.reserve(self.len + 1);
        }
        self.room[self.len] = word;
        self.len += 1;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn at(&self, place: u32) -> u32 {
        debug_assert!((place as usize) < self.len);
        self.room[place as usize]
    }

    #[inline(always)]
    pub fn set(&mut self, place: u32, word: u32) {
        debug_assert!((place as usize) < self.len);
        self.room[place as usize] = word;
    }
}

impl Deref for Tape {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.room[..self.len]
    }
}
