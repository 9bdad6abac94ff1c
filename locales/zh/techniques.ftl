## `.look-for` follows the label 找什么：. Names in `.also-called` are parted by 、, and each works as an id.

technique-full-house = 最后一格
    .within = 最后一格
    .one = 最后一格
    .look-for = 只剩一个空格的行、列或宫。
    .why = 每个区域中各数字恰好出现一次，所以缺的那个数字就填在剩下的那一格。
    .also-called = 唯一空格、full house、last digit。

technique-hidden-single = 排除法
    .within = 排除法
    .one = 排除法
    .look-for = 在某宫、某行或某列中只剩一个位置的数字。选定一个数字，划掉已有它的行和列。
    .why = 该区域必须有这个数字，而它别无去处。这一格还有哪些候选数并不重要。
    .also-called = 摒除法、宫排除、行列排除、隐性唯一数、hidden single。

technique-direct-pointing = 直观宫区块
    .within = 直观宫区块
    .one = 直观宫区块
    .look-for = 某数字在一宫中只能填在同一行或列上，使这条线经过的另一宫只剩一个位置可填它。
    .why = 这条线上的该数字被第一个宫占去，第二个宫就只能把它填在线外。直接填数即可，不必做标记。
    .also-called = direct pointing。

technique-direct-claiming = 直观行列区块
    .within = 直观行列区块
    .one = 直观行列区块
    .look-for = 某数字在一行（列）中只能填在同一宫内，使经过该宫的另一行（列）只剩一个位置可填它。
    .why = 该宫的这个数字被第一条线占去，第二条线就只能把它填在宫外。直接填数即可，不必做标记。
    .also-called = direct claiming。

technique-direct-hidden-pair = 直观隐性数对
    .within = 直观隐性数对
    .one = 直观隐性数对
    .look-for = 在某区域中只能填在相同两格的两个数字，使第三个数字在该区域只剩一个位置。
    .why = 两个数字占满了这两格，第三个数字只能填在别处。只需填出第三个数字。
    .also-called = 数对占位、direct hidden pair。

technique-naked-single = 唯一余数
    .within = 唯一余数
    .one = 唯一余数
    .look-for = 能看到八个不同数字的格，或只剩一个标记的格。
    .why = 这一格总要填一个数字，而可能的只剩一个。
    .also-called = 唯余、唯余法、显性唯一数、naked single。

technique-direct-hidden-triple = 直观隐性三数组
    .within = 直观隐性三数组
    .one = 直观隐性三数组
    .look-for = 在某区域中只能填在相同三格的三个数字，使第四个数字在该区域只剩一个位置。
    .why = 三个数字占满了这三格，第四个数字只能填在别处。只需填出第四个数字。
    .also-called = 三数组占位、direct hidden triple。

technique-pointing = 宫区块
    .within = 宫区块
    .one = 宫区块
    .look-for = 某数字的所有位置都在同一行或同一列上的宫。
    .why = 该宫必须有这个数字，所以它一定落在这一行（列）上。每行每列只能有一个，所以该行（列）的其余格可删去它。
    .also-called = 宫区块排除、宫对行列区块、pointing、pointing pair。

technique-claiming = 行列区块
    .within = 行列区块
    .one = 行列区块
    .look-for = 某数字的所有位置都在同一宫内的行或列。
    .why = 该行（列）必须有这个数字，所以它一定落在这一宫内。每宫只能有一个，所以该宫的其余格可删去它。
    .also-called = 行列区块排除、行列对宫区块、claiming、box-line reduction。

technique-naked-pair = 显性数对
    .within = 显性数对
    .one = 显性数对
    .look-for = 同一区域中的两格，候选数都只有相同的两个。
    .why = 两格各填其中一个数字，所以该区域的其他格不能再填这两个数字。
    .also-called = 显式数对、死锁数对（两格既同宫又同行或同列时）、naked pair。

technique-hidden-pair = 隐性数对
    .within = 隐性数对
    .one = 隐性数对
    .look-for = 在某区域中只能填在相同两格的两个数字。
    .why = 两个数字各占一格，这两格就容不下其他候选数了。
    .also-called = 隐式数对、hidden pair。

