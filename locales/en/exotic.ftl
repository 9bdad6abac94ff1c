## Locked sets across many houses. A link is one digit in one house.

msls = Take the { $count } open cells where { $rows } cross { $columns }.
sk-loop = The filled cells { $pivots } are the pivots. The { $count } open cells beside them in their boxes form a loop through their rows, boxes and columns.
locked-links = All their candidates lie in { $count } links, each one digit in one house: { $kinds-clauses }.
links-of-color = in color { $color }, { $links-clauses }
link-digits = { $house } for { $digits }
locked-why = A link can fill only one cell, so the { $count } cells use up every link, and leave none for the rest of its house.
locked-twice = Nor can a cell spend two links at once, as { $candidates-definite } would.

## Tridagons. $guardians is a list of candidates, such as "4 in r1c6".

tridagon = Take three cells on a diagonal in each of { $boxes }: { $diagonals-clauses }.
tridagon-diagonal = { $cells-commas }
tridagon-slopes = Wrapping round its box, the diagonal rises in { $rising } and falls in { $falling }.
tridagon-why = If all twelve held only { $digits }, each box would pass the cyclic order of those digits on to the next, along the rows or the columns, and each rising diagonal would reverse it.
tridagon-absurd = After { $rising-word } { $rising-count ->
    [one] reversal
   *[other] reversals
  }, the order would come back round the four boxes as its own opposite.
tridagon-guardians = That is a tridagon, and it needs a guardian, another digit in one of its cells: { $guardians-count ->
    [one] the only one is { $guardians-definite }.
   *[other] { $guardians-or }.
  }
clue-tridagon = Try to fill these twelve cells with only { $digits }. Which other candidate must be true?
tridagon-cited = The tridagon of { $digits } in { $boxes } needs a guardian: { $guardians-or }.

## Exocets

exocet = The exocet's base, { $base }, holds two of { $digits }, and its targets are { $targets }.
exocet-covers = Within { $boxes }, a digit of the base can reach { $lines } only in a target. Elsewhere those cross-lines have { $covers-clauses }.
exocet-cover = { $houses-count ->
    [0] no place for { $digits-or }
   *[other] { $digits } only in { $houses }
  }
exocet-why = Three lines need a digit three times, and two such covers can give it only twice. So each digit in the base is in a target too: the targets repeat the base.
exocet-foreign = They have no room for other digits, so { $result }.
exocet-one-cover = With fewer than two covers, { $digit } would need both targets, so { $result }.
exocet-covered-line = To use both its covers, { $digit } must lie in { $line } away from the target, so { $result }.
exocet-not-in-mirror = In the other target's box, the digit of { $target } has only its mirror, { $mirror-or }, so { $result }.
exocet-not-in-targets = A digit that neither target has is not in the base, so { $result }.
exocet-mirrored = The digit of { $target } must recur in its mirror, { $mirror-or }, where only { $cell } can take it, so { $result }.
exocet-certain = The base is sure to hold { $digits }. Such a digit takes both its covers on the cross-lines, and leaves the cells that see the base or both targets, so { $result }.
exocet-bars = Such a digit also takes both its covers on the cross-lines, so it is barred from the rest of them, and from cells that see the base or both targets.
exocet-cited = The exocet's targets, { $targets }, repeat its base, { $base }, and a digit there is barred from the rest of its covers. The cross-lines have { $covers-clauses }.

double-exocet-second = A second exocet has the base { $base }, with two of { $digits }, and the targets { $targets }.
double-exocet-alike = It has the same cross-lines and covers.
double-exocet-apart = Since { $cells } see both of { $base }, the two bases share no digit, and each of { $digits } is in one of them.
double-exocet-barred = Whichever base has it, the digit takes both its covers on the cross-lines, and leaves the cells that see that base or both its targets. So { $result }.

# $one and $other are the cells that the two digits would take.
incompatible = The base is not { $first } with { $second }: they { $ways ->
    [0] have no way to share { $lines } and the targets.
    [one] have one way to share { $lines } and the targets, and it fails.
   *[other] have { $ways } ways to share { $lines } and the targets, and each fails.
  }
