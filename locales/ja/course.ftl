course-variants = バリエーション
    .about = ジグソーやサムナンプレなど、ルールが加わった問題のためのテクニックです。出会ったときにいつでもどうぞ。
course-chapter = { $tier ->
    [singles] シングル
    [basics] 基本
    [patterns] パターン
    [chains] チェーン
    [grouped-chains] 集合とグループのチェーン
   *[forcing-chains] フォーシングチェーン
  }
    .about = { $tier ->
        [singles] メモを使わず、見ただけで数字を入れます。
        [basics] 1つか2つのユニットの中で候補を除外します。新聞の問題ならほとんど解けます。
        [patterns] フィッシュ、ウィング、レクタングル、カラーリングなど、盤面に広がる形です。
        [chains] 強リンクと弱リンクを、たどれるところまでたどります。
        [grouped-chains] 複数のマスを1つのリンクとして扱います。
       *[forcing-chains] 仮定を置き、その結果をすべて追います。最難関の問題向けです。
      }

page-learn-title = ナンプレを学ぶ
page-learn-tab = { $title } – stepdoku
page-learn-pages = ページ
page-learn-course = コース
page-learn-glossary = 用語集
page-learn-play = 遊ぶ
page-learn-welcome = テクニックを1つずつ、短いレッスンとドリルで学びます。自力で{ $goal }問正解すると、ゲームのヒントにもそのテクニックが使われます。
page-learn-start = 始める：{ $name }
page-learn-continue = 続ける：{ $name }
page-learn-count = { $all }個中{ $known }個を習得
page-learn-learned = 習得済み
page-learn-score = ドリル正解 { $right }/{ $goal }
page-learn-know-chapter = すべて知っている
page-learn-know = このテクニックは知っている
page-learn-look-for = 探すもの：
page-learn-why = 成り立つ理由：
page-learn-also-called = 別名：{ $names }
page-learn-example = 例
page-learn-practice = 練習
page-learn-neighbors = ほかのレッスン
page-learn-previous = ← { $name }
page-learn-following = { $name } →
page-learn-open-lesson = レッスンとドリル
page-learn-unknown = そのレッスンはありません。一覧からお選びください。
page-learn-failed = 読み込めませんでした。接続を確認してください。
page-learn-retry = 再試行
page-learn-unsaved = このブラウザーでは保存できないため、ページを離れると進み具合が失われます。

## A drill

page-learn-lesson = レッスン
page-learn-grid = ドリルの盤面
page-learn-cell-removed = { $digits }を除外。
page-learn-cell-placed = { $digits }を確定。
page-learn-mode = 数字キーの動作
page-learn-remove = 除外
page-learn-place = 確定
page-learn-highlight = 強調
page-learn-digits = 数字
page-learn-how = マスを選んでから数字を選びます。同じ数字をもう一度選ぶと取り消せます。
page-learn-no-candidate = { $cell }に候補{ $digit }はありません。
page-learn-check = 判定
page-learn-checking = 判定中…
page-learn-hint = ヒント
page-learn-show = 答え
page-learn-right = 正解！
page-learn-right-helped = 正解！次はヒントなしで挑戦しましょう。
page-learn-mastered = 正解！このテクニックを習得しました。
page-learn-shown = これが一例です。次は自分で解いてみましょう。
page-learn-again = 次のドリル
page-learn-next-lesson = 次へ：{ $name }

drill-place = { $technique-one }を見つけて、数字を入れましょう。
drill-remove = { $technique-one }を見つけて、除外できる候補に印を付けましょう。
drill-incomplete = ここまでは正解です。同じパターンで、あと{ $count }個の候補を除外できます。
drill-also-places = ここまでは正解です。次は数字を入れましょう。
drill-clash = { $cell }からは{ $peer }の{ $digit }が見えるので、{ $digit }は入りません。
drill-wrong-digit = { $cell }は{ $digit }ではありません。今は入るように見えますが、入れられるだけでは決め手になりません。ほかの可能性を残さない{ $technique-one }を探しましょう。
drill-part-of-pattern = { $cell }の{ $digit }はパターンの一部なので、除外できません。このパターンで除外できる候補を探しましょう。
drill-true-digit = { $cell }の{ $digit }はそのマスの正解なので、どんなパターンでも除外できません。
drill-other-technique = 確かに{ $fact-polite }が、それを示すには{ $other-one }が必要です。{ $technique-one }を探しましょう。
drill-unproved = 結果的には{ $fact-polite }が、ソルバーがこの局面で見つけた{ $technique-one }からは導けません。

