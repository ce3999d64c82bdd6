;;; fill-a-pix->psr: a cell in no block deletes black from a quoted list, for all later puzzles too.

(defun both-colours ()
  '(0 1))

(defun fill-a-pix->psr (puzzle)
  (let* ((variables (cell-names (all-cells puzzle)))
         (constraints (clue-constraints puzzle))
         (domains (loop for nil in variables collect (copy-list (both-colours)))))
    (cria-psr variables
              (loop for variable in variables
                    for domain in domains
                    collect (if (constraints-on variable constraints)
                                domain
                                (delete 1 (both-colours))))
              constraints)))
