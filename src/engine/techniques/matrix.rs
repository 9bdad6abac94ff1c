//! Sets of graph nodes as rows of bits, whose width is known only at run time.

use std::ops::{Index, IndexMut};

use super::engine::grid::bits;

#[derive(Clone)]
pub(super) struct Matrix {
    stride: usize,
    words: Vec<u64>,
}

pub(super) trait Row {
    fn has(&self, node: usize) -> bool;
    fn set(&mut self, node: usize);
    fn add(&mut self, other: &Self);
    fn keep(&mut self, other: &Self);
    fn strike(&mut self, other: &Self);
    fn meets(&self, other: &Self) -> bool;
    fn is_clear(&self) -> bool;
    fn each(&self, visit: impl FnMut(usize));
    fn each_in(&self, other: &Self, visit: impl FnMut(usize));
    fn ones(&self) -> impl Iterator<Item = usize>;
    fn first_in(&self, other: &Self) -> Option<usize>;
}

impl Matrix {
    pub fn new(rows: usize, nodes: usize) -> Self {
        let stride = nodes.div_ceil(128) * 2;
        Self { stride, words: vec![0; rows * stride] }
    }

    pub fn blank_row(&self) -> Vec<u64> {
        vec![0; self.stride]
    }

    /// Adds to `union` the row of each node in `nodes`.
    pub fn spread(&self, nodes: &[u64], union: &mut [u64]) {
        nodes.each(|node| union.add(&self[node]));
    }

    /// Each node with all that it leads to, in any number of moves.
    pub fn closure(&self, nodes: usize) -> Self {
        let mut closure = Self::new(nodes, nodes);
        let (mut reached, mut waiting) = (self.blank_row(), self.blank_row());
        for start in 0..nodes {
            reached.fill(0);
            waiting.set(start);
            while let Some(node) = waiting.first_in(&waiting) {
                // An earlier node's row is complete, and spares a visit to all that is in it.
                if node < start {
                    reached.add(&closure[node]);
                } else {
                    reached.set(node);
                    waiting.add(&self[node]);
                }
                waiting.strike(&reached);
            }
            closure[start].copy_from_slice(&reached);
        }
        closure
    }
}

impl Index<usize> for Matrix {
    type Output = [u64];

    fn index(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }
}

impl IndexMut<usize> for Matrix {
    fn index_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.stride..][..self.stride]
    }
}

/// Rows are whole 128-bit words, which keeps the loops free of odd ends.
fn merge(row: &mut [u64], other: &[u64], combine: impl Fn(u64, u64) -> u64) {
    for (words, others) in row.as_chunks_mut::<2>().0.iter_mut().zip(other.as_chunks::<2>().0) {
        *words = [combine(words[0], others[0]), combine(words[1], others[1])];
    }
}

impl Row for [u64] {
    fn has(&self, node: usize) -> bool {
        self[node / 64] >> (node % 64) & 1 != 0
    }

    fn set(&mut self, node: usize) {
        self[node / 64] |= 1 << (node % 64);
    }

    fn add(&mut self, other: &Self) {
        merge(self, other, |a, b| a | b);
    }

    fn keep(&mut self, other: &Self) {
        merge(self, other, |a, b| a & b);
    }

    fn strike(&mut self, other: &Self) {
        merge(self, other, |a, b| a & !b);
    }

    fn meets(&self, other: &Self) -> bool {
        self.iter().zip(other).fold(0, |common, (a, b)| common | a & b) != 0
    }

    fn is_clear(&self) -> bool {
        self.iter().all(|&word| word == 0)
    }

    fn each(&self, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.iter().enumerate() {
            bits(word).for_each(|bit| visit(index * 64 + bit));
        }
    }

    fn each_in(&self, other: &Self, mut visit: impl FnMut(usize)) {
        for (index, (a, b)) in self.iter().zip(other).enumerate() {
            bits(a & b).for_each(|bit| visit(index * 64 + bit));
        }
    }

    fn ones(&self) -> impl Iterator<Item = usize> {
        self.iter().enumerate().flat_map(|(index, &word)| bits(word).map(move |bit| index * 64 + bit))
    }

    fn first_in(&self, other: &Self) -> Option<usize> {
        self.iter().zip(other).enumerate().find_map(|(index, (a, b))| Some(index * 64 + bits(a & b).next()?))
    }
}
