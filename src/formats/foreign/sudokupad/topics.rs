//! The words by which English prose names each rule.
//!
//! Any part between bars may match a sentence. All its pieces between `+` must start a word there, and none with a `!` may.
//! A piece that ends in `$` must end a word too.

#[derive(Clone, Copy)]
pub(super) struct Topic(pub &'static str);

macro_rules! topics {
    ($($name:ident = $words:literal;)*) => { $(pub(super) const $name: Topic = Topic($words);)* };
}

topics! {
    SLOW_THERMO = "slow|thermo+stay the same|thermo+remain the same|thermo+not decreas|thermo+never decreas|thermo+or equal|thermo+never fall";
    THERMO = "thermo+!slow+!stay the same+!remain the same|bulb+increas+!slow+!the same";
    WHISPER = "whisper|differ+at least+!circle|differ+or more|differ+minimum|apart+at least|differ+or greater";
    RENBAN = "renban|renben|line+consecutive+!nabner+!no two+!no pair+!be consecutive regardless+!not contain consecutive+!not be consecutive+!three consecutive+!consecutive cells";
    NABNER = "nabner|line+consecutive+no two|line+consecutive+no pair|line+not contain consecutive|line+not be consecutive";
    PALINDROME = "palindrom|read+same";
    REGION_SUM = "region sum|line+same+sum+box|line+same+total+box|line+same+sum+region|line+equal sum|line+segment+same sum|line+segment+same total";
    ENTROPIC = "entrop|123+456|1 2 3+4 5 6|line+low+high+middle|line+low+high+medium|1 3+4 6+7 9";
    MODULAR = "modul|147|1 4 7|line+remainder";
    PARITY = "parity+line|line+odd+even+!square|alternat+odd";
    ZIPPER = "zipper|distance+cent|distance+middle|equidistant|equally far";
    TEN_LINE = "ten line|10 line|line+segment+sum+!same+!equal|line+group+sum+!same+!equal|line+string+sum|line+stretches+sum";
    SUM_LINE = "line+sum to+!segment+!group+!circle+!same+!cent|line+total+!same+!circle+!segment";
    NO_REPEATS = "not repeat+!segment+!group+!cage|cannot repeat+!segment+!group+!cage|no repeat+!segment+!group+!cage";
    BETWEEN = "between line|between+line+circle+!sum";
    DOUBLE_ARROW = "double arrow|line+sum+circles|line+add up+circles";
    ARROW = "arrow+sum+!double+!outside|arrow+add up+!outside|arrow+total+!outside";
    EQUAL_SUMS = "same sum+!box+!region+!other|same total+!box+!region+!other|equal sum+!box+!region";
    CAGE = "cage+sum|cage+total|cage+add|killer+!little";
    CAGE_REPEATS = "cage+may repeat|cage+can repeat";
    CAGE_DIFFERS = "cage+not repeat|cage+cannot repeat|cage+no repeat|cage+different|cage+no digit|cage+non repeat";
    WHITE_DOT = "dot+consecutive|dot+differ by 1$|dot+differ by one|dot+difference of 1$|kropki|circle+consecutive|dot+1 apart|dot+one apart";
    BLACK_DOT = "dot+ratio|dot+double|dot+twice|kropki|circle+ratio";
    DIFFERENCE = "dot+differ|circle+differ|difference+between+cell";
    PAIR_SUM = "separated+sum+!x$+!v$|dot+sum|joined+sum+!x$+!v$|between+two cells+sum+!x$+!v$";
    XV = "x$+sum+!first|v$+sum|xs$+sum|vs$+sum|xv|x$+add|v$+add|x$+total+!first|v$+total";
    INEQUALITY = "inequalit|greater than|less than|smaller|larger|point+lower|sign+point";
    FORTRESS = "fortress|maxim|minim|max$|shaded+greater than|grey+greater than|gray+greater than|grey+larger than";
    QUADRUPLE = "quad|circle+four cells|circle+4 cells|circle+surround|circle+four+around";
    ODD = "odd";
    EVEN = "even$|evens";
    CIRCLES = "counting circle|circle+how many|circle+number of times|circle+number of circles|circle+exactly+that many|circle+as many";
    INDEXER = "index|column+row+indicat+!outside|column+row+position+!outside+!first|column+row+tells+!outside";
    EXTRA_REGION = "extra region|windoku|shaded+1$+9$|grey+region|gray+region|shaded+region|shaded+not repeat|coloured+region|colored+region|shaded+area";
    CLONE = "clone|identical";
    LITTLE_KILLER = "little killer|diagonal+sum|diagonal+total";
    SANDWICH = "sandwich|between+1$+outside|between+1$+sum";
    X_SUM = "x sum|first x$|first n$|sum+first+outside";
    SKYSCRAPER = "skyscraper|building+seen|visible+outside";
    NUMBERED_ROOM = "numbered room|nth|xth";
    DIAGONAL = "diagonal+repeat+!may repeat+!can repeat|diagonal+1$+!sum|diagonal+different+!king|diagonal+each digit|sudoku x$";
    ANTI_KNIGHT = "knight+!sum|antiknight";
    ANTI_KING = "king+!sum|antiking|diagonally+touch+same|diagonally adjacent+same";
    DISJOINT = "disjoint|same+position+box+not$|same+position+box+cannot|same+position+box+differ+!if$|same+place+box+once";
    NON_CONSECUTIVE = "nonconsecutive|non consecutive+!line+!nabner|orthogonal+consecutive+!line|adjacent+consecutive+!line+!dot+!diagonally|neighbo+consecutive+!line+!dot|edge+consecutive+!dot|edge+differ by 1$";
    ALL_MARKS = "all$+given+!not all+!not necessarily+!sudoku|all$+shown+!not all+!not necessarily|all$+marked+!not all+!not necessarily+!sudoku+!region|negative constraint+!no negative+!not$+!no$";
    NO_XV = "no two+5$+10$|not sum+5$+10$|cannot sum+5$+10$";
    COURTESY = "sudoku+rules+!not apply|row+column+box|row+column+region|may repeat|can repeat|repeat+allowed|not all|not necessarily|no negative|fog|example|eg$|e g$|ie$|i e$|for clarity|guess|bifurcation|different lines|overlap|any order|have fun|enjoy";
}
