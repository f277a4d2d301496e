## Printed words

print-puzzle = Sudoku
print-puzzles = Sudokus
print-untitled = Sudoku
print-solution = Solución
print-solutions = Soluciones
print-yesterday = Solución de ayer
print-last-solution = Solución anterior
print-running = N.º { $number }
print-solution-to = Solución del n.º { $number }
print-hint = Pista
print-hints = Pistas
print-cut-and-stick = Recorta y pega en su sitio.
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
print-with-hints-and-solutions = con pistas y soluciones
print-rights = Todos los derechos reservados.
print-how-to-play = Cómo se juega
print-example = Un ejemplo
print-the-digits = las cifras { $symbols }
print-each-shape = cada figura
print-each-picture = cada dibujo
print-fill-boxes = Pon { $symbols } una vez en cada fila, columna y caja.
print-fill-regions = Pon { $symbols } una vez en cada fila, columna y región.
print-one-solution = Las cajas tienen el borde grueso. Cada sudoku tiene una sola solución, y la lógica te lleva a ella.
print-reasoning = Las dos casillas con un círculo tienen el mismo símbolo. No puede repetirse en la fila gris ni en la columna gris. La caja con el signo de interrogación también lo necesita, y solo tiene una casilla vacía fuera del gris. Así que va en lugar de ese signo.
print-barred = Las casillas grises no pueden contener esta cifra.
print-cage-table = Combinaciones de las jaulas
print-cage-of = { $count } casillas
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

## Rules: the name, a sentence beside the grid, and one for someone who has never seen it

rule-x = Sudoku X
rule-x-in-short = Nada se repite en una diagonal.
rule-x-in-full = Las dos diagonales grises cuentan como filas: nada se repite en ellas.
rule-x-puzzle = un sudoku X
# Every house has the form .de, because "de el grupo" has to be "del grupo".
house-diagonal = la diagonal { $number }
    .de = de la diagonal { $number }

rule-windoku = Windoku
rule-windoku-in-short = Nada se repite en una ventana gris.
rule-windoku-in-full = Las cuatro ventanas grises cuentan como cajas: nada se repite en ellas.
rule-windoku-puzzle = un windoku
house-window = la ventana { $number }
    .de = de la ventana { $number }

rule-jigsaw = Sudoku irregular
rule-jigsaw-in-short = { "" }
rule-jigsaw-in-full = En lugar de cajas hay regiones irregulares de borde grueso. Nada se repite en una región.

rule-killer = Killer
rule-killer-in-short = Cada jaula suma su número, sin repetir cifras.
house-cage = la jaula completa { $number }
    .de = de la jaula completa { $number }
clue-cage = la jaula de { $value } en { $first }
clue-cage-says = La jaula de { $first } suma { $value }.
rule-killer-in-full = Las líneas discontinuas marcan jaulas. Las cifras de una jaula son distintas y suman el número pequeño de su esquina. Dos casillas que suman 3 llevan un 1 y un 2.

rule-anti-knight = Anticaballo
rule-anti-knight-in-short = Nada se repite a un salto de caballo.
rule-anti-knight-in-full = Dos casillas que están a un salto de caballo nunca contienen lo mismo. El caballo avanza dos casillas por una fila o una columna, y luego una hacia un lado.
rule-anti-knight-puzzle = un sudoku anticaballo
related-by-knight = a un salto de caballo

rule-anti-king = Antirrey
rule-anti-king-in-short = Nada se repite en casillas que se tocan por una esquina.
rule-anti-king-in-full = Dos casillas que se tocan por una esquina nunca contienen lo mismo.
rule-anti-king-puzzle = un sudoku antirrey
related-by-king = y se tocan por una esquina

rule-rising-diagonal = Diagonal ascendente
rule-rising-diagonal-in-short = Nada se repite en la diagonal sombreada.
rule-rising-diagonal-in-full = La diagonal sombreada que sale de abajo a la izquierda cuenta como una fila: nada se repite en ella.

rule-falling-diagonal = Diagonal descendente
rule-falling-diagonal-in-short = Nada se repite en la diagonal sombreada.
rule-falling-diagonal-in-full = La diagonal sombreada que sale de arriba a la izquierda cuenta como una fila: nada se repite en ella.

rule-disjoint = Grupos disjuntos
rule-disjoint-in-short = Nada se repite en el mismo lugar de dos cajas.
rule-disjoint-in-full = Las casillas que ocupan el mismo lugar en sus cajas cuentan como una fila. Las esquinas superiores izquierdas de todas las cajas son distintas, y así con las demás.
rule-disjoint-puzzle = un sudoku con grupos disjuntos
house-group = el grupo { $number }
    .de = del grupo { $number }

rule-extra-regions = Regiones extra
rule-extra-regions-in-short = Nada se repite en una región sombreada.
rule-extra-regions-in-full = Nada se repite en una región sombreada. Las casillas con la misma letra pequeña forman una región.
house-extra-region = la región extra { $number }
    .de = de la región extra { $number }
related-by-extra-region = en una misma región extra

rule-non-consecutive = No consecutivo
rule-non-consecutive-in-short = Dos cifras vecinas nunca difieren en 1, salvo si las une un punto.
rule-non-consecutive-in-full = Dos casillas con un lado común nunca contienen cifras consecutivas, salvo si las une un punto. Junto a un 5 no hay ni un 4 ni un 6.
rule-non-consecutive-puzzle = un sudoku no consecutivo
clue-non-consecutive = las vecinas { $first } y { $last }
clue-non-consecutive-says = { $first } y { $last } son vecinas y no pueden diferir en 1.

rule-odd-even = Par e impar
rule-odd-even-in-short = Los círculos son impares, y los cuadrados, pares.
rule-odd-even-in-full = Un círculo gris contiene una cifra impar, y un cuadrado gris, una par. Las demás casillas admiten cualquiera.
clue-odd = el círculo de { $first }
clue-odd-says = El círculo de { $first } contiene una cifra impar.
clue-even = el cuadrado de { $first }
clue-even-says = El cuadrado de { $first } contiene una cifra par.

rule-greater-than = Mayor que
rule-greater-than-in-short = Cada signo apunta a la cifra menor.
rule-greater-than-in-full = Un signo entre dos casillas apunta a la menor de sus cifras, como en 2 < 5.
clue-greater-than = el signo entre { $first } y { $last }
clue-greater-than-says = Según su signo, { $first } es menor que { $last }.

rule-min-max = Mínimo y máximo
rule-min-max-in-short = Cada ángulo de una casilla gris apunta a la cifra menor.
rule-min-max-in-full = Una casilla gris con ángulos hacia fuera es mayor que las casillas a las que apuntan. Con ángulos hacia dentro, es menor que esas casillas.
clue-min = el mínimo de { $first }
clue-min-says = El mínimo de { $first } es menor que sus vecinas.
clue-max = el máximo de { $first }
clue-max-says = El máximo de { $first } es mayor que sus vecinas.

rule-kropki = Kropki
rule-kropki-in-short = Punto blanco: las cifras difieren en 1. Punto negro: una es el doble de la otra.
rule-kropki-numbers = Un número en un punto es su propia diferencia o, con ×, su factor.
rule-kropki-in-full = Junto a un punto blanco, las cifras difieren en 1. Junto a uno negro, una es el doble de la otra. Un número en el punto indica otra diferencia o, con ×, otro factor. No tienen por qué estar todos los puntos posibles.
clue-white = el punto blanco entre { $first } y { $last }
clue-white-says = Por su punto blanco, { $first } y { $last } difieren en { $value }.
clue-black = el punto negro entre { $first } y { $last }
clue-black-says = Un punto negro une { $first } y { $last }: una es { $value ->
    [2] el doble de
   *[other] { $value } veces
} la otra.

rule-negative-ratio = Todos los puntos negros
rule-negative-ratio-in-short = Sin un punto, ninguna cifra es el doble de su vecina.
rule-negative-ratio-in-full = Están todos los puntos negros. Entre dos casillas vecinas sin punto, ninguna cifra es el doble de la otra, ni se da otro factor que indique un punto.
clue-no-black-dot = las vecinas { $first } y { $last }
clue-no-black-dot-says = Entre { $first } y { $last } no hay punto, así que no se da el factor de uno negro.

rule-xv = XV
rule-xv-in-short = Las cifras suman 10 junto a una X, y 5 junto a una V.
rule-xv-in-full = Las dos cifras junto a una X suman 10, y las que están junto a una V suman 5. No tienen por qué estar todas las X y V posibles.
clue-xv = la { $value ->
    [5] V
   *[other] X
} entre { $first } y { $last }
clue-xv-says = { $first } y { $last } suman { $value }.

rule-negative-xv = Todas las X y V
rule-negative-xv-in-short = Sin una X o una V, dos vecinas no suman ni 10 ni 5.
rule-negative-xv-in-full = Están todas las X y V. Dos casillas vecinas sin ninguna de ellas no suman ni 10 ni 5.
clue-no-xv = las vecinas { $first } y { $last }
clue-no-xv-says = Entre { $first } y { $last } no hay X ni V, así que no suman ni 10 ni 5.

rule-thermo = Termómetros
rule-thermo-in-short = Las cifras crecen desde el bulbo de cada termómetro.
rule-thermo-in-full = A lo largo de un termómetro, cada cifra es mayor que la anterior, empezando por el bulbo. Los saltos pueden ser de cualquier tamaño, como en 2, 3, 7.
clue-thermo = el termómetro de { $first }
clue-thermo-says = Las cifras crecen por el termómetro de { $first } a { $last }.

