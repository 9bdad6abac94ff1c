## The opening step

opening = Beginne mit dem, was die Bedingungen für sich allein erlauben.
opening-cages = Für die Käfige gilt: { $cages-clauses }.
opening-cage = die { $sum } bei { $cells } ist { $combinations-or }
opening-cage-lacks = die { $sum } bei { $cells } hat keine { $digits-or }
two-partners = Wo ihre beiden Nachbarn auf der Linie einander sehen, braucht eine Zelle zwei verschiedene Partner, und { $digits } { $digits-count ->
    [one] hat
   *[other] haben je
  } nur einen.

## Counting some digits in a house

count-lacks = { $class ->
    [odd] Zähle die ungeraden Ziffern, die in { $house-dative } fehlen: { $digits }.
    [even] Zähle die geraden Ziffern, die in { $house-dative } fehlen: { $digits }.
   *[other] { $digits-count ->
        [one] Suche
       *[other] Zähle
      } in { $house-dative } die { $digits }.
  }
count-group = { $cells } ({ $clue }) { $sets-count ->
    [0] enthalten
   *[other] sind { $sets-or } und enthalten daher
  } { $at_most ->
    [yes] höchstens
   *[no] mindestens
  } { $count } davon.
count-bound = { $cells } { $cells-count ->
    [one] kann
   *[other] können
  } keine andere Ziffer enthalten.
count-places = { $cells-count ->
    [0] Außerhalb von { $groups } ist dafür kein Platz.
   *[other] Außerhalb von { $groups } ist dafür nur in { $cells } Platz.
  }
count-rest = { $is_hidden ->
    [yes] Jeder dieser Plätze wird gebraucht.
   *[no] Für die anderen Zellen bleibt keine davon.
  }
count-held = Für { $cells } ({ $clue }) bleibt damit { $count ->
    [0] keine
   *[other] die Anzahl { $at_least ->
        [yes] mindestens
       *[no] höchstens
      } { $count }
  }{ $sets-count ->
    [0] { "" }
   *[other] , also { $sets-or }
  }.

## Coloring by low and high, or by odd and even

fact-of-class = { $cells } { $cells-count ->
    [one] ist
   *[other] sind
  } { $class ->
    [low] niedrig
    [high] hoch
    [odd] ungerade
   *[even] gerade
  }
polarity = { $class ->
    [low] Auf { $clues-dative } wechseln niedrige ({ $one }) und hohe Ziffern ({ $other }) einander ab.
   *[odd] Laut { $clues-dative } legt eine Zelle fest, welche der anderen ungerade ({ $one }) und welche gerade ({ $other }) sind.
  }
polarity-house = Angenommen, { $supposed }. Dann bräuchte { $house } { $count-word } Zellen mit { $digits-or }: { $cells }{ $pairs-count ->
    [0] { "" }
   *[other] { " " }sowie { $pairs }
  }.
one-of-pair = eine von { $cells }
polarity-clue = Angenommen, { $supposed }. Damit { $harm }.
polarity-right = Also ist es umgekehrt: { $right-clauses }.

## Equal cells

equal-by-clue = Laut { $clue-dative } sind { $cell } und { $twin } gleich.
equal-by-pairs = { $cells } sind je { $digits-or }, und jede sieht die nächste. Sie wechseln sich daher ab, und { $cell } ist gleich { $twin }.
fact-in-view = nicht in { $cells-or }, in ihrer Sicht
fact-barred = nicht in { $cells-or }, laut { $cause-dative }
its-twin = ihr Zwilling { $cell }
    .dative = ihrem Zwilling { $cell }
equal-by-house = Wohin kommt die Ziffer von { $cell } in { $house-dative }? { $facts-count ->
    [0] Nur { $twin } ist offen,
   *[other] Sie steht { $facts-clauses }. Es bleibt { $twin },
  } also sind die beiden gleich.
