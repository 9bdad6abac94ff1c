already-full = 盘面已经填满，全部正确。
solved-in = 共用{ $count }步解出，{ $guesses ->
    [0] 没有试数
   *[other] 其中试数{ $guesses }次
  }。
stuck-after = 走了{ $count }步后卡住，还剩{ $open }个空格：允许的技巧都用不上。
stopped-by-solutions = 走了{ $count }步后停止，还剩{ $open }个空格：这道题不止一个解。
stopped-by-time = 走了{ $count }步后停止，还剩{ $open }个空格：已超时。
hardest-step = { $guesses ->
    [0] 最难的
   *[other] 最难的推理
  }是第{ $number }步：{ $technique-within }（{ $cost }）。
used = 所用技巧：{ $uses-commas }。
uses-of = { $technique-within }×{ $count }

proper = 这道题合格：有唯一解。
proper-by-marks = 这道题合格：以标记为线索，在其范围内有唯一解。
digits-right = 目前填的数字都正确，还剩{ $open }格。
digits-and-marks-right = 目前的数字和标记都正确，还剩{ $open }格。
solution-count = { $capped ->
    [yes] 它的解超过{ $count }个。
   *[no] 它有{ $count }个解。
  }
givens = 它有{ $count }个已知数，{ $symmetries-count ->
    [0] 分布不对称
   *[other] 呈{ $symmetries }
  }。
symmetry = { $id ->
    [rotational] 中心对称
    [quarter-turn] 90度旋转对称
    [mirror] 左右对称
    [flip] 上下对称
    [diagonal] 主对角线对称
   *[anti-diagonal] 副对角线对称
  }
minimal = 它是最简题：每个已知数都不可缺少。
redundant = 以下已知数可以任意去掉一个：{ $cells }。

note-box-marks = 注：标记按宫标记理解：某数字在一宫中有标记，它在该宫就没有别的位置。
note-mixed-marks = 注：有些标记像是宫标记，有些像是格的候选数。只采用推理能够证实的部分。
note-cell-marks = 注：只有部分格有标记。这些标记按所在格的候选数理解。
note-partial-marks = 注：有些空格没有标记，所以全部标记都被当作不完整的笔记而忽略。可用 --marks candidates 或 --marks box 指明其含义。
    .page = 注：有些空格没有标记，所以全部标记都被当作不完整的笔记而忽略。
note-marks-as-clues = 注：只看数字会有多个解，所以标记也算作线索，唯一性技巧已停用。
note-variant = 注：如果这是变型数独（对角线、锯齿、杀手等），输入中可能缺少它的规则。可用 --rules 和 --regions 补上。
    .page = 注：如果这是变型数独（对角线、锯齿、杀手等），输入中可能缺少它的规则。
note-symbols = 注意：已知数中既没有0也没有{ $last }，无法确定符号从0还是从1开始，现按1至{ $last }读取。如果你的题目用0，请在显示{ $last }的地方填0。
note-doubts = 注：图片中的{ $cells }不够清晰，那里的错误可能是识别有误。如需更正，请把图片转换为 json 后再编辑。
note-all-givens = 注：从图片分不清已知数和你填的数字，因此全部当作已知数。
    .page = 从图片分不清已知数和你填的数字，因此全部当作已知数。
note-misread = 注：读出的已知数没有唯一解，可能有读错的。请保存 `convert --to json` 的输出并在其中更正。
note-guessing = 注：--without 不能禁止试数，请用 --no-guess。
note-time-limit = 注：指定 --time-limit 后，搜索会一直进行到该时限。
warning-notes = 警告：无论当作格的候选数，还是当作数字在宫内的位置，你的标记都有错，因此已被忽略。
warning-false-steps = 警告：这些步骤从有错的盘面出发，结论可能不成立。
note-more-solutions = 注意：{ $stopped ->
    [yes] 列出{ $count }个解后时间已到，可能还有更多。
   *[no] 解不止这{ $count }个。--limit 可列出更多。
  }
