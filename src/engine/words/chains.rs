//! Chains link by link, and the short ones that have names and words of their own.

use super::engine::grid::{Constraint, DigitSet, House, Layout};
use super::engine::techniques::als::Als;
use super::engine::techniques::chains::{Bond, Chain, Link, Node, Reach};
use super::engine::words::phrases;
use super::engine::words::phrases::{denied, held, sight};
use super::{Teller, say};
use crate::language::{Arg, Message, msg};
use crate::model::{Role, Span, Technique};

impl Teller<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        use Technique::*;
        // Sets that the words name by a letter have it in the picture, even if they are single cells.
        let is_lettered = matches!(chain.technique, AlsXz | AlsXyWing) && self.effect.placement().is_none();
        for set in chain.links.iter().filter_map(almost_locked) {
            if is_lettered && !set.cells.has_many() {
                self.picture().mark_set(set.cells);
            }
            self.set(set);
        }
        match (chain.technique, &chain.links[..]) {
            _ if self.effect.placement().is_some() => return self.link_by_link(chain),
            (Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle, &[first, second]) => {
                self.two_links(first, second)
            }
            (WWing, &[first, middle, last]) => self.w_wing(first, middle, last),
            (RemotePair, links) => self.remote_pair(links),
            (AlsXz, &[first, second]) => self.als_xz(first, second, chain.is_loop()),
            (AlsXyWing, &[first, middle, last]) => self.als_xy_wing(first, middle, last),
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
        self.link(before.to.candidates(), chain.links[index].from.candidates(), false, span);
    }

    fn draw_link(&mut self, chain: &Chain, index: usize, span: Option<Span>) {
        let Link { from, to, .. } = chain.links[index];
        if index > 0 {
            self.draw_joint(chain, index, span);
        }
        self.mark_all(from.candidates(), Role::Off, span);
        self.mark_all(to.candidates(), Role::On, span);
        self.link(from.candidates(), to.candidates(), true, span);
    }

    fn two_links(&mut self, one: Link, other: Link) {
        let (digit, [first, second]) = (one.from.digit, [one, other].map(|link| home(&link, self.position.layout())));
        let [first_cells, second_cells] = [one, other].map(|link| link.from.cells | link.to.cells);
        say!(self, "two-links", digit, first, first_cells, second, second_cells);
        self.mark_houses([first, second], Role::Base);
        let (near, far) = (one.to.cells | other.from.cells, one.from.cells | other.to.cells);
        say!(self, "two-links-joint", cells = near, digit, how = sight(near, self.position.rules()));
        self.end_teaser();
        say!(self, "one-of-these-is", cells = far, digit);
        self.conclude_from(far);
    }

    fn w_wing(&mut self, first: Link, middle: Link, last: Link) {
        let (z, x, house, cells) =
            (first.from.digit, first.to.digit, home(&middle, self.position.layout()), first.to.cells | last.to.cells);
        say!(self, "w-wing", cells, digits = DigitSet::of(x).with(z));
        say!(self, "w-wing-why", digit = x, places = middle.from.cells | middle.to.cells, house);
        self.end_teaser();
        say!(self, "w-wing-result", digit = z);
        self.conclude_from(cells);
        self.mark_houses([house], Role::Base);
    }

    fn remote_pair(&mut self, links: &[Link]) {
        let digits = DigitSet::of(links[0].from.digit).with(links[0].to.digit);
        say!(self, "remote-pair", cells = Arg::list(links.iter().flat_map(|link| link.to.cells)), digits);
        self.end_teaser();
        say!(self, "remote-pair-ends", cells = links[0].to.cells | links[links.len() - 1].to.cells);
        say!(self, "remote-pair-result", victims = self.victims(), result = self.result());
    }

    fn introduce_sets(&mut self, links: &[Link]) {
        for (set, letter) in links.iter().filter_map(almost_locked).zip(["A", "B", "C"]) {
            say!(self, "als-set", letter, cells = set.cells, digits = set.digits);
        }
        say!(self, "als-almost-locked");
    }

    /// One of the two end sets has done without its linking digit.
    fn conclude_from_sets(&mut self, first: Link, last: Link) {
        say!(self, "als-xz-uses", digit = first.from.digit, cells = first.from.cells | last.to.cells);
        say!(self, "als-result", victims = self.victims(), result = self.result());
    }

    fn als_xz(&mut self, first: Link, second: Link, doubly: bool) {
        let (other, digit) = (first.from.digit, first.to.digit);
        self.introduce_sets(&[first, second]);
        if doubly {
            say!(self, "als-xz-two-links", digit, other);
            self.end_teaser();
            say!(self, "als-xz-locked", digit, other);
            say!(self, "als-xz-locked-result", result = self.result());
        } else {
            say!(self, "als-xz-link", digit);
            self.end_teaser();
            self.conclude_from_sets(first, second);
        }
    }

    fn als_xy_wing(&mut self, first: Link, middle: Link, last: Link) {
        let (digit, other) = (middle.from.digit, middle.to.digit);
        self.introduce_sets(&[first, middle, last]);
        say!(self, "als-wing-links", digit, other);
        self.end_teaser();
        say!(self, "als-wing-why", digit, other);
        self.conclude_from_sets(first, last);
    }

    fn link_by_link(&mut self, chain: &Chain) {
        for (index, link) in chain.links.iter().enumerate() {
            let before = index.checked_sub(1).map(|before| chain.links[before]);
            let by_clue = before.and_then(|before| self.by_clue(before, link.from));
            let span = self.line(
                usize::from(index > 0),
                by_clue.into_iter().chain([told(link, if index == 0 { "first" } else { "later" })]),
            );
            self.draw_link(chain, index, span);
        }
        let closing = self.closing(chain);
        let span = self.line(0, closing.clone());
        if chain.is_loop() {
            self.draw_joint(chain, 0, span);
        }
        self.end_scope(0, false);
        self.text_from_lines(|_| {
            let [first, last] = chain.ends();
            let summary = msg!("chain-summary", denied = denied(first), links = chain.links.len(), held = held(last));
            [vec![summary], closing].concat()
        });
    }

    fn by_clue(&self, link: Link, next: Node) -> Option<Message> {
        let clue = phrases::condition(&link.clue_against(next, self.position)?.condition, self.position.rules());
        Some(msg!("link-by-clue", clue, held = held(link.to), other = held(next)))
    }

    fn closing(&self, chain: &Chain) -> Vec<Message> {
        let ([first, last], either_way) = (chain.ends(), msg!("chain-result", result = self.result()));
        match chain.reach {
            Reach::Ends if self.effect.placement().is_some() => vec![msg!("chain-returns"), self.conclusion()],
            Reach::Ends | Reach::Only(_) if first == last => {
                vec![msg!("chain-one-end", held = held(first), result = self.result())]
            }
            Reach::Ends | Reach::Only(_) if first.digit == last.digit => {
                vec![
                    msg!("chain-one-digit", held = held(Node { cells: first.cells | last.cells, ..first })),
                    either_way,
                ]
            }
            Reach::Ends | Reach::Only(_) => {
                vec![msg!("chain-two-ends", first = held(first), last = held(last)), either_way]
            }
            Reach::Loop | Reach::Outside => {
                let facts: Vec<_> = chain.links.iter().flat_map(|link| link.locked(self.position)).map(held).collect();
                let [forward, backward] = [|link: &Link| link.to, |link: &Link| link.from]
                    .map(|end| Arg::list(chain.links.iter().map(end).map(held)));
                let around = [msg!("chain-closes", denied = denied(first)), msg!("chain-both-ways", forward, backward)];
                let locked = (!facts.is_empty()).then(|| msg!("chain-locked", facts));
                self.by_clue(chain.links[chain.links.len() - 1], first)
                    .into_iter()
                    .chain(around)
                    .chain(locked)
                    .chain([either_way])
                    .collect()
            }
        }
    }
}

fn home(link: &Link, layout: &Layout) -> House {
    match link.bond {
        Bond::Constraint(Constraint::Digit(house, _)) | Bond::Set(Als { house, .. }) => house,
        Bond::Constraint(Constraint::Cell(cell)) => cell.homes(layout)[0],
    }
}

fn almost_locked(link: &Link) -> Option<Als> {
    if let Bond::Set(set) = link.bond { Some(set) } else { None }
}

fn told(&Link { from, to, bond }: &Link, place: &'static str) -> Message {
    let denied = denied(from);
    match bond {
        Bond::Set(Als { cells, digits, .. }) if cells.has_many() => {
            msg!("link-in-set", place, denied, held = held(to), cells, digits = digits.without(from.digit))
        }
        Bond::Set(_) | Bond::Constraint(Constraint::Cell(_)) => msg!("link-in-cell", place, denied, digit = to.digit),
        Bond::Constraint(Constraint::Digit(house, _)) => {
            msg!("link-in-house", place, denied, held = held(to), places = to.cells, house)
        }
    }
}
