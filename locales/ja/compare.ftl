compare-full = 盤面はすでに埋まっています。
compare-singles = この問題はシングルだけで解けます。
compare-basics = この問題に必要なのは、{ $technique-within }までの基本テクニックだけです。
compare-needs = この問題には、基本テクニックのほかに{ $toolkit-within }が必要です。
compare-easiest = この問題は基本テクニックだけでは解けません。最もやさしいのは{ $toolkit-within }を使う解き方です。
compare-hangs-on = 山場は残り{ $open }マスのときの{ $house }で、ステップ{ $number }の{ $technique-one }です。
compare-stuck = 許可されたテクニックでは、空き{ $open }マスのうち{ $cells }マスを埋めたところで行き詰まります。
compare-ahead = そこから最後までで最もコストが高いステップは{ $technique-one }です。

toolkits = テクニックの組み合わせ
toolkits-meaning = 基本テクニックとは、シングル、交差（ポインティングなど）、同盟のことです。これに次のどの組み合わせを加えても解くことができ、どれにも余分なテクニックはありません。やさしい順に並んでいます。
toolkit = { $techniques-commas-within }
techniques-used = 解説で使うテクニック
head-technique = テクニック
head-steps = ステップ数
head-cost = コスト
cost-meaning = コストは、そのうち最も難しいステップの難しさです。ユニットの最後の1マスが1.0、2国同盟が約3、チェーンが約7です。
reach = 習熟度ごとにどこまで解けるか
reach-cells = { $open }マス中{ $cells }マス
tier = { $tier ->
    [singles] シングル
    [basics] 基本
    [patterns] パターン
    [chains] チェーン
    [grouped-chains] グループチェーン
   *[forcing-chains] フォーシングチェーン
  }
chart = コストの推移
chart-first-step = ステップ1
bottleneck = 最大の難所：解説の中で最もコストが高いステップ
bottleneck-stuck = 最大の難所：許可されたテクニックが行き詰まった後で最もコストが高いステップ
bottleneck-button = 最大の難所：ステップ{ $number }（{ $technique-within }）

versus = { $first-within }と{ $second-within }の比較（どちらも基本テクニックと併用）
versus-meaning = 基本テクニックとは、シングル、交差（ポインティングなど）、同盟のことです。使用回数が0の側は、ほかの基本テクニックだけでそこまで進んでいます。コストはステップの難しさで、2国同盟が約3、チェーンが約7です。
versus-through = 最後まで解けるか
versus-cells = 埋まるマス
versus-steps = 使用回数
versus-cost = 最大コスト
versus-yes = はい
versus-no = いいえ
versus-step = { $cells ->
    [0] 最大の難所では、{ $side-within }でこのステップを進められますが、まだマスは埋まりません。
   *[other] 最大の難所では、{ $side-within }でこのステップを進められ、その後は基本テクニックで{ $cells }マス埋まります。
  }
versus-no-step = 最大の難所では、{ $side-within }でできることはありません。

table-puzzle = 問題{ $number }
table-bottleneck = 最大の難所のコスト
table-reach = { $tier }までで埋まるマス
table-meaning = 数字はテクニックの使用回数で、*はその問題に欠かせないテクニックを示します。
table-verdict = { $named ->
    [yes] 問題{ $number }（{ $name }）：{ $verdict }
   *[no] 問題{ $number }：{ $verdict }
  }
