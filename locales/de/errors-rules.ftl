clue-foreign-field = nimmt kein `{ $field }`
clue-cell-count = braucht { $exact ->
    [yes] { $most }
   *[no] { $least } bis { $most }
  } Zellen, hat aber { $count }
clue-off-board = enthält { $outside }, was außerhalb des { $size }x{ $size }-Gitters liegt
clue-cell-twice = enthält { $twice } zweimal
clue-cannot-make = kann nicht { $sum } ergeben
clue-unfillable = lässt sich mit keinen Ziffern füllen
clue-circle-on-shaft = hat den Kreis auf dem eigenen Schaft
clue-needs-digits = braucht in `digits` ein bis vier Ziffern von 1 bis { $size }
clue-needs-line = braucht eine ganze Zeile oder Spalte, der Reihe nach
clue-beside-itself = hat { $cell } neben sich selbst
regions-size = Die Regionen gehören zu einem { $own }x{ $own }-Gitter, die Größe ist aber { $size }
needs-regions = Ein { $size }x{ $size }-Gitter hat keine üblichen Blöcke, daher brauchen seine Regeln `regions`
    .page = Ein { $size }x{ $size }-Gitter hat keine üblichen Blöcke. Zeichne seine Regionen
too-many-clues = Die Regeln haben { $count } Bedingungen, die Grenze ist { $most }
clue-needs-nine = braucht ein 9x9-Gitter
clue-needs-small = braucht ein Gitter von höchstens 9x9. Größere erlauben Regionen, Diagonalen, disjunkte Gruppen, Anti-Springer und Anti-König
clue-needs-boxes = braucht die üblichen Blöcke
clue-past-limit = überschreitet die Grenze von { $most } Zusatzregionen
clue-fault = Bedingung { $number } der Regeln, `{ $kind }`{ $first-count ->
    [0] { "" }
   *[other] { " " }bei { $first }
  }, { $fault }
    .page = { $clue } { $fault }
region-size = Die Region bei { $first } hat { $count } Zellen, braucht aber { $size }
map-size = Der Regionenplan hat { $count } Zellen, braucht aber eine für jede Zelle eines Gitters von 4x4 bis 9x9
rule-unsupported = Die Regel `{ $kind }` wird nicht unterstützt
clue-needs-field = braucht `{ $field }`
clue-field-range = braucht für `{ $field }` einen Wert von 1 bis { $most }
clue-needs-which = braucht { $known-or } für `which`
clue-needs-allowed = braucht 1 bis { $most } Listen in `allowed`, jede mit einer Ziffer von 1 bis { $size } für jede Zelle
clue-needs-groups = braucht 2 bis { $most } `groups` mit 1 bis { $longest } Zellen
clue-needs-thirds = braucht ein Feld, dessen Ziffern sich dritteln lassen
