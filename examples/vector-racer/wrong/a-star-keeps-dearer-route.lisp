;;; a*: the first route to a state is kept, even when a cheaper one turns up.

(defun a* (problem)
  (let ((seen (list (state-key (problem-initial-state problem))))
        (forgetful (copy-problem problem)))
    (setf (problem-fn-nextStates forgetful)
          (lambda (state)
            (loop for next in (successors problem state)
                  unless (member (state-key next) seen :test #'equal)
                    do (push (state-key next) seen)
                    and collect next)))
    (best-first forgetful (problem-fn-h problem))))
