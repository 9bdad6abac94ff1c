clue-says = { $clue-says }
stretches = { $clue }では、{ $cells-commas }の合計と、{ $others-commas }の合計が等しくなります。
needs-digit-result = その置き場所をなくしてしまうマスには入らないので、{ $result-polite }。
needs-digits = つまり、{ $cells-or }に{ $digits-commas }が入ります。
can-only-be = 候補から、{ $cells-commas }は{ $sets-or }だけです。
as-it-is = ここで、{ $facts-commas }。
likewise = ほかの候補も同じように消えます。
clue-through = { $cell }を通る{ $clue }
fact-left = { $cells-commas }は{ $digits-or }{ $others-count ->
    [0] { "" }
   *[other] 、{ $others-commas }
  }
    .polite = { $cells-commas }は{ $digits-or }{ $others-count ->
        [0] { "" }
       *[other] 、{ $others-commas }
      }です
cells-left = { $cells-commas }は{ $digits-or }
fact-none-is = どのマスにも{ $digits-commas }は入らない
fact-fit-only = { $digits-commas }は{ $cells-commas }にしか入らない
fact-fit-of-those = そのうち{ $digits-commas }が入るのは{ $cells-commas }だけ
fact-it-has = { $digits-commas }がすでに入っている

fact-at-least = { $cell }は{ $digit }以上
    .polite = { $cell }は{ $digit }以上です
    .te = { $cell }は{ $digit }以上で
fact-at-most = { $cell }は{ $digit }以下
    .polite = { $cell }は{ $digit }以下です
    .te = { $cell }は{ $digit }以下で
fact-no-way = { $clue }を満たせなくなります

## Sums. The `.te` of these facts ends in で, so あるため can follow a list of them.

fact-make = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }
    .polite = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }です
    .te = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }で
fact-make-more = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $others-commas }{ $others-count ->
        [1] { "" }
       *[other] の合計
      }{ $sum ->
        [0] と同じ値
       *[other] より{ $sum }大きい値
      }
    .polite = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $others-commas }{ $others-count ->
        [1] { "" }
       *[other] の合計
      }{ $sum ->
        [0] と同じ値
       *[other] より{ $sum }大きい値
      }です
    .te = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $others-commas }{ $others-count ->
        [1] { "" }
       *[other] の合計
      }{ $sum ->
        [0] と同じ値
       *[other] より{ $sum }大きい値
      }で
fact-make-up = { $cell }がその差にあたる
    .polite = { $cell }がその差にあたります
    .te = { $cell }がその差にあたり
fact-make-at-least = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }以上
    .polite = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }以上です
    .te = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }以上で
fact-make-at-most = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }以下
    .polite = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }以下です
    .te = { $cells-commas }{ $cells-count ->
        [1] { "" }
       *[other] の合計
      }は{ $sum }以下で
sum-left = { $filled-commas }が決まっているので、{ $fact-polite }。
combinations = { $count-word }マスで合計{ $sum }になる組み合わせは、{ $combinations-or }です。
combinations-without = 使用済みの{ $digits-commas }を除くと、{ $count-word }マスで合計{ $sum }になる組み合わせは、{ $combinations-or }です。
combinations-left = { $facts-commas }。そのため、合計{ $sum }になるのは{ $combinations-or }だけです。
only-place = { $digit }が入るのは{ $cell }だけです。
would-leave = { $victim }だと{ $others-commas }は{ $rests-or }になります。しかし、{ $facts-commas }。
would-not-fit = { $victims-or }だと残りが埋まりません。理由：{ $facts-commas }。
would-make = { $victim }だと、{ $cells-commas }{ $sums-count ->
    [0] で数字が重複します。
   *[other] の合計は{ $sums-or }で、{ $wanted-or }になりません。
  }
make-only = { $cells-commas }で作れる値は{ $sums-or }だけです。
bound = { $facts-commas-te }あるため、{ $fact-polite }。

## The rule of 45

