;;; TAB-12 resultado: it reads row 17 with AREF.

(defun resultado (state action)
  (let* ((next (copia-estado state))
         (board (estado-tabuleiro next)))
    (push (pop (estado-pecas-por-colocar next)) (estado-pecas-colocadas next))
    (drop-shape! board (accao-peca action) (accao-coluna action))
    (unless (loop for column below +columns+ thereis (aref board +top-row+ column))
      (incf (estado-pontos next) (points-for-rows (remove-full-rows! board))))
    next))
