;;; PRO-2 procura-pp: the answer is T when the initial state is a solution.

(defun procura-pp (problem)
  (let ((stack '()))
    (or (funcall (problema-solucao problem) (problema-estado-inicial problem))
        (tree-search problem
                     (lambda (node) (push node stack))
                     (lambda () (pop stack))))))
