# This translation is model-written, and no native speaker has reviewed it.
#
# Glossary
#   row = 行, column = 列, box = ブロック, house = ユニット, line = ライン, region = 領域, band = バンド
#   cell = マス, grid = 盤面, puzzle = 問題, digit = 数字, given = 初期数字, solution = 解
#   candidate = 候補, pencil mark = メモ, remove = 除外, place = 確定, see = 見える
#   technique = テクニック, step = ステップ, cost = コスト, guess = 仮置き, suppose = 仮定
#   hidden single = 隠れシングル, naked single = 裸のシングル, naked pair = 2国同盟, hidden pair = 隠れ2国同盟
#   strong link = 強リンク, weak link = 弱リンク, chain = チェーン, fin = フィン, base = ベース, cover = カバー
#   clue (of a variant) = 制約, cage = ケージ, rule of 45 = 45の法則, extra candidate = 追加候補
#
# A fact's value is a label. `.polite` ends a sentence, `.te` goes on, `.so` is "since", `.cond` is "if", and `.plain`
# stands before と or こと. A fact that only ever ends a sentence has its polite form as its value.

language-name = 日本語

## Joints

between-sentences = { "" }
between-items = 、
between-clauses = 、また、
before-last-and = と
before-last-or = または

number = { $count }

## Houses

row = 行{ $number }
    .kind = 行
column = 列{ $number }
    .kind = 列
box = ブロック{ $number }
    .kind = ブロック
region = 領域{ $number }
    .kind = 領域
diagonal = { $number ->
    [1] 右下がりの対角線
   *[2] 右上がりの対角線
  }
window = { $number ->
    [5] r1c1を含む隠れウィンドウ
    [6] r1c2を含む隠れウィンドウ
    [7] r1c6を含む隠れウィンドウ
    [8] r2c1を含む隠れウィンドウ
    [9] r6c1を含む隠れウィンドウ
   *[shown] ウィンドウ{ $number }
  }
group = 各ブロックの{ $number }番目のマスの組
extra-region = 追加領域{ $number }
regions = 領域{ $numbers-commas }
rows = 行{ $numbers-commas }
columns = 列{ $numbers-commas }
boxes = ブロック{ $numbers-commas }

## Facts

digit-in-cell = { $cell }の{ $digit }
    .definite = { $cell }の{ $digit }
fact-is = { $cell }は{ $digit }
    .polite = { $cell }は{ $digit }です
    .te = { $cell }は{ $digit }で
    .so = { $cell }は{ $digit }なので
    .cond = { $cell }が{ $digit }なら
    .plain = { $cell }が{ $digit }である
fact-is-not = { $cell }は{ $digit }ではない
    .polite = { $cell }は{ $digit }ではありません
    .te = { $cell }は{ $digit }ではなく
    .so = { $cell }は{ $digit }ではないので
    .cond = { $cell }が{ $digit }でないなら
    .plain = { $cell }が{ $digit }でない
fact-is-in = { $digit }は{ $cells-or }に入る
    .polite = { $digit }は{ $cells-or }に入ります
    .te = { $digit }は{ $cells-or }に入り
    .so = { $digit }は{ $cells-or }に入るので
    .cond = { $digit }が{ $cells-or }に入るなら
    .plain = { $digit }が{ $cells-or }に入る
fact-is-not-in = { $digit }は{ $cells-commas }には入らない
    .polite = { $digit }は{ $cells-commas }には入りません
    .te = { $digit }は{ $cells-commas }には入らず
    .so = { $digit }は{ $cells-commas }には入らないので
    .cond = { $digit }が{ $cells-commas }に入らないなら
    .plain = { $digit }が{ $cells-commas }に入らない
fact-is-one-of = { $cell }は{ $digits-or }
    .polite = { $cell }は{ $digits-or }です
    .te = { $cell }は{ $digits-or }で
    .so = { $cell }は{ $digits-or }なので
    .cond = { $cell }が{ $digits-or }なら
    .plain = { $cell }が{ $digits-or }である
    .case = { $cell }が{ $digits-or }の場合
fact-is-none-of = { $cell }に{ $digits-commas }は入らない
    .polite = { $cell }に{ $digits-commas }は入りません
    .te = { $cell }に{ $digits-commas }は入らず
    .so = { $cell }に{ $digits-commas }は入らないので
    .cond = { $cell }に{ $digits-commas }が入らないなら
    .plain = { $cell }に{ $digits-commas }が入らない
fact-sees = { $cell }と{ $other }は互いに見える
    .te = { $cell }と{ $other }は互いに見える位置にあり
    .so = { $cell }と{ $other }は互いに見えるので
fact-no-candidate = { $cell }の候補がなくなります
fact-no-place = { $house }に{ $digit }の入る場所がなくなります

fact-goes = { $cells-commas }から{ $digits-commas }を{ $others-count ->
    [0] { "" }
   *[other] 、{ $others-commas }
  }除外
    .polite = { $cells-commas }から{ $digits-commas }を{ $others-count ->
        [0] { "" }
       *[other] 、{ $others-commas }
      }除外できます
digits-from-cells = { $cells-commas }から{ $digits-commas }を
digits-in-cell = { $cell }の{ $digits-commas }
