;;; JOG-2 accoes: a lost state has actions.

(defun accoes (state)
  (when (estado-pecas-por-colocar state)
    (piece-actions (first (estado-pecas-por-colocar state)))))
