;;; resolve-best: it paints around each 0 and 9 first, and never checks those clues again.

(defun paint-over (canvas clue)
  (dolist (cell (clue-cells clue))
    (unless (colour-at canvas cell)
      (setf (colour-at canvas cell) (signum (clue-black clue)))
      (adjust-clues canvas cell -1))))

(defun resolve-best (puzzle)
  (flet ((plain-p (clue) (member (clue-black clue) '(0 9))))
    (let* ((plain (remove-if-not #'plain-p (puzzle-clues puzzle)))
           (clues (remove-if #'plain-p (puzzle-clues puzzle)))
           (canvas (blank-canvas puzzle clues)))
      (dolist (clue plain)
        (paint-over canvas clue))
      (and (obey-all canvas clues)
           (guess canvas clues)
           (whiten-blanks (canvas-picture canvas))))))
