;;; OPEN-5: a losing shape is not drawn. The last cell of row 17 marks the loss.

(defun drop-shape! (board shape column)
  (let ((row (landing-row board shape column)))
    (if (> (+ row (array-dimension shape 0)) +top-row+)
        (tabuleiro-preenche! board +top-row+ (1- +columns+))
        (dotimes (y (array-dimension shape 0))
          (dotimes (x (array-dimension shape 1))
            (when (aref shape y x)
              (tabuleiro-preenche! board (+ row y) (+ column x))))))))
