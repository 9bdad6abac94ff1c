grave = 若没有{ $extras }，每个空格就都只有两个候选数，每个数字在各区域中也都只有两个位置。
grave-why = 这样的盘面不可能有唯一解。
grave-suppose = 假设{ $victim }。{ $facts-count ->
    [0] { "" }
   *[other] 那么{ $facts-commas }。
  }这会排除所有额外候选数。
deadly = 若{ $cells }只填{ $digits }，这些数字就可以互换，题目会有两个解。
deadly-filled = { $cells }虽已填好，但不是已知数，所以同样可以互换。
deadly-lone = 要避免这种情况，只能让{ $ways_out-or }。
deadly-shared = 要避免这种情况，{ $cells-commas }中必须有{ $digit }，而{ $victims }能同时看到{ $cells-count ->
    [2] 这两格
   *[other] 这些格
  }。
deadly-extras = 所以{ $cells }中必有一格填额外的数字：{ $digits-or }。
deadly-partners = { $cells }只能填{ $digits-or }。
deadly-naked = 无论填哪个额外数字，这些格合起来都会用完{ $house }中的{ $digits }。
deadly-one-left = 这样，其中只剩一格能留给{ $house }中的{ $digits }。
deadly-hidden = 于是这{ $digits-word }个数字还必须占用{ $cells }，因为它们再没有别的位置。
deadly-way-out = 要避免这种情况，{ $cells-or }必须填别的数字。
deadly-confined = 但在{ $houses }中，{ $digit }只能填在{ $cells }。
deadly-no-way-out = 若{ $cell }是{ $victim }，{ $forced-count ->
    [0] 就无法避免致命结构。
   *[other] 则{ $forced }是{ $digit }，就无法避免致命结构。
  }
deadly-likewise = 反过来也一样。
extended-rectangle = 若{ $cells }只填{ $digits }，{ $lines }在这些格中的数字就可以互换，题目会有两个解。
extended-confined = 这两格中必有一格是{ $house }的{ $digit }，所以只能由另一格来填别的数字。
