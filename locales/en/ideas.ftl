## The opening step. A cage is named by its first cell.

opening = Start with what the clues allow by themselves.
opening-cages = Of the cages, { $cages-clauses }.
opening-cage = { $cells-count ->
    [one] the
   *[other] each
  } { $sum } at { $cells } is { $combinations-or }
opening-cage-lacks = { $cells-count ->
    [one] the
   *[other] each
  } { $sum } at { $cells } has no { $digits-or }
two-partners = Where its two neighbors on the line see each other, a cell needs two different partners, and { $digits } { $digits-count ->
    [one] has
   *[other] each have
  } only one.

## Counting some digits in a house. $sets, if there are any, are all that the cells can be.

count-lacks = { $class ->
    [odd] Count the odd digits that { $house } lacks: { $digits }.
    [even] Count the even digits that { $house } lacks: { $digits }.
   *[other] { $digits-count ->
        [one] Look for
       *[other] Count
      } the { $digits } of { $house }.
  }
count-group = { $cells } ({ $clue }) { $sets-count ->
    [0] hold
   *[other] are { $sets-or }, and so hold
  } { $at_most ->
    [yes] at most
   *[no] at least
  } { $count-word } of them.
count-bound = { $cells } can hold no other digit.
count-places = { $cells-count ->
    [0] There is no place for that outside { $groups }.
   *[other] Outside { $groups }, the only { $cells-count ->
        [one] place is
       *[other] places are
      } { $cells }.
  }
count-rest = { $is_hidden ->
    [yes] Each of those places is needed.
   *[no] That leaves none for the other cells.
  }
count-held = That leaves { $count ->
    [0] none
   *[other] { $at_least ->
        [yes] at least
       *[no] at most
      } { $count-word }
  } for { $cells } ({ $clue }){ $sets-count ->
    [0] { "" }
   *[other] , which are then { $sets-or }
  }.

## Coloring by low and high, or by odd and even

fact-of-class = { $cells } { $cells-count ->
    [one] is
   *[other] are
  } { $class ->
    [low] low
    [high] high
    [odd] odd
   *[even] even
  }
polarity = { $class ->
    [low] Along { $clues }, low digits ({ $one }) and high ones ({ $other }) alternate.
   *[odd] By { $clues }, one cell settles which of the others are odd ({ $one }) and which even ({ $other }).
  }
polarity-house = Suppose that { $supposed }. Then { $house } would need { $count-word } cells that are { $digits-or }: { $cells }{ $pairs-count ->
    [0] { "" }
   *[other] , and { $pairs }
  }.
one-of-pair = one of { $cells }
polarity-clue = Suppose that { $supposed }. That would { $harm }.
polarity-right = So it is the other way round: { $right-clauses }.

## Equal cells

equal-by-clue = By { $clue }, { $cell } and { $twin } are equal.
equal-by-pairs = { $cells } are each { $digits-or }, and each sees the next. So they alternate, and { $cell } equals { $twin }.
fact-in-view = not in { $cells-or }, which it sees
fact-barred = not in { $cells-or }, because of { $cause }
its-twin = its equal { $cell }
equal-by-house = Where does the digit of { $cell } go in { $house }? { $facts-count ->
    [0] Only { $twin } is open,
   *[other] It is { $facts-clauses }. That leaves { $twin },
  } so the two are equal.
fact-share-none = not in { $cells-or }, with no candidate in common
equal-share = They keep only the candidates that they share, so { $result }.
equal-locked = In { $house }, { $digit } fits only in { $cells-or }. Counting equal cells as one, { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } all of those, so { $result }.
map-holders = There is a { $digit } in each of { $holders }.
map-ways = Their { $digit }s can only be in { $ways-or }. A cell that sees one in every case cannot hold it, so { $result }.

## Clues that are filled together

shape = Take { $clues-count ->
    [one] all of
   *[other] together
  } { $clues }{ $cells-count ->
    [0] { "" }
   *[other] , and that { $cells }
  }.
shape-ways = With their candidates, { $cells } can only be { $ways-or }.
shape-sets = With their candidates, { $parts } can only be { $choices-or }.
shape-beside = Every case has { $digits } where cells nearby see { $digits-count ->
    [one] it
   *[other] them
  }, so { $result }.

## Sums that are added together. $terms is the arithmetic.

bounds-terms = Add up { $added }{ $subtracted-count ->
    [0] { "" }
   *[other] , and take away { $subtracted }
  }{ $terms-count ->
    [0] { "" }
   *[other] : { $terms }
  }.
cages-at = the { $cells-count ->
    [one] cage
   *[other] cages
  } at { $cells }
equal-stretches = the equal sums of { $cells-commas } and of { $others-commas }
bounds-left = Without the cells that cancel{ $has_digits ->
    [yes] { " " }or are filled
   *[no] { "" }
  }, { $sum } must be { $total }.
