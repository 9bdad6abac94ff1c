msls = 取{ $rows }与{ $columns }相交处的{ $count }个空格。
sk-loop = 以已填的{ $pivots }为枢纽。各宫中与它们同行或同列的{ $count }个空格，沿行、宫、列连接成环。
locked-links = 这些格的候选数全部落在{ $count }条连接中，每条连接是一个区域中的一个数字：{ $kinds-clauses }。
links-of-color = { $color }色为{ $links-clauses }
link-digits = { $house }的{ $digits-commas }
locked-why = 一条连接只能填一格，所以这{ $count }格会用完所有连接，各区域的其余格就不能再填相应的数字。
locked-twice = 一格也不能同时占用两条连接，而{ $candidates-definite }就会如此。

## Tridagons

tridagon = 在{ $boxes }中各取一条斜线上的三格：{ $diagonals-clauses }。
tridagon-diagonal = { $cells-commas }
tridagon-slopes = 斜线可在宫内绕回；从左往右看，它在{ $rising }上升，在{ $falling }下降。
tridagon-why = 若这十二格只填{ $digits }，每宫都会沿行或列把这些数字的循环顺序传给下一宫，而每条上升的斜线都会使顺序反转。
tridagon-absurd = 绕四宫一圈，经过{ $rising-word }次反转，顺序就与起初相反，产生矛盾。
tridagon-guardians = 这就是三值死环，其中必须有一格填别的数字，即守护者：{ $guardians-count ->
    [1] 唯一的守护者是{ $guardians-definite }。
   *[other] { $guardians-or }。
  }
clue-tridagon = 试着只用{ $digits }填这十二格。还有哪个候选数必须为真？
tridagon-cited = { $boxes }中由{ $digits }构成的三值死环需要守护者：{ $guardians-or }。

## Exocets

exocet = 飞鱼的基准格是{ $base }，填{ $digits-commas }中的两个；目标格是{ $targets }。
exocet-covers = 在{ $boxes }内，基准格的数字要出现在{ $lines }，就只能填在目标格。而在这些交叉线的其余部分，{ $covers-clauses }。
exocet-cover = { $houses-count ->
    [0] { $digits }无处可填
   *[other] { $digits }只出现在{ $houses }
  }
exocet-why = 一个数字在三条交叉线上要出现三次，而两个这样的覆盖区域只能提供两次。所以基准格的每个数字也都在目标格中：目标格与基准格的数字相同。
exocet-foreign = 目标格容不下其他数字，所以{ $result }。
exocet-one-cover = { $digit }的覆盖区域不足两个，它就得占用两个目标格，所以{ $result }。
exocet-covered-line = { $digit }要用上两个覆盖区域，就必须填在{ $line }中目标格以外的位置，所以{ $result }。
exocet-not-in-mirror = 在另一个目标格所在的宫中，{ $target }的数字只能填在镜面格{ $mirror-or }，所以{ $result }。
exocet-not-in-targets = 两个目标格都没有的数字，也不会在基准格中，所以{ $result }。
exocet-mirrored = { $target }的数字必须在镜面格{ $mirror-or }再次出现，而其中只有{ $cell }能填它，所以{ $result }。
exocet-certain = 基准格必定含{ $digits }。这样的数字会在交叉线上占用两个覆盖区域，也不能填在能同时看到两个基准格或两个目标格的格中，所以{ $result }。
exocet-bars = 这样的数字还会在交叉线上占用两个覆盖区域，所以覆盖区域的其余格不能填它，能同时看到两个基准格或两个目标格的格也不能。
exocet-cited = 飞鱼的目标格{ $targets }与基准格{ $base }数字相同，这些数字不能填在各自覆盖区域的其余格中。在交叉线上，{ $covers-clauses }。

double-exocet-second = 第二条飞鱼的基准格是{ $base }，填{ $digits-commas }中的两个；目标格是{ $targets }。
double-exocet-alike = 它的交叉线和覆盖区域与第一条相同。
double-exocet-apart = 由于{ $cells }能同时看到{ $base }，两组基准格没有相同的数字，{ $digits }各在其中一组。
double-exocet-barred = 无论在哪一组，该数字都会在交叉线上占用两个覆盖区域，也不能填在能同时看到该组两个基准格或其两个目标格的格中。所以{ $result }。

incompatible = 基准格不能是{ $first }配{ $second }：这两个数字在{ $lines }和目标格中{ $ways ->
    [0] 无法同时排下。
    [1] 只有一种排法，而它不成立。
   *[other] 有{ $ways }种排法，但都不成立。
  }
incompatible-rectangle = 若{ $first }在{ $one }，{ $second }在{ $other }，则{ $block }中这两个数字都只能在{ $line }，与基准格构成唯一矩形。
incompatible-no-room = 若{ $first }在{ $one }，{ $second }在{ $other }，则{ $block }无法同时容纳这两个数字。
incompatible-cited = 基准格不能是{ $pairs-or }。
incompatible-pair = { $first }配{ $second }

