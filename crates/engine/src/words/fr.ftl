## Printed words

print-puzzle = Grille
print-puzzles = Grilles
print-untitled = Grille
print-solution = Solution
print-solutions = Solutions
print-yesterday = Solution d’hier
print-last-solution = Solution précédente
print-running = N° { $number }
print-solution-to = Solution du n° { $number }
print-hint = Indice
print-hints = Indices
print-cut-and-stick = Découpe, puis colle à la bonne place.
print-answer-key = Corrigé
print-page = page
print-contents = Sommaire
print-score = Score
print-target = Objectif
print-hours = des heures
print-name = Nom :
print-date = Date :
print-sheet = Feuille
print-large-print = Gros caractères
print-with-solutions = avec solutions
print-with-hints-and-solutions = avec indices et solutions
print-rights = Tous droits réservés.
print-how-to-play = Comment jouer
print-example = Un exemple
print-the-digits = les chiffres { $symbols }
print-each-shape = chaque forme
print-each-picture = chaque image
print-fill-boxes = Place { $symbols } une fois par ligne, colonne et bloc.
print-fill-regions = Place { $symbols } une fois par ligne, colonne et région.
print-one-solution = Les blocs ont une bordure épaisse. Chaque grille a une seule solution, et la logique t’y conduit.
print-reasoning = Les deux cases entourées portent le même symbole. Il ne peut revenir ni dans la ligne grise ni dans la colonne grise. Le bloc du point d’interrogation en a besoin aussi, et n’a qu’une case vide hors du gris. Il va donc à la place du point d’interrogation.
print-barred = Les cases grises ne peuvent pas contenir ce chiffre.
print-cage-table = Combinaisons des cages
print-cage-of = { $count } cases
print-reference = { $what } page { $page }
print-so-many-puzzles = { $count } { $count ->
    [one] grille
   *[other] grilles
}
print-decimal = { $whole },{ $tenths }
print-level-of-one = { $level ->
    [beginner] Initiation
    [gentle] Douce
    [moderate] Modérée
    [tough] Corsée
    [diabolical] Diabolique
    [easy] Facile
    [medium] Moyenne
    [hard] Difficile
    [expert] Experte
   *[extreme] Extrême
}
print-level-of-several = { $level ->
    [beginner] Initiation
    [gentle] Douces
    [moderate] Modérées
    [tough] Corsées
    [diabolical] Diaboliques
    [easy] Faciles
    [medium] Moyennes
    [hard] Difficiles
    [expert] Expertes
   *[extreme] Extrêmes
}
print-level-of-a-kind = { $level ->
    [beginner] Initiation
    [gentle] Doux
    [moderate] Modéré
    [tough] Corsé
    [diabolical] Diabolique
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
    [expert] Expert
   *[extreme] Extrême
}
print-weekday = { $weekday ->
    [1] Lundi
    [2] Mardi
    [3] Mercredi
    [4] Jeudi
    [5] Vendredi
    [6] Samedi
   *[7] Dimanche
}
print-month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
print-short-date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
print-long-date = { $weekday } { $date }

## Rules: the name, a sentence beside the grid, and one for someone who has never seen it

rule-x = Sudoku X
rule-x-in-short = Rien ne se répète sur une diagonale.
rule-x-in-full = Les deux diagonales grises comptent comme des lignes : rien ne s’y répète.
rule-x-puzzle = un sudoku X
# A house has its article, and `.de` is its form after "de": du bloc, de la ligne, des lignes.
house-diagonal = la diagonale { $number }
    .de = de la diagonale { $number }

rule-windoku = Windoku
rule-windoku-in-short = Rien ne se répète dans une fenêtre grise.
rule-windoku-in-full = Les quatre fenêtres grises comptent comme des blocs : rien ne s’y répète.
rule-windoku-puzzle = un windoku
house-window = la fenêtre { $number }
    .de = de la fenêtre { $number }

rule-jigsaw = Sudoku irrégulier
rule-jigsaw-in-short = { "" }
rule-jigsaw-in-full = Des régions irrégulières à bordure épaisse remplacent les blocs. Rien ne se répète dans une région.

rule-killer = Killer
rule-killer-in-short = Chaque cage totalise son nombre, sans répétition.
house-cage = la cage complète { $number }
    .de = de la cage complète { $number }
clue-cage = la cage de { $value } en { $first }
clue-cage-says = La cage en { $first } totalise { $value }.
rule-killer-in-full = Les pointillés délimitent des cages. Les chiffres d’une cage sont tous différents, et leur somme est le petit nombre dans son coin. Deux cases qui totalisent 3 contiennent 1 et 2.

rule-anti-knight = Anti-cavalier
rule-anti-knight-in-short = Rien ne se répète à un saut de cavalier.
rule-anti-knight-in-full = Deux cases séparées par un saut de cavalier ne contiennent jamais la même chose. Le cavalier avance de deux cases sur une ligne ou une colonne, puis d’une case sur le côté.
rule-anti-knight-puzzle = un sudoku anti-cavalier
related-by-knight = à un saut de cavalier l’une de l’autre

rule-anti-king = Anti-roi
rule-anti-king-in-short = Rien ne se répète dans deux cases qui se touchent par un coin.
rule-anti-king-in-full = Deux cases qui se touchent par un coin ne contiennent jamais la même chose.
rule-anti-king-puzzle = un sudoku anti-roi
related-by-king = et se touchent par un coin

rule-rising-diagonal = Diagonale montante
rule-rising-diagonal-in-short = Rien ne se répète sur la diagonale grisée.
rule-rising-diagonal-in-full = La diagonale grisée qui part du coin inférieur gauche compte comme une ligne : rien ne s’y répète.

rule-falling-diagonal = Diagonale descendante
rule-falling-diagonal-in-short = Rien ne se répète sur la diagonale grisée.
rule-falling-diagonal-in-full = La diagonale grisée qui part du coin supérieur gauche compte comme une ligne : rien ne s’y répète.

rule-disjoint = Groupes disjoints
rule-disjoint-in-short = Rien ne se répète à la même place de deux blocs.
rule-disjoint-in-full = Les cases qui ont la même place dans leur bloc comptent comme une ligne. Les coins supérieurs gauches de tous les blocs sont différents, et ainsi de suite.
rule-disjoint-puzzle = un sudoku à groupes disjoints
house-group = le groupe { $number }
    .de = du groupe { $number }

rule-extra-regions = Régions en plus
rule-extra-regions-in-short = Rien ne se répète dans une région grisée.
rule-extra-regions-in-full = Rien ne se répète dans une région grisée. Les cases qui portent la même petite lettre forment une région.
house-extra-region = la région grisée { $number }
    .de = de la région grisée { $number }
related-by-extra-region = dans une même région grisée

rule-non-consecutive = Non consécutif
rule-non-consecutive-in-short = Deux chiffres voisins ne diffèrent jamais de 1, sauf si un point les relie.
rule-non-consecutive-in-full = Deux cases qui ont un côté commun ne contiennent jamais des chiffres consécutifs, sauf si un point les relie. À côté d’un 5, il n’y a ni 4 ni 6.
rule-non-consecutive-puzzle = un sudoku non consécutif
# One looks at the cells, but breaks their rule: `.regle` follows "respecter".
clue-non-consecutive = les cases voisines { $first } et { $last }
    .regle = l’écart imposé entre { $first } et { $last }
clue-non-consecutive-says = { $first } et { $last } sont voisines et ne peuvent pas différer de 1.

rule-odd-even = Pair et impair
rule-odd-even-in-short = Les cercles sont impairs, les carrés sont pairs.
rule-odd-even-in-full = Un cercle gris contient un chiffre impair, un carré gris un chiffre pair. Les autres cases sont libres.
clue-odd = le cercle en { $first }
clue-odd-says = Le cercle en { $first } contient un chiffre impair.
clue-even = le carré en { $first }
clue-even-says = Le carré en { $first } contient un chiffre pair.

rule-greater-than = Plus grand que
rule-greater-than-in-short = Chaque signe pointe vers le plus petit chiffre.
rule-greater-than-in-full = Un signe entre deux cases pointe vers le plus petit de leurs chiffres, comme dans 2 < 5.
clue-greater-than = le signe entre { $first } et { $last }
clue-greater-than-says = D’après leur signe, { $first } vaut moins que { $last }.

rule-min-max = Minimum et maximum
rule-min-max-in-short = Chaque chevron d’une case grise pointe vers le plus petit chiffre.
rule-min-max-in-full = Une case grise dont les chevrons pointent vers l’extérieur est plus grande que les cases qu’ils désignent. S’ils pointent vers l’intérieur, elle est plus petite que ces cases.
clue-min = le minimum en { $first }
clue-min-says = Le minimum en { $first } est plus petit que ses voisins.
clue-max = le maximum en { $first }
clue-max-says = Le maximum en { $first } est plus grand que ses voisins.

rule-kropki = Kropki
rule-kropki-in-short = Point blanc : les chiffres diffèrent de 1. Point noir : l’un est le double de l’autre.
rule-kropki-numbers = Un nombre sur un point est sa propre différence ou, avec ×, son rapport.
rule-kropki-in-full = De part et d’autre d’un point blanc, les chiffres diffèrent de 1. Avec un point noir, l’un est le double de l’autre. Un nombre sur le point donne une autre différence ou, avec ×, un autre rapport. Tous les points possibles ne sont pas forcément indiqués.
clue-white = le point blanc entre { $first } et { $last }
clue-white-says = D’après leur point blanc, { $first } et { $last } diffèrent de { $value }.
clue-black = le point noir entre { $first } et { $last }
clue-black-says = Un point noir relie { $first } et { $last } : l’une vaut { $value ->
    [2] le double de
   *[other] { $value } fois
} l’autre.

rule-negative-ratio = Tous les points noirs
rule-negative-ratio-in-short = Sans point, aucun chiffre n’est le double de son voisin.
rule-negative-ratio-in-full = Tous les points noirs sont indiqués. Entre deux cases voisines sans point, aucun chiffre n’est le double de l’autre, et aucun autre rapport donné par un point ne vaut.
clue-no-black-dot = les cases voisines { $first } et { $last }
    .regle = l’absence de point entre { $first } et { $last }
clue-no-black-dot-says = Sans point entre elles, { $first } et { $last } n’ont pas le rapport d’un point noir.

