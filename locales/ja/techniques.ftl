## `.look-for` follows the label 探すもの：

technique-full-house = フルハウス
    .within = フルハウス
    .one = フルハウス
    .look-for = 空きマスが1つだけの行・列・ブロック。
    .why = どのユニットにも各数字が1つずつ入るので、足りない数字が残りの1マスに入ります。
    .also-called = 最後の1マス、Full House、Last Digit

technique-hidden-single = 隠れシングル
    .within = 隠れシングル
    .one = 隠れシングル
    .look-for = ブロック・行・列の中で、入る場所が1つしかない数字。数字を1つ選び、その数字がすでにある行と列を消していきます。
    .why = その数字はユニットのどこかに必ず入り、ほかに場所はありません。そのマスにほかの候補があっても関係ありません。
    .also-called = ヒドゥンシングル、ブロッケン、レッツミー、Hidden Single

technique-direct-pointing = ダイレクトポインティング
    .within = ダイレクトポインティング
    .one = ダイレクトポインティング
    .look-for = ある数字が1本のラインにしか入らないブロックで、そのラインが通る別のブロックでは入る場所が1つになるもの。
    .why = ラインの数字は最初のブロックで使われるので、もう一方のブロックではそのライン以外に入ります。数字を書くだけで、メモは要りません。
    .also-called = Direct Pointing

technique-direct-claiming = ダイレクトクレーミング
    .within = ダイレクトクレーミング
    .one = ダイレクトクレーミング
    .look-for = ある数字が1つのブロックにしか入らないラインで、そのブロックを通る平行なラインでは入る場所が1つになるもの。
    .why = ブロックの数字は最初のラインで使われるので、もう一方のラインではそのブロックの外に入ります。数字を書くだけで、メモは要りません。
    .also-called = Direct Claiming

technique-direct-hidden-pair = ダイレクト隠れ2国同盟
    .within = ダイレクト隠れ2国同盟
    .one = ダイレクト隠れ2国同盟
    .look-for = ユニット内の同じ2マスにしか入らない2つの数字で、それにより別の数字の入る場所が1つになるもの。
    .why = その2マスは2つの数字で埋まるので、3つ目の数字はほかの場所に入ります。書くのはその数字だけです。
    .also-called = Direct Hidden Pair

technique-naked-single = 裸のシングル
    .within = 裸のシングル
    .one = 裸のシングル
    .look-for = 8種類の数字が見えるマス、またはメモが1つだけ残ったマス。
    .why = マスには必ず数字が入り、入れられる数字は1つしか残っていません。
    .also-called = ネイキッドシングル、マスミ、単一候補、Naked Single

technique-direct-hidden-triple = ダイレクト隠れ3国同盟
    .within = ダイレクト隠れ3国同盟
    .one = ダイレクト隠れ3国同盟
    .look-for = ユニット内の同じ3マスにしか入らない3つの数字で、それにより別の数字の入る場所が1つになるもの。
    .why = その3マスは3つの数字で埋まるので、4つ目の数字はほかの場所に入ります。書くのはその数字だけです。
    .also-called = Direct Hidden Triple

technique-pointing = ポインティング
    .within = ポインティング
    .one = ポインティング
    .look-for = ある数字の入る場所が、すべて1つの行か列に並んでいるブロック。
    .why = その数字はブロックに必ず入るので、そのライン上に入ります。ラインに同じ数字は1つだけなので、ラインのほかのマスから除外できます。
    .also-called = いずれにしても理論、ポインティングペア、Pointing Pair、Locked Candidates Type 1

technique-claiming = クレーミング
    .within = クレーミング
    .one = クレーミング
    .look-for = ある数字の入る場所が、すべて1つのブロックに収まっている行か列。
    .why = その数字はラインに必ず入るので、そのブロックの中に入ります。ブロックに同じ数字は1つだけなので、ブロックのほかのマスから除外できます。
    .also-called = クレイミング、Claiming、Box-Line Reduction、Locked Candidates Type 2

technique-naked-pair = 2国同盟
    .within = 2国同盟
    .one = 2国同盟
    .look-for = 同じユニットにあり、同じ2つの候補だけを持つ2マス。
    .why = 2マスに2つの数字が1つずつ入るので、ユニットのほかのマスにはどちらも入りません。
    .also-called = 二国同盟、ネイキッドペア、Naked Pair、Locked Pair（ブロックとラインの両方を共有する場合）

