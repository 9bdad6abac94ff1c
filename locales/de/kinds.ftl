kind-diagonals = die Diagonalregel
    .dative = der Diagonalregel
    .about = { $which ->
        [main] Die fallende Diagonale enthält jede Ziffer einmal.
        [anti] Die steigende Diagonale enthält jede Ziffer einmal.
       *[both] Beide Diagonalen enthalten jede Ziffer einmal.
      }
kind-windows = die Fensterregel
    .dative = der Fensterregel
    .about = Jedes der vier Fenster (ab r2c2, r2c6, r6c2 und r6c6) enthält jede Ziffer einmal.
kind-disjoint-groups = die Regel der disjunkten Gruppen
    .dative = der Regel der disjunkten Gruppen
    .about = Die Zellen, die in ihren Blöcken an derselben Stelle liegen, enthalten jede Ziffer einmal.
kind-anti-knight = die Springerregel
    .dative = der Springerregel
    .about = Zellen, die einen Springerzug auseinanderliegen, enthalten verschiedene Ziffern.
kind-anti-king = die Königsregel
    .dative = der Königsregel
    .about = Zellen, die sich berühren, auch über Eck, enthalten verschiedene Ziffern.
kind-cage = { $sum-count ->
    [0] der Käfig bei { $first }
   *[other] der { $sum }er-Käfig bei { $first }
  }
    .dative = { $sum-count ->
        [0] dem Käfig bei { $first }
       *[other] dem { $sum }er-Käfig bei { $first }
      }
    .says = { $sum-count ->
        [0] Der Käfig { $cells-commas } enthält keine Ziffer doppelt.
       *[other] Der Käfig { $cells-commas } hat die Summe { $sum }.
      }
    .about = In einem Käfig wiederholt sich keine Ziffer. Hat er eine kleine Zahl, so ist sie die Summe seiner Ziffern.
    .entry = { $cells-commas }{ $sum-count ->
        [0] { "" }
       *[other] { " " }= { $sum }
      }
kind-odd = die Regel für ungerade Zellen
    .dative = der Regel für ungerade Zellen
    .says = { $cells } { $cells-count ->
        [one] ist
       *[other] sind
      } ungerade.
    .about = In einem grauen Kreis steht eine ungerade Ziffer.
    .entry = { $cells-commas }
kind-even = die Regel für gerade Zellen
    .dative = der Regel für gerade Zellen
    .says = { $cells } { $cells-count ->
        [one] ist
       *[other] sind
      } gerade.
    .about = In einem grauen Quadrat steht eine gerade Ziffer.
    .entry = { $cells-commas }
kind-non-consecutive = die Regel gegen Nachbarzahlen
    .dative = der Regel gegen Nachbarzahlen
    .says = Zellen mit gemeinsamer Kante unterscheiden sich nicht um 1.
    .about = Zellen mit gemeinsamer Kante unterscheiden sich nicht um 1.
kind-thermo = das Thermometer ab { $first }
    .dative = dem Thermometer ab { $first }
    .says = Das Thermometer { $cells-commas } steigt von der Kugel aus an.
    .about = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
    .entry = { $cells-commas }
kind-greater = das Zeichen zwischen { $cells }
    .dative = dem Zeichen zwischen { $cells }
    .says = { $first } ist größer als { $last }.
    .about = Ein Zeichen zwischen zwei Zellen zeigt mit der Spitze auf die kleinere Ziffer.
    .entry = { $first } > { $last }
kind-arrow = der Pfeil ab { $first }
    .dative = dem Pfeil ab { $first }
    .says = Der Kreis des Pfeils, { $first }, ist die Summe von { $rest }.
    .about = Die Ziffern entlang eines Pfeils ergeben zusammen die Ziffer in seinem Kreis.
    .entry = { $first } = { $rest-commas }
kind-white-dot = der weiße Punkt zwischen { $cells }
    .dative = dem weißen Punkt zwischen { $cells }
    .says = Der weiße Punkt besagt, dass sich { $cells } um 1 unterscheiden.
    .about = An einem weißen Punkt unterscheiden sich die Ziffern um 1.
    .entry = { $cells-commas }
kind-black-dot = der schwarze Punkt zwischen { $cells }
    .dative = dem schwarzen Punkt zwischen { $cells }
    .says = Der schwarze Punkt besagt, dass eine der Ziffern in { $cells } das Doppelte der anderen ist.
    .about = An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
    .entry = { $cells-commas }
kind-x = das X zwischen { $cells }
    .dative = dem X zwischen { $cells }
    .says = Das X besagt, dass { $cells } zusammen 10 ergeben.
    .about = An einem X ergeben die Ziffern zusammen 10.
    .entry = { $cells-commas }
