split-cell = { $cell }は{ $digits-or }です。
split-house = { $house }では、{ $digit }は{ $cells-or }に入ります。
split-fact = { $fact-plain }場合と、そうでない場合に分けます。
split-guardians = ガーディアンを1つずつ試します。
split-exocet = Exocetのターゲットにはベースと同じ数字が入るので、次のいずれかが成り立ちます：{ $facts-commas }。
suppose = { $fact-plain }と仮定します。
so-in-every-case = したがって、どの場合も{ $fact-polite }。
but = しかし、それでは{ $absurd-polite }。
then = すると、{ $lost-polite }。
then-last-candidate = すると{ $lost-so }、このマスは{ $digit }です。
then-last-place = すると{ $lost-so }、{ $fact-polite }（{ $house }で残る最後の場所）。
then-absurd = すると{ $lost-so }、{ $absurd-polite }。
already-single = シングルにより、すでに{ $fact-polite }。
now-last-guardian = ここで{ $facts-commas-te }、その結果、トライダゴンの最後のガーディアンとして{ $fact-polite }。
now-repeated = ここで{ $facts-commas-te }、Exocetのターゲットにはベースと同じ数字が入るので、{ $fact-polite }。
now-absurd = ここで{ $facts-commas-te }、その結果、{ $absurd-polite }。
now-naked-set = ここで{ $cells-commas }の候補は{ $digits-commas }だけなので、{ $result-polite }。
now-hidden-set = ここで{ $houses }では、数字{ $digits-commas }が入るのは{ $cells-commas }だけなので、{ $result-polite }。
now-confined = ここで{ $bases }では、{ $digits-commas }が入るのは{ $covers }の中だけなので、{ $result-polite }。
now-pattern = ここで{ $technique-one }ができます。{ $text }

because-filled = { $what }（{ $digit }で確定済み）
    .polite = { $what-polite }（{ $digit }で確定済み）
    .te = { $what-te }（{ $digit }で確定済み）
    .so = { $what-so }（{ $digit }で確定済み）
because-sees = { $what }（{ $cell }と重複）
    .polite = { $what-polite }（{ $cell }と重複）
    .te = { $what-te }（{ $cell }と重複）
    .so = { $what-so }（{ $cell }と重複）
because-exocet = { $what }（{ $cell }とExocetによる）
    .polite = { $what-polite }（{ $cell }とExocetによる）
    .te = { $what-te }（{ $cell }とExocetによる）
    .so = { $what-so }（{ $cell }とExocetによる）
because-needed = { $what }（{ $cell }により{ $digit }がベースに入らず、ベースに{ $needed }が必要）
    .polite = { $what-polite }（{ $cell }により{ $digit }がベースに入らず、ベースに{ $needed }が必要）
    .te = { $what-te }（{ $cell }により{ $digit }がベースに入らず、ベースに{ $needed }が必要）
    .so = { $what-so }（{ $cell }により{ $digit }がベースに入らず、ベースに{ $needed }が必要）
because-incompatible = { $what }（{ $rival }と両立しない）
    .polite = { $what-polite }（{ $rival }と両立しない）
    .te = { $what-te }（{ $rival }と両立しない）
    .so = { $what-so }（{ $rival }と両立しない）

fact-two-digits = { $cell }に{ $digits }の両方が入ってしまいます
fact-twice = { $house }の{ $cells }で{ $digit }が重複してしまいます
fact-left-with = { $cell }は{ $digits-commas }が入らないため{ $digit }
    .polite = { $cell }は{ $digits-commas }が入らないため{ $digit }です
    .te = { $cell }は{ $digits-commas }が入らないため{ $digit }で
fact-no-guardian = トライダゴンのガーディアンがなくなります
fact-not-repeated = Exocetのターゲットにベースと同じ数字を入れられなくなります
fact-against-exocet = { $candidates }がともに真となり、Exocetに反します
fact-both-ways = { $cell }が{ $digit }であり、かつ{ $digit }でないことになってしまいます

summary-absurd = 推論を{ $count }回{ $nested ->
    [0] { "" }
   *[other] （うち{ $nested }回はさらに仮定が必要）
  }重ねると、{ $absurd-polite }。
summary-cases = 合計{ $count }回の推論{ $nested ->
    [0] { "" }
   *[other] （うち{ $nested }回はさらに仮定が必要）
  }でどの場合も同じ結論になり、{ $result-polite }。

template = { $count-word }個の{ $digit }は、各行・各列・各ブロックに1つずつ入ります。
template-beside-others = { $count-word }個の{ $digit }は、ほかの数字が必ず使うマスを避けて、各行・各列・各ブロックに1つずつ入ります。
template-summary = どのように配置しても、{ $cells-commas }は使われません。
