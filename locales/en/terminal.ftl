## The legend under a grid. Each follows its sign.

sign-candidates = candidates
sign-place = a place for { $digit }
sign-listed = its candidates are listed above
sign-set = in set a
sign-entered = filled in, not given
sign-doubt = unsure
picture-read = The picture was read as:
sign-house = in a house to look at
sign-cell = look here

## Steps

step-title = { $technique }{ $guess ->
    [yes] .
   *[no] { " " }({ $cost }).
  }
step-cut = (--full shows all { $lines } lines.)
forum-signs = In a net, * marks a truth that a later link uses again, and a node lists also what earlier links removed. After ; it goes on from an earlier truth, || starts another branch, [ ] is a step inside the supposition, and { "{}" } is a cell or house with nothing left.
step-notation = Notation: { $notation }
singles-run = Singles.
brief-full-house = last cell of { $house }
brief-hidden-single = only place in { $house }
brief-naked-single = only candidate left

## What to type next

more-hint = Add --level { $level } for { $level ->
    [2] the technique
    [3] the pattern
   *[4] the answer
  }.
more-mistake = Add --level { $level } for { $level ->
    [2] the box
    [3] the place
   *[4] the digit
  }.
more-steps = Add --step { $next } for a hint on the next step, or --apply { $number } for the position after this one.
more-lesson = For a lesson: stepdoku techniques { $id }
hint-after-warning = The hint, without those marks:
hint-step = Step { $number } of { $count }.

## A list of steps

head-fills = fills
head-result = result
steps-available = { $count ->
    [one] 1 step available.
   *[other] { $count } steps available.
  }
steps-cut = There are more than these { $count }; raise --limit to see them.
steps-meaning = "Fills" counts the cells that the step and then the basics fill. --full spells the steps out, and --apply N gives the position after one.

## Collections

puzzle-number = Puzzle { $number }
progress-working = working
progress-done = { $count } { $count ->
    [one] puzzle
   *[other] puzzles
  } done
progress-made = { $done } of { $count } made; { $tries } grids tried for the next
gave-up = Gave up on puzzle { $number }. { $why } Wish for less, or allow more work with --tries or --time-limit.
unmet-wish = { $wish ->
    [clues] No puzzle turned up with that number of givens.
    [techniques] No puzzle turned up that the allowed techniques solve.
    [needs] No puzzle turned up that needs that technique.
    [level] No puzzle of that level turned up.
    [minutes] No puzzle turned up that takes those minutes.
    [se] No puzzle with that SE rating turned up.
    [minimal] No puzzle turned up that was also minimal.
    [count] No more different puzzles turned up.
   *[rules] No puzzle turned up under those rules.
  }
rating-effort = { $level }, { $minutes } min
rating-estimate = { $rating } (an estimate)
format-drops = warning: the { $format } format drops { $losses }. The json format keeps everything.

## A verdict

named = { $name }: { $text }
verified = Verified: { $checked } { $checked ->
    [one] proof
   *[other] proofs
  } and { $guesses } { $guesses ->
    [one] guess
   *[other] guesses
  }{ $assumed ->
    [0] .
    [one] , from 1 fact assumed at the start.
   *[other] , from { $assumed } facts assumed at the start.
  }
rejected = Rejected at step { $step }: { $reason }.

## A cell

cell-given = { $cell } is { $digit }, which is given.
cell-entered = { $cell } is { $digit }, which was filled in.
cell-open = { $cell } is open, and { $digits-count ->
    [0] has no candidate left
   *[other] may be { $digits-or }
  }.
head-house = house
head-place = place, from 0
head-others = other values

## Lessons

head-id = id
head-name = name
head-family = family
lesson-facts = `{ $id }`, family `{ $family }`, cost { $cost }
lesson-also-called = Also called
lesson-example = Example

## The server

serving = Open that address in a browser. Ctrl-C stops the server.
