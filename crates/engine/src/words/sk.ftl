## Printed words

print-puzzle = Úloha
print-puzzles = Úlohy
print-untitled = Úloha
print-solution = Riešenie
print-solutions = Riešenia
print-yesterday = Včerajšie riešenie
print-last-solution = Riešenie minulej úlohy
print-running = Č. { $number }
print-solution-to = Riešenie č. { $number }
print-hint = Rada
print-hints = Rady
print-cut-and-stick = Vystrihni a nalep na správne miesto.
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
print-with-hints-and-solutions = s radami a riešeniami
print-rights = Všetky práva vyhradené.
print-how-to-play = Ako sa hrá
print-example = Príklad
print-the-digits = číslice { $symbols }
print-each-shape = každý tvar
print-each-picture = každý obrázok
print-fill-boxes = Doplň { $symbols } raz do každého riadka, stĺpca a bloku.
print-fill-regions = Doplň { $symbols } raz do každého riadka, stĺpca a oblasti.
print-one-solution = Bloky majú hrubý okraj. Každá úloha má práve jedno riešenie a dovedie ťa k nemu logika.
print-reasoning = V oboch krúžkoch je ten istý znak. V sivom riadku ani v sivom stĺpci sa nesmie zopakovať. Blok s otáznikom ho potrebuje tiež a mimo sivej má jediné prázdne políčko. Patrí teda na miesto otáznika.
print-barred = V sivých políčkach táto číslica byť nemôže.
print-cage-table = Kombinácie v klietkach
print-cage-of = Počet políčok: { $count }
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

## Rules: the name, a sentence beside the grid, and one for someone who has never seen it

rule-x = Diagonálne sudoku
rule-x-in-short = Na uhlopriečke sa nič neopakuje.
rule-x-in-full = Dve sivé uhlopriečky platia ako riadky: nič sa na nich neopakuje.
rule-x-puzzle = diagonálne sudoku
# Forms: .acc, .gen, .dat and .ins are cases. .in brings its preposition, and .start is .in with a capital.
house-diagonal = uhlopriečka { $number }
    .acc = uhlopriečku { $number }
    .in = na uhlopriečke { $number }
    .start = Na uhlopriečke { $number }

rule-windoku = Windoku
rule-windoku-in-short = V sivom okne sa nič neopakuje.
rule-windoku-in-full = Štyri sivé okná platia ako bloky: nič sa v nich neopakuje.
rule-windoku-puzzle = windoku
house-window = okno { $number }
    .in = v okne { $number }
    .start = V okne { $number }

rule-jigsaw = Nepravidelné sudoku
rule-jigsaw-in-short = { "" }
rule-jigsaw-in-full = Namiesto blokov sú tu nepravidelné oblasti s hrubým okrajom. V oblasti sa nič neopakuje.

rule-killer = Killer
rule-killer-in-short = Číslo je súčet klietky a číslice sa v nej neopakujú.
house-cage = plná klietka { $number }
    .acc = plnú klietku { $number }
    .in = v plnej klietke { $number }
    .start = V plnej klietke { $number }
clue-cage = klietka so súčtom { $value } pri { $first }
    .acc = klietku so súčtom { $value } pri { $first }
    .in = v klietke so súčtom { $value } pri { $first }
    .dat = klietke so súčtom { $value } pri { $first }
clue-cage-says = Klietka pri { $first } má súčet { $value }.
rule-killer-in-full = Prerušované čiary ohraničujú klietky. Číslice v klietke sú rôzne a ich súčet je malé číslo v jej rohu. V dvoch políčkach so súčtom 3 musí byť 1 a 2.

rule-anti-knight = Jazdcové sudoku
rule-anti-knight-in-short = Na skok jazdca od seba sa nič neopakuje.
rule-anti-knight-in-full = Dve políčka vzdialené na skok šachového jazdca nikdy neobsahujú to isté. Jazdec ide o dve políčka po riadku alebo stĺpci a potom o jedno nabok.
rule-anti-knight-puzzle = jazdcové sudoku
related-by-knight = sú na skok jazdca od seba

rule-anti-king = Antikráľ
rule-anti-king-in-short = V políčkach, ktoré sa dotýkajú rohom, sa nič neopakuje.
rule-anti-king-in-full = V dvoch políčkach, ktoré sa dotýkajú rohom, nikdy nie je to isté.
rule-anti-king-puzzle = sudoku antikráľ
related-by-king = sa dotýkajú rohom

rule-rising-diagonal = Stúpajúca uhlopriečka
rule-rising-diagonal-in-short = Na sivej uhlopriečke sa nič neopakuje.
rule-rising-diagonal-in-full = Sivá uhlopriečka z ľavého dolného rohu platí ako riadok: nič sa na nej neopakuje.

rule-falling-diagonal = Klesajúca uhlopriečka
rule-falling-diagonal-in-short = Na sivej uhlopriečke sa nič neopakuje.
rule-falling-diagonal-in-full = Sivá uhlopriečka z ľavého horného rohu platí ako riadok: nič sa na nej neopakuje.

rule-disjoint = Disjunktné skupiny
rule-disjoint-in-short = Na rovnakom mieste dvoch blokov sa nič neopakuje.
rule-disjoint-in-full = Políčka, ktoré majú vo svojich blokoch rovnaké miesto, platia ako riadok. Ľavé horné rohy všetkých blokov sú rôzne, a tak ďalej.
rule-disjoint-puzzle = sudoku s disjunktnými skupinami
house-group = skupina { $number }
    .acc = skupinu { $number }
    .in = v skupine { $number }
    .start = V skupine { $number }

rule-extra-regions = Ďalšie oblasti
rule-extra-regions-in-short = V sivej oblasti sa nič neopakuje.
rule-extra-regions-in-full = V sivej oblasti sa nič neopakuje. Políčka s rovnakým malým písmenom tvoria jednu oblasť.
house-extra-region = sivá oblasť { $number }
    .acc = sivú oblasť { $number }
    .in = v sivej oblasti { $number }
    .start = V sivej oblasti { $number }
related-by-extra-region = ležia v jednej sivej oblasti

rule-non-consecutive = Nesusledné
rule-non-consecutive-in-short = Susedné číslice sa nikdy nelíšia o 1, ak ich nespája bodka.
rule-non-consecutive-in-full = V dvoch políčkach so spoločnou stranou nikdy nie sú po sebe idúce číslice, ak ich nespája bodka. Vedľa 5 nie je 4 ani 6.
rule-non-consecutive-puzzle = nesusledné sudoku
clue-non-consecutive = susedia { $first } a { $last }
    .acc = susedov { $first } a { $last }
    .in = v susedných políčkach { $first } a { $last }
    .dat = pravidlu pre susedov { $first } a { $last }
clue-non-consecutive-says = { $first } a { $last } susedia a nesmú sa líšiť o 1.

rule-odd-even = Párne a nepárne
rule-odd-even-in-short = V krúžkoch sú nepárne číslice, v štvorčekoch párne.
rule-odd-even-in-full = V sivom krúžku je nepárna číslica a v sivom štvorčeku párna. V ostatných políčkach môže byť hocijaká.
clue-odd = krúžok v { $first }
    .in = v krúžku v { $first }
    .dat = krúžku v { $first }
clue-odd-says = V krúžku v { $first } je nepárna číslica.
clue-even = štvorček v { $first }
    .in = v štvorčeku v { $first }
    .dat = štvorčeku v { $first }
clue-even-says = V štvorčeku v { $first } je párna číslica.

rule-greater-than = Väčšie, menšie
rule-greater-than-in-short = Každé znamienko ukazuje na menšiu číslicu.
rule-greater-than-in-full = Znamienko medzi dvoma políčkami ukazuje na menšiu z ich číslic, ako v 2 < 5.
clue-greater-than = znamienko medzi { $first } a { $last }
    .in = pri znamienku medzi { $first } a { $last }
    .dat = znamienku medzi { $first } a { $last }
clue-greater-than-says = Podľa znamienka je { $first } menšie než { $last }.

rule-min-max = Minimum a maximum
rule-min-max-in-short = Každá šípka v sivom políčku ukazuje na menšiu číslicu.
rule-min-max-in-full = Sivé políčko so šípkami von je väčšie než políčka, na ktoré ukazujú. So šípkami dnu je od týchto políčok menšie.
clue-min = minimum v { $first }
    .in = pri minime v { $first }
    .dat = minimu v { $first }
clue-min-says = Minimum v { $first } je menšie než jeho susedia.
clue-max = maximum v { $first }
    .in = pri maxime v { $first }
    .dat = maximu v { $first }
clue-max-says = Maximum v { $first } je väčšie než jeho susedia.

rule-kropki = Kropki
rule-kropki-in-short = Biela bodka: číslice sa líšia o 1. Čierna bodka: jedna je dvojnásobkom druhej.
rule-kropki-numbers = Číslo v bodke je jej vlastný rozdiel, so znakom × jej násobok.
rule-kropki-in-full = Pri bielej bodke sa číslice líšia o 1. Pri čiernej je jedna dvojnásobkom druhej. Číslo v bodke udáva iný rozdiel, so znakom × iný násobok. Nemusia byť vyznačené všetky možné bodky.
clue-white = biela bodka medzi { $first } a { $last }
    .acc = bielu bodku medzi { $first } a { $last }
    .in = pri bielej bodke medzi { $first } a { $last }
    .dat = bielej bodke medzi { $first } a { $last }
clue-white-says = Podľa bielej bodky sa { $first } a { $last } líšia o { $value }.
clue-black = čierna bodka medzi { $first } a { $last }
    .acc = čiernu bodku medzi { $first } a { $last }
    .in = pri čiernej bodke medzi { $first } a { $last }
    .dat = čiernej bodke medzi { $first } a { $last }
clue-black-says = Podľa čiernej bodky je jedno z políčok { $first } a { $last } { $value ->
    [2] dvojnásobkom
   *[other] { $value }-násobkom
} druhého.

rule-negative-ratio = Všetky čierne bodky
rule-negative-ratio-in-short = Bez bodky nie je žiadna číslica dvojnásobkom susednej.
rule-negative-ratio-in-full = Všetky čierne bodky sú vyznačené. V dvoch susedných políčkach bez bodky nie je jedna číslica dvojnásobkom druhej ani iným násobkom, ktorý udáva niektorá bodka.
clue-no-black-dot = susedia { $first } a { $last }
    .acc = susedov { $first } a { $last }
    .in = v susedných políčkach { $first } a { $last }
    .dat = pravidlu pre susedov { $first } a { $last }
clue-no-black-dot-says = Medzi { $first } a { $last } nie je bodka, takže nie sú v pomere ako pri čiernej bodke.

rule-xv = XV
rule-xv-in-short = Pri X je súčet 10, pri V je súčet 5.
rule-xv-in-full = Dve číslice pri X majú súčet 10 a dve číslice pri V súčet 5. Nemusia byť vyznačené všetky možné X a V.
clue-xv = { $value ->
    [5] V
   *[other] X
} medzi { $first } a { $last }
    .in = pri { $value ->
        [5] V
       *[other] X
    } medzi { $first } a { $last }
    .dat = značke { $value ->
        [5] V
       *[other] X
    } medzi { $first } a { $last }
clue-xv-says = { $first } a { $last } majú súčet { $value }.

