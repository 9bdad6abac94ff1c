//! Nothing may panic. `SCAN_FUZZ=50` makes the runs fifty times as long.

use fastrand::Rng;
use image::imageops::{self, FilterType};
use serde_json::json;
use stepdoku_scan::{read, settle};

use crate::app::{LIGHT, draw_jigsaw};
use crate::canvas::Face;
use crate::files::{FORMATS, encode};
use crate::{look, settling};

fn seeds(count: u64) -> impl Iterator<Item = Rng> {
    let times = std::env::var("SCAN_FUZZ").map_or(1, |times| times.parse().unwrap());
    (0..count * times).map(Rng::with_seed)
}

#[test]
fn damaged_files() {
    let small = imageops::thumbnail(&LIGHT.game().picture, 66, 70);
    let files = FORMATS.map(|format| encode(&small, format));
    for mut rng in seeds(150) {
        let mut file = files[rng.usize(..3)].clone();
        for _ in 0..rng.usize(1..4) {
            let reach = if rng.bool() { 200 } else { file.len() };
            file[rng.usize(..reach)] = rng.u8(..);
        }
        let _ = read(&file, None);
    }
}

#[test]
fn scribbles_shapes_and_corners() {
    for mut rng in seeds(16) {
        let mut canvas = LIGHT.game();
        if rng.u8(..8) == 0 {
            draw_jigsaw(&mut canvas);
        }
        for _ in 0..rng.usize(..30) {
            let [from, to] = [(); 2].map(|()| [9.0 * rng.f32(), 9.0 * rng.f32()]);
            let colour = [(); 3].map(|()| rng.u8(..));
            match rng.u8(..20) {
                0 => canvas.line(from, to, rng.f32().powi(3), colour),
                1 => canvas.square(from, 3.0 * rng.f32(), colour),
                _ => canvas.digit(
                    rng.u8(..10),
                    from.map(|at| at.clamp(0.3, 8.7)),
                    0.1 + rng.f32() / 3.0,
                    Face::Bold,
                    colour,
                ),
            }
        }
        let [width, height] = [(); 2].map(|()| if rng.u8(..4) == 0 { rng.u32(1..130) } else { rng.u32(200..700) });
        let picture = imageops::resize(&canvas.picture, width, height, FilterType::Nearest);
        let spread = 3.0 * rng.f32().powi(4);
        let corners = [[0.03, 0.1], [0.97, 0.1], [0.97, 0.75], [0.03, 0.75]]
            .map(|corner| corner.map(|at| at + spread * (rng.f32() - 0.5)));
        if let Ok(reading) = look(&picture, rng.bool().then_some(corners)) {
            settle(&reading, |_, _| rng.usize(..3));
        }
    }
}

#[test]
fn readings_from_outside() {
    let sound = settling::reading();
    for mut rng in seeds(300) {
        let mut reading = sound.clone();
        let share = |rng: &mut Rng| [0.0, 1.0, 1e-40, rng.f32()][rng.usize(..4)];
        for _ in 0..rng.usize(..600) {
            let cell = &mut reading["cells"][rng.usize(..81)];
            match rng.u8(..8) {
                0 => cell["written"] = json!(share(&mut rng)),
                1 => cell["weight"] = json!(share(&mut rng)),
                2 => cell["ink"][rng.usize(..3)] = json!(rng.u8(..)),
                3 => cell["ground"] = json!(vec![rng.u8(..2) * 255; 3]),
                _ => cell["chances"][rng.usize(..10)] = json!(share(&mut rng)),
            }
        }
        let mut calls = 0;
        let board = settle(&serde_json::from_value(reading).unwrap(), |_, _| {
            calls += 1;
            rng.usize(..3)
        });
        assert!(calls <= 150);
        assert!(board.givens.iter().zip(&board.cells).all(|(&given, &digit)| given == 0 || given == digit));
    }
}
