## Printed words

print-puzzle = Rätsel
print-puzzles = Rätsel
print-untitled = Sudoku
print-solution = Lösung
print-solutions = Lösungen
print-yesterday = Lösung von gestern
print-last-solution = Letzte Lösung
print-running = Nr. { $number }
print-solution-to = Lösung zu Nr. { $number }
print-hint = Tipp
print-hints = Tipps
print-cut-and-stick = Schneide aus und klebe ein.
print-answer-key = Lösungsblatt
print-page = Seite
print-contents = Inhalt
print-score = Wert
print-target = Zielzeit
print-hours = Stunden
print-name = Name:
print-date = Datum:
print-sheet = Blatt
print-large-print = Großdruck
print-with-solutions = mit Lösungen
print-with-hints-and-solutions = mit Tipps und Lösungen
print-rights = Alle Rechte vorbehalten.
print-how-to-play = So wird gespielt
print-example = Ein Beispiel
print-the-digits = die Ziffern { $symbols }
print-each-shape = jede Form
print-each-picture = jedes Bild
print-fill-boxes = Setze { $symbols } einmal in jede Zeile, jede Spalte und jeden Block.
print-fill-regions = Setze { $symbols } einmal in jede Zeile, Spalte und Region.
print-one-solution = Die Blöcke sind dick umrandet. Jedes Rätsel hat genau eine Lösung, und Logik führt dich zu ihr.
print-reasoning = In beiden Kreisen steht dasselbe Zeichen. In der grauen Zeile und der grauen Spalte darf es nicht noch einmal vorkommen. Der Block mit dem Fragezeichen braucht es auch und hat außerhalb des Graus nur ein leeres Feld. Also gehört es an die Stelle des Fragezeichens.
print-barred = Die grauen Felder können diese Ziffer nicht enthalten.
print-cage-table = Käfigkombinationen
print-cage-of = { $count } Felder
print-reference = { $what } auf Seite { $page }
print-so-many-puzzles = { $count } { $count ->
    [one] Rätsel
   *[other] Rätsel
}
print-decimal = { $whole },{ $tenths }
print-level-of-one = { $level ->
    [beginner] Einsteiger
    [gentle] Locker
    [moderate] Knifflig
    [tough] Hart
    [diabolical] Teuflisch
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [expert] Experte
   *[extreme] Extrem
}
print-level-of-several = { $level ->
    [beginner] Einsteiger
    [gentle] Locker
    [moderate] Knifflig
    [tough] Hart
    [diabolical] Teuflisch
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [expert] Experte
   *[extreme] Extrem
}
print-level-of-a-kind = { $level ->
    [beginner] Einsteiger
    [gentle] Locker
    [moderate] Knifflig
    [tough] Hart
    [diabolical] Teuflisch
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [expert] Experte
   *[extreme] Extrem
}
print-weekday = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
print-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
print-short-date = { $day }. { $month } { $year }
print-long-date = { $weekday }, { $date }

## Rules: the name, a sentence beside the grid, and one for someone who has never seen it

rule-x = X-Sudoku
rule-x-in-short = Auf einer Diagonale wiederholt sich nichts.
rule-x-in-full = Die beiden grauen Diagonalen zählen wie Zeilen: Auf ihnen wiederholt sich nichts.
rule-x-puzzle = X-Sudoku
house-diagonal = Diagonale { $number }

rule-windoku = Windoku
rule-windoku-in-short = In einem grauen Fenster wiederholt sich nichts.
rule-windoku-in-full = Die vier grauen Fenster zählen wie Blöcke: In ihnen wiederholt sich nichts.
rule-windoku-puzzle = Windoku
house-window = Fenster { $number }

rule-jigsaw = Chaos-Sudoku
rule-jigsaw-in-short = { "" }
rule-jigsaw-in-full = An die Stelle der Blöcke treten dick umrandete Regionen. In einer Region wiederholt sich nichts.

rule-killer = Killer
rule-killer-in-short = Jeder Käfig ergibt seine Summe, ohne Wiederholung.
house-cage = Vollkäfig { $number }
# A name with an article has `.acc` where its accusative differs, and `.zu` to follow "passt nicht".
clue-cage = der Käfig mit Summe { $value } bei { $first }
    .acc = den Käfig mit Summe { $value } bei { $first }
    .zu = zum Käfig mit Summe { $value } bei { $first }
clue-cage-says = Der Käfig bei { $first } hat die Summe { $value }.
rule-killer-in-full = Gestrichelte Linien umgeben Käfige. Die Ziffern eines Käfigs sind verschieden, und ihre Summe steht klein in seiner Ecke. Zwei Felder mit der Summe 3 enthalten 1 und 2.

rule-anti-knight = Anti-Springer
rule-anti-knight-in-short = Einen Springerzug entfernt wiederholt sich nichts.
rule-anti-knight-in-full = Zwei Felder, die einen Springerzug auseinander liegen, enthalten nie dasselbe. Ein Springer zieht zwei Felder entlang einer Zeile oder Spalte und dann eines zur Seite.
rule-anti-knight-puzzle = Anti-Springer-Sudoku
related-by-knight = einen Springerzug auseinander

rule-anti-king = Anti-König
rule-anti-king-in-short = Über Eck wiederholt sich nichts.
rule-anti-king-in-full = Zwei Felder, die sich an einer Ecke berühren, enthalten nie dasselbe.
rule-anti-king-puzzle = Anti-König-Sudoku
related-by-king = die sich an einer Ecke berühren

rule-rising-diagonal = Steigende Diagonale
rule-rising-diagonal-in-short = Auf der grauen Diagonale wiederholt sich nichts.
rule-rising-diagonal-in-full = Die graue Diagonale von links unten zählt wie eine Zeile: Auf ihr wiederholt sich nichts.

rule-falling-diagonal = Fallende Diagonale
rule-falling-diagonal-in-short = Auf der grauen Diagonale wiederholt sich nichts.
rule-falling-diagonal-in-full = Die graue Diagonale von links oben zählt wie eine Zeile: Auf ihr wiederholt sich nichts.

rule-disjoint = Disjunkte Gruppen
rule-disjoint-in-short = An derselben Stelle zweier Blöcke wiederholt sich nichts.
rule-disjoint-in-full = Die Felder, die in ihren Blöcken an derselben Stelle liegen, zählen wie eine Zeile. Die linken oberen Ecken aller Blöcke sind verschieden, und so weiter.
rule-disjoint-puzzle = Sudoku mit disjunkten Gruppen
house-group = Gruppe { $number }

rule-extra-regions = Zusatzregionen
rule-extra-regions-in-short = In einer grauen Region wiederholt sich nichts.
rule-extra-regions-in-full = In einer grauen Region wiederholt sich nichts. Felder mit demselben kleinen Buchstaben bilden eine Region.
house-extra-region = Zusatzregion { $number }
related-by-extra-region = beide in derselben Zusatzregion

rule-non-consecutive = Ohne Nachbarzahlen
rule-non-consecutive-in-short = Nachbarn unterscheiden sich nie um 1, außer ein Punkt verbindet sie.
rule-non-consecutive-in-full = Zwei Felder mit gemeinsamer Kante enthalten nie aufeinanderfolgende Ziffern, außer ein Punkt verbindet sie. Neben einer 5 steht keine 4 und keine 6.
rule-non-consecutive-puzzle = Sudoku ohne Nachbarzahlen
clue-non-consecutive = die Nachbarn { $first } und { $last }
    .zu = zur Regel für die Nachbarn { $first } und { $last }
clue-non-consecutive-says = { $first } und { $last } sind Nachbarn und dürfen sich nicht um 1 unterscheiden.

rule-odd-even = Gerade und ungerade
rule-odd-even-in-short = Kreise sind ungerade, Quadrate gerade.
rule-odd-even-in-full = In einem grauen Kreis steht eine ungerade Ziffer, in einem grauen Quadrat eine gerade. Die anderen Felder sind frei.
clue-odd = der Kreis in { $first }
    .acc = den Kreis in { $first }
    .zu = zum Kreis in { $first }
clue-odd-says = Im Kreis bei { $first } steht eine ungerade Ziffer.
clue-even = das Quadrat in { $first }
    .zu = zum Quadrat in { $first }
clue-even-says = Im Quadrat bei { $first } steht eine gerade Ziffer.

rule-greater-than = Größer als
rule-greater-than-in-short = Jedes Zeichen zeigt auf die kleinere Ziffer.
rule-greater-than-in-full = Ein Zeichen zwischen zwei Feldern zeigt auf die kleinere der beiden Ziffern, wie in 2 < 5.
clue-greater-than = das Zeichen zwischen { $first } und { $last }
    .zu = zum Zeichen zwischen { $first } und { $last }
clue-greater-than-says = Laut dem Zeichen dazwischen ist { $first } kleiner als { $last }.

rule-min-max = Minimum und Maximum
rule-min-max-in-short = Jeder Winkel in einem grauen Feld zeigt auf die kleinere Ziffer.
rule-min-max-in-full = Ein graues Feld mit Winkeln nach außen ist größer als die Felder, auf die sie zeigen. Mit Winkeln nach innen ist es kleiner als diese Felder.
clue-min = das Minimum in { $first }
    .zu = zum Minimum in { $first }
clue-min-says = Das Minimum in { $first } ist kleiner als seine Nachbarn.
clue-max = das Maximum in { $first }
    .zu = zum Maximum in { $first }
clue-max-says = Das Maximum in { $first } ist größer als seine Nachbarn.

rule-kropki = Kropki
rule-kropki-in-short = Weißer Punkt: Unterschied 1. Schwarzer Punkt: Eine Ziffer ist das Doppelte der anderen.
rule-kropki-numbers = Eine Zahl im Punkt ist sein eigener Unterschied, mit × sein Faktor.
rule-kropki-in-full = An einem weißen Punkt unterscheiden sich die Ziffern um 1. An einem schwarzen ist eine das Doppelte der anderen. Eine Zahl im Punkt nennt einen anderen Unterschied, mit × einen anderen Faktor. Nicht jeder mögliche Punkt muss eingezeichnet sein.
clue-white = der weiße Punkt zwischen { $first } und { $last }
    .acc = den weißen Punkt zwischen { $first } und { $last }
    .zu = zum weißen Punkt zwischen { $first } und { $last }
clue-white-says = Am weißen Punkt unterscheiden sich { $first } und { $last } um { $value }.
clue-black = der schwarze Punkt zwischen { $first } und { $last }
    .acc = den schwarzen Punkt zwischen { $first } und { $last }
    .zu = zum schwarzen Punkt zwischen { $first } und { $last }
clue-black-says = Am schwarzen Punkt zwischen { $first } und { $last } ist eine Ziffer das { $value ->
    [2] Doppelte
   *[other] { $value }-Fache
} der anderen.

rule-negative-ratio = Alle schwarzen Punkte
rule-negative-ratio-in-short = Ohne Punkt ist keine Ziffer das Doppelte ihres Nachbarn.
rule-negative-ratio-in-full = Alle schwarzen Punkte sind eingezeichnet. Bei zwei Nachbarn ohne Punkt ist keine Ziffer das Doppelte der anderen, und auch kein anderer Faktor eines Punktes gilt.
clue-no-black-dot = die Nachbarn { $first } und { $last }
    .zu = zur Regel für die Nachbarn { $first } und { $last }
