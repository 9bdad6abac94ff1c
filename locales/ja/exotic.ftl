## Locked sets across many houses

msls = { $rows }と{ $columns }が交わる、{ $count }個の空きマスに注目します。
sk-loop = 埋まっている{ $pivots-commas }をピボットとします。同じブロック内でその縦横に並ぶ{ $count }個の空きマスは、行・ブロック・列を通るループになります。
locked-links = これらのマスの候補はすべて、{ $count }個のリンク（1つのユニットの1つの数字）に収まります：{ $kinds-clauses }。
links-of-color = 色{ $color }は{ $links-clauses }
link-digits = { $house }の{ $digits-commas }
locked-why = 1つのリンクで埋められるのは1マスだけなので、この{ $count }マスがすべてのリンクを使い切り、各ユニットのほかのマスには残りません。
locked-twice = また、{ $candidates-commas }のように、1マスで2つのリンクを使うこともできません。

## Tridagons

tridagon = { $boxes }のそれぞれで、斜めに並ぶ3マスに注目します：{ $diagonals-clauses }。
tridagon-diagonal = { $cells-commas }
tridagon-slopes = ブロックの端と端がつながっていると考えると、この並びは{ $rising }では右上がり、{ $falling }では右下がりです。
tridagon-why = もし12マスすべてに{ $digits-commas }しか入らないとすると、3つの数字の巡回順は行や列に沿って次のブロックへ伝わり、右上がりの並びのたびに反転します。
tridagon-absurd = 反転は{ $rising-count }回なので、4つのブロックを一周すると順序が逆になってしまいます。
tridagon-guardians = これがトライダゴンで、どこかのマスに別の数字（ガーディアン）が必要です。{ $guardians-count ->
    [1] ガーディアンは{ $guardians }だけです。
   *[other] ガーディアンは{ $guardians-or }です。
  }
clue-tridagon = この12マスを{ $digits-commas }だけで埋めてみましょう。ほかのどの候補が真になるはずでしょう？
tridagon-cited = { $boxes }にある数字{ $digits-commas }のトライダゴンには、ガーディアンとして{ $guardians-or }が必要です。

## Exocets

exocet = Exocetのベース{ $base }には{ $digits-commas }のうち2つが入り、ターゲットは{ $targets }です。
exocet-covers = { $boxes }の中では、ベースの数字が{ $lines }に入れる場所はターゲットだけです。これらのクロスラインの残りの部分では、次のとおりです：{ $covers-clauses }。
exocet-cover = { $houses-count ->
    [0] { $digits-commas }が入る場所はなし
   *[other] { $digits-commas }が入るのは{ $houses }だけ
  }
exocet-why = 3本のラインには同じ数字が3個必要ですが、2つのカバーでまかなえるのは2個までです。そのためベースの数字はどちらもターゲットにも入り、ターゲットはベースと同じ数字の組になります。
exocet-foreign = ターゲットにほかの数字が入る余地はないので、{ $result-polite }。
exocet-one-cover = { $digit }はカバーが2つに満たず、両方のターゲットが必要になってしまうので、{ $result-polite }。
exocet-covered-line = { $digit }が2つのカバーを使うには、{ $line }のターゲット以外の場所に入る必要があるので、{ $result-polite }。
exocet-not-in-mirror = { $target }の数字は、もう一方のターゲットのブロックではミラー（{ $mirror-or }）にしか入れないので、{ $result-polite }。
exocet-not-in-targets = どちらのターゲットにもない数字はベースにも入らないので、{ $result-polite }。
exocet-mirrored = { $target }の数字はミラー（{ $mirror-or }）にも入るはずで、それが可能なのは{ $cell }だけなので、{ $result-polite }。
exocet-certain = ベースには必ず{ $digits }が入ります。この数字はクロスライン上で2つのカバーを使い、ベースまたは両方のターゲットが見えるマスにも入らないので、{ $result-polite }。
exocet-bars = ベースの数字はクロスライン上で2つのカバーも使うので、カバーの残りの部分にも、ベースまたは両方のターゲットが見えるマスにも入りません。
exocet-cited = Exocetのターゲット{ $targets }には、ベース{ $base }と同じ数字が入り、その数字はカバーの残りの部分には入りません。クロスライン上では、次のとおりです：{ $covers-clauses }。

