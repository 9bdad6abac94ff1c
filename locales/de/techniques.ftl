## Techniques and their lessons

technique-full-house = Full House
    .within = Full House
    .one = ein Full House
    .accusative = ein Full House
    .dative = einem Full House
    .look-for = eine Zeile, eine Spalte oder einen Block mit nur einer freien Zelle.
    .why = Jede Einheit enthält jede Ziffer einmal, also gehört die fehlende in die letzte freie Zelle.
    .also-called = Letzte Ziffer, Letzte freie Zelle, Volles Haus.

technique-hidden-single = Versteckter Einer
    .within = Versteckter Einer
    .one = ein Versteckter Einer
    .accusative = einen Versteckten Einer
    .dative = einem Versteckten Einer
    .look-for = eine Ziffer, die in einem Block, einer Zeile oder einer Spalte nur noch einen Platz hat. Wähle eine Ziffer und streiche in Gedanken die Zeilen und Spalten, in denen sie schon steht.
    .why = Irgendwo in der Einheit muss die Ziffer stehen, und anderswo ist kein Platz. Welche Kandidaten die Zelle sonst hat, spielt keine Rolle.
    .also-called = Hidden Single, Versteckter Single, Einziger Platz.

technique-direct-pointing = Direktes Pointing
    .within = Direktes Pointing
    .one = ein Direktes Pointing
    .accusative = ein Direktes Pointing
    .dative = einem Direkten Pointing
    .look-for = einen Block, in dem eine Ziffer nur in eine Reihe passt, sodass ihr in einem anderen Block dieser Reihe nur ein Platz bleibt.
    .why = Der erste Block belegt die Ziffer der Reihe, also muss der zweite seine außerhalb dieser Reihe haben. Nur die Ziffer wird eingetragen; Notizen sind nicht nötig.
    .also-called = Direct Pointing.

technique-direct-claiming = Direktes Claiming
    .within = Direktes Claiming
    .one = ein Direktes Claiming
    .accusative = ein Direktes Claiming
    .dative = einem Direkten Claiming
    .look-for = eine Reihe, in der eine Ziffer nur in einen Block passt, sodass ihr in einer parallelen Reihe durch diesen Block nur ein Platz bleibt.
    .why = Die erste Reihe belegt die Ziffer des Blocks, also muss die zweite ihre außerhalb dieses Blocks haben. Nur die Ziffer wird eingetragen; Notizen sind nicht nötig.
    .also-called = Direct Claiming.

technique-direct-hidden-pair = Direktes Verstecktes Paar
    .within = Direktes Verstecktes Paar
    .one = ein Direktes Verstecktes Paar
    .accusative = ein Direktes Verstecktes Paar
    .dative = einem Direkten Versteckten Paar
    .look-for = zwei Ziffern, die in einer Einheit nur in dieselben zwei Zellen passen, sodass einer dritten Ziffer dort nur ein Platz bleibt.
    .why = Die beiden Ziffern füllen diese Zellen, also muss die dritte anderswo stehen. Nur sie wird eingetragen.
    .also-called = Direct Hidden Pair.

technique-naked-single = Nackter Einer
    .within = Nackter Einer
    .one = ein Nackter Einer
    .accusative = einen Nackten Einer
    .dative = einem Nackten Einer
    .look-for = eine Zelle, die acht verschiedene Ziffern sieht oder nur noch eine Notiz hat.
    .why = Irgendeine Ziffer muss in der Zelle stehen, und nur eine ist noch möglich.
    .also-called = Naked Single, Nackter Single, Einziger Kandidat.

technique-direct-hidden-triple = Direktes Verstecktes Tripel
    .within = Direktes Verstecktes Tripel
    .one = ein Direktes Verstecktes Tripel
    .accusative = ein Direktes Verstecktes Tripel
    .dative = einem Direkten Versteckten Tripel
    .look-for = drei Ziffern, die in einer Einheit nur in dieselben drei Zellen passen, sodass einer vierten Ziffer dort nur ein Platz bleibt.
    .why = Die drei Ziffern füllen diese Zellen, also muss die vierte anderswo stehen. Nur sie wird eingetragen.
    .also-called = Direct Hidden Triple.

technique-pointing = Pointing
    .within = Pointing
    .one = ein Pointing-Muster
    .accusative = ein Pointing-Muster
    .dative = einem Pointing-Muster
    .look-for = einen Block, in dem alle Plätze einer Ziffer in einer Zeile oder einer Spalte liegen.
    .why = Der Block braucht die Ziffer, also steht sie dort in dieser Reihe. Eine Reihe enthält sie nur einmal, daher entfällt sie im Rest der Reihe.
    .also-called = Zeigendes Paar, Zeigender Dreier, Block-Reihe-Check, Pointing Pair, Locked Candidates Typ 1.

technique-claiming = Claiming
    .within = Claiming
    .one = ein Claiming-Muster
    .accusative = ein Claiming-Muster
    .dative = einem Claiming-Muster
    .look-for = eine Zeile oder Spalte, in der alle Plätze einer Ziffer in einem Block liegen.
    .why = Die Reihe braucht die Ziffer, also steht sie in diesem Block. Ein Block enthält sie nur einmal, daher entfällt sie im Rest des Blocks.
    .also-called = Reihe-Block-Check, Box-Line Reduction, Locked Candidates Typ 2.

technique-naked-pair = Nacktes Paar
    .within = Nacktes Paar
    .one = ein Nacktes Paar
    .accusative = ein Nacktes Paar
    .dative = einem Nackten Paar
    .look-for = zwei Zellen einer Einheit, die dieselben zwei Kandidaten haben und keine weiteren.
    .why = Die eine Zelle bekommt die eine Ziffer, die andere die andere. Keine dritte Zelle der Einheit kann also eine davon enthalten.
    .also-called = Nackter Zweier, Zwilling, Naked Pair, Locked Pair (wenn die Zellen Block und Reihe teilen).