kind-v = das V zwischen { $cells }
    .dative = dem V zwischen { $cells }
    .says = Das V besagt, dass { $cells } zusammen 5 ergeben.
    .about = An einem V ergeben die Ziffern zusammen 5.
    .entry = { $cells-commas }
kind-all-dots = die Regel „alle Punkte sind vorgegeben“
    .dative = der Regel „alle Punkte sind vorgegeben“
    .says = Nachbarn ohne Punkt dazwischen unterscheiden sich nicht um 1, und keiner ist das Doppelte des anderen.
    .about = Alle Punkte sind vorgegeben: Andere Nachbarn unterscheiden sich nicht um 1, und keiner ist das Doppelte des anderen.
kind-all-xv = die Regel „alle X und V sind vorgegeben“
    .dative = der Regel „alle X und V sind vorgegeben“
    .says = Nachbarn ohne X oder V dazwischen ergeben zusammen weder 5 noch 10.
    .about = Alle X und V sind vorgegeben: Andere Nachbarn ergeben zusammen weder 5 noch 10.
kind-whisper = die Flüsterlinie ab { $first }
    .dative = der Flüsterlinie ab { $first }
    .says = Nachbarn auf der Flüsterlinie von { $first } bis { $last } unterscheiden sich um mindestens { $gap }.
    .about = Nachbarn auf einer grünen Flüsterlinie unterscheiden sich um mindestens { $gap }.
    .entry = { $cells-commas }
kind-renban = die Renban-Linie ab { $first }
    .dative = der Renban-Linie ab { $first }
    .says = Die Renban-Linie { $cells-commas } enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
    .about = Eine breite violette Renban-Linie enthält verschiedene, aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
    .entry = { $cells-commas }
kind-palindrome = das Palindrom ab { $first }
    .dative = dem Palindrom ab { $first }
    .says = Das Palindrom von { $first } bis { $last } liest sich in beide Richtungen gleich.
    .about = Ein dünnes graues Palindrom liest sich in beide Richtungen gleich.
    .entry = { $cells-commas }
kind-between = die Zwischenlinie ab { $first }
    .dative = der Zwischenlinie ab { $first }
    .says = Die Ziffern auf der Linie von { $first } bis { $last } sind größer als das eine Ende und kleiner als das andere.
    .about = Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als die im einen Kreis und kleiner als die im anderen.
    .entry = { $cells-commas }
kind-region-sum = die Regionssummenlinie ab { $first }
    .dative = der Regionssummenlinie ab { $first }
    .says = Die Linie von { $first } bis { $last } hat in jedem Block, den sie durchläuft, dieselbe Summe.
    .about = Eine blaue Regionssummenlinie hat in jedem Block, den sie durchläuft, dieselbe Summe.
    .entry = { $cells-commas }
kind-little-killer = die { $sum }er-Diagonale ab { $first }
    .dative = der { $sum }er-Diagonale ab { $first }
    .says = Die Diagonale { $cells-commas } hat die Summe { $sum }.
    .about = Eine Zahl mit Pfeil ist die Summe ihrer Diagonale, auf der sich Ziffern wiederholen dürfen.
    .entry = { $cells-commas } = { $sum }
kind-sandwich = das { $sum }er-Sandwich ab { $first }
    .dative = dem { $sum }er-Sandwich ab { $first }
    .says = Von { $first } bis { $last } ergeben die Ziffern zwischen der 1 und der { $size } zusammen { $sum }.
    .about = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und deren { $size }.
    .entry = { $first } bis { $last } = { $sum }
kind-quadruple = das Quadrupel bei { $first }
    .dative = dem Quadrupel bei { $first }
    .says = Laut dem Quadrupel enthalten { $cells } auf jeden Fall { $digits }.
    .about = Die Ziffern in einem kleinen Kreis kommen in den vier Zellen um ihn herum vor.
    .entry = { $digits-commas } in { $cells-commas }
region-numbers = In der Reihenfolge ihrer Nummern beginnen die Regionen bei { $cells }.

lettered-pieces = Teile mit demselben kleinen Buchstaben bilden zusammen einen Käfig oder eine Region.
rules-houses = Jede Zeile, jede Spalte und { $jigsaw ->
    [yes] jede umrandete Region
   *[no] jeder Block
  } enthält die Ziffern 1 bis { $size } je einmal.
rules-about = { $kind-about }
rules-listed = { $kind-about }{ $clues-count ->
    [0] { "" }
   *[other] { " " }{ $clues-clauses-entry }.
  }
cage-can-be = { $combinations-count ->
    [0] Mit den eingetragenen Ziffern lässt sich { $sum } nicht aus { $count-word } verschiedenen Ziffern bilden.
   *[other] { $sum } in { $count }: { $combinations-commas }
  }