technique-hidden-pair = 隠れ2国同盟
    .within = 隠れ2国同盟
    .one = 隠れ2国同盟
    .look-for = ユニット内の同じ2マスにしか入らない2つの数字。
    .why = どちらの数字もその2マスの一方を使うので、そこにほかの候補が入る余地はありません。
    .also-called = 隠れ二国同盟、隠れペア、Hidden Pair

technique-naked-triple = 3国同盟
    .within = 3国同盟
    .one = 3国同盟
    .look-for = 同じユニットにあり、候補が合わせて3種類だけの3マス。各マスに3つすべてがなくてもかまいません。
    .why = 3マスには異なる3つの数字が必要なので、すべて使い切られ、ユニットのほかのマスから除外できます。
    .also-called = 三国同盟、ネイキッドトリプル、Naked Triple、Locked Triple（ブロックとラインの両方を共有する場合）

technique-hidden-triple = 隠れ3国同盟
    .within = 隠れ3国同盟
    .one = 隠れ3国同盟
    .look-for = ユニット内の同じ3マスにしか入らない3つの数字。各数字が3マスすべての候補でなくてもかまいません。
    .why = 3つの数字には3マスが必要なので、そこにほかの候補が入る余地はありません。
    .also-called = 隠れ三国同盟、隠れトリプル、Hidden Triple

technique-naked-quad = 4国同盟
    .within = 4国同盟
    .one = 4国同盟
    .look-for = 同じユニットにあり、候補が合わせて4種類だけの4マス。
    .why = 4マスには異なる4つの数字が必要なので、すべて使い切られ、ユニットのほかのマスから除外できます。
    .also-called = 四国同盟、ネイキッドクアッド、Naked Quad

technique-hidden-quad = 隠れ4国同盟
    .within = 隠れ4国同盟
    .one = 隠れ4国同盟
    .look-for = ユニット内の同じ4マスにしか入らない4つの数字。
    .why = 4つの数字には4マスが必要なので、そこにほかの候補が入る余地はありません。
    .also-called = 隠れ四国同盟、隠れクアッド、Hidden Quad
technique-large-naked-set = 大きな同盟
    .within = 大きな同盟
    .one = 大きな同盟
    .look-for = 同じユニットの5つ以上のマスで、候補が合わせてマスと同じ数しかないもの。9x9より大きい盤面で使います。
    .why = これらのマスで候補を使い切るので、ユニットのほかのマスから除外できます。
    .also-called = 5国同盟、6国同盟
technique-large-hidden-set = 大きな隠れ同盟
    .within = 大きな隠れ同盟
    .one = 大きな隠れ同盟
    .look-for = あるユニットで、同じ数のマスにしか入らない5つ以上の数字。9x9より大きい盤面で使います。
    .why = これらの数字でマスが埋まるので、ほかの候補を除外できます。
    .also-called = 隠れ5国同盟、隠れ6国同盟

technique-x-wing = Xウィング
    .within = Xウィング
    .one = Xウィング
    .look-for = ある数字が同じ2列にしか入らない2つの行。行と列は逆でもかまいません。
    .why = どちらの行でも数字は2列の一方に入り、同じ列には入れません。これで2列とも数字が入るので、列のほかのマスから除外できます。
    .also-called = X-Wing、四角の対角線、井桁理論

technique-swordfish = ソードフィッシュ
    .within = ソードフィッシュ
    .one = ソードフィッシュ
    .look-for = ある数字が同じ3列にしか入らない3つの行（行と列は逆でも可）。そのうち2列しか使わない行があってもかまいません。
    .why = 3つの行の数字はそれぞれ別の列に入ります。これで3列とも数字が入るので、列のほかのマスから除外できます。
    .also-called = Swordfish、メカジキ

technique-skyscraper = スカイスクレイパー
    .within = スカイスクレイパー
    .one = スカイスクレイパー
    .look-for = ある数字の入る場所が2つずつで、片方の端がそろっている平行な2本のライン。
    .why = そろっている端の両方に同時には入らないので、残る2つの端の少なくとも一方に入ります。その両方が見えるマスには入りません。
    .also-called = Skyscraper、摩天楼

