## Steps on clues whose digits take turns, point at a place, or count something

turns = Every third cell is from the same group: { $facts-clauses }.
pill-range = { $exact ->
    [yes] The number can only be { $least }
   *[no] The number lies from { $least } to { $most }
  }, and the arrow's { $count-word } cells must make it.
index-points = So { $cell } points at the { $digit } of { $house }.
index-from-places = The { $digit } can only be in { $cells-or }{ $same ->
    [yes] .
   *[no] , and it can be pointed at only in { $kept-or }.
  }
index-to-places = { $fact }, which puts the { $digit } in { $cells-or }.
x-sum-firsts = Only with { $digits-or } in { $cell } can that many digits make { $sum }.
x-sum-rest = Then { $fact }{ $combinations-count ->
    [0] .
   *[other] : { $combinations-or }.
  }
skyscraper-count = A high digit too early would hide too many, and a low one may show too many.
ten-line-cuts = Follow the line from each end, and cut it wherever a stretch is full: the other digits would overshoot, or leave a stretch short.
circles-sum = So the different digits in them add up to { $count }{ $combinations-count ->
    [0] .
   *[other] , and only { $combinations-or } will fit.
  }{ $needed-count ->
    [0] { "" }
   *[other] { " " }That takes { $needed }.
  }
circles-facts = Here { $facts-clauses }.
fact-circles-full = all the circled { $digit }s are placed
fact-circles-short = { $digit } fits only in circles of { $houses }, which are too few
fact-circles-tight = { $digit } fits only in circles of { $houses }, so each of those has its { $digit } in a circle
technique-taking-turns = Taking turns
    .within = taking turns
    .one = a line whose groups take turns
    .look-for = an entropic or a modular line with a cell that has lost a whole group. Count along the line in threes from there.
    .why = Any three cells in a row have all three groups, so the fourth is from the group of the first. What one cell cannot be, no cell a multiple of three away can be.
technique-indexing = Indexing
    .within = indexing
    .one = a cell that points at a digit
    .look-for = an indexing cell or a numbered room. Hold the cell's candidates against the places of the digit that it points at.
    .why = The cell's digit and the other digit's place are one fact, so whatever rules out one rules out the other.
technique-outside-count = Outside count
    .within = an outside count
    .one = an X-sum or a skyscraper clue
    .look-for = an X-sum or a skyscraper clue that is very low or very high. Try each digit for the cell next to it.
    .why = The first digit says how many cells make an X-sum, so 8 starts with 2 or 3. Where five skyscrapers are seen, the first is at most 5, since four higher ones must follow.
technique-circle-count = Circle count
    .within = a circle count
    .one = a count of the circles
    .look-for = the number of counting circles, and for each high digit how many rows, columns and boxes have a circle for it.
    .why = A circled 7 needs seven circles in different rows, columns and boxes. Each digit that is used brings that many circles, so the different digits add up to the number of circles.
