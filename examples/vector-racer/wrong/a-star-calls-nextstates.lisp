;;; a*: it calls nextStates, and not the problem's function.

(defun a* (problem)
  (let ((race (copy-problem problem)))
    (setf (problem-fn-nextStates race) #'nextStates)
    (best-first race (problem-fn-h race))))
