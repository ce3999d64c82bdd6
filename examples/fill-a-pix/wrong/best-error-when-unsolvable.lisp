;;; resolve-best: it takes for granted that there is a solution, and fails on NIL.

(defun resolve-best (puzzle)
  (let* ((clues (puzzle-clues puzzle))
         (canvas (blank-canvas puzzle clues))
         (solved (and (obey-all canvas clues) (guess canvas clues) canvas)))
    (whiten-blanks (canvas-picture solved))))
