## Steps that use a clue. $clue is one of `kinds.ftl`, or an `implied-sum`.

clue-says = { $clue-says }
stretches = On { $clue }, the sum of { $cells } equals that of { $others }.
no-way-if = The other cells could not be filled if { $facts-or }.
no-way-with-others = The other candidates fit into no way of filling it.
needs-digit = However it is filled, it has { $digit } in { $cells-or }.
needs-digit-result = With { $digit } in { $victims-or }, it could not be filled, so { $result }.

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
sum-left = With { $filled-definite } placed, { $fact }.
combinations = { $sum } in { $count-word } cells is { $combinations-or }.
combinations-without = { $sum } in { $count-word } cells, without a second { $digits-or }, is { $combinations-or }.
combinations-left = With the candidates that are left, { $sum } can only be { $combinations-or }.
bound = { $facts }, so { $fact }.
no-partner = { $cause }, so { $fact }.
bounds-likewise = The other cells are held in the same way.

## The rule of 45. $sum is that of the houses, and $cages that of the cages.

innies = The digits of { $houses } sum to { $sum }, and the cages inside make { $cages }, so { $fact }.
outies = The cages that cover { $houses } make { $cages }, and the digits of { $houses } only { $sum }. The rest sticks out, so { $fact }.
innies-and-outies = The digits of { $houses } sum to { $sum }. The cages there make { $cages }, but leave out { $innies }, and stick out into { $outies }. So { $fact }.
implied-sum = the rule of 45 on { $houses } ({ $fact })

## Lines, dots and outside clues

partners-none = For { $digits-or } there, the other cell would have no digit that fits.
partners-barred = { $cell } is { $digits-or }, which keeps { $barred } out of { $others }.
partners-left = { $cell } is { $digits-or }, which leaves only { $partners-or } for { $others }.
thermo-room = A thermometer of { $count-word } cells starts with at most { $most }, and ends with at least { $count }.
thermo-held = { $facts }, and each cell is at least one more than the cell before it.
between-end = If { $cell } were { $digits-or }, no digit at the other end would leave room for the whole line.
between-line = The ends are no lower than { $least } and no higher than { $most }.
renban-runs = Its candidates allow only { $runs-or }.
sandwich-empty = So the 1 and the { $size } stand side by side.
sandwich-fillings = They are { $combinations-or }.
sandwich-lengths = That takes { $counts-or } cells.
sandwich-crusts = The 1 and the { $size } fit around them only in { $cells }.

## Ways that clash. A way is written as its digits, in the order of $cells.

conflict-ways = Filling { $cells } with { $ways-or } would { $harm }.
conflict-many-ways = Each of { $count } ways to fill { $cells } would { $harm }.
harm-cell = take { $digits }, all its candidates, from { $cell }
harm-clue = leave no way to fill { $clue }
conflict-result = Some candidates are in no other way, so { $result }.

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
    .also-called = parity.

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
    .one = a clue that clashes with a neighbor
    .look-for = a small cage or other clue, and beside it a cell or a cage that needs one of the same digits. A 5 cage is 1+4 or 2+3, so a cage that sees all of it cannot have both 1 and 2.
    .why = A way to fill the clue is impossible if it leaves the neighbor nothing. A candidate that only such ways use goes.
    .also-called = cage clash, conflicting combinations, cage blockers.

technique-extended-rule-of-45 = Extended rule of 45
    .within = the extended rule of 45
    .one = a larger use of the rule of 45
    .look-for = houses that leave four or more innies or outies, or some of each, with an extreme sum or difference.
    .why = The houses' sum is known, and so is the cages'. The innies less the outies make up the difference, which bounds each of them, and may leave few combinations.
    .also-called = innie-outie difference.