technique-naked-triple = 显性三数组
    .within = 显性三数组
    .one = 显性三数组
    .look-for = 同一区域中的三格，候选数合起来只有三个。不必每格都三个俱全。
    .why = 三格需要三个不同的数字，正好把它们用完，所以该区域的其余格可删去这些数字。
    .also-called = 三链数、死锁三数组（三格既同宫又同行或同列时）、naked triple。

technique-hidden-triple = 隐性三数组
    .within = 隐性三数组
    .one = 隐性三数组
    .look-for = 在某区域中只能填在相同三格的三个数字。不必每个数字在三格中都出现。
    .why = 三个数字需要三格，这三格就容不下其他候选数了。
    .also-called = 隐性三链数、hidden triple。

technique-naked-quad = 显性四数组
    .within = 显性四数组
    .one = 显性四数组
    .look-for = 同一区域中的四格，候选数合起来只有四个。
    .why = 四格需要四个不同的数字，正好把它们用完，所以该区域的其余格可删去这些数字。
    .also-called = 四链数、naked quad。

technique-hidden-quad = 隐性四数组
    .within = 隐性四数组
    .one = 隐性四数组
    .look-for = 在某区域中只能填在相同四格的四个数字。
    .why = 四个数字需要四格，这四格就容不下其他候选数了。
    .also-called = 隐性四链数、hidden quad。
technique-large-naked-set = 大型显性数组
    .within = 大型显性数组
    .one = 大型显性数组
    .look-for = 同一区域中的五格或更多格，候选数合起来与格数一样多。只用于大于9x9的盘面。
    .why = 这些格会用完这些数字，所以区域的其余格可删去它们。
    .also-called = 显性五数组、显性六数组。
technique-large-hidden-set = 大型隐性数组
    .within = 大型隐性数组
    .one = 大型隐性数组
    .look-for = 五个或更多数字，在某区域中只能填在同样多的格中。只用于大于9x9的盘面。
    .why = 这些数字会占满这些格，所以其他候选数可删去。
    .also-called = 隐性五数组、隐性六数组。

technique-x-wing = X-Wing
    .within = X-Wing
    .one = X-Wing
    .look-for = 某数字只能填在相同两列上的两行，或行列互换的情形。
    .why = 每行都要把该数字填在这两列之一，又不能选同一列。于是两列都有了这个数字，其余格可删去它。
    .also-called = 二链列、X翼、二阶鱼。

technique-swordfish = 剑鱼
    .within = 剑鱼
    .one = 剑鱼
    .look-for = 某数字只能填在相同三列上的三行，或行列互换的情形。某一行可以只用到其中两列。
    .why = 三行把该数字填在三个不同的列上，于是三列都有了这个数字，其余格可删去它。
    .also-called = 三链列、三阶鱼、swordfish。

technique-skyscraper = 摩天楼
    .within = 摩天楼
    .one = 摩天楼
    .look-for = 某数字都只有两个位置的两行（列），且各有一端互相对齐。
    .why = 对齐的两端不能都是该数字，所以另外两端必有一端是。能同时看到那两端的格不能填它。
    .also-called = 摩天大楼、skyscraper。

technique-two-string-kite = 双线风筝
    .within = 双线风筝
    .one = 双线风筝
    .look-for = 某数字都只有两个位置的一行和一列，且各有一端在同一宫内。
    .why = 同宫的两端不能都是该数字，所以两个远端必有一个是。能同时看到两个远端的格不能填它。
    .also-called = 风筝、two-string kite。

technique-turbot-fish = 多宝鱼
    .within = 多宝鱼
    .one = 多宝鱼
    .look-for = 某数字都只有两个位置的任意两个区域，且各有一端能互相看到。通常其中一个区域是宫。
    .why = 互相看到的两端不能都是该数字，所以另外两端必有一端是。能同时看到那两端的格不能填它。摩天楼和双线风筝都是它的特例。
    .also-called = 双强链、turbot fish。

technique-xy-wing = XY-Wing
    .within = XY-Wing
    .one = XY-Wing
    .look-for = 候选数为x、y的一格，它能看到候选数为x、z的一格和候选数为y、z的另一格。
    .why = 枢纽格无论填哪个数字，都会使一个翼格填z。能同时看到两个翼格的格不能填z。
    .also-called = XY翼、Y-Wing。

