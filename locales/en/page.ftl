## The page for playing. It fills in these messages itself, so each is one line with plain variables.

page-menu = Menu
page-new = New
page-games = Games
page-techniques = Techniques
page-to-course = Learn
page-close = Close
page-done = Done

## The grid, as a screen reader hears it

page-grid = Your grid
page-cell-given = { $cell }, { $digit }, given.
page-cell-digit = { $cell }, { $digit }.
page-cell-empty = { $cell }, empty.
page-cell-clash = It clashes.
page-cell-marks = Cell marks { $digits }.
page-cell-box-marks = Box marks { $digits }.
page-cell-color = { $color }.
page-cell-mark-color = Mark { $digit }: { $color }.

## Writing

page-digits = Digits
page-digit-left = { $left } to go
page-digit-used-up = Used up
page-mode-cell = Pencil
page-mode-cell-tip = The digits that a cell may hold
page-mode-cell-about = Cell marks: what a cell may hold
page-mode-box = Box mark
page-mode-box-tip = The only places of a digit in its box
page-mode-box-about = Box marks: a digit's only places in its box
page-mode-color = Color
page-mode-color-tip = Color cells and candidates
page-mode-color-about = Color, next color. Space colors cells, a digit its mark
page-mode-highlight = Highlight
page-mode-highlight-tip = Show a digit and its marks everywhere
page-mode-highlight-about = Highlight a digit and its marks
page-select-about = Select several cells, or drag over them
page-hint-about = A hint, and again for more of it
page-colors = Colors
page-color-blue = Blue
page-color-orange = Orange
page-color-green = Green
page-color-pink = Pink
page-clear-colors = Clear all
page-undo = Undo
page-redo = Redo
page-erase = Erase
page-fill = Fill marks
page-fill-tip = Write every candidate in the cells without cell marks
page-is-given = { $cell } is a given.
page-already-sees = { $cell } already sees { $digit }.
page-grid-covered = Your grid is behind this answer. Close it to write.
page-clock-show = Show timer

## The ending

page-full-but-wrong = The grid is full, but some digits clash.
page-ending = Solved!
page-ending-unaided = Solved, without a hint!
page-ending-level = Level
page-ending-time = Time
page-ending-hints = Hints
page-ending-total = Games solved
page-another = Play another
page-harder = Try a harder one

## Asking

page-help = Help
page-hint = Hint
page-check = Check
page-check-tip = Look for mistakes
page-why = Why?
page-why-tip = Why the selected cell has its digit
page-study = Steps
page-study-tip = List every step, and choose your own path
page-explain = Explain
page-explain-tip = The whole solution, step by step
page-compare = Compare
page-compare-tip = Which techniques this puzzle needs
page-answer = Answer
page-put-away = Back to my grid
page-apply = Apply
page-working = Working on it…
page-hint-goes-on = That was step { $step } of { $steps } on the way to a digit. Ask for a hint to see the next.
page-why-what = What to ask about the cell
page-why-digit = Why that digit?
page-why-not = Why not { $digit }?
page-rival-a = Compare…
page-rival-b = with…
page-rivals-same = Choose two different techniques to see them side by side.
page-to-learn = Learn: { $technique }
page-use-all = Use every technique this once
page-take-box-marks = Take them as box marks
page-box-marks-taken = Your marks are box marks now. Choose Box mark to write more of them.

## Studying

page-available = Available steps
page-sort = Order of the steps
page-sort-cost = Easiest first
page-sort-progress = Most progress
page-steps-count = Steps: { $count }
page-steps-first = The first { $count }
page-steps-none = No steps
page-step-entry = { $technique } · cost { $cost } · fills { $progress } · { $effect }
page-path-length = Steps in your path: { $count }
page-step-back = Step back
page-path-file = Save walkthrough
page-path-forum = Copy for a forum
page-path-copied = Your path is on the clipboard.
path-title = A path of your own

## New puzzles