double-exocet-second = 2つ目のExocetでは、ベース{ $base }に{ $digits-commas }のうち2つが入り、ターゲットは{ $targets }です。
double-exocet-alike = クロスラインとカバーは1つ目と同じです。
double-exocet-apart = { $cells-commas }からは{ $base }の両方が見えるので、2つのベースに共通の数字はなく、{ $digits-commas }はそれぞれどちらかのベースに入ります。
double-exocet-barred = どちらのベースに入っても、その数字はクロスライン上で2つのカバーを使い、そのベースまたは両方のターゲットが見えるマスには入りません。したがって、{ $result-polite }。

incompatible = ベースは{ $first }と{ $second }の組にはなりません。この2つが{ $lines }とターゲットを分け合う方法は{ $ways ->
    [0] ありません。
    [1] 1通りだけで、それも成り立ちません。
   *[other] { $ways }通りありますが、どれも成り立ちません。
  }
incompatible-rectangle = { $first }が{ $one-commas }に、{ $second }が{ $other-commas }に入ると、{ $block }では両方が{ $line }に入るしかなく、ベースとユニークレクタングルの形になってしまいます。
incompatible-no-room = { $first }が{ $one-commas }に、{ $second }が{ $other-commas }に入ると、{ $block }に両方を入れる場所がなくなります。
incompatible-cited = ベースは、{ $pairs-commas }にはなりません。
incompatible-pair = { $first }と{ $second }の組

## Fireworks

firework = { $block }の外で{ $digits-commas }が入るのは、{ $row }では{ $row_wing }だけ、{ $column }では{ $column_wing }だけです。
firework-why = この2つのウィングのどちらにも入らない数字は、行でも列でも{ $block }の中、つまり交点の{ $corner }に入ります。したがって、{ $cells-commas }は{ $digits-commas }で埋まります。
firework-box = どの数字も両方のウィングを使うことはできないので、{ $block }の中ではこの2本のラインのどちらかに入ります。

## Lessons

technique-extended-rectangle = 拡張レクタングル
    .within = 拡張レクタングル
    .one = 拡張レクタングル
    .look-for = 2行・3列・3ブロック（3列が同じブロックを通るなら2ブロック）にまたがる6つの空きマスで、1～2マスの追加候補を除くと数字が3種類だけのもの。行と列は逆でもかまいません。
    .why = 追加候補がなければ、2つの行に同じ3つの数字が入って入れ替えられるため、解が2つになります。そのため追加候補のどれかが真で、あとはユニークレクタングルと同じです。
    .also-called = Extended Unique Rectangle、XUR

technique-medusa = 3Dメデューサ
    .within = 3Dメデューサ
    .one = 3Dメデューサ
    .look-for = 複数の数字にまたがる二者択一のつながり。候補が2つだけのマスや、ユニット内で入る場所が2つだけの数字をたどり、各ペアを反対の色で塗り分けます。
    .why = 一方の色はすべて真で、もう一方はすべて偽です。どちらの色とも両立しない候補は除外できます。同じ色どうしがぶつかる色や、あるマスの候補をすべて消してしまう色は偽なので、その色の候補をすべて除外できます。
    .also-called = 3D Medusa、メデューサ、3D Coloring