rule-arrow = Flechas
rule-arrow-in-short = Las cifras de una flecha suman la de su círculo.
rule-arrow-numbers = Un círculo alargado contiene un número, que se lee como un texto o en el sentido de su ángulo.
rule-arrow-in-full = Las cifras a lo largo de una flecha suman la de su círculo, y pueden repetirse si las demás reglas lo permiten. Un círculo alargado contiene un número de varias cifras.
clue-arrow = la flecha de { $first }
clue-arrow-says = La flecha que acaba en { $last } suma { $value ->
    [1] la cifra de su círculo, en
   *[other] el número que empieza en
} { $first }.

rule-little-killer = Pequeño killer
rule-little-killer-in-short = Un número exterior es la suma de su diagonal.
rule-little-killer-in-full = Un número fuera de la cuadrícula es la suma de la diagonal que señala su flecha. En ella pueden repetirse cifras, salvo dentro de una caja.
clue-little-killer = la diagonal de { $value } desde { $first }
clue-little-killer-says = La diagonal de { $first } a { $last } suma { $value }.

rule-sandwich = Sándwich
rule-sandwich-in-short = Un número exterior es la suma entre el 1 y la cifra mayor.
rule-sandwich-in-full = Un número fuera de la cuadrícula es la suma de las cifras que hay entre el 1 y la cifra mayor de su fila o columna. Con un 0, esas dos están juntas.
clue-sandwich = el sándwich de { $value } entre { $first } y { $last }
clue-sandwich-says = De { $first } a { $last }, las cifras entre el 1 y la mayor suman { $value }.

rule-whispers = Susurros
rule-whispers-in-short = En una línea oscura, las cifras vecinas difieren al menos en { $half }.
rule-whispers-numbers = Un número en una línea es su propia diferencia mínima.
rule-whispers-in-full = Dos cifras seguidas en una línea oscura difieren al menos en la mitad de la cifra mayor, es decir, en 5 en una cuadrícula de 9×9, o en el número de la línea.
clue-whispers = la línea de susurros de { $first }
clue-whispers-says = En la línea de susurros de { $first } a { $last }, las cifras vecinas difieren al menos en { $value }.

rule-renban = Renban
rule-renban-in-short = Una línea ancha y clara contiene cifras consecutivas en cualquier orden.
rule-renban-in-full = Las cifras de una línea ancha y clara son consecutivas, en cualquier orden y sin repetirse. Una línea de tres puede contener 4, 2, 3.
clue-renban = la línea renban de { $first }
clue-renban-says = La línea renban de { $first } contiene { $value } cifras consecutivas.
related-by-renban = en una misma línea renban

rule-palindrome = Palíndromo
rule-palindrome-in-short = Una línea gris fina se lee igual en los dos sentidos.
rule-palindrome-in-full = Las cifras de una línea gris fina se leen igual desde los dos extremos, como 3, 5, 1, 5, 3.
clue-palindrome = el palíndromo que pasa por { $first } y { $last }
clue-palindrome-says = { $first } y { $last } son simétricas en un palíndromo.

rule-between = Líneas intermedias
rule-between-in-short = Las cifras de una línea están entre las de sus dos círculos.
rule-between-in-full = Las cifras de una línea entre dos círculos son mayores que la de un círculo y menores que la del otro. Pueden repetirse si las demás reglas lo permiten.
clue-between = la línea intermedia de { $first }
clue-between-says = Las cifras de la línea de { $first } a { $last } están entre las de sus extremos.

rule-region-sum = Sumas por caja
rule-region-sum-in-short = Cada tramo de una línea doble dentro de una caja suma lo mismo.
rule-region-sum-in-full = Los bordes de las cajas cortan una línea doble en tramos, y las cifras de cada tramo suman lo mismo. Cada línea tiene su propia suma.
clue-region-sum = la línea de sumas por caja de { $first }
clue-region-sum-says = En la línea de { $first } a { $last }, cada tramo dentro de una caja suma lo mismo.

rule-quadruple = Cuádruples
rule-quadruple-in-short = Las cifras de un círculo van en las cuatro casillas que lo rodean.
rule-quadruple-in-full = Cada cifra de un círculo va en una de las cuatro casillas que lo rodean. Una cifra que aparece dos veces va en dos de ellas.
clue-quadruple = el círculo entre { $first } y { $last }
clue-quadruple-says = Las cuatro casillas de { $first } a { $last } contienen { $values }.

rule-given-marks = Candidatos dados
rule-given-marks-in-short = Una casilla contiene una de sus cifras pequeñas.
rule-given-marks-in-full = Una casilla con cifras pequeñas impresas contiene una de ellas, y ninguna otra.
clue-given-marks = los candidatos dados de { $first }
clue-given-marks-says = Los candidatos dados de { $first } son { $values }.

rule-samurai = Samurái
rule-samurai-in-short = Cinco cuadrículas comparten las cajas de sus esquinas.
rule-samurai-in-full = Cinco cuadrículas de 9×9 se solapan, y cada una sigue las reglas habituales. Una caja compartida cuenta para las dos, así que se resuelven juntas.

## Parts of sentences

list-and = { $others } y { $last }
list-or = { $others } o { $last }
list-as-well = { $others }, y también { $last }
list-or-else = { $others }, o bien { $last }
list-then = { $others }, luego { $last }
house-box = la caja { $number }
    .de = de la caja { $number }
house-region = la región { $number }
    .de = de la región { $number }
house-row = la fila { $number }
    .de = de la fila { $number }
house-column = la columna { $number }
    .de = de la columna { $number }
house-of-grid = { $house } de la cuadrícula { $grid }
    .de = { $house-de } de la cuadrícula { $grid }
houses-row = las filas { $numbers }
    .de = de las filas { $numbers }
houses-column = las columnas { $numbers }
    .de = de las columnas { $numbers }
# "Las filas 1 a 4", but "solo cabe 1, 2 o 5-9".
from-to = { $first } a { $last }
    .tramo = { $first }-{ $last }
cage = la jaula de { $sum } en { $first }
claim-on = { $cell } es { $digit }
claim-off = { $cell } no es { $digit }
claim-group-on = hay un { $digit } en { $cells }
claim-group-off = no hay ningún { $digit } en { $cells }
digits-in-cells = { $digits } en { $cells }
    .un = un { $digits } en { $cells }
sentences = { $sentences }
digit-in-cell = el { $digit } en { $cell }

## Techniques, by the names that solvers use

name-of-last-cell-single = Última casilla
name-of-last-cell-single-in-a-cage = Última casilla de una jaula
name-of-hidden-single-in-a-box = Único oculto en una caja
name-of-hidden-single-in-a-line = Único oculto en una línea
name-of-naked-single = Único desnudo
name-of-pointing = Candidatos apuntadores
name-of-claiming = Reducción caja-línea
name-of-naked-pair = Par desnudo
name-of-hidden-pair = Par oculto
name-of-naked-triple = Trío desnudo
name-of-hidden-triple = Trío oculto
name-of-x-wing = X-Wing
name-of-skyscraper = Rascacielos
name-of-two-string-kite = Cometa de dos cuerdas
name-of-xy-wing = XY-Wing
name-of-xyz-wing = XYZ-Wing
name-of-w-wing = W-Wing
name-of-unique-rectangle = Rectángulo único
name-of-empty-rectangle = Rectángulo vacío
name-of-swordfish = Swordfish
name-of-bug = BUG
name-of-naked-quad = Cuarteto desnudo
name-of-unique-loop = Bucle único
name-of-hidden-quad = Cuarteto oculto
name-of-jellyfish = Jellyfish
name-of-hidden-rectangle = Rectángulo oculto
name-of-remote-pair = Par remoto
name-of-finned-x-wing = X-Wing con aleta
name-of-sashimi-x-wing = X-Wing sashimi
name-of-simple-colouring = Coloreado simple
name-of-finned-swordfish = Swordfish con aleta
name-of-sashimi-swordfish = Swordfish sashimi
name-of-wxyz-wing = WXYZ-Wing
name-of-multi-colouring = Coloreado múltiple
name-of-finned-jellyfish = Jellyfish con aleta
name-of-sashimi-jellyfish = Jellyfish sashimi
name-of-tridagon = Tridagon
name-of-x-cycle = Ciclo X
name-of-x-chain = Cadena X
name-of-xy-cycle = Ciclo XY
name-of-xy-chain = Cadena XY
name-of-grouped-x-chain = Cadena X agrupada
name-of-3d-medusa = Medusa 3D
name-of-sue-de-coq = Sue de Coq
name-of-als-xz = ALS-XZ
name-of-continuous-loop = Bucle continuo
name-of-discontinuous-loop = Bucle discontinuo
name-of-aic = AIC
name-of-grouped-loop = Bucle agrupado
name-of-grouped-aic = AIC agrupada
name-of-als-xy-wing = ALS-XY-Wing
name-of-als-chain = Cadena ALS
name-of-aic-with-als = AIC con ALS
name-of-death-blossom = Death Blossom
name-of-aligned-pair-exclusion = Exclusión de par alineado
name-of-aligned-triple-exclusion = Exclusión de trío alineado
name-of-nishio = Nishio
name-of-cell-forcing-chains = Cadenas forzadas de casilla
name-of-region-forcing-chains = Cadenas forzadas de unidad
name-of-tridagon-forcing-chains = Cadenas forzadas de Tridagon
name-of-dynamic-chains = Cadenas dinámicas
name-of-dynamic-chains-plus = Cadenas dinámicas plus
name-of-nested-chains = Cadenas anidadas
name-of-cage-combinations = Combinaciones de jaula
name-of-innie-or-outie = Innie u outie
name-of-cage-pointing = Apuntadores de jaula
name-of-innies-and-outies = Innies y outies
name-of-innie-or-outie-quad = Cuarteto de innies u outies
name-of-rule-elimination = Descarte por regla
name-of-rule-combinations = Combinaciones por regla
name-of-rule-pointing = Apuntadores por regla
name-of-law-of-leftovers = Ley de los sobrantes
name-of-split-cage = Jaula dividida
name-of-hidden-cage = Jaula oculta
name-of-innie-outie-difference = Diferencia innie-outie
name-of-combined-cages = Jaulas combinadas
name-of-trial = Ensayo y error
name-of-direct-pointing = Apuntadores directos
name-of-direct-claiming = Reducción caja-línea directa
name-of-direct-hidden-pair = Par oculto directo
name-of-direct-hidden-triple = Trío oculto directo
name-of-guess = Conjetura

