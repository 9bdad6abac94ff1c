//! Which nine of some rows or columns are the grid, when blank ones could as well be rules or margins.

pub(super) enum Nine {
    These(Vec<usize>),
    /// The grid could start in more than one place.
    Ambiguous,
    None,
}

/// The nine that stand together, or in three bands with a rule between them. Only `optional` ones may be left out.
pub(super) fn in_order(optional: &[bool]) -> Nine {
    let count = optional.len();
    let mut layouts: Vec<Vec<usize>> = (9..=count).map(|end| (end - 9..end).collect()).collect();
    match count {
        11 => layouts.push((0..11).filter(|place| place % 4 != 3).collect()),
        13 => layouts.push((0..13).filter(|place| place % 4 != 0).collect()),
        _ => {}
    }
    layouts.retain(|layout| (0..count).all(|place| optional[place] || layout.contains(&place)));
    match layouts.len() {
        0 => Nine::None,
        1 => Nine::These(layouts.remove(0)),
        _ => Nine::Ambiguous,
    }
}

/// The same, or else the certain ones wherever they stand, if there are just nine.
pub(super) fn anywhere(optional: &[bool]) -> Nine {
    let certain: Vec<usize> = (0..optional.len()).filter(|&place| !optional[place]).collect();
    if certain.len() == 9 { Nine::These(certain) } else { in_order(optional) }
}
