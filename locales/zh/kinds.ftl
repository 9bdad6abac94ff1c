kind-diagonals = 对角线
    .about = { $which ->
        [main] 主对角线（左上到右下）上每个数字恰好出现一次。
        [anti] 副对角线（左下到右上）上每个数字恰好出现一次。
       *[both] 每条对角线上每个数字恰好出现一次。
      }
    .title = { $which ->
        [main] 主
        [anti] 副
       *[both] { "" }
      }对角线
kind-windows = 窗口
    .about = 以r2c2、r2c6、r6c2和r6c6为左上角的四个窗口中，每个数字各恰好出现一次。
    .title = 窗口
kind-disjoint-groups = 同位组
    .about = 各宫中位置相同的格里，每个数字恰好出现一次。
    .title = 同位
kind-anti-knight = 无马规则
    .about = 相隔一个马步的两格数字不同。
    .title = 无马
kind-anti-king = 无缘规则
    .about = 相邻（包括斜向相邻）的两格数字不同。
    .title = 无缘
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
    .title = 笼
kind-odd = 奇数格
    .says = { $cells }是奇数。
    .about = 灰色圆里填奇数。
    .entry = { $cells-commas }
    .title = 奇数
kind-even = 偶数格
    .says = { $cells }是偶数。
    .about = 灰色方块里填偶数。
    .entry = { $cells-commas }
    .title = 偶数
kind-non-consecutive = 不连续规则
    .says = 上下左右相邻的两格，差不能为1。
    .about = 上下左右相邻的两格，差不能为1。
    .title = 不连续
kind-thermo = 从{ $first }起的温度计
    .says = 温度计{ $cells-commas }从圆泡起递增。
    .about = 温度计上的数字从圆泡起递增。
    .entry = { $cells-commas }
    .title = 温度计
kind-greater = { $cells }之间的不等号
    .says = { $first }大于{ $last }。
    .about = 两格之间的不等号，尖端指向较小的数字。
    .entry = { $first } > { $last }
    .title = 不等号
kind-arrow = 从{ $first }起的箭头
    .says = { $head-count ->
        [1] 箭头的圆圈{ $first }等于箭身{ $rest-commas }的总和。
       *[other] { $head-commas }组成的数等于箭身{ $rest-commas }的总和。
      }
    .about = { $head-count ->
        [1] 箭身上的数字之和等于圆圈内的数字。
       *[other] 箭身上的数字之和等于长圆内从左或从上读出的数。
      }
    .entry = { $head-commas } = { $rest-commas }
    .title = 箭头
kind-white-dot = { $cells }之间的白点
    .says = 白点表示{ $cells }相差1。
    .about = 白点两侧的数字相差1。
    .entry = { $cells-commas }
    .title = 白点
kind-black-dot = { $cells }之间的黑点
    .says = 黑点表示{ $cells }中一个是另一个的两倍。
    .about = 黑点两侧的数字，一个是另一个的两倍。
    .entry = { $cells-commas }
    .title = 黑点
kind-x = { $cells }之间的X
    .says = X表示{ $cells-commas }之和为10。
    .about = X两侧的数字之和为10。
    .entry = { $cells-commas }
    .title = X
kind-v = { $cells }之间的V
    .says = V表示{ $cells-commas }之和为5。
    .about = V两侧的数字之和为5。
    .entry = { $cells-commas }
    .title = V
kind-all-dots = 黑白点全标规则
    .says = 中间没有点的相邻两格，{ $which ->
        [white] 不相差1。
        [black] 不成两倍关系。
       *[both] 既不相差1，也不成两倍关系。
      }
    .about = { $which ->
        [white] 白点已全部标出：没有点的相邻两格不相差1。
        [black] 黑点已全部标出：没有点的相邻两格不成两倍关系。
       *[both] 黑白点已全部标出：其他相邻两格既不相差1，也不成两倍关系。
      }
    .title = { $which ->
        [white] 白点
        [black] 黑点
       *[both] 黑白点
      }全标
