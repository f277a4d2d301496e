## Printed words

print-puzzle = Puzzle
print-puzzles = Puzzles
print-untitled = Sudoku
print-solution = Solution
print-solutions = Solutions
print-yesterday = Yesterday’s solution
print-last-solution = Last puzzle’s solution
print-running = No. { $number }
print-solution-to = Solution to No. { $number }
print-hint = Hint
print-hints = Hints
print-cut-and-stick = Cut these out, and stick them in.
print-answer-key = Answer key
print-page = page
print-contents = Contents
print-score = Score
print-target = Target
print-hours = hours
print-name = Name:
print-date = Date:
print-sheet = Sheet
print-large-print = Large print
print-with-solutions = with solutions
print-with-hints-and-solutions = with hints and solutions
print-rights = All rights reserved.
print-how-to-play = How to play
print-example = An example
print-the-digits = the digits { $symbols }
print-each-shape = each shape
print-each-picture = each picture
print-fill-boxes = Put { $symbols } once in each row, column and box.
print-fill-regions = Put { $symbols } once in each row, column and region.
print-one-solution = The boxes have thick borders. Every puzzle has exactly one solution, and logic leads you to it.
print-reasoning = The two circled cells hold the same symbol. It cannot come again in the grey row or the grey column. The box with the question mark needs it too, and has only one empty cell outside the grey. So it goes in place of the question mark.
print-barred = The grey cells cannot hold this digit.
print-cage-table = Cage combinations
print-cage-of = { $count } cells
print-reference = { $what } on page { $page }
print-so-many-puzzles = { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}
print-decimal = { $whole }.{ $tenths }
# A grade or a level as it is said of one puzzle.
print-level-of-one = { $level ->
    [beginner] Beginner
    [gentle] Gentle
    [moderate] Moderate
    [tough] Tough
    [diabolical] Diabolical
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
   *[extreme] Extreme
}
# A level as it is said of several.
print-level-of-several = { $level ->
    [beginner] Beginner
    [gentle] Gentle
    [moderate] Moderate
    [tough] Tough
    [diabolical] Diabolical
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
   *[extreme] Extreme
}
# A level as it is said of "sudoku".
print-level-of-a-kind = { $level ->
    [beginner] Beginner
    [gentle] Gentle
    [moderate] Moderate
    [tough] Tough
    [diabolical] Diabolical
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
   *[extreme] Extreme
}
print-weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
# A month as it stands in a date.
print-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
print-short-date = { $day } { $month } { $year }
print-long-date = { $weekday } { $date }

## Rules: the name, a sentence beside the grid, and one for someone who has never seen it

rule-x = Sudoku X
rule-x-in-short = Nothing repeats on a diagonal.
rule-x-in-full = The two shaded diagonals count like rows: nothing repeats on either.
rule-x-puzzle = an X Sudoku
house-diagonal = diagonal { $number }

rule-windoku = Windoku
rule-windoku-in-short = Nothing repeats in a shaded window.
rule-windoku-in-full = The four shaded windows count like boxes: nothing repeats in any of them.
rule-windoku-puzzle = a windoku
house-window = window { $number }

rule-jigsaw = Jigsaw
rule-jigsaw-in-short = { "" }
rule-jigsaw-in-full = Regions of any shape, with thick borders, take the place of the boxes. Nothing repeats in a region.

rule-killer = Killer
rule-killer-in-short = Each cage adds up to its number, with no repeats.
house-cage = the full cage { $number }
clue-cage = the cage of { $value } at { $first }
clue-cage-says = The cage at { $first } adds up to { $value }.
rule-killer-in-full = Dashed lines mark cages. The digits of a cage all differ, and add up to the small number in its corner. Two cells that make 3 must hold 1 and 2.

rule-anti-knight = Anti-knight
rule-anti-knight-in-short = Nothing repeats a knight’s move away.
rule-anti-knight-in-full = Two cells that are a knight’s move apart never hold the same. A knight moves two cells along a row or a column, and then one to the side.
rule-anti-knight-puzzle = an anti-knight Sudoku
related-by-knight = a knight's move apart

rule-anti-king = Anti-king
rule-anti-king-in-short = Nothing repeats across a corner.
rule-anti-king-in-full = Two cells that touch at a corner never hold the same.
rule-anti-king-puzzle = an anti-king Sudoku
related-by-king = and touch at a corner

rule-rising-diagonal = Rising diagonal
rule-rising-diagonal-in-short = Nothing repeats on the shaded diagonal.
rule-rising-diagonal-in-full = The shaded diagonal from the bottom left counts like a row: nothing repeats on it.

rule-falling-diagonal = Falling diagonal
rule-falling-diagonal-in-short = Nothing repeats on the shaded diagonal.
rule-falling-diagonal-in-full = The shaded diagonal from the top left counts like a row: nothing repeats on it.

rule-disjoint = Disjoint groups
rule-disjoint-in-short = Nothing repeats in the same place of two boxes.
rule-disjoint-in-full = The cells that have the same place in their boxes count like a row. The top left corners of all boxes differ, and so on.
rule-disjoint-puzzle = a Sudoku with disjoint groups
house-group = group { $number }

rule-extra-regions = Extra regions
rule-extra-regions-in-short = Nothing repeats in a shaded region.
rule-extra-regions-in-full = Nothing repeats in a shaded region. Cells with the same small letter are one region.
house-extra-region = extra region { $number }
related-by-extra-region = in one extra region

rule-non-consecutive = Non-consecutive
rule-non-consecutive-in-short = Digits side by side never differ by 1, unless a dot joins them.
rule-non-consecutive-in-full = Two cells that share an edge never hold consecutive digits, unless a dot joins them. A 5 has no 4 and no 6 beside it.
rule-non-consecutive-puzzle = a non-consecutive Sudoku
clue-non-consecutive = the neighbours { $first } and { $last }
clue-non-consecutive-says = { $first } and { $last } are side by side, and may not differ by 1.

rule-odd-even = Odd and even
rule-odd-even-in-short = Circles are odd, and squares are even.
rule-odd-even-in-full = A grey circle holds an odd digit, and a grey square holds an even one. The other cells may hold either.
clue-odd = the circle at { $first }
clue-odd-says = The circle at { $first } holds an odd digit.
clue-even = the square at { $first }
clue-even-says = The square at { $first } holds an even digit.

rule-greater-than = Greater-than
rule-greater-than-in-short = Each sign points at the smaller digit.
rule-greater-than-in-full = A sign between two cells points at the smaller of their digits, as in 2 < 5.
clue-greater-than = the sign between { $first } and { $last }
clue-greater-than-says = By their sign, { $first } is less than { $last }.

rule-min-max = Minimum and maximum
rule-min-max-in-short = Each angle in a grey cell points at the smaller digit.
rule-min-max-in-full = A grey cell with angles that point outward is greater than the cells that they point at. With angles that point inward, it is less than those cells.
clue-min = the minimum at { $first }
clue-min-says = The minimum at { $first } is less than its neighbours.
clue-max = the maximum at { $first }
clue-max-says = The maximum at { $first } is greater than its neighbours.

rule-kropki = Kropki
rule-kropki-in-short = White dot: the digits differ by 1. Black dot: one is twice the other.
rule-kropki-numbers = A number on a dot is its own difference, or with × its ratio.
rule-kropki-in-full = Across a white dot, the digits differ by 1. Across a black dot, one is twice the other. A number on a dot gives another difference, or with × another ratio. Not every possible dot need be shown.
clue-white = the white dot between { $first } and { $last }
clue-white-says = Across their white dot, { $first } and { $last } differ by { $value }.
clue-black = the black dot between { $first } and { $last }
clue-black-says = Across their black dot, one of { $first } and { $last } is { $value ->
    [2] twice
   *[other] { $value } times
} the other.

rule-negative-ratio = All black dots
rule-negative-ratio-in-short = Without a dot between them, no digit is twice its neighbour.
rule-negative-ratio-in-full = All black dots are shown. Where two cells side by side have no dot, neither digit is twice the other, nor has any other ratio that a dot shows.
clue-no-black-dot = the neighbours { $first } and { $last }
clue-no-black-dot-says = { $first } and { $last } have no dot, so they lack the ratio of a black one.

rule-xv = XV
rule-xv-in-short = Digits add up to 10 across an X, and to 5 across a V.
rule-xv-in-full = The two digits beside an X add up to 10, and those beside a V add up to 5. Not every possible X or V need be shown.
clue-xv = the { $value ->
    [5] V
   *[other] X
} between { $first } and { $last }
clue-xv-says = { $first } and { $last } add up to { $value }.

