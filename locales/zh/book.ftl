book-title = 数独
book-cover = 共{ $count }题，附提示与答案
book-hints = 提示
book-solutions = 答案
book-solution = 第{ $number }题答案
book-hint = { $singles ->
    [yes] 只用排除与唯余即可解出。最难发现的一步在{ $house }，要用{ $technique-one }，那时约剩{ $open }格。
   *[no] 约剩{ $open }格时，从{ $house }入手，试试{ $technique-one }。
  }
book-written = 已生成题册，共{ $count }题。
book-not-written = 题册会缺题，因此没有生成。请删去或修正这里列出的题。
level = { $level ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
    [expert] 专家
   *[extreme] 极难
  }

line-of = { $file-count ->
    [0] 第{ $line }行
   *[other] { $file }的第{ $line }行
  }
copy-dropped = 已去掉{ $copy }，它与{ $original }重复。