clue-no-black-dot-says = Zwischen { $first } und { $last } ist kein Punkt, also gilt dort nicht der Faktor eines schwarzen.

rule-xv = XV
rule-xv-in-short = An einem X ist die Summe 10, an einem V ist sie 5.
rule-xv-in-full = Die beiden Ziffern an einem X ergeben 10, die an einem V ergeben 5. Nicht jedes mögliche X oder V muss eingezeichnet sein.
clue-xv = das { $value ->
    [5] V
   *[other] X
} zwischen { $first } und { $last }
    .zu = zum { $value ->
        [5] V
       *[other] X
    } zwischen { $first } und { $last }
clue-xv-says = { $first } und { $last } ergeben zusammen { $value }.

rule-negative-xv = Alle X und V
rule-negative-xv-in-short = Ohne X oder V ergeben Nachbarn weder 10 noch 5.
rule-negative-xv-in-full = Alle X und V sind eingezeichnet. Zwei Nachbarn ohne ein solches Zeichen ergeben weder 10 noch 5.
clue-no-xv = die Nachbarn { $first } und { $last }
    .zu = zur Regel für die Nachbarn { $first } und { $last }
clue-no-xv-says = Zwischen { $first } und { $last } steht kein X und kein V, also ergeben sie weder 10 noch 5.

rule-thermo = Thermo
rule-thermo-in-short = Von der Kugel eines Thermometers an steigen die Ziffern.
rule-thermo-in-full = Auf einem Thermometer ist jede Ziffer größer als die vorige, von der Kugel an. Die Schritte dürfen beliebig groß sein, wie in 2, 3, 7.
clue-thermo = das Thermometer bei { $first }
    .zu = zum Thermometer bei { $first }
clue-thermo-says = Auf dem Thermometer steigen die Ziffern von { $first } bis { $last }.

rule-arrow = Pfeile
rule-arrow-in-short = Die Ziffern auf einem Pfeil ergeben die in seinem Kreis.
rule-arrow-numbers = Ein langer Kreis enthält eine Zahl, zu lesen wie Text oder in Richtung seines Winkels.
rule-arrow-in-full = Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, wo die anderen Regeln es erlauben. Ein langer Kreis enthält eine mehrstellige Zahl.
clue-arrow = der Pfeil bei { $first }
    .acc = den Pfeil bei { $first }
    .zu = zum Pfeil bei { $first }
clue-arrow-says = Der Pfeil, der in { $last } endet, ergibt { $value ->
    [1] die Ziffer in seinem Kreis bei
   *[other] die Zahl ab
} { $first }.

rule-little-killer = Kleiner Killer
rule-little-killer-in-short = Eine Zahl am Rand ist die Summe ihrer Diagonale.
rule-little-killer-in-full = Eine Zahl am Rand ist die Summe der Diagonale, auf die ihr Pfeil zeigt. Dort dürfen sich Ziffern wiederholen, außer im selben Block.
clue-little-killer = die Diagonale mit Summe { $value } ab { $first }
    .zu = zur Diagonale mit Summe { $value } ab { $first }
clue-little-killer-says = Die Diagonale von { $first } bis { $last } hat die Summe { $value }.

rule-sandwich = Sandwich
rule-sandwich-in-short = Eine Zahl am Rand ist die Summe zwischen der 1 und der größten Ziffer.
rule-sandwich-in-full = Eine Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der größten Ziffer ihrer Zeile oder Spalte. Bei 0 stehen die beiden nebeneinander.
clue-sandwich = das Sandwich mit Summe { $value } von { $first } bis { $last }
    .zu = zum Sandwich mit Summe { $value } von { $first } bis { $last }
clue-sandwich-says = Von { $first } bis { $last } ergeben die Ziffern zwischen der 1 und der größten zusammen { $value }.

rule-whispers = Flüsterlinien
rule-whispers-in-short = Nachbarn auf einer dunklen Linie unterscheiden sich um mindestens { $half }.
rule-whispers-numbers = Eine Zahl auf einer Linie ist ihr eigener Mindestunterschied.
rule-whispers-in-full = Zwei Ziffern, die auf einer dunklen Linie aufeinander folgen, unterscheiden sich um mindestens die Hälfte der größten Ziffer, bei 9×9 also um 5, oder um die Zahl auf der Linie.
clue-whispers = die Flüsterlinie bei { $first }
    .zu = zur Flüsterlinie bei { $first }
clue-whispers-says = Nachbarn auf der Flüsterlinie von { $first } bis { $last } unterscheiden sich um mindestens { $value }.

rule-renban = Renban
rule-renban-in-short = Eine breite helle Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
rule-renban-in-full = Die Ziffern auf einer breiten hellen Linie folgen lückenlos aufeinander, in beliebiger Reihenfolge und ohne Wiederholung. Auf drei Feldern kann 4, 2, 3 stehen.
clue-renban = die Renban-Linie bei { $first }
    .zu = zur Renban-Linie bei { $first }
clue-renban-says = Die Renban-Linie bei { $first } enthält { $value } aufeinanderfolgende Ziffern.
related-by-renban = beide auf derselben Renban-Linie

rule-palindrome = Palindrom
rule-palindrome-in-short = Eine dünne graue Linie liest sich in beide Richtungen gleich.
rule-palindrome-in-full = Die Ziffern auf einer dünnen grauen Linie lesen sich von beiden Enden gleich, wie 3, 5, 1, 5, 3.
clue-palindrome = das Palindrom durch { $first } und { $last }
    .zu = zum Palindrom durch { $first } und { $last }
clue-palindrome-says = { $first } und { $last } spiegeln einander auf einem Palindrom.

rule-between = Zwischenlinien
rule-between-in-short = Die Ziffern einer Linie liegen zwischen denen ihrer beiden Kreise.
rule-between-in-full = Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als die Ziffer des einen Kreises und kleiner als die des anderen. Sie dürfen sich wiederholen, wo die anderen Regeln es erlauben.
clue-between = die Zwischenlinie bei { $first }
    .zu = zur Zwischenlinie bei { $first }
clue-between-says = Die Ziffern auf der Linie von { $first } bis { $last } liegen zwischen denen ihrer Enden.

rule-region-sum = Blocksummenlinien
rule-region-sum-in-short = Jeder Abschnitt einer Doppellinie in einem Block hat dieselbe Summe.
rule-region-sum-in-full = Die Ränder der Blöcke teilen eine Doppellinie in Abschnitte, und die Ziffern jedes Abschnitts ergeben dieselbe Summe. Jede Linie hat ihre eigene Summe.
clue-region-sum = die Blocksummenlinie bei { $first }
    .zu = zur Blocksummenlinie bei { $first }
clue-region-sum-says = Auf der Linie von { $first } bis { $last } hat jeder Abschnitt in einem Block dieselbe Summe.

rule-quadruple = Quadrupel
rule-quadruple-in-short = Die Ziffern eines Kreises stehen in den vier Feldern um ihn.
rule-quadruple-in-full = Jede Ziffer in einem Kreis steht in einem der vier Felder um ihn. Eine doppelt genannte Ziffer steht in zweien.
clue-quadruple = der Kreis zwischen { $first } und { $last }
    .acc = den Kreis zwischen { $first } und { $last }
    .zu = zum Kreis zwischen { $first } und { $last }
clue-quadruple-says = Die vier Felder von { $first } bis { $last } enthalten { $values }.

rule-given-marks = Vorgegebene Kandidaten
rule-given-marks-in-short = Ein Feld enthält eine seiner kleinen Ziffern.
rule-given-marks-in-full = Ein Feld, in das kleine Ziffern gedruckt sind, enthält eine von ihnen und keine andere.
clue-given-marks = die vorgegebenen Kandidaten in { $first }
    .zu = zu den vorgegebenen Kandidaten in { $first }
clue-given-marks-says = Vorgegebene Kandidaten in { $first }: { $values }.

rule-samurai = Samurai
rule-samurai-in-short = Fünf Gitter teilen sich ihre Eckblöcke.
rule-samurai-in-full = Fünf 9×9-Gitter überlappen sich, und in jedem gelten die üblichen Regeln. Ein gemeinsamer Block zählt für beide Gitter, also löst man sie zusammen.

## Parts of sentences

list-and = { $others } und { $last }
list-or = { $others } oder { $last }
list-as-well = { $others } sowie { $last }
list-or-else = { $others } oder aber { $last }
list-then = { $others }, dann { $last }
# One house has no article, so it is the same in every case.
house-box = Block { $number }
house-region = Region { $number }
house-row = Zeile { $number }
house-column = Spalte { $number }
house-of-grid = { $house } von Gitter { $grid }
    .dat = { $house-dat } von Gitter { $grid }
houses-row = die Zeilen { $numbers }
    .dat = den Zeilen { $numbers }
houses-column = die Spalten { $numbers }
    .dat = den Spalten { $numbers }
from-to = { $first } bis { $last }
cage = der Käfig mit Summe { $sum } bei { $first }
    .acc = den Käfig mit Summe { $sum } bei { $first }
    .dat = dem Käfig mit Summe { $sum } bei { $first }
    .in = im Käfig mit Summe { $sum } bei { $first }
# `.sub` has the verb last, as after "wenn". `.inv` has it first, as after "dann".
claim-on = { $cell } ist eine { $digit }
    .sub = { $cell } eine { $digit } ist
    .inv = ist { $cell } eine { $digit }
claim-off = { $cell } ist keine { $digit }
    .sub = { $cell } keine { $digit } ist
    .inv = ist { $cell } keine { $digit }
claim-group-on = die { $digit } steht in { $cells }
    .sub = die { $digit } in { $cells } steht
    .inv = steht die { $digit } in { $cells }
claim-group-off = die { $digit } steht nicht in { $cells }
    .sub = die { $digit } nicht in { $cells } steht
    .inv = steht die { $digit } nicht in { $cells }
digits-in-cells = { $digits } in { $cells }
sentences = { $sentences }
digit-in-cell = { $digit } in { $cell }

## Techniques, by the names that solvers use

