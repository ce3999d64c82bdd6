## Verdicts.

verdict-pass = pass
verdict-wrong = wrong
verdict-error = error
verdict-timeout = timeout
verdict-memory = memory
verdict-blocked = blocked
verdict-grader-error = grader-error

## Labels, in the terminal and in an LMS.

label-graded = graded
label-problem = problem
label-check = check
label-note = note
label-warning = warning
label-adjusted = adjusted
label-comment = comment
label-given = given
label-form = form
label-expected = expected
label-actual = actual
no-mark = no mark
total = total
hidden-cases = { $title } (hidden cases)
late-days =
    Handed in { $count } { $count ->
        [one] day
       *[other] days
    } late.
late-hours =
    Handed in { $count } { $count ->
        [one] hour
       *[other] hours
    } late.

## A loss.

loses = loses { $marks }
loses-in =
    loses { $marks } in { $lost } of { $cases } { $cases ->
        [one] case
       *[other] cases
    }
forfeit = Of that, { $marks } is from cases that are marked together with these.
at-fault = At fault:
paste-this = To see it, paste this after loading your file:
the-rule = The rule, { $id }: { $rule }
also = also { $case }: { $message }
more-with-all = and { $more } more (--all shows them)
blocked-since = Blocked, since { $reason }: { $functions }.
blocked-worth = The blocked cases are worth { $marks } in all.
carried = No marks were lost for faults inherited by: { $functions }.
class-unopened =
    No mark for { $count } { $count ->
        [one] submission
       *[other] submissions
    } that could not be opened:

## Grading on every save.

watch-first = First { $function }, which failed last time:
watch-whole = Now everything:
watch-waiting = Waiting for the next save. Ctrl-C ends this.

## The feedback page.

page-feedback = feedback
page-graded = Graded:
page-no-mark = No mark yet
page-unopened = Your work could not be opened. That is not a zero: ask your teacher how to hand it in again.
page-grader-failed = The grader failed on this submission. That is not your fault, and it is not a zero.
page-from-teacher = From your teacher
page-automatic = The automatic mark was { $marks }.
page-unread = What could not be read
page-why-lost = Why marks were lost
page-fix-first = Fix this first
page-your-code = Your code, in
page-all-passed = Every case passed
page-once = One bug costs once
page-carried = These lost no marks for a fault in a function that they rely on:
page-warnings = Warnings
page-other-cases =
    { $count } { $count ->
        [one] other case
       *[other] other cases
    }
page-not-judged = Not judged yet
page-blocked-worth = These cases are worth { $marks } in all.
page-marks = Marks
page-part = Part
page-mark = Mark
page-out-of = Out of
page-row = Row
page-cells-differ = The outlined cells differ.
page-footer = Written by gabarito.

## Hints.

hint-lines =
    { $count ->
        [one] Look at this line:
       *[other] Look at these lines, the likeliest first:
    }
hint-fix =
    This change of { $characters } { $characters ->
        [one] character
       *[other] characters
    } at { $place } makes it pass:

## A semester's comments.

semester-absent = absent
semester-nothing = { $part }: nothing handed in
semester-replaces = { $resit } replaces { $parts }
semester-and = {" "}and{" "}
