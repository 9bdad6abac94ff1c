## A hint, level by level

hint-look-for = Look for { $technique-one }, starting from { $house }.
hint-obstacle = The obstacle is { $hardest-one }, which is step { $number } of the { $count } that lead to a digit.
hint-look-first = First look for { $technique-one }, starting from { $house }.
hint-only-removes = It only removes candidates.
hint-digit-follows = { $count ->
    [one] It only removes candidates, but then a digit follows.
   *[other] It only removes candidates; a digit is { $count } steps after it.
  }
hint-title = { $technique }.
hint-long = The way to the next digit is long, and { $count ->
    [one] this step is
   *[other] these { $count } steps are
  } only its start.
hint-ask-again = That is only the start of the way to a digit. Keep these pencil marks, and ask again.

clue-full-house = There is one open cell in { $house }. Which digit is missing?
clue-hidden-single = In { $house }, { $digit } has only one place left. Where?
clue-naked-single = { $cell } has only one candidate left. Which?
clue-what-follows = What follows?
clue-grave = Nearly every open cell has two candidates. Which candidate keeps the grid from having two solutions?
clue-chain = It has { $links-word } strong links, and runs through { $cells }. What do its ends rule out?
clue-loop = It has { $links-word } strong links, and runs round through { $cells }. Wherever two links meet, one of the two candidates is true. What does that rule out?
clue-try-cell = Try the candidates of { $cell } one at a time, and follow each as far as it goes.
clue-try-places = Try the places for { $digit } in { $house } one at a time, and follow each as far as it goes.
clue-template = Try to lay out all the { $digit }s. Which places can never be used?
clue-fillings = Try the ways to fill { $cells }. Which digit never works in { $cells-count ->
    [one] it
   *[other] one of them
  }?

## For a player with few pencil marks or none

hint-mark-digit = To see it, you need to pencil in only the { $digit }s.
hint-mark-cells = To see it, pencil in the candidates of { $cells }.
hint-mark-all = To see it, you need the candidates of the whole grid.
# $marks is a list of `marks-in-cell`.
hint-write-down = To remember this, write down just these pencil marks: { $marks-clauses }.
marks-in-cell = { $digits } in { $cell }

## No hint

full-and-correct = The grid is full, and correct.
no-digit = The allowed techniques lead to no digit from here.
learn = { $techniques-count ->
    [one] The easiest technique that leads on is { $techniques-within }.
   *[other] The easiest techniques that lead on are { $techniques-within }, used together.
  }

## Why. $origin says whether a digit is given, was entered, or was found by the steps.

why-stuck = The allowed techniques get stuck before they settle { $cell }.
why-rests-on = The answer for { $cell } rests on { $count } { $count ->
    [one] step
   *[other] steps
  }.
why-value = { $origin ->
    [given] { $cell } is { $digit }, which is given.
   *[found] So { $cell } is { $digit }.
  }
why-it-does = { $origin ->
    [given] { $digit } does go there: { $cell } is { $digit }, which is given.
   *[found] { $digit } does go there: { $cell } is { $digit }.
  }
why-other-value = { $origin ->
    [given] { $cell } is not { $digit }: it is { $value }, which is given.
   *[found] So { $cell } is not { $digit }: it is { $value }.
  }
why-blocked = { $origin ->
    [given] { $cell } is not { $digit }: { $house } has its { $digit } in { $peer }, which is given.
    [entered] { $cell } is not { $digit }: { $house } has its { $digit } in { $peer }, which is already filled in.
   *[found] So { $cell } is not { $digit }: { $house } has its { $digit } in { $peer }.
  }
why-removed = So { $cell } is not { $digit }.