name-of-last-cell-single = Letztes Feld
name-of-last-cell-single-in-a-cage = Letztes Feld im Käfig
name-of-hidden-single-in-a-box = Versteckter Einer im Block
name-of-hidden-single-in-a-line = Versteckter Einer in Zeile/Spalte
name-of-naked-single = Nackter Einer
name-of-pointing = Pointing
name-of-claiming = Claiming
name-of-naked-pair = Nacktes Paar
name-of-hidden-pair = Verstecktes Paar
name-of-naked-triple = Nackter Dreier
name-of-hidden-triple = Versteckter Dreier
name-of-x-wing = X-Wing
name-of-skyscraper = Skyscraper
name-of-two-string-kite = Two-String Kite
name-of-xy-wing = XY-Wing
name-of-xyz-wing = XYZ-Wing
name-of-w-wing = W-Wing
name-of-unique-rectangle = Unique Rectangle
name-of-empty-rectangle = Empty Rectangle
name-of-swordfish = Swordfish
name-of-bug = BUG
name-of-naked-quad = Nackter Vierer
name-of-unique-loop = Unique Loop
name-of-hidden-quad = Versteckter Vierer
name-of-jellyfish = Jellyfish
name-of-hidden-rectangle = Hidden Rectangle
name-of-remote-pair = Remote Pair
name-of-finned-x-wing = Finned X-Wing
name-of-sashimi-x-wing = Sashimi X-Wing
name-of-simple-colouring = Einfaches Färben
name-of-finned-swordfish = Finned Swordfish
name-of-sashimi-swordfish = Sashimi Swordfish
name-of-wxyz-wing = WXYZ-Wing
name-of-multi-colouring = Mehrfaches Färben
name-of-finned-jellyfish = Finned Jellyfish
name-of-sashimi-jellyfish = Sashimi Jellyfish
name-of-tridagon = Tridagon
name-of-x-cycle = X-Cycle
name-of-x-chain = X-Kette
name-of-xy-cycle = XY-Cycle
name-of-xy-chain = XY-Kette
name-of-grouped-x-chain = X-Kette mit Gruppen
name-of-3d-medusa = 3D-Medusa
name-of-sue-de-coq = Sue de Coq
name-of-als-xz = ALS-XZ
name-of-continuous-loop = Continuous Loop
name-of-discontinuous-loop = Discontinuous Loop
name-of-aic = AIC
name-of-grouped-loop = Loop mit Gruppen
name-of-grouped-aic = AIC mit Gruppen
name-of-als-xy-wing = ALS-XY-Wing
name-of-als-chain = ALS-Kette
name-of-aic-with-als = AIC mit ALS
name-of-death-blossom = Death Blossom
name-of-aligned-pair-exclusion = Aligned Pair Exclusion
name-of-aligned-triple-exclusion = Aligned Triple Exclusion
name-of-nishio = Nishio
name-of-cell-forcing-chains = Cell Forcing Chains
name-of-region-forcing-chains = Region Forcing Chains
name-of-tridagon-forcing-chains = Tridagon Forcing Chains
name-of-dynamic-chains = Dynamische Ketten
name-of-dynamic-chains-plus = Dynamische Ketten Plus
name-of-nested-chains = Verschachtelte Ketten
name-of-cage-combinations = Käfigkombinationen
name-of-innie-or-outie = Innie oder Outie
name-of-cage-pointing = Käfig-Pointing
name-of-innies-and-outies = Innies und Outies
name-of-innie-or-outie-quad = Innie- oder Outie-Vierer
name-of-rule-elimination = Regelausschluss
name-of-rule-combinations = Regelkombinationen
name-of-rule-pointing = Regel-Pointing
name-of-law-of-leftovers = Law of Leftovers
name-of-split-cage = Geteilter Käfig
name-of-hidden-cage = Versteckter Käfig
name-of-innie-outie-difference = Innie-Outie-Differenz
name-of-combined-cages = Kombinierte Käfige
name-of-trial = Ausprobieren
name-of-direct-pointing = Direktes Pointing
name-of-direct-claiming = Direktes Claiming
name-of-direct-hidden-pair = Direktes verstecktes Paar
name-of-direct-hidden-triple = Direkter versteckter Dreier
name-of-guess = Raten

### What follows is not printed. A program that only prints is built without it.

## Why a grid is no proper puzzle

flaw-several-solutions = es gibt mehrere Lösungen, also fehlt wohl eine Vorgabe oder ist vertippt, vielleicht auch an anderer Stelle; zwei der Lösungen unterscheiden sich in { $cells }
flaw-needs-rule = es gibt mehrere Lösungen, aber genau eine als { $puzzle } (Variante { $rule })
flaw-may-lack-rules = nach den gelesenen Regeln gibt es mehrere Lösungen; Zeichnungen oder Text des Rätsels enthalten vielleicht weitere Regeln, die kein Programm lesen kann
flaw-no-solution = es gibt keine Lösung
flaw-no-solution-because = es gibt keine Lösung: { $reason }
flaw-suspect-givens = { $count ->
    [0] es gibt keine Lösung, auch nicht, wenn man eine einzelne Vorgabe weglässt
    [1] es gibt keine Lösung, aber ohne die Vorgabe in { $cells } gäbe es eine
   *[other] es gibt keine Lösung, aber ohne eine beliebige der Vorgaben in { $cells } gäbe es eine
}
flaw-clashes = die Vorgaben verletzen die Regeln: { $clashes }
flaw-more-clashes = und { $count } { $count ->
    [one] weiterer Verstoß
   *[other] weitere Verstöße
}
flaw-lost-marks = in { $cells } fehlt den Notizen die richtige Ziffer
flaw-suspect-marks = { $count ->
    [0] keine Lösung passt zu den Notizen, und das liegt an mehr als einem Feld
    [1] { flaw-lost-marks }
   *[other] in einem der Felder { $cells } fehlt den Notizen die richtige Ziffer
}
flaw-needs-marks = das Rätsel ist nur mit seinen Notizen eindeutig, und hier zählen allein die Vorgaben
clash = die { $digit } steht in { $first } und { $second }, { $related }
clash-of-sum = { $cage-in } ergeben sie { $so_far }
clash-of-clue = { $cells } { $count ->
    [1] passt
   *[other] passen
} nicht { $clue-zu }
related-by-house = beide in { $house }
related-by-cage = beide im selben Käfig
totals-disagree = die Summen der Käfige passen nicht zu denen der Zeilen, Spalten und Blöcke
totals-wrong = die Käfige in { $houses } ergeben { $caged } statt { $total }
totals-impossible = die Käfige in { $houses } ergeben { $caged }, und der Rest von { $left } ist für die übrigen Felder unmöglich

## Hints

mistake-given = { $cell } ist keine { $digit }: Dort ist die { $given } vorgegeben.
mistake-seen = { $cell } ist keine { $digit }: Das Feld sieht die { $digit } in { $peer }.
mistake-hidden = { $cell } ist keine { $digit }: Damit geht das Rätsel nicht auf.
mistake-lost-mark = In { $cell } fehlt eine nötige Notiz.
hint-whole-grid = das ganze Gitter
hint-look = Sieh dir { $area-acc } an.
hint-look-at-digit = Sieh dir { $area-acc } an und achte auf die { $digit }.
hint-none = Keine der gewählten Techniken hilft hier weiter.
hint-beyond = Die leichteste, die hilft: { $technique }.
hint-count = { $count ->
    [one] Ein Schritt ist möglich.
   *[other] { $count } Schritte sind möglich.
}
book-hints-about = Zu jedem Rätsel gibt es einen Anfang und den Schritt, an dem die meisten hängen bleiben. r4c7 heißt Zeile 4, Spalte 7. Die Blöcke zählen von links oben, Zeile für Zeile.
book-hint-start = Anfang:
book-hint-key = Schlüsselschritt, bei { $count } leeren Feldern:
book-teach-position = { $puzzle }, an der Stelle, wo leichtere Schritte nicht mehr helfen. Die kleinen Ziffern zeigen, was in jedem Feld noch möglich ist. Das Muster ist markiert, und Kreuze zeigen, was es ausschließt.
book-teach-arrows = Ein durchgezogener Pfeil führt zu dem, was dann wahr ist, ein gestrichelter zu dem, was dann falsch ist.
book-teach-follows = Was daraus folgt
book-teach-placing = Jetzt lässt sich eine Ziffer setzen. Sie steht in einem schwarzen Quadrat.
book-teach-your-turn = Es folgt { $puzzle } von Anfang an. Jedes Rätsel dieses Kapitels braucht dieselbe Technik.
report-pages = Seiten
report-pages-are = { $count } im Format { $paper }; leer oder Trennseiten: { $empty }
report-spine = Rücken
report-margins = Ränder
report-margins-are = innen { $inner }, außen { $outer }
report-smallest-type = Kleinste Schrift
report-section = { $puzzles }, S. { $pages }
report-minutes = { $least } bis { $most } min, Median { $median }
hint-use = Nutze: { $techniques }.

## The terminal's log of an explanation or a hint

log-mistake = Fehler: { $mistake }
log-solved = Das Rätsel ist gelöst.
log-more = Mehr erfährst du mit --depth { $depth }.
log-long-proof = Der Beweis hat { $count } Zeilen. Mit -o hint.html siehst du ihn im Gitter.
log-practise = Zum Üben: { $command }
log-singles = { $count } Einer: { $effects }
log-tally = { $count } { $count ->
    [one] Schritt
   *[other] Schritte
} über Einer hinaus, von insgesamt { $all }:

## The page that steps through an explanation. Its arguments are filled in later, so they cannot choose a plural.

page-title = Sudoku, Schritt für Schritt
page-needs-script = Diese Seite braucht JavaScript, um das Gitter zu zeichnen.
page-too-old = Dieser Browser ist zu alt für diese Seite. Sie braucht Safari 17.5, Chrome 123, Firefox 125 oder einen neueren.
page-board = Das Gitter bei diesem Schritt
page-words = Der Schritt in Worten
page-step = Schritt
page-step-of = Schritt { $number } von { $count }
page-back = Zurück
page-back-a-step = Einen Schritt zurück
page-next = Weiter
page-next-step = Einen Schritt weiter
page-previous-beyond = Voriger Schritt, der kein Einer ist
page-next-beyond = Nächster Schritt, der kein Einer ist
# "Zeile" alone would be taken for a row of the grid.
page-previous-line = Vorige Beweiszeile
page-next-line = Nächste Beweiszeile
page-line-of = Beweiszeile { $number } von { $count }
page-proof = Der Beweis, Zeile für Zeile
page-proof-of = Ein Beweis in { $count } Zeilen
page-eureka = In Eureka-Notation: { $chain }
page-highlight = { $digit } hervorheben
page-solved = Gelöst
page-daily = Sudoku des Tages
page-today = Heute
page-archive = Archiv
page-not-out = Das Rätsel dieses Tages ist nicht hier.
page-notes = Notizen
page-erase = Radieren
page-undo = Zurück
page-check = Prüfen
page-cell = Zeile { $row }, Spalte { $column }: { $digit }
page-mistakes = Falsche Felder: { $count }
page-right-so-far = Bis jetzt stimmt alles.
page-tally = Schritte insgesamt: { $count }. Über Einer hinaus: { $number }.
page-places = Das heißt: Die { $digit } kommt in Zeile { $row }, Spalte { $column }.
page-removes = Das heißt: In Zeile { $row }, Spalte { $column } kann keine { $digit } stehen.
page-removes-more = Das heißt: In Zeile { $row }, Spalte { $column } kann keine { $digit } stehen, und so weiter.
page-signs-and-keys = Zeichen und Tasten
page-signs = Ein Quadrat zeigt, was gesetzt wird, ein Kreuz, was wegfällt. Eine Scheibe zeigt das Muster oder was eine Kette wahr macht, ein Ring, was sie falsch macht. Starke Verbindungen machen etwas wahr und sind durchgezogen, schwache sind gestrichelt. Ein Band verbindet Kandidaten, die zusammengehören. r1c2 ist Zeile 1, Spalte 2, und r1c2<>9 heißt, dass dort keine 9 steht. Eine Einheit ist eine Zeile, eine Spalte oder ein Block, und Felder derselben Einheit sehen einander. Ein Einer ist der letzte Platz einer Ziffer oder die letzte Ziffer eines Feldes.
page-keys = Tasten: ← und → wechseln den Schritt, P und N überspringen Einer, K und J führen durch einen Beweis, und eine Ziffer hebt sich selbst hervor.

## Why a step holds

