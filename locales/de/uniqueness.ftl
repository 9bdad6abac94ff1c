grave = Ohne { $extras } hätte jede freie Zelle zwei Kandidaten und jede Ziffer zwei Plätze in jeder Einheit.
grave-why = Ein solches Gitter hat nie genau eine Lösung.
grave-suppose = Angenommen, { $victim }.{ $facts-count ->
    [0] { "" }
   *[other] { " " }Dann gilt: { $facts }.
  } Das schließt jeden Zusatzkandidaten aus.
deadly = Enthielten { $cells } nur { $digits }, ließen sich diese Ziffern vertauschen, und das Rätsel hätte zwei Lösungen.
deadly-filled = { $cells } sind zwar ausgefüllt, aber nicht vorgegeben, und ließen sich daher mitvertauschen.
deadly-lone = Der einzige Ausweg ist, dass { $ways_out-or-sub }.
deadly-shared = Der einzige Ausweg ist eine { $digit } in { $cells-or }, und { $victims } { $victims-count ->
    [one] sieht
   *[other] sehen
  } { $cells-count ->
    [2] beide Zellen
   *[other] alle diese Zellen
  }.
deadly-extras = Deshalb enthält eine der Zellen { $cells } eine Zusatzziffer: { $digits-or }.
deadly-partners = In { $cells } passt nur { $digits-or }.
deadly-naked = Bei jedem Ausweg verbrauchen diese Zellen zusammen { $digits } in { $house-dative }.
deadly-one-left = Für { $digits } bleibt in { $house-dative } dann nur eine von ihnen.
deadly-hidden = Diese { $digits-word } Ziffern brauchen dann auch { $cells }, { $cells-count ->
    [one] ihren einzigen anderen Platz
   *[other] ihre einzigen anderen Plätze
  }.
deadly-way-out = Der Ausweg ist eine andere Ziffer in { $cells-or }.
deadly-confined = Doch in { $houses-dative } passt die { $digit } nur in { $cells }.
deadly-no-way-out = Wäre { $cell } eine { $victim }, { $forced-count ->
    [0] bliebe kein Ausweg.
   *[other] stünde die { $digit } in { $forced }, und es bliebe kein Ausweg.
  }
deadly-likewise = Umgekehrt gilt dasselbe.
extended-rectangle = Enthielten { $cells } nur { $digits }, könnten { $lines } dort ihre Ziffern tauschen, und das Rätsel hätte zwei Lösungen.
extended-confined = In einer dieser beiden Zellen muss die { $digit } von { $house-dative } stehen, also ist die andere der Ausweg.
