book-title = 数独
book-cover = 共{ $count }题，附提示与答案
book-hints = 提示
book-solutions = 答案
book-solution = 答案 { $label }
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
book-puzzle = 题目 { $label }
book-date = { $month }{ $day }日 { $weekday }
weekday = 周{ $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
  }
month = { $month }月
book-hint = { $when }{ $what }{ $pattern }
book-region = { $house }是{ $cell }所在的区域。
book-hint-single = { $wording ->
    [a] 只用唯一数即可，但那时很难找。看看{ $house }。
    [b] 那时可走的很少：在{ $house }找{ $technique-one }。
   *[c] 几乎不用笔记。下一步在{ $house }。
  }
book-hint-step = { $wording ->
    [a] 从{ $house }入手，寻找{ $technique-one }。
    [b] 突破口是{ $house }附近的{ $technique-one }。
   *[c] 注意{ $house }，那里有{ $technique-one }。
  }
book-when = { $wording ->
    [start] 难在开头。
    [a] 剩约{ $open }格时会变紧。
    [b] 剩{ $open }格左右卡住了？
   *[c] 难点出现在剩约{ $open }格时。
  }
guide-title = 玩法
guide-aim = 在每个空格填入一个数字。每题恰有一个解，只靠推理就能找到，不必猜测。
guide-start = 如何入手
guide-scan = 选一个出现较多的数字，沿它所在的行和列看向还缺它的宫：常常只剩一格可填。
guide-last = 看看快要填满的行、列或宫：缺哪些数字，各自能填在哪里？
guide-marks = 走不动时，用铅笔记下各格的候选数。同一行有两格只能是相同的两个数字时，该行其他格就不能是它们。
guide-killer = 杀手数独先从很小和很大的和入手，它们的组合少。再把一行、一列或一宫内的笼加起来：与总和相差的部分就在剩下的格里。
guide-hints = 卡住时，书后的提示会指出每题最难之处。格以行列表示：r2c7是从上数第2行、从左数第7列。宫按阅读顺序编号。
guide-combinations = 笼的组合表
