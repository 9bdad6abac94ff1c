clue-says = { $clue-says }
stretches = 在{ $clue }上，{ $cells-commas }这一段与{ $others-commas }这一段的和相等。
needs-digit-result = 会使它无处可放的格都不能填这样的数字，所以{ $result }。
needs-digits = 因此{ $digits }一定在{ $cells-or }。
can-only-be = 按现有的候选数，{ $cells }只能是{ $sets-or }。
as-it-is = 此时{ $facts-commas }。
likewise = 其余的候选数同理可删。
clue-through = { $clue }（经过{ $cell }）
fact-left = { $cells }只能是{ $digits-or }{ $others-count ->
    [0] { "" }
   *[other] ；{ $others-clauses }
  }
cells-left = { $cells }只能是{ $digits-or }
fact-none-is = 其中没有一格能填{ $digits-or }
fact-fit-only = { $digits }只能填在{ $cells }
fact-fit-of-those = 这些格中只有{ $cells }能填{ $digits-or }
fact-it-has = 它已有{ $digits }

fact-at-least = { $cell }至少是{ $digit }
fact-at-most = { $cell }至多是{ $digit }
fact-no-way = { $clue }无法满足

## Sums

fact-make = { $cells-count ->
    [1] { $cells }必须是{ $sum }
   *[other] { $cells-commas }之和必须是{ $sum }
  }
fact-make-more = { $cells-commas }{ $cells-count ->
    [1] { "" }
   *[other] 之和
  }必须{ $sum ->
    [0] 等于
   *[other] 比
  }{ $others-commas }{ $others-count ->
    [1] { "" }
   *[other] 之和
  }{ $sum ->
    [0] { "" }
   *[other] 大{ $sum }
  }
fact-make-up = { $cell }就是两者之差
fact-make-at-least = { $cells-count ->
    [1] { $cells }至少是{ $sum }
   *[other] { $cells-commas }之和至少是{ $sum }
  }
fact-make-at-most = { $cells-count ->
    [1] { $cells }至多是{ $sum }
   *[other] { $cells-commas }之和至多是{ $sum }
  }
sum-left = 已填入{ $filled }，所以{ $fact }。
combinations = { $count-word }格之和为{ $sum }，只能是{ $combinations-or }。
combinations-without = { $count-word }格之和为{ $sum }，又不能再用{ $digits-or }，只能是{ $combinations-or }。
combinations-left = { $facts-commas }，因此{ $sum }只能是{ $combinations-or }。
only-place = 只有{ $cell }能填{ $digit }。
would-leave = 若取{ $victim }，{ $others }就得是{ $rests-or }，但{ $facts-commas }。
would-not-fit = 若取{ $victims-or }，其余的格就填不出，因为{ $facts-commas }。
would-make = 若取{ $victim }，{ $cells }{ $sums-count ->
    [0] 就会有重复的数字。
   *[other] 之和只能是{ $sums-or }，得不到{ $wanted-or }。
  }
make-only = { $cells }只能凑出{ $sums-or }。
bound = { $facts-commas }，故{ $fact }。

## The rule of 45

innies = { $houses }的总和为{ $sum }，内部的虚线框合计{ $cages }，所以{ $fact }。
outies = 覆盖{ $houses }的虚线框合计{ $cages }，而{ $houses }的总和为{ $sum }，所以伸到外面的{ $fact }。
innies-and-outies = { $houses }的数字总和为{ $sum }。那里的虚线框合计{ $cages }，但不含{ $innies }，又向外伸到了{ $outies }。所以{ $fact }。
hidden-again = 前面已由{ $houses }得出：{ $fact }。
as-cages = 把给出和的条件都看作虚线框。
hidden-cage = { $cell }处和为{ $sum }的隐形框
implied-sum = { $houses }的45法则（{ $fact }）

## Lines, dots and outside clues

partners-none = 没有数字能与{ $digits-or }这样搭配。
along-the-line = 由{ $facts-commas }，沿线推下去。
partners-barred = { $cell }是{ $digits-or }，因此{ $others }不能填{ $barred-commas }。
partners-left = { $cell }是{ $digits-or }，因此{ $others }只能填{ $partners-or }。
thermo-room = 长{ $count-word }格的温度计，起点至多是{ $most }，终点至少是{ $count }。
thermo-held = { $facts-commas }，而每格至少比前一格大1。
between-end = 若{ $cell }是{ $digits-or }，另一端无论填几，两端之间的数字都不够填满整条线。
between-line = 两端的数字不小于{ $least }，也不大于{ $most }。
renban-runs = { $facts-count ->
    [0] 它是{ $runs-or }。
   *[other] { $facts-commas }，因此它只能是{ $runs-or }。
  }
sandwich-empty = 所以1和{ $size }紧挨在一起。
sandwich-fillings = 中间只能是{ $combinations-or }。
sandwich-lengths = 这要占{ $counts-or }格。
sandwich-outside = 两者之外的数字之和为{ $rest }。
sandwich-cramped = { $cells }两侧都没有足够的位置，两者都不能填在那里。
sandwich-lonely = 若{ $digit }在{ $cells-or }，{ $other }就得在{ $partners-or }，但那里不能填它。
sandwich-unfit = 若{ $digits-or }在{ $cells-or }，中间的候选数无法既凑出{ $sum }又让其余的格有数可填。
sandwich-ends = 1和{ $size }只能在{ $ends-or }。