technique-empty-rectangle = 空矩形
    .within = 空矩形
    .one = 空矩形
    .look-for = 某数字的位置都落在一行一列（十字）上的宫，以及别处该数字只有两个位置的一行或列，其中一个位置与十字对齐。
    .why = 若近端是该数字，宫内的这个数字就被挤到十字的另一臂上；否则远端就是该数字。能同时看到那一臂和远端的格，无论如何都不能填它。
    .also-called = empty rectangle。

technique-xyz-wing = XYZ-Wing
    .within = XYZ-Wing
    .one = XYZ-Wing
    .look-for = 候选数为x、y、z的一格，它能看到候选数为x、z的一格和候选数为y、z的另一格。
    .why = 枢纽格要么自己是z，要么使一个翼格填z。能同时看到这三格的格不能填z。
    .also-called = XYZ翼。

technique-w-wing = W-Wing
    .within = W-Wing
    .one = W-Wing
    .look-for = 候选数同为x、z的两个双值格，以及x只有两个位置的一个区域，这两个位置各能看到其中一格。
    .why = 若两格都是x，那个区域就没有x了。所以其中必有一格是z，能同时看到这两格的格不能填z。
    .also-called = W翼。

technique-finned-x-wing = 带鳍X-Wing
    .within = 带鳍X-Wing
    .one = 带鳍X-Wing
    .look-for = 差一点就成立的X-Wing：某个角所在的宫里多出一两个位置，也就是鳍。
    .why = 要么某个鳍是该数字，要么X-Wing成立。所以X-Wing的删数中，能看到所有鳍的那些仍然有效。
    .also-called = 鳍二链列、finned X-Wing。

technique-sashimi-x-wing = 退化X-Wing
    .within = 退化X-Wing
    .one = 退化X-Wing
    .look-for = 鳍所在的宫里缺了那个角的带鳍X-Wing。
    .why = 要么某个鳍是该数字，要么两行（列）把它填在与之相交的两列（行）上。后者中能看到所有鳍的格，无论如何都不能填它。
    .also-called = 退化二链列、sashimi X-Wing。

technique-unique-rectangle-1 = 唯一矩形1型
    .within = 唯一矩形1型
    .one = 唯一矩形1型
    .look-for = 分布在两行、两列、两宫中的四格，其中三格都只有相同的两个候选数。
    .why = 若第四格也填这两个数字之一，四格的数字就可以互换，题目会有两个解。所以第四格可删去这两个数字。前提是题目有唯一解。
    .also-called = 标准唯一矩形、UR1、unique rectangle type 1。

technique-unique-rectangle-2 = 唯一矩形2型
    .within = 唯一矩形2型
    .one = 唯一矩形2型
    .look-for = 位于两宫、含同一对数字的矩形，相邻的两角各多出同一个候选数。
    .why = 这两角必有一角填额外的数字，否则四格可以互换。能同时看到这两角的格不能填它。
    .also-called = 区块型唯一矩形、UR2、unique rectangle type 2。

technique-unique-rectangle-4 = 唯一矩形4型
    .within = 唯一矩形4型
    .one = 唯一矩形4型
    .look-for = 位于两宫、含同一对数字的矩形，相邻的两角有额外候选数，且在这两角所在的区域中，这对数字里有一个别无去处。
    .why = 这两角必有一角填那个数字。若另一角填了这对数字中的另一个，四格就可以互换。所以两角都可删去另一个数字。
    .also-called = 共轭对型唯一矩形、UR4、unique rectangle type 4。

technique-unique-rectangle-3 = 唯一矩形3型
    .within = 唯一矩形3型
    .one = 唯一矩形3型
    .look-for = 位于两宫、含同一对数字的矩形，额外候选数都在相邻的两角，且能与同区域的其他格搭配。
    .why = 这两角必有一角填额外的数字，所以可把它们合看成只含额外候选数的一格。这一格可以参与构成显性数组。
    .also-called = 数组型唯一矩形、UR3、unique rectangle type 3。

