so = したがって、{ $result-polite }。

## Singles

full-house = { $house }の空きマスは{ $cell }だけで、足りない数字は{ $digit }です。
hidden-single-last = { $house }で{ $digit }が入るのは{ $cell }だけです。ほかのマスはすべて埋まっています。
hidden-single-blocked = { $house }で{ $digit }が入るのは{ $cell }だけです。{ $blockers-commas }に{ $digit }があるため、ほかの空きマスには入りません。
hidden-single-gone = { $house }で{ $digit }が入るのは{ $cell }だけです。{ $gone-commas }からはすでに除外されています。
hidden-single-gone-and-blocked = { $house }で{ $digit }が入るのは{ $cell }だけです。{ $gone-commas }からはすでに除外されていて、{ $blockers-commas }に{ $digit }があるため、残りの空きマスにも入りません。

naked-single = { $cell }を見ると、{ $reasons-commas-te }、残る候補は{ $digit }だけです。
fact-house-has = { $house }に{ $digits-commas }がある
    .te = { $house }に{ $digits-commas }があり
fact-already-gone = { $digits-commas }は除外済み
    .te = { $digits-commas }は除外済みで
single-placed = したがって、{ $cell }は{ $digit }です。
single-aftermath = これで{ $cells-commas }から{ $digit }が消え、{ $cells-count ->
    [1] 候補が1つになります。
   *[other] どのマスも候補が1つになります。
  }

guess-stuck = 許可されたテクニックはどれも使えないため、ここは論理ではなく仮置きで進めます。
guess-out-of-time = 論理で解く時間が切れたため、ここは仮置きで進めます。
guess-placed = バックトラックで解を求めると、{ $cell }は{ $digit }です。

## Intersections and subsets

intersection = { $base }で{ $digit }が入るのは、{ $cover }と重なる{ $cells-commas }だけです。
intersection-result = そのため{ $cover }のほかのマスには入らず、{ $result-polite }。
hidden-set = { $houses }で数字{ $digits-commas }が入るのは、{ $cells-commas }だけです。
hidden-set-blocked = { $whole ->
    [yes] { $digits-commas }があるため、ほかのマスには入りません。
   *[no] これまでの除外と、{ $digits-commas }により、ほかのマスには入りません。
  }
hidden-set-why = これらのマスはこの{ $digits-count }つの数字で埋まるので、ほかの数字は入りません。
naked-set = { $houses }では、{ $cells-commas }の候補は合わせて{ $digits-commas }だけです。
naked-set-why = この{ $cells-count }マスがこれらの数字を使い切るので、同じユニットのほかのマスには入りません。
direct-single = これで{ $digit }は{ $cells-commas }に入らず、{ $house }で入る場所は1つだけになります。

## Fish

fish = { $bases }で{ $digit }が入るのは、{ $covers }の中だけです。
fish-why = この{ $bases-count }つの{ $kind ->
    [rows] 行
    [columns] 列
   *[houses] ユニット
  }には{ $digit }が{ $bases-count }個必要なので、{ $covers }の{ $digit }はそこで使い切られます。
finned-fish = { $bases }で{ $digit }が入るのは、{ $fins-commas }（フィン）を除くと{ $covers }の中だけです。
finned-fish-why = { $fins-count ->
    [1] フィンが
   *[other] どのフィンも
  }{ $digit }でなければ、この{ $bases-count }つの{ $kind ->
    [rows] 行
    [columns] 列
   *[houses] ユニット
  }に必要な{ $bases-count }個の{ $digit }で、{ $covers }の{ $digit }は使い切られます。
finned-fish-result = { $victims-commas }からは{ $fins-count ->
    [1] フィン
   *[other] すべてのフィン
  }も見えるので、どちらの場合も{ $result-polite }。
fish-shared-fins = ベースの2つのユニットに同時に属する{ $cells-commas }は、フィンとして扱います。
fish-cannibal = もし{ $cells-or }が{ $digit }なら、カバーを一度に2つ使ってしまい、数が足りなくなります。

## Wings

one-of-these-is = したがって、{ $cells-or }が{ $digit }です。
victims-see = { $victims-commas }からは{ $seen-count ->
    [2] その両方
   *[other] そのすべて
  }が見えるので、{ $result-polite }。