technique-hidden-pair = Verstecktes Paar
    .within = Verstecktes Paar
    .one = ein Verstecktes Paar
    .accusative = ein Verstecktes Paar
    .dative = einem Versteckten Paar
    .look-for = zwei Ziffern, die in einer Einheit nur in dieselben zwei Zellen passen.
    .why = Jede der Ziffern braucht eine dieser Zellen, sodass dort kein Platz für andere Kandidaten bleibt.
    .also-called = Versteckter Zweier, Versteckter Zwilling, Hidden Pair.

technique-naked-triple = Nacktes Tripel
    .within = Nacktes Tripel
    .one = ein Nacktes Tripel
    .accusative = ein Nacktes Tripel
    .dative = einem Nackten Tripel
    .look-for = drei Zellen einer Einheit, die zusammen nur drei Kandidaten haben. Keine Zelle muss alle drei haben.
    .why = Drei Zellen brauchen drei verschiedene Ziffern, also alle. Im Rest der Einheit entfallen sie.
    .also-called = Nackter Dreier, Drilling, Naked Triple, Locked Triple (wenn die Zellen Block und Reihe teilen).

technique-hidden-triple = Verstecktes Tripel
    .within = Verstecktes Tripel
    .one = ein Verstecktes Tripel
    .accusative = ein Verstecktes Tripel
    .dative = einem Versteckten Tripel
    .look-for = drei Ziffern, die in einer Einheit nur in dieselben drei Zellen passen. Keine Ziffer muss in alle drei passen.
    .why = Drei Ziffern brauchen drei Zellen, sodass dort kein Platz für andere Kandidaten bleibt.
    .also-called = Versteckter Dreier, Versteckter Drilling, Hidden Triple.

technique-naked-quad = Nacktes Quadrupel
    .within = Nacktes Quadrupel
    .one = ein Nacktes Quadrupel
    .accusative = ein Nacktes Quadrupel
    .dative = einem Nackten Quadrupel
    .look-for = vier Zellen einer Einheit, die zusammen nur vier Kandidaten haben.
    .why = Vier Zellen brauchen vier verschiedene Ziffern, also alle. Im Rest der Einheit entfallen sie.
    .also-called = Nacktes Quartett, Naked Quad.

technique-hidden-quad = Verstecktes Quadrupel
    .within = Verstecktes Quadrupel
    .one = ein Verstecktes Quadrupel
    .accusative = ein Verstecktes Quadrupel
    .dative = einem Versteckten Quadrupel
    .look-for = vier Ziffern, die in einer Einheit nur in dieselben vier Zellen passen.
    .why = Vier Ziffern brauchen vier Zellen, sodass dort kein Platz für andere Kandidaten bleibt.
    .also-called = Verstecktes Quartett, Hidden Quad.
technique-large-naked-set = Große Nackte Teilmenge
    .within = Große Nackte Teilmenge
    .one = eine Große Nackte Teilmenge
    .accusative = eine Große Nackte Teilmenge
    .dative = einer Großen Nackten Teilmenge
    .look-for = fünf oder mehr Zellen einer Einheit, die zusammen nur ebenso viele Kandidaten haben. Das braucht ein Gitter über 9x9.
    .why = Die Zellen brauchen verschiedene Ziffern und verbrauchen sie also alle. Im Rest der Einheit entfallen sie.
    .also-called = Nacktes Quintupel, Nacktes Sextupel.
technique-large-hidden-set = Große Versteckte Teilmenge
    .within = Große Versteckte Teilmenge
    .one = eine Große Versteckte Teilmenge
    .accusative = eine Große Versteckte Teilmenge
    .dative = einer Großen Versteckten Teilmenge
    .look-for = fünf oder mehr Ziffern, die in einer Einheit nur in ebenso viele Zellen passen. Das braucht ein Gitter über 9x9.
    .why = Die Ziffern füllen diese Zellen und lassen dort keinen Platz für andere.
    .also-called = Verstecktes Quintupel, Verstecktes Sextupel.

technique-x-wing = X-Wing
    .within = X-Wing
    .one = ein X-Wing
    .accusative = einen X-Wing
    .dative = einem X-Wing
    .look-for = zwei Zeilen, in denen eine Ziffer nur in dieselben zwei Spalten passt, oder dasselbe mit vertauschten Zeilen und Spalten.
    .why = Jede Zeile setzt die Ziffer in eine der beiden Spalten, und sie können nicht dieselbe wählen. Damit sind beide Spalten versorgt, und in ihren anderen Zellen entfällt die Ziffer.
    .also-called = X-Flügel, Fisch der Größe 2.

technique-swordfish = Schwertfisch
    .within = Schwertfisch
    .one = ein Schwertfisch
    .accusative = einen Schwertfisch
    .dative = einem Schwertfisch
    .look-for = drei Zeilen, in denen eine Ziffer nur in dieselben drei Spalten passt, oder umgekehrt. Eine Zeile darf auch nur zwei davon nutzen.
    .why = Die drei Zeilen setzen die Ziffer in drei verschiedene Spalten. Damit sind alle drei versorgt, und in ihren anderen Zellen entfällt sie.
    .also-called = Swordfish, Fisch der Größe 3.

technique-skyscraper = Skyscraper
    .within = Skyscraper
    .one = ein Skyscraper
    .accusative = einen Skyscraper
    .dative = einem Skyscraper
    .look-for = zwei parallele Reihen mit je zwei Plätzen für eine Ziffer, von denen je einer auf gleicher Höhe liegt.
    .why = Die Enden auf gleicher Höhe können nicht beide die Ziffer enthalten, also steht sie in einem der beiden anderen. In einer Zelle, die diese beiden sieht, entfällt sie.
    .also-called = Wolkenkratzer.

