;;; a*: g is the cost of the last move, and not of the whole route.

(defun a* (problem)
  (let ((frontier (list (make-route :states (list (problem-initial-state problem)) :f 0)))
        (expanded '()))
    (loop while frontier
          do (let* ((states (route-states (pop frontier)))
                    (state (first states)))
               (when (goal-p problem state)
                 (return (reverse states)))
               (unless (member (state-key state) expanded :test #'equal)
                 (push (state-key state) expanded)
                 (dolist (next (successors problem state))
                   (let ((f (+ (state-cost next) (funcall (problem-fn-h problem) next))))
                     (setf frontier
                           (enqueue (make-route :states (cons next states) :f f) frontier)))))))))
