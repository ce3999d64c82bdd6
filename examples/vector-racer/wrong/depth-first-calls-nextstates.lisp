;;; limdepthfirstsearch: it calls nextStates, and not the problem's function.

(defun limdepthfirstsearch (problem limit)
  (let ((race (copy-problem problem)))
    (setf (problem-fn-nextStates race) #'nextStates)
    (path-from (problem-initial-state race) race limit)))
