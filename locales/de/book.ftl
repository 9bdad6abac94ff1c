book-title = Sudoku
book-cover = { $count } Rätsel mit Tipps und Lösungen
book-hints = Tipps
book-solutions = Lösungen
book-solution = Lösung { $number }
book-hint = { $singles ->
    [yes] Hier genügen Einer. Am schwersten zu sehen ist { $technique-one } in { $house-dative }, wenn noch etwa { $open } Zellen frei sind.
   *[no] Wenn noch etwa { $open } Zellen frei sind, suche { $technique-accusative }. Beginne in { $house-dative }.
  }
book-written = Ein Heft mit { $count } { $count ->
    [one] Rätsel
   *[other] Rätseln
  } wurde erstellt.
book-not-written = Es wurde kein Heft erstellt, weil darin ein Rätsel fehlen würde. Entferne oder berichtige die hier genannten.
level = { $level ->
    [easy] leicht
    [medium] mittel
    [hard] schwer
    [expert] Experte
   *[extreme] extrem
  }

line-of = Zeile { $line }{ $file-count ->
    [0] { "" }
   *[other] { " " }von { $file }
  }
copy-dropped = { $copy } wurde aussortiert: eine Kopie von { $original }.
