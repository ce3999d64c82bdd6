;;; Problems: PRB-1.

(case problem-keeps-initial-state :clause prb-1
  :says "A problem holds its initial state, which can be any value."
  (setf p (make-problema :estado-inicial 4
                         :solucao (lambda (n) (= n 9))
                         :accoes (lambda (n) (list n 1))
                         :resultado (lambda (n amount) (+ n amount))
                         :custo-caminho (lambda (n) (* 10 n))))
  (expect (problema-estado-inicial p) 4))

(case problem-keeps-its-functions :clause prb-1
  :says "Each of the other four slots holds the function that it was given."
  (setf p (make-problema :estado-inicial 4
                         :solucao (lambda (n) (= n 9))
                         :accoes (lambda (n) (list n 1))
                         :resultado (lambda (n amount) (+ n amount))
                         :custo-caminho (lambda (n) (* 10 n))))
  (expect (funcall (problema-solucao p) 9) t)
  (expect (funcall (problema-accoes p) 4) (4 1))
  (expect (funcall (problema-resultado p) 4 3) 7)
  (expect (funcall (problema-custo-caminho p) 4) 40))

(case problems-are-separate :clause prb-1
  :says "Making a problem leaves the earlier ones alone."
  (setf p (tree-problem '(near 1 0 nil)))
  (tree-problem '(far 2 0 t))
  (expect (problema-estado-inicial p) (near 1 0 nil)))