fact-share-none = nicht in { $cells-or }, ohne gemeinsamen Kandidaten
equal-share = Sie behalten nur ihre gemeinsamen Kandidaten, also { $result-inverted }.
equal-locked = In { $house-dative } passt die { $digit } nur in { $cells-or }. Zählt man gleiche Zellen als eine, { $victims-count ->
    [one] sieht
   *[other] sehen
  } { $victims } sie alle, also { $result-inverted }.
map-holders = In { $holders-dative } steht je eine { $digit }.
map-ways = Diese { $digit }en können nur in { $ways-or } stehen. Wer in jedem Fall eine davon sieht, kann sie nicht enthalten, also { $result-inverted }.

## Clues that are filled together

shape = Als Ganzes { $clues-count ->
    [one] zählt
   *[other] zählen
  } { $clues }{ $cells-count ->
    [0] { "" }
   *[other] . Außerdem: { $cells }
  }.
shape-ways = Mit ihren Kandidaten können { $cells } nur { $ways-or } sein.
shape-sets = Mit ihren Kandidaten können { $parts } nur { $choices-or } sein.
shape-beside = In jedem Fall { $digits-count ->
    [one] steht
   *[other] stehen
  } { $digits } in Sicht einiger Zellen daneben, also { $result-inverted }.

## Sums that are added together

bounds-terms = Addiert werden { $added }{ $subtracted-count ->
    [0] { "" }
   *[other] , abgezogen { $subtracted }
  }{ $terms-count ->
    [0] { "" }
   *[other] : { $terms }
  }.
cages-at = { $cells-count ->
    [one] der Käfig
   *[other] die Käfige
  } bei { $cells }
equal-stretches = die gleichen Summen von { $cells-commas } und von { $others-commas }
bounds-left = Ohne die Zellen, die sich aufheben{ $has_digits ->
    [yes] { " " }oder gefüllt sind
   *[no] { "" }
  }, muss { $sum } genau { $total } sein.
fact-rises = { $cell } ist um mindestens { $sum } größer als { $other }
counted-times = { $fact }, und das zählt { $times }-mal
bounds-spare = Doch es gilt: { $facts-clauses }. Das ist { $at_most ->
    [yes] höchstens
   *[no] mindestens
  } { $terms }, { $spare ->
    [0] also liegt jede Gruppe an ihrer Grenze.
   *[other] also ist keine Gruppe mehr als { $spare } von ihrer Grenze entfernt.
  }

## Lessons

technique-first-marks = Erste Notizen
    .within = Erste Notizen
    .one = eine erste Runde Notizen aus den Bedingungen
    .accusative = eine erste Runde Notizen aus den Bedingungen
    .dative = einer ersten Runde Notizen aus den Bedingungen
    .look-for = Bedingungen, die schon vor der ersten Ziffer viel sagen: Käfige mit extremen Summen, lange Thermometer und Pfeile, schwarze Punkte, Flüsterlinien.
    .why = Manche Ziffern passen in keine Belegung einer Bedingung, was auch sonst im Gitter steht: 17 in zwei Zellen ist 8 und 9. Man kennt das auswendig und notiert alles auf einmal.
    .also-called = cage table.

technique-sandwich-geometry = Sandwich-Geometrie
    .within = Sandwich-Geometrie
    .one = ein Sandwich mit wenigen Plätzen für seine Enden
    .accusative = ein Sandwich mit wenigen Plätzen für seine Enden
    .dative = einem Sandwich mit wenigen Plätzen für seine Enden
    .look-for = eine sehr kleine oder sehr große Sandwich-Summe. Überlege, wie viele Zellen sie braucht, und probiere je zwei Plätze für die 1 und die 9.
    .why = Die Summe sagt, wie weit die 1 und die 9 auseinanderstehen. Ein Platz für die eine taugt nur, wenn die andere in solchem Abstand passt. Die Zellen außerhalb ergeben 35 minus die Summe.
    .also-called = crusts.

