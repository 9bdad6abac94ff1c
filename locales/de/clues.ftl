clue-says = { $clue-says }
stretches = Auf { $clue-dative } ist die Summe von { $cells } gleich der von { $others }.
needs-digit-result = Wo eine solche Ziffer dafür keinen Platz ließe, kann sie nicht stehen, also { $result-inverted }.
needs-digits = Damit { $digits-count ->
    [one] steht
   *[other] stehen
  } { $digits } in { $cells-or }.
can-only-be = Mit ihren Kandidaten können { $cells } nur { $sets-or } sein.
as-it-is = Hier gilt: { $facts }.
likewise = Die übrigen Kandidaten entfallen auf dieselbe Weise.
clue-through = { $clue } über { $cell }
    .dative = { $clue-dative } über { $cell }
    .accusative = { $clue-accusative } über { $cell }
fact-left = in { $cells } bleibt nur { $digits-or }{ $others-count ->
    [0] { "" }
   *[other] ; { $others-clauses }
  }
    .inverted = bleibt in { $cells } nur { $digits-or }{ $others-count ->
        [0] { "" }
       *[other] ; { $others-clauses }
      }
cells-left = in { $cells } nur { $digits-or }
fact-none-is = keine der Zellen kann eine { $digits-or } sein
fact-fit-only = { $digits } { $digits-count ->
    [one] passt
   *[other] passen
  } nur in { $cells }
fact-fit-of-those = von diesen Zellen bleibt für { $digits } nur { $cells }
fact-it-has = sie enthält schon { $digits }

fact-at-least = { $cell } ist mindestens { $digit }
    .inverted = ist { $cell } mindestens { $digit }
    .sub = { $cell } mindestens { $digit } ist
fact-at-most = { $cell } ist höchstens { $digit }
    .inverted = ist { $cell } höchstens { $digit }
    .sub = { $cell } höchstens { $digit } ist
fact-no-way = { $clue } geht nicht mehr auf
    .inverted = geht { $clue } nicht mehr auf

## Sums

fact-make = { $cells-count ->
    [one] { $cells } muss eine { $sum } sein
   *[other] { $cells } müssen zusammen { $sum } ergeben
  }
    .inverted = { $cells-count ->
        [one] muss { $cells } eine { $sum } sein
       *[other] müssen { $cells } zusammen { $sum } ergeben
      }
fact-make-more = { $cells-count ->
    [one] { $cells } muss
   *[other] die Summe von { $cells } muss
  } { $sum ->
    [0] so groß sein wie
   *[other] um { $sum } größer sein als
  } { $others-count ->
    [one] { $others }
   *[other] die Summe von { $others }
  }
    .inverted = muss { $cells-count ->
        [one] { $cells }
       *[other] die Summe von { $cells }
      } { $sum ->
        [0] so groß sein wie
       *[other] um { $sum } größer sein als
      } { $others-count ->
        [one] { $others }
       *[other] die Summe von { $others }
      }
fact-make-up = { $cell } ist die Differenz
    .inverted = ist { $cell } die Differenz
fact-make-at-least = { $cells } { $cells-count ->
    [one] ist
   *[other] ergeben
  } mindestens { $sum }
fact-make-at-most = { $cells } { $cells-count ->
    [one] ist
   *[other] ergeben
  } höchstens { $sum }
sum-left = Da { $filled } schon { $filled-count ->
    [one] steht
   *[other] stehen
  }, { $fact-inverted }.
combinations = { $sum } in { $count-word } Zellen geht nur mit { $combinations-or }.
combinations-without = Die Summe { $sum } in { $count-word } Zellen geht ohne eine zweite { $digits-or } nur als { $combinations-or }.
combinations-left = Hier gilt: { $facts }. Daher geht die Summe { $sum } nur als { $combinations-or }.
only-place = Nur { $cell } kann die { $digit } aufnehmen.
would-leave = Mit { $victim-dative } bliebe { $rests-or } für { $others }. Doch es gilt: { $facts }.
would-not-fit = Mit { $victims-or-dative } passt der Rest nicht, denn es gilt: { $facts }.
would-make = Mit { $victim-dative } { $sums-count ->
    [0] stünde in { $cells } eine Ziffer doppelt.
   *[other] ergäben { $cells } die Summe { $sums-or }, aber nie { $wanted-or }.
  }
