## The course

course-variants = Variants
    .about = For jigsaws, killers and the other puzzles with more rules. Take them whenever you meet one.
course-chapter = { $tier ->
    [singles] Singles
    [basics] Basics
    [patterns] Patterns
    [chains] Chains
    [grouped-chains] Chains of sets and groups
   *[forcing-chains] Forcing chains
  }
    .about = { $tier ->
        [singles] Place digits at sight, with no pencil marks.
        [basics] Remove candidates within a house or two. This solves most newspaper puzzles.
        [patterns] Shapes that span the grid: fish, wings, rectangles and colors.
        [chains] Follow strong and weak links as far as they lead.
        [grouped-chains] Let several cells act as one link.
       *[forcing-chains] Suppose, and follow every consequence. For the hardest puzzles only.
      }

page-learn-title = Learn Sudoku
page-learn-tab = { $title } – stepdoku
page-learn-pages = Pages
page-learn-course = Course
page-learn-glossary = Glossary
page-learn-play = Play
page-learn-welcome = One technique at a time: a short lesson, then drills. Get { $goal } right without help, and hints in your games will count on that technique.
page-learn-start = Start with: { $name }
page-learn-continue = Continue with: { $name }
page-learn-count = { $known } of { $all } learned
page-learn-learned = Learned
page-learn-score = { $right } of { $goal } drills right
page-learn-know-chapter = I know all of these
page-learn-know = I know this technique
page-learn-look-for = Look for
page-learn-why = Why it works.
page-learn-also-called = Also called: { $names }
page-learn-example = An example
page-learn-practice = Practice
page-learn-neighbors = Other lessons
page-learn-previous = ← { $name }
page-learn-following = { $name } →
page-learn-open-lesson = Lesson and drills
page-learn-unknown = There is no such lesson. Here are all of them.
page-learn-failed = That did not load. Is the connection still there?
page-learn-retry = Try again
page-learn-unsaved = This browser cannot save, so your progress will be gone when you leave.

## A drill

page-learn-lesson = Lesson
page-learn-grid = The drill's grid
page-learn-cell-removed = You remove { $digits }.
page-learn-cell-placed = You place { $digits }.
page-learn-mode = What a digit does
page-learn-remove = Remove
page-learn-place = Place
page-learn-highlight = Highlight
page-learn-digits = Digits
page-learn-how = Choose a cell, then a digit. Choose the digit again to take it back.
page-learn-no-candidate = { $cell } has no candidate { $digit }.
page-learn-check = Check
page-learn-checking = Checking…
page-learn-hint = Hint
page-learn-show = Show me
page-learn-right = Right!
page-learn-right-helped = Right! Now try one without help.
page-learn-mastered = Right! You have learned this technique.
page-learn-shown = Here is one. Try the next yourself.
page-learn-again = Another drill
page-learn-next-lesson = Next: { $name }

drill-place = Find { $technique-one }, and place its digit.
drill-remove = Find { $technique-one }, and mark what it removes.
drill-incomplete = { $count ->
    [one] Right so far. The same pattern removes one more candidate.
   *[other] Right so far. The same pattern removes { $count } more candidates.
  }
drill-also-places = Right so far. Now place the digit.
drill-clash = { $cell } cannot be { $digit }: it sees the { $digit } in { $peer }.
drill-wrong-digit = { $cell } is not { $digit }. That digit fits there for now, but fitting is not enough: look for { $technique-one } that leaves no other choice.
drill-part-of-pattern = The { $digit } in { $cell } is part of the pattern, and must stay. Look for what the pattern rules out.
drill-true-digit = The { $digit } in { $cell } must stay: it is that cell's digit in the solution, so no pattern can remove it.
drill-other-technique = It is true that { $fact }, but it takes { $other-one } to show it. Look for { $technique-one }.
drill-unproved = It happens to be true that { $fact }, but it does not follow from { $technique-one } that the solver finds here.

## The glossary. `.forms` lists the words in a text that lead to a term.

term-house = House
    .forms = house, houses
    .meaning = A row, a column or a box: nine cells that hold each digit once.
term-box = Box
    .forms = boxes
    .meaning = One of the nine squares of three by three cells. They are numbered in reading order, so box 5 is the middle one.
term-line = Line
    .forms = both lines, two lines, three lines, four lines
    .meaning = A row or a column.
term-cell-name = r4c7
    .meaning = The cell in row 4 and column 7. Rows are counted from the top, and columns from the left.
term-given = Given
    .forms = givens
    .meaning = A digit that the puzzle starts with.
term-candidate = Candidate
    .forms = candidate, candidates
    .meaning = A digit that may still go in a cell. Most techniques remove candidates, until a single appears.
term-pencil-mark = Pencil mark
    .forms = pencil mark, pencil marks
    .meaning = A candidate, written small in its cell.
term-sees = Sees
    .forms = sees, peer, peers
    .meaning = Two cells see each other if they share a house. They cannot hold the same digit.
term-single = Single
    .forms = hidden single, naked single, singles
    .meaning = A cell with one candidate left, or a digit with one place left in a house.
term-subset = Naked and hidden sets
    .forms = naked, locked set
    .meaning = As many cells of a house as digits. The set is naked if the cells have no other candidates, and hidden if the digits have no other places.
term-bivalue = Bivalue cell
    .forms = bivalue
    .meaning = A cell with just two candidates. If it is not the one, it is the other.
term-fish = Fish
    .forms = fish
    .meaning = Some houses, the base, whose places for a digit all lie in as many other houses, the cover. The digit goes from the rest of the cover.
term-fin = Fin
    .forms = fin, fins
    .meaning = A candidate in the base of a fish that lies outside its cover. Either a fin is true or the fish holds, so only what both rule out can go.
term-pivot = Pivot and pincers
    .forms = pivot, pincer, pincers
    .meaning = The middle cell of a wing, and the two cells that it sees. Whatever the pivot is, one pincer holds their shared digit.
term-strong-link = Strong link
    .forms = strong link, strong links, conjugate pair
    .meaning = Two candidates of which at least one is true, such as the only two places for a digit in a house. It is drawn as a solid line.
term-weak-link = Weak link
    .forms = weak link, weak links
    .meaning = Two candidates of which at most one is true, such as the same digit in two cells that see each other. It is drawn as a dashed line.
term-chain = Chain
    .forms = chain, chains
    .meaning = Strong and weak links in turn, with a strong one at each end. One of its ends is true, so whatever both rule out can go.
term-loop = Loop
    .forms = loop, loops
    .meaning = A chain whose ends are linked too. Each of its weak links then acts as a strong one.
term-group = Group
    .forms = grouped
    .meaning = Two or three places for a digit, in one box and one line, that act as one end of a link.
term-color = Color
    .forms = color A, both colors, opposite colors
    .meaning = One of two sides of a web of strong links. All candidates of one color are true, and all of the other are false.
term-als = Almost locked set
    .forms = almost locked set, almost locked sets, ALS
    .meaning = Cells of a house that have one more candidate between them than there are cells. If any one digit goes, all the others must be there.
term-deadly-pattern = Deadly pattern
    .forms = deadly pattern, deadly
    .meaning = Cells whose digits could be swapped without breaking a rule. A puzzle with one solution cannot end in one, unless it has a given among them.
term-contradiction = Contradiction
    .forms = contradiction
    .meaning = A cell with no candidate, or a house with no place for a digit. A supposition that leads to one is false.
