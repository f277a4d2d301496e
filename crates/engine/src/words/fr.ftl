## Printed words

print-puzzle = Grille
print-puzzles = Grilles
print-untitled = Grille
print-solution = Solution
print-solutions = Solutions
print-yesterday = Solution d’hier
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
print-rights = Tous droits réservés.
print-how-to-play = Comment jouer
print-example = Un exemple
print-the-digits = les chiffres { $symbols }
print-each-shape = chaque forme
print-fill-boxes = Place { $symbols } une fois par ligne, colonne et bloc.
print-fill-regions = Place { $symbols } une fois par ligne, colonne et région.
print-one-solution = Les blocs ont une bordure épaisse. Chaque grille a une seule solution, et la logique t’y conduit.
print-reasoning = Les deux cases entourées portent le même symbole. Il ne peut revenir ni dans la ligne grise ni dans la colonne grise. Le bloc du point d’interrogation en a besoin aussi, et n’a qu’une case vide hors du gris. Il va donc à la place du point d’interrogation.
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

## Rules

rule-x = Sudoku X
rule-x-in-short = Rien ne se répète sur une diagonale.
rule-x-in-full = Les deux diagonales grises comptent comme des lignes : rien ne s’y répète.

rule-windoku = Windoku
rule-windoku-in-short = Rien ne se répète dans une fenêtre grise.
rule-windoku-in-full = Les quatre fenêtres grises comptent comme des blocs : rien ne s’y répète.

rule-jigsaw = Sudoku irrégulier
rule-jigsaw-in-full = Des régions irrégulières à bordure épaisse remplacent les blocs. Rien ne se répète dans une région.

rule-killer = Killer
rule-killer-in-short = Chaque cage totalise son nombre, sans répétition.
rule-killer-in-full = Les pointillés délimitent des cages. Les chiffres d’une cage sont tous différents, et leur somme est le petit nombre dans son coin. Deux cases qui totalisent 3 contiennent 1 et 2.

rule-anti-knight = Anti-cavalier
rule-anti-knight-in-short = Rien ne se répète à un saut de cavalier.
rule-anti-knight-in-full = Deux cases séparées par un saut de cavalier ne contiennent jamais la même chose. Le cavalier avance de deux cases sur une ligne ou une colonne, puis d’une case sur le côté.
