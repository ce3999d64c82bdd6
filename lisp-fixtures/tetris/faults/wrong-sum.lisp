;;; JOG-8 custo-oportunidade: the points are taken off once for each placed piece.

(defun custo-oportunidade (state)
  (if (estado-pecas-colocadas state)
      (loop for piece in (estado-pecas-colocadas state)
            sum (- (most-points piece) (estado-pontos state)))
      (- (estado-pontos state))))
