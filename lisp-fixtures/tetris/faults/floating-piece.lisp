;;; JOG-4 resultado: a shape falls as if it were a rectangle, so it can stop in the air.

(defun landing-row (board shape column)
  (loop for x below (array-dimension shape 1)
        maximize (tabuleiro-altura-coluna board (+ column x))))
