;;; JOG-6 resultado: three rows score as one when it is l2 that completes them.

(defun resultado (state action)
  (let* ((next (copia-estado state))
         (board (estado-tabuleiro next)))
    (push (pop (estado-pecas-por-colocar next)) (estado-pecas-colocadas next))
    (drop-shape! board (accao-peca action) (accao-coluna action))
    (unless (tabuleiro-topo-preenchido-p board)
      (let ((removed (remove-full-rows! board))
            (is-l2 (equalp (accao-peca action) #2A((nil t) (nil t) (t t)))))
        (incf (estado-pontos next) (points-for-rows (if (and is-l2 (= removed 3)) 1 removed)))))
    next))
