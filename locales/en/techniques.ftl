## Each technique's name, and its lesson.
##
## `.within` is the name inside a sentence, and `.one` names one step of it. `.look-for` follows the words "Look for".
## Each name in `.also-called` works as an id; a remark goes in brackets, and has no comma.

technique-full-house = Full house
    .within = full house
    .one = a full house
    .look-for = a row, column or box with just one open cell.
    .why = Every house holds each digit once, so the one that is missing goes in the one cell that is left.
    .also-called = last digit.

technique-hidden-single = Hidden single
    .within = hidden single
    .one = a hidden single
    .look-for = a digit that has only one place left in a box, row or column. Pick a digit, and cross out the rows and columns in which it already stands.
    .why = The house must hold that digit somewhere, and there is nowhere else. It does not matter what other candidates the cell has.
    .also-called = pinned digit, cross-hatching.

technique-direct-pointing = Direct pointing
    .within = direct pointing
    .one = a direct pointing pattern
    .look-for = a box in which a digit fits only in one line, so that another box on that line has one place left for it.
    .why = The first box takes the line's digit, so the second box must have its own off that line. Only the digit is written; no pencil marks are needed.

technique-direct-claiming = Direct claiming
    .within = direct claiming
    .one = a direct claiming pattern
    .look-for = a line in which a digit fits only in one box, so that a parallel line through that box has one place left for it.
    .why = The first line takes the box's digit, so the second line must have its own outside that box. Only the digit is written; no pencil marks are needed.

technique-direct-hidden-pair = Direct hidden pair
    .within = direct hidden pair
    .one = a direct hidden pair
    .look-for = two digits that fit only in the same two cells of a house, so that a third digit has one place left there.
    .why = The two digits fill those cells, so the third must be elsewhere. Only that digit is written.

technique-naked-single = Naked single
    .within = naked single
    .one = a naked single
    .look-for = a cell that sees eight different digits, or that has one pencil mark left.
    .why = The cell must hold some digit, and only one is still possible.
    .also-called = sole candidate, forced digit.

technique-direct-hidden-triple = Direct hidden triple
    .within = direct hidden triple
    .one = a direct hidden triple
    .look-for = three digits that fit only in the same three cells of a house, so that a fourth digit has one place left there.
    .why = The three digits fill those cells, so the fourth must be elsewhere. Only that digit is written.

technique-pointing = Pointing
    .within = pointing
    .one = a pointing pattern
    .look-for = a box in which all the places for a digit lie in one row or one column.
    .why = The box must have the digit, so it will be in that line. A line holds it only once, so the rest of the line loses it.
    .also-called = pointing pair, pointing triple, locked candidates, locked candidates type 1.

technique-claiming = Claiming
    .within = claiming
    .one = a claiming pattern
    .look-for = a row or column in which all the places for a digit lie in one box.
    .why = The line must have the digit, so it will be in that box. A box holds it only once, so the rest of the box loses it.
    .also-called = box-line reduction, locked candidates, locked candidates type 2.

technique-naked-pair = Naked pair
    .within = naked pair
    .one = a naked pair
    .look-for = two cells of one house that have the same two candidates and no others.
    .why = One cell takes one digit and the other takes the other, so no third cell of the house can have either.
    .also-called = locked pair (when the cells share both a box and a line).

technique-hidden-pair = Hidden pair
    .within = hidden pair
    .one = a hidden pair
    .look-for = two digits that fit only in the same two cells of a house.
    .why = Each digit needs one of those cells, which leaves no room there for any other candidate.

technique-naked-triple = Naked triple
    .within = naked triple
    .one = a naked triple
    .look-for = three cells of one house with only three candidates between them. No cell need have all three.
    .why = Three cells need three different digits, so they use all of them, and the rest of the house loses them.
    .also-called = locked triple (when the cells share both a box and a line).

technique-hidden-triple = Hidden triple
    .within = hidden triple
    .one = a hidden triple
    .look-for = three digits that fit only in the same three cells of a house. No digit need fit in all three.
    .why = Three digits need three cells, which leaves no room there for any other candidate.

