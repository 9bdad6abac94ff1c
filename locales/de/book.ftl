book-title = Sudoku
book-cover = { $count } Rätsel mit Tipps und Lösungen
book-hints = Tipps
book-solutions = Lösungen
book-solution = Lösung { $label }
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
book-puzzle = Rätsel { $label }
book-date = { $weekday }, { $day }. { $month }
weekday = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
  }
month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
  }
book-hint = { $when }{ $what }{ $pattern-count ->
    [0] { "" }
   *[other] { " " }{ $pattern }
  }
book-region = Die Zelle { $cell } liegt in { $house-dative }.
book-hint-single = { $wording ->
    [a] { " " }Einer genügen, sind dann aber rar. Versuche es in { $house-dative }.
    [b] { " " }Dort gibt es wenig Auswahl: Finde { $technique-accusative } in { $house-dative }.
   *[c] { " " }Es geht fast ohne Notizen. Weiter kommst du in { $house-dative }.
  }
book-hint-step = { $wording ->
    [a] { " " }Suche { $technique-accusative }, ausgehend von { $house-dative }.
    [b] { " " }Weiter hilft { $technique-one } bei { $house-dative }.
   *[c] { " " }Achte in { $house-dative } auf { $technique-accusative }.
  }
book-when = { $wording ->
    [start] Das Schwierige ist der Anfang.
    [a] Eng wird es bei etwa { $open } offenen Zellen.
    [b] Hängst du bei rund { $open } leeren Zellen?
   *[c] Die Hürde kommt bei etwa { $open } leeren Zellen.
  }
guide-title = So wird gespielt
guide-aim = Schreibe in jede leere Zelle eine Ziffer. Jedes Rätsel hat genau eine Lösung, und Logik allein findet sie: Du musst nie raten.
guide-start = Der Einstieg
guide-scan = Nimm eine Ziffer, die oft vorgegeben ist. Verfolge ihre Zeilen und Spalten durch einen Block, dem sie fehlt: Oft bleibt nur eine Zelle für sie.
guide-last = Sieh dir eine fast volle Zeile, Spalte oder einen fast vollen Block an. Welche Ziffern fehlen, und wo kann jede stehen?
guide-marks = Wenn das nicht mehr hilft, notiere, was jede Zelle sein kann. Zwei Zellen einer Zeile mit denselben zwei Ziffern halten diese aus dem Rest der Zeile heraus.
guide-killer = Beginne im Killer mit sehr kleinen und sehr großen Summen, denn sie haben wenige Kombinationen. Addiere dann die Käfige in einer Zeile, einer Spalte oder einem Block: Was zur vollen Summe fehlt, steht in den übrigen Zellen.
guide-hints = Wenn du feststeckst, sagen die Tipps hinten, wo jedes Rätsel am schwersten ist. Sie nennen eine Zelle nach Zeile und Spalte: r2c7 liegt in Zeile 2 von oben und Spalte 7 von links. Blöcke werden in Leserichtung gezählt.
guide-combinations = Kombinationen im Käfig