rule-xv = XV
rule-xv-in-short = Les chiffres font 10 autour d’un X, et 5 autour d’un V.
rule-xv-in-full = Les deux chiffres qui bordent un X font 10, et ceux qui bordent un V font 5. Tous les X et V possibles ne sont pas forcément indiqués.
clue-xv = le { $value ->
    [5] V
   *[other] X
} entre { $first } et { $last }
clue-xv-says = { $first } et { $last } totalisent { $value }.

rule-negative-xv = Tous les X et V
rule-negative-xv-in-short = Sans X ni V, deux voisins ne font ni 10 ni 5.
rule-negative-xv-in-full = Tous les X et V sont indiqués. Deux cases voisines qui n’en ont pas ne font ni 10 ni 5.
clue-no-xv = les cases voisines { $first } et { $last }
    .regle = l’absence de X et de V entre { $first } et { $last }
clue-no-xv-says = Sans X ni V entre elles, { $first } et { $last } ne font ni 10 ni 5.

rule-thermo = Thermomètres
rule-thermo-in-short = Les chiffres augmentent à partir du réservoir de chaque thermomètre.
rule-thermo-in-full = Le long d’un thermomètre, chaque chiffre est plus grand que le précédent, à partir du réservoir. Les écarts sont libres, comme dans 2, 3, 7.
clue-thermo = le thermomètre en { $first }
clue-thermo-says = Les chiffres augmentent le long du thermomètre, de { $first } à { $last }.

rule-arrow = Flèches
rule-arrow-in-short = Les chiffres d’une flèche ont pour somme celui de son cercle.
rule-arrow-numbers = Un cercle allongé contient un nombre, à lire comme un texte ou dans le sens de son chevron.
rule-arrow-in-full = Les chiffres le long d’une flèche ont pour somme celui de son cercle, et peuvent se répéter si les autres règles le permettent. Un cercle allongé contient un nombre à plusieurs chiffres.
clue-arrow = la flèche en { $first }
clue-arrow-says = La flèche qui finit en { $last } a pour somme { $value ->
    [1] le chiffre de son cercle, en
   *[other] le nombre qui commence en
} { $first }.

rule-little-killer = Petit killer
rule-little-killer-in-short = Un nombre extérieur est la somme de sa diagonale.
rule-little-killer-in-full = Un nombre hors de la grille est la somme de la diagonale que montre sa flèche. Les chiffres peuvent s’y répéter, sauf dans un même bloc.
clue-little-killer = la diagonale de { $value } qui part de { $first }
clue-little-killer-says = La diagonale de { $first } à { $last } totalise { $value }.

rule-sandwich = Sandwich
rule-sandwich-in-short = Un nombre extérieur est la somme entre le 1 et le plus grand chiffre.
rule-sandwich-in-full = Un nombre hors de la grille est la somme des chiffres situés entre le 1 et le plus grand chiffre de sa ligne ou de sa colonne. Avec 0, ces deux-là sont côte à côte.
clue-sandwich = le sandwich de { $value } qui va de { $first } à { $last }
clue-sandwich-says = De { $first } à { $last }, les chiffres situés entre le 1 et le plus grand totalisent { $value }.

rule-whispers = Murmures
rule-whispers-in-short = Sur un trait foncé, deux voisins diffèrent d’au moins { $half }.
rule-whispers-numbers = Un nombre sur un trait est sa propre différence minimale.
rule-whispers-in-full = Deux chiffres qui se suivent sur un trait foncé diffèrent d’au moins la moitié du plus grand chiffre, soit 5 dans une grille 9×9, ou du nombre écrit sur le trait.
clue-whispers = le trait de murmures en { $first }
clue-whispers-says = Sur le trait de murmures de { $first } à { $last }, deux voisins diffèrent d’au moins { $value }.

rule-renban = Renban
rule-renban-in-short = Un trait large et clair contient des chiffres consécutifs, dans n’importe quel ordre.
rule-renban-in-full = Les chiffres d’un trait large et clair sont consécutifs, dans n’importe quel ordre et sans répétition. Un trait de trois cases peut contenir 4, 2, 3.
clue-renban = le trait renban en { $first }
clue-renban-says = Le trait renban en { $first } contient { $value } chiffres consécutifs.
related-by-renban = sur un même trait renban

rule-palindrome = Palindrome
rule-palindrome-in-short = Un trait gris fin se lit de la même façon dans les deux sens.
rule-palindrome-in-full = Les chiffres d’un trait gris fin se lisent de la même façon à partir des deux bouts, comme 3, 5, 1, 5, 3.
clue-palindrome = le palindrome qui passe par { $first } et { $last }
clue-palindrome-says = { $first } et { $last } sont symétriques sur un palindrome.

rule-between = Entre-deux
rule-between-in-short = Les chiffres d’un trait sont compris entre ceux de ses deux cercles.
rule-between-in-full = Les chiffres d’un trait entre deux cercles sont plus grands que celui d’un cercle et plus petits que celui de l’autre. Ils peuvent se répéter si les autres règles le permettent.
clue-between = l’entre-deux en { $first }
clue-between-says = Les chiffres du trait de { $first } à { $last } sont compris entre ceux de ses deux bouts.

rule-region-sum = Sommes par bloc
rule-region-sum-in-short = Chaque tronçon d’un trait double dans un bloc a la même somme.
rule-region-sum-in-full = Les bords des blocs coupent un trait double en tronçons, et les chiffres de chaque tronçon ont la même somme. Chaque trait a sa propre somme.
clue-region-sum = le trait double en { $first }
clue-region-sum-says = Sur le trait de { $first } à { $last }, chaque tronçon dans un bloc a la même somme.

rule-quadruple = Quadruples
rule-quadruple-in-short = Les chiffres d’un cercle vont dans les quatre cases qui l’entourent.
rule-quadruple-in-full = Chaque chiffre d’un cercle va dans l’une des quatre cases qui l’entourent. Un chiffre écrit deux fois va dans deux d’entre elles.
clue-quadruple = le cercle entre { $first } et { $last }
clue-quadruple-says = Les quatre cases de { $first } à { $last } contiennent { $values }.

rule-given-marks = Candidats donnés
rule-given-marks-in-short = Une case contient l’un de ses petits chiffres.
rule-given-marks-in-full = Une case où de petits chiffres sont imprimés contient l’un d’eux, et aucun autre.
clue-given-marks = les candidats donnés en { $first }
clue-given-marks-says = Les candidats donnés en { $first } sont { $values }.

rule-samurai = Samouraï
rule-samurai-in-short = Cinq grilles partagent leurs blocs de coin.
rule-samurai-in-full = Cinq grilles 9×9 se chevauchent, et chacune suit les règles habituelles. Un bloc commun compte pour les deux grilles : il faut donc les résoudre ensemble.

## Parts of sentences

list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-as-well = { $others }, ainsi que { $last }
list-or-else = { $others }, ou bien { $last }
list-then = { $others }, puis { $last }
house-box = le bloc { $number }
    .de = du bloc { $number }
house-region = la région { $number }
    .de = de la région { $number }
house-row = la ligne { $number }
    .de = de la ligne { $number }
house-column = la colonne { $number }
    .de = de la colonne { $number }
house-of-grid = { $house } de la grille { $grid }
    .de = { $house-de } de la grille { $grid }
houses-row = les lignes { $numbers }
    .de = des lignes { $numbers }
houses-column = les colonnes { $numbers }
    .de = des colonnes { $numbers }
from-to = { $first } à { $last }
cage = la cage de { $sum } en { $first }
# The subjunctive is for net-either, which gets no other claim.
claim-on = { $cell } vaut { $digit }
    .subjonctif = { $cell } vaille { $digit }
claim-off = { $cell } ne vaut pas { $digit }
claim-group-on = le { $digit } est en { $cells }
claim-group-off = le { $digit } n’est pas en { $cells }
digits-in-cells = { $digits } en { $cells }
sentences = { $sentences }
digit-in-cell = { $digit } en { $cell }

## Techniques, by the names that solvers use

name-of-last-cell-single = Dernière case
name-of-last-cell-single-in-a-cage = Dernière case d’une cage
name-of-hidden-single-in-a-box = Singleton caché (bloc)
name-of-hidden-single-in-a-line = Singleton caché (ligne ou colonne)
name-of-naked-single = Singleton nu
name-of-pointing = Candidats pointants
name-of-claiming = Réduction ligne-bloc
name-of-naked-pair = Paire nue
name-of-hidden-pair = Paire cachée
name-of-naked-triple = Triplet nu
name-of-hidden-triple = Triplet caché
name-of-x-wing = X-Wing
name-of-skyscraper = Gratte-ciel
name-of-two-string-kite = Cerf-volant
name-of-xy-wing = XY-Wing
name-of-xyz-wing = XYZ-Wing
name-of-w-wing = W-Wing
name-of-unique-rectangle = Rectangle unique
name-of-empty-rectangle = Rectangle vide
name-of-swordfish = Swordfish
name-of-bug = BUG
name-of-naked-quad = Quadruplet nu
name-of-unique-loop = Boucle unique
name-of-hidden-quad = Quadruplet caché
name-of-jellyfish = Jellyfish
name-of-hidden-rectangle = Rectangle caché
name-of-remote-pair = Paires distantes
name-of-finned-x-wing = X-Wing à nageoire
name-of-sashimi-x-wing = X-Wing sashimi
name-of-simple-colouring = Coloriage simple
name-of-finned-swordfish = Swordfish à nageoires
name-of-sashimi-swordfish = Swordfish sashimi
name-of-wxyz-wing = WXYZ-Wing
name-of-multi-colouring = Coloriage multiple
name-of-finned-jellyfish = Jellyfish à nageoires
name-of-sashimi-jellyfish = Jellyfish sashimi
name-of-tridagon = Tridagon
name-of-x-cycle = X-Cycle
name-of-x-chain = X-Chain
name-of-xy-cycle = XY-Cycle
name-of-xy-chain = XY-Chain
name-of-grouped-x-chain = X-Chain groupée
name-of-3d-medusa = Medusa 3D
name-of-sue-de-coq = Sue de Coq
name-of-als-xz = ALS-XZ
name-of-continuous-loop = Boucle continue
name-of-discontinuous-loop = Boucle discontinue
name-of-aic = AIC
name-of-grouped-loop = Boucle groupée
name-of-grouped-aic = AIC groupée
name-of-als-xy-wing = ALS-XY-Wing
name-of-als-chain = Chaîne d’ALS
name-of-aic-with-als = AIC avec ALS
name-of-death-blossom = Death Blossom
name-of-aligned-pair-exclusion = Exclusion de paire alignée
name-of-aligned-triple-exclusion = Exclusion de triplet aligné
name-of-nishio = Nishio
name-of-cell-forcing-chains = Chaînes forcées de case
name-of-region-forcing-chains = Chaînes forcées de zone
name-of-tridagon-forcing-chains = Chaînes forcées de tridagon
name-of-dynamic-chains = Chaînes dynamiques
name-of-dynamic-chains-plus = Chaînes dynamiques plus
name-of-nested-chains = Chaînes imbriquées
name-of-cage-combinations = Combinaisons de cage
name-of-innie-or-outie = Innie ou outie
name-of-cage-pointing = Cage pointante
name-of-innies-and-outies = Innies et outies
name-of-innie-or-outie-quad = Quatre innies ou outies
name-of-rule-elimination = Élimination par contrainte
name-of-rule-combinations = Combinaisons de contrainte
name-of-rule-pointing = Contrainte pointante
name-of-law-of-leftovers = Loi des restes
name-of-split-cage = Cage scindée
name-of-hidden-cage = Cage cachée
name-of-innie-outie-difference = Différence innies-outies
name-of-combined-cages = Cages combinées
name-of-trial = Essai
name-of-direct-pointing = Candidats pointants directs
name-of-direct-claiming = Réduction ligne-bloc directe
name-of-direct-hidden-pair = Paire cachée directe
name-of-direct-hidden-triple = Triplet caché direct
name-of-guess = Chiffre deviné

