title-draft = Dein Entwurf
title-clash = Was sich widerspricht
title-dead-end = Der Widerspruch
draft-multiple = Der Entwurf hat mehrere Lösungen. Sie stimmen in { $settled } seiner { $open } leeren Zellen überein.
draft-least-settled = Am wenigsten festgelegt, mit { $most } möglichen Ziffern: { $cells-commas }{ $more ->
    [0] .
   *[other] { " " }und { $more } weitere.
  }
draft-unique = Der Entwurf hat genau eine Lösung.
draft-all-needed = Keine Vorgabe und kein Hinweis ist entbehrlich.
draft-spare-givens = Jeweils eine der Vorgaben in { $cells-or } ist entbehrlich.
draft-spare-clues = Jeweils einer dieser Hinweise ist entbehrlich: { $clues-clauses }.
draft-none = Der Entwurf hat keine Lösung. { $parts-count ->
    [0] Seine Einheiten lassen sich nicht alle füllen.
    [1] Das kann nicht gelten: { $parts }.
   *[other] Diese können nicht zusammen gelten: { $parts-clauses }.
  }
draft-givens = die { $cells-count ->
    [1] Vorgabe
   *[other] Vorgaben
  } in { $cells }
draft-timeout = Die Zeit lief ab, { $found ->
    [yes] nachdem eine Lösung gefunden war; es kann weitere geben.
   *[no] bevor eine Lösung gefunden oder ausgeschlossen war.
  }
draft-unsettled = Nicht rechtzeitig geklärt: { $parts ->
    [0] ob { $candidates } weitere Kandidaten möglich sind.
   *[other] ob { $parts } weitere Vorgaben oder Hinweise entbehrlich sind.
  }
draft-true-candidates = Die Ziffern, die jede Zelle haben kann:
draft-solution = { $only ->
    [yes] Die Lösung:
   *[no] Eine Lösung:
  }
dead-end-cell = Damit bleibt keine Ziffer für { $cell }.
dead-end-house = Damit bleibt in { $house-dative } kein Platz für die { $digit }.
dead-end-repeat = { $cells } haben dieselbe Ziffer und sehen einander { $how }.
dead-end-by-search = Dafür wurde keine kurze Herleitung gefunden: Nur eine Suche zeigt, dass jede Belegung scheitert.
draw-how = { $gesture ->
    [switch] Das gilt für das ganze Feld.
    [line] Ziehe über die Zellen.
    [pairs] Ziehe von einer Zelle zu ihrem Nachbarn.
    [ray] Ziehe von der Zelle am Rand nach innen.
    [corner] Ziehe über die Ecke, von einer Zelle zur gegenüberliegenden.
   *[area] Ziehe über die Zellen.
  }
draw-typed = { $field ->
    [pill] Für ein Oval tippe die Zahl seiner Zellen.
    [gap] Tippe auf Wunsch einen anderen Mindestabstand.
    [groups] Jeder Zug fügt eine Gruppe hinzu.
    [allowed] Tippe dann jede erlaubte Belegung, Ziffer für Ziffer in Leserichtung.
    [digits] Tippe dann die Ziffern.
   *[sum] Tippe dann die Zahl.
  }