rule-negative-xv = Všetky X a V
rule-negative-xv-in-short = Bez X alebo V nemajú susedia súčet 10 ani 5.
rule-negative-xv-in-full = Všetky X a V sú vyznačené. Dve susedné políčka bez nich nemajú súčet 10 ani 5.
clue-no-xv = susedia { $first } a { $last }
    .acc = susedov { $first } a { $last }
    .in = v susedných políčkach { $first } a { $last }
    .dat = pravidlu pre susedov { $first } a { $last }
clue-no-xv-says = Medzi { $first } a { $last } nie je X ani V, takže nemajú súčet 10 ani 5.

rule-thermo = Teplomery
rule-thermo-in-short = Číslice rastú od banky každého teplomera.
rule-thermo-in-full = Na teplomere je každá číslica väčšia než predchádzajúca, počnúc bankou. Kroky môžu byť ľubovoľne veľké, ako v 2, 3, 7.
clue-thermo = teplomer pri { $first }
    .in = na teplomere pri { $first }
    .dat = teplomeru pri { $first }
clue-thermo-says = Číslice na teplomere rastú od { $first } po { $last }.

rule-arrow = Šípky
rule-arrow-in-short = Súčet číslic na šípke je v jej krúžku.
rule-arrow-numbers = V dlhom krúžku je jedno číslo, ktoré sa číta ako text alebo v smere šípky.
rule-arrow-in-full = Súčet číslic na šípke sa rovná číslici v jej krúžku. Číslice sa môžu opakovať, ak to ostatné pravidlá dovolia. V dlhom krúžku je viacciferné číslo.
clue-arrow = šípka pri { $first }
    .acc = šípku pri { $first }
    .in = na šípke pri { $first }
    .dat = šípke pri { $first }
clue-arrow-says = Súčet šípky, ktorá sa končí v { $last }, je { $value ->
    [1] v jej krúžku v
   *[other] číslo, ktoré sa začína v
} { $first }.

rule-little-killer = Malý killer
rule-little-killer-in-short = Číslo na okraji je súčet svojej uhlopriečky.
rule-little-killer-in-full = Číslo mimo mriežky je súčet uhlopriečky, na ktorú ukazuje jeho šípka. Číslice sa na nej môžu opakovať, ak nie sú v jednom bloku.
clue-little-killer = uhlopriečka so súčtom { $value } od { $first }
    .acc = uhlopriečku so súčtom { $value } od { $first }
    .in = na uhlopriečke so súčtom { $value } od { $first }
    .dat = uhlopriečke so súčtom { $value } od { $first }
clue-little-killer-says = Uhlopriečka od { $first } po { $last } má súčet { $value }.

rule-sandwich = Sendvič
rule-sandwich-in-short = Číslo na okraji je súčet medzi 1 a najväčšou číslicou.
rule-sandwich-in-full = Číslo mimo mriežky je súčet číslic medzi 1 a najväčšou číslicou jeho riadka alebo stĺpca. Pri 0 sú tieto dve vedľa seba.
clue-sandwich = sendvič so súčtom { $value } od { $first } po { $last }
    .in = v sendviči so súčtom { $value } od { $first } po { $last }
    .dat = sendviču so súčtom { $value } od { $first } po { $last }
clue-sandwich-says = Od { $first } po { $last } majú číslice medzi 1 a najväčšou číslicou súčet { $value }.

rule-whispers = Šepoty
rule-whispers-in-short = Susedia na tmavej čiare sa líšia aspoň o { $half }.
rule-whispers-numbers = Číslo na čiare je jej vlastný najmenší rozdiel.
rule-whispers-in-full = Dve číslice, ktoré idú po sebe na tmavej čiare, sa líšia aspoň o polovicu najväčšej číslice, v mriežke 9×9 teda o 5, alebo o číslo na čiare.
clue-whispers = čiara šepotov pri { $first }
    .acc = čiaru šepotov pri { $first }
    .in = na čiare šepotov pri { $first }
    .dat = čiare šepotov pri { $first }
clue-whispers-says = Susedia na čiare šepotov od { $first } po { $last } sa líšia aspoň o { $value }.

rule-renban = Renban
rule-renban-in-short = Na širokej svetlej čiare sú po sebe idúce číslice v ľubovoľnom poradí.
rule-renban-in-full = Číslice na širokej svetlej čiare tvoria súvislý rad, v ľubovoľnom poradí a bez opakovania. Na troch políčkach môže byť 4, 2, 3.
clue-renban = čiara renban pri { $first }
    .acc = čiaru renban pri { $first }
    .in = na čiare renban pri { $first }
    .dat = čiare renban pri { $first }
clue-renban-says = Na čiare renban pri { $first } { $value ->
    [one] je { $value } číslica
    [few] sú { $value } po sebe idúce číslice
   *[other] je { $value } po sebe idúcich číslic
}.
related-by-renban = ležia na jednej čiare renban

rule-palindrome = Palindróm
rule-palindrome-in-short = Tenká sivá čiara sa číta z oboch strán rovnako.
rule-palindrome-in-full = Číslice na tenkej sivej čiare sa čítajú z oboch koncov rovnako, ako 3, 5, 1, 5, 3.
clue-palindrome = palindróm cez { $first } a { $last }
    .in = na palindróme cez { $first } a { $last }
    .dat = palindrómu cez { $first } a { $last }
clue-palindrome-says = { $first } a { $last } sa na palindróme zrkadlia.

rule-between = Čiary medzi krúžkami
rule-between-in-short = Číslice na čiare sú medzi číslicami v jej dvoch krúžkoch.
rule-between-in-full = Číslice na čiare medzi dvoma krúžkami sú väčšie než číslica v jednom krúžku a menšie než číslica v druhom. Môžu sa opakovať, ak to ostatné pravidlá dovolia.
clue-between = čiara medzi krúžkami pri { $first }
    .acc = čiaru medzi krúžkami pri { $first }
    .in = na čiare medzi krúžkami pri { $first }
    .dat = čiare medzi krúžkami pri { $first }
clue-between-says = Číslice na čiare od { $first } po { $last } sú hodnotou medzi číslicami na jej koncoch.

rule-region-sum = Súčty v blokoch
rule-region-sum-in-short = Každý úsek dvojitej čiary v jednom bloku má rovnaký súčet.
rule-region-sum-in-full = Hranice blokov delia dvojitú čiaru na úseky a číslice každého úseku majú rovnaký súčet. Každá čiara má svoj vlastný súčet.
clue-region-sum = dvojitá čiara pri { $first }
    .acc = dvojitú čiaru pri { $first }
    .in = na dvojitej čiare pri { $first }
    .dat = dvojitej čiare pri { $first }
clue-region-sum-says = Na čiare od { $first } po { $last } má každý úsek v jednom bloku rovnaký súčet.

rule-quadruple = Štvorice
rule-quadruple-in-short = Číslice z krúžku patria do štyroch políčok okolo neho.
rule-quadruple-in-full = Každá číslica z krúžku patrí do jedného zo štyroch políčok okolo neho. Číslica uvedená dvakrát patrí do dvoch z nich.
clue-quadruple = krúžok medzi { $first } a { $last }
    .in = okolo krúžku medzi { $first } a { $last }
    .dat = krúžku medzi { $first } a { $last }
clue-quadruple-says = Štyri políčka od { $first } po { $last } obsahujú { $values }.

rule-given-marks = Zadané možnosti
rule-given-marks-in-short = V políčku je jedna z jeho malých číslic.
rule-given-marks-in-full = V políčku s vytlačenými malými číslicami je jedna z nich a žiadna iná.
clue-given-marks = zadané možnosti v { $first }
    .in = v zadaných možnostiach v { $first }
    .dat = zadaným možnostiam v { $first }
clue-given-marks-says = Zadané možnosti v { $first } sú { $values }.

rule-samurai = Samuraj
rule-samurai-in-short = Päť mriežok má spoločné rohové bloky.
rule-samurai-in-full = Päť mriežok 9×9 sa prekrýva a v každej platia bežné pravidlá. Spoločný blok platí pre obe mriežky, preto sa riešia spolu.

## Parts of sentences

list-and = { $others } a { $last }
list-or = { $others } alebo { $last }
list-as-well = { $others }, ako aj { $last }
list-or-else = { $others }, alebo { $last }
list-then = { $others }, potom { $last }
house-box = blok { $number }
    .in = v bloku { $number }
    .start = V bloku { $number }
house-region = oblasť { $number }
    .in = v oblasti { $number }
    .start = V oblasti { $number }
house-row = riadok { $number }
    .in = v riadku { $number }
    .start = V riadku { $number }
house-column = stĺpec { $number }
    .in = v stĺpci { $number }
    .start = V stĺpci { $number }
house-of-grid = { $house } mriežky { $grid }
    .acc = { $house-acc } mriežky { $grid }
    .in = { $house-in } mriežky { $grid }
    .start = { $house-start } mriežky { $grid }
houses-row = riadky { $numbers }
    .in = v riadkoch { $numbers }
    .start = V riadkoch { $numbers }
houses-column = stĺpce { $numbers }
    .in = v stĺpcoch { $numbers }
    .start = V stĺpcoch { $numbers }
from-to = { $first } až { $last }
cage = klietka so súčtom { $sum } pri { $first }
    .acc = klietku so súčtom { $sum } pri { $first }
    .gen = klietky so súčtom { $sum } pri { $first }
    .ins = klietkou so súčtom { $sum } pri { $first }
    .in = v klietke so súčtom { $sum } pri { $first }
claim-on = { $cell } je { $digit }
claim-off = { $cell } nie je { $digit }
claim-group-on = { $digit } je v { $cells }
claim-group-off = { $digit } nie je v žiadnom z políčok { $cells }
digits-in-cells = { $digits } v { $cells }
sentences = { $sentences }
digit-in-cell = { $digit } v { $cell }

## Techniques, by the names that solvers use