### What follows is not printed. A program that only prints is built without it.

## Why a grid is no proper puzzle

flaw-several-solutions = hay varias soluciones, así que es probable que falte una cifra dada o esté mal copiada, aunque quizá en otro lugar; dos soluciones difieren en { $cells }
flaw-needs-rule = hay varias soluciones, pero solo una si es { $puzzle } (variante { $rule })
flaw-may-lack-rules = hay varias soluciones con las reglas que se han leído; los dibujos o el texto del sudoku pueden contener más reglas, que ningún programa sabe leer
flaw-no-solution = no hay solución
flaw-no-solution-because = no hay solución: { $reason }
flaw-suspect-givens = { $count ->
    [0] no hay solución, y no basta con quitar una sola cifra dada para que la haya
    [1] no hay solución, pero la habría sin la cifra dada de { $cells }
   *[other] no hay solución, pero la habría sin una cualquiera de las cifras de { $cells }
}
flaw-clashes = las cifras dadas chocan: { $clashes }
flaw-more-clashes = y { $count } más
flaw-lost-marks = a las notas les falta la cifra correcta en { $cells }
flaw-suspect-marks = { $count ->
    [0] ninguna solución encaja con las notas, y falla más de una casilla
    [1] { flaw-lost-marks }
   *[other] a las notas les falta la cifra correcta en una de las casillas { $cells }
}
flaw-needs-marks = solo es un sudoku válido con sus notas, y aquí solo cuentan las cifras dadas
clash = { $first } y { $second } repiten el { $digit } { $related }
clash-of-sum = las de { $cage } suman { $so_far }
clash-of-clue = { $cells } no { $count ->
    [1] encaja
   *[other] encajan
} con { $clue }
related-by-house = en { $house }
related-by-cage = en una misma jaula
totals-disagree = las sumas de las jaulas no cuadran con los totales de las filas, columnas y cajas
totals-wrong = las jaulas { $houses-de } suman { $caged }, no { $total }
totals-impossible = las jaulas { $houses-de } suman { $caged }, lo que deja { $left } para las demás casillas, y eso es imposible

## Hints

mistake-given = { $cell } no es { $digit }: el sudoku trae ahí un { $given }.
mistake-seen = { $cell } no es { $digit }: ve el { $digit } de { $peer }.
mistake-hidden = { $cell } no es { $digit }: así no se puede terminar el sudoku.
mistake-lost-mark = A { $cell } le falta una nota que necesita.
hint-whole-grid = toda la cuadrícula
hint-look = Mira { $area }.
hint-look-at-digit = Mira dónde cabe el { $digit } en { $area }.
hint-none = Aquí no sirve ninguna de las técnicas elegidas.
hint-beyond = La más sencilla que sirve: { $technique }.
hint-count = { $count ->
    [one] Hay un paso posible.
   *[other] Hay { $count } pasos posibles.
}
book-hints-about = Para cada sudoku hay un punto de partida y el paso en el que más gente se atasca. r4c7 significa fila 4, columna 7. Las cajas se cuentan desde arriba a la izquierda, fila por fila.
book-hint-start = Para empezar:
book-hint-key = Paso clave, con { $count } casillas vacías:
book-teach-position = { $puzzle }, en el punto en que se agotan los pasos más fáciles. Las cifras pequeñas son las que aún caben en cada casilla. El patrón está marcado, y las cruces muestran lo que descarta.
book-teach-arrows = Una flecha continua lleva a lo que entonces es cierto, y una discontinua, a lo que es falso.
book-teach-follows = Lo que sigue
book-teach-placing = Ahora se puede colocar una cifra. Está en un cuadrado negro.
book-teach-your-turn = A continuación, { $puzzle } desde el principio. Todos los de este capítulo necesitan la misma técnica.
report-pages = Páginas
report-pages-are = { $count } de { $paper }; en blanco o portadillas: { $empty }
report-spine = Lomo
report-margins = Márgenes
report-margins-are = interior { $inner }, exterior { $outer }
report-smallest-type = Letra más pequeña
report-section = { $puzzles }, pág. { $pages }
report-minutes = de { $least } a { $most } min, mediana { $median }
hint-use = Usa: { $techniques }.

## The terminal's log of an explanation or a hint

log-mistake = Error: { $mistake }
log-solved = El sudoku está resuelto.
log-more = Para saber más, añade --depth { $depth }.
log-long-proof = La demostración tiene { $count } líneas. Para verla en el tablero, añade -o hint.html.
log-practise = Practícalo: { $command }
log-singles = { $count } { $count ->
    [one] único
   *[other] únicos
}: { $effects }
log-tally = { $count } { $count ->
    [one] paso
   *[other] pasos
} aparte de los únicos, de { $all } en total:

## The page that steps through an explanation. Its arguments are filled in later, so they cannot choose a plural.

page-title = Sudoku, paso a paso
page-needs-script = Esta página necesita JavaScript para dibujar el tablero.
page-too-old = Este navegador es demasiado antiguo para esta página. Necesita Safari 17.5, Chrome 123, Firefox 125 o uno posterior.
page-board = El tablero en este paso
page-words = El paso en palabras
page-step = Paso
page-step-of = paso { $number } de { $count }
page-back = Anterior
page-back-a-step = Paso anterior
page-next = Siguiente
page-next-step = Paso siguiente
page-previous-beyond = Paso anterior, saltando los únicos
page-next-beyond = Paso siguiente, saltando los únicos
page-previous-line = Línea anterior
page-next-line = Línea siguiente
page-line-of = Línea { $number } de { $count }
page-proof = La demostración, línea a línea
page-proof-of = Una demostración de { $count } líneas
page-eureka = En notación Eureka: { $chain }
page-highlight = Resaltar el { $digit }
page-solved = Resuelto
page-daily = El sudoku de hoy
page-today = Hoy
page-archive = Archivo
page-not-out = El sudoku de ese día no está aquí.
page-notes = Notas
page-erase = Borrar
page-undo = Deshacer
page-check = Comprobar
page-cell = Fila { $row }, columna { $column }: { $digit }
page-mistakes = Casillas incorrectas: { $count }
page-right-so-far = Todo correcto hasta ahora.
page-tally = Pasos en total: { $count }. Sin contar los únicos: { $number }.
page-places = Es decir: el { $digit } va en la fila { $row }, columna { $column }.
page-removes = Es decir: el { $digit } no puede ir en la fila { $row }, columna { $column }.
page-removes-more = Es decir: el { $digit } no puede ir en la fila { $row }, columna { $column }, etc.
page-signs-and-keys = Signos y teclas
page-signs = Un cuadrado marca una cifra que se coloca, y una cruz, una que se descarta. Un disco marca el patrón, o lo que una cadena hace cierto; un anillo, lo que hace falso. Los enlaces fuertes, que hacen algo cierto, son continuos, y los débiles, discontinuos. Una banda une candidatos que van juntos. r1c2 es la fila 1, columna 2, y r1c2<>9 dice que no es 9. Una unidad es una fila, una columna o una caja, y dos casillas se ven si comparten una. Un único es el último lugar de una cifra, o la última cifra de una casilla.
page-keys = Teclas: ← y → cambian de paso, P y N saltan los únicos, K y J recorren una demostración, y una cifra se resalta al pulsarla.

## Why a step holds

last-cell = { $cell } es la última casilla vacía { $house-de }, donde falta el { $digit }.
hidden-single = En { $house }, el { $digit } solo cabe en { $cell }.
naked-single = { $cell } solo puede ser { $digits }.
locked = En { $house }, el { $digit } solo cabe en { $places }, así que no puede ir en ninguna casilla que las vea a todas.
hidden-subset = En { $house }, las cifras { $digits } solo caben en { $cells }, así que ahí no va ninguna otra.
naked-subset = { $cells } solo admiten { $digits }, así que esas cifras no van en el resto { $house-de }.
fish = En { $base }, el { $digit } solo cabe en { $cover } ({ $places }), así que no va en el resto { $cover-de }.
wing = { $pivot } es { $values }: { $cases }. Así que ninguna casilla que vea a { $holders } puede ser { $digit }.
wing-case = si es { $value }, { $pincer } es { $digit }
guess = No sirve ninguna técnica permitida, así que esto es una conjetura: { $cell } puede ser { $choices }, y resulta que { $cell } es { $digit }.
empty-rectangle = En { $block }, los lugares del { $digit } forman una cruz sobre { $entry } y { $exit }. En { $pair } tiene dos lugares. O { $far } es { $digit }, o lo es { $near }, y entonces el { $digit } de la caja está en { $exit }. Ambos casos descartan { $victims }.

uniqueness = { $danger }. Así que tiene que haber { $extra-un }{ $escape }.
uniqueness-of-loop = Si { $cells } solo tuvieran { $digits }, esas cifras podrían intercambiarse y dar una segunda solución
uniqueness-of-grid = Si cada casilla vacía tuviera dos candidatos, y cada cifra, dos lugares por unidad, habría dos soluciones o ninguna
uniqueness-one-cell = { " " }(tipo 1)
uniqueness-one-digit = , y ninguna casilla que las vea a todas puede ser { $digit } (tipo 2)
uniqueness-hidden-subset = , y entonces, en { $house }, las cifras { $digits } solo caben en la otra de esas casillas y en { $cells } (tipo 3)
uniqueness-naked-subset = , lo que junto con { $cells } agota las cifras { $digits } en { $house } (tipo 3)
uniqueness-locked = , mientras que la otra casilla del par { $cells } lleva el { $digit } { $house-de } (tipo 4)

