;;; OPEN-6: only the rows that the shape reached can be removed.

(defvar *rows-reached* '())

(defun drop-shape! (board shape column)
  (let ((row (landing-row board shape column)))
    (setf *rows-reached* '())
    (dotimes (y (array-dimension shape 0))
      (push (+ row y) *rows-reached*)
      (dotimes (x (array-dimension shape 1))
        (when (aref shape y x)
          (tabuleiro-preenche! board (+ row y) (+ column x)))))))

(defun remove-full-rows! (board)
  (loop for row in *rows-reached*
        when (tabuleiro-linha-completa-p board row)
          do (tabuleiro-remove-linha! board row)
          and count t))
