unread-drawing = { $cell }の{ $sort ->
    [cage] ケージ
    [line] 線
    [arrow] 矢印
    [outside] 外側のヒント
    [mark] 記号
   *[shape] 図形
  }{ $label }
unread-sentence = 文「{ $text }」
unread-rule = { $rule }
note-inferred = 注：リンクのルールは図形と文章だけです。次のように読み取りました：{ $kinds-count ->
    [0] 通常の数独
   *[other] { $kinds-commas }
  }。
note-in-part = 注：ルールは一部しか分かっていません。間違いは作者の解で見つけ、手順には分かっているルールだけを使います。
note-not-understood = 注：読み取れなかったもの：{ $unread-commas }。
note-fog = 注：この問題には霧があり、答えには霧の下のヒントも使っています。
note-fog-kept = 注：この問題には霧があるので、入力した数字で見えたヒントだけを使います。--fog lift ですべて使います。
partial = ルールは一部しか分かっていないため、解は作者の示したものに頼ります。盤面にそれと食い違うものはありません。
misread-link = リンクに解が付いておらず、読み取ったルールでは、説明できない線が残るか、解が1つに決まりません。ルールの見落としか読み違いがあり、確かな答えは出せません。
no-digit-in-part = 分かっているルールでは、これ以上数字が決まりません。次の一手には、分かっていないルールが必要です。{ $prose-count ->
    [0] { "" }
   *[other] 作者の説明：「{ $prose }」
  }
no-digit-in-fog = 霧の外のヒントだけでは、これ以上数字が決まりません。一部が霧に隠れたヒントと、その続き方を考えてみてください。
more-reveal = --reveal で作者の解から数字を1つ示します。これは推理ではなく仮置きです。
guess-in-part = 分かっているルールではここから進めないので、これは推理ではなく仮置きです。
guess-revealed = 作者の解では、{ $cell }は{ $digit }です。
