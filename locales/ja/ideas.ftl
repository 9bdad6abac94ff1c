## The opening step

opening = まず、それぞれの制約だけで分かることを書き込みます。
opening-cages = ケージについて、{ $cages-commas }。
opening-cage = { $cells-commas }の{ $sum }は{ $combinations-or }
opening-cage-lacks = { $cells-commas }の{ $sum }は{ $digits-commas }以外
two-partners = 線上の両隣が互いに見えるマスには異なる相手が2つ必要ですが、{ $digits-commas }の相手は1つだけです。

## Counting some digits in a house

count-lacks = { $class ->
    [odd] { $house }に足りない奇数、{ $digits-commas }を数えます。
    [even] { $house }に足りない偶数、{ $digits-commas }を数えます。
   *[other] { $house }の{ $digits-commas }を数えます。
  }
count-group = { $cells-commas }（{ $clue }）{ $sets-count ->
    [0] には
   *[other] は{ $sets-or }なので
  }、そのうち{ $at_most ->
    [yes] 多くても
   *[no] 少なくとも
  }{ $count }個が入ります。
count-bound = { $cells-commas }にはそれ以外の数字が入りません。
count-places = { $cells-count ->
    [0] { $groups-commas }の外には入る場所がありません。
   *[other] { $groups-commas }の外で入る場所は{ $cells-commas }だけです。
  }
count-rest = { $is_hidden ->
    [yes] その場所はすべて必要です。
   *[no] ほかのマスの分は残りません。
  }
count-held = { $cells-commas }（{ $clue }）に入るのは{ $count ->
    [0] 0個
   *[other] { $at_least ->
        [yes] 少なくとも
       *[no] 多くても
      }{ $count }個
  }{ $sets-count ->
    [0] です
   *[other] で、{ $sets-or }になります
  }。

## Coloring by low and high, or by odd and even

fact-of-class = { $cells-commas }は{ $class ->
    [low] 小さい数字
    [high] 大きい数字
    [odd] 奇数
   *[even] 偶数
  }
polarity = { $class ->
    [low] { $clues }では、小さい数字（{ $one-commas }）と大きい数字（{ $other-commas }）が交互に並びます。
   *[odd] { $clues }により、1マスが決まれば、ほかのマスが奇数（{ $one-commas }）か偶数（{ $other-commas }）かも決まります。
  }
polarity-house = { $supposed }だと仮定すると、{ $house }に{ $digits-or }のマスが{ $count }個必要になります（{ $cells-commas }{ $pairs-count ->
    [0] { "" }
   *[other] 、{ $pairs-commas }
  }）。
one-of-pair = { $cells }の一方
polarity-clue = { $supposed }だと仮定すると、{ $harm }。
polarity-right = したがって逆で、{ $right-commas }です。

## Equal cells

equal-by-clue = { $clue }により、{ $cell }と{ $twin }は同じ数字です。
equal-by-pairs = { $cells-commas }はどれも{ $digits-or }で、隣どうしが見えています。数字が交互になるので、{ $cell }と{ $twin }は同じです。
fact-in-view = { $cells-commas }は見えているので不可
fact-barred = { $cells-commas }は{ $cause }により不可
its-twin = 同じ数字の{ $cell }
equal-by-house = { $cell }の数字は{ $house }のどこに入るでしょうか。{ $facts-count ->
    [0] 空いているのは{ $twin }だけ
   *[other] { $facts-commas }。残るのは{ $twin }だけ
  }なので、この2マスは同じ数字です。
fact-share-none = { $cells-commas }は共通の候補がないので不可
equal-share = 共通の候補だけが残るので、{ $result-polite }。
equal-locked = { $house }で{ $digit }が入るのは{ $cells-or }だけです。同じ数字のマスを1つと見なすと、{ $victims-commas }からそのすべてが見えるので、{ $result-polite }。
map-holders = { $holders-commas }には、それぞれ{ $digit }が入ります。
map-ways = その{ $digit }の置き方は{ $ways-or }だけです。どの場合にも{ $digit }が見えるマスには入らないので、{ $result-polite }。

## Clues that are filled together

shape = { $clues-commas }をまとめて考えます{ $cells-count ->
    [0] { "" }
   *[other] （{ $cells-commas }）
  }。
shape-ways = 候補から、{ $cells-commas }は順に{ $ways-or }のどれかです。
shape-sets = 候補から、{ $parts }は{ $choices-or }のどれかです。
shape-beside = どの場合も{ $digits-commas }が近くのマスから見える位置に入るので、{ $result-polite }。

## Sums that are added together

bounds-terms = { $added-commas }を足{ $subtracted-count ->
    [0] します
   *[other] し、{ $subtracted-commas }を引きます
  }{ $terms-count ->
    [0] { "" }
   *[other] （{ $terms }）
  }。
cages-at = { $cells-commas }のケージ
equal-stretches = 合計が等しい{ $cells-commas }と{ $others-commas }
bounds-left = 打ち消し合うマス{ $has_digits ->
    [yes] と埋まったマス
   *[no] { "" }
  }を除くと、{ $sum }は{ $total }です。
fact-rises = { $cell }は{ $other }より{ $sum }以上大きい
counted-times = { $fact }（{ $times }回分）
bounds-spare = 一方、{ $facts-commas }。全体で{ $at_most ->
    [yes] 多くても
   *[no] 少なくとも
  }{ $terms }なので、{ $spare ->
    [0] どの組も限界ちょうどです。
   *[other] どの組も限界から{ $spare }以内です。
  }

