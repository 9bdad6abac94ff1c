## Rules that make no sense. Each `clue-` phrase is the $fault of clue-fault

clue-foreign-field = takes no `{ $field }`
clue-cell-count = needs { $exact ->
    [yes] { $most }
   *[no] { $least } to { $most }
  } cells, and has { $count }
clue-off-board = has { $outside }, which is off the { $size }x{ $size } board
clue-cell-twice = has { $twice } twice
clue-cannot-make = cannot make { $sum }
clue-unfillable = cannot be filled with any digits
clue-circle-on-shaft = has its circle on its shaft
clue-needs-digits = needs one to four `digits` from 1 to { $size }
clue-needs-line = needs a whole row or column, in order
clue-beside-itself = has { $cell } beside itself
regions-size = the regions are those of a { $own }x{ $own } board, and the size is { $size }
needs-regions = a { $size }x{ $size } board has no usual boxes, so its rules need `regions`
    .page = a { $size }x{ $size } board has no usual boxes, so draw its regions
too-many-clues = the rules have { $count } clues, and the limit is { $most }
clue-needs-nine = needs a 9x9 board
clue-needs-small = needs a board of at most 9x9. Larger ones take regions, diagonals, disjoint groups, anti-knight and anti-king
clue-needs-boxes = needs the usual boxes
clue-past-limit = is past the limit of { $most } extra regions
clue-fault = clue { $number } of the rules, `{ $kind }`{ $first-count ->
    [0] { "" }
   *[other] { " " }at { $first }
  }, { $fault }
    .page = { $clue } { $fault }
region-size = the region at { $first } has { $count } cells, and needs { $size }
map-size = the map of the regions has { $count } cells, and needs one for each cell of a board from 4x4 to 9x9
rule-unsupported = the rule "{ $kind }" is not supported
clue-needs-field = needs a `{ $field }`
clue-field-range = needs a `{ $field }` from 1 to { $most }
clue-needs-which = needs { $known-or } for `which`
clue-needs-allowed = needs 1 to { $most } lists in `allowed`, each with a digit from 1 to { $size } for each cell
clue-needs-groups = needs 2 to { $most } `groups` of 1 to { $longest } cells
clue-needs-thirds = needs a board whose digits fall into thirds
