title-draft = 作成中の問題
title-clash = 矛盾する条件
title-dead-end = 矛盾
draft-multiple = 解が複数あります。空きマス{ $open }個のうち、{ $settled }個はどの解でも同じです。
draft-least-settled = 最も決まっていないのは、{ $most }通りの数字が入る{ $cells-commas }{ $more ->
    [0] { "" }
   *[other] ほか{ $more }マス
  }です。
draft-unique = 解はちょうど1つです。
draft-all-needed = 省ける数字や条件はありません。
draft-spare-givens = { $cells-commas }の初期数字は、どれか1つなら省けます。
draft-spare-clues = 次の条件は、どれか1つならなくても解けます：{ $clues-commas }。
draft-none = 解がありません。{ $parts-count ->
    [0] 行・列・領域をすべて埋めることができません。
   *[other] 次の条件は同時には成り立ちません：{ $parts-commas }。
  }
draft-givens = { $cells-commas }の初期数字
draft-timeout = { $found ->
    [yes] 解を1つ見つけたところで時間切れです。ほかにもあるかもしれません。
   *[no] 解があるかどうか分かる前に時間切れになりました。
  }
draft-unsettled = 時間内に確かめられなかったこと：{ $parts ->
    [0] ほかの{ $candidates }個の候補が可能かどうか。
   *[other] ほかの{ $parts }個の数字や条件が省けるかどうか。
  }
draft-true-candidates = 各マスに入りうる数字:
draft-solution = { $only ->
    [yes] 解:
   *[no] 解の一例:
  }
dead-end-cell = すると、{ $cell }に入る数字がなくなります。
dead-end-house = すると、{ $house }に{ $digit }の入る場所がなくなります。
dead-end-repeat = { $cells }は同じ数字ですが、{ $how }にあります。
dead-end-by-search = 短い理由は見つかりませんでした。どう埋めても失敗することは、探索でのみ分かります。
draw-how = { $gesture ->
    [switch] 盤面全体に適用されます。
    [line] マスを順になぞります。
    [pairs] マスから隣のマスへなぞります。
    [ray] 端のマスから内側へなぞります。
    [corner] 角をまたいで、斜め向かいのマスへなぞります。
   *[area] マスをなぞります。
  }
draw-typed = { $field ->
    [pill] 長丸にするには、そのマス数を入力します。
    [gap] 最小の差を変えるには、その数を入力します。
    [groups] なぞるたびに組が増えます。
    [allowed] 続けて、許す並びを読む順に1桁ずつ入力します。
    [digits] 続けて数字を入力します。
   *[sum] 続けて数を入力します。
  }