technique-two-string-kite = 2ストリングカイト
    .within = 2ストリングカイト
    .one = 2ストリングカイト
    .look-for = ある数字の入る場所が2つずつで、片方の端が同じブロックにある行と列。
    .why = 同じブロックの端の両方に同時には入らないので、遠いほうの2つの端の少なくとも一方に入ります。その両方が見えるマスには入りません。
    .also-called = 2-String Kite、ツーストリングカイト、カイト、Two-String Kite

technique-turbot-fish = ターボットフィッシュ
    .within = ターボットフィッシュ
    .one = ターボットフィッシュ
    .look-for = ある数字の入る場所が2つずつで、片方の端どうしが互いに見える2つのユニット。たいてい一方はブロックです。
    .why = 互いに見える端の両方に同時には入らないので、残る2つの端の少なくとも一方に入ります。その両方が見えるマスには入りません。スカイスクレイパーと2ストリングカイトはこの特別な場合です。
    .also-called = Turbot Fish、Crane

technique-xy-wing = XYウィング
    .within = XYウィング
    .one = XYウィング
    .look-for = 候補がx、yのマスと、そこから見える、候補がx、zのマスおよび候補がy、zのマス。
    .why = 中央のマスがどちらの数字でも、2つのウィングの一方がzになります。両方のウィングが見えるマスにzは入りません。
    .also-called = XY-Wing、Y-Wing

technique-empty-rectangle = エンプティレクタングル
    .within = エンプティレクタングル
    .one = エンプティレクタングル
    .look-for = ある数字の入る場所が1行と1列の十字に収まるブロックと、入る場所が2つだけで、その一方が十字の延長上にある別のライン。
    .why = ラインの近いほうの端に数字が入れば、ブロックの数字は十字のもう一方の腕に入ります。入らなければ、遠いほうの端に入ります。その腕と遠いほうの端の両方が見えるマスには、どちらの場合も入りません。
    .also-called = Empty Rectangle、空の長方形、Hinge

technique-xyz-wing = XYZウィング
    .within = XYZウィング
    .one = XYZウィング
    .look-for = 候補がx、y、zのマスと、そこから見える、候補がx、zのマスおよび候補がy、zのマス。
    .why = 中央のマス自身がzになるか、ウィングの一方がzになります。3マスすべてが見えるマスにzは入りません。
    .also-called = XYZ-Wing

technique-w-wing = Wウィング
    .within = Wウィング
    .one = Wウィング
    .look-for = 同じ2つの候補x、zを持つ2マスと、xの入る場所が2つだけで、それぞれから2マスの一方ずつが見えるユニット。
    .why = 2マスともxだと、そのユニットにxが入らなくなります。そのため少なくとも一方はzで、両方が見えるマスにzは入りません。
    .also-called = W-Wing

technique-finned-x-wing = フィン付きXウィング
    .within = フィン付きXウィング
    .one = フィン付きXウィング
    .look-for = 1つの角のブロックに余分な場所（フィン）が1～2個あるために、成立しきらないXウィング。
    .why = フィンに数字が入るか、Xウィングが成り立つかのどちらかです。そのため、Xウィングで除外できる候補のうち、すべてのフィンが見えるものは除外できます。
    .also-called = Finned X-Wing

technique-sashimi-x-wing = サシミXウィング
    .within = サシミXウィング
    .one = サシミXウィング
    .look-for = フィンのあるブロックの角が欠けた、フィン付きXウィング。
    .why = フィンに数字が入るか、2本のラインの数字が交差する2本のラインに入るかのどちらかです。交差するライン上ですべてのフィンが見えるマスには、どちらの場合も入りません。
    .also-called = Sashimi X-Wing、刺身X-Wing

technique-unique-rectangle-1 = ユニークレクタングル・タイプ1
    .within = ユニークレクタングル・タイプ1
    .one = ユニークレクタングル・タイプ1
    .look-for = 2行・2列・2ブロックにまたがる4マスで、そのうち3マスが同じ2つの候補だけを持つもの。
    .why = 4つ目のマスにもそのどちらかが入ると、4マスの数字を入れ替えられ、解が2つになります。そのため4つ目のマスから両方を除外できます。問題が唯一解であることが前提です。
    .also-called = Unique Rectangle Type 1、UR1

