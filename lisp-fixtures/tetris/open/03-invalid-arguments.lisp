;;; OPEN-3: a column off the board is as high as a wall, and RESULTADO refuses a final state or
;;; an action that is not between the walls.

(defun tabuleiro-altura-coluna (board column)
  (if (< -1 column +columns+)
      (loop for row from +top-row+ downto 0
            when (aref board row column) return (1+ row)
            finally (return 0))
      +rows+))

(defun resultado (state action)
  (assert (not (estado-final-p state)))
  (assert (<= 0 (accao-coluna action) (- +columns+ (array-dimension (accao-peca action) 1))))
  (let* ((next (copia-estado state))
         (board (estado-tabuleiro next)))
    (push (pop (estado-pecas-por-colocar next)) (estado-pecas-colocadas next))
    (drop-shape! board (accao-peca action) (accao-coluna action))
    (unless (tabuleiro-topo-preenchido-p board)
      (incf (estado-pontos next) (points-for-rows (remove-full-rows! board))))
    next))
