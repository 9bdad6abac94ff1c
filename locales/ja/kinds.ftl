kind-diagonals = 対角線
    .about = { $which ->
        [main] 右下がりの対角線には、各数字が1つずつ入ります。
        [anti] 右上がりの対角線には、各数字が1つずつ入ります。
       *[both] どちらの対角線にも、各数字が1つずつ入ります。
      }
    .title = { $which ->
        [main] 右下がりの
        [anti] 右上がりの
       *[both] { "" }
      }対角線
kind-windows = ウィンドウ
    .about = r2c2、r2c6、r6c2、r6c6を左上とする4つのウィンドウには、各数字が1つずつ入ります。
    .title = ウィンドウ
kind-disjoint-groups = 同位置グループ
    .about = 各ブロックの同じ位置にあるマスには、各数字が1つずつ入ります。
    .title = ポジション
kind-anti-knight = アンチナイトのルール
    .about = チェスのナイトの動きで届くマスどうしには、同じ数字は入りません。
    .title = アンチナイト
kind-anti-king = アンチキングのルール
    .about = 縦・横・斜めに接するマスどうしには、同じ数字は入りません。
    .title = アンチキング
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
    .title = ケージ
kind-odd = 奇数マス
    .says = { $cells-commas }は奇数です。
    .about = 灰色の丸には奇数が入ります。
    .entry = { $cells-commas }
    .title = 奇数
kind-even = 偶数マス
    .says = { $cells-commas }は偶数です。
    .about = 灰色の四角には偶数が入ります。
    .entry = { $cells-commas }
    .title = 偶数
kind-non-consecutive = 非連続のルール
    .says = 縦横に隣り合うマスの差は1になりません。
    .about = 縦横に隣り合うマスの差は1になりません。
    .title = 非連続
kind-thermo = { $first }から始まる温度計
    .says = 温度計（{ $cells-commas }）の数字は、球部から順に大きくなります。
    .about = 温度計の数字は、球部から順に大きくなります。
    .entry = { $cells-commas }
    .title = 温度計
kind-greater = { $cells }の間の不等号
    .says = { $first }は{ $last }より大きい数字です。
    .about = マスの間の不等号は、とがった側が小さい数字です。
    .entry = { $first } > { $last }
    .title = 不等号
kind-arrow = { $first }から伸びる矢印
    .says = { $head-count ->
        [1] 矢印の丸（{ $first }）は、{ $rest-commas }の合計です。
       *[other] { $head-commas }が表す数は、{ $rest-commas }の合計です。
      }
    .about = { $head-count ->
        [1] 矢印上の数字の合計は、丸の中の数字になります。
       *[other] 矢印上の数字の合計は、長丸の中を左または上から読んだ数になります。
      }
    .entry = { $head-commas } = { $rest-commas }
    .title = 矢印
kind-white-dot = { $cells }の間の白丸
    .says = 白丸があるので、{ $cells }の差は1です。
    .about = 白丸をはさむ数字の差は1です。
    .entry = { $cells-commas }
    .title = 白丸
kind-black-dot = { $cells }の間の黒丸
    .says = 黒丸があるので、{ $cells }は一方が他方の2倍です。
    .about = 黒丸をはさむ数字は、一方が他方の2倍です。
    .entry = { $cells-commas }
    .title = 黒丸
kind-x = { $cells }の間のX
    .says = Xがあるので、{ $cells }の合計は10です。
    .about = Xをはさむ数字の合計は10です。
    .entry = { $cells-commas }
    .title = X
kind-v = { $cells }の間のV
    .says = Vがあるので、{ $cells }の合計は5です。
    .about = Vをはさむ数字の合計は5です。
    .entry = { $cells-commas }
    .title = V
kind-all-dots = 白丸・黒丸をすべて示すルール
    .says = 間に丸のない隣り合うマスは、{ $which ->
        [white] 差が1になりません。
        [black] 一方が他方の2倍になりません。
       *[both] 差が1にも、一方が他方の2倍にもなりません。
      }
    .about = { $which ->
        [white] 白丸はすべて示されています。丸のない隣り合うマスは、差が1になりません。
        [black] 黒丸はすべて示されています。丸のない隣り合うマスは、一方が他方の2倍になりません。
       *[both] 白丸と黒丸はすべて示されています。それ以外の隣り合うマスは、差が1にも、一方が他方の2倍にもなりません。
      }
    .title = { $which ->
        [white] 白丸
        [black] 黒丸
       *[both] 丸
      }をすべて表示