technique-two-string-kite = Two-String Kite
    .within = Two-String Kite
    .one = ein Two-String Kite
    .accusative = einen Two-String Kite
    .dative = einem Two-String Kite
    .look-for = eine Zeile und eine Spalte mit je zwei Plätzen für eine Ziffer, von denen je einer im selben Block liegt.
    .why = Die Enden im Block können nicht beide die Ziffer enthalten, also steht sie in einem der beiden fernen Enden. In der Zelle, die diese beiden sieht, entfällt sie.
    .also-called = Drachen, Kite, 2-String Kite.

technique-turbot-fish = Turbot Fish
    .within = Turbot Fish
    .one = ein Turbot Fish
    .accusative = einen Turbot Fish
    .dative = einem Turbot Fish
    .look-for = zwei beliebige Einheiten mit je zwei Plätzen für eine Ziffer, wobei ein Ende der einen ein Ende der anderen sieht. Meist ist eine der Einheiten ein Block.
    .why = Die Enden, die einander sehen, können nicht beide die Ziffer enthalten, also steht sie in einem der beiden anderen. In einer Zelle, die diese beiden sieht, entfällt sie. Skyscraper und Kite sind Sonderfälle davon.
    .also-called = Steinbutt, Crane.

technique-xy-wing = XY-Wing
    .within = XY-Wing
    .one = ein XY-Wing
    .accusative = einen XY-Wing
    .dative = einem XY-Wing
    .look-for = eine Zelle mit den Kandidaten x und y, die eine Zelle mit x und z und eine weitere mit y und z sieht.
    .why = Welche Ziffer der Angelpunkt in der Mitte auch bekommt, sie zwingt einen der beiden Flügel zu z. Eine Zelle, die beide Flügel sieht, kann nicht z sein.
    .also-called = Y-Wing, XY-Flügel.

technique-empty-rectangle = Leeres Rechteck
    .within = Leeres Rechteck
    .one = ein Leeres Rechteck
    .accusative = ein Leeres Rechteck
    .dative = einem Leeren Rechteck
    .look-for = einen Block, in dem alle Plätze einer Ziffer auf einem Kreuz aus einer Zeile und einer Spalte liegen, und anderswo eine Reihe mit zwei Plätzen, von denen einer in Verlängerung dieses Kreuzes liegt.
    .why = Steht die Ziffer im nahen Ende der Reihe, drängt sie die des Blocks auf den anderen Arm des Kreuzes. Sonst steht sie im fernen Ende. Eine Zelle, die diesen Arm und das ferne Ende sieht, verliert sie so oder so.
    .also-called = Empty Rectangle.

technique-xyz-wing = XYZ-Wing
    .within = XYZ-Wing
    .one = ein XYZ-Wing
    .accusative = einen XYZ-Wing
    .dative = einem XYZ-Wing
    .look-for = eine Zelle mit den Kandidaten x, y und z, die eine Zelle mit x und z und eine weitere mit y und z sieht.
    .why = Der Angelpunkt in der Mitte ist selbst z oder zwingt einen Flügel zu z. Eine Zelle, die alle drei sieht, kann nicht z sein.
    .also-called = XYZ-Flügel.

technique-w-wing = W-Wing
    .within = W-Wing
    .one = ein W-Wing
    .accusative = einen W-Wing
    .dative = einem W-Wing
    .look-for = zwei Zellen mit denselben zwei Kandidaten x und z und eine Einheit, deren einzige zwei Plätze für x je eine davon sehen.
    .why = Wären beide Zellen x, hätte diese Einheit kein x. Also ist eine von ihnen z, und eine Zelle, die beide sieht, ist es nicht.
    .also-called = W-Flügel.

technique-finned-x-wing = X-Wing mit Flosse
    .within = X-Wing mit Flosse
    .one = ein X-Wing mit Flosse
    .accusative = einen X-Wing mit Flosse
    .dative = einem X-Wing mit Flosse
    .look-for = einen X-Wing, den ein oder zwei zusätzliche Plätze, die Flossen, im Block einer Ecke stören.
    .why = Entweder steht die Ziffer in einer Flosse, oder der X-Wing gilt. Was er streichen würde, entfällt also überall dort, wo die Zelle auch jede Flosse sieht.
    .also-called = Finned X-Wing.

technique-sashimi-x-wing = Sashimi-X-Wing
    .within = Sashimi-X-Wing
    .one = ein Sashimi-X-Wing
    .accusative = einen Sashimi-X-Wing
    .dative = einem Sashimi-X-Wing
    .look-for = einen X-Wing mit Flosse, dem die Ecke im Block der Flossen fehlt.
    .why = Entweder steht die Ziffer in einer Flosse, oder die zwei Reihen setzen sie in die zwei Querreihen. Eine Zelle darin, die jede Flosse sieht, verliert sie so oder so.

technique-unique-rectangle-1 = Unique Rectangle Typ 1
    .within = Unique Rectangle Typ 1
    .one = ein Unique Rectangle Typ 1
    .accusative = ein Unique Rectangle Typ 1
    .dative = einem Unique Rectangle Typ 1
    .look-for = vier Zellen in zwei Zeilen, zwei Spalten und zwei Blöcken, von denen drei nur dieselben zwei Kandidaten haben.
    .why = Enthielte auch die vierte einen davon, ließen sich die Ziffern der vier vertauschen: ein tödliches Muster mit zwei Lösungen. Also verliert die vierte beide. Das setzt voraus, dass das Rätsel eindeutig ist.
    .also-called = Eindeutiges Rechteck Typ 1, Verbotenes Rechteck Typ 1.