technique-unique-rectangle-2 = ユニークレクタングル・タイプ2
    .within = ユニークレクタングル・タイプ2
    .one = ユニークレクタングル・タイプ2
    .look-for = 2ブロックにまたがり同じ2つの数字を持つ長方形で、隣り合う2つの角に同じ追加候補が1つだけあるもの。
    .why = どちらかの角に追加候補が入らないと、4マスの数字を入れ替えられてしまいます。両方の角が見えるマスに、その数字は入りません。
    .also-called = Unique Rectangle Type 2、UR2

technique-unique-rectangle-4 = ユニークレクタングル・タイプ4
    .within = ユニークレクタングル・タイプ4
    .one = ユニークレクタングル・タイプ4
    .look-for = 2ブロックにまたがり同じ2つの数字を持つ長方形で、隣り合う2つの角に追加候補があり、その2角のユニットでは2つの数字の一方がほかに入らないもの。
    .why = その数字は2つの角のどちらかに入ります。残る角にもう一方の数字が入ると、4マスの数字を入れ替えられてしまいます。そのため、もう一方の数字を両方の角から除外できます。
    .also-called = Unique Rectangle Type 4、UR4

technique-unique-rectangle-3 = ユニークレクタングル・タイプ3
    .within = ユニークレクタングル・タイプ3
    .one = ユニークレクタングル・タイプ3
    .look-for = 2ブロックにまたがり同じ2つの数字を持つ長方形で、隣り合う2つの角の追加候補が、同じユニットのほかのマスの候補と一致するもの。
    .why = どちらかの角には追加候補が入るので、2つの角を、追加候補だけを持つ1つのマスとみなせます。このマスは同盟の一部になれます。
    .also-called = Unique Rectangle Type 3、UR3

technique-unique-rectangle-5 = ユニークレクタングル・タイプ5
    .within = ユニークレクタングル・タイプ5
    .one = ユニークレクタングル・タイプ5
    .look-for = 2ブロックにまたがり同じ2つの数字を持つ長方形で、向かい合う2つの角、または3つの角に同じ追加候補が1つだけあるもの。
    .why = どれかの角に追加候補が入らないと、4マスの数字を入れ替えられてしまいます。それらの角がすべて見えるマスに、その数字は入りません。
    .also-called = Unique Rectangle Type 5、UR5

technique-unique-rectangle-6 = ユニークレクタングル・タイプ6
    .within = ユニークレクタングル・タイプ6
    .one = ユニークレクタングル・タイプ6
    .look-for = 2ブロックにまたがり同じ2つの数字を持つ長方形で、向かい合う2つの角に追加候補があり、2つの数字の一方がXウィングになっているもの。
    .why = その数字はどちらかの対角に入ります。追加候補のある対角に入ると2つの数字だけが残り、4マスの数字を入れ替えられてしまいます。そのため、その2つの角から除外できます。
    .also-called = Unique Rectangle Type 6、UR6

technique-hidden-rectangle = 隠れレクタングル
    .within = 隠れレクタングル
    .one = 隠れレクタングル
    .look-for = 2ブロックにまたがる長方形で、1つの角の候補が2つの数字だけであり、向かいの角の行と列では、その一方の数字が長方形の中にしか入らないもの。
    .why = 向かいの角にもう一方の数字が入ると、その両隣の角に最初の数字が入り、4マスの数字を入れ替えられてしまいます。そのため、向かいの角からもう一方の数字を除外できます。
    .also-called = Hidden Rectangle、Hidden Unique Rectangle

technique-avoidable-rectangle = アボイダブルレクタングル
    .within = アボイダブルレクタングル
    .one = アボイダブルレクタングル
    .look-for = 2ブロックにまたがり初期数字を含まない長方形で、2つか3つの角をすでに同じ2つの数字で埋めたもの。
    .why = 自分で入れた数字も、候補と同じように入れ替えられます。そのため、空いている角にその形を完成させる数字は入りません。
    .also-called = Avoidable Rectangle

technique-unique-loop = ユニークループ
    .within = ユニークループ
    .one = ユニークループ
    .look-for = 同じ2つの数字を持つ6つ以上のマスで、通るどのユニットにもちょうど2マスずつあるもの。
    .why = 長方形と同じように数字を入れ替えられてしまうので、どれかのマスに追加候補が入ります。避け方も同じ4通りです。
    .also-called = Unique Loop

