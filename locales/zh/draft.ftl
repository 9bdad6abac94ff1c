title-draft = 你的草稿
title-clash = 冲突所在
title-dead-end = 矛盾
draft-multiple = 草稿有多个解。{ $open }个空格中有{ $settled }个在各解中相同。
draft-least-settled = 最不确定的是{ $cells-commas }{ $more ->
    [0] { "" }
   *[other] 及另外{ $more }格
  }，各有{ $most }种可能。
draft-unique = 草稿恰有一个解。
draft-all-needed = 没有可以省去的已知数或提示。
draft-spare-givens = { $cells-commas }的已知数，任意省去一个都可以。
draft-spare-clues = 以下提示任意省去一个仍有唯一解：{ $clues-commas }。
draft-none = 草稿无解。{ $parts-count ->
    [0] 无法填满所有的行、列和区域。
   *[other] 以下条件不能同时成立：{ $parts-commas }。
  }
draft-givens = { $cells-commas }的已知数
draft-timeout = { $found ->
    [yes] 找到一个解后时间已到，可能还有别的解。
   *[no] 时间已到，尚未确定是否有解。
  }
draft-unsettled = 未能及时确定：{ $parts ->
    [0] 另有{ $candidates }个候选数是否可能。
   *[other] 另有{ $parts }个已知数或提示能否省去。
  }
draft-true-candidates = 各格可能的数字：
draft-solution = { $only ->
    [yes] 答案：
   *[no] 其中一个解：
  }
dead-end-cell = 这样{ $cell }就没有数字可填。
dead-end-house = 这样{ $house }中就没有{ $digit }的位置。
dead-end-repeat = { $cells }数字相同，却{ $how }。
dead-end-by-search = 没有找到简短的推理：只有搜索能表明每种填法都会失败。
draw-how = { $gesture ->
    [switch] 它适用于整个盘面。
    [line] 沿各格拖动。
    [pairs] 从一格拖到相邻格。
    [ray] 从边上的格向内拖动。
    [corner] 跨过交点，从一格拖到对角的格。
   *[area] 拖过各格。
  }
draw-typed = { $field ->
    [pill] 若要长圆，请输入它的格数。
    [gap] 如需别的最小差值，请输入。
    [groups] 每画一笔增加一组。
    [allowed] 然后按阅读顺序逐位输入每种允许的填法。
    [digits] 然后输入其中的数字。
   *[sum] 然后输入它的数。
  }