innies = { $houses }の合計{ $sum }のうち、中に収まるケージは{ $cages }なので、{ $fact-polite }。
outies = { $houses }を覆うケージの合計は{ $cages }で、{ $houses }の合計は{ $sum }なので、はみ出した{ $fact-polite }。
innies-and-outies = { $houses }の数字の合計は{ $sum }です。そこにかかるケージの合計は{ $cages }ですが、{ $innies-commas }を含まず、{ $outies-commas }にはみ出しています。したがって、{ $fact-polite }。
hidden-again = { $houses }から先ほど求めたとおり、{ $fact-polite }。
as-cages = 合計を示す制約は、どれもケージとみなします。
hidden-cage = { $cell }の隠れケージ（合計{ $sum }）
implied-sum = { $houses }での45の法則（{ $fact }）

## Lines, dots and outside clues

partners-none = { $digits-commas }とその関係になる数字はありません。
along-the-line = { $facts-commas }。これを線に沿ってたどります。
partners-barred = { $cell }は{ $digits-or }なので、{ $others-commas }に{ $barred-commas }は入りません。
partners-left = { $cell }は{ $digits-or }なので、{ $others-commas }には{ $partners-or }しか入りません。
thermo-room = { $count }マスの温度計では、最初のマスは{ $most }以下、最後のマスは{ $count }以上です。
thermo-held = { $facts-commas-te }、どのマスも手前のマスより1以上大きくなります。
between-end = もし{ $cell }が{ $digits-or }なら、反対の端がどの数字でも線全体を埋められません。
between-line = 両端の数字は{ $least }以上{ $most }以下です。
renban-runs = { $facts-count ->
    [0] 連番は{ $runs-or }です。
   *[other] { $facts-commas }。そのため、連番は{ $runs-or }だけです。
  }
sandwich-empty = したがって、1と{ $size }は隣り合います。
sandwich-fillings = 間に入るのは{ $combinations-or }だけです。
sandwich-lengths = それには{ $counts-or }マスが必要です。
sandwich-outside = 外側の数字の合計は{ $rest }です。
sandwich-cramped = { $cells-commas }はどちら側にも余地がないので、どちらも入りません。
sandwich-lonely = { $cells-or }が{ $digit }なら{ $partners-or }に{ $other }が必要ですが、そこには入りません。
sandwich-unfit = { $cells-or }が{ $digits-or }だと、間の合計を{ $sum }にして残りも埋めることができません。
sandwich-ends = 1と{ $size }の位置は{ $ends-or }だけです。

## Ways that clash

harm-cell = { $cell }の候補（{ $digits-commas }）がすべてなくなります
harm-clue = { $cells-count ->
    [0] { "" }
   *[other] { $cells-commas }から{ $digits-commas }が消えて、
  }{ $clue }{ $sets-count ->
    [0] { "" }
   *[other] （{ $sets-or }）
  }を満たせなくなります
harm-place = { $house }に{ $digit }の入る場所（{ $cells-or }）がなくなります
harm-cells = { $cells-commas }に{ $digits-commas }しか残りません
conflict-narrowed = { $supposed }と仮定すると、{ $facts-commas }となります。
conflict-supposed = { $supposed }だと、{ $cells-commas }は{ $sets-or }になります。
conflict-that = すると、{ $harms-or }。
conflict-sets = { $sets-or }だと、{ $harms-or }。
conflict-left = 残るのは{ $sets-or }です。

## Clues within chains

link-by-clue = { $clue }により、「{ $held }」と「{ $other }」は両立しません。
now-by-clue = { $facts-count ->
    [0] { $clue }により、{ $result-polite }。
   *[other] ここで{ $facts-commas-te }、その結果、{ $clue }により{ $result-polite }。
  }
now-no-way = { $facts-count ->
    [0] しかし、{ $clue }を満たせません。
   *[other] ここで{ $facts-commas-te }、その結果、{ $clue }を満たせなくなります。
  }

## Lessons

technique-odd-even = 奇数・偶数
    .within = 奇数・偶数
    .one = 奇数・偶数マスによる絞り込み
    .look-for = 灰色の丸または四角。
    .why = 丸には奇数、四角には偶数が入るので、そのマスの候補の半分を一度に除外できます。

