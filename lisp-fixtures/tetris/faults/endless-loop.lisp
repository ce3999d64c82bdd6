;;; JOG-8 custo-oportunidade: with no piece placed, the loop starts past its end and never
;;; stops.

(defun custo-oportunidade (state)
  (loop with placed = (estado-pecas-colocadas state)
        for index from 0
        for piece = (nth index placed)
        when piece sum (most-points piece) into most
        when (= (1+ index) (length placed)) return (- most (estado-pontos state))))
