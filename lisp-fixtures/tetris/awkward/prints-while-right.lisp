;;; Correct, with debugging output left in.

(defun solucao (state)
  (format t "solucao: ~A~%" (estado-pecas-por-colocar state))
  (and (not (tabuleiro-topo-preenchido-p (estado-tabuleiro state)))
       (null (estado-pecas-por-colocar state))))
