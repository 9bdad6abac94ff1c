//! Runs a stack of convolutions, as `training/networks.py` writes it.

use image::GrayImage;
use ndarray::{Array1, Array2, Array3};

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    /// A column for each output channel.
    weights: Array2<f32>,
    biases: Array1<f32>,
}

impl Network {
    /// Each layer is four bytes: its channels, kernel, stride and padding. Then each channel has two floats, a scale and
    /// a bias, and a byte for each weight.
    pub fn new(mut bytes: &[u8]) -> Self {
        let (mut layers, mut inputs) = (Vec::new(), 1);
        while let Some((header, rest)) = bytes.split_first_chunk() {
            let [channels, kernel, stride, padding] = header.map(usize::from);
            let taps = kernel * kernel * inputs;
            let byte = |channel: usize, at: usize| rest[channel * (8 + taps) + at];
            let float = |channel, at| f32::from_le_bytes(std::array::from_fn(|i| byte(channel, at + i)));
            let weight = |(tap, channel)| f32::from(byte(channel, 8 + tap) as i8) * float(channel, 0);
            let weights = Array2::from_shape_fn((taps, channels), weight);
            let biases = Array1::from_shape_fn(channels, |channel| float(channel, 4));
            layers.push(Layer { kernel, stride, padding, weights, biases });
            (bytes, inputs) = (&rest[channels * (8 + taps)..], channels);
        }
        Self(layers)
    }

    /// The outputs for a square of ink, by row, column and channel.
    pub fn run(&self, ink: &GrayImage) -> Array3<f32> {
        let side = ink.width() as usize;
        let input = Array3::from_shape_fn((side, side, 1), |(y, x, _)| f32::from(ink.as_raw()[y * side + x]) / 255.0);
        self.0.iter().fold(input, |input, layer| layer.run(input.mapv_into(|level| level.max(0.0))))
    }
}

impl Layer {
    /// With a row for each patch of the input, a convolution is one matrix product.
    fn run(&self, input: Array3<f32>) -> Array3<f32> {
        let Self { kernel, stride, padding, .. } = *self;
        let (side, _, channels) = input.dim();
        let wide = side + 2 * padding;
        let mut padded = vec![0.0; wide * wide * channels];
        for (y, row) in input.into_raw_vec_and_offset().0.chunks(side * channels).enumerate() {
            padded[((y + padding) * wide + padding) * channels..][..row.len()].copy_from_slice(row);
        }
        let side = (wide - kernel) / stride + 1;
        let mut patches = Vec::with_capacity(side * side * self.weights.nrows());
        for (top, left) in (0..side * side).map(|at| (at / side * stride, at % side * stride)) {
            for y in top..top + kernel {
                patches.extend_from_slice(&padded[(y * wide + left) * channels..][..kernel * channels]);
            }
        }
        let patches =
            Array2::from_shape_vec((side * side, self.weights.nrows()), patches).expect("a row for each patch");
        let output = patches.dot(&self.weights) + &self.biases;
        output.into_shape_with_order((side, side, self.biases.len())).expect("a row for each patch")
    }
}

pub fn softmax<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - best).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

pub fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}
