#!/bin/bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail

lisp=clisp
if ! command -v "$lisp" >/dev/null || ! command -v bwrap >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$lisp" bubblewrap
fi

# A program that does not run on this image should fail the build, and not a student's run.
program=$(dirname "$0")/gabarito
chmod +x "$program"
"$program" --version