name-of-last-cell-single = Posledné políčko
name-of-last-cell-single-in-a-cage = Posledné políčko v klietke
name-of-hidden-single-in-a-box = Skrytý singel v bloku
name-of-hidden-single-in-a-line = Skrytý singel v línii
name-of-naked-single = Nahý singel
name-of-pointing = Zamknutý kandidát v bloku
name-of-claiming = Zamknutý kandidát v línii
name-of-naked-pair = Nahá dvojica
name-of-hidden-pair = Skrytá dvojica
name-of-naked-triple = Nahá trojica
name-of-hidden-triple = Skrytá trojica
name-of-x-wing = X-Wing
name-of-skyscraper = Mrakodrap
name-of-two-string-kite = Two-String Kite
name-of-xy-wing = XY-Wing
name-of-xyz-wing = XYZ-Wing
name-of-w-wing = W-Wing
name-of-unique-rectangle = Jedinečný obdĺžnik
name-of-empty-rectangle = Prázdny obdĺžnik
name-of-swordfish = Swordfish
name-of-bug = BUG
name-of-naked-quad = Nahá štvorica
name-of-unique-loop = Jedinečná slučka
name-of-hidden-quad = Skrytá štvorica
name-of-jellyfish = Jellyfish
name-of-hidden-rectangle = Skrytý obdĺžnik
name-of-remote-pair = Vzdialená dvojica
name-of-finned-x-wing = X-Wing s plutvou
name-of-sashimi-x-wing = Sashimi X-Wing
name-of-simple-colouring = Jednoduché farbenie
name-of-finned-swordfish = Swordfish s plutvou
name-of-sashimi-swordfish = Sashimi Swordfish
name-of-wxyz-wing = WXYZ-Wing
name-of-multi-colouring = Viacnásobné farbenie
name-of-finned-jellyfish = Jellyfish s plutvou
name-of-sashimi-jellyfish = Sashimi Jellyfish
name-of-tridagon = Tridagon
name-of-x-cycle = X-Cycle
name-of-x-chain = X-Chain
name-of-xy-cycle = XY-Cycle
name-of-xy-chain = XY-Chain
name-of-grouped-x-chain = Skupinový X-Chain
name-of-3d-medusa = 3D Medusa
name-of-sue-de-coq = Sue de Coq
name-of-als-xz = ALS-XZ
name-of-continuous-loop = Spojitá slučka
name-of-discontinuous-loop = Nespojitá slučka
name-of-aic = AIC
name-of-grouped-loop = Skupinová slučka
name-of-grouped-aic = Skupinový AIC
name-of-als-xy-wing = ALS-XY-Wing
name-of-als-chain = ALS Chain
name-of-aic-with-als = AIC s ALS
name-of-death-blossom = Death Blossom
name-of-aligned-pair-exclusion = Aligned Pair Exclusion
name-of-aligned-triple-exclusion = Aligned Triple Exclusion
name-of-nishio = Nishio
name-of-cell-forcing-chains = Vynucovacie reťazce z políčka
name-of-region-forcing-chains = Vynucovacie reťazce z oblasti
name-of-tridagon-forcing-chains = Vynucovacie reťazce z tridagonu
name-of-dynamic-chains = Dynamické reťazce
name-of-dynamic-chains-plus = Dynamické reťazce plus
name-of-nested-chains = Vnorené reťazce
name-of-cage-combinations = Kombinácie v klietke
name-of-innie-or-outie = Innie alebo outie
name-of-cage-pointing = Zamknutý kandidát v klietke
name-of-innies-and-outies = Innies a outies
name-of-innie-or-outie-quad = Štvorica innies alebo outies
name-of-rule-elimination = Vylúčenie podľa pravidla
name-of-rule-combinations = Kombinácie podľa pravidla
name-of-rule-pointing = Zamknutý kandidát podľa pravidla
name-of-law-of-leftovers = Pravidlo zvyškov
name-of-split-cage = Rozdelená klietka
name-of-hidden-cage = Skrytá klietka
name-of-innie-outie-difference = Rozdiel innies a outies
name-of-combined-cages = Spojené klietky
name-of-trial = Pokus
name-of-direct-pointing = Priamy zamknutý kandidát v bloku
name-of-direct-claiming = Priamy zamknutý kandidát v línii
name-of-direct-hidden-pair = Priama skrytá dvojica
name-of-direct-hidden-triple = Priama skrytá trojica
name-of-guess = Hádanie

### What follows is not printed. A program that only prints is built without it.

## Why a grid is no proper puzzle

flaw-several-solutions = riešení je viac, takže v zadaní asi niečo chýba alebo je preklep, možno aj na inom mieste; dve riešenia sa líšia v { $cells }
flaw-needs-rule = riešení je viac, ale ako { $puzzle } má úloha práve jedno (variant { $rule })
flaw-may-lack-rules = podľa načítaných pravidiel je riešení viac; v kresbách alebo v texte úlohy môžu byť ďalšie pravidlá, ktoré žiadny program neprečíta
flaw-no-solution = úloha nemá riešenie
flaw-no-solution-because = úloha nemá riešenie: { $reason }
flaw-suspect-givens = { $count ->
    [0] úloha nemá riešenie a nepomôže ani odobrať ktorúkoľvek jednu zadanú číslicu
    [1] úloha nemá riešenie, ale bez zadanej číslice v { $cells } by ho mala
   *[other] úloha nemá riešenie, ale mala by ho bez ktorejkoľvek jednej z číslic v { $cells }
}
flaw-clashes = zadané číslice si odporujú: { $clashes }
flaw-more-clashes = a { $count ->
    [one] { $count } ďalší rozpor
    [few] { $count } ďalšie rozpory
   *[other] { $count } ďalších rozporov
}
flaw-lost-marks = správna číslica chýba v poznámkach v { $cells }
flaw-suspect-marks = { $count ->
    [0] poznámkam nevyhovuje žiadne riešenie a chyba je vo viacerých políčkach
    [1] { flaw-lost-marks }
   *[other] správna číslica chýba v poznámkach v jednom z políčok { $cells }
}
flaw-needs-marks = úloha je korektná len so svojimi poznámkami, no tu sa berú iba zadané číslice
clash = { $first } aj { $second } obsahujú { $digit }, hoci { $related }
clash-of-sum = { $cage-in } dávajú spolu { $so_far }
clash-of-clue = { $cells } { $count ->
    [1] nevyhovuje
   *[other] nevyhovujú
} { $clue-dat }
related-by-house = obe ležia { $house-in }
related-by-cage = ležia v jednej klietke
totals-disagree = súčty klietok nesedia so súčtami riadkov, stĺpcov a blokov
totals-wrong = klietky { $houses-in } dávajú spolu { $caged }, a nie { $total }
totals-impossible = klietky { $houses-in } dávajú spolu { $caged }, takže na ostatné políčka zostáva nemožný súčet { $left }

## Hints

mistake-given = { $cell } nie je { $digit }: v zadaní je tam { $given }.
mistake-seen = { $cell } nie je { $digit }: vidí číslicu { $digit } v { $peer }.
mistake-hidden = { $cell } nie je { $digit }: s touto číslicou sa úloha nedá dokončiť.
mistake-lost-mark = V { $cell } chýba potrebná poznámka.
hint-whole-grid = celá mriežka
    .acc = celú mriežku
    .in = v celej mriežke
hint-look = Pozri sa na { $area-acc }.
hint-look-at-digit = Pozri sa na číslicu { $digit } { $area-in }.
hint-none = Žiadna z vybraných techník sa tu nedá použiť.
hint-beyond = Najľahšia, ktorá sa použiť dá: { $technique }.
hint-count = { $count ->
    [one] Možný je jeden krok.
    [few] Možné sú { $count } kroky.
   *[other] Možných je { $count } krokov.
}
book-hints-about = Pri každej úlohe je miesto, kde začať, a krok, na ktorom väčšina uviazne. r4c7 znamená riadok 4, stĺpec 7. Bloky sa číslujú zľava zhora, po riadkoch.
book-hint-start = Začiatok:
book-hint-key = Kľúčový krok (prázdnych políčok: { $count }):
book-teach-position = { $puzzle } vo chvíli, keď ľahšie kroky nestačia. Malé číslice ukazujú, čo v políčku ešte môže byť. Vzor je vyznačený a krížiky ukazujú, čo vylučuje.
book-teach-arrows = Plná šípka vedie k tomu, čo potom platí, prerušovaná k tomu, čo neplatí.
book-teach-follows = Čo z toho vyplýva
book-teach-placing = Teraz sa dá doplniť číslica. Je v čiernom štvorčeku.
book-teach-your-turn = Nasleduje { $puzzle } od začiatku. Každá úloha v tejto kapitole potrebuje tú istú techniku.
report-pages = Strany
report-pages-are = { $count } vo formáte { $paper }; prázdne alebo deliace: { $empty }
report-spine = Chrbát
report-margins = Okraje
report-margins-are = vnútorný { $inner }, vonkajší { $outer }
report-smallest-type = Najmenšie písmo
report-section = { $puzzles }, s. { $pages }
report-minutes = { $least } až { $most } min, medián { $median }
# Not "Použi", which would need the accusative of every name.
hint-use = Postup: { $techniques }.

## The terminal's log of an explanation or a hint

log-mistake = Chyba: { $mistake }
log-solved = Úloha je vyriešená.
log-more = Ak chceš vedieť viac, pridaj --depth { $depth }.
log-long-proof = Dôkaz má { $count } { $count ->
    [one] riadok
    [few] riadky
   *[other] riadkov
}. Ak ho chceš sledovať v mriežke, pridaj -o hint.html.
log-practise = Precvič si to: { $command }
log-singles = { $count } { $count ->
    [one] singel
    [few] single
   *[other] singlov
}: { $effects }
log-tally = { $count } { $count ->
    [one] krok
    [few] kroky
   *[other] krokov
} okrem singlov, spolu { $all }:

## The page that steps through an explanation. Its arguments are filled in later, so they cannot choose a plural.

page-title = Sudoku krok za krokom
page-needs-script = Táto stránka potrebuje na vykreslenie mriežky JavaScript.
page-too-old = Tento prehliadač je pre túto stránku príliš starý. Potrebuje Safari 17.5, Chrome 123, Firefox 125 alebo novší.
page-board = Mriežka v tomto kroku
page-words = Krok slovami
page-step = Krok
page-step-of = krok { $number } z { $count }
page-back = Späť
page-back-a-step = O krok späť
page-next = Ďalej
page-next-step = O krok ďalej
page-previous-beyond = Predchádzajúci krok okrem singlov
page-next-beyond = Ďalší krok okrem singlov
page-previous-line = Predchádzajúci riadok
page-next-line = Ďalší riadok
page-line-of = Riadok { $number } z { $count }
page-proof = Dôkaz riadok po riadku
page-proof-of = Riadkov dôkazu: { $count }
page-eureka = V zápise Eureka: { $chain }
page-highlight = Zvýrazniť { $digit }
page-solved = Vyriešené
page-daily = Dnešné sudoku
page-today = Dnes
page-archive = Archív
page-not-out = Úloha na tento deň tu nie je.
page-notes = Poznámky
page-erase = Zmazať
page-undo = Späť
page-check = Overiť
page-cell = Riadok { $row }, stĺpec { $column }: { $digit }
page-mistakes = Nesprávne políčka: { $count }
page-right-so-far = Zatiaľ je všetko správne.
page-tally = Krokov spolu: { $count }. Okrem singlov: { $number }.
page-places = Čiže: { $digit } patrí do riadka { $row }, stĺpca { $column }.
page-removes = Čiže: v riadku { $row }, stĺpci { $column } nemôže byť { $digit }.
page-removes-more = Čiže: v riadku { $row }, stĺpci { $column } nemôže byť { $digit }, a tak ďalej.
page-signs-and-keys = Značky a klávesy
page-signs = Štvorček označuje doplnenie a krížik vylúčenie. Plný kruh označuje vzor alebo to, čo podľa reťazca platí, prázdny to, čo neplatí. Silné väzby, podľa ktorých niečo platí, sú plné čiary, slabé väzby prerušované. Pás spája kandidátov, ktorí patria k sebe. r1c2 je riadok 1, stĺpec 2 a r1c2<>9 znamená, že tam nie je 9. Línia je riadok alebo stĺpec. Políčka sa vidia, ak ležia v jednej línii alebo v jednom bloku. Singel je posledné miesto pre číslicu alebo posledná číslica pre políčko.
page-keys = Klávesy: ← a → posúvajú o krok, P a N preskakujú single, K a J prechádzajú dôkazom a stlačená číslica sa zvýrazní.

## Why a step holds

