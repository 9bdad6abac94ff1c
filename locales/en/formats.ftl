## What a format does not keep: the items of `$losses` in format-drops

loss-givens = which digits were given
loss-marks = pencil marks
loss-box-marks = box marks
loss-complete = that the pencil marks are all the candidates
loss-unmarked = which cells had no pencil marks
loss-singles = which cells with one candidate are still open
loss-name = the name
loss-prose = the rules in words
loss-solution = the stated solution