tridagon = Las cajas { $boxes } tienen cada una tres casillas en diagonal ({ $cells }), y una diagonal se inclina al revés que las otras tres. Esas doce casillas no pueden llenarse solo con { $digits }, así que tiene que haber { $guardians-un }.
tridagon-removing = { $tridagon } Lo que choque con todas esas opciones es falso.

exclusion = Al llenar { $cells }, tiene que quedar una cifra para cada casilla que las ve a todas: { $witnesses }. Ninguna forma de lograrlo pone { $victims }.
exclusion-empties = con { $filling } no quedaría nada para { $witness }
exclusion-repeats = con { $filling } se repetiría una cifra en una unidad

finned-fish = En { $base }, el { $digit } solo cabe en { $cover }, salvo por { $count ->
    [one] la aleta
   *[other] las aletas
} de { $fins }. O una aleta (B) es { $digit }, o el pez (A) se queda con cada { $digit } { $cover-de }. Ambos casos descartan { $victims }.
skyscraper = El { $digit } tiene dos lugares en { $one } y dos en { $other }. La base, { $near } y { $far }, está en { $joint } y solo admite un { $digit }. Así que uno de los tejados, { $first } o { $last }, es { $digit }. Eso descarta { $victims }.
two-string-kite = El { $digit } tiene dos lugares en { $one } y dos en { $other }. Las cuerdas se juntan en { $joint }, donde { $near } y { $far } no pueden ser { $digit } a la vez. Así que uno de los cabos sueltos, { $first } o { $last }, es { $digit }. Eso descarta { $victims }.
w-wing = { $first } y { $last } solo pueden ser { $digit } o { $bridging }. Si ambas fueran { $bridging }, { $house } perdería sus dos últimos lugares para esa cifra, { $near } y { $far }. Así que una de las dos primeras es { $digit }. Eso descarta { $victims }.
remote-pair = { $path } solo admiten { $digits }, y cada una ve a la siguiente, así que las dos cifras se alternan (A y B). Los extremos, { $first } y { $last }, llevan una cada uno. Eso descarta { $victims }.
hidden-rectangle = En { $row } y { $column }, el { $locked } solo cabe en { $far }, { $sides }. Si { $far } fuera { $other }, las otras dos serían { $locked } y { $near } sería { $other }. Esas cuatro cifras podrían intercambiarse y dar una segunda solución, así que { $far } no es { $other }.
wxyz-wing = { $cells } reúnen cuatro cifras. De ellas, { $others } solo caben una vez cada una, porque sus lugares se ven entre sí. Así que { $places } es { $digit }. Eso descarta { $victims }.
sue-de-coq = Donde { $line } cruza { $block }, en { $core } (A) caben { $digits }. En la misma línea, en { $line_cells } (B) caben { $line_digits }, y en la caja, en { $block_cells } (C) caben { $block_digits }. Son las cifras justas para todas esas casillas. Así que agotan { $line_used } en { $line }, y { $block_used } en { $block }.

colours-of-a-digit = Donde el { $digit } tenga dos lugares en una unidad, dales colores distintos: A para { $a }, y B para { $b }. Uno de los colores es cierto por entero.
colours-in-two-pairs = Donde el { $digit } tenga dos lugares en una unidad, dales colores distintos. Es cierto por entero A ({ $a }) o B ({ $b }), y también C ({ $c }) o D ({ $d }).
colours-of-medusa = Da colores distintos a los dos últimos candidatos de una casilla, y a los dos últimos lugares de una cifra en una unidad. Es cierto por entero A ({ $a }) o B ({ $b }).
colours-clash = { $colours } Pero { $one } y { $other } no pueden ser ciertos a la vez, así que todo A es falso.
colours-empty-cell = { $colours } Pero A no dejaría nada para { $cell }, así que todo A es falso.
colours-trap = { $colours } Ambos colores descartan { $victims }.
colours-bridge = { $colours } { $one } ve a { $other }, así que A y C no son ciertos a la vez, y lo es B o D. Estos dos descartan { $victims }.
colours-squeeze = { $colours } Pero A ve tanto a C (en { $one }) como a D (en { $other }), así que todo A es falso.

als-set = { $name } ocupa { $cells }, con { $digits }
als-sets = A cada conjunto le sobra una cifra: si pierde una, contiene todas las demás. { $sets }.
als-xz = { $sets } Sus lugares para el { $links } se ven entre sí, así que un conjunto lo pierde y contiene { $digits }. Eso descarta { $victims }.
als-xz-twice = { $sets } Sus lugares para { $links } se ven entre sí, así que cada conjunto pierde una de esas dos cifras y contiene todas las demás. Eso descarta { $victims }.
als-xy-wing = { $sets } C contiene el { $x }, y entonces lo pierde A, o el { $y }, y entonces lo pierde B. Así que A o B contiene { $digits }. Eso descarta { $victims }.
death-blossom = { $sets } El tallo es { $stem }: { $cases }. Así que uno de los conjuntos contiene el { $digit }. Eso descarta { $victims }.
death-blossom-case = si es { $digit }, lo pierde { $name }

chain = O bien { $start }, o bien, por la cadena, { $end }. Ambos casos descartan { $victims }.
chain-loop = La cadena se cierra en un bucle, así que cada enlace débil tiene un extremo cierto.
loop-link = O { $one }, o { $other }. Eso descarta { $victims }.
loop-locks-set = El bucle le quita una cifra a { $name }, así que { $claim }, lo que descarta { $victims }.
chain-refuting = Al suponer que { $first }, resulta que { $last }, así que esto último es cierto.
chain-rules-out = Eso descarta { $victims }.
chain-start = Si { $claim },
chain-link = entonces { $claim } ({ $because })
because-last-candidate = su último candidato
because-cell-taken = la casilla está ocupada
because-last-place = último lugar del { $digit } en { $house }
because-last-places = últimos lugares del { $digit } en { $house }
because-set-is-locked = { $name } se queda con { $digits }
because-house-has-it = { $house } ya tiene su { $digit }

net-absurd = Al suponer que { $assumption }, resulta que { $first } y también que { $second }. Así que { $conclusion }.
net-either = Tanto si { $claim } como si no, { $conclusion }.
net-guardians = { $tridagon } En todos los casos, { $conclusion }.
net-cell = { $cell } es { $digits }, y en todos los casos { $conclusion }.
net-house = El { $digit } { $house-de } está en { $places }, y en todos los casos { $conclusion }.
net-heading = Si { $first }, entonces { $last }
net-heading-alone = Si { $first }
net-suppose = Supón que { $claim }.
net-follows = { $claim }, por { $sources } ({ $because })
net-as-before = { $claim }, como en [{ $line }]
net-by-step = { $claim }, por { $sources }, con { $technique }: { $why }

cells-make = { $cells } { $count ->
    [1] tiene que ser
   *[other] tienen que sumar
} { $sum }
cage-whole = La jaula de { $sum } { $count ->
    [1] es solo
   *[other] ocupa
} { $cells }.
cage-rest = La jaula de { $sum } aún necesita { $left } en { $cells }.
few-ways = Eso solo puede ser { $ways }.
many-ways = Eso deja { $count } combinaciones.
candidates-do-not-allow = Los candidatos no lo permiten.
cage-misplaced = Con el { $digit } en { $cell }, { $faults }.
cage-way-empties = el resto sería { $way }, pero { $cell } no puede ser { $digits }
cage-way-crowds = el resto sería { $way }, pero, de esas cifras, { $cells } solo admiten { $digits }
cage-misplaced-anyway = Con el { $digit } en { $cell }, las demás casillas no podrían completar ninguna combinación.
cage-misplaced-likewise = Los demás descartes se razonan igual.
cage-pointing = Todas las formas de completar { $cage } usan el { $digit }, así que no puede ir en ninguna casilla que vea a { $places }.
cage-with-ways = { $cage } ({ $ways })
innies = Las cifras { $area-de } suman { $whole }, y las jaulas que caen enteras dentro, { $cages }. Así que { $need }.
outies = Las cifras { $area-de } suman { $whole }, y las jaulas con alguna casilla dentro, { $cages }. Así que { $need }.
difference = Las cifras { $area-de } suman { $whole }, y las jaulas que caen enteras dentro{ $count ->
    [0] { "" }
   *[other] , junto con { $others }
}, { $cages }. Así que { $need }.
cells-exceed = { $more } { $count ->
    [1] tiene que valer
   *[other] tienen que sumar
} { $difference ->
    [0] lo mismo
   *[other] { $difference } más
} que { $less }
cage-split = Eso divide la jaula de { $sum }, y en su otra parte { $need }.
lot-of-a-cell = { $cell } es { $digits }.
lot-alone = { $lots }{ lot-needs }
lots-combined = { $lots } Todas estas casillas se ven entre sí, así que solo casan las combinaciones sin cifras en común.{ lot-needs }
lot-needs = { $count ->
    [0] { "" }
    [1] { " " }Siempre se usa el { $digits }.
   *[other] { " " }Siempre se usan { $digits }.
}
sum-has-no-way = { $before } Ninguna forma de lograrlo usa los candidatos que se descartan.
with-what-is-placed = { $before } Con lo ya colocado, { $need }.
leftovers = Si quitas { $inside } { $area-de } y añades { $outside }, quedan regiones completas. Así que lo quitado y lo añadido contienen las mismas cifras.

cell-is = { $cells } { $count ->
    [1] es
   *[other] son
} { $digits-tramo }
# The verb does not agree with the cells, which may be one or several.
cell-is-left = en { $cells } { $left ->
    [0] no cabe nada
    [1] va el { $digits }
   *[other] solo cabe { $digits-tramo }
}
clue-alone = { $rule } Así que { $left }.
clue-with-grounds = { $rule } Como { $grounds }, { $left }.
clue-impossible = { $rule } { candidates-do-not-allow }
clue-pointing = { $rule } Eso exige un { $digit } en { $places }, así que no puede ir en ninguna casilla que { $count ->
    [1] la vea
   *[other] las vea a todas
}.

