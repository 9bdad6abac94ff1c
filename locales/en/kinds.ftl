## Each kind of clue. The value names one clue. `.says` is what that one demands, `.about` what any of its kind does,
## and `.entry` is its place in a list. A layout has only `.about`.
##
## Each gets the same arguments: $cells, the $first and the $last of them, an arrow's $head and the $rest, and a line's
## $inner cells; its $sum, $value, $digits, $which, $groups and a table's $ways; a whisper's $gap and $tone; the $classes
## that take turns on a line; and the board's $size. `.title` names the kind in a list or on a button.

kind-diagonals = the diagonals
    .about = { $which ->
        [main] The falling diagonal holds each digit once.
        [anti] The rising diagonal holds each digit once.
       *[both] Each diagonal holds each digit once.
      }
    .title = { $which ->
        [main] falling diagonal
        [anti] rising diagonal
       *[both] diagonals
      }
kind-windows = the windows
    .about = Each of the four windows, from r2c2, r2c6, r6c2 and r6c6, holds each digit once.
    .title = windows
kind-disjoint-groups = the disjoint groups
    .about = The cells at the same place in each box hold each digit once.
    .title = disjoint groups
kind-anti-knight = the knight's rule
    .about = Cells that are a knight's move apart differ.
    .title = anti-knight
kind-anti-king = the king's rule
    .about = Cells that touch, even at a corner, differ.
    .title = anti-king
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
    .title = cage
kind-odd = the odd cells
    .says = { $cells } { $cells-count ->
        [one] is
       *[other] are
      } odd.
    .about = A gray circle holds an odd digit.
    .entry = { $cells-commas }
    .title = odd
kind-even = the even cells
    .says = { $cells } { $cells-count ->
        [one] is
       *[other] are
      } even.
    .about = A gray square holds an even digit.
    .entry = { $cells-commas }
    .title = even
kind-non-consecutive = the non-consecutive rule
    .says = Cells that share an edge do not differ by 1.
    .about = Cells that share an edge do not differ by 1.
    .title = non-consecutive
kind-thermo = the thermometer from { $first }
    .says = The thermometer { $cells-commas } rises from its bulb.
    .about = Digits rise along a thermometer, from its bulb.
    .entry = { $cells-commas }
    .title = thermometer
kind-greater = the sign between { $cells }
    .says = { $first } is greater than { $last }.
    .about = A sign between two cells points at the smaller digit.
    .entry = { $first } > { $last }
    .title = greater than
kind-arrow = the arrow from { $first }
    .says = { $head-count ->
        [1] The arrow's circle, { $first }, is the sum of { $rest }.
       *[other] The number in { $head } is the sum of { $rest }.
      }
    .about = { $head-count ->
        [1] The digits along an arrow add up to the one in its circle.
       *[other] The digits along an arrow add up to the number in its pill, read from the left or from the top.
      }
    .entry = { $head-commas } = { $rest-commas }
    .title = arrow
kind-white-dot = the white dot between { $cells }
    .says = The white dot says that { $cells } differ by 1.
    .about = Across a white dot, digits differ by 1.
    .entry = { $cells-commas }
    .title = white dot
kind-black-dot = the black dot between { $cells }
    .says = The black dot says that one of { $cells } is double the other.
    .about = Across a black dot, one digit is double the other.
    .entry = { $cells-commas }
    .title = black dot
kind-x = the X between { $cells }
    .says = The X says that { $cells } sum to 10.
    .about = Across an X, digits sum to 10.
    .entry = { $cells-commas }
    .title = X
kind-v = the V between { $cells }
    .says = The V says that { $cells } sum to 5.
    .about = Across a V, digits sum to 5.
    .entry = { $cells-commas }
    .title = V
kind-all-dots = the rule that all dots are given
    .says = With no dot between them, { $which ->
        [white] neighbors do not differ by 1.
        [black] neither neighbor is double the other.
       *[both] neighbors do not differ by 1, and neither is double the other.
      }
    .about = { $which ->
        [white] All white dots are given: neighbors with no dot do not differ by 1.
        [black] All black dots are given: of neighbors with no dot, neither is double the other.
       *[both] All dots are given: other neighbors do not differ by 1, and neither is double the other.
      }
    .title = { $which ->
        [white] all white dots given
        [black] all black dots given
       *[both] all dots given
      }
