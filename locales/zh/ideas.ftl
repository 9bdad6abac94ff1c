## The opening step

opening = 先写下各条线索单独就能确定的范围。
opening-cages = 各虚线框中，{ $cages-clauses }。
opening-cage = { $cells }处的{ $sum }是{ $combinations-or }
opening-cage-lacks = { $cells }处的{ $sum }不含{ $digits }
two-partners = 若某格在线上的两个邻格互相可见，它就需要两个不同的搭档，而{ $digits }各只有一个。

## Counting some digits in a house

count-lacks = { $class ->
    [odd] 数一数{ $house }还缺的奇数：{ $digits }。
    [even] 数一数{ $house }还缺的偶数：{ $digits }。
   *[other] 数一数{ $house }的{ $digits }。
  }
count-group = { $cells }（{ $clue }）{ $sets-count ->
    [0] { "" }
   *[other] 是{ $sets-or }，因此
  }{ $at_most ->
    [yes] 至多
   *[no] 至少
  }含其中{ $count }个。
count-bound = { $cells }不能填别的数字。
count-places = { $cells-count ->
    [0] { $groups }之外没有它们的位置。
   *[other] { $groups }之外，只有{ $cells }可放。
  }
count-rest = { $is_hidden ->
    [yes] 这些位置缺一不可。
   *[no] 其他格就分不到了。
  }
count-held = 于是{ $cells }（{ $clue }）{ $count ->
    [0] 不含其中任何一个
   *[other] { $at_least ->
        [yes] 至少
       *[no] 至多
      }含{ $count }个
  }{ $sets-count ->
    [0] { "" }
   *[other] ，即{ $sets-or }
  }。

## Coloring by low and high, or by odd and even

fact-of-class = { $cells }是{ $class ->
    [low] 小数
    [high] 大数
    [odd] 奇数
   *[even] 偶数
  }
polarity = { $class ->
    [low] 在{ $clues }上，小数（{ $one }）与大数（{ $other }）交替出现。
   *[odd] 根据{ $clues }，只要确定一格，就知道其余各格是奇数（{ $one }）还是偶数（{ $other }）。
  }
polarity-house = 假设{ $supposed }，则{ $house }需要{ $count }个是{ $digits-or }的格：{ $cells }{ $pairs-count ->
    [0] { "" }
   *[other] ，以及{ $pairs }
  }。
one-of-pair = { $cells }之一
polarity-clue = 假设{ $supposed }，就会{ $harm }。
polarity-right = 所以正好相反：{ $right-clauses }。

## Equal cells

equal-by-clue = 根据{ $clue }，{ $cell }与{ $twin }相同。
equal-by-pairs = { $cells }都是{ $digits-or }，且依次互相可见，因此交替出现，{ $cell }与{ $twin }相同。
fact-in-view = 不在它能看到的{ $cells }
fact-barred = 受{ $cause }限制，不在{ $cells }
its-twin = 与它相同的{ $cell }
equal-by-house = { $cell }的数字在{ $house }该放哪里？{ $facts-count ->
    [0] 只有{ $twin }还空着
   *[other] { $facts-clauses }。只剩{ $twin }
  }，所以两格相同。
fact-share-none = 不在与它没有共同候选数的{ $cells }
equal-share = 它们只保留共同的候选数，所以{ $result }。
equal-locked = 在{ $house }中，{ $digit }只能在{ $cells-or }。把相同的格看作一格，{ $victims }就能看到所有这些位置，所以{ $result }。
map-holders = { $holders }各含一个{ $digit }。
map-ways = 这些{ $digit }只能在{ $ways-or }。在每种情况下都能看到它的格不能填它，所以{ $result }。

## Clues that are filled together

shape = 把{ $clues }合起来看{ $cells-count ->
    [0] { "" }
   *[other] ，并且{ $cells }
  }。
shape-ways = 按现有的候选数，{ $cells }依次只能是{ $ways-or }。
shape-sets = 按现有的候选数，{ $parts }只能是{ $choices-or }。
shape-beside = 每种情况下{ $digits }都会被附近的一些格看到，所以{ $result }。

## Sums that are added together

bounds-terms = 把{ $added }相加{ $subtracted-count ->
    [0] { "" }
   *[other] ，再减去{ $subtracted }
  }{ $terms-count ->
    [0] { "" }
   *[other] ：{ $terms }
  }。
cages-at = { $cells }处的虚线框
equal-stretches = 和相等的{ $cells-commas }与{ $others-commas }
bounds-left = 除去互相抵消{ $has_digits ->
    [yes] 和已填
   *[no] { "" }
  }的格，{ $sum }必须是{ $total }。
fact-rises = { $cell }至少比{ $other }大{ $sum }
counted-times = { $fact }（计{ $times }次）
bounds-spare = 但{ $facts-clauses }。合计{ $at_most ->
    [yes] 至多
   *[no] 至少
  }是{ $terms }，{ $spare ->
    [0] 因此每组都恰在极限上。
   *[other] 因此每组离极限都不超过{ $spare }。
  }

