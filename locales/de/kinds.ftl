kind-diagonals = die Diagonalregel
    .dative = der Diagonalregel
    .about = { $which ->
        [main] Die fallende Diagonale enthält jede Ziffer einmal.
        [anti] Die steigende Diagonale enthält jede Ziffer einmal.
       *[both] Beide Diagonalen enthalten jede Ziffer einmal.
      }
    .title = { $which ->
        [main] fallende Diagonale
        [anti] steigende Diagonale
       *[both] Diagonalen
      }
kind-windows = die Fensterregel
    .dative = der Fensterregel
    .about = Jedes der vier Fenster (ab r2c2, r2c6, r6c2 und r6c6) enthält jede Ziffer einmal.
    .title = Fenster
kind-disjoint-groups = die Regel der disjunkten Gruppen
    .dative = der Regel der disjunkten Gruppen
    .about = Die Zellen, die in ihren Blöcken an derselben Stelle liegen, enthalten jede Ziffer einmal.
    .title = disjunkte Gruppen
kind-anti-knight = die Springerregel
    .dative = der Springerregel
    .about = Zellen, die einen Springerzug auseinanderliegen, enthalten verschiedene Ziffern.
    .title = Anti-Springer
kind-anti-king = die Königsregel
    .dative = der Königsregel
    .about = Zellen, die sich berühren, auch über Eck, enthalten verschiedene Ziffern.
    .title = Anti-König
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
    .title = Käfig
kind-odd = die Regel für ungerade Zellen
    .dative = der Regel für ungerade Zellen
    .says = { $cells } { $cells-count ->
        [one] ist
       *[other] sind
      } ungerade.
    .about = In einem grauen Kreis steht eine ungerade Ziffer.
    .entry = { $cells-commas }
    .title = ungerade
kind-even = die Regel für gerade Zellen
    .dative = der Regel für gerade Zellen
    .says = { $cells } { $cells-count ->
        [one] ist
       *[other] sind
      } gerade.
    .about = In einem grauen Quadrat steht eine gerade Ziffer.
    .entry = { $cells-commas }
    .title = gerade
kind-non-consecutive = die Regel gegen Nachbarzahlen
    .dative = der Regel gegen Nachbarzahlen
    .says = Zellen mit gemeinsamer Kante unterscheiden sich nicht um 1.
    .about = Zellen mit gemeinsamer Kante unterscheiden sich nicht um 1.
    .title = nicht aufeinanderfolgend
kind-thermo = das Thermometer ab { $first }
    .dative = dem Thermometer ab { $first }
    .says = Das Thermometer { $cells-commas } steigt von der Kugel aus an.
    .about = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
    .entry = { $cells-commas }
    .title = Thermometer
kind-greater = das Zeichen zwischen { $cells }
    .dative = dem Zeichen zwischen { $cells }
    .says = { $first } ist größer als { $last }.
    .about = Ein Zeichen zwischen zwei Zellen zeigt mit der Spitze auf die kleinere Ziffer.
    .entry = { $first } > { $last }
    .title = Größer-Zeichen
kind-arrow = der Pfeil ab { $first }
    .dative = dem Pfeil ab { $first }
    .says = { $head-count ->
        [1] Der Kreis des Pfeils, { $first }, ist die Summe von { $rest }.
       *[other] Die Zahl in { $head } ist die Summe von { $rest }.
      }
    .about = { $head-count ->
        [1] Die Ziffern entlang eines Pfeils ergeben zusammen die Ziffer in seinem Kreis.
       *[other] Die Ziffern entlang eines Pfeils ergeben zusammen die Zahl in seinem Oval, von links oder von oben gelesen.
      }
    .entry = { $head-commas } = { $rest-commas }
    .title = Pfeil
kind-white-dot = der weiße Punkt zwischen { $cells }
    .dative = dem weißen Punkt zwischen { $cells }
    .says = Der weiße Punkt besagt, dass sich { $cells } um 1 unterscheiden.
    .about = An einem weißen Punkt unterscheiden sich die Ziffern um 1.
    .entry = { $cells-commas }
    .title = weißer Punkt
kind-black-dot = der schwarze Punkt zwischen { $cells }
    .dative = dem schwarzen Punkt zwischen { $cells }
    .says = Der schwarze Punkt besagt, dass eine der Ziffern in { $cells } das Doppelte der anderen ist.
    .about = An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
    .entry = { $cells-commas }
    .title = schwarzer Punkt
kind-x = das X zwischen { $cells }
    .dative = dem X zwischen { $cells }
    .says = Das X besagt, dass { $cells } zusammen 10 ergeben.
    .about = An einem X ergeben die Ziffern zusammen 10.
    .entry = { $cells-commas }
    .title = X
