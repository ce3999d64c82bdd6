;;; JOG-4 resultado: only the columns that reach the bottom row of a shape can stop it.

(defun landing-row (board shape column)
  (loop for x below (array-dimension shape 1)
        when (aref shape 0 x)
          maximize (tabuleiro-altura-coluna board (+ column x))))
