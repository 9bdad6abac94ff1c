conflict = 盘面违反了规则：{ $repeats-clauses }{ $more ->
    [0] 。
   *[other] ；另有{ $more }处。
  }
fact-repeats = { $house }中的{ $digit }重复，位于{ $cells }
fact-repeats-in-clue = { $clue }中的{ $cells }都是{ $digit }
clue-broken = { $digits-definite }违反了这条线索：{ $clue-says }
more-broken = 另有{ $more }处违反了线索。
no-solution = 这个盘面无解。
cages-miscount = 各笼之和是{ $total }，应为{ $needed }，说明有一个和输错了。
cages-miscount-in = 恰好填满{ $houses }的笼之和是{ $total }，应为{ $needed }。
cages-so-far = 各笼之和为{ $total }，总共应为{ $needed }{ $left ->
    [0] 。
   *[other] ，还剩{ $left }格。
  }
no-solution-without = 去掉{ $suspects-or-definite }就有解了。
no-solution-two-wrong = 这个盘面无解，而且不是某一个数字造成的。至少有两个数字错了。
no-solution-by-clues = 这个盘面无解，而且不是某一个数字造成的。可能有线索错了。
no-solution-within-marks = 在现有标记的范围内，这个盘面无解。
misread = 这道题附有答案，但按读入的内容解不出该答案。可能是漏读或误读了规则，也可能是所附答案有误，因此无法给出可靠的结果。
many-solutions = 这道题不止一个解。
solutions-differ = 其中两个解在{ $cells }处不同。
solutions-differ-widely = 其中两个解在{ $cells-commas }及另外{ $more }格处不同。
stuck = 用允许的技巧解不出这道题。
timeout = 已超时。
search-given-up = 已放弃搜索：耗时过长，仍未能确定是否恰有一个解。
timeout-bound = SE评分至少为{ $rating }。

mistakes-somewhere = 你的盘面中有{ $count }处错误。
look-at = 请看{ $houses }。
mistakes = 有{ $mistakes-count }处错误：{ $mistakes-clauses }。
fact-wrong-digit = { $cell }的{ $digit }填错了
fact-marks-lack-truth = { $cell }的标记漏掉了正确的数字
fact-marks-lack = { $cell }的标记中还应保留{ $digit }
fact-box-marks-wrong = { $house }中{ $digit }的标记漏掉了正确的位置
fact-box-marks-lack = { $cell }也应标上{ $digit }
mistakes-unplaced = 按目前的数字和标记，已不可能有解。
marks-fit-boxes = 你的标记按宫标记（某数字在宫内仅有的位置）来看是对的。但它们写成了列出一格全部候选数的格标记，按格标记来看就漏掉了正确的数字。
as-cell-marks = 假设你写的确实是格标记。
