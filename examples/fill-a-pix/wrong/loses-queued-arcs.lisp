;;; procura-retrocesso-mac-mrv: the loop walks the first queue, and never sees the arcs added.

(defun maintain-first-arcs (p variable)
  (let ((queue (arcs-into p variable)))
    (loop for (x y) in queue
          when (revise p x y) do (setf queue (append queue (arcs-into p x y)))
          always (psr-variavel-dominio p x))))

(defun procura-retrocesso-mac-mrv (p)
  (backtrack p #'fewest-values #'maintain-first-arcs))
