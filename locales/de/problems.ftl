conflict = Das Gitter verletzt die Regeln: { $repeats-clauses }{ $more ->
    [0] .
    [one] ; dazu 1 weiterer Verstoß.
   *[other] ; dazu { $more } weitere Verstöße.
  }
fact-repeats = { $digit } steht mehrfach in { $house-dative }, nämlich in { $cells }
fact-repeats-in-clue = in { $cells } steht jeweils die { $digit }, und zwar in { $clue-dative }
clue-broken = Mit { $digits-dative } ist eine Bedingung verletzt: { $clue-says }
more-broken = { $more ->
    [one] An einer weiteren Stelle ist eine Bedingung verletzt.
   *[other] An { $more } weiteren Stellen sind Bedingungen verletzt.
  }
no-solution = Das Gitter hat keine Lösung.
cages-miscount = Die Käfige ergeben zusammen { $total } statt { $needed }, also ist eine Summe vertippt.
cages-miscount-in = Die Käfige in { $houses-dative } ergeben zusammen { $total } statt { $needed }.
cages-so-far = Die Käfige ergeben { $total } von { $needed }{ $left ->
    [0] .
    [1] , 1 Zelle fehlt noch.
   *[other] , { $left } Zellen fehlen noch.
  }
no-solution-without = Ohne { $suspects-or-definite } hätte es eine.
no-solution-two-wrong = Das Gitter hat keine Lösung, und es liegt nicht an einer einzelnen Ziffer. Mindestens zwei sind falsch.
no-solution-by-clues = Das Gitter hat keine Lösung, und es liegt nicht an einer einzelnen Ziffer. Vielleicht ist eine Bedingung falsch.
no-solution-within-marks = Das Gitter hat keine Lösung, die zu seinen Notizen passt.
misread = Das Rätsel kam mit seiner Lösung, hat aber so, wie es gelesen wurde, nicht diese. Eine Regel wurde übersehen oder falsch gelesen, oder jene Lösung ist falsch. Keine Antwort wäre daher verlässlich.
many-solutions = Das Rätsel hat mehr als eine Lösung.
solutions-differ = Zwei davon unterscheiden sich in { $cells }.
solutions-differ-widely = Zwei davon unterscheiden sich in { $cells-commas } und { $more ->
    [one] einer weiteren Zelle
   *[other] { $more } weiteren Zellen
  }.
stuck = Die erlaubten Techniken lösen das Rätsel nicht.
timeout = Die Zeit ist abgelaufen.
search-given-up = Die Suche nach Lösungen wurde aufgegeben: Sie dauert ungewöhnlich lange und hat nicht geklärt, ob es genau eine gibt.
timeout-bound = Die SE-Wertung beträgt mindestens { $rating }.

mistakes-somewhere = { $count ->
    [one] In deinem Gitter steckt ein Fehler.
   *[other] In deinem Gitter stecken { $count } Fehler.
  }
look-at = Sieh dir { $houses } an.
mistakes = { $mistakes-count ->
    [one] Es gibt einen Fehler: { $mistakes-start }.
   *[other] Es gibt { $mistakes-count } Fehler: { $mistakes-clauses }.
  }
fact-wrong-digit = die { $digit } in { $cell } ist falsch
    .start = Die { $digit } in { $cell } ist falsch
fact-marks-lack-truth = in den Notizen von { $cell } fehlt die richtige Ziffer
    .start = In den Notizen von { $cell } fehlt die richtige Ziffer
fact-marks-lack = in den Notizen von { $cell } fehlt die { $digit }
    .start = In den Notizen von { $cell } fehlt die { $digit }
fact-box-marks-wrong = bei den Notizen zur { $digit } in { $house-dative } fehlt der richtige Platz
    .start = Bei den Notizen zur { $digit } in { $house-dative } fehlt der richtige Platz
fact-box-marks-lack = die { $digit } sollte auch in { $cell } notiert sein
    .start = Die { $digit } sollte auch in { $cell } notiert sein
mistakes-unplaced = Die bisherigen Ziffern und Notizen schließen jede Lösung aus.
marks-fit-boxes = Deine Notizen stimmen als Blocknotizen: die einzigen Plätze jeder Ziffer in ihrem Block. Sie stehen aber als Zellnotizen da, die alle möglichen Ziffern einer Zelle nennen, und als solche lassen sie eine richtige Ziffer aus.
as-cell-marks = Angenommen, deine Notizen sind als Zellnotizen gemeint.
