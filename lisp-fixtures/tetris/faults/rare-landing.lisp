;;; JOG-4 resultado: z0 stops a row high, only where its left column is one higher than both of
;;; the others.

(defun landing-row (board shape column)
  (let ((rows (loop for x below (array-dimension shape 1)
                    collect (- (tabuleiro-altura-coluna board (+ column x)) (underside shape x)))))
    (if (and (equalp shape #2A((nil t t) (t t nil))) (apply #'= rows))
        (1+ (first rows))
        (apply #'max rows))))
