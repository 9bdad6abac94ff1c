coloring = 凡是{ $digit }在某个区域中只有两个位置，就给这两处染上相反的颜色。
coloring-first-web = 这样，{ $first }为A色，{ $second }为B色。
coloring-second-web = 在另一张网中，{ $first }为C色，{ $second }为D色。
coloring-why = { $webs ->
    [1] 两种颜色中，
   *[other] 每张网中，
  }一种颜色的格全是{ $digit }，另一种全不是。
coloring-trap = { $victims }能同时看到两种颜色。
coloring-wrap = { $clash }，而两格同为A色，所以A色为假。
coloring-two-webs-clash = { $clash }，所以A色与C色不能同真，B色与D色至少有一种为真。
coloring-two-webs-trap = { $victims }能同时看到B色和D色。
coloring-two-webs-wrap = A色与C色、D色都冲突（{ $clash }，{ $other_clash }），所以A色为假。

medusa = 凡是一格只有两个候选数，或一个数字在某个区域中只有两个位置，就给这两者染上相反的颜色。这样，{ $first }为A色，{ $second }为B色。一种颜色全真，另一种全假。
medusa-trap = 此时{ $victim-definite }既与{ $a-definite }（A色）冲突，又与{ $b-definite }（B色）冲突。
medusa-clash = 但{ $one-definite }和{ $other-definite }同为A色，却不能同真，所以A色为假。
medusa-empties = A色若为真，{ $cell }就无数可填，所以A色为假。
