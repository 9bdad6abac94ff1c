so = Somit { $result-inverted }.

## Singles

full-house = { $cell } ist die letzte freie Zelle in { $house-dative }, und es fehlt nur noch die { $digit }.
hidden-single-last = In { $house-dative } passt die { $digit } nur in { $cell }: Alle anderen Zellen sind belegt.
hidden-single-blocked = In { $house-dative } passt die { $digit } nur in { $cell }: Die übrigen Zellen sind durch die { $digit } in { $blockers } blockiert.
hidden-single-gone = In { $house-dative } passt die { $digit } nur in { $cell }: In { $gone } ist sie schon gestrichen.
hidden-single-gone-and-blocked = In { $house-dative } passt die { $digit } nur in { $cell }: In { $gone } ist sie schon gestrichen, und die übrigen Zellen sind durch die { $digit } in { $blockers } blockiert.

naked-single = Für { $cell } bleibt nur die { $digit }, denn { $reasons-clauses }.
fact-house-has = { $house } enthält schon { $digits-count ->
    [one] die { $digits }
   *[other] { $digits }
  }
fact-already-gone = { $digits-count ->
    [one] die { $digits } ist
   *[other] { $digits } sind
  } in der Zelle schon gestrichen
single-placed = Also ist { $cell } eine { $digit }.
single-aftermath = Damit entfällt die { $digit } in { $cells }, wo { $cells-count ->
    [one] nur
   *[other] jeweils nur
  } ein Kandidat bleibt.

guess-stuck = Hier greift keine erlaubte Technik, daher ist dieser Schritt geraten und nicht gefolgert.
guess-out-of-time = Die Zeit für Logik ist abgelaufen, daher ist dieser Schritt geraten und nicht gefolgert.
guess-placed = Backtracking ergibt, dass { $cell } in der Lösung eine { $digit } ist.

## Intersections and subsets

intersection = In { $base-dative } passt die { $digit } nur in { $cover }, nämlich in { $cells-or }.
intersection-result = Im Rest von { $cover-dative } kann sie also nicht stehen: { $result }.
hidden-set = In { $houses-dative } passen die Ziffern { $digits } nur in { $cells }.
hidden-set-blocked = { $whole ->
    [yes] Für die übrigen Zellen sorgen { $digits-definite }.
   *[no] Für die übrigen Zellen sorgen frühere Schritte sowie { $digits-definite }.
  }
hidden-set-why = Diese { $digits-word } Ziffern füllen die Zellen und lassen keinen Platz für andere.
naked-set = In { $houses-dative } haben { $cells } zusammen nur die Kandidaten { $digits }.
naked-set-why = Die Ziffern sind damit an diese { $cells-word } Zellen vergeben, sodass dort keine andere Zelle sie enthalten kann.
direct-single = Das schließt die { $digit } in { $cells } aus und lässt ihr in { $house-dative } nur einen Platz.

## Fish

fish = In { $bases-dative } passt die { $digit } nur in { $covers }.
fish-why = Diese { $bases-word } { $kind ->
    [rows] Zeilen
    [columns] Spalten
   *[houses] Einheiten
  } brauchen je eine { $digit } und verbrauchen damit jede { $digit } in { $covers-dative }.
finned-fish = In { $bases-dative } passt die { $digit } nur in { $covers }, abgesehen von { $fins } ({ $fins-count ->
    [one] der Flosse
   *[other] den Flossen
  }).
finned-fish-why = Steht die { $digit } { $fins-count ->
    [one] nicht in der Flosse
   *[other] in keiner Flosse
  }, brauchen diese { $bases-word } { $kind ->
    [rows] Zeilen
    [columns] Spalten
   *[houses] Einheiten
  } je eine { $digit } aus { $covers-dative }, und dort bleibt keine übrig.
finned-fish-result = { $victims } { $victims-count ->
    [one] sieht
   *[other] sehen
  } auch { $fins-count ->
    [one] die Flosse
   *[other] jede Flosse
  }. So oder so { $result-inverted }.
fish-shared-fins = Ein Platz, der in zwei Einheiten der Basis liegt, zählt als Flosse: { $cells }.
fish-cannibal = Eine { $digit } in { $cells-or } würde zwei davon auf einmal belegen, und es blieben zu wenige.

## Wings, and other patterns of two or three links

one-of-these-is = Deshalb steht die { $digit } in { $cells-or }.
victims-see = { $victims } { $victims-count ->
    [one] sieht
   *[other] sehen
  } { $seen-count ->
    [2] beide Zellen
   *[other] alle diese Zellen
  }, also { $result-inverted }.
