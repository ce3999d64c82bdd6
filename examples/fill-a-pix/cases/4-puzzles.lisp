;;; From a puzzle to a CSP

(check one-variable-per-cell :clause fap-1 :trials 10
  :says "Each cell has a variable, and none is assigned."
  :given ((puzzle (any-puzzle (some-picture 4))))
  (setf p (fill-a-pix->psr puzzle))
  (expect (count-variables p))
  (expect (psr-atribuicoes p) nil))

(case twelve-by-twelve :clause fap-1
  :says "Row 1, column 11 is another variable than row 11, column 1."
  (expect (count-variables (fill-a-pix->psr (make-array '(12 12) :initial-element nil))) 144))

(case two-puzzles-at-once :clause fap-1 :says "A puzzle's CSP outlives the making of another."
  (setf p (fill-a-pix->psr (grid "4." "..")))
  (fill-a-pix->psr (grid "0.." "..." "..0"))
  (expect (verdict (psr-consistente-p (paint p '(1 1 1 1)))) (t :tests 1)))

(case white-comes-first :clause fap-2 :says "The first value is white, and the second is black."
  (expect (allows-p (grid "0." "..") (grid "00" "00")) t)
  (expect (allows-p (grid "0." "..") (grid "1." "..")) nil))

(case two-colours-always :clause fap-2 :says "Even the cells around a 0 or a 9 have two values."
  (expect (domain-sizes (fill-a-pix->psr (grid "..." ".0." "..."))) (2 2 2 2 2 2 2 2 2))
  (expect (domain-sizes (fill-a-pix->psr (grid "..." ".9." "..."))) (2 2 2 2 2 2 2 2 2)))

(check two-colours :clause fap-2 :trials 10 :says "Every cell in a block has two values."
  :given ((puzzle (any-puzzle (some-picture 4))))
  (expect (domain-sizes (fill-a-pix->psr puzzle))))

(case corner-blocks :clause fap-3 :says "A block stops at the edge, and the earlier clue is first."
  (expect (blocks-by-cell (grid "1.." "..." "..2"))
          (((0 1 3 4)) ((0 1 3 4))           ()
           ((0 1 3 4)) ((0 1 3 4) (4 5 7 8)) ((4 5 7 8))
           ()          ((4 5 7 8))           ((4 5 7 8)))))

(check one-constraint-per-clue :clause fap-3 :trials 10 :says "Each clue is one constraint."
  :given ((puzzle (any-puzzle (some-picture 4))))
  (expect (nth-value 1 (psr-consistente-p (fill-a-pix->psr puzzle)))))

(check blocks :clause fap-3 :trials 15
  :says "Each constraint is on its clue's block, and they come in the order of the cells."
  :given ((puzzle (any-puzzle (some-picture 4))))
  (expect-that (blocks-by-cell puzzle) (by-rows-or-columns-p it #'blocks-by-cell puzzle)))

(case too-many-black :clause fap-4 :says "A clue fails as soon as its block has too many blacks."
  (expect (allows-p (grid "..." ".2." "...") (grid "1.." "..." "..1")) t)
  (expect (allows-p (grid "..." ".2." "...") (grid "1.." ".1." "..1")) nil))

(case too-many-white :clause fap-4 :says "A clue fails as soon as it is out of reach."
  (expect (allows-p (grid "3." "..") (grid "0." "..")) t)
  (expect (allows-p (grid "3." "..") (grid "0." ".0")) nil)
  (expect (allows-p (grid "..." ".9." "...") (grid "111" "1.1" "111")) t)
  (expect (allows-p (grid "..." ".9." "...") (grid "..." "..." "..0")) nil))

(check partial-pictures :clause fap-4 :trials 40
  :says "A partial picture is allowed just when every clue can still be met."
  :given ((picture (some-picture 4 :colours '(nil 0 1))) (puzzle (any-puzzle picture)))
  (expect (allows-p puzzle picture)))

;;; And back

(case picture-of-a-csp :clause fap-5 :says "White is 0 and black is 1, whatever the clues say."
  (expect (read-back (grid "110" "000" "010")) #2a((1 1 0) (0 0 0) (0 1 0))))

(check any-picture :clause fap-5 :trials 12 :says "Each cell is in its place, in any rectangle."
  :given ((picture (some-picture 4)))
  (expect (read-back picture)))

(check large-picture :clause fap-5 :trials 1 :says "A side may have more than ten cells."
  :given ((picture (tabulate 12 13 (lambda (row column) (if (< column row) 1 (mod column 2))))))
  (expect (read-back picture)))

;;; Solving

(case small-puzzle :clause sol-1 :says "A puzzle with one solution gets that solution."
  (expect (resolve-simples (grid "4.2" "..." "2.2")) #2a((1 1 0) (1 1 0) (0 0 1))))

(case no-solution :clause sol-1 :says "A puzzle whose clues disagree gives NIL."
  (expect (resolve-simples (grid "0.." "..." "..4")) nil))

(check solvable-puzzles :clause sol-1 :trials 12 :says "The answer fits every clue."
  :given ((puzzle (quick (solvable-puzzle (some-picture 4)))))
  (expect-that (resolve-simples puzzle) (solves-p it puzzle)))

(check any-puzzles :clause sol-1 :trials 12 :says "The answer is NIL just when nothing fits."
  :given ((puzzle (quick (any-puzzle (some-picture 3)))))
  (expect-that (resolve-simples puzzle) (answers-p it puzzle)))
