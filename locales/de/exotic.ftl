msls = Betrachte die { $count } freien Zellen, in denen sich { $rows } mit { $columns-dative } kreuzen.
sk-loop = Die gefüllten Zellen { $pivots } sind die Angelpunkte. Die { $count } freien Zellen, die in ihren Blöcken neben ihnen liegen, bilden eine Schleife durch ihre Zeilen, Blöcke und Spalten.
locked-links = Alle ihre Kandidaten liegen in { $count } Verbindungen aus je einer Ziffer in einer Einheit: { $kinds-clauses }.
links-of-color = in Farbe { $color }: { $links-clauses }
link-digits = { $house } für { $digits }
locked-why = Eine Verbindung kann nur eine Zelle füllen. Die { $count } Zellen verbrauchen also alle Verbindungen, und für den Rest der jeweiligen Einheit bleibt nichts.
locked-twice = Auch darf keine Zelle zwei Verbindungen auf einmal verbrauchen, wie es bei { $candidates-dative } der Fall wäre.

## Tridagons

tridagon = Betrachte in { $boxes-dative } je drei Zellen auf einer Diagonale: { $diagonals-clauses }.
tridagon-diagonal = { $cells-commas }
tridagon-slopes = Über den Blockrand hinweg fortgesetzt, steigt die Diagonale in { $rising-dative } und fällt in { $falling-dative }.
tridagon-why = Enthielten alle zwölf nur { $digits }, gäbe jeder Block die zyklische Reihenfolge dieser Ziffern entlang der Zeilen oder Spalten an den nächsten weiter, und jede steigende Diagonale würde sie umkehren.
tridagon-absurd = Nach { $rising-count ->
    [one] einer Umkehrung
   *[other] { $rising-word } Umkehrungen
  } käme die Reihenfolge am Ende der Runde durch die vier Blöcke als ihr eigenes Gegenteil zurück.
tridagon-guardians = Das ist ein Tridagon, und es braucht einen Wächter, also eine andere Ziffer in einer seiner Zellen: { $guardians-count ->
    [one] Der einzige ist { $guardians-definite }.
   *[other] { $guardians-or }.
  }
clue-tridagon = Versuche, diese zwölf Zellen nur mit { $digits } zu füllen. Welcher andere Kandidat muss wahr sein?
tridagon-cited = Das Tridagon aus { $digits } in { $boxes-dative } braucht einen Wächter: { $guardians-or }.

## Exocets

exocet = Die Basis des Exocets, { $base }, enthält zwei der Ziffern { $digits }. Seine Zielzellen sind { $targets }.
exocet-covers = In { $boxes-dative } erreicht eine Ziffer der Basis { $lines } nur in einer Zielzelle. Außerhalb haben diese Querreihen { $covers-clauses }.
exocet-cover = { $houses-count ->
    [0] keinen Platz für { $digits-or }
   *[other] { $digits } nur in { $houses-dative }
  }
exocet-why = Drei Reihen brauchen eine Ziffer dreimal, zwei solche Deckeinheiten liefern sie aber nur zweimal. Also steht jede Ziffer der Basis auch in einer Zielzelle: Die Zielzellen wiederholen die Basis.
exocet-foreign = Für andere Ziffern ist dort kein Platz, also { $result-inverted }.
exocet-one-cover = Mit weniger als zwei Deckeinheiten bräuchte die { $digit } beide Zielzellen, also { $result-inverted }.
exocet-covered-line = Um beide Deckeinheiten zu nutzen, muss die { $digit } in { $line-dative } außerhalb der Zielzelle stehen, also { $result-inverted }.
exocet-not-in-mirror = Im Block der anderen Zielzelle bleibt der Ziffer aus { $target } nur ihr Spiegel, { $mirror-or }, also { $result-inverted }.
exocet-not-in-targets = Eine Ziffer, die in keiner Zielzelle vorkommt, steht auch nicht in der Basis, also { $result-inverted }.
exocet-mirrored = Die Ziffer aus { $target } muss in ihrem Spiegel wiederkehren, in { $mirror-or }. Dort kann nur { $cell } sie aufnehmen, also { $result-inverted }.
exocet-certain = Die Basis enthält sicher { $digits }. Eine solche Ziffer belegt ihre beiden Deckeinheiten auf den Querreihen und fehlt in allen Zellen, die die Basis oder beide Zielzellen sehen. Also { $result-inverted }.
exocet-bars = Eine solche Ziffer belegt außerdem ihre beiden Deckeinheiten auf den Querreihen. In deren Rest ist sie daher ausgeschlossen, ebenso in Zellen, die die Basis oder beide Zielzellen sehen.
exocet-cited = Die Zielzellen des Exocets, { $targets }, wiederholen seine Basis, { $base }, und eine Ziffer dort ist im Rest ihrer Deckeinheiten ausgeschlossen. Die Querreihen haben { $covers-clauses }.