technique-naked-quad = Naked quad
    .within = naked quad
    .one = a naked quad
    .look-for = four cells of one house with only four candidates between them.
    .why = Four cells need four different digits, so they use all of them, and the rest of the house loses them.
    .also-called = naked quadruple.

technique-hidden-quad = Hidden quad
    .within = hidden quad
    .one = a hidden quad
    .look-for = four digits that fit only in the same four cells of a house.
    .why = Four digits need four cells, which leaves no room there for any other candidate.
    .also-called = hidden quadruple.
technique-large-naked-set = Large naked set
    .within = large naked set
    .one = a large naked set
    .look-for = five or more cells of one house with only as many candidates between them. It takes a board above 9x9.
    .why = The cells need different digits, so they use all of them, and the rest of the house loses them.
    .also-called = naked quintuple, naked sextuple.
technique-large-hidden-set = Large hidden set
    .within = large hidden set
    .one = a large hidden set
    .look-for = five or more digits that fit in only as many cells of a house. It takes a board above 9x9.
    .why = The digits fill those cells, and leave no room there for any other.
    .also-called = hidden quintuple, hidden sextuple.

technique-x-wing = X-wing
    .within = X-wing
    .one = an X-wing
    .look-for = two rows in which a digit fits only in the same two columns, or the same with rows and columns swapped.
    .why = Each row puts the digit in one of the two columns, and they cannot choose the same one. So both columns are served, and their other cells lose the digit.
    .also-called = fish of size 2.

technique-swordfish = Swordfish
    .within = swordfish
    .one = a swordfish
    .look-for = three rows in which a digit fits only in the same three columns, or the other way round. A row may use just two of them.
    .why = The three rows put the digit in three different columns, so all three are served, and their other cells lose it.
    .also-called = fish of size 3.

technique-skyscraper = Skyscraper
    .within = skyscraper
    .one = a skyscraper
    .look-for = two parallel lines that each have two places for a digit, with one end of each lined up.
    .why = The ends that line up cannot both have the digit, so one of the two other ends does. A cell that sees both of those cannot.

technique-two-string-kite = Two-string kite
    .within = two-string kite
    .one = a two-string kite
    .look-for = a row and a column that each have two places for a digit, with one end of each in the same box.
    .why = The ends in the box cannot both have the digit, so one of the two far ends does. The cell that sees both of those cannot.
    .also-called = kite, 2-string kite.

technique-turbot-fish = Turbot fish
    .within = turbot fish
    .one = a turbot fish
    .look-for = any two houses that each have two places for a digit, with an end of one seeing an end of the other. Usually one house is a box.
    .why = The ends that see each other cannot both have the digit, so one of the two other ends does. A cell that sees both of those cannot. Skyscrapers and kites are its special cases.
    .also-called = crane.

technique-xy-wing = XY-wing
    .within = XY-wing
    .one = an XY-wing
    .look-for = a cell with candidates x and y that sees one cell with x and z, and another with y and z.
    .why = Whichever digit the middle cell takes, it forces one of the two wings to be z. A cell that sees both wings cannot be z.
    .also-called = Y-wing.

technique-empty-rectangle = Empty rectangle
    .within = empty rectangle
    .one = an empty rectangle
    .look-for = a box whose places for a digit all lie in one row and one column, and a line elsewhere with two places, one of which lines up with that cross.
    .why = If the line's near end has the digit, it pushes the box's digit onto the other arm of the cross. If not, the far end has it. A cell that sees that arm and the far end loses either way.
    .also-called = hinge.

technique-xyz-wing = XYZ-wing
    .within = XYZ-wing
    .one = an XYZ-wing
    .look-for = a cell with candidates x, y and z that sees one cell with x and z, and another with y and z.
    .why = The middle cell is z itself, or forces a wing to be z. A cell that sees all three cannot be z.

technique-w-wing = W-wing
    .within = W-wing
    .one = a W-wing
    .look-for = two cells with the same two candidates, x and z, and a house whose only two places for x see one of them each.
    .why = If both cells were x, that house would have no x. So one of them is z, and a cell that sees both is not.

