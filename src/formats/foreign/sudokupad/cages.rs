//! What a link's cages may mean.

use super::prose::Prose;
use super::scene::{Cage, Scene, center, grouped};
use super::topics::{CAGE, CAGE_DIFFERS, CAGE_REPEATS, EQUAL_SUMS, INDEXER, Topic};
use crate::formats::foreign::setter::with_windows;
use crate::model::{Cells, Choice, Clue, Description, Groups, Regions, Rules, Which};

#[derive(PartialEq)]
enum Sort {
    Unseen,
    Indexer(Option<Which>),
    Summed,
    Bare,
    Labeled,
}

fn sort(cage: &Cage) -> Sort {
    match cage.label.as_str() {
        _ if cage.style.contains("fpRowIndexer") => Sort::Indexer(Some(Which::Row)),
        _ if cage.style.contains("fpColumnIndexer") => Sort::Indexer(None),
        _ if cage.style.contains("Indexer") => Sort::Labeled,
        label if label.parse::<u32>().is_ok() => Sort::Summed,
        _ if cage.is_hidden || cage.style.contains("extraregion") || cage.style.contains("disjoint") => Sort::Unseen,
        "" => Sort::Bare,
        _ => Sort::Labeled,
    }
}

pub(super) fn choices(scene: &Scene, prose: &Prose, regions: &Regions) -> Vec<Choice> {
    let has_rule = |cage: &&Cage| cage.is_unique || sort(cage) != Sort::Unseen;
    let key = |cage: &Cage| (sort(cage), cage.is_unique, cage.cells.len() > scene.size);
    let mut choices = Vec::new();
    for cages in grouped(scene.cages.iter().filter(has_rule), |one, other| key(one) == key(other)) {
        let each = |clue: &dyn Fn(&Cage) -> Clue| Vec::from_iter(cages.iter().map(|cage| clue(cage)));
        let (first, differing) = (cages[0], each(&|cage| Clue::Cage(cage.cells.clone(), None)));
        let mut add = |readings, is_firm| {
            choices.push(scene.choice("cage", center(first.cells[0]), &first.label, readings, is_firm))
        };
        match sort(first) {
            Sort::Unseen => add(vec![houses(differing, regions)], true),
            Sort::Indexer(which) => {
                add(vec![each(&|cage| Clue::Indexer(cage.cells.clone(), which))], prose.names(INDEXER))
            }
            Sort::Summed => {
                let killer = each(&|cage| Clue::Cage(cage.cells.clone(), cage.label.parse().ok()));
                let loose = each(&|cage| Clue::Sum(cage.cells.clone(), cage.label.parse().unwrap_or_default()));
                let repeats = prose.names(CAGE_REPEATS) & !prose.names(CAGE_DIFFERS) && !first.is_unique;
                add(if repeats { vec![loose] } else { vec![killer, loose] }, prose.names(CAGE));
            }
            bare_or_labeled => {
                let differs = prose.names(CAGE_DIFFERS) | first.is_unique;
                let is_equal = bare_or_labeled == Sort::Bare
                    && prose.about(EQUAL_SUMS).iter().any(|sentence| sentence.is_about(Topic("cage")));
                if differs {
                    add(vec![with_windows(differing)], false);
                }
                if is_equal {
                    add(
                        vec![vec![Clue::EqualSums(Groups::new(&Vec::from_iter(
                            cages.iter().map(|cage| cage.cells.clone()),
                        )))]],
                        false,
                    );
                } else if !differs || bare_or_labeled == Sort::Labeled {
                    add(Vec::new(), false);
                }
            }
        }
    }
    choices
}

/// Groups without repeats, by the names that they have: none for a row or a box, and their own for a layout's.
fn houses(mut cages: Vec<Clue>, regions: &Regions) -> Vec<Clue> {
    let size = regions.0.len();
    let houses_of = |clues: Vec<Clue>| {
        let rules =
            Rules::try_from(Description { size, regions: Some(regions.clone()), clues, ..Description::CLASSIC });
        rules.map(|rules| Vec::from_iter(rules.houses().map(|(_, cells)| cells))).unwrap_or_default()
    };
    let usual = houses_of(Vec::new());
    cages.retain(|cage| !usual.iter().any(|&house| cage.area().is_subset(house)));
    for layout in [
        Clue::DisjointGroups,
        Clue::Diagonals(None),
        Clue::Diagonals(Some(Which::Main)),
        Clue::Diagonals(Some(Which::Anti)),
    ] {
        let own: Vec<Cells> =
            houses_of(vec![layout.clone()]).into_iter().filter(|house| !usual.contains(house)).collect();
        if !own.is_empty() && own.iter().all(|&house| cages.iter().any(|cage| cage.area() == house)) {
            cages.retain(|cage| !own.contains(&cage.area()));
            cages.push(layout);
        }
    }
    with_windows(cages)
}
