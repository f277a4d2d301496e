## Printed words

print-puzzle = Rätsel
print-puzzles = Rätsel
print-untitled = Sudoku
print-solution = Lösung
print-solutions = Lösungen
print-yesterday = Lösung von gestern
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
print-rights = Alle Rechte vorbehalten.
print-how-to-play = So wird gespielt
print-example = Ein Beispiel
print-the-digits = die Ziffern { $symbols }
print-each-shape = jede Form
print-fill-boxes = Setze { $symbols } einmal in jede Zeile, jede Spalte und jeden Block.
print-fill-regions = Setze { $symbols } einmal in jede Zeile, Spalte und Region.
print-one-solution = Die Blöcke sind dick umrandet. Jedes Rätsel hat genau eine Lösung, und Logik führt dich zu ihr.
print-reasoning = In beiden Kreisen steht dasselbe Zeichen. In der grauen Zeile und der grauen Spalte darf es nicht noch einmal vorkommen. Der Block mit dem Fragezeichen braucht es auch und hat außerhalb des Graus nur ein leeres Feld. Also gehört es an die Stelle des Fragezeichens.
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

## Rules

rule-x = X-Sudoku
rule-x-in-short = Auf einer Diagonale wiederholt sich nichts.
rule-x-in-full = Die beiden grauen Diagonalen zählen wie Zeilen: Auf ihnen wiederholt sich nichts.

rule-windoku = Windoku
rule-windoku-in-short = In einem grauen Fenster wiederholt sich nichts.
rule-windoku-in-full = Die vier grauen Fenster zählen wie Blöcke: In ihnen wiederholt sich nichts.

rule-jigsaw = Chaos-Sudoku
rule-jigsaw-in-full = An die Stelle der Blöcke treten dick umrandete Regionen. In einer Region wiederholt sich nichts.

rule-killer = Killer
rule-killer-in-short = Jeder Käfig ergibt seine Summe, ohne Wiederholung.
rule-killer-in-full = Gestrichelte Linien umgeben Käfige. Die Ziffern eines Käfigs sind verschieden, und ihre Summe steht klein in seiner Ecke. Zwei Felder mit der Summe 3 enthalten 1 und 2.

rule-anti-knight = Anti-Springer
rule-anti-knight-in-short = Einen Springerzug entfernt wiederholt sich nichts.
rule-anti-knight-in-full = Zwei Felder, die einen Springerzug auseinander liegen, enthalten nie dasselbe. Ein Springer zieht zwei Felder entlang einer Zeile oder Spalte und dann eines zur Seite.
