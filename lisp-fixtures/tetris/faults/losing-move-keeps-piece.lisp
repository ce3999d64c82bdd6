;;; JOG-3 resultado: a losing move leaves the lists of pieces as they were.

(defun resultado (state action)
  (let* ((next (copia-estado state))
         (board (estado-tabuleiro next)))
    (drop-shape! board (accao-peca action) (accao-coluna action))
    (unless (tabuleiro-topo-preenchido-p board)
      (push (pop (estado-pecas-por-colocar next)) (estado-pecas-colocadas next))
      (incf (estado-pontos next) (points-for-rows (remove-full-rows! board))))
    next))