trial = Suponer que { $cell } es { $digit } lleva a una contradicción.
trial-suppose = Supón que { $effect }.
trial-removing = { $why } Por tanto, { $effect }.
trial-empty-cell = No queda nada para { $cell }.
trial-no-place = No queda lugar para el { $digit } en { $house }.
trial-broken-clue = Eso no encaja con { $clue }.
trial-wrong-sum = Así no cuadra la suma de { $cage }.

## Levels and techniques, for someone new to them

meaning-of-beginner = Basta con el último lugar de una cifra en una caja.
meaning-of-gentle = Requiere como mucho únicos: el último lugar de una cifra, o la última cifra de una casilla.
meaning-of-moderate = Requiere como mucho candidatos bloqueados, pares y tríos.
meaning-of-tough = Requiere como mucho patrones como el X-Wing o el XY-Wing.
meaning-of-diabolical = Puede requerir cadenas, pero no cadenas forzadas ni ensayos.
meaning-of-easy = Basta con buscar el último lugar de una cifra en una caja.
meaning-of-medium = Requiere únicos de todo tipo. Un único es el último lugar de una cifra, o la última cifra de una casilla.
meaning-of-hard = Requiere tomar notas, para ver candidatos bloqueados, pares o tríos.
meaning-of-expert = Requiere patrones como el X-Wing, el XY-Wing o los cuartetos.
meaning-of-extreme = No basta ningún patrón habitual: requiere cadenas, unicidad o ensayos, que suponen una cifra hasta llegar a una contradicción.

meaning-of-last-cell-single = Una fila, columna o caja tiene una sola casilla vacía, y ahí va la cifra que falta.
meaning-of-hidden-single-in-a-box = A una cifra le queda un solo lugar en una caja.
meaning-of-hidden-single-in-a-line = A una cifra le queda un solo lugar en una fila o columna.
meaning-of-naked-single = A una casilla le queda un solo candidato.
meaning-of-pointing = Los lugares de una cifra en una caja están todos en una línea, así que se descarta del resto de esa línea.
meaning-of-direct-pointing = { meaning-of-pointing }
meaning-of-claiming = Los lugares de una cifra en una línea están todos en una caja, así que se descarta del resto de esa caja.
meaning-of-direct-claiming = { meaning-of-claiming }
meaning-of-naked-pair = Dos casillas de una fila, columna o caja solo admiten dos cifras, que se descartan de sus demás casillas.
meaning-of-naked-triple = Tres casillas de una fila, columna o caja solo admiten tres cifras, que se descartan de sus demás casillas.
meaning-of-naked-quad = Cuatro casillas de una fila, columna o caja solo admiten cuatro cifras, que se descartan de sus demás casillas.
meaning-of-hidden-pair = Dos cifras solo tienen dos lugares en una fila, columna o caja, así que ahí no cabe nada más.
meaning-of-direct-hidden-pair = { meaning-of-hidden-pair }
meaning-of-hidden-triple = Tres cifras solo tienen tres lugares en una fila, columna o caja, así que ahí no cabe nada más.
meaning-of-direct-hidden-triple = { meaning-of-hidden-triple }
meaning-of-hidden-quad = Cuatro cifras solo tienen cuatro lugares en una fila, columna o caja, así que ahí no cabe nada más.
meaning-of-x-wing = Los lugares de una cifra en dos filas están en dos columnas, o al revés. Se descarta del resto de estas.
meaning-of-swordfish = Los lugares de una cifra en tres filas están en tres columnas, o al revés. Se descarta del resto de estas.
meaning-of-jellyfish = Los lugares de una cifra en cuatro filas están en cuatro columnas, o al revés. Se descarta del resto de estas.
meaning-of-skyscraper = Una cifra tiene dos lugares en cada una de dos líneas paralelas, y uno de cada línea está a la misma altura. Así que va en uno de los otros dos.
meaning-of-two-string-kite = Una cifra tiene dos lugares en una fila y dos en una columna, y uno de cada par está en la misma caja. Así que va en uno de los otros dos.
meaning-of-empty-rectangle = Los lugares de una cifra en una caja forman una cruz, y en otra línea tiene dos lugares. Cualquiera de los dos descarta la misma casilla, uno de ellos a través de la cruz.
# The unknown digits are capitals, since "y" is a word.
meaning-of-xy-wing = Una casilla con los candidatos XY ve a una con XZ y a otra con YZ. Así que una de estas dos es Z.
meaning-of-xyz-wing = Una casilla con los candidatos XYZ ve a una con XZ y a otra con YZ. Así que una de las tres es Z.
meaning-of-w-wing = Dos casillas solo admiten X e Y, y cada una ve uno de los dos últimos lugares de una X. Así que una de ellas es Y.
meaning-of-unique-rectangle = Cuatro casillas en las que dos cifras pudieran intercambiarse darían dos soluciones, así que una de ellas lleva otra cifra.
meaning-of-unique-loop = Un bucle de casillas en el que dos cifras pudieran intercambiarse daría dos soluciones, así que una de las casillas lleva otra cifra.
meaning-of-bug = Si cada casilla vacía tuviera dos candidatos, y cada cifra, dos lugares, habría dos soluciones o ninguna. Así que uno de los candidatos de más es cierto.
meaning-of-hidden-rectangle = En cuatro casillas que podrían intercambiar dos cifras, una cifra no tiene más lugares en la fila ni en la columna de una esquina. Esa esquina no puede ser la otra cifra.
meaning-of-remote-pair = En un camino de casillas con los mismos dos candidatos, las cifras se alternan. Una casilla que ve un puesto par y otro impar del camino no lleva ninguna de las dos.
meaning-of-finned-x-wing = Sería un X-Wing si no fuera por una aleta: uno o dos lugares más en una caja. Solo se descarta lo que también ve la aleta.
meaning-of-finned-swordfish = Sería un Swordfish si no fuera por unos lugares más en una caja, las aletas. Solo se descarta lo que también ve las aletas.
meaning-of-finned-jellyfish = Sería un Jellyfish si no fuera por unos lugares más en una caja, las aletas. Solo se descarta lo que también ve las aletas.
meaning-of-sashimi-x-wing = Un X-Wing con aleta al que le falta la esquina junto a la aleta.
meaning-of-sashimi-swordfish = Un Swordfish con aleta en el que una línea solo tiene un lugar aparte de sus aletas.
meaning-of-sashimi-jellyfish = Un Jellyfish con aleta en el que una línea solo tiene un lugar aparte de sus aletas.
meaning-of-simple-colouring = Los dos lugares de una cifra en una unidad reciben colores distintos, y se sigue desde ahí. Un color es cierto, así que una casilla que ve los dos pierde la cifra, y un color que se ve a sí mismo es falso.
meaning-of-multi-colouring = Dos coloreados de una cifra, en los que un color de uno ve un color del otro. Uno de sus opuestos es cierto.
meaning-of-3d-medusa = Un coloreado que también pasa por casillas con dos candidatos, y así de una cifra a otra. Un color es cierto.
meaning-of-wxyz-wing = Cuatro casillas reúnen cuatro cifras, y solo Z podría repetirse. Así que una de las casillas es Z.
meaning-of-sue-de-coq = Las casillas donde una línea cruza una caja comparten sus cifras con casillas de la línea y de la caja, de modo que no sobra ninguna.
meaning-of-als-xz = Un conjunto casi bloqueado (ALS) son casillas de una unidad a las que les sobra una cifra. Si dos conjuntos no pueden contener X a la vez, uno de ellos contiene Z.
meaning-of-als-xy-wing = Un XY-Wing de conjuntos casi bloqueados (ALS), que son casillas de una unidad a las que les sobra una cifra. Uno de los dos conjuntos exteriores contiene Z.
meaning-of-als-chain = Una cadena XY de conjuntos casi bloqueados (ALS), que son casillas de una unidad a las que les sobra una cifra. El conjunto de uno de los extremos contiene Z.
meaning-of-death-blossom = Cada candidato de una casilla le quitaría la cifra sobrante a un conjunto de casillas, que entonces contendría Z.
meaning-of-grouped-x-chain = Una cadena de una sola cifra, en la que dos o tres lugares de una misma línea y caja cuentan como uno.
meaning-of-grouped-aic = Una cadena de inferencias alternas en la que dos o tres lugares de una misma línea y caja cuentan como uno.
meaning-of-grouped-loop = Una cadena con grupos de lugares se cierra en un bucle, así que cada enlace débil tiene un extremo cierto.
meaning-of-aic-with-als = Una cadena que pasa por conjuntos casi bloqueados (ALS), que son casillas de una unidad a las que les sobra una cifra.
meaning-of-tridagon = Las diagonales de cuatro cajas, una inclinada al revés que las otras, no pueden llenarse con tres cifras. Así que uno de sus otros candidatos, los guardianes, es cierto.
meaning-of-tridagon-forcing-chains = Uno de los guardianes de un Tridagon es cierto, y las cadenas que salen de todos ellos llevan a lo mismo.
meaning-of-x-chain = Una cadena de «si…, entonces…» con una sola cifra, que muestra que uno de sus dos extremos es cierto.
meaning-of-xy-chain = Una cadena de «si…, entonces…» por casillas con dos candidatos, que muestra que uno de sus dos extremos es cierto.
meaning-of-aic = Una cadena de inferencias alternas: de algo falso se sigue algo cierto, y de eso, algo falso, por turnos. Así que uno de sus dos extremos es cierto.
meaning-of-x-cycle = Una cadena de una sola cifra se cierra en un bucle, así que cada enlace débil tiene un extremo cierto.
meaning-of-xy-cycle = Una cadena por casillas con dos candidatos se cierra en un bucle, así que cada enlace débil tiene un extremo cierto.
meaning-of-continuous-loop = Una cadena se cierra en un bucle, así que cada enlace débil tiene un extremo cierto.
meaning-of-discontinuous-loop = Una cadena lleva de una suposición a su contraria, así que la contraria es cierta.
meaning-of-aligned-pair-exclusion = Toda forma de llenar dos casillas con cierto candidato dejaría sin nada a otra casilla.
meaning-of-aligned-triple-exclusion = Toda forma de llenar tres casillas con cierto candidato dejaría sin nada a otra casilla.
meaning-of-nishio = Una suposición lleva a una contradicción mirando una sola cifra.
meaning-of-cell-forcing-chains = Las cadenas que salen de todos los candidatos de una casilla llevan a lo mismo.
meaning-of-region-forcing-chains = Las cadenas que salen de todos los lugares de una cifra en una fila, columna o caja llevan a lo mismo.
meaning-of-dynamic-chains = Cadenas forzadas en las que lo descartado se acumula, de modo que una deducción puede apoyarse en varias.
meaning-of-dynamic-chains-plus = Cadenas dinámicas que por el camino usan también patrones sencillos, como los pares.
meaning-of-nested-chains = Cadenas forzadas con deducciones que necesitan sus propias cadenas.
meaning-of-guess = No sirve ninguna técnica permitida, así que se toma una cifra de la solución.
meaning-of-last-cell-single-in-a-cage = Una jaula tiene una sola casilla vacía, y la suma da su cifra.
meaning-of-cage-combinations = Se descarta un candidato si no está en ninguna forma de lograr la suma de su jaula.
meaning-of-innie-or-outie = El total de una fila, columna o caja, menos sus jaulas, da una casilla de dentro (innie) o de fuera (outie).
meaning-of-cage-pointing = Una cifra que una jaula necesita se descarta de las casillas que ven todos sus lugares en ella.
meaning-of-law-of-leftovers = Si unas líneas son casi regiones completas, las casillas que sobresalen llevan las cifras de las que faltan.
meaning-of-innies-and-outies = El total de unas filas, unas columnas o una caja, menos sus jaulas, da la suma de hasta tres casillas vacías.
meaning-of-innie-or-outie-quad = El total de unas filas, unas columnas o una caja, menos sus jaulas, da la suma de cuatro casillas vacías.
meaning-of-innie-outie-difference = El total de unas filas, columnas o cajas, menos sus jaulas, dice en cuánto superan unas casillas de dentro a otras de fuera.
meaning-of-split-cage = Los innies o los outies dan la suma de una parte de una jaula, y con ella la de la otra parte.
meaning-of-hidden-cage = Unos innies u outies que se ven todos entre sí funcionan como una jaula.
meaning-of-combined-cages = Dos jaulas, o una jaula y una casilla, tienen que llevar cifras distintas si todas sus casillas se ven entre sí.
meaning-of-rule-elimination = Una marca, como un termómetro o un punto, descarta un candidato, por sí sola o con las cifras ya colocadas.
meaning-of-rule-combinations = Se descarta un candidato si no está en ninguna forma de llenar una marca, como una línea o una flecha.
meaning-of-rule-pointing = Una cifra que una marca necesita en alguna de sus casillas se descarta de las que ven todos esos lugares.
meaning-of-trial = Unos pasos sencillos llevan de un candidato a una contradicción, así que es falso.

