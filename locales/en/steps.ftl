## What a step says. $result is the fact that it ends in, and $victims are the cells that lose a candidate.

so = So { $result }.

## Singles

full-house = { $cell } is the last open cell of { $house }, and { $digit } is the digit that is missing.
hidden-single-last = In { $house }, { $digit } fits only in { $cell }: every other cell is filled.
hidden-single-blocked = In { $house }, { $digit } fits only in { $cell }: { $blockers-count ->
    [one] the { $digit } in { $blockers } blocks
   *[other] the { $digit }s in { $blockers } block
  } the rest.
hidden-single-gone = In { $house }, { $digit } fits only in { $cell }: it has already gone from { $gone }.
hidden-single-gone-and-blocked = In { $house }, { $digit } fits only in { $cell }: it has already gone from { $gone }, and { $blockers-count ->
    [one] the { $digit } in { $blockers } blocks
   *[other] the { $digit }s in { $blockers } block
  } the rest.

# $reasons is a list of the next two facts.
naked-single = { $cell } has only { $digit } left: { $reasons-clauses }.
fact-house-has = { $house } has { $digits }
fact-already-gone = { $digits } { $digits-count ->
    [one] has
   *[other] have
  } already gone from it
single-placed = So { $cell } is { $digit }.
single-aftermath = That takes { $digit } from { $cells }, leaving one candidate{ $cells-count ->
    [one] .
   *[other] { " " }in each.
  }

guess-stuck = No allowed technique applies here, so this is a guess, not a deduction.
guess-out-of-time = The time for logic has run out, so this is a guess, not a deduction.
guess-placed = Backtracking finds that { $cell } is { $digit } in the solution.

## Intersections and subsets

intersection = In { $base }, { $digit } fits only in { $cover }, at { $cells-or }.
intersection-result = So the rest of { $cover } cannot hold it: { $result }.
hidden-set = In { $houses }, the digits { $digits } fit only in { $cells }.
hidden-set-blocked = { $whole ->
    [yes] Its other cells are blocked by { $digits-definite }.
   *[no] Its other cells have lost them to earlier steps, and to { $digits-definite }.
  }
hidden-set-why = Those { $digits-word } digits fill those cells, and leave no room for others.
naked-set = In { $houses }, { $cells } hold only { $digits } between them.
naked-set-why = Those { $cells-word } cells use up those digits, so no other cell there can have them.
direct-single = That keeps { $digit } out of { $cells }, and leaves it one place in { $house }.

## Fish. $kind says what the bases are: rows, columns or houses.

fish = In { $bases }, { $digit } fits only in { $covers }.
fish-why = Those { $bases-word } { $kind ->
    [rows] rows
    [columns] columns
   *[houses] houses
  } need { $bases-word } { $digit }s, and so use up the { $digit }s of { $covers }.
finned-fish = In { $bases }, { $digit } fits only in { $covers }, apart from { $fins } (the { $fins-count ->
    [one] fin
   *[other] fins
  }).
finned-fish-why = Unless { $fins-count ->
    [one] the fin
   *[other] a fin
  } is { $digit }, those { $bases-word } { $kind ->
    [rows] rows
    [columns] columns
   *[houses] houses
  } need { $bases-word } { $digit }s, and so use up the { $digit }s of { $covers }.
finned-fish-result = { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } { $fins-count ->
    [one] the fin
   *[other] every fin
  } too, so either way { $result }.
fish-shared-fins = A place in two of the first houses counts as a fin: { $cells }.
fish-cannibal = If { $cells-or } were { $digit }, it would take two of those at once, and leave too few.

## Wings, and other patterns of two or three links

one-of-these-is = So { $cells-or } is { $digit }.
victims-see = { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } { $seen-count ->
    [2] both
   *[other] them all
  }, so { $result }.
two-links = In { $first }, { $digit } fits only in { $first_cells }; in { $second }, only in { $second_cells }.
two-links-joint = At most one of { $cells } is { $digit }, since { $how-why }.
w-wing = { $cells } are both { $digits-or }.
w-wing-why = They cannot both be { $digit }: they see { $places }, the only places for { $digit } in { $house }.
w-wing-result = So one of them is { $digit }.
remote-pair = { $cells } are each { $digits-or }, and each sees the next, so they alternate.
remote-pair-ends = The ends, { $cells }, differ, and so hold both digits.
remote-pair-result = { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } both ends, so { $result }.
stem = { $cell } is { $digits-or }.
petal-cell = If it is { $digit }, { $fact }.
petal-set = If it is { $digit }, { $cells } are left with just { $digits }, so { $fact }.

## Almost locked sets

als-set = Set { $letter } is { $cells }, with { $digits }.
als-almost-locked = Each has one digit more than it has cells, so it can do without one at most.
als-xz-link = All the { $digit }s of A see all those of B, so one set does without { $digit }.
als-xz-uses = That set must use { $digit }, in { $cells-or }.
als-result = { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } all of those, so { $result }.
als-xz-two-links = All the { $digit }s of A see all those of B, and so do the { $other }s.
als-xz-locked = So one set does without { $digit } and the other without { $other }, and each uses all its other digits.
als-xz-locked-result = Whatever sees every place of such a digit loses it: { $result }.
als-wing-links = All the { $digit }s of A see those of B, and all the { $other }s of B see those of C.
als-wing-why = B must use { $digit } or { $other }, so A does without { $digit } or C does without { $other }.

sue-de-coq = Where { $line } crosses { $block }, { $cells } hold only { $digits }.
sue-de-coq-wings = Add { $line_cells } in the { $line-kind }, with { $line_digits }, and { $box_cells } in the { $block-kind }, with { $box_digits }.
sue-de-coq-why = These { $cells-word } cells can draw on just { $cells-word } digits, each once: { $line_digits } in the { $line-kind }; { $box_digits } in the { $block-kind }{ $own-count ->
    [0] .
   *[other] ; { $own } in the crossing.
  }
sue-de-coq-result = All are needed, so the rest of each house loses its own: { $result }.

exclusion = Try the ways to fill { $cells } together.
exclusion-empties = { $choices } would leave nothing for { $cell }, which is { $digits-or }.
exclusion-dead-end = { $choices } would leave nothing for { $cell }.
exclusion-rest = Every other way repeats a digit in a house.
exclusion-summary = Every way to fill { $cells } with { $victims-or } repeats a digit in a house, or leaves nothing for { $emptied-or }.

## Chains, link by link. $denied is the fact that starts a link, and $held the one that it leads to.

link-in-cell = { $place ->
    [first] If { $denied }, then
   *[later] Then { $denied }, so
  } it is { $digit } (its only other candidate).
link-in-house = { $place ->
    [first] If { $denied }, then
   *[later] Then { $denied }, so
  } { $held } (the only other { $places-count ->
    [one] place
   *[other] places
  } in { $house }).
link-in-set = { $place ->
    [first] If { $denied }, then
   *[later] Then { $denied }, so
  } { $held } (the { $cells-word } cells { $cells } are left with just { $digits }).
chain-returns = Denying it leads back to it.
chain-one-end = So { $held } in any case, and { $result }.
chain-one-digit = So { $held }.
chain-two-ends = So either { $first } or { $last }.
chain-closes = Then { $denied }, which closes a loop.
chain-both-ways = So either { $forward }; or, going the other way round, { $backward }.
chain-locked = In both cases { $facts }.
chain-result = Either way, { $result }.
chain-summary = If { $denied }, then after { $links } strong { $links ->
    [one] link
   *[other] links
  }, { $held }.