last-cell = { $cell } ist das letzte leere Feld in { $house }, und dort fehlt die { $digit }.
hidden-single = In { $house } passt die { $digit } nur in { $cell }.
naked-single = Für { $cell } bleibt nur die { $digits }.
locked = In { $house } passt die { $digit } nur in { $places }. Sie fällt also in jedem Feld weg, das all diese sieht.
hidden-subset = In { $house } passen { $digits } nur in { $cells }, also steht dort nichts anderes.
naked-subset = { $cells } können nur { $digits } enthalten. Im Rest von { $house } fallen diese Ziffern also weg.
fish = In { $base-dat } passt die { $digit } nur in { $cover } ({ $places }). Überall sonst in { $cover-dat } fällt sie also weg.
wing = { $pivot } ist { $values } – { $cases }. Also kann kein Feld, das { $holders } sieht, eine { $digit } sein.
wing-case = bei { $value } ist { $pincer } eine { $digit }
guess = Keine erlaubte Technik hilft, also wird geraten: { $cell } kann { $choices } sein, und es zeigt sich, dass { $cell } eine { $digit } ist.
empty-rectangle = In { $block } bilden die Plätze der { $digit } ein Kreuz aus { $entry } und { $exit }. In { $pair } hat sie zwei Plätze. Entweder steht sie in { $far }, oder sie steht in { $near }, und dann liegt die { $digit } des Blocks in { $exit }. Beides schließt { $victims } aus.

uniqueness = { $danger }. Also muss { $extra } stehen{ $escape }.
uniqueness-of-loop = Enthielten { $cells } nur { $digits }, ergäbe deren Tausch eine zweite Lösung
uniqueness-of-grid = Hätte jedes offene Feld zwei Kandidaten und jede Ziffer zwei Plätze je Einheit, gäbe es zwei Lösungen oder keine
uniqueness-one-cell = { " " }(Typ 1)
uniqueness-one-digit = , und kein Feld, das all diese sieht, kann eine { $digit } sein (Typ 2)
uniqueness-hidden-subset = , und für { $digits } bleiben in { $house } nur das andere dieser Felder und { $cells } (Typ 3)
uniqueness-naked-subset = , was zusammen mit { $cells } die Ziffern { $digits } in { $house } aufbraucht (Typ 3)
uniqueness-locked = , während das andere der Felder { $cells } die { $digit } von { $house } enthält (Typ 4)

tridagon = Die Blöcke { $boxes } haben je drei Felder auf einer Diagonale ({ $cells }), und eine Diagonale läuft anders als die übrigen drei. Diese zwölf Felder lassen sich nicht allein mit { $digits } füllen, also muss { $guardians } stehen.
tridagon-removing = { $tridagon } Was all diesen Kandidaten widerspricht, ist falsch.

exclusion = Wie man { $cells } auch füllt: Jedem Feld, das sie alle sieht ({ $witnesses }), muss eine Ziffer bleiben. Keine solche Belegung hat { $victims }.
exclusion-empties = Mit { $filling } bliebe nichts für { $witness }
exclusion-repeats = Mit { $filling } stünde eine Ziffer doppelt in einer Einheit

finned-fish = In { $base-dat } passt die { $digit } nur in { $cover }, bis auf die { $count ->
    [one] Flosse
   *[other] Flossen
} in { $fins }. Entweder ist eine Flosse (B) eine { $digit }, oder der Fisch (A) enthält jede { $digit } in { $cover-dat }. Beides schließt { $victims } aus.
skyscraper = Die { $digit } hat zwei Plätze in { $one } und zwei in { $other }. Der Sockel, { $near } und { $far }, liegt in { $joint } und hat nur Platz für eine { $digit }. Also ist eines der Dächer, { $first } oder { $last }, eine { $digit }. Das schließt { $victims } aus.
two-string-kite = Die { $digit } hat zwei Plätze in { $one } und zwei in { $other }. Die Schnüre treffen sich in { $joint }, wo { $near } und { $far } nicht beide eine { $digit } sein können. Also ist eines der losen Enden, { $first } oder { $last }, eine { $digit }. Das schließt { $victims } aus.
w-wing = { $first } und { $last } können jeweils nur { $digit } oder { $bridging } sein. Wären beide eine { $bridging }, verlöre diese ihre letzten zwei Plätze in { $house }, nämlich { $near } und { $far }. Also ist eines der beiden Felder eine { $digit }. Das schließt { $victims } aus.
remote-pair = { $path } können nur { $digits } enthalten, und jedes Feld sieht das nächste, also wechseln sich die beiden Ziffern ab (A und B). An den Enden, { $first } und { $last }, steht jede einmal. Das schließt { $victims } aus.
hidden-rectangle = In { $row } und { $column } passt die { $locked } nur in { $far }, { $sides }. Wäre { $far } eine { $other }, stünde in den beiden anderen die { $locked } und in { $near } die { $other }. Ein Tausch dieser vier Ziffern ergäbe eine zweite Lösung, also ist { $far } keine { $other }.
wxyz-wing = { $cells } haben zusammen vier Ziffern. { $others } passen nur je einmal, weil ihre Plätze einander sehen. Also ist { $places } eine { $digit }. Das schließt { $victims } aus.
sue-de-coq = Wo sich { $line } und { $block } kreuzen, passen { $digits } in { $core } (A). Im Rest der Reihe passen { $line_digits } in { $line_cells } (B), im Rest des Blocks { $block_digits } in { $block_cells } (C). Das sind gerade genug Ziffern für all diese Felder. Sie verbrauchen also { $line_used } in { $line } sowie { $block_used } in { $block }.

colours-of-a-digit = Wo die { $digit } zwei Plätze in einer Einheit hat, färbe diese verschieden: A für { $a }, B für { $b }. Eine Farbe ist überall wahr.
colours-in-two-pairs = Wo die { $digit } zwei Plätze in einer Einheit hat, färbe diese verschieden. Entweder A ({ $a }) oder B ({ $b }) ist überall wahr, ebenso entweder C ({ $c }) oder D ({ $d }).
colours-of-medusa = Färbe die letzten zwei Kandidaten eines Feldes verschieden, ebenso die letzten zwei Plätze einer Ziffer in einer Einheit. Entweder A ({ $a }) oder B ({ $b }) ist überall wahr.
colours-clash = { $colours } Aber { $one } und { $other } können nicht beide wahr sein, also ist A überall falsch.
colours-empty-cell = { $colours } Aber mit A bliebe nichts für { $cell }, also ist A überall falsch.
colours-trap = { $colours } Beide Farben schließen { $victims } aus.
colours-bridge = { $colours } { $one } sieht { $other }, also sind A und C nicht beide wahr, und B oder D ist wahr. Beide schließen { $victims } aus.
colours-squeeze = { $colours } Aber A sieht sowohl C (in { $one }) als auch D (in { $other }), also ist A überall falsch.

als-set = { $name } umfasst { $cells } mit { $digits }
als-sets = Jede Menge hat eine Ziffer zu viel: Verliert sie eine, enthält sie alle anderen. { $sets }.
als-xz = { $sets } Ihre Plätze für die { $links } sehen einander, also verliert eine Menge diese Ziffer und enthält die { $digits }. Das schließt { $victims } aus.
als-xz-twice = { $sets } Ihre Plätze für { $links } sehen jeweils einander, also verliert jede Menge eine dieser beiden Ziffern und enthält alle übrigen. Das schließt { $victims } aus.
als-xy-wing = { $sets } C enthält die { $x }, die A dann verliert, oder die { $y }, die B dann verliert. Also enthält A oder B die { $digits }. Das schließt { $victims } aus.
death-blossom = { $sets } Der Stiel ist { $stem } – { $cases }. Also enthält eine der Mengen die { $digit }. Das schließt { $victims } aus.
death-blossom-case = ist er eine { $digit }, verliert { $name } diese

chain = Entweder { $start-inv }, oder laut der Kette { $end-inv }. Beides schließt { $victims } aus.
chain-loop = Die Kette schließt sich zur Schleife, also hat jede ihrer schwachen Verbindungen ein wahres Ende.
loop-link = Entweder { $one-inv }, oder { $other }. Das schließt { $victims } aus.
loop-locks-set = Die Schleife nimmt { $name } eine Ziffer, also { $claim-inv }. Das schließt { $victims } aus.
chain-refuting = Aus der Annahme, dass { $first-sub }, folgt, dass { $last-sub }. Also muss Letzteres stimmen.
chain-rules-out = Das schließt { $victims } aus.
chain-start = Wenn { $claim-sub },
chain-link = dann { $claim-inv } ({ $because })
because-last-candidate = letzter Kandidat
because-cell-taken = das Feld ist besetzt
because-last-place = letzter Platz der { $digit } in { $house }
because-last-places = letzte Plätze der { $digit } in { $house }
because-set-is-locked = { $name } behält nur { $digits }
because-house-has-it = { $house } hat schon eine { $digit }

net-absurd = Aus der Annahme, dass { $assumption-sub }, folgt sowohl, dass { $first-sub }, als auch, dass { $second-sub }. Also { $conclusion-inv }.
net-either = Ob { $claim-sub } oder nicht: In beiden Fällen { $conclusion-inv }.
net-guardians = { $tridagon } In jedem dieser Fälle { $conclusion-inv }.
net-cell = Egal, ob { $cell } eine { $digits } ist: In jedem Fall { $conclusion-inv }.
net-house = Egal, ob die { $digit } von { $house } in { $places } steht: In jedem Fall { $conclusion-inv }.
net-heading = Wenn { $first-sub }, dann { $last-inv }
net-heading-alone = Wenn { $first-sub }
net-suppose = Angenommen, { $claim }.
net-follows = { $claim }, wegen { $sources } ({ $because })
net-as-before = { $claim }, wie in [{ $line }]
net-by-step = { $claim }, wegen { $sources } ({ $technique }): { $why }

# This and cells-exceed always follow another part of the sentence, so their verb comes first.
cells-make = { $count ->
    [1] muss { $cells } eine { $sum } sein
   *[other] müssen { $cells } zusammen { $sum } ergeben
}
cage-whole = Der Käfig mit Summe { $sum } besteht { $count ->
    [1] nur aus
   *[other] aus
} { $cells }.
cage-rest = Der Käfig mit Summe { $sum } braucht noch { $left } aus { $cells }.
few-ways = Das geht nur mit { $ways }.
many-ways = Dafür bleiben { $count } Kombinationen.
candidates-do-not-allow = Das lassen die Kandidaten nicht zu.
cage-misplaced = Mit { $digit } in { $cell } geht der Rest nicht auf: { $faults }.
cage-way-empties = { $way } scheitert, weil { $cell } nicht { $digits } sein kann
cage-way-crowds = { $way } scheitert, weil { $cells } davon nur { $digits } zulassen
cage-misplaced-anyway = Mit { $digit } in { $cell } passt von keiner Kombination der Rest in die übrigen Felder.
cage-misplaced-likewise = Die anderen Kandidaten fallen ebenso weg.
cage-pointing = Wie man { $cage-acc } auch füllt, er braucht die { $digit }. Sie fällt also in jedem Feld weg, das { $places } sieht.
cage-with-ways = { $cage } ({ $ways })
    .acc = { $cage-acc } ({ $ways })