## Fireworks

firework = 在{ $block }之外，{ $digits }在{ $row }只能填在{ $row_wing }，在{ $column }只能填在{ $column_wing }。
firework-why = 其中某个数字若不在这两个翼格，它在该行和该列就都只能落在{ $block }，也就是交点{ $corner }。所以{ $digits }占满{ $cells }。
firework-box = 它们都不能同时占据两个翼格，所以在{ $block }中，每个数字都落在该行或该列上。

## Lessons

technique-extended-rectangle = 拓展矩形
    .within = 拓展矩形
    .one = 拓展矩形
    .look-for = 分布在两行、三列、三宫中的六个空格（三列同在一竖排宫时为两宫），除一两格有额外候选数外，只含三个数字。行列可以互换。
    .why = 若不填额外候选数，两行在这里的三个数字相同，可以互换，题目就有了第二个解。所以必有一个额外候选数为真，其余推理与唯一矩形相同。
    .also-called = 扩展矩形、extended rectangle、XUR。

technique-medusa = 三维美杜莎
    .within = 三维美杜莎
    .one = 三维美杜莎
    .look-for = 由多个数字的“二选一”连成的网：一格仅有的两个候选数，或一个数字在某区域中仅有的两个位置。给每一对的两端染上相反的颜色。
    .why = 一种颜色全真，另一种全假。与两种颜色都冲突的候选数可以删去；自相冲突或使某格无数可填的颜色，也可以整个删去。
    .also-called = 美杜莎、三维染色、3D Medusa。

technique-firework = 烟花数组
    .within = 烟花数组
    .one = 烟花数组
    .look-for = 相交于某宫的一行和一列，以及三个数字：在该宫之外，它们在这一行都只能填同一格，在这一列也都只能填同一格。
    .why = 某个数字若不在这两个翼格，它在该行和该列就都落在宫内，也就是交点那一格。于是三个数字占满这三格，其他数字都可从中删去。
    .also-called = 烟花、烟花三数组、firework。

technique-tridagon = 三值死环
    .within = 三值死环
    .one = 三值死环
    .look-for = 只在一个宫中作为已知数出现的三个数字。在与该宫不同行也不同列的四个宫中，各找出含这些数字、位于一条斜线（可绕回）上的三格。上升的斜线须有一条或三条。
    .why = 相邻两宫中这些数字的循环顺序相同，而每条上升的斜线会使顺序反转，所以这十二格不可能只填这三个数字。它们的其他候选数叫守护者，必有一个为真。守护者只有一个时直接填入，有多个时可在链中当作强链。
    .also-called = 雷神之锤、tridagon、trivalue oddagon。

technique-sk-loop = 多米诺环
    .within = 多米诺环
    .one = 多米诺环
    .look-for = 分处四宫、构成矩形的四个已填格，各自在横竖两个方向上都有同宫的空格。沿着这个环，给每行、每宫、每列分配约两个数字，使每个候选数都归入其所在的某个区域。
    .why = 若这样的连接与环上的空格一样多，这些格就会用完所有连接，各区域的其余格可删去分给该区域的数字。
    .also-called = SK环、SK loop、domino loop。

technique-double-exocet = 双飞鱼
    .within = 双飞鱼
    .one = 双飞鱼
    .look-for = 同一排宫中使用相同四个数字的两条初级飞鱼，其中一条的基准格或两个目标格，能看到另一条的全部基准格。
    .why = 两组基准格没有相同的数字，所以四个数字各在其中一组。每个数字都会用完它的两个覆盖区域，并可从能看到两组基准格或全部目标格的格中删去。
    .also-called = double exocet、JE4。

technique-junior-exocet = 初级飞鱼
    .within = 初级飞鱼
    .one = 初级飞鱼
    .look-for = 同行同宫、共含三四个数字的两个基准格，以及同一排另外两宫中各一个目标格。在两个目标格所在的列和基准宫的第三列上，基准数字在这排宫内不能有别的位置，在这排宫之外则各自不超出两行。行列可以互换。
    .why = 基准格的一个数字在三列中要出现三次，而那两行只能提供两次，所以它必在某个目标格。因此目标格与基准格填的是同样两个数字，其他数字都可删去。链也可以利用这一点，以及哪些数字无法成对排进这三列。
    .also-called = 飞鱼、飞鱼导弹、junior exocet、JE2。

technique-msls = 多区域数组
    .within = 多区域数组
    .one = 多区域数组
    .look-for = 相交处多为空格的约四行四列，行上的已知数来自一组数字，列上的来自另一组。数一数，要包含这些格的全部候选数，需要多少条连接（一条连接是一个区域中的一个数字）。
    .why = 一条连接只能填一格。连接与格一样多时，每条连接都在数组内用掉，相应区域的其余格可删去该数字。从数字的角度来数，同一个结构就是复数鱼。
    .also-called = 网、复数鱼、MSLS、multi-fish。
