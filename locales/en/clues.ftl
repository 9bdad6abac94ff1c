## Steps that use a clue. $clue is one of `kinds.ftl`, or an `implied-sum`.

clue-says = { $clue-says }
stretches = On { $clue }, the sum of { $cells } equals that of { $others }.
needs-digit-result = In any other cell that would leave it none, such a digit goes: { $result }.
needs-digits = That puts { $digits } in { $cells-or }.
can-only-be = With their candidates, { $cells } can only be { $sets-or }.
as-it-is = Here { $facts }.
likewise = The other candidates go in the same way.
clue-through = { $clue } through { $cell }
fact-left = { $cells } { $cells-count ->
    [one] is
   *[other] are
  } { $digits-or }{ $others-count ->
    [0] { "" }
   *[other] ; { $others-clauses }
  }
cells-left = { $cells } { $cells-count ->
    [one] is
   *[other] are
  } { $digits-or }
fact-none-is = no cell there can be { $digits-or }
fact-fit-only = { $digits } { $digits-count ->
    [one] fits
   *[other] fit
  } only in { $cells }
fact-fit-of-those = of those cells only { $cells } can be { $digits-or }
fact-it-has = it has { $digits }

fact-at-least = { $cell } is at least { $digit }
fact-at-most = { $cell } is at most { $digit }
fact-no-way = { $clue } cannot be filled

## Sums

fact-make = { $cells } { $cells-count ->
    [one] must be
   *[other] must make
  } { $sum }
fact-make-more = { $sum ->
    [0] { $cells } must equal { $others }
   *[other] { $cells } must be { $sum } more than { $others }
  }{ $cells-count ->
    [one] { "" }
   *[other] { " " }in sum
  }
fact-make-up = { $cell } makes up the difference
fact-make-at-least = { $cells } { $cells-count ->
    [one] is
   *[other] make
  } at least { $sum }
fact-make-at-most = { $cells } { $cells-count ->
    [one] is
   *[other] make
  } at most { $sum }
sum-left = With { $filled } placed, { $fact }.
combinations = { $sum } in { $count-word } cells is { $combinations-or }.
combinations-without = { $sum } in { $count-word } cells, without a second { $digits-or }, is { $combinations-or }.
combinations-left = As { $facts }, { $sum } can only be { $combinations-or }.
only-place = Only { $cell } can take the { $digit }.
would-leave = { $victim } would leave { $rests-or } for { $others }, but { $facts }.
would-not-fit = With { $victims-or } the rest would not fit, as { $facts }.
would-make = With { $victim }, { $sums-count ->
    [0] a digit would repeat in { $cells }.
   *[other] the sum of { $cells } would be { $sums-or }, never { $wanted-or }.
  }
make-only = { $cells } can { $cells-count ->
    [one] be
   *[other] make
  } only { $sums-or }.
bound = { $facts }, so { $fact }.

## The rule of 45. $sum is that of the houses, and $cages that of the cages.

innies = The cages inside { $houses } make { $cages } of { $sum }, so { $fact }.
outies = The cages that cover { $houses } make { $cages }, but only { $sum } is inside, so { $fact }.
innies-and-outies = The cages of { $houses } make { $cages } against { $sum }. They leave out { $innies }, and stick out into { $outies }, so { $fact }.
hidden-again = As found before from { $houses }, { $fact }.
as-cages = Treat each clue that gives a sum as a cage.
hidden-cage = the hidden { $sum } cage at { $cell }
implied-sum = the rule of 45 on { $houses } ({ $fact })

## Lines, dots and outside clues

partners-none = { $digits } would leave the other cell no digit that fits.
along-the-line = Follow that along the line from where { $facts }.
partners-barred = { $cell } is { $digits-or }, which keeps { $barred } out of { $others }.
partners-left = { $cell } is { $digits-or }, which leaves only { $partners-or } for { $others }.
thermo-room = A thermometer of { $count-word } cells starts with at most { $most }, and ends with at least { $count }.
thermo-held = { $facts }, and each cell is at least one more than the cell before it.
between-end = If { $cell } were { $digits-or }, no digit at the other end would leave room for the whole line.
between-line = The ends are no lower than { $least } and no higher than { $most }.
renban-runs = { $facts-count ->
    [0] That is { $runs-or }.
   *[other] As { $facts }, it can only be { $runs-or }.
  }
sandwich-empty = So the 1 and the { $size } stand side by side.
sandwich-fillings = Between them only { $combinations-or } will fit.
sandwich-lengths = That takes { $counts-or } { $most ->
    [one] cell
   *[other] cells
  }.
sandwich-outside = The digits outside the two make { $rest }.
sandwich-cramped = Neither of the two can be in { $cells-or }: no side has room for that.
sandwich-lonely = A { $digit } in { $cells-or } would need the { $other } in { $partners-or }, where it cannot go.
sandwich-unfit = With the { $digits-or } in { $cells-or }, the cells between cannot make { $sum } without emptying another.
sandwich-ends = The 1 and the { $size } can only be in { $ends-or }.