technique-unique-rectangle-5 = 唯一矩形5型
    .within = 唯一矩形5型
    .one = 唯一矩形5型
    .look-for = 位于两宫、含同一对数字的矩形，相对的两角或三个角各多出同一个候选数。
    .why = 这些角中必有一角填额外的数字，否则四格可以互换。能同时看到这些角的格不能填它。
    .also-called = UR5、unique rectangle type 5。

technique-unique-rectangle-6 = 唯一矩形6型
    .within = 唯一矩形6型
    .one = 唯一矩形6型
    .look-for = 位于两宫、含同一对数字的矩形，相对的两角有额外候选数，且这对数字里有一个在矩形上构成X-Wing。
    .why = 那个数字必占一组对角。若占的是有额外候选数的那组，四格就只剩这对数字，可以互换。所以那两角可删去它。
    .also-called = UR6、unique rectangle type 6。

technique-hidden-rectangle = 隐性唯一矩形
    .within = 隐性唯一矩形
    .one = 隐性唯一矩形
    .look-for = 位于两宫的矩形，有一角只含那对数字，而在其对角所在的行和列中，这对数字里有一个只能填在矩形内。
    .why = 若对角填了另一个数字，与它相邻的两角就都要填前一个数字，四格便可以互换。所以对角可删去另一个数字。
    .also-called = 隐性矩形、hidden rectangle。

technique-avoidable-rectangle = 可规避矩形
    .within = 可规避矩形
    .one = 可规避矩形
    .look-for = 位于两宫、不含已知数的矩形，其中两三个角已被你填上同一对数字。
    .why = 自己填的数字和候选数一样可以互换。所以还空着的角不能把致命结构补全。
    .also-called = 可避免矩形、avoidable rectangle。

technique-unique-loop = 唯一环
    .within = 唯一环
    .one = 唯一环
    .look-for = 含同一对数字的六格或更多格，在所涉及的每个区域中都恰好占两格。
    .why = 它们和矩形一样可以互换数字，所以必有一格填额外的数字。唯一矩形的四种类型在这里同样适用。
    .also-called = unique loop。

technique-remote-pair = 远程数对
    .within = 远程数对
    .one = 远程数对
    .look-for = 候选数相同的四个或更多双值格，每格都能看到下一格。
    .why = 两个数字沿链交替出现。格数为偶数时两端不同，所以能同时看到两端的格可删去这两个数字。
    .also-called = remote pair。

technique-jellyfish = 水母
    .within = 水母
    .one = 水母
    .look-for = 某数字只能填在相同四列上的四行，或行列互换的情形。
    .why = 四行把该数字填在四个不同的列上，于是四列都有了这个数字，其余格可删去它。
    .also-called = 四链列、四阶鱼、jellyfish。

technique-simple-coloring = 简单染色
    .within = 简单染色
    .one = 简单染色
    .look-for = 某数字都只有两个位置的若干区域连成的网。给每个区域的两端染上相反的颜色。
    .why = 一种颜色全真，另一种全假。能同时看到两种颜色的格可删去该数字；同色的格若互相看到，这种颜色就为假。
    .also-called = 单色链、染色法、simple coloring。

technique-finned-swordfish = 带鳍剑鱼
    .within = 带鳍剑鱼
    .one = 带鳍剑鱼
    .look-for = 差一点就成立的剑鱼：多出的位置（鳍）都在同一宫内。
    .why = 要么某个鳍是该数字，要么剑鱼成立。所以剑鱼的删数中，能看到所有鳍的那些仍然有效。
    .also-called = 鳍三链列、finned swordfish。

technique-sashimi-swordfish = 退化剑鱼
    .within = 退化剑鱼
    .one = 退化剑鱼
    .look-for = 去掉鳍后，某一行或列只剩一个位置的带鳍剑鱼。
    .why = 要么某个鳍是该数字，要么三行（列）把它填在与之相交的三列（行）上。后者中能看到所有鳍的格，无论如何都不能填它。
    .also-called = 退化三链列、sashimi swordfish。

technique-bug-plus-one = BUG+1
    .within = BUG+1
    .one = BUG+1
    .look-for = 除一格外，所有空格都是双值格的盘面。在那一格中，找出在所属区域里有三个位置的数字。
    .why = 若没有这个候选数，每格、每个数字都恰有两种选择，解就总是成对出现。合格的题只有一个解，所以这个候选数为真。
    .also-called = 全双值坟墓+1、BUG类型1。

