# Simplified Chinese. This translation is model-written, and no native speaker has reviewed it.
#
# row = 行, column = 列, box = 宫, cell = 格, house = 区域, line = 行列, jigsaw region = 异形宫
# given = 已知数, candidate = 候选数, pencil mark = 标记, cell mark = 格标记, box mark = 宫标记
# sees = 看到, remove = 删去, place = 填入, grid = 盘面, step = 步, cost = 难度值, level = 难度
# hint = 提示, clue of a variant = 线索, cage = 虚线框, innies = 内格, outies = 外格
# hidden single = 排除法, naked single = 唯一余数, singles = 排除与唯余, basics = 基础技巧
# intersection = 区块, subset = 数组, naked = 显性, hidden = 隐性, pattern = 结构
# fish = 鱼, base = 定义域, cover = 删除域, fin = 鳍, sashimi = 退化, pivot = 枢纽格, pincer = 翼格
# strong link = 强链, weak link = 弱链, loop = 环, group = 区块节点, almost locked set = 待定数组
# deadly pattern = 致命结构, forcing chain = 强制链, tridagon = 三值死环, guardian = 守护者
# exocet = 飞鱼, its base = 基准格, target = 目标格, mirror = 镜面格, cross-line = 交叉线
#
# No space parts Chinese from digits or cell names, so a word must always stand between two variables.

language-name = 简体中文

## Joints

between-sentences = { "" }
between-items = 、
between-clauses = ；
before-last-and = 和
before-last-or = 或

# A measure word always follows.
number = { $count ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] 多
  }

## Houses

row = 第{ $number }行
    .kind = 行
column = 第{ $number }列
    .kind = 列
box = 第{ $number }宫
    .kind = 宫
region = 第{ $number }异形宫
    .kind = 异形宫
diagonal = { $number ->
    [1] 主对角线
   *[2] 副对角线
  }
window = { $number ->
    [5] 含r1c1的隐藏窗口
    [6] 含r1c2的隐藏窗口
    [7] 含r1c6的隐藏窗口
    [8] 含r2c1的隐藏窗口
    [9] 含r6c1的隐藏窗口
   *[shown] 第{ $number }窗口
  }
group = 各宫第{ $number }格组成的同位组
extra-region = 第{ $number }额外区域
regions = 第{ $numbers-commas }异形宫
rows = 第{ $numbers-commas }行
columns = 第{ $numbers-commas }列
boxes = 第{ $numbers-commas }宫

## Facts

digit-in-cell = { $cell }的{ $digit }
    .definite = { $cell }的{ $digit }
    .filled = { $cell }填{ $digit }
fact-is = { $cell }是{ $digit }
fact-is-not = { $cell }不是{ $digit }
fact-is-in = { $digit }在{ $cells-or }
fact-is-not-in = { $digit }不在{ $cells-commas }
fact-is-one-of = { $cell }是{ $digits-or }
fact-is-none-of = { $cell }不是{ $digits-commas }
fact-sees = { $cell }看到{ $other }
fact-no-candidate = { $cell }无数可填
fact-no-place = { $house }中的{ $digit }无处可填

fact-goes = { $cells }可删去{ $digits }{ $others-count ->
    [0] { "" }
   *[other] ；{ $others-clauses }
  }
digits-from-cells = { $cells }可删去{ $digits }
digits-in-cell = { $cell }的{ $digits-commas }