kind-all-xv = the rule that all Xs and Vs are given
    .says = With no X or V between them, neighbors do not sum to { $which ->
        [x] 10
        [v] 5
       *[both] 5 or 10
      }.
    .about = { $which ->
        [x] All Xs are given: other neighbors do not sum to 10.
        [v] All Vs are given: other neighbors do not sum to 5.
       *[both] All Xs and Vs are given: other neighbors do not sum to 5 or 10.
      }
    .title = { $which ->
        [x] all Xs given
        [v] all Vs given
       *[both] all Xs and Vs given
      }
kind-whisper = the whisper line from { $first }
    .says = Neighbors on the whisper line from { $first } to { $last } differ by at least { $gap }.
    .about = Neighbors on { $tone ->
        [orange] an orange
       *[green] a green
      } whisper line differ by at least { $gap }.
    .entry = { $cells-commas }
    .title = whisper, { $gap } apart
kind-renban = the renban line from { $first }
    .says = The renban line { $cells-commas } holds a run of digits, in any order.
    .about = A wide purple renban line holds a run of different digits, in any order.
    .entry = { $cells-commas }
    .title = renban
kind-palindrome = the palindrome from { $first }
    .says = The palindrome from { $first } to { $last } reads the same both ways.
    .about = A thin gray palindrome reads the same both ways.
    .entry = { $cells-commas }
    .title = palindrome
kind-between = the between line from { $first }
    .says = The digits on the line from { $first } to { $last } lie strictly between those of its two ends.
    .about = The digits on a line between two circles lie strictly between those in the circles.
    .entry = { $cells-commas }
    .title = between line
kind-region-sum = the region sum line from { $first }
    .says = The line from { $first } to { $last } has the same sum in each box that it passes.
    .about = A blue region sum line has the same sum in each box that it passes.
    .entry = { $cells-commas }
    .title = region sum line
kind-little-killer = the { $sum } diagonal from { $first }
    .says = The diagonal { $cells-commas } sums to { $sum }.
    .about = A number with an arrow is the sum along its diagonal, where digits may repeat.
    .entry = { $cells-commas } = { $sum }
    .title = little killer
kind-sandwich = the { $sum } sandwich from { $first }
    .says = From { $first } to { $last }, the digits between the 1 and the { $size } sum to { $sum }.
    .about = A number beside a row or column is the sum of the digits between its 1 and its { $size }.
    .entry = { $first } to { $last } = { $sum }
    .title = sandwich
kind-quadruple = the quadruple at { $first }
    .says = The quadruple says that { $cells } include { $digits }.
    .about = The digits in a small circle are among the four cells around it.
    .entry = { $digits-commas } in { $cells-commas }
    .title = quadruple
kind-difference = the difference of { $value } between { $cells }
    .title = difference
    .says = The dot says that { $cells } differ by { $value }.
    .about = Across a white dot with a number, digits differ by that number.
    .entry = { $cells-commas }: { $value }
kind-ratio = the ratio of { $value } between { $cells }
    .title = ratio
    .says = The dot says that one of { $cells } is { $value } times the other.
    .about = Across a black dot with a number, one digit is that many times the other.
    .entry = { $cells-commas }: { $value }
kind-sum = the sum of { $sum } at { $first }
    .title = sum
    .says = The sum of { $cells } is { $sum }.
    .about = The two cells beside a purple number, or the cells in a dotted outline, add up to its number, and may repeat.
    .entry = { $cells-commas } = { $sum }
kind-equal-sums = the equal sums from { $first }
    .title = equal sums
    .says = These all have one sum: { $groups-commas }.
    .about = Outlines with the same mark after = have the same sum.
    .entry = { $groups-commas }
kind-slow-thermo = the slow thermometer from { $first }
    .title = slow thermometer
    .says = The slow thermometer from { $first } to { $last } never falls, so it rises between any two cells that see each other.
    .about = Along a pale blue slow thermometer, digits rise or stay the same, from its bulb.
    .entry = { $cells-commas }