rule-negative-xv = All X and V
rule-negative-xv-in-short = Without an X or a V, neighbours make neither 10 nor 5.
rule-negative-xv-in-full = All X and V are shown. Two cells side by side that have neither do not add up to 10 or to 5.
clue-no-xv = the neighbours { $first } and { $last }
clue-no-xv-says = { $first } and { $last } have no X and no V, so they make neither 10 nor 5.

rule-thermo = Thermo
rule-thermo-in-short = Digits rise from the bulb of each thermometer.
rule-thermo-in-full = Along a thermometer, each digit is greater than the one before, starting at the bulb. The steps may be of any size, as in 2, 3, 7.
clue-thermo = the thermometer at { $first }
clue-thermo-says = Digits rise along the thermometer from { $first } to { $last }.

rule-arrow = Arrow
rule-arrow-in-short = The digits along an arrow add up to its circle.
rule-arrow-numbers = A long circle holds one number, read as text is or along its angle.
rule-arrow-in-full = The digits along an arrow add up to the digit in its circle, and may repeat where the other rules allow it. A long circle holds a number with several digits.
clue-arrow = the arrow at { $first }
clue-arrow-says = The arrow that ends in { $last } adds up to { $value ->
    [1] its circle in
   *[other] the number that starts in
} { $first }.

rule-little-killer = Little killer
rule-little-killer-in-short = A number outside is the sum of its diagonal.
rule-little-killer-in-full = A number outside the grid is the sum of the diagonal that its arrow points along. Digits may repeat there, unless they share a box.
clue-little-killer = the diagonal of { $value } from { $first }
clue-little-killer-says = The diagonal from { $first } to { $last } adds up to { $value }.

rule-sandwich = Sandwich
rule-sandwich-in-short = A number outside is the sum between the 1 and the greatest digit.
rule-sandwich-in-full = A number outside the grid is the sum of the digits between the 1 and the greatest digit of its row or column. With 0, those two are side by side.
clue-sandwich = the sandwich of { $value } from { $first } to { $last }
clue-sandwich-says = From { $first } to { $last }, the digits between the 1 and the greatest add up to { $value }.

rule-whispers = Whispers
rule-whispers-in-short = Neighbours on a dark line differ by at least { $half }.
rule-whispers-numbers = A number on a line is its own least difference.
rule-whispers-in-full = Two digits that follow each other on a dark line differ by at least half the greatest digit, which is 5 in a 9×9 grid, or by the number on the line.
clue-whispers = the whispers line at { $first }
clue-whispers-says = Neighbours on the whispers line from { $first } to { $last } differ by at least { $value }.

rule-renban = Renban
rule-renban-in-short = A wide pale line holds consecutive digits in any order.
rule-renban-in-full = The digits on a wide pale line are consecutive, in any order and with no repeat. A line of three may hold 4, 2, 3.
clue-renban = the renban line at { $first }
clue-renban-says = The renban line at { $first } holds { $value } consecutive digits.
related-by-renban = on one renban line

rule-palindrome = Palindrome
rule-palindrome-in-short = A thin grey line reads the same both ways.
rule-palindrome-in-full = The digits on a thin grey line read the same from either end, as 3, 5, 1, 5, 3 does.
clue-palindrome = the palindrome through { $first } and { $last }
clue-palindrome-says = { $first } and { $last } mirror each other on a palindrome.

rule-between = Between lines
rule-between-in-short = Digits on a line lie between those in its two circles.
rule-between-in-full = The digits on a line between two circles are greater than one of the circled digits, and less than the other. They may repeat where the other rules allow it.
clue-between = the between line at { $first }
clue-between-says = The digits on the line from { $first } to { $last } lie between those of its ends.

rule-region-sum = Region-sum lines
rule-region-sum-in-short = Each stretch of a double line within a box has the same sum.
rule-region-sum-in-full = The borders of the boxes cut a double line into parts, and the digits of each part add up to the same sum. Each line has a sum of its own.
clue-region-sum = the region-sum line at { $first }
clue-region-sum-says = On the line from { $first } to { $last }, each stretch within a box has the same sum.

rule-quadruple = Quadruples
rule-quadruple-in-short = The digits in a circle go in the four cells round it.
rule-quadruple-in-full = Each digit in a circle goes in one of the four cells round it. A digit that is listed twice goes in two of them.
clue-quadruple = the circle between { $first } and { $last }
clue-quadruple-says = The four cells from { $first } to { $last } hold { $values }.

rule-given-marks = Given marks
rule-given-marks-in-short = A cell holds one of its small digits.
rule-given-marks-in-full = A cell with small digits printed in it holds one of those, and no other.
clue-given-marks = the marks of { $first }
clue-given-marks-says = The given marks of { $first } are { $values }.

rule-samurai = Samurai
rule-samurai-in-short = Five grids share their corner boxes.
rule-samurai-in-full = Five 9×9 grids overlap, and each follows the usual rules. A box that two grids share counts for both, so solve them together.

## Parts of sentences

list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-as-well = { $others }, and also { $last }
list-or-else = { $others }, or { $last }
list-then = { $others }, then { $last }
house-box = box { $number }
house-region = region { $number }
house-row = row { $number }
house-column = column { $number }
house-of-grid = { $house } of grid { $grid }
houses-row = rows { $numbers }
houses-column = columns { $numbers }
from-to = { $first } to { $last }
cage = the cage of { $sum } at { $first }
claim-on = { $cell } is { $digit }
claim-off = { $cell } is not { $digit }
claim-group-on = { $digit } is in { $cells }
claim-group-off = { $digit } is not in { $cells }
digits-in-cells = { $digits } in { $cells }
sentences = { $sentences }
digit-in-cell = { $digit } in { $cell }

## Techniques, by the names that solvers use

name-of-last-cell-single = Last-Cell Single
name-of-last-cell-single-in-a-cage = Last-Cell Single in a Cage
name-of-hidden-single-in-a-box = Hidden Single in a Box
name-of-hidden-single-in-a-line = Hidden Single in a Line
name-of-naked-single = Naked Single
name-of-pointing = Pointing
name-of-claiming = Claiming
name-of-naked-pair = Naked Pair
name-of-hidden-pair = Hidden Pair
name-of-naked-triple = Naked Triple
name-of-hidden-triple = Hidden Triple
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
name-of-naked-quad = Naked Quad
name-of-unique-loop = Unique Loop
name-of-hidden-quad = Hidden Quad
name-of-jellyfish = Jellyfish
name-of-hidden-rectangle = Hidden Rectangle
name-of-remote-pair = Remote Pair
name-of-finned-x-wing = Finned X-Wing
name-of-sashimi-x-wing = Sashimi X-Wing
name-of-simple-colouring = Simple Colouring
name-of-finned-swordfish = Finned Swordfish
name-of-sashimi-swordfish = Sashimi Swordfish
name-of-wxyz-wing = WXYZ-Wing
name-of-multi-colouring = Multi-Colouring
name-of-finned-jellyfish = Finned Jellyfish
name-of-sashimi-jellyfish = Sashimi Jellyfish
name-of-tridagon = Tridagon
name-of-x-cycle = X-Cycle
name-of-x-chain = X-Chain
name-of-xy-cycle = XY-Cycle
name-of-xy-chain = XY-Chain
name-of-grouped-x-chain = Grouped X-Chain
name-of-3d-medusa = 3D Medusa
name-of-sue-de-coq = Sue de Coq
name-of-als-xz = ALS-XZ
name-of-continuous-loop = Continuous Loop
name-of-discontinuous-loop = Discontinuous Loop
name-of-aic = AIC
name-of-grouped-loop = Grouped Loop
name-of-grouped-aic = Grouped AIC
name-of-als-xy-wing = ALS-XY-Wing
name-of-als-chain = ALS Chain
name-of-aic-with-als = AIC with ALS
name-of-death-blossom = Death Blossom
name-of-aligned-pair-exclusion = Aligned Pair Exclusion
name-of-aligned-triple-exclusion = Aligned Triple Exclusion
name-of-nishio = Nishio
name-of-cell-forcing-chains = Cell Forcing Chains
name-of-region-forcing-chains = Region Forcing Chains
name-of-tridagon-forcing-chains = Tridagon Forcing Chains
name-of-dynamic-chains = Dynamic Chains
name-of-dynamic-chains-plus = Dynamic Chains Plus
name-of-nested-chains = Nested Chains
name-of-cage-combinations = Cage Combinations
name-of-innie-or-outie = Innie or Outie
name-of-cage-pointing = Cage Pointing
name-of-innies-and-outies = Innies and Outies
name-of-innie-or-outie-quad = Innie or Outie Quad
name-of-rule-elimination = Rule Elimination
name-of-rule-combinations = Rule Combinations
name-of-rule-pointing = Rule Pointing
name-of-law-of-leftovers = Law of Leftovers
name-of-split-cage = Split Cage
name-of-hidden-cage = Hidden Cage
name-of-innie-outie-difference = Innie-Outie Difference
name-of-combined-cages = Combined Cages
name-of-trial = Trial
name-of-direct-pointing = Direct Pointing
name-of-direct-claiming = Direct Claiming
name-of-direct-hidden-pair = Direct Hidden Pair
name-of-direct-hidden-triple = Direct Hidden Triple
name-of-guess = Guess