kind-v = das V zwischen { $cells }
    .dative = dem V zwischen { $cells }
    .says = Das V besagt, dass { $cells } zusammen 5 ergeben.
    .about = An einem V ergeben die Ziffern zusammen 5.
    .entry = { $cells-commas }
    .title = V
kind-all-dots = die Regel „alle Punkte sind vorgegeben“
    .dative = der Regel „alle Punkte sind vorgegeben“
    .says = { $which ->
        [white] Nachbarn ohne Punkt dazwischen unterscheiden sich nicht um 1.
        [black] Von Nachbarn ohne Punkt dazwischen ist keiner das Doppelte des anderen.
       *[both] Nachbarn ohne Punkt dazwischen unterscheiden sich nicht um 1, und keiner ist das Doppelte des anderen.
      }
    .about = { $which ->
        [white] Alle weißen Punkte sind vorgegeben: Nachbarn ohne Punkt unterscheiden sich nicht um 1.
        [black] Alle schwarzen Punkte sind vorgegeben: Von Nachbarn ohne Punkt ist keiner das Doppelte des anderen.
       *[both] Alle Punkte sind vorgegeben: Andere Nachbarn unterscheiden sich nicht um 1, und keiner ist das Doppelte des anderen.
      }
    .title = { $which ->
        [white] alle weißen Punkte vorgegeben
        [black] alle schwarzen Punkte vorgegeben
       *[both] alle Punkte vorgegeben
      }
kind-all-xv = die Regel „alle X und V sind vorgegeben“
    .dative = der Regel „alle X und V sind vorgegeben“
    .says = Nachbarn ohne X oder V dazwischen ergeben zusammen { $which ->
        [x] nicht 10
        [v] nicht 5
       *[both] weder 5 noch 10
      }.
    .about = { $which ->
        [x] Alle X sind vorgegeben: Andere Nachbarn ergeben zusammen nicht 10.
        [v] Alle V sind vorgegeben: Andere Nachbarn ergeben zusammen nicht 5.
       *[both] Alle X und V sind vorgegeben: Andere Nachbarn ergeben zusammen weder 5 noch 10.
      }
    .title = alle { $which ->
        [x] X
        [v] V
       *[both] X und V
      } vorgegeben
kind-whisper = die Flüsterlinie ab { $first }
    .dative = der Flüsterlinie ab { $first }
    .says = Nachbarn auf der Flüsterlinie von { $first } bis { $last } unterscheiden sich um mindestens { $gap }.
    .about = Nachbarn auf einer { $tone ->
        [orange] orangen
       *[green] grünen
      } Flüsterlinie unterscheiden sich um mindestens { $gap }.
    .entry = { $cells-commas }
    .title = Flüsterlinie, Abstand { $gap }
kind-renban = die Renban-Linie ab { $first }
    .dative = der Renban-Linie ab { $first }
    .says = Die Renban-Linie { $cells-commas } enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
    .about = Eine breite violette Renban-Linie enthält verschiedene, aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
    .entry = { $cells-commas }
    .title = Renban
kind-palindrome = das Palindrom ab { $first }
    .dative = dem Palindrom ab { $first }
    .says = Das Palindrom von { $first } bis { $last } liest sich in beide Richtungen gleich.
    .about = Ein dünnes graues Palindrom liest sich in beide Richtungen gleich.
    .entry = { $cells-commas }
    .title = Palindrom
kind-between = die Zwischenlinie ab { $first }
    .dative = der Zwischenlinie ab { $first }
    .says = Die Ziffern auf der Linie von { $first } bis { $last } sind größer als das eine Ende und kleiner als das andere.
    .about = Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als die im einen Kreis und kleiner als die im anderen.
    .entry = { $cells-commas }
    .title = Zwischenlinie
kind-region-sum = die Regionssummenlinie ab { $first }
    .dative = der Regionssummenlinie ab { $first }
    .says = Die Linie von { $first } bis { $last } hat in jedem Block, den sie durchläuft, dieselbe Summe.
    .about = Eine blaue Regionssummenlinie hat in jedem Block, den sie durchläuft, dieselbe Summe.
    .entry = { $cells-commas }
    .title = Blocksummenlinie
kind-little-killer = die { $sum }er-Diagonale ab { $first }
    .dative = der { $sum }er-Diagonale ab { $first }
    .says = Die Diagonale { $cells-commas } hat die Summe { $sum }.
    .about = Eine Zahl mit Pfeil ist die Summe ihrer Diagonale, auf der sich Ziffern wiederholen dürfen.
    .entry = { $cells-commas } = { $sum }
    .title = Kleiner Killer
