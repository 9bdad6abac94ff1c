hint-look-for = Suche { $technique-accusative }. Beginne in { $house-dative }.
hint-obstacle = Die Hürde ist { $hardest-one }: Schritt { $number } von { $count } auf dem Weg zu einer Ziffer.
hint-look-first = Suche zuerst { $technique-accusative }. Beginne in { $house-dative }.
hint-only-removes = Dieser Schritt streicht nur Kandidaten.
hint-digit-follows = { $count ->
    [one] Dieser Schritt streicht nur Kandidaten, aber danach folgt eine Ziffer.
   *[other] Dieser Schritt streicht nur Kandidaten; eine Ziffer folgt { $count } Schritte später.
  }
hint-title = { $technique }.
hint-long = Der Weg zur nächsten Ziffer ist lang, und { $count ->
    [one] dieser Schritt ist
   *[other] diese { $count } Schritte sind
  } erst sein Anfang.
hint-ask-again = Das ist erst der Anfang des Wegs zu einer Ziffer. Behalte diese Notizen und frage erneut.

clue-full-house = In { $house-dative } ist nur noch eine Zelle frei. Welche Ziffer fehlt?
clue-hidden-single = In { $house-dative } hat die { $digit } nur noch einen Platz. Wo?
clue-naked-single = { $cell } hat nur noch einen Kandidaten. Welchen?
clue-what-follows = Was folgt daraus?
clue-grave = Fast jede freie Zelle hat zwei Kandidaten. Welcher Kandidat verhindert, dass das Gitter zwei Lösungen hat?
clue-chain = Die Kette hat { $links-word } starke { $links-count ->
    [one] Verbindung
   *[other] Verbindungen
  } und läuft durch { $cells }. Was schließen ihre Enden aus?
clue-loop = Die Schleife hat { $links-word } starke Verbindungen und läuft durch { $cells }. Wo zwei Verbindungen aufeinandertreffen, ist einer der beiden Kandidaten wahr. Was schließt das aus?
clue-try-cell = Probiere die Kandidaten von { $cell } einzeln aus und verfolge jeden so weit wie möglich.
clue-try-places = Probiere die Plätze der { $digit } in { $house-dative } einzeln aus und verfolge jeden so weit wie möglich.
clue-template = Versuche, die { $digit } im ganzen Gitter zu verteilen. Welche Plätze lassen sich nie nutzen?
clue-fillings = Probiere die Belegungen von { $cells } durch. Welche Ziffer passt { $cells-count ->
    [one] dort
   *[other] in einer dieser Zellen
  } nie?

hint-mark-digit = Um das zu sehen, musst du nur die { $digit } überall notieren.
hint-mark-cells = Um das zu sehen, notiere die Kandidaten von { $cells }.
hint-mark-all = Um das zu sehen, brauchst du die Kandidaten des ganzen Gitters.
hint-write-down = Als Gedächtnisstütze genügen diese Notizen: { $marks-clauses }.
marks-in-cell = { $digits } in { $cell }

full-and-correct = Das Gitter ist voll, und alles stimmt.
no-digit = Die erlaubten Techniken führen von hier aus zu keiner Ziffer.
learn = { $techniques-count ->
    [one] Die leichteste Technik, die weiterführt: { $techniques-within }.
   *[other] Die leichtesten Techniken, die zusammen weiterführen: { $techniques-within }.
  }

why-stuck = Die erlaubten Techniken kommen nicht weit genug, um { $cell } zu klären.
why-rests-on = Die Antwort für { $cell } beruht auf { $count } { $count ->
    [one] Schritt
   *[other] Schritten
  }.
why-value = { $origin ->
    [given] In { $cell } ist die { $digit } vorgegeben.
   *[found] Also ist { $cell } eine { $digit }.
  }
why-it-does = { $origin ->
    [given] Doch, die { $digit } gehört dorthin: Sie ist in { $cell } vorgegeben.
   *[found] Doch, die { $digit } gehört dorthin: { $cell } ist eine { $digit }.
  }
why-other-value = { $origin ->
    [given] { $cell } ist keine { $digit }: Dort ist die { $value } vorgegeben.
   *[found] Also ist { $cell } keine { $digit }, sondern eine { $value }.
  }
why-blocked = { $origin ->
    [given] { $cell } ist keine { $digit }: In { $house-dative } ist die { $digit } in { $peer } vorgegeben.
    [entered] { $cell } ist keine { $digit }: In { $house-dative } ist die { $digit } schon in { $peer } eingetragen.
   *[found] Also ist { $cell } keine { $digit }: In { $house-dative } steht die { $digit } in { $peer }.
  }
why-removed = Also ist { $cell } keine { $digit }.
