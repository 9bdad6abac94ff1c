already-full = Das Gitter ist schon voll, und alles stimmt.
solved-in = Gelöst in { $count } { $count ->
    [one] Schritt
   *[other] Schritten
  }, { $guesses ->
    [0] ohne zu raten
    [one] davon 1 geraten
   *[other] davon { $guesses } geraten
  }.
stuck-after = Nach { $count } { $count ->
    [one] Schritt
   *[other] Schritten
  } geht es bei { $open } { $open ->
    [one] freier Zelle
   *[other] freien Zellen
  } nicht weiter: Keine erlaubte Technik greift.
stopped-by-solutions = Abbruch nach { $count } { $count ->
    [one] Schritt
   *[other] Schritten
  } bei { $open } freien Zellen: Das Rätsel hat mehr als eine Lösung.
stopped-by-time = Abbruch nach { $count } { $count ->
    [one] Schritt
   *[other] Schritten
  } bei { $open } { $open ->
    [one] freier Zelle
   *[other] freien Zellen
  }: Die Zeit ist abgelaufen.
hardest-step = { $guesses ->
    [0] Am schwersten
   *[other] Die schwerste Folgerung
  } ist Schritt { $number }: { $technique-within } ({ $cost }).
used = Verwendet: { $uses-commas }.
uses-of = { $technique-within } x{ $count }

proper = Das Rätsel ist eindeutig: Es hat genau eine Lösung.
proper-by-marks = Das Rätsel ist eindeutig: Genau eine Lösung passt zu seinen Notizen, die hier als Vorgaben dienen.
digits-right = Die bisherigen Ziffern stimmen. { $open ->
    [one] 1 Zelle ist
   *[other] { $open } Zellen sind
  } noch frei.
digits-and-marks-right = Die bisherigen Ziffern und Notizen stimmen. { $open ->
    [one] 1 Zelle ist
   *[other] { $open } Zellen sind
  } noch frei.
solution-count = Es hat { $capped ->
    [yes] mehr als { $count }
   *[no] { $count }
  } { $count ->
    [one] Lösung
   *[other] Lösungen
  }.
givens = Es hat { $count } { $count ->
    [one] Vorgabe
   *[other] Vorgaben
  } und ist { $symmetries-count ->
    [0] nicht symmetrisch
   *[other] { $symmetries }
  }.
symmetry = { $id ->
    [rotational] punktsymmetrisch
    [quarter-turn] drehsymmetrisch um 90°
    [mirror] symmetrisch zur senkrechten Achse
    [flip] symmetrisch zur waagerechten Achse
    [diagonal] symmetrisch zur fallenden Diagonale
   *[anti-diagonal] symmetrisch zur steigenden Diagonale
  }
minimal = Es ist minimal: Jede Vorgabe wird gebraucht.
redundant = Jede dieser Vorgaben ist für sich allein entbehrlich: { $cells }.

note-box-marks = Hinweis: Die Notizen werden als Blocknotizen gelesen. Eine Ziffer, die in einem Block notiert ist, hat dort keinen anderen Platz.
note-mixed-marks = Hinweis: Manche Notizen scheinen Blocknotizen zu sein, andere die Kandidaten einer Zelle. Sie werden genutzt, soweit die Logik sie bestätigt.
note-cell-marks = Hinweis: Nur manche Zellen haben Notizen. Sie werden als die Kandidaten dieser Zellen gelesen.
note-partial-marks = Hinweis: Manche freien Zellen haben keine Notizen, daher werden alle als unvollständig ignoriert. --marks candidates oder --marks box legt fest, was sie bedeuten.
    .page = Hinweis: Manche freien Zellen haben keine Notizen, daher werden alle als unvollständig ignoriert.
note-marks-as-clues = Hinweis: Die Ziffern allein lassen mehrere Lösungen zu. Daher zählen die Notizen als Vorgaben, und Eindeutigkeitstechniken sind ausgeschaltet.
note-variant = Hinweis: Falls das eine Variante ist (Diagonal, Chaos, Killer …), fehlen in der Eingabe vielleicht ihre Regeln. --rules und --regions ergänzen sie.
    .page = Hinweis: Falls das eine Variante ist (Diagonal, Chaos, Killer …), fehlen in der Eingabe vielleicht ihre Regeln.
note-symbols = Hinweis: Weder 0 noch { $last } ist vorgegeben, die Zeichen können also bei 0 oder bei 1 beginnen. Gelesen werden sie als 1 bis { $last }. Hat dein Rätsel die 0, schreibe sie überall dort, wo { $last } steht.
note-doubts = Hinweis: { $cells } zeigt das Bild nicht deutlich, ein Fehler dort kann also ein Lesefehler sein. Zum Berichtigen wandle das Bild in json um und bearbeite das Ergebnis.
note-all-givens = Hinweis: Das Bild unterscheidet die Vorgaben nicht von deinen eigenen Ziffern, also gelten alle als Vorgaben.
    .page = Das Bild unterscheidet die Vorgaben nicht von deinen eigenen Ziffern, also gelten alle als Vorgaben.
note-misread = Hinweis: Die gelesenen Vorgaben haben keine eindeutige Lösung, vielleicht ist eine falsch gelesen. Speichere die Ausgabe von `convert --to json` und korrigiere sie dort.
note-guessing = Hinweis: --without verhindert das Raten nicht. Dafür gibt es --no-guess.
note-time-limit = Hinweis: Mit --time-limit läuft die Suche so lange weiter, wie es dieses Limit erlaubt.
warning-notes = Warnung: Deine Notizen sind falsch, ob als Kandidaten einer Zelle oder als Plätze einer Ziffer im Block gelesen. Sie werden daher ignoriert.
warning-false-steps = Warnung: Diese Schritte gehen von einem fehlerhaften Stand aus und können daher falsch sein.
note-more-solutions = Hinweis: { $stopped ->
    [yes] Die Zeit lief nach { $count } Lösungen ab, und es kann weitere geben.
   *[no] Es gibt mehr als diese { $count } Lösungen. --limit listet mehr.
  }
