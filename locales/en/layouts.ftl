## How two cells see each other. `.why` says the same as a reason.

sight-house = in { $house }
    .why = they share { $house }
sight-cage = in their cage
    .why = they share a cage
sight-renban = on their renban line
    .why = they share a renban line
sight-nabner = on their nabner line
    .why = they share a nabner line
sight-several = each in its own way
    .why = they see each other
sight-knight = by a knight's move
    .why = they are a knight's move apart
sight-king = by a king's move
    .why = they touch
seen-how = { $cell } { $how }
fact-moves-have = { $cells } { $cells-count ->
    [one] has
   *[other] have
  } { $digits }, and { $cells-count ->
    [one] sees
   *[other] see
  } it { $how }
fact-twice-apart = { $cells } would both be { $digit }, though { $how-why }
fact-repeats-apart = { $cells } are both { $digit }, though { $how-why }
blocks-how = { $cell } sees { $cells } { $how }.
why-blocked-apart = { $cell } is not { $digit }: it sees the { $digit } in { $peer } { $how }.

## Steps

locked-places = In { $house }, { $digit } fits only in { $cells-or }.
locked-places-in-house = Those places all lie in { $cover }, so the rest of it cannot hold that digit: { $result }.
locked-places-seen = { $cell } sees { $places }.
locked-places-result = Wherever the { $digit } goes, { $result }.
leftovers = The cells of { $bases } hold the same digits as those of { $covers }. Take away the cells that they share, and { $first } must hold the same as { $second }.
leftovers-lack = But { $digits-or } cannot be in { $cells-or }.

## Lessons

technique-locked-places = Locked places
    .within = locked places
    .one = a locked-places pattern
    .look-for = a digit with just a few places left in a house, and a cell outside it that sees them all: along a diagonal, in a window, by a knight's move, or each in another way.
    .why = The house must have the digit in one of those places, and whichever it is rules the digit out of that cell. It is pointing, for any shape.
    .also-called = generalized intersection, common peer elimination.

technique-leftovers = Leftovers
    .within = leftovers
    .one = a leftovers argument
    .look-for = some rows or columns of a jigsaw that nearly coincide with as many regions, so that only a few cells of each stick out.
    .why = The lines hold each digit as often as the regions do, and the cells that they share count for both. So the cells that stick out of the one hold the same digits as those that stick out of the other, and a digit that one part cannot have goes from the other.
    .also-called = law of leftovers, LoL.

## Remarks

note-unfit-techniques = note: none of these techniques holds under this puzzle's rules.
note-classic-ratings = note: a variant has no SE rating, and its effort is an estimate: the model was fitted to classic puzzles.
note-unread-rules = note: this puzzle came with prose or drawings, and does not have exactly one solution without them. A rule may be in those, and they are not read.