incompatible-rectangle = With { $first } in { $one }, and { $second } in { $other }, { $block } must have both in { $line }: a unique rectangle with the base.
incompatible-no-room = With { $first } in { $one }, and { $second } in { $other }, { $block } has no room for both.
incompatible-cited = The base is not { $pairs-or }.
incompatible-pair = { $first } with { $second }

## Fireworks

firework = Outside { $block }, the only place for { $digits } is { $row_wing } in { $row }, and { $column_wing } in { $column }.
firework-why = If such a digit is in neither of these wings, both lines have it in { $block }, and so in their corner, { $corner }. So { $digits } fill { $cells }.
firework-box = None of them can take both wings, so each is in { $block } on one of the two lines.

## Lessons

technique-extended-rectangle = Extended rectangle
    .within = extended rectangle
    .one = an extended rectangle
    .look-for = six open cells in two rows, three columns and three boxes (or two boxes, if the columns share a stack) that have only three digits, but for extras in one or two cells. Rows and columns may be swapped.
    .why = Without an extra, both rows would hold the same three digits there and could exchange them, giving a second solution. So an extra is true, and the rest follows as for a unique rectangle.
    .also-called = extended unique rectangle, XUR.

technique-medusa = 3D Medusa
    .within = 3D Medusa
    .one = a 3D Medusa
    .look-for = a web of either-or pairs over several digits: a cell's only two candidates, or a digit's only two places in a house. Give the ends of each pair opposite colors.
    .why = One color is all true and the other all false. A candidate that clashes with both colors goes, and so does a color that clashes with itself or empties a cell.
    .also-called = 3D coloring.

technique-firework = Firework
    .within = firework
    .one = a firework
    .look-for = a row and a column that cross in a box, and three digits that each have, outside that box, just the same one cell in the row and the same one in the column.
    .why = A digit that is in neither of those two wings is in the box for both lines, and so in the cell where they cross. Three digits then need those three cells, and all other digits leave them.
    .also-called = triple firework, fireworks.

technique-tridagon = Tridagon
    .within = tridagon
    .one = a tridagon
    .look-for = three digits that are given in only one box. In the four boxes that share no line with it, find three cells each with those digits, on a diagonal that may wrap round. One or three of the diagonals must rise.
    .why = Neighboring boxes hold the digits in the same cyclic order, and each rising diagonal reverses it, so the twelve cells cannot be filled with those digits alone. One of their other candidates, the guardians, is true. A lone guardian is placed, and several serve as a strong link in chains.
    .also-called = Thor's hammer, trivalue oddagon.

technique-sk-loop = SK loop
    .within = SK loop
    .one = an SK loop
    .look-for = four filled cells that make a rectangle in four boxes, with open cells beside them in both directions. Round that loop, give each row, box and column about two digits, so that every candidate belongs to a house of its cell.
    .why = If there are as many such links as open cells in the loop, the cells use them all, and each house's digits leave the rest of that house.
    .also-called = domino loop, hidden pair loop.

technique-double-exocet = Double exocet
    .within = double exocet
    .one = a double exocet
    .look-for = two junior exocets in one band with the same four digits, where one's base, or both its targets, see the whole of the other's base.
    .why = The bases share no digit, so each of the four is true in one of them. It then uses up both its covers, and leaves every cell that sees both bases or all the targets.
    .also-called = JE4, double junior exocet.

technique-junior-exocet = Junior exocet
    .within = junior exocet
    .one = a junior exocet
    .look-for = a base of two cells in one row and box, with three or four digits, and a target in each other box of the band. The targets' columns and the box's third column must have no other place for the base's digits in the band, and below or above it must have each within two rows. Rows and columns may be swapped.
    .why = The three columns need a digit of the base three times, and the two rows give it only twice, so it is in a target. The targets therefore hold the same two digits as the base, and lose all others. Chains can use that too, and the pairs of digits that cannot share the columns.
    .also-called = exocet, JE2.

technique-msls = Multi-sector locked set
    .within = multi-sector locked set
    .one = a multi-sector locked set
    .look-for = about four rows and four columns that cross in open cells, where the rows' givens come from one group of digits and the columns' from the other. Count the links, each one digit in one house, that it takes to hold all the candidates of those cells.
    .why = A link fills only one cell. With as many links as cells, every link is used inside the set, and its digit leaves the rest of its house. Counted from the digits' side, the same pattern is a multi-fish.
    .also-called = multi-fish.
