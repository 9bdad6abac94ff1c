## The legend of a picture

key-base = house to look at
key-cover = covering house
key-summed = counted sums
key-blocker = rules it out
key-set = set of cells
key-fault = wrong, or may be
key-focus = cell to look at
key-pattern = pattern
key-fin = fin or extra
key-supposed = supposed
key-on = would be true
key-off = would be false
key-color = color { $letter }
key-cleared = cleared
key-removed = removed
key-placed = placed
key-strong = strong link
key-weak = weak link
key-group = group
key-sole-digit = the only marks shown

## A walkthrough

grid-label = The grid
grid-label-titled = The grid. { $title }.
walkthrough-named = { $title }: { $name }
walkthrough-steps = Steps
walkthrough-all-steps = All steps
walkthrough-place = Step { $number } of { $count }
walkthrough-back = Back
walkthrough-next = Next
walkthrough-link-by-link = Link by link
walkthrough-next-link = Next link
walkthrough-previous-link = Previous link
walkthrough-whole-step = Whole step
walkthrough-cost = cost { $cost }
walkthrough-chart = Difficulty of each step, up to { $cost }
walkthrough-effect = { $result }

## A lesson. The heading "Look for" runs on into its text.

lesson-about = About this technique
lesson-look-for = Look for
lesson-why = Why it works.
