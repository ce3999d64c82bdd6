;;; a*: with no path, it takes NIL from the empty frontier for a route.

(defun a* (problem)
  (let ((frontier (list (make-route :states (list (problem-initial-state problem)) :g 0 :f 0))))
    (loop (let* ((route (pop frontier))
                 (states (route-states route)))
            (when (goal-p problem (first states))
              (return (reverse states)))
            (dolist (next (successors problem (first states)))
              (let* ((g (+ (route-g route) (state-cost next)))
                     (f (+ g (funcall (problem-fn-h problem) next))))
                (setf frontier
                      (enqueue (make-route :states (cons next states) :g g :f f) frontier))))))))
