## A comparison's answer. A toolkit is a list of techniques.

compare-full = The grid is already full.
compare-singles = Singles alone solve this puzzle.
compare-basics = This puzzle needs only the basics, up to { $technique-one }.
compare-needs = This puzzle needs { $toolkit-within }, beyond the basics.
compare-easiest = This puzzle needs more than the basics: the easiest way is with { $toolkit-within }.
compare-hangs-on = The hard part comes with { $open } cells to go, around { $house }: step { $number }, { $technique-one }.
compare-stuck = The allowed techniques fill { $cells } of the { $open } open cells, and then get stuck.
compare-ahead = The costliest step from there to the end is { $technique-one }.

## Its parts

toolkits = Toolkits
toolkits-meaning = The basics are singles, intersections and subsets. With them, each of these solves the puzzle, and has no technique to spare. The easiest comes first.
toolkit = { $techniques-within }
techniques-used = Techniques in the explanation
head-technique = technique
head-steps = steps
head-cost = cost
cost-meaning = A cost says how hard the hardest of those steps is: 1.0 for the last cell of a house, about 3 for a pair, and about 7 for a chain.
reach = How far each level of knowledge gets
reach-cells = { $cells } of { $open } cells
tier = { $tier ->
    [singles] singles
    [basics] basics
    [patterns] patterns
    [chains] chains
    [grouped-chains] grouped chains
   *[forcing-chains] forcing chains
  }
chart = Cost along the solution
chart-first-step = step 1
bottleneck = The bottleneck: the costliest step of the explanation
bottleneck-stuck = The bottleneck: the costliest step after the allowed techniques give out
bottleneck-button = The bottleneck: step { $number }, { $technique-within }

## Two techniques side by side

versus = Side by side: { $first-within } and { $second-within }, each with the basics
versus-meaning = The basics are singles, intersections and subsets. A side with no steps of its own got that far by the other basics alone. A cost says how hard a step is: about 3 for a pair, and about 7 for a chain.
versus-through = gets through
versus-cells = cells filled
versus-steps = its own steps
versus-cost = its costliest step
versus-yes = yes
versus-no = no
versus-step = { $cells ->
    [0] At the bottleneck, { $side-within } can take this step, though no cell is filled yet after it.
    [one] At the bottleneck, { $side-within } can take this step, after which the basics fill 1 cell.
   *[other] At the bottleneck, { $side-within } can take this step, after which the basics fill { $cells } cells.
  }
versus-no-step = At the bottleneck, { $side-within } can do nothing.

## Several puzzles side by side

table-puzzle = puzzle { $number }
table-bottleneck = cost of the bottleneck
table-reach = cells by { $tier }
table-meaning = A number is a technique's uses, and * marks one that the puzzle needs.
table-verdict = { $named ->
    [yes] puzzle { $number } ({ $name }): { $verdict }
   *[no] puzzle { $number }: { $verdict }
  }
