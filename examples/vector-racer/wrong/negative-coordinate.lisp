;;; nextState: leaving the grid by the top or the left gives NTH a negative index.

(defun wall-p (pos track)
  (null (nth (second pos) (nth (first pos) (track-env track)))))

(defun nextState (state action)
  (let* ((track (state-track state))
         (vel (add-pairs (state-vel state) action))
         (pos (add-pairs (state-pos state) vel)))
    (flet ((arrive (pos vel cost)
             (make-state :pos pos :vel vel :action action :cost cost :track track)))
      (cond ((wall-p pos track) (arrive (state-pos state) (list 0 0) +crash-cost+))
            ((finish-p pos track) (arrive pos vel +finish-cost+))
            (t (arrive pos vel +step-cost+))))))
