clue-foreign-field = 不能带有`{ $field }`
clue-cell-count = 需要{ $exact ->
    [yes] { $most }
   *[no] { $least }到{ $most }
  }格，却有{ $count }格
clue-off-board = 含有{ $size }x{ $size }盘面之外的{ $outside }
clue-cell-twice = 两次含有{ $twice }
clue-cannot-make = 凑不出{ $sum }
clue-unfillable = 用任何数字都填不出来
clue-circle-on-shaft = 的圆圈落在箭身上
clue-needs-digits = 需要在`digits`中给出一到四个1到{ $size }的数字
clue-needs-line = 需要按顺序给出完整的一行或一列
clue-beside-itself = 中{ $cell }与自身相邻
regions-size = 区域属于{ $own }x{ $own }的盘面，而大小是{ $size }
needs-regions = { $size }x{ $size }的盘面没有常规的宫，规则中需要`regions`
    .page = { $size }x{ $size }的盘面没有常规的宫，请画出区域
too-many-clues = 规则有{ $count }条线索，上限是{ $most }条
clue-needs-nine = 需要9x9的盘面
clue-needs-small = 只能用于不超过9x9的盘面。更大的盘面可用区域、对角线、同位组、无马和无缘规则
clue-needs-boxes = 需要常规的宫
clue-past-limit = 超出了{ $most }个额外区域的上限
clue-fault = 规则中的第{ $number }条线索`{ $kind }`{ $first-count ->
    [0] { "" }
   *[other] （{ $first }）
  }{ $fault }
    .page = { $clue }{ $fault }
region-size = { $first }所在的区域有{ $count }格，应为{ $size }格
map-size = 区域图有{ $count }格，应与4x4到9x9盘面的格子一一对应
rule-unsupported = 不支持规则`{ $kind }`
clue-needs-field = 需要`{ $field }`
clue-field-range = `{ $field }`须在1到{ $most }之间
clue-needs-which = `which`须为{ $known-or }
clue-needs-allowed = `allowed`须有1到{ $most }个列表，每个列表为每格给出1到{ $size }的数字
clue-needs-groups = 需要2到{ $most }个`groups`，每个1到{ $longest }格
clue-needs-thirds = 需要数字能三等分的盘面