technique-remote-pair = リモートペア
    .within = リモートペア
    .one = リモートペア
    .look-for = 同じ2つの候補を持ち、順に次のマスが見える4つ以上のマス。
    .why = チェーンに沿って2つの数字が交互に入ります。マスが偶数個なら両端は異なる数字になるので、両端が見えるマスから両方の数字を除外できます。
    .also-called = Remote Pair

technique-jellyfish = ジェリーフィッシュ
    .within = ジェリーフィッシュ
    .one = ジェリーフィッシュ
    .look-for = ある数字が同じ4列にしか入らない4つの行。行と列は逆でもかまいません。
    .why = 4つの行の数字はそれぞれ別の列に入ります。これで4列とも数字が入るので、列のほかのマスから除外できます。
    .also-called = Jellyfish、クラゲ

technique-simple-coloring = シンプルカラーリング
    .within = シンプルカラーリング
    .one = シンプルカラーリング
    .look-for = 1つの数字について、入る場所が2つだけのユニットのつながり。それぞれの両端を反対の色で塗り分けます。
    .why = 一方の色はすべて真で、もう一方はすべて偽です。両方の色が見えるマスからその数字を除外でき、同じ色どうしが見える場合はその色が偽です。
    .also-called = シンプルチェーン、Simple Coloring、Singles Chain

technique-finned-swordfish = フィン付きソードフィッシュ
    .within = フィン付きソードフィッシュ
    .one = フィン付きソードフィッシュ
    .look-for = 1つのブロックに余分な場所（フィン）があるために、成立しきらないソードフィッシュ。
    .why = フィンに数字が入るか、ソードフィッシュが成り立つかのどちらかです。そのため、ソードフィッシュで除外できる候補のうち、すべてのフィンが見えるものは除外できます。
    .also-called = フィン付きソードフィッシュ、Finned Swordfish

technique-sashimi-swordfish = サシミソードフィッシュ
    .within = サシミソードフィッシュ
    .one = サシミソードフィッシュ
    .look-for = フィンを除くと入る場所が1つだけになるラインがある、フィン付きソードフィッシュ。
    .why = フィンに数字が入るか、3本のラインの数字が交差する3本のラインに入るかのどちらかです。交差するライン上ですべてのフィンが見えるマスには、どちらの場合も入りません。
    .also-called = Sashimi Swordfish

technique-bug-plus-one = BUG+1
    .within = BUG+1
    .one = BUG+1
    .look-for = 1マスを除き、すべての空きマスの候補が2つの盤面。そのマスの候補から、ユニット内に入る場所が3つある数字を見つけます。
    .why = その候補がなければ、どのマスにもどの数字にも選択肢が2つずつあり、解があれば必ず別解もできます。正しい問題に別解はないので、その候補が真です。
    .also-called = BUG Type 1

technique-bug = BUG
    .within = BUG
    .one = BUG
    .look-for = 数マスを除いて空きマスの候補が2つで、その数マスの追加候補を除くと、どの数字も各ユニットで入る場所が2つになる盤面。
    .why = 追加候補がなければ、解があれば必ず別解もできるので、追加候補のどれかが真です。避け方はユニークレクタングルのタイプ2、3、4と同じです。
    .also-called = Bivalue Universal Grave、BUG Type 2、BUG Type 3、BUG Type 4

technique-multi-coloring = マルチカラーリング
    .within = マルチカラーリング
    .one = マルチカラーリング
    .look-for = 同じ数字を塗り分けた別々の2つのつながりで、一方のある色からもう一方のある色が見えるもの。
    .why = その2色がともに真になることはないので、それぞれの反対の色の少なくとも一方が真です。反対の色が両方見えるマスからその数字を除外できます。相手のつながりの両方の色が見える色は偽です。
    .also-called = Multi-Coloring、Color Wing

technique-finned-jellyfish = フィン付きジェリーフィッシュ
    .within = フィン付きジェリーフィッシュ
    .one = フィン付きジェリーフィッシュ
    .look-for = 1つのブロックに余分な場所（フィン）があるために、成立しきらないジェリーフィッシュ。
    .why = フィンに数字が入るか、ジェリーフィッシュが成り立つかのどちらかです。そのため、ジェリーフィッシュで除外できる候補のうち、すべてのフィンが見えるものは除外できます。
    .also-called = フィン付きジェリーフィッシュ、Finned Jellyfish