technique-digit-count = Ziffern zählen
    .within = Ziffern zählen
    .one = eine Gruppe von Ziffern, die Bedingungen in einer Einheit verbrauchen
    .accusative = eine Gruppe von Ziffern, die Bedingungen in einer Einheit verbrauchen
    .dative = einer Gruppe von Ziffern, die Bedingungen in einer Einheit verbrauchen
    .look-for = ein paar Ziffern, die einer Einheit fehlen, und Bedingungen darin, die nicht ohne sie auskommen oder nur wenige fassen. Ein 5er-Käfig ist 1+4 oder 2+3, enthält also eine von 1 und 2.
    .why = Die Einheit enthält jede dieser Ziffern einmal. Brauchen einige Bedingungen und Zellen sie alle, bleibt für andere Zellen keine. Gibt es nur wenige Plätze, muss jeder seinen Anteil nehmen.
    .also-called = killer pair, hidden killer pair, killer triple.

technique-polarity = Hoch und niedrig
    .within = Hoch und niedrig
    .one = eine Linie, die abwechselnd hoch und niedrig ist
    .accusative = eine Linie, die abwechselnd hoch und niedrig ist
    .dative = einer Linie, die abwechselnd hoch und niedrig ist
    .look-for = eine Flüsterlinie, auf der noch keine Zelle als hoch oder niedrig bekannt ist. Färbe ihre Zellen abwechselnd und zähle die Farben in jeder Einheit.
    .why = Nachbarn auf der Linie liegen so weit auseinander, dass eine Ziffer niedrig und die andere hoch ist. Eine Einheit hat von beiden nur vier. Eine Färbung, die eine fünfte braucht, ist falsch, und die andere ist richtig.
    .also-called = whisper coloring.

technique-parity = Parität
    .within = Parität
    .one = eine Zählung gerader und ungerader Ziffern
    .accusative = eine Zählung gerader und ungerader Ziffern
    .dative = einer Zählung gerader und ungerader Ziffern
    .look-for = weiße Punkte, Vs und Summen in einer Einheit, die je eine gerade oder ungerade Ziffer brauchen.
    .why = Ein weißer Punkt oder ein V verbindet eine gerade mit einer ungeraden Ziffer, ein X zwei gleichartige. Eine Einheit hat vier gerade und fünf ungerade, also lassen vier weiße Punkte in einer Zeile die letzte Zelle ungerade.
    .also-called = odd-even count.

technique-equal-cells = Gleiche Zellen
    .within = Gleiche Zellen
    .one = ein Paar Zellen mit derselben Ziffer
    .accusative = ein Paar Zellen mit derselben Ziffer
    .dative = einem Paar Zellen mit derselben Ziffer
    .look-for = die Zwillingszellen eines Palindroms oder eine Zelle, deren Ziffer in einer nahen Einheit nur einen Platz hat, welche es auch sei.
    .why = Gleiche Zellen haben nur ihre gemeinsamen Kandidaten, und jede sieht alles, was die andere sieht.
    .also-called = clones, twins.

technique-linked-clues = Verbundene Bedingungen
    .within = Verbundene Bedingungen
    .one = eine Gruppe von Bedingungen mit gemeinsamen Zellen
    .accusative = eine Gruppe von Bedingungen mit gemeinsamen Zellen
    .dative = einer Gruppe von Bedingungen mit gemeinsamen Zellen
    .look-for = Punkte, Xe, Linien oder Summen, die sich in einer Zelle treffen und eine kleine Figur bilden. Liste ihre Belegungen: Drei Zellen einer Zeile an schwarzen Punkten sind 1-2-4 oder 2-4-8, in beiden Richtungen.
    .why = Zusammen erlauben die Bedingungen viel weniger als jede allein. Ein Kandidat, den keine Belegung nutzt, entfällt, ebenso einer daneben, den jede ausschließt.
    .also-called = dot chain.

