;;; nextState: a crash stops the car in the wall, and not where it was.

(defun nextState (state action)
  (let* ((track (state-track state))
         (vel (add-pairs (state-vel state) action))
         (pos (add-pairs (state-pos state) vel)))
    (flet ((arrive (vel cost)
             (make-state :pos pos :vel vel :action action :cost cost :track track)))
      (cond ((not (road-p pos track)) (arrive (list 0 0) +crash-cost+))
            ((finish-p pos track) (arrive vel +finish-cost+))
            (t (arrive vel +step-cost+))))))
