sight-house = { $house }内
    .why = ともに{ $house }にある
sight-cage = 同じケージ内
    .why = 同じケージにある
sight-renban = 同じ連番線上
    .why = 同じ連番線上にある
sight-nabner = 同じナブナー線上
    .why = 同じナブナー線上にある
sight-several = それぞれ別の関係
    .why = 互いに見える
sight-knight = ナイトの動き
    .why = ナイトの動きで届く位置にある
sight-king = キングの動き
    .why = 接している
seen-how = { $cell }（{ $how }）
fact-moves-have = { $cells-commas }（{ $how }）に{ $digits-commas }がある
    .te = { $cells-commas }（{ $how }）に{ $digits-commas }があり
fact-twice-apart = { $cells }は{ $how-why }のに、どちらも{ $digit }になってしまいます
fact-repeats-apart = { $cells }は{ $how-why }のに、どちらも{ $digit }
blocks-how = { $cell }からは{ $cells-commas }が見えます（{ $how }）。
why-blocked-apart = { $cell }からは{ $peer }の{ $digit }が見える（{ $how }）ので、{ $cell }は{ $digit }ではありません。

locked-places = { $house }で{ $digit }が入るのは{ $cells-commas }だけです。
locked-places-in-house = これらの場所はすべて{ $cover }にあるので、そのほかのマスには入らず、{ $result-polite }。
locked-places-seen = { $cell }からは{ $places-commas }が見えます。
locked-places-result = { $digit }がどこに入っても、{ $result-polite }。
leftovers = { $bases }と、{ $covers }には、全体として同じ数字が入ります。共通のマスを除くと、{ $first-commas }には、{ $second-commas }と同じ数字が入ることになります。
leftovers-lack = しかし、{ $cells-commas }に{ $digits-commas }は入りません。

technique-locked-places = 共通の影響マス
    .within = 共通の影響マス
    .one = 共通の影響マス
    .look-for = ユニット内で入る場所がわずかしかない数字と、その場所がすべて見えるユニット外のマス。見え方は、対角線、ウィンドウ、ナイトの動きのどれでもよく、場所ごとに違ってもかまいません。
    .why = その数字はそれらの場所のどこかに必ず入り、どこに入ってもそのマスからは除外されます。ポインティングをあらゆる形に広げたものです。
    .also-called = Locked Places、Generalized Intersection、Common Peer Elimination

technique-leftovers = はみ出しの法則
    .within = はみ出しの法則
    .one = はみ出しの法則
    .look-for = ジグソーで、同じ数の領域とほぼ重なり、互いに数マスだけはみ出している行または列。
    .why = ラインにも領域にも各数字は同じ回数だけ入り、共通のマスは両方に数えられます。そのため、一方からはみ出したマスともう一方からはみ出したマスには同じ数字が入り、片方に入らない数字はもう片方からも除外できます。
    .also-called = レフトオーバー、Law of Leftovers、LoL

note-unfit-techniques = 注：指定された解法は、どれもこの問題のルールでは使えません。
note-classic-ratings = 注：バリアントにSEレーティングはなく、所要時間は目安です。モデルは通常の問題に合わせたものです。
note-unread-rules = 注：この問題には文章や図が付いていて、それなしでは唯一解になりません。そこにルールが書かれている可能性がありますが、読み取りの対象外です。
