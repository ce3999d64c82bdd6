;;; OPEN-9: both searches refuse every problem that they are allowed to.

(defun check-node (problem node)
  (dolist (slot '(problema-solucao problema-accoes problema-resultado problema-custo-caminho))
    (assert (functionp (funcall slot problem))))
  (assert (node-state node))
  (assert (notany #'null (node-path node)))
  (assert (<= (length (node-path node)) 200))
  (assert (typep (funcall (problema-custo-caminho problem) (node-state node))
                 '(rational -1000000 1000000))))

(defun tree-search (problem add take)
  "Search PROBLEM. ADD puts a node in the frontier; TAKE removes the next, if any."
  (funcall add (make-node :state (problema-estado-inicial problem)))
  (loop for node = (funcall take)
        while node
        do (let ((state (node-state node)))
             (check-node problem node)
             (when (funcall (problema-solucao problem) state)
               (return (reverse (node-path node))))
             (dolist (action (funcall (problema-accoes problem) state))
               (funcall add (make-node :state (funcall (problema-resultado problem) state action)
                                       :path (cons action (node-path node))))))))