innies = Die Ziffern in { $area-dat } ergeben { $whole }, die ganz darin liegenden Käfige { $cages }. Also { $need }.
outies = Die Ziffern in { $area-dat } ergeben { $whole }, alle Käfige mit Feldern darin { $cages }. Also { $need }.
difference = Die Ziffern in { $area-dat } ergeben { $whole }. Die ganz darin liegenden Käfige ergeben { $count ->
    [0] { "" }
   *[other] zusammen mit { $others-dat } die Summe{ " " }
}{ $cages }. Also { $need }.
cells-exceed = { $count ->
    [1] muss { $more }
   *[other] müssen { $more } zusammen
} { $difference ->
    [0] so viel ergeben wie
   *[other] genau { $difference } mehr ergeben als
} { $less }
cage-split = Das teilt den Käfig mit Summe { $sum }. In seinem Rest { $need }.
lot-of-a-cell = { $cell } ist { $digits }.
lot-alone = { $lots }{ lot-needs }
lots-combined = { $lots } Diese Felder sehen alle einander, also passen nur Kombinationen ohne gemeinsame Ziffer zusammen.{ lot-needs }
lot-needs = { $count ->
    [0] { "" }
    [1] { " " }Jede Möglichkeit enthält die { $digits }.
   *[other] { " " }Jede Möglichkeit enthält { $digits }.
}
sum-has-no-way = { $before } Das geht mit keinem der gestrichenen Kandidaten.
with-what-is-placed = { $before } Nach Abzug der gesetzten Ziffern { $need }.
leftovers = Nimmt man { $inside } aus { $area-dat } heraus und { $outside } hinzu, erhält man ganze Regionen. Also stehen in den herausgenommenen Feldern dieselben Ziffern wie in den hinzugenommenen.

# These two come in lists, which share the verb of the sentence round them.
cell-is = in { $cells } nur { $digits }
cell-is-left = für { $cells } { $left ->
    [0] nichts
    [1] nur die { $digits }
   *[other] nur { $digits }
}
clue-alone = { $rule } Also bleibt { $left }.
clue-with-grounds = { $rule } Da { $grounds } stehen kann, bleibt { $left }.
clue-impossible = { $rule } { candidates-do-not-allow }
clue-pointing = { $rule } Dazu muss eine { $digit } in { $places } stehen. Sie fällt also in jedem Feld weg, das { $count ->
    [1] dieses
   *[other] all diese
} sieht.

trial = Die Annahme, dass { $cell } eine { $digit } ist, führt zu einem Widerspruch.
trial-suppose = Angenommen, { $effect }.
trial-removing = { $why } Also { $effect }.
trial-empty-cell = Für { $cell } bleibt nichts übrig.
trial-no-place = Für die { $digit } bleibt in { $house } kein Platz.
trial-broken-clue = Das passt nicht { $clue-zu }.
trial-wrong-sum = Das geht { $cage-in } nicht auf.

## Levels and techniques, for someone new to them

meaning-of-beginner = Es genügt, den letzten Platz einer Ziffer in einem Block zu finden.
meaning-of-gentle = Du brauchst höchstens Einer: den letzten Platz einer Ziffer oder die letzte Ziffer eines Feldes.
meaning-of-moderate = Du brauchst höchstens Pointing, Claiming, Paare und Dreier.
meaning-of-tough = Du brauchst höchstens Muster wie den X-Wing oder den XY-Wing.
meaning-of-diabolical = Du brauchst vielleicht Ketten, aber keine Forcing Chain und kein Ausprobieren.
meaning-of-easy = Es genügt, den letzten Platz einer Ziffer in einem Block zu suchen.
meaning-of-medium = Du brauchst Einer jeder Art. Ein Einer ist der letzte Platz einer Ziffer oder die letzte Ziffer eines Feldes.
meaning-of-hard = Du brauchst Notizen, für Pointing, Claiming, Paare oder Dreier.
meaning-of-expert = Du brauchst Muster wie den X-Wing, den XY-Wing oder Vierer.
meaning-of-extreme = Kein gängiges Muster genügt: Du brauchst Ketten, die Eindeutigkeit der Lösung oder Ausprobieren, bei dem du eine Ziffer annimmst, bis ein Widerspruch entsteht.

meaning-of-last-cell-single = Eine Zeile, eine Spalte oder ein Block hat nur ein leeres Feld. Dorthin kommt die fehlende Ziffer.
meaning-of-hidden-single-in-a-box = Eine Ziffer hat in einem Block nur noch einen Platz.
meaning-of-hidden-single-in-a-line = Eine Ziffer hat in einer Zeile oder Spalte nur noch einen Platz.
meaning-of-naked-single = Ein Feld hat nur noch einen Kandidaten.
meaning-of-pointing = Alle Plätze einer Ziffer in einem Block liegen in einer Zeile oder Spalte. In deren Rest fällt sie also weg.
meaning-of-direct-pointing = { meaning-of-pointing }
meaning-of-claiming = Alle Plätze einer Ziffer in einer Zeile oder Spalte liegen in einem Block. In dessen Rest fällt sie also weg.
meaning-of-direct-claiming = { meaning-of-claiming }
meaning-of-naked-pair = Zwei Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur zwei Ziffern. Diese fallen dort in den anderen Feldern weg.
meaning-of-naked-triple = Drei Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur drei Ziffern. Diese fallen dort in den anderen Feldern weg.
meaning-of-naked-quad = Vier Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur vier Ziffern. Diese fallen dort in den anderen Feldern weg.
meaning-of-hidden-pair = Zwei Ziffern passen nur in zwei Felder einer Zeile, einer Spalte oder eines Blocks. Dort ist also für nichts anderes Platz.
meaning-of-direct-hidden-pair = { meaning-of-hidden-pair }
meaning-of-hidden-triple = Drei Ziffern passen nur in drei Felder einer Zeile, einer Spalte oder eines Blocks. Dort ist also für nichts anderes Platz.
meaning-of-direct-hidden-triple = { meaning-of-hidden-triple }
meaning-of-hidden-quad = Vier Ziffern passen nur in vier Felder einer Zeile, einer Spalte oder eines Blocks. Dort ist also für nichts anderes Platz.
meaning-of-x-wing = Die Plätze einer Ziffer in zwei Zeilen liegen in zwei Spalten, oder umgekehrt. In deren Rest fällt sie weg.
meaning-of-swordfish = Die Plätze einer Ziffer in drei Zeilen liegen in drei Spalten, oder umgekehrt. In deren Rest fällt sie weg.
meaning-of-jellyfish = Die Plätze einer Ziffer in vier Zeilen liegen in vier Spalten, oder umgekehrt. In deren Rest fällt sie weg.
meaning-of-skyscraper = Eine Ziffer hat in zwei Zeilen oder zwei Spalten je zwei Plätze, und zwei dieser Plätze liegen einander genau gegenüber. Also steht sie auf einem der beiden anderen.
meaning-of-two-string-kite = Eine Ziffer hat zwei Plätze in einer Zeile und zwei in einer Spalte, und je einer davon liegt im selben Block. Also steht sie auf einem der beiden anderen.
meaning-of-empty-rectangle = Die Plätze einer Ziffer in einem Block bilden ein Kreuz, und in einer anderen Reihe hat sie zwei Plätze. Jeder der beiden schließt dasselbe Feld aus, einer davon über das Kreuz.
meaning-of-xy-wing = Ein Feld mit x und y sieht ein Feld mit x und z und eines mit y und z. Also ist eines dieser beiden z.
meaning-of-xyz-wing = Ein Feld mit x, y und z sieht ein Feld mit x und z und eines mit y und z. Also ist eines der drei z.
meaning-of-w-wing = Zwei Felder haben nur x und y, und jedes sieht einen anderen der letzten zwei Plätze eines x. Also ist eines von ihnen y.
meaning-of-unique-rectangle = Vier Felder, in denen sich zwei Ziffern tauschen ließen, ergäben zwei Lösungen. Also steht in einem von ihnen etwas anderes.
meaning-of-unique-loop = Ein Ring von Feldern, in denen sich zwei Ziffern tauschen ließen, ergäbe zwei Lösungen. Also steht in einem von ihnen etwas anderes.
meaning-of-bug = Hätte jedes offene Feld zwei Kandidaten und jede Ziffer zwei Plätze, gäbe es zwei Lösungen oder keine. Also ist ein überzähliger Kandidat wahr.
meaning-of-hidden-rectangle = In vier Feldern ließen sich zwei Ziffern tauschen, und eine davon hat in Zeile und Spalte einer Ecke sonst keinen Platz. Diese Ecke kann nicht die andere Ziffer sein.
meaning-of-remote-pair = Auf einem Pfad aus Feldern mit denselben zwei Kandidaten wechseln sich die Ziffern ab. Ein Feld, das eines an gerader und eines an ungerader Stelle sieht, enthält keine der beiden.
meaning-of-finned-x-wing = Ein X-Wing bis auf eine Flosse: ein oder zwei weitere Plätze in einem Block. Nur was auch die Flosse sieht, fällt weg.
meaning-of-finned-swordfish = Ein Swordfish bis auf weitere Plätze in einem Block, die Flossen. Nur was auch die Flossen sieht, fällt weg.
meaning-of-finned-jellyfish = Ein Jellyfish bis auf weitere Plätze in einem Block, die Flossen. Nur was auch die Flossen sieht, fällt weg.
meaning-of-sashimi-x-wing = Ein X-Wing mit Flosse, dem die Ecke neben der Flosse fehlt.
meaning-of-sashimi-swordfish = Ein Swordfish mit Flossen, in dem eine Zeile oder Spalte außer den Flossen nur einen Platz hat.
meaning-of-sashimi-jellyfish = Ein Jellyfish mit Flossen, in dem eine Zeile oder Spalte außer den Flossen nur einen Platz hat.
meaning-of-simple-colouring = Die zwei Plätze einer Ziffer in einer Einheit bekommen verschiedene Farben, und von dort geht es so weiter. Eine Farbe ist wahr. Also verliert ein Feld, das beide sieht, die Ziffer, und eine Farbe, die sich selbst sieht, ist falsch.
meaning-of-multi-colouring = Zwei Färbungen einer Ziffer, bei denen eine Farbe der einen eine Farbe der anderen sieht. Eine ihrer Gegenfarben ist wahr.
meaning-of-3d-medusa = Eine Färbung, die auch durch Felder mit zwei Kandidaten läuft, also von Ziffer zu Ziffer. Eine Farbe ist wahr.
meaning-of-wxyz-wing = Vier Felder haben zusammen vier Ziffern, und nur z könnte zweimal vorkommen. Also ist eines von ihnen z.
meaning-of-sue-de-coq = Felder im Schnitt einer Zeile oder Spalte mit einem Block teilen sich ihre Ziffern so mit weiteren Feldern der beiden, dass keine übrig bleibt.
meaning-of-als-xz = Ein ALS (Almost Locked Set) ist eine Menge von Feldern einer Einheit mit einer Ziffer zu viel. Können zwei solche Mengen nicht beide x enthalten, enthält eine von ihnen z.
meaning-of-als-xy-wing = Ein XY-Wing aus ALS, also Mengen von Feldern einer Einheit mit einer Ziffer zu viel. Eine der beiden äußeren Mengen enthält z.
meaning-of-als-chain = Eine XY-Kette aus ALS, also Mengen von Feldern einer Einheit mit einer Ziffer zu viel. Eine der Mengen an ihren Enden enthält z.
meaning-of-death-blossom = Jeder Kandidat eines Feldes nähme einer Menge von Feldern die überzählige Ziffer, und diese Menge enthält dann z.
meaning-of-grouped-x-chain = Eine Kette mit nur einer Ziffer, in der zwei oder drei Plätze im Schnitt einer Zeile oder Spalte mit einem Block als einer zählen.
meaning-of-grouped-aic = Eine alternierende Kette (AIC), in der zwei oder drei Plätze im Schnitt einer Zeile oder Spalte mit einem Block als einer zählen.
meaning-of-grouped-loop = Eine Kette mit Gruppen von Plätzen schließt sich zum Ring, also hat jede ihrer schwachen Verbindungen ein wahres Ende.
meaning-of-aic-with-als = Eine Kette, die durch ALS läuft, also durch Mengen von Feldern einer Einheit mit einer Ziffer zu viel.
meaning-of-tridagon = Diagonalen in vier Blöcken, von denen eine anders läuft als die übrigen, lassen sich nicht mit drei Ziffern füllen. Also ist einer ihrer anderen Kandidaten wahr. Diese heißen Wächter.
meaning-of-tridagon-forcing-chains = Ein Wächter eines Tridagons ist wahr, und die Ketten von allen Wächtern führen zum selben Ergebnis.
meaning-of-x-chain = Eine Wenn-dann-Kette mit nur einer Ziffer. Sie zeigt, dass eines ihrer beiden Enden wahr ist.
meaning-of-xy-chain = Eine Wenn-dann-Kette durch Felder mit zwei Kandidaten. Sie zeigt, dass eines ihrer beiden Enden wahr ist.
meaning-of-aic = Eine alternierende Kette: Abwechselnd folgt aus falsch wahr und aus wahr falsch, also ist eines ihrer beiden Enden wahr.
meaning-of-x-cycle = Eine Kette mit nur einer Ziffer schließt sich zum Ring, also hat jede ihrer schwachen Verbindungen ein wahres Ende.
meaning-of-xy-cycle = Eine Kette durch Felder mit zwei Kandidaten schließt sich zum Ring, also hat jede ihrer schwachen Verbindungen ein wahres Ende.
meaning-of-continuous-loop = Eine Kette schließt sich zum Ring, also hat jede ihrer schwachen Verbindungen ein wahres Ende.
meaning-of-discontinuous-loop = Eine Kette führt von einer Annahme zu ihrem Gegenteil, also ist das Gegenteil wahr.
meaning-of-aligned-pair-exclusion = Jede Belegung zweier Felder, die einen bestimmten Kandidaten nutzt, ließe für ein anderes Feld nichts übrig.
meaning-of-aligned-triple-exclusion = Jede Belegung dreier Felder, die einen bestimmten Kandidaten nutzt, ließe für ein anderes Feld nichts übrig.
meaning-of-nishio = Eine Annahme führt schon bei einer einzigen Ziffer zu einem Widerspruch.
meaning-of-cell-forcing-chains = Die Ketten von allen Kandidaten eines Feldes führen zum selben Ergebnis.
meaning-of-region-forcing-chains = Die Ketten von allen Plätzen einer Ziffer in einer Zeile, einer Spalte oder einem Block führen zum selben Ergebnis.
meaning-of-dynamic-chains = Forcing Chains, in denen Ausgeschlossenes ausgeschlossen bleibt, sodass ein Schluss auf mehreren anderen beruhen kann.
meaning-of-dynamic-chains-plus = Dynamische Ketten, die unterwegs auch einfache Muster wie Paare nutzen.
meaning-of-nested-chains = Forcing Chains mit Schlüssen, die eigene Ketten brauchen.
meaning-of-guess = Keine erlaubte Technik hilft, also wird eine Ziffer aus der Lösung genommen.
meaning-of-last-cell-single-in-a-cage = Ein Käfig hat nur ein leeres Feld, und die Summe verrät dessen Ziffer.
meaning-of-cage-combinations = Ein Kandidat fällt weg, wenn sich die Summe seines Käfigs mit ihm nicht bilden lässt.
meaning-of-innie-or-outie = Vergleicht man die Summe einer Zeile, einer Spalte oder eines Blocks mit den Käfigen dort, ergibt sich ein Feld innerhalb oder außerhalb.
meaning-of-cage-pointing = Eine Ziffer, die ein Käfig braucht, fällt in den Feldern weg, die alle ihre Plätze darin sehen.
meaning-of-law-of-leftovers = Decken sich einige Zeilen oder Spalten fast mit ganzen Regionen, enthalten die überstehenden Felder dieselben Ziffern wie die fehlenden.
meaning-of-innies-and-outies = Vergleicht man die Summe einiger Zeilen, Spalten oder eines Blocks mit den Käfigen dort, ergibt sich die Summe von bis zu drei offenen Feldern.
meaning-of-innie-or-outie-quad = Vergleicht man die Summe einiger Zeilen, Spalten oder eines Blocks mit den Käfigen dort, ergibt sich die Summe von vier offenen Feldern.
meaning-of-innie-outie-difference = Vergleicht man die Summe einiger Zeilen, Spalten oder Blöcke mit den Käfigen dort, ergibt sich, um wie viel einige Felder innerhalb einige außerhalb übertreffen.
meaning-of-split-cage = Innies oder Outies verraten die Summe eines Teils eines Käfigs und damit auch die des anderen Teils.
meaning-of-hidden-cage = Innies oder Outies, die alle einander sehen, wirken wie ein Käfig.
meaning-of-combined-cages = Zwei Käfige, deren Felder alle einander sehen, brauchen verschiedene Ziffern. Für einen Käfig und ein Feld gilt das ebenso.
meaning-of-rule-elimination = Eine Markierung wie ein Thermometer oder ein Punkt schließt einen Kandidaten aus, allein oder mit den gesetzten Ziffern.
meaning-of-rule-combinations = Ein Kandidat fällt weg, wenn sich eine Markierung wie eine Linie oder ein Pfeil mit ihm nicht füllen lässt.
meaning-of-rule-pointing = Eine Ziffer, die eine Markierung in einem von mehreren Feldern braucht, fällt in den Feldern weg, die all diese sehen.
meaning-of-trial = Einfache Schritte führen von einem Kandidaten zu einem Widerspruch, also ist er falsch.

