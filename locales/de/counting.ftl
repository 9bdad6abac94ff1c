turns = Jede dritte Zelle stammt aus derselben Gruppe: { $facts-clauses }.
pill-range = { $exact ->
    [yes] Die Zahl kann nur { $least } sein
   *[no] Die Zahl liegt zwischen { $least } und { $most }
  }, und die { $count-word } Zellen des Pfeils müssen sie ergeben.
index-points = Damit zeigt { $cell } auf die { $digit } in { $house-dative }.
index-from-places = Die { $digit } kann nur in { $cells-or } stehen{ $same ->
    [yes] .
   *[no] , und zeigen lässt sich nur auf { $kept-or }.
  }
index-to-places = { $fact }, damit steht die { $digit } in { $cells-or }.
x-sum-firsts = Nur mit { $digits-or } in { $cell } können so viele Ziffern { $sum } ergeben.
x-sum-rest = Dann gilt: { $fact }{ $combinations-count ->
    [0] .
   *[other] , also { $combinations-or }.
  }
skyscraper-count = Eine hohe Ziffer zu früh würde zu viele verdecken, und eine niedrige kann zu viele zeigen.
ten-line-cuts = Folge der Linie von beiden Enden und teile sie, wo ein Abschnitt voll ist: Die anderen Ziffern würden darüber hinausgehen oder einen Abschnitt unvollständig lassen.
circles-sum = Daher ergeben die verschiedenen Ziffern darin zusammen { $count }{ $combinations-count ->
    [0] .
   *[other] , und nur { $combinations-or } passt.
  }{ $needed-count ->
    [0] { "" }
   *[other] { " " }Dafür braucht es { $needed }.
  }
circles-facts = Hier gilt: { $facts-clauses }.
fact-circles-full = alle eingekreisten { $digit } sind gesetzt
fact-circles-short = { $digit } passt nur in Kreise in { $houses-dative }, und das sind zu wenige
fact-circles-tight = { $digit } passt nur in Kreise in { $houses-dative }, also steht die { $digit } dort jeweils in einem Kreis
technique-taking-turns = Im Wechsel
    .within = dem Wechsel der Gruppen
    .one = eine Linie, deren Gruppen sich abwechseln
    .accusative = eine Linie, deren Gruppen sich abwechseln
    .dative = einer Linie, deren Gruppen sich abwechseln
    .look-for = eine Entropie- oder Modulolinie mit einer Zelle, die eine ganze Gruppe verloren hat. Zähle von dort in Dreierschritten weiter.
    .why = Je drei aufeinanderfolgende Zellen haben alle drei Gruppen, also stammt die vierte aus der Gruppe der ersten. Was eine Zelle nicht sein kann, kann auch keine im Abstand von drei, sechs oder neun sein.
technique-indexing = Indizieren
    .within = Indizieren
    .one = eine Zelle, die auf eine Ziffer zeigt
    .accusative = eine Zelle, die auf eine Ziffer zeigt
    .dative = einer Zelle, die auf eine Ziffer zeigt
    .look-for = eine Indexzelle oder eine Zimmernummer. Vergleiche die Kandidaten der Zelle mit den Plätzen der Ziffer, auf die sie zeigt.
    .why = Die Ziffer der Zelle und der Platz der anderen Ziffer sind dieselbe Tatsache. Was das eine ausschließt, schließt auch das andere aus.
technique-outside-count = Randzählung
    .within = Randzählung
    .one = eine X-Summe oder ein Hochhaus-Hinweis
    .accusative = eine X-Summe oder einen Hochhaus-Hinweis
    .dative = einer X-Summe oder einem Hochhaus-Hinweis
    .look-for = eine X-Summe oder einen Hochhaus-Hinweis, der sehr klein oder sehr groß ist. Probiere jede Ziffer für die Zelle daneben.
    .why = Die erste Ziffer sagt, wie viele Zellen eine X-Summe bilden, also beginnt 8 mit 2 oder 3. Sind fünf Hochhäuser zu sehen, ist das erste höchstens 5, denn vier höhere müssen folgen.
technique-circle-count = Kreiszählung
    .within = Kreiszählung
    .one = eine Zählung der Kreise
    .accusative = eine Zählung der Kreise
    .dative = einer Zählung der Kreise
    .look-for = die Anzahl der Zählkreise, und für jede hohe Ziffer, wie viele Zeilen, Spalten und Blöcke einen Kreis für sie haben.
    .why = Eine eingekreiste 7 braucht sieben Kreise in verschiedenen Zeilen, Spalten und Blöcken. Jede benutzte Ziffer bringt so viele Kreise mit, also ergeben die verschiedenen Ziffern zusammen die Anzahl der Kreise.
