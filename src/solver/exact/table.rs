//! What is known about the positions seen so far, shared by all threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::position::{Position, Rules};
use crate::solver::board::hash;

/// The table is cut into shards, each with its own lock and growing by itself.
const SHARD_BITS: u32 = 9;

/// The most that the table ever takes.
const MOST_BYTES: usize = 256 << 20;

const MOST_BUCKETS: usize = (MOST_BYTES >> SHARD_BITS) / size_of::<Bucket>();

/// A whole position and its move number, so that no two share a key.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key([u64; 4]);

/// The goal's word has room for two bytes of [`Known`] above the goal.
const KNOWN_SHIFT: u32 = 48;

impl Key {
    pub fn new(position: &Position, made: usize, rules: Rules) -> Self {
        let [low, middle, high] = position.board.packed();
        let high = high | (made as u64) << 56 | (rules as u64) << 62;
        Self([low, middle, high, position.goal.0])
    }

    fn made(&self) -> u64 {
        self.0[2] >> 56 & 0x3f
    }
}

/// Whether a position can win so many hundreds of points: yes below `won`, no from `lost` up.
#[derive(Clone, Copy)]
struct Known {
    won: u8,
    lost: u8,
}

/// A key with its [`Known`] in the spare bits. No key is all zeros, as an empty entry is.
#[derive(Clone, Copy, Default, PartialEq)]
struct Entry([u64; 4]);

impl Entry {
    fn new(Key(mut words): Key, known: Known) -> Self {
        words[3] |= u64::from(u16::from_le_bytes([known.won, known.lost])) << KNOWN_SHIFT;
        Self(words)
    }

    fn key(mut self) -> Key {
        self.0[3] &= (1 << KNOWN_SHIFT) - 1;
        Key(self.0)
    }

    fn known(self) -> Known {
        let [won, lost] = ((self.0[3] >> KNOWN_SHIFT) as u16).to_le_bytes();
        Known { won, lost }
    }

    fn is_empty(self) -> bool {
        self.0[2] == 0
    }
}

type Bucket = [Entry; 4];

#[derive(Default)]
#[repr(align(64))]
struct Shard {
    buckets: Vec<Bucket>,
    entries: usize,
}

impl Shard {
    fn bucket(&self, key: &Key) -> usize {
        (hash(&key.0) >> 32) as usize & self.buckets.len().saturating_sub(1)
    }

    fn get(&self, key: &Key) -> Option<Known> {
        let bucket = self.buckets.get(self.bucket(key))?;
        let entry = bucket.iter().find(|entry| entry.key() == *key)?;
        Some(entry.known())
    }

    /// A full bucket gives up the position nearest the end, which is the cheapest to redo.
    fn put(&mut self, entry: Entry) {
        let key = entry.key();
        let index = self.bucket(&key);
        let slots = self.buckets[index].iter_mut();
        let rank = |slot: &&mut Entry| (slot.key() == key, slot.is_empty(), slot.key().made());
        if let Some(slot) = slots.max_by_key(rank) {
            self.entries += usize::from(slot.is_empty());
            *slot = entry;
        }
    }

    fn make_room(&mut self) {
        if self.entries >= 2 * self.buckets.len() && self.buckets.len() < MOST_BUCKETS {
            let larger = vec![Bucket::default(); (2 * self.buckets.len()).max(1)];
            let old = std::mem::replace(&mut self.buckets, larger);
            self.entries = 0;
            for &entry in old.as_flattened().iter().filter(|entry| !entry.is_empty()) {
                self.put(entry);
            }
        }
    }
}

pub struct Table(Vec<Mutex<Shard>>);

impl Table {
    pub fn new() -> Self {
        Self((0..1 << SHARD_BITS).map(|_| Mutex::default()).collect())
    }

    /// Whether the position can win `need` points, if that is known.
    pub fn get(&self, key: &Key, need: i32) -> Option<bool> {
        let (known, need) = (self.shard(key).get(key)?, hundreds(need));
        (need < known.won || need >= known.lost).then_some(need < known.won)
    }

    pub fn put(&self, key: Key, need: i32, can_win: bool) {
        let mut shard = self.shard(&key);
        let mut known = shard.get(&key).unwrap_or(Known {
            won: 0,
            lost: u8::MAX,
        });
        if can_win {
            known.won = known.won.max(hundreds(need) + 1);
        } else {
            known.lost = known.lost.min(hundreds(need));
        }
        shard.make_room();
        shard.put(Entry::new(key, known));
    }

    fn shard(&self, key: &Key) -> MutexGuard<'_, Shard> {
        let shard = &self.0[(hash(&key.0) >> (u64::BITS - SHARD_BITS)) as usize];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A game short enough to prove is worth under 25,500 points.
fn hundreds(points: i32) -> u8 {
    (points.max(0) / 100) as u8
}