kind-all-xv = XV全标规则
    .says = 中间没有X或V的相邻两格，和{ $which ->
        [x] 不是10
        [v] 不是5
       *[both] 不是5，也不是10
      }。
    .about = { $which ->
        [x] X已全部标出：其他相邻两格的和不是10。
        [v] V已全部标出：其他相邻两格的和不是5。
       *[both] X和V已全部标出：其他相邻两格的和不是5，也不是10。
      }
    .title = { $which ->
        [x] X
        [v] V
       *[both] XV
      }全标
kind-whisper = 从{ $first }起的耳语线
    .says = 从{ $first }到{ $last }的耳语线上，相邻两格至少相差{ $gap }。
    .about = { $tone ->
        [orange] 橙
       *[green] 绿
      }色耳语线上，相邻两格至少相差{ $gap }。
    .entry = { $cells-commas }
    .title = 耳语线（差{ $gap }以上）
kind-renban = 从{ $first }起的连续线
    .says = 连续线{ $cells-commas }上是一组连续的数字，顺序不限。
    .about = 紫色的粗连续线（Renban）上是一组不重复的连续数字，顺序不限。
    .entry = { $cells-commas }
    .title = 连续线
kind-palindrome = 从{ $first }起的回文线
    .says = 从{ $first }到{ $last }的回文线，正读反读都一样。
    .about = 灰色的细回文线，正读反读都一样。
    .entry = { $cells-commas }
    .title = 回文线
kind-between = 从{ $first }起的区间线
    .says = 从{ $first }到{ $last }的线上，数字的大小严格介于两端之间。
    .about = 两个圆圈之间的连线上，数字的大小严格介于两个圈内数字之间。
    .entry = { $cells-commas }
    .title = 区间线
kind-region-sum = 从{ $first }起的等和线
    .says = 从{ $first }到{ $last }的线，在所经各宫中的和都相等。
    .about = 蓝色等和线在所经各宫中的和都相等。
    .entry = { $cells-commas }
    .title = 宫和线
kind-little-killer = 从{ $first }起和为{ $sum }的斜线
    .says = 斜线{ $cells-commas }的和为{ $sum }。
    .about = 带箭头的数是所指斜线上的数字之和，斜线上的数字可以重复。
    .entry = { $cells-commas } = { $sum }
    .title = 小杀手
kind-sandwich = 从{ $first }起和为{ $sum }的三明治
    .says = 从{ $first }到{ $last }，夹在1和{ $size }之间的数字之和为{ $sum }。
    .about = 行或列旁边的数，是其中夹在1和{ $size }之间的数字之和。
    .entry = { $first }至{ $last } = { $sum }
    .title = 三明治
kind-quadruple = { $first }处的四数提示
    .says = 四数提示表示{ $cells }中含有{ $digits }。
    .about = 小圆圈里的数字都出现在它周围的四格中。
    .entry = { $cells-commas }含{ $digits-commas }
    .title = 四数提示
kind-difference = { $cells }之间的差{ $value }
    .title = 差值
    .says = 圆点表示{ $cells }相差{ $value }。
    .about = 带数字的白点两侧，差等于该数。
    .entry = { $cells-commas }: { $value }
kind-ratio = { $cells }之间的{ $value }倍点
    .title = 倍数
    .says = 圆点表示{ $cells }中一个是另一个的{ $value }倍。
    .about = 带数字的黑点两侧，一个是另一个的该数倍。
    .entry = { $cells-commas }: { $value }
kind-sum = { $first }处的和{ $sum }
    .title = 和
    .says = { $cells-commas }的和是{ $sum }。
    .about = 紫色数字两侧的两格，或点线框内各格，之和等于该数，数字可以重复。
    .entry = { $cells-commas } = { $sum }
kind-equal-sums = 从{ $first }起的等和组
    .title = 等和
    .says = { $groups-commas }的和都相同。
    .about = =后标记相同的框，和相同。
    .entry = { $groups-commas }
kind-slow-thermo = 从{ $first }起的慢温度计
    .title = 慢温度计
    .says = 从{ $first }到{ $last }的慢温度计不会下降，所以在互相可见的两格之间必定上升。
    .about = 浅蓝色慢温度计上，数字从圆头起递增或不变。
    .entry = { $cells-commas }
