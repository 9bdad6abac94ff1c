turns = 每隔两格属于同一组：{ $facts-clauses }。
pill-range = 这个数{ $exact ->
    [yes] 只能是{ $least }
   *[no] 在{ $least }到{ $most }之间
  }，箭身的{ $count }格必须凑出它。
index-points = 所以{ $cell }指向{ $house }中的{ $digit }。
index-from-places = { $digit }只能在{ $cells-or }{ $same ->
    [yes] 。
   *[no] ，其中能被指向的只有{ $kept-or }。
  }
index-to-places = { $fact }，因此{ $digit }在{ $cells-or }。
x-sum-firsts = 只有{ $cell }是{ $digits-or }时，那么多个数字才能凑成{ $sum }。
x-sum-rest = 于是{ $fact }{ $combinations-count ->
    [0] 。
   *[other] ：{ $combinations-or }。
  }
skyscraper-count = 大数太靠前会挡住太多，小数则可能露出太多。
ten-line-cuts = 从两端沿线累加，凑满一段就切开：其他数字要么超出，要么凑不满。
circles-sum = 所以圆圈中不同数字之和是{ $count }{ $combinations-count ->
    [0] 。
   *[other] ，只有{ $combinations-or }可行。
  }{ $needed-count ->
    [0] { "" }
   *[other] 其中必有{ $needed-commas }。
  }
circles-facts = 这里，{ $facts-clauses }。
fact-circles-full = 圆圈中的{ $digit }已全部填出
fact-circles-short = { $digit }只能填在{ $houses }的圆圈里，数量不够
fact-circles-tight = { $digit }只能填在{ $houses }的圆圈里，所以其中每处的{ $digit }都在圆圈中
technique-taking-turns = 三组轮换
    .within = 三组轮换
    .one = 三组轮换
    .look-for = 熵线或同余线上失去了整组数字的格。从那里沿线三格三格地数。
    .why = 任意连续三格含全部三组，所以第四格与第一格同组。一格不能取的组，相隔三的倍数的格也不能取。
technique-indexing = 索引
    .within = 索引
    .one = 索引
    .look-for = 索引格或房间号。把该格的候选数与它所指数字的位置对照。
    .why = 该格的数字与所指数字的位置是同一件事，排除其一就排除了另一个。
technique-outside-count = 盘外计数
    .within = 盘外计数
    .one = 盘外计数
    .look-for = 很小或很大的X和、摩天楼提示。逐个尝试紧邻那一格的数字。
    .why = X和的第一个数字就是格数，所以8以2或3开头。能看到五座楼时，后面还要有四座更高的，第一座至多是5。
technique-circle-count = 圆圈计数
    .within = 圆圈计数
    .one = 圆圈计数
    .look-for = 计数圈的个数，以及每个大数在多少行、列、宫中有可填的圆圈。
    .why = 圆圈里的7需要七个位于不同行、列、宫的圆圈。每个用到的数字占那么多个圆圈，所以不同数字之和等于圆圈的个数。