## The app: the frame round the screens

app-screen-make = Crear
app-screen-rate = Evaluar
app-screen-play = Jugar
app-screen-explain = Explicar
app-title-make = Crear sudokus · ninefold
app-title-rate = Evaluar sudokus · ninefold
app-title-play = Jugar al sudoku · ninefold
app-title-explain = Explicar sudokus · ninefold
app-screens = Pantallas
app-own-language = Idioma de la aplicación
app-new-version = Hay una versión nueva.
app-reload = Recargar
app-works-offline = Esta aplicación ya funciona sin conexión.
app-not-offline-yet = La aplicación aún no está guardada para usarla sin conexión. Lo sigue intentando.
app-storage-full = El almacenamiento del navegador está lleno, así que lo último que has hecho solo dura mientras la pestaña siga abierta. Elimina partidas antiguas para hacerle sitio.
app-storage-forbidden = Este navegador no deja que la página guarde nada, así que tu trabajo solo dura mientras la pestaña siga abierta.
app-bad-link = No se puede abrir este enlace
app-bad-link-why = Está dañado, o viene de una versión más nueva de ninefold.
app-start-afresh = Empezar de cero

## The app: undoing

app-last-change = El último cambio
app-undo = Deshacer
app-redo = Rehacer
app-undone = Deshecho.
app-forget = Olvidar para siempre
app-dismiss = Cerrar el aviso
app-work-undone = Se ha deshecho parte del trabajo.
app-work-replaced-by-link = El enlace ha sustituido tu trabajo.
app-work-of-another-tab = Se ha apartado tu trabajo de otra pestaña.

## The app: work that takes time, and what goes wrong

app-busy-working = Trabajando
app-busy-loading = Cargando
app-busy-reading = Leyendo
app-busy-making-file = Creando el archivo
app-busy-making-pages = Creando las páginas
app-busy-rating = Evaluando
app-busy-solving = Resolviendo
app-busy-finding-se = Calculando el índice SE
app-busy-getting-puzzle = Preparando el sudoku
app-busy-opening-game = Abriendo la partida
app-busy-finding-hint = Buscando una pista
app-busy-finding-steps = Buscando los pasos
app-busy-making-page = Creando la página
app-count-puzzles = { $count ->
    [one] { $count } sudoku
   *[other] { $count } sudokus
}
app-count-guesses = { $count ->
    [one] { $count } conjetura
   *[other] { $count } conjeturas
}
app-count-tries = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
app-progress-puzzles = { $total ->
    [one] { $count } de { $total } sudoku
   *[other] { $count } de { $total } sudokus
}
app-progress-pages = { $total ->
    [one] { $count } de { $total } página
   *[other] { $count } de { $total } páginas
}
app-progress-cells = { $count } de { $total } casillas
app-progress-guesses = { $count } de { $total } conjeturas
app-cancel = Cancelar
app-cancelled = Cancelado.
app-try-again = Reintentar
app-go-on = Continuar
app-not-loaded = No se ha podido cargar una parte de la aplicación; comprueba la conexión y vuelve a intentarlo.
app-stopped-by-browser = El navegador ha detenido esta tarea.
app-out-of-memory = Esto necesita más memoria de la que tiene la pestaña; pide menos cada vez, o usa la línea de comandos.
app-crash = Es un fallo de ninefold, no de lo que le has dado; por favor, comunícalo con este texto: { $details }
app-file-too-large = { $name } es demasiado grande para una pestaña, que admite hasta { $megabytes } MB; divídelo, o usa la línea de comandos.

## The app: parts of several screens

app-print = Imprimir
app-start = Empezar
app-another-puzzle = Otro sudoku
app-more = Más
app-remove = Quitar
app-remove-named = Quitar { $name }
app-copy-link = Copiar enlace
app-copied = Copiado.
app-copied-from-disk = Copiado, pero el enlace lleva a tu propio disco.
app-copy-by-hand = Copia la dirección de la barra del navegador.
app-not-a-count = Aquí va un número entero, como 6.
app-from = desde
app-to = hasta
app-range-from = { $label }, desde
app-range-to = { $label }, hasta
app-usual = Lo habitual
app-measure-stars = Estrellas
app-measure-level = Nivel
app-measure-minutes = Minutos
app-measure-se = Índice SE
app-measure-score = Puntuación

## The app: choosing a kind of puzzle

app-size = Tamaño
app-difficulty = Dificultad
app-level-any = Cualquier nivel
app-level-easy = Nivel fácil
app-level-medium = Nivel medio
app-level-hard = Nivel difícil
app-level-expert = Nivel experto
app-level-extreme = Nivel extremo
app-extra-rules = Reglas extra
app-more-rules = Más reglas
app-more-rules-about = Termómetros, flechas, kropki, samurái y otras
app-rules-combine = Todas estas se pueden combinar

## The app: bringing puzzles in

app-paste-puzzle = Pega un sudoku
app-paste-example = 81 casillas en línea o en cuadrícula, un enlace, o el código que hay bajo un sudoku impreso
app-open-file = Abrir un archivo
app-or-drop-file = o soltarlo o pegarlo aquí. No sale de tu dispositivo.
app-drop-one-file = Suelta los archivos de uno en uno.
app-take-photo = Hacer una foto
app-photo-reading = Lo que se ha leído de la imagen
app-photo-straightened = La cuadrícula de la imagen, enderezada
app-photo-grid = Cuadrícula { $number }
app-photo-no-grid = No se ha encontrado ninguna cuadrícula clásica de 9×9. Debe verse entera, nítida y con luz uniforme.
app-photo-other-rules = Esta cuadrícula tiene jaulas, regiones u otras señales de más reglas. De una imagen solo se lee un sudoku clásico.
app-photo-check = { $count ->
    [one] Comprueba la casilla marcada
   *[other] Comprueba las { $count } casillas marcadas
}
app-photo-all-right = Todo correcto
app-photo-compare = Compáralo con la imagen.
app-photo-my-entry = Cifra mía
app-photo-untold-entries = Todas las cifras impresas cuentan como dadas. Si algunas son tuyas, márcalas.
app-photo-correct-first = { $name } no se ha leído con seguridad. Ábrelo en «Evaluar», corrígelo e imprime desde allí.
app-photo-unread-writing = No se han leído las notas ni las cifras poco claras.
app-from-file = De { $name }
app-pasted-text = Texto pegado
app-text-changed = El texto ha cambiado.
app-file-put-aside = Se ha apartado { $name }.
app-open-this = { $screen ->
    [explain] Explicar este sudoku
   *[play] Jugar este sudoku
}
app-open-named = { $screen ->
    [explain] Explicar { $name }
   *[play] Jugar { $name }
}
app-open-line = { $screen ->
    [explain] Explicar el sudoku de la línea { $line }
   *[play] Jugar el sudoku de la línea { $line }
}
app-more-in-rate = Hay { $count } sudokus. En «{ app-screen-rate }» salen todos.

