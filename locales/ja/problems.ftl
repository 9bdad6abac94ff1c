conflict = 盤面がルールに違反しています：{ $repeats-clauses }{ $more ->
    [0] 。
   *[other] 。ほか{ $more }件。
  }
fact-repeats = { $house }の{ $cells-commas }で{ $digit }が重複
fact-repeats-in-clue = { $clue }の{ $cells-commas }で{ $digit }が重複
clue-broken = { $digits }が次の制約に違反しています。{ $clue-says }
more-broken = ほか{ $more }か所でも制約に違反しています。
no-solution = この盤面には解がありません。
cages-miscount = ケージの合計は{ $total }ですが、{ $needed }のはずです。どこかの合計が間違っています。
cages-miscount-in = { $houses }を埋めるケージの合計は{ $total }ですが、{ $needed }のはずです。
cages-so-far = ケージの合計は{ $needed }のうち{ $total }です。{ $left ->
    [0] { "" }
   *[other] 残りは{ $left }マスです。
  }
no-solution-without = { $suspects-or }を取り除けば解があります。
no-solution-two-wrong = この盤面には解がなく、数字を1つ取り除くだけでは直りません。少なくとも2つが間違っています。
no-solution-by-clues = この盤面には解がなく、数字を1つ取り除くだけでは直りません。制約が間違っている可能性があります。
no-solution-within-marks = メモの候補の範囲では、この盤面に解はありません。
misread = この問題には解答が付いていますが、読み取った内容ではその解になりません。ルールの読み落としや読み違いがあるか、付属の解答が誤っているため、確かな答えは出せません。
many-solutions = この問題には解が複数あります。
solutions-differ = そのうち2つの解は、{ $cells-commas }が異なります。
solutions-differ-widely = そのうち2つの解は、{ $cells-commas }のほか{ $more }マスが異なります。
stuck = 許可されたテクニックでは、この問題は解けません。
timeout = 時間切れです。
search-given-up = 解の探索が異常に長く、解がちょうど1つかどうかを確かめられないまま打ち切りました。
timeout-bound = SEレーティングは{ $rating }以上です。

mistakes-somewhere = 盤面に間違いが{ $count }か所あります。
look-at = { $houses }に注目しましょう。
mistakes = 間違いが{ $mistakes-count }か所あります。{ $mistakes-clauses }。
fact-wrong-digit = { $cell }の{ $digit }は間違いです
fact-marks-lack-truth = { $cell }のメモから正解の数字が抜けています
fact-marks-lack = { $cell }のメモには{ $digit }を残しておく必要があります
fact-box-marks-wrong = { $house }の{ $digit }のメモから正解の場所が抜けています
fact-box-marks-lack = { $cell }にも{ $digit }のメモが必要です
mistakes-unplaced = ここまでの数字とメモでは、どの解にもたどり着けません。
marks-fit-boxes = このメモは、ブロックメモ（ブロック内でその数字が入りうる場所）としては正しいです。ただし、マスの全候補を表すマスメモとして書かれており、マスメモとしては正解の数字が抜けています。
as-cell-marks = マスメモのつもりだとします。