two-links = { $digit }が入るのは、{ $first }では{ $first_cells }だけ、{ $second }では{ $second_cells }だけです。
two-links-joint = { $cells }は{ $how-why }ので、{ $digit }が入るのは多くても1マスです。
w-wing = { $cells }は、どちらも{ $digits-or }です。
w-wing-why = この2マスからは、{ $house }で{ $digit }が入る場所（{ $places }だけ）がそれぞれ見えるので、両方が{ $digit }になることはありません。
w-wing-result = したがって、少なくとも一方は{ $digit }です。
remote-pair = { $cells-commas }はどれも{ $digits-or }で、順に次のマスが見えるので、2つの数字が交互に入ります。
remote-pair-ends = 両端の{ $cells }は異なる数字になるので、2つの数字が1つずつ入ります。
remote-pair-result = { $victims-commas }からは両端が見えるので、{ $result-polite }。
stem = { $cell }は{ $digits-or }です。
petal-cell = このマスが{ $digit }なら、{ $fact-polite }。
petal-set = このマスが{ $digit }なら、{ $cells-commas }の候補は{ $digits-commas }だけになるので、{ $fact-polite }。

## Almost locked sets

als-set = 集合{ $letter }は{ $cells-commas }で、候補は{ $digits-commas }です。
als-almost-locked = どの集合も数字がマスの数より1つ多いだけなので、使わずに済む数字は1つまでです。
als-xz-link = Aのどの{ $digit }からもBのすべての{ $digit }が見えるので、どちらかの集合は{ $digit }を使いません。
als-xz-uses = その集合は必ず{ $digit }を使い、それは{ $cells-or }に入ります。
als-result = { $victims-commas }からはそのすべてが見えるので、{ $result-polite }。
als-xz-two-links = Aのどの{ $digit }からもBのすべての{ $digit }が見え、{ $other }についても同じです。
als-xz-locked = そのため一方の集合は{ $digit }を、もう一方は{ $other }を使わず、どちらも残りの数字をすべて使います。
als-xz-locked-result = こうした数字は、その入る場所がすべて見えるマスには入らないので、{ $result-polite }。
als-wing-links = Aのどの{ $digit }からもBのすべての{ $digit }が見え、Bのどの{ $other }からもCのすべての{ $other }が見えます。
als-wing-why = Bは{ $digit }か{ $other }を必ず使うので、Aが{ $digit }を使わないか、Cが{ $other }を使わないことになります。

sue-de-coq = { $line }と{ $block }の交差部分にある{ $cells-commas }の候補は、{ $digits-commas }だけです。
sue-de-coq-wings = これに、同じ{ $line-kind }の{ $line_cells-commas }（候補{ $line_digits-commas }）と、同じ{ $block-kind }の{ $box_cells-commas }（候補{ $box_digits-commas }）を加えます。
sue-de-coq-why = この{ $cells-count }マスで使える数字はちょうど{ $cells-count }個で、どれも1回しか使えません（{ $line-kind }で{ $line_digits-commas }、{ $block-kind }で{ $box_digits-commas }{ $own-count ->
    [0] { "" }
   *[other] 、交差部分で{ $own-commas }
  }）。
sue-de-coq-result = すべての数字が必要なので、それぞれのユニットのほかのマスには入らず、{ $result-polite }。

exclusion = { $cells-commas }の埋め方の組み合わせを調べます。
exclusion-empties = { $choices-commas }を選ぶと、{ $cell }（候補{ $digits-commas }）に入る数字がなくなります。
exclusion-dead-end = { $choices-commas }を選ぶと、{ $cell }に入る数字がなくなります。
exclusion-rest = ほかの埋め方は、どれもユニット内で数字が重複します。
exclusion-summary = { $victims-or }を使って{ $cells-commas }を埋めると、どう埋めてもユニット内で数字が重複するか、{ $emptied-or }に入る数字がなくなります。

## Chains

link-in-cell = { $place ->
    [first] もし{ $denied-cond }
   *[later] すると{ $denied-so }
  }、残る{ $digit }が入ります。
link-in-house = { $place ->
    [first] もし{ $denied-cond }
   *[later] すると{ $denied-so }
  }、{ $held-polite }（{ $house }で残る場所はここだけ）。
link-in-set = { $place ->
    [first] もし{ $denied-cond }
   *[later] すると{ $denied-so }
  }、{ $held-polite }（{ $cells-commas }の{ $cells-count }マスに残る候補は{ $digits-commas }だけ）。
chain-returns = そうでないと仮定しても、結局そこへ戻ってきます。
chain-one-end = したがって、どの場合も{ $held-so }、{ $result-polite }。
chain-one-digit = したがって、{ $held-polite }。
chain-two-ends = したがって、「{ $first }」と「{ $last }」の少なくとも一方が成り立ちます。
chain-closes = すると{ $denied-plain }ことになり、ループが閉じます。
chain-both-ways = したがって、「{ $forward-commas }」となるか、逆回りに「{ $backward-commas }」となるかのどちらかです。
chain-locked = どちらの場合も、「{ $facts-commas }」が成り立ちます。
chain-result = いずれにしても、{ $result-polite }。
chain-summary = もし{ $denied-cond }、強リンクを{ $links }本たどると、{ $held-polite }。