technique-bug = BUG
    .within = BUG
    .one = BUG
    .look-for = 除少数几格外，所有空格都是双值格的盘面，且去掉额外候选数后，每个数字在各区域中都恰有两个位置。
    .why = 若没有额外候选数，解就总是成对出现，所以其中必有一个为真。删数方法与唯一矩形2型、3型、4型相同。
    .also-called = 全双值坟墓、全双值格致死解法、bivalue universal grave。

technique-multi-coloring = 多重染色
    .within = 多重染色
    .one = 多重染色
    .look-for = 同一数字的两张互不相连的染色网，一张网的某种颜色能看到另一张网的某种颜色。
    .why = 这两种颜色不能同真，所以与它们相反的两种颜色必有一种为真，能同时看到这两种反色的格可删去该数字。某种颜色若能看到另一张网的两种颜色，它就为假。
    .also-called = 复合染色、multi-coloring。

technique-finned-jellyfish = 带鳍水母
    .within = 带鳍水母
    .one = 带鳍水母
    .look-for = 差一点就成立的水母：多出的位置（鳍）都在同一宫内。
    .why = 要么某个鳍是该数字，要么水母成立。所以水母的删数中，能看到所有鳍的那些仍然有效。
    .also-called = 鳍四链列、finned jellyfish。

technique-sashimi-jellyfish = 退化水母
    .within = 退化水母
    .one = 退化水母
    .look-for = 去掉鳍后，某一行或列只剩一个位置的带鳍水母。
    .why = 要么某个鳍是该数字，要么四行（列）把它填在与之相交的四列（行）上。后者中能看到所有鳍的格，无论如何都不能填它。
    .also-called = 退化四链列、sashimi jellyfish。
technique-large-fish = 大型鱼
    .within = 大型鱼
    .one = 大型鱼
    .look-for = 五行或更多行中，某数字只能填在同样多的列上，或行列互换。只用于大于9x9的盘面。
    .why = 这些行会把该数字填在不同的列上，用完所有这些列，所以这些列的其余格可删去它。
    .also-called = Squirmbag、Whale、Leviathan。
technique-m-wing = M-Wing
    .within = M-Wing
    .one = M-Wing
    .look-for = 候选数为x、y的一格。它能看到某区域中y仅有的两个位置之一，而另一个位置又是某区域中x仅有的两个位置之一。
    .why = 若该格不是x，它就是y，于是另一个位置填y，远端填x。能同时看到该格和远端的格不能填x。
    .also-called = M翼。
technique-s-wing = S-Wing
    .within = S-Wing
    .one = S-Wing
    .look-for = 候选数为x、y的一格，它能看到x仅有的两个位置之一，也能看到y仅有的两个位置之一，且两个远端能互相看到。
    .why = 该格会把x或y挤到各自的远端。所以两个远端都不能填对方的数字。
    .also-called = 分裂翼、Split Wing。
technique-h-wing = H-Wing
    .within = H-Wing
    .one = H-Wing
    .look-for = 首尾相接的三组二选一：第一组是双值格，最后一组是某数字在一个区域中仅有的两个位置，中间一组两者皆可。
    .why = 若首端为假，就会逐组推出末端为真。两端都排除的候选数可删去。
    .also-called = 混合翼、Hybrid Wing。
technique-l-wing = L-Wing
    .within = L-Wing
    .one = L-Wing
    .look-for = 首尾相接的三对位置，每对都是某数字在一个区域中仅有的两个位置，共涉及两三个不同的数字。
    .why = 若第一个位置为假，就会逐对推出最后一个位置为真。两端都排除的候选数可删去。
    .also-called = 局部翼、Local Wing。
technique-bug-plus-two = BUG+n
    .within = BUG+n
    .one = BUG+n
    .look-for = 除两三个额外候选数外，每个空格都是双值格的盘面，以及一个会排除所有这些额外候选数的候选数。
    .why = 没有额外候选数就会有两个解，所以其中必有一个为真，能把它们全部排除的候选数为假。
    .also-called = BUG+2、BUG+3。

