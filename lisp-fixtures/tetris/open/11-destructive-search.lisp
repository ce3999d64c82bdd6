;;; OPEN-11: both searches use up the initial state of the problem and the lists that ACCOES
;;; returns.

(defun tree-search (problem add take)
  (funcall add (make-node :state (shiftf (problema-estado-inicial problem) :used)))
  (loop for node = (funcall take)
        while node
        do (let ((state (node-state node)))
             (when (funcall (problema-solucao problem) state)
               (return (reverse (node-path node))))
             (loop for cell on (funcall (problema-accoes problem) state)
                   for action = (shiftf (first cell) :used)
                   do (funcall add (make-node :state (funcall (problema-resultado problem) state action)
                                              :path (cons action (node-path node))))))))
