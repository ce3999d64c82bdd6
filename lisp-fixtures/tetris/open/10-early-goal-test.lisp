;;; OPEN-10: PROCURA-PP tests each node as it is generated, and ends at the last goal among the
;;; children.

(defun procura-pp (problem)
  (let ((stack '())
        (goal nil))
    (tree-search problem
                 (lambda (node)
                   (if (funcall (problema-solucao problem) (node-state node))
                       (setf goal node)
                       (push node stack)))
                 (lambda () (or goal (pop stack))))))