last-cell = { $house-start } je prázdne už len { $cell } a chýba tam { $digit }.
hidden-single = { $house-start } má číslica { $digit } jediné miesto: { $cell }.
naked-single = V { $cell } môže byť už len { $digits }.
locked = { $house-start } môže byť { $digit } len v { $places }, preto nie je v žiadnom políčku, ktoré ich všetky vidí.
hidden-subset = { $house-start } môžu byť { $digits } len v { $cells }, preto v týchto políčkach nie je nič iné.
naked-subset = V { $cells } môžu byť len { $digits }, preto inde { $house-in } byť nemôžu.
fish = { $base-start } môže byť { $digit } len { $cover-in } ({ $places }), preto inde { $cover-in } byť nemôže.
wing = { $pivot } je { $values }: { $cases }. Preto { $digit } nie je v žiadnom políčku, ktoré vidí zároveň { $holders }.
wing-case = ak je { $value }, { $pincer } je { $digit }
guess = Žiadna povolená technika sa nedá použiť, preto treba hádať: { $cell } môže byť { $choices } a ukáže sa, že { $cell } je { $digit }.
empty-rectangle = { $block-start } ležia miesta pre { $digit } na kríži, ktorý tvoria { $entry } a { $exit }. { $pair-start } má táto číslica dve miesta. Buď je v { $far }, alebo v { $near }, a vtedy jej v bloku zostáva len { $exit }. Oboje vylučuje { $victims }.

uniqueness = { $danger }. Preto musí byť { $extra }{ $escape }.
uniqueness-of-loop = Keby v { $cells } boli len { $digits }, dali by sa vymeniť a vzniklo by druhé riešenie
uniqueness-of-grid = Keby malo každé prázdne políčko dvoch kandidátov a každá číslica dve miesta v riadku, stĺpci aj bloku, riešenia by boli dve alebo žiadne
uniqueness-one-cell = { " " }(typ 1)
uniqueness-one-digit = , takže { $digit } nie je v žiadnom políčku, ktoré ich všetky vidí (typ 2)
uniqueness-hidden-subset = , takže pre { $digits } zostáva { $house-in } len druhé z týchto políčok a { $cells } (typ 3)
uniqueness-naked-subset = , čo spolu s { $cells } spotrebuje { $digits } { $house-in } (typ 3)
uniqueness-locked = , kým v druhom z políčok { $cells } je číslica { $digit }, ktorá { $house-in } iné miesto nemá (typ 4)

tridagon = Bloky { $boxes } majú po tri políčka na uhlopriečke ({ $cells }) a jedna uhlopriečka má opačný sklon než ostatné tri. Týchto dvanásť políčok sa nedá vyplniť len číslicami { $digits }, preto musí byť { $guardians }.
tridagon-removing = { $tridagon } Čo odporuje všetkým týmto možnostiam, neplatí.

exclusion = Nech vyplníš { $cells } akokoľvek, musí zostať číslica pre každé z políčok, ktoré ich všetky vidia: { $witnesses }. V žiadnom takom vyplnení nie je { $victims }.
exclusion-empties = pri { $filling } by pre { $witness } nič nezostalo
exclusion-repeats = pri { $filling } by sa číslica opakovala v línii alebo bloku

finned-fish = { $base-start } môže byť { $digit } len { $cover-in }, až na { $count ->
    [one] plutvu
   *[other] plutvy
} v { $fins }. Buď je { $digit } v plutve (B), alebo { $cover-in } leží len v rybe (A). Oboje vylučuje { $victims }.
skyscraper = Číslica { $digit } má dve miesta { $one-in } a dve { $other-in }. Základňa, { $near } a { $far }, leží { $joint-in } a { $digit } sa do nej zmestí len raz. Preto je { $digit } na jednej zo striech, v { $first } alebo { $last }. To vylučuje { $victims }.
two-string-kite = Číslica { $digit } má dve miesta { $one-in } a dve { $other-in }. Tieto šnúry sa stretajú { $joint-in }, kde { $digit } nemôže byť v { $near } aj { $far }. Preto je na jednom z voľných koncov, v { $first } alebo { $last }. To vylučuje { $victims }.
w-wing = V { $first } aj { $last } môže byť len { $digit } alebo { $bridging }. Keby bola v oboch číslica { $bridging }, prišla by { $house-in } o posledné dve miesta, { $near } a { $far }. Preto je v jednom z tých dvoch políčok { $digit }. To vylučuje { $victims }.
remote-pair = V { $path } môžu byť len { $digits } a každé políčko vidí nasledujúce, takže sa tieto číslice striedajú (A a B). Na koncoch, v { $first } a { $last }, je každá raz. To vylučuje { $victims }.
hidden-rectangle = { $row-start } a { $column-in } môže byť { $locked } len v { $far }, { $sides }. Keby { $far } bolo { $other }, zvyšné dve by boli { $locked } a { $near } by bolo { $other }. Tieto štyri číslice by sa dali vymeniť a vzniklo by druhé riešenie, preto { $far } nie je { $other }.
wxyz-wing = { $cells } majú spolu štyri číslice. Každá z číslic { $others } sa tam zmestí len raz, lebo jej miesta sa vidia. Preto je { $digit } v { $places }. To vylučuje { $victims }.
sue-de-coq = Kde { $line } pretína { $block-acc }, môžu byť v { $core } (A) číslice { $digits }. Ďalej v línii môžu byť v { $line_cells } (B) číslice { $line_digits } a v bloku v { $block_cells } (C) číslice { $block_digits }. To je práve toľko číslic, koľko je týchto políčok. Preto spotrebujú { $line_used } { $line-in } a { $block_used } { $block-in }.

# A bare A would read as "and", so it is "farba A" and "množina A".
colours-of-a-digit = Kde má { $digit } v línii alebo bloku dve miesta, daj im rôzne farby: farbu A pre { $a }, farbu B pre { $b }. Jedna z farieb platí všade.
colours-in-two-pairs = Kde má { $digit } v línii alebo bloku dve miesta, daj im rôzne farby. Všade platí buď farba A ({ $a }), alebo B ({ $b }), a tiež buď C ({ $c }), alebo D ({ $d }).
colours-of-medusa = Daj rôzne farby posledným dvom kandidátom políčka aj posledným dvom miestam číslice v línii alebo bloku. Všade platí buď farba A ({ $a }), alebo B ({ $b }).
colours-clash = { $colours } Lenže { $one } a { $other } nemôžu platiť naraz, preto farba A neplatí nikde.
colours-empty-cell = { $colours } Lenže pri farbe A by pre { $cell } nič nezostalo, preto farba A neplatí nikde.
colours-trap = { $colours } Obe farby vylučujú { $victims }.
colours-bridge = { $colours } { $one } vidí { $other }, takže farby A a C neplatia naraz a platí B alebo D. Obe vylučujú { $victims }.
colours-squeeze = { $colours } Lenže farba A vidí C (v { $one }) aj D (v { $other }), preto neplatí nikde.

als-set = { $name } = { $cells } s číslicami { $digits }
als-sets = Každá množina má jednu číslicu navyše: ak o jednu príde, obsahuje všetky ostatné. { $sets }.
als-xz = { $sets } Ich miesta pre { $links } sa vidia, preto jedna množina o túto číslicu príde a obsahuje { $digits }. To vylučuje { $victims }.
als-xz-twice = { $sets } Ich miesta pre { $links } sa vidia, preto každá množina príde o jednu z týchto dvoch číslic a obsahuje všetky ostatné. To vylučuje { $victims }.
als-xy-wing = { $sets } Množina C obsahuje { $x }, o čo potom príde A, alebo { $y }, o čo potom príde B. Preto množina A alebo B obsahuje { $digits }. To vylučuje { $victims }.
death-blossom = { $sets } Stonkou je { $stem }: { $cases }. Preto jedna z množín obsahuje { $digit }. To vylučuje { $victims }.
death-blossom-case = ak je { $digit }, množina { $name } o { $digit } príde

chain = Buď { $start }, alebo podľa reťazca { $end }. Oboje vylučuje { $victims }.
chain-loop = Reťazec sa uzatvára do slučky, preto v každej jeho slabej väzbe jeden koniec platí.
loop-link = Buď { $one }, alebo { $other }. To vylučuje { $victims }.
loop-locks-set = Slučka berie množine { $name } jednu číslicu, preto { $claim }, čo vylučuje { $victims }.
chain-refuting = Z predpokladu, že { $first }, vyplýva, že { $last }, takže musí platiť to druhé.
chain-rules-out = To vylučuje { $victims }.
chain-start = Ak { $claim },
chain-link = tak { $claim } ({ $because })
because-last-candidate = jeho posledný kandidát
because-cell-taken = políčko je obsadené
because-last-place = posledné miesto pre { $digit } { $house-in }
because-last-places = posledné miesta pre { $digit } { $house-in }
because-set-is-locked = množine { $name } zostáva len { $digits }
because-house-has-it = { $house } už má { $digit }

net-absurd = Z predpokladu, že { $assumption }, vyplýva, že { $first }, aj že { $second }. Preto { $conclusion }.
net-either = Či už { $claim }, alebo nie, v oboch prípadoch { $conclusion }.
net-guardians = { $tridagon } V každom z týchto prípadov { $conclusion }.
net-cell = { $cell } je { $digits } a v každom z týchto prípadov { $conclusion }.
net-house = { $house-start } je { $digit } v { $places } a v každom z týchto prípadov { $conclusion }.
net-heading = Ak { $first }, tak { $last }
net-heading-alone = Ak { $first }
net-suppose = Predpokladaj, že { $claim }.
net-follows = { $claim } podľa { $sources } ({ $because })
net-as-before = { $claim }, ako v [{ $line }]
net-by-step = { $claim } podľa { $sources } a techniky { $technique }: { $why }

cells-make = { $cells } { $count ->
    [1] musí byť
   *[other] musia mať súčet
} { $sum }
cage-whole = Klietku so súčtom { $sum } { $count ->
    [1] tvorí len
   *[other] tvoria
} { $cells }.
cage-rest = V klietke so súčtom { $sum } zostáva na { $cells } ešte { $left }.
few-ways = Môže to byť len { $ways }.
many-ways = { $count ->
    [one] Zostáva { $count } kombinácia.
    [few] Zostávajú { $count } kombinácie.
   *[other] Zostáva { $count } kombinácií.
}
candidates-do-not-allow = To kandidáti neumožňujú.
cage-misplaced = Keby { $cell } bolo { $digit }, { $faults }.
cage-way-empties = zvyšok by bol { $way }, ale { $cell } nemôže byť { $digits }
cage-way-crowds = zvyšok by bol { $way }, ale { $cells } z neho majú len { $digits }
cage-misplaced-anyway = Keby { $cell } bolo { $digit }, do ostatných políčok by sa nehodil zvyšok žiadnej kombinácie.
cage-misplaced-likewise = Ostatní kandidáti vypadnú rovnako.
cage-pointing = Každé doplnenie { $cage-gen } obsahuje číslicu { $digit }, preto tá nie je v žiadnom políčku, ktoré vidí { $places }.
cage-with-ways = { $cage } ({ $ways })
    .gen = { $cage-gen } ({ $ways })
