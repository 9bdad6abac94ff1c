## Uniqueness. $ways_out is a list of facts such as "r3c6 is 7 or 9".

grave = But for { $extras }, every open cell would have two candidates, and every digit two places in each house.
grave-why = Such a grid never has just one solution.
grave-suppose = Suppose that { $victim }.{ $facts-count ->
    [0] { "" }
   *[other] { " " }Then { $facts }.
  } That rules out every extra candidate.
deadly = If { $cells } held only { $digits }, those digits could swap places, and the puzzle would have two solutions.
deadly-filled = { $cells } are filled in, but not given, so they could swap too.
deadly-lone = The only way out is that { $ways_out-or }.
deadly-shared = The only way out is that { $cells-or } is { $digit }, and { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } { $cells-count ->
    [2] both
   *[other] them all
  }.
deadly-extras = So one of { $cells } takes an extra digit: { $digits-or }.
deadly-partners = { $cells } can hold only { $digits-or }.
deadly-naked = Whichever way out is taken, these cells together use up { $digits } in { $house }.
deadly-one-left = Only one of them is then left for { $digits } in { $house }.
deadly-hidden = Those { $digits-word } digits then also need { $cells }, their only other { $cells-count ->
    [one] place
   *[other] places
  }.
deadly-way-out = The way out is another digit in { $cells-or }.
deadly-confined = But in { $houses }, { $digit } fits only in { $cells }.
deadly-no-way-out = If { $cell } were { $victim }, { $forced-count ->
    [0] no way out would be left.
   *[other] { $forced } would be { $digit }, and no way out would be left.
  }
deadly-likewise = The same goes the other way round.
extended-rectangle = If { $cells } held only { $digits }, then { $lines } could exchange their digits there, and the puzzle would have two solutions.
extended-confined = One of those two must be the { $digit } of { $house }, so the other is the way out.