fact-rises = { $cell } is at least { $sum } more than { $other }
counted-times = { $fact }, which counts { $times } times
bounds-spare = But { $facts-clauses }. That is { $at_most ->
    [yes] at most
   *[no] at least
  } { $terms }, { $spare ->
    [0] so each is at its limit.
   *[other] so none is more than { $spare } from its limit.
  }

## Lessons

technique-first-marks = First marks
    .within = first marks
    .one = the marks that the clues give by themselves
    .look-for = clues that say much before any digit is placed: cages with extreme sums, long thermometers and arrows, black dots, whisper lines.
    .why = Some digits fit no way of filling a clue, whatever the rest of the grid holds: 17 in two cells is 8 and 9. Players know these by heart, and pencil them in all at once.
    .also-called = cage table.

technique-sandwich-geometry = Sandwich geometry
    .within = sandwich geometry
    .one = a sandwich with few places for its ends
    .look-for = a sandwich sum that is very low or very high. Work out how many cells it takes, and try each two places for the 1 and the 9.
    .why = The sum says how far apart the 1 and the 9 are, so a place for one of them is no good unless the other fits at such a distance. The cells outside them make 35 less the sum.
    .also-called = crusts.

technique-digit-count = Digit count
    .within = a digit count
    .one = some digits that clues use up in a house
    .look-for = a few digits that a house lacks, and clues in it that cannot do without them, or cannot hold many. A 5 cage is 1+4 or 2+3, so it holds one of 1 and 2.
    .why = The house holds each of those digits once. If some clues and cells need them all, no other cell has any. If few places are left for them, each must take its share.
    .also-called = killer pair, hidden killer pair, killer triple.

technique-polarity = High and low
    .within = high and low
    .one = a line that is high and low in turn
    .look-for = a whisper line on which no cell is known to be high or low. Color its cells in turn, and count the colors in each house.
    .why = Neighbors on the line differ so much that one is low and the other high. A house has only four of each, so a coloring that needs a fifth is wrong, and the other one is right.
    .also-called = whisper coloring.

technique-parity = Parity
    .within = parity
    .one = a count of odd and even digits
    .look-for = white dots, Vs and sums that each need an odd or an even digit, in one house.
    .why = A white dot or a V joins an odd and an even digit, and an X two of a kind. A house has four even digits and five odd ones, so four white dots in a row leave its last cell odd.
    .also-called = odd-even count.

technique-equal-cells = Equal cells
    .within = equal cells
    .one = two cells with the same digit
    .look-for = the twin cells of a palindrome, or a cell whose digit has only one place in a house nearby, whatever digit it is.
    .why = Equal cells have only the candidates that they share, and each sees all that the other sees.
    .also-called = clones, twins.

technique-linked-clues = Linked clues
    .within = linked clues
    .one = a few clues that share cells
    .look-for = dots, Xs, lines or sums that meet in a cell, and make a small shape. List the ways to fill it: three cells in a row on black dots are 1-2-4 or 2-4-8, either way round.
    .why = Together the clues allow far fewer ways than each does alone. A candidate that no way uses goes, and so does one nearby that every way rules out.
    .also-called = dot chain.

technique-combined-cages = Combined cages
    .within = combined cages
    .one = two clues that see each other
    .look-for = a cage or another clue with few combinations, and beside it a second one, or a cell, with some of the same digits.
    .why = The two cannot use a digit twice, so few of their combinations go together. A digit that is in all of those is locked there, and one that is in none goes.
    .also-called = combo.

technique-joint-bounds = Joint bounds
    .within = joint bounds
    .one = a few sums that are tight together
    .look-for = arrows or cages whose cells see each other. Add the clues up, group their cells afresh, and ask how little each group can make.
    .why = Cells that see each other differ, so two arrows of two cells in one box make at least 10, not 6. If the least of one side is nearly the most of the other, every group must stay near its limit.
    .also-called = joint min-max.

technique-house-sums = House sums
    .within = house sums
    .one = a few houses that sums leave little room in
    .look-for = any rows, columns or boxes, side by side or not, that are largely covered by cages, arrows or other sums.
    .why = Each house sums to 45. Take away the sums, and the cells that are left have a known total. If that is near the least or the most that they can make, each is near its limit.

technique-set-equivalence = Set equivalence
    .within = set equivalence
    .one = two sets of cells with the same digits
    .look-for = some rows and as many columns or boxes. Strike out the cells that they share, and see whether clues cover most of what is left.
    .why = Both sides hold each digit equally often, so what is left of them has the same digits, and the same sum. Cages, arrows and thermometers then bound the few cells that remain.
    .also-called = SET, Phistomefel ring.

technique-digit-map = Digit map
    .within = a digit map
    .one = a digit with few ways to lie in some houses and clues
    .look-for = one digit with few places in a few houses, or in clues that must hold it, where those places see each other, perhaps by a knight's or a king's move. List the ways to give each its digit.
    .why = One of those ways is the true one, so a cell that sees the digit in every way cannot hold it. It is a fish whose bases may be clues.
    .also-called = clue fish, quadruple X-wing.