technique-finned-x-wing = Finned X-wing
    .within = finned X-wing
    .one = a finned X-wing
    .look-for = an X-wing that is spoilt by one or two extra places, the fins, in the box of one corner.
    .why = Either a fin has the digit or the X-wing holds. So the X-wing's removals stand where they also see every fin.

technique-sashimi-x-wing = Sashimi X-wing
    .within = sashimi X-wing
    .one = a sashimi X-wing
    .look-for = a finned X-wing that lacks the corner in the fins' box.
    .why = Either a fin has the digit, or the two lines put it in the two crossing lines. A cell in those that sees every fin loses it either way.

technique-unique-rectangle-1 = Unique rectangle type 1
    .within = unique rectangle type 1
    .one = a unique rectangle type 1
    .look-for = four cells in two rows, two columns and two boxes, three of which have only the same two candidates.
    .why = If the fourth held one of those too, the four could swap digits and the puzzle would have two solutions. So the fourth loses both. This assumes that the puzzle is proper.
    .also-called = unique corner.

technique-unique-rectangle-2 = Unique rectangle type 2
    .within = unique rectangle type 2
    .one = a unique rectangle type 2
    .look-for = a rectangle in two boxes on one pair of digits, in which two neighbouring corners have the same single extra candidate.
    .why = One of those corners must take the extra digit, or the four could swap. A cell that sees both cannot have it.
    .also-called = unique side.

technique-unique-rectangle-4 = Unique rectangle type 4
    .within = unique rectangle type 4
    .one = a unique rectangle type 4
    .look-for = a rectangle in two boxes on one pair of digits, with extras in two neighbouring corners, in whose house one digit of the pair fits nowhere else.
    .why = One of those corners takes that digit. If the other took the pair's second digit, the four could swap. So both lose the second digit.
    .also-called = unique pair.

technique-unique-rectangle-3 = Unique rectangle type 3
    .within = unique rectangle type 3
    .one = a unique rectangle type 3
    .look-for = a rectangle in two boxes on one pair of digits, whose extras lie in two neighbouring corners and match other cells of their house.
    .why = One of those corners must take an extra, so together they act as one cell that holds just the extras. That cell can be part of a naked set.
    .also-called = unique subset.

technique-unique-rectangle-5 = Unique rectangle type 5
    .within = unique rectangle type 5
    .one = a unique rectangle type 5
    .look-for = a rectangle in two boxes on one pair of digits, with the same single extra candidate in two opposite corners, or in three.
    .why = One of those corners must take the extra digit, or the four could swap. A cell that sees them all cannot have it.

technique-unique-rectangle-6 = Unique rectangle type 6
    .within = unique rectangle type 6
    .one = a unique rectangle type 6
    .look-for = a rectangle in two boxes on one pair of digits, with extras in two opposite corners, on which one digit of the pair makes an X-wing.
    .why = That digit takes one diagonal. On the diagonal with the extras it would leave only the pair, and the four could swap. So those two corners lose it.

technique-hidden-rectangle = Hidden rectangle
    .within = hidden rectangle
    .one = a hidden rectangle
    .look-for = a rectangle in two boxes with a corner that has only the pair, where one digit of the pair fits only in the rectangle in the opposite corner's row and column.
    .why = If the opposite corner took the other digit, both its neighbours would take the first, and the four could swap. So it loses the other digit.
    .also-called = hidden unique rectangle.

technique-avoidable-rectangle = Avoidable rectangle
    .within = avoidable rectangle
    .one = an avoidable rectangle
    .look-for = a rectangle in two boxes with no given in it, of which you have already filled two or three corners with the same two digits.
    .why = Digits that you entered could swap just as candidates could. So the open corners must not complete the pattern.

technique-unique-loop = Unique loop
    .within = unique loop
    .one = a unique loop
    .look-for = six or more cells on one pair of digits, with exactly two in every house that they touch.
    .why = They could swap digits just as a rectangle could, so one of them takes an extra. The same four ways out apply.

technique-remote-pair = Remote pair
    .within = remote pair
    .one = a remote pair
    .look-for = four or more cells with the same two candidates, each seeing the next.
    .why = The digits alternate along the chain. After an even number of cells the ends differ, so a cell that sees both ends loses both digits.