innies = Číslice { $area-in } majú súčet { $whole } a klietky, ktoré tam ležia celé, dávajú { $cages }. Preto { $need }.
outies = Číslice { $area-in } majú súčet { $whole } a klietky, ktoré tam zasahujú, dávajú { $cages }. Preto { $need }.
difference = Číslice { $area-in } majú súčet { $whole } a klietky, ktoré tam ležia celé, dávajú { $count ->
    [0] { $cages }
   *[other] spolu s { $others-ins } dokopy { $cages }
}. Preto { $need }.
cells-exceed = { $more } { $count ->
    [1] musí dať
   *[other] musia dať spolu
} { $difference ->
    [0] toľko ako
   *[other] o { $difference } viac než
} { $less }
cage-split = Tým sa delí klietka so súčtom { $sum } a v jej zvyšku { $need }.
lot-of-a-cell = { $cell } je { $digits }.
lot-alone = { $lots }{ lot-needs }
lots-combined = { $lots } Všetky tieto políčka sa vidia, preto idú dokopy len možnosti bez spoločnej číslice.{ lot-needs }
lot-needs = { $count ->
    [0] { "" }
   *[other] { " " }Každá možnosť obsahuje { $digits }.
}
sum-has-no-way = { $before } S vylúčenými kandidátmi sa tento súčet dosiahnuť nedá.
with-what-is-placed = { $before } Po zarátaní známych číslic { $need }.
leftovers = Vezmi { $area-acc }, odober { $inside } a pridaj { $outside }: vzniknú celé oblasti. Odobraté a pridané políčka preto obsahujú tie isté číslice.

cell-is = { $count ->
    [1] v { $cells }
   *[other] v každom z políčok { $cells }
} je { $digits }
cell-is-left = v { $cells } { $left ->
    [0] nemôže byť nič
    [1] musí byť { $digits }
   *[other] môže byť len { $digits }
}
clue-alone = { $rule } Preto { $left }.
clue-with-grounds = { $rule } Pritom { $grounds }, preto { $left }.
clue-impossible = { $rule } { candidates-do-not-allow }
clue-pointing = { $rule } Preto musí byť { $digit } v { $places }, a teda nie je v žiadnom políčku, ktoré { $count ->
    [1] ho
   *[other] ich všetky
} vidí.

trial = Predpoklad, že { $cell } je { $digit }, vedie k sporu.
trial-suppose = Predpokladaj, že { $effect }.
trial-removing = { $why } Teda { $effect }.
trial-empty-cell = Pre { $cell } nič nezostáva.
trial-no-place = { $house-start } nezostáva miesto pre { $digit }.
trial-broken-clue = To nevyhovuje { $clue-dat }.
trial-wrong-sum = To nesedí { $cage-in }.

## Levels and techniques, for someone new to them

meaning-of-beginner = Stačí posledné miesto pre číslicu v bloku.
meaning-of-gentle = Stačia single: posledné miesto pre číslicu alebo posledná číslica pre políčko.
meaning-of-moderate = Stačia zamknutí kandidáti, dvojice a trojice.
meaning-of-tough = Stačia vzory ako X-Wing alebo XY-Wing.
meaning-of-diabolical = Môže vyžadovať reťazce, ale nie vynucovacie reťazce ani pokusy.
meaning-of-easy = Stačí hľadať posledné miesto pre číslicu v bloku.
meaning-of-medium = Vyžaduje single každého druhu. Singel je posledné miesto pre číslicu alebo posledná číslica pre políčko.
meaning-of-hard = Vyžaduje poznámky na hľadanie zamknutých kandidátov, dvojíc alebo trojíc.
meaning-of-expert = Vyžaduje vzory ako X-Wing, XY-Wing alebo štvorice.
meaning-of-extreme = Bežné vzory nestačia: treba reťazce, jedinečnosť riešenia alebo pokusy, pri ktorých skúšaš číslicu, kým nedôjdeš k sporu.

meaning-of-last-cell-single = V riadku, stĺpci alebo bloku je jediné prázdne políčko a patrí doň chýbajúca číslica.
meaning-of-hidden-single-in-a-box = Číslici zostáva v bloku jediné miesto.
meaning-of-hidden-single-in-a-line = Číslici zostáva v riadku alebo stĺpci jediné miesto.
meaning-of-naked-single = Políčku zostáva jediný kandidát.
meaning-of-pointing = Všetky miesta pre číslicu v bloku ležia v jednom riadku či stĺpci, preto z jeho zvyšku vypadne.
meaning-of-direct-pointing = { meaning-of-pointing }
meaning-of-claiming = Všetky miesta pre číslicu v riadku či stĺpci ležia v jednom bloku, preto zo zvyšku bloku vypadne.
meaning-of-direct-claiming = { meaning-of-claiming }
meaning-of-naked-pair = V dvoch políčkach riadka, stĺpca alebo bloku môžu byť len dve číslice. Z jeho ostatných políčok vypadnú.
meaning-of-naked-triple = V troch políčkach riadka, stĺpca alebo bloku môžu byť len tri číslice. Z jeho ostatných políčok vypadnú.
meaning-of-naked-quad = V štyroch políčkach riadka, stĺpca alebo bloku môžu byť len štyri číslice. Z jeho ostatných políčok vypadnú.
meaning-of-hidden-pair = Dve číslice majú v riadku, stĺpci alebo bloku len dve miesta, preto sa tam nič iné nezmestí.
meaning-of-direct-hidden-pair = { meaning-of-hidden-pair }
meaning-of-hidden-triple = Tri číslice majú v riadku, stĺpci alebo bloku len tri miesta, preto sa tam nič iné nezmestí.
meaning-of-direct-hidden-triple = { meaning-of-hidden-triple }
meaning-of-hidden-quad = Štyri číslice majú v riadku, stĺpci alebo bloku len štyri miesta, preto sa tam nič iné nezmestí.
meaning-of-x-wing = Miesta pre číslicu v dvoch riadkoch ležia v dvoch stĺpcoch, preto zo zvyšku týchto stĺpcov vypadne. Platí to aj naopak.
meaning-of-swordfish = Miesta pre číslicu v troch riadkoch ležia v troch stĺpcoch, preto zo zvyšku týchto stĺpcov vypadne. Platí to aj naopak.
meaning-of-jellyfish = Miesta pre číslicu v štyroch riadkoch ležia v štyroch stĺpcoch, preto zo zvyšku týchto stĺpcov vypadne. Platí to aj naopak.
meaning-of-skyscraper = Číslica má po dve miesta v dvoch riadkoch či stĺpcoch a jedno z každého leží na rovnakej úrovni. Preto je na jednom zo zvyšných dvoch.
meaning-of-two-string-kite = Číslica má dve miesta v riadku a dve v stĺpci a jedno z každého leží v tom istom bloku. Preto je na jednom zo zvyšných dvoch.
meaning-of-empty-rectangle = Miesta číslice v bloku tvoria kríž a v inej línii má dve miesta. Každé z týchto dvoch vylúči to isté políčko, jedno z nich cez kríž.
meaning-of-xy-wing = Políčko s kandidátmi x, y vidí políčko s x, z a políčko s y, z. V jednom z týchto dvoch je preto číslica z.
meaning-of-xyz-wing = Políčko s kandidátmi x, y, z vidí políčko s x, z a políčko s y, z. V jednom z týchto troch je preto číslica z.
meaning-of-w-wing = Dve políčka majú len x a y a každé vidí jedno z posledných dvoch miest pre x. V jednom z týchto políčok je preto y.
meaning-of-unique-rectangle = Štyri políčka, v ktorých by sa dali vymeniť dve číslice, by dali dve riešenia. V jednom z nich je preto niečo iné.
meaning-of-unique-loop = Slučka políčok, v ktorých by sa dali vymeniť dve číslice, by dala dve riešenia. V jednom z nich je preto niečo iné.
meaning-of-bug = Keby malo každé prázdne políčko dvoch kandidátov a každá číslica dve miesta, riešenia by boli dve alebo žiadne. Preto platí niektorý kandidát navyše.
meaning-of-hidden-rectangle = V štyroch políčkach by sa dali vymeniť dve číslice a jedna z nich nemá v riadku ani stĺpci jedného rohu iné miesto. V tom rohu nemôže byť druhá číslica.
meaning-of-remote-pair = Na ceste z políčok s rovnakými dvoma kandidátmi sa číslice striedajú. V políčku, ktoré vidí párny aj nepárny článok cesty, nie je ani jedna.
meaning-of-finned-x-wing = X-Wing až na plutvu: jedno či dve miesta navyše v jednom bloku. Vypadne len to, čo vidí aj plutvu.
meaning-of-finned-swordfish = Swordfish až na plutvy: niekoľko miest navyše v jednom bloku. Vypadne len to, čo vidí aj plutvy.
meaning-of-finned-jellyfish = Jellyfish až na plutvy: niekoľko miest navyše v jednom bloku. Vypadne len to, čo vidí aj plutvy.
meaning-of-sashimi-x-wing = X-Wing s plutvou, ktorému chýba roh pri plutve.
meaning-of-sashimi-swordfish = Swordfish s plutvou, v ktorom má jeden riadok či stĺpec okrem plutiev jediné miesto.
meaning-of-sashimi-jellyfish = Jellyfish s plutvou, v ktorom má jeden riadok či stĺpec okrem plutiev jediné miesto.
meaning-of-simple-colouring = Jediné dve miesta pre číslicu v riadku, stĺpci alebo bloku dostanú rôzne farby, a tak ďalej. Jedna farba platí, preto políčko, ktoré vidí obe, o číslicu príde, a farba, ktorá vidí samu seba, neplatí.
meaning-of-multi-colouring = Dve ofarbenia tej istej číslice, pričom farba jedného vidí farbu druhého. Platí jedna z ich opačných farieb.
meaning-of-3d-medusa = Farbenie, ktoré prechádza aj políčkami s dvoma kandidátmi, a teda z číslice na číslicu. Jedna farba platí.
meaning-of-wxyz-wing = Štyri políčka majú spolu štyri číslice a opakovať by sa mohla len číslica z. Preto je v jednom z nich.
meaning-of-sue-de-coq = Políčka, v ktorých riadok či stĺpec pretína blok, sa delia o číslice s jeho ďalšími políčkami a s políčkami bloku tak, že žiadna nezvýši.
meaning-of-als-xz = Takmer zamknutá množina (ALS) je niekoľko políčok riadka, stĺpca alebo bloku s jednou číslicou navyše. Ak dve také nemôžu obe obsahovať x, jedna obsahuje číslicu z.
meaning-of-als-xy-wing = XY-Wing z takmer zamknutých množín, čiže políčok riadka, stĺpca alebo bloku s jednou číslicou navyše. Jedna z dvoch krajných množín obsahuje číslicu z.
meaning-of-als-chain = XY-Chain z takmer zamknutých množín, čiže políčok riadka, stĺpca alebo bloku s jednou číslicou navyše. Jedna z množín na jeho koncoch obsahuje číslicu z.
meaning-of-death-blossom = Každý kandidát jedného políčka by vzal niektorej množine políčok jej číslicu navyše a tá množina by potom obsahovala číslicu z.
meaning-of-grouped-x-chain = Reťazec na jednej číslici, v ktorom sa dve či tri miesta v tej istej línii a bloku rátajú ako jedno.
meaning-of-grouped-aic = Striedavý reťazec úsudkov, v ktorom sa dve či tri miesta v tej istej línii a bloku rátajú ako jedno.
meaning-of-grouped-loop = Reťazec so skupinami miest sa uzatvára do slučky, preto v každej jeho slabej väzbe jeden koniec platí.
meaning-of-aic-with-als = Reťazec, ktorý prechádza takmer zamknutými množinami, čiže políčkami riadka, stĺpca alebo bloku s jednou číslicou navyše.
meaning-of-tridagon = Uhlopriečky v štyroch blokoch, z ktorých jedna má opačný sklon, sa nedajú vyplniť tromi číslicami. Preto platí jeden z ich ďalších kandidátov, strážcov.
meaning-of-tridagon-forcing-chains = Jeden zo strážcov tridagonu platí a reťazce od všetkých vedú k tomu istému.
meaning-of-x-chain = Reťazec úsudkov „ak, tak“ na jednej číslici, ktorý ukáže, že jeden z jeho dvoch koncov platí.
meaning-of-xy-chain = Reťazec úsudkov „ak, tak“ cez políčka s dvoma kandidátmi, ktorý ukáže, že jeden z jeho dvoch koncov platí.
meaning-of-aic = Striedavý reťazec úsudkov: jedno neplatí, tak druhé platí, tak tretie neplatí a tak ďalej. Jeden z jeho dvoch koncov preto platí.
meaning-of-x-cycle = Reťazec na jednej číslici sa uzatvára do slučky, preto v každej jeho slabej väzbe jeden koniec platí.
meaning-of-xy-cycle = Reťazec cez políčka s dvoma kandidátmi sa uzatvára do slučky, preto v každej jeho slabej väzbe jeden koniec platí.
meaning-of-continuous-loop = Reťazec sa uzatvára do slučky, preto v každej jeho slabej väzbe jeden koniec platí.
meaning-of-discontinuous-loop = Reťazec vedie od tvrdenia k jeho opaku, preto platí opak.
meaning-of-aligned-pair-exclusion = Pri každom vyplnení dvoch políčok, ktoré použije istého kandidáta, by pre iné políčko nič nezostalo.
meaning-of-aligned-triple-exclusion = Pri každom vyplnení troch políčok, ktoré použije istého kandidáta, by pre iné políčko nič nezostalo.
meaning-of-nishio = Tvrdenie vedie k sporu v rámci jednej číslice.
meaning-of-cell-forcing-chains = Reťazce od všetkých kandidátov políčka vedú k tomu istému.
meaning-of-region-forcing-chains = Reťazce od všetkých miest pre číslicu v riadku, stĺpci alebo bloku vedú k tomu istému.
meaning-of-dynamic-chains = Vynucovacie reťazce, v ktorých sa vylúčenia hromadia, takže jeden úsudok sa môže opierať o viacero iných.
meaning-of-dynamic-chains-plus = Dynamické reťazce, ktoré cestou používajú aj jednoduché vzory, napríklad dvojice.
meaning-of-nested-chains = Vynucovacie reťazce s úsudkami, ktoré potrebujú vlastné reťazce.
meaning-of-guess = Žiadna povolená technika sa nedá použiť, preto sa číslica vezme z riešenia.
meaning-of-last-cell-single-in-a-cage = V klietke je jediné prázdne políčko a jeho číslicu určí súčet.
meaning-of-cage-combinations = Kandidát vypadne, ak sa s ním nedá dosiahnuť súčet jeho klietky.
meaning-of-innie-or-outie = Súčet riadka, stĺpca alebo bloku po odčítaní jeho klietok určí jedno políčko vnútri (innie) alebo vonku (outie).
meaning-of-cage-pointing = Číslica, ktorú klietka potrebuje, vypadne z políčok, ktoré vidia všetky jej miesta v klietke.
meaning-of-law-of-leftovers = Ak niekoľko riadkov či stĺpcov tvorí takmer celé oblasti, v prečnievajúcich políčkach sú tie isté číslice ako v chýbajúcich.
meaning-of-innies-and-outies = Súčet niekoľkých riadkov, stĺpcov alebo bloku po odčítaní ich klietok určí súčet najviac troch prázdnych políčok.
meaning-of-innie-or-outie-quad = Súčet niekoľkých riadkov, stĺpcov alebo bloku po odčítaní ich klietok určí súčet štyroch prázdnych políčok.
meaning-of-innie-outie-difference = Súčet niekoľkých riadkov, stĺpcov alebo blokov po odčítaní ich klietok určí, o koľko viac dávajú isté políčka vnútri než isté políčka vonku.
meaning-of-split-cage = Innies alebo outies určia súčet jednej časti klietky, a tým aj druhej.
meaning-of-hidden-cage = Innies alebo outies, ktoré sa všetky navzájom vidia, fungujú ako klietka.
meaning-of-combined-cages = Dve klietky, ktorých políčka sa všetky vidia, alebo klietka a políčko musia mať rôzne číslice.
meaning-of-rule-elimination = Značka, napríklad teplomer alebo bodka, vylúči kandidáta, sama alebo spolu so známymi číslicami.
meaning-of-rule-combinations = Kandidát vypadne, ak sa s ním nedá vyplniť značka, napríklad čiara alebo šípka.
meaning-of-rule-pointing = Číslica, ktorú značka potrebuje v niektorých svojich políčkach, vypadne z políčok, ktoré ich všetky vidia.
meaning-of-trial = Jednoduché kroky vedú od kandidáta k sporu, preto neplatí.

