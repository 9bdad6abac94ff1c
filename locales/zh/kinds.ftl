kind-diagonals = 对角线
    .about = { $which ->
        [main] 主对角线（左上到右下）上每个数字恰好出现一次。
        [anti] 副对角线（左下到右上）上每个数字恰好出现一次。
       *[both] 每条对角线上每个数字恰好出现一次。
      }
kind-windows = 窗口
    .about = 以r2c2、r2c6、r6c2和r6c6为左上角的四个窗口中，每个数字各恰好出现一次。
kind-disjoint-groups = 同位组
    .about = 各宫中位置相同的格里，每个数字恰好出现一次。
kind-anti-knight = 无马规则
    .about = 相隔一个马步的两格数字不同。
kind-anti-king = 无缘规则
    .about = 相邻（包括斜向相邻）的两格数字不同。
kind-cage = { $sum-count ->
    [0] { $first }处的虚线框
   *[other] { $first }处和为{ $sum }的虚线框
  }
    .says = { $sum-count ->
        [0] 虚线框{ $cells-commas }内的数字不重复。
       *[other] 虚线框{ $cells-commas }的和为{ $sum }。
      }
    .about = 虚线框内的数字不重复；角上若有小数字，它就是框内数字之和。
    .entry = { $cells-commas }{ $sum-count ->
        [0] { "" }
       *[other] { " " }= { $sum }
      }
kind-odd = 奇数格
    .says = { $cells }是奇数。
    .about = 灰色圆里填奇数。
    .entry = { $cells-commas }
kind-even = 偶数格
    .says = { $cells }是偶数。
    .about = 灰色方块里填偶数。
    .entry = { $cells-commas }
kind-non-consecutive = 不连续规则
    .says = 上下左右相邻的两格，差不能为1。
    .about = 上下左右相邻的两格，差不能为1。
kind-thermo = 从{ $first }起的温度计
    .says = 温度计{ $cells-commas }从圆泡起递增。
    .about = 温度计上的数字从圆泡起递增。
    .entry = { $cells-commas }
kind-greater = { $cells }之间的不等号
    .says = { $first }大于{ $last }。
    .about = 两格之间的不等号，尖端指向较小的数字。
    .entry = { $first } > { $last }
kind-arrow = 从{ $first }起的箭头
    .says = 箭头的圆圈{ $first }等于箭身{ $rest-commas }的总和。
    .about = 箭身上的数字之和等于圆圈内的数字。
    .entry = { $first } = { $rest-commas }
kind-white-dot = { $cells }之间的白点
    .says = 白点表示{ $cells }相差1。
    .about = 白点两侧的数字相差1。
    .entry = { $cells-commas }
kind-black-dot = { $cells }之间的黑点
    .says = 黑点表示{ $cells }中一个是另一个的两倍。
    .about = 黑点两侧的数字，一个是另一个的两倍。
    .entry = { $cells-commas }
kind-x = { $cells }之间的X
    .says = X表示{ $cells-commas }之和为10。
    .about = X两侧的数字之和为10。
    .entry = { $cells-commas }
kind-v = { $cells }之间的V
    .says = V表示{ $cells-commas }之和为5。
    .about = V两侧的数字之和为5。
    .entry = { $cells-commas }
kind-all-dots = 黑白点全标规则
    .says = 中间没有点的相邻两格，既不相差1，也不成两倍关系。
    .about = 黑白点已全部标出：其他相邻两格既不相差1，也不成两倍关系。
kind-all-xv = XV全标规则
    .says = 中间没有X或V的相邻两格，和不是5，也不是10。
    .about = X和V已全部标出：其他相邻两格的和不是5，也不是10。
kind-whisper = 从{ $first }起的耳语线
    .says = 从{ $first }到{ $last }的耳语线上，相邻两格至少相差{ $gap }。
    .about = 绿色耳语线上，相邻两格至少相差{ $gap }。
    .entry = { $cells-commas }
kind-renban = 从{ $first }起的连续线
    .says = 连续线{ $cells-commas }上是一组连续的数字，顺序不限。
    .about = 紫色的粗连续线（Renban）上是一组不重复的连续数字，顺序不限。
    .entry = { $cells-commas }
kind-palindrome = 从{ $first }起的回文线
    .says = 从{ $first }到{ $last }的回文线，正读反读都一样。
    .about = 灰色的细回文线，正读反读都一样。
    .entry = { $cells-commas }
kind-between = 从{ $first }起的区间线
    .says = 从{ $first }到{ $last }的线上，数字的大小严格介于两端之间。
    .about = 两个圆圈之间的连线上，数字的大小严格介于两个圈内数字之间。
    .entry = { $cells-commas }
kind-region-sum = 从{ $first }起的等和线
    .says = 从{ $first }到{ $last }的线，在所经各宫中的和都相等。
    .about = 蓝色等和线在所经各宫中的和都相等。
    .entry = { $cells-commas }
kind-little-killer = 从{ $first }起和为{ $sum }的斜线
    .says = 斜线{ $cells-commas }的和为{ $sum }。
    .about = 带箭头的数是所指斜线上的数字之和，斜线上的数字可以重复。
    .entry = { $cells-commas } = { $sum }
kind-sandwich = 从{ $first }起和为{ $sum }的三明治
    .says = 从{ $first }到{ $last }，夹在1和{ $size }之间的数字之和为{ $sum }。
    .about = 行或列旁边的数，是其中夹在1和{ $size }之间的数字之和。
    .entry = { $first }至{ $last } = { $sum }
kind-quadruple = { $first }处的四数提示
    .says = 四数提示表示{ $cells }中含有{ $digits }。
    .about = 小圆圈里的数字都出现在它周围的四格中。
    .entry = { $cells-commas }含{ $digits-commas }
region-numbers = 按编号顺序，各区域的第一格是{ $cells }。

lettered-pieces = 标有相同小字母的几块同属一个笼或区域。
rules-houses = 每行、每列和{ $jigsaw ->
    [yes] 每个粗线区域
   *[no] 每宫
  }都恰好包含1到{ $size }各一次。
rules-about = { $kind-about }
rules-listed = { $kind-about }{ $clues-count ->
    [0] { "" }
   *[other] { $clues-clauses-entry }。
  }
cage-can-be = { $combinations-count ->
    [0] 按已填的数字，{ $count-word }个不同的数字凑不出{ $sum }。
   *[other] { $count }格和为{ $sum }：{ $combinations-commas }
  }