technique-unique-rectangle-2 = Unique Rectangle Typ 2
    .within = Unique Rectangle Typ 2
    .one = ein Unique Rectangle Typ 2
    .accusative = ein Unique Rectangle Typ 2
    .dative = einem Unique Rectangle Typ 2
    .look-for = ein Rechteck in zwei Blöcken auf einem Ziffernpaar, in dem zwei benachbarte Ecken denselben einzigen Zusatzkandidaten haben.
    .why = Eine dieser Ecken muss die Zusatzziffer bekommen, sonst wären die vier vertauschbar. In einer Zelle, die beide sieht, entfällt sie.
    .also-called = Eindeutiges Rechteck Typ 2, Verbotenes Rechteck Typ 2.

technique-unique-rectangle-4 = Unique Rectangle Typ 4
    .within = Unique Rectangle Typ 4
    .one = ein Unique Rectangle Typ 4
    .accusative = ein Unique Rectangle Typ 4
    .dative = einem Unique Rectangle Typ 4
    .look-for = ein Rechteck in zwei Blöcken auf einem Ziffernpaar, mit Zusatzkandidaten in zwei benachbarten Ecken, in deren Einheit eine Ziffer des Paars sonst nirgends passt.
    .why = Eine dieser Ecken bekommt diese Ziffer. Bekäme die andere die zweite Ziffer des Paars, wären die vier vertauschbar. Also verlieren beide die zweite Ziffer.
    .also-called = Eindeutiges Rechteck Typ 4, Verbotenes Rechteck Typ 4.

technique-unique-rectangle-3 = Unique Rectangle Typ 3
    .within = Unique Rectangle Typ 3
    .one = ein Unique Rectangle Typ 3
    .accusative = ein Unique Rectangle Typ 3
    .dative = einem Unique Rectangle Typ 3
    .look-for = ein Rechteck in zwei Blöcken auf einem Ziffernpaar, dessen Zusatzkandidaten in zwei benachbarten Ecken liegen und zu anderen Zellen ihrer Einheit passen.
    .why = Eine dieser Ecken muss eine Zusatzziffer bekommen. Zusammen wirken sie daher wie eine Zelle, die nur die Zusatzkandidaten hat, und diese kann zu einer nackten Teilmenge gehören.
    .also-called = Eindeutiges Rechteck Typ 3, Verbotenes Rechteck Typ 3.

technique-unique-rectangle-5 = Unique Rectangle Typ 5
    .within = Unique Rectangle Typ 5
    .one = ein Unique Rectangle Typ 5
    .accusative = ein Unique Rectangle Typ 5
    .dative = einem Unique Rectangle Typ 5
    .look-for = ein Rechteck in zwei Blöcken auf einem Ziffernpaar, mit demselben einzigen Zusatzkandidaten in zwei gegenüberliegenden Ecken oder in dreien.
    .why = Eine dieser Ecken muss die Zusatzziffer bekommen, sonst wären die vier vertauschbar. In einer Zelle, die sie alle sieht, entfällt sie.
    .also-called = Eindeutiges Rechteck Typ 5, Verbotenes Rechteck Typ 5.

technique-unique-rectangle-6 = Unique Rectangle Typ 6
    .within = Unique Rectangle Typ 6
    .one = ein Unique Rectangle Typ 6
    .accusative = ein Unique Rectangle Typ 6
    .dative = einem Unique Rectangle Typ 6
    .look-for = ein Rechteck in zwei Blöcken auf einem Ziffernpaar, mit Zusatzkandidaten in zwei gegenüberliegenden Ecken, auf dem eine Ziffer des Paars einen X-Wing bildet.
    .why = Diese Ziffer belegt eine Diagonale. Auf der mit den Zusatzkandidaten ließe sie nur das Paar übrig, und die vier wären vertauschbar. Also entfällt sie in diesen beiden Ecken.
    .also-called = Eindeutiges Rechteck Typ 6, Verbotenes Rechteck Typ 6.

technique-hidden-rectangle = Verstecktes Rechteck
    .within = Verstecktes Rechteck
    .one = ein Verstecktes Rechteck
    .accusative = ein Verstecktes Rechteck
    .dative = einem Versteckten Rechteck
    .look-for = ein Rechteck in zwei Blöcken mit einer Ecke, die nur das Paar hat, wobei eine Ziffer des Paars in Zeile und Spalte der Gegenecke nur ins Rechteck passt.
    .why = Bekäme die Gegenecke die andere Ziffer, stünde in ihren beiden Nachbarecken die erste, und die vier wären vertauschbar. Also verliert sie die andere Ziffer.
    .also-called = Hidden Rectangle, Hidden Unique Rectangle.

technique-avoidable-rectangle = Vermeidbares Rechteck
    .within = Vermeidbares Rechteck
    .one = ein Vermeidbares Rechteck
    .accusative = ein Vermeidbares Rechteck
    .dative = einem Vermeidbaren Rechteck
    .look-for = ein Rechteck in zwei Blöcken ohne Vorgabe, in dem du schon zwei oder drei Ecken mit denselben zwei Ziffern gefüllt hast.
    .why = Selbst eingetragene Ziffern ließen sich genauso vertauschen wie Kandidaten. Die freien Ecken dürfen das tödliche Muster also nicht vollenden.
    .also-called = Avoidable Rectangle.

