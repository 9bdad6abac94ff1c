clue-foreign-field = には`{ $field }`を指定できません
clue-cell-count = は{ $exact ->
    [yes] { $most }
   *[no] { $least }～{ $most }
  }マス必要ですが、{ $count }マスです
clue-off-board = の{ $outside }は{ $size }x{ $size }の盤面の外です
clue-cell-twice = に{ $twice }が2回含まれています
clue-cannot-make = の合計を{ $sum }にすることはできません
clue-unfillable = はどんな数字でも埋められません
clue-circle-on-shaft = の丸が軸の上にあります
clue-needs-digits = には、1から{ $size }の数字が`digits`に1～4個必要です
clue-needs-line = には、行か列の全体が順番どおりに必要です
clue-beside-itself = で{ $cell }が連続しています
regions-size = 領域は{ $own }x{ $own }の盤面のものですが、サイズは{ $size }です
needs-regions = { $size }x{ $size }の盤面には通常のブロックがないため、ルールに`regions`が必要です
    .page = { $size }x{ $size }の盤面には通常のブロックがありません。領域を描いてください
too-many-clues = 制約が{ $count }個あります。上限は{ $most }個です
clue-needs-nine = には9x9の盤面が必要です
clue-needs-small = 9x9以下の盤面でしか使えません。大きな盤面で使えるのは、領域、対角線、同位置グループ、アンチナイト、アンチキングです
clue-needs-boxes = には通常のブロックが必要です
clue-past-limit = で、追加領域の上限{ $most }個を超えます
clue-fault = ルールの{ $number }番目の制約`{ $kind }`{ $first-count ->
    [0] { "" }
   *[other] （{ $first }）
  }{ $fault }
    .page = { $clue }{ $fault }
region-size = { $first }の領域は{ $count }マスですが、{ $size }マス必要です
map-size = 領域の図は{ $count }マスです。4x4から9x9の盤面の各マスに1文字ずつ必要です
rule-unsupported = ルール`{ $kind }`には対応していません
clue-needs-field = `{ $field }`が必要です
clue-field-range = `{ $field }`は1から{ $most }までです
clue-needs-which = `which`には{ $known-or }が必要です
clue-needs-allowed = `allowed`には、各マスに1から{ $size }の数字を並べたリストが1〜{ $most }個必要です
clue-needs-groups = 1〜{ $longest }マスの`groups`が2〜{ $most }個必要です
clue-needs-thirds = 数字を3等分できる盤面が必要です