technique-sashimi-jellyfish = サシミジェリーフィッシュ
    .within = サシミジェリーフィッシュ
    .one = サシミジェリーフィッシュ
    .look-for = フィンを除くと入る場所が1つだけになるラインがある、フィン付きジェリーフィッシュ。
    .why = フィンに数字が入るか、4本のラインの数字が交差する4本のラインに入るかのどちらかです。交差するライン上ですべてのフィンが見えるマスには、どちらの場合も入りません。
    .also-called = Sashimi Jellyfish
technique-large-fish = 大きなフィッシュ
    .within = 大きなフィッシュ
    .one = 大きなフィッシュ
    .look-for = ある数字が同じ数の列にしか入らない5つ以上の行、またはその逆。9x9より大きい盤面で使います。
    .why = これらの行でそれぞれの列の数字を使い切るので、列のほかのマスから除外できます。
    .also-called = Squirmbag、Whale、Leviathan
technique-m-wing = Mウィング
    .within = Mウィング
    .one = Mウィング
    .look-for = 候補がxとyのマス。あるユニットでyが入る2マスの一方が見え、もう一方は、あるユニットでxが入る2マスの1つです。
    .why = そのマスがxでなければyなので、もう一方のマスがyになり、遠いほうの端がxになります。そのマスと端の両方が見えるマスにxは入りません。
    .also-called = M-Wing
technique-s-wing = Sウィング
    .within = Sウィング
    .one = Sウィング
    .look-for = 候補がxとyのマスで、xが入る2マスの一方と、yが入る2マスの一方が見えるもの。遠いほうの2つの端は互いに見えます。
    .why = そのマスがどちらでも、xかyが遠いほうの端に入ります。そのため、どちらの端にも相手の数字は入りません。
    .also-called = S-Wing、Split Wing
technique-h-wing = Hウィング
    .within = Hウィング
    .one = Hウィング
    .look-for = 二者択一が3つ続くもの。最初は候補が2つのマスで、最後はあるユニットで数字が入る2マスです。真ん中はどちらでもかまいません。
    .why = 最初の端が偽なら、順に決まって最後の端が真になります。どちらの端とも両立しない候補は除外できます。
    .also-called = H-Wing、Hybrid Wing
technique-l-wing = Lウィング
    .within = Lウィング
    .one = Lウィング
    .look-for = ユニット内で数字が入る2マスの組が3つ続くもの。数字は2種類か3種類です。
    .why = 最初の場所が偽なら、順に決まって最後の場所が真になります。どちらの端とも両立しない候補は除外できます。
    .also-called = L-Wing、Local Wing
technique-bug-plus-two = BUG+n
    .within = BUG+n
    .one = BUG+n
    .look-for = 2つか3つの追加候補を除けば、空きマスの候補がすべて2つの盤面。そして、その追加候補をすべて消してしまう候補。
    .why = 追加候補がなければ解が2つになるので、どれかは真です。それらをすべて消す候補は偽です。
    .also-called = BUG+2、BUG+3

technique-x-chain = Xチェーン
    .within = Xチェーン
    .one = Xチェーン
    .look-for = 1つの数字について入る場所が2つだけのユニットが、終点から次の始点が見えるようにつながったもの。
    .why = 最初の場所が偽なら2番目は真、すると3番目は偽、と続いて最後の場所が真になります。両端の少なくとも一方に数字が入るので、両端が見えるマスには入りません。
    .also-called = X-Chain、X-Cycle（閉じる場合）

technique-xy-chain = XYチェーン
    .within = XYチェーン
    .one = XYチェーン
    .look-for = 候補が2つのマスが、互いに見え、数字を1つ共有しながらつながり、両端に同じ数字が余るもの。
    .why = 最初のマスがその数字でなければ、次々にマスが決まり、最後のマスがその数字になります。両端が見えるマスに、その数字は入りません。
    .also-called = XY-Chain、Y-Cycle（閉じる場合）