technique-unique-loop = Eindeutige Schleife
    .within = Eindeutige Schleife
    .one = eine Eindeutige Schleife
    .accusative = eine Eindeutige Schleife
    .dative = einer Eindeutigen Schleife
    .look-for = sechs oder mehr Zellen auf einem Ziffernpaar, von denen in jeder berührten Einheit genau zwei liegen.
    .why = Ihre Ziffern ließen sich wie in einem Rechteck vertauschen, also bekommt eine von ihnen eine Zusatzziffer. Es gibt dieselben vier Auswege.
    .also-called = Unique Loop.

technique-remote-pair = Remote Pair
    .within = Remote Pair
    .one = ein Remote Pair
    .accusative = ein Remote Pair
    .dative = einem Remote Pair
    .look-for = vier oder mehr Zellen mit denselben zwei Kandidaten, von denen jede die nächste sieht.
    .why = Die Ziffern wechseln sich entlang der Kette ab. Bei einer geraden Zahl von Zellen sind die Enden verschieden, also verliert eine Zelle, die beide Enden sieht, beide Ziffern.
    .also-called = Entferntes Paar.

technique-jellyfish = Jellyfish
    .within = Jellyfish
    .one = ein Jellyfish
    .accusative = einen Jellyfish
    .dative = einem Jellyfish
    .look-for = vier Zeilen, in denen eine Ziffer nur in dieselben vier Spalten passt, oder umgekehrt.
    .why = Die vier Zeilen setzen die Ziffer in vier verschiedene Spalten. Damit sind alle vier versorgt, und in ihren anderen Zellen entfällt sie.
    .also-called = Qualle, Fisch der Größe 4.

technique-simple-coloring = Einfache Färbung
    .within = Einfache Färbung
    .one = eine Einfache Färbung
    .accusative = eine Einfache Färbung
    .dative = einer Einfachen Färbung
    .look-for = ein Netz von Einheiten mit je zwei Plätzen für eine Ziffer. Färbe die beiden Enden jeweils gegensätzlich.
    .why = Eine Farbe ist überall wahr, die andere überall falsch. Eine Zelle, die beide Farben sieht, verliert die Ziffer, und eine Farbe, die sich selbst sieht, ist die falsche.
    .also-called = Einfaches Färben, Simple Coloring, Simple Colors, Color Trap, Color Wrap.

technique-finned-swordfish = Schwertfisch mit Flosse
    .within = Schwertfisch mit Flosse
    .one = ein Schwertfisch mit Flosse
    .accusative = einen Schwertfisch mit Flosse
    .dative = einem Schwertfisch mit Flosse
    .look-for = einen Schwertfisch, den zusätzliche Plätze stören, die Flossen, die alle in einem Block liegen.
    .why = Entweder steht die Ziffer in einer Flosse, oder der Schwertfisch gilt. Was er streichen würde, entfällt also überall dort, wo die Zelle auch jede Flosse sieht.
    .also-called = Finned Swordfish.

technique-sashimi-swordfish = Sashimi-Schwertfisch
    .within = Sashimi-Schwertfisch
    .one = ein Sashimi-Schwertfisch
    .accusative = einen Sashimi-Schwertfisch
    .dative = einem Sashimi-Schwertfisch
    .look-for = einen Schwertfisch mit Flosse, in dem eine Reihe ohne die Flossen nur einen Platz hat.
    .why = Entweder steht die Ziffer in einer Flosse, oder die drei Reihen setzen sie in die drei Querreihen. Eine Zelle darin, die jede Flosse sieht, verliert sie so oder so.
    .also-called = Sashimi Swordfish.

technique-bug-plus-one = BUG+1
    .within = BUG+1
    .one = ein BUG+1
    .accusative = einen BUG+1
    .dative = einem BUG+1
    .look-for = ein Gitter, in dem alle freien Zellen bis auf eine zwei Kandidaten haben. Finde in dieser Zelle die Ziffer, die in ihren Einheiten drei Plätze hat.
    .why = Ohne diesen Kandidaten hätte jede Zelle und jede Ziffer zwei Möglichkeiten, und zu jeder Lösung gäbe es eine zweite. Ein eindeutiges Rätsel hat keine zweite, also ist dieser Kandidat wahr.
    .also-called = BUG Typ 1, Bivalue Universal Grave + 1.

technique-bug = BUG
    .within = BUG
    .one = ein BUG
    .accusative = einen BUG
    .dative = einem BUG
    .look-for = ein Gitter, in dem fast alle freien Zellen zwei Kandidaten haben und in dem ohne die Zusatzkandidaten jede Ziffer zwei Plätze in jeder Einheit hätte.
    .why = Ohne die Zusatzkandidaten gäbe es zu jeder Lösung eine zweite, also ist einer von ihnen wahr. Die Auswege sind dieselben wie bei den Rechtecken vom Typ 2, 3 und 4.
    .also-called = BUG Typ 2, BUG Typ 3, BUG Typ 4.

technique-multi-coloring = Mehrfachfärbung
    .within = Mehrfachfärbung
    .one = eine Mehrfachfärbung
    .accusative = eine Mehrfachfärbung
    .dative = einer Mehrfachfärbung
    .look-for = zwei getrennte gefärbte Netze einer Ziffer, bei denen eine Farbe des einen eine Farbe des anderen sieht.
    .why = Diese beiden Farben sind nicht beide wahr, also ist es eine ihrer Gegenfarben, und eine Zelle, die beide Gegenfarben sieht, verliert die Ziffer. Eine Farbe, die beide Farben des anderen Netzes sieht, ist falsch.
    .also-called = Multi-Coloring, Multi Colors, Color Wing.

