## The titles of a walkthrough and its slides, and the buttons that give away more

title-puzzle = The puzzle
title-solved = Solved
title-unfinished = As far as it goes
title-solution = Solution
title-no-hint = No hint
title-hint = Hint
title-hint-where = Hint 1 of 4: where
title-hint-technique = Hint 2 of 4: the technique
title-hint-pattern = Hint 3 of 4: the pattern
title-answer = The answer
title-why = Why
title-compared = Techniques compared
title-comparison = Comparison
title-no-mistakes = No mistakes
title-check = Check
title-problem = Problem
title-mistake = Something is wrong
title-no-answer = No answer
title-improper = Not a proper puzzle
ask-technique = Which technique?
ask-pattern = Show the pattern
ask-answer = Show the answer
ask-box = Which box?
ask-cell = Which cell?
ask-digit = Which digit?
title-why-cell = Why { $cell }?