## The app: the frame round the screens

app-screen-make = Erstellen
app-screen-rate = Bewerten
app-screen-play = Spielen
app-screen-explain = Erklären
app-title-make = Sudoku erstellen · ninefold
app-title-rate = Sudoku bewerten · ninefold
app-title-play = Sudoku spielen · ninefold
app-title-explain = Sudoku erklären · ninefold
app-screens = Bereiche
app-own-language = Sprache der App
app-new-version = Eine neue Version ist bereit.
app-reload = Neu laden
app-works-offline = Diese App funktioniert jetzt auch offline.
app-not-offline-yet = Die App ist noch nicht für die Nutzung offline gespeichert. Sie versucht es weiter.
app-storage-full = Der Speicher des Browsers ist voll, daher bleibt deine letzte Arbeit nur erhalten, solange der Tab offen ist. Lösche alte Spiele, um Platz zu schaffen.
app-storage-forbidden = Dieser Browser lässt die Seite nichts speichern, daher bleibt deine Arbeit nur erhalten, solange der Tab offen ist.
app-bad-link = Dieser Link lässt sich nicht öffnen
app-bad-link-why = Er ist beschädigt oder stammt aus einer neueren Version von ninefold.
app-start-afresh = Neu anfangen

## The app: undoing

app-last-change = Die letzte Änderung
app-undo = Rückgängig
app-redo = Erneut
app-undone = Rückgängig gemacht.
app-forget = Endgültig verwerfen
app-dismiss = Ausblenden
app-work-undone = Ein Teil der Arbeit wurde rückgängig gemacht.
app-work-replaced-by-link = Der Link hat deine Arbeit ersetzt.
app-work-of-another-tab = Deine Arbeit aus einem anderen Tab wurde beiseitegelegt.

## The app: work that takes time, and what goes wrong

app-busy-working = In Arbeit
app-busy-loading = Wird geladen
app-busy-reading = Wird gelesen
app-busy-making-file = Datei wird erstellt
app-busy-making-pages = Seiten werden erstellt
app-busy-rating = Wird bewertet
app-busy-solving = Wird gelöst
app-busy-finding-se = SE-Wertung wird ermittelt
app-busy-getting-puzzle = Rätsel wird geholt
app-busy-opening-game = Spiel wird geöffnet
app-busy-finding-hint = Tipp wird gesucht
app-busy-finding-steps = Schritte werden gesucht
app-busy-making-page = Webseite wird erstellt
app-count-puzzles = { $count } Rätsel
app-count-guesses = { $count ->
    [one] { $count } Rateversuch
   *[other] { $count } Rateversuche
}
app-count-tries = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
app-progress-puzzles = { $total ->
    [one] { $count } von { $total } Rätsel
   *[other] { $count } von { $total } Rätseln
}
app-progress-pages = { $total ->
    [one] { $count } von { $total } Seite
   *[other] { $count } von { $total } Seiten
}
app-progress-cells = { $count } von { $total } Feldern
app-progress-guesses = { $count } von { $total } Rateversuchen
app-cancel = Abbrechen
app-cancelled = Abgebrochen.
app-try-again = Erneut versuchen
app-go-on = Fortsetzen
app-not-loaded = Ein Teil der App konnte nicht geladen werden. Prüfe die Verbindung und versuche es erneut.
app-stopped-by-browser = Der Browser hat diese Arbeit abgebrochen.
app-out-of-memory = Das braucht mehr Speicher, als der Tab hat. Nimm weniger auf einmal oder nutze die Kommandozeile.
app-crash = Das ist ein Fehler von ninefold und liegt nicht an deiner Eingabe. Bitte melde ihn mit diesem Text: { $details }
app-file-too-large = { $name } ist zu groß für einen Tab, der höchstens { $megabytes } MB annimmt. Teile die Datei oder nutze die Kommandozeile.

## The app: parts of several screens

app-print = Drucken
app-start = Starten
app-another-puzzle = Anderes Rätsel
app-more = Mehr
app-remove = Entfernen
app-remove-named = { $name } entfernen
app-copy-link = Link kopieren
app-copied = Kopiert.
app-copied-from-disk = Kopiert, aber der Link führt auf deine eigene Festplatte.
app-copy-by-hand = Kopiere die Adresse aus der Adressleiste des Browsers.
app-not-a-count = Hier gehört eine ganze Zahl hin, etwa 6.
app-from = von
app-to = bis
app-range-from = { $label } von
app-range-to = { $label } bis
app-usual = Standard
app-measure-stars = Sterne
app-measure-level = Stufe
app-measure-minutes = Minuten
app-measure-se = SE-Wertung
app-measure-score = Wert

## The app: choosing a kind of puzzle

app-size = Größe
app-difficulty = Schwierigkeit
app-level-any = Jede Stufe
app-level-easy = Stufe Leicht
app-level-medium = Stufe Mittel
app-level-hard = Stufe Schwer
app-level-expert = Stufe Experte
app-level-extreme = Stufe Extrem
app-extra-rules = Zusatzregeln
app-more-rules = Weitere Regeln
app-more-rules-about = Thermo, Pfeile, Kropki, Samurai und andere
app-rules-combine = Beliebig kombinierbar

## The app: bringing puzzles in

