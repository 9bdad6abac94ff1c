## How an explanation ends

already-full = The grid is already full, and correct.
solved-in = Solved in { $count } { $count ->
    [one] step
   *[other] steps
  }, { $guesses ->
    [0] without a guess
    [one] with 1 guess
   *[other] with { $guesses } guesses
  }.
stuck-after = Stuck after { $count } { $count ->
    [one] step
   *[other] steps
  }, with { $open } { $open ->
    [one] cell
   *[other] cells
  } open: no allowed technique applies.
stopped-by-solutions = Stopped after { $count } { $count ->
    [one] step
   *[other] steps
  }, with { $open } cells open: the puzzle has more than one solution.
stopped-by-time = Stopped after { $count } { $count ->
    [one] step
   *[other] steps
  }, with { $open } { $open ->
    [one] cell
   *[other] cells
  } open: the time ran out.
hardest-step = The { $guesses ->
    [0] hardest
   *[other] hardest deduction
  } is step { $number }: { $technique-within } ({ $cost }).
used = Used: { $uses-commas }.
uses-of = { $technique-within } x{ $count }

## A check

proper = The puzzle is proper: it has one solution.
proper-by-marks = The puzzle is proper: it has one solution within its pencil marks, which are its clues.
digits-right = The digits so far are right, with { $open } { $open ->
    [one] cell
   *[other] cells
  } to go.
digits-and-marks-right = The digits and the pencil marks so far are right, with { $open } { $open ->
    [one] cell
   *[other] cells
  } to go.
solution-count = It has { $capped ->
    [yes] more than { $count }
   *[no] { $count }
  } { $count ->
    [one] solution
   *[other] solutions
  }.
givens = It has { $count } { $count ->
    [one] given
   *[other] givens
  }, with { $symmetries-count ->
    [0] no
   *[other] { $symmetries }
  } symmetry.
symmetry = { $id }
minimal = It is minimal: every given is needed.
redundant = Any one of these givens could be left out: { $cells }.

## Remarks on how the input was read

note-box-marks = note: the pencil marks are read as box marks: a digit that is marked in a box has no other place there.
note-mixed-marks = note: some pencil marks seem to be box marks, and some a cell's candidates. They are used as far as logic confirms them.
note-cell-marks = note: only some cells have pencil marks. They are read as those cells' candidates.
note-partial-marks = note: some open cells have no pencil marks, so all are ignored as partial notes. --marks candidates or --marks box says what they mean.
    .page = note: some open cells have no pencil marks, so all are ignored as partial notes.
note-marks-as-clues = note: the digits alone have many solutions, so the pencil marks count as clues, and uniqueness techniques are off.
note-variant = note: if this is a variant (diagonal, jigsaw, killer...), its rules may be missing from the input. --rules and --regions add them.
    .page = note: if this is a variant (diagonal, jigsaw, killer...), its rules may be missing from the input.
note-symbols = note: neither 0 nor { $last } is given, so the symbols may start at 0 or at 1. They are read as 1 to { $last }. If your puzzle has 0, write it wherever { $last } is shown.
note-doubts = note: the picture does not show { $cells } clearly, so a mistake there may be a misreading. To correct it, convert the picture to json and edit that.
note-all-givens = note: the picture does not tell the givens from your own digits, so all are taken as givens.
    .page = The picture does not tell the givens from your own digits, so all are taken as givens.
note-misread = note: the givens that were read have no single solution, so one may be misread. To correct it, save the output of `convert --to json`, and edit that.
note-guessing = note: --without does not stop guessing. --no-guess does.
note-time-limit = note: with --time-limit, the search goes on for as long as that allows.
warning-notes = Warning: your pencil marks are wrong, whether they are a cell's candidates or a digit's places in a box, so they are ignored.
warning-false-steps = Warning: these steps start from a wrong position, so they may be false.
note-more-solutions = note: { $stopped ->
    [yes] the time ran out after { $count } solutions, and there may be more.
   *[no] there are more than these { $count } solutions. --limit lists more.
  }