make-only = { $cells } { $cells-count ->
    [one] kann
   *[other] können
  } nur { $sums-or } ergeben.
bound = { $facts }, also { $fact-inverted }.

## The rule of 45

innies = Die Käfige in { $houses-dative } ergeben { $cages } von { $sum }. Damit { $fact-inverted }.
outies = Die Käfige, die { $houses } abdecken, ergeben { $cages }, die Ziffern in { $houses-dative } aber nur { $sum }. Der Rest ragt hinaus, also { $fact-inverted }.
innies-and-outies = Die Ziffern in { $houses-dative } ergeben { $sum }. Die Käfige dort ergeben { $cages }, lassen aber { $innies } aus und ragen mit { $outies } hinaus. Also { $fact-inverted }.
hidden-again = Wie schon in { $houses-dative } gefunden, { $fact-inverted }.
as-cages = Jede Angabe einer Summe zählt hier als Käfig.
hidden-cage = der versteckte { $sum }er-Käfig bei { $cell }
    .dative = dem versteckten { $sum }er-Käfig bei { $cell }
    .accusative = den versteckten { $sum }er-Käfig bei { $cell }
implied-sum = die 45er-Regel für { $houses } ({ $fact })
    .dative = der 45er-Regel für { $houses } ({ $fact })

## Lines, dots and outside clues

partners-none = Zur { $digits-or } passt so keine Ziffer.
along-the-line = Das setzt sich entlang der Linie fort, ausgehend von: { $facts }.
partners-barred = { $cell } ist eine { $digits-or }, und das schließt { $barred } in { $others } aus.
partners-left = { $cell } ist eine { $digits-or }, also bleibt für { $others } nur { $partners-or }.
thermo-room = Ein Thermometer aus { $count-word } Zellen beginnt höchstens mit { $most } und endet mindestens mit { $count }.
thermo-held = { $facts }, und jede Zelle ist um mindestens 1 größer als die vorige.
between-end = Wäre { $cell } eine { $digits-or }, ließe keine Ziffer am anderen Ende genug Platz für die ganze Linie.
between-line = Die Enden sind weder kleiner als { $least } noch größer als { $most }.
renban-runs = { $facts-count ->
    [0] Das ist { $runs-or }.
   *[other] Hier gilt: { $facts }. Es bleibt nur { $runs-or }.
  }
sandwich-empty = Also stehen die 1 und die { $size } direkt nebeneinander.
sandwich-fillings = Dazwischen passt nur { $combinations-or }.
sandwich-lengths = Dafür braucht es { $counts-or } { $most ->
    [one] Zelle
   *[other] Zellen
  }.
sandwich-outside = Die Ziffern außerhalb der beiden ergeben { $rest }.
sandwich-cramped = Keine der beiden kann in { $cells-or } stehen, wo auf keiner Seite Platz dafür ist.
sandwich-lonely = Eine { $digit } in { $cells-or } bräuchte die { $other } in { $partners-or }, wo sie nicht stehen kann.
sandwich-unfit = Mit der { $digits-or } in { $cells-or } ergeben keine Kandidaten dazwischen { $sum } und lassen dem Rest noch eine Ziffer.
sandwich-ends = Die 1 und die { $size } können nur in { $ends-or } stehen.

## Ways that clash

harm-cell = verliert { $cell } alle Kandidaten ({ $digits })
harm-clue = geht { $clue }{ $sets-count ->
    [0] { "" }
   *[other] { " " }({ $sets-or })
  }{ $cells-count ->
    [0] { "" }
   *[other] { " " }ohne { $digits } in { $cells }
  } nicht mehr auf
