course-variants = 变型数独
    .about = 适用于锯齿、杀手等带附加规则的题。遇到时再学即可。
course-chapter = { $tier ->
    [singles] 排除与唯余
    [basics] 基础技巧
    [patterns] 结构
    [chains] 链
    [grouped-chains] 带数组和区块的链
   *[forcing-chains] 强制链
  }
    .about = { $tier ->
        [singles] 不做标记，直接看出该填的数字。
        [basics] 在一两个区域内删去候选数。报纸上的题大多这样就能解出。
        [patterns] 横跨盘面的结构：鱼、Wing、矩形和染色。
        [chains] 顺着强链和弱链一路推下去。
        [grouped-chains] 把几格合起来当作链的一节。
       *[forcing-chains] 先假设，再推出所有后果。只有最难的题才用得上。
      }

page-learn-title = 学数独
page-learn-tab = { $title } – stepdoku
page-learn-pages = 页面
page-learn-course = 课程
page-learn-glossary = 术语
page-learn-play = 做题
page-learn-welcome = 一次学一个技巧：先看简短的讲解，再做练习。独立做对{ $goal }题后，做题时的提示就会用上这个技巧。
page-learn-start = 开始学：{ $name }
page-learn-continue = 继续学：{ $name }
page-learn-count = 已学会{ $known }/{ $all }
page-learn-learned = 已学会
page-learn-score = 已做对{ $right }/{ $goal }题
page-learn-know-chapter = 这些我都会
page-learn-know = 这个技巧我会
page-learn-look-for = 找什么：
page-learn-why = 原理：
page-learn-also-called = 别名：{ $names }
page-learn-example = 示例
page-learn-practice = 练习
page-learn-neighbors = 其他课程
page-learn-previous = ← { $name }
page-learn-following = { $name } →
page-learn-open-lesson = 讲解与练习
page-learn-unknown = 没有这一课。以下是全部课程。
page-learn-failed = 加载失败，请检查网络连接。
page-learn-retry = 重试
page-learn-unsaved = 此浏览器无法保存，离开后学习进度会丢失。

## A drill

page-learn-lesson = 讲解
page-learn-grid = 练习盘面
page-learn-cell-removed = 你删去了{ $digits }。
page-learn-cell-placed = 你填入了{ $digits }。
page-learn-mode = 数字键的作用
page-learn-remove = 删数
page-learn-place = 填数
page-learn-highlight = 高亮
page-learn-digits = 数字
page-learn-how = 先选一格，再选数字。再选一次该数字即可撤回。
page-learn-no-candidate = { $cell }没有候选数{ $digit }。
page-learn-check = 检查
page-learn-checking = 检查中…
page-learn-hint = 提示
page-learn-show = 看答案
page-learn-right = 答对了！
page-learn-right-helped = 答对了！再独立做一题吧。
page-learn-mastered = 答对了！你已经学会这个技巧。
page-learn-shown = 这里就有一处。下一题自己试试吧。
page-learn-again = 再练一题
page-learn-next-lesson = 下一课：{ $name }

drill-place = 用{ $technique-one }找出一个数字，并把它填入。
drill-remove = 找出一处{ $technique-one }，并标出它能删去的候选数。
drill-incomplete = 目前都对。同一个结构还能再删去{ $count }个候选数。
drill-also-places = 目前都对。现在填入数字吧。
drill-clash = { $cell }不能是{ $digit }：它被{ $peer }的{ $digit }排除。
drill-wrong-digit = { $cell }不是{ $digit }。这个数字眼下填得进去，但填得进去还不够：请用{ $technique-one }找出别无选择的那一处。
drill-part-of-pattern = { $cell }的{ $digit }是结构的一部分，必须保留。请找出这个结构排除了什么。
drill-true-digit = { $cell }的{ $digit }必须保留：它就是该格的答案，任何结构都删不掉它。
drill-other-technique = “{ $fact }”没有错，但这要用{ $other-one }才能推出。请试试{ $technique-one }。
drill-unproved = “{ $fact }”碰巧是对的，但解题器在这里用{ $technique-one }推不出这个结论。