### What follows is not printed. A program that only prints is built without it.

## Why a grid is no proper puzzle

flaw-several-solutions = there are several solutions, so a clue is probably missing or mistyped, though it may be elsewhere; two of them differ in { $cells }
flaw-needs-rule = there are several solutions, but exactly one as { $puzzle } (variant { $rule })
flaw-may-lack-rules = there are several solutions under the rules that were read; the puzzle's drawings or text may hold more rules, which no program can read
flaw-no-solution = there is no solution
flaw-no-solution-because = there is no solution: { $reason }
flaw-suspect-givens = { $count ->
    [0] there is no solution, and removing any one given does not make one
    [1] there is no solution, but there would be without the given in { $cells }
   *[other] there is no solution, but there would be without any one of { $cells }
}
flaw-clashes = the givens clash: { $clashes }
flaw-more-clashes = and { $count } more
flaw-lost-marks = the marks have lost the solution in { $cells }
flaw-suspect-marks = { $count ->
    [0] no solution fits the marks, and more than one cell is at fault
    [1] { flaw-lost-marks }
   *[other] the marks have lost the solution in one of { $cells }
}
flaw-needs-marks = it is a proper puzzle only with its pencil marks, and this takes givens alone
clash = { $first } and { $second } are both { $digit } { $related }
clash-of-sum = those in { $cage } add up to { $so_far }
clash-of-clue = { $cells } { $count ->
    [1] does
   *[other] do
} not fit { $clue }
related-by-house = in { $house }
related-by-cage = in one cage
totals-disagree = the cages' sums do not agree with the totals of the houses
totals-wrong = the cages in { $houses } add up to { $caged }, not { $total }
totals-impossible = the cages in { $houses } add up to { $caged }, which leaves an impossible { $left } for the other cells

## Hints

mistake-given = { $cell } is not { $digit }: the puzzle gives { $given } there.
mistake-seen = { $cell } is not { $digit }: it sees the { $digit } in { $peer }.
mistake-hidden = { $cell } is not { $digit }: the puzzle cannot be finished with it.
mistake-lost-mark = { $cell } lacks a pencil mark that it needs.
hint-whole-grid = the whole grid
# `$area` is some houses, a cage or a clue.
hint-look = Look at { $area }.
hint-look-at-digit = Look at the { $digit }s in { $area }.
hint-none = None of the chosen techniques applies here.
hint-beyond = The gentlest that does: { $technique }.
hint-count = { $count ->
    [one] One step applies.
   *[other] { $count } steps apply.
}
book-hints-about = Each puzzle has a place to start, and the step where most solvers stall. r4c7 means row 4, column 7. Boxes count from the top left, row by row.
book-hint-start = Start:
book-hint-key = Key step, with { $count } cells left:
book-teach-position = { $puzzle }, at the point where easier steps run out. The small digits are what each cell may still hold. The pattern is marked, and crosses show what it rules out.
book-teach-arrows = A solid arrow leads to what is then true, and a dashed one to what is then false.
book-teach-follows = What follows
book-teach-placing = Now a digit can be placed. It stands in a black square.
book-teach-your-turn = { $puzzle } comes next, from its start. Every puzzle of this chapter needs the same technique.
report-pages = Pages
report-pages-are = { $count } of { $paper }; blank or dividers: { $empty }
report-spine = Spine
report-margins = Margins
report-margins-are = inside { $inner }, outside { $outer }
report-smallest-type = Smallest type
report-section = { $puzzles }, p. { $pages }
report-minutes = { $least } to { $most } min, median { $median }
hint-use = Use: { $techniques }.

## The terminal's log of an explanation or a hint

log-mistake = Mistake: { $mistake }
log-solved = The puzzle is solved.
log-more = For more, add --depth { $depth }.
log-long-proof = The proof has { $count } lines. To follow it on the board, add -o hint.html.
log-practise = Practise this: { $command }
log-singles = { $count } { $count ->
    [one] single
   *[other] singles
}: { $effects }
log-tally = { $count } { $count ->
    [one] step
   *[other] steps
} beyond singles, of { $all } in all:

## The page that steps through an explanation. Its arguments are filled in later, so they cannot choose a plural.

page-title = Sudoku, step by step
page-needs-script = This page needs JavaScript to draw the board.
page-too-old = This browser is too old for this page. It needs Safari 17.5, Chrome 123, Firefox 125 or a later one.
page-board = The board at this step
page-words = The step in words
page-step = Step
page-step-of = step { $number } of { $count }
page-back = Back
page-back-a-step = Back a step
page-next = Next
page-next-step = Next step
page-previous-beyond = Previous step beyond singles
page-next-beyond = Next step beyond singles
page-previous-line = Previous line
page-next-line = Next line
page-line-of = Line { $number } of { $count }
page-proof = The proof, line by line
page-proof-of = A proof of { $count } lines
page-eureka = In Eureka notation: { $chain }
page-highlight = Highlight { $digit }
page-solved = Solved
page-daily = Today’s Sudoku
page-today = Today
page-archive = Archive
page-not-out = That day’s puzzle is not here.
page-notes = Notes
page-erase = Erase
page-undo = Undo
page-check = Check
page-cell = Row { $row }, column { $column }: { $digit }
page-mistakes = Wrong cells: { $count }
page-right-so-far = All is right so far.
page-tally = Steps in all: { $count }. Beyond singles: { $number }.
page-places = That is: { $digit } goes in row { $row }, column { $column }.
page-removes = That is: row { $row }, column { $column } cannot be { $digit }.
page-removes-more = That is: row { $row }, column { $column } cannot be { $digit }, and so on.
page-signs-and-keys = Signs and keys
page-signs = A square marks a placement and a cross a removal. A disc marks the pattern, or what a chain makes true; a ring, what it makes false. Strong links, which make something true, are solid, and weak links dashed. A band joins candidates that go together. r1c2 is row 1, column 2, and r1c2<>9 says that it is not 9. A house is a row, a column or a box, and cells see each other if they share one. A single is a digit's last place, or a cell's last digit.
page-keys = Keys: ← and → step, P and N skip singles, K and J move through a proof, and a digit highlights itself.

## Why a step holds

last-cell = { $cell } is the last empty cell of { $house }, which lacks { $digit }.
hidden-single = In { $house }, { $digit } has no place but { $cell }.
naked-single = { $cell } can hold nothing but { $digits }.
locked = In { $house }, { $digit } can only go in { $places }, so no cell that sees them all can hold it.
hidden-subset = In { $house }, { $digits } can only go in { $cells }, so those cells hold nothing else.
naked-subset = { $cells } can hold only { $digits }, so the rest of { $house } cannot.
fish = In { $base }, { $digit } can only go in { $cover } ({ $places }), so the rest of { $cover } cannot hold it.
wing = { $pivot } is { $values }: { $cases }. So no cell that sees { $holders } can be { $digit }.
wing-case = if it is { $value }, { $pincer } is { $digit }
guess = No allowed technique applies, so this is a guess: { $cell } may be { $choices }, and it turns out that { $cell } is { $digit }.
empty-rectangle = In { $block }, the places for { $digit } form a cross of { $entry } and { $exit }. In { $pair }, it has two places. Either { $far } is { $digit }, or { $near } is, and then the { $digit } of the box lies in { $exit }. Both ways rule out { $victims }.

uniqueness = { $danger }. So there must be { $extra }{ $escape }.
uniqueness-of-loop = If { $cells } held only { $digits }, those could trade places for a second solution
uniqueness-of-grid = If each open cell had two candidates and each digit two places in a house, there would be two solutions or none
uniqueness-one-cell = { " " }(type 1)
uniqueness-one-digit = , and no cell that sees them all can be { $digit } (type 2)
uniqueness-hidden-subset = , which leaves { $digits } in { $house } just the other of those cells and { $cells } (type 3)
uniqueness-naked-subset = , which with { $cells } uses up { $digits } in { $house } (type 3)
uniqueness-locked = , while the other of { $cells } holds the { $digit } of { $house } (type 4)

