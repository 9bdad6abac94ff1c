split-cell = { $cell } ist eine { $digits-or }.
split-house = In { $house-dative } steht die { $digit } in { $cells-or }.
split-fact = Entweder { $fact-inverted } oder nicht.
split-guardians = Probiere jeden Wächter aus.
split-exocet = Die Zielzellen des Exocets wiederholen seine Basis, also gilt: { $facts-or }.
suppose = Angenommen, { $fact }.
so-in-every-case = In jedem Fall { $fact-inverted }.
but = Doch dann { $absurd-inverted }.
then = Dann { $lost-inverted }.
then-last-candidate = Dann { $lost-inverted }, also eine { $digit }.
then-last-place = Dann { $lost-inverted }, also { $fact-inverted } (letzter Platz in { $house-dative }).
then-absurd = Dann { $lost-inverted }, also { $absurd-inverted }.
already-single = Als Einer steht schon fest: { $fact }.
now-last-guardian = Nun gilt: { $facts }. Also { $fact-inverted }, der letzte Wächter des Tridagons.
now-repeated = Nun gilt: { $facts }. Also { $fact-inverted }, denn die Zielzellen des Exocets wiederholen seine Basis.
now-absurd = Nun gilt: { $facts }. Also { $absurd-inverted }.
now-naked-set = Nun enthalten { $cells } nur noch { $digits }, also { $result-inverted }.
now-hidden-set = Nun passen { $digits } in { $houses-dative } nur noch in { $cells }, also { $result-inverted }.
now-confined = Nun passt die { $digits } in { $bases-dative } nur noch in { $covers }, also { $result-inverted }.
now-pattern = Nun gibt es { $technique-accusative }. { $text }

because-filled = { $what } (mit { $digit } belegt)
    .inverted = { $what-inverted } (mit { $digit } belegt)
because-sees = { $what } (sieht { $cell })
    .inverted = { $what-inverted } (sieht { $cell })
because-exocet = { $what } (wegen des Exocets, mit { $cell })
    .inverted = { $what-inverted } (wegen des Exocets, mit { $cell })
because-needed = { $what } ({ $cell } hält die { $digit } aus der Basis heraus, die dann die { $needed } braucht)
    .inverted = { $what-inverted } ({ $cell } hält die { $digit } aus der Basis heraus, die dann die { $needed } braucht)
because-incompatible = { $what } (unvereinbar mit { $rival-dative })
    .inverted = { $what-inverted } (unvereinbar mit { $rival-dative })

fact-two-digits = { $cell } wäre zugleich { $digits }
    .inverted = wäre { $cell } zugleich { $digits }
fact-twice = { $house } hätte die { $digit } zweimal, in { $cells }
    .inverted = stünde die { $digit } zweimal in { $house-dative }, nämlich in { $cells }
fact-left-with = { $cell } ist keine { $digits-or }, sondern eine { $digit }
    .inverted = ist { $cell } keine { $digits-or }, sondern eine { $digit }
fact-no-guardian = das Tridagon hat keinen Wächter mehr
    .inverted = hat das Tridagon keinen Wächter mehr
fact-not-repeated = die Zielzellen des Exocets können seine Basis nicht wiederholen
    .inverted = können die Zielzellen des Exocets seine Basis nicht wiederholen
fact-against-exocet = das Exocet erlaubt nicht zugleich { $candidates-definite }
    .inverted = wären { $candidates-definite } beide wahr, was das Exocet nicht erlaubt
fact-both-ways = { $cell } wäre zugleich eine { $digit } und keine
    .inverted = wäre { $cell } zugleich eine { $digit } und keine

summary-absurd = Nach { $count } { $count ->
    [one] Folgerung
   *[other] Folgerungen
  }{ $nested ->
    [0] { "" }
    [one] { " " }(davon 1 mit eigener Annahme)
   *[other] { " " }(davon { $nested } mit eigenen Annahmen)
  } { $absurd-inverted }.
summary-cases = Alle Fälle führen über { $count } { $count ->
    [one] Folgerung
   *[other] Folgerungen
  }{ $nested ->
    [0] { "" }
    [one] { " " }(davon 1 mit eigener Annahme)
   *[other] { " " }(davon { $nested } mit eigenen Annahmen)
  } zum selben Ergebnis: { $result }.

template = Die { $digit } muss { $count }-mal vorkommen, einmal in jeder Zeile, jeder Spalte und jedem Block.
template-beside-others = Die { $digit } muss { $count }-mal vorkommen, einmal in jeder Zeile, jeder Spalte und jedem Block, und zwar in Zellen, die keine andere Ziffer braucht.
template-summary = Keine solche Verteilung nutzt { $cells-or }.
