so = 因此{ $result }。

## Singles

full-house = { $cell }是{ $house }最后一个空格，缺的数字是{ $digit }。
hidden-single-last = 在{ $house }中，{ $digit }只能填在{ $cell }：其他格都已填满。
hidden-single-blocked = 在{ $house }中，{ $digit }只能填在{ $cell }：其余空格都被{ $blockers }的{ $digit }排除了。
hidden-single-gone = 在{ $house }中，{ $digit }只能填在{ $cell }：{ $gone }的{ $digit }此前已删去。
hidden-single-gone-and-blocked = 在{ $house }中，{ $digit }只能填在{ $cell }：{ $gone }的{ $digit }此前已删去，其余空格都被{ $blockers }的{ $digit }排除了。

naked-single = { $cell }只剩{ $digit }可填：{ $reasons-clauses }。
fact-house-has = { $house }已有{ $digits }
fact-already-gone = 该格的{ $digits }此前已删去
single-placed = 所以{ $cell }是{ $digit }。
single-aftermath = { $cells }随之删去{ $digit }，{ $cells-count ->
    [1] 只剩
   *[other] 各剩
  }一个候选数。

guess-stuck = 这里允许的技巧都用不上，所以这一步是试数，不是推理。
guess-out-of-time = 推理时间已用完，所以这一步是试数，不是推理。
guess-placed = 用回溯法求得，答案中{ $cell }是{ $digit }。

## Intersections and subsets

intersection = 在{ $base }中，{ $digit }只能填在{ $cells-or }，都位于{ $cover }。
intersection-result = 所以{ $cover }的其他格不能再填它：{ $result }。
hidden-set = 在{ $houses }中，数字{ $digits }只能填在{ $cells }。
hidden-set-blocked = { $whole ->
    [yes] 其余空格被{ $digits-commas }排除了。
   *[no] 其余空格已被此前的步骤和{ $digits-commas }排除。
  }
hidden-set-why = 这{ $digits-word }个数字占满了这些格，容不下其他数字。
naked-set = 在{ $houses }中，{ $cells }的候选数合起来只有{ $digits }。
naked-set-why = 这{ $cells-word }格会用完这些数字，所以同区域的其他格不能再填它们。
direct-single = 于是{ $cells }不能填{ $digit }，它在{ $house }中只剩一个位置。

## Fish

fish = 在{ $bases }中，{ $digit }只能填在{ $covers }。
fish-why = 这{ $bases-word }{ $kind ->
    [rows] 行
    [columns] 列
   *[houses] 个区域
  }需要{ $bases-word }个{ $digit }，正好用完{ $covers }的{ $digit }。
finned-fish = 在{ $bases }中，除了{ $fins }（鳍），{ $digit }只能填在{ $covers }。
finned-fish-why = 若鳍{ $fins-count ->
    [1] 不是
   *[other] 都不是
  }{ $digit }，这{ $bases-word }{ $kind ->
    [rows] 行
    [columns] 列
   *[houses] 个区域
  }需要的{ $bases-word }个{ $digit }就会用完{ $covers }的{ $digit }。
finned-fish-result = { $victims }又能看到{ $fins-count ->
    [1] 鳍
   *[other] 所有的鳍
  }，所以无论鳍是真是假，{ $result }。
fish-shared-fins = 同时属于两个定义域区域的位置也算作鳍：{ $cells }。
fish-cannibal = 若{ $cells-or }是{ $digit }，它会一次占掉两个删除域区域，剩下的就不够用了。

## Wings, and other patterns of two or three links

one-of-these-is = 所以{ $cells-commas }中必有{ $digit }。
victims-see = { $victims }能同时看到{ $seen-count ->
    [2] 这两格
   *[other] 这些格
  }，所以{ $result }。