## Ways that clash. A way is written as its digits, in the order of $cells.

harm-cell = take { $digits }, all its candidates, from { $cell }
harm-clue = { $cells-count ->
    [0] leave
   *[other] take { $digits } from { $cells }, and leave
  } no way to fill { $clue }{ $sets-count ->
    [0] { "" }
   *[other] { " " }({ $sets-or })
  }
harm-place = leave { $house } no { $digit }, which fits only in { $cells-or }
harm-cells = leave only { $digits } for { $cells }
conflict-narrowed = Suppose { $supposed }. Then { $facts }.
conflict-supposed = With { $supposed }, { $cells } would be { $sets-or }.
conflict-that = That would { $harms-or }.
conflict-sets = { $sets-or } would { $harms-or }.
conflict-left = That leaves { $sets-or }.

## Clues within chains

link-by-clue = By { $clue }, it cannot be that both { $held } and { $other }.
now-by-clue = { $facts-count ->
    [0] By { $clue }, { $result }.
   *[other] Now { $facts }, so by { $clue }, { $result }.
  }
now-no-way = { $facts-count ->
    [0] But { $clue } cannot be filled.
   *[other] Now { $facts }, so { $clue } cannot be filled.
  }

## Lessons

technique-odd-even = Odd and even
    .within = odd and even
    .one = an odd or even cell
    .look-for = a gray circle or square.
    .why = A circle holds an odd digit and a square an even one, so half of the cell's candidates go at once.

technique-clue-bounds = Clue bounds
    .within = clue bounds
    .one = a bound on a clue
    .look-for = a thermometer, an arrow, a sign or a sum, and ask how little and how much each of its cells can be. Long thermometers, long arrows and extreme sums say the most.
    .why = If the other cells are as small as they can be, that leaves the most for this one, and if they are as large as they can be, the least. Whatever lies beyond goes.
    .also-called = min-max.

technique-clue-pairs = Clue pairs
    .within = clue pairs
    .one = a pair of cells with a clue
    .look-for = two cells that a dot, an X, a V, a line or a rule about neighbors relates, and a candidate of one that has no partner in the other.
    .why = Both cells get a digit, and the two must obey the clue. No digit is half or double of 5, 7 or 9, so those never touch a black dot.
    .also-called = kropki pairs.

technique-cage-combinations = Cage combinations
    .within = cage combinations
    .one = a cage with few combinations
    .look-for = a cage whose sum is very low or very high for its size, or one that is nearly filled. List the sets of different digits that make what is left of its sum.
    .why = The cage holds one of those sets, so a digit that is in none of them goes: 17 in two cells is 8 and 9. So does a candidate with which the other cells cannot complete any set.
    .also-called = killer combinations, sum combinations.

technique-clue-combinations = Clue combinations
    .within = clue combinations
    .one = a clue with few ways to be filled
    .look-for = a renban line, a sandwich, a quadruple or a sum with few ways left to fill it.
    .why = The clue is filled in one of those ways, so a candidate that none of them uses goes.

technique-rule-of-45 = Rule of 45
    .within = the rule of 45
    .one = a use of the rule of 45
    .look-for = a row, column or box, or a few side by side, that cages fill but for up to three cells (the innies), or out of which cages stick by up to three (the outies).
    .why = A house holds 1 to 9, so it sums to 45. The difference between that and the cages is the sum of the cells that are left over, which then work like one more cage.
    .also-called = innies and outies, innies, outies, 45 rule.

technique-cage-digit = Cage digit
    .within = a cage digit
    .one = a digit that a cage must hold
    .look-for = a cage, or some innies, in which every combination has the same digit: 8 in three cells always has a 1.
    .why = The digit is somewhere in the cage, so a cell that sees all its places there cannot have it.
    .also-called = cage pointing, mandatory inclusion.

technique-clue-digit = Clue digit
    .within = a clue digit
    .one = a digit that a clue must hold
    .look-for = a line, a dot or a quadruple that cannot be filled without some digit: a renban line of five cells always has a 5.
    .why = The digit is somewhere on the clue, so a cell that sees all its places there cannot have it.
    .also-called = clue pointing.

technique-clue-conflict = Clue conflict
    .within = clue conflict
    .one = a way to fill a clue that would spoil its neighbor
    .look-for = a small cage or other clue, and beside it a cell or a cage that needs one of the same digits. A 5 cage is 1+4 or 2+3, so a cage that sees all of it cannot have both 1 and 2.
    .why = A way to fill the clue is impossible if it leaves the neighbor nothing. A candidate that only such ways use goes.
    .also-called = cage clash, conflicting combinations, cage blockers.

technique-extended-rule-of-45 = Extended rule of 45
    .within = the extended rule of 45
    .one = a larger use of the rule of 45
    .look-for = houses that leave four or more innies or outies, or some of each, with an extreme sum or difference.
    .why = The houses' sum is known, and so is the cages'. The innies less the outies make up the difference, which bounds each of them, and may leave few combinations.
    .also-called = innie-outie difference.
