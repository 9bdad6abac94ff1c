turns = 3マスごとに同じ組になります。{ $facts-clauses }。
pill-range = その数は{ $exact ->
    [yes] { $least }
   *[no] { $least }から{ $most }まで
  }で、矢印の{ $count }マスでそれを作る必要があります。
index-points = つまり{ $cell }は、{ $house }の{ $digit }の位置を示します。
index-from-places = { $digit }は{ $cells-or }にしか入りません。{ $same ->
    [yes] { "" }
   *[no] そのうち示せるのは{ $kept-or }だけです。
  }
index-to-places = { $fact }ので、{ $digit }は{ $cells-or }に入ります。
x-sum-firsts = その個数の数字で{ $sum }を作れるのは、{ $cell }が{ $digits-or }のときだけです。
x-sum-rest = すると、{ $fact }。{ $combinations-count ->
    [0] { "" }
   *[other] 組み合わせは{ $combinations-or }です。
  }
skyscraper-count = 大きい数字が手前すぎると隠れすぎ、小さい数字では見えすぎることがあります。
ten-line-cuts = 両端から線をたどり、合計に達したところで区切ります。ほかの数字では、超えてしまうか足りなくなります。
circles-sum = つまり、丸に使う数字の合計は{ $count }です。{ $combinations-count ->
    [0] { "" }
   *[other] 入るのは{ $combinations-or }だけです。
  }{ $needed-count ->
    [0] { "" }
   *[other] { $needed-commas }は必ず使います。
  }
circles-facts = ここでは、{ $facts-clauses }。
fact-circles-full = 丸の{ $digit }はすべて埋まっています
fact-circles-short = { $digit }が入る丸は{ $houses }にしかなく、数が足りません
fact-circles-tight = { $digit }が入る丸は{ $houses }にしかないので、そのどれでも{ $digit }は丸に入ります
technique-taking-turns = 組の循環
    .within = 組の循環
    .one = 組の循環
    .look-for = エントロピー線やモジュラー線で、ある組をまるごと失ったマス。そこから3マスずつ数えます。
    .why = 連続する3マスに3つの組がそろうので、4マス目は1マス目と同じ組です。あるマスに入らない組は、3の倍数だけ離れたマスにも入りません。
technique-indexing = インデックス
    .within = インデックス
    .one = インデックス
    .look-for = インデックスのマスや部屋番号。そのマスの候補と、示される数字の入る場所を見比べます。
    .why = マスの数字と、示される数字の位置は同じことなので、一方が消えれば他方も消えます。
technique-outside-count = 外側からの数え上げ
    .within = 外側からの数え上げ
    .one = 外側からの数え上げ
    .look-for = とても小さいか大きいXサムやビルのヒント。隣のマスの数字を1つずつ試します。
    .why = Xサムでは最初の数字がマスの個数なので、8は2か3で始まります。ビルが5つ見えるなら、より高いものが4つ続くので、最初は5以下です。
technique-circle-count = 丸の数え上げ
    .within = 丸の数え上げ
    .one = 丸の数え上げ
    .look-for = カウント丸の個数と、大きい数字ごとに、それが入る丸のある行・列・ブロックの数。
    .why = 丸の7には、行・列・ブロックがすべて異なる丸が7個必要です。使う数字はその個数の丸を占めるので、使う数字の合計は丸の個数になります。