kind-double-arrow = 从{ $first }起的双圈箭头
    .title = 双圈箭头
    .says = 双圈箭头两端{ $first }与{ $last }的和等于{ $inner-commas }的和。
    .about = 粉色双圈箭头上的数字之和等于两端圆圈之和。
    .entry = { $cells-commas }
kind-zipper = 从{ $first }起的拉链线
    .title = 拉链线
    .says = 从{ $first }到{ $last }的拉链线上，与中点等距的两格之和都相同。
    .about = 淡紫色拉链线上，与中点等距的两格之和都相同；若中点是一格，则等于该格的数字。
    .entry = { $cells-commas }
kind-ten-line = 从{ $first }起的和{ $sum }分段线
    .title = 和{ $sum }分段线
    .says = 从{ $first }到{ $last }的线可分成若干段，每段的和都是{ $sum }。
    .about = 棕色线可分成若干段，每段的和都是{ $sum }。
    .entry = { $cells-commas }
kind-entropic = 从{ $first }起的熵线
    .title = 熵线
    .says = 从{ $first }到{ $last }的熵线上，{ $classes-commas }三组轮流出现。
    .about = 桃色熵线上，任意连续三格各含{ $classes-commas }中的一个。
    .entry = { $cells-commas }
kind-modular = 从{ $first }起的同余线
    .title = 同余线
    .says = 从{ $first }到{ $last }的同余线上，{ $classes-commas }三组轮流出现。
    .about = 青色同余线上，任意连续三格各含{ $classes-commas }中的一个。
    .entry = { $cells-commas }
kind-parity-line = 从{ $first }起的奇偶线
    .title = 奇偶线
    .says = 从{ $first }到{ $last }的线上奇偶交替。
    .about = 红色奇偶线上，奇数与偶数交替出现。
    .entry = { $cells-commas }
kind-nabner = 从{ $first }起的不连续线
    .title = 不连续线
    .says = 不连续线{ $cells-commas }上任意两个数字至少相差2。
    .about = 金色不连续线上，任意两个数字既不相同也不连续。
    .entry = { $cells-commas }
kind-counting-circles = 计数圈
    .title = 计数圈
    .says = { $cells-count }个圆圈中的数字，恰好出现在那么多个圆圈里。
    .about = 细圆圈中的数字表示有多少个这样的圆圈含有该数字。
    .entry = { $cells-commas }
kind-indexer = 索引格
    .title = { $which ->
        [row] 行
       *[both] 列
      }索引
    .says = { $which ->
        [row] 蓝格指出本列中它的行号位于第几行。
       *[both] 红格指出本行中它的列号位于第几列。
      }
    .about = { $which ->
        [row] 蓝格是本列的索引：r1c2是3，则r3c2是1。
       *[both] 红格是本行的索引：r2c1是3，则r2c3是1。
      }
    .entry = { $cells-commas }
kind-x-sum = 从{ $first }起的X和{ $sum }
    .title = X和
    .says = 从{ $first }向{ $last }，取{ $first }所示个数的数字，和为{ $sum }。
    .about = 盘外带圈的数是从该侧起前X个数字之和，X是第一个数字。
    .entry = { $first }到{ $last } = { $sum }
kind-skyscraper = { $first }处的摩天楼提示{ $value }
    .title = 摩天楼
    .says = 从{ $first }向{ $last }，比前面所有数字都大的数字有{ $value }个。
    .about = 盘外的摩天楼数表示从该侧看，比前面所有数字都大的数字个数。
    .entry = { $first }到{ $last } = { $value }
kind-numbered-room = { $first }处的房间号{ $value }
    .title = 房间号
    .says = 从{ $first }向{ $last }数，{ $first }指出{ $value }在第几格。
    .about = 盘外带方框的数是从该侧起第N个数字，N是第一个数字。
    .entry = { $first }到{ $last } = { $value }
kind-table = { $first }处的取值表
    .title = 取值表
    .says = { $ways-count ->
        [0] { $cells-commas }必须是取值表所列的一种。
       *[other] { $cells-commas }依次是{ $ways-or }。
      }
    .about = 取值表的各格按表中所列的一种填写。
    .entry = { $cells-commas }
kind-count = { $kind-title }{ $count ->
    [0] { "" }
   *[other] { " " }({ $count })
  }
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