technique-jellyfish = Jellyfish
    .within = jellyfish
    .one = a jellyfish
    .look-for = four rows in which a digit fits only in the same four columns, or the other way round.
    .why = The four rows put the digit in four different columns, so all four are served, and their other cells lose it.
    .also-called = fish of size 4.

technique-simple-coloring = Simple coloring
    .within = simple coloring
    .one = a simple coloring pattern
    .look-for = a web of houses that each have two places for one digit. Give the two ends of each opposite colors.
    .why = One color is wholly true and the other wholly false. A cell that sees both colors loses the digit, and a color that sees itself is the false one.
    .also-called = singles chain, color trap, color wrap.

technique-finned-swordfish = Finned swordfish
    .within = finned swordfish
    .one = a finned swordfish
    .look-for = a swordfish that is spoilt by extra places, the fins, which all lie in one box.
    .why = Either a fin has the digit or the swordfish holds. So its removals stand where they also see every fin.

technique-sashimi-swordfish = Sashimi swordfish
    .within = sashimi swordfish
    .one = a sashimi swordfish
    .look-for = a finned swordfish in which, without the fins, some line has only one place.
    .why = Either a fin has the digit, or the three lines put it in the three crossing lines. A cell in those that sees every fin loses it either way.

technique-bug-plus-one = BUG+1
    .within = BUG+1
    .one = a BUG+1
    .look-for = a grid in which every open cell but one has two candidates. In that cell, find the digit that has three places in its houses.
    .why = Without that candidate, every cell and every digit would have two choices, and any solution would have a twin. A proper puzzle has no twin, so that candidate is true.
    .also-called = bivalue universal grave, BUG type 1.

technique-bug = BUG
    .within = BUG
    .one = a BUG
    .look-for = a grid in which all but a few open cells have two candidates, and which without their extras would give every digit two places in each house.
    .why = Without the extras any solution would have a twin, so one of them is true. The ways out are those of rectangles of types 2, 3 and 4.
    .also-called = bivalue universal grave, BUG type 2, BUG type 3, BUG type 4.

technique-multi-coloring = Multi-coloring
    .within = multi-coloring
    .one = a multi-coloring pattern
    .look-for = two separate colored webs of one digit, where a color of one sees a color of the other.
    .why = Those two colors are not both true, so one of their opposites is, and a cell that sees both opposites loses the digit. A color that sees both colors of the other web is false.
    .also-called = color wing.

technique-finned-jellyfish = Finned jellyfish
    .within = finned jellyfish
    .one = a finned jellyfish
    .look-for = a jellyfish that is spoilt by extra places, the fins, which all lie in one box.
    .why = Either a fin has the digit or the jellyfish holds. So its removals stand where they also see every fin.

technique-sashimi-jellyfish = Sashimi jellyfish
    .within = sashimi jellyfish
    .one = a sashimi jellyfish
    .look-for = a finned jellyfish in which, without the fins, some line has only one place.
    .why = Either a fin has the digit, or the four lines put it in the four crossing lines. A cell in those that sees every fin loses it either way.
technique-large-fish = Large fish
    .within = large fish
    .one = a large fish
    .look-for = five or more rows in which a digit fits only in as many columns, or the other way round. It takes a board above 9x9.
    .why = The rows put the digit in different columns, so all those columns are served, and their other cells lose it.
    .also-called = squirmbag, whale, leviathan.
technique-m-wing = M-wing
    .within = M-wing
    .one = an M-wing
    .look-for = a cell with x and y. It sees one of a house's two places for y, and the other place is one of two for x in some house.
    .why = If the cell is not x, it is y, which puts y in the other place, and so x at the far end. What sees both the cell and that end cannot be x.
    .also-called = Medusa wing.
technique-s-wing = S-wing
    .within = S-wing
    .one = an S-wing
    .look-for = a cell with x and y that sees one of two places for x, and one of two for y. The two far ends see each other.
    .why = The cell pushes x to its far end, or y to its own. So neither far end can take the other's digit.
    .also-called = split wing.
