## Links whose rules are inferred or known in part, and fog

unread-drawing = the { $sort ->
    [cage] cage
    [line] line
    [arrow] arrow
    [outside] outside clue
    [mark] mark
   *[shape] shape
  }{ $label-count ->
    [0] { "" }
   *[other] { " " }{ $label }
  } at { $cell }
unread-sentence = the sentence “{ $text }”
unread-rule = { $rule }
note-inferred = note: the link has its rules only as drawings and words. They were read as: { $kinds-count ->
    [0] plain Sudoku
   *[other] { $kinds-clauses }
  }.
note-in-part = note: the rules are known in part. Mistakes are found by the setter's solution, and steps use only the known rules.
note-not-understood = note: not understood: { $unread-clauses }.
note-fog = note: this puzzle has fog, and the answer uses the clues under it too.
note-fog-kept = note: this puzzle has fog, so only the clues that your digits have uncovered are used. --fog lift uses all.
partial = The rules are known in part, so only the setter's word picks the solution. Nothing in the grid goes against it.
misread-link = The link came without a solution, and its rules, as they were read, leave a line unexplained or do not give exactly one. A rule was missed or misread, so no answer would be safe.
no-digit-in-part = The rules that are known give no further digit, so the next step needs one that is not.{ $prose-count ->
    [0] { "" }
   *[other] { " " }The setter wrote: “{ $prose }”
  }
no-digit-in-fog = The clues that are clear of the fog give no further digit. Look at those that the fog covers in part, and at where they can go on.
more-reveal = --reveal gives a digit of the setter's solution. That is a guess, not a deduction.
guess-in-part = The rules that are known give out here, so this is a guess, not a deduction.
guess-revealed = The setter's solution has { $digit } in { $cell }.
