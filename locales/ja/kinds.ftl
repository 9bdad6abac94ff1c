kind-diagonals = 対角線
    .about = { $which ->
        [main] 右下がりの対角線には、各数字が1つずつ入ります。
        [anti] 右上がりの対角線には、各数字が1つずつ入ります。
       *[both] どちらの対角線にも、各数字が1つずつ入ります。
      }
kind-windows = ウィンドウ
    .about = r2c2、r2c6、r6c2、r6c6を左上とする4つのウィンドウには、各数字が1つずつ入ります。
kind-disjoint-groups = 同位置グループ
    .about = 各ブロックの同じ位置にあるマスには、各数字が1つずつ入ります。
kind-anti-knight = アンチナイトのルール
    .about = チェスのナイトの動きで届くマスどうしには、同じ数字は入りません。
kind-anti-king = アンチキングのルール
    .about = 縦・横・斜めに接するマスどうしには、同じ数字は入りません。
kind-cage = { $sum-count ->
    [0] { $first }のケージ
   *[other] { $first }の合計{ $sum }のケージ
  }
    .says = { $sum-count ->
        [0] ケージ（{ $cells-commas }）の中で数字は重複しません。
       *[other] ケージ（{ $cells-commas }）の合計は{ $sum }です。
      }
    .about = ケージの中で数字は重複しません。小さく書かれた数があれば、それが数字の合計です。
    .entry = { $cells-commas }{ $sum-count ->
        [0] { "" }
       *[other] { " " }= { $sum }
      }
kind-odd = 奇数マス
    .says = { $cells-commas }は奇数です。
    .about = 灰色の丸には奇数が入ります。
    .entry = { $cells-commas }
kind-even = 偶数マス
    .says = { $cells-commas }は偶数です。
    .about = 灰色の四角には偶数が入ります。
    .entry = { $cells-commas }
kind-non-consecutive = 非連続のルール
    .says = 縦横に隣り合うマスの差は1になりません。
    .about = 縦横に隣り合うマスの差は1になりません。
kind-thermo = { $first }から始まる温度計
    .says = 温度計（{ $cells-commas }）の数字は、球部から順に大きくなります。
    .about = 温度計の数字は、球部から順に大きくなります。
    .entry = { $cells-commas }
kind-greater = { $cells }の間の不等号
    .says = { $first }は{ $last }より大きい数字です。
    .about = マスの間の不等号は、とがった側が小さい数字です。
    .entry = { $first } > { $last }
kind-arrow = { $first }から伸びる矢印
    .says = 矢印の丸（{ $first }）は、{ $rest-commas }の合計です。
    .about = 矢印上の数字の合計は、丸の中の数字になります。
    .entry = { $first } = { $rest-commas }
kind-white-dot = { $cells }の間の白丸
    .says = 白丸があるので、{ $cells }の差は1です。
    .about = 白丸をはさむ数字の差は1です。
    .entry = { $cells-commas }
kind-black-dot = { $cells }の間の黒丸
    .says = 黒丸があるので、{ $cells }は一方が他方の2倍です。
    .about = 黒丸をはさむ数字は、一方が他方の2倍です。
    .entry = { $cells-commas }
kind-x = { $cells }の間のX
    .says = Xがあるので、{ $cells }の合計は10です。
    .about = Xをはさむ数字の合計は10です。
    .entry = { $cells-commas }
kind-v = { $cells }の間のV
    .says = Vがあるので、{ $cells }の合計は5です。
    .about = Vをはさむ数字の合計は5です。
    .entry = { $cells-commas }
kind-all-dots = 白丸・黒丸をすべて示すルール
    .says = 間に丸のない隣り合うマスは、差が1にも、一方が他方の2倍にもなりません。
    .about = 白丸と黒丸はすべて示されています。それ以外の隣り合うマスは、差が1にも、一方が他方の2倍にもなりません。
kind-all-xv = XとVをすべて示すルール
    .says = 間にXもVもない隣り合うマスの合計は、5にも10にもなりません。
    .about = XとVはすべて示されています。それ以外の隣り合うマスの合計は、5にも10にもなりません。
kind-whisper = { $first }から始まるウィスパー線
    .says = { $first }から{ $last }までのウィスパー線では、隣り合う数字の差は{ $gap }以上です。
    .about = 緑のウィスパー線では、隣り合う数字の差は{ $gap }以上です。
    .entry = { $cells-commas }
kind-renban = { $first }から始まる連番線
    .says = 連番線（{ $cells-commas }）には、連続する数字が順不同で入ります。
    .about = 太い紫の連番線には、連続する数字が重複なく順不同で入ります。
    .entry = { $cells-commas }
kind-palindrome = { $first }から始まる回文線
    .says = { $first }から{ $last }までの回文線は、どちらから読んでも同じ並びです。
    .about = 細い灰色の回文線は、どちらから読んでも同じ並びです。
    .entry = { $cells-commas }
kind-between = { $first }から始まるビトウィーン線
    .says = { $first }から{ $last }までの線上の数字は、両端の数字の間の値です（両端と同じ値は含みません）。
    .about = 2つの丸を結ぶ線上の数字は、丸の中の数字の間の値です（丸と同じ値は含みません）。
    .entry = { $cells-commas }
kind-region-sum = { $first }から始まる等和線
    .says = { $first }から{ $last }までの線は、通るブロックごとの合計が等しくなります。
    .about = 青い等和線は、通るブロックごとの合計が等しくなります。
    .entry = { $cells-commas }
kind-little-killer = { $first }から始まる合計{ $sum }の斜めの並び
    .says = 斜めの並び（{ $cells-commas }）の合計は{ $sum }です。
    .about = 矢印付きの数は、その斜め方向に並ぶ数字の合計です。数字は重複してもかまいません。
    .entry = { $cells-commas } = { $sum }
kind-sandwich = { $first }から始まる合計{ $sum }のサンドイッチ
    .says = { $first }から{ $last }までで、1と{ $size }にはさまれた数字の合計は{ $sum }です。
    .about = 行や列の外の数は、1と{ $size }にはさまれた数字の合計です。
    .entry = { $first }～{ $last } = { $sum }
kind-quadruple = { $first }のクアドラプル
    .says = クアドラプルにより、{ $cells-commas }には{ $digits-commas }が含まれます。
    .about = 小さな丸の中の数字は、それを囲む4マスのどこかに入ります。
    .entry = { $cells-commas }に{ $digits-commas }
region-numbers = 各領域の最初のマスは、番号順に{ $cells-commas }です。

lettered-pieces = 同じ小さな英字の付いた部分は、合わせて1つのケージまたは領域です。
rules-houses = 各行、各列、{ $jigsaw ->
    [yes] 太線で囲まれた各領域
   *[no] 各ブロック
  }に、1から{ $size }までの数字が1つずつ入ります。
rules-about = { $kind-about }
rules-listed = { $kind-about }{ $clues-count ->
    [0] { "" }
   *[other] { $clues-clauses-entry }。
  }
cage-can-be = { $combinations-count ->
    [0] 入力済みの数字を使うと、異なる{ $count }個の数字で合計{ $sum }は作れません。
   *[other] { $count }マスで合計{ $sum }：{ $combinations-commas }
  }
