## The students' kit. Its runner fills in the variables, so no message can choose a plural.

kit-usage =
    Name the file to test, and a function if you want only that one:
      clisp tests.lisp FILE [FUNCTION]
kit-no-file = The file { $file } does not exist, or cannot be opened.
kit-no-function = This kit has no function called { $function }. It has: { $message }.
kit-incomplete = The kit's file { $file } is missing or damaged. Get the whole kit again.
kit-loading = loading line { $line } of { $file }
kit-running = running { $case } ({ $function })

## The list of functions.

kit-passing = passing
kit-failing = failing
kit-unwritten = not written
kit-unloaded = not loaded
kit-waiting = waiting
kit-untested = not tested
kit-cases-failed = cases that fail: { $count } of { $total }
kit-waits-on = needs { $function }
kit-unjudged = cases that only the final grade can judge: { $count } of { $total }
kit-weak = legal answers, worth about { $percent }% of the marks
kit-no-cases = the kit has no case for it

## What went wrong.

kit-at-line = { $file }, line { $line }: { $message }
kit-more-problems = Problems that are not shown: { $count }.
kit-unreadable = this form cannot be read: { $message }
kit-uncompilable = this form does not compile: { $message }
kit-form-failed = this form failed as the file loaded: { $message }
kit-memory = it ran out of stack or memory; look for a recursion that never ends
kit-timeout = it ran for far longer than the final grade allows; look for a loop that never ends
kit-quit = it called (quit) or (exit)
kit-debugger = it entered the debugger, as (break) does
kit-keyboard = it asked for keyboard input, as (read) does
kit-interrupted = it was still running when you pressed Ctrl-C
kit-in-doubt = The fault may instead be in another function that runs in the same cases: { $function }.
kit-parting = where they first differ, expected { $expected } and got { $actual }

## What to do next.

kit-next-line = Next: mend line { $line } of { $file }, and run the tests again.
kit-next-mend = Next: mend { $function }. To test it alone:
kit-next-write = Next: write { $function }. See { $id } in statement.md.
kit-next-again = Next: run the tests again, since they were interrupted.
kit-next-others = Nothing fails here. Next: run the tests without naming a function.
kit-next-nothing = Nothing fails here. The final grade tries more inputs and has time limits, so read statement.md once more and try cases of your own.

## The files.

kit-skeleton-header =
    Group: put your number and your names on this line.
    Replace the body of each function. The comment above it names its rules in statement.md.
kit-skeleton-structure = Define the structure { $name } here with defstruct, so that it has these functions:
kit-skeleton-body = { $name } is not written yet
kit-readme =
    # Tests for { $assignment }

    Read `statement.md`, copy `skeleton.lisp` to a file of your own, and fill it in. Then run:

        clisp tests.lisp project.lisp
        clisp tests.lisp project.lisp { $function }

    The first command tests every function, and the second tests only one. You need nothing but
    CLISP. With SBCL, write `sbcl --script` in place of `clisp`. Your file can be in any folder, but
    keep the files of this folder together.

    - **passing**: the function passes all its cases here.
    - **failing**: its first failure is shown, with the rule and a form to paste into your Lisp.
    - **waiting**: its cases use another function that fails or is not written. Start with that one.
    - **not written**: it is missing, or still has the skeleton's body.
    - **not loaded**: its definition cannot be read or compiled.

    The last lines say what to do next. If the tests seem stuck, the screen shows the case that is
    running. Press Ctrl-C to stop it and see the results so far.

    If CLISP stops at once with "Invalid byte", a path has an accent that it does not expect. Write
    `clisp -E UTF-8` in place of `clisp`.

    Passing here does not promise full marks. The final grade tries more inputs, has time limits,
    and checks rules that these tests cannot.
