sign-candidates = Kandidaten
sign-place = ein Platz für die { $digit }
sign-listed = ihre Kandidaten stehen oben
sign-set = in Menge a
sign-entered = eingetragen, nicht vorgegeben
sign-doubt = unsicher
picture-read = So wurde das Bild gelesen:
sign-house = in einer betrachteten Einheit
sign-cell = hier hinsehen

step-title = { $technique }{ $guess ->
    [yes] .
   *[no] { " " }({ $cost }).
  }
step-cut = (--full zeigt alle { $lines } Zeilen.)
forum-signs = In einem Netz markiert * eine Aussage, die ein späteres Glied wieder nutzt, und ein Knoten nennt auch, was frühere Glieder gestrichen haben. Nach ; geht es von einer früheren Aussage aus weiter, || beginnt einen neuen Zweig, [ ] ist ein Schritt innerhalb der Annahme, und { "{}" } ist eine Zelle oder Einheit, für die nichts mehr bleibt.
step-notation = Notation: { $notation }
singles-run = Einer.
brief-full-house = letzte Zelle in { $house-dative }
brief-hidden-single = einziger Platz in { $house-dative }
brief-naked-single = letzter Kandidat

more-hint = Mit --level { $level } siehst du { $level ->
    [2] die Technik
    [3] das Muster
   *[4] die Antwort
  }.
more-mistake = Mit --level { $level } siehst du { $level ->
    [2] den Block
    [3] die Stelle
   *[4] die Ziffer
  }.
more-steps = Mit --step { $next } bekommst du einen Tipp zum nächsten Schritt, mit --apply { $number } den Stand nach diesem.
more-lesson = Zur Lektion: stepdoku techniques { $id }
hint-after-warning = Der Tipp, ohne diese Notizen:
hint-step = Schritt { $number } von { $count }.

head-fills = füllt
head-result = Ergebnis
steps-available = { $count ->
    [one] 1 möglicher Schritt.
   *[other] { $count } mögliche Schritte.
  }
steps-cut = Es gibt mehr als diese { $count }; erhöhe --limit, um sie zu sehen.
steps-meaning = „Füllt“ zählt die Zellen, die der Schritt und danach die Grundlagen füllen. --full schreibt die Schritte aus, und --apply N liefert den Stand nach einem davon.

puzzle-number = Rätsel { $number }
progress-working = in Arbeit
progress-done = { $count } Rätsel fertig
progress-made = { $done } von { $count } erstellt; { $tries } Gitter für das nächste probiert
gave-up = Bei Rätsel { $number } aufgegeben. { $why } Verlange weniger, oder erlaube mit --tries oder --time-limit mehr Arbeit.
unmet-wish = { $wish ->
    [clues] Es fand sich kein Rätsel mit dieser Zahl von Vorgaben.
    [techniques] Es fand sich kein Rätsel, das die erlaubten Techniken lösen.
    [needs] Es fand sich kein Rätsel, das diese Technik braucht.
    [level] Es fand sich kein Rätsel dieser Stufe.
    [minutes] Es fand sich kein Rätsel mit diesem Zeitbedarf.
    [se] Es fand sich kein Rätsel mit dieser SE-Wertung.
    [minimal] Es fand sich kein Rätsel, das zugleich minimal ist.
    [count] Es fanden sich keine weiteren verschiedenen Rätsel.
   *[rules] Es fand sich kein Rätsel mit diesen Regeln.
  }
rating-effort = { $level ->
    [easy] leicht
    [medium] mittel
    [hard] schwer
    [expert] Experte
   *[extreme] extrem
  }, { $minutes } Min.
rating-estimate = { $rating } (geschätzt)
format-drops = Warnung: Im Format { $format } geht Folgendes verloren: { $losses-clauses }. Das Format json behält alles.

named = { $name }: { $text }
verified = Geprüft: { $checked } { $checked ->
    [one] Beweis
   *[other] Beweise
  } und { $guesses } { $guesses ->
    [one] geratener Schritt
   *[other] geratene Schritte
  }{ $assumed ->
    [0] .
    [one] , ausgehend von 1 anfangs angenommenen Aussage.
   *[other] , ausgehend von { $assumed } anfangs angenommenen Aussagen.
  }
rejected = Abgelehnt bei Schritt { $step }: { $reason }.

cell-given = In { $cell } ist die { $digit } vorgegeben.
cell-entered = In { $cell } wurde die { $digit } eingetragen.
cell-open = { $cell } ist frei und { $digits-count ->
    [0] hat keinen Kandidaten mehr
   *[other] kann eine { $digits-or } sein
  }.
head-house = Einheit
head-place = Position, ab 0
head-others = andere Werte

head-id = ID
head-name = Name
head-family = Familie
lesson-facts = `{ $id }`, Familie `{ $family }`, Aufwand { $cost }
lesson-also-called = Auch genannt:
lesson-example = Beispiel

serving = Öffne diese Adresse im Browser. Strg+C beendet den Server.