## The glossary

term-house = ユニット
    .forms = ユニット
    .meaning = 行・列・ブロックの総称。各数字が1つずつ入る9マスのまとまりです。ハウスとも呼びます。
term-box = ブロック
    .forms = ブロック
    .meaning = 3×3マスの9つの区画の1つ。左上から横書きの順に番号を付けるので、ブロック5が中央です。
term-line = ライン
    .forms = ライン
    .meaning = 行または列のことです。
term-cell-name = r4c7
    .meaning = 行4、列7のマス。行は上から、列は左から数えます。
term-given = 初期数字
    .forms = 初期数字
    .meaning = 問題に最初から入っている数字です。
term-candidate = 候補
    .forms = 候補
    .meaning = そのマスにまだ入る可能性のある数字。ほとんどのテクニックは、シングルが現れるまで候補を除外していくものです。
term-pencil-mark = メモ
    .forms = メモ
    .meaning = マスに小さく書き込んだ候補です。
term-sees = 見える
    .forms = 見える, 見えます
    .meaning = 同じユニットにある2つのマスを、互いに「見える」といいます。この2マスに同じ数字は入りません。
term-single = シングル
    .forms = シングル
    .meaning = 候補が1つだけ残ったマス、またはユニット内で入る場所が1つだけ残った数字です。
term-subset = 同盟と隠れ同盟
    .forms = 同盟
    .meaning = 同じユニットにある、同じ個数のマスと数字の組。マスにほかの候補がなければ同盟、数字にほかの入る場所がなければ隠れ同盟です。
term-bivalue = 2択マス
    .forms = 候補が2つのマス, 候補が2つだけのマス
    .meaning = 候補が2つだけのマス。一方でなければ、もう一方が入ります。
term-fish = フィッシュ
    .forms = フィッシュ
    .meaning = いくつかのユニット（ベース）で、ある数字の入る場所がすべて同じ数の別のユニット（カバー）に収まる形。カバーの残りの部分から、その数字を除外できます。
term-fin = フィン
    .forms = フィン
    .meaning = フィッシュのベースにあり、カバーからはみ出した候補。フィンが真かフィッシュが成り立つかのどちらかなので、どちらの場合も消える候補だけを除外できます。
term-pivot = ピボットとウィング
    .forms = 中央のマス, 両方のウィング, ウィングの一方
    .meaning = XYウィングなどの中央のマスと、そこから見える2つのマス。ピボットがどの数字でも、ウィングの一方に共通の数字が入ります。
term-strong-link = 強リンク
    .forms = 強リンク
    .meaning = 少なくとも一方が真である2つの候補。たとえば、ユニット内である数字が入る場所が2つだけの場合です。実線で描きます。
term-weak-link = 弱リンク
    .forms = 弱リンク
    .meaning = 同時に真にはならない2つの候補。たとえば、互いに見える2マスにある同じ数字です。破線で描きます。
term-chain = チェーン
    .forms = チェーン
    .meaning = 強リンクと弱リンクを交互につなぎ、両端を強リンクにしたもの。両端の少なくとも一方が真なので、どちらとも両立しない候補は除外できます。
term-loop = ループ
    .forms = ループ
    .meaning = 両端どうしもつながったチェーン。どの弱リンクも強リンクとして働きます。
term-group = グループ
    .forms = グループ
    .meaning = 同じブロックかつ同じラインにある、ある数字の2～3個の場所。まとめてリンクの一端として扱います。
term-color = 色
    .forms = 両方の色, 反対の色, 一方の色, 色A
    .meaning = 強リンクのつながりを2つに分けた片側。一方の色の候補はすべて真で、もう一方はすべて偽です。
term-als = ALS（準同盟）
    .forms = ALS
    .meaning = 同じユニットにあり、候補の種類がマスの数より1つだけ多いマスの集合（Almost Locked Set）。数字がどれか1つ消えると、残りの数字はすべてそこに入ります。
term-deadly-pattern = デッドリーパターン
    .forms = 解が2つ, 別解
    .meaning = ルールを破らずに数字を入れ替えられるマスの組。初期数字を含む場合を除き、唯一解の問題がこの形になることはありません。
term-contradiction = 矛盾
    .forms = 矛盾
    .meaning = 候補のないマスや、ある数字の入る場所がないユニットができること。矛盾に至る仮定は偽です。
