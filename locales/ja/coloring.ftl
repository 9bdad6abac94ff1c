coloring = ユニット内で{ $digit }の入る場所が2つだけのところを、互いに反対の色で塗り分けます。
coloring-first-web = すると、{ $first-commas }が色Aに、{ $second-commas }が色Bになります。
coloring-second-web = もう1つのつながりでは、{ $first-commas }が色Cに、{ $second-commas }が色Dになります。
coloring-why = { $webs ->
    [1] { "" }
   *[other] どちらのつながりでも、
  }一方の色のマスはすべて{ $digit }で、反対の色のマスはどれも{ $digit }ではありません。
coloring-trap = { $victims-commas }からは両方の色が見えます。
coloring-wrap = { $clash-te }、どちらも色Aなので、色Aは偽です。
coloring-two-webs-clash = { $clash-so }、AとCがともに真になることはなく、BかDが真です。
coloring-two-webs-trap = { $victims-commas }からはBとDの両方が見えます。
coloring-two-webs-wrap = AはCともDともぶつかる（{ $clash }、{ $other_clash }）ので、色Aは偽です。

## 3D Medusa

medusa = 候補が2つだけのマスと、ユニット内で入る場所が2つだけの数字を、互いに反対の色で塗り分けます。すると、{ $first-commas }が色Aに、{ $second-commas }が色Bになります。一方の色はすべて真で、もう一方はすべて偽です。
medusa-trap = ここで{ $victim }は、{ $a }（A）とも{ $b }（B）とも両立しません。
medusa-clash = しかし、{ $one }と{ $other }はどちらも色Aですが、同時に真にはなれないので、色Aは偽です。
medusa-empties = 色Aが真だと{ $cell }の候補がなくなるので、色Aは偽です。
