;;; JOG-8 custo-oportunidade: with no piece placed, there is no first piece to start the sum.

(defun custo-oportunidade (state)
  (let ((placed (estado-pecas-colocadas state)))
    (- (reduce #'+ (rest placed) :key #'most-points :initial-value (most-points (first placed)))
       (estado-pontos state))))
