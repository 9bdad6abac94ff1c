already-full = 盤面はすでに埋まっていて、正解です。
solved-in = { $guesses ->
    [0] 仮置きなしで
   *[other] 仮置きを{ $guesses }回使い
  }、{ $count }ステップで解けました。
stuck-after = { $count }ステップ進み、残り{ $open }マスで行き詰まりました。許可されたテクニックはどれも使えません。
stopped-by-solutions = { $count }ステップ進み、残り{ $open }マスで中断しました。この問題には解が複数あります。
stopped-by-time = { $count }ステップ進み、残り{ $open }マスで時間切れになりました。
hardest-step = { $guesses ->
    [0] { "" }
   *[other] 仮置きを除いて
  }最も難しいのは、ステップ{ $number }の{ $technique-within }（{ $cost }）です。
used = 使用テクニック：{ $uses-commas }。
uses-of = { $technique-within }×{ $count }

proper = この問題は唯一解で、正しく成立しています。
proper-by-marks = この問題は、メモを条件とすればその範囲で唯一解となり、正しく成立しています。
digits-right = ここまでの数字は合っています。残りは{ $open }マスです。
digits-and-marks-right = ここまでの数字とメモは合っています。残りは{ $open }マスです。
solution-count = { $capped ->
    [yes] 解の数は{ $count }個を超えます。
   *[no] 解は{ $count }個あります。
  }
givens = 初期数字は{ $count }個で、{ $symmetries-count ->
    [0] 配置に対称性はありません。
   *[other] 配置は{ $symmetries-commas }です。
  }
symmetry = { $id ->
    [quarter-turn] 90度回転対称
    [mirror] 左右対称
    [flip] 上下対称
    [diagonal] 右下がりの対角線について対称
    [anti-diagonal] 右上がりの対角線について対称
   *[rotational] 点対称
  }
minimal = 極小の問題で、どの初期数字も省けません。
redundant = 次の初期数字は、どれか1つなら省けます：{ $cells-commas }。

note-box-marks = 注：メモをブロックメモとして読みます。ブロック内でメモされた数字は、そのブロックのほかの場所には入らないものとします。
note-mixed-marks = 注：ブロックメモとマスの候補のメモが混在しているようです。論理で確かめられる範囲で使います。
note-cell-marks = 注：メモは一部のマスにしかありません。それらのマスの候補として読みます。
note-partial-marks = 注：メモのない空きマスがあるため、書きかけとみなしてメモをすべて無視します。メモの意味は --marks candidates または --marks box で指定できます。
    .page = 注：メモのない空きマスがあるため、書きかけとみなしてメモをすべて無視します。
note-marks-as-clues = 注：数字だけでは解が複数あるため、メモを問題の条件とみなし、唯一解を前提とするテクニックは使いません。
note-variant = 注：バリエーション（対角線、ジグソー、サムナンプレなど）の問題なら、入力にルールが欠けている可能性があります。--rules と --regions で追加できます。
    .page = 注：バリエーション（対角線、ジグソー、サムナンプレなど）の問題なら、入力にルールが欠けている可能性があります。
note-symbols = 注：初期数字に0も{ $last }もないため、記号が0始まりか1始まりか分かりません。1〜{ $last }として読みました。0を使う問題なら、{ $last }のところに0を書いてください。
note-doubts = 注：画像の{ $cells-commas }がはっきりしません。そのマスの誤りは読み違いかもしれません。直すには、画像をjsonに変換して編集してください。
note-all-givens = 注：画像では初期数字と入力した数字を区別できないため、すべて初期数字として扱います。
    .page = 画像では初期数字と入力した数字を区別できないため、すべて初期数字として扱います。
note-misread = 注：読み取った初期数字では解が1つに決まりません。読み間違いがあるかもしれません。`convert --to json` の出力を保存して修正してください。
note-guessing = 注：--without では仮置きは止まりません。止めるには --no-guess を使います。
note-time-limit = 注：--time-limit を指定すると、その時間まで探索を続けます。
warning-notes = 警告：メモは、マスの候補として読んでもブロック内の場所として読んでも間違っているため、無視します。
warning-false-steps = 警告：間違った局面から始めているため、これらのステップは正しくない可能性があります。
note-more-solutions = 注：{ $stopped ->
    [yes] { $count }個の解で時間切れです。ほかにもあるかもしれません。
   *[no] 解はこの{ $count }個より多くあります。--limit で増やせます。
  }
