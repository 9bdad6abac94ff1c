hint-look-for = 从{ $house }入手，试试{ $technique-one }。
hint-obstacle = 填出下一个数字共需{ $count }步，难点是第{ $number }步的{ $hardest-one }。
hint-look-first = 先从{ $house }入手，试试{ $technique-one }。
hint-only-removes = 这一步只删候选数。
hint-digit-follows = { $count ->
    [1] 这一步只删候选数，但紧接着就能填出一个数字。
   *[other] 这一步只删候选数，再走{ $count }步才能填出数字。
  }
hint-title = { $technique }。
hint-long = 填出下一个数字的路很长，这{ $count }步只是开头。
hint-ask-again = 这只是通往下一个数字的开头。请保留这些标记，再次请求提示。

clue-full-house = { $house }只剩一个空格。缺的是哪个数字？
clue-hidden-single = 在{ $house }中，{ $digit }只剩一个位置。在哪里？
clue-naked-single = { $cell }只剩一个候选数。是哪个？
clue-what-follows = 由此能推出什么？
clue-grave = 几乎每个空格都只有两个候选数。是哪个候选数使盘面不至于有两个解？
clue-chain = 它含{ $links-word }条强链，经过{ $cells }。它的两端能排除什么？
clue-loop = 它含{ $links-word }条强链，经过{ $cells }连接成环。每两条强链相接处的两个候选数中，必有一个为真。这能排除什么？
clue-try-cell = 逐一假设{ $cell }的各个候选数，每个都一路推到底。
clue-try-places = 逐一假设{ $digit }在{ $house }中的各个位置，每个都一路推到底。
clue-template = 试着把所有的{ $digit }都排出来。哪些位置怎么也用不上？
clue-fillings = 试试{ $cells }的各种填法。哪个数字在{ $cells-count ->
    [1] 该格
   *[other] 其中某一格
  }总是行不通？

hint-mark-digit = 只需标出候选数{ $digit }，就能看出这一步。
hint-mark-cells = 标出{ $cells }的候选数，就能看出这一步。
hint-mark-all = 要看出这一步，需要标出全盘的候选数。
hint-write-down = 要记住这个结论，只需写下这些标记：{ $marks-clauses }。
marks-in-cell = { $cell }标{ $digits-commas }

full-and-correct = 盘面已填满，全部正确。
no-digit = 用允许的技巧，从这里推不出任何数字。
learn = { $techniques-count ->
    [1] 要继续下去，最简单的技巧是{ $techniques-within }。
   *[other] 要继续下去，最简单的办法是结合使用{ $techniques-within }。
  }

why-stuck = 允许使用的技巧还没确定{ $cell }就卡住了。
why-rests-on = { $cell }的结论需要{ $count }步推理。
why-value = { $origin ->
    [given] { $cell }是{ $digit }，这是已知数。
   *[found] 所以{ $cell }是{ $digit }。
  }
why-it-does = { $origin ->
    [given] 那里正是{ $digit }：{ $cell }的{ $digit }是已知数。
   *[found] 那里正该填{ $digit }：{ $cell }就是{ $digit }。
  }
why-other-value = { $origin ->
    [given] { $cell }不是{ $digit }，而是已知数{ $value }。
   *[found] 所以{ $cell }不是{ $digit }，而是{ $value }。
  }
why-blocked = { $origin ->
    [given] { $cell }不是{ $digit }：{ $house }的{ $digit }在{ $peer }，是已知数。
    [entered] { $cell }不是{ $digit }：{ $house }的{ $digit }已经填在{ $peer }了。
   *[found] 所以{ $cell }不是{ $digit }：{ $house }的{ $digit }在{ $peer }。
  }
why-removed = 所以{ $cell }不是{ $digit }。