technique-clue-bounds = 制約の上限・下限
    .within = 制約の上限・下限
    .one = 制約の上限・下限
    .look-for = 温度計、矢印、不等号、合計。各マスの最小値と最大値を考えます。長い温度計、長い矢印、極端な合計ほど多くのことがわかります。
    .why = ほかのマスをできるだけ小さくするとこのマスの上限がわかり、できるだけ大きくすると下限がわかります。その範囲外の候補は除外できます。
    .also-called = 最小・最大、Clue Bounds、Min-Max

technique-clue-pairs = 制約のペア
    .within = 制約のペア
    .one = 制約のペア
    .look-for = 白丸・黒丸、X、V、線、隣接ルールのいずれかで結ばれた2マスと、もう一方のマスに相手がいない候補。
    .why = どちらのマスにも数字が入り、その2つは制約を満たす必要があります。たとえば5、7、9には半分や2倍になる数字がないので、黒丸の隣には入りません。
    .also-called = Clue Pairs、Kropki Pairs

technique-cage-combinations = ケージの組み合わせ
    .within = ケージの組み合わせ
    .one = 組み合わせの少ないケージ
    .look-for = マスの数のわりに合計がとても小さいか大きいケージ、またはほぼ埋まったケージ。残りの合計を作れる、異なる数字の組み合わせを書き出します。
    .why = ケージにはそのどれかが入るので、どの組み合わせにもない数字は除外できます。たとえば2マスで合計17なら8と9です。ほかのマスと合わせて組み合わせを完成できない候補も除外できます。
    .also-called = 和の分解、Cage Combinations、Killer Combinations

technique-clue-combinations = 制約の組み合わせ
    .within = 制約の組み合わせ
    .one = 埋め方の少ない制約
    .look-for = 埋め方が残り少ない連番線、サンドイッチ、クアドラプル、合計。
    .why = 制約はそのどれかの埋め方で満たされるので、どの埋め方にも使われない候補は除外できます。
    .also-called = Clue Combinations

technique-rule-of-45 = 45の法則
    .within = 45の法則
    .one = 45の法則が使える形
    .look-for = 行・列・ブロック（隣り合う複数でも可）で、ケージで埋め残すマス（イニー）か、ケージがはみ出すマス（アウティー）が3マス以内のもの。
    .why = ユニットには1から9が入るので、合計は45です。これとケージの合計との差が余ったマスの合計になり、それらのマスをもう1つのケージのように扱えます。
    .also-called = 45ルール、イニー、アウティー、Rule of 45、Innies、Outies

technique-cage-digit = ケージの必須数字
    .within = ケージの必須数字
    .one = ケージの必須数字
    .look-for = どの組み合わせにも同じ数字が含まれるケージやイニー。たとえば3マスで合計8なら、必ず1を含みます。
    .why = その数字はケージのどこかに入るので、ケージ内の入る場所がすべて見えるマスには入りません。
    .also-called = Cage Digit、Cage Pointing

technique-clue-digit = 制約の必須数字
    .within = 制約の必須数字
    .one = 制約の必須数字
    .look-for = ある数字なしでは満たせない線、白丸・黒丸、クアドラプル。たとえば5マスの連番線は、必ず5を含みます。
    .why = その数字は制約のマスのどこかに入るので、その入る場所がすべて見えるマスには入りません。
    .also-called = Clue Digit、Clue Pointing

technique-clue-conflict = 制約の衝突
    .within = 制約の衝突
    .one = 制約の衝突
    .look-for = 小さなケージなどの制約と、その近くで同じ数字のどれかを必要とするマスやケージ。合計5のケージは1+4か2+3なので、その全体が見えるケージに1と2が同時に入ることはありません。
    .why = 近くのマスやケージを埋められなくする埋め方は不可能です。そのような埋め方でしか使われない候補は除外できます。
    .also-called = ケージの衝突、Clue Conflict、Conflicting Combinations

technique-extended-rule-of-45 = 拡張45の法則
    .within = 拡張45の法則
    .one = 拡張45の法則が使える形
    .look-for = イニーやアウティーが4マス以上あるか、その両方があり、合計や差が極端なユニット。
    .why = ユニットの合計もケージの合計もわかっています。その差はイニーからアウティーを引いた値に等しいので、各マスの範囲が絞られ、組み合わせがわずかになることもあります。
    .also-called = Extended Rule of 45、Innie-Outie Difference