### What follows is not printed. A program that only prints is built without it.

## Why a grid is no proper puzzle

flaw-several-solutions = il y a plusieurs solutions : un chiffre donné est sans doute oublié ou mal saisi ; deux d’entre elles diffèrent en { $cells }, mais l’erreur peut être ailleurs
flaw-needs-rule = il y a plusieurs solutions, mais une seule si c’est { $puzzle } (variante { $rule })
flaw-may-lack-rules = il y a plusieurs solutions avec les règles lues ; les dessins ou le texte de la grille en contiennent peut-être d’autres, qu’aucun programme ne sait lire
flaw-no-solution = il n’y a pas de solution
flaw-no-solution-because = il n’y a pas de solution : { $reason }
flaw-suspect-givens = { $count ->
    [0] il n’y a pas de solution, et retirer un seul chiffre donné n’y change rien
    [1] il n’y a pas de solution, mais il y en aurait sans le chiffre donné en { $cells }
   *[other] il n’y a pas de solution, mais il y en aurait en vidant n’importe laquelle des cases { $cells }
}
flaw-clashes = les chiffres donnés sont en conflit : { $clashes }
flaw-more-clashes = et { $count } de plus
flaw-lost-marks = la solution ne figure plus parmi les candidats en { $cells }
flaw-suspect-marks = { $count ->
    [0] aucune solution ne respecte les candidats, et plusieurs cases sont en cause
    [1] { flaw-lost-marks }
   *[other] la solution ne figure plus parmi les candidats de l’une des cases { $cells }
}
flaw-needs-marks = la grille n’est valide qu’avec ses candidats, or seuls les chiffres donnés comptent ici
clash = { $first } et { $second } valent toutes deux { $digit } { $related }
clash-of-sum = ceux de { $cage } totalisent { $so_far }
clash-of-clue = { $cells } ne { $count ->
    [1] respecte
   *[other] respectent
} pas { $clue-regle }
related-by-house = dans { $house }
related-by-cage = dans une même cage
totals-disagree = les sommes des cages ne s’accordent pas avec les totaux des lignes, colonnes et blocs
totals-wrong = les cages { $houses-de } totalisent { $caged }, et non { $total }
totals-impossible = les cages { $houses-de } totalisent { $caged }, ce qui laisse aux autres cases un total impossible de { $left }

## Hints

mistake-given = { $cell } ne vaut pas { $digit } : la grille y donne { $given }.
mistake-seen = { $cell } ne vaut pas { $digit } : cette case voit le { $digit } en { $peer }.
mistake-hidden = { $cell } ne vaut pas { $digit } : avec ce chiffre, on ne peut pas finir la grille.
mistake-lost-mark = Il manque un candidat nécessaire dans les notes de { $cell }.
hint-whole-grid = toute la grille
hint-look = Regarde { $area }.
# The area may be a dot or a sign, which "dans" would not suit.
hint-look-at-digit = Regarde { $area }, et surtout les { $digit }.
hint-none = Aucune des techniques choisies ne s’applique ici.
hint-beyond = La plus simple qui s’applique : { $technique }.
hint-count = { $count ->
    [one] Une étape est possible.
   *[other] { $count } étapes sont possibles.
}
book-hints-about = Pour chaque grille, un point de départ et l’étape où l’on bloque le plus souvent. r4c7 désigne la ligne 4, colonne 7. Les blocs se comptent depuis le haut à gauche, ligne par ligne.
book-hint-start = Départ :
book-hint-key = Étape clé, à { $count } cases de la fin :
book-teach-position = { $puzzle }, au moment où les étapes plus simples ne suffisent plus. Les petits chiffres sont ceux que chaque case peut encore contenir. Le motif est marqué, et les croix montrent ce qu’il élimine.
book-teach-arrows = Une flèche pleine mène à ce qui est alors vrai, et une flèche en pointillé à ce qui est alors faux.
book-teach-follows = La suite
book-teach-placing = On peut maintenant placer un chiffre. Il est dans un carré noir.
book-teach-your-turn = { $puzzle } suit, depuis le début. Chaque grille de ce chapitre demande la même technique.
report-pages = Pages
report-pages-are = { $count } au format { $paper } ; blanches ou intercalaires : { $empty }
report-spine = Dos
report-margins = Marges
report-margins-are = intérieure { $inner }, extérieure { $outer }
report-smallest-type = Plus petit corps
report-section = { $puzzles }, p. { $pages }
report-minutes = de { $least } à { $most } min, médiane { $median }
hint-use = Utilise : { $techniques }.

## The terminal's log of an explanation or a hint

log-mistake = Erreur : { $mistake }
log-solved = La grille est résolue.
log-more = Pour en savoir plus, ajoute --depth { $depth }.
log-long-proof = La preuve fait { $count } lignes. Pour la suivre sur la grille, ajoute -o hint.html.
log-practise = Pour t’entraîner : { $command }
log-singles = { $count } { $count ->
    [one] singleton
   *[other] singletons
} : { $effects }
log-tally = { $count } { $count ->
    [one] étape
   *[other] étapes
} hors singletons, sur { $all } en tout :

## The page that steps through an explanation. Its arguments are filled in later, so they cannot choose a plural.

page-title = Sudoku pas à pas
page-needs-script = Cette page a besoin de JavaScript pour dessiner la grille.
page-too-old = Ce navigateur est trop ancien pour cette page. Il lui faut Safari 17.5, Chrome 123, Firefox 125 ou plus récent.
page-board = La grille à cette étape
page-words = L’explication de l’étape
page-step = Étape
page-step-of = étape { $number } sur { $count }
page-back = Retour
page-back-a-step = Retour à l’étape précédente
page-next = Suite
page-next-step = Suite : étape suivante
page-previous-beyond = Étape précédente hors singletons
page-next-beyond = Étape suivante hors singletons
page-previous-line = Ligne précédente
page-next-line = Ligne suivante
page-line-of = Ligne { $number } sur { $count }
page-proof = La preuve, ligne par ligne
page-proof-of = Une preuve en { $count } lignes
page-eureka = En notation Eureka : { $chain }
page-highlight = Surligner les { $digit }
page-solved = Grille résolue
page-daily = Le sudoku du jour
page-today = Aujourd’hui
page-archive = Archives
page-not-out = La grille de ce jour n’est pas ici.
page-notes = Notes
page-erase = Effacer
page-undo = Annuler
page-check = Vérifier
page-cell = Ligne { $row }, colonne { $column } : { $digit }
page-mistakes = Cases fausses : { $count }
page-right-so-far = Tout est juste jusqu’ici.
page-tally = Étapes en tout : { $count }. Hors singletons : { $number }.
page-places = Autrement dit : le { $digit } va en ligne { $row }, colonne { $column }.
page-removes = Autrement dit : pas de { $digit } en ligne { $row }, colonne { $column }.
page-removes-more = Autrement dit : pas de { $digit } en ligne { $row }, colonne { $column }, et ainsi de suite.
page-signs-and-keys = Signes et touches
page-signs = Un carré marque un chiffre placé, et une croix un candidat éliminé. Un disque marque le motif, ou ce qu’une chaîne rend vrai ; un anneau, ce qu’elle rend faux. Les liens forts, qui rendent quelque chose vrai, sont en trait plein, et les liens faibles en pointillé. Une bande relie des candidats qui vont ensemble. r1c2 désigne la case en ligne 1, colonne 2, et r1c2<>9 dit qu’elle ne vaut pas 9. Une zone est une ligne, une colonne ou un bloc, et deux cases se voient si elles sont dans une même zone. Un singleton est la dernière place d’un chiffre, ou le dernier chiffre d’une case.
page-keys = Touches : ← et → changent d’étape, P et N sautent les singletons, K et J parcourent une preuve, et taper un chiffre le surligne.

## Why a step holds

last-cell = { $cell } est la dernière case vide { $house-de }, où il manque le { $digit }.
hidden-single = Dans { $house }, le { $digit } ne peut aller qu’en { $cell }.
naked-single = { $cell } ne peut contenir que { $digits }.
locked = Dans { $house }, le { $digit } n’a de place qu’en { $places }. Il est donc exclu des cases qui voient toutes ces places.
hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }. Ces cases ne contiennent donc rien d’autre.
naked-subset = { $cells } ne peuvent contenir que { $digits }, qui sont donc exclus du reste { $house-de }.
fish = Dans { $base }, le { $digit } ne peut aller que dans { $cover } ({ $places }). Il est donc exclu du reste { $cover-de }.
wing = { $pivot } vaut { $values } : { $cases }. Le { $digit } est donc exclu des cases qui voient à la fois { $holders }.
wing-case = si c’est { $value }, { $pincer } vaut { $digit }
guess = Aucune technique permise ne s’applique, il faut donc deviner : { $cell } peut valoir { $choices }, et il se trouve que { $cell } vaut { $digit }.
empty-rectangle = Dans { $block }, les places du { $digit } forment une croix sur { $entry } et { $exit }. Dans { $pair }, il a deux places. Soit il est en { $far }, soit il est en { $near }, et le { $digit } du bloc est alors dans { $exit }. Les deux cas éliminent { $victims }.