harm-place = bleibt in { $house-dative } kein Platz für die { $digit }, die nur in { $cells-or } passt
harm-cells = bleibt für { $cells } nur { $digits }
conflict-narrowed = Angenommen, { $supposed } stimmt. Dann gilt: { $facts }.
conflict-supposed = Mit { $supposed-dative } wären { $cells } { $sets-or }.
conflict-that = Damit { $harms-or }.
conflict-sets = Mit { $sets-or } { $harms-or }.
conflict-left = Es bleibt { $sets-or }.

## Clues within chains

link-by-clue = Laut { $clue-dative } kann es nicht sein, dass { $held-sub } und zugleich { $other-sub }.
now-by-clue = { $facts-count ->
    [0] Laut { $clue-dative } { $result-inverted }.
    [one] Nun { $facts-inverted }. Laut { $clue-dative } { $result-inverted }.
   *[other] Nun gilt: { $facts }. Laut { $clue-dative } { $result-inverted }.
  }
now-no-way = { $facts-count ->
    [0] Doch { $clue } geht nicht mehr auf.
    [one] Nun { $facts-inverted }, also geht { $clue } nicht mehr auf.
   *[other] Nun gilt: { $facts }. Also geht { $clue } nicht mehr auf.
  }

## Lessons

technique-odd-even = Gerade und ungerade
    .within = Gerade und ungerade
    .one = eine gerade oder ungerade Zelle
    .accusative = eine gerade oder ungerade Zelle
    .dative = einer geraden oder ungeraden Zelle
    .look-for = einen grauen Kreis oder ein graues Quadrat.
    .why = Im Kreis steht eine ungerade Ziffer, im Quadrat eine gerade. Die Hälfte der Kandidaten entfällt also sofort.

technique-clue-bounds = Schranken
    .within = Schranken
    .one = eine Schranke
    .accusative = eine Schranke
    .dative = einer Schranke
    .look-for = ein Thermometer, einen Pfeil, ein Zeichen oder eine Summe, und frage dich, wie klein und wie groß jede Zelle darin sein kann. Lange Thermometer, lange Pfeile und extreme Summen verraten am meisten.
    .why = Sind die anderen Zellen so klein wie möglich, bleibt für diese am meisten; sind sie so groß wie möglich, am wenigsten. Was jenseits dieser Schranken liegt, entfällt.
    .also-called = Min-Max, Clue Bounds.

technique-clue-pairs = Bedingungspaare
    .within = Bedingungspaare
    .one = ein Zellenpaar mit Bedingung
    .accusative = ein Zellenpaar mit Bedingung
    .dative = einem Zellenpaar mit Bedingung
    .look-for = zwei Zellen, die ein Punkt, ein X, ein V, eine Linie oder eine Nachbarregel verbindet, und in der einen einen Kandidaten ohne Partner in der anderen.
    .why = Beide Zellen bekommen eine Ziffer, und die beiden müssen die Bedingung erfüllen. Keine Ziffer ist die Hälfte oder das Doppelte von 5, 7 oder 9, also stehen diese nie an einem schwarzen Punkt.
    .also-called = Kropki-Paare, Clue Pairs.

technique-cage-combinations = Käfigkombinationen
    .within = Käfigkombinationen
    .one = ein Käfig mit wenigen Kombinationen
    .accusative = einen Käfig mit wenigen Kombinationen
    .dative = einem Käfig mit wenigen Kombinationen
    .look-for = einen Käfig, dessen Summe für seine Größe sehr klein oder sehr groß ist, oder einen fast gefüllten. Liste auf, welche Kombinationen verschiedener Ziffern die Restsumme ergeben.
    .why = Der Käfig enthält eine dieser Kombinationen, also entfällt jede Ziffer, die in keiner vorkommt: 17 in zwei Zellen ist 8 und 9. Ebenso entfällt ein Kandidat, mit dem die anderen Zellen keine Kombination vervollständigen können.
    .also-called = Killer-Kombinationen, Summenkombinationen, Cage Combinations.

technique-clue-combinations = Bedingungskombinationen
    .within = Bedingungskombinationen
    .one = eine Bedingung mit wenigen Belegungen
    .accusative = eine Bedingung mit wenigen Belegungen
    .dative = einer Bedingung mit wenigen Belegungen
    .look-for = eine Renban-Linie, ein Sandwich, ein Quadrupel oder eine Summe mit nur noch wenigen möglichen Belegungen.
    .why = Eine dieser Belegungen ist die richtige, also entfällt jeder Kandidat, der in keiner vorkommt.
    .also-called = Clue Combinations.

