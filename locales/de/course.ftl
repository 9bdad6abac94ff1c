course-variants = Varianten
    .about = Für Chaos-Sudokus, Killer und andere Rätsel mit Zusatzregeln. Nimm sie dir vor, sobald dir eines begegnet.
course-chapter = { $tier ->
    [singles] Einer
    [basics] Grundlagen
    [patterns] Muster
    [chains] Ketten
    [grouped-chains] Ketten aus Mengen und Gruppen
   *[forcing-chains] Forcing Chains
  }
    .about = { $tier ->
        [singles] Setze Ziffern auf einen Blick, ganz ohne Notizen.
        [basics] Streiche Kandidaten in ein oder zwei Einheiten. Das löst die meisten Zeitungsrätsel.
        [patterns] Formen, die sich über das Gitter ziehen: Fische, Wings, Rechtecke und Farben.
        [chains] Folge starken und schwachen Verbindungen, so weit sie führen.
        [grouped-chains] Lass mehrere Zellen als ein Kettenglied wirken.
       *[forcing-chains] Nimm etwas an und verfolge alles, was daraus folgt. Nur für die schwersten Rätsel.
      }

page-learn-title = Sudoku lernen
page-learn-tab = { $title } – stepdoku
page-learn-pages = Seiten
page-learn-course = Kurs
page-learn-glossary = Glossar
page-learn-play = Spielen
page-learn-welcome = Eine Technik nach der anderen: erst eine kurze Lektion, dann Übungen. Löse { $goal } ohne Hilfe, und die Tipps in deinen Spielen setzen diese Technik voraus.
page-learn-start = Beginne mit: { $name }
page-learn-continue = Weiter mit: { $name }
page-learn-count = { $known } von { $all } gelernt
page-learn-learned = Gelernt
page-learn-score = { $right } von { $goal } Übungen richtig
page-learn-know-chapter = Die kenne ich alle
page-learn-know = Diese Technik kenne ich
page-learn-look-for = Suche
page-learn-why = Warum das funktioniert:
page-learn-also-called = Auch genannt: { $names }
page-learn-example = Ein Beispiel
page-learn-practice = Üben
page-learn-neighbors = Weitere Lektionen
page-learn-previous = ← { $name }
page-learn-following = { $name } →
page-learn-open-lesson = Lektion und Übungen
page-learn-unknown = Diese Lektion gibt es nicht. Hier sind alle Lektionen.
page-learn-failed = Das ließ sich nicht laden. Besteht die Verbindung noch?
page-learn-retry = Noch mal
page-learn-unsaved = Dieser Browser kann nicht speichern. Dein Fortschritt geht verloren, wenn du die Seite verlässt.

## A drill

page-learn-lesson = Lektion
page-learn-grid = Das Gitter der Übung
page-learn-cell-removed = Du streichst { $digits }.
page-learn-cell-placed = Du setzt { $digits }.
page-learn-mode = Was eine Ziffer bewirkt
page-learn-remove = Streichen
page-learn-place = Setzen
page-learn-highlight = Zeigen
page-learn-digits = Ziffern
page-learn-how = Wähle eine Zelle, dann eine Ziffer. Wähle die Ziffer noch einmal, um sie zurückzunehmen.
page-learn-no-candidate = { $cell } hat keinen Kandidaten { $digit }.
page-learn-check = Prüfen
page-learn-checking = Prüfe…
page-learn-hint = Tipp
page-learn-show = Auflösen
page-learn-right = Richtig!
page-learn-right-helped = Richtig! Versuch die nächste ohne Hilfe.
page-learn-mastered = Richtig! Diese Technik hast du gelernt.
page-learn-shown = So geht es. Versuch die nächste selbst.
page-learn-again = Neue Übung
page-learn-next-lesson = Weiter: { $name }

drill-place = Finde { $technique-accusative } und setze die Ziffer.
drill-remove = Finde { $technique-accusative } und markiere, was dadurch entfällt.
drill-incomplete = { $count ->
    [one] Bis hierher richtig. Dasselbe Muster streicht noch einen Kandidaten.
   *[other] Bis hierher richtig. Dasselbe Muster streicht noch { $count } Kandidaten.
  }
drill-also-places = Bis hierher richtig. Setze jetzt die Ziffer.
drill-clash = { $cell } kann keine { $digit } sein: Die Zelle sieht die { $digit } in { $peer }.
drill-wrong-digit = { $cell } ist keine { $digit }. Die Ziffer passt dort zwar vorerst, doch das genügt nicht. Suche { $technique-accusative }: Dort bleibt keine andere Wahl.
drill-part-of-pattern = Die { $digit } in { $cell } gehört zum Muster und muss bleiben. Suche, was das Muster ausschließt.
drill-true-digit = Die { $digit } in { $cell } muss bleiben: Sie steht dort in der Lösung, also kann kein Muster sie streichen.
drill-other-technique = Es stimmt, dass { $fact-sub }, aber um das zu zeigen, braucht man { $other-accusative }. Suche { $technique-accusative }.
drill-unproved = Es stimmt zwar, dass { $fact-sub }, aber der Löser kann das hier nicht aus { $technique-dative } folgern.

## The glossary

term-house = Einheit
    .forms = Einheit, Einheiten
    .meaning = Eine Zeile, eine Spalte oder ein Block: neun Zellen, die jede Ziffer einmal enthalten.
term-box = Block
    .forms = Blöcke, Blöcken
    .meaning = Eines der neun Quadrate aus drei mal drei Zellen. Sie sind in Leserichtung nummeriert, Block 5 ist also der mittlere.