uniqueness = { $danger }. Il faut donc { $extra }{ $escape }.
uniqueness-of-loop = Si { $cells } ne contenaient que { $digits }, on pourrait échanger ces chiffres et obtenir une deuxième solution
uniqueness-of-grid = Si chaque case vide avait deux candidats, et chaque chiffre deux places par zone, il y aurait deux solutions ou aucune
uniqueness-one-cell = { " " }(type 1)
uniqueness-one-digit = , ce qui exclut le { $digit } des cases qui voient toutes ces places (type 2)
uniqueness-hidden-subset = . Dans { $house }, il ne reste alors pour { $digits } que l’autre de ces cases et { $cells } (type 3)
uniqueness-naked-subset = , ce qui, avec { $cells }, accapare { $digits } dans { $house } (type 3)
uniqueness-locked = , tandis que l’autre des cases { $cells } contient le { $digit } { $house-de } (type 4)

tridagon = Les blocs { $boxes } ont chacun trois cases en diagonale ({ $cells }), et une diagonale penche à l’inverse des trois autres. On ne peut pas remplir ces douze cases avec seulement { $digits }. Il faut donc { $guardians }.
tridagon-removing = { $tridagon } Ce qui contredit tous ces candidats est faux.

exclusion = Les chiffres placés en { $cells } doivent laisser un candidat à chacune des cases qui les voient tous, dont { $witnesses }. C’est impossible avec { $victims }.
exclusion-empties = Avec { $filling }, il ne resterait rien pour { $witness }
exclusion-repeats = Avec { $filling }, un chiffre se répéterait dans une zone

finned-fish = Dans { $base }, le { $digit } ne peut aller que dans { $cover }, à part { $count ->
    [one] la nageoire
   *[other] les nageoires
} en { $fins }. Soit une nageoire (B) vaut { $digit }, soit le poisson (A) prend les { $digit } { $cover-de }. Les deux cas éliminent { $victims }.
skyscraper = Le { $digit } a deux places dans { $one } et deux dans { $other }. La base, { $near } et { $far }, est dans { $joint } et ne peut recevoir qu’un seul { $digit }. L’un des toits, { $first } ou { $last }, vaut donc { $digit }. Cela élimine { $victims }.
two-string-kite = Le { $digit } a deux places dans { $one } et deux dans { $other }. Les ficelles se rejoignent dans { $joint }, où { $near } et { $far } ne peuvent pas valoir { $digit } toutes les deux. L’un des bouts libres, { $first } ou { $last }, vaut donc { $digit }. Cela élimine { $victims }.
w-wing = { $first } et { $last } ne peuvent valoir que { $digit } ou { $bridging }. Si toutes deux valaient { $bridging }, { $house } perdrait ses deux dernières places pour ce chiffre, { $near } et { $far }. Donc { $first } ou { $last } vaut { $digit }. Cela élimine { $victims }.
remote-pair = { $path } ne peuvent contenir que { $digits }, et chacune voit la suivante : les deux chiffres alternent donc (A et B). Les extrémités, { $first } et { $last }, contiennent l’une le premier, l’autre le second. Cela élimine { $victims }.
hidden-rectangle = Dans { $row } et { $column }, le { $locked } n’a de place qu’en { $far }, { $sides }. Si { $far } valait { $other }, les deux autres vaudraient { $locked } et { $near } vaudrait { $other }. On pourrait échanger ces quatre chiffres et obtenir une deuxième solution. Donc { $far } ne vaut pas { $other }.
wxyz-wing = { $cells } n’ont que quatre candidats en tout. Les chiffres { $others } n’y vont qu’une fois chacun, car leurs places se voient. Donc { $places } vaut { $digit }. Cela élimine { $victims }.
sue-de-coq = Au croisement { $line-de } et { $block-de }, { $core } (A) ont pour candidats { $digits }. Plus loin dans { $line }, on a { $line_digits } en { $line_cells } (B), et dans le bloc, { $block_digits } en { $block_cells } (C). C’est juste assez de chiffres pour toutes ces cases. Elles accaparent donc { $line_used } dans { $line }, et { $block_used } dans { $block }.

colours-of-a-digit = Quand le { $digit } a deux places dans une zone, donne-leur deux couleurs différentes : A pour { $a }, et B pour { $b }. L’une des couleurs est vraie partout.
colours-in-two-pairs = Quand le { $digit } a deux places dans une zone, donne-leur deux couleurs différentes. Soit A ({ $a }), soit B ({ $b }) est vrai partout, et de même soit C ({ $c }), soit D ({ $d }).
colours-of-medusa = Donne des couleurs différentes aux deux derniers candidats d’une case, et aux deux dernières places d’un chiffre dans une zone. Soit A ({ $a }), soit B ({ $b }) est vrai partout.
colours-clash = { $colours } Mais { $one } et { $other } ne peuvent pas être vrais tous les deux : A est donc faux partout.
colours-empty-cell = { $colours } Mais A ne laisserait rien pour { $cell } : A est donc faux partout.
colours-trap = { $colours } Les deux couleurs éliminent { $victims }.
colours-bridge = { $colours } Comme { $one } voit { $other }, A et C ne sont pas vrais tous les deux, donc B ou D est vrai. Les deux cas éliminent { $victims }.
colours-squeeze = { $colours } Mais A voit à la fois C (en { $one }) et D (en { $other }) : A est donc faux partout.

als-set = { $name } couvre { $cells }, avec { $digits }
als-sets = Chaque ensemble a un chiffre de trop : s’il en perd un, il contient tous les autres. { $sets }.
als-xz = { $sets } Leurs places pour { $links } se voient : l’un des ensembles perd donc ce chiffre et contient { $digits }. Cela élimine { $victims }.
als-xz-twice = { $sets } Leurs places pour { $links } se voient : chaque ensemble perd donc l’un de ces deux chiffres et contient tous les autres. Cela élimine { $victims }.
als-xy-wing = { $sets } C contient { $x }, que A perd alors, ou { $y }, que B perd alors. Donc A ou B contient { $digits }. Cela élimine { $victims }.
death-blossom = { $sets } La tige est { $stem } : { $cases }. L’un des ensembles contient donc { $digit }. Cela élimine { $victims }.
death-blossom-case = si elle vaut { $digit }, { $name } perd ce chiffre

chain = Soit { $start }, soit, par la chaîne, { $end }. Les deux cas éliminent { $victims }.
chain-loop = La chaîne se referme en boucle : chacun de ses liens faibles a donc une extrémité vraie.
loop-link = Soit { $one }, soit { $other }. Cela élimine { $victims }.
loop-locks-set = La boucle retire un chiffre à l’ensemble { $name }, donc { $claim }, ce qui élimine { $victims }.
chain-refuting = Si on suppose que { $first }, on trouve que { $last }. L’hypothèse est donc fausse.
chain-rules-out = Cela élimine { $victims }.
chain-start = Si { $claim },
chain-link = alors { $claim } ({ $because })
because-last-candidate = son dernier candidat
because-cell-taken = la case est prise
because-last-place = dernière place du { $digit } dans { $house }
because-last-places = dernières places du { $digit } dans { $house }
because-set-is-locked = { $name } n’a plus que { $digits }
because-house-has-it = { $house } a son { $digit }

net-absurd = Si on suppose que { $assumption }, on trouve à la fois que { $first } et que { $second }. Donc { $conclusion }.
net-either = Que { $claim-subjonctif } ou non, { $conclusion }.
net-guardians = { $tridagon } Dans tous les cas, { $conclusion }.
net-cell = Que { $cell } vaille { $digits }, { $conclusion }.
net-house = Que le { $digit } { $house-de } soit en { $places }, { $conclusion }.
net-heading = Si { $first }, alors { $last }
net-heading-alone = Si { $first }
net-suppose = On suppose que { $claim }.
net-follows = { $claim }, par { $sources } ({ $because })
net-as-before = { $claim }, comme en [{ $line }]
net-by-step = { $claim }, par { $sources } et la technique « { $technique } » : { $why }

cells-make = { $cells } { $count ->
    [1] doit valoir
   *[other] doivent totaliser
} { $sum }
cage-whole = La cage de { $sum } { $count ->
    [1] se réduit à
   *[other] couvre
} { $cells }.
cage-rest = La cage de { $sum } demande encore un total de { $left } en { $cells }.
few-ways = Cela ne peut être que { $ways }.
many-ways = Il reste { $count } { $count ->
    [one] combinaison
   *[other] combinaisons
}.
candidates-do-not-allow = Les candidats ne le permettent pas.
cage-misplaced = Avec { $digit } en { $cell }, { $faults }.
cage-way-empties = le reste serait { $way }, mais { $cell } ne peut pas valoir { $digits }
cage-way-crowds = le reste serait { $way }, mais de ces chiffres, { $cells } ne peuvent contenir que { $digits }
cage-misplaced-anyway = Avec { $digit } en { $cell }, les autres cases ne pourraient compléter aucune combinaison.
cage-misplaced-likewise = Les autres éliminations se font de même.
cage-pointing = Pour finir { $cage }, il faut toujours un { $digit }. Il est donc exclu des cases qui voient { $places }.
cage-with-ways = { $cage } ({ $ways })
innies = Les chiffres { $area-de } totalisent { $whole }, et les cages qui y tiennent en entier font { $cages }. Donc { $need }.
outies = Les chiffres { $area-de } totalisent { $whole }, et les cages qui y ont au moins une case font { $cages }. Donc { $need }.
difference = Les chiffres { $area-de } totalisent { $whole }, et les cages qui y tiennent en entier{ $count ->
    [0] { "" }
   *[other] , avec { $others },
} font { $cages }. Donc { $need }.
cells-exceed = { $more } { $count ->
    [1] doit valoir
   *[other] doivent totaliser
} { $difference ->
    [0] autant que
   *[other] { $difference } de plus que
} { $less }
cage-split = Cela scinde la cage de { $sum } : dans l’autre partie, { $need }.
lot-of-a-cell = { $cell } vaut { $digits }.
lot-alone = { $lots }{ lot-needs }
lots-combined = { $lots } Toutes ces cases se voient : seules les combinaisons sans chiffre commun vont donc ensemble.{ lot-needs }
lot-needs = { $count ->
    [0] { "" }
   *[other] { " " }Dans tous les cas, il faut { $digits }.
}
sum-has-no-way = { $before } Aucune façon d’y arriver n’utilise les candidats éliminés.
with-what-is-placed = { $before } Avec ce qui est déjà placé, { $need }.
leftovers = Si on retire { $inside } { $area-de } et qu’on ajoute { $outside }, on obtient des régions entières. Les cases retirées et les cases ajoutées contiennent donc les mêmes chiffres.