kind-double-arrow = the double arrow from { $first }
    .title = double arrow
    .says = On the double arrow, the ends { $first } and { $last } have the same sum as { $inner }.
    .about = The digits on a pink double arrow add up to the sum of the two circles at its ends.
    .entry = { $cells-commas }
kind-zipper = the zipper line from { $first }
    .title = zipper
    .says = On the zipper from { $first } to { $last }, each two cells equally far from the middle have the same sum.
    .about = On a lavender zipper line, each two cells equally far from the middle dot have one sum, which is the middle digit if there is one.
    .entry = { $cells-commas }
kind-ten-line = the { $sum }-line from { $first }
    .title = { $sum }-line
    .says = The line from { $first } to { $last } falls into stretches that each sum to { $sum }.
    .about = A brown line can be cut into stretches that each sum to { $sum }.
    .entry = { $cells-commas }
kind-entropic = the entropic line from { $first }
    .title = entropic line
    .says = On the entropic line from { $first } to { $last }, the groups { $classes } take turns.
    .about = Any three cells in a row on a peach entropic line have one digit each from { $classes }.
    .entry = { $cells-commas }
kind-modular = the modular line from { $first }
    .title = modular line
    .says = On the modular line from { $first } to { $last }, the groups { $classes } take turns.
    .about = Any three cells in a row on a teal modular line have one digit each from { $classes }.
    .entry = { $cells-commas }
kind-parity-line = the parity line from { $first }
    .title = parity line
    .says = Odd and even alternate on the line from { $first } to { $last }.
    .about = Odd and even digits alternate along a red parity line.
    .entry = { $cells-commas }
kind-nabner = the nabner line from { $first }
    .title = nabner
    .says = Any two digits on the nabner line { $cells-commas } differ by at least 2.
    .about = No two digits anywhere on a gold nabner line are equal or consecutive.
    .entry = { $cells-commas }
kind-counting-circles = the counting circles
    .title = counting circles
    .says = A digit in one of the { $cells-count } circles is in exactly that many circles.
    .about = A digit in a thin circle says how many of those circles hold that digit.
    .entry = { $cells-commas }
kind-indexer = the indexing cells
    .title = { $which ->
        [row] row indexer
       *[both] column indexer
      }
    .says = { $which ->
        [row] A blue cell names the row in which its column has the number of its own row.
       *[both] A red cell names the column in which its row has the number of its own column.
      }
    .about = { $which ->
        [row] A blue cell indexes its column: a 3 in r1c2 puts a 1 in r3c2.
       *[both] A red cell indexes its row: a 3 in r2c1 puts a 1 in r2c3.
      }
    .entry = { $cells-commas }
kind-x-sum = the X-sum of { $sum } from { $first }
    .title = X-sum
    .says = From { $first } toward { $last }, as many digits as { $first } says sum to { $sum }.
    .about = A circled number outside is the sum of the first X digits from its side, where X is the first of them.
    .entry = { $first } to { $last } = { $sum }
kind-skyscraper = the skyscraper clue { $value } at { $first }
    .title = skyscrapers
    .says = From { $first } toward { $last }, the number of digits that are higher than all before them is { $value }.
    .about = A skyscraper number outside counts the digits that are higher than all before them, from its side.
    .entry = { $first } to { $last } = { $value }
kind-numbered-room = the numbered room { $value } at { $first }
    .title = numbered room
    .says = Counting from { $first } toward { $last }, { $first } says at which place the { $value } is.
    .about = A boxed number outside is the Nth digit from its side, where N is the first digit.
    .entry = { $first } to { $last } = { $value }
kind-table = the table at { $first }
    .title = table
    .says = { $ways-count ->
        [0] { $cells } must be one of the ways that their table lists.
       *[other] In this order, { $cells } must be { $ways-or }.
      }
    .about = The cells of a table are filled in one of the ways that it lists.
    .entry = { $cells-commas }
kind-count = { $kind-title }{ $count ->
    [0] { "" }
   *[other] { " " }({ $count })
  }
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