kind-sandwich = das { $sum }er-Sandwich ab { $first }
    .dative = dem { $sum }er-Sandwich ab { $first }
    .says = Von { $first } bis { $last } ergeben die Ziffern zwischen der 1 und der { $size } zusammen { $sum }.
    .about = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und deren { $size }.
    .entry = { $first } bis { $last } = { $sum }
    .title = Sandwich
kind-quadruple = das Quadrupel bei { $first }
    .dative = dem Quadrupel bei { $first }
    .says = Laut dem Quadrupel enthalten { $cells } auf jeden Fall { $digits }.
    .about = Die Ziffern in einem kleinen Kreis kommen in den vier Zellen um ihn herum vor.
    .entry = { $digits-commas } in { $cells-commas }
    .title = Quadrupel
kind-difference = die Differenz { $value } zwischen { $cells }
    .dative = der Differenz { $value } zwischen { $cells }
    .title = Differenz
    .says = Laut dem Punkt unterscheiden sich { $cells } um { $value }.
    .about = An einem weißen Punkt mit Zahl unterscheiden sich die Ziffern um diese Zahl.
    .entry = { $cells-commas }: { $value }
kind-ratio = das Verhältnis { $value } zwischen { $cells }
    .dative = dem Verhältnis { $value } zwischen { $cells }
    .title = Verhältnis
    .says = Laut dem Punkt ist von { $cells } eine Ziffer das { $value }-Fache der anderen.
    .about = An einem schwarzen Punkt mit Zahl ist eine Ziffer so viele Male die andere.
    .entry = { $cells-commas }: { $value }
kind-sum = die Summe { $sum } bei { $first }
    .dative = der Summe { $sum } bei { $first }
    .title = Summe
    .says = Die Summe von { $cells } ist { $sum }.
    .about = Die zwei Zellen an einer violetten Zahl oder die Zellen in einem gepunkteten Umriss ergeben zusammen diese Zahl und dürfen sich wiederholen.
    .entry = { $cells-commas } = { $sum }
kind-equal-sums = die Gruppe gleicher Summen ab { $first }
    .dative = der Gruppe gleicher Summen ab { $first }
    .title = gleiche Summen
    .says = Diese haben alle dieselbe Summe: { $groups-commas }.
    .about = Umrisse mit demselben Zeichen nach = haben dieselbe Summe.
    .entry = { $groups-commas }
kind-slow-thermo = das langsame Thermometer ab { $first }
    .dative = dem langsamen Thermometer ab { $first }
    .title = langsames Thermometer
    .says = Das langsame Thermometer von { $first } bis { $last } fällt nie, also steigt es zwischen je zwei Zellen, die sich sehen.
    .about = Entlang eines blassblauen langsamen Thermometers steigen die Ziffern vom Kolben an oder bleiben gleich.
    .entry = { $cells-commas }
kind-double-arrow = der Doppelpfeil ab { $first }
    .dative = dem Doppelpfeil ab { $first }
    .title = Doppelpfeil
    .says = Auf dem Doppelpfeil haben die Enden { $first } und { $last } dieselbe Summe wie { $inner }.
    .about = Die Ziffern auf einem rosa Doppelpfeil ergeben die Summe der zwei Kreise an seinen Enden.
    .entry = { $cells-commas }
kind-zipper = die Reißverschlusslinie ab { $first }
    .dative = der Reißverschlusslinie ab { $first }
    .title = Reißverschluss
    .says = Auf dem Reißverschluss von { $first } bis { $last } haben je zwei Zellen mit gleichem Abstand zur Mitte dieselbe Summe.
    .about = Auf einer fliederfarbenen Reißverschlusslinie haben je zwei Zellen mit gleichem Abstand zum Mittelpunkt dieselbe Summe; gibt es eine mittlere Ziffer, ist sie diese Summe.
    .entry = { $cells-commas }
kind-ten-line = die { $sum }er-Linie ab { $first }
    .dative = der { $sum }er-Linie ab { $first }
    .title = { $sum }er-Linie
    .says = Die Linie von { $first } bis { $last } zerfällt in Abschnitte mit je der Summe { $sum }.
    .about = Eine braune Linie lässt sich in Abschnitte mit je der Summe { $sum } teilen.
    .entry = { $cells-commas }
kind-entropic = die Entropielinie ab { $first }
    .dative = der Entropielinie ab { $first }
    .title = Entropielinie
    .says = Auf der Entropielinie von { $first } bis { $last } wechseln sich die Gruppen { $classes } ab.
    .about = Je drei aufeinanderfolgende Zellen einer pfirsichfarbenen Entropielinie haben je eine Ziffer aus { $classes }.
    .entry = { $cells-commas }