cell-is = { $cells } { $count ->
    [1] vaut
   *[other] valent chacune
} { $digits }
# It has no verb, which would have to agree with the cells. It follows "il ne reste que".
cell-is-left = { $left ->
    [0] zéro candidat
   *[other] { $digits }
} pour { $cells }
clue-alone = { $rule } Il ne reste donc que { $left }.
clue-with-grounds = { $rule } Comme { $grounds }, il ne reste que { $left }.
clue-impossible = { $rule } { candidates-do-not-allow }
clue-pointing = { $rule } Il faut pour cela un { $digit } en { $places }. Il est donc exclu des cases qui voient { $count ->
    [1] cette place
   *[other] toutes ces places
}.

trial = Si on suppose que { $cell } vaut { $digit }, on aboutit à une contradiction.
trial-suppose = On suppose { $effect }.
trial-removing = { $why } D’où { $effect }.
trial-empty-cell = Il ne reste rien pour { $cell }.
trial-no-place = Il ne reste aucune place pour le { $digit } dans { $house }.
trial-broken-clue = Cela ne respecte pas { $clue-regle }.
trial-wrong-sum = Le compte n’y est pas dans { $cage }.

## Levels and techniques, for someone new to them

meaning-of-beginner = Il suffit de trouver la dernière place d’un chiffre dans un bloc.
meaning-of-gentle = Les singletons suffisent : la dernière place d’un chiffre, ou le dernier chiffre d’une case.
meaning-of-moderate = Il faut au plus des candidats verrouillés, des paires et des triplets.
meaning-of-tough = Il faut au plus des motifs comme le X-Wing ou le XY-Wing.
meaning-of-diabolical = Il faut peut-être des chaînes, mais ni chaîne forcée ni essai.
meaning-of-easy = Il suffit de chercher la dernière place d’un chiffre dans un bloc.
meaning-of-medium = Il faut des singletons de toutes sortes. Un singleton est la dernière place d’un chiffre, ou le dernier chiffre d’une case.
meaning-of-hard = Il faut prendre des notes, pour trouver des candidats verrouillés, des paires ou des triplets.
meaning-of-expert = Il faut des motifs comme le X-Wing, le XY-Wing ou les quadruplets.
meaning-of-extreme = Aucun motif courant ne suffit : il faut des chaînes, l’unicité ou des essais, où l’on suppose un chiffre jusqu’à aboutir à une contradiction.

meaning-of-last-cell-single = Une ligne, une colonne ou un bloc n’a qu’une case vide, qui reçoit le chiffre manquant.
meaning-of-hidden-single-in-a-box = Un chiffre n’a plus qu’une place dans un bloc.
meaning-of-hidden-single-in-a-line = Un chiffre n’a plus qu’une place dans une ligne ou une colonne.
meaning-of-naked-single = Une case n’a plus qu’un candidat.
meaning-of-pointing = Dans un bloc, les places d’un chiffre sont toutes sur une même ligne ou colonne. Il est donc exclu du reste de celle-ci.
meaning-of-direct-pointing = { meaning-of-pointing }
meaning-of-claiming = Dans une ligne ou une colonne, les places d’un chiffre sont toutes dans un même bloc. Il est donc exclu du reste de ce bloc.
meaning-of-direct-claiming = { meaning-of-claiming }
meaning-of-naked-pair = Deux cases d’une ligne, d’une colonne ou d’un bloc n’ont que deux candidats en tout, qui sont exclus de ses autres cases.
meaning-of-naked-triple = Trois cases d’une ligne, d’une colonne ou d’un bloc n’ont que trois candidats en tout, qui sont exclus de ses autres cases.
meaning-of-naked-quad = Quatre cases d’une ligne, d’une colonne ou d’un bloc n’ont que quatre candidats en tout, qui sont exclus de ses autres cases.
meaning-of-hidden-pair = Deux chiffres se partagent seulement deux places dans une ligne, une colonne ou un bloc. Rien d’autre ne peut donc y aller.
meaning-of-direct-hidden-pair = { meaning-of-hidden-pair }
meaning-of-hidden-triple = Trois chiffres se partagent seulement trois places dans une ligne, une colonne ou un bloc. Rien d’autre ne peut donc y aller.
meaning-of-direct-hidden-triple = { meaning-of-hidden-triple }
meaning-of-hidden-quad = Quatre chiffres se partagent seulement quatre places dans une ligne, une colonne ou un bloc. Rien d’autre ne peut donc y aller.
meaning-of-x-wing = Dans deux lignes, les places d’un chiffre tiennent sur deux colonnes, ou l’inverse. Il est exclu du reste de celles-ci.
meaning-of-swordfish = Dans trois lignes, les places d’un chiffre tiennent sur trois colonnes, ou l’inverse. Il est exclu du reste de celles-ci.
meaning-of-jellyfish = Dans quatre lignes, les places d’un chiffre tiennent sur quatre colonnes, ou l’inverse. Il est exclu du reste de celles-ci.
meaning-of-skyscraper = Un chiffre a deux places dans chacune de deux lignes, ou de deux colonnes, et une place de l’une est en face d’une place de l’autre. Il est donc dans l’une des deux places restantes.
meaning-of-two-string-kite = Un chiffre a deux places dans une ligne et deux dans une colonne, et une place de chacune est dans un même bloc. Il est donc dans l’une des deux autres.
meaning-of-empty-rectangle = Les places d’un chiffre dans un bloc forment une croix, et il a deux places dans une ligne ou une colonne ailleurs. Chacune des deux exclut la même case, l’une en passant par la croix.
meaning-of-xy-wing = Une case avec x et y voit une case avec x et z et une case avec y et z. L’une de ces deux-là vaut donc z.
meaning-of-xyz-wing = Une case avec x, y et z voit une case avec x et z et une case avec y et z. L’une des trois vaut donc z.
meaning-of-w-wing = Deux cases n’ont que x et y, et chacune voit l’une des deux dernières places d’un x. L’une de ces cases vaut donc y.
meaning-of-unique-rectangle = Quatre cases où deux chiffres pourraient s’échanger donneraient deux solutions. L’une d’elles contient donc autre chose.
meaning-of-unique-loop = Une boucle de cases où deux chiffres pourraient s’échanger donnerait deux solutions. L’une de ces cases contient donc autre chose.
meaning-of-bug = Si chaque case vide avait deux candidats et chaque chiffre deux places, il y aurait deux solutions ou aucune. Un candidat en plus est donc vrai.
meaning-of-hidden-rectangle = Dans quatre cases où deux chiffres pourraient s’échanger, l’un d’eux n’a pas d’autre place dans la ligne et la colonne d’un coin. Ce coin ne peut pas contenir l’autre chiffre.
meaning-of-remote-pair = Le long d’un chemin de cases qui ont les deux mêmes candidats, les chiffres alternent. Une case qui en voit une de rang pair et une de rang impair ne contient aucun des deux.
meaning-of-finned-x-wing = Un X-Wing avec une nageoire : une ou deux places de plus dans un bloc. On n’élimine que ce qui voit aussi la nageoire.
meaning-of-finned-swordfish = Un Swordfish avec quelques places de plus dans un bloc, les nageoires. On n’élimine que ce qui voit aussi les nageoires.
meaning-of-finned-jellyfish = Un Jellyfish avec quelques places de plus dans un bloc, les nageoires. On n’élimine que ce qui voit aussi les nageoires.
meaning-of-sashimi-x-wing = Un X-Wing à nageoire auquel il manque le coin voisin de la nageoire.
meaning-of-sashimi-swordfish = Un Swordfish à nageoires dont une ligne ou une colonne n’a qu’une place en dehors des nageoires.
meaning-of-sashimi-jellyfish = Un Jellyfish à nageoires dont une ligne ou une colonne n’a qu’une place en dehors des nageoires.
meaning-of-simple-colouring = Les deux places d’un chiffre dans une zone reçoivent deux couleurs différentes, et ainsi de proche en proche. L’une des couleurs est vraie : une case qui voit les deux perd donc ce chiffre, et une couleur qui se voit elle-même est fausse.
meaning-of-multi-colouring = Deux coloriages d’un même chiffre, où une couleur de l’un voit une couleur de l’autre. L’une des deux couleurs opposées est vraie.
meaning-of-3d-medusa = Un coloriage qui passe aussi par les cases à deux candidats, et donc d’un chiffre à l’autre. L’une des couleurs est vraie.
meaning-of-wxyz-wing = Quatre cases n’ont que quatre candidats en tout, et seul z pourrait y figurer deux fois. L’une d’elles vaut donc z.
meaning-of-sue-de-coq = Au croisement d’un bloc et d’une ligne ou colonne, des cases partagent leurs chiffres avec des cases de l’un et de l’autre, si bien qu’aucun chiffre n’est de trop.
meaning-of-als-xz = Un ensemble presque verrouillé (ALS) réunit des cases d’une zone qui ont un chiffre de trop. Si deux ensembles ne peuvent pas contenir x tous les deux, l’un d’eux contient z.
meaning-of-als-xy-wing = Un XY-Wing d’ensembles presque verrouillés (ALS) : des cases d’une zone qui ont un chiffre de trop. L’un des deux ensembles extérieurs contient z.
meaning-of-als-chain = Une XY-Chain d’ensembles presque verrouillés (ALS) : des cases d’une zone qui ont un chiffre de trop. L’un des ensembles aux extrémités contient z.
meaning-of-death-blossom = Chaque candidat d’une case retirerait son chiffre de trop à un ensemble de cases, qui contiendrait alors z.
meaning-of-grouped-x-chain = Une chaîne sur un seul chiffre, où deux ou trois places alignées dans un bloc comptent pour une.
meaning-of-grouped-aic = Une chaîne d’inférences alternées, où deux ou trois places alignées dans un bloc comptent pour une.
meaning-of-grouped-loop = Une chaîne avec des groupes de places se referme en boucle : chacun de ses liens faibles a donc une extrémité vraie.
meaning-of-aic-with-als = Une chaîne qui passe par des ensembles presque verrouillés (ALS) : des cases d’une zone qui ont un chiffre de trop.
meaning-of-tridagon = Dans quatre blocs, des diagonales dont l’une penche à l’inverse des autres ne peuvent pas être remplies avec trois chiffres. L’un de leurs autres candidats, les gardiens, est donc vrai.
meaning-of-tridagon-forcing-chains = L’un des gardiens d’un tridagon est vrai, et chacun mène par une chaîne à la même conclusion.
meaning-of-x-chain = Une chaîne de « si… alors » sur un seul chiffre, qui montre que l’une de ses deux extrémités est vraie.
meaning-of-xy-chain = Une chaîne de « si… alors » à travers des cases à deux candidats, qui montre que l’une de ses deux extrémités est vraie.
meaning-of-aic = Une chaîne d’inférences alternées : tour à tour, le faux entraîne le vrai et le vrai entraîne le faux. L’une de ses deux extrémités est donc vraie.
meaning-of-x-cycle = Une chaîne sur un seul chiffre se referme en boucle : chacun de ses liens faibles a donc une extrémité vraie.
meaning-of-xy-cycle = Une chaîne de cases à deux candidats se referme en boucle : chacun de ses liens faibles a donc une extrémité vraie.
meaning-of-continuous-loop = Une chaîne se referme en boucle : chacun de ses liens faibles a donc une extrémité vraie.
meaning-of-discontinuous-loop = Une chaîne mène d’une hypothèse à son contraire. C’est donc le contraire qui est vrai.
meaning-of-aligned-pair-exclusion = Toute façon de remplir deux cases en utilisant un certain candidat ne laisserait rien pour une autre case.
meaning-of-aligned-triple-exclusion = Toute façon de remplir trois cases en utilisant un certain candidat ne laisserait rien pour une autre case.
meaning-of-nishio = Une hypothèse mène à une contradiction, en ne suivant qu’un seul chiffre.
meaning-of-cell-forcing-chains = Chaque candidat d’une case mène par une chaîne à la même conclusion.
meaning-of-region-forcing-chains = Chaque place d’un chiffre dans une ligne, une colonne ou un bloc mène par une chaîne à la même conclusion.
meaning-of-dynamic-chains = Des chaînes forcées où les éliminations se cumulent : une déduction peut s’appuyer sur plusieurs autres.
meaning-of-dynamic-chains-plus = Des chaînes dynamiques qui utilisent aussi en chemin des motifs simples, comme les paires.
meaning-of-nested-chains = Des chaînes forcées dont certaines déductions demandent leurs propres chaînes.
meaning-of-guess = Aucune technique permise ne s’applique : on prend donc un chiffre dans la solution.
meaning-of-last-cell-single-in-a-cage = Une cage n’a qu’une case vide, et la somme donne son chiffre.
meaning-of-cage-combinations = Un candidat est éliminé si aucune façon d’obtenir la somme de sa cage ne l’utilise.
meaning-of-innie-or-outie = Le total d’une ligne, d’une colonne ou d’un bloc, moins ses cages, donne une case à l’intérieur (innie) ou à l’extérieur (outie).
meaning-of-cage-pointing = Un chiffre nécessaire à une cage est exclu des cases qui voient toutes ses places dans cette cage.
meaning-of-law-of-leftovers = Quand des lignes ou des colonnes forment presque des régions entières, les cases qui dépassent contiennent les chiffres de celles qui manquent.
meaning-of-innies-and-outies = Le total de quelques lignes, de quelques colonnes ou d’un bloc, moins leurs cages, donne la somme de trois cases vides au plus.
meaning-of-innie-or-outie-quad = Le total de quelques lignes, de quelques colonnes ou d’un bloc, moins leurs cages, donne la somme de quatre cases vides.
meaning-of-innie-outie-difference = Le total de quelques lignes, colonnes ou blocs, moins leurs cages, donne l’écart entre des cases à l’intérieur et des cases à l’extérieur.
meaning-of-split-cage = Des innies ou des outies donnent la somme d’une partie d’une cage, et donc celle de l’autre partie.
meaning-of-hidden-cage = Des innies ou des outies qui se voient tous se comportent comme une cage.
meaning-of-combined-cages = Deux cages dont toutes les cases se voient, ou une cage et une case, doivent recevoir des chiffres différents.
meaning-of-rule-elimination = Une contrainte, comme un thermomètre ou un point, élimine un candidat, à elle seule ou avec les chiffres déjà placés.
meaning-of-rule-combinations = Un candidat est éliminé si aucune façon de satisfaire une contrainte, comme un trait ou une flèche, ne l’utilise.
meaning-of-rule-pointing = Un chiffre qu’une contrainte impose dans l’une de certaines cases est exclu des cases qui les voient toutes.
meaning-of-trial = Des étapes simples mènent d’un candidat à une contradiction : il est donc faux.