double-exocet-second = Ein zweites Exocet hat die Basis { $base }, mit zwei der Ziffern { $digits }, und die Zielzellen { $targets }.
double-exocet-alike = Es hat dieselben Querreihen und Deckeinheiten.
double-exocet-apart = Da { $cells } die ganze Basis { $base } sehen, haben die beiden Basen keine Ziffer gemeinsam, und jede der Ziffern { $digits } steht in einer von ihnen.
double-exocet-barred = In welcher Basis die Ziffer auch steht: Sie belegt ihre beiden Deckeinheiten auf den Querreihen und fehlt in allen Zellen, die diese Basis oder deren beide Zielzellen sehen. Also { $result-inverted }.

incompatible = Die Basis ist nicht { $first } mit { $second }: Die beiden haben { $ways ->
    [0] keine Möglichkeit, sich { $lines } und die Zielzellen zu teilen.
    [one] nur eine Möglichkeit, sich { $lines } und die Zielzellen zu teilen, und die scheitert.
   *[other] { $ways } Möglichkeiten, sich { $lines } und die Zielzellen zu teilen, und jede scheitert.
  }
incompatible-rectangle = Mit der { $first } in { $one } und der { $second } in { $other } muss { $block } beide in { $line-dative } haben: Mit der Basis ergäbe das ein tödliches Muster.
incompatible-no-room = Mit der { $first } in { $one } und der { $second } in { $other } hat { $block } keinen Platz für beide.
incompatible-cited = Die Basis ist nicht { $pairs-or }.
incompatible-pair = { $first } mit { $second }

## Fireworks

firework = Außerhalb von { $block-dative } passen { $digits } in { $row-dative } nur in { $row_wing } und in { $column-dative } nur in { $column_wing }.
firework-why = Steht eine solche Ziffer in keinem dieser Flügel, haben beide Reihen sie in { $block-dative }, also in ihrem Schnittpunkt { $corner }. Somit füllen { $digits } die Zellen { $cells }.
firework-box = Keine von ihnen kann beide Flügel belegen, also steht jede in { $block-dative } auf einer der beiden Reihen.

## Lessons

technique-extended-rectangle = Erweitertes Rechteck
    .within = Erweitertes Rechteck
    .one = ein Erweitertes Rechteck
    .accusative = ein Erweitertes Rechteck
    .dative = einem Erweiterten Rechteck
    .look-for = sechs freie Zellen in zwei Zeilen, drei Spalten und drei Blöcken (oder zwei, wenn die Spalten im selben Blockstapel liegen), die nur drei Ziffern haben, bis auf Zusatzkandidaten in ein oder zwei Zellen. Zeilen und Spalten dürfen vertauscht sein.
    .why = Ohne Zusatzkandidaten enthielten beide Zeilen dort dieselben drei Ziffern und könnten sie tauschen, was eine zweite Lösung ergäbe. Also ist ein Zusatzkandidat wahr, und der Rest folgt wie beim Unique Rectangle.
    .also-called = Extended Rectangle, Extended Unique Rectangle, XUR.

technique-medusa = 3D-Medusa
    .within = 3D-Medusa
    .one = eine 3D-Medusa
    .accusative = eine 3D-Medusa
    .dative = einer 3D-Medusa
    .look-for = ein Netz aus Entweder-oder-Paaren über mehrere Ziffern: die einzigen beiden Kandidaten einer Zelle oder die einzigen beiden Plätze einer Ziffer in einer Einheit. Färbe die Enden jedes Paars gegensätzlich.
    .why = Eine Farbe ist überall wahr, die andere überall falsch. Ein Kandidat, der beiden Farben widerspricht, entfällt, ebenso eine Farbe, die sich selbst widerspricht oder eine Zelle leert.
    .also-called = 3D-Färben, 3D Coloring.

technique-firework = Feuerwerk
    .within = Feuerwerk
    .one = ein Feuerwerk
    .accusative = ein Feuerwerk
    .dative = einem Feuerwerk
    .look-for = eine Zeile und eine Spalte, die sich in einem Block kreuzen, und drei Ziffern, die außerhalb dieses Blocks nur in dieselbe Zelle der Zeile und dieselbe Zelle der Spalte passen.
    .why = Eine Ziffer, die in keinem dieser beiden Flügel steht, liegt für beide Reihen im Block, also in ihrem Schnittpunkt. Drei Ziffern brauchen dann diese drei Zellen, und alle anderen entfallen dort.
    .also-called = Firework, Triple Firework.

