# German. This translation is model-written, and no native speaker has reviewed it.
#
# Glossary
#   grid = Gitter, puzzle = Rätsel, cell = Zelle, digit = Ziffer, given = Vorgabe, place = Platz
#   row = Zeile, column = Spalte, box = Block, region = Region, house = Einheit
#   line (row or column) = Reihe, line (drawn) = Linie, cage = Käfig, clue = Bedingung
#   candidate = Kandidat, pencil marks = Notizen, cell mark = Zellnotiz, box mark = Blocknotiz
#   goes (is removed) = entfällt, cannot be filled = geht nicht auf, sees = sieht
#   single = Einer, naked = nackt, hidden = versteckt, set = Menge, almost locked set = ALS
#   fin = Flosse, base = Basis, cover = Deckeinheit, pivot = Angelpunkt, wing or pincer = Flügel
#   strong or weak link = starke or schwache Verbindung, chain = Kette, loop = Schleife
#   guardian = Wächter, target = Zielzelle, extra = Zusatzkandidat, supposition = Annahme
#   hint = Tipp, note = Hinweis, drill = Übung, cost = Aufwand, effort = Zeitbedarf, bottleneck = Engpass
#
# Forms
#   Houses and clues: the value is nominative, and `.dative` follows "in", "von", "aus" and "mit".
#   Facts: the value is a main clause, `.inverted` has its verb first ("Also ist …"), and `.sub` has it last.
#   Techniques: `.one`, `.accusative` and `.dative` name one step, with the indefinite article.

language-name = Deutsch

between-sentences = { " " }
between-items = { ", " }
between-clauses = { "; " }
before-last-and = { " und " }
before-last-or = { " oder " }

number = { $count ->
    [0] keine
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
  }

## Houses

row = Zeile { $number }
    .kind = Zeile
    .inside = in der Zeile
column = Spalte { $number }
    .kind = Spalte
    .inside = in der Spalte
box = Block { $number }
    .kind = Block
    .inside = im Block
region = Region { $number }
    .kind = Region
    .inside = in der Region
diagonal = { $number ->
    [1] die fallende Diagonale
   *[2] die steigende Diagonale
  }
    .dative = { $number ->
        [1] der fallenden Diagonale
       *[2] der steigenden Diagonale
      }
window = { $number ->
    [5] das versteckte Fenster von r1c1
    [6] das versteckte Fenster von r1c2
    [7] das versteckte Fenster von r1c6
    [8] das versteckte Fenster von r2c1
    [9] das versteckte Fenster von r6c1
   *[shown] Fenster { $number }
  }
    .dative = { $number ->
        [5] dem versteckten Fenster von r1c1
        [6] dem versteckten Fenster von r1c2
        [7] dem versteckten Fenster von r1c6
        [8] dem versteckten Fenster von r2c1
        [9] dem versteckten Fenster von r6c1
       *[shown] Fenster { $number }
      }
group = die Gruppe der { $number }. Zellen aller Blöcke
    .dative = der Gruppe der { $number }. Zellen aller Blöcke
extra-region = Zusatzregion { $number }
regions = die Regionen { $numbers }
    .dative = den Regionen { $numbers }
rows = die Zeilen { $numbers }
    .dative = den Zeilen { $numbers }
columns = die Spalten { $numbers }
    .dative = den Spalten { $numbers }
boxes = die Blöcke { $numbers }
    .dative = den Blöcken { $numbers }

## Facts

digit-in-cell = { $digit } in { $cell }
    .definite = die { $digit } in { $cell }
    .dative = der { $digit } in { $cell }
fact-is = { $cell } ist eine { $digit }
    .inverted = ist { $cell } eine { $digit }
    .sub = { $cell } eine { $digit } ist
fact-is-not = { $cell } ist keine { $digit }
    .inverted = ist { $cell } keine { $digit }
    .sub = { $cell } keine { $digit } ist
fact-is-in = { $digit } steht in { $cells-or }
    .inverted = steht die { $digit } in { $cells-or }
    .sub = die { $digit } in { $cells-or } steht
fact-is-not-in = { $digit } steht nicht in { $cells-or }
    .inverted = steht die { $digit } nicht in { $cells-or }
    .sub = die { $digit } nicht in { $cells-or } steht
fact-is-one-of = { $cell } ist eine { $digits-or }
    .inverted = ist { $cell } eine { $digits-or }
    .sub = { $cell } eine { $digits-or } ist
fact-is-none-of = { $cell } ist { $digits-count ->
    [one] keine { $digits }
   *[other] keine der Ziffern { $digits }
  }
    .inverted = ist { $cell } { $digits-count ->
        [one] keine { $digits }
       *[other] keine der Ziffern { $digits }
      }
    .sub = { $cell } { $digits-count ->
        [one] keine { $digits }
       *[other] keine der Ziffern { $digits }
      } ist
fact-sees = { $cell } sieht { $other }
fact-no-candidate = { $cell } hat keinen Kandidaten mehr
    .inverted = hat { $cell } keinen Kandidaten mehr
fact-no-place = { $house } hat keinen Platz mehr für die { $digit }
    .inverted = bleibt in { $house-dative } kein Platz für die { $digit }

fact-goes = { $digits } { $digits-count ->
    [one] entfällt
   *[other] entfallen
  } in { $cells }{ $others-count ->
    [0] { "" }
   *[other] ; ebenso { $others-clauses }
  }
    .inverted = { $digits-count ->
        [one] entfällt die
       *[other] entfallen
      } { $digits } in { $cells }{ $others-count ->
        [0] { "" }
       *[other] ; ebenso { $others-clauses-definite }
      }
    .sub = { $digits-count ->
        [one] die { $digits } in { $cells } entfällt
       *[other] { $digits } in { $cells } entfallen
      }{ $others-count ->
        [0] { "" }
       *[other] { " " }(ebenso { $others-clauses-definite })
      }
digits-from-cells = { $digits } in { $cells }
    .definite = { $digits-count ->
        [one] die { $digits }
       *[other] { $digits }
      } in { $cells }
digits-in-cell = { $digits } in { $cell }