technique-finned-jellyfish = Jellyfish mit Flosse
    .within = Jellyfish mit Flosse
    .one = ein Jellyfish mit Flosse
    .accusative = einen Jellyfish mit Flosse
    .dative = einem Jellyfish mit Flosse
    .look-for = einen Jellyfish, den zusätzliche Plätze stören, die Flossen, die alle in einem Block liegen.
    .why = Entweder steht die Ziffer in einer Flosse, oder der Jellyfish gilt. Was er streichen würde, entfällt also überall dort, wo die Zelle auch jede Flosse sieht.
    .also-called = Finned Jellyfish, Qualle mit Flosse.

technique-sashimi-jellyfish = Sashimi-Jellyfish
    .within = Sashimi-Jellyfish
    .one = ein Sashimi-Jellyfish
    .accusative = einen Sashimi-Jellyfish
    .dative = einem Sashimi-Jellyfish
    .look-for = einen Jellyfish mit Flosse, in dem eine Reihe ohne die Flossen nur einen Platz hat.
    .why = Entweder steht die Ziffer in einer Flosse, oder die vier Reihen setzen sie in die vier Querreihen. Eine Zelle darin, die jede Flosse sieht, verliert sie so oder so.
    .also-called = Sashimi-Qualle.
technique-large-fish = Großer Fisch
    .within = Großer Fisch
    .one = ein Großer Fisch
    .accusative = einen Großen Fisch
    .dative = einem Großen Fisch
    .look-for = fünf oder mehr Zeilen, in denen eine Ziffer nur in ebenso viele Spalten passt, oder umgekehrt. Das braucht ein Gitter über 9x9.
    .why = Die Zeilen setzen die Ziffer in verschiedene Spalten. Damit sind alle diese Spalten versorgt, und in ihren anderen Zellen entfällt sie.
    .also-called = Squirmbag, Whale, Leviathan.
technique-m-wing = M-Wing
    .within = M-Wing
    .one = ein M-Wing
    .accusative = einen M-Wing
    .dative = einem M-Wing
    .look-for = eine Zelle mit x und y. Sie sieht einen der zwei Plätze für y in einer Einheit, und der andere Platz ist einer von zweien für x in einer Einheit.
    .why = Ist die Zelle nicht x, ist sie y. Das setzt y auf den anderen Platz und damit x ans ferne Ende. Was die Zelle und dieses Ende sieht, ist nicht x.
    .also-called = M-Flügel.
technique-s-wing = S-Wing
    .within = S-Wing
    .one = ein S-Wing
    .accusative = einen S-Wing
    .dative = einem S-Wing
    .look-for = eine Zelle mit x und y, die einen von zwei Plätzen für x und einen von zweien für y sieht. Die beiden fernen Enden sehen einander.
    .why = Die Zelle drängt x oder y an das jeweilige ferne Ende. Also kann keines der Enden die Ziffer des anderen aufnehmen.
    .also-called = Split Wing.
technique-h-wing = H-Wing
    .within = H-Wing
    .one = ein H-Wing
    .accusative = einen H-Wing
    .dative = einem H-Wing
    .look-for = drei Entweder-oder-Paare hintereinander. Das erste ist eine Zelle mit zwei Kandidaten, das letzte sind die zwei Plätze einer Ziffer in einer Einheit, das mittlere ist das eine oder das andere.
    .why = Ist das erste Ende falsch, erzwingt jedes Paar das nächste, und das letzte Ende ist wahr. Was beide Enden ausschließen, entfällt.
    .also-called = Hybrid Wing.
technique-l-wing = L-Wing
    .within = L-Wing
    .one = ein L-Wing
    .accusative = einen L-Wing
    .dative = einem L-Wing
    .look-for = drei aneinander anschließende Paare von Plätzen mit zusammen zwei oder drei verschiedenen Ziffern.
    .why = Ist der erste Platz falsch, erzwingt jedes Paar das nächste, und der letzte Platz ist wahr. Was beide Enden ausschließen, entfällt.
    .also-called = Local Wing.
technique-bug-plus-two = BUG+n
    .within = BUG+n
    .one = ein BUG+n
    .accusative = einen BUG+n
    .dative = einem BUG+n
    .look-for = ein Gitter, in dem jede freie Zelle zwei Kandidaten hat, bis auf zwei oder drei Zusatzkandidaten, und einen Kandidaten, der diese alle ausschlösse.
    .why = Ohne die Zusatzkandidaten gäbe es zu jeder Lösung eine zweite. Also ist einer wahr, und was sie alle ausschließt, ist falsch.
    .also-called = BUG+2, BUG+3.

technique-x-chain = X-Kette
    .within = X-Kette
    .one = eine X-Kette
    .accusative = eine X-Kette
    .dative = einer X-Kette
    .look-for = Einheiten mit je zwei Plätzen für eine Ziffer, so aneinandergereiht, dass das hintere Ende jeder Einheit das vordere der nächsten sieht.
    .why = Ist der erste Platz falsch, ist der zweite wahr, also der dritte falsch und so weiter bis zu einem wahren letzten Platz. An einem Ende steht die Ziffer, also entfällt sie in jeder Zelle, die beide Enden sieht.
    .also-called = X-Chain, X-Cycle (wenn sie sich schließt).

technique-xy-chain = XY-Kette
    .within = XY-Kette
    .one = eine XY-Kette
    .accusative = eine XY-Kette
    .dative = einer XY-Kette
    .look-for = zweiwertige Zellen, von denen jede die nächste sieht und eine Ziffer mit ihr teilt, wobei an beiden Enden dieselbe Ziffer übrig bleibt.
    .why = Steht diese Ziffer nicht in der ersten Zelle, erzwingt jede Zelle die nächste, bis sie in der letzten steht. In einer Zelle, die beide Enden sieht, entfällt sie.
    .also-called = XY-Chain, Y-Cycle (wenn sie sich schließt).