term-line = Reihe
    .forms = Reihe, Reihen
    .meaning = Eine Zeile oder eine Spalte.
term-cell-name = r4c7
    .meaning = Die Zelle in Zeile 4 (r) und Spalte 7 (c). Zeilen zählt man von oben, Spalten von links.
term-given = Vorgabe
    .forms = Vorgabe, Vorgaben
    .meaning = Eine Ziffer, die von Anfang an im Rätsel steht.
term-candidate = Kandidat
    .forms = Kandidat, Kandidaten
    .meaning = Eine Ziffer, die in einer Zelle noch möglich ist. Die meisten Techniken streichen Kandidaten, bis ein Einer entsteht.
term-pencil-mark = Notiz
    .forms = Notiz, Notizen
    .meaning = Ein Kandidat, klein in seine Zelle geschrieben.
term-sees = Sehen
    .forms = sieht, einander sehen
    .meaning = Zwei Zellen sehen einander, wenn sie in derselben Einheit liegen. Sie können nicht dieselbe Ziffer enthalten.
term-single = Einer
    .forms = Einern, Versteckter Einer, Versteckten Einer, Nackter Einer, Nackten Einer
    .meaning = Eine Zelle mit nur noch einem Kandidaten oder eine Ziffer mit nur noch einem Platz in einer Einheit.
term-subset = Nackte und versteckte Teilmengen
    .forms = Teilmenge, Teilmengen, Nacktes Paar, Nacktes Tripel, Nacktes Quadrupel
    .meaning = Gleich viele Zellen einer Einheit wie Ziffern. Die Teilmenge ist nackt, wenn die Zellen keine anderen Kandidaten haben, und versteckt, wenn die Ziffern keine anderen Plätze haben.
term-bivalue = Zweiwertige Zelle
    .forms = zweiwertige, zweiwertigen
    .meaning = Eine Zelle mit genau zwei Kandidaten. Ist es nicht der eine, dann der andere.
term-fish = Fisch
    .forms = Fisch
    .meaning = Einige Einheiten, die Basis, deren Plätze für eine Ziffer alle in ebenso vielen anderen liegen, den Deckeinheiten. Im Rest der Deckeinheiten entfällt die Ziffer.
term-fin = Flosse
    .forms = Flosse, Flossen
    .meaning = Ein Kandidat in der Basis eines Fisches, der außerhalb der Deckeinheiten liegt. Entweder ist eine Flosse wahr, oder der Fisch gilt. Es entfällt also nur, was beide ausschließen.
term-pivot = Angelpunkt und Flügel
    .forms = Angelpunkt, Flügel, Flügeln
    .meaning = Die mittlere Zelle eines Wings und die beiden Zellen, die sie sieht. Was auch im Angelpunkt steht: Einer der Flügel enthält deren gemeinsame Ziffer.
term-strong-link = Starke Verbindung
    .forms = starke Verbindung, starke Verbindungen, starken Verbindung, starken Verbindungen
    .meaning = Zwei Kandidaten, von denen mindestens einer wahr ist, etwa die einzigen beiden Plätze einer Ziffer in einer Einheit. Sie wird als durchgezogene Linie gezeichnet.
term-weak-link = Schwache Verbindung
    .forms = schwache Verbindung, schwache Verbindungen, schwachen Verbindung, schwachen Verbindungen
    .meaning = Zwei Kandidaten, von denen höchstens einer wahr ist, etwa dieselbe Ziffer in zwei Zellen, die einander sehen. Sie wird als gestrichelte Linie gezeichnet.
term-chain = Kette
    .forms = Kette, Ketten
    .meaning = Starke und schwache Verbindungen im Wechsel, mit einer starken an jedem Ende. Eines der Enden ist wahr, also entfällt, was beide ausschließen.
term-loop = Schleife
    .forms = Schleife, Schleifen
    .meaning = Eine Kette, deren Enden ebenfalls verbunden sind. Jede ihrer schwachen Verbindungen wirkt dann wie eine starke.
term-group = Gruppe
    .forms = gruppierte, gruppierten
    .meaning = Zwei oder drei Plätze einer Ziffer im selben Block und in derselben Reihe, die zusammen ein Ende einer Verbindung bilden.
term-color = Farbe
    .forms = beiden Farben, beide Farben, Farbe A, Gegenfarbe, Gegenfarben
    .meaning = Eine der beiden Seiten eines Netzes aus starken Verbindungen. Alle Kandidaten der einen Farbe sind wahr, alle der anderen falsch.
term-als = Almost Locked Set (ALS)
    .forms = Almost Locked Set, Almost Locked Sets
    .meaning = Eine fast festgelegte Menge: Zellen einer Einheit, die zusammen einen Kandidaten mehr haben, als es Zellen sind. Entfällt eine Ziffer, müssen alle anderen dort stehen.
term-deadly-pattern = Tödliches Muster
    .forms = tödliches Muster, tödliche Muster
    .meaning = Zellen, deren Ziffern sich vertauschen ließen, ohne eine Regel zu verletzen. Ein eindeutiges Rätsel kann nicht so enden, es sei denn, eine der Zellen ist vorgegeben.
term-contradiction = Widerspruch
    .forms = Widerspruch
    .meaning = Eine Zelle ohne Kandidaten oder eine Einheit ohne Platz für eine Ziffer. Eine Annahme, die dazu führt, ist falsch.
