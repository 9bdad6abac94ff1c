split-cell = { $cell }只能是{ $digits-or }。
split-house = 在{ $house }中，{ $digit }只能在{ $cells-or }。
split-fact = “{ $fact }”要么成立，要么不成立。
split-guardians = 逐一尝试每个守护者。
split-exocet = 飞鱼的目标格与基准格数字相同，所以{ $facts-or }。
suppose = 假设{ $fact }。
so-in-every-case = 所以无论哪种情况，结论都一样：{ $fact }。
but = 但这样一来，{ $absurd }。
then = 于是{ $lost }。
then-last-candidate = 于是{ $lost }，该格只能是{ $digit }。
then-last-place = 于是{ $lost }，所以{ $fact }，这是它在{ $house }中最后的位置。
then-absurd = 于是{ $lost }，导致{ $absurd }。
already-single = 由唯一数已可得出{ $fact }。
now-last-guardian = 此时{ $facts-clauses }。所以{ $fact }，这是三值死环最后的守护者。
now-repeated = 此时{ $facts-clauses }。飞鱼的目标格与基准格数字相同，所以{ $fact }。
now-absurd = 此时{ $facts-clauses }。这导致{ $absurd }。
now-naked-set = 此时{ $cells }只含{ $digits }，所以{ $result }。
now-hidden-set = 此时在{ $houses }中，{ $digits }只能填在{ $cells }，所以{ $result }。
now-confined = 此时在{ $bases }中，{ $digits }只能填在{ $covers }，所以{ $result }。
now-pattern = 此时出现了{ $technique-one }。{ $text }

because-filled = { $what }（已填{ $digit }）
because-sees = { $what }（被{ $cell }排除）
because-exocet = { $what }（由飞鱼及{ $cell }得出）
because-needed = { $what }（{ $cell }使基准格不能填{ $digit }，基准格因而必须含{ $needed }）
because-incompatible = { $what }（与{ $rival-definite }不相容）

fact-two-digits = { $cell }要同时填{ $digits }
fact-twice = { $house }中会有两个{ $digit }，分别在{ $cells }
fact-left-with = { $cell }不是{ $digits-commas }，只剩{ $digit }
fact-no-guardian = 三值死环不再有守护者
fact-not-repeated = 飞鱼的目标格无法与基准格数字相同
fact-against-exocet = { $candidates }同时为真，而飞鱼不允许如此
fact-both-ways = { $cell }既是{ $digit }又不是{ $digit }

summary-absurd = 经过{ $count }步推理{ $nested ->
    [0] ，
   *[other] （其中{ $nested }步需要另作假设），
  }得出{ $absurd }。
summary-cases = 经过共{ $count }步推理{ $nested ->
    [0] ，
   *[other] （其中{ $nested }步需要另作假设），
  }每种情况都得出同一结论：{ $result }。

template = { $count-word }个{ $digit }必须每行、每列、每宫各有一个。
template-beside-others = { $count-word }个{ $digit }必须每行、每列、每宫各有一个，且不能占用其他数字必须占据的格。
template-summary = 没有一种排法会用到{ $cells-or }。
