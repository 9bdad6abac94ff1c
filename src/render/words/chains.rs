//! Chains link by link and in Eureka notation, and the short ones that have names and words of their own.

use super::{Teller, say};
use crate::grid::{CandidateSet, CellSet, Constraint, DigitSet, House, View};
use crate::render::phrases::{and, counted, number, one_or, or};
use crate::render::{Role, Span};
use crate::techniques::als::Als;
use crate::techniques::chains::{Bond, Chain, Link, Node, Reach};
use crate::techniques::{Effect, Technique};

impl Teller<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        use Technique::*;
        self.story.notation = Some(eureka(chain, self.effect));
        for link in &chain.links {
            if let Bond::Set(set) = link.bond {
                self.set(set);
            }
        }
        match (chain.technique, &chain.links[..]) {
            _ if self.effect.placement().is_some() => return self.link_by_link(chain),
            (Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle, &[first, second]) => {
                self.two_links(first, second)
            }
            (WWing, &[first, middle, last]) => self.w_wing(first, middle, last),
            (RemotePair, links) => self.remote_pair(links),
            (AlsXz, &[first, second]) => self.als_xz(first, second, chain.is_loop()),
            _ => return self.link_by_link(chain),
        }
        for index in 0..chain.links.len() {
            self.draw_link(chain, index, None);
        }
        if chain.is_loop() {
            self.draw_joint(chain, 0, None);
        }
    }

    /// Marks an almost locked set, unless it is a single cell.
    pub(super) fn set(&mut self, set: Als) {
        if set.cells.has_many() {
            self.picture().mark_set(set.cells);
        }
        self.mark(set.cells, set.digits, Role::Pattern);
    }

    fn draw_joint(&mut self, chain: &Chain, index: usize, span: Option<Span>) {
        let before = chain.links[(index + chain.links.len() - 1) % chain.links.len()];
        self.picture().link(before.to.candidates(), chain.links[index].from.candidates(), false, span);
    }

    fn draw_link(&mut self, chain: &Chain, index: usize, span: Option<Span>) {
        let Link { from, to, .. } = chain.links[index];
        if index > 0 {
            self.draw_joint(chain, index, span);
        }
        self.picture().mark(from.candidates(), Role::Off, span);
        self.picture().mark(to.candidates(), Role::On, span);
        self.picture().link(from.candidates(), to.candidates(), true, span);
    }

    /// `r4c7 sees both`, for the victims.
    pub(super) fn victims_see(&self, what: &str) -> String {
        let cells = self.effect.victims().cells();
        format!("{} {} {what}", and(cells), one_or(cells.len(), "sees", "see"))
    }

    fn two_links(&mut self, first: Link, second: Link) {
        let (digit, [one, other]) = (first.from.digit, [first, second].map(|link| home(&link)));
        let places = |link: Link| and(link.from.cells | link.to.cells);
        say!(
            self,
            "In {}, {digit} fits only in {}; in {}, only in {}.",
            or(one),
            places(first),
            or(other),
            places(second)
        );
        self.picture().mark_houses(one.into_iter().chain(other), Role::Base);
        let (near, far) = (first.to.cells | second.from.cells, first.from.cells | second.to.cells);
        say!(self, "At most one of {} is {digit}, since they share {}.", and(near), or(near.shared_houses().last()));
        self.end_clue();
        say!(self, "So {} is {digit}.", or(far));
        say!(self, "{}, so {}.", self.victims_see(if far.is_pair() { "both" } else { "them all" }), self.result());
    }

    fn w_wing(&mut self, first: Link, middle: Link, last: Link) {
        let (z, x, house) = (first.from.digit, first.to.digit, home(&middle));
        say!(self, "{} are both {}.", and(first.to.cells | last.to.cells), or(DigitSet::of(x).with(z)));
        let places = and(middle.from.cells | middle.to.cells);
        say!(self, "They cannot both be {x}: they see {places}, the only places for {x} in {}.", or(house));
        self.end_clue();
        say!(self, "So one of them is {z}. {}, so {}.", self.victims_see("both"), self.result());
        self.picture().mark_houses(house, Role::Base);
    }

    fn remote_pair(&mut self, links: &[Link]) {
        let pair = DigitSet::of(links[0].from.digit).with(links[0].to.digit);
        let cells = || links.iter().flat_map(|link| link.to.cells);
        say!(self, "{} are each {}, and each sees the next, so they alternate.", and(cells()), or(pair));
        self.end_clue();
        let ends = links[0].to.cells | links[links.len() - 1].to.cells;
        say!(self, "The ends, {}, differ, and so hold both digits.", and(ends));
        say!(self, "{}, so {}.", self.victims_see("both ends"), self.result());
    }

    fn als_xz(&mut self, first: Link, second: Link, doubly: bool) {
        let (Bond::Set(a), Bond::Set(b)) = (first.bond, second.bond) else { return };
        let (z, x) = (first.from.digit, first.to.digit);
        say!(self, "Set A is {}. Set B is {}.", described(a), described(b));
        say!(self, "Each has one digit more than it has cells, so it can do without one at most.");
        if doubly {
            say!(self, "All the {x}s of A see all those of B, and so do the {z}s.");
            self.end_clue();
            say!(self, "So one set does without {x} and the other without {z}, and each uses all its other digits.");
            say!(self, "Whatever sees every place of such a digit loses it: {}.", self.result());
        } else {
            say!(self, "All the {x}s of A see all those of B, so one set does without {x}.");
            self.end_clue();
            say!(self, "That set must use {z}, in {}.", or(first.from.cells | second.to.cells));
            say!(self, "{}, so {}.", self.victims_see("all of those"), self.result());
        }
    }

    fn link_by_link(&mut self, chain: &Chain) {
        let [first, last] = chain.ends();
        for (index, link) in chain.links.iter().enumerate() {
            let text = match index {
                0 => format!("If {}, then {}.", denied(link.from), forced(link)),
                _ => format!("Then {}, so {}.", denied(link.from), forced(link)),
            };
            let span = self.line(usize::from(index > 0), text);
            self.draw_link(chain, index, span);
        }
        let result = self.result();
        let closing = match chain.reach {
            Reach::Ends if self.effect.placement().is_some() => format!("Denying it leads back to it. So {result}."),
            Reach::Ends | Reach::Only(_) if first == last => format!("So {} in any case, and {result}.", held(first)),
            Reach::Ends | Reach::Only(_) if first.digit == last.digit => {
                format!("So {}. Either way, {result}.", held(Node { cells: first.cells | last.cells, ..first }))
            }
            Reach::Ends | Reach::Only(_) => {
                format!("So either {} or {}. Either way, {result}.", held(first), held(last))
            }
            Reach::Loop | Reach::Outside => {
                let locked: Vec<_> = chain.links.iter().flat_map(|link| link.locked(self.position)).map(held).collect();
                let sets = if locked.is_empty() { String::new() } else { format!(" In both cases {}.", and(locked)) };
                let [forward, backward] = [|link: &Link| link.to, |link: &Link| link.from]
                    .map(|end| and(chain.links.iter().map(end).map(held)));
                format!(
                    "Then {}, which closes a loop. So either {forward}; or, going the other way round, {backward}.{sets} Either way, {result}.",
                    denied(first)
                )
            }
        };
        let span = self.line(0, closing.clone());
        if chain.is_loop() {
            self.draw_joint(chain, 0, span);
        }
        self.end_scope(0, false);
        self.text_from_lines(|_| {
            format!(
                "If {}, then after {}, {}. {closing}",
                denied(first),
                counted(chain.links.len(), "strong link"),
                held(last)
            )
        });
    }
}