tridagon = Boxes { $boxes } each have three cells on a diagonal ({ $cells }), and one diagonal slants against the other three. Those twelve cells cannot all be filled from { $digits }, so there must be { $guardians }.
tridagon-removing = { $tridagon } Whatever conflicts with them all is false.

exclusion = However { $cells } are filled, they must leave a digit for each of { $witnesses }, which see them all. No such filling has { $victims }.
exclusion-empties = { $filling } would leave nothing for { $witness }
exclusion-repeats = { $filling } would put a digit twice in a house

# `$victims` is what a step removes, like "5 in r1c2 and r1c3".
finned-fish = In { $base }, { $digit } can only go in { $cover }, except for the { $count ->
    [one] fin
   *[other] fins
} in { $fins }. Either a fin (B) is { $digit }, or the fish (A) takes the { $digit }s of { $cover }. Both ways rule out { $victims }.
skyscraper = { $digit } has two places in { $one } and two in { $other }. The base, { $near } and { $far }, lies in { $joint } and has room for one { $digit } only. So one of the roofs, { $first } or { $last }, is { $digit }. That rules out { $victims }.
two-string-kite = { $digit } has two places in { $one } and two in { $other }. The strings meet in { $joint }, where { $near } and { $far } cannot both be { $digit }. So one of the loose ends, { $first } or { $last }, is { $digit }. That rules out { $victims }.
w-wing = { $first } and { $last } can each be only { $digit } or { $bridging }. If both were { $bridging }, { $house } would lose its last two places for it, { $near } and { $far }. So one of them is { $digit }. That rules out { $victims }.
remote-pair = { $path } can hold only { $digits }, and each sees the next, so the two digits take turns (A and B). The ends, { $first } and { $last }, hold one each. That rules out { $victims }.
hidden-rectangle = In { $row } and { $column }, { $locked } has no place but { $far }, { $sides }. If { $far } were { $other }, the other two would be { $locked } and { $near } would be { $other }. Those four digits could trade places for a second solution, so { $far } is not { $other }.
wxyz-wing = { $cells } have four digits between them. The digits { $others } fit only once each, since their places see each other. So { $places } is { $digit }. That rules out { $victims }.
sue-de-coq = Where { $line } crosses { $block }, { $core } (A) can hold { $digits }. Further along the line, { $line_cells } (B) can hold { $line_digits }, and in the box, { $block_cells } (C) can hold { $block_digits }. That is just enough digits for all these cells. So they use up { $line_used } in { $line }, and { $block_used } in { $block }.

colours-of-a-digit = Where { $digit } has two places in a house, give them different colours: A for { $a }, and B for { $b }. One colour is true throughout.
colours-in-two-pairs = Where { $digit } has two places in a house, give them different colours. Either A ({ $a }) or B ({ $b }) is true throughout, and either C ({ $c }) or D ({ $d }).
colours-of-medusa = Give different colours to the last two candidates of a cell, and to the last two places of a digit in a house. Either A ({ $a }) or B ({ $b }) is true throughout.
colours-clash = { $colours } But { $one } and { $other } cannot both be true, so all of A is false.
colours-empty-cell = { $colours } But A would leave nothing for { $cell }, so all of A is false.
colours-trap = { $colours } Both colours rule out { $victims }.
colours-bridge = { $colours } { $one } sees { $other }, so A and C are not both true, and B or D is. Both of those rule out { $victims }.
colours-squeeze = { $colours } But A sees both C (in { $one }) and D (in { $other }), so all of A is false.

als-set = { $name } is { $cells }, with { $digits }
als-sets = Each set has one digit to spare: if it loses one, it holds all the others. { $sets }.
als-xz = { $sets } Their places for { $links } see each other, so one set loses it and holds { $digits }. That rules out { $victims }.
als-xz-twice = { $sets } Their places for { $links } see each other, so each set loses one of those two and holds all the rest. That rules out { $victims }.
als-xy-wing = { $sets } C holds { $x }, which A then loses, or { $y }, which B then loses. So A or B holds { $digits }. That rules out { $victims }.
death-blossom = { $sets } The stem is { $stem }: { $cases }. So one of the sets holds { $digit }. That rules out { $victims }.
death-blossom-case = if it is { $digit }, { $name } loses that

chain = Either { $start }, or by the chain { $end }. Both ways rule out { $victims }.
chain-loop = The chain closes into a loop, so each of its weak links has one true end.
loop-link = Either { $one }, or { $other }. That rules out { $victims }.
loop-locks-set = The loop takes a digit from { $name }, so { $claim }, which rules out { $victims }.
chain-refuting = Supposing that { $first } shows that { $last }, so the supposition is false.
chain-rules-out = That rules out { $victims }.
chain-start = If { $claim },
chain-link = then { $claim } ({ $because })
because-last-candidate = its last candidate
because-cell-taken = the cell is taken
because-last-place = the last place for { $digit } in { $house }
because-last-places = the last places for { $digit } in { $house }
because-set-is-locked = { $name } is left with { $digits }
because-house-has-it = { $house } has its { $digit }

net-absurd = Supposing that { $assumption } shows both that { $first } and that { $second }. So { $conclusion }.
net-either = Whether or not { $claim }, { $conclusion }.
net-guardians = { $tridagon } Whichever it is, { $conclusion }.
net-cell = Whether { $cell } is { $digits }, { $conclusion }.
net-house = Whether the { $digit } of { $house } is in { $places }, { $conclusion }.
net-heading = If { $first }, then { $last }
net-heading-alone = If { $first }
net-suppose = Suppose that { $claim }.
net-follows = { $claim }, by { $sources } ({ $because })
net-as-before = { $claim }, as in [{ $line }]
net-by-step = { $claim }, by { $sources }, with { $technique }: { $why }

cells-make = { $cells } { $count ->
    [1] has to be
   *[other] have to make
} { $sum }
cage-whole = The cage of { $sum } { $count ->
    [1] is just
   *[other] lies in
} { $cells }.
cage-rest = The cage of { $sum } still needs { $left } from { $cells }.
few-ways = That can only be { $ways }.
many-ways = That leaves { $count } combinations.
candidates-do-not-allow = The candidates do not allow that.
cage-misplaced = With { $digit } in { $cell }, { $faults }.
cage-way-empties = the rest would be { $way }, but { $cell } cannot be { $digits }
cage-way-crowds = the rest would be { $way }, but of those digits { $cells } can take only { $digits }
cage-misplaced-anyway = With { $digit } in { $cell }, the other cells could not hold the rest of any combination.
cage-misplaced-likewise = The other removals go the same way.
cage-pointing = Every way to finish { $cage } uses { $digit }, so no cell that sees { $places } can hold it.
cage-with-ways = { $cage } ({ $ways })
innies = The digits of { $area } add up to { $whole }, and the cages that lie wholly there to { $cages }. So { $need }.
outies = The digits of { $area } add up to { $whole }, and the cages that reach in there to { $cages }. So { $need }.
difference = The digits of { $area } add up to { $whole }, and the cages that lie wholly there{ $count ->
    [0] { "" }
   *[other] , with { $others },
} to { $cages }. So { $need }.
cells-exceed = { $more } { $count ->
    [1] has to be
   *[other] have to make
} { $difference ->
    [0] as much as
   *[other] { $difference } more than
} { $less }
cage-split = That splits the cage of { $sum }, in whose rest { $need }.
lot-of-a-cell = { $cell } is { $digits }.
lot-alone = { $lots }{ lot-needs }
lots-combined = { $lots } These cells all see each other, so only ways that share no digit go together.{ lot-needs }
lot-needs = { $count ->
    [0] { "" }
   *[other] { " " }Every way uses { $digits }.
}
sum-has-no-way = { $before } The candidates that go are in none of the ways to make that.
with-what-is-placed = { $before } With what is placed, { $need }.
leftovers = Without { $inside } and with { $outside }, { $area } would be whole regions. So the cells taken and the cells added hold the same digits.

cell-is = { $cells } { $count ->
    [1] is
   *[other] are each
} { $digits }
cell-is-left = { $cells } { $left ->
    [0] can be nothing
    [1] must be { $digits }
   *[other] can only be { $digits }
}
clue-alone = { $rule } So { $left }.
clue-with-grounds = { $rule } As { $grounds }, { $left }.
clue-impossible = { $rule } { candidates-do-not-allow }
clue-pointing = { $rule } That takes a { $digit } in { $places }, so no cell that sees { $count ->
    [1] it
   *[other] them all
} can hold one.

