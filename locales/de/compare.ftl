compare-full = Das Gitter ist schon voll.
compare-singles = Dieses Rätsel lässt sich allein mit Einern lösen.
compare-basics = Dieses Rätsel braucht nur die Grundlagen. Die schwerste davon: { $technique-within }.
compare-needs = Dieses Rätsel braucht über die Grundlagen hinaus: { $toolkit-within }.
compare-easiest = Dieses Rätsel braucht mehr als die Grundlagen. Am leichtesten geht es so: { $toolkit-within }.
compare-hangs-on = Schwer wird es bei { $open } freien Zellen, in { $house-dative }: Schritt { $number }, { $technique-one }.
compare-stuck = Die erlaubten Techniken füllen { $cells } der { $open } freien Zellen und kommen dann nicht weiter.
compare-ahead = Der aufwendigste Schritt von dort bis zum Ende ist { $technique-one }.

toolkits = Technik-Kombinationen
toolkits-meaning = Die Grundlagen sind Einer, Schnittmengen und Teilmengen. Mit ihnen löst jede dieser Technik-Kombinationen das Rätsel, ohne dass eine Technik darin überflüssig wäre. Die leichteste steht zuerst.
toolkit = { $techniques-within }
techniques-used = Techniken in der Erklärung
head-technique = Technik
head-steps = Schritte
head-cost = Aufwand
cost-meaning = Der Aufwand sagt, wie schwer der schwerste dieser Schritte ist: 1.0 für die letzte Zelle einer Einheit, etwa 3 für ein Paar und etwa 7 für eine Kette.
reach = Wie weit man mit welchem Wissen kommt
reach-cells = { $cells } von { $open } Zellen
tier = { $tier ->
    [singles] Einer
    [basics] Grundlagen
    [patterns] Muster
    [chains] Ketten
    [grouped-chains] Gruppenketten
   *[forcing-chains] Forcing Chains
  }
chart = Aufwand entlang des Lösungswegs
chart-first-step = Schritt 1
bottleneck = Der Engpass: der aufwendigste Schritt der Erklärung
bottleneck-stuck = Der Engpass: der aufwendigste Schritt, nachdem die erlaubten Techniken nicht mehr reichen
bottleneck-button = Der Engpass: Schritt { $number }, { $technique-within }

versus = Im Vergleich: { $first-within } und { $second-within }, jeweils mit den Grundlagen
versus-meaning = Die Grundlagen sind Einer, Schnittmengen und Teilmengen. Eine Seite ohne eigene Schritte kam allein mit den übrigen Grundlagen so weit. Der Aufwand sagt, wie schwer ein Schritt ist: etwa 3 für ein Paar und etwa 7 für eine Kette.
versus-through = kommt durch
versus-cells = gefüllte Zellen
versus-steps = eigene Schritte
versus-cost = höchster Aufwand
versus-yes = ja
versus-no = nein
versus-step = { $cells ->
    [0] Am Engpass erlaubt „{ $side-within }“ diesen Schritt, auch wenn er noch zu keiner Ziffer führt.
    [one] Am Engpass erlaubt „{ $side-within }“ diesen Schritt. Danach füllen die Grundlagen 1 Zelle.
   *[other] Am Engpass erlaubt „{ $side-within }“ diesen Schritt. Danach füllen die Grundlagen { $cells } Zellen.
  }
versus-no-step = Am Engpass hilft „{ $side-within }“ nicht weiter.

table-puzzle = Rätsel { $number }
table-bottleneck = Aufwand am Engpass
table-reach = Zellen ({ $tier })
table-meaning = Eine Zahl sagt, wie oft eine Technik vorkommt; * markiert eine, die das Rätsel braucht.
table-verdict = { $named ->
    [yes] Rätsel { $number } ({ $name }): { $verdict }
   *[no] Rätsel { $number }: { $verdict }
  }