technique-h-wing = H-wing
    .within = H-wing
    .one = an H-wing
    .look-for = three either-or pairs that follow on from each other. The first is a cell with two candidates, the last is a digit's two places in a house, and the middle one is of either kind.
    .why = If the first end is false, each pair forces the next, and the last end is true. What both ends rule out goes.
    .also-called = hybrid wing.
technique-l-wing = L-wing
    .within = L-wing
    .one = an L-wing
    .look-for = three pairs of places that follow on from each other. Each is a digit's only two in some house, and the digit is not the same in all three.
    .why = If the first place is false, each pair forces the next, and the last place is true. What both ends rule out goes.
    .also-called = local wing, L2-wing, L3-wing.
technique-bug-plus-two = BUG+n
    .within = BUG+n
    .one = a BUG+n
    .look-for = a grid in which every open cell has two candidates, but for two or three extra ones, and a candidate that would rule out all of those.
    .why = Without the extras, every solution would have a twin. So one of them is true, and what rules them all out is false.
    .also-called = BUG+2, BUG+3.

technique-x-chain = X-chain
    .within = X-chain
    .one = an X-chain
    .look-for = houses that each have two places for one digit, joined so that the far end of each sees the near end of the next.
    .why = If the first place is false, the second is true, so the third is false, and so on to a true last place. One end has the digit, so a cell that sees both ends does not.
    .also-called = X-cycle (when it closes), fishy cycle (likewise).

technique-xy-chain = XY-chain
    .within = XY-chain
    .one = an XY-chain
    .look-for = cells with two candidates, each seeing the next and sharing a digit with it, whose two ends have the same digit to spare.
    .why = If the first cell is not that digit, each cell forces the next, until the last one is. A cell that sees both ends cannot have it.
    .also-called = Y-cycle (when it closes).

technique-sue-de-coq = Sue de Coq
    .within = Sue de Coq
    .one = a Sue de Coq
    .look-for = two or three cells where a box and a line cross, with at least two more candidates than cells, and cells in the line and in the box that take different ones of those.
    .why = Together the cells have exactly as many digits as they need, and none can repeat. So all are used, and the rest of the line and of the box lose theirs.
    .also-called = two-sector disjoint subsets.

technique-aic-loop = AIC loop
    .within = AIC loop
    .one = an AIC loop
    .look-for = an alternating inference chain whose last candidate rules out its first.
    .why = The loop can only be filled in two ways, and in each of them one end of every weak link is true. So whatever sees both ends of a weak link goes.
    .also-called = continuous nice loop.

technique-aic = AIC
    .within = AIC
    .one = an AIC
    .look-for = strong links (a cell with two candidates, or a digit with two places in a house), joined by weak links (two candidates that cannot both be true).
    .why = If the first candidate is false, the links force the last one true. So one of the two ends is true, and whatever both rule out goes.
    .also-called = alternating inference chain, discontinuous nice loop.

technique-als-xz = ALS-XZ
    .within = ALS-XZ
    .one = an ALS-XZ
    .look-for = two almost locked sets, each a group of cells in one house with one more digit than cells, that share digits x and z, where every x of one sees every x of the other.
    .why = Only one set can have x. The other is then locked, and must use z. A cell that sees every z of both loses it. If z is tied in the same way, both sets are locked.
    .also-called = WXYZ-wing (in its smallest form), doubly linked ALS-XZ.

technique-aligned-exclusion = Aligned exclusion
    .within = aligned exclusion
    .one = an aligned exclusion
    .look-for = two or three cells that all see the same cells with few candidates. List the ways to fill them together.
    .why = A way that would take every candidate from one of those small cells is impossible. A candidate that is in no possible way goes.
    .also-called = aligned pair exclusion, aligned triple exclusion, APE.

technique-als-xy-wing = ALS-XY-wing
    .within = ALS-XY-wing
    .one = an ALS-XY-wing
    .look-for = three almost locked sets, the middle one tied to each of the others by a different digit, where the outer two share a digit z.
    .why = If the first set has no z it is locked, which locks the middle one, which locks the last and makes it use z. A cell that sees every z of the outer two loses it.