trial = Supposing that { $cell } is { $digit } leads to a contradiction.
trial-suppose = Suppose { $effect }.
trial-removing = { $why } So { $effect }.
trial-empty-cell = Nothing is left for { $cell }.
trial-no-place = No place is left for { $digit } in { $house }.
trial-broken-clue = That does not fit { $clue }.
trial-wrong-sum = That does not add up in { $cage }.

## Levels and techniques, for someone new to them

meaning-of-beginner = The last place of a digit in a box is all that it takes.
meaning-of-gentle = It takes singles at most: a digit's last place, or a cell's last digit.
meaning-of-moderate = It takes locked candidates, pairs and triples at most.
meaning-of-tough = It takes patterns such as the X-Wing or the XY-Wing at most.
meaning-of-diabolical = It may take chains, but no forcing chain and no trial.
meaning-of-easy = It is enough to look for the last place of a digit in a box.
meaning-of-medium = It takes singles of every kind. A single is a digit's last place, or a cell's last digit.
meaning-of-hard = It takes pencil marks, for locked candidates, pairs or triples.
meaning-of-expert = It takes patterns such as the X-Wing, the XY-Wing or quads.
meaning-of-extreme = No common pattern is enough: it takes chains, uniqueness, or trials, which assume a digit until that leads to a contradiction.

meaning-of-last-cell-single = A row, column or box has one empty cell, which takes the digit that is missing.
meaning-of-hidden-single-in-a-box = A digit has just one place left in a box.
meaning-of-hidden-single-in-a-line = A digit has just one place left in a row or column.
meaning-of-naked-single = A cell has just one candidate left.
meaning-of-pointing = A digit's places in a box all lie in one line, so it leaves the rest of that line.
meaning-of-direct-pointing = { meaning-of-pointing }
meaning-of-claiming = A digit's places in a line all lie in one box, so it leaves the rest of that box.
meaning-of-direct-claiming = { meaning-of-claiming }
meaning-of-naked-pair = Two cells of a row, column or box hold only two digits, which leave its other cells.
meaning-of-naked-triple = Three cells of a row, column or box hold only three digits, which leave its other cells.
meaning-of-naked-quad = Four cells of a row, column or box hold only four digits, which leave its other cells.
meaning-of-hidden-pair = Two digits have only two places in a row, column or box, so nothing else fits there.
meaning-of-direct-hidden-pair = { meaning-of-hidden-pair }
meaning-of-hidden-triple = Three digits have only three places in a row, column or box, so nothing else fits there.
meaning-of-direct-hidden-triple = { meaning-of-hidden-triple }
meaning-of-hidden-quad = Four digits have only four places in a row, column or box, so nothing else fits there.
meaning-of-x-wing = A digit's places in two rows lie in two columns, or the reverse. It leaves the rest of those.
meaning-of-swordfish = A digit's places in three rows lie in three columns, or the reverse. It leaves the rest of those.
meaning-of-jellyfish = A digit's places in four rows lie in four columns, or the reverse. It leaves the rest of those.
meaning-of-skyscraper = A digit has two places in each of two parallel lines, and one of each lie side by side. So it is in one of the other two.
meaning-of-two-string-kite = A digit has two places in a row and two in a column, and one of each share a box. So it is in one of the other two.
meaning-of-empty-rectangle = A digit's places in a box form a cross, and it has two places in a line elsewhere. Either of those two rules out the same cell, one of them by way of the cross.
meaning-of-xy-wing = A cell with x and y sees a cell with x and z and a cell with y and z. So one of those two is z.
meaning-of-xyz-wing = A cell with x, y and z sees a cell with x and z and a cell with y and z. So one of the three is z.
meaning-of-w-wing = Two cells have only x and y, and one sees each of the last two places of an x. So one of the two cells is y.
meaning-of-unique-rectangle = Four cells in which two digits could trade places would give two solutions, so one of them holds something else.
meaning-of-unique-loop = A ring of cells in which two digits could trade places would give two solutions, so one of them holds something else.
meaning-of-bug = If every open cell had two candidates and every digit two places, there would be two solutions or none. So an extra candidate is true.
meaning-of-hidden-rectangle = In four cells that could trade two digits, one digit is tied to the row and the column of a corner. That corner cannot be the other digit.
meaning-of-remote-pair = Along a path of cells with the same two candidates, the digits take turns. A cell that sees both an odd and an even one holds neither.
meaning-of-finned-x-wing = An X-Wing but for a fin: one or two more places in one box. Only what also sees the fin goes.
meaning-of-finned-swordfish = A Swordfish but for some more places in one box, the fins. Only what also sees the fins goes.
meaning-of-finned-jellyfish = A Jellyfish but for some more places in one box, the fins. Only what also sees the fins goes.
meaning-of-sashimi-x-wing = A finned X-Wing that lacks the corner beside its fin.
meaning-of-sashimi-swordfish = A finned Swordfish in which a line has only one place besides its fins.
meaning-of-sashimi-jellyfish = A finned Jellyfish in which a line has only one place besides its fins.
meaning-of-simple-colouring = The two places of a digit in a house get different colours, and so on from there. One colour is true, so a cell that sees both loses the digit, and a colour that sees itself is false.
meaning-of-multi-colouring = Two colourings of one digit, where a colour of one sees a colour of the other. One of their opposites is true.
meaning-of-3d-medusa = Colouring that also passes through cells with two candidates, and so from digit to digit. One colour is true.
meaning-of-wxyz-wing = Four cells have four digits between them, and only z could come twice. So one of them is z.
meaning-of-sue-de-coq = Cells where a line crosses a box share their digits with cells of the line and cells of the box, so that none is to spare.
meaning-of-als-xz = An almost locked set is some cells of a house with one digit to spare. If two of them cannot both hold x, one of them holds z.
meaning-of-als-xy-wing = An XY-Wing of almost locked sets, which are cells of a house with one digit to spare. One of the two outer sets holds z.
meaning-of-als-chain = An XY-chain of almost locked sets, which are cells of a house with one digit to spare. One of the sets at its ends holds z.
meaning-of-death-blossom = Each candidate of one cell would take the spare digit from a set of cells, which then holds z.
meaning-of-grouped-x-chain = A chain on one digit, in which two or three places in one line and box count as one.
meaning-of-grouped-aic = An alternating inference chain in which two or three places in one line and box count as one.
meaning-of-grouped-loop = A chain with groups of places closes into a ring, so each of its weak links has a true end.
meaning-of-aic-with-als = A chain that passes through almost locked sets, which are cells of a house with one digit to spare.
meaning-of-tridagon = Diagonals in four boxes, one slanting against the others, cannot be filled from three digits. So one of their other candidates, the guardians, is true.
meaning-of-tridagon-forcing-chains = One guardian of a tridagon is true, and chains from all of them agree.
meaning-of-x-chain = A chain of if and then on one digit, which shows that one of its two ends is true.
meaning-of-xy-chain = A chain of if and then through cells with two candidates, which shows that one of its two ends is true.
meaning-of-aic = An alternating inference chain: false makes true and true makes false in turn, so one of its two ends is true.
meaning-of-x-cycle = A chain on one digit closes into a ring, so each of its weak links has a true end.
meaning-of-xy-cycle = A chain through cells with two candidates closes into a ring, so each of its weak links has a true end.
meaning-of-continuous-loop = A chain closes into a ring, so each of its weak links has a true end.
meaning-of-discontinuous-loop = A chain leads from a claim to its opposite, so the opposite is true.
meaning-of-aligned-pair-exclusion = Every way to fill two cells with a certain candidate would leave nothing for another cell.
meaning-of-aligned-triple-exclusion = Every way to fill three cells with a certain candidate would leave nothing for another cell.
meaning-of-nishio = A claim leads to a contradiction within one digit.
meaning-of-cell-forcing-chains = Chains from all the candidates of a cell agree.
meaning-of-region-forcing-chains = Chains from all the places of a digit in a row, column or box agree.
meaning-of-dynamic-chains = Forcing chains in which what has been ruled out adds up, so that a line may rest on several others.
meaning-of-dynamic-chains-plus = Dynamic chains that also use simple patterns, such as pairs, on the way.
meaning-of-nested-chains = Forcing chains with lines that need chains of their own.
meaning-of-guess = No allowed technique applies, so a digit is taken from the solution.
meaning-of-last-cell-single-in-a-cage = A cage has one empty cell, and the sum gives its digit.
meaning-of-cage-combinations = A candidate goes if no way to make its cage's sum has it.
meaning-of-innie-or-outie = Comparing the total of a row, column or box with its cages gives one cell inside or outside it.
meaning-of-cage-pointing = A digit that a cage needs leaves the cells that see all its places there.
meaning-of-law-of-leftovers = Where some lines are nearly whole regions, the cells that stick out hold the digits of those that are missing.
meaning-of-innies-and-outies = Comparing the total of some rows, columns or a box with their cages gives the sum of up to three open cells.
meaning-of-innie-or-outie-quad = Comparing the total of some rows, columns or a box with their cages gives the sum of four open cells.
meaning-of-innie-outie-difference = Comparing the total of some rows, columns or boxes with their cages tells how much some cells inside exceed some outside.
meaning-of-split-cage = Innies or outies give the sum of one part of a cage, and so of the other part.
meaning-of-hidden-cage = Innies or outies that all see each other work like a cage.
meaning-of-combined-cages = Two cages whose cells all see each other, or a cage and a cell, have to be filled with different digits.
meaning-of-rule-elimination = A mark such as a thermometer or a dot rules a candidate out, alone or with the digits that are placed.
meaning-of-rule-combinations = A candidate goes if no way to fill a mark, such as a line or an arrow, has it.
meaning-of-rule-pointing = A digit that a mark needs in some of its cells leaves the cells that see all of those.
meaning-of-trial = Simple steps lead from a candidate to a contradiction, so it is false.

