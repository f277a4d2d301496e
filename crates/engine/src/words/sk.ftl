## Printed words

print-puzzle = Úloha
print-puzzles = Úlohy
print-untitled = Úloha
print-solution = Riešenie
print-solutions = Riešenia
print-yesterday = Včerajšie riešenie
print-answer-key = Správne riešenia
print-page = strana
print-contents = Obsah
print-score = Skóre
print-target = Cieľ
print-hours = hodiny
print-name = Meno:
print-date = Dátum:
print-sheet = Hárok
print-large-print = Veľké písmo
print-with-solutions = s riešeniami
print-rights = Všetky práva vyhradené.
print-how-to-play = Ako sa hrá
print-example = Príklad
print-the-digits = číslice { $symbols }
print-each-shape = každý tvar
print-fill-boxes = Doplň { $symbols } raz do každého riadka, stĺpca a bloku.
print-fill-regions = Doplň { $symbols } raz do každého riadka, stĺpca a oblasti.
print-one-solution = Bloky majú hrubý okraj. Každá úloha má práve jedno riešenie a dovedie ťa k nemu logika.
print-reasoning = V oboch krúžkoch je ten istý znak. V sivom riadku ani v sivom stĺpci sa nesmie zopakovať. Blok s otáznikom ho potrebuje tiež a mimo sivej má jediné prázdne políčko. Patrí teda na miesto otáznika.
print-reference = { $what } na strane { $page }
print-so-many-puzzles = { $count } { $count ->
    [one] úloha
    [few] úlohy
   *[other] úloh
}
print-decimal = { $whole },{ $tenths }
print-level-of-one = { $level ->
    [beginner] Úvodná
    [gentle] Jemná
    [moderate] Mierna
    [tough] Náročná
    [diabolical] Diabolská
    [easy] Ľahká
    [medium] Stredná
    [hard] Ťažká
    [expert] Expertná
   *[extreme] Extrémna
}
print-level-of-several = { $level ->
    [beginner] Úvodné
    [gentle] Jemné
    [moderate] Mierne
    [tough] Náročné
    [diabolical] Diabolské
    [easy] Ľahké
    [medium] Stredné
    [hard] Ťažké
    [expert] Expertné
   *[extreme] Extrémne
}
print-level-of-a-kind = { $level ->
    [beginner] Úvodné
    [gentle] Jemné
    [moderate] Mierne
    [tough] Náročné
    [diabolical] Diabolské
    [easy] Ľahké
    [medium] Stredné
    [hard] Ťažké
    [expert] Expertné
   *[extreme] Extrémne
}
print-weekday = { $weekday ->
    [1] Pondelok
    [2] Utorok
    [3] Streda
    [4] Štvrtok
    [5] Piatok
    [6] Sobota
   *[7] Nedeľa
}
print-month = { $month ->
    [1] januára
    [2] februára
    [3] marca
    [4] apríla
    [5] mája
    [6] júna
    [7] júla
    [8] augusta
    [9] septembra
    [10] októbra
    [11] novembra
   *[12] decembra
}
print-short-date = { $day }. { $month } { $year }
print-long-date = { $weekday } { $date }

## Rules

rule-x = Diagonálne sudoku
rule-x-in-short = Na uhlopriečke sa nič neopakuje.
rule-x-in-full = Dve sivé uhlopriečky platia ako riadky: nič sa na nich neopakuje.

rule-windoku = Windoku
rule-windoku-in-short = V sivom okne sa nič neopakuje.
rule-windoku-in-full = Štyri sivé okná platia ako bloky: nič sa v nich neopakuje.

rule-jigsaw = Nepravidelné sudoku
rule-jigsaw-in-full = Namiesto blokov sú tu nepravidelné oblasti s hrubým okrajom. V oblasti sa nič neopakuje.

rule-killer = Killer
rule-killer-in-short = Číslo je súčet klietky a číslice sa v nej neopakujú.
rule-killer-in-full = Prerušované čiary ohraničujú klietky. Číslice v klietke sú rôzne a ich súčet je malé číslo v jej rohu. V dvoch políčkach so súčtom 3 musí byť 1 a 2.

rule-anti-knight = Jazdcové sudoku
rule-anti-knight-in-short = Na skok jazdca od seba sa nič neopakuje.
rule-anti-knight-in-full = Dve políčka vzdialené na skok šachového jazdca nikdy neobsahujú to isté. Jazdec ide o dve políčka po riadku alebo stĺpci a potom o jedno nabok.