page-new-puzzle = New puzzle
page-daily = Today's
page-random = A new one
page-needs = One that needs a technique
page-practice = Make it
page-making = Making a puzzle…
page-none-made = { $cause } Try again, or choose another.
page-paste = Paste one, in any common format
page-paste-what = Digits and dots, a grid from a forum, a link…
page-load = Load
page-type = Type one in
page-edit = Edit
page-edit-tip = Change the givens in a copy of this game
page-setting = Type the givens, row by row. A digit, 0 or the space bar moves on.
page-blank = Blank
page-start = Play
page-level-easy = Easy
page-level-medium = Medium
page-level-hard = Hard
page-level-expert = Expert
page-level-extreme = Extreme
page-name-daily = Daily, { $date }
page-name-practice = Practice: { $technique }
page-name-draft = A puzzle being typed in
page-name-none = Classic

## Games and links

page-your-games = Your games
page-filled = { $filled } of { $cells } cells
page-solved = Solved
page-resumed = You had begun this puzzle, so here is your game.
page-return = Back to my game
page-delete = Delete
page-delete-game = Delete { $name }
page-restore = Restore
page-restore-game = Restore { $name }
page-restart = Start again
page-restart-tip = Undo brings your work back
page-export = Export
page-import = Import
page-imported = Games added: { $added }. Already here: { $known }.
page-imported-some = Games added: { $added }. Already here: { $known }. Could not be read: { $unreadable }.
page-not-games = That is not a file of games from Export.
page-unsaved = This browser cannot save your game. Export it before you leave, or delete old games to make room.
page-link = Link
page-link-tip = Copy a link to this position
page-link-copied = A link to this position is on the clipboard.
page-link-damaged = This link is damaged or cut short, so it holds no puzzle.
page-link-refused = This link holds no puzzle that can be opened: { $cause }
page-copy = Copy this text

## Techniques

page-known = Techniques you know
page-known-about = Explanations use only these. While you follow the course, a hint goes beyond them if it must.
page-follow = Follow my progress in the course, once I have begun it
page-upto = Everything up to
page-upto-mixed = (your own choice)
page-all = All
page-tier-singles = Singles
page-tier-basics = Basics
page-tier-patterns = Patterns
page-tier-chains = Chains
page-tier-grouped-chains = Grouped chains
page-tier-forcing-chains = Forcing chains
page-tier-other = Others

## Faults

page-refused = That did not work: { $cause }
page-refused-line = Line { $line } cannot be read: { $cause }
page-no-engine = The solver does not answer. If you started it with stepdoku serve, is that still running?
page-fault = Something went wrong in the page. Reloading it may help.
page-bug = A bug in the solver has cost this answer. Your game is safe.

## Variants

page-board = Board and rules
page-size = Size
page-rule-jigsaw = Jigsaw
page-rule-killer = Killer
page-rule-diagonals = Diagonals
page-rule-windows = Windoku
page-rule-disjoint-groups = Disjoint groups
page-rule-anti-knight = Anti-knight
page-rule-anti-king = Anti-king
page-rule-non-consecutive = Non-consecutive
page-rules = Rules
page-draw = What to draw
page-draw-givens = Givens
page-draw-regions = Regions
page-draw-cages = Cages
page-draw-regions-about = Drag from a region over cells to add them to it, or select cells and press the region's number.
page-draw-cages-about = Drag over a cage's cells and type its sum. Then go on to the next, or press Add.
page-cell-region = Region { $number }.
page-rules-unfinished = The rules are not finished: { $cause }

## Print, and the language

page-print = Print
page-print-sheet = A sheet of six to print
page-print-failed = The puzzles could not be laid out.
page-language = Language

## A puzzle from a picture