## The app: the frame round the screens

app-screen-make = Créer
app-screen-rate = Évaluer
app-screen-play = Jouer
app-screen-explain = Expliquer
app-title-make = Créer des sudokus · ninefold
app-title-rate = Évaluer un sudoku · ninefold
app-title-play = Jouer au sudoku · ninefold
app-title-explain = Expliquer un sudoku · ninefold
app-screens = Écrans
app-own-language = Langue de l’appli
app-new-version = Une nouvelle version est prête.
app-reload = Recharger
app-works-offline = Cette appli fonctionne maintenant hors ligne.
app-not-offline-yet = L’appli n’est pas encore enregistrée pour fonctionner hors ligne. Elle continue d’essayer.
app-storage-full = Le stockage du navigateur est plein : ton travail récent sera perdu à la fermeture de l’onglet. Supprime d’anciennes parties pour faire de la place.
app-storage-forbidden = Ce navigateur ne laisse rien enregistrer à la page : ton travail sera perdu à la fermeture de l’onglet.
app-bad-link = Impossible d’ouvrir ce lien
app-bad-link-why = Il est endommagé, ou il vient d’une version plus récente de ninefold.
app-start-afresh = Repartir de zéro

## The app: undoing

app-last-change = La dernière modification
app-undo = Annuler
app-redo = Rétablir
app-undone = Modification annulée.
app-forget = Oublier pour de bon
app-dismiss = Masquer
app-work-undone = Une partie du travail a été annulée.
app-work-replaced-by-link = Le lien a remplacé ton travail.
app-work-of-another-tab = Ton travail d’un autre onglet est mis de côté.

## The app: work that takes time, and what goes wrong

app-busy-working = Travail en cours
app-busy-loading = Chargement
app-busy-reading = Lecture
app-busy-making-file = Création du fichier
app-busy-making-pages = Création des pages
app-busy-rating = Évaluation
app-busy-solving = Résolution
app-busy-finding-se = Calcul de la cote SE
app-busy-getting-puzzle = Préparation de la grille
app-busy-opening-game = Ouverture de la partie
app-busy-finding-hint = Recherche d’un indice
app-busy-finding-steps = Recherche des étapes
app-busy-making-page = Création de la page
app-count-puzzles = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
}
app-count-guesses = { $count ->
    [one] { $count } chiffre deviné
   *[other] { $count } chiffres devinés
}
app-count-tries = { $count ->
    [one] { $count } tentative
   *[other] { $count } tentatives
}
app-progress-puzzles = { $count ->
    [one] { $count } grille sur { $total }
   *[other] { $count } grilles sur { $total }
}
app-progress-pages = { $count ->
    [one] { $count } page sur { $total }
   *[other] { $count } pages sur { $total }
}
app-progress-cells = { $count ->
    [one] { $count } case sur { $total }
   *[other] { $count } cases sur { $total }
}
app-progress-guesses = { $count ->
    [one] { $count } chiffre deviné sur { $total }
   *[other] { $count } chiffres devinés sur { $total }
}
# "Annuler" is Undo.
app-cancel = Interrompre
app-cancelled = Interrompu.
app-try-again = Réessayer
app-go-on = Reprendre
app-not-loaded = Une partie de l’appli n’a pas pu être chargée ; vérifie la connexion et réessaie.
app-stopped-by-browser = Le navigateur a arrêté ce travail.
app-out-of-memory = L’onglet n’a pas assez de mémoire ; demande moins de choses à la fois, ou utilise la ligne de commande.
app-crash = L’erreur vient de ninefold, et non de ce que tu lui as donné ; merci de la signaler avec ce texte : { $details }
app-file-too-large = Le fichier { $name } est trop gros pour un onglet, qui accepte jusqu’à { $megabytes } Mo ; découpe-le, ou utilise la ligne de commande.

## The app: parts of several screens

app-print = Imprimer
app-start = Commencer
app-another-puzzle = Une autre grille
app-more = Plus d’options
app-remove = Retirer
app-remove-named = Retirer { $name }
app-copy-link = Copier le lien
app-copied = Copié.
app-copied-from-disk = Copié, mais le lien mène à ton propre disque.
app-copy-by-hand = Copie l’adresse en haut du navigateur.
app-not-a-count = Il faut un nombre entier, comme 6.
app-from = de
app-to = à
app-range-from = { $label }, minimum
app-range-to = { $label }, maximum
app-usual = Par défaut
app-measure-stars = Étoiles
app-measure-level = Niveau
app-measure-minutes = Minutes
app-measure-se = Cote SE
app-measure-score = Score

## The app: choosing a kind of puzzle

app-size = Taille
app-difficulty = Difficulté
app-level-any = Tous niveaux
app-level-easy = Niveau facile
app-level-medium = Niveau moyen
app-level-hard = Niveau difficile
app-level-expert = Niveau expert
app-level-extreme = Niveau extrême
app-extra-rules = Règles en plus
app-more-rules = Autres règles
app-more-rules-about = Thermomètres, flèches, kropki, samouraï, etc.
app-rules-combine = Elles peuvent toutes se combiner

## The app: bringing puzzles in