two-links = In { $first-dative } passt die { $digit } nur in { $first_cells }, in { $second-dative } nur in { $second_cells }.
two-links-joint = Höchstens eine der Zellen { $cells } ist eine { $digit }, da { $how-why }.
w-wing = { $cells } sind jeweils eine { $digits-or }.
w-wing-why = Sie können nicht beide eine { $digit } sein: Sie sehen { $places }, die einzigen Plätze der { $digit } in { $house-dative }.
w-wing-result = Deshalb steht in einer von ihnen die { $digit }.
remote-pair = { $cells } sind jeweils eine { $digits-or }, und jede Zelle sieht die nächste. Die Ziffern wechseln sich also ab.
remote-pair-ends = Die Enden, { $cells }, sind verschieden und enthalten somit beide Ziffern.
remote-pair-result = { $victims } { $victims-count ->
    [one] sieht
   *[other] sehen
  } beide Enden, also { $result-inverted }.
stem = { $cell } ist eine { $digits-or }.
petal-cell = Steht dort die { $digit }, { $fact-inverted }.
petal-set = Steht dort die { $digit }, bleiben für { $cells } nur { $digits }, also { $fact-inverted }.

## Almost locked sets

als-set = Menge { $letter } besteht aus { $cells }, mit den Kandidaten { $digits }.
als-almost-locked = Jede hat eine Ziffer mehr als Zellen und kann daher auf höchstens eine verzichten.
als-xz-link = Jede { $digit } in A sieht jede in B, also muss eine Menge ohne die { $digit } auskommen.
als-xz-uses = Diese Menge braucht dann die { $digit }, und zwar in { $cells-or }.
als-result = { $victims } { $victims-count ->
    [one] sieht
   *[other] sehen
  } alle diese Zellen, also { $result-inverted }.
als-xz-two-links = Jede { $digit } in A sieht jede in B, und dasselbe gilt für die { $other }.
als-xz-locked = Also kommt eine Menge ohne die { $digit } aus und die andere ohne die { $other }, und jede braucht alle ihre übrigen Ziffern.
als-xz-locked-result = Was alle Plätze einer solchen Ziffer sieht, verliert sie: { $result }.
als-wing-links = Jede { $digit } in A sieht jede in B, und jede { $other } in B sieht jede in C.
als-wing-why = B braucht die { $digit } oder die { $other }, also muss A ohne die { $digit } oder C ohne die { $other } auskommen.

sue-de-coq = Wo sich { $line } und { $block } kreuzen, haben { $cells } nur die Kandidaten { $digits }.
sue-de-coq-wings = Nimm { $line-inside } noch { $line_cells } (mit { $line_digits }) hinzu und { $block-inside } noch { $box_cells } (mit { $box_digits }).
sue-de-coq-why = Für diese { $cells-word } Zellen gibt es genau { $cells-word } Ziffern, jede nur einmal: { $line_digits } { $line-inside }; { $box_digits } { $block-inside }{ $own-count ->
    [0] .
   *[other] ; { $own } in der Kreuzung.
  }
sue-de-coq-result = Alle werden gebraucht und fehlen daher im Rest ihrer Einheit: { $result }.

exclusion = Probiere durch, wie sich { $cells } gemeinsam belegen lassen.
exclusion-empties = Mit { $choices } bliebe nichts für { $cell }, wo nur { $digits-or } passt.
exclusion-dead-end = Mit { $choices } bliebe nichts für { $cell }.
exclusion-rest = Jede andere Belegung wiederholt eine Ziffer in einer Einheit.
exclusion-summary = Jede Belegung von { $cells } mit { $victims-or } wiederholt eine Ziffer in einer Einheit oder lässt nichts für { $emptied-or } übrig.

## Chains

link-in-cell = { $place ->
    [first] Wenn { $denied-sub }, dann
   *[later] Dann { $denied-inverted }, also
  } eine { $digit } (einziger anderer Kandidat).
link-in-house = { $place ->
    [first] Wenn { $denied-sub }, dann
   *[later] Dann { $denied-inverted }, also
  } { $held-inverted } ({ $places-count ->
    [one] einziger anderer Platz
   *[other] die einzigen anderen Plätze
  } in { $house-dative }).
link-in-set = { $place ->
    [first] Wenn { $denied-sub }, dann
   *[later] Dann { $denied-inverted }, also
  } { $held-inverted } (für die { $cells-word } Zellen { $cells } bleiben nur { $digits }).
chain-returns = Schließt man den Kandidaten aus, führt die Kette zu ihm zurück.
chain-one-end = In jedem Fall { $held-inverted }, und damit { $result-inverted }.
chain-one-digit = Also { $held-inverted }.
chain-two-ends = Also gilt: { $first }, oder { $last }.
chain-closes = Dann { $denied-inverted }, und die Schleife schließt sich.
chain-both-ways = Also gilt entweder: { $forward }. Oder, andersherum: { $backward }.
chain-locked = In beiden Fällen gilt: { $facts }.
chain-result = So oder so { $result-inverted }.
chain-summary = Wenn { $denied-sub }, folgt über { $links } starke { $links ->
    [one] Verbindung
   *[other] Verbindungen
  }: { $held }.