## The app: the board

app-board = El tablero
app-digits = Cifras
app-zoom = Zoom
app-cell-place = Fila { $row }, columna { $column }
app-cell-empty = vacía
app-cell-given = { $symbol }, cifra dada
app-cell-marks = notas { $marks }
app-cell-wrong = incorrecta
app-cell-undecided = sin determinar
app-cell-shaded = sombreada
app-cell-cage = { $count ->
    [one] jaula de { $count } casilla desde { $first }
   *[other] jaula de { $count } casillas desde { $first }
}
app-cell-cage-with-sum = { $count ->
    [one] jaula que suma { $sum } en { $count } casilla desde { $first }
   *[other] jaula que suma { $sum } en { $count } casillas desde { $first }
}

## The app, Make: the preview and the downloads

app-make-heading = Crea e imprime sudokus
app-the-pages = Las páginas
app-options = Opciones
app-strange-keys = Esta parte del enlace no significa nada aquí: { $keys }
app-choose-named = Elegir { $name }
app-the-cover = La cubierta
app-page-picture = { $count ->
    [one] Página { $page } de { $pages }, para { $count } sudoku
   *[other] Página { $page } de { $pages }, para { $count } sudokus
}
app-page-of = Pág. { $page } de { $pages }
app-previous-page = Página anterior
app-next-page = Página siguiente
app-file = Archivo
app-part-main = Sudokus
app-part-solutions = Soluciones
app-part-cover = Cubierta
app-download-main = Descargar PDF
app-download-solutions = Descargar soluciones
app-download-cover = Descargar cubierta
app-picture-of-each = Una imagen de cada sudoku:
app-grid-alone = Solo la cuadrícula
app-link-gives-pages = { $names ->
    [yes] El enlace da estas mismas páginas, con las soluciones y los nombres de los alumnos.
   *[no] El enlace da estas mismas páginas, con las soluciones.
}
app-link-gives-pages-with-files = { $names ->
    [yes] A quien tenga también tus archivos, el enlace le da estas mismas páginas, con las soluciones y los nombres de los alumnos.
   *[no] A quien tenga también tus archivos, el enlace le da estas mismas páginas, con las soluciones.
}
app-link-to-play = Si quieres un enlace para jugar un sudoku, abre su código en «{ app-screen-play }».
app-pass-pages-on = Para compartir estas páginas, guarda el archivo del libro.

## The app, Make: the puzzles

app-section = Sección { $number }
app-section-removed = Se ha quitado la sección { $number }.
app-move-up = Subir
app-add-section = Añadir una sección con otros sudokus
app-seed = Semilla
app-seed-help = Cualquier palabra o número. La misma semilla da siempre los mismos sudokus.
app-seed-was = La semilla era { $seed }.
app-new-puzzles = Sudokus nuevos
app-section-title = Título de la sección
app-section-title-usual = Según sus sudokus
app-technique = Técnica para practicar
app-no-technique = Ninguna
app-minutes-to-solve = Minutos para resolverlo
app-earlier-technique = La técnica y los minutos de una versión anterior
app-classic-only = Las técnicas y los minutos son para el 9 × 9 clásico.
app-classic-options-removed = Se han quitado las opciones del 9 × 9 clásico.
app-how-many = Cuántos
app-all = Todos
app-more-about = para estos sudokus
app-grades = Varias dificultades
app-symmetry = Simetría
app-symmetry-none = Ninguna
app-symmetry-rotate = Media vuelta
app-symmetry-quarter = Cuarto de vuelta
app-symmetry-mirror = Izquierda-derecha
app-symmetry-flip = Arriba-abajo
app-symmetry-mirrors = Ambos ejes
app-symmetry-diagonal = Diagonal
app-symmetry-antidiagonal = Antidiagonal
app-symmetry-diagonals = Ambas diagonales
# Not "pistas", which are the hints.
app-clues = Cifras dadas
app-start-at = Empezar por el sudoku
app-pattern = Patrón de cifras dadas
app-pattern-example = 81 signos: x o .
app-spread = Variar por igual el número de cifras dadas
app-own-puzzles = Tus propios sudokus
app-typed-puzzle = El sudoku { $start }…
app-options-replaced-by-file = El archivo ha sustituido las opciones.
app-section-seed = Semilla propia
app-section-heading = Encabezado propio
app-section-symbols = Símbolos propios
app-section-per-page = Cuántos por página
app-section-pencil-marks = Notas en estos
app-as-the-rest = Como los demás

## The app, Make: the pages and their look

app-pages = Páginas
app-paper = Papel
app-paper-letter = Carta
app-paper-legal = Legal
app-inches = { $width } × { $height } pulgadas
app-per-page = Sudokus por página
app-automatic = Automático
app-language = Idioma
app-solutions-back = Al final
app-solutions-separate = En un archivo aparte
app-solutions-none = Sin soluciones
app-heading = Encabezado
app-heading-example = Clase de 4.º B
app-look = Aspecto
app-look-about = Estilo, símbolos, rótulos, códigos QR, fuentes
app-style = Estilo
app-style-modern = Moderno
app-style-classic = Clásico
app-style-large-print = Letra grande
app-style-children = Infantil
app-symbols = Símbolos
app-symbols-digits = cifras
app-symbols-numbers = números
app-symbols-letters = letras
app-symbols-shapes = figuras
app-help-with-symbols = O números, letras, figuras, o una palabra
app-cut-and-stick = Fichas para recortar y pegar
app-symbol-pictures = Imágenes como símbolos
app-symbol-pictures-help = Tantas como casillas tiene una fila: cuatro para un 4×4.
app-pencil-marks = Notas
app-quickest-first = Primero los más rápidos
app-earlier-order = En el orden de una versión anterior
app-print-ids = Imprimir el código de cada sudoku
app-in-each-label = En cada rótulo
app-target-time = Tiempo objetivo
app-pace = Los minutos son los de
app-pace-practised = Alguien con práctica
app-pace-casual = Alguien que juega poco
app-qr-opens = Un código QR abre
app-no-qr = Sin código QR
app-qr-this-app = Esta aplicación
app-qr-website = Esta aplicación en una web
app-qr-address = Dirección de la aplicación
app-qr-address-help = La web donde la hayas puesto tú o tu escuela. Los teléfonos de los alumnos tienen que poder abrirla.
app-other-paper = Papel de otro tamaño
app-fonts = Fuentes
app-fonts-help = Para escrituras distintas de la latina, la griega y la cirílica.
app-heading-font = Fuente de los encabezados
app-digit-font = Fuente de las cifras

## The app, Make: a class set

app-class-set = Para una clase
app-class-set-about = Sudokus distintos para cada alumno, con solucionario
app-pupils = Alumnos
app-names = O sus nombres, uno por línea
app-names-help = La dirección de esta página incluirá los nombres.
app-one-pupil = Eso es un solo alumno. Pon cada nombre en su propia línea.
app-by-group = Sudokus distintos para cada grupo
app-by-group-help = Cada grupo tiene una sección arriba. Ninguna hoja muestra su grupo ni su dificultad.
app-groups-ended = Se han quitado los grupos.
app-for-group = Para el grupo
app-all-pupils = Toda la clase
app-open-names = Abrir una lista de nombres
app-pasted-names = nombres
app-names-changed = Los nombres han cambiado.
app-names-replaced = Se han sustituido los nombres.

## The app, Make: a book

app-book = Un libro
app-book-about = Título, cubierta, impresión bajo demanda
app-book-title = Título
app-book-title-help = Con un título es un libro, con portada e índice.
app-subtitle = Subtítulo
app-author = Autor
app-explain-rules = Explicar las reglas
app-hints = Pistas antes de las soluciones
app-teach = Explicar cada técnica antes de sus ejercicios
app-dividers = Una portadilla antes de cada sección
app-solutions-per-page = Soluciones por página
app-replace = Sustituir estos sudokus
app-replace-help = Por su número impreso. Los demás no cambian.
app-printer = Imprenta
app-no-printer = Ninguna
app-spine = Ancho del lomo
app-spine-help = De la plantilla de la imprenta. IngramSpark lo necesita.
app-design = Diseño
app-design-bold = Rotundo
app-design-mosaic = Mosaico
app-design-label = Etiqueta
app-markdown-help = Markdown: # un título, *énfasis*, **negrita**, - una lista. Una cuadrícula va entre las líneas ```sudoku y ```.
app-add-picture = Añadir una imagen
app-report = Informe
app-download-list = Lista de páginas (CSV)
app-daily = Un sudoku al día
app-daily-about = calendario, recuadro para la página, sitio web
app-make-daily = Hacer una serie diaria
app-daily-started = Las secciones y la semilla se han sustituido por las de una serie diaria.
app-daily-ended = La serie diaria se ha apartado.
app-daily-help = Cada sección de arriba tiene sus días. Guarda el archivo del libro y mantenlo en secreto: da todos los sudokus futuros.
app-daily-from = Hacer los días desde
app-daily-days = Cuántos días
app-first-day = La serie empieza el
app-first-number = Con el número
app-since = En el calendario desde
app-weekdays = Días de la semana
app-yesterday = Solución de ayer
app-yesterday-beside = Al lado
app-yesterday-below = Debajo
app-yesterday-none = En ningún sitio
app-make-block = Un recuadro para la página de un periódico
app-block-width = Ancho
app-thin-lines = Líneas finas
app-thick-lines = Líneas gruesas
app-download-site = Sitio web (ZIP)
app-site-help = El sitio tiene un archivo por día. Sube cada uno en su día y nada saldrá antes de tiempo.
app-cage-table = Tabla de combinaciones de las jaulas, para los killer
app-keep-order = No agrupar por dificultad
app-print-on-demand = Impresión bajo demanda
app-stock = Tipo de papel
app-stock-white = Blanco
app-stock-cream = Crema
app-keep-out = Excluir los sudokus de
app-keep-out-help = Los archivos de libro de volúmenes anteriores, o listas de sudokus.
app-make-cover = Crear una cubierta
app-colour = Color
app-colour-example = teal (en inglés) o #1d4e89
app-blurb = Texto de la contracubierta
app-picture = Imagen
app-picture-help = Un JPEG o PNG de 300 ppp o más.
app-picture-only = Ya lleva su propio texto
app-picture-wraps = Cubre también la contracubierta
app-copyright = Derechos de autor
app-add-copyright = Añadir una página de derechos
app-holder = Titular
app-holder-usual = El autor
app-year = Año
app-copyright-text = Más texto para esa página
app-add-own-page = Añadir una página propia
app-own-page = Tu página { $number }
app-own-page-removed = Se ha quitado tu página { $number }.
app-preface = Prólogo
app-own-page-title = Su título
app-own-page-text = Su texto
app-own-page-place = Su lugar
app-place-front = Al principio
app-place-back = Al final
app-own-page-file = Más texto de