technique-tridagon = Tridagon
    .within = Tridagon
    .one = ein Tridagon
    .accusative = ein Tridagon
    .dative = einem Tridagon
    .look-for = drei Ziffern, die nur in einem Block vorgegeben sind. Finde in den vier Blöcken, die keine Reihe mit ihm teilen, je drei Zellen mit diesen Ziffern auf einer Diagonale, die sich über den Blockrand fortsetzen darf. Eine oder drei der Diagonalen müssen steigen.
    .why = Benachbarte Blöcke enthalten die Ziffern in derselben zyklischen Reihenfolge, und jede steigende Diagonale kehrt sie um. Mit diesen Ziffern allein lassen sich die zwölf Zellen also nicht füllen. Einer ihrer anderen Kandidaten, die Wächter heißen, ist wahr. Ein einzelner Wächter wird gesetzt, mehrere dienen in Ketten als starke Verbindung.
    .also-called = Thors Hammer, Trivalue Oddagon.

technique-sk-loop = SK-Schleife
    .within = SK-Schleife
    .one = eine SK-Schleife
    .accusative = eine SK-Schleife
    .dative = einer SK-Schleife
    .look-for = vier gefüllte Zellen, die ein Rechteck in vier Blöcken bilden, mit freien Zellen daneben in beiden Richtungen. Ordne entlang dieser Schleife jeder Zeile, jedem Block und jeder Spalte etwa zwei Ziffern zu, sodass jeder Kandidat zu einer Einheit seiner Zelle gehört.
    .why = Gibt es so viele solche Verbindungen wie freie Zellen in der Schleife, verbrauchen die Zellen sie alle, und die Ziffern jeder Einheit entfallen in deren Rest.
    .also-called = SK Loop, Domino Loop.

technique-double-exocet = Doppeltes Exocet
    .within = Doppeltes Exocet
    .one = ein Doppeltes Exocet
    .accusative = ein Doppeltes Exocet
    .dative = einem Doppelten Exocet
    .look-for = zwei Junior-Exocets in einem Blockband mit denselben vier Ziffern, bei denen die Basis oder beide Zielzellen des einen die ganze Basis des anderen sehen.
    .why = Die Basen haben keine Ziffer gemeinsam, also steht jede der vier in einer von ihnen. Sie verbraucht dann ihre beiden Deckeinheiten und entfällt in jeder Zelle, die beide Basen oder alle Zielzellen sieht.
    .also-called = Double Exocet, JE4.

technique-junior-exocet = Junior-Exocet
    .within = Junior-Exocet
    .one = ein Junior-Exocet
    .accusative = ein Junior-Exocet
    .dative = einem Junior-Exocet
    .look-for = eine Basis aus zwei Zellen in derselben Zeile und demselben Block mit drei oder vier Ziffern, dazu je eine Zielzelle in den anderen Blöcken des Blockbands. Die Spalten der Zielzellen und die dritte Spalte des Blocks dürfen im Band keinen weiteren Platz für die Ziffern der Basis haben, und außerhalb muss jede dieser Ziffern auf zwei Zeilen beschränkt sein. Zeilen und Spalten dürfen vertauscht sein.
    .why = Die drei Spalten brauchen eine Ziffer der Basis dreimal, die zwei Zeilen liefern sie aber nur zweimal, also steht sie in einer Zielzelle. Die Zielzellen enthalten daher dieselben zwei Ziffern wie die Basis und verlieren alle anderen. Auch Ketten können das nutzen, ebenso die Ziffernpaare, die sich die Spalten nicht teilen können.
    .also-called = Exocet, JE2.

technique-msls = Multi-Sector Locked Set
    .within = Multi-Sector Locked Set
    .one = ein Multi-Sector Locked Set
    .accusative = ein Multi-Sector Locked Set
    .dative = einem Multi-Sector Locked Set
    .look-for = etwa vier Zeilen und vier Spalten, die sich in freien Zellen kreuzen, wobei die Vorgaben der Zeilen aus einer Ziffernmenge stammen und die der Spalten aus der anderen. Zähle, wie viele Verbindungen (je eine Ziffer in einer Einheit) nötig sind, um alle Kandidaten dieser Zellen zu erfassen.
    .why = Eine Verbindung füllt nur eine Zelle. Bei ebenso vielen Verbindungen wie Zellen wird jede innerhalb der Menge gebraucht, und ihre Ziffer entfällt im Rest ihrer Einheit. Von den Ziffern her gezählt ist dasselbe Muster ein Multi-Fisch.
    .also-called = MSLS, Multi-Fisch.
