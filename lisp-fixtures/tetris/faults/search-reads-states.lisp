;;; PRO-1 procura-pp: the search asks each state for its board, to pass over lost games.

(defun procura-pp (problem)
  (let ((stack '()))
    (tree-search problem
                 (lambda (node)
                   (unless (tabuleiro-topo-preenchido-p (estado-tabuleiro (node-state node)))
                     (push node stack)))
                 (lambda () (pop stack)))))