## The app: the frame round the screens

# The four tabs are verbs. On a phone they have room for about 30 letters together. The last three are links beside a puzzle too.
app-screen-make = Make
app-screen-rate = Rate
app-screen-play = Play
app-screen-explain = Explain
# The title of the browser's tab. "ninefold" is the name of the app.
app-title-make = Make Sudoku · ninefold
app-title-rate = Rate Sudoku · ninefold
app-title-play = Play Sudoku · ninefold
app-title-explain = Explain Sudoku · ninefold
app-screens = Screens
app-own-language = Language of the app
app-new-version = A new version is ready.
app-reload = Reload
app-works-offline = This app now works without a network.
app-not-offline-yet = The app is not stored for use without a network yet. It keeps trying.
app-storage-full = The browser's storage is full, so your latest work lasts only while the tab is open. Deleting old games makes room for it.
app-storage-forbidden = This browser does not let the page store anything, so your work lasts only while the tab is open.
app-bad-link = This link cannot be opened
app-bad-link-why = It is damaged, or it comes from a newer version of ninefold.
app-start-afresh = Start afresh

## The app: undoing

app-last-change = The last change
# Little room on a phone: about 10 letters each.
app-undo = Undo
app-redo = Redo
app-undone = Undone.
app-forget = Forget for good
app-dismiss = Dismiss
app-work-undone = Some work was undone.
app-work-replaced-by-link = The link has taken the place of your work.
app-work-of-another-tab = Your work in another tab is put aside.

## The app: work that takes time, and what goes wrong

# Each says what the app is busy with, and gets "…" after it.
app-busy-working = Working
app-busy-loading = Loading
app-busy-reading = Reading
app-busy-making-file = Making the file
app-busy-making-pages = Making the pages
app-busy-rating = Rating
app-busy-solving = Solving
app-busy-finding-se = Finding the SE rating
app-busy-getting-puzzle = Getting the puzzle
app-busy-opening-game = Opening the game
app-busy-finding-hint = Looking for a hint
app-busy-finding-steps = Finding the steps
# A web page.
app-busy-making-page = Making the page
app-count-puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
app-count-guesses = { $count ->
    [one] { $count } guess
   *[other] { $count } guesses
}
app-count-tries = { $count ->
    [one] { $count } try
   *[other] { $count } tries
}
app-progress-puzzles = { $total ->
    [one] { $count } of { $total } puzzle
   *[other] { $count } of { $total } puzzles
}
app-progress-pages = { $total ->
    [one] { $count } of { $total } page
   *[other] { $count } of { $total } pages
}
app-progress-cells = { $count } of { $total } cells
app-progress-guesses = { $count } of { $total } guesses
app-cancel = Cancel
app-cancelled = Cancelled.
app-try-again = Try again
# After a pause or a stop.
app-go-on = Go on
app-not-loaded = A part of the app could not be loaded; check the connection, and try again.
app-stopped-by-browser = The browser has stopped this work.
app-out-of-memory = This needs more memory than the tab has; ask for less at once, or use the command line.
app-crash = This is a fault of ninefold, and not of what you gave it; please report it with these words: { $details }
app-file-too-large = { $name } is too large for a tab, which takes up to { $megabytes } MB; split it, or use the command line.

## The app: parts of several screens

# A verb. It is a link beside a puzzle, with little room.
app-print = Print
# A verb.
app-start = Start
app-another-puzzle = Another puzzle
# It unfolds further options.
app-more = More
app-remove = Remove
app-remove-named = Remove { $name }
app-copy-link = Copy link
app-copied = Copied.
app-copied-from-disk = Copied, but the link leads to your own disk.
app-copy-by-hand = Copy the address from the top of the browser.
app-not-a-count = This takes a whole number, like 6.
# The two ends of a range of numbers. $label is that of the range, like "Minutes to solve".
app-from = from
app-to = to
app-range-from = { $label } from
app-range-to = { $label } to
# The option that leaves a setting at its default.
app-usual = Usual
app-measure-stars = Stars
app-measure-level = Level
app-measure-minutes = Minutes
# SE is Sudoku Explainer, a program.
app-measure-se = SE rating
# A measure of how hard a puzzle is, and not a player's points.
app-measure-score = Score

## The app: choosing a kind of puzzle

app-size = Size
app-difficulty = Difficulty
app-level-any = Any level
app-level-easy = Level easy
app-level-medium = Level medium
app-level-hard = Level hard
app-level-expert = Level expert
app-level-extreme = Level extreme
app-extra-rules = Extra rules
app-more-rules = More rules
app-more-rules-about = Thermo, arrow, kropki, samurai and others
app-rules-combine = Any of these combine

## The app: bringing puzzles in

app-paste-puzzle = Paste a puzzle
app-paste-example = 81 cells in a line or a grid, a link, or the id under a printed puzzle
app-open-file = Open a file
# It follows the button "Open a file".
app-or-drop-file = or drop or paste one here. It stays on your device.
app-drop-one-file = Drop one file at a time.
app-take-photo = Take a photo
app-photo-reading = What was read from the picture
app-photo-straightened = The grid in the picture, straightened
app-photo-grid = Grid { $number }
app-photo-no-grid = No classic 9×9 grid was found. Show all of it, sharp and evenly lit.
app-photo-other-rules = This grid has cages, regions or other signs of more rules. Only a classic puzzle is read from a picture.
app-photo-check = { $count ->
    [one] Check the marked cell
   *[other] Check the { $count } marked cells
}
app-photo-all-right = All correct
app-photo-compare = Compare it with the picture.
# A switch: the digit in this cell was filled in by the player, and is no given.
app-photo-my-entry = My own digit
app-photo-untold-entries = All printed digits count as givens. If some are your own, mark them.
app-photo-correct-first = { $name } is not read for sure. Open it under Rate, correct it, and print from there.
app-photo-unread-writing = Pencil marks and unclear entries were not read.
# $name is that of the file from which the puzzles come.
app-from-file = From { $name }
# It stands in for the name of a file.
app-pasted-text = Pasted text
app-text-changed = The text has changed.
app-file-put-aside = { $name } is put aside.
app-open-this = { $screen ->
    [explain] Explain this puzzle
   *[play] Play this puzzle
}
app-open-named = { $screen ->
    [explain] Explain { $name }
   *[play] Play { $name }
}
app-open-line = { $screen ->
    [explain] Explain the puzzle of line { $line }
   *[play] Play the puzzle of line { $line }
}
# There are more than ten. "Rate" is the tab.
app-more-in-rate = There are { $count } puzzles. Rate lists them all.

## The app: the board

app-board = The board
app-digits = Digits
app-zoom = Zoom
# A screen reader says those that are true of a cell, with commas between them.
app-cell-place = Row { $row }, column { $column }
app-cell-empty = empty
app-cell-given = { $symbol }, given
# A noun: the pencil marks.
app-cell-marks = marks { $marks }
app-cell-wrong = wrong
app-cell-undecided = undecided
app-cell-shaded = shaded
app-cell-cage = { $count ->
    [one] cage in { $count } cell from { $first }
   *[other] cage in { $count } cells from { $first }
}
app-cell-cage-with-sum = { $count ->
    [one] cage of { $sum } in { $count } cell from { $first }
   *[other] cage of { $sum } in { $count } cells from { $first }
}

## The app, Make: the preview and the downloads

