# The language in its own words, for a menu.
language-name = English

## Joints

between-sentences = { " " }
between-items = { ", " }
between-clauses = { "; " }
before-last-and = { " and " }
before-last-or = { " or " }

# What the form `word` gives.
number = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] many
  }

## Houses

row = row { $number }
    .kind = row
column = column { $number }
    .kind = column
box = box { $number }
    .kind = box
region = region { $number }
    .kind = region
diagonal = { $number ->
    [1] the falling diagonal
   *[2] the rising diagonal
  }
# Windoku's four windows imply five more houses, which are named by their first cells.
window = { $number ->
    [5] the hidden window of r1c1
    [6] the hidden window of r1c2
    [7] the hidden window of r1c6
    [8] the hidden window of r2c1
    [9] the hidden window of r6c1
   *[shown] window { $number }
  }
group = the group of each box's cell { $number }
extra-region = extra region { $number }
regions = regions { $numbers }
rows = rows { $numbers }
columns = columns { $numbers }
boxes = boxes { $numbers }

## Facts

digit-in-cell = { $digit } in { $cell }
    .definite = the { $digit } in { $cell }
fact-is = { $cell } is { $digit }
fact-is-not = { $cell } is not { $digit }
fact-is-in = { $digit } is in { $cells-or }
fact-is-not-in = { $digit } is not in { $cells-or }
fact-is-one-of = { $cell } is { $digits-or }
fact-is-none-of = { $cell } is not { $digits-or }
fact-sees = { $cell } sees { $other }
fact-no-candidate = { $cell } has no candidate left
fact-no-place = { $house } has no place for { $digit }

# $others is a list of `digits-from-cells`.
fact-goes = { $digits } { $digits-count ->
    [one] goes
   *[other] go
  } from { $cells }{ $others-count ->
    [0] { "" }
   *[other] ; { $others-clauses }
  }
digits-from-cells = { $digits } from { $cells }
digits-in-cell = { $digits } in { $cell }