## The glossary

term-house = 区域
    .forms = 区域
    .meaning = 一行、一列或一宫：共九格，每个数字恰好出现一次。
term-box = 宫
    .forms = 宫
    .meaning = 九个3×3的方块之一。从左到右、从上到下编号，所以第5宫在正中间。
term-line = 行列
    .forms = 行列, 行或列
    .meaning = 一行或一列。
term-cell-name = r4c7
    .meaning = 第4行第7列的那一格。行从上往下数，列从左往右数。
term-given = 已知数
    .forms = 已知数
    .meaning = 题目一开始就给出的数字。
term-candidate = 候选数
    .forms = 候选数
    .meaning = 某格还有可能填入的数字。多数技巧都是删去候选数，直到出现唯一数。
term-pencil-mark = 标记
    .forms = 标记
    .meaning = 用小字写在格内的候选数。
term-sees = 看到
    .forms = 看到
    .meaning = 两格同在一个区域，就说它们能互相看到。它们不能填相同的数字。
term-single = 唯一数
    .forms = 唯一数, 排除与唯余
    .meaning = 一格只剩一个候选数（唯一余数，简称唯余），或一个数字在某个区域中只剩一个位置（排除法）。
term-subset = 显性数组与隐性数组
    .forms = 显性, 隐性, 数组
    .meaning = 同一区域中的几格，与同样多的几个数字。这些格没有别的候选数，就是显性数组；这些数字没有别的位置，就是隐性数组。
term-bivalue = 双值格
    .forms = 双值格
    .meaning = 只有两个候选数的格。不是这个，就是那个。
term-fish = 鱼
    .forms = 鱼结构, 定义域, 删除域
    .meaning = 某数字在几个区域（定义域）中的位置，全都落在同样多的另几个区域（删除域）中。删除域的其余格可删去该数字。
term-fin = 鳍
    .forms = 鳍
    .meaning = 位于鱼的定义域内、删除域外的候选数。要么某个鳍为真，要么鱼成立，所以只能删去两种情况都排除的候选数。
term-pivot = 枢纽格与翼格
    .forms = 枢纽格, 翼格
    .meaning = Wing结构中间的一格，以及它看到的两格。无论枢纽格填几，总有一个翼格要填两翼共有的数字。
term-strong-link = 强链
    .forms = 强链, 共轭对
    .meaning = 两个候选数至少有一个为真，例如某数字在一个区域中仅有的两个位置。图中画作实线。
term-weak-link = 弱链
    .forms = 弱链
    .meaning = 两个候选数至多有一个为真，例如互相看到的两格中的同一个数字。图中画作虚线。
term-chain = 链
    .forms = 链
    .meaning = 强链与弱链交替相连，首尾都是强链。两端必有一端为真，所以两端都排除的候选数可以删去。
term-loop = 环
    .forms = 成环, 环上, 连续环
    .meaning = 首尾也连在一起的链。这时其中每条弱链都能当作强链使用。
term-group = 区块节点
    .forms = 区块节点
    .meaning = 某数字同宫且同行（或同列）的两三个位置，合起来当作强链或弱链的一端。
term-color = 染色
    .forms = 染色, 两种颜色
    .meaning = 把强链连成的网分成两方，各染一种颜色。一种颜色的候选数全真，另一种全假。
term-als = 待定数组
    .forms = 待定数组, ALS
    .meaning = 同一区域中的几格，候选数的种类恰好比格数多一。去掉任何一个数字，其余数字就都必须出现。
term-deadly-pattern = 致命结构
    .forms = 致命结构
    .meaning = 数字可以互换而不违反规则的一组格。唯一解的题不会填出这种结构，除非其中有已知数。
term-contradiction = 矛盾
    .forms = 矛盾
    .meaning = 某格无数可填，或某数字在一个区域中无处可填。推出矛盾的假设不成立。