technique-combined-cages = Kombinierte Käfige
    .within = Kombinierte Käfige
    .one = ein Paar Bedingungen, die einander sehen
    .accusative = ein Paar Bedingungen, die einander sehen
    .dative = einem Paar Bedingungen, die einander sehen
    .look-for = einen Käfig oder eine andere Bedingung mit wenigen Kombinationen und daneben eine zweite oder eine Zelle mit teils denselben Ziffern.
    .why = Die beiden können keine Ziffer doppelt nutzen, also passen nur wenige ihrer Kombinationen zusammen. Eine Ziffer, die in allen vorkommt, ist dort festgelegt, und eine, die in keiner vorkommt, entfällt.
    .also-called = combo.

technique-joint-bounds = Gemeinsame Grenzen
    .within = Gemeinsame Grenzen
    .one = eine Gruppe von Summen, die zusammen knapp sind
    .accusative = eine Gruppe von Summen, die zusammen knapp sind
    .dative = einer Gruppe von Summen, die zusammen knapp sind
    .look-for = Pfeile oder Käfige, deren Zellen einander sehen. Addiere die Bedingungen, gruppiere ihre Zellen neu und frage, wie wenig jede Gruppe ergeben kann.
    .why = Zellen, die einander sehen, sind verschieden. Zwei Pfeile aus je zwei Zellen in einem Block ergeben daher mindestens 10, nicht 6. Ist das Minimum der einen Seite fast das Maximum der anderen, muss jede Gruppe nahe an ihrer Grenze bleiben.
    .also-called = joint min-max.

technique-house-sums = Einheitensummen
    .within = Einheitensummen
    .one = eine Gruppe von Einheiten, in der Summen wenig Spielraum lassen
    .accusative = eine Gruppe von Einheiten, in der Summen wenig Spielraum lassen
    .dative = einer Gruppe von Einheiten, in der Summen wenig Spielraum lassen
    .look-for = beliebige Zeilen, Spalten oder Blöcke, benachbart oder nicht, die weitgehend von Käfigen, Pfeilen oder anderen Summen bedeckt sind.
    .why = Jede Einheit ergibt 45. Zieht man die Summen ab, haben die übrigen Zellen eine bekannte Summe. Liegt sie nahe an ihrem Minimum oder Maximum, ist jede nahe an ihrer Grenze.

technique-set-equivalence = Mengengleichheit
    .within = Mengengleichheit
    .one = ein Paar Zellmengen mit denselben Ziffern
    .accusative = ein Paar Zellmengen mit denselben Ziffern
    .dative = einem Paar Zellmengen mit denselben Ziffern
    .look-for = einige Zeilen und ebenso viele Spalten oder Blöcke. Streiche ihre gemeinsamen Zellen und prüfe, ob Bedingungen den Rest weitgehend bedecken.
    .why = Beide Seiten enthalten jede Ziffer gleich oft, also haben auch ihre Reste dieselben Ziffern und dieselbe Summe. Käfige, Pfeile und Thermometer begrenzen dann die wenigen übrigen Zellen.
    .also-called = SET, Phistomefel ring.

technique-digit-map = Ziffernkarte
    .within = Ziffernkarte
    .one = eine Ziffer mit wenigen Lagen in einigen Einheiten und Bedingungen
    .accusative = eine Ziffer mit wenigen Lagen in einigen Einheiten und Bedingungen
    .dative = einer Ziffer mit wenigen Lagen in einigen Einheiten und Bedingungen
    .look-for = eine Ziffer mit wenigen Plätzen in einigen Einheiten oder in Bedingungen, die sie enthalten müssen, wobei die Plätze einander sehen, auch per Springer- oder Königszug. Liste die Arten, jeder ihre Ziffer zu geben.
    .why = Eine dieser Arten ist die wahre. Eine Zelle, die in jeder die Ziffer sieht, kann sie nicht enthalten. Es ist ein Fisch, dessen Basen Bedingungen sein dürfen.
    .also-called = clue fish, quadruple X-wing.