app-paste-puzzle = Colle une grille
app-paste-example = 81 cases sur une ligne ou en grille, un lien, ou l’identifiant sous une grille imprimée
app-open-file = Ouvrir un fichier
app-or-drop-file = ou en déposer ou coller un ici. Il reste sur ton appareil.
app-drop-one-file = Dépose un seul fichier à la fois.
app-take-photo = Prendre une photo
app-photo-reading = Ce qui a été lu dans l’image
app-photo-straightened = La grille de l’image, redressée
app-photo-grid = Grille { $number }
app-photo-no-grid = Aucune grille 9×9 classique n’a été trouvée. Montre-la en entier, nette et bien éclairée.
app-photo-other-rules = Cette grille a des cages, des régions ou d’autres signes de règles en plus. Seule une grille classique est lue dans une image.
app-photo-check = { $count ->
    [one] Vérifie la case marquée
   *[other] Vérifie les { $count } cases marquées
}
app-photo-all-right = Tout est juste
app-photo-compare = Compare-la avec l’image.
app-photo-my-entry = Mon chiffre
app-photo-untold-entries = Tous les chiffres imprimés comptent comme donnés. Si certains sont les tiens, marque-les.
app-photo-correct-first = La lecture de { $name } n’est pas sûre. Ouvre l’image dans « Évaluer », corrige-la et imprime depuis cet écran.
app-photo-unread-writing = Les notes et les chiffres peu lisibles n’ont pas été lus.
app-from-file = Source : { $name }
app-pasted-text = Texte collé
app-text-changed = Le texte a changé.
app-file-put-aside = { $name } est mis de côté.
app-open-this = { $screen ->
    [explain] Expliquer cette grille
   *[play] Jouer cette grille
}
app-open-named = { $screen ->
    [explain] Expliquer { $name }
   *[play] Jouer { $name }
}
app-open-line = { $screen ->
    [explain] Expliquer la grille de la ligne { $line }
   *[play] Jouer la grille de la ligne { $line }
}
app-more-in-rate = Il y a { $count } grilles. L’onglet { app-screen-rate } les affiche toutes.

## The app: the board

app-board = La grille
app-digits = Chiffres
app-zoom = Zoom
app-cell-place = Ligne { $row }, colonne { $column }
app-cell-empty = vide
app-cell-given = { $symbol }, donné
app-cell-marks = notes { $marks }
app-cell-wrong = erreur
app-cell-undecided = indéterminée
app-cell-shaded = grisée
app-cell-cage = { $count ->
    [one] cage de { $count } case à partir de { $first }
   *[other] cage de { $count } cases à partir de { $first }
}
app-cell-cage-with-sum = { $count ->
    [one] cage de somme { $sum }, { $count } case à partir de { $first }
   *[other] cage de somme { $sum }, { $count } cases à partir de { $first }
}

## The app, Make: the preview and the downloads

app-make-heading = Crée et imprime des grilles de sudoku
app-the-pages = Les pages
app-options = Options
app-strange-keys = Cette partie du lien n’a pas de sens ici : { $keys }
app-choose-named = Choisir { $name }
app-the-cover = La couverture
app-page-picture = { $count ->
    [one] Page { $page } sur { $pages }, pour { $count } grille
   *[other] Page { $page } sur { $pages }, pour { $count } grilles
}
app-page-of = Page { $page } sur { $pages }
app-previous-page = Page précédente
app-next-page = Page suivante
app-file = Fichier
app-part-main = Grilles
app-part-solutions = Solutions
app-part-cover = Couverture
app-download-main = Télécharger le PDF
app-download-solutions = Télécharger les solutions
app-download-cover = Télécharger la couverture
app-picture-of-each = Une image de chaque grille :
app-grid-alone = Grille seule
app-link-gives-pages = { $names ->
    [yes] Le lien donne ces mêmes pages, avec les solutions et les noms des élèves.
   *[no] Le lien donne ces mêmes pages, avec les solutions.
}
app-link-gives-pages-with-files = { $names ->
    [yes] Le lien donne ces mêmes pages à qui a aussi tes fichiers, avec les solutions et les noms des élèves.
   *[no] Le lien donne ces mêmes pages à qui a aussi tes fichiers, avec les solutions.
}
app-link-to-play = Pour avoir le lien d’une grille à jouer, ouvre son identifiant dans l’onglet { app-screen-play }.
app-pass-pages-on = Pour transmettre ces pages, enregistre le fichier du livre.

## The app, Make: the puzzles

app-section = Section { $number }
app-section-removed = La section { $number } est retirée.
app-move-up = Monter
app-add-section = Ajouter une section d’autres grilles
app-seed = Graine
app-seed-help = Un mot ou un nombre au choix. La même graine donnera toujours les mêmes grilles.
app-seed-was = La graine était { $seed }.
app-new-puzzles = Nouvelles grilles
app-section-title = Titre de la section
app-section-title-usual = D’après ses grilles
app-technique = Technique à travailler
app-no-technique = Aucune
app-minutes-to-solve = Durée en minutes
app-earlier-technique = La technique et les minutes d’une version antérieure
app-classic-only = Les techniques et les minutes sont réservées au 9 × 9 classique.
app-classic-options-removed = Les options du 9 × 9 classique sont retirées.
app-how-many = Nombre
app-all = Toutes
app-more-about = pour ces grilles
app-grades = Plusieurs niveaux
app-symmetry = Symétrie
app-symmetry-none = Aucune
app-symmetry-rotate = Demi-tour
app-symmetry-quarter = Quart de tour
app-symmetry-mirror = Miroir gauche-droite
app-symmetry-flip = Miroir haut-bas
app-symmetry-mirrors = Deux miroirs
app-symmetry-diagonal = Diagonale
app-symmetry-antidiagonal = Antidiagonale
app-symmetry-diagonals = Deux diagonales
app-clues = Chiffres donnés
app-start-at = Commencer à la grille
app-pattern = Motif des chiffres donnés
app-pattern-example = 81 signes, x ou .
app-spread = Répartir également les nombres de chiffres donnés
app-own-puzzles = Tes propres grilles
app-typed-puzzle = La grille { $start }…
app-options-replaced-by-file = Le fichier a remplacé les options.
app-section-seed = Graine de la section
app-section-heading = En-tête de la section
app-section-symbols = Symboles de la section
app-section-per-page = Grilles par page ici
app-section-pencil-marks = Candidats notés ici
app-as-the-rest = Comme le reste

## The app, Make: the pages and their look

app-pages = Pages
app-paper = Papier
app-paper-letter = Lettre US
app-paper-legal = Légal US
app-inches = { $width } × { $height } pouces
app-per-page = Grilles par page
app-automatic = Automatique
app-language = Langue
app-solutions-back = À la fin
app-solutions-separate = Dans un fichier à part
app-solutions-none = Aucune
app-heading = En-tête
app-heading-example = Classe de CM1 B
app-look = Apparence
app-look-about = Style, symboles, légendes, codes QR, polices
app-style = Style
app-style-modern = Moderne
app-style-classic = Classique
app-style-large-print = Gros caractères
app-style-children = Enfants
app-symbols = Symboles
app-symbols-digits = chiffres
app-symbols-numbers = nombres
app-symbols-letters = lettres
app-symbols-shapes = formes
app-help-with-symbols = Ou nombres, lettres, formes, ou un mot
app-cut-and-stick = Vignettes à découper et à coller
app-symbol-pictures = Des images comme symboles
app-symbol-pictures-help = Autant qu’une ligne a de cases : quatre pour un 4×4.
app-pencil-marks = Candidats notés
app-quickest-first = Les plus rapides d’abord
app-earlier-order = Dans l’ordre d’une version antérieure
app-print-ids = Imprimer les identifiants
app-in-each-label = Dans chaque légende
app-target-time = Temps visé
app-pace = Minutes calculées pour
app-pace-practised = Un joueur entraîné
app-pace-casual = Un joueur occasionnel
app-qr-opens = Un code QR ouvre
app-no-qr = Pas de code QR
app-qr-this-app = Cette appli
app-qr-website = Cette appli sur un site web
app-qr-address = Adresse de l’appli
app-qr-address-help = Le site où ton école ou toi l’avez mise. Les téléphones des élèves doivent pouvoir y accéder.
app-other-paper = Autre format de papier
app-fonts = Polices
app-fonts-help = Pour les écritures autres que latine, grecque et cyrillique.
app-heading-font = Police des titres
app-digit-font = Police des chiffres

## The app, Make: a class set

app-class-set = Pour une classe
app-class-set-about = Des grilles différentes pour chaque élève, avec un corrigé
app-pupils = Nombre d’élèves
app-names = Ou leurs noms, un par ligne
app-names-help = Les noms figureront dans l’adresse de cette page.
app-one-pupil = Cela ne fait qu’un élève. Mets chaque nom sur sa propre ligne.
app-by-group = Des grilles différentes par groupe
app-by-group-help = Chaque groupe a une section ci-dessus. Aucune feuille n’indique son groupe ni sa difficulté.
app-groups-ended = Les groupes ont été retirés.
app-for-group = Pour le groupe
app-all-pupils = Toute la classe
app-open-names = Ouvrir une liste de noms
app-pasted-names = noms
app-names-changed = Les noms ont changé.
app-names-replaced = Les noms sont remplacés.

## The app, Make: a book