## Lessons

technique-first-marks = 初始标记
    .within = 初始标记
    .one = 初始标记
    .look-for = 还没填数就能给出很多信息的线索：和很极端的虚线框、长的温度计和箭头、黑点、耳语线。
    .why = 不管盘面其他部分如何，有些数字都不属于线索的任何一种填法：两格和为17就是8和9。玩家熟记这些，一次全部标出。
    .also-called = cage table。

technique-sandwich-geometry = 三明治定位
    .within = 三明治定位
    .one = 三明治定位
    .look-for = 很小或很大的三明治和。算出它要占几格，再逐对尝试1和9的位置。
    .why = 和决定了1与9的距离，所以只有另一个能放在这样的距离上，一个位置才成立。两者之外各格的和是35减去该和。
    .also-called = crusts。

technique-digit-count = 数字计数
    .within = 数字计数
    .one = 数字计数
    .look-for = 某区域还缺的几个数字，以及其中离不开它们、或容纳不了几个的线索。和为5的两格是1+4或2+3，必含1和2之一。
    .why = 这些数字在区域中各出现一次。若几条线索和几格把它们用完，其他格就没有。若可放的位置很少，每处都得承担自己的份额。
    .also-called = killer pair、hidden killer pair、killer triple。

technique-polarity = 大小交替
    .within = 大小交替
    .one = 大小交替
    .look-for = 还不知道哪格大、哪格小的耳语线。把各格交替着色，再数每个区域里的颜色。
    .why = 线上相邻两格相差很大，必然一小一大。每个区域里大数和小数各只有四个，需要第五个的着色是错的，另一种就是对的。
    .also-called = whisper coloring。

technique-parity = 奇偶计数
    .within = 奇偶计数
    .one = 奇偶计数
    .look-for = 同一区域中各需要一个奇数或偶数的白点、V和各种和。
    .why = 白点或V连接一奇一偶，X连接奇偶相同的两数。一个区域有四个偶数和五个奇数，所以一行有四个白点时，最后一格是奇数。
    .also-called = odd-even count。

technique-equal-cells = 相同格
    .within = 相同格
    .one = 相同格
    .look-for = 回文线上成对的格；或某格的数字无论是几，在附近某个区域里都只有一个位置。
    .why = 相同的格只保留共同的候选数，且一格能看到的，另一格也能看到。
    .also-called = clones、twins。

technique-linked-clues = 相连线索
    .within = 相连线索
    .one = 相连线索
    .look-for = 在某格相接、构成小图形的点、X、线或和。列出它的填法：同一行由黑点相连的三格是1-2-4或2-4-8，正反皆可。
    .why = 几条线索合起来，填法比各自单独少得多。不属于任何填法的候选数可删，附近被每种填法排除的候选数也可删。
    .also-called = dot chain。

technique-combined-cages = 合并虚线框
    .within = 合并虚线框
    .one = 合并虚线框
    .look-for = 组合很少的虚线框或其他线索，以及旁边含有部分相同数字的另一条线索或一格。
    .why = 两者不能重复使用数字，所以能并存的组合很少。每种都有的数字被锁定在那里，哪种都没有的可以删去。
    .also-called = combo。

technique-joint-bounds = 联合极值
    .within = 联合极值
    .one = 联合极值
    .look-for = 各格互相可见的箭头或虚线框。把线索相加，将各格重新分组，看每组最小能是多少。
    .why = 互相可见的格数字不同，所以同一宫里两条两格的箭身之和至少是10，而不是6。若一边的最小值接近另一边的最大值，每组都必须接近极限。
    .also-called = joint min-max。

technique-house-sums = 区域求和
    .within = 区域求和
    .one = 区域求和
    .look-for = 大部分被虚线框、箭头或其他和覆盖的若干行、列或宫，不必相邻。
    .why = 每个区域的和是45。减去已知的和，剩下各格的总和就确定了。若它接近这些格的最小值或最大值，每格都接近极限。

technique-set-equivalence = 集合等价
    .within = 集合等价
    .one = 集合等价
    .look-for = 若干行，以及同样多的列或宫。划去它们共有的格，看剩下的是否大多被线索覆盖。
    .why = 两边每个数字出现的次数相同，所以剩下部分的数字与总和也相同。虚线框、箭头和温度计便能限定余下少数几格的范围。
    .also-called = SET、Phistomefel ring。

technique-digit-map = 单数布局
    .within = 单数布局
    .one = 单数布局
    .look-for = 某个数字在几个区域、或必须含它的线索中位置很少，且这些位置互相可见（包括马步或王步）。列出所有放法。
    .why = 其中必有一种是对的，所以在每种放法中都能看到该数字的格不能填它。这是一种可以用线索作基础的鱼。
    .also-called = clue fish、quadruple X-wing。