## The app: the frame round the screens

app-screen-make = Vytvoriť
app-screen-rate = Hodnotiť
app-screen-play = Hrať
app-screen-explain = Vysvetliť
app-title-make = Vytvoriť sudoku · ninefold
app-title-rate = Hodnotiť sudoku · ninefold
app-title-play = Hrať sudoku · ninefold
app-title-explain = Vysvetliť sudoku · ninefold
app-screens = Obrazovky
app-own-language = Jazyk aplikácie
app-new-version = Nová verzia je pripravená.
app-reload = Načítať znova
app-works-offline = Aplikácia teraz funguje aj bez siete.
app-not-offline-yet = Aplikácia ešte nie je uložená na použitie bez siete. Skúša to ďalej.
app-storage-full = Úložisko prehliadača je plné, preto tvoja posledná práca vydrží, len kým je karta otvorená. Miesto uvoľníš vymazaním starých hier.
app-storage-forbidden = Tento prehliadač nedovolí stránke nič uložiť, preto tvoja práca vydrží, len kým je karta otvorená.
app-bad-link = Tento odkaz sa nedá otvoriť
app-bad-link-why = Je poškodený alebo pochádza z novšej verzie aplikácie ninefold.
app-start-afresh = Začať odznova

## The app: undoing

app-last-change = Posledná zmena
app-undo = Späť
app-redo = Znova
app-undone = Vrátené späť.
app-forget = Navždy zahodiť
app-dismiss = Zavrieť
app-work-undone = Časť práce bola vrátená späť.
app-work-replaced-by-link = Odkaz nahradil tvoju prácu.
app-work-of-another-tab = Tvoja práca z inej karty je odložená.

## The app: work that takes time, and what goes wrong

app-busy-working = Pracuje sa
app-busy-loading = Načítava sa
app-busy-reading = Číta sa
app-busy-making-file = Vytvára sa súbor
app-busy-making-pages = Vytvárajú sa strany
app-busy-rating = Hodnotí sa
app-busy-solving = Rieši sa
app-busy-finding-se = Počíta sa hodnotenie SE
app-busy-getting-puzzle = Pripravuje sa úloha
app-busy-opening-game = Otvára sa hra
app-busy-finding-hint = Hľadá sa rada
app-busy-finding-steps = Hľadajú sa kroky
app-busy-making-page = Vytvára sa stránka
app-count-puzzles = { $count ->
    [one] { $count } úloha
    [few] { $count } úlohy
   *[other] { $count } úloh
}
app-count-guesses = { $count ->
    [one] { $count } hádanie
    [few] { $count } hádania
   *[other] { $count } hádaní
}
app-count-tries = { $count ->
    [one] { $count } pokus
    [few] { $count } pokusy
   *[other] { $count } pokusov
}
app-progress-puzzles = { $total ->
    [one] { $count } z { $total } úlohy
   *[other] { $count } z { $total } úloh
}
app-progress-pages = { $total ->
    [one] { $count } z { $total } strany
   *[other] { $count } z { $total } strán
}
app-progress-cells = { $count } z { $total } políčok
app-progress-guesses = { $count } z { $total } hádaní
app-cancel = Zrušiť
app-cancelled = Zrušené.
app-try-again = Skúsiť znova
app-go-on = Pokračovať
app-not-loaded = Časť aplikácie sa nepodarilo načítať; skontroluj pripojenie a skús to znova.
app-stopped-by-browser = Prehliadač túto prácu zastavil.
app-out-of-memory = Na toto karta nemá dosť pamäte; žiadaj menej naraz alebo použi príkazový riadok.
app-crash = Chyba je v aplikácii ninefold, nie v tvojom vstupe; nahlás ju, prosím, s týmto textom: { $details }
app-file-too-large = Súbor { $name } je priveľký, karta zvládne najviac { $megabytes } MB; rozdeľ ho alebo použi príkazový riadok.

## The app: parts of several screens

app-print = Tlačiť
app-start = Začať
app-another-puzzle = Ďalšia úloha
app-more = Viac
app-remove = Odstrániť
app-remove-named = Odstrániť { $name }
app-copy-link = Kopírovať odkaz
app-copied = Skopírované.
app-copied-from-disk = Skopírované, ale odkaz vedie na tvoj vlastný disk.
app-copy-by-hand = Skopíruj adresu z hornej lišty prehliadača.
app-not-a-count = Sem patrí celé číslo, napríklad 6.
app-from = od
app-to = do
app-range-from = { $label } od
app-range-to = { $label } do
app-usual = Ako zvyčajne
app-measure-stars = Hviezdy
app-measure-level = Úroveň
app-measure-minutes = Minúty
app-measure-se = Hodnotenie SE
app-measure-score = Skóre

## The app: choosing a kind of puzzle

app-size = Veľkosť
app-difficulty = Obťažnosť
app-level-any = Ľubovoľná úroveň
app-level-easy = Ľahká úroveň
app-level-medium = Stredná úroveň
app-level-hard = Ťažká úroveň
app-level-expert = Expertná úroveň
app-level-extreme = Extrémna úroveň
app-extra-rules = Pravidlá navyše
app-more-rules = Ďalšie pravidlá
app-more-rules-about = Teplomery, šípky, kropki, samuraj a iné
app-rules-combine = Dajú sa ľubovoľne kombinovať

## The app: bringing puzzles in

