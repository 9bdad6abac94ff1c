sight-house = 在{ $house }内
    .why = 它们同在{ $house }
sight-cage = 在同一虚线框内
    .why = 它们同在一个虚线框
sight-renban = 在同一连续线上
    .why = 它们同在一条连续线上
sight-nabner = 在同一不连续线上
    .why = 它们同在一条不连续线上
sight-several = 以各自的方式
    .why = 它们能互相看到
sight-knight = 通过马步
    .why = 它们相隔一个马步
sight-king = 通过斜向相邻
    .why = 它们彼此相邻
seen-how = { $cell }（{ $how }）
fact-moves-have = { $cells }已有{ $digits }，且能{ $how }看到该格
fact-twice-apart = { $cells }都会是{ $digit }，可是{ $how-why }
fact-repeats-apart = { $cells }都是{ $digit }，可是{ $how-why }
blocks-how = { $cell }能{ $how }看到{ $cells }。
why-blocked-apart = { $cell }不是{ $digit }：它{ $how }被{ $peer }的{ $digit }排除。

locked-places = 在{ $house }中，{ $digit }只能填在{ $cells-or }。
locked-places-in-house = 这些位置都在{ $cover }内，所以其中别的格不能再填这个数字：{ $result }。
locked-places-seen = { $cell }能看到{ $places }。
locked-places-result = 无论{ $digit }填在哪里，结论都一样：{ $result }。
leftovers = { $bases }与{ $covers }所含的数字相同。去掉两者共有的格，{ $first }所填的数字必定与{ $second }相同。
leftovers-lack = 但{ $cells }中不能填{ $digits-or }。

technique-locked-places = 广义区块
    .within = 广义区块
    .one = 广义区块
    .look-for = 在某区域中只剩少数几个位置的数字，以及区域外能看到所有这些位置的一格：可以沿对角线、在窗口内、通过马步，也可以各用不同的方式。
    .why = 该区域的这个数字必在其中某个位置，而无论在哪个，都会把它从那一格排除。这就是不限形状的区块。
    .also-called = 共同作用格删减、locked places、common peer elimination。

technique-leftovers = 割补法
    .within = 割补法
    .one = 割补法
    .look-for = 锯齿数独中的几行或几列，与同样多的异形宫几乎重合，双方都只多出少数几格。
    .why = 每个数字在这些行列中与在这些宫中出现的次数相同，而共有的格两边都算。所以一方多出的格与另一方多出的格所填数字相同，一方不能有的数字，另一方也可删去。
    .also-called = 割补、law of leftovers、LoL。

note-unfit-techniques = 注：所选技巧在本题的规则下都不适用。
note-classic-ratings = 注意：变型题没有SE难度分，用时只是估计：模型是按标准题拟合的。
note-unread-rules = 注：这道题附有文字或图形，不计这些内容时没有唯一解。其中可能含有规则，但程序不会读取。
