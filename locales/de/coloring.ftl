coloring = Wo die { $digit } in einer Einheit nur zwei Plätze hat, färbe diese gegensätzlich.
coloring-first-web = So erhältst du Farbe A für { $first } und Farbe B für { $second }.
coloring-second-web = Ein zweites Netz ergibt Farbe C für { $first } und Farbe D für { $second }.
coloring-why = { $webs ->
    [one] Die { $digit } steht
   *[other] In jedem Netz steht die { $digit }
  } in allen Zellen der einen Farbe und in keiner der Gegenfarbe.
coloring-trap = { $victims } { $victims-count ->
    [one] sieht
   *[other] sehen
  } beide Farben.
coloring-wrap = { $clash }, und beide haben Farbe A. Damit ist A falsch.
coloring-two-webs-clash = { $clash }, also sind A und C nicht beide wahr: B oder D ist wahr.
coloring-two-webs-trap = { $victims } { $victims-count ->
    [one] sieht
   *[other] sehen
  } sowohl B als auch D.
coloring-two-webs-wrap = A trifft auf C und auf D ({ $clash }, und { $other_clash }). Damit ist A falsch.

medusa = Wo eine Zelle nur zwei Kandidaten hat oder eine Ziffer nur zwei Plätze in einer Einheit, färbe diese gegensätzlich. So erhältst du Farbe A für { $first } und Farbe B für { $second }. Eine Farbe ist überall wahr, die andere überall falsch.
medusa-trap = Nun verträgt sich { $victim-definite } weder mit { $a-dative } (A) noch mit { $b-dative } (B).
medusa-clash = Doch { $one-definite } und { $other-definite } haben beide Farbe A und können nicht beide wahr sein, also ist A falsch.
medusa-empties = Mit Farbe A bliebe für { $cell } kein Kandidat, also ist A falsch.