technique-rule-of-45 = 45er-Regel
    .within = 45er-Regel
    .one = eine Stelle für die 45er-Regel
    .accusative = eine Stelle für die 45er-Regel
    .dative = einer Stelle für die 45er-Regel
    .look-for = eine Zeile, eine Spalte oder einen Block, auch mehrere nebeneinander, die bis auf höchstens drei Zellen (die Innies) mit Käfigen gefüllt sind oder aus denen Käfige mit höchstens drei Zellen (den Outies) herausragen.
    .why = Eine Einheit enthält 1 bis 9, hat also die Summe 45. Die Differenz zu den Käfigen ist die Summe der übrigen Zellen, die dann wie ein weiterer Käfig wirken.
    .also-called = Innies und Outies, Innies, Outies, Rule of 45.

technique-cage-digit = Pflichtziffer im Käfig
    .within = Pflichtziffer im Käfig
    .one = eine Pflichtziffer in einem Käfig
    .accusative = eine Pflichtziffer in einem Käfig
    .dative = einer Pflichtziffer in einem Käfig
    .look-for = einen Käfig oder einige Innies, bei denen jede Kombination dieselbe Ziffer enthält: 8 in drei Zellen enthält immer eine 1.
    .why = Die Ziffer steht irgendwo im Käfig. Eine Zelle, die alle ihre Plätze dort sieht, kann sie also nicht enthalten.
    .also-called = Käfigziffer, Cage Digit, Cage Pointing.

technique-clue-digit = Pflichtziffer einer Bedingung
    .within = Pflichtziffer einer Bedingung
    .one = eine Pflichtziffer einer Bedingung
    .accusative = eine Pflichtziffer einer Bedingung
    .dative = einer Pflichtziffer einer Bedingung
    .look-for = eine Linie, einen Punkt oder ein Quadrupel, die ohne eine bestimmte Ziffer nicht aufgehen: Eine Renban-Linie aus fünf Zellen enthält immer eine 5.
    .why = Die Ziffer steht in einer Zelle der Bedingung. Eine Zelle, die alle ihre Plätze dort sieht, kann sie also nicht enthalten.
    .also-called = Clue Digit, Clue Pointing.

technique-clue-conflict = Bedingungskonflikt
    .within = Bedingungskonflikt
    .one = ein Konflikt einer Bedingung mit ihren Nachbarn
    .accusative = einen Konflikt einer Bedingung mit ihren Nachbarn
    .dative = einem Konflikt einer Bedingung mit ihren Nachbarn
    .look-for = einen kleinen Käfig oder eine andere Bedingung und daneben eine Zelle oder einen Käfig mit Bedarf an denselben Ziffern. Ein 5er-Käfig ist 1+4 oder 2+3, also kann ein Käfig, der ihn ganz sieht, nicht 1 und 2 zugleich enthalten.
    .why = Eine Belegung ist unmöglich, wenn sie dem Nachbarn nichts übrig lässt. Ein Kandidat, der nur in solchen Belegungen vorkommt, entfällt.
    .also-called = Käfigkonflikt, Clue Conflict.

technique-extended-rule-of-45 = Erweiterte 45er-Regel
    .within = Erweiterte 45er-Regel
    .one = eine Anwendung der erweiterten 45er-Regel
    .accusative = eine Anwendung der erweiterten 45er-Regel
    .dative = einer Anwendung der erweiterten 45er-Regel
    .look-for = Einheiten mit vier oder mehr Innies oder Outies, oder mit beidem, deren Summe oder Differenz extrem ist.
    .why = Die Summe der Einheiten ist bekannt, die der Käfige auch. Innies minus Outies ergibt die Differenz. Das begrenzt jede dieser Zellen und lässt oft nur wenige Kombinationen zu.
    .also-called = Innie-Outie-Differenz, Extended Rule of 45.
