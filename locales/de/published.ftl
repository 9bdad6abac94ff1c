unread-drawing = { $sort ->
    [cage] Käfig
    [line] Linie
    [arrow] Pfeil
    [outside] Randhinweis
    [mark] Zeichen
   *[shape] Form
  }{ $label-count ->
    [0] { "" }
   *[other] { " " }{ $label }
  } bei { $cell }
unread-sentence = der Satz „{ $text }“
unread-rule = { $rule }
note-inferred = Hinweis: Der Link hat seine Regeln nur als Zeichnungen und Text. Sie wurden gelesen als: { $kinds-count ->
    [0] einfaches Sudoku
   *[other] { $kinds-clauses }
  }.
note-in-part = Hinweis: Die Regeln sind nur zum Teil bekannt. Fehler werden anhand der Lösung des Autors gefunden, und Schritte nutzen nur die bekannten Regeln.
note-not-understood = Hinweis: Nicht verstanden: { $unread-clauses }.
note-fog = Hinweis: Dieses Rätsel hat Nebel, und die Antwort nutzt auch die Hinweise darunter.
note-fog-kept = Hinweis: Dieses Rätsel hat Nebel, daher werden nur die Hinweise genutzt, die deine Ziffern aufgedeckt haben. --fog lift nutzt alle.
partial = Die Regeln sind nur zum Teil bekannt, also bestimmt allein das Wort des Autors die Lösung. Nichts im Gitter widerspricht ihr.
misread-link = Der Link kam ohne Lösung, und seine Regeln, so wie sie gelesen wurden, lassen eine Linie unerklärt oder ergeben nicht genau eine. Eine Regel wurde übersehen oder falsch gelesen, also wäre keine Antwort sicher.
no-digit-in-part = Die bekannten Regeln ergeben keine weitere Ziffer, also braucht der nächste Schritt eine unbekannte.{ $prose-count ->
    [0] { "" }
   *[other] { " " }Der Autor schrieb: „{ $prose }“
  }
no-digit-in-fog = Die Hinweise außerhalb des Nebels ergeben keine weitere Ziffer. Sieh dir die an, die der Nebel zum Teil verdeckt, und wo sie weitergehen können.
more-reveal = --reveal gibt eine Ziffer aus der Lösung des Autors. Das ist geraten, nicht hergeleitet.
guess-in-part = Die bekannten Regeln reichen hier nicht weiter, also ist dies geraten, nicht hergeleitet.
guess-revealed = Die Lösung des Autors hat { $digit } in { $cell }.