kind-modular = die Modulolinie ab { $first }
    .dative = der Modulolinie ab { $first }
    .title = Modulolinie
    .says = Auf der Modulolinie von { $first } bis { $last } wechseln sich die Gruppen { $classes } ab.
    .about = Je drei aufeinanderfolgende Zellen einer türkisen Modulolinie haben je eine Ziffer aus { $classes }.
    .entry = { $cells-commas }
kind-parity-line = die Paritätslinie ab { $first }
    .dative = der Paritätslinie ab { $first }
    .title = Paritätslinie
    .says = Auf der Linie von { $first } bis { $last } wechseln sich ungerade und gerade ab.
    .about = Entlang einer roten Paritätslinie wechseln sich ungerade und gerade Ziffern ab.
    .entry = { $cells-commas }
kind-nabner = die Nabner-Linie ab { $first }
    .dative = der Nabner-Linie ab { $first }
    .title = Nabner
    .says = Je zwei Ziffern der Nabner-Linie { $cells-commas } unterscheiden sich um mindestens 2.
    .about = Keine zwei Ziffern auf einer goldenen Nabner-Linie sind gleich oder aufeinanderfolgend.
    .entry = { $cells-commas }
kind-counting-circles = die Regel der Zählkreise
    .dative = der Regel der Zählkreise
    .title = Zählkreise
    .says = Eine Ziffer in einem der { $cells-count } Kreise steht in genau so vielen Kreisen.
    .about = Eine Ziffer in einem dünnen Kreis sagt, in wie vielen dieser Kreise sie steht.
    .entry = { $cells-commas }
kind-indexer = die Regel der Indexzellen
    .dative = der Regel der Indexzellen
    .title = { $which ->
        [row] Zeilenindex
       *[both] Spaltenindex
      }
    .says = { $which ->
        [row] Eine blaue Zelle nennt die Zeile, in der ihre Spalte die Nummer ihrer eigenen Zeile hat.
       *[both] Eine rote Zelle nennt die Spalte, in der ihre Zeile die Nummer ihrer eigenen Spalte hat.
      }
    .about = { $which ->
        [row] Eine blaue Zelle ist ein Index ihrer Spalte: Eine 3 in r1c2 setzt eine 1 in r3c2.
       *[both] Eine rote Zelle ist ein Index ihrer Zeile: Eine 3 in r2c1 setzt eine 1 in r2c3.
      }
    .entry = { $cells-commas }
kind-x-sum = die X-Summe { $sum } ab { $first }
    .dative = der X-Summe { $sum } ab { $first }
    .title = X-Summe
    .says = Von { $first } Richtung { $last } ergeben so viele Ziffern, wie { $first } sagt, zusammen { $sum }.
    .about = Eine eingekreiste Zahl am Rand ist die Summe der ersten X Ziffern von ihrer Seite, wobei X die erste ist.
    .entry = { $first } bis { $last } = { $sum }
kind-skyscraper = der Hochhaus-Hinweis { $value } bei { $first }
    .dative = dem Hochhaus-Hinweis { $value } bei { $first }
    .title = Hochhäuser
    .says = Von { $first } Richtung { $last } ist die Zahl der Ziffern, die höher als alle davor sind, { $value }.
    .about = Eine Hochhaus-Zahl am Rand zählt die Ziffern, die von ihrer Seite aus höher als alle davor sind.
    .entry = { $first } bis { $last } = { $value }
kind-numbered-room = die Zimmernummer { $value } bei { $first }
    .dative = der Zimmernummer { $value } bei { $first }
    .title = Zimmernummer
    .says = Von { $first } Richtung { $last } gezählt sagt { $first }, an welcher Stelle die { $value } steht.
    .about = Eine umrahmte Zahl am Rand ist die N-te Ziffer von ihrer Seite, wobei N die erste Ziffer ist.
    .entry = { $first } bis { $last } = { $value }
kind-table = die Tabelle bei { $first }
    .dative = der Tabelle bei { $first }
    .title = Tabelle
    .says = { $ways-count ->
        [0] { $cells } müssen eine der Belegungen ihrer Tabelle haben.
       *[other] In dieser Reihenfolge müssen { $cells } { $ways-or } sein.
      }
    .about = Die Zellen einer Tabelle haben eine der Belegungen, die sie aufzählt.
    .entry = { $cells-commas }
kind-count = { $kind-title }{ $count ->
    [0] { "" }
   *[other] { " " }({ $count })
  }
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
