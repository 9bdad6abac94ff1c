book-title = ナンプレ
book-cover = 全{ $count }問（ヒント・解答付き）
book-hints = ヒント
book-solutions = 解答
book-solution = 解答{ $number }
book-hint = { $singles ->
    [yes] シングルだけで解けます。いちばん見つけにくいのは、残り約{ $open }マスのときの{ $house }の{ $technique-one }です。
   *[no] 残り約{ $open }マスになったら、{ $house }を手がかりに{ $technique-one }を探しましょう。
  }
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
