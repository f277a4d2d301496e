//! Every word that is printed, in English, Spanish, Slovak, German and French.

macro_rules! words {
    ($($word:ident $row:expr,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Word {
            $($word,)*
        }

        impl Word {
            pub fn in_all_languages(self) -> [&'static str; 5] {
                match self { $(Word::$word => $row,)* }
            }
        }
    };
}

// `{}` stands for the symbols.
words! {
    Puzzle     ["Puzzle", "Sudoku", "Úloha", "Rätsel", "Grille"],
    Puzzles    ["Puzzles", "Sudokus", "Úlohy", "Rätsel", "Grilles"],
    Untitled   ["Sudoku", "Sudoku", "Úloha", "Sudoku", "Grille"],
    Solution   ["Solution", "Solución", "Riešenie", "Lösung", "Solution"],
    Solutions  ["Solutions", "Soluciones", "Riešenia", "Lösungen", "Solutions"],
    Yesterday  ["Yesterday’s solution", "Solución de ayer", "Včerajšie riešenie", "Lösung von gestern", "Solution d’hier"],
    AnswerKey  ["Answer key", "Solucionario", "Správne riešenia", "Lösungsblatt", "Corrigé"],
    OnPage     ["on page", "en la página", "na strane", "auf Seite", "page"],
    Page       ["page", "página", "strana", "Seite", "page"],
    Contents   ["Contents", "Índice", "Obsah", "Inhalt", "Sommaire"],
    Score      ["Score", "Puntuación", "Skóre", "Wert", "Score"],
    Target     ["Target", "Objetivo", "Cieľ", "Zielzeit", "Objectif"],
    Name       ["Name:", "Nombre:", "Meno:", "Name:", "Nom\u{a0}:"],
    Date       ["Date:", "Fecha:", "Dátum:", "Datum:", "Date\u{a0}:"],
    Sheet      ["Sheet", "Hoja", "Hárok", "Blatt", "Feuille"],
    LargePrint ["Large print", "Letra grande", "Veľké písmo", "Großdruck", "Gros caractères"],
    WithSolutions ["with solutions", "con soluciones", "s riešeniami", "mit Lösungen", "avec solutions"],
    Rights     ["All rights reserved.", "Todos los derechos reservados.", "Všetky práva vyhradené.", "Alle Rechte vorbehalten.", "Tous droits réservés."],
    HowToPlay  ["How to play", "Cómo se juega", "Ako sa hrá", "So wird gespielt", "Comment jouer"],
    Example    ["An example", "Un ejemplo", "Príklad", "Ein Beispiel", "Un exemple"],
    TheDigits  ["the digits {}", "las cifras {}", "číslice {}", "die Ziffern {}", "les chiffres {}"],
    EachShape  ["each shape", "cada figura", "každý tvar", "jede Form", "chaque forme"],
    FillBoxes [
        "Put {} once in each row, column and box.",
        "Pon {} una vez en cada fila, columna y caja.",
        "Doplň {} raz do každého riadka, stĺpca a\u{a0}bloku.",
        "Setze {} einmal in jede Zeile, jede Spalte und jeden Block.",
        "Place {} une fois par ligne, colonne et bloc.",
    ],
    FillRegions [
        "Put {} once in each row, column and region.",
        "Pon {} una vez en cada fila, columna y región.",
        "Doplň {} raz do každého riadka, stĺpca a\u{a0}oblasti.",
        "Setze {} einmal in jede Zeile, Spalte und Region.",
        "Place {} une fois par ligne, colonne et région.",
    ],
    RuleX [
        "Nothing repeats on a diagonal.",
        "Nada se repite en una diagonal.",
        "Na uhlopriečke sa nič neopakuje.",
        "Auf einer Diagonale wiederholt sich nichts.",
        "Rien ne se répète sur une diagonale.",
    ],
    RuleWindoku [
        "Nothing repeats in a shaded window.",
        "Nada se repite en una ventana gris.",
        "V sivom okne sa nič neopakuje.",
        "In einem grauen Fenster wiederholt sich nichts.",
        "Rien ne se répète dans une fenêtre grise.",
    ],
    RuleKiller [
        "Each cage adds up to its number, with no repeats.",
        "Cada jaula suma su número, sin repetir cifras.",
        "Číslo je súčet klietky a\u{a0}číslice sa v\u{a0}nej neopakujú.",
        "Jeder Käfig ergibt seine Summe, ohne Wiederholung.",
        "Chaque cage totalise son nombre, sans répétition.",
    ],
    OneSolution [
        "The boxes have thick borders. Every puzzle has exactly one solution, and logic leads you to it.",
        "Las cajas tienen el borde grueso. Cada sudoku tiene una sola solución, y la lógica te lleva a ella.",
        "Bloky majú hrubý okraj. Každá úloha má práve jedno riešenie a\u{a0}dovedie ťa k nemu logika.",
        "Die Blöcke sind dick umrandet. Jedes Rätsel hat genau eine Lösung, und Logik führt dich zu ihr.",
        "Les blocs ont une bordure épaisse. Chaque grille a une seule solution, et la logique t’y conduit.",
    ],
    Reasoning [
        "The two circled cells hold the same symbol. It cannot come again in the grey row or the grey column. The box with the question mark needs it too, and has only one empty cell outside the grey. So it goes in place of the question mark.",
        "Las dos casillas con un círculo tienen el mismo símbolo. No puede repetirse en la fila gris ni en la columna gris. La caja con el signo de interrogación también lo necesita, y solo tiene una casilla vacía fuera del gris. Así que va en lugar de ese signo.",
        "V\u{a0}oboch krúžkoch je ten istý znak. V\u{a0}sivom riadku ani v\u{a0}sivom stĺpci sa nesmie zopakovať. Blok s\u{a0}otáznikom ho potrebuje tiež a\u{a0}mimo sivej má jediné prázdne políčko. Patrí teda na miesto otáznika.",
        "In beiden Kreisen steht dasselbe Zeichen. In der grauen Zeile und der grauen Spalte darf es nicht noch einmal vorkommen. Der Block mit dem Fragezeichen braucht es auch und hat außerhalb des Graus nur ein leeres Feld. Also gehört es an die Stelle des Fragezeichens.",
        "Les deux cases entourées portent le même symbole. Il ne peut revenir ni dans la ligne grise ni dans la colonne grise. Le bloc du point d’interrogation en a besoin aussi, et n’a qu’une case vide hors du gris. Il va donc à la place du point d’interrogation.",
    ],
}

/// They agree with [`Word::Puzzle`], which is feminine in Slovak and French.
pub(crate) const LEVEL_OF_ONE: [[&str; 5]; 5] = [
    ["Easy", "Fácil", "Ľahká", "Leicht", "Facile"],
    ["Medium", "Medio", "Stredná", "Mittel", "Moyenne"],
    ["Hard", "Difícil", "Ťažká", "Schwer", "Difficile"],
    ["Expert", "Experto", "Expertná", "Experte", "Experte"],
    ["Extreme", "Extremo", "Extrémna", "Extrem", "Extrême"],
];

/// They agree with [`Word::Puzzles`].
pub(crate) const LEVEL_OF_SEVERAL: [[&str; 5]; 5] = [
    ["Easy", "Fáciles", "Ľahké", "Leicht", "Faciles"],
    ["Medium", "Medios", "Stredné", "Mittel", "Moyennes"],
    ["Hard", "Difíciles", "Ťažké", "Schwer", "Difficiles"],
    ["Expert", "Expertos", "Expertné", "Experte", "Expertes"],
    ["Extreme", "Extremos", "Extrémne", "Extrem", "Extrêmes"],
];

/// They agree with "sudoku", which is neuter in Slovak and masculine in French.
pub(crate) const LEVEL_OF_A_KIND: [[&str; 5]; 5] = [
    ["Easy", "Fácil", "Ľahké", "Leicht", "Facile"],
    ["Medium", "Medio", "Stredné", "Mittel", "Moyen"],
    ["Hard", "Difícil", "Ťažké", "Schwer", "Difficile"],
    ["Expert", "Experto", "Expertné", "Experte", "Expert"],
    ["Extreme", "Extremo", "Extrémne", "Extrem", "Extrême"],
];

/// In the order of [`Rule`](engine::variant::Rule).
pub(crate) const RULE_NAMES: [[&str; 5]; 4] = [
    ["Sudoku X", "Sudoku X", "Diagonálne sudoku", "X-Sudoku", "Sudoku X"],
    ["Windoku", "Windoku", "Windoku", "Windoku", "Windoku"],
    ["Jigsaw", "Sudoku irregular", "Nepravidelné sudoku", "Chaos-Sudoku", "Sudoku irrégulier"],
    ["Killer", "Killer", "Killer", "Killer", "Killer"],
];

pub(crate) const RULES_IN_FULL: [[&str; 5]; 4] = [
    [
        "The two shaded diagonals count like rows: nothing repeats on either.",
        "Las dos diagonales grises cuentan como filas: nada se repite en ellas.",
        "Dve sivé uhlopriečky platia ako riadky: nič sa na nich neopakuje.",
        "Die beiden grauen Diagonalen zählen wie Zeilen: Auf ihnen wiederholt sich nichts.",
        "Les deux diagonales grises comptent comme des lignes\u{a0}: rien ne s’y répète.",
    ],
    [
        "The four shaded windows count like boxes: nothing repeats in any of them.",
        "Las cuatro ventanas grises cuentan como cajas: nada se repite en ellas.",
        "Štyri sivé okná platia ako bloky: nič sa v\u{a0}nich neopakuje.",
        "Die vier grauen Fenster zählen wie Blöcke: In ihnen wiederholt sich nichts.",
        "Les quatre fenêtres grises comptent comme des blocs\u{a0}: rien ne s’y répète.",
    ],
    [
        "Regions of any shape, with thick borders, take the place of the boxes. Nothing repeats in a region.",
        "En lugar de cajas hay regiones irregulares de borde grueso. Nada se repite en una región.",
        "Namiesto blokov sú tu nepravidelné oblasti s\u{a0}hrubým okrajom. V\u{a0}oblasti sa nič neopakuje.",
        "An die Stelle der Blöcke treten dick umrandete Regionen. In einer Region wiederholt sich nichts.",
        "Des régions irrégulières à bordure épaisse remplacent les blocs. Rien ne se répète dans une région.",
    ],
    [
        "Dashed lines mark cages. The digits of a cage all differ, and add up to the small number in its corner. Two cells that make 3 must hold 1\u{a0}and\u{a0}2.",
        "Las líneas discontinuas marcan jaulas. Las cifras de una jaula son distintas y suman el número pequeño de su esquina. Dos casillas que suman 3 llevan un 1 y un 2.",
        "Prerušované čiary ohraničujú klietky. Číslice v\u{a0}klietke sú rôzne a\u{a0}ich súčet je malé číslo v\u{a0}jej rohu. V\u{a0}dvoch políčkach so súčtom 3 musí byť 1 a\u{a0}2.",
        "Gestrichelte Linien umgeben Käfige. Die Ziffern eines Käfigs sind verschieden, und ihre Summe steht klein in seiner Ecke. Zwei Felder mit der Summe 3 enthalten 1 und 2.",
        "Les pointillés délimitent des cages. Les chiffres d’une cage sont tous différents, et leur somme est le petit nombre dans son coin. Deux cases qui totalisent 3 contiennent 1 et 2.",
    ],
];

pub(crate) const WEEKDAYS: [[&str; 5]; 7] = [
    ["Monday", "Lunes", "Pondelok", "Montag", "Lundi"],
    ["Tuesday", "Martes", "Utorok", "Dienstag", "Mardi"],
    ["Wednesday", "Miércoles", "Streda", "Mittwoch", "Mercredi"],
    ["Thursday", "Jueves", "Štvrtok", "Donnerstag", "Jeudi"],
    ["Friday", "Viernes", "Piatok", "Freitag", "Vendredi"],
    ["Saturday", "Sábado", "Sobota", "Samstag", "Samedi"],
    ["Sunday", "Domingo", "Nedeľa", "Sonntag", "Dimanche"],
];

/// As they stand in a date, which in Slovak is the genitive.
pub(crate) const MONTHS: [[&str; 5]; 12] = [
    ["January", "enero", "januára", "Januar", "janvier"],
    ["February", "febrero", "februára", "Februar", "février"],
    ["March", "marzo", "marca", "März", "mars"],
    ["April", "abril", "apríla", "April", "avril"],
    ["May", "mayo", "mája", "Mai", "mai"],
    ["June", "junio", "júna", "Juni", "juin"],
    ["July", "julio", "júla", "Juli", "juillet"],
    ["August", "agosto", "augusta", "August", "août"],
    ["September", "septiembre", "septembra", "September", "septembre"],
    ["October", "octubre", "októbra", "Oktober", "octobre"],
    ["November", "noviembre", "novembra", "November", "novembre"],
    ["December", "diciembre", "decembra", "Dezember", "décembre"],
];
