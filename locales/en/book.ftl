## Books and copies

book-title = Sudoku
book-cover = { $count } puzzles, with hints and solutions
book-hints = Hints
book-solutions = Solutions
book-solution = Solution { $label }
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
book-puzzle = Puzzle { $label }
book-date = { $weekday } { $day } { $month }
weekday = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
  }
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
  }
book-hint = { $when }{ $what }{ $pattern-count ->
    [0] { "" }
   *[other] { " " }{ $pattern }
  }
book-region = The cell { $cell } is in { $house }.
book-hint-single = { $wording ->
    [a] { " " }Singles are enough, but they are scarce then. Try { $house }.
    [b] { " " }Little is on offer there: find { $technique-one } in { $house }.
   *[c] { " " }It needs no pencil marks to speak of. The way on is in { $house }.
  }
book-hint-step = { $wording ->
    [a] { " " }Look for { $technique-one }, starting from { $house }.
    [b] { " " }What frees it is { $technique-one } around { $house }.
   *[c] { " " }Turn to { $house }, for { $technique-one }.
  }
book-when = { $wording ->
    [start] The hard part is the start.
    [a] It gets tight with about { $open } cells to go.
    [b] Stuck with some { $open } cells empty?
   *[c] The obstacle comes at about { $open } empty cells.
  }
guide-title = How to play
guide-aim = Put a digit in every empty cell. Each puzzle has exactly one solution, and logic alone finds it: you never have to guess.
guide-start = Getting started
guide-scan = Take a digit that is often given. Follow its rows and columns across a box that lacks it: often just one cell is left for it.
guide-last = Look at a row, column or box that is nearly full. Which digits does it lack, and where can each of them go?
guide-marks = When that gives out, pencil in what each cell may hold. Two cells of a row that share the same two digits keep those from the rest of the row.
guide-killer = In a killer, begin with very low and very high sums, which have few combinations. Then add up the cages inside a row, a column or a box: what is missing to its full sum is in the cells left over.
guide-hints = If you are stuck, the hints at the back say where each puzzle is hardest. They name a cell by its row and its column: r2c7 is in row 2 from the top and column 7 from the left. Boxes are numbered in reading order.
guide-combinations = Combinations in a cage