## The app, Make: files

app-your-files = Tus archivos
app-your-files-help = Este navegador recuerda el formulario y sus archivos. Para conservarlos siempre, guarda un archivo de libro, que también sirve en la línea de comandos. Nada sale de tu dispositivo.
app-still-needed = Aún falta añadir: { $names }
app-save-book = Guardar archivo de libro
app-open-book = Abrir archivo de libro
app-add-named-files = Añadir los archivos que cita
app-new-worksheet = Hoja nueva
app-worksheet-is-new = Esta es una hoja nueva.
app-pdf-not-opened = Un PDF no se puede volver a abrir; elige el archivo .toml que te dio «{ app-save-book }».
app-choose-file = Elegir un archivo
app-file-opened = Se ha abierto { $name }.
app-file-removed = Se ha quitado { $name }.
app-file-replaced = Se ha sustituido { $name }.
app-earlier-file-replaced = Se ha sustituido el archivo { $name } anterior.

## The app, Rate: one puzzle

app-rate-heading = ¿Qué dificultad tiene?
app-paste-puzzles = Pega uno o varios sudokus
app-the-grid = La cuadrícula
app-blank-cell = Dejar en blanco
app-empty-grid = Empezar una cuadrícula vacía
app-grid-cleared = Se ha vaciado la cuadrícula.
app-grid-put-aside = Se ha apartado tu cuadrícula.
app-type-it = O escríbelo
app-type-it-help = Cada cifra pasa a la casilla siguiente. El espacio o el 0 dejan una casilla en blanco.
app-the-verdict = El veredicto
app-verdict-unique = Una solución
app-verdict-multiple = Varias soluciones
app-verdict-unsolvable = Sin solución
app-verdict-invalid = Incumple las reglas
app-grade-with-se = { $grade }, SE { $rating }
app-not-proper = Un sudoku válido tiene exactamente una solución.
app-open-cells-marked = Las casillas marcadas quedan sin determinar, pero el error no tiene por qué estar en ellas.
app-wrong-cells-marked = Esas casillas están marcadas en el tablero.
app-proper = { $count ->
    [one] Es un sudoku válido: con { $count } cifra dada, hay una sola forma de llenar la cuadrícula.
   *[other] Es un sudoku válido: con sus { $count } cifras dadas, hay una sola forma de llenar la cuadrícula.
}
app-over-five = Más de 5
app-over-five-meaning = Requiere cadenas forzadas o ensayos, que son casi como adivinar.
app-time = Tiempo
app-hours = Horas
app-hours-meaning = Supera con mucho los sudokus con los que se ha cronometrado a jugadores.
app-minutes-meaning = Lo que suele tardar alguien con práctica. Alguien que juega poco tarda unos { $minutes } min.
app-se-meaning = La escala de Sudoku Explainer va de 1 a cerca de 12, y depende del paso más difícil.
app-hardest-step = Aquí ese paso es: { $technique }.
app-score-meaning = El trabajo que le cuesta a un programa que solo rellena últimas cifras y últimos lugares, y adivina lo demás. Dice más de las máquinas que de las personas.
app-measures-classic-only = Los minutos y el índice SE son para el 9 × 9 clásico.

## The app, Rate: many puzzles

app-your-puzzles = Tus sudokus
app-back-to-puzzles = Volver a tus sudokus
app-back-to-file = Volver a { $name }
app-errors = Errores
app-unreadable = No se pueden leer { $count } registros:
app-unreadable-first = No se pueden leer { $count } registros. Estos son los { $shown } primeros:
app-listed = { $count } sudokus.
app-listed-and-rated = { $count } sudokus, todos evaluados.
app-improper = { $count } sin solución única.
app-stopped-after = Detenido tras evaluar { $count }.
app-download-csv-so-far = Descargar CSV de { $count }
app-download-csv = Descargar CSV
app-rated-file = evaluados
app-histogram-of = Histograma de
app-the-histogram = El histograma
app-histogram-empty = Ninguno tiene esta medida.
app-the-puzzles = Los sudokus
app-column-line = Línea
app-column-name = Sudoku
app-column-clues = Dadas
app-column-stars = Estr.
app-column-level = Nivel
app-column-minutes = Minutos
app-column-se = SE
app-column-score = Punt.
app-go-on-to = Ir a

## The app, Play: choosing a game

app-today = El sudoku de hoy
app-today-about = El mismo para todos. El del lunes es rápido, y el del domingo da para una cafetera entera.
app-play-today = Jugar el de hoy
app-new-puzzle = Un sudoku nuevo
app-one-you-have = Uno que ya tengas
app-choose-another = Elegir otro sudoku
app-delete-and-restart = Eliminar esa partida y empezar de cero
app-your-games = Tus partidas
app-your-games-help = Se guardan en este navegador, que puede borrarlas si tardas en volver. Un archivo las conserva para siempre.
app-saved-game = Una partida guardada
app-game-to-go = { $count ->
    [0] lleno, con algún error
    [one] falta { $count } casilla
   *[other] faltan { $count } casillas
}
app-game-solved = resuelto en { $time }
app-delete = Eliminar
app-delete-named = Eliminar { $title }
app-game-deleted = Se ha eliminado «{ $title }».
app-export = Exportar
app-import = Importar
app-games-file = partidas de ninefold
app-games-too-new = { $name } necesita una versión más nueva de ninefold.
app-games-damaged = { $name } no es un archivo de partidas completo; elige el que te dio «{ app-export }».
app-games-imported = { $count ->
    [one] { $count } partida importada.
   *[other] { $count } partidas importadas.
}
app-games-known = { $count ->
    [one] { $count } partida ya estaba en este navegador.
   *[other] { $count } partidas ya estaban en este navegador.
}

## The app, Play: a game

# With "nivel", the level need not agree with a kind like "Flechas".
app-game-title = { $kind }, nivel { $level }
app-classic-kind = Sudoku
app-time-played = Tiempo de juego
app-pause = Pausa
app-pencil = Lápiz
app-all-pencil-marks = Todas las notas
app-erase = Borrar
app-check = Comprobar
app-hint = Pista
app-solved = { $hints ->
    [0] Resuelto en { $time }, sin pistas
    [one] Resuelto en { $time }, con { $hints } pista
   *[other] Resuelto en { $time }, con { $hints } pistas
}
app-letters-for-numbers = A vale 10, B vale 11, y así sucesivamente.
app-other-games = Otras partidas
app-start-over = Volver a empezar
app-link-gives-puzzle = El enlace da este sudoku, sin tus jugadas.
app-pass-puzzle-on = Para que jueguen otros, la aplicación tiene que estar en una web.
app-keys = Muévete con las flechas. Pulsa una cifra para escribirla, o con { $shift } para anotarla. { $p } lápiz, { $m } todas las notas, { $u } deshacer, { $r } rehacer, { $h } pista, { $k } comprobar, { $s } pausa.
app-shift-key = Mayús
app-letters-are-digits = Una letra que aquí es una cifra escribe esa cifra.
app-help = Ayuda
app-no-mistakes = Sin errores por ahora.
app-which-technique = ¿Qué técnica?
app-show-step = Mostrar el paso
app-do-it = Aplicarlo
app-take-back = Quitar errores
app-add-marks = Añadir las notas que faltan
app-close = Cerrar
app-all-steps = Todos los pasos
app-explain-from-here = Explicar desde aquí
app-known-techniques = Técnicas que conozco
app-known-techniques-about = Las pistas se limitan a estas y a los únicos
app-practise = Practicar esto
app-lesson-title = Lección: { $technique }
app-lesson-about = Los pasos más fáciles ya están hechos, y para seguir hace falta esta técnica.
app-another-lesson = Otra lección

## The app, Explain

app-explain-heading = Mira cómo se resuelve, paso a paso
app-examples = O elige un ejemplo
app-example-gentle = Uno suave
app-example-x-wing = Un X-Wing
app-example-chains = Cadenas
app-example-killer = Un killer
app-step-by-step = Sudoku, paso a paso
app-mend = Corrige primero el sudoku
app-mend-help = Solo un sudoku con solución única tiene pasos. Elige una casilla para cambiarla, y luego pulsa «{ app-screen-explain }».
app-few-steps = Pocos pasos, aunque sean difíciles
app-save-page = Guardar como página
