## Why a case did not earn full marks.

grader-failed = the grader failed: { $cause }
after-earlier-calls = after earlier calls, { $mismatch }
looks-inside = { $functions } works on its own representation only; on another, { $mismatch }
blocked-by-one = it cannot be judged until { $function } works
blocked-by-several = it cannot be judged while one of these is wrong: { $functions }
constant = { $function } always returns { $answer }, so it earns nothing where that happens to be right
out-of-time = the submission had used up its total time
no-repair = the submission does not load over correct replacements
easier-game-failed = skipped, since an easier game ran past its limit
no-code = there is no code to run
refused = the course would have refused this file: { $why }
hidden-case-lost = a hidden case was lost

## Why a function is not defined.

absent-unreadable = { $function } cannot be read: { $why }
absent-uncompiled = { $function } does not compile: { $message }
absent-elsewhere = { $function } is not in CL-USER, where the tests run: see the in-package at { $place }
absent-nested = { $function } is in the file, but loading does not define it: is it inside another form?
absent-misspelt = { $function } is missing; is { $near } meant to be it?
absent = { $function } is missing

## What was wanted, and what came.

wanted-no-error = no error
wanted-error = an error
wanted-t = T itself
wanted-silence = no printing
wanted-nothing-more = nothing more
wanted-by-test = a value `it` for which { $test }
it-printed = it printed "{ $text }"
output-goes-on = the expected output goes on after the last form
never-ran = the form never ran
earns-a-share = the answer is legal, and earns { $percent }% of its marks
not-such-a-value = { $value } is not such a value
test-does-not-apply = the test cannot be applied to this value: { $message }
course-test = The course's { $test } prints what it should.
actual-error = error: { $message }
actual-stopped = it { $what }
in-calls = (in { $calls })
called-by = , called by{" "}
expected-and-got = expected { $expected }, got { $actual }
cells-same = the same cells, in a value of another kind
cells-differ =
    { $count ->
        [one] the cell in row { $row }, column { $column } differs
       *[other] { $count } cells differ, from row { $row }, column { $column }
    }
replaces-functions = This replaces some of your functions: load your file again afterwards.

## How a Lisp stopped.

stop-memory = ran out of memory
stop-stack = overflowed the stack: a recursion too deep, or without end
stop-cpu = did not finish in { $seconds } s of CPU time
stop-time = did not finish in time
stop-flooding = { $what }, printing a flood of output
stop-file = wrote a file past the size limit
stop-files = wrote files past the size limit
stop-quit = ended the Lisp
stop-crash = crashed the Lisp (signal { $signal })
stop-processes = started too many processes
stop-asleep = slept or waited past the time limit
stop-wall = ran past the wall-clock limit

## Which files were graded.

not-read = not read: { $why }
no-source = there is no Lisp source to grade: this is { $content }
no-files = there is no Lisp source to grade: there are no files
another-assignment =
    this is probably another assignment: it defines { $defined } of the { $asked } { $asked ->
        [one] name
       *[other] names
    } that this one asks for, and { $others } { $others ->
        [one] other function
       *[other] other functions
    }
belongs-to = this is work for another assignment: grade it with --assignment { $name }
unopened = there is no mark: the work may be in what could not be opened
maybe-one-submission = each file here was graded as a submission of its own; if together they are one, grade their folder with --single
chosen-by-policy = the files were chosen by the policy
named-like-spare = graded, although it is named like a backup or a test
named-like-model = graded, although it may be the staff's solution
defined-twice = { $file } defines { $function } too; the last loaded counts
loaded-in-order = no one file loads the rest; loaded in order: { $files }
loads-what-is-absent = it loads what is not in the submission: { $files }
left-out = left out: { $why }
left-out-narrowly = left out, in a close call: { $why }
left-out-though-used = left out: { $why }; but the solution uses its { $name }
left-out-as = left out: it is { $content }
and-more = { $first } and { $more } more
omitted-support = the course's own support file is used instead
omitted-same = it is the same as { $file }
omitted-for-rival = { $file } was preferred, and defines { $names }
same-names = { $count } of the same names
omitted-unneeded = the solution does not need it
ground-delivery = this one is for another delivery
ground-staff = this one is named like the staff's solution
ground-completeness = this one is less complete
ground-loaded = nothing loads this one
ground-spare = this one is named like a backup or a test
ground-final = this one is not named as the last version
ground-date = this one is older
ground-depth = this one lies in more folders
ground-number = this one has a lower number

## Why a file was not opened, and what it was.

archive-damaged = the archive cannot be read ({ $cause })
archive-password = it is protected by a password
archive-repeats = the zip holds several files under one path, and only the last was read
archive-escapes = the path { $path } leads out of its folder in the archive
past-folders = folders are nested past the limit of { $most }
past-archives = archives are nested past the limit of { $most }
past-file = it is over the limit of { $mib } MiB
past-entries = from here on, the submission is over the limit of { $most } files and folders
past-total = from here on, the submission is over the limit of { $mib } MiB in all
past-lisp = from here on, the submission is over the limit of { $files } Lisp files or { $mib } MiB of Lisp
content-support = a copy of the support file
content-link = a link or a special file
content-too-large = too large to be Lisp source
content-compiled = a compiled file
content-archive = an archive other than zip, 7z, rar, tar or tar.gz
content-script = a script
content-empty = empty
content-comments = empty but for comments
content-binary = not text
content-prose = text that is not a Lisp program
content-pdf = a PDF
content-document = a word processor's document
content-web-page = a web page
content-media = a picture or a film
content-spreadsheet = a spreadsheet or slides

## The text of the files, and what came of loading them.

stray-close = this ) closes nothing
unclosed-form = this form is never closed
unclosed-string = a string in this form is never closed
unclosed-symbol = a |symbol| in this form is never closed
unclosed-comment = a #| comment in this form is never closed
does-not-compile = the file does not compile
several-files = the solution is { $count } files, not one
not-ascii = { $first } is not ASCII
not-ascii-and-more =
    { $first } is not ASCII, nor are { $more } { $more ->
        [one] character
       *[other] characters
    } after it
has-bom = the file is saved as { $encoding } with a BOM, not as ASCII
forbidden = { $name } may not be used in this assignment
own-package = the functions are in a package of their own, and the course's tests look in CL-USER
no-header = the first line is not a comment that names the group
compiler-warning = compiler warning: { $message }
compiler-warning-in = compiler warning in { $function }: { $message }
this-form = this form
passed-over = { $subject } was passed over while loading: { $message }
rest-left-out = { $message }; after so many failures, the rest of the file is left out
redefines = { $name } redefines a function of the Lisp itself
prints-on-loading = loading the file prints "{ $text }"

## What running the cases showed, at no cost in marks.

other-truth = { $function } returns { $value } for true; the course's tests want T
prints = { $form } prints "{ $text }"; the course's tests allow no printing
inseparable = one of these is wrong, and no test tells which, so none is blamed: { $functions }
shows-elsewhere = { $function } passes its own cases and keeps its marks, but in the case { $case } it makes { $form } go wrong
keeps-state = { $form } is right on its own but wrong after other calls: state is kept between them
