;;; PRO-2 procura-pp: a state that was met before never enters the frontier again.

(defun procura-pp (problem)
  (let ((stack '())
        (seen '()))
    (tree-search problem
                 (lambda (node)
                   (unless (member (node-state node) seen :test #'equal)
                     (push (node-state node) seen)
                     (push node stack)))
                 (lambda () (pop stack)))))