page-picture-title = From a picture
page-picture-camera = Take a photo
page-picture-album = Choose a picture
page-picture-another = Another picture
page-picture-reading = Reading the picture…
page-picture-straight = The board in your picture, straightened
page-picture-whole = Your picture
page-picture-grid = What was read
page-picture-compare = Is it read right? To correct a cell, choose it and then a digit.
page-picture-doubts = Unsure cells (?): { $count }. To correct one, choose it and then a digit.
page-picture-cell-doubt = Unsure.
page-picture-given = Given
page-picture-entry = My digit
page-picture-hint = Get a hint
page-picture-play = Just play
page-picture-edit = Edit the rules
page-picture-several = These givens have more than one solution. Is one missing, or taken for your own digit?
page-picture-unsolvable = No solution was found for these givens. Is one misread, or your own digit?
page-picture-reframe = Move the corners
page-picture-corners = Drag the four rings onto the corners of the board.
page-picture-corner = Corner { $number }. The arrow keys move it, and further with Shift.
page-picture-reread = Read again
page-picture-back = Back
page-picture-damaged = That file is not a PNG, JPEG or WebP picture, or it is damaged.
page-picture-huge = That picture is too large. Choose one of at most { $megapixels } megapixels and { $megabytes } MB.
page-picture-no-reader = Reading pictures needs a download the first time, and that failed. Go online, reload the page and try again.
page-own = My own
page-game = Game
page-pause = Pause
page-resume = Resume
page-more = More
page-more-tip = Box marks, colors and other tools
page-digit-first = Digit first
page-digit-first-tip = Choose a digit, and then tap each cell for it
page-zoom = Zoom
page-color-yellow = Yellow
page-color-purple = Purple
page-color-red = Red
page-color-gray = Gray
page-color-brown = Brown
page-notation = Notation
page-this-puzzle = This puzzle
page-yours = More to do
page-keys = Keyboard
page-retry = Try again
page-print-progress = Print my progress
page-link-sudokupad = SudokuPad link
page-link-sudokupad-copied = A link that opens this puzzle in SudokuPad is on the clipboard.
page-several = Which of these?
page-nth-puzzle = Puzzle { $number }
page-rename-game = Rename { $name }
page-importing = Importing: { $done } of { $count }…
page-rule-mixed = Mixed variant
page-today = { $date } · Days in a row: { $days }
page-record = Your record
page-streak = Days in a row
page-longest-streak = Longest run
page-best-time = Best
page-best-times = Best times, without a hint
page-no-times = Solve a puzzle without a hint to set one.
page-review = Where you were stuck
page-moment-hinted = With { $open } cells to go, you asked for help.
page-moment-slow = With { $open } cells to go, the next digit took you { $time }.
page-moment-took = The way on was: { $technique }.
page-moment-mistake = A wrong digit was in the way.
page-moment-show = Show me
page-moment-none = Nothing held you up for long.
page-practise = Practice: { $technique }
page-new-technique = This takes something that your course has not come to yet.
page-steps-beyond = None of the listed techniques applies here. It takes a forcing chain, or a technique that you have left out.
page-steps-show-next = Show the next step
page-by = By { $author }
page-inferred = The link has its rules only as drawings and words. They were read as follows, and its lines are drawn in the usual colors, which may not be the setter's.
page-in-part = The rules are known in part: hints use those that are known, and the setter's solution finds your mistakes. Shapes that were not understood are not drawn.
page-correct-lines = Correct a line's kind
page-line = { $first } to { $last }
page-line-unknown = Not known
page-line-unfit = The setter's solution breaks that rule on this line.
page-line-corrected = The line is corrected.
page-fog = This puzzle has fog. Right digits clear it, and hints use only what you can see.
page-fog-hides = That would show what the fog hides.
page-fog-keep = Keep the fog
page-fog-lift = Lift the fog
page-cell-fog = In the fog.
page-reveal = Reveal a digit (a guess)
page-full-but-other = The grid is full, but it is not the setter's solution. Check shows where.
page-set = Set a puzzle
page-name-set = A draft
page-draw-clues = Clues
page-pen = Kind of clue
page-typed = Number
page-ink = Add
page-clues-here = Clues in this cell
page-describe = Details
page-title = Title
page-author = Author
page-prose = Your own words, beside the rules
page-true-candidates = Show the digits that each cell can hold
page-test-play = Test-play
page-draft-unique = One solution
page-draft-multiple = Several solutions
page-draft-none = No solution
page-draft-timeout = Not settled in time
page-draft-why = Why not?
page-draft-more = Report
page-draft-unsettled = Some marks are unsure
page-draft-break-in = Break-in: { $technique }
page-draft-hardest = Hardest: { $technique }
page-draft-beyond = Logic did not finish it in time.