technique-x-chain = X链
    .within = X链
    .one = X链
    .look-for = 某数字都只有两个位置的一串区域，每个区域的末端都能看到下一个区域的首端。
    .why = 若第一个位置为假，第二个就为真，第三个又为假，依此类推，最后一个为真。两端必有一端是该数字，所以能同时看到两端的格不能填它。
    .also-called = 同数链、单数链、X环（首尾相接时）、X-Chain。

technique-xy-chain = XY链
    .within = XY链
    .one = XY链
    .look-for = 一串双值格，每格都能看到下一格并与它有一个相同的数字，而两端余下的数字相同。
    .why = 若第一格不是那个数字，就会逐格推下去，直到最后一格是它。能同时看到两端的格不能填它。
    .also-called = 双值格链、XY环（首尾相接时）、XY-Chain。

technique-sue-de-coq = 融合待定数组
    .within = 融合待定数组
    .one = 融合待定数组
    .look-for = 宫与行（列）相交处的两三格，候选数至少比格数多两个；同行（列）和同宫中另有一些格，分别含其中不同的数字。
    .why = 这些格合起来，数字恰好与格数一样多，且都不能重复。所以每个数字都要用上，该行（列）和该宫的其余格可删去相应的数字。
    .also-called = Sue de Coq、SDC。

technique-aic-loop = 连续环
    .within = 连续环
    .one = 连续环
    .look-for = 最后一个候选数能排除第一个候选数的交替推理链。
    .why = 这个环只有两种填法，每种填法中，每条弱链都有一端为真。所以能同时看到某条弱链两端的候选数都可删去。
    .also-called = AIC环、AIC loop、continuous nice loop。

technique-aic = 交替推理链
    .within = 交替推理链
    .one = 交替推理链
    .look-for = 由弱链（不能同真的两个候选数）连起来的若干强链（双值格，或某数字在一个区域中仅有的两个位置）。
    .why = 若第一个候选数为假，沿链可推出最后一个为真。所以两端必有一端为真，两端都排除的候选数可以删去。
    .also-called = 强弱交替链、异数链、不连续环、AIC。

technique-als-xz = ALS-XZ
    .within = ALS-XZ
    .one = ALS-XZ
    .look-for = 两个待定数组（同一区域中数字比格数多一个的一组格），都含数字x和z，且一组的每个x都能看到另一组的每个x。
    .why = 只有一组能含x。另一组就成了显性数组，必须含z。能看到两组中所有z的格可删去z。若z也有同样的关系，两组就都成了显性数组。
    .also-called = 双强链待定数组、WXYZ-Wing（最小的形式）。

technique-aligned-exclusion = 对齐排除
    .within = 对齐排除
    .one = 对齐排除
    .look-for = 两三格，它们都能看到同一批候选数很少的格。列出这两三格合起来的各种填法。
    .why = 某种填法若会删光那批格中某一格的候选数，就不成立。不属于任何可行填法的候选数可以删去。
    .also-called = 对齐数对排除、对齐三数组排除、aligned exclusion、APE。

technique-als-xy-wing = ALS-XY-Wing
    .within = ALS-XY-Wing
    .one = ALS-XY-Wing
    .look-for = 三个待定数组，中间一组通过不同的数字分别与另外两组相连，而两侧的两组都含数字z。
    .why = 若第一组不含z，它就成了显性数组，进而依次锁定中间一组和最后一组，使最后一组必须含z。能看到两侧两组中所有z的格可删去z。
    .also-called = 三强链待定数组。

technique-als-chain = 待定数组链
    .within = 待定数组链
    .one = 待定数组链
    .look-for = 一串待定数组，相邻两组由一个只能属于其中一组的数字相连。各组可以重叠。
    .why = 若第一组不含z，各组就依次成为显性数组，直到最后一组必须含z。能看到两端所有z的格可删去z。
    .also-called = ALS链、ALS chain。

technique-grouped-aic-loop = 区块连续环
    .within = 区块连续环
    .one = 区块连续环
    .look-for = 强链与弱链连成的环，其中有些节点是区块节点：某数字在宫与行列相交处的几个位置，或在待定数组中的几个位置。
    .why = 区块节点中有一格为真，它就为真，连法与单个候选数相同。每条弱链都有一端为真，环上的每个待定数组都成了显性数组。
    .also-called = 区块环、grouped AIC loop。

