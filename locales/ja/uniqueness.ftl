grave = { $extras-commas }がなければ、どの空きマスも候補が2つになり、どの数字も各ユニットで入る場所が2つになります。
grave-why = そのような盤面が唯一解になることはありません。
grave-suppose = { $victim-plain }と仮定します。{ $facts-count ->
    [0] { "" }
   *[other] すると、{ $facts-commas }と決まります。
  }これでは追加候補がすべて消えてしまいます。
deadly = もし{ $cells-commas }に{ $digits }しか入らないとすると、数字を入れ替えられるため、解が2つになってしまいます。
deadly-filled = { $cells-commas }は埋まっていますが、初期数字ではないので、同じように入れ替えられます。
deadly-lone = これを避けられるのは、{ $ways_out-commas-case }だけです。
deadly-shared = これを避けるには{ $cells-or }が{ $digit }になるしかなく、{ $victims-commas }からは{ $cells-count ->
    [1] そのマス
    [2] その両方
   *[other] そのすべて
  }が見えます。
deadly-extras = したがって、{ $cells-commas }のいずれかに追加候補の{ $digits-or }が入ります。
deadly-partners = { $cells-commas }には{ $digits-or }しか入りません。
deadly-naked = どの避け方でも、これらのマスが{ $house }の{ $digits-commas }を使い切ります。
deadly-one-left = すると、そのうち{ $house }の{ $digits-commas }に使えるのは1マスだけです。
deadly-hidden = そのため、この{ $digits-count }つの数字には、ほかに入れる場所である{ $cells-commas }もすべて必要です。
deadly-way-out = これを避けるには、{ $cells-or }に別の数字が入る必要があります。
deadly-confined = しかし、{ $houses }で{ $digit }が入るのは{ $cells-commas }だけです。
deadly-no-way-out = もし{ $cell }が{ $victim }なら、{ $forced-count ->
    [0] 避ける方法がなくなります。
   *[other] { $forced-commas }が{ $digit }になり、避ける方法がなくなります。
  }
deadly-likewise = 逆の場合も同様です。
extended-rectangle = もし{ $cells-commas }に{ $digits-commas }しか入らないとすると、{ $lines }の間で数字を入れ替えられるため、解が2つになってしまいます。
extended-confined = この2マスの一方には{ $house }の{ $digit }が入るので、もう一方に別の数字が入る必要があります。
