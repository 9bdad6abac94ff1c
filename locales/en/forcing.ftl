## Forcing chains. $lost is a fact such as "r1c2 is not 5 (sees r1c7)", and $absurd one that cannot be.

split-cell = { $cell } is { $digits-or }.
split-house = In { $house }, { $digit } is in { $cells-or }.
split-fact = Either { $fact } or it is not.
split-guardians = Try each guardian.
split-exocet = The exocet's targets repeat its base, so { $facts-or }.
suppose = Suppose { $fact }.
so-in-every-case = So in every case { $fact }.
but = But { $absurd }.
then = Then { $lost }.
then-last-candidate = Then { $lost }, so it is { $digit }.
then-last-place = Then { $lost }, so { $fact }, the last place in { $house }.
then-absurd = Then { $lost }, so { $absurd }.
already-single = { $fact } already, as a single.
now-last-guardian = Now { $facts }, so { $fact }, the tridagon's last guardian.
now-repeated = Now { $facts }, so { $fact }, since the exocet's targets repeat its base.
now-absurd = Now { $facts }, so { $absurd }.
now-naked-set = Now { $cells } hold only { $digits }, so { $result }.
now-hidden-set = Now in { $houses }, { $digits } fit only in { $cells }, so { $result }.
now-confined = Now in { $bases }, { $digits } fits only in { $covers }, so { $result }.
now-pattern = Now there is { $technique-one }. { $text }

# A digit, a cell or a fact, with why it is ruled out.
because-filled = { $what } (filled with { $digit })
because-sees = { $what } (sees { $cell })
because-exocet = { $what } (by the exocet, with { $cell })
because-needed = { $what } ({ $cell } keeps { $digit } out of the base, which then needs { $needed })
because-incompatible = { $what } (incompatible with { $rival-definite })

fact-two-digits = { $cell } would be both { $digits }
fact-twice = { $house } would have { $digit } twice, in { $cells }
fact-left-with = { $cell } is left with { $digit }, not being { $digits-or }
fact-no-guardian = the tridagon has no guardian left
fact-not-repeated = the exocet's targets cannot repeat its base
fact-against-exocet = the exocet does not allow both { $candidates }
fact-both-ways = { $cell } would both be { $digit } and not be

# $nested of the $count deductions need a supposition of their own.
summary-absurd = After { $count } { $count ->
    [one] deduction
   *[other] deductions
  }{ $nested ->
    [0] ,
    [one] , 1 of which needs a supposition of its own,
   *[other] , { $nested } of which need suppositions of their own,
  } { $absurd }.
summary-cases = Every case, over { $count } { $count ->
    [one] deduction
   *[other] deductions
  }{ $nested ->
    [0] ,
    [one] , 1 of which needs a supposition of its own,
   *[other] , { $nested } of which need suppositions of their own,
  } leads to the same result: { $result }.

template = The { $count-word } { $digit }s must lie one in each row, column and box.
template-beside-others = The { $count-word } { $digit }s must lie one in each row, column and box, in cells that no other digit must have.
template-summary = No way to lay them out uses { $cells-or }.
