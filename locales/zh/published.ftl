unread-drawing = { $cell }处的{ $sort ->
    [cage] 笼
    [line] 线
    [arrow] 箭头
    [outside] 盘外提示
    [mark] 标记
   *[shape] 图形
  }{ $label }
unread-sentence = 句子“{ $text }”
unread-rule = { $rule }
note-inferred = 注意：链接的规则只有图形和文字，已解读为：{ $kinds-count ->
    [0] 标准数独
   *[other] { $kinds-commas }
  }。
note-in-part = 注意：规则只知道一部分。错误依据作者的答案判断，步骤只用已知的规则。
note-not-understood = 注意：未能理解：{ $unread-commas }。
note-fog = 注意：本题有迷雾，回答也用到了迷雾下的提示。
note-fog-kept = 注意：本题有迷雾，所以只用你的数字已揭开的提示。--fog lift 会使用全部提示。
partial = 规则只知道一部分，只能以作者给出的答案为准。盘面上没有与之不符之处。
misread-link = 链接没有附带答案，而按解读出的规则，有线条无法解释或解不唯一。有规则被遗漏或误读，无法给出可靠的回答。
no-digit-in-part = 已知的规则推不出更多数字，下一步需要未知的规则。{ $prose-count ->
    [0] { "" }
   *[other] 作者写道：“{ $prose }”
  }
no-digit-in-fog = 迷雾之外的提示推不出更多数字。请看看被迷雾遮住一部分的提示，想想它们能往哪里延伸。
more-reveal = --reveal 会给出作者答案中的一个数字。这是猜测，不是推理。
guess-in-part = 已知的规则到此为止，所以这是猜测，不是推理。
guess-revealed = 作者的答案中，{ $cell }是{ $digit }。
