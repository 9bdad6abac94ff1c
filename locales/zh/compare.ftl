compare-full = 盘面已经填满。
compare-singles = 这道题只用排除与唯余就能解出。
compare-basics = 这道题只需要基础技巧，最难到{ $technique-within }。
compare-needs = 除基础技巧外，这道题还需要{ $toolkit-within }。
compare-easiest = 这道题光靠基础技巧解不出来，最简单的解法是用{ $toolkit-within }。
compare-hangs-on = 难点出现在还剩{ $open }格时的{ $house }：第{ $number }步，{ $technique-one }。
compare-stuck = 允许使用的技巧只能填出{ $open }个空格中的{ $cells }个，随后就卡住了。
compare-ahead = 从那里到解完，最难的一步是{ $technique-one }。

toolkits = 技巧组合
toolkits-meaning = 基础技巧指排除、唯余、区块和数组。配合基础技巧，下面每种组合都能解出这道题，且其中的技巧缺一不可。最简单的排在最前。
toolkit = { $techniques-within }
techniques-used = 讲解中用到的技巧
head-technique = 技巧
head-steps = 步数
head-cost = 难度值
cost-meaning = 难度值表示这些步骤中最难的一步有多难：区域的最后一格为1.0，数对约为3，链约为7。
reach = 各级技巧能解到哪里
reach-cells = { $cells }/{ $open }格
tier = { $tier ->
    [singles] 排除与唯余
    [basics] 基础技巧
    [patterns] 结构
    [chains] 链
    [grouped-chains] 组合链
   *[forcing-chains] 强制链
  }
chart = 解题过程中的难度值
chart-first-step = 第1步
bottleneck = 卡点：讲解中最难的一步
bottleneck-stuck = 卡点：允许使用的技巧卡住之后最难的一步
bottleneck-button = 卡点：第{ $number }步，{ $technique-within }

versus = 对比：{ $first-within }与{ $second-within }，各自配合基础技巧
versus-meaning = 基础技巧指排除、唯余、区块和数组。若某一方的使用步数为零，它的进度就全靠其他基础技巧。难度值表示一步有多难：数对约为3，链约为7。
versus-through = 能否解出
versus-cells = 填出格数
versus-steps = 使用步数
versus-cost = 最高难度值
versus-yes = 能
versus-no = 不能
versus-step = { $cells ->
    [0] 在卡点处，{ $side-within }可以走这一步，但之后还填不出任何一格。
   *[other] 在卡点处，{ $side-within }可以走这一步，之后用基础技巧能填出{ $cells }格。
  }
versus-no-step = 在卡点处，{ $side-within }用不上。

table-puzzle = 第{ $number }题
table-bottleneck = 卡点的难度值
table-reach = 用{ $tier }填出的格数
table-meaning = 数字是技巧的使用次数，*表示这道题必须用到该技巧。
table-verdict = { $named ->
    [yes] 第{ $number }题（{ $name }）：{ $verdict }
   *[no] 第{ $number }题：{ $verdict }
  }
