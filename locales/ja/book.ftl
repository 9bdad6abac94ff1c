book-title = ナンプレ
book-cover = 全{ $count }問（ヒント・解答付き）
book-hints = ヒント
book-solutions = 解答
book-solution = 解答 { $label }
book-written = 全{ $count }問の問題集を書き出しました。
book-not-written = 問題が欠けてしまうため、問題集は書き出しませんでした。ここに挙げた問題を除くか、直してください。
level = { $level ->
    [easy] 初級
    [medium] 中級
    [hard] 上級
    [expert] 難問
   *[extreme] 超難問
  }

line-of = { $file-count ->
    [0] { "" }
   *[other] { $file }の
  }{ $line }行目
copy-dropped = { $copy }は{ $original }と同じ問題なので、取り除きました。
book-puzzle = 問題 { $label }
book-date = { $month }{ $day }日（{ $weekday }）
weekday = { $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
  }
month = { $month }月
book-hint = { $when }{ $what }{ $pattern }
book-region = { $house }は{ $cell }を含む領域です。
book-hint-single = { $wording ->
    [a] シングルだけで解けますが、ここでは見つけにくくなります。{ $house }を見ましょう。
    [b] 手が少ない場面です。{ $house }で{ $technique-one }を探しましょう。
   *[c] メモはほとんど要りません。次の一手は{ $house }にあります。
  }
book-hint-step = { $wording ->
    [a] { $house }から始めて、{ $technique-one }を探しましょう。
    [b] 突破口は、{ $house }あたりの{ $technique-one }です。
   *[c] { $house }に注目。{ $technique-one }があります。
  }
book-when = { $wording ->
    [start] 難しいのは出だしです。
    [a] 残り{ $open }マスほどで苦しくなります。
    [b] 残り{ $open }マスあたりで止まりましたか。
   *[c] 難所は残り{ $open }マスのあたりです。
  }
guide-title = 遊び方
guide-aim = 空いたマスすべてに数字を入れます。解はどの問題も1つだけで、推理だけで解けます。当てずっぽうは要りません。
guide-start = 解き始め方
guide-scan = 多く出ている数字を選び、その行と列を、まだその数字のないブロックへたどります。入るマスが1つだけ残ることがよくあります。
guide-last = ほぼ埋まった行・列・ブロックを見ます。足りない数字は何で、それぞれどこに入れられるでしょうか。
guide-marks = 行き詰まったら、各マスの候補をメモします。同じ行の2マスの候補が同じ2つの数字なら、その数字は行のほかのマスには入りません。
guide-killer = サムナンプレでは、組み合わせの少ない、とても小さい合計と大きい合計から始めます。次に、行・列・ブロックの中のケージを足します。全体の合計との差が、残りのマスに入ります。
guide-hints = 行き詰まったら、巻末のヒントに各問の難所があります。マスは行と列で表し、r2c7は上から2行目、左から7列目です。ブロックは左上から読む順に数えます。
guide-combinations = ケージの組み合わせ表