app-paste-puzzle = Vlož úlohu
app-paste-example = 81 políčok v riadku alebo v mriežke, odkaz alebo ID spod vytlačenej úlohy
app-open-file = Otvoriť súbor
app-or-drop-file = alebo ho sem pretiahni či vlož. Zostane v tvojom zariadení.
app-drop-one-file = Pretiahni vždy len jeden súbor.
app-take-photo = Odfotiť
app-photo-reading = Čo sa prečítalo z obrázka
app-photo-straightened = Narovnaná mriežka z obrázka
app-photo-grid = Mriežka { $number }
app-photo-no-grid = Nenašla sa žiadna klasická mriežka 9×9. Musí byť celá, ostrá a rovnomerne osvetlená.
app-photo-other-rules = Táto mriežka má klietky, oblasti alebo iné znaky ďalších pravidiel. Z obrázka sa číta len klasická úloha.
app-photo-check = { $count ->
    [one] Skontroluj označené políčko
    [few] Skontroluj { $count } označené políčka
   *[other] Skontroluj { $count } označených políčok
}
app-photo-all-right = Všetko sedí
app-photo-compare = Porovnaj ju s obrázkom.
app-photo-my-entry = Moja číslica
app-photo-untold-entries = Všetky vytlačené číslice sa berú ako zadané. Ak sú niektoré tvoje, označ ich.
app-photo-correct-first = Obrázok { $name } sa neprečítal spoľahlivo. Otvor ho v časti Hodnotiť, oprav ho a vytlač odtiaľ.
app-photo-unread-writing = Poznámky a nejasné číslice sa neprečítali.
app-from-file = Zo súboru { $name }
app-pasted-text = Vložený text
app-text-changed = Text sa zmenil.
app-file-put-aside = Súbor { $name } je odložený.
app-open-this = { $screen ->
    [explain] Vysvetliť túto úlohu
   *[play] Hrať túto úlohu
}
app-open-named = { $screen ->
    [explain] Vysvetliť: { $name }
   *[play] Hrať: { $name }
}
app-open-line = { $screen ->
    [explain] Vysvetliť úlohu z riadka { $line }
   *[play] Hrať úlohu z riadka { $line }
}
app-more-in-rate = Úloh je { $count }. Všetky nájdeš v časti { app-screen-rate }.

## The app: the board

app-board = Mriežka
app-digits = Číslice
app-zoom = Priblíženie
app-cell-place = Riadok { $row }, stĺpec { $column }
app-cell-empty = prázdne
app-cell-given = { $symbol }, zadané
app-cell-marks = poznámky { $marks }
app-cell-wrong = chybné
app-cell-undecided = neurčené
app-cell-shaded = sivé
app-cell-cage = { $count ->
    [one] klietka od { $first }, { $count } políčko
    [few] klietka od { $first }, { $count } políčka
   *[other] klietka od { $first }, { $count } políčok
}
app-cell-cage-with-sum = { $count ->
    [one] klietka so súčtom { $sum } od { $first }, { $count } políčko
    [few] klietka so súčtom { $sum } od { $first }, { $count } políčka
   *[other] klietka so súčtom { $sum } od { $first }, { $count } políčok
}

## The app, Make: the preview and the downloads

app-make-heading = Vytvor a vytlač si sudoku
app-the-pages = Strany
app-options = Nastavenia
app-strange-keys = Táto časť odkazu tu nič neznamená: { $keys }
app-choose-named = Vybrať { $name }
app-the-cover = Obálka
app-page-picture = { $count ->
    [one] Strana { $page } z { $pages }, spolu { $count } úloha
    [few] Strana { $page } z { $pages }, spolu { $count } úlohy
   *[other] Strana { $page } z { $pages }, spolu { $count } úloh
}
app-page-of = Strana { $page } z { $pages }
app-previous-page = Predchádzajúca strana
app-next-page = Ďalšia strana
app-file = Súbor
app-part-main = Úlohy
app-part-solutions = Riešenia
app-part-cover = Obálka
app-download-main = Stiahnuť PDF
app-download-solutions = Stiahnuť riešenia
app-download-cover = Stiahnuť obálku
app-picture-of-each = Obrázok každej úlohy:
app-grid-alone = Len mriežka
app-link-gives-pages = { $names ->
    [yes] Odkaz otvorí tie isté strany, aj s riešeniami a menami žiakov.
   *[no] Odkaz otvorí tie isté strany, aj s riešeniami.
}
app-link-gives-pages-with-files = { $names ->
    [yes] Kto má aj tvoje súbory, tomu odkaz otvorí tie isté strany, aj s riešeniami a menami žiakov.
   *[no] Kto má aj tvoje súbory, tomu odkaz otvorí tie isté strany, aj s riešeniami.
}
app-link-to-play = Odkaz na hranie úlohy získaš, keď otvoríš jej ID v časti { app-screen-play }.
app-pass-pages-on = Ak chceš tieto strany poslať ďalej, ulož súbor knihy.

## The app, Make: the puzzles

app-section = Oddiel { $number }
app-section-removed = Oddiel { $number } je odstránený.
app-move-up = Posunúť vyššie
app-add-section = Pridať oddiel s inými úlohami
app-seed = Semienko
app-seed-help = Ľubovoľné slovo alebo číslo. Z rovnakého semienka vzniknú vždy rovnaké úlohy.
app-seed-was = Predošlé semienko: { $seed }.
app-new-puzzles = Nové úlohy
app-section-title = Názov oddielu
app-section-title-usual = Podľa jeho úloh
app-technique = Technika na precvičenie
app-no-technique = Žiadna
app-minutes-to-solve = Minúty na vyriešenie
app-earlier-technique = Technika a minúty podľa staršej verzie
app-classic-only = Techniky a minúty sú len pre klasické 9 × 9.
app-classic-options-removed = Nastavenia pre klasické 9 × 9 sú odstránené.
app-how-many = Počet
app-all = Všetky
app-more-about = pre tieto úlohy
app-grades = Viac náročností
app-symmetry = Súmernosť
app-symmetry-none = Žiadna
app-symmetry-rotate = Otočenie o 180°
app-symmetry-quarter = Otočenie o 90°
app-symmetry-mirror = Podľa zvislej osi
app-symmetry-flip = Podľa vodorovnej osi
app-symmetry-mirrors = Podľa oboch osí
app-symmetry-diagonal = Hlavná uhlopriečka
app-symmetry-antidiagonal = Vedľajšia uhlopriečka
app-symmetry-diagonals = Obe uhlopriečky
app-clues = Zadané číslice
app-start-at = Začať úlohou číslo
app-pattern = Vzor zadaných číslic
app-pattern-example = 81 znakov x a .
app-spread = Rovnomerne rozložiť počty zadaných číslic
app-own-puzzles = Vlastné úlohy
app-typed-puzzle = Úloha { $start }…
app-options-replaced-by-file = Súbor nahradil nastavenia.
app-section-seed = Vlastné semienko
app-section-heading = Vlastný nadpis
app-section-symbols = Vlastné znaky
app-section-per-page = Týchto úloh na stranu
app-section-pencil-marks = Poznámky v týchto úlohách
app-as-the-rest = Ako ostatné

## The app, Make: the pages and their look

app-pages = Strany
app-paper = Papier
app-paper-letter = Letter
app-paper-legal = Legal
app-inches = { $width } × { $height } palcov
app-per-page = Úloh na stranu
app-automatic = Automaticky
app-language = Jazyk
app-solutions-back = Na konci
app-solutions-separate = V osobitnom súbore
app-solutions-none = Žiadne
app-heading = Nadpis
app-heading-example = Trieda 4. B
app-look = Vzhľad
app-look-about = Štýl, znaky, popisy, QR kódy, písma
app-style = Štýl
app-style-modern = Moderný
app-style-classic = Klasický
app-style-large-print = Veľké písmo
app-style-children = Detský
app-symbols = Znaky
app-symbols-digits = číslice
app-symbols-numbers = čísla
app-symbols-letters = písmená
app-symbols-shapes = tvary
app-help-with-symbols = Alebo čísla, písmená, tvary či nejaké slovo
app-cut-and-stick = Kartičky na vystrihnutie a lepenie
app-symbol-pictures = Obrázky ako symboly
app-symbol-pictures-help = Toľko, koľko má riadok políčok: štyri pre 4×4.
app-pencil-marks = Poznámky
app-quickest-first = Najrýchlejšie najprv
app-earlier-order = V poradí podľa staršej verzie
app-print-ids = Tlačiť ID úloh
app-in-each-label = V každom popise
app-target-time = Cieľový čas
app-pace = Minúty platia pre
app-pace-practised = Skúseného hráča
app-pace-casual = Príležitostného hráča
app-qr-opens = QR kód otvorí
app-no-qr = Bez QR kódu
app-qr-this-app = Túto aplikáciu
app-qr-website = Túto aplikáciu na webe
app-qr-address = Adresa aplikácie
app-qr-address-help = Web, na ktorom ju máš ty alebo tvoja škola. Telefóny žiakov sa naň musia dostať.
app-other-paper = Papier inej veľkosti
app-fonts = Písma
app-fonts-help = Pre iné abecedy než latinku, grécku a cyriliku.
app-heading-font = Písmo nadpisov
app-digit-font = Písmo číslic

## The app, Make: a class set

app-class-set = Súprava pre triedu
app-class-set-about = Pre každého žiaka iné úlohy, aj so správnymi riešeniami
app-pupils = Počet žiakov
app-names = Alebo ich mená, každé na jeden riadok
app-names-help = Mená budú aj v adrese tejto stránky.
app-one-pupil = To je jeden žiak. Napíš každé meno na samostatný riadok.
app-by-group = Iné úlohy pre každú skupinu
app-by-group-help = Každá skupina má vyššie svoju časť. Hárok neukazuje skupinu ani náročnosť.
app-groups-ended = Skupiny boli odstránené.
app-for-group = Pre skupinu
app-all-pupils = Všetci žiaci
app-open-names = Otvoriť zoznam mien
app-pasted-names = mená
app-names-changed = Mená sa zmenili.
app-names-replaced = Mená sú nahradené.

## The app, Make: a book

app-book = Kniha
app-book-about = Názov, obálka, tlač na požiadanie
app-book-title = Názov
app-book-title-help = S názvom vznikne kniha s titulnou stranou a obsahom.
app-subtitle = Podnázov
app-author = Autor
app-explain-rules = Vysvetliť pravidlá
app-hints = Rady pred riešeniami
app-teach = Pred cvičeniami vysvetliť techniku
app-dividers = Deliaca strana pred každou časťou
app-solutions-per-page = Riešení na stranu
app-replace = Vymeniť tieto úlohy
app-replace-help = Podľa vytlačených čísel. Ostatné zostanú.
app-printer = Tlačiareň
app-no-printer = Žiadna
app-spine = Šírka chrbta
app-spine-help = Zo šablóny tlačiarne. IngramSpark ju vyžaduje.
app-design = Dizajn
app-design-bold = Výrazný
app-design-mosaic = Mozaika
app-design-label = Štítok
app-markdown-help = Markdown: # nadpis, *dôraz*, **tučné**, - zoznam. Mriežka patrí medzi riadky ```sudoku a ```.
app-add-picture = Pridať obrázok
app-report = Prehľad
app-download-list = Zoznam strán (CSV)
app-daily = Úloha na každý deň
app-daily-about = rozvrh, blok na stranu, webová stránka
app-make-daily = Vytvoriť dennú sériu
app-daily-started = Časti a kľúč nahradila denná séria.
app-daily-ended = Denná séria je odložená.
app-daily-help = Každá časť vyššie má svoje dni. Ulož súbor knihy a nikomu ho nedávaj: dajú sa z neho urobiť všetky ďalšie úlohy.
app-daily-from = Urobiť dni od
app-daily-days = Koľko dní
app-first-day = Séria sa začína
app-first-number = S číslom
app-since = V rozvrhu od
app-weekdays = Dni v týždni
app-yesterday = Včerajšie riešenie
app-yesterday-beside = Vedľa úlohy
app-yesterday-below = Pod úlohou
app-yesterday-none = Nikde
app-make-block = Blok na stranu novín
app-block-width = Šírka
app-thin-lines = Tenké čiary
app-thick-lines = Hrubé čiary
app-download-site = Webová stránka (ZIP)
app-site-help = Stránka má súbor na každý deň. Každý nahraj v jeho deň a nič nevyjde predčasne.
app-cage-table = Tabuľka kombinácií v klietkach pre killer
app-keep-order = Nezoskupovať podľa obťažnosti
app-print-on-demand = Tlač na požiadanie
app-stock = Druh papiera
app-stock-white = Biely
app-stock-cream = Krémový
app-keep-out = Vynechať úlohy zo súborov
app-keep-out-help = Súbory kníh predošlých dielov alebo zoznamy úloh.
app-make-cover = Vytvoriť obálku
app-colour = Farba
app-colour-example = teal alebo #1d4e89
app-blurb = Text na zadnú stranu
app-picture = Obrázok
app-picture-help = JPEG alebo PNG s rozlíšením aspoň 300 dpi.
app-picture-only = Má vlastné nápisy
app-picture-wraps = Pokračuje na zadnú stranu
app-copyright = Autorské práva
app-add-copyright = Pridať stranu s autorskými právami
app-holder = Držiteľ práv
app-holder-usual = Autor
app-year = Rok
app-copyright-text = Ďalší text na túto stranu
app-add-own-page = Pridať vlastnú stranu
app-own-page = Vlastná strana { $number }
app-own-page-removed = Vlastná strana { $number } je odstránená.
app-preface = Predslov
app-own-page-title = Názov strany
app-own-page-text = Text strany
app-own-page-place = Umiestnenie
app-place-front = Vpredu
app-place-back = Vzadu
app-own-page-file = Ďalší text zo súboru