technique-sue-de-coq = スードコック
    .within = スードコック
    .one = スードコック
    .look-for = ブロックとラインの交差部分にあり、候補の種類がマスの数より2つ以上多い2～3マスと、その候補を重ならないように受け持つライン側とブロック側のマス。
    .why = 全体で数字の種類とマスの数がちょうど同じになり、どの数字も重複できません。そのためすべての数字が使われ、ラインとブロックのほかのマスから、それぞれの数字を除外できます。
    .also-called = Sue de Coq、Two-Sector Disjoint Subsets

technique-aic-loop = AICループ
    .within = AICループ
    .one = AICループ
    .look-for = 最後の候補が最初の候補と両立しないAIC（交互推論チェーン）。
    .why = ループの埋め方は2通りだけで、どちらでも各弱リンクの一端が真になります。そのため、弱リンクの両端が見える候補は除外できます。
    .also-called = 連続ナイスループ、AIC Loop、Continuous Nice Loop

technique-aic = AIC
    .within = AIC
    .one = AIC
    .look-for = 強リンク（候補が2つのマス、またはユニット内で入る場所が2つの数字）を、弱リンク（両立しない2つの候補）でつないだもの。
    .why = 最初の候補が偽なら、リンクをたどって最後の候補が真になります。両端の少なくとも一方が真なので、どちらとも両立しない候補は除外できます。
    .also-called = 交互推論チェーン、不連続ナイスループ、Alternating Inference Chain

technique-als-xz = ALS-XZ
    .within = ALS-XZ
    .one = ALS-XZ
    .look-for = 数字xとzを共有する2つのALS（同じユニットにあり、数字がマスの数より1つ多いマスの集合）で、一方のどのxからも他方のすべてのxが見えるもの。
    .why = xを使えるのは一方の集合だけです。もう一方は同盟になり、必ずzを使います。両方の集合のzがすべて見えるマスからzを除外できます。zも同じようにつながっていれば、両方の集合が同盟になります。
    .also-called = WXYZ-Wing（最小の形）、Doubly Linked ALS-XZ

technique-aligned-exclusion = アラインドエクスクルージョン
    .within = アラインドエクスクルージョン
    .one = アラインドエクスクルージョン
    .look-for = 候補の少ないマスが共通して見える2～3マス。その埋め方の組み合わせを書き出します。
    .why = 候補の少ないマスから候補をすべて奪う埋め方は不可能です。可能などの埋め方にも現れない候補は除外できます。
    .also-called = Aligned Exclusion、Aligned Pair Exclusion、Aligned Triple Exclusion、APE

technique-als-xy-wing = ALS-XYウィング
    .within = ALS-XYウィング
    .one = ALS-XYウィング
    .look-for = 3つのALSで、中央の集合が両側の集合と別々の数字でつながり、両側の集合が数字zを共有するもの。
    .why = 最初の集合にzが入らなければ同盟になり、中央、最後の集合も順に同盟になって、最後の集合がzを使います。両側の集合のzがすべて見えるマスからzを除外できます。
    .also-called = ALS-XY-Wing

technique-als-chain = ALSチェーン
    .within = ALSチェーン
    .one = ALSチェーン
    .look-for = どちらか一方にしか入らない数字で順につながったALSの並び。集合どうしは重なってもかまいません。
    .why = 最初の集合にzが入らなければ、各集合が順に同盟になり、最後の集合が必ずzを使います。両端の集合のzがすべて見えるマスからzを除外できます。
    .also-called = ALS Chain、ALS-XY-Chain

technique-grouped-aic-loop = グループAICループ
    .within = グループAICループ
    .one = グループAICループ
    .look-for = 強リンクと弱リンクのループで、一部のノードがグループ（ブロックとラインの交差部分やALSの中で、ある数字が入る場所のまとまり）になっているもの。
    .why = グループはどれか1マスが真なら真で、候補と同じようにリンクを作ります。各弱リンクの一端が真になり、ループ上の集合はすべて同盟になります。
    .also-called = Grouped AIC Loop、Grouped Continuous Nice Loop

technique-grouped-aic = グループAIC
    .within = グループAIC
    .one = グループAIC
    .look-for = 強リンクと弱リンクのチェーンで、一部のノードがグループ（ブロックとラインの交差部分やALSの中で、ある数字が入る場所のまとまり）になっているもの。
    .why = グループはどれか1マスが真なら真で、候補と同じようにリンクを作ります。チェーンの両端の少なくとも一方が真なので、どちらとも両立しない候補は除外できます。
    .also-called = Grouped AIC、Grouped Nice Loop

