## Why there is no answer

# $repeats is a list of `fact-repeats`, and $more counts those that are left out.
conflict = The grid breaks the rules: { $repeats-clauses }{ $more ->
    [0] .
   *[other] ; and { $more } more.
  }
fact-repeats = { $house } repeats { $digit }, in { $cells }
fact-repeats-in-clue = { $cells } are { $cells-count ->
    [2] both
   *[other] all
  } { $digit } in { $clue }
clue-broken = With { $digits-definite }, a clue is broken: { $clue-says }
more-broken = { $more ->
    [one] A clue is broken in one more place.
   *[other] Clues are broken in { $more } more places.
  }
no-solution = The grid has no solution.
cages-miscount = The cages total { $total }, where they need { $needed }, so a sum is mistyped.
cages-miscount-in = The cages that fill { $houses } total { $total }, where they need { $needed }.
cages-so-far = The cages total { $total } of { $needed }{ $left ->
    [0] .
    [1] , with 1 cell to go.
   *[other] , with { $left } cells to go.
  }
no-solution-without = It would have one without { $suspects-or-definite }.
no-solution-two-wrong = The grid has no solution, and no single digit is to blame. At least two are wrong.
no-solution-by-clues = The grid has no solution, and no single digit is to blame. A clue may be wrong.
no-solution-within-marks = The grid has no solution within its pencil marks.
misread = The puzzle came with its solution, and as it was read it does not have that one. A rule was missed or misread, or that solution is wrong, so no answer would be safe.
many-solutions = The puzzle has more than one solution.
solutions-differ = Two of them differ in { $cells }.
solutions-differ-widely = Two of them differ in { $cells-commas } and { $more } more cells.
stuck = The allowed techniques do not solve the puzzle.
timeout = The time ran out.
search-given-up = The search for solutions was given up: it is unusually long, and has not settled whether there is exactly one.
timeout-bound = The SE rating is at least { $rating }.

## A player's mistakes, level by level

mistakes-somewhere = { $count ->
    [one] There is a mistake in your grid.
   *[other] There are { $count } mistakes in your grid.
  }
look-at = Look at { $houses }.
mistakes = { $mistakes-count ->
    [one] There is a mistake: { $mistakes }.
   *[other] There are { $mistakes-count } mistakes: { $mistakes-clauses }.
  }
fact-wrong-digit = the { $digit } in { $cell } is wrong
fact-marks-lack-truth = the true digit of { $cell } is missing from its pencil marks
fact-marks-lack = { $cell } should still have { $digit } among its pencil marks
fact-box-marks-wrong = the marks for { $digit } in { $house } miss its true place
fact-box-marks-lack = { $digit } should also be marked in { $cell }
mistakes-unplaced = The digits and marks so far rule out every solution.
marks-fit-boxes = Your pencil marks are right as box marks: each digit's only places in its box. But they are written as cell marks, which list all that a cell may hold, and as such they leave out a true digit.
as-cell-marks = Suppose that your marks are meant as cell marks.
