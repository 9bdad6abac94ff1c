## Each kind of clue. The value names one clue. `.says` is what that one demands, `.about` what any of its kind does,
## and `.entry` is its place in a list. A layout has only `.about`.
##
## Each gets the same arguments: $cells, the $first of them, the $rest and the $last; its $sum, $digits and $which;
## the board's $size, and a whisper's $gap.

kind-diagonals = the diagonals
    .about = { $which ->
        [main] The falling diagonal holds each digit once.
        [anti] The rising diagonal holds each digit once.
       *[both] Each diagonal holds each digit once.
      }
kind-windows = the windows
    .about = Each of the four windows, from r2c2, r2c6, r6c2 and r6c6, holds each digit once.
kind-disjoint-groups = the disjoint groups
    .about = The cells at the same place in each box hold each digit once.
kind-anti-knight = the knight's rule
    .about = Cells that are a knight's move apart differ.
kind-anti-king = the king's rule
    .about = Cells that touch, even at a corner, differ.
kind-cage = { $sum-count ->
    [0] the cage at { $first }
   *[other] the { $sum } cage at { $first }
  }
    .says = { $sum-count ->
        [0] The cage { $cells-commas } has no digit twice.
       *[other] The cage { $cells-commas } sums to { $sum }.
      }
    .about = No digit repeats in a cage, and its digits add up to its small number, if it has one.
    .entry = { $cells-commas }{ $sum-count ->
        [0] { "" }
       *[other] { " " }= { $sum }
      }
kind-odd = the odd cells
    .says = { $cells } { $cells-count ->
        [one] is
       *[other] are
      } odd.
    .about = A gray circle holds an odd digit.
    .entry = { $cells-commas }
kind-even = the even cells
    .says = { $cells } { $cells-count ->
        [one] is
       *[other] are
      } even.
    .about = A gray square holds an even digit.
    .entry = { $cells-commas }
kind-non-consecutive = the non-consecutive rule
    .says = Cells that share an edge do not differ by 1.
    .about = Cells that share an edge do not differ by 1.
kind-thermo = the thermometer from { $first }
    .says = The thermometer { $cells-commas } rises from its bulb.
    .about = Digits rise along a thermometer, from its bulb.
    .entry = { $cells-commas }
kind-greater = the sign between { $cells }
    .says = { $first } is greater than { $last }.
    .about = A sign between two cells points at the smaller digit.
    .entry = { $first } > { $last }
kind-arrow = the arrow from { $first }
    .says = The arrow's circle, { $first }, is the sum of { $rest }.
    .about = The digits along an arrow add up to the one in its circle.
    .entry = { $first } = { $rest-commas }
kind-white-dot = the white dot between { $cells }
    .says = The white dot says that { $cells } differ by 1.
    .about = Across a white dot, digits differ by 1.
    .entry = { $cells-commas }
kind-black-dot = the black dot between { $cells }
    .says = The black dot says that one of { $cells } is double the other.
    .about = Across a black dot, one digit is double the other.
    .entry = { $cells-commas }
kind-x = the X between { $cells }
    .says = The X says that { $cells } sum to 10.
    .about = Across an X, digits sum to 10.
    .entry = { $cells-commas }
kind-v = the V between { $cells }
    .says = The V says that { $cells } sum to 5.
    .about = Across a V, digits sum to 5.
    .entry = { $cells-commas }
kind-all-dots = the rule that all dots are given
    .says = With no dot between them, neighbors do not differ by 1, and neither is double the other.
    .about = All dots are given: other neighbors do not differ by 1, and neither is double the other.
kind-all-xv = the rule that all Xs and Vs are given
    .says = With no X or V between them, neighbors do not sum to 5 or 10.
    .about = All Xs and Vs are given: other neighbors do not sum to 5 or 10.
kind-whisper = the whisper line from { $first }
    .says = Neighbors on the whisper line from { $first } to { $last } differ by at least { $gap }.
    .about = Neighbors on a green whisper line differ by at least { $gap }.
    .entry = { $cells-commas }
kind-renban = the renban line from { $first }
    .says = The renban line { $cells-commas } holds a run of digits, in any order.
    .about = A wide purple renban line holds a run of different digits, in any order.
    .entry = { $cells-commas }
kind-palindrome = the palindrome from { $first }
    .says = The palindrome from { $first } to { $last } reads the same both ways.
    .about = A thin gray palindrome reads the same both ways.
    .entry = { $cells-commas }
kind-between = the between line from { $first }
    .says = The digits on the line from { $first } to { $last } lie strictly between those of its two ends.
    .about = The digits on a line between two circles lie strictly between those in the circles.
    .entry = { $cells-commas }
kind-region-sum = the region sum line from { $first }
    .says = The line from { $first } to { $last } has the same sum in each box that it passes.
    .about = A blue region sum line has the same sum in each box that it passes.
    .entry = { $cells-commas }
kind-little-killer = the { $sum } diagonal from { $first }
    .says = The diagonal { $cells-commas } sums to { $sum }.
    .about = A number with an arrow is the sum along its diagonal, where digits may repeat.
    .entry = { $cells-commas } = { $sum }
kind-sandwich = the { $sum } sandwich from { $first }
    .says = From { $first } to { $last }, the digits between the 1 and the { $size } sum to { $sum }.
    .about = A number beside a row or column is the sum of the digits between its 1 and its { $size }.
    .entry = { $first } to { $last } = { $sum }
kind-quadruple = the quadruple at { $first }
    .says = The quadruple says that { $cells } include { $digits }.
    .about = The digits in a small circle are among the four cells around it.
    .entry = { $digits-commas } in { $cells-commas }
region-numbers = In the order of their numbers, the regions start at { $cells }.

lettered-pieces = Pieces with the same small letter are one cage or region.
rules-houses = Each row, column and { $jigsaw ->
    [yes] outlined region
   *[no] box
  } holds the digits 1 to { $size } once.
rules-about = { $kind-about }
rules-listed = { $kind-about }{ $clues-count ->
    [0] { "" }
   *[other] { " " }{ $clues-clauses-entry }.
  }
cage-can-be = { $combinations-count ->
    [0] No { $count-word } different digits make { $sum } with those that are entered.
   *[other] { $sum } in { $count }: { $combinations-commas }
  }