two-links = 在{ $first }中，{ $digit }只能填在{ $first_cells }；在{ $second }中，只能填在{ $second_cells }。
two-links-joint = { $cells }中至多有一格是{ $digit }，因为{ $how-why }。
w-wing = { $cells }都只能是{ $digits-or }。
w-wing-why = 它们不能都是{ $digit }：它们能看到{ $places }，而{ $digit }在{ $house }中只有这些位置。
w-wing-result = 所以其中必有一格是{ $digit }。
remote-pair = { $cells }都只能是{ $digits-or }，且每格都能看到下一格，所以两个数字交替出现。
remote-pair-ends = 两端的{ $cells }数字不同，正好各占一个。
remote-pair-result = { $victims }能同时看到两端，因此{ $result }。
stem = { $cell }只能是{ $digits-or }。
petal-cell = 若它是{ $digit }，则{ $fact }。
petal-set = 若它是{ $digit }，则{ $cells }只剩{ $digits }，于是{ $fact }。

## Almost locked sets

als-set = 待定数组{ $letter }是{ $cells }，含{ $digits }。
als-almost-locked = 每组的数字都比格数多一个，所以至多只能缺一个数字。
als-xz-link = A中所有的{ $digit }都能看到B中所有的{ $digit }，所以必有一组不含{ $digit }。
als-xz-uses = 那一组就必须含{ $digit }，位于{ $cells-or }。
als-result = { $victims }能看到所有这些位置，因此{ $result }。
als-xz-two-links = A中所有的{ $digit }都能看到B中所有的{ $digit }，两组的{ $other }也是如此。
als-xz-locked = 所以一组不含{ $digit }，另一组不含{ $other }，而各组的其余数字都必须用上。
als-xz-locked-result = 能看到这类数字所有位置的格，都不能填该数字：{ $result }。
als-wing-links = A中所有的{ $digit }都能看到B中的{ $digit }，B中所有的{ $other }都能看到C中的{ $other }。
als-wing-why = B必须含{ $digit }或{ $other }，所以“A不含{ $digit }”与“C不含{ $other }”至少有一个成立。

sue-de-coq = 在{ $line }与{ $block }的相交处，{ $cells }只含{ $digits }。
sue-de-coq-wings = 再加上同{ $line-kind }的{ $line_cells }（含{ $line_digits }），以及同{ $block-kind }的{ $box_cells }（含{ $box_digits }）。
sue-de-coq-why = 这{ $cells-word }格只有{ $cells-word }个数字可用，每个至多用一次：该{ $line-kind }中的{ $line_digits }；该{ $block-kind }中的{ $box_digits }{ $own-count ->
    [0] 。
   *[other] ；相交处的{ $own }。
  }
sue-de-coq-result = 这些数字缺一不可，所以两个区域的其余格都不能再填相应的数字：{ $result }。

exclusion = 把{ $cells }放在一起，列出各种填法。
exclusion-empties = 若{ $choices-commas-filled }，则只能是{ $digits-or }的{ $cell }就无数可填。
exclusion-dead-end = 若{ $choices-commas-filled }，则{ $cell }无数可填。
exclusion-rest = 其他填法都会使某个区域中的数字重复。
exclusion-summary = { $cells }的各种填法中，凡是用到{ $victims-or }的，要么使某个区域中的数字重复，要么使{ $emptied-or }无数可填。

## Chains, link by link

link-in-cell = { $place ->
    [first] 若{ $denied }，则
   *[later] 于是{ $denied }，所以
  }该格是{ $digit }（仅剩的另一个候选数）。
link-in-house = { $place ->
    [first] 若{ $denied }，则
   *[later] 于是{ $denied }，所以
  }{ $held }（{ $house }中仅剩的位置）。
link-in-set = { $place ->
    [first] 若{ $denied }，则
   *[later] 于是{ $denied }，所以
  }{ $held }（{ $cells }这{ $cells-word }格只剩{ $digits }）。
chain-returns = 假设它为假，反而推出它为真。
chain-one-end = 所以无论如何，{ $held }，从而{ $result }。
chain-one-digit = 所以{ $held }。
chain-two-ends = 所以，或者{ $first }，或者{ $last }。
chain-closes = 于是{ $denied }，首尾相接成环。
chain-both-ways = 所以，要么{ $forward-commas }；要么反过来，{ $backward-commas }。
chain-locked = 两种情况下都有：{ $facts-clauses }。
chain-result = 无论哪种情况，{ $result }。
chain-summary = 若{ $denied }，则经过{ $links }条强链，可得{ $held }。
