## What a setter is told of a draft, and how each kind of clue is drawn

title-draft = Your draft
title-clash = What clashes
title-dead-end = The contradiction
draft-multiple = The draft has several solutions. They agree on { $settled } of its { $open } empty cells.
draft-least-settled = Least settled, with { $most } digits possible: { $cells-commas }{ $more ->
    [0] .
   *[other] { " " }and { $more } more.
  }
draft-unique = The draft has exactly one solution.
draft-all-needed = It can spare no given and no clue.
draft-spare-givens = It can spare any one of the givens in { $cells-or }.
draft-spare-clues = A solver can do without any one of these: { $clues-clauses }.
draft-none = The draft has no solution. { $parts-count ->
    [0] Its houses cannot all be filled.
    [1] This cannot hold: { $parts }.
   *[other] These cannot hold together: { $parts-clauses }.
  }
draft-givens = the { $cells-count ->
    [1] given
   *[other] givens
  } in { $cells }
draft-timeout = The time ran out { $found ->
    [yes] after one solution, and there may be others.
   *[no] before any solution was found or ruled out.
  }
draft-unsettled = Not settled in time: { $parts ->
    [0] whether { $candidates } further candidates are possible.
   *[other] whether { $parts } further givens or clues can be spared.
  }
draft-true-candidates = The digits that each cell can hold:
draft-solution = { $only ->
    [yes] The solution:
   *[no] One solution:
  }
dead-end-cell = That leaves no digit for { $cell }.
dead-end-house = That leaves no place for { $digit } in { $house }.
dead-end-repeat = { $cells } have the same digit, and see each other { $how }.
dead-end-by-search = No short reasoning was found for that: only a search shows that every way to fill the grid fails.
draw-how = { $gesture ->
    [switch] It holds for the whole board.
    [line] Drag along its cells.
    [pairs] Drag from one cell to its neighbor.
    [ray] Drag inward from the cell at the edge.
    [corner] Drag across the corner, from one cell to the opposite one.
   *[area] Drag over its cells.
  }
draw-typed = { $field ->
    [pill] For a pill, type how many cells it has.
    [gap] Type another least difference if you want one.
    [groups] Each stroke adds a group.
    [allowed] Then type each allowed way, digit by digit in reading order.
    [digits] Then type its digits.
   *[sum] Then type its number.
  }
