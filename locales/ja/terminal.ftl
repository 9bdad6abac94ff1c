sign-candidates = 候補
sign-place = { $digit }が入る場所
sign-listed = 候補は上の一覧のとおり
sign-set = 集合aのマス
sign-entered = 入力した数字（初期数字以外）
sign-doubt = 不確か
picture-read = 画像は次のように読み取りました。
sign-house = 注目するユニットのマス
sign-cell = ここに注目

step-title = { $technique }{ $guess ->
    [yes] 。
   *[no] （{ $cost }）。
  }
step-cut = （--full で全{ $lines }行を表示します。）
forum-signs = ネットの表記では、* は後のリンクで再び使う真の候補を示し、各ノードにはそれまでのリンクで除外された候補も記します。; の後は前に出た真の候補からの続き、|| は別の分岐の始まり、[ ] は仮定の中のステップ、{ "{}" } は何も残らないマスやユニットです。
step-notation = 表記：{ $notation }
singles-run = シングル。
brief-full-house = { $house }の最後のマス
brief-hidden-single = { $house }で唯一の場所
brief-naked-single = 残る唯一の候補

more-hint = --level { $level } を付けると、{ $level ->
    [2] テクニック
    [3] パターン
   *[4] 答え
  }を表示します。
more-mistake = --level { $level } を付けると、{ $level ->
    [2] ブロック
    [3] 場所
   *[4] 数字
  }を表示します。
more-steps = --step { $next } を付けると次のステップのヒントを、--apply { $number } を付けるとこのステップの後の局面を表示します。
more-lesson = レッスンを見るには：stepdoku techniques { $id }
hint-after-warning = そのメモを使わない場合のヒント：
hint-step = ステップ{ $number }/{ $count }。

head-fills = 埋まる数
head-result = 結果
steps-available = 使えるステップは{ $count }個です。
steps-cut = この{ $count }個のほかにもあります。表示するには --limit を増やしてください。
steps-meaning = 「埋まる数」は、そのステップと、続く基本テクニックで埋まるマスの数です。--full で各ステップの詳細を、--apply N でそのステップの後の局面を表示します。

puzzle-number = 問題{ $number }
progress-working = 処理中
progress-done = { $count }問完了
progress-made = { $count }問中{ $done }問を作成、次の問題は盤面を{ $tries }個試行済み
gave-up = 問題{ $number }の作成を断念しました。{ $why }条件を緩めるか、--tries や --time-limit で上限を上げてください。
unmet-wish = { $wish ->
    [clues] その初期数字の数の問題は見つかりませんでした。
    [techniques] 許可されたテクニックで解ける問題は見つかりませんでした。
    [needs] そのテクニックが必要な問題は見つかりませんでした。
    [level] その難度の問題は見つかりませんでした。
    [minutes] その所要時間の問題は見つかりませんでした。
    [se] そのSEレーティングの問題は見つかりませんでした。
    [minimal] ほかの条件を満たし、かつ極小である問題は見つかりませんでした。
    [count] これ以上、異なる問題は見つかりませんでした。
   *[rules] そのルールの問題は見つかりませんでした。
  }
rating-effort = { $level ->
    [easy] 初級
    [medium] 中級
    [hard] 上級
    [expert] 難問
   *[extreme] 超難問
  }、{ $minutes }分
rating-estimate = { $rating }（目安）
format-drops = 警告：{ $format }形式では、{ $losses-commas }は保存されません。json形式ならすべて保存されます。

named = { $name }：{ $text }
verified = 検証済み：証明{ $checked }件、仮置き{ $guesses }件{ $assumed ->
    [0] 。
   *[other] （開始時に{ $assumed }件の事実を仮定）。
  }
rejected = ステップ{ $step }で検証に失敗しました：{ $reason }。

cell-given = { $cell }は初期数字の{ $digit }です。
cell-entered = { $cell }には{ $digit }が入力されています。
cell-open = { $cell }は空きマスで、{ $digits-count ->
    [0] 候補は残っていません
   *[other] 候補は{ $digits-commas }です
  }。
head-house = ユニット
head-place = 位置（0始まり）
head-others = ほかの値

head-id = ID
head-name = 名前
head-family = 系統
lesson-facts = `{ $id }`、系統 `{ $family }`、コスト{ $cost }
lesson-also-called = 別名：
lesson-example = 例

serving = このアドレスをブラウザーで開いてください。Ctrl-Cでサーバーを停止します。
