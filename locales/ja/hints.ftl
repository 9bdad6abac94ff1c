hint-look-for = { $house }を手がかりに、{ $technique-one }を探しましょう。
hint-obstacle = 難所は{ $hardest-one }で、数字が決まるまでの{ $count }ステップのうち{ $number }番目です。
hint-look-first = まず{ $house }を手がかりに、{ $technique-one }を探しましょう。
hint-only-removes = このステップでは候補が減るだけです。
hint-digit-follows = { $count ->
    [1] このステップでは候補が減るだけですが、その次に数字が決まります。
   *[other] このステップでは候補が減るだけで、数字が決まるのは{ $count }ステップ先です。
  }
hint-title = { $technique }。
hint-long = 次の数字までの道のりは長く、この{ $count }ステップはその始まりです。
hint-ask-again = これは数字が決まるまでの道のりの始まりです。メモを残して、もう一度ヒントを見てください。

clue-full-house = { $house }の空きマスは1つです。足りない数字は何でしょう？
clue-hidden-single = { $house }で{ $digit }が入る場所は1つだけです。どこでしょう？
clue-naked-single = { $cell }に残る候補は1つだけです。何でしょう？
clue-what-follows = ここから何がわかるでしょう？
clue-grave = ほとんどの空きマスは候補が2つです。解が2つになるのを防いでいる候補はどれでしょう？
clue-chain = 強リンクは{ $links-count }本で、{ $cells-commas }を通ります。両端から何を除外できるでしょう？
clue-loop = 強リンクは{ $links-count }本で、{ $cells-commas }を通って一周します。リンクのつなぎ目では、2つの候補のどちらかが真です。何を除外できるでしょう？
clue-try-cell = { $cell }の候補を1つずつ仮定して、たどれるところまでたどってみましょう。
clue-try-places = { $house }で{ $digit }が入る場所を1つずつ仮定して、たどれるところまでたどってみましょう。
clue-template = { $digit }をすべて配置してみましょう。どうしても使えない場所はどこでしょう？
clue-fillings = { $cells-commas }の埋め方を調べてみましょう。{ $cells-count ->
    [1] このマス
   *[other] いずれかのマス
  }にどうしても入らない数字は何でしょう？

hint-mark-digit = { $digit }だけメモすれば見つけられます。
hint-mark-cells = { $cells-commas }の候補をメモすると見つけられます。
hint-mark-all = 見つけるには、盤面全体の候補が必要です。
hint-write-down = 忘れないように、これだけメモしておきましょう：{ $marks-clauses }。
marks-in-cell = { $cell }に{ $digits-commas }

full-and-correct = 盤面はすべて埋まっていて、正解です。
no-digit = 許可されたテクニックでは、ここから決まる数字はありません。
learn = { $techniques-count ->
    [1] 先へ進める最もやさしいテクニックは{ $techniques-within }です。
   *[other] 先へ進める最もやさしい方法は、{ $techniques-commas-within }の併用です。
  }

why-stuck = 許可されたテクニックでは、{ $cell }が決まる前に行き詰まります。
why-rests-on = { $cell }の答えは、{ $count }ステップで導けます。
why-value = { $origin ->
    [given] { $cell }の{ $digit }は初期数字です。
   *[found] したがって、{ $cell }は{ $digit }です。
  }
why-it-does = { $origin ->
    [given] 実は{ $digit }が入ります。{ $cell }の{ $digit }は初期数字です。
   *[found] 実は{ $digit }が入ります。{ $cell }は{ $digit }です。
  }
why-other-value = { $origin ->
    [given] { $cell }は{ $digit }ではなく、初期数字の{ $value }です。
   *[found] したがって、{ $cell }は{ $digit }ではなく{ $value }です。
  }
why-blocked = { $origin ->
    [given] { $house }では{ $peer }に初期数字の{ $digit }があるので、{ $cell }は{ $digit }ではありません。
    [entered] { $house }では{ $peer }に{ $digit }が入力済みなので、{ $cell }は{ $digit }ではありません。
   *[found] したがって、{ $house }の{ $digit }は{ $peer }に入り、{ $cell }は{ $digit }ではありません。
  }
why-removed = したがって、{ $cell }は{ $digit }ではありません。
