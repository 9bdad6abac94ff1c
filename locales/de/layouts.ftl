# `.why` is a subordinate clause, after "da" or "obwohl".
sight-house = in { $house-dative }
    .why = sie gemeinsam in { $house-dative } liegen
sight-cage = im gemeinsamen Käfig
    .why = sie im selben Käfig liegen
sight-renban = auf der gemeinsamen Renban-Linie
    .why = sie auf derselben Renban-Linie liegen
sight-nabner = auf der gemeinsamen Nabner-Linie
    .why = sie auf derselben Nabner-Linie liegen
sight-several = auf jeweils eigene Weise
    .why = sie einander sehen
sight-knight = per Springerzug
    .why = sie einen Springerzug auseinanderliegen
sight-king = per Königszug
    .why = sie sich berühren
seen-how = { $cell } { $how }
fact-moves-have = { $cells } { $cells-count ->
    [one] enthält
   *[other] enthalten
  } { $digits } und { $cells-count ->
    [one] sieht
   *[other] sehen
  } die Zelle { $how }
fact-twice-apart = { $cells } wären beide eine { $digit }, obwohl { $how-why }
    .inverted = wären { $cells } beide eine { $digit }, obwohl { $how-why }
fact-repeats-apart = { $cells } sind beide eine { $digit }, obwohl { $how-why }
blocks-how = { $cell } sieht { $cells } { $how }.
why-blocked-apart = { $cell } ist keine { $digit }: Die Zelle sieht die { $digit } in { $peer } { $how }.

locked-places = In { $house-dative } passt die { $digit } nur in { $cells-or }.
locked-places-in-house = Diese Plätze liegen alle in { $cover-dative }, wo die Ziffer daher sonst nirgends stehen kann: { $result }.
locked-places-seen = { $cell } sieht { $places }.
locked-places-result = Egal, wo die { $digit } steht, gilt: { $result }.
leftovers = In { $bases-dative } stehen dieselben Ziffern wie in { $covers-dative }. Lässt man die gemeinsamen Zellen weg, muss in { $first } dasselbe stehen wie in { $second }.
leftovers-lack = Doch in { $cells-or } kann keine { $digits-or } stehen.

note-unfit-techniques = Hinweis: Keine dieser Techniken gilt unter den Regeln dieses Rätsels.
note-classic-ratings = Hinweis: Eine Variante hat keine SE-Wertung, und ihr Aufwand ist eine Schätzung: Das Modell wurde an klassische Rätsel angepasst.
note-unread-rules = Hinweis: Zu diesem Rätsel gehören Texte oder Zeichnungen, und ohne sie hat es nicht genau eine Lösung. Sie enthalten vielleicht eine Regel, werden aber nicht gelesen.

## Lessons

technique-locked-places = Gebundene Plätze
    .within = Gebundene Plätze
    .one = ein Muster gebundener Plätze
    .accusative = ein Muster gebundener Plätze
    .dative = einem Muster gebundener Plätze
    .look-for = eine Ziffer mit nur noch wenigen Plätzen in einer Einheit und eine Zelle außerhalb, die sie alle sieht: über eine Diagonale, in einem Fenster, per Springerzug oder jeden auf andere Weise.
    .why = Die Einheit braucht die Ziffer an einem dieser Plätze, und jeder davon schließt sie in jener Zelle aus. Das ist Pointing für beliebige Formen.
    .also-called = Verallgemeinerte Schnittmenge, Locked Places.

technique-leftovers = Überhangregel
    .within = Überhangregel
    .one = eine Anwendung der Überhangregel
    .accusative = eine Anwendung der Überhangregel
    .dative = einer Anwendung der Überhangregel
    .look-for = in einem Chaos-Sudoku einige Zeilen oder Spalten, die sich fast mit ebenso vielen Regionen decken, sodass auf beiden Seiten nur wenige Zellen überstehen.
    .why = Die Reihen enthalten jede Ziffer so oft wie die Regionen, und die gemeinsamen Zellen zählen für beide. Beide Überhänge enthalten also dieselben Ziffern, und was im einen nicht stehen kann, entfällt im anderen.
    .also-called = Law of Leftovers, LoL, Leftovers.