app-paste-puzzle = Rätsel einfügen
app-paste-example = 81 Felder als Zeile oder Gitter, ein Link oder die ID unter einem gedruckten Rätsel
app-open-file = Datei öffnen
app-or-drop-file = oder hierher ziehen oder einfügen. Sie bleibt auf deinem Gerät.
app-drop-one-file = Ziehe immer nur eine Datei hierher.
app-take-photo = Foto aufnehmen
app-photo-reading = Was aus dem Bild gelesen wurde
app-photo-straightened = Das Gitter im Bild, gerade gerückt
app-photo-grid = Gitter { $number }
app-photo-no-grid = Es wurde kein klassisches 9×9-Gitter gefunden. Zeige es ganz, scharf und gleichmäßig beleuchtet.
app-photo-other-rules = Dieses Gitter hat Käfige, Gebiete oder andere Zeichen weiterer Regeln. Aus einem Bild wird nur ein klassisches Rätsel gelesen.
app-photo-check = { $count ->
    [one] Prüfe das markierte Feld
   *[other] Prüfe die { $count } markierten Felder
}
app-photo-all-right = Alles richtig
app-photo-compare = Vergleiche es mit dem Bild.
app-photo-my-entry = Eigene Ziffer
app-photo-untold-entries = Alle gedruckten Ziffern gelten als Vorgaben. Markiere die, die von dir sind.
app-photo-correct-first = { $name } wurde nicht sicher gelesen. Öffne das Bild unter „Bewerten“, korrigiere es und drucke von dort.
app-photo-unread-writing = Notizen und undeutliche Einträge wurden nicht gelesen.
app-from-file = Aus { $name }
app-pasted-text = Eingefügter Text
app-text-changed = Der Text wurde geändert.
app-file-put-aside = { $name } wurde beiseitegelegt.
app-open-this = { $screen ->
    [explain] Dieses Rätsel erklären
   *[play] Dieses Rätsel spielen
}
app-open-named = { $screen ->
    [explain] { $name } erklären
   *[play] { $name } spielen
}
app-open-line = { $screen ->
    [explain] Das Rätsel aus Zeile { $line } erklären
   *[play] Das Rätsel aus Zeile { $line } spielen
}
app-more-in-rate = Es sind { $count } Rätsel. Unter „{ app-screen-rate }“ findest du alle.

## The app: the board

app-board = Das Gitter
app-digits = Ziffern
app-zoom = Zoom
app-cell-place = Zeile { $row }, Spalte { $column }
app-cell-empty = leer
app-cell-given = { $symbol }, vorgegeben
app-cell-marks = Notizen { $marks }
app-cell-wrong = falsch
app-cell-undecided = unbestimmt
app-cell-shaded = grau
app-cell-cage = { $count ->
    [one] Käfig aus { $count } Feld ab { $first }
   *[other] Käfig aus { $count } Feldern ab { $first }
}
app-cell-cage-with-sum = { $count ->
    [one] Käfig mit Summe { $sum } aus { $count } Feld ab { $first }
   *[other] Käfig mit Summe { $sum } aus { $count } Feldern ab { $first }
}

## The app, Make: the preview and the downloads

app-make-heading = Sudokus erstellen und drucken
app-the-pages = Die Seiten
app-options = Optionen
app-strange-keys = Dieser Teil des Links hat hier keine Bedeutung: { $keys }
app-choose-named = { $name } auswählen
app-the-cover = Der Umschlag
app-page-picture = Seite { $page } von { $pages }, für { $count } Rätsel
app-page-of = Seite { $page } von { $pages }
app-previous-page = Vorige Seite
app-next-page = Nächste Seite
app-file = Datei
app-part-main = Rätsel
app-part-solutions = Lösungen
app-part-cover = Umschlag
app-download-main = PDF herunterladen
app-download-solutions = Lösungen herunterladen
app-download-cover = Umschlag herunterladen
app-picture-of-each = Ein Bild von jedem Rätsel:
app-grid-alone = Nur das Gitter
app-link-gives-pages = { $names ->
    [yes] Der Link liefert genau diese Seiten, mit den Lösungen und den Namen der Schüler.
   *[no] Der Link liefert genau diese Seiten, mit den Lösungen.
}
app-link-gives-pages-with-files = { $names ->
    [yes] Wer auch deine Dateien hat, bekommt über den Link genau diese Seiten, mit den Lösungen und den Namen der Schüler.
   *[no] Wer auch deine Dateien hat, bekommt über den Link genau diese Seiten, mit den Lösungen.
}
app-link-to-play = Einen Link zum Spielen bekommst du, wenn du die ID eines Rätsels unter „{ app-screen-play }“ öffnest.
app-pass-pages-on = Speichere die Buchdatei, um diese Seiten weiterzugeben.

## The app, Make: the puzzles

app-section = Abschnitt { $number }
app-section-removed = Abschnitt { $number } wurde entfernt.
app-move-up = Nach oben
app-add-section = Abschnitt mit anderen Rätseln hinzufügen
app-seed = Startwert
app-seed-help = Ein beliebiges Wort oder eine Zahl. Derselbe Startwert liefert für immer dieselben Rätsel.
app-seed-was = Der Startwert war { $seed }.
app-new-puzzles = Neue Rätsel
app-section-title = Titel des Abschnitts
app-section-title-usual = Nach seinen Rätseln benannt
app-technique = Technik zum Üben
app-no-technique = Keine
app-minutes-to-solve = Lösezeit in Minuten
app-earlier-technique = Technik und Minuten wie in einer früheren Version
app-classic-only = Techniken und Minuten gibt es nur für das klassische 9 × 9.
app-classic-options-removed = Die Optionen für das klassische 9 × 9 wurden entfernt.
app-how-many = Anzahl
app-all = Alle
app-more-about = für diese Rätsel
app-grades = Mehrere Stufen
app-symmetry = Symmetrie
app-symmetry-none = Keine
app-symmetry-rotate = Halbe Drehung
app-symmetry-quarter = Vierteldrehung
app-symmetry-mirror = Links–rechts
app-symmetry-flip = Oben–unten
app-symmetry-mirrors = Beide Achsen
app-symmetry-diagonal = Diagonale
app-symmetry-antidiagonal = Gegendiagonale
app-symmetry-diagonals = Beide Diagonalen
app-clues = Vorgaben
app-start-at = Ab Rätsel
app-pattern = Muster der Vorgaben
app-pattern-example = 81 Zeichen, x oder .
app-spread = Zahl der Vorgaben gleichmäßig streuen
app-own-puzzles = Eigene Rätsel
app-typed-puzzle = Das Rätsel { $start }…
app-options-replaced-by-file = Die Datei hat die Optionen ersetzt.
app-section-seed = Eigener Startwert
app-section-heading = Eigene Überschrift
app-section-symbols = Eigene Zeichen
app-section-per-page = Diese Rätsel pro Seite
app-section-pencil-marks = Notizen in diesen Rätseln
app-as-the-rest = Wie die übrigen

## The app, Make: the pages and their look

app-pages = Seiten
app-paper = Papier
app-paper-letter = US Letter
app-paper-legal = US Legal
app-inches = { $width } × { $height } Zoll
app-per-page = Rätsel pro Seite
app-automatic = Automatisch
app-language = Sprache
app-solutions-back = Am Ende
app-solutions-separate = In eigener Datei
app-solutions-none = Keine
app-heading = Überschrift
app-heading-example = Klasse 4b
app-look = Aussehen
app-look-about = Stil, Zeichen, Beschriftung, QR-Codes, Schriften
app-style = Stil
app-style-modern = Modern
app-style-classic = Klassisch
app-style-large-print = Großdruck
app-style-children = Kinder
app-symbols = Zeichen
app-symbols-digits = Ziffern
app-symbols-numbers = Zahlen
app-symbols-letters = Buchstaben
app-symbols-shapes = Formen
app-help-with-symbols = Oder Zahlen, Buchstaben, Formen oder ein Wort
app-cut-and-stick = Kärtchen zum Ausschneiden und Einkleben
app-symbol-pictures = Bilder als Symbole
app-symbol-pictures-help = So viele, wie eine Zeile Felder hat: vier für ein 4×4.
app-pencil-marks = Notizen
app-quickest-first = Die schnellsten zuerst
app-earlier-order = In der Reihenfolge einer früheren Version
app-print-ids = IDs drucken
app-in-each-label = In jeder Beschriftung
app-target-time = Zielzeit
app-pace = Die Minuten gelten für
app-pace-practised = Geübte Spieler
app-pace-casual = Gelegenheitsspieler
app-qr-opens = Ein QR-Code öffnet
app-no-qr = Kein QR-Code
app-qr-this-app = Diese App
app-qr-website = Diese App auf einer Website
app-qr-address = Adresse der App
app-qr-address-help = Die Website, auf der du oder deine Schule sie bereitstellt. Die Handys der Schüler müssen sie erreichen können.
app-other-paper = Anderes Papierformat
app-fonts = Schriften
app-fonts-help = Für andere Schriftsysteme als Lateinisch, Griechisch und Kyrillisch.
app-heading-font = Schrift für Überschriften
app-digit-font = Schrift für Ziffern

## The app, Make: a class set

app-class-set = Ein Klassensatz
app-class-set-about = Andere Rätsel für jedes Kind, mit Lösungsblatt
app-pupils = Schülerzahl
app-names = Oder die Namen, einer pro Zeile
app-names-help = Die Namen stehen dann in der Adresse dieser Seite.
app-one-pupil = Das zählt als ein Name. Schreibe jeden Namen in eine eigene Zeile.
app-by-group = Andere Rätsel für jede Gruppe
app-by-group-help = Jede Gruppe hat oben einen Abschnitt. Kein Blatt zeigt Gruppe oder Schwierigkeit.
app-groups-ended = Die Gruppen wurden entfernt.
app-for-group = Für die Gruppe
app-all-pupils = Alle Kinder
app-open-names = Namensliste öffnen
app-pasted-names = Namen
app-names-changed = Die Namen wurden geändert.
app-names-replaced = Die Namen wurden ersetzt.

## The app, Make: a book