app-make-heading = Make and print Sudoku puzzles
app-the-pages = The pages
app-options = Options
app-strange-keys = This part of the link means nothing here: { $keys }
app-choose-named = Choose { $name }
app-the-cover = The cover
app-page-picture = { $count ->
    [one] Page { $page } of { $pages }, for { $count } puzzle
   *[other] Page { $page } of { $pages }, for { $count } puzzles
}
# $page is a box to type in. Little room on a phone.
app-page-of = Page { $page } of { $pages }
app-previous-page = Previous page
app-next-page = Next page
# A noun.
app-file = File
# These three head parts of the form too.
app-part-main = Puzzles
app-part-solutions = Solutions
app-part-cover = Cover
app-download-main = Download PDF
app-download-solutions = Download solutions
app-download-cover = Download cover
app-picture-of-each = A picture of each puzzle:
# A picture without labels.
app-grid-alone = Grid alone
app-link-gives-pages = { $names ->
    [yes] The link gives these same pages, with the solutions and the pupils' names.
   *[no] The link gives these same pages, with the solutions.
}
app-link-gives-pages-with-files = { $names ->
    [yes] The link gives these same pages to someone who has your files too, with the solutions and the pupils' names.
   *[no] The link gives these same pages to someone who has your files too, with the solutions.
}
# "Play" is the tab.
app-link-to-play = For a link to play a puzzle, open its id under Play.
app-pass-pages-on = To pass these pages on, save the book file.

## The app, Make: the puzzles

app-section = Section { $number }
app-section-removed = Section { $number } is removed.
app-move-up = Move up
app-add-section = Add a section of other puzzles
# The word or number from which the puzzles are made.
app-seed = Seed
app-seed-help = Any word or number. The same seed gives the same puzzles for ever.
app-seed-was = The seed was { $seed }.
app-new-puzzles = New puzzles
app-section-title = Title of the section
app-section-title-usual = Named after its puzzles
app-technique = Technique to practise
app-no-technique = None
app-minutes-to-solve = Minutes to solve
app-earlier-technique = The technique and the minutes of an earlier release
app-classic-only = Techniques and minutes are for the classic 9 × 9.
app-classic-options-removed = The options for the classic 9 × 9 are removed.
# How many puzzles, and all of those in a file.
app-how-many = How many
app-all = All
# It follows "More".
app-more-about = for these puzzles
app-grades = Several grades
app-symmetry = Symmetry
app-symmetry-none = None
# By a half turn.
app-symmetry-rotate = Rotate
# By a quarter turn.
app-symmetry-quarter = Quarter
# Left mirrors right.
app-symmetry-mirror = Mirror
# Top mirrors bottom.
app-symmetry-flip = Flip
# Both of the last two.
app-symmetry-mirrors = Mirrors
app-symmetry-diagonal = Diagonal
app-symmetry-antidiagonal = Antidiagonal
app-symmetry-diagonals = Diagonals
# The digits that are given.
app-clues = Clues
# A number follows.
app-start-at = Start at puzzle
app-pattern = Pattern of clues
# 81 characters, each an "x" or a full stop.
app-pattern-example = 81 of x and .
app-spread = Spread the clue counts evenly
app-own-puzzles = Puzzles of your own
# $start is the first of its cells.
app-typed-puzzle = The puzzle { $start }…
app-options-replaced-by-file = The file has taken the place of the options.
# "Their" and "these" are the puzzles of one section.
app-section-seed = Their own seed
app-section-heading = Their own heading
app-section-symbols = Their own symbols
app-section-per-page = These to a page
app-section-pencil-marks = Pencil marks in these
app-as-the-rest = As the rest

## The app, Make: the pages and their look

app-pages = Pages
app-paper = Paper
# Two American sizes of paper.
app-paper-letter = Letter
app-paper-legal = Legal
app-inches = { $width } × { $height } inches
app-per-page = Puzzles to a page
app-automatic = Automatic
# That of the printed pages.
app-language = Language
app-solutions-back = At the end
app-solutions-separate = In their own file
app-solutions-none = None
app-heading = Heading
app-heading-example = Class 4B
# A noun.
app-look = Look
app-look-about = Style, symbols, labels, QR codes, fonts
app-style = Style
app-style-modern = Modern
app-style-classic = Classic
app-style-large-print = Large print
app-style-children = Children
app-symbols = Symbols
# These four are typed into a field, so each is one word, and they all differ. With "digits", A follows 9. With "numbers", 10 does.
app-symbols-digits = digits
app-symbols-numbers = numbers
app-symbols-letters = letters
app-symbols-shapes = shapes
# It has to name the last three as they are typed.
app-help-with-symbols = Or numbers, letters, shapes, or a word
app-cut-and-stick = Tiles to cut and stick
app-symbol-pictures = Pictures as symbols
app-symbol-pictures-help = As many as a row has cells: four for a 4×4.
app-pencil-marks = Pencil marks
# The puzzles that are quickest to solve.
app-quickest-first = Quickest first
app-earlier-order = In the order of an earlier release
app-print-ids = Print each id
# A label is the line of text at a printed puzzle.
app-in-each-label = In each label
app-target-time = Target time
# It labels a choice between the next two.
app-pace = Minutes are those of
app-pace-practised = A practised player
app-pace-casual = A casual player
app-qr-opens = A QR code opens
app-no-qr = No QR code
app-qr-this-app = This app
app-qr-website = This app on a website
app-qr-address = Address of the app
app-qr-address-help = The website where your school or you have put it. Pupils' phones have to be able to reach it.
app-other-paper = Paper of another size
app-fonts = Fonts
app-fonts-help = For scripts other than Latin, Greek and Cyrillic.
app-heading-font = Font for headings
app-digit-font = Font for digits

## The app, Make: a class set

app-class-set = A class set
app-class-set-about = Different puzzles for each pupil, with an answer key
# How many there are.
app-pupils = Pupils
app-names = Or their names, one on each line
app-names-help = The address of this page will have the names in it.
app-one-pupil = That is one pupil. Put each name on a line of its own.
app-by-group = Other puzzles for each group
app-by-group-help = Each group has a section above. No sheet shows its group or its grade.
app-groups-ended = The groups were removed.
app-for-group = For the group
app-all-pupils = All pupils
app-open-names = Open a list of names
# It stands in for the name of a file.
app-pasted-names = names
app-names-changed = The names have changed.
app-names-replaced = The names are replaced.

## The app, Make: a book

app-book = A book
app-book-about = Title, cover, print on demand
app-book-title = Title
app-book-title-help = With a title it is a book, with a title page and contents.
app-subtitle = Subtitle
app-author = Author
app-explain-rules = Explain the rules
app-hints = Hints before the solutions
app-teach = Teach each technique before its lessons
app-dividers = A divider before each section
app-solutions-per-page = Solutions to a page
app-replace = Replace these puzzles
app-replace-help = By their printed numbers. The rest stay as they are.
app-printer = Printer
app-no-printer = None
app-spine = Width of the spine
app-spine-help = From the printer’s template. IngramSpark needs it.
app-design = Design
app-design-bold = Bold
app-design-mosaic = Mosaic
app-design-label = Label
app-markdown-help = Markdown: # a heading, *emphasis*, **bold**, - a list. A grid goes between the lines ```sudoku and ```.
app-add-picture = Add a picture
app-report = Report
app-download-list = List of pages (CSV)
app-daily = A puzzle a day
app-daily-about = a schedule, a block for the page, a website
app-make-daily = Make a daily series
app-daily-started = The sections and the seed were replaced by those of a daily series.
app-daily-ended = The daily series was put aside.
app-daily-help = Each section above has its weekdays. Save the book file, and keep it secret: it gives all later puzzles.
app-daily-from = Make the days from
app-daily-days = How many days
app-first-day = The series starts on
app-first-number = With the number
app-since = In the schedule from
app-weekdays = Weekdays
app-yesterday = Yesterday’s solution
app-yesterday-beside = Beside the puzzle
app-yesterday-below = Below the puzzle
app-yesterday-none = Nowhere
app-make-block = A block for a paper’s page
app-block-width = Width
app-thin-lines = Thin lines
app-thick-lines = Thick lines
app-download-site = Website (ZIP)
app-site-help = The website has a file for each day. Upload each on its day, and nothing is out early.
app-cage-table = Table of cage combinations, for killers
app-keep-order = Do not group by difficulty
app-print-on-demand = Print on demand
# The sort of paper.
app-stock = Paper stock
app-stock-white = White
app-stock-cream = Cream
# A choice of files follows.
app-keep-out = Keep out the puzzles of
app-keep-out-help = The book files of earlier volumes, or lists of puzzles.
app-make-cover = Make a cover
app-colour = Colour
# Only the English names of colours are understood, so "teal" stays.
app-colour-example = teal, or #1d4e89
app-blurb = Text for the back
app-picture = Picture
app-picture-help = A JPEG or PNG of 300 dpi or more.
# "It" is the picture, in both.
app-picture-only = It has its own lettering
app-picture-wraps = It wraps round the back
app-copyright = Copyright
app-add-copyright = Add a copyright page
app-holder = Holder
app-holder-usual = The author
app-year = Year
app-copyright-text = More for that page
app-add-own-page = Add a page of your own
app-own-page = Your page { $number }
app-own-page-removed = Your page { $number } is removed.
app-preface = Preface
# "Its" is the page's.
app-own-page-title = Its title
app-own-page-text = Its text
app-own-page-place = Its place
# Before the puzzles.
app-place-front = Front
# After the solutions.
app-place-back = Back
# A choice of a file follows.
app-own-page-file = More text from