## Ways that clash

harm-cell = 删光{ $cell }的候选数{ $digits }
harm-clue = { $cells-count ->
    [0] { "" }
   *[other] 从{ $cells }删去{ $digits }，
  }使{ $clue }{ $sets-count ->
    [0] { "" }
   *[other] （{ $sets-or }）
  }无法满足
harm-place = 使{ $house }的{ $digit }（只能在{ $cells-or }）无处可放
harm-cells = 使{ $cells }只剩{ $digits }
conflict-narrowed = 假设取{ $supposed }，则{ $facts-commas }。
conflict-supposed = 若取{ $supposed }，{ $cells }就是{ $sets-or }。
conflict-that = 这就会{ $harms-or }。
conflict-sets = 取{ $sets-or }会{ $harms-or }。
conflict-left = 剩下{ $sets-or }。

## Clues within chains

link-by-clue = 根据{ $clue }，“{ $held }”与“{ $other }”不能同时成立。
now-by-clue = { $facts-count ->
    [0] 根据{ $clue }，{ $result }。
   *[other] 此时{ $facts-clauses }。根据{ $clue }，{ $result }。
  }
now-no-way = { $facts-count ->
    [0] 但{ $clue }无法满足。
   *[other] 此时{ $facts-clauses }。于是{ $clue }无法满足。
  }

## Lessons

technique-odd-even = 奇偶限制
    .within = 奇偶限制
    .one = 奇偶限制
    .look-for = 灰色的圆或方块。
    .why = 圆里填奇数，方块里填偶数，所以该格的候选数可以直接删去一半。

technique-clue-bounds = 极值分析
    .within = 极值分析
    .one = 极值分析
    .look-for = 温度计、箭头、不等号或和值，想想其中每格最小、最大能是几。长温度计、长箭头和极端的和值最有用。
    .why = 其他格都取最小时，这一格取到最大；其他格都取最大时，这一格取到最小。超出这个范围的候选数都可删去。
    .also-called = 极值法、min-max。

technique-clue-pairs = 线索配对
    .within = 线索配对
    .one = 线索配对
    .look-for = 由黑白点、X、V、线或相邻规则联系起来的两格，其中一格的某个候选数在另一格找不到搭配。
    .why = 两格都要填数，而且必须符合线索。5、7、9的一半和两倍都不是可填的数字，所以它们不会挨着黑点。
    .also-called = 黑白点配对、kropki pairs。

technique-cage-combinations = 虚线框组合
    .within = 虚线框组合
    .one = 虚线框组合
    .look-for = 和值相对格数很小或很大的虚线框，或快要填满的虚线框。列出能凑成剩余和值、且数字不重复的所有组合。
    .why = 框内必是其中一种组合，所以哪种组合都不含的数字可以删去：两格之和为17，只能是8和9。若填入某个候选数后，其他格凑不成任何组合，它也可以删去。
    .also-called = 数字组合、唯一组合、killer combinations、sum combinations。

technique-clue-combinations = 线索组合
    .within = 线索组合
    .one = 线索组合
    .look-for = 填法所剩不多的连续线、三明治、四数提示或和值。
    .why = 这条线索必是其中一种填法，所以哪种填法都用不到的候选数可以删去。
    .also-called = clue combinations。

technique-rule-of-45 = 45法则
    .within = 45法则
    .one = 45法则
    .look-for = 一行、一列、一宫或相邻的几个，虚线框差至多三格就能填满它（内格），或只伸出至多三格（外格）。
    .why = 每个区域都含1到9，总和是45。它与虚线框和值之差，就是余下各格之和，这些格便可当作又一个虚线框来用。
    .also-called = 内外格、innies、outies、45 rule。

technique-cage-digit = 虚线框必含数
    .within = 虚线框必含数
    .one = 虚线框必含数
    .look-for = 每种组合都含同一个数字的虚线框或一组内格：三格之和为8，必定含1。
    .why = 这个数字一定在框内，所以能看到它在框内所有位置的格都不能填它。
    .also-called = 虚线框区块、cage pointing、mandatory inclusion。

technique-clue-digit = 线索必含数
    .within = 线索必含数
    .one = 线索必含数
    .look-for = 少了某个数字就填不出的线、黑白点或四数提示：五格的连续线必定含5。
    .why = 这个数字一定在线索上，所以能看到它在线索上所有位置的格都不能填它。
    .also-called = 线索区块、clue pointing。

technique-clue-conflict = 线索冲突
    .within = 线索冲突
    .one = 线索冲突
    .look-for = 一个小虚线框或其他线索，旁边有一格或另一个虚线框也要用到相同的数字。和为5的两格是1+4或2+3，所以能看到这两格的虚线框不能同时含1和2。
    .why = 某种填法若让邻近的格或框无数可填，就不成立。只出现在这类填法中的候选数可以删去。
    .also-called = 组合冲突、cage clash、conflicting combinations。

technique-extended-rule-of-45 = 扩展45法则
    .within = 扩展45法则
    .one = 扩展45法则
    .look-for = 留下四个以上内格或外格、或两者兼有的若干区域，且其和或差很极端。
    .why = 区域的总和已知，虚线框的总和也已知。两者之差等于内格之和减去外格之和，这就限定了每格的范围，剩下的组合也可能很少。
    .also-called = 内外差、innie-outie difference。