kind-all-xv = XとVをすべて示すルール
    .says = 間にXもVもない隣り合うマスの合計は、{ $which ->
        [x] 10には
        [v] 5には
       *[both] 5にも10にも
      }なりません。
    .about = { $which ->
        [x] Xはすべて示されています。それ以外の隣り合うマスの合計は、10になりません。
        [v] Vはすべて示されています。それ以外の隣り合うマスの合計は、5になりません。
       *[both] XとVはすべて示されています。それ以外の隣り合うマスの合計は、5にも10にもなりません。
      }
    .title = { $which ->
        [x] X
        [v] V
       *[both] XとV
      }をすべて表示
kind-whisper = { $first }から始まるウィスパー線
    .says = { $first }から{ $last }までのウィスパー線では、隣り合う数字の差は{ $gap }以上です。
    .about = { $tone ->
        [orange] オレンジ
       *[green] 緑
      }のウィスパー線では、隣り合う数字の差は{ $gap }以上です。
    .entry = { $cells-commas }
    .title = ウィスパー線（差{ $gap }以上）
kind-renban = { $first }から始まる連番線
    .says = 連番線（{ $cells-commas }）には、連続する数字が順不同で入ります。
    .about = 太い紫の連番線には、連続する数字が重複なく順不同で入ります。
    .entry = { $cells-commas }
    .title = 連番線
kind-palindrome = { $first }から始まる回文線
    .says = { $first }から{ $last }までの回文線は、どちらから読んでも同じ並びです。
    .about = 細い灰色の回文線は、どちらから読んでも同じ並びです。
    .entry = { $cells-commas }
    .title = 回文線
kind-between = { $first }から始まるビトウィーン線
    .says = { $first }から{ $last }までの線上の数字は、両端の数字の間の値です（両端と同じ値は含みません）。
    .about = 2つの丸を結ぶ線上の数字は、丸の中の数字の間の値です（丸と同じ値は含みません）。
    .entry = { $cells-commas }
    .title = ビトウィーン線
kind-region-sum = { $first }から始まる等和線
    .says = { $first }から{ $last }までの線は、通るブロックごとの合計が等しくなります。
    .about = 青い等和線は、通るブロックごとの合計が等しくなります。
    .entry = { $cells-commas }
    .title = ブロック和の線
kind-little-killer = { $first }から始まる合計{ $sum }の斜めの並び
    .says = 斜めの並び（{ $cells-commas }）の合計は{ $sum }です。
    .about = 矢印付きの数は、その斜め方向に並ぶ数字の合計です。数字は重複してもかまいません。
    .entry = { $cells-commas } = { $sum }
    .title = リトルキラー
kind-sandwich = { $first }から始まる合計{ $sum }のサンドイッチ
    .says = { $first }から{ $last }までで、1と{ $size }にはさまれた数字の合計は{ $sum }です。
    .about = 行や列の外の数は、1と{ $size }にはさまれた数字の合計です。
    .entry = { $first }～{ $last } = { $sum }
    .title = サンドイッチ
kind-quadruple = { $first }のクアドラプル
    .says = クアドラプルにより、{ $cells-commas }には{ $digits-commas }が含まれます。
    .about = 小さな丸の中の数字は、それを囲む4マスのどこかに入ります。
    .entry = { $cells-commas }に{ $digits-commas }
    .title = クアドラプル
kind-difference = { $cells }の間の差{ $value }
    .title = 差
    .says = 丸があるので、{ $cells }の差は{ $value }です。
    .about = 数の入った白丸の両側の数字の差は、その数になります。
    .entry = { $cells-commas }: { $value }
kind-ratio = { $cells }の間の比{ $value }
    .title = 比
    .says = 丸があるので、{ $cells }の一方は他方の{ $value }倍です。
    .about = 数の入った黒丸の両側では、一方が他方のその数倍です。
    .entry = { $cells-commas }: { $value }
kind-sum = { $first }の合計{ $sum }
    .title = 合計
    .says = { $cells-commas }の合計は{ $sum }です。
    .about = 紫の数の両側の2マス、または点線の枠内のマスの合計は、その数になります。数字は重複できます。
    .entry = { $cells-commas } = { $sum }
kind-equal-sums = { $first }から始まる等しい合計
    .title = 等しい合計
    .says = { $groups-commas }は、合計がすべて同じです。
    .about = =の後の印が同じ枠は、合計が同じです。
    .entry = { $groups-commas }
kind-slow-thermo = { $first }から始まるスロー温度計
    .title = スロー温度計
    .says = { $first }から{ $last }までのスロー温度計は下がらないので、互いに見える2マスの間では必ず上がります。
    .about = 水色のスロー温度計では、球から先へ、数字は増えるか同じままです。
    .entry = { $cells-commas }
