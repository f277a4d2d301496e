## Printed words

print-puzzle = Sudoku
print-puzzles = Sudokus
print-untitled = Sudoku
print-solution = Solución
print-solutions = Soluciones
print-yesterday = Solución de ayer
print-answer-key = Solucionario
print-page = página
print-contents = Índice
print-score = Puntuación
print-target = Objetivo
print-hours = horas
print-name = Nombre:
print-date = Fecha:
print-sheet = Hoja
print-large-print = Letra grande
print-with-solutions = con soluciones
print-rights = Todos los derechos reservados.
print-how-to-play = Cómo se juega
print-example = Un ejemplo
print-the-digits = las cifras { $symbols }
print-each-shape = cada figura
print-fill-boxes = Pon { $symbols } una vez en cada fila, columna y caja.
print-fill-regions = Pon { $symbols } una vez en cada fila, columna y región.
print-one-solution = Las cajas tienen el borde grueso. Cada sudoku tiene una sola solución, y la lógica te lleva a ella.
print-reasoning = Las dos casillas con un círculo tienen el mismo símbolo. No puede repetirse en la fila gris ni en la columna gris. La caja con el signo de interrogación también lo necesita, y solo tiene una casilla vacía fuera del gris. Así que va en lugar de ese signo.
print-reference = { $what } en la página { $page }
print-so-many-puzzles = { $count } { $count ->
    [one] sudoku
   *[other] sudokus
}
print-decimal = { $whole },{ $tenths }
print-level-of-one = { $level ->
    [beginner] Iniciación
    [gentle] Suave
    [moderate] Moderado
    [tough] Duro
    [diabolical] Diabólico
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
    [expert] Experto
   *[extreme] Extremo
}
print-level-of-several = { $level ->
    [beginner] Iniciación
    [gentle] Suaves
    [moderate] Moderados
    [tough] Duros
    [diabolical] Diabólicos
    [easy] Fáciles
    [medium] Medios
    [hard] Difíciles
    [expert] Expertos
   *[extreme] Extremos
}
print-level-of-a-kind = { $level ->
    [beginner] Iniciación
    [gentle] Suave
    [moderate] Moderado
    [tough] Duro
    [diabolical] Diabólico
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
    [expert] Experto
   *[extreme] Extremo
}
print-weekday = { $weekday ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}
print-month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
print-short-date = { $day } de { $month } de { $year }
print-long-date = { $weekday }, { $date }

## Rules

rule-x = Sudoku X
rule-x-in-short = Nada se repite en una diagonal.
rule-x-in-full = Las dos diagonales grises cuentan como filas: nada se repite en ellas.

rule-windoku = Windoku
rule-windoku-in-short = Nada se repite en una ventana gris.
rule-windoku-in-full = Las cuatro ventanas grises cuentan como cajas: nada se repite en ellas.

rule-jigsaw = Sudoku irregular
rule-jigsaw-in-full = En lugar de cajas hay regiones irregulares de borde grueso. Nada se repite en una región.

rule-killer = Killer
rule-killer-in-short = Cada jaula suma su número, sin repetir cifras.
rule-killer-in-full = Las líneas discontinuas marcan jaulas. Las cifras de una jaula son distintas y suman el número pequeño de su esquina. Dos casillas que suman 3 llevan un 1 y un 2.

rule-anti-knight = Anticaballo
rule-anti-knight-in-short = Nada se repite a un salto de caballo.
rule-anti-knight-in-full = Dos casillas que están a un salto de caballo nunca contienen lo mismo. El caballo avanza dos casillas por una fila o una columna, y luego una hacia un lado.