technique-grouped-aic = 区块交替推理链
    .within = 区块交替推理链
    .one = 区块交替推理链
    .look-for = 强链与弱链连成的链，其中有些节点是区块节点：某数字在宫与行列相交处的几个位置，或在待定数组中的几个位置。
    .why = 区块节点中有一格为真，它就为真，连法与单个候选数相同。链的两端必有一端为真，两端都排除的候选数可以删去。
    .also-called = 区块AIC、区块不连续环、grouped AIC。

technique-death-blossom = 死亡绽放
    .within = 死亡绽放
    .one = 死亡绽放
    .look-for = 一个花心格，它的每个候选数都连着一个待定数组（花瓣），且所有花瓣都含数字z。
    .why = 花心无论填哪个数字，都会使一片花瓣成为显性数组，从而必须含z。能看到所有花瓣中所有z的格可删去z。
    .also-called = 死亡之花、death blossom。

technique-franken-fish = 宫内鱼
    .within = 宫内鱼
    .one = 宫内鱼
    .look-for = 用宫代替了部分行或部分列的鱼结构。
    .why = 任何区域都能构成鱼：若某数字在几个区域中的位置全落在同样多的另几个区域中，后者的这个数字就都有了着落。鳍的用法不变。
    .also-called = Franken fish。

technique-mutant-fish = 交叉鱼
    .within = 交叉鱼
    .one = 交叉鱼
    .look-for = 定义域或删除域中行列混用的鱼结构，可以含宫，也可以不含。
    .why = 任何区域都能构成鱼：若某数字在几个区域中的位置全落在同样多的另几个区域中，后者的这个数字就都有了着落。鳍的用法不变。
    .also-called = 变异鱼、mutant fish。

technique-nishio = Nishio
    .within = Nishio
    .one = Nishio
    .look-for = 某数字的一个位置，从它出发，只看这一个数字，就能一个区域接一个区域地推下去。
    .why = 假设它成立后，若该数字在某个区域中无处可填，它就为假。
    .also-called = 西尾法、同数强制链。

technique-template = 模板法
    .within = 模板法
    .one = 模板法
    .look-for = 剩余位置不多的数字。列出把九个该数字排成每行、每列、每宫各一个的所有排法。
    .why = 答案必是其中一种排法，所以哪种排法都用不到的位置为假。每种排法都用到的格，则不能填其他数字。
    .also-called = 图案叠加删减、template、pattern overlay。

technique-forcing-chain = 强制链
    .within = 强制链
    .one = 强制链
    .look-for = 候选数很少的一格，或在某区域中位置很少的一个数字。从每种情况出发，各推一条普通的链。
    .why = 这些情况必有一种成立，所以它们共同推出的结论为真。
    .also-called = 单元格强制链、区域强制链、forcing chain。

technique-dynamic-chain = 动态链
    .within = 动态链
    .one = 动态链
    .look-for = 能推出很多结论的候选数。假设它成立，再像平常解题那样用排除与唯余继续，并保留推出的所有结论。
    .why = 推出矛盾的假设为假，每种情况都能推出的结论为真。排除与唯余推不动时，就接着用区块、数组、鱼和Wing。
    .also-called = 动态强制链、强制网、dynamic chain、forcing net。

technique-nested-chain = 嵌套链
    .within = 嵌套链
    .one = 嵌套链
    .look-for = 一个推不下去的假设，在它之内再作一个假设就能推出矛盾。
    .why = 在外层假设之下，内层的每个矛盾都能删去一个候选数，直到外层假设也被推翻。只要层数足够，任何合格的题都能这样解出。
    .also-called = 嵌套强制链、nested chain。

technique-guess = 试数
    .within = 试数
    .one = 试数
    .look-for = 什么也不用找，这里没有结构。只有在你限制了可用的技巧，或时间用完时，才会用到它。
    .why = 这不是推理。先用回溯法求出答案，从中取一个数字填入，再继续推理。
    .also-called = 猜数、暴力求解、guess、brute force。