technique-sue-de-coq = Sue de Coq
    .within = Sue de Coq
    .one = ein Sue de Coq
    .accusative = einen Sue de Coq
    .dative = einem Sue de Coq
    .look-for = zwei oder drei Zellen in der Kreuzung von Block und Reihe, mit mindestens zwei Kandidaten mehr als Zellen, dazu Zellen in der Reihe und im Block, die jeweils andere dieser Kandidaten beanspruchen.
    .why = Zusammen haben die Zellen genau so viele Ziffern, wie sie brauchen, und keine kann sich wiederholen. Also werden alle gebraucht und entfallen im Rest der Reihe beziehungsweise des Blocks.
    .also-called = Two-Sector Disjoint Subsets.

technique-aic-loop = AIC-Schleife
    .within = AIC-Schleife
    .one = eine AIC-Schleife
    .accusative = eine AIC-Schleife
    .dative = einer AIC-Schleife
    .look-for = eine alternierende Kette (AIC), deren letzter Kandidat ihren ersten ausschließt.
    .why = Die Schleife lässt sich nur auf zwei Arten füllen, und bei beiden ist ein Ende jeder schwachen Verbindung wahr. Was beide Enden einer schwachen Verbindung sieht, entfällt also.
    .also-called = AIC Loop, Continuous Nice Loop.

technique-aic = AIC
    .within = AIC
    .one = eine AIC
    .accusative = eine AIC
    .dative = einer AIC
    .look-for = starke Verbindungen (eine Zelle mit zwei Kandidaten oder eine Ziffer mit zwei Plätzen in einer Einheit), verknüpft durch schwache Verbindungen (zwei Kandidaten, die nicht beide wahr sein können).
    .why = Ist der erste Kandidat falsch, erzwingen die Verbindungen den letzten. Eines der beiden Enden ist also wahr, und was beide ausschließen, entfällt.
    .also-called = Alternierende Kette, Alternating Inference Chain, Discontinuous Nice Loop.

technique-als-xz = ALS-XZ
    .within = ALS-XZ
    .one = ein ALS-XZ
    .accusative = ein ALS-XZ
    .dative = einem ALS-XZ
    .look-for = zwei Almost Locked Sets, also Mengen von Zellen einer Einheit mit einer Ziffer mehr als Zellen, die beide die Ziffern x und z haben, wobei jedes x der einen jedes x der anderen sieht.
    .why = Nur eine Menge kann x enthalten. Die andere ist dann festgelegt und braucht z. Eine Zelle, die jedes z beider Mengen sieht, verliert es. Ist z ebenso gekoppelt, sind beide Mengen festgelegt.
    .also-called = WXYZ-Wing (in der kleinsten Form), Doubly Linked ALS-XZ.

technique-aligned-exclusion = Aligned Exclusion
    .within = Aligned Exclusion
    .one = eine Aligned Exclusion
    .accusative = eine Aligned Exclusion
    .dative = einer Aligned Exclusion
    .look-for = zwei oder drei Zellen, die alle dieselben Zellen mit wenigen Kandidaten sehen. Liste auf, wie sie sich gemeinsam belegen lassen.
    .why = Eine Belegung, die einer dieser kleinen Zellen alle Kandidaten nähme, ist unmöglich. Ein Kandidat, der in keiner möglichen Belegung vorkommt, entfällt.
    .also-called = Paarausschluss, Aligned Pair Exclusion, Aligned Triple Exclusion, APE.

technique-als-xy-wing = ALS-XY-Wing
    .within = ALS-XY-Wing
    .one = ein ALS-XY-Wing
    .accusative = einen ALS-XY-Wing
    .dative = einem ALS-XY-Wing
    .look-for = drei Almost Locked Sets, von denen das mittlere mit jedem der beiden anderen über eine andere Ziffer gekoppelt ist und die äußeren eine Ziffer z teilen.
    .why = Fehlt z in der ersten Menge, ist sie festgelegt. Das legt die mittlere fest und diese die letzte, die dann z braucht. Eine Zelle, die jedes z der beiden äußeren sieht, verliert es.

technique-als-chain = ALS-Kette
    .within = ALS-Kette
    .one = eine ALS-Kette
    .accusative = eine ALS-Kette
    .dative = einer ALS-Kette
    .look-for = eine Folge von Almost Locked Sets, jedes mit dem nächsten über eine Ziffer gekoppelt, die nur eines von beiden enthalten kann. Sie dürfen sich überlappen.
    .why = Fehlt z in der ersten Menge, wird eine Menge nach der anderen gesperrt, bis die letzte z braucht. Eine Zelle, die jedes z an beiden Enden sieht, verliert es.
    .also-called = ALS Chain, ALS-XY-Chain.

technique-grouped-aic-loop = Gruppierte AIC-Schleife
    .within = Gruppierte AIC-Schleife
    .one = eine Gruppierte AIC-Schleife
    .accusative = eine Gruppierte AIC-Schleife
    .dative = einer Gruppierten AIC-Schleife
    .look-for = eine Schleife aus starken und schwachen Verbindungen, in der manche Knoten Gruppen sind: die Plätze einer Ziffer in der Kreuzung von Block und Reihe oder in einem Almost Locked Set.
    .why = Eine Gruppe ist wahr, wenn eine ihrer Zellen es ist, und lässt sich verbinden wie ein Kandidat. Ein Ende jeder schwachen Verbindung ist wahr, und jede Menge auf der Schleife ist festgelegt.
    .also-called = Grouped AIC Loop, Grouped Continuous Nice Loop.