app-book = Ein Buch
app-book-about = Titel, Umschlag, Print-on-Demand
app-book-title = Titel
app-book-title-help = Mit einem Titel wird es ein Buch, mit Titelseite und Inhaltsverzeichnis.
app-subtitle = Untertitel
app-author = Autor
app-explain-rules = Regeln erklären
app-hints = Tipps vor den Lösungen
app-teach = Jede Technik vor ihren Übungen erklären
app-dividers = Eine Trennseite vor jedem Abschnitt
app-solutions-per-page = Lösungen pro Seite
app-replace = Diese Rätsel ersetzen
app-replace-help = Nach ihren gedruckten Nummern. Die übrigen bleiben.
app-printer = Druckerei
app-no-printer = Keine
app-spine = Rückenbreite
app-spine-help = Aus der Vorlage der Druckerei. IngramSpark braucht sie.
app-design = Gestaltung
app-design-bold = Kräftig
app-design-mosaic = Mosaik
app-design-label = Etikett
app-markdown-help = Markdown: # Überschrift, *betont*, **fett**, - Liste. Ein Gitter steht zwischen den Zeilen ```sudoku und ```.
app-add-picture = Bild hinzufügen
app-report = Bericht
app-download-list = Seitenliste (CSV)
app-daily = Jeden Tag ein Rätsel
app-daily-about = Wochenplan, Kasten für die Seite, Website
app-make-daily = Eine tägliche Serie machen
app-daily-started = Abschnitte und Startwert wurden durch die einer täglichen Serie ersetzt.
app-daily-ended = Die tägliche Serie wurde beiseitegelegt.
app-daily-help = Jeder Abschnitt oben hat seine Wochentage. Speichere die Buchdatei und halte sie geheim: Sie ergibt alle späteren Rätsel.
app-daily-from = Tage machen ab
app-daily-days = Wie viele Tage
app-first-day = Die Serie beginnt am
app-first-number = Mit der Nummer
app-since = Im Plan ab
app-weekdays = Wochentage
app-yesterday = Lösung von gestern
app-yesterday-beside = Neben dem Rätsel
app-yesterday-below = Unter dem Rätsel
app-yesterday-none = Nirgends
app-make-block = Ein Kasten für eine Zeitungsseite
app-block-width = Breite
app-thin-lines = Dünne Linien
app-thick-lines = Dicke Linien
app-download-site = Website (ZIP)
app-site-help = Die Website hat eine Datei pro Tag. Lade jede an ihrem Tag hoch, dann erscheint nichts zu früh.
app-cage-table = Tabelle der Käfigkombinationen, für Killer
app-keep-order = Nicht nach Schwierigkeit gruppieren
app-print-on-demand = Print-on-Demand
app-stock = Papiersorte
app-stock-white = Weiß
app-stock-cream = Creme
app-keep-out = Ohne die Rätsel aus
app-keep-out-help = Die Buchdateien früherer Bände oder Listen von Rätseln.
app-make-cover = Umschlag erstellen
app-colour = Farbe
app-colour-example = teal oder #1d4e89
app-blurb = Text für die Rückseite
app-picture = Bild
app-picture-help = Ein JPEG oder PNG mit mindestens 300 dpi.
app-picture-only = Es ist schon beschriftet
app-picture-wraps = Es reicht bis über die Rückseite
app-copyright = Copyright
app-add-copyright = Copyright-Seite hinzufügen
app-holder = Rechteinhaber
app-holder-usual = Der Autor
app-year = Jahr
app-copyright-text = Weiterer Text für diese Seite
app-add-own-page = Eigene Seite hinzufügen
app-own-page = Deine Seite { $number }
app-own-page-removed = Deine Seite { $number } wurde entfernt.
app-preface = Vorwort
app-own-page-title = Titel der Seite
app-own-page-text = Text der Seite
app-own-page-place = Platz im Buch
app-place-front = Vorn
app-place-back = Hinten
app-own-page-file = Weiterer Text aus

## The app, Make: files

app-your-files = Deine Dateien
app-your-files-help = Dieser Browser merkt sich das Formular und seine Dateien. Um sie dauerhaft zu behalten, speichere eine Buchdatei, die auch die Kommandozeile liest. Nichts verlässt dein Gerät.
app-still-needed = Es fehlt noch: { $names }
app-save-book = Buchdatei speichern
app-open-book = Buchdatei öffnen
app-add-named-files = Darin genannte Dateien hinzufügen
app-new-worksheet = Neues Arbeitsblatt
app-worksheet-is-new = Dies ist ein neues Arbeitsblatt.
app-pdf-not-opened = Ein PDF lässt sich hier nicht wieder öffnen. Wähle die .toml-Datei, die du mit „{ app-save-book }“ bekommen hast.
app-choose-file = Datei auswählen
app-file-opened = { $name } ist geöffnet.
app-file-removed = { $name } wurde entfernt.
app-file-replaced = { $name } wurde ersetzt.
app-earlier-file-replaced = Die frühere Datei { $name } wurde ersetzt.

## The app, Rate: one puzzle

app-rate-heading = Wie schwer ist es?
app-paste-puzzles = Ein oder mehrere Rätsel einfügen
app-the-grid = Das Gitter
app-blank-cell = Leeres Feld
app-empty-grid = Mit leerem Gitter beginnen
app-grid-cleared = Das Gitter wurde geleert.
app-grid-put-aside = Dein Gitter wurde beiseitegelegt.
app-type-it = Oder eintippen
app-type-it-help = Nach jeder Ziffer geht es zum nächsten Feld. Leertaste oder 0 lässt ein Feld leer.
app-the-verdict = Das Ergebnis
app-verdict-unique = Eine Lösung
app-verdict-multiple = Mehrere Lösungen
app-verdict-unsolvable = Keine Lösung
app-verdict-invalid = Verletzt die Regeln
app-grade-with-se = { $grade }, SE { $rating }
app-not-proper = Ein gültiges Rätsel hat genau eine Lösung.
app-open-cells-marked = Die markierten Felder sind noch unbestimmt. Der Fehler kann auch woanders liegen.
app-wrong-cells-marked = Diese Felder sind im Gitter markiert.
app-proper = { $count ->
    [one] Das Rätsel ist gültig: Mit seiner einen Vorgabe lässt sich das Gitter auf genau eine Art füllen.
   *[other] Das Rätsel ist gültig: Mit seinen { $count } Vorgaben lässt sich das Gitter auf genau eine Art füllen.
}
app-over-five = Über 5
app-over-five-meaning = Du brauchst Forcing Chains oder Ausprobieren, und das kommt dem Raten nahe.
app-time = Zeit
app-hours = Stunden
app-hours-meaning = Es ist weit schwerer als die Rätsel, bei denen die Zeit von Spielern gemessen wurde.
app-minutes-meaning = Etwa so lange brauchen geübte Spieler. Gelegenheitsspieler brauchen etwa { $minutes } Min.
app-se-meaning = Die Skala von Sudoku Explainer reicht von 1 bis etwa 12 und richtet sich nach dem schwersten Schritt.
app-hardest-step = Hier ist das: { $technique }.
app-score-meaning = Der Aufwand für ein Programm, das nur letzte Ziffern und letzte Plätze einträgt und sonst rät. Er sagt mehr über Computer als über Menschen.
app-measures-classic-only = Minuten und SE-Wertungen gibt es nur für das klassische 9 × 9.

## The app, Rate: many puzzles

app-your-puzzles = Deine Rätsel
app-back-to-puzzles = Zurück zu deinen Rätseln
app-back-to-file = Zurück zu { $name }
app-errors = Fehler
app-unreadable = { $count } Einträge sind nicht lesbar:
app-unreadable-first = { $count } Einträge sind nicht lesbar, hier die ersten { $shown }:
app-listed = { $count } Rätsel.
app-listed-and-rated = { $count } Rätsel, alle bewertet.
app-improper = { $count } ohne eindeutige Lösung.
app-stopped-after = Nach { $count } { $count ->
    [one] Rätsel
   *[other] Rätseln
} angehalten.
app-download-csv-so-far = CSV für { $count } Rätsel herunterladen
app-download-csv = CSV herunterladen
app-rated-file = bewertet
app-histogram-of = Histogramm für
app-the-histogram = Das Histogramm
app-histogram-empty = Kein Rätsel hat diese Angabe.
app-the-puzzles = Die Rätsel
app-column-line = Zeile
app-column-name = Rätsel
app-column-clues = Vorgaben
app-column-stars = Sterne
app-column-level = Stufe
app-column-minutes = Minuten
app-column-se = SE
app-column-score = Wert
app-go-on-to = Weiter zu

## The app, Play: choosing a game

app-today = Rätsel des Tages
app-today-about = Für alle dasselbe. Montags geht es schnell, sonntags braucht es eine Kanne Tee.
app-play-today = Tagesrätsel spielen
app-new-puzzle = Ein neues Rätsel
app-one-you-have = Ein eigenes Rätsel
app-choose-another = Anderes Rätsel wählen
app-delete-and-restart = Dieses Spiel löschen und neu anfangen
app-your-games = Deine Spiele
app-your-games-help = Sie liegen in diesem Browser, der sie löschen kann, wenn du lange wegbleibst. In einer Datei bleiben sie dauerhaft erhalten.
app-saved-game = Ein gespeichertes Spiel
app-game-to-go = { $count ->
    [0] voll, mit Fehler
    [one] noch { $count } Feld
   *[other] noch { $count } Felder
}
app-game-solved = gelöst in { $time }
app-delete = Löschen
app-delete-named = { $title } löschen
app-game-deleted = „{ $title }“ wurde gelöscht.
app-export = Exportieren
app-import = Importieren
app-games-file = ninefold-Spiele
app-games-too-new = { $name } braucht eine neuere Version von ninefold.
app-games-damaged = { $name } ist keine vollständige Datei mit Spielen. Wähle die, die du mit „{ app-export }“ bekommen hast.
app-games-imported = { $count ->
    [one] { $count } Spiel importiert.
   *[other] { $count } Spiele importiert.
}
app-games-known = { $count ->
    [one] { $count } Spiel davon hatte dieser Browser schon.
   *[other] { $count } Spiele davon hatte dieser Browser schon.
}

## The app, Play: a game

# The level comes last, where it needs no ending.
app-game-title = { $kind } · { $level }
app-classic-kind = Sudoku
app-time-played = Spielzeit
app-pause = Pause
app-pencil = Notizen
app-all-pencil-marks = Alle Notizen
app-erase = Radieren
app-check = Prüfen
app-hint = Tipp
app-solved = { $hints ->
    [0] Gelöst in { $time }, ohne Tipp
    [one] Gelöst in { $time }, mit { $hints } Tipp
   *[other] Gelöst in { $time }, mit { $hints } Tipps
}
app-letters-for-numbers = A steht für 10, B für 11 und so weiter.
app-other-games = Andere Spiele
app-start-over = Von vorn
app-link-gives-puzzle = Der Link liefert dieses Rätsel, ohne deine Züge.
app-pass-puzzle-on = Damit andere spielen können, muss die App auf einer Website liegen.
app-keys = Die Pfeiltasten wählen das Feld, eine Ziffer wird eingetragen, mit { $shift } als Notiz. { $p } Notizen, { $m } alle Notizen, { $u } rückgängig, { $r } wiederholen, { $h } Tipp, { $k } prüfen, { $s } Pause.
app-shift-key = Umschalt
app-letters-are-digits = Ein Buchstabe, der hier eine Ziffer ist, trägt diese Ziffer ein.
app-help = Hilfe
app-no-mistakes = Bisher keine Fehler.
app-which-technique = Welche Technik?
app-show-step = Schritt zeigen
app-do-it = Ausführen
app-take-back = Zurücknehmen
app-add-marks = Fehlende Notizen ergänzen
app-close = Schließen
app-all-steps = Alle Schritte
app-explain-from-here = Ab hier erklären
app-known-techniques = Techniken, die ich kenne
app-known-techniques-about = Tipps nutzen nur diese und Einer
app-practise = Technik üben
app-lesson-title = Lektion: { $technique }
app-lesson-about = Die leichteren Schritte sind erledigt. Weiter geht es nur mit dieser Technik.
app-another-lesson = Noch eine Lektion

## The app, Explain

app-explain-heading = Der Lösungsweg, Schritt für Schritt
app-examples = Oder nimm ein Beispiel
app-example-gentle = Ein lockeres
app-example-x-wing = Ein X-Wing
app-example-chains = Ketten
app-example-killer = Ein Killer
app-step-by-step = Sudoku, Schritt für Schritt
app-mend = Korrigiere zuerst das Rätsel
app-mend-help = Schritte gibt es nur für ein Rätsel mit genau einer Lösung. Wähle ein Feld, um es zu ändern, und drücke dann „{ app-screen-explain }“.
app-few-steps = Wenige Schritte statt leichter
app-save-page = Als Webseite speichern