## The app, Make: files

app-your-files = Your files
app-your-files-help = This browser remembers the form and its files. To keep them for good, save a book file, which the command line takes too. Nothing leaves your device.
app-still-needed = Still needed: { $names }
app-save-book = Save book file
app-open-book = Open book file
# "It" is the book file.
app-add-named-files = Add files that it names
app-new-worksheet = New worksheet
app-worksheet-is-new = This is a new worksheet.
app-pdf-not-opened = A PDF cannot be opened again; choose the .toml file that “{ app-save-book }” gave you.
app-choose-file = Choose a file
app-file-opened = { $name } is open.
app-file-removed = { $name } is removed.
app-file-replaced = { $name } is replaced.
app-earlier-file-replaced = The earlier { $name } is replaced.

## The app, Rate: one puzzle

app-rate-heading = How hard is it?
app-paste-puzzles = Paste one puzzle or many
app-the-grid = The grid
# A button that leaves a cell blank.
app-blank-cell = Blank cell
app-empty-grid = Start an empty grid
app-grid-cleared = The grid is cleared.
app-grid-put-aside = Your grid is put aside.
app-type-it = Or type it in
app-type-it-help = Each digit moves on to the next cell. Space or 0 leaves a cell blank.
app-the-verdict = The verdict
app-verdict-unique = One solution
app-verdict-multiple = Several solutions
app-verdict-unsolvable = No solution
app-verdict-invalid = Breaks the rules
app-grade-with-se = { $grade }, SE { $rating }
app-not-proper = A proper puzzle has exactly one solution.
app-open-cells-marked = The marked cells are still open, and need not be where the slip is.
app-wrong-cells-marked = Those cells are marked on the board.
app-proper = { $count ->
    [one] It is a proper puzzle: with its { $count } clue, there is exactly one way to fill the grid.
   *[other] It is a proper puzzle: with its { $count } clues, there is exactly one way to fill the grid.
}
# More than five stars.
app-over-five = Over 5
app-over-five-meaning = It takes forcing chains or trials, which come close to guessing.
app-time = Time
# It stands in place of a number of minutes.
app-hours = Hours
app-hours-meaning = It is far beyond the puzzles on which players have been timed.
app-minutes-meaning = About how long a practised player needs. A casual one needs about { $minutes }.
app-se-meaning = Sudoku Explainer's scale runs from 1 to about 12, and goes by the hardest step.
app-hardest-step = Here that is { $technique }.
app-score-meaning = The work for a solver that only fills in last digits and last places, and otherwise guesses. It says more about computers than about people.
app-measures-classic-only = Minutes and SE ratings are for the classic 9 × 9.

## The app, Rate: many puzzles

app-your-puzzles = Your puzzles
app-back-to-puzzles = Back to Your puzzles
app-back-to-file = Back to { $name }
app-errors = Errors
# In the next four, $count is at least 2.
app-unreadable = { $count } records cannot be read:
app-unreadable-first = { $count } records cannot be read, of which these are the first { $shown }:
app-listed = { $count } puzzles.
app-listed-and-rated = { $count } puzzles, all rated.
# In the next three, $count is a number of puzzles.
app-improper = { $count } without exactly one solution.
app-stopped-after = Stopped after { $count }.
app-download-csv-so-far = Download CSV of { $count }
app-download-csv = Download CSV
# It ends the name of a file, as in puzzles-rated.csv.
app-rated-file = rated
# It labels a choice of a measure.
app-histogram-of = Histogram of
app-the-histogram = The histogram
# No puzzle.
app-histogram-empty = None has this measure.
app-the-puzzles = The puzzles
# The heads of a table's columns have room for about 7 letters. The line is that of a file.
app-column-line = Line
app-column-name = Puzzle
app-column-clues = Clues
app-column-stars = Stars
app-column-level = Level
app-column-minutes = Minutes
app-column-se = SE
app-column-score = Score
# A screen reader says it of the column with the links Play, Explain and Print.
app-go-on-to = Go on to

## The app, Play: choosing a game

app-today = Today’s puzzle
app-today-about = The same for everybody. Monday’s is quick, and Sunday’s takes a pot of tea.
app-play-today = Play today’s
app-new-puzzle = A new puzzle
# A puzzle.
app-one-you-have = One that you have
app-choose-another = Choose another puzzle
app-delete-and-restart = Delete that game and start afresh
app-your-games = Your games
app-your-games-help = They are kept in this browser, which may clear them if you stay away. A file keeps them for good.
app-saved-game = A saved game
# The state of a game in the list.
app-game-to-go = { $count ->
    [0] full, with a mistake
    [one] { $count } cell to go
   *[other] { $count } cells to go
}
app-game-solved = solved in { $time }
app-delete = Delete
app-delete-named = Delete { $title }
app-game-deleted = “{ $title }” is deleted.
# Two verbs.
app-export = Export
app-import = Import
# The name of a file.
app-games-file = ninefold games
app-games-too-new = { $name } needs a newer ninefold.
app-games-damaged = { $name } is no whole file of games; choose the one that “{ app-export }” gave you.
app-games-imported = { $count ->
    [one] { $count } game imported.
   *[other] { $count } games imported.
}
app-games-known = { $count ->
    [one] This browser had { $count } game of them already.
   *[other] This browser had { $count } games of them already.
}

## The app, Play: a game

# Like "Gentle Sudoku" or "Hard 6×6 Killer". $level comes from print-level-of-a-kind.
app-game-title = { $level } { $kind }
app-classic-kind = Sudoku
app-time-played = Time played
app-pause = Pause
# Four buttons share a row on a phone: about 10 letters each, and 20 for the second. Pencil switches to pencil marks.
app-pencil = Pencil
app-all-pencil-marks = All pencil marks
app-erase = Erase
# A verb: look for mistakes.
app-check = Check
app-hint = Hint
app-solved = { $hints ->
    [0] Solved in { $time }, with no hint
    [one] Solved in { $time }, with { $hints } hint
   *[other] Solved in { $time }, with { $hints } hints
}
app-letters-for-numbers = A stands for 10, B for 11, and so on.
app-other-games = Other games
app-start-over = Start over
app-link-gives-puzzle = The link gives this puzzle, without your moves.
app-pass-puzzle-on = For others to play, the app has to be on a website.
# Each argument is the picture of a key.
app-keys = Arrows move, a digit enters itself, and with { $shift } it is a pencil mark. { $p } pencil, { $m } all marks, { $u } undo, { $r } redo, { $h } hint, { $k } check, { $s } pause.
app-shift-key = Shift
app-letters-are-digits = A letter that is a digit here enters that digit.
app-help = Help
app-no-mistakes = No mistakes so far.
app-which-technique = Which technique?
app-show-step = Show the step
# The app takes the step.
app-do-it = Do it
# The mistakes.
app-take-back = Take back
app-add-marks = Add the missing marks
# A verb.
app-close = Close
# It lists every step that applies.
app-all-steps = All steps
app-explain-from-here = Explain from here
app-known-techniques = Techniques that I know
app-known-techniques-about = Hints keep to these, and to singles
# It leads from a step to a puzzle that needs the same technique.
app-practise = Practise this
app-lesson-title = Lesson: { $technique }
app-lesson-about = The easier steps are done, and it takes this technique to go on.
app-another-lesson = Another lesson

## The app, Explain

app-explain-heading = See it solved, step by step
app-examples = Or take an example
# Four puzzles.
app-example-gentle = A gentle one
app-example-x-wing = An X-Wing
app-example-chains = Chains
app-example-killer = A killer
app-step-by-step = Sudoku, step by step
app-mend = Mend the puzzle first
app-mend-help = Only a puzzle with exactly one solution has steps. Choose a cell to change it, and then press { app-screen-explain }.
# It chooses the shortest solution over the one with the easiest steps.
app-few-steps = Few steps, not gentle ones
# A web page.
app-save-page = Save as a page
