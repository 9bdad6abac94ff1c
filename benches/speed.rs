//! Speed by job and by technique family, on our own puzzles or on the file that `STEPDOKU_PUZZLES` names.

use std::sync::LazyLock;
use std::time::Instant;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box_drop};
use stepdoku::{Path, Puzzle, Reader, Record, Scale, Solver, Step};

/// Position benchmarks use only this many puzzles of a file.
const SAMPLE: usize = 200;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let text = match std::env::var_os("STEPDOKU_PUZZLES") {
        Some(path) => std::fs::read(path).expect("STEPDOKU_PUZZLES names a file"),
        None => include_bytes!("../tests/data/rated.tsv").to_vec(),
    };
    Reader::new(&text[..]).collect::<Result<_, _>>().expect("the file holds puzzles")
});

fn plain_steps(count: usize) -> impl Iterator<Item = Step> {
    let solver = Solver::new().path(Path::Plain);
    PUZZLES.iter().take(count).flat_map(move |puzzle| solver.explain(puzzle).expect("the puzzle is proper").steps)
}

fn each<T>(bencher: Bencher, puzzles: &[Puzzle], job: impl Fn(&Puzzle) -> T) {
    bencher.counter(ItemsCount::new(puzzles.len())).bench_local(|| puzzles.iter().map(&job).for_each(black_box_drop));
}

#[divan::bench_group(sample_count = 3, sample_size = 1)]
mod jobs {
    use super::*;

    #[divan::bench]
    fn solve(bencher: Bencher) {
        each(bencher, &PUZZLES, stepdoku::solve);
    }

    #[divan::bench(args = [Scale::Se, Scale::Effort])]
    fn rate(bencher: Bencher, scale: Scale) {
        each(bencher, &PUZZLES, |puzzle| Solver::new().rate(puzzle, scale));
    }

    #[divan::bench(args = [Path::Plain, Path::Pruned, Path::Short])]
    fn explain_as_json(bencher: Bencher, path: Path) {
        let puzzles = if path == Path::Short { &PUZZLES[..PUZZLES.len().min(SAMPLE / 4)] } else { &PUZZLES };
        each(bencher, puzzles, |puzzle| {
            serde_json::to_vec(&Record::new(puzzle.clone(), Solver::new().path(path).explain(puzzle)))
        });
    }

    #[divan::bench]
    fn compare(bencher: Bencher) {
        each(bencher, &PUZZLES[..PUZZLES.len().min(SAMPLE)], |puzzle| Solver::new().compare(puzzle));
    }
}

/// Jigsaws, killers and the like, of each size and grade.
#[divan::bench_group(sample_count = 3, sample_size = 1)]
mod variants {
    use super::*;

    /// Rules work out their implied sums only once, so each run reads them afresh.
    fn each_afresh<T>(bencher: Bencher, job: impl Fn(&Puzzle) -> T) {
        let read = |line: &str| serde_json::from_str::<serde_json::Value>(line).ok()?["solo"].as_str()?.parse().ok();
        let puzzles = || include_str!("../tests/data/solo.jsonl").lines().filter_map(read).collect::<Vec<Puzzle>>();
        let bencher = bencher.counter(ItemsCount::new(puzzles().len())).with_inputs(puzzles);
        bencher.bench_local_refs(|puzzles| puzzles.iter().map(&job).for_each(black_box_drop));
    }

    #[divan::bench]
    fn solve(bencher: Bencher) {
        each_afresh(bencher, stepdoku::solve);
    }

    #[divan::bench]
    fn explain(bencher: Bencher) {
        each_afresh(bencher, |puzzle| Solver::new().explain(puzzle));
    }
}

/// Every step of a family, in the positions in which the basics are stuck.
#[divan::bench(
    sample_count = 3,
    sample_size = 1,
    args = ["singles", "intersections", "subsets", "fish", "single-digit", "wings", "coloring", "uniqueness", "chains", "als", "forcing"]
)]
fn family(bencher: Bencher, family: &str) {
    let stuck: Vec<_> =
        plain_steps(SAMPLE).filter(|step| !step.technique().is_basic()).take(50).map(|step| step.before()).collect();
    let solver = Solver::new().techniques(family.parse().expect("it is a family"));
    each(bencher, &stuck, |position| solver.steps(position));
}

/// An app cares about the slowest hints, which an average hides.
fn hint_latency() {
    let time = |position: Puzzle| {
        let began = Instant::now();
        black_box_drop(Solver::new().hint(&position));
        began.elapsed()
    };
    let mut times: Vec<_> = plain_steps(usize::MAX).map(|step| time(step.before())).collect();
    times.sort();
    let [median, most, all] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("hint, over {} positions: median {median:.1?}, 99% within {most:.1?}, slowest {all:.1?}", times.len());
}

fn main() {
    divan::main();
    if std::env::args().skip(1).all(|argument| argument == "--bench" || argument == "hint") {
        hint_latency();
    }
}
