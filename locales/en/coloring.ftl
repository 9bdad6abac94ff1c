## Coloring. $clash is a fact such as "r1c2 sees r1c7".

coloring = Wherever { $digit } has just two places in a house, give them opposite colors.
coloring-first-web = That makes { $first } color A, and { $second } color B.
coloring-second-web = A second web makes { $first } color C, and { $second } color D.
coloring-why = { $webs ->
    [one] One
   *[other] In each web, one
  } color holds { $digit } everywhere, and its opposite nowhere.
coloring-trap = { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } both colors.
coloring-wrap = { $clash }, and both are A, so A has none.
coloring-two-webs-clash = { $clash }, so A and C are not both true, and B or D is.
coloring-two-webs-trap = { $victims } { $victims-count ->
    [one] sees
   *[other] see
  } both B and D.
coloring-two-webs-wrap = A meets both C and D ({ $clash }, and { $other_clash }), so A has none.

## 3D Medusa. Its lists are of candidates, such as "5 in r1c1".

medusa = Wherever a cell has just two candidates, or a digit just two places in a house, give them opposite colors. That makes { $first } color A, and { $second } color B. One color is all true, and the other all false.
medusa-trap = Now { $victim-definite } clashes with both { $a-definite } (A) and { $b-definite } (B).
medusa-clash = But { $one-definite } and { $other-definite } are both A and cannot both be true, so A is false.
medusa-empties = Color A would leave { $cell } without a candidate, so A is false.
