## Books and copies

book-title = Sudoku
book-cover = { $count } puzzles, with hints and solutions
book-hints = Hints
book-solutions = Solutions
book-solution = Solution { $number }
# It must not give the digit away. $open counts the empty cells at that point.
book-hint = { $singles ->
    [yes] Singles are enough. The hardest to see is { $technique-one } in { $house }, with about { $open } cells to go.
   *[no] With about { $open } cells to go, look for { $technique-one }, starting from { $house }.
  }
book-written = Wrote a book of { $count } { $count ->
    [one] puzzle
   *[other] puzzles
  }.
book-not-written = No book was written, since it would lack a puzzle. Take out or mend each one that is named here.
level = { $level }

line-of = line { $line }{ $file-count ->
    [0] { "" }
   *[other] { " " }of { $file }
  }
copy-dropped = Dropped { $copy }, a copy of { $original }.