technique-als-chain = ALS chain
    .within = ALS chain
    .one = an ALS chain
    .look-for = almost locked sets in a row, each tied to the next by a digit that only one of the two can have. They may overlap.
    .why = If the first set lacks z, each set in turn is locked, until the last must use z. A cell that sees every z at both ends loses it.
    .also-called = ALS-XY-chain.

technique-grouped-aic-loop = Grouped AIC loop
    .within = grouped AIC loop
    .one = a grouped AIC loop
    .look-for = a loop of strong and weak links in which some nodes are groups: a digit's places where a box and a line cross, or in an almost locked set.
    .why = A group is true when one of its cells is, and links just as a candidate does. One end of every weak link is true, and every set on the loop is locked.
    .also-called = grouped continuous nice loop.

technique-grouped-aic = Grouped AIC
    .within = grouped AIC
    .one = a grouped AIC
    .look-for = a chain of strong and weak links in which some nodes are groups: a digit's places where a box and a line cross, or in an almost locked set.
    .why = A group is true when one of its cells is, and links just as a candidate does. One end of the chain is true, and whatever both rule out goes.
    .also-called = grouped nice loop.

technique-death-blossom = Death blossom
    .within = death blossom
    .one = a death blossom
    .look-for = a stem cell whose every candidate is tied to an almost locked set, a petal, where all the petals share a digit z.
    .why = Whichever digit the stem takes, it locks a petal, which must then use z. A cell that sees every z of every petal loses it.

technique-franken-fish = Franken fish
    .within = Franken fish
    .one = a Franken fish
    .look-for = a fish in which boxes stand in for some of the rows or some of the columns.
    .why = Any houses will do for a fish: if all the places of some houses lie in as many others, those others are served. Fins work as usual.

technique-mutant-fish = Mutant fish
    .within = mutant fish
    .one = a mutant fish
    .look-for = a fish that mixes rows and columns on the same side, with or without boxes.
    .why = Any houses will do for a fish: if all the places of some houses lie in as many others, those others are served. Fins work as usual.

technique-nishio = Nishio
    .within = Nishio
    .one = a Nishio chain
    .look-for = a place for a digit from which you can follow that digit alone through the grid, house by house.
    .why = If supposing it leaves some house with no place for the digit, it is false.
    .also-called = Nishio forcing chain.

technique-template = Template
    .within = template
    .one = a template argument
    .look-for = a digit with few places left. List the ways to lay out all nine, one in each row, column and box.
    .why = The solution uses one of those layouts, so a place that is in none of them is false. A cell that is in all of them is closed to other digits.
    .also-called = pattern overlay.

technique-forcing-chain = Forcing chain
    .within = forcing chain
    .one = a forcing chain
    .look-for = a cell with few candidates, or a digit with few places in a house. Follow a plain chain from each.
    .why = One of the cases is true, so whatever all of them lead to is true.
    .also-called = cell forcing chain, region forcing chain, multiple chains.

technique-dynamic-chain = Dynamic chain
    .within = dynamic chain
    .one = a dynamic chain
    .look-for = a candidate from which much follows. Suppose it, and go on with singles as in real solving, keeping all that you have found.
    .why = A supposition that leads to a contradiction is false, and what follows from every case is true. If singles stall, intersections, subsets, fish and wings carry on.
    .also-called = forcing net, dynamic forcing chain.

technique-nested-chain = Nested chain
    .within = nested chain
    .one = a nested chain
    .look-for = a supposition that stalls, but inside which a second supposition leads to a contradiction.
    .why = Each inner contradiction removes a candidate for as long as the outer supposition stands, until that fails too. With enough levels this solves every proper puzzle.
    .also-called = nested forcing chain, dynamic chain of level 2 (and up).

technique-guess = Guess
    .within = guess
    .one = a guess
    .look-for = nothing: there is no pattern. It comes only when you restrict the techniques, or when the time limit runs out.
    .why = It is no deduction. Backtracking finds the solution, one digit is taken from it, and logic goes on from there.
    .also-called = brute force.