technique-grouped-aic = Gruppierte AIC
    .within = Gruppierte AIC
    .one = eine Gruppierte AIC
    .accusative = eine Gruppierte AIC
    .dative = einer Gruppierten AIC
    .look-for = eine Kette aus starken und schwachen Verbindungen, in der manche Knoten Gruppen sind: die Plätze einer Ziffer in der Kreuzung von Block und Reihe oder in einem Almost Locked Set.
    .why = Eine Gruppe ist wahr, wenn eine ihrer Zellen es ist, und lässt sich verbinden wie ein Kandidat. Ein Ende der Kette ist wahr, und was beide ausschließen, entfällt.
    .also-called = Grouped AIC, Grouped Nice Loop.

technique-death-blossom = Death Blossom
    .within = Death Blossom
    .one = eine Death Blossom
    .accusative = eine Death Blossom
    .dative = einer Death Blossom
    .look-for = eine Stielzelle, von der jeder Kandidat mit einem Almost Locked Set gekoppelt ist, einem Blütenblatt, wobei alle Blütenblätter eine Ziffer z teilen.
    .why = Welche Ziffer der Stiel auch bekommt, sie legt ein Blütenblatt fest, das dann z braucht. Eine Zelle, die jedes z aller Blütenblätter sieht, verliert es.
    .also-called = Todesblüte.

technique-franken-fish = Franken-Fisch
    .within = Franken-Fisch
    .one = ein Franken-Fisch
    .accusative = einen Franken-Fisch
    .dative = einem Franken-Fisch
    .look-for = einen Fisch, in dem Blöcke einige der Zeilen oder einige der Spalten ersetzen.
    .why = Für einen Fisch taugt jede Einheit: Liegen alle Plätze einiger Einheiten in ebenso vielen anderen, sind diese anderen versorgt. Flossen wirken wie gewohnt.
    .also-called = Franken Fish.

technique-mutant-fish = Mutantenfisch
    .within = Mutantenfisch
    .one = ein Mutantenfisch
    .accusative = einen Mutantenfisch
    .dative = einem Mutantenfisch
    .look-for = einen Fisch, der auf derselben Seite Zeilen und Spalten mischt, mit oder ohne Blöcke.
    .why = Für einen Fisch taugt jede Einheit: Liegen alle Plätze einiger Einheiten in ebenso vielen anderen, sind diese anderen versorgt. Flossen wirken wie gewohnt.
    .also-called = Mutant Fish.

technique-nishio = Nishio
    .within = Nishio
    .one = eine Nishio-Kette
    .accusative = eine Nishio-Kette
    .dative = einer Nishio-Kette
    .look-for = einen Platz für eine Ziffer, von dem aus du allein diese Ziffer durch das Gitter verfolgen kannst, Einheit für Einheit.
    .why = Bleibt unter dieser Annahme in einer Einheit kein Platz für die Ziffer, ist die Annahme falsch.
    .also-called = Nishio-Kette, Nishio Forcing Chain.

technique-template = Schablone
    .within = Schablone
    .one = eine Schablone
    .accusative = eine Schablone
    .dative = einer Schablone
    .look-for = eine Ziffer mit nur noch wenigen Plätzen. Liste auf, wie sie sich neunmal verteilen lässt, einmal in jeder Zeile, jeder Spalte und jedem Block.
    .why = Die Lösung nutzt eine dieser Verteilungen, also ist ein Platz falsch, der in keiner vorkommt. Eine Zelle, die in allen vorkommt, bleibt anderen Ziffern verschlossen.
    .also-called = Template, Pattern Overlay.

technique-forcing-chain = Forcing Chain
    .within = Forcing Chain
    .one = eine Forcing Chain
    .accusative = eine Forcing Chain
    .dative = einer Forcing Chain
    .look-for = eine Zelle mit wenigen Kandidaten oder eine Ziffer mit wenigen Plätzen in einer Einheit. Verfolge von jeder Möglichkeit aus eine einfache Kette.
    .why = Einer der Fälle tritt ein, also ist wahr, was aus ihnen allen folgt.
    .also-called = Zwangskette, Erzwingungskette, Region Forcing Chain.

technique-dynamic-chain = Dynamische Kette
    .within = Dynamische Kette
    .one = eine Dynamische Kette
    .accusative = eine Dynamische Kette
    .dative = einer Dynamischen Kette
    .look-for = einen Kandidaten, aus dem viel folgt. Nimm ihn an und mache wie beim echten Lösen mit Einern weiter, wobei alles Gefundene gültig bleibt.
    .why = Eine Annahme, die zu einem Widerspruch führt, ist falsch, und was in jedem Fall folgt, ist wahr. Reichen Einer nicht, geht es mit Schnittmengen, Teilmengen, Fischen und Wings weiter.
    .also-called = Forcing Net, Dynamic Chain, Dynamic Forcing Chain.

technique-nested-chain = Verschachtelte Kette
    .within = Verschachtelte Kette
    .one = eine Verschachtelte Kette
    .accusative = eine Verschachtelte Kette
    .dative = einer Verschachtelten Kette
    .look-for = eine Annahme, die ins Stocken gerät, innerhalb derer aber eine zweite Annahme zu einem Widerspruch führt.
    .why = Jeder innere Widerspruch streicht einen Kandidaten, solange die äußere Annahme gilt, bis auch diese scheitert. Mit genug Ebenen löst das jedes eindeutige Rätsel.
    .also-called = Nested Chain, Nested Forcing Chain.

technique-guess = Raten
    .within = Raten
    .one = ein geratener Schritt
    .accusative = einen geratenen Schritt
    .dative = einem geratenen Schritt
    .look-for = nichts: Es gibt kein Muster. Geraten wird nur, wenn du die Techniken einschränkst oder das Zeitlimit abläuft.
    .why = Das ist keine Folgerung. Backtracking findet die Lösung, eine Ziffer wird daraus übernommen, und von dort geht es mit Logik weiter.
    .also-called = Ausprobieren, Guess, Brute Force.