kind-double-arrow = { $first }から始まるダブルアロー
    .title = ダブルアロー
    .says = ダブルアローの両端{ $first }と{ $last }の合計は、{ $inner-commas }の合計と同じです。
    .about = ピンクのダブルアロー上の数字の合計は、両端の丸の合計になります。
    .entry = { $cells-commas }
kind-zipper = { $first }から始まるジッパー線
    .title = ジッパー線
    .says = { $first }から{ $last }までのジッパー線では、中央から等距離の2マスの合計はどれも同じです。
    .about = 薄紫のジッパー線では、中央の点から等距離の2マスの合計はどれも同じで、中央にマスがあればその数字になります。
    .entry = { $cells-commas }
kind-ten-line = { $first }から始まる{ $sum }の線
    .title = { $sum }の線
    .says = { $first }から{ $last }までの線は、合計が{ $sum }の区間に分けられます。
    .about = 茶色の線は、合計が{ $sum }の区間に分けられます。
    .entry = { $cells-commas }
kind-entropic = { $first }から始まるエントロピー線
    .title = エントロピー線
    .says = { $first }から{ $last }までのエントロピー線では、{ $classes-commas }の組が順に現れます。
    .about = 桃色のエントロピー線では、連続する3マスに{ $classes-commas }から1つずつ入ります。
    .entry = { $cells-commas }
kind-modular = { $first }から始まるモジュラー線
    .title = モジュラー線
    .says = { $first }から{ $last }までのモジュラー線では、{ $classes-commas }の組が順に現れます。
    .about = 青緑のモジュラー線では、連続する3マスに{ $classes-commas }から1つずつ入ります。
    .entry = { $cells-commas }
kind-parity-line = { $first }から始まる偶奇線
    .title = 偶奇線
    .says = { $first }から{ $last }までの線では、奇数と偶数が交互に並びます。
    .about = 赤の偶奇線では、奇数と偶数が交互に並びます。
    .entry = { $cells-commas }
kind-nabner = { $first }から始まるナブナー線
    .title = ナブナー線
    .says = ナブナー線（{ $cells-commas }）では、どの2つの数字も差が2以上です。
    .about = 金色のナブナー線には、同じ数字も連続する数字も入りません。
    .entry = { $cells-commas }
kind-counting-circles = カウント丸
    .title = カウント丸
    .says = { $cells-count }個の丸に入る数字は、ちょうどその個数の丸に入ります。
    .about = 細い丸の中の数字は、その数字が入る丸の個数を表します。
    .entry = { $cells-commas }
kind-indexer = インデックスのマス
    .title = { $which ->
        [row] 行
       *[both] 列
      }インデックス
    .says = { $which ->
        [row] 青いマスは、その列で自分の行番号が入る行を示します。
       *[both] 赤いマスは、その行で自分の列番号が入る列を示します。
      }
    .about = { $which ->
        [row] 青いマスは列のインデックスです。r1c2が3なら、r3c2は1です。
       *[both] 赤いマスは行のインデックスです。r2c1が3なら、r2c3は1です。
      }
    .entry = { $cells-commas }
kind-x-sum = { $first }からのXサム{ $sum }
    .title = Xサム
    .says = { $first }から{ $last }へ向かって、{ $first }の数字と同じ個数の数字の合計は{ $sum }です。
    .about = 外側の丸囲みの数は、その側から最初のX個の数字の合計です。Xは最初の数字です。
    .entry = { $first }から{ $last } = { $sum }
kind-skyscraper = { $first }のビルのヒント{ $value }
    .title = ビルディング
    .says = { $first }から{ $last }へ向かって、手前のどれよりも大きい数字は{ $value }個です。
    .about = 外側のビルの数は、その側から見て、手前のどれよりも大きい数字の個数です。
    .entry = { $first }から{ $last } = { $value }
kind-numbered-room = { $first }の部屋番号{ $value }
    .title = 部屋番号
    .says = { $first }から{ $last }へ数えて、{ $first }は{ $value }が何番目にあるかを示します。
    .about = 外側の四角囲みの数は、その側からN番目の数字です。Nは最初の数字です。
    .entry = { $first }から{ $last } = { $value }
kind-table = { $first }の表
    .title = 表
    .says = { $ways-count ->
        [0] { $cells-commas }は、表にある並びのどれかです。
       *[other] { $cells-commas }は、この順で{ $ways-or }です。
      }
    .about = 表のマスには、表にある並びのどれかが入ります。
    .entry = { $cells-commas }
kind-count = { $kind-title }{ $count ->
    [0] { "" }
   *[other] { " " }({ $count })
  }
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
