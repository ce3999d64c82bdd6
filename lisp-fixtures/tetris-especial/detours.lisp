
;;; The two new board functions, written through the others, so that they suit any board.

(defun tabuleiro-remove-bomba! (b row column)
  (let ((cells (tabuleiro->array b))
        (points 5/2))
    ;; No function empties one cell, so the board is emptied and filled again.
    (dotimes (y 18)
      (tabuleiro-remove-linha! b 0))
    (dotimes (y 18 (floor points))
      (dotimes (x 10)
        (cond ((not (aref cells y x)))
              ((<= (max (abs (- y row)) (abs (- x column))) 1) (setf points (* 2 points)))
              (t (tabuleiro-preenche! b y x)))))))

(defun tabuleiro-linha-inferior-duplicada (b)
  (if (loop for x below 10 never (tabuleiro-preenchido-p b 0 x))
      b
      (let ((raised (cria-tabuleiro)))
        (dotimes (y 18 raised)
          (dotimes (x 10)
            (when (tabuleiro-preenchido-p b (max 0 (1- y)) x)
              (tabuleiro-preenche! raised y x)))))))