technique-death-blossom = デスブロッサム
    .within = デスブロッサム
    .one = デスブロッサム
    .look-for = どの候補もALS（花びら）につながっているマス（茎）で、すべての花びらが数字zを共有するもの。
    .why = 茎がどの数字でも、花びらのどれかが同盟になり、必ずzを使います。すべての花びらのzがすべて見えるマスからzを除外できます。
    .also-called = Death Blossom

technique-franken-fish = フランケンフィッシュ
    .within = フランケンフィッシュ
    .one = フランケンフィッシュ
    .look-for = 行または列の一部をブロックに置き換えたフィッシュ。
    .why = フィッシュはどんなユニットでも作れます。いくつかのユニットで入る場所がすべて同じ数の別のユニットに収まれば、後者の数字はそこで使い切られます。フィンも通常どおり使えます。
    .also-called = Franken Fish

technique-mutant-fish = ミュータントフィッシュ
    .within = ミュータントフィッシュ
    .one = ミュータントフィッシュ
    .look-for = 同じ側に行と列が混在するフィッシュ。ブロックを含んでもかまいません。
    .why = フィッシュはどんなユニットでも作れます。いくつかのユニットで入る場所がすべて同じ数の別のユニットに収まれば、後者の数字はそこで使い切られます。フィンも通常どおり使えます。
    .also-called = Mutant Fish

technique-nishio = ニシオ
    .within = ニシオ
    .one = ニシオ
    .look-for = ある数字の入る場所で、そこからその数字だけをユニットごとに盤面全体へたどれるもの。
    .why = そこに入ると仮定して、どこかのユニットでその数字の入る場所がなくなれば、仮定は偽です。
    .also-called = Nishio、西尾、Nishio Forcing Chain

technique-template = テンプレート
    .within = テンプレート
    .one = テンプレート
    .look-for = 入る場所が残り少ない数字。各行・各列・各ブロックに1つずつ、9個すべてを置く配置を書き出します。
    .why = 解はその配置のどれかなので、どの配置にもない場所は除外できます。すべての配置に含まれるマスには、ほかの数字は入りません。
    .also-called = パターンオーバーレイ、Template、Pattern Overlay

technique-forcing-chain = フォーシングチェーン
    .within = フォーシングチェーン
    .one = フォーシングチェーン
    .look-for = 候補の少ないマス、またはユニット内で入る場所の少ない数字。それぞれの場合から、枝分かれのないチェーンをたどります。
    .why = どれかの場合が必ず真なので、すべての場合に共通する結論は真です。
    .also-called = 強制連鎖、Forcing Chain、Region Forcing Chain

technique-dynamic-chain = ダイナミックチェーン
    .within = ダイナミックチェーン
    .one = ダイナミックチェーン
    .look-for = そこから多くのことが決まる候補。それを仮定し、わかったことをすべて使いながら、実際に解くときと同じようにシングルで進めます。
    .why = 矛盾に至る仮定は偽で、どの場合にも導かれる結論は真です。シングルで行き詰まったら、交差、同盟、フィッシュ、ウィングで続けます。
    .also-called = フォーシングネット、Dynamic Forcing Chain、Forcing Net

technique-nested-chain = 入れ子チェーン
    .within = 入れ子チェーン
    .one = 入れ子チェーン
    .look-for = そのままでは行き詰まるものの、その中でもう1つ仮定を置くと矛盾に至る仮定。
    .why = 内側で矛盾が出るたびに、外側の仮定のもとで候補を1つ除外でき、やがて外側の仮定も矛盾に至ります。入れ子を十分に深くすれば、唯一解の問題はすべて解けます。
    .also-called = ネストチェーン、Nested Forcing Chain

technique-guess = 仮置き
    .within = 仮置き
    .one = 仮置き
    .look-for = ありません。決まった形はなく、テクニックを制限したときや、制限時間を過ぎたときにだけ使われます。
    .why = 論理による推論ではありません。バックトラックで解を求めて数字を1つ取り出し、そこから論理で続けます。
    .also-called = 総当たり、当てずっぽう、Guess、Brute Force