## Lessons

technique-first-marks = 最初のメモ
    .within = 最初のメモ
    .one = 最初のメモ
    .look-for = 数字を入れる前から多くが分かる制約。合計が極端なケージ、長い温度計や矢印、黒丸、ウィスパーの線など。
    .why = 盤面のほかの部分にかかわらず、制約のどの埋め方にも使えない数字があります。2マスで17なら8と9です。これは暗記して、まとめて書き込みます。
    .also-called = cage table

technique-sandwich-geometry = サンドイッチの配置
    .within = サンドイッチの配置
    .one = サンドイッチの配置
    .look-for = とても小さいか、とても大きいサンドイッチの合計。何マス必要かを考え、1と9の位置を2つずつ試します。
    .why = 合計から1と9の間隔が分かるので、その間隔で相手が入らない位置は使えません。外側のマスの合計は、35からその合計を引いた値です。
    .also-called = crusts

technique-digit-count = 数字の数え上げ
    .within = 数字の数え上げ
    .one = 数字の数え上げ
    .look-for = ユニットに足りないいくつかの数字と、それを必ず使う、またはあまり使えない制約。合計5のケージは1+4か2+3なので、1と2のどちらかを含みます。
    .why = それらの数字はユニットに1回ずつ入ります。いくつかの制約とマスですべて使い切るなら、ほかのマスには入りません。場所が少なければ、どの場所も自分の分を引き受けます。
    .also-called = killer pair、hidden killer pair、killer triple

technique-polarity = 大小の交互
    .within = 大小の交互
    .one = 大小の交互
    .look-for = 大小がまだ分からないウィスパーの線。マスを交互に色分けし、ユニットごとに色を数えます。
    .why = 線上の隣どうしは差が大きいので、一方は小さく、他方は大きい数字です。ユニットにはそれぞれ4つしかないので、5つ目が必要になる色分けは誤りで、逆が正解です。
    .also-called = whisper coloring

technique-parity = 偶奇の数え上げ
    .within = 偶奇の数え上げ
    .one = 偶奇の数え上げ
    .look-for = 1つのユニットの中で、奇数や偶数を必ず使う白丸・V・合計。
    .why = 白丸とVは奇数と偶数を、Xは同じ偶奇をつなぎます。ユニットの偶数は4つ、奇数は5つなので、1行に白丸が4つあれば残りのマスは奇数です。
    .also-called = odd-even count

technique-equal-cells = 同じ数字のマス
    .within = 同じ数字のマス
    .one = 同じ数字のマス
    .look-for = 回文の対になるマス。または、どの数字であっても近くのユニットで入る場所が1つしかないマス。
    .why = 同じ数字のマスには共通の候補だけが残り、一方から見えるマスは他方からも見えます。
    .also-called = clones、twins

technique-linked-clues = つながった制約
    .within = つながった制約
    .one = つながった制約
    .look-for = 同じマスで接して小さな形を作る丸・X・線・合計。その埋め方を書き出します。黒丸でつながった同じ行の3マスは、1-2-4か2-4-8、またはその逆順です。
    .why = 制約をまとめると、埋め方はずっと少なくなります。どの埋め方にもない候補と、どの埋め方でも消える近くの候補を除外できます。
    .also-called = dot chain

technique-combined-cages = ケージの組み合わせ
    .within = ケージの組み合わせ
    .one = ケージの組み合わせ
    .look-for = 組み合わせの少ないケージなどの制約と、同じ数字をいくつか持つ隣の制約やマス。
    .why = 2つで同じ数字は使えないので、両立する組み合わせは少数です。そのすべてにある数字はそこに固定され、どれにもない数字は消えます。
    .also-called = combo

technique-joint-bounds = 合算の最小最大
    .within = 合算の最小最大
    .one = 合算の最小最大
    .look-for = マスが互いに見える矢印やケージ。制約を足し合わせ、マスを組に分け直して、各組の最小値を考えます。
    .why = 互いに見えるマスは異なる数字なので、同じブロックにある2マスの矢印2本の合計は6ではなく10以上です。一方の最小値が他方の最大値に近ければ、どの組も限界の近くにとどまります。
    .also-called = joint min-max

technique-house-sums = ユニットの合計
    .within = ユニットの合計
    .one = ユニットの合計
    .look-for = ケージや矢印などの合計でほとんど覆われた、いくつかの行・列・ブロック。隣り合っていなくてもかまいません。
    .why = ユニットの合計は45です。分かっている合計を引くと、残りのマスの合計が決まります。それが最小値か最大値に近ければ、どのマスも限界の近くです。

technique-set-equivalence = 集合の一致
    .within = 集合の一致
    .one = 集合の一致
    .look-for = いくつかの行と、同じ数の列かブロック。共通のマスを除き、残りの大部分が制約で覆われているかを見ます。
    .why = どちらの側にも各数字が同じ回数だけ入るので、残った部分の数字も合計も同じです。ケージ・矢印・温度計から、わずかに残るマスの範囲が絞られます。
    .also-called = SET、Phistomefel ring

technique-digit-map = 数字の配置図
    .within = 数字の配置図
    .one = 数字の配置図
    .look-for = いくつかのユニットや、その数字を必ず含む制約の中で、場所が少ない1つの数字。場所どうしがナイトやキングの動きで見えていてもかまいません。置き方を書き出します。
    .why = そのどれかが正しいので、どの置き方でもその数字が見えるマスには入りません。制約もベースにできるフィッシュです。
    .also-called = clue fish、quadruple X-wing
