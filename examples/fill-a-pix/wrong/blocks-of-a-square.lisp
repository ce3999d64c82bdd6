;;; fill-a-pix->psr: it clips a block's columns to the puzzle's height.

(defun clue-constraints (puzzle)
  (destructuring-bind (rows columns) (array-dimensions puzzle)
    (loop for cell in (cells-with-clues puzzle)
          for block = (remove-if (lambda (other) (>= (mod other columns) rows))
                                 (block-around puzzle cell))
          collect (clue-constraint (row-major-aref puzzle cell) (cell-names block)))))
