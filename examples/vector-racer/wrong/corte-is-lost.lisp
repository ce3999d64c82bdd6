;;; limdepthfirstsearch: the :corte of a branch never reaches the caller.

(defun limdepthfirstsearch (problem limit)
  (labels ((visit (state limit)
             (cond ((goal-p problem state) (list state))
                   ((zerop limit) :corte)
                   (t (dolist (next (successors problem state))
                        (let ((result (visit next (1- limit))))
                          (when (consp result)
                            (return (cons state result)))))))))
    (visit (problem-initial-state problem) limit)))