## The app, Make: files

app-your-files = Tvoje súbory
app-your-files-help = Tento prehliadač si pamätá formulár aj jeho súbory. Ak ich chceš mať natrvalo, ulož súbor knihy, ktorý prijme aj príkazový riadok. Nič neopúšťa tvoje zariadenie.
app-still-needed = Ešte chýba: { $names }
app-save-book = Uložiť súbor knihy
app-open-book = Otvoriť súbor knihy
app-add-named-files = Pridať súbory, ktoré uvádza
app-new-worksheet = Nový hárok
app-worksheet-is-new = Toto je nový hárok.
app-pdf-not-opened = PDF sa nedá znova otvoriť; vyber súbor .toml, ktorý vytvorilo tlačidlo „{ app-save-book }“.
app-choose-file = Vybrať súbor
app-file-opened = Súbor { $name } je otvorený.
app-file-removed = Odstránené: { $name }.
app-file-replaced = Súbor { $name } je nahradený.
app-earlier-file-replaced = Predošlý súbor { $name } je nahradený.

## The app, Rate: one puzzle

app-rate-heading = Aké je to ťažké?
app-paste-puzzles = Vlož jednu úlohu alebo viac
app-the-grid = Mriežka
app-blank-cell = Prázdne políčko
app-empty-grid = Začať s prázdnou mriežkou
app-grid-cleared = Mriežka je vymazaná.
app-grid-put-aside = Tvoja mriežka je odložená.
app-type-it = Alebo ju napíš
app-type-it-help = Po každej číslici prejdeš na ďalšie políčko. Medzera alebo 0 nechá políčko prázdne.
app-the-verdict = Výsledok
app-verdict-unique = Jedno riešenie
app-verdict-multiple = Viac riešení
app-verdict-unsolvable = Žiadne riešenie
app-verdict-invalid = Porušuje pravidlá
app-grade-with-se = { $grade }, SE { $rating }
app-not-proper = Korektná úloha má práve jedno riešenie.
app-open-cells-marked = Označené políčka ešte nie sú určené a chyba nemusí byť práve v nich.
app-wrong-cells-marked = Tieto políčka sú v mriežke označené.
app-proper = { $count ->
    [one] Úloha je korektná: má { $count } zadanú číslicu a mriežka sa dá vyplniť práve jedným spôsobom.
    [few] Úloha je korektná: má { $count } zadané číslice a mriežka sa dá vyplniť práve jedným spôsobom.
   *[other] Úloha je korektná: má { $count } zadaných číslic a mriežka sa dá vyplniť práve jedným spôsobom.
}
app-over-five = Nad 5
app-over-five-meaning = Vyžaduje vynucovacie reťazce alebo pokusy, ktoré majú blízko k hádaniu.
app-time = Čas
app-hours = Hodiny
app-hours-meaning = Je oveľa ťažšia než úlohy, pri ktorých sa hráčom meral čas.
app-minutes-meaning = Približne toľko potrebuje skúsený hráč. Príležitostný asi { $minutes } min.
app-se-meaning = Stupnica programu Sudoku Explainer ide od 1 asi po 12 a riadi sa najťažším krokom.
app-hardest-step = Tu je to technika { $technique }.
app-score-meaning = Práca pre program, ktorý len dopĺňa posledné číslice a posledné miesta a inak háda. Hovorí viac o počítačoch než o ľuďoch.
app-measures-classic-only = Minúty a hodnotenie SE sú len pre klasické 9 × 9.

## The app, Rate: many puzzles

app-your-puzzles = Tvoje úlohy
app-back-to-puzzles = Späť na Tvoje úlohy
app-back-to-file = Späť na { $name }
app-errors = Chyby
app-unreadable = { $count ->
    [few] { $count } záznamy sa nedajú prečítať:
   *[other] { $count } záznamov sa nedá prečítať:
}
app-unreadable-first = { $count ->
    [few] { $count } záznamy sa nedajú prečítať
   *[other] { $count } záznamov sa nedá prečítať
}, tu { $shown ->
    [one] je prvý
    [few] sú prvé { $shown }
   *[other] je prvých { $shown }
}:
app-listed = { $count ->
    [few] { $count } úlohy.
   *[other] { $count } úloh.
}
app-listed-and-rated = { $count ->
    [few] { $count } úlohy, všetky ohodnotené.
   *[other] { $count } úloh, všetky ohodnotené.
}
app-improper = { $count ->
    [few] { $count } nemajú práve jedno riešenie.
   *[other] { $count } nemá práve jedno riešenie.
}
app-stopped-after = { $count ->
    [one] Zastavené po { $count } úlohe.
   *[other] Zastavené po { $count } úlohách.
}
app-download-csv-so-far = Stiahnuť CSV ({ app-count-puzzles })
app-download-csv = Stiahnuť CSV
app-rated-file = hodnotenie
app-histogram-of = Histogram podľa údaja
app-the-histogram = Histogram
app-histogram-empty = Tento údaj nemá žiadna úloha.
app-the-puzzles = Úlohy
app-column-line = Riadok
app-column-name = Úloha
app-column-clues = Zadané
app-column-stars = Hviezdy
app-column-level = Úroveň
app-column-minutes = Minúty
app-column-se = SE
app-column-score = Skóre
app-go-on-to = Čo ďalej

## The app, Play: choosing a game

app-today = Dnešná úloha
app-today-about = Pre všetkých rovnaká. Pondelková je rýchla, k nedeľnej si uvar kanvicu čaju.
app-play-today = Hrať dnešnú
app-new-puzzle = Nová úloha
app-one-you-have = Vlastná úloha
app-choose-another = Vybrať inú úlohu
app-delete-and-restart = Vymazať tú hru a začať odznova
app-your-games = Tvoje hry
app-your-games-help = Sú uložené v tomto prehliadači, ktorý ich môže vymazať, ak sa dlho nevrátiš. V súbore vydržia natrvalo.
app-saved-game = Uložená hra
app-game-to-go = { $count ->
    [0] vyplnená, s chybou
    [one] zostáva { $count } políčko
    [few] zostávajú { $count } políčka
   *[other] zostáva { $count } políčok
}
app-game-solved = vyriešená za { $time }
app-delete = Vymazať
app-delete-named = Vymazať hru { $title }
app-game-deleted = Hra „{ $title }“ je vymazaná.
app-export = Exportovať
app-import = Importovať
app-games-file = hry ninefold
app-games-too-new = Súbor { $name } potrebuje novší ninefold.
app-games-damaged = { $name } nie je úplný súbor hier; vyber ten, ktorý vytvorilo tlačidlo „{ app-export }“.
app-games-imported = { $count ->
    [one] Importovala sa { $count } hra.
    [few] Importovali sa { $count } hry.
   *[other] Importovalo sa { $count } hier.
}
app-games-known = { $count ->
    [one] { $count } hru z nich už tento prehliadač mal.
    [few] { $count } hry z nich už tento prehliadač mal.
   *[other] { $count } hier z nich už tento prehliadač mal.
}

## The app, Play: a game

# The kinds differ in gender and number, so the level cannot stand before them.
app-game-title = { $kind } · { $level }
app-classic-kind = Sudoku
app-time-played = Čas hry
app-pause = Pauza
app-pencil = Ceruzka
app-all-pencil-marks = Všetky poznámky
app-erase = Zmazať
app-check = Overiť
app-hint = Rada
app-solved = { $hints ->
    [0] Vyriešené za { $time }, bez rady
    [one] Vyriešené za { $time }, { $hints } rada
    [few] Vyriešené za { $time }, { $hints } rady
   *[other] Vyriešené za { $time }, { $hints } rád
}
app-letters-for-numbers = Písmeno A znamená 10, B 11 a tak ďalej.
app-other-games = Iné hry
app-start-over = Začať odznova
app-link-gives-puzzle = Odkaz otvorí túto úlohu bez tvojich ťahov.
app-pass-puzzle-on = Aby mohli hrať aj iní, aplikácia musí byť na webe.
app-keys = Šípkami sa pohybuješ, číslicu vpíšeš jej klávesom a s klávesom { $shift } z nej bude poznámka. { $p } ceruzka, { $m } všetky poznámky, { $u } späť, { $r } znova, { $h } rada, { $k } overiť, { $s } pauza.
app-shift-key = Shift
app-letters-are-digits = Písmeno, ktoré je tu číslicou, vpíše túto číslicu.
app-help = Pomoc
app-no-mistakes = Zatiaľ bez chyby.
app-which-technique = Ktorá technika?
app-show-step = Ukázať krok
app-do-it = Urobiť krok
app-take-back = Vziať späť
app-add-marks = Doplniť chýbajúce poznámky
app-close = Zavrieť
app-all-steps = Všetky kroky
app-explain-from-here = Vysvetliť odtiaľto
app-known-techniques = Techniky, ktoré poznám
app-known-techniques-about = Rady používajú len tieto techniky a single
app-practise = Precvičiť si to
app-lesson-title = Lekcia: { $technique }
app-lesson-about = Ľahšie kroky sú hotové a ďalej sa dostaneš touto technikou.
app-another-lesson = Ďalšia lekcia

## The app, Explain

app-explain-heading = Pozri si riešenie krok za krokom
app-examples = Alebo si vyber príklad
app-example-gentle = Jemná úloha
app-example-x-wing = X-Wing
app-example-chains = Reťazce
app-example-killer = Killer
app-step-by-step = Sudoku krok za krokom
app-mend = Najprv úlohu oprav
app-mend-help = Kroky má len úloha s práve jedným riešením. Vyber políčko, zmeň ho a potom stlač { app-screen-explain }.
app-few-steps = Čo najmenej krokov, aj keď ťažších
app-save-page = Uložiť ako stránku