technique-firework = ファイアワーク
    .within = ファイアワーク
    .one = ファイアワーク
    .look-for = あるブロックで交わる行と列、そして3つの数字。ブロックの外では、3つとも行の同じ1マスと、列の同じ1マスにしか入りません。
    .why = この2つのウィングのどちらにも入らない数字は、行でも列でもブロックの中、つまり交点のマスに入ります。3つの数字がこの3マスを使うので、ほかの数字は除外できます。
    .also-called = Firework、花火、Triple Firework

technique-tridagon = トライダゴン
    .within = トライダゴン
    .one = トライダゴン
    .look-for = 1つのブロックにだけ初期数字として現れる3つの数字。そのブロックと行も列も共有しない4つのブロックで、これらの数字を候補に持ち斜めに並ぶ3マス（端で折り返しても可）を見つけます。右上がりの並びは1つか3つである必要があります。
    .why = 隣り合うブロックでは数字の巡回順が同じになり、右上がりの並びのたびに反転するので、12マスをこの3つの数字だけで埋めることはできません。そのため、ほかの候補（ガーディアン）のどれかが真です。ガーディアンが1つならそれで確定し、複数ならチェーンの強リンクとして使えます。
    .also-called = Tridagon、トリダゴン、Thor's Hammer、Trivalue Oddagon

technique-sk-loop = SKループ
    .within = SKループ
    .one = SKループ
    .look-for = 4つのブロックにまたがって長方形を作る4つの埋まったマスと、その縦横に並ぶ空きマス。このループに沿って各行・ブロック・列に数字を2つほど割り当て、どの候補も自分のマスが属するユニットのどれかに収まるようにします。
    .why = こうしたリンクの数がループの空きマスの数と同じなら、リンクはすべて使い切られるので、割り当てた数字を各ユニットのほかのマスから除外できます。
    .also-called = SK Loop、Domino Loop

technique-double-exocet = ダブルエグゾセ
    .within = ダブルエグゾセ
    .one = ダブルエグゾセ
    .look-for = 同じバンド（ブロック3つの並び）にあり、同じ4つの数字を使う2つのジュニアエグゾセ。一方のベースまたは両方のターゲットから、もう一方のベース全体が見えるものです。
    .why = 2つのベースに共通の数字はないので、4つの数字はそれぞれどちらかのベースに入ります。その数字は2つのカバーを使い切り、両方のベースまたはすべてのターゲットが見えるマスからも除外できます。
    .also-called = Double Exocet、JE4、Double Junior Exocet

technique-junior-exocet = ジュニアエグゾセ
    .within = ジュニアエグゾセ
    .one = ジュニアエグゾセ
    .look-for = 同じ行・同じブロックにあり候補が3～4種類の2マス（ベース）と、同じバンド（ブロック3つの並び）のほかのブロックに1つずつあるターゲット。ターゲットの2列とベースのブロックの残りの1列では、バンド内にベースの数字の入る場所がほかになく、バンドの外では各数字が2行以内に収まっている必要があります。行と列は逆でもかまいません。
    .why = 3つの列にはベースの数字が3個必要ですが、2つの行でまかなえるのは2個までなので、その数字はターゲットに入ります。そのためターゲットにはベースと同じ2つの数字が入り、ほかの候補は除外できます。この性質や、列を分け合えない数字の組は、チェーンにも使えます。
    .also-called = Junior Exocet、エグゾセ、Exocet、JE2

technique-msls = MSLS
    .within = MSLS
    .one = MSLS
    .look-for = 空きマスで交わる4本前後の行と4本前後の列で、行の初期数字と列の初期数字が別々の組に分かれているもの。交点のマスの候補をすべて収めるのに必要なリンク（1つのユニットの1つの数字）を数えます。
    .why = 1つのリンクで埋められるのは1マスだけです。リンクとマスの数が同じなら、リンクはすべて集合の中で使われるので、その数字をユニットのほかのマスから除外できます。同じ形を数字の側から数えたものがマルチフィッシュです。
    .also-called = マルチセクターロックトセット、マルチフィッシュ、Multi-Sector Locked Set、Multi-Fish