app-book = Un livre
app-book-about = Titre, couverture, impression à la demande
app-book-title = Titre
app-book-title-help = Avec un titre, c’est un livre, avec page de titre et sommaire.
app-subtitle = Sous-titre
app-author = Auteur
app-explain-rules = Expliquer les règles
app-hints = Des indices avant les solutions
app-teach = Expliquer chaque technique avant ses exercices
app-dividers = Un intercalaire avant chaque section
app-solutions-per-page = Solutions par page
app-replace = Remplacer ces grilles
app-replace-help = D’après leur numéro imprimé. Les autres ne changent pas.
app-printer = Imprimeur
app-no-printer = Aucun
app-spine = Largeur du dos
app-spine-help = D’après le gabarit de l’imprimeur. IngramSpark en a besoin.
app-design = Maquette
app-design-bold = Franche
app-design-mosaic = Mosaïque
app-design-label = Étiquette
app-markdown-help = Markdown : # un titre, *emphase*, **gras**, - une liste. Une grille se place entre les lignes ```sudoku et ```.
app-add-picture = Ajouter une image
app-report = Rapport
app-download-list = Liste des pages (CSV)
app-daily = Une grille par jour
app-daily-about = programme, pavé pour la page, site web
app-make-daily = Faire une série quotidienne
app-daily-started = Les sections et la graine ont été remplacées par celles d’une série quotidienne.
app-daily-ended = La série quotidienne a été mise de côté.
app-daily-help = Chaque section ci-dessus a ses jours. Enregistre le fichier du livre et garde-le secret : il donne toutes les grilles à venir.
app-daily-from = Faire les jours à partir du
app-daily-days = Combien de jours
app-first-day = La série commence le
app-first-number = Avec le numéro
app-since = Au programme à partir du
app-weekdays = Jours de la semaine
app-yesterday = Solution d’hier
app-yesterday-beside = À côté de la grille
app-yesterday-below = Sous la grille
app-yesterday-none = Nulle part
app-make-block = Un pavé pour une page de journal
app-block-width = Largeur
app-thin-lines = Traits fins
app-thick-lines = Traits épais
app-download-site = Site web (ZIP)
app-site-help = Le site a un fichier par jour. Mets chacun en ligne le jour dit, et rien ne paraît trop tôt.
app-cage-table = Tableau des combinaisons des cages, pour les killers
app-keep-order = Ne pas grouper par difficulté
app-print-on-demand = Impression à la demande
app-stock = Type de papier
app-stock-white = Blanc
app-stock-cream = Crème
app-keep-out = Exclure les grilles de
app-keep-out-help = Les fichiers des volumes précédents, ou des listes de grilles.
app-make-cover = Créer une couverture
app-colour = Couleur
app-colour-example = teal, ou #1d4e89
app-blurb = Texte de quatrième de couverture
app-picture = Image
app-picture-help = Un JPEG ou un PNG d’au moins 300 ppp.
app-picture-only = Elle porte déjà son texte
app-picture-wraps = Elle se prolonge à l’arrière
app-copyright = Copyright
app-add-copyright = Ajouter une page de copyright
app-holder = Titulaire
app-holder-usual = L’auteur
app-year = Année
app-copyright-text = Autre texte pour cette page
app-add-own-page = Ajouter une page à toi
app-own-page = Ta page { $number }
app-own-page-removed = Ta page { $number } est retirée.
app-preface = Préface
app-own-page-title = Son titre
app-own-page-text = Son texte
app-own-page-place = Sa place
app-place-front = Au début
app-place-back = À la fin
app-own-page-file = Suite du texte, tirée de

## The app, Make: files

app-your-files = Tes fichiers
app-your-files-help = Ce navigateur retient le formulaire et ses fichiers. Pour les garder durablement, enregistre le fichier du livre, que la ligne de commande accepte aussi. Rien ne quitte ton appareil.
app-still-needed = Il manque encore : { $names }
app-save-book = Enregistrer le fichier du livre
app-open-book = Ouvrir un fichier de livre
app-add-named-files = Ajouter les fichiers qu’il cite
app-new-worksheet = Nouvelle feuille
app-worksheet-is-new = Voici une nouvelle feuille.
app-pdf-not-opened = Un PDF ne peut pas être rouvert ; choisis le fichier .toml obtenu avec « { app-save-book } ».
app-choose-file = Choisir un fichier
app-file-opened = { $name } est ouvert.
app-file-removed = { $name } est retiré.
app-file-replaced = { $name } est remplacé.
app-earlier-file-replaced = L’ancien fichier { $name } est remplacé.

## The app, Rate: one puzzle

app-rate-heading = Quelle est sa difficulté ?
app-paste-puzzles = Colle une ou plusieurs grilles
app-the-grid = La grille
app-blank-cell = Case vide
app-empty-grid = Partir d’une grille vide
app-grid-cleared = La grille est vidée.
app-grid-put-aside = Ta grille est mise de côté.
app-type-it = Ou saisis-la
app-type-it-help = Chaque chiffre fait passer à la case suivante. Espace ou 0 laisse une case vide.
app-the-verdict = Le verdict
app-verdict-unique = Une seule solution
app-verdict-multiple = Plusieurs solutions
app-verdict-unsolvable = Pas de solution
app-verdict-invalid = Contraire aux règles
app-grade-with-se = { $grade }, SE { $rating }
app-not-proper = Une grille valide a une solution, et une seule.
app-open-cells-marked = Les cases marquées restent indéterminées, mais l’erreur n’est pas forcément là.
app-wrong-cells-marked = Ces cases sont marquées sur la grille.
app-proper = { $count ->
    [one] La grille est valide : avec { $count } chiffre donné, il y a une seule façon de la remplir.
   *[other] La grille est valide : avec ses { $count } chiffres donnés, il y a une seule façon de la remplir.
}
app-over-five = Plus de 5
app-over-five-meaning = Il faut des chaînes forcées ou des essais, ce qui revient presque à deviner.
app-time = Temps
app-hours = Des heures
app-hours-meaning = Elle dépasse de loin les grilles sur lesquelles des joueurs ont été chronométrés.
app-minutes-meaning = Le temps approximatif d’un joueur entraîné. Un joueur occasionnel met environ { $minutes } min.
app-se-meaning = L’échelle de Sudoku Explainer va de 1 à environ 12, selon l’étape la plus difficile.
app-hardest-step = Ici, c’est la technique « { $technique } ».
app-score-meaning = Le travail d’un programme qui ne remplit que les derniers chiffres et les dernières places, et devine le reste. Cela en dit plus sur les ordinateurs que sur les humains.
app-measures-classic-only = Les minutes et la cote SE sont réservées au 9 × 9 classique.

## The app, Rate: many puzzles

app-your-puzzles = Tes grilles
app-back-to-puzzles = Retour à tes grilles
app-back-to-file = Retour à { $name }
app-errors = Erreurs
app-unreadable = { $count } entrées sont illisibles :
app-unreadable-first = { $count } entrées sont illisibles, dont voici les { $shown } premières :
app-listed = { $count } grilles.
app-listed-and-rated = { $count } grilles, toutes évaluées.
app-improper = { $count } sans solution unique.
app-stopped-after = { $count ->
    [one] Arrêt après { $count } grille.
   *[other] Arrêt après { $count } grilles.
}
app-download-csv-so-far = { $count ->
    [one] Télécharger le CSV ({ $count } grille)
   *[other] Télécharger le CSV ({ $count } grilles)
}
app-download-csv = Télécharger le CSV
app-rated-file = évaluation
app-histogram-of = Histogramme par
app-the-histogram = L’histogramme
app-histogram-empty = Aucune grille n’a cette mesure.
app-the-puzzles = Les grilles
app-column-line = Ligne
app-column-name = Grille
app-column-clues = Donnés
app-column-stars = Étoiles
app-column-level = Niveau
app-column-minutes = Minutes
app-column-se = SE
app-column-score = Score
app-go-on-to = Actions

## The app, Play: choosing a game

app-today = La grille du jour
app-today-about = La même pour tout le monde. Celle du lundi est vite faite, celle du dimanche demande toute une théière.
app-play-today = Jouer celle du jour
app-new-puzzle = Une nouvelle grille
app-one-you-have = Une grille à toi
app-choose-another = Choisir une autre grille
app-delete-and-restart = Supprimer cette partie et repartir de zéro
app-your-games = Tes parties
app-your-games-help = Elles sont gardées dans ce navigateur, qui peut les effacer après une longue absence. Un fichier les garde durablement.
app-saved-game = Une partie enregistrée
app-game-to-go = { $count ->
    [0] remplie, avec une erreur
    [one] encore { $count } case
   *[other] encore { $count } cases
}
app-game-solved = résolue en { $time }
app-delete = Supprimer
app-delete-named = Supprimer { $title }
app-game-deleted = La partie « { $title } » est supprimée.
app-export = Exporter
app-import = Importer
app-games-file = parties ninefold
app-games-too-new = { $name } demande une version plus récente de ninefold.
app-games-damaged = { $name } n’est pas un fichier de parties complet ; choisis celui obtenu avec « { app-export } ».
app-games-imported = { $count ->
    [one] { $count } partie importée.
   *[other] { $count } parties importées.
}
app-games-known = { $count ->
    [one] { $count } partie était déjà dans ce navigateur.
   *[other] { $count } parties étaient déjà dans ce navigateur.
}

## The app, Play: a game

# With "niveau", the level need not agree with a kind such as "Flèches".
app-game-title = { $kind }, niveau { $level }
app-classic-kind = Sudoku
app-time-played = Temps de jeu
app-pause = Pause
app-pencil = Notes
app-all-pencil-marks = Toutes les notes
app-erase = Effacer
app-check = Vérifier
app-hint = Indice
app-solved = { $hints ->
    [0] Résolue en { $time }, sans indice
    [one] Résolue en { $time }, avec { $hints } indice
   *[other] Résolue en { $time }, avec { $hints } indices
}
app-letters-for-numbers = A vaut 10, B vaut 11, et ainsi de suite.
app-other-games = Autres parties
app-start-over = Recommencer
app-link-gives-puzzle = Le lien donne cette grille, sans tes coups.
app-pass-puzzle-on = Pour que d’autres puissent jouer, l’appli doit être sur un site web.
app-keys = Les flèches changent de case. Tape un chiffre pour le placer, ou avec { $shift } pour le noter. { $p } notes, { $m } toutes les notes, { $u } annuler, { $r } rétablir, { $h } indice, { $k } vérifier, { $s } pause.
app-shift-key = Maj
app-letters-are-digits = Une lettre qui sert ici de chiffre place ce chiffre.
app-help = Aide
app-no-mistakes = Aucune erreur pour l’instant.
app-which-technique = Quelle technique ?
app-show-step = Montrer l’étape
app-do-it = Appliquer
app-take-back = Retirer les erreurs
app-add-marks = Ajouter les notes manquantes
app-close = Fermer
app-all-steps = Toutes les étapes
app-explain-from-here = Expliquer à partir d’ici
app-known-techniques = Techniques que je connais
app-known-techniques-about = Les indices s’en tiennent à celles-ci et aux singletons
app-practise = S’entraîner
app-lesson-title = Leçon : { $technique }
app-lesson-about = Les étapes plus faciles sont faites, et il faut cette technique pour continuer.
app-another-lesson = Une autre leçon

## The app, Explain

app-explain-heading = Suis la résolution pas à pas
app-examples = Ou prends un exemple
app-example-gentle = Une grille douce
app-example-x-wing = Un X-Wing
app-example-chains = Des chaînes
app-example-killer = Un killer
app-step-by-step = Sudoku pas à pas
app-mend = Corrige d’abord la grille
app-mend-help = Seule une grille à solution unique a des étapes. Choisis une case pour la modifier, puis appuie sur { app-screen-explain }.
app-few-steps = Peu d’étapes, même difficiles
app-save-page = Enregistrer en page web