fn home(link: &Link) -> Option<House> {
    match link.bond {
        Bond::Constraint(set) => set.house(),
        Bond::Set(set) => Some(set.house),
    }
}

/// `r1c1 and r1c2, with 3, 5 and 7`
pub(super) fn described(set: Als) -> String {
    format!("{}, with {}", and(set.cells), and(set.digits))
}

pub(super) fn held(node: Node) -> String {
    if node.cells.has_many() {
        format!("{} is in {}", node.digit, or(node.cells))
    } else {
        format!("{} is {}", or(node.cells), node.digit)
    }
}

fn denied(node: Node) -> String {
    if node.cells.has_many() {
        format!("{} is not in {}", node.digit, or(node.cells))
    } else {
        format!("{} is not {}", or(node.cells), node.digit)
    }
}

fn forced(&Link { from, to, bond }: &Link) -> String {
    match bond {
        Bond::Set(set) if set.cells.has_many() => {
            let (count, digits) = (number(set.cells.len()), and(set.digits.without(from.digit)));
            format!("{} (the {count} cells {} are left with just {digits})", held(to), and(set.cells))
        }
        Bond::Set(_) | Bond::Constraint(Constraint::Cell(_)) => {
            format!("it is {} (its only other candidate)", to.digit)
        }
        Bond::Constraint(Constraint::Digit(house, _)) => {
            format!("{} (the only other {} in {house})", held(to), one_or(to.cells.len(), "place", "places"))
        }
    }
}

/// `r4c12`, `r45c1`, `b5p159`
fn compact(cells: CellSet) -> String {
    let digits =
        |view: View| cells.iter().map(|cell| char::from(b'1' + cell.location(view).1 as u8)).collect::<String>();
    match cells.shared_houses().min_by_key(|house| house.is_box()) {
        Some(house) if house.view() == View::Row => format!("r{}c{}", house.number(), digits(View::Row)),
        Some(house) if house.view() == View::Column => format!("r{}c{}", digits(View::Column), house.number()),
        Some(house) => format!("b{}p{}", house.number(), digits(View::Box)),
        None => cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(","),
    }
}

fn eureka(chain: &Chain, effect: &Effect) -> String {
    let node = |node: Node| format!("({}){}", node.digit, compact(node.cells));
    let link = |&Link { from, to, bond }: &Link| match bond {
        Bond::Constraint(Constraint::Digit(..)) => format!("{} = {}", node(from), node(to)),
        Bond::Constraint(Constraint::Cell(cell)) => format!("({}={}){cell}", from.digit, to.digit),
        Bond::Set(set) => {
            format!(
                "({}={}{}){}",
                from.digit,
                set.digits.without(from.digit).without(to.digit),
                to.digit,
                compact(set.cells)
            )
        }
    };
    let victims: CandidateSet = effect.victims();
    let result = match effect.placement() {
        Some(placed) => format!("+{} {}", placed.digit, placed.cell),
        None => victims
            .digits()
            .iter()
            .map(|digit| format!("-{digit} {}", compact(victims[digit])))
            .collect::<Vec<_>>()
            .join(", "),
    };
    let links: Vec<_> = chain.links.iter().map(link).chain(chain.is_loop().then(|| "loop".to_owned())).collect();
    format!("{} => {result}", links.join(" - "))
}
